// The shader is the same on every renderer, so WebGLRenderer, which is quickest, proves what it draws.

import * as THREE from "three/webgpu";
import { expect, test } from "vitest";
import { BLUE, troupe } from "./shapes.js";
import { farFrom, type Point, RENDERERS, stageOn } from "./stage.js";

const [RED, GREEN, WHITE] = [0xff0000, 0x00ff00, 0xffffff];
const OPTIONS = { referenceHeight: 120 };
const blue = () => new THREE.MeshBasicMaterial({ color: BLUE });

/** At 200 from it, a unit is a pixel. */
const perspective = () =>
  new THREE.PerspectiveCamera(THREE.MathUtils.radToDeg(2 * Math.atan(60 / 200)), 4 / 3, 1, 2000).translateZ(
    200,
  );

/** Points along each edge between a front and a back face, from three.js's own posing of the vertices. */
function contoursOf(mesh: THREE.Mesh, world: THREE.Matrix4, camera: THREE.Camera): Point[] {
  const [index, facings, found] = [
    mesh.geometry.index as THREE.BufferAttribute,
    new Map<string, boolean>(),
    [] as Point[],
  ];
  for (let first = 0; first < index.count; first += 3) {
    const corners = [0, 1, 2].map((nth) => {
      const { x, y } = mesh
        .getVertexPosition(index.getX(first + nth), new THREE.Vector3())
        .applyMatrix4(world)
        .project(camera);
      return new THREE.Vector2(80 + x * 80, 60 - y * 60);
    });
    const isFront = THREE.ShapeUtils.isClockWise(corners);
    for (const [nth, from] of corners.entries()) {
      const to = corners[(nth + 1) % 3];
      const name = [from, to]
        .map((it) => `${it.x.toFixed(3)} ${it.y.toFixed(3)}`)
        .sort()
        .join();
      for (let share = 0; facings.get(name) === !isFront && share <= 1; share += 1 / 16)
        found.push(from.clone().lerp(to, share).toArray());
      facings.set(name, isFront);
    }
  }
  return found;
}

test("in any pose, the silhouette has no gap, and all ink is on a contour", async () => {
  const { scene, tensen, shoot, addLines } = await stageOn("WebGLRenderer");
  const [all, camera] = [troupe(), perspective()];
  const [limb, ball, rings] = all.children as [THREE.SkinnedMesh, THREE.Mesh, THREE.InstancedMesh];
  tensen.camera = camera;
  scene.add(all);
  ball.scale.set(-1, 1.2, 0.7);
  for (let pose = 0; pose < 4; pose++) {
    limb.skeleton.bones[1].rotation.set(1.3 * Math.sin(pose * 2), 0, 0.8 * Math.cos(pose));
    ball.morphTargetInfluences?.fill(Math.cos(pose));
    rings.rotation.y = pose;
    const rim = (await shoot()).rimOf(BLUE);
    const lines = addLines(all, { color: WHITE, width: 2, kinds: ["contour"] }, OPTIONS);
    const ink = (await (await shoot()).save(`lines/pose${pose}`)).where(WHITE);
    lines.remove();
    const places = [0, 1].map((nth) =>
      rings.getMatrixAt(nth, new THREE.Matrix4()).premultiply(rings.matrixWorld),
    );
    const contours = [
      ...[limb, ball].flatMap((mesh) => contoursOf(mesh, mesh.matrixWorld, camera)),
      ...places.flatMap((world) => contoursOf(rings, world, camera)),
    ];
    expect([rim.length > 300, farFrom(rim, ink, 2), farFrom(ink, contours, 2.5)]).toEqual([true, [], []]);
  }
});

test("each kind has its pen, and a crease can have dashes", async () => {
  const { scene, shoot, addLines } = await stageOn("WebGLRenderer");
  // The box shows two faces, with a crease down the middle between them.
  const box = new THREE.Mesh(new THREE.BoxGeometry(40, 100, 40), blue()).translateX(-40).rotateY(Math.PI / 4);
  const sheet = new THREE.Mesh(new THREE.PlaneGeometry(40, 40, 2, 2), blue()).translateX(40);
  scene.add(box, sheet);
  const pen = { crease: { color: RED, width: 2 }, border: { color: GREEN, width: 4 } };
  const lines = addLines(scene, { color: WHITE, width: 6, pen }, OPTIONS);
  const inRow = (all: Point[]) => all.filter(([, y]) => y === 60.5).map(([x]) => x - 0.5);
  const solid = await (await shoot()).save("lines/pens");
  expect(inRow(solid.where(RED))).toEqual([39, 40]);
  expect(inRow(solid.where(GREEN))).toEqual([98, 99, 100, 101, 138, 139, 140, 141]);
  expect(inRow(solid.where(WHITE)).length).toBeCloseTo(11, -0.5);

  lines.set({ pen: { crease: { style: "dashes", period: 20, dash: 0.5, cap: "flat" } } });
  const rows = (await shoot())
    .where(RED)
    .filter(([x]) => x === 40.5)
    .map(([, y]) => y - 0.5);
  expect(rows.filter((y) => y > 20 && y < 60)).toEqual(
    [25, 45].flatMap((y) => Array.from({ length: 10 }, (_, n) => y + n)),
  );
  lines.kinds = ["border"];
  const borders = await shoot();
  expect([borders.where(RED), borders.where(WHITE), borders.where(GREEN)]).toEqual([
    [],
    [],
    solid.where(GREEN),
  ]);
});

test("with perspective a width goes as one over depth, and an edge may pass behind the eye", async () => {
  const { scene, tensen, shoot, addLines } = await stageOn("WebGLRenderer");
  const sheet = new THREE.Mesh(new THREE.PlaneGeometry(40, 40), blue());
  tensen.camera = perspective();
  scene.add(sheet);
  const lines = addLines(sheet, { color: WHITE, width: 4, perspective: 1 }, OPTIONS);
  const widthAt = async (z: number) => {
    sheet.position.z = z;
    return (await shoot()).where(WHITE).filter(([x, y]) => y === 60.5 && x > 80).length;
  };
  expect([await widthAt(0), await widthAt(100), await widthAt(-200)]).toEqual([4, 8, 2]);
  lines.perspective = 0;
  expect(await widthAt(100)).toBe(4);

  sheet.rotateX(-Math.PI / 2).scale.y = 20;
  sheet.position.set(0, -20, 0);
  const sides = Array.from({ length: 50 }, (_, n) =>
    [-1, 1].map((side): Point => [80 + side * (n + 10), n + 70]),
  );
  expect(farFrom(sides.flat(), (await shoot()).where(WHITE), 1)).toEqual([]);
});

test("a wobble bends a long edge without breaking it, and rides on its object", async () => {
  const { scene, shoot, addLines } = await stageOn("WebGLRenderer");
  const sheet = new THREE.Mesh(new THREE.PlaneGeometry(130, 60), blue());
  scene.add(sheet);
  addLines(sheet, { color: WHITE, width: 3, wobble: 5, wavelength: 40 }, OPTIONS);
  const ink = (await (await shoot()).save("lines/wobble")).where(WHITE);
  const top = ink.filter(([x, y]) => y < 50 && Math.abs(x - 80) < 55);
  const heights = top.map(([, y]) => y);
  expect(new Set(top.map(([x]) => x)).size).toBe(110);
  expect([
    Math.max(...heights) - Math.min(...heights) > 5,
    heights.every((y) => Math.abs(y - 30) < 6.5),
  ]).toEqual([true, true]);
  sheet.position.set(7, -5, 0);
  expect(
    farFrom(
      (await shoot()).where(WHITE),
      ink.map(([x, y]) => [x + 7, y + 5]),
      1,
    ),
  ).toEqual([]);
});

test.each([
  ["WebGLRenderer", { logarithmicDepthBuffer: true }],
  ["WebGPU", { reversedDepthBuffer: true }],
  ["WebGPU", { logarithmicDepthBuffer: true }],
] as const)("a wall hides lines, and their own surface does not, on %s with %o", async (kind, options) => {
  const { renderer, scene, shoot, addLines } = await stageOn(kind, 160, 120, options);
  const box = new THREE.Mesh(new THREE.BoxGeometry(40, 60, 40), blue()).rotateY(Math.PI / 4);
  scene.add(box, new THREE.Mesh(new THREE.PlaneGeometry(200, 100), blue()).translateY(-50).translateZ(60));
  addLines(box, { color: WHITE, width: 4 }, OPTIONS);
  const ink = (await shoot(() => renderer.render(scene, perspective()))).where(WHITE);
  expect(ink.filter(([x, y]) => y === 50.5 && Math.abs(x - 80) < 9).length).toBe(4);
  expect(ink.filter(([, y]) => y > 60)).toEqual([]);
});

test.each(RENDERERS)(
  "a hit box has no lines and no outline, and a pane hides neither, on %s",
  async (kind) => {
    const { scene, tensen, shoot, addLines } = await stageOn(kind);
    const [body, hitBox] = [30, 80].map(
      (side) => new THREE.Mesh(new THREE.PlaneGeometry(side, side), blue()),
    );
    const glass = new THREE.MeshBasicMaterial({ color: 0, transparent: true, opacity: 0.05 });
    const model = new THREE.Group().add(body, hitBox);
    hitBox.material.visible = false;
    scene.add(model, new THREE.Mesh(new THREE.PlaneGeometry(200, 200), glass).translateZ(50));
    addLines(model, { color: GREEN, width: 8 }, OPTIONS);
    tensen.outline(model, { style: "solid", color: WHITE, width: 2 });
    tensen.glitch(model, { offset: 10, layers: 1, opacity: 1, jitter: 0, left: RED, right: RED });
    const picture = await shoot();
    const reach = (color: number) => Math.max(...picture.where(color).map(([x]) => x - 79.5));
    expect([GREEN, WHITE, RED].map(reach)).toEqual([19, 16, 25]);
  },
);

// Before 0.188, WebGPURenderer itself cannot draw such a mesh.
const MORPHING = RENDERERS.filter((kind) => kind === "WebGLRenderer" || Number(THREE.REVISION) >= 188);

test.each(MORPHING)("each instance has its own morph weights, and may move, on %s", async (kind) => {
  const { scene, shoot, addLines } = await stageOn(kind);
  const geometry = new THREE.PlaneGeometry(20, 20);
  geometry.morphAttributes.position = [new THREE.PlaneGeometry(60, 20).attributes.position];
  const [sheets, pose] = [new THREE.InstancedMesh(geometry, blue(), 2), new THREE.Mesh(geometry)];
  for (const nth of [0, 1]) {
    pose.morphTargetInfluences?.fill(nth);
    sheets.setMorphAt(nth, pose);
  }
  Object.assign(sheets.morphTexture ?? {}, { needsUpdate: true });
  scene.add(Object.assign(sheets, { frustumCulled: false }));
  await shoot();
  addLines(sheets, { color: WHITE, width: 2 }, OPTIONS);
  await shoot();
  sheets.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, 40, 0));
  sheets.instanceMatrix.needsUpdate = true;
  const ink = (await shoot()).where(WHITE);
  const inRow = (row: number) => ink.filter(([, y]) => y === row + 0.5).map(([x]) => x - 0.5);
  expect([inRow(60), inRow(20)]).toEqual([
    [69, 70, 89, 90],
    [49, 50, 109, 110],
  ]);
});
