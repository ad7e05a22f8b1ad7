// A frame's outlines: from objects to the tracker's subjects, and from its strokes to ink.

import {
  type Matrix4,
  type Object3D,
  type PerspectiveCamera,
  Vector3,
  type WebGPURenderer,
} from "three/webgpu";
import type { Layers } from "./canvas.js";
import type { Figure } from "./figures.js";
import * as B from "./generated/blocks.js";
import type { OutlineStyle } from "./generated/parameters.js";
import { passes } from "./generated/passes.js";
import { type Gpu, Storage } from "./gpu.js";
import { type Before, Masks } from "./masks.js";
import { haloWidth, nibsOf, penOf } from "./pens.js";
import type { Subject } from "./plan/planner.js";
import { Tracker } from "./tracker.js";
import type { View } from "./view.js";

const STROKES_IN_GROUP = 4;

/** What is remembered of a figure, in the space of its first object. */
type Memory = { id: number; anchor: Object3D; middle: Vector3; meshes: Map<Object3D, Matrix4> };

export class Outlines {
  readonly #renderer: WebGPURenderer;
  readonly #gpu: Gpu;
  readonly #tracker: Tracker;
  readonly #masks: Masks;
  readonly #nibs: Storage;
  #memories = new Map<unknown, Memory>();
  #lastId = 0;

  constructor(renderer: WebGPURenderer, gpu: Gpu) {
    [this.#renderer, this.#gpu] = [renderer, gpu];
    [this.#tracker, this.#masks, this.#nibs] = [new Tracker(gpu), new Masks(renderer, gpu), new Storage(gpu)];
  }

  /** Inks the marks, and leaves the colour of each layer of ink in `colors`. */
  draw(view: View, figures: Map<unknown, Figure<OutlineStyle>>, layers: Layers, colors: Storage): void {
    const memories = new Map<unknown, Memory>();
    const seen: { figure: Figure<OutlineStyle>; subject: Subject; before: Before }[] = [];
    for (const [key, figure] of figures) {
      const found = this.#sight(view, figure, seen.length, this.#memories.get(key));
      if (!found) continue;
      memories.set(key, found.memory);
      seen.push({ figure, ...found });
    }
    this.#memories = memories;

    const tracker = this.#tracker;
    const subjects = seen.map((it) => it.subject);
    const strokes = tracker.track(view.size, view.time, subjects, (tile, index) => {
      const { figure, before } = seen[index];
      this.#masks.fill(view, figure, before, tile, index, [
        tracker.list(B.LIST_TILES),
        tracker.list(B.LIST_MASK),
      ]);
    });
    this.#masks.endFrame();
    if (strokes === 0) return;
    const styles = seen.map((it) => it.figure.style);
    const { nibs, palette } = nibsOf(styles, view.scale);
    this.#nibs.write(new Float32Array(nibs).buffer);
    colors.write(new Float32Array(palette).buffer);
    this.#ink(view, layers, strokes);
  }

  /** None if it is out of sight. */
  #sight(
    view: View,
    { style, objects: [anchor], meshes }: Figure<OutlineStyle>,
    label: number,
    last?: Memory,
  ) {
    const [pen, offset] = [penOf(style, label, view), style.offset * view.scale];
    const extent = view.extent(meshes, pen.radius + haloWidth(pen.radius * 2) + offset + 2);
    if (!extent) return undefined;
    const { cover, box } = extent;
    const anchorFromWorld = anchor.matrixWorld.clone().invert();
    const known = last?.anchor === anchor ? last : undefined;
    const memory: Memory = {
      id: known?.id ?? ++this.#lastId,
      anchor,
      middle:
        known?.middle ??
        box.getCenter(new Vector3()).applyMatrix4(view.camera.matrixWorld).applyMatrix4(anchorFromWorld),
      meshes: new Map(
        Array.from(meshes, (mesh) => [mesh, anchorFromWorld.clone().multiply(mesh.matrixWorld)]),
      ),
    };
    const before: Before = new Map();
    for (const mesh of meshes) {
      const world = known?.meshes.get(mesh)?.premultiply(anchor.matrixWorld) ?? mesh.matrixWorld.clone();
      before.set(mesh, world.premultiply(view.camera.matrixWorldInverse));
    }
    // An object squashed flat, as one that grows from nothing is at first, has no space of its own.
    if (anchor.matrixWorld.determinant() === 0) {
      memory.middle = new Vector3();
      memory.meshes.clear();
    }

    const radius = box.min.distanceTo(box.max) / 2;
    const slack = Math.max(radius * 1e-3, Math.abs(box.min.z) * 1e-5, 1e-30);
    const depths = [-box.max.z - slack, slack - box.min.z];
    const shape = { cover: [...cover.min, ...cover.max], depths, offset, holes: style.holes };
    const sighting = view.sighting(anchor.matrixWorld, memory.middle, radius);
    return { memory, before, subject: { id: memory.id, pen, sighting, shape } };
  }

  #ink({ camera, orthographic, focal }: View, { scene, inks }: Layers, strokes: number): void {
    const [{ near, far }, inverse] = [camera as PerspectiveCamera, camera.projectionMatrixInverse.elements];
    const logarithmic = this.#renderer.logarithmicDepthBuffer && !orthographic;
    const fromDepth = logarithmic
      ? [near, Math.log2(far / near), 0, 1]
      : [-inverse[10], -inverse[14], inverse[11], inverse[15]];
    const pixelWidth = orthographic ? [0, 1 / focal] : [1 / focal, 0];
    const depths = this.#gpu.view(scene.depthTexture as NonNullable<typeof scene.depthTexture>, "depth-only");
    this.#gpu.run(
      scene.samples > 1 ? passes.inkMultisampled : passes.ink,
      [...fromDepth, ...pixelWidth, Number(logarithmic), strokes],
      [this.#tracker.list(B.LIST_WORDS), this.#tracker.list(B.LIST_STROKES), this.#nibs, inks, depths],
      [Math.min(strokes / STROKES_IN_GROUP, 4096), 1],
    );
  }

  dispose(): void {
    for (const part of [this.#tracker, this.#masks, this.#nibs]) part.dispose();
  }
}
