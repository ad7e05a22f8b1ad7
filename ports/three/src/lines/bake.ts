// A geometry's edges as quads, for shaders/lines.glsl. Each is baked once.

import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  FloatType,
  type Mesh,
  RGBAFormat,
  type SkinnedMesh,
} from "three";
import { versionOf } from "../geometry.js";
import { edgesOf } from "./edges.js";
import { type Welded, weld } from "./weld.js";

/** The longest side of a texture that every device has. */
const WIDEST = 4096;

export class Baked {
  /** By source geometry. */
  readonly quads = new WeakMap<BufferGeometry, BufferGeometry>();
  readonly records: DataTexture;
  readonly skinned: boolean;
  readonly targets: number;
  readonly twoSided: boolean;
  readonly #all: BufferGeometry[];
  #users = 0;

  constructor(sources: BufferGeometry[], skinned: boolean) {
    const vertices = weld(sources, skinned);
    const texels = Math.max(vertices.records.length / 4, 1);
    if (texels > WIDEST * WIDEST) {
      throw new RangeError(
        `tensen: a mesh's vertices times its morph targets come to ${texels}; lines allow ${WIDEST * WIDEST}`,
      );
    }
    const [width, height] = [Math.min(texels, WIDEST), Math.ceil(texels / WIDEST)];
    const padded = new Float32Array(width * height * 4);
    padded.set(vertices.records);
    this.records = new DataTexture(padded, width, height, RGBAFormat, FloatType);
    this.records.needsUpdate = true;

    const { lists, twoSided } = edgesOf(sources, vertices);
    [this.skinned, this.targets, this.twoSided] = [skinned, vertices.targets, twoSided];
    this.#all = sources.map((source, nth) => {
      const quads = quadsOf(lists[nth], vertices);
      // It holds the morph targets too.
      if (!source.boundingSphere) source.computeBoundingSphere();
      quads.boundingSphere = source.boundingSphere;
      // A game that disposes of all of a model's geometries frees this too.
      quads.addEventListener("dispose", () => this.records.dispose());
      this.quads.set(source, quads);
      return quads;
    });
  }

  hold(): void {
    this.#users++;
  }

  /** The last user frees it on the GPU. It can still be used again. */
  release(): void {
    if (--this.#users === 0) for (const quads of this.#all) quads.dispose();
  }
}

function quadsOf(edges: number[], { records, stride, skinned }: Welded): BufferGeometry {
  const count = (edges.length / 5) * 4;
  const [position, corners, own] = [3, 4, 2].map((size) => new Float32Array(count * size));
  const [joints, weights] = [
    new Uint16Array(skinned ? count * 4 : 0),
    new Float32Array(skinned ? count * 4 : 0),
  ];
  for (let vertex = 0; vertex < count; vertex++) {
    const [edge, corner] = [(vertex >> 2) * 5, vertex & 3];
    const record = edges[edge + (corner >> 1)] * stride;
    for (let nth = 0; nth < 3; nth++) position[vertex * 3 + nth] = records[record + nth];
    for (let nth = 0; nth < 4; nth++) corners[vertex * 4 + nth] = edges[edge + nth];
    for (let nth = 0; skinned && nth < 4; nth++) {
      joints[vertex * 4 + nth] = records[record + 4 + nth];
      weights[vertex * 4 + nth] = records[record + 8 + nth];
    }
    own[vertex * 2] = corner;
    own[vertex * 2 + 1] = edges[edge + 4];
  }
  const order = [0, 1, 2, 2, 1, 3];
  const index = new Uint32Array(count * 1.5).map((_, at) => Math.floor(at / 6) * 4 + order[at % 6]);
  const quads = new BufferGeometry()
    .setIndex(new BufferAttribute(index, 1))
    .setAttribute("position", new BufferAttribute(position, 3))
    .setAttribute("tensenCorners", new BufferAttribute(corners, 4))
    .setAttribute("tensenOwn", new BufferAttribute(own, 2));
  // With these three.js keeps the skeleton up to date, and finds the lines' velocity.
  if (skinned) quads.setAttribute("skinIndex", new BufferAttribute(joints, 4));
  if (skinned) quads.setAttribute("skinWeight", new BufferAttribute(weights, 4));
  return quads;
}

const baked = new WeakMap<BufferGeometry, { key: string; found: Baked }>();

function isSkinned(mesh: Mesh): boolean {
  const { skinIndex, skinWeight } = mesh.geometry.attributes;
  return Boolean((mesh as SkinnedMesh).skeleton && skinIndex && skinWeight);
}

/** Meshes with the same key are one surface: a loader makes such siblings of a mesh with several materials. */
function familyOf(mesh: Mesh): string {
  const { parent, position, quaternion, scale, geometry } = mesh;
  const isInPlace =
    position.lengthSq() === 0 && quaternion.w === 1 && scale.toArray().every((it) => it === 1);
  if (!parent || !isInPlace || !mesh.matrixAutoUpdate || "instanceMatrix" in mesh) return mesh.uuid;
  return [parent.id, isSkinned(mesh), geometry.morphAttributes.position?.length].join();
}

export function bake(meshes: Mesh[]): Map<Mesh, Baked> {
  const [families, all] = [new Map<string, Mesh[]>(), new Map<Mesh, Baked>()];
  for (const mesh of meshes) {
    const name = familyOf(mesh);
    if (!families.get(name)?.push(mesh)) families.set(name, [mesh]);
  }
  for (const family of families.values()) {
    const [sources, skinned] = [[...new Set(family.map((it) => it.geometry))], isSkinned(family[0])];
    const key = skinned + sources.map((it) => `${it.id} ${versionOf(it)}`).join();
    const known = baked.get(sources[0]);
    const found = known?.key === key ? known.found : new Baked(sources, skinned);
    baked.set(sources[0], { key, found });
    for (const mesh of family) all.set(mesh, found);
  }
  return all;
}
