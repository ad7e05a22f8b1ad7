import * as THREE from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { expect, test } from "vitest";
import { edgesOf } from "../src/lines/edges.js";
import { weld } from "../src/lines/weld.js";
import { addLines } from "../src/webgl.js";
import { skinned } from "./browser/shapes.js";

/** How many edges have each crease, in whole degrees. A border's is -1. */
function creases(...geometries: THREE.BufferGeometry[]): Record<number, number> {
  const all = edgesOf(geometries, weld(geometries, false)).lists.flat();
  const counts: Record<number, number> = {};
  for (let at = 4; at < all.length; at += 5)
    counts[Math.round(all[at])] = (counts[Math.round(all[at])] ?? 0) + 1;
  return counts;
}

function triangles(points: number[], index: number[]): THREE.BufferGeometry {
  return new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(points, 3))
    .setIndex(index);
}

const SQUARE = [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0];

test("a box has twelve creases, and a flat sheet has only its border", () => {
  expect(creases(new THREE.BoxGeometry())).toEqual({ 90: 12 });
  expect(creases(new THREE.PlaneGeometry(1, 1, 3, 3))).toEqual({ "-1": 12 });
});

test("seams and poles are welded, at any size and place", () => {
  for (let nth = 0; nth < 40; nth++) {
    const size = 1.7 ** (nth - 20);
    const ball = new THREE.SphereGeometry(size, 9, 7, nth).toNonIndexed().translate(size * nth, 0, 0);
    expect(creases(ball)[-1], `size ${size}`).toBeUndefined();
  }
});

test("smooth normals lessen a crease", () => {
  const pipe = () => new THREE.CylinderGeometry(1, 1, 1, 6, 1, true);
  expect(creases(pipe())).toEqual({ 27: 6, "-1": 12 });
  expect(creases(pipe().deleteAttribute("normal"))).toEqual({ 60: 6, "-1": 12 });
});

test("mixed winding, copies and triangles with no area or no numbers make no lines", () => {
  expect(creases(triangles(SQUARE, [0, 1, 2, 0, 3, 2]))).toEqual({ "-1": 4 });
  const messy = triangles(
    [...SQUARE, Number.NaN, 0, 0],
    [0, 1, 2, 0, 2, 3, 2, 1, 0, 3, 2, 0, 0, 0, 2, 0, 2, 4, 0, 2, 99],
  );
  expect(creases(messy)).toEqual({ "-1": 4 });
  expect(edgesOf([messy], weld([messy], false)).twoSided).toBe(true);
  expect(creases(triangles([], []))).toEqual({});
});

test("an edge of three faces is a crease, and one between two geometries is none", () => {
  expect(creases(triangles([...SQUARE, 0, 0, 1], [0, 1, 2, 0, 2, 3, 0, 2, 4]))).toEqual({ 180: 1, "-1": 6 });
  expect(creases(triangles(SQUARE, [0, 1, 2]), triangles(SQUARE, [0, 2, 3]))).toEqual({ "-1": 4 });
});

test("vertices that a morph target parts stay apart", () => {
  const lips = triangles(SQUARE, [0, 1, 2, 0, 2, 3]).toNonIndexed();
  const offsets = Array.from({ length: 18 }, (_, at) => Number(at < 9));
  lips.morphAttributes.position = [new THREE.Float32BufferAttribute(offsets, 3)];
  expect(creases(Object.assign(lips, { morphTargetsRelative: true }))).toEqual({ "-1": 6 });
});

const linesOf = (mesh: THREE.Object3D) =>
  mesh.children.filter((it) => it.name === "tensen lines") as THREE.Mesh[];

test("a geometry is baked once, and again after it has changed", () => {
  const geometry = new THREE.BoxGeometry();
  const [first, second] = [0, 1].map(() => new THREE.Mesh(geometry));
  for (const mesh of [first, second]) addLines(mesh);
  expect(linesOf(first)[0].geometry).toBe(linesOf(second)[0].geometry);
  geometry.scale(2, 2, 2);
  addLines(first);
  expect(linesOf(first).map((it) => it.geometry.attributes.position.getX(0))).toEqual([1]);
});

test("a part's own lines replace those of its model, until they are removed", () => {
  const part = new THREE.Mesh(new THREE.BoxGeometry());
  const model = addLines(new THREE.Group().add(part), { width: 2 });
  const widths = () =>
    linesOf(part).map((it) => (it.material as THREE.ShaderMaterial).uniforms.contour.value.elements[3]);
  const own = addLines(part, { width: 9 });
  expect(widths()).toEqual([9]);
  own.remove();
  model.width = 4;
  expect(widths()).toEqual([4]);
  model.remove();
  expect(part.children).toEqual([]);
});

test("a model with lines is picked, measured and copied as it was", () => {
  const model = skinned();
  model.updateMatrixWorld();
  const hits = () => new THREE.Raycaster(new THREE.Vector3(1, -30, 99)).intersectObject(model).length;
  const [before, box] = [hits(), new THREE.Box3().setFromObject(model)];
  addLines(model);
  model.updateMatrixWorld();
  expect([before, hits(), new THREE.Box3().setFromObject(model)]).toEqual([2, 2, box]);
  expect(clone(model).getObjectsByProperty("isMesh", true).length).toBe(1);
});
