import * as THREE from "three/webgpu";
import { expect, test, vi } from "vitest";
import { device, disc, shareOnCircle, stage } from "./stage.js";

const WHITE = 0xffffff;

test("100 outlines take as many submits as 2, and each has its line", async () => {
  const { scene, tensen, shoot } = await stage(200, 200);
  const places = Array.from({ length: 100 }, (_, nth) => [
    (nth % 10) * 20 - 90,
    Math.floor(nth / 10) * 20 - 90,
  ]);
  const submits = vi.spyOn(device.queue, "submit");
  const counts = [];
  for (const added of [places.slice(0, 2), places.slice(2)]) {
    for (const [x, y] of added) {
      const object = disc(6, 0x0000ff, [x, y, 0]);
      // three.js itself draws what is cut out.
      if (x === -90) object.material.alphaTest = 0.5;
      scene.add(object);
      tensen.outline(object, { style: "solid", color: WHITE, width: 3 });
    }
    await shoot();
    submits.mockClear();
    const ink = (await shoot()).where(WHITE);
    counts.push(submits.mock.calls.length);
    expect(added.filter(([x, y]) => shareOnCircle(ink, [100 + x, 100 - y], 6) < 1)).toEqual([]);
  }
  expect(counts).toEqual([5, 5]);
});

test("a mesh can be in two outlines, and a changed geometry is followed", async () => {
  const { scene, tensen, shoot } = await stage();
  const [cut, plain] = [disc(15, 0, [-40, 0, 0]), disc(15, 0, [40, 0, 0])];
  cut.material.alphaTest = 0.5;
  for (const mesh of [cut, plain]) {
    const parent = new THREE.Group().add(mesh);
    scene.add(parent);
    tensen.outline(parent, { style: "solid", color: WHITE, width: 3, offset: 10 });
    tensen.outline(mesh, { style: "solid", color: WHITE, width: 3 });
  }
  await shoot();
  plain.geometry.scale(0.6, 0.6, 1);
  const ink = (await shoot()).where(WHITE);
  const circles = [
    [40, 15],
    [40, 25],
    [120, 9],
    [120, 19],
  ];
  expect(circles.map(([x, radius]) => shareOnCircle(ink, [x, 60], radius))).toEqual([1, 1, 1, 1]);
});
