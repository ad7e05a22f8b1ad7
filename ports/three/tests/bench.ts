// Prints the script time of outlines and of baking lines. `npm run bench` runs it.

import * as THREE from "three/webgpu";
import { test } from "vitest";
import { addLines } from "../src/index.js";
import { device, stage, unlit } from "./browser/stage.js";

/** The lowest tenth, since the software device and other programs take turns on the same cores. */
const decile = (times: number[]) => times.sort((a, b) => a - b)[Math.floor(times.length / 10)];

test.each(["rigid", "morphed"])("100 moving %s objects with outlines", async (kind) => {
  const { renderer, scene, tensen } = await stage(160, 120);
  const boxes = Array.from({ length: 100 }, () => {
    const geometry = new THREE.BoxGeometry(5, 5, 5);
    if (kind === "morphed") geometry.morphAttributes.position = [geometry.attributes.position];
    return new THREE.Mesh(geometry, unlit(0x0000ff));
  });
  for (const box of boxes) tensen.outline(box, { width: 2, period: 6 });
  scene.add(...boxes);
  const times: number[][] = [[], []];
  for (let frame = 0; frame < 140; frame++) {
    for (const [nth, box] of boxes.entries()) {
      box.position.set((nth % 10) * 15 - 68 + Math.sin(frame / 9), Math.floor(nth / 10) * 11 - 50, 0);
      box.rotation.set(nth, frame / 50, 0);
    }
    for (const [way, draw] of [
      () => renderer.render(scene, tensen.camera),
      () => tensen.render(frame / 60),
    ].entries()) {
      // The software device shares the cores, so it is left to finish first.
      await device.queue.onSubmittedWorkDone();
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      draw();
      if (frame >= 40) times[way].push(performance.now() - start);
    }
  }
  const [plain, outlined] = times.map(decile);
  console.log(
    `${kind}: ${plain.toFixed(1)} ms without outlines, and ${(outlined - plain).toFixed(1)} ms more with them`,
  );
});

test("baking 100,000 triangles", () => {
  for (const isIndexed of [true, false]) {
    const knot = new THREE.TorusKnotGeometry(1, 0.3, 1000, 50);
    const mesh = new THREE.Mesh(isIndexed ? knot : knot.toNonIndexed());
    const start = performance.now();
    addLines(mesh);
    console.log(`${isIndexed ? "indexed" : "not indexed"}: ${(performance.now() - start).toFixed(0)} ms`);
  }
});
