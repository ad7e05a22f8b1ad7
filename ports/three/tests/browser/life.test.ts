import * as THREE from "three/webgpu";
import { expect, test } from "vitest";
import { Tensen } from "../../src/index.js";
import { device, disc, stage } from "./stage.js";

/** The buffers and textures that are made from now on and not destroyed. */
function watchDevice(): Set<GPUBuffer | GPUTexture> {
  const alive = new Set<GPUBuffer | GPUTexture>();
  for (const name of ["createBuffer", "createTexture"] as const) {
    const create = device[name].bind(device) as (description: never) => GPUBuffer | GPUTexture;
    const watched = (description: never) => {
      const made = create(description);
      const destroy = made.destroy.bind(made);
      alive.add(made);
      return Object.assign(made, { destroy: () => void (alive.delete(made) && destroy()) });
    };
    Object.assign(device, { [name]: watched });
  }
  return alive;
}

const bytesOf = (all: Set<GPUBuffer | GPUTexture>) =>
  [...all].reduce((sum, it) => sum + ("size" in it ? it.size : it.width * it.height * it.sampleCount * 8), 0);

test("nothing grows over 1,000 frames of adding and removing objects, and dispose frees it all", async () => {
  const alive = watchDevice();
  const { renderer, scene, tensen, shoot } = await stage(32, 24);
  // A game shares its geometry, which must not hold on to what was drawn with it.
  const { geometry, material } = disc(5);
  const [gone, counts, sizes] = [[] as WeakRef<object>[], [] as number[], [] as number[]];
  const replace = (round: number) => {
    for (const old of [...scene.children] as THREE.Mesh<THREE.BufferGeometry, THREE.Material>[]) {
      if (round % 2) tensen.remove(old);
      gone.push(new WeakRef(old.removeFromParent()));
      old.material.dispose();
    }
    const mesh = new THREE.Mesh(geometry, material.clone()).translateX(round % 5);
    scene.add(mesh);
    if (round % 4 < 2) tensen.outline(mesh, { width: 2, period: 6 });
    if (round % 4 > 0) tensen.glitch(mesh, { offset: 1 + round / 1000 });
  };
  for (let frame = 0; frame < 1000; frame++) {
    if (frame % 5 === 0) replace(frame / 5);
    if (frame % 20 < 19) {
      tensen.render(frame / 30);
      continue;
    }
    expect((await shoot(() => tensen.render(frame / 30))).where(0x0000ff).length, `frame ${frame}`).toBe(80);
    await device.queue.onSubmittedWorkDone();
    counts.push(alive.size);
    sizes.push(bytesOf(alive));
  }
  expect(Math.max(...counts.slice(25))).toBeLessThanOrEqual(Math.max(...counts.slice(0, 10)));
  expect(Math.max(...sizes.slice(25))).toBeLessThanOrEqual(Math.max(...sizes.slice(0, 10)));
  (globalThis as unknown as { gc(): void }).gc();
  expect(gone.slice(0, -10).filter((it) => it.deref()).length).toBe(0);

  tensen.dispose();
  expect([...alive].filter((it) => it.label === "tensen")).toEqual([]);
  expect(renderer.info.memory.renderTargets).toBe(0);
  expect(() => tensen.render(0)).toThrow("after dispose()");
  expect((await shoot(() => renderer.render(scene, tensen.camera))).where(0x0000ff).length).toBeGreaterThan(
    50,
  );
});

test("draws into the renderer's target, if it has one", async () => {
  const { renderer, scene, tensen } = await stage();
  const [ball, target] = [disc(30), new THREE.RenderTarget(64, 48)];
  scene.add(ball);
  tensen.outline(ball, { style: "solid", width: 10, color: "lime" });
  renderer.setRenderTarget(target);
  renderer.render(scene, tensen.camera);
  tensen.render(0);
  expect([...(await renderer.readRenderTargetPixelsAsync(target, 44, 24, 1, 1))]).toEqual([0, 255, 0, 255]);
});

test("render says why init failed", async () => {
  const renderer = new THREE.WebGPURenderer();
  renderer.init = () => Promise.reject(new Error("no context"));
  const tensen = new Tensen(renderer, new THREE.Scene(), new THREE.Camera());
  expect(() => tensen.render(0)).toThrow("await tensen.init()");
  await expect(tensen.init()).rejects.toThrow("no context");
  expect(() => tensen.render(0)).toThrow("after init() had failed: no context");
});
