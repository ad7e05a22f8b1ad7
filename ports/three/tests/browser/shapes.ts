// Meshes that deform, each in a way of its own.

import * as THREE from "three/webgpu";

export const BLUE = 0x0000ff;
const blue = () => new THREE.MeshBasicMaterial({ color: BLUE });

/** A capsule 60 long, which is bent at its middle toward the eye and to the side. */
export function skinned(): THREE.SkinnedMesh {
  const geometry = new THREE.CapsuleGeometry(12, 60, 4, 12, 8);
  const { position } = geometry.attributes;
  const bends = Array.from({ length: position.count }, (_, vertex) =>
    THREE.MathUtils.smoothstep(position.getY(vertex), -20, 20),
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
  const bones = [new THREE.Bone(), new THREE.Bone()];
  const mesh = new THREE.SkinnedMesh(geometry, blue()).add(...bones);
  mesh.bind(new THREE.Skeleton(bones));
  bones[1].rotation.set(1.1, 0, 0.7);
  return mesh;
}

/** A ball of radius 15 that a morph target shears into another shape. */
export function morphed(): THREE.Mesh {
  const geometry = new THREE.SphereGeometry(15, 16, 12);
  const shear = new THREE.Matrix4().makeShear(0, 0, 0, 0, 0.8, 2);
  geometry.morphAttributes.position = [geometry.clone().applyMatrix4(shear).attributes.position];
  const mesh = new THREE.Mesh(geometry, blue());
  mesh.morphTargetInfluences?.fill(0.8);
  return mesh;
}

/** Two rings, each turned and stretched in its own way. */
export function instanced(): THREE.InstancedMesh {
  const mesh = new THREE.InstancedMesh(new THREE.TorusGeometry(12, 4, 12, 24), blue(), 2);
  mesh.setMatrixAt(0, new THREE.Matrix4().makeRotationY(0.6).setPosition(0, 25, 0));
  mesh.setMatrixAt(
    1,
    new THREE.Matrix4()
      .makeRotationX(0.7)
      .scale(new THREE.Vector3(1.4, 1.2, 0.8))
      .setPosition(0, -25, 0),
  );
  return mesh;
}

/** All three side by side, for a frame of 160×120 pixels. */
export function troupe(): THREE.Group {
  return new THREE.Group().add(
    skinned().translateX(-35),
    morphed().translateX(5),
    instanced().translateX(55),
  );
}
