// What shaders/lines.glsl reads of one mesh's lines.

import {
  type Camera,
  Color,
  DataTexture,
  FloatType,
  FrontSide,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type MeshBasicMaterial,
  type PerspectiveCamera,
  RedFormat,
  RGBAFormat,
  type Skeleton,
  type SkinnedMesh,
  type Texture,
} from "three";
import { LINES } from "../generated/parameters.js";
import type { Settled } from "../options.js";
import type { Baked } from "./bake.js";
import type { LinesStyle } from "./style.js";

const IDENTITY = /* @__PURE__ */ new Matrix4();

/** By camera: how far it was from the first lines that it drew. */
const firstDistances = new WeakMap<Camera, number>();
const boneTextures = new WeakMap<Skeleton, DataTexture>();

/** The pens of one object, which all its meshes share. */
export class Pens {
  readonly contour = new Matrix4();
  readonly crease = new Matrix4();
  readonly border = new Matrix4();
  perspective = 0;
  angle = 0;
  /** Whether a card has its borders, though they are not where its picture ends. */
  framesCards = false;

  set(style: LinesStyle): void {
    [this.perspective, this.angle] = [style.perspective, style.crease];
    for (const kind of LINES.kinds.words) {
      const pen = { ...style, ...style.pen[kind] };
      const dash = { dots: 0, dashes: pen.dash, solid: 1 }[pen.style];
      this[kind].elements = [
        ...[...new Color(pen.color), style.kinds.includes(kind) ? pen.width : 0],
        ...[pen.period, dash, Number(pen.cap === "round"), pen.speed / pen.period],
        ...[pen.wobble, pen.wavelength, 0, 0, 0, 0, 0, 0],
      ] as Matrix4["elements"];
    }
  }
}

/** Of the skeleton's own array, where the renderer keeps it in a buffer and not in a texture. */
function boneTextureOf(skeleton: Skeleton): DataTexture {
  if (skeleton.boneTexture) return skeleton.boneTexture;
  const texture =
    boneTextures.get(skeleton) ??
    new DataTexture(skeleton.boneMatrices, 4, skeleton.bones.length, RGBAFormat, FloatType);
  boneTextures.set(skeleton, texture);
  texture.needsUpdate = true;
  return texture;
}

export class Uniforms {
  /** By their names in the shader, as a `ShaderMaterial` takes them. */
  readonly all: Record<"records" | "bones" | "morphs", { value: Texture }> &
    Record<"bind" | "unbind" | "frame" | "settings" | "contour" | "crease" | "border", { value: Matrix4 }>;
  readonly #source: Mesh;
  readonly #baked: Baked;
  readonly #pens: Pens;
  /** One row, in the layout of `InstancedMesh.morphTexture`. */
  readonly #weights: DataTexture;

  constructor(source: Mesh, baked: Baked, pens: Pens) {
    [this.#source, this.#baked, this.#pens] = [source, baked, pens];
    const width = baked.targets + 1;
    this.#weights = new DataTexture(new Float32Array(width), width, 1, RedFormat, FloatType);
    this.#weights.needsUpdate = true;
    this.all = {
      records: { value: baked.records },
      bones: { value: baked.skinned ? boneTextureOf((source as SkinnedMesh).skeleton) : baked.records },
      morphs: { value: this.#weights },
      bind: { value: IDENTITY },
      unbind: { value: IDENTITY },
      frame: { value: new Matrix4() },
      settings: { value: new Matrix4() },
      contour: { value: pens.contour },
      crease: { value: pens.crease },
      border: { value: pens.border },
    };
  }

  /** For a draw into a viewport of this height. */
  update(camera: Camera, height: number, options: Settled): void {
    const [all, source, baked] = [this.all, this.#source, this.#baked];
    const [frame, settings] = [all.frame.value.elements, all.settings.value.elements];
    const lens = camera.projectionMatrix.elements;
    frame[0] = (Math.abs(lens[5]) * height) / 2;
    frame[1] = (camera as PerspectiveCamera).near;
    frame[2] = Number(lens[15] !== 0);
    frame[3] = options.referenceDistance ?? firstDistances.get(camera) ?? this.#measure(camera);
    frame[4] = height / options.referenceHeight;
    frame[5] = options.clock();

    const surface = (
      Array.isArray(source.material) ? source.material[0] : source.material
    ) as MeshBasicMaterial;

    const isCard = (surface.alphaTest > 0 || surface.transparent) && (surface.map || surface.alphaMap);
    settings[0] = this.#pens.perspective;
    settings[1] = this.#pens.angle;
    settings[2] = Number(baked.twoSided || surface.side !== FrontSide);
    settings[3] = Number(!isCard || this.#pens.framesCards);
    settings[4] = baked.skinned ? 2 : 0;
    settings[5] = baked.targets;

    if (baked.skinned) {
      const { skeleton, bindMatrix, bindMatrixInverse } = source as SkinnedMesh;
      all.bones.value = boneTextureOf(skeleton);
      all.bind.value = bindMatrix;
      all.unbind.value = bindMatrixInverse;
    }
    all.morphs.value = (source as InstancedMesh).morphTexture ?? this.#weights;
    const weights = this.#weights.image.data as Float32Array;
    for (let target = 0; target < baked.targets; target++) {
      const weight = Math.fround(source.morphTargetInfluences?.[target] ?? 0);
      if (weight !== weights[target + 1]) this.#weights.needsUpdate = true;
      weights[target + 1] = weight;
    }
  }

  #measure(camera: Camera): number {
    const source = this.#source as SkinnedMesh;
    const bounds = source.boundingSphere ?? source.geometry.boundingSphere;
    const ball = bounds?.clone().applyMatrix4(source.matrixWorld).applyMatrix4(camera.matrixWorldInverse);
    const distance = (ball && Math.max(ball.center.length(), ball.radius)) || 1;
    firstDistances.set(camera, distance);
    return distance;
  }

  dispose(): void {
    this.#weights.dispose();
    boneTextures.get((this.#source as SkinnedMesh).skeleton)?.dispose();
  }
}
