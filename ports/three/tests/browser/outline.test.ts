import { positionLocal } from "three/tsl";
import * as THREE from "three/webgpu";
import { expect, test } from "vitest";
import { device, disc, type Point, shareOnCircle, stage, unlit } from "./stage.js";

const [RED, GREEN, WHITE] = [0xff0000, 0x00ff00, 0xffffff];
const LINE = { style: "solid", color: WHITE, width: 3 } as const;

const isOn = (pixels: Point[], [x, y]: Point, radius: number) =>
  pixels.length > 0 && pixels.every((it) => Math.abs(Math.hypot(it[0] - x, it[1] - y) - radius) < 2);

test("leaves three.js's own picture as it is, and gives marks exactly their colour", async () => {
  const { renderer, scene, tensen, shoot } = await stage(160, 120, { antialias: true });
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  scene.background = new THREE.Color(0x334455);
  const ball = disc(30, 0x8844cc);
  scene.add(ball);
  const own = await shoot(() => renderer.render(scene, tensen.camera));
  expect((await shoot()).differenceFrom(own)).toBeLessThanOrEqual(1);
  const outline = tensen.outline(ball, { ...LINE, width: 6, color: "#ff5c8a" });
  expect((await shoot()).at(110, 60)).toEqual([0xff, 0x5c, 0x8a]);
  outline.remove();
  expect((await shoot()).differenceFrom(own)).toBeLessThanOrEqual(1);
});

test("parameters are live, and follow the frame's size", async () => {
  const { renderer, scene, tensen, shoot } = await stage();
  const ring = new THREE.Mesh(new THREE.RingGeometry(15, 30, 64), unlit(0x0000ff));
  scene.add(ring);
  const outline = tensen.outline(ring, LINE);
  const both = (await shoot()).where(WHITE);
  expect([15, 30].map((radius) => shareOnCircle(both, [80, 60], radius))).toEqual([1, 1]);
  outline.set({ holes: false, offset: 10 });
  outline.color = "red";
  expect(isOn((await shoot()).where(RED), [80, 60], 40)).toBe(true);
  outline.set({ style: "dashes", cap: "flat", dash: 0.5, period: 20 });
  expect(shareOnCircle((await (await shoot()).save("dashes")).where(RED), [80, 60], 40)).toBeCloseTo(
    0.5,
    0.7,
  );
  outline.set({ style: "solid", halo: GREEN, width: 6 });
  const haloed = await shoot();
  expect([120, 123].map((x) => haloed.at(x, 60))).toEqual([
    [255, 0, 0],
    [0, 255, 0],
  ]);
  outline.set({ halo: null, width: 1.5 });
  renderer.setPixelRatio(2);
  const large = (await shoot()).where(RED);
  expect([isOn(large, [160, 120], 80), shareOnCircle(large, [160, 120], 80)]).toEqual([true, 1]);
});

test("overlapping objects keep their own outlines, unless they are of one group", async () => {
  const { scene, tensen, shoot } = await stage();
  const [left, right] = [-15, 15].map((x) => disc(30, 0, [x, 0, 0]));
  for (const ghost of [left, right]) scene.add(ghost);
  left.material.visible = right.material.visible = false;
  tensen.outline(left, { ...LINE, color: RED });
  tensen.outline(right, { ...LINE, color: GREEN });
  const apart = await shoot();
  expect(shareOnCircle(apart.where(RED), [65, 60], 30)).toBeGreaterThan(0.94);
  expect(shareOnCircle(apart.where(GREEN), [95, 60], 30)).toBe(1);
  for (const ghost of [left, right]) tensen.outline(ghost, { group: "pair" });
  const joined = await shoot();
  expect([joined.where(GREEN), joined.at(65, 60), joined.at(125, 60)]).toEqual([[], [0, 0, 0], [255, 0, 0]]);
});

test.each([
  {},
  { antialias: true, stencil: true },
  { reversedDepthBuffer: true },
  { logarithmicDepthBuffer: true },
])("a wall hides marks and fringes, and a backdrop does not: %o", async (options) => {
  const { scene, tensen, shoot } = await stage(160, 120, options);
  tensen.camera = new THREE.PerspectiveCamera(
    THREE.MathUtils.radToDeg(2 * Math.atan(60 / 500)),
    4 / 3,
    10,
    2000,
  );
  tensen.camera.position.z = 500;
  const ball = new THREE.Mesh(new THREE.SphereGeometry(30), unlit(0x0000ff));
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(200, 200), unlit(0x404040))
    .translateY(-100)
    .translateZ(60);
  scene.add(ball, wall, disc(200, 0x202020, [0, 0, -60]));
  tensen.glitch(ball, { offset: 10, layers: 1, opacity: 1, jitter: 0, left: RED, right: GREEN });
  const halves = async (xray: boolean | "only") => {
    tensen.outline(ball, { ...LINE, xray });
    tensen.glitch(ball, { xray });
    const picture = await shoot();
    const sides = (color: number) =>
      [-1, 1].map((side) => picture.where(color).some(([, y]) => (y - 60) * side > 1));
    return [sides(WHITE), sides(RED)];
  };
  expect(await halves(false)).toEqual([
    [true, false],
    [true, false],
  ]);
  expect(await halves(true)).toEqual([
    [true, true],
    [true, true],
  ]);
  expect(await halves("only")).toEqual([
    [false, true],
    [false, true],
  ]);
});

test("follows a cut-out, and an object that fills the frame and reaches behind the eye", async () => {
  const { scene, tensen, shoot } = await stage();
  const texels = Uint8Array.from({ length: 64 * 64 * 4 }, (_, at) =>
    at % 4 === 3 && Math.hypot(((at >> 2) % 64) - 31.5, (at >> 8) - 31.5) < 20 ? 255 : 0,
  );
  const map = Object.assign(new THREE.DataTexture(texels, 64, 64), { needsUpdate: true });
  const card = new THREE.Mesh(new THREE.PlaneGeometry(64, 64), unlit(WHITE, { map, alphaTest: 0.5 }));
  scene.add(card);
  tensen.outline(card, LINE);
  expect(isOn((await shoot()).where(WHITE), [80, 60], 20)).toBe(true);

  tensen.camera = new THREE.PerspectiveCamera(90, 4 / 3, 0.1, 100).translateY(1);
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(100, 12).rotateX(-Math.PI / 2), unlit(0x0000ff));
  scene.clear().add(floor);
  tensen.outline(floor, LINE);
  const line = (await shoot()).where(WHITE);
  expect(new Set(line.map(([x]) => x)).size).toBe(160);
  expect(line.every(([, y]) => Math.abs(y - 70) < 2)).toBe(true);
});

/** Each makes a triangle, and a way to move it that leaves the object itself where it is. */
const MOVERS: Record<string, (geometry: THREE.BufferGeometry) => [THREE.Object3D, (x: number) => void]> = {
  child(geometry) {
    const mesh = new THREE.Mesh(geometry, unlit(0));
    return [new THREE.Group().add(mesh), (x) => mesh.position.setX(x)];
  },
  bone(geometry) {
    const { count } = geometry.attributes.position;
    geometry.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(count * 4, 4));
    geometry.setAttribute("skinWeight", new THREE.BufferAttribute(new Float32Array(count * 4).fill(0.25), 4));
    const bone = new THREE.Bone();
    const mesh = new THREE.SkinnedMesh(geometry, unlit(0)).add(bone);
    mesh.bind(new THREE.Skeleton([bone]));
    return [mesh, (x) => bone.position.setX(x)];
  },
  instance(geometry) {
    const mesh = new THREE.InstancedMesh(geometry, unlit(0), 2);
    mesh.setMatrixAt(0, new THREE.Matrix4().makeTranslation(0, 200, 0));
    const move = (x: number) => {
      mesh.setMatrixAt(1, new THREE.Matrix4().makeTranslation(x, 0, 0));
      mesh.instanceMatrix.needsUpdate = true;
    };
    return [mesh, move];
  },
  morph(geometry) {
    geometry.morphAttributes.position = [geometry.clone().translate(10, 0, 0).attributes.position];
    const mesh = new THREE.Mesh(geometry, unlit(0));
    return [mesh, (x) => mesh.morphTargetInfluences?.fill(x / 10)];
  },
};

test.each(Object.keys(MOVERS))("dots ride on a fast %s", async (name) => {
  const { scene, tensen, shoot } = await stage();
  const [object, move] = MOVERS[name](new THREE.CircleGeometry(36, 3));
  scene.add(object);
  tensen.outline(object, { color: WHITE, width: 5, period: 20 });
  let last: Point[] = [];
  for (let frame = 0; frame < 6; frame++) {
    move(frame * 7);
    const ink = (await shoot()).where(WHITE);
    const slips = ink.map(([x, y]) => Math.min(...last.map((it) => Math.hypot(it[0] + 7 - x, it[1] - y))));
    expect(ink.length).toBeGreaterThan(90);
    if (frame > 1) expect(Math.max(...slips)).toBeLessThan(1.5);
    last = ink;
  }
});

test("a grille has its outline at once, and lines that outgrow the pools have theirs a few frames later", async () => {
  const { scene, tensen, shoot } = await stage();
  const grille = new THREE.InstancedMesh(new THREE.PlaneGeometry(150, 3), unlit(0), 14);
  for (let n = 0; n < 14; n++) grille.setMatrixAt(n, new THREE.Matrix4().makeTranslation(0, n * 8 - 52.5, 0));
  const inkedAfterAdding = async (count: number) => {
    for (let n = 0; n < count; n++)
      tensen.outline(scene.add(grille.clone()).children.at(-1) as THREE.Mesh, LINE);
    const inked = (await shoot()).where(WHITE).length;
    await device.queue.onSubmittedWorkDone();
    return inked;
  };
  const whole = await inkedAfterAdding(1);
  expect(whole).toBeGreaterThan(14 * 2 * 150);
  expect(await inkedAfterAdding(11)).toBe(0);
  for (let frame = 0; frame < 4; frame++) await inkedAfterAdding(0);
  expect(await inkedAfterAdding(0)).toBe(whole);
});

test("tiles that take several batches have their lines in the first frame", async () => {
  const { scene, tensen, shoot } = await stage();
  const places = [-45, -15, 15, 45];
  for (const x of places) {
    const specks = [-1000, 1000].map((corner) => disc(2, 0, [corner, corner, 0]));
    const object = disc(10, 0, [x, 0, 0]).add(...specks);
    // three.js itself draws what is cut out, so each of the two atlases has two pages.
    if (x > 0) object.material.alphaTest = 0.5;
    scene.add(object);
    tensen.outline(object, { ...LINE, period: 512 });
  }
  const line = (await shoot()).where(WHITE);
  expect(places.map((x) => shareOnCircle(line, [80 + x, 60], 10))).toEqual([1, 1, 1, 1]);
});

/** Each makes a disc of radius 30 in the middle, in a way of its own. */
const DISCS: Record<string, () => THREE.Object3D> = {
  mirrored: () =>
    Object.assign(new THREE.Group().add(disc(15)), {
      matrix: new THREE.Matrix4().makeScale(-2, 2, 2),
      matrixAutoUpdate: false,
    }),
  "of two materials"() {
    const { geometry } = disc(30);
    for (const half of [0, 1]) geometry.addGroup(half * 144, 144, half);
    return new THREE.Mesh(geometry, [unlit(RED), unlit(GREEN, { transparent: true, opacity: 0.5 })]);
  },
  batched() {
    const batch = new THREE.BatchedMesh(1, 200, 600, unlit(RED));
    return batch.setMatrixAt(
      batch.addInstance(batch.addGeometry(disc(10).geometry)),
      new THREE.Matrix4().makeScale(3, 3, 3),
    );
  },
  "moved by a node"() {
    const geometry = Object.assign(disc(10).geometry, {
      boundingBox: new THREE.Box3(new THREE.Vector3(-30, -30, 0), new THREE.Vector3(30, 30, 0)),
    });
    return new THREE.Mesh(geometry, unlit(RED, { positionNode: positionLocal.mul(3) }));
  },
  "among a light, a sprite and a hidden mesh"() {
    const [sprite, hidden] = [new THREE.Sprite(new THREE.SpriteNodeMaterial({ color: RED })), disc(50)];
    sprite.scale.set(100, 10, 1);
    hidden.visible = false;
    return disc(30).add(sprite, hidden, new THREE.PointLight());
  },
};

test.each(Object.keys(DISCS))("outlines a disc that is %s, also after it had no size", async (name) => {
  const { scene, tensen, shoot } = await stage();
  const holder = new THREE.Group().add(DISCS[name]());
  scene.add(holder);
  tensen.outline(holder, { color: WHITE, width: 3, period: 6 });
  holder.scale.setScalar(0);
  expect((await shoot()).where(WHITE)).toEqual([]);
  holder.scale.setScalar(1);
  for (const _ of [0, 1]) {
    const dots = (await shoot()).where(WHITE);
    expect([isOn(dots, [80, 60], 30), shareOnCircle(dots, [80, 60], 30) > 0.3]).toEqual([true, true]);
  }
});

test("a floor keeps its shadow and hides no mark of what stands on it, on a see-through canvas", async () => {
  const { renderer, scene, tensen, shoot } = await stage(160, 120, { alpha: true, antialias: true });
  renderer.shadowMap.enabled = true;
  tensen.camera = new THREE.PerspectiveCamera(40, 4 / 3).rotateX(-0.5).translateZ(6);
  const material = new THREE.MeshLambertMaterial({ color: RED });
  const box = Object.assign(new THREE.Mesh(new THREE.BoxGeometry(1.5, 1.5, 1.5), material), {
    castShadow: true,
  });
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(4, 4).rotateX(-Math.PI / 2), material).translateY(
    -0.75,
  );
  floor.receiveShadow = true;
  scene.add(
    box.rotateY(0.6),
    floor,
    Object.assign(new THREE.DirectionalLight(WHITE, 3), { castShadow: true }).translateX(1),
  );
  const own = await shoot(() => renderer.render(scene, tensen.camera));
  const outline = tensen.outline(box, { ...LINE, xray: true });
  const whole = await shoot();
  outline.xray = false;
  expect((await (await shoot()).save("floor")).differenceFrom(whole)).toBe(0);
  expect(whole.where(WHITE).length).toBeGreaterThan(300);
  outline.remove();
  expect((await shoot()).differenceFrom(own)).toBeLessThanOrEqual(1);
});
