// A frame's effects on WebGPU: the traced outline and the fringe, over three.js's picture of the scene.

import type { DepthTexture, RenderTarget, WebGPURenderer } from "three/webgpu";
import type { Drawer, Frame } from "../drawer.js";
import { figuresOf } from "../figures.js";
import { fringeKey } from "../fringe.js";
import { Recent } from "../recent.js";
import { isSeeThrough } from "../stand-in.js";
import { View } from "../view.js";
import { Blend } from "./blend.js";
import { Canvas } from "./canvas.js";
import { Glitches } from "./glitches.js";
import { type Gpu, Storage } from "./gpu.js";
import { depthOf, Layers } from "./layers.js";
import { Outlines } from "./outlines.js";

export class ComputeDrawer implements Drawer {
  readonly isTraced = true;
  readonly #renderer: WebGPURenderer;
  readonly #gpu: Gpu;
  readonly #outlines: Outlines;
  readonly #glitches: Glitches;
  readonly #canvas: Canvas;
  readonly #blend: Blend;
  /** The colour of each layer of ink. */
  readonly #colors: Storage;
  readonly #layers = new Recent<string, Layers>();

  constructor(renderer: WebGPURenderer, gpu: Gpu) {
    [this.#renderer, this.#gpu, this.#colors] = [renderer, gpu, new Storage(gpu)];
    [this.#outlines, this.#glitches] = [new Outlines(renderer, gpu), new Glitches(renderer, gpu)];
    [this.#canvas, this.#blend] = [new Canvas(renderer), new Blend(gpu)];
  }

  draw(frame: Frame, target: RenderTarget | null, drawScene: () => void): void {
    if (target) this.#drawInto(frame, target, drawScene, true);
    else this.#canvas.show((own) => this.#drawInto(frame, own, drawScene, false));
  }

  /** Returns the effects alone. */
  #drawInto(frame: Frame, target: RenderTarget, drawScene: () => void, blends: boolean): GPUTexture {
    const [gpu, { scene, camera }] = [this.#gpu, frame];
    const depth = depthOf(this.#renderer, target);
    const layers = this.#layers.get(Layers.keyOf(target), () => new Layers(this.#renderer, gpu, target));
    this.#keepingDepth(target, depth, layers, drawScene);

    const { size, inks, fringes, overlay } = layers;
    const view = new View(camera, size, size.y / frame.options.referenceHeight, frame.seconds);
    try {
      const outlined = figuresOf(scene, camera, frame.outlined, (style) => style.group || style);
      this.#glitches.draw(
        view,
        figuresOf(scene, camera, frame.glitched, fringeKey).values(),
        layers,
        target.texture,
      );
      this.#outlines.draw(view, outlined, layers, this.#colors);
      gpu.run(
        "overlay",
        undefined,
        [inks, fringes, this.#colors, gpu.view(overlay)],
        [size.x / 8, size.y / 8],
      );
      if (blends) this.#blend.draw(overlay, gpu.texture(target.texture));
    } finally {
      gpu.endFrame();
      this.#layers.endFrame(1);
    }
    return overlay;
  }

  /** Draws the scene, and copies its depth before the first see-through surface has written to it. */
  #keepingDepth(
    target: RenderTarget,
    own: DepthTexture,
    { depthTexture }: Layers,
    drawScene: () => void,
  ): void {
    const renderer = this.#renderer;
    const draw = renderer.getRenderObjectFunction();
    let isCopied = false;
    renderer.setRenderObjectFunction((...call) => {
      const material = call[4];
      if (
        !isCopied &&
        material.depthWrite &&
        renderer.getRenderTarget() === target &&
        isSeeThrough(material)
      ) {
        renderer.copyFramebufferToTexture(depthTexture as never);
        isCopied = true;
      }
      (draw ?? renderer.renderObject).apply(renderer, call);
    });
    try {
      drawScene();
      if (!isCopied) renderer.copyTextureToTexture(own, depthTexture);
    } finally {
      renderer.setRenderObjectFunction(draw);
    }
  }

  dispose(): void {
    for (const part of [this.#outlines, this.#glitches, this.#canvas, this.#colors, this.#layers, this.#gpu])
      part.dispose();
  }
}
