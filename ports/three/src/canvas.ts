// The frame: three.js's picture of the scene, what the effects lay over it, and the way to the screen.

import { renderOutput, texture, vec4 } from "three/tsl";
import {
  type Camera,
  ColorManagement,
  DepthStencilFormat,
  DepthTexture,
  ExternalTexture,
  FloatType,
  HalfFloatType,
  type Node,
  NoToneMapping,
  type Object3D,
  RedFormat,
  RenderPipeline,
  RenderTarget,
  UnsignedInt248Type,
  type Vector2,
  type WebGPURenderer,
} from "three/webgpu";
import { passes } from "./generated/passes.js";
import { type Gpu, Storage } from "./gpu.js";

/** All that has the frame's size. */
export class Layers {
  readonly size: Vector2;
  readonly scene: RenderTarget;
  /** The glitch's mask. It has the scene's depth. */
  readonly mask: RenderTarget;
  readonly depthTexture: DepthTexture;
  readonly logarithmic: boolean;
  readonly inks: Storage;
  readonly fringes: Storage;
  readonly overlay: ExternalTexture;

  constructor(renderer: WebGPURenderer, gpu: Gpu, size: Vector2) {
    const { x, y } = size;
    if (x * y * 8 > gpu.device.limits.maxStorageBufferBindingSize) {
      const most = gpu.device.limits.maxStorageBufferBindingSize / 8;
      throw new RangeError(`tensen: a frame of ${x}×${y} is past this device's limit of ${most} pixels`);
    }
    const depthTexture = new DepthTexture(x, y);
    if (renderer.stencil)
      Object.assign(depthTexture, { format: DepthStencilFormat, type: UnsignedInt248Type });
    if (renderer.reversedDepthBuffer) depthTexture.type = FloatType;
    const shared = { samples: renderer.samples > 1 ? 4 : 0, stencilBuffer: renderer.stencil, depthTexture };
    [this.size, this.depthTexture, this.logarithmic] = [size, depthTexture, renderer.logarithmicDepthBuffer];
    this.scene = new RenderTarget(x, y, { ...shared, type: HalfFloatType });
    this.mask = new RenderTarget(x, y, { ...shared, format: RedFormat });
    this.inks = new Storage(gpu, x * y * 8);
    this.fringes = new Storage(gpu, x * y * 8);
    const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.TEXTURE_BINDING;
    this.overlay = new ExternalTexture(
      gpu.device.createTexture({ size: [x, y], format: "rgba16float", usage }),
    );
  }

  dispose(): void {
    (this.overlay.sourceTexture as GPUTexture).destroy();
    for (const layer of [this.mask, this.scene, this.inks, this.fringes, this.overlay]) layer.dispose();
  }
}

export class Canvas {
  readonly #renderer: WebGPURenderer;
  readonly #gpu: Gpu;
  /** The colour of each layer of ink. */
  readonly colors: Storage;
  #layers?: Layers;
  readonly #picture = texture();
  readonly #overlay = texture();
  readonly #toScreen: RenderPipeline;
  readonly #toTarget: RenderPipeline;

  constructor(renderer: WebGPURenderer, gpu: Gpu) {
    [this.#renderer, this.#gpu, this.colors] = [renderer, gpu, new Storage(gpu)];
    const overlaid = (below: Node<"vec4">) => this.#overlay.add(below.mul(this.#overlay.a.oneMinus())).max(0);
    // Marks and fringes come after tone mapping, and so have exactly their colours.
    const toned = vec4(renderOutput(this.#picture, null, ColorManagement.workingColorSpace, false));
    this.#toScreen = new RenderPipeline(renderer, renderOutput(overlaid(toned), NoToneMapping));
    this.#toTarget = new RenderPipeline(renderer, overlaid(this.#picture));
    this.#toScreen.outputColorTransform = this.#toTarget.outputColorTransform = false;
  }

  /** Starts a frame by drawing the scene. */
  begin(scene: Object3D, camera: Camera, size: Vector2): Layers {
    const renderer = this.#renderer;
    const [previous, autoClear] = [renderer.getRenderTarget(), renderer.autoClear];
    try {
      if (!this.#layers?.size.equals(size)) {
        const layers = new Layers(renderer, this.#gpu, size);
        this.#layers?.dispose();
        this.#layers = layers;
        [this.#picture.value, this.#overlay.value] = [layers.scene.texture, layers.overlay];
        renderer.initRenderTarget(layers.scene);
        // three.js clears a target's depth on its first use, which must not come after the scene.
        renderer.setRenderTarget(layers.mask);
        renderer.clear();
      }
      renderer.autoClear = true;
      renderer.setRenderTarget(this.#layers.scene);
      renderer.render(scene, camera);
      return this.#layers;
    } finally {
      renderer.autoClear = autoClear;
      renderer.setRenderTarget(previous);
    }
  }

  /** Shows the scene with the effects over it. */
  finish({ size, inks, fringes, overlay }: Layers): void {
    const resources = [inks, fringes, this.colors, (overlay.sourceTexture as GPUTexture).createView()];
    this.#gpu.run(passes.overlay, undefined, resources, [size.x / 8, size.y / 8]);
    this.#gpu.submit();
    (this.#renderer.isOutputTarget ? this.#toScreen : this.#toTarget).render();
  }

  dispose(): void {
    for (const part of [this.#layers, this.colors, this.#toScreen, this.#toTarget]) part?.dispose();
  }
}
