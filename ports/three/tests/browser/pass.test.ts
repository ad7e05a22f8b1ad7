// The effects within three.js's own post-processing.

import { bloom } from "three/addons/tsl/display/BloomNode.js";
import { traa } from "three/addons/tsl/display/TRAANode.js";
import { emissive, mrt, normalView, output, texture, vec4, velocity } from "three/tsl";
import * as THREE from "three/webgpu";
import { expect, test } from "vitest";
import { addLines } from "../../src/index.js";
import { BLUE, skinned } from "./shapes.js";
import { disc, farFrom, shareOnCircle, stage } from "./stage.js";

const [RED, GREEN, WHITE] = [0xff0000, 0x00ff00, 0xffffff];
const LINE = { style: "solid", color: WHITE, width: 4 } as const;

const glowing = (radius: number) =>
  new THREE.Mesh(
    new THREE.CircleGeometry(radius, 64),
    new THREE.MeshLambertMaterial({ color: 0, emissive: GREEN }),
  );

test.each(["WebGPU", "WebGPURenderer on WebGL 2"] as const)(
  "a pass has effects, depth and more targets on %s",
  async (kind) => {
    const { renderer, scene, tensen, shoot } = await stage(160, 120, {
      forceWebGL: kind !== "WebGPU",
      antialias: true,
    });
    const ball = glowing(30);
    const glass = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0 });
    scene.add(ball, new THREE.Mesh(new THREE.PlaneGeometry(12, 12), glass).translateX(32).translateZ(9));
    tensen.outline(ball, LINE);
    tensen.glitch(ball, { offset: 10, layers: 1, opacity: 1, jitter: 0, left: RED, right: RED });
    const pass = tensen.pass().setMRT(mrt({ output, emissive, normal: normalView }));
    const [glow, depth] = [pass.getTextureNode("emissive"), pass.getTextureNode("depth")];
    pass.getTextureNode("normal");
    const show = (node: THREE.Node) => shoot(() => new THREE.RenderPipeline(renderer, node).render());
    const picture = await (await show(pass)).save(`pass/${kind}`);
    expect([80, 110, 116].map((x) => picture.at(x, 60))).toEqual([
      [0, 255, 0],
      [255, 255, 255],
      [255, 0, 0],
    ]);
    // The disc is halfway to the far plane, which is 187 in sRGB.
    const parts = await show(vec4(depth.r, glow.g, 0, 1));
    expect([parts.at(80, 60), parts.at(130, 60)]).toEqual([
      [187, 255, 0],
      [255, 0, 0],
    ]);
  },
);

test("marks bloom", async () => {
  const { renderer, scene, tensen, shoot } = await stage(64, 48);
  const ghost = disc(12, 0);
  scene.add(ghost);
  tensen.outline(ghost, { ...LINE, color: RED });
  const pipeline = new THREE.RenderPipeline(renderer, bloom(tensen.pass()));
  const [red, ...others] = (await shoot(() => pipeline.render())).at(52, 24);
  expect([red > 50, others]).toEqual([true, [0, 0]]);
});

test("render fills a target's depth and all its textures", async () => {
  const { renderer, scene, tensen, shoot } = await stage();
  const [ball, wall] = [glowing(30), disc(10, BLUE, [30, 0, 50])];
  const depthTexture = new THREE.DepthTexture(160, 120, THREE.FloatType);
  const target = new THREE.RenderTarget(160, 120, { count: 2, depthTexture });
  [target.textures[0].name, target.textures[1].name] = ["output", "emissive"];
  scene.add(ball, wall);
  tensen.outline(ball, LINE);
  const [color, glow, depth] = [...target.textures, depthTexture].map((it) => texture(it));
  const pipeline = new THREE.RenderPipeline(renderer, vec4(color.r, glow.g, depth.r, 1));
  const picture = await shoot(() => {
    renderer.setRenderTarget(target);
    renderer.setMRT(mrt({ output, emissive }));
    tensen.render(0);
    renderer.setMRT(null);
    renderer.setRenderTarget(null);
    pipeline.render();
  });
  expect([49, 80].map((x) => picture.at(x, 60))).toEqual([
    [255, 0, 255],
    [0, 255, 187],
  ]);
  expect(picture.at(111, 60)[0]).toBe(0);
});

test("with TAA, lines stay on a bending limb, and an outline on its object", async () => {
  const { renderer, scene, tensen, shoot } = await stage();
  const [limb, ball] = [skinned().translateX(-25), disc(20, BLUE, [50, 0, 0])];
  scene.add(limb, ball);
  addLines(limb, { color: RED, width: 4 }, { referenceHeight: 120 });
  tensen.outline(ball, LINE);
  const pass = tensen.pass().setMRT(mrt({ output, velocity }));
  const [color, depth, motion] = ["output", "depth", "velocity"].map((name) => pass.getTextureNode(name));
  const pipeline = new THREE.RenderPipeline(renderer, traa(color, depth, motion, tensen.camera));
  let smoothed = await shoot(() => pipeline.render());
  for (let frame = 0; frame < 6; frame++) {
    limb.skeleton.bones[1].rotation.z = 0.7 - frame * 0.08;
    smoothed = await shoot(() => pipeline.render());
  }
  await smoothed.save("pass/taa");
  const [ink, sharp] = [smoothed.where(RED), (await shoot()).where(RED)];
  expect([sharp.length > 300, farFrom(sharp, ink, 2), farFrom(ink, sharp, 2)]).toEqual([true, [], []]);
  expect(shareOnCircle(smoothed.where(WHITE), [130, 60], 20)).toBe(1);
});
