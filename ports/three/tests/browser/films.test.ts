// Films dots and their objects into pictures/, where scripts/test-ports has the meter score them.

import * as THREE from "three/webgpu";
import { expect, test } from "vitest";
import { stage, unlit } from "./stage.js";

const FRAMES = 30;

async function film(name: string, object: THREE.Mesh, pose: (seconds: number) => void) {
  const { renderer, scene, tensen, shoot } = await stage(400, 300, { antialias: true });
  const [camera, material] = [new THREE.PerspectiveCamera(35, 4 / 3, 0.1, 100), unlit(0xffffff)];
  camera.position.set(0, 2, 7);
  camera.lookAt(0, 0, 0);
  tensen.camera = camera;
  tensen.outline(object, { color: "white", period: 16, width: 5 });
  scene.add(Object.assign(object, { material }));
  for (let frame = 0; frame < FRAMES; frame++) {
    const file = String(frame).padStart(3, "0");
    pose(frame / 30);
    material.visible = false;
    const marks = await (await shoot()).save(`${name}/marks/${file}`);
    material.visible = true;
    await (await shoot(() => renderer.render(scene, camera))).save(`${name}/masks/${file}`);
    expect(marks.where(0xffffff).length).toBeGreaterThan(400);
  }
}

test("a turning knot", async () => {
  const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(1.05, 0.3, 128, 16));
  await film("knot", knot, (seconds) =>
    knot.rotation.set(0, 0.4 + THREE.MathUtils.degToRad(15) * seconds, 0),
  );
});

test("a skinned clip at an eighth of its speed", async () => {
  // A starfish of six arms, each with a shoulder and an elbow, that swim once a second.
  const geometry = new THREE.SphereGeometry(1, 144, 24).rotateX(Math.PI / 2);
  const [root, joints, weights, tracks] = [
    new THREE.Bone(),
    [] as number[],
    [] as number[],
    [] as THREE.KeyframeTrack[],
  ];
  const [bones, point, { position }] = [[root], new THREE.Vector3(), geometry.attributes];
  for (let arm = 0; arm < 6; arm++) {
    const out = new THREE.Vector3(Math.cos((arm * Math.PI) / 3), Math.sin((arm * Math.PI) / 3), 0);
    for (const [axis, parent] of [
      ["y", 0],
      ["z", bones.length],
    ] as const) {
      const bone = new THREE.Bone().translateOnAxis(out, 0.55);
      const times = Array.from({ length: 65 }, (_, n) => n / 64);
      const angles = times.map((time) => 0.45 * Math.sin(2 * Math.PI * time + bones.length * 0.7));
      tracks.push(new THREE.NumberKeyframeTrack(`${bone.uuid}.rotation[${axis}]`, times, angles));
      bones[parent].add(bone);
      bones.push(bone);
    }
  }
  for (let vertex = 0; vertex < position.count; vertex++) {
    const angle = Math.atan2(point.fromBufferAttribute(position, vertex).y, point.x);
    const stretch = 0.65 + 1.25 * Math.cos(3 * angle) ** 2;
    position.setXYZ(vertex, point.x * stretch, point.y * stretch, point.z * 0.4);
    const [arm, reach] = [
      (Math.round((angle * 3) / Math.PI) + 6) % 6,
      Math.hypot(point.x, point.y) * stretch,
    ];
    const [shoulder, elbow] = [0.65, 1.1].map((from) => THREE.MathUtils.smoothstep(reach, from, from + 0.45));
    joints.push(0, arm * 2 + 1, arm * 2 + 2, 0);
    weights.push(1 - shoulder, shoulder - elbow, elbow, 0);
  }
  geometry.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(joints, 4));
  geometry.setAttribute("skinWeight", new THREE.Float32BufferAttribute(weights, 4));
  const starfish = new THREE.SkinnedMesh(geometry).add(root);
  starfish.updateMatrixWorld();
  starfish.bind(new THREE.Skeleton(bones));
  const mixer = new THREE.AnimationMixer(starfish);
  mixer.clipAction(new THREE.AnimationClip("swim", 1, tracks)).play();
  await film("skinned", starfish, (seconds) => mixer.setTime(seconds / 8));
});
