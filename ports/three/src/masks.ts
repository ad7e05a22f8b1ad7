// Fills the stroke pipeline's mask: each figure alone and unoccluded, with its nearness and the flow of its limbs.

import {
  cameraProjectionMatrix,
  mrt,
  positionLocal,
  positionPrevious,
  positionView,
  uniform,
  vec2,
  vec4,
} from "three/tsl";
import {
  Box2,
  type Camera,
  HalfFloatType,
  Matrix4,
  type Node,
  type Object3D,
  RenderTarget,
  Vector2,
  type WebGPURenderer,
} from "three/webgpu";
import type { Placed } from "./bounds.js";
import type { Figure } from "./figures.js";
import type { OutlineStyle } from "./generated/parameters.js";
import { passes } from "./generated/passes.js";
import type { Gpu, Storage } from "./gpu.js";
import { Painter } from "./painter.js";
import { Recent } from "./recent.js";
import type { View } from "./view.js";

/** A picture with up to this many pixels has 16 samples in each, and a larger one 4. */
const MOST_FINE_PIXELS = 1 << 19;
/** Pictures come in sizes that are multiples of this, so that few are needed. */
const SIZE_STEP = 128;

/** The most that a tile's rim and its rounding to whole runs and cells add. */
const TILE_PADDING = new Vector2(40, 12);

/** By mesh: into the camera's space from where it was a frame ago, had its figure stood as it does now. */
export type Before = Map<Object3D, Matrix4>;

/** The pixels of the frame that a figure's picture shows, its range of distance, and a size that its tile is within. */
type Crop = { area: Box2; depths: [near: number, far: number]; tile: Vector2 };

/** A figure in view, with its place in the table of subjects. */
export type Subject = { figure: Figure<OutlineStyle>; index: number; crop: Crop; before: Before };

/** None if no mark round this box can show. */
export function cropOf(
  view: View,
  placed: Placed,
  { width, period, offset }: OutlineStyle,
): Crop | undefined {
  const extent = view.extent([placed], (width * 1.5 + offset) * view.scale + 2);
  if (!extent) return undefined;
  const { cover, box } = extent;
  // A tile goes on past the frame for as far as marks there could reach.
  const guard = Math.min((period * 2 + width / 2) * view.scale + 6, 2048) + 4 + offset * view.scale;
  const limits = new Box2(new Vector2(), view.size.clone()).expandByScalar(guard);
  const { min, max } = cover.expandByScalar(offset * view.scale + 2);
  const area = new Box2(limits.clampPoint(min, min).floor(), limits.clampPoint(max, max).ceil());
  const slack = Math.max(box.min.distanceTo(box.max) * 1e-3, Math.abs(box.min.z) * 1e-5, 1e-30);
  const tile = area.getSize(new Vector2()).add(TILE_PADDING);
  return { area, depths: [-box.max.z - slack, slack - box.min.z], tile };
}

export class Masks {
  readonly #gpu: Gpu;
  readonly #painter: Painter;
  readonly #sampler: GPUSampler;
  readonly #pictures = new Recent<string, RenderTarget>();
  /** From clip space to pixels of the frame. */
  readonly #halfSize = uniform(new Vector2());
  readonly #depths = uniform(new Vector2());
  #before: Before = new Map();
  #camera?: Camera;

  constructor(renderer: WebGPURenderer, gpu: Gpu) {
    this.#gpu = gpu;
    this.#sampler = gpu.device.createSampler({ magFilter: "linear", minFilter: "linear" });
    const viewFromBefore = uniform(new Matrix4()).onObjectUpdate(({ object }) =>
      this.#before.get(object as Object3D),
    );
    const output = (previous: Node<"vec3">) => {
      const now = cameraProjectionMatrix.mul(vec4(positionView, 1));
      const was = cameraProjectionMatrix.mul(viewFromBefore.mul(vec4(previous, 1)).toVarying());
      const flow = now.xy.div(now.w).sub(was.xy.div(was.w)).mul(this.#halfSize).clamp(-1e3, 1e3);
      const nearness = this.#depths.y.add(positionView.z).div(this.#depths.y.sub(this.#depths.x));
      return vec4(was.w.greaterThan(0).select(flow, vec2(0)), nearness.clamp(1e-4, 1), 1);
    };
    const [posed, shaped] = [output(positionPrevious), output(positionLocal)];
    // An output of this name is what makes three.js pose the last frame's vertices too.
    const outputs = mrt({ velocity: vec2(0) });
    this.#painter = new Painter(
      renderer,
      (it, isShaped) => Object.assign(it, { outputNode: isShaped ? shaped : posed }),
      outputs,
    );
  }

  /** Draws a figure, and packs the picture into its tile. Only the GPU knows which of the masks has that. */
  fill(view: View, { figure, index, crop, before }: Subject, states: Storage, masks: Storage[]): void {
    const [corner, size] = [crop.area.min, crop.area.getSize(new Vector2()).max(new Vector2(1, 1))];
    const fits = this.#gpu.device.limits.maxTextureDimension2D / Math.max(size.x, size.y);
    // WebGPU's compatibility level cannot multisample half floats, so there four texels stand for four samples.
    const samples = this.#gpu.device.features.has("core-features-and-limits") ? 4 : 0;
    const wanted = (size.x * size.y <= MOST_FINE_PIXELS ? 2 : 1) * (samples ? 1 : 2);
    const grain = Math.min(wanted, 2 ** Math.floor(Math.log2(fits)));
    const [x, y] = [size.x, size.y].map((pixels) => Math.ceil((pixels * grain) / SIZE_STEP) * SIZE_STEP);
    const picture = this.#pictures.get(
      `${x} ${y}`,
      () => new RenderTarget(x, y, { type: HalfFloatType, samples }),
    );

    const [width, height] = [x / grain, y / grain];
    const camera = this.#cameraLike(view.camera);
    camera.projectionMatrix.copy(view.cropped(corner.x, corner.y, width, height));
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    this.#halfSize.value.set(width / 2, -height / 2);
    this.#depths.value.set(...crop.depths);
    this.#before = before;
    this.#painter.paint(figure, camera, picture, { color: true, depth: true });

    for (const [batch, mask] of masks.entries()) {
      const uniforms = [...corner, 1 / width, 1 / height, ...crop.depths, index, batch, grain];
      const resources = { 1: states, 2: mask, 3: this.#gpu.view(picture.texture), 4: this.#sampler };
      this.#gpu.run(passes.pack, uniforms, resources, [crop.tile.x / 32, crop.tile.y / 32]);
    }
    this.#gpu.submit();
  }

  /** A camera that stands where the scene's does, and keeps the projection that it is given. */
  #cameraLike(camera: Camera): Camera {
    if (this.#camera?.type !== camera.type) this.#camera = new (camera.constructor as new () => Camera)();
    const fixed = { matrixAutoUpdate: false, matrixWorldAutoUpdate: false, updateProjectionMatrix() {} };
    return Object.assign(this.#camera.copy(camera, false), fixed);
  }

  endFrame(): void {
    this.#before = new Map();
    this.#painter.endFrame();
    this.#pictures.endFrame(4);
  }

  dispose(): void {
    this.#painter.dispose();
    this.#pictures.dispose();
  }
}
