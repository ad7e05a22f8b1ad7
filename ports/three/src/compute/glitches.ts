// A frame's glitch fringes.

import { vec4 } from "three/tsl";
import { REVISION, type Texture, Vector2, type WebGPURenderer } from "three/webgpu";
import type { Figure } from "../figures.js";
import { fringeOf } from "../fringe.js";
import type { GlitchStyle } from "../generated/parameters.js";
import type { View } from "../view.js";
import type { Gpu } from "./gpu.js";
import type { Layers } from "./layers.js";
import { Painter } from "./painter.js";

export class Glitches {
  readonly #gpu: Gpu;
  readonly #painters: Record<"seen" | "whole" | "eraseSeen", Painter>;

  constructor(renderer: WebGPURenderer, gpu: Gpu) {
    const painter = (value: number, depth: object) => {
      const outputNode = vec4(value);
      return new Painter(renderer, (material) =>
        Object.assign(material, { outputNode, depthWrite: false }, depth),
      );
    };
    // Another shader may round the same surface's depth another way.
    // From 0.187 on, three.js turns the offset round for a reversed depth buffer.
    const nearer = renderer.reversedDepthBuffer && Number(REVISION) < 187 ? 1 : -1;
    const offset = { polygonOffset: true, polygonOffsetUnits: 4 * nearer, polygonOffsetFactor: nearer / 16 };
    this.#gpu = gpu;
    this.#painters = {
      seen: painter(1, offset),
      whole: painter(1, { depthTest: false }),
      eraseSeen: painter(0, offset),
    };
  }

  /** `picture` is the scene's. */
  draw(
    view: View,
    figures: Iterable<Figure<GlitchStyle>>,
    { mask, fringes }: Layers,
    picture: Texture,
  ): void {
    const [gpu, { seen, whole, eraseSeen }] = [this.#gpu, this.#painters];
    let isFirst = true;
    for (const figure of figures) {
      const [fringe, { xray }] = [fringeOf(view, figure, "red"), figure.style];
      if (!fringe) continue;
      // three.js submits as it draws, and the last fringe has to read the mask before that.
      if (!isFirst) gpu.submit();
      isFirst = false;
      const paint = (painter: Painter, color: boolean) =>
        painter.paint(view.camera, mask, { color, depth: false }, (draw) => {
          for (const mesh of figure.meshes) draw(mesh, figure.anchor);
        });
      paint(xray ? whole : seen, true);
      if (xray === "only") paint(eraseSeen, false);
      const [inside, colored] = [mask.texture, picture].map((it) => gpu.view(gpu.texture(it)));
      const groups = fringe.area.getSize(new Vector2()).divideScalar(8);
      gpu.run("fringe", [...fringe.style, ...fringe.area.min], { 1: fringes, 2: inside, 3: colored }, [
        ...groups,
      ]);
    }
    for (const painter of Object.values(this.#painters)) painter.endFrame();
  }

  dispose(): void {
    for (const painter of Object.values(this.#painters)) painter.dispose();
  }
}
