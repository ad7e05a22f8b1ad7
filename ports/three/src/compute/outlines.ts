// A frame's outlines: from objects to the stroke pipeline's subjects.

import { Box3, Matrix4, type Object3D, Vector3, type WebGPURenderer } from "three/webgpu";
import { boxesOf } from "../bounds.js";
import type { Figure } from "../figures.js";
import * as B from "../generated/blocks.js";
import type { OutlineStyle } from "../generated/parameters.js";
import { split, type View } from "../view.js";
import type { Gpu, Storage } from "./gpu.js";
import type { Layers } from "./layers.js";
import { Masks } from "./masks.js";
import { pensOf } from "./pens.js";
import { Strokes } from "./strokes.js";
import { cropOf, type Subject } from "./subject.js";

/** What is remembered of a figure, in the space of its first object. */
type Memory = {
  id: number;
  index: number;
  anchor: Object3D;
  middle: Vector3;
  /** But for that object itself, which never moves in it. */
  meshes: Map<Object3D, Matrix4>;
};

const [box, part, point] = [new Box3(), new Box3(), new Vector3()];
const [anchorFromWorld, matrix, bounds] = [new Matrix4(), new Matrix4(), new Matrix4()];

export class Outlines {
  readonly #strokes: Strokes;
  readonly #masks: Masks;
  #memories = new Map<unknown, Memory>();
  #lastId = 0;
  /** The length of the table of subjects, and its records that no figure has. */
  #subjects = 0;
  readonly #free: number[] = [];

  constructor(renderer: WebGPURenderer, gpu: Gpu) {
    [this.#strokes, this.#masks] = [new Strokes(gpu), new Masks(renderer, gpu)];
  }

  /** Inks the marks, and leaves the colour of each layer of ink in `colors`. */
  draw(view: View, figures: Map<unknown, Figure<OutlineStyle>>, layers: Layers, colors: Storage): void {
    const [strokes, memories, subjects] = [this.#strokes, new Map<unknown, Memory>(), [] as Subject[]];
    for (const [key, figure] of figures) {
      const found = this.#sight(view, figure, this.#memories.get(key));
      if (!found) continue;
      memories.set(key, found.memory);
      subjects.push(found.subject);
    }
    for (const [key, { index }] of this.#memories) {
      if (memories.get(key)?.index === index) continue;
      strokes.subjects.set("Subject", index, {});
      this.#free.push(index);
    }
    this.#memories = memories;

    if (subjects.length > 0) {
      const styles = subjects.map((it) => it.figure.style);
      const { pens, palette, needs } = pensOf(styles, view);
      for (const [nth, { index }] of subjects.entries()) strokes.pens.set("Pen", index, pens[nth]);
      colors.write(new Float32Array(palette).buffer);
      const pages = subjects.map(({ crop }) => Math.ceil((crop.tile.x * crop.tile.y) / B.PAGE_PIXELS));
      strokes.draw(view, { subjects: this.#subjects, needs, pages }, layers, (states, masks) =>
        this.#masks.fill(view, subjects, states, masks),
      );
    }
    this.#masks.endFrame();
  }

  /** Brings a figure's subject up to date. None if it is out of sight. */
  #sight(view: View, figure: Figure<OutlineStyle>, last?: Memory) {
    const { style, meshes, anchor } = figure;
    // An object squashed flat, as one that grows from nothing is at first, has no space of its own.
    const isFlat = anchor.matrixWorld.determinant() === 0;
    const worldFromAnchor = isFlat ? new Matrix4().copyPosition(anchor.matrixWorld) : anchor.matrixWorld;
    anchorFromWorld.copy(worldFromAnchor).invert();
    box.makeEmpty();
    for (const mesh of meshes) {
      for (const [own, worldFromOwn] of boxesOf(mesh)) {
        part.copy(own);
        if (worldFromOwn !== worldFromAnchor)
          part.applyMatrix4(matrix.multiplyMatrices(anchorFromWorld, worldFromOwn));
        if (Number.isFinite(part.min.distanceToSquared(part.max))) box.union(part);
      }
    }
    const crop = cropOf(view, [box, worldFromAnchor], style);
    if (!crop) return undefined;

    const known = last?.anchor === anchor ? last : undefined;
    const id = known?.id ?? ++this.#lastId;
    const index = known?.index ?? this.#free.pop() ?? this.#subjects++;
    const middle = known?.middle ?? box.getCenter(new Vector3());
    const memory: Memory = { id, index, anchor, middle, meshes: new Map() };
    const before = known?.meshes ?? new Map<Object3D, Matrix4>();
    for (const mesh of meshes) {
      if (mesh === anchor) continue;
      before.get(mesh)?.premultiply(anchor.matrixWorld);
      if (!isFlat) memory.meshes.set(mesh, anchorFromWorld.clone().multiply(mesh.matrixWorld));
    }

    const [coarse, fine] = split(point.copy(middle).applyMatrix4(worldFromAnchor));
    matrix.identity().scale(box.getSize(point).divideScalar(2)).setPosition(box.getCenter(point).sub(middle));
    bounds.copy(worldFromAnchor).setPosition(0, 0, 0).multiply(matrix);
    this.#strokes.subjects.set("Subject", index, {
      id,
      fine,
      style: index,
      presence: 1,
      flags: B.SUBJECT_FLOWS,
      world_from_model: matrix.copy(worldFromAnchor).setPosition(...coarse).elements,
      bounds: bounds.elements,
    });
    return { memory, subject: { figure, index, crop, before } };
  }

  dispose(): void {
    for (const part of [this.#strokes, this.#masks]) part.dispose();
  }
}
