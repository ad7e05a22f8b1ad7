// The outline and the glitch where there is no compute.

import * as THREE from "three/webgpu";
import { expect, test } from "vitest";
import { disc, stageOn } from "./stage.js";

const [RED, GREEN, WHITE] = [0xff0000, 0x00ff00, 0xffffff];

test.each(["WebGLRenderer", "WebGPURenderer on WebGL 2"] as const)(
  "a wall hides marks and fringes on %s",
  async (kind) => {
    const { renderer, scene, tensen, shoot } = await stageOn(kind);
    const ball = disc(30, 0x0000ff, [0, 10, 0]);
    scene.background = new THREE.Color(0x202020);
    scene.add(ball, disc(1000, 0x404040, [0, -990, 60]));
    const own = await shoot(() => renderer.render(scene, tensen.camera));
    tensen.glitch(ball, { offset: 10, layers: 1, opacity: 1, jitter: 0, left: RED, right: GREEN });
    const halves = async (xray: boolean | "only") => {
      tensen.outline(ball, { color: WHITE, width: 5, period: 12, xray });
      tensen.glitch(ball, { xray });
      const picture = await shoot();
      return [WHITE, RED].map((color) =>
        [-1, 1].map((side) => picture.where(color).some(([, y]) => (y - 50) * side > 2)).join(),
      );
    };
    expect(await halves(false)).toEqual(["true,false", "true,false"]);
    expect(await halves(true)).toEqual(["true,true", "true,true"]);
    expect(await halves("only")).toEqual(["false,true", "false,true"]);
    expect((await shoot(() => renderer.render(scene, tensen.camera))).differenceFrom(own)).toBe(0);
    tensen.dispose();
    expect([ball.children, scene.children.length]).toEqual([[], 2]);
  },
);

test("a platform that is only dots is seen, with a halo", async () => {
  const { scene, tensen, shoot } = await stageOn("WebGLRenderer");
  const platform = new THREE.Mesh(
    new THREE.BoxGeometry(120, 40, 40),
    new THREE.MeshBasicMaterial({ visible: false }),
  );
  scene.add(platform);
  tensen.outline(platform, { color: WHITE, halo: RED, width: 8, period: 20 });
  const picture = await (await shoot()).save("plain/platform");
  const along = (first: number) => [0, 1, 2, 3, 4].map((nth) => picture.at(first + nth * 20, 40).join());
  expect([40, 45, 50].map((first) => [...new Set(along(first))])).toEqual([
    ["255,255,255"],
    ["255,0,0"],
    ["0,0,0"],
  ]);
});
