// Boxes that hold a mesh as it is drawn in this frame. Vertices are read only when they have changed.

import {
  type BatchedMesh,
  Box3,
  type BufferGeometry,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type SkinnedMesh,
  Vector3,
} from "three";
import type { MeshStandardNodeMaterial } from "three/webgpu";
import { versionOf } from "./geometry.js";

/** A box, and the matrix that takes it into the world. */
export type Placed = [box: Box3, worldFromBox: Matrix4];

interface Measured {
  version: number;
  all: Box3;
  /** By bone: the vertices that it moves. */
  bones: Map<number, Box3>;
  /** By morph target: how far it moves them. */
  morphs: Box3[];
}

const measured = new WeakMap<BufferGeometry, Measured>();

function measure(geometry: BufferGeometry): Measured {
  const { position, skinIndex, skinWeight } = geometry.attributes;
  const version = versionOf(geometry);
  const known = measured.get(geometry);
  if (known?.version === version) return known;

  const targets = geometry.morphAttributes.position ?? [];
  const [all, bones, morphs] = [new Box3(), new Map<number, Box3>(), targets.map(() => new Box3())];
  const [point, moved] = [new Vector3(), new Vector3()];
  for (let vertex = 0; vertex < position.count; vertex++) {
    if (!Number.isFinite(point.fromBufferAttribute(position, vertex).lengthSq())) continue;
    all.expandByPoint(point);
    targets.forEach((target, index) => {
      moved.fromBufferAttribute(target, vertex);
      morphs[index].expandByPoint(geometry.morphTargetsRelative ? moved : moved.sub(point));
    });
    for (let nth = 0; skinIndex && skinWeight && nth < skinIndex.itemSize; nth++) {
      const bone = skinIndex.getComponent(vertex, nth);
      if (skinWeight.getComponent(vertex, nth) > 0)
        bones.set(bone, (bones.get(bone) ?? new Box3()).expandByPoint(point));
    }
  }
  const found = { version, all, bones, morphs };
  measured.set(geometry, found);
  return found;
}

/** How far morph targets and displacement maps move a vertex along each axis. */
function reachOf(mesh: Mesh, morphs: Box3[]): Vector3 {
  const reach = new Vector3();
  morphs.forEach(({ min, max }, index) => {
    // Each instance has weights of its own.
    const weight = (mesh as InstancedMesh).morphTexture ? 1 : (mesh.morphTargetInfluences?.[index] ?? 0);
    reach.addScaledVector(min.clone().negate().max(max), Math.abs(weight));
  });
  for (const material of [mesh.material].flat() as MeshStandardNodeMaterial[]) {
    if (material.displacementMap)
      reach.addScalar(Math.abs(material.displacementScale) + Math.abs(material.displacementBias));
  }
  return reach;
}

/** Whether its vertices are drawn where its geometry has them. */
export function isRigid(mesh: Mesh): boolean {
  const { isSkinnedMesh, isInstancedMesh, isBatchedMesh } = mesh as SkinnedMesh & InstancedMesh & BatchedMesh;
  if (isSkinnedMesh || isInstancedMesh || isBatchedMesh || mesh.geometry.morphAttributes.position)
    return false;
  if (mesh.count !== 1 || "isInstancedBufferGeometry" in mesh.geometry) return false;
  const material = mesh.material as MeshStandardNodeMaterial | MeshStandardNodeMaterial[];
  return Array.isArray(material) ? !material.some(movesVertices) : !movesVertices(material);
}

function movesVertices(material: MeshStandardNodeMaterial): boolean {
  return Boolean(material.positionNode ?? material.displacementMap);
}

/** Every vertex lies in the convex hull of these boxes. They are not to be changed. */
export function boxesOf(mesh: Mesh): Placed[] {
  if (isRigid(mesh)) return [[measure(mesh.geometry).all, mesh.matrixWorld]];
  if ((mesh as BatchedMesh).isBatchedMesh) {
    (mesh as BatchedMesh).computeBoundingBox();
    return [[(mesh as BatchedMesh).boundingBox as Box3, mesh.matrixWorld]];
  }
  const { all, bones, morphs } = measure(mesh.geometry);
  const reach = reachOf(mesh, morphs);
  const own = mesh.geometry.boundingBox;
  // Only the user knows where a positionNode puts vertices.
  const isMoved = own && [mesh.material].flat().some((it) => (it as MeshStandardNodeMaterial).positionNode);
  const box = (isMoved ? own.clone().union(all) : all.clone()).expandByVector(reach);

  if ((mesh as SkinnedMesh).isSkinnedMesh) {
    const { skeleton, bindMatrix, bindMatrixInverse } = mesh as SkinnedMesh;
    const worldFromSkin = mesh.matrixWorld.clone().multiply(bindMatrixInverse);
    return Array.from(bones, ([bone, moved]) => {
      const matrix = worldFromSkin.clone();
      if (skeleton.bones[bone])
        matrix.multiply(skeleton.bones[bone].matrixWorld).multiply(skeleton.boneInverses[bone]);
      return [moved.clone().expandByVector(reach), matrix.multiply(bindMatrix)];
    });
  }
  if ((mesh as InstancedMesh).isInstancedMesh) {
    const [instances, one, matrix] = [new Box3(), new Box3(), new Matrix4()];
    for (let index = 0; index < mesh.count; index++) {
      (mesh as InstancedMesh).getMatrixAt(index, matrix);
      instances.union(one.copy(box).applyMatrix4(matrix));
    }
    return [[instances, mesh.matrixWorld]];
  }
  return [[box, mesh.matrixWorld]];
}
