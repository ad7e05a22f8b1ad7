// Outlines as the contours and borders of lines as a mesh.

import { GreaterDepth, LessEqualDepth, type Mesh } from "three";
import type { Frame } from "../drawer.js";
import { figuresOf } from "../figures.js";
import type { OutlineStyle } from "../generated/parameters.js";
import { versionOf } from "../geometry.js";
import { Drawing } from "../lines/drawing.js";
import type { Materials } from "../materials.js";
import { Recent } from "../recent.js";

const FIXED = {
  kinds: ["contour", "border"],
  crease: 180,
  wobble: 0,
  wavelength: 100,
  perspective: 0,
  pen: {},
} as const;

/** The marks of one figure, or their halos. */
class Layer {
  readonly drawing: Drawing;
  #key = "";

  constructor(drawing: Drawing) {
    this.drawing = drawing;
    drawing.pens.framesCards = true;
  }

  cover(meshes: Mesh[]): void {
    const key = meshes.map(({ id, geometry }) => `${id} ${versionOf(geometry)}`).join();
    if (key !== this.#key) this.drawing.cover(meshes);
    this.#key = key;
  }

  dispose(): void {
    this.drawing.dispose();
  }
}

export class Outlines {
  readonly #materials: Materials;
  readonly #marks = new Recent<unknown, Layer>();
  readonly #halos = new Recent<unknown, Layer>();
  readonly #shown: Drawing[] = [];
  #seconds = 0;

  constructor(materials: Materials) {
    this.#materials = materials;
  }

  show({ scene, camera, outlined, options, seconds }: Frame): void {
    this.#seconds = seconds;
    const make = () => new Layer(new Drawing(this.#materials, { ...options, clock: () => this.#seconds }));
    for (const [key, { style, meshes }] of figuresOf(scene, camera, outlined, (it) => it.group || it)) {
      const draw = (layer: Layer, pen: OutlineStyle, order: number) => {
        layer.cover([...meshes]);
        const { drawing } = layer;
        drawing.pens.set({ ...pen, ...FIXED });
        [drawing.isShown, drawing.order] = [true, order];
        const depth = { depthTest: pen.xray !== true, depthFunc: pen.xray ? GreaterDepth : LessEqualDepth };
        for (const { mesh } of drawing.lines.values()) Object.assign(mesh.material, depth);
        this.#shown.push(drawing);
      };
      if (style.halo !== null) {
        const rim = Math.max(style.width * 0.6, 2);
        const dash = Math.min(style.dash + rim / style.period, 0.99);
        draw(
          this.#halos.get(key, make),
          { ...style, color: style.halo, width: style.width + rim, dash },
          -0.5,
        );
      }
      draw(this.#marks.get(key, make), style, 0);
    }
  }

  /** They are seen only while tensen draws, as traced outlines are. */
  hide(): void {
    for (const drawing of this.#shown.splice(0)) drawing.isShown = false;
    for (const layers of [this.#marks, this.#halos]) layers.endFrame();
  }

  dispose(): void {
    for (const layers of [this.#marks, this.#halos]) layers.dispose();
  }
}
