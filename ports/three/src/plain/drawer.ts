// A frame's effects with no compute. They are meshes in the scene, so they suit any target and any renderer.

import { type RenderTarget, Vector2 } from "three";
import type { Drawer, Frame } from "../drawer.js";
import type { Materials } from "../materials.js";
import { Fringes } from "./fringes.js";
import { Outlines } from "./outlines.js";
import type { AnyRenderer } from "./renderer.js";

export class PlainDrawer implements Drawer {
  readonly isTraced = false;
  readonly #renderer: AnyRenderer;
  readonly #outlines: Outlines;
  readonly #fringes: Fringes;

  constructor(renderer: AnyRenderer, materials: Materials) {
    this.#renderer = renderer;
    [this.#outlines, this.#fringes] = [new Outlines(materials), new Fringes(renderer, materials)];
  }

  draw(frame: Frame, target: RenderTarget | null, drawScene: () => void): void {
    const size = target
      ? new Vector2(target.width, target.height)
      : this.#renderer.getDrawingBufferSize(new Vector2());
    const quads = this.#fringes.prepare(frame, size);
    try {
      this.#outlines.show(frame);
      for (const quad of quads) frame.scene.add(quad);
      drawScene();
    } finally {
      for (const quad of quads) quad.removeFromParent();
      this.#outlines.hide();
    }
  }

  dispose(): void {
    for (const part of [this.#outlines, this.#fringes]) part.dispose();
  }
}
