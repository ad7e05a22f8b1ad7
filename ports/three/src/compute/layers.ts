// All that has the frame's size.

import {
  DepthStencilFormat,
  DepthTexture,
  FloatType,
  RedFormat,
  RenderTarget,
  UnsignedInt248Type,
  Vector2,
  type WebGPURenderer,
} from "three/webgpu";
import { type Gpu, Storage } from "./gpu.js";

/** A target's depth, which becomes a texture if it is none yet. */
export function depthOf(renderer: WebGPURenderer, target: RenderTarget): DepthTexture {
  if (target.depthTexture) return target.depthTexture;
  if (!target.depthBuffer) throw new TypeError("tensen: the target needs a depth buffer");
  const made = new DepthTexture(target.width, target.height);
  if (target.stencilBuffer) Object.assign(made, { format: DepthStencilFormat, type: UnsignedInt248Type });
  if (renderer.reversedDepthBuffer) made.type = FloatType;
  target.dispose();
  target.depthTexture = made;
  return made;
}

export class Layers {
  /** Layers fit every target that has the same key. */
  readonly key: string;
  readonly size: Vector2;
  /** The glitch's mask. */
  readonly mask: RenderTarget;
  /** A copy of the depth of what hides marks. It is the mask's. */
  readonly depthTexture: DepthTexture;
  readonly logarithmic: boolean;
  readonly inks: Storage;
  readonly fringes: Storage;
  readonly overlay: GPUTexture;

  static keyOf({ width, height, samples, stencilBuffer, depthTexture }: RenderTarget): string {
    return [width, height, samples, stencilBuffer, depthTexture?.format, depthTexture?.type].join();
  }

  constructor(renderer: WebGPURenderer, gpu: Gpu, target: RenderTarget) {
    const { width, height, samples, stencilBuffer } = target;
    if (width * height * 8 > gpu.device.limits.maxStorageBufferBindingSize) {
      const most = gpu.device.limits.maxStorageBufferBindingSize / 8;
      throw new RangeError(
        `tensen: a frame of ${width}×${height} is past this device's limit of ${most} pixels`,
      );
    }
    [this.key, this.size] = [Layers.keyOf(target), new Vector2(width, height)];
    const { format, type } = depthOf(renderer, target);
    this.depthTexture = Object.assign(new DepthTexture(width, height), { format, type });
    this.logarithmic = renderer.logarithmicDepthBuffer;
    this.mask = new RenderTarget(width, height, {
      samples,
      stencilBuffer,
      depthTexture: this.depthTexture,
      format: RedFormat,
    });
    this.inks = new Storage(gpu, width * height * 8);
    this.fringes = new Storage(gpu, width * height * 8);
    const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.TEXTURE_BINDING;
    this.overlay = gpu.device.createTexture({
      label: "tensen",
      size: [width, height],
      format: "rgba16float",
      usage,
    });

    // three.js clears a target's depth on its first use, which must not come after the copy.
    const [previous, outputs] = [renderer.getRenderTarget(), renderer.getMRT()];
    renderer.setRenderTarget(this.mask);
    renderer.setMRT(null);
    renderer.clear();
    renderer.setRenderTarget(previous);
    renderer.setMRT(outputs);
  }

  dispose(): void {
    this.overlay.destroy();
    for (const layer of [this.mask, this.inks, this.fringes]) layer.dispose();
  }
}
