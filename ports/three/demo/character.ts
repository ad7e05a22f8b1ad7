// A robot cat with skinned limbs and three clips, so that the demo needs no file.

import * as THREE from "three/webgpu";
import { addLines } from "../src/index.js";

type Place = [x: number, y: number, z: number];

const gradientMap = new THREE.DataTexture(Uint8Array.of(110, 110, 255, 255), 4, 1, THREE.RedFormat);
gradientMap.needsUpdate = true;
const [FUR, CREAM, SCARF, DARK] = [0xf29a4a, 0xfff3dc, 0x3f8fd0, 0x20222e].map(
  (color) => new THREE.MeshToonMaterial({ color, gradientMap }),
);

function put<Part extends THREE.Object3D>(parent: THREE.Object3D, part: Part, place: Place, name = ""): Part {
  part.position.set(...place);
  part.name = name;
  parent.add(part);
  return part;
}

function ball(parent: THREE.Object3D, material: THREE.Material, place: Place, radii: Place): THREE.Mesh {
  return put(parent, new THREE.Mesh(new THREE.SphereGeometry(1, 40, 24).scale(...radii), material), place);
}

/** A capsule that hangs from a joint called `name`, and bends at one called `name` + "Tip". Returns that one. */
function limb(
  parent: THREE.Object3D,
  name: string,
  place: Place,
  radius: number,
  length: number,
): THREE.Bone {
  const geometry = new THREE.CapsuleGeometry(radius, length, 8, 20, 14).translate(0, -length / 2, 0);
  const { position } = geometry.attributes;
  const bends = Array.from({ length: position.count }, (_, vertex) =>
    THREE.MathUtils.smoothstep(-position.getY(vertex), length * 0.15, length * 0.85),
  );
  geometry.setAttribute(
    "skinIndex",
    new THREE.Uint16BufferAttribute(
      bends.flatMap(() => [0, 1, 0, 0]),
      4,
    ),
  );
  geometry.setAttribute(
    "skinWeight",
    new THREE.Float32BufferAttribute(
      bends.flatMap((it) => [1 - it, it, 0, 0]),
      4,
    ),
  );
  const mesh = put(parent, new THREE.SkinnedMesh(geometry, FUR), place);
  const joint = put(mesh, new THREE.Bone(), [0, 0, 0], name);
  const tip = put(joint, new THREE.Bone(), [0, -length / 2, 0], `${name}Tip`);
  mesh.frustumCulled = false;
  mesh.updateWorldMatrix(true, true);
  mesh.bind(new THREE.Skeleton([joint, tip]));
  return tip;
}

/** Each track is a sine: its middle, its swing, and its phase in turns. */
function clip(name: string, seconds: number, tracks: Record<string, [number, number, number, twice?: true]>) {
  const shares = Array.from({ length: 49 }, (_, nth) => nth / 48);
  const all = Object.entries(tracks).map(([path, [middle, swing, phase, twice]]) => {
    const values = shares.map(
      (it) => middle + swing * Math.sin(2 * Math.PI * (it * (twice ? 2 : 1) + phase)),
    );
    return new THREE.NumberKeyframeTrack(
      path,
      shares.map((it) => it * seconds),
      values,
    );
  });
  return new THREE.AnimationClip(name, seconds, all);
}

export function character(): { scene: THREE.Object3D; animations: THREE.AnimationClip[] } {
  const scene = new THREE.Group();
  const body = put(scene, new THREE.Group(), [0, 0, 0], "body");
  ball(body, FUR, [0, 0.92, 0], [0.4, 0.48, 0.35]);
  put(
    body,
    new THREE.Mesh(new THREE.CylinderGeometry(0.2, 0.2, 0.14, 40).rotateX(Math.PI / 2), CREAM),
    [0, 0.88, 0.3],
  );
  put(
    body,
    new THREE.Mesh(new THREE.TorusGeometry(0.27, 0.08, 16, 48).rotateX(Math.PI / 2), SCARF),
    [0, 1.3, 0],
  );
  put(body, new THREE.Mesh(new THREE.BoxGeometry(0.46, 0.46, 0.24), SCARF), [0, 0.98, -0.38]);

  const head = put(body, new THREE.Group(), [0, 1.35, 0], "head");
  ball(head, FUR, [0, 0.38, 0], [0.56, 0.44, 0.46]);
  ball(head, CREAM, [0, 0.25, 0.36], [0.2, 0.13, 0.14]);
  // The nose and the eyes are ink already.
  addLines(ball(head, DARK, [0, 0.32, 0.49], [0.045, 0.03, 0.03]), { kinds: [] });
  for (const [name, side] of [
    ["left", 1],
    ["right", -1],
  ] as const) {
    addLines(ball(head, DARK, [side * 0.24, 0.43, 0.41], [0.055, 0.085, 0.04]), { kinds: [] });
    const ear = new THREE.ConeGeometry(0.22, 0.4, 4).rotateY(Math.PI / 4).toNonIndexed();
    ear.computeVertexNormals();
    put(head, new THREE.Mesh(ear, FUR), [side * 0.34, 0.83, 0]).rotateZ(-side * 0.4);
    const arm = limb(body, `${name}Arm`, [side * 0.34, 1.14, 0], 0.09, 0.5);
    ball(arm, CREAM, [0, -0.3, 0], [0.13, 0.13, 0.13]);
    const leg = limb(body, `${name}Leg`, [side * 0.18, 0.6, 0], 0.11, 0.44);
    put(leg, new THREE.Mesh(new THREE.BoxGeometry(0.27, 0.17, 0.4), SCARF), [0, -0.29, 0.06]);
  }
  ball(limb(body, "tail", [0, 0.62, -0.26], 0.06, 0.8), CREAM, [0, -0.44, 0], [0.09, 0.12, 0.09]);

  const atEase = {
    "tail.rotation[x]": [1.2, 0.1, 0],
    "tailTip.rotation[x]": [1.1, 0.3, 0.3],
    "leftArm.rotation[z]": [0.5, 0.05, 0],
    "rightArm.rotation[z]": [-0.5, 0.05, 0.5],
  } satisfies Parameters<typeof clip>[2];
  const animations = [
    clip("wave", 1.4, {
      ...atEase,
      "head.rotation[z]": [-0.08, 0.07, 0],
      "rightArm.rotation[z]": [-1.6, 0.12, 0, true],
      "rightArmTip.rotation[z]": [-0.7, 0.5, -0.1, true],
    }),
    clip("walk", 1, {
      ...atEase,
      "body.position[y]": [0, 0.03, 0.25, true],
      "head.rotation[z]": [0, 0.06, 0],
      "leftLeg.rotation[x]": [-0.2, 0.6, 0],
      "rightLeg.rotation[x]": [-0.2, 0.6, 0.5],
      "leftLegTip.rotation[x]": [0.45, 0.45, -0.2],
      "rightLegTip.rotation[x]": [0.45, 0.45, 0.3],
      "leftArm.rotation[x]": [0, 0.7, 0.5],
      "rightArm.rotation[x]": [0, 0.7, 0],
    }),
    clip("look", 4, { ...atEase, "head.rotation[y]": [0, 0.8, 0] }),
  ];
  return { scene, animations };
}
