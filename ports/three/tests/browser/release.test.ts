// One scene with every effect, on each renderer. Each release of three.js that the package names runs this.

import * as THREE from "three/webgpu";
import { expect, inject, test } from "vitest";
import { BLUE, troupe } from "./shapes.js";
import { disc, farFrom, RENDERERS, shareOnCircle, stageOn } from "./stage.js";

const [RED, GREEN, WHITE] = [0xff0000, 0x00ff00, 0xffffff];

test.each(RENDERERS)("lines and outlines follow skins, morph targets and instances on %s", async (kind) => {
  const { renderer, scene, tensen, shoot, addLines } = await stageOn(kind);
  // A test that ran on another release than it names would prove nothing.
  expect(THREE.REVISION).toBe(inject("revision"));
  const [all, ghost] = [troupe(), disc(8, 0, [0, 48, 0])];
  ghost.material.visible = false;
  scene.add(all, ghost);
  const rim = (await shoot()).rimOf(BLUE);
  expect(rim.length).toBeGreaterThan(400);

  const lines = addLines(all, { color: WHITE, width: 3 }, { referenceHeight: 120 });
  const inked = await (await shoot()).save(`release/${kind} lines`);
  expect(farFrom(rim, inked.where(WHITE), 1.5)).toEqual([]);
  lines.remove();

  for (const object of [all, ghost]) tensen.outline(object, { style: "solid", color: WHITE, width: 3 });
  tensen.glitch(ghost, { offset: 8, layers: 1, opacity: 1, jitter: 0, left: RED, right: GREEN });
  const outlined = await (await shoot()).save(`release/${kind} outline`);
  expect(tensen.isTraced).toBe(kind === "WebGPU");
  expect(farFrom(rim, outlined.where(WHITE), 1.5)).toEqual([]);
  expect(shareOnCircle(outlined.where(WHITE), [80, 12], 8)).toBeGreaterThan(0.2);
  expect([outlined.at(67, 12), outlined.at(80, 12), outlined.at(92, 12)]).toEqual([
    [255, 0, 0],
    [0, 0, 0],
    [0, 255, 0],
  ]);

  if (!("pass" in tensen && renderer instanceof THREE.WebGPURenderer)) return;
  const pipeline = new THREE.RenderPipeline(renderer, tensen.pass());
  expect((await shoot(() => pipeline.render())).differenceFrom(outlined)).toBeLessThan(8);
});
