// A frame's glitch fringes.

import { vec4 } from "three/tsl";
import { Box2, Color, Vector2, type WebGPURenderer } from "three/webgpu";
import { boxesOf } from "./bounds.js";
import type { Layers } from "./canvas.js";
import type { Figure } from "./figures.js";
import type { GlitchStyle } from "./generated/parameters.js";
import { passes } from "./generated/passes.js";
import type { Gpu } from "./gpu.js";
import { Painter } from "./painter.js";
import type { View } from "./view.js";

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
    const offset = { polygonOffset: true, polygonOffsetUnits: -4, polygonOffsetFactor: -1 / 16 };
    this.#gpu = gpu;
    this.#painters = {
      seen: painter(1, offset),
      whole: painter(1, { depthTest: false }),
      eraseSeen: painter(0, offset),
    };
  }

  draw(view: View, figures: Iterable<Figure<GlitchStyle>>, { mask, scene, fringes }: Layers): void {
    for (const figure of figures) {
      const { style } = figure;
      const [offset, band] = [style.offset * view.scale, Math.max(style.band * view.scale, 1)];
      const reach = new Vector2(offset * style.layers * (1 + style.jitter) + 2, 1);
      const area = view.extent([...figure.meshes].flatMap(boxesOf), 0)?.cover.expandByVector(reach);
      if (!area) continue;
      area.intersect(new Box2(new Vector2(), view.size));
      const groups = area.max.clone().sub(area.min.floor()).divideScalar(8);
      // Frame times such as 7/30 fall a rounding error short of the step that they begin.
      const tick = Math.floor(view.time * style.fps + 1e-6) & 0xffffff;

      const { seen, whole, eraseSeen } = this.#painters;
      (style.xray ? whole : seen).paint(figure, view.camera, mask, { color: true, depth: false });
      if (style.xray === "only") eraseSeen.paint(figure, view.camera, mask, { color: false, depth: false });
      const colors = [...new Color(style.left), offset, ...new Color(style.right), band];
      const uniforms = [...colors, ...area.min, style.layers, style.opacity, style.jitter, tick, style.seed];
      const [inside, colored] = [mask, scene].map((target) => this.#gpu.view(target.texture));
      this.#gpu.run(passes.fringe, uniforms, { 1: fringes, 2: inside, 3: colored }, [...groups]);
      this.#gpu.submit();
    }
    for (const painter of Object.values(this.#painters)) painter.endFrame();
  }

  dispose(): void {
    for (const painter of Object.values(this.#painters)) painter.dispose();
  }
}
