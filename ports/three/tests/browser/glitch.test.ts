import * as THREE from "three/webgpu";
import { expect, test } from "vitest";
import { disc, stage, unlit } from "./stage.js";

test("each layer reaches further and is fainter, and the object keeps its own pixels", async () => {
  const { scene, tensen, shoot } = await stage();
  const boxes = new THREE.InstancedMesh(new THREE.PlaneGeometry(40, 20), unlit(0xffff00), 2);
  boxes.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, 40, 0));
  scene.add(boxes);
  tensen.glitch(boxes, { offset: 8, layers: 2, opacity: 1, jitter: 0 });
  const picture = await shoot();
  // The second layer's opacity is 1 / 3.2, which is 152 in sRGB.
  const wanted = {
    43: [0, 0, 0],
    44: [0, 152, 152],
    52: [0, 255, 255],
    60: [255, 255, 0],
    100: [255, 0, 255],
    115: [152, 0, 152],
    116: [0, 0, 0],
  };
  for (const y of [20, 60]) {
    expect(Object.fromEntries(Object.keys(wanted).map((x) => [x, picture.at(Number(x), y)]))).toEqual(wanted);
  }
  expect(picture.at(55, 40)).toEqual([0, 0, 0]);
});

test("tears change at their own rate, and leave no seam along the object", async () => {
  const { scene, tensen, shoot } = await stage(160, 120, { antialias: true });
  const ball = disc(40, 0xffffff);
  scene.add(ball);
  tensen.glitch(ball, { band: 4, fps: 10 });
  const [first, same, next] = [
    await shoot(() => tensen.render(0)),
    await shoot(() => tensen.render(0.09)),
    await shoot(() => tensen.render(0.1)),
  ];
  await first.save("glitch");
  expect([same.differenceFrom(first), next.differenceFrom(first) > 100]).toEqual([0, true]);

  tensen.glitch(ball, { left: "white", right: "white", opacity: 1, jitter: 0 });
  const white = await shoot();
  for (let y = 40; y < 80; y++) {
    const edge = Math.round(80 - Math.sqrt(40 ** 2 - (y + 0.5 - 60) ** 2));
    expect(Math.min(...[-2, -1, 0, 1].map((step) => white.at(edge + step, y)[0]))).toBeGreaterThan(252);
  }
});
