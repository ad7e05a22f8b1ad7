import { BoxGeometry, Camera, Color, Mesh, Object3D, type WebGPURenderer } from "three/webgpu";
import { expect, test } from "vitest";
import { addLines, Tensen } from "../src/index.js";

const start = () => new Tensen({} as WebGPURenderer, new Object3D(), new Camera());

test("an object has one outline, with a scene file's defaults", () => {
  const [tensen, object] = [start(), new Object3D()];
  const outline = tensen.outline(object, { period: 30, width: undefined });
  expect(tensen.outline(object, { color: new Color("teal") })).toBe(outline);
  expect({ ...outline }).toMatchObject({ style: "dots", period: 30, width: 7, halo: null });
  outline.remove();
  const next = tensen.outline(object);
  outline.remove();
  expect([next.period, tensen.outline(object) === next]).toEqual([22, true]);
});

test.each([
  [{ perod: 3 }, 'outline has no "perod"; it has style, color'],
  [{ period: 1 }, "outline.period must be a number from 2 to 512, not 1"],
  [{ width: Number.NaN }, "not NaN"],
  [{ width: "7" }, 'not "7"'],
  [{ style: "dotted" }, 'one of "dots", "dashes", "solid"'],
  [{ color: "#12345" }, "must be a colour"],
  [{ color: null }, "must be a colour"],
])("refuses %o, and changes nothing", (wrong, message) => {
  const outline = start().outline(new Object3D());
  expect(() => outline.set({ speed: 5, ...(wrong as object) })).toThrow(message);
  expect(() => Object.assign(outline, wrong)).toThrow();
  expect(outline.speed).toBe(0);
});

test("refuses what is no object, and what is no renderer", async () => {
  expect(() => start().glitch({ scene: new Object3D() } as never)).toThrow("gltf.scene");
  expect(() => start().glitch(new Object3D(), { layers: 1.5 })).toThrow("a whole number");
  await expect(start().init()).rejects.toThrow("WebGPURenderer");
});

test("a pen keeps the keys that a change leaves out, and null takes one away", () => {
  const lines = addLines(new Object3D(), { pen: { crease: { width: 1, color: "red" } } });
  lines.set({ pen: { crease: { style: "dashes", color: null }, border: { width: 5 } } });
  expect(lines.pen).toEqual({ crease: { width: 1, style: "dashes" }, border: { width: 5 } });
  lines.set({ pen: { border: null } });
  expect(Object.keys(lines.pen)).toEqual(["crease"]);
});

test.each([
  [{ pen: { outer: {} } }, 'lines.pen has no "outer"; it has contour, crease, border'],
  [{ pen: { crease: { width: 0 } } }, "lines.pen.crease.width must be a number from 0.5 to 64, not 0"],
  [{ pen: { crease: 3 } }, "lines.pen.crease must be an object"],
  [{ kinds: ["wire"] }, 'must be a list of "contour", "crease", "border", not ["wire"]'],
])("refuses the lines %o, and adds nothing", (wrong, message) => {
  const mesh = new Mesh(new BoxGeometry());
  expect(() => addLines(mesh, wrong as never)).toThrow(message);
  expect(() => addLines(mesh, {}, { referenceDistance: 0 })).toThrow("above 0");
  expect(mesh.children).toEqual([]);
});
