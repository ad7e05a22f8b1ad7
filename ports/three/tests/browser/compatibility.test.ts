// three.js asks for WebGPU's compatibility level, and gets no more than that on older GPUs.

import { expect, test } from "vitest";
import { disc, shareOnCircle, stage } from "./stage.js";

test("the compatibility level draws what the core level does", async () => {
  const level = { featureLevel: "compatibility" } as GPURequestAdapterOptions;
  const adapter = (await navigator.gpu.requestAdapter(level)) as GPUAdapter;
  const device = await adapter.requestDevice();
  expect(device.features.has("core-features-and-limits")).toBe(false);
  const pictures = [];
  for (const options of [{ device }, {}]) {
    const { scene, tensen, shoot } = await stage(160, 120, options);
    const [ball, wall] = [disc(30), disc(10, 0x00ff00, [30, 0, 50])];
    scene.add(ball, wall);
    tensen.outline(ball, { style: "solid", color: "white", width: 3 });
    tensen.glitch(ball, { offset: 8 });
    pictures.push(await (await shoot()).save(`level${pictures.length}`));
  }
  const share = shareOnCircle(pictures[0].where(0xffffff), [80, 60], 30);
  expect([share > 0.8, share < 0.95]).toEqual([true, true]);
  // The samples of the two masks lie apart, which moves the line by a fraction of a pixel.
  expect(pictures[0].differenceFrom(pictures[1])).toBeLessThan(64);
});
