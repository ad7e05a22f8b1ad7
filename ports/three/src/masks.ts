// Fills the tracer's mask: each figure alone and unoccluded, with its nearness and the flow of its limbs.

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
  type Camera,
  HalfFloatType,
  Matrix4,
  type Node,
  type Object3D,
  RenderTarget,
  Vector2,
  type WebGPURenderer,
} from "three/webgpu";
import type { Figure } from "./figures.js";
import { passes } from "./generated/passes.js";
import type { Gpu, Storage } from "./gpu.js";
import { Painter } from "./painter.js";
import type { Tile } from "./plan/blocks.js";
import { Recent } from "./recent.js";
import type { View } from "./view.js";

/** A tile with up to this many pixels has 16 samples in each, and a larger one 4. */
const MOST_FINE_PIXELS = 1 << 19;
/** Pictures come in sizes that are multiples of this, so that few are needed. */
const SIZE_STEP = 128;

/** By mesh: into the camera's space from where it was a frame ago, had its figure stood as it does now. */
export type Before = Map<Object3D, Matrix4>;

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

  /** Draws the `which`th figure into its tile. */
  fill(
    view: View,
    figure: Figure<unknown>,
    before: Before,
    tile: Tile,
    which: number,
    lists: [tiles: Storage, mask: Storage],
  ): void {
    const { origin, size, zoom } = tile;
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

    const [width, height] = [(x / grain) * zoom, (y / grain) * zoom];
    const camera = this.#cameraLike(view.camera);
    camera.projectionMatrix.copy(view.cropped(origin.x * zoom, origin.y * zoom, width, height));
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    this.#halfSize.value.set(width / 2, -height / 2);
    this.#depths.value.set(tile.near, tile.far);
    this.#before = before;
    this.#painter.paint(figure, camera, picture, { color: true, depth: true });

    const resources = [...lists, this.#gpu.view(picture.texture), this.#sampler];
    this.#gpu.run(passes.pack, [grain / x, grain / y, which, grain], resources, [size.x / 32, size.y / 32]);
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
