// The way to the screen: a picture for three.js to draw the scene into, and the effects over it.

import { renderOutput, texture, vec4 } from "three/tsl";
import {
  ColorManagement,
  ExternalTexture,
  HalfFloatType,
  NoToneMapping,
  RenderPipeline,
  RenderTarget,
  Vector2,
  type WebGPURenderer,
} from "three/webgpu";

export class Canvas {
  readonly #renderer: WebGPURenderer;
  readonly #target: RenderTarget;
  readonly #overlay = texture();
  #external?: ExternalTexture;
  readonly #pipeline: RenderPipeline;

  constructor(renderer: WebGPURenderer) {
    this.#renderer = renderer;
    const samples = renderer.samples > 1 ? 4 : 0;
    this.#target = new RenderTarget(1, 1, { samples, stencilBuffer: renderer.stencil, type: HalfFloatType });
    // Marks and fringes come after tone mapping, and so have exactly their colours.
    const toned = vec4(
      renderOutput(texture(this.#target.texture), null, ColorManagement.workingColorSpace, false),
    );
    const overlaid = this.#overlay.add(toned.mul(this.#overlay.a.oneMinus())).max(0);
    this.#pipeline = new RenderPipeline(renderer, renderOutput(overlaid, NoToneMapping));
    this.#pipeline.outputColorTransform = false;
  }

  /** `draw` fills the renderer's target with the scene, and returns what goes over it. */
  show(draw: (target: RenderTarget) => GPUTexture): void {
    const renderer = this.#renderer;
    const [{ x, y }, { autoClear }] = [renderer.getDrawingBufferSize(new Vector2()), renderer];
    this.#target.setSize(x, y);
    try {
      renderer.autoClear = true;
      renderer.setRenderTarget(this.#target);
      const overlay = draw(this.#target);
      if (this.#external?.sourceTexture !== overlay) {
        this.#external?.dispose();
        this.#overlay.value = this.#external = new ExternalTexture(overlay);
      }
    } finally {
      renderer.autoClear = autoClear;
      renderer.setRenderTarget(null);
    }
    this.#pipeline.render();
  }

  dispose(): void {
    for (const part of [this.#target, this.#external, this.#pipeline]) part?.dispose();
  }
}
