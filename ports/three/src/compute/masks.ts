// Fills the stroke pipeline's mask: each figure alone and unoccluded, with its nearness and the flow of its limbs.

import type { WebGPURenderer } from "three/webgpu";
import { isRigid } from "../bounds.js";
import { isCutOut } from "../stand-in.js";
import type { View } from "../view.js";
import { type Gpu, Storage } from "./gpu.js";
import type { Pictures } from "./picture.js";
import { PosedPictures } from "./posed-pictures.js";
import { RigidPictures } from "./rigid-pictures.js";
import type { Subject } from "./subject.js";

/** Pixels along a side of what a workgroup of shaders/pack.comp fills. */
const GROUP_PIXELS = 32;
const GROUPS_IN_ROW = 1024;

function isPlain({ figure }: Subject): boolean {
  for (const mesh of figure.meshes) {
    const { material } = mesh;
    if (!isRigid(mesh) || (Array.isArray(material) ? material.some(isCutOut) : isCutOut(material)))
      return false;
  }
  return true;
}

export class Masks {
  readonly #gpu: Gpu;
  readonly #sampler: GPUSampler;
  /** For plain figures, and for the others. */
  readonly #ways: { pictures: Pictures; jobs: Storage }[];

  constructor(renderer: WebGPURenderer, gpu: Gpu) {
    this.#gpu = gpu;
    this.#sampler = gpu.device.createSampler({ magFilter: "linear", minFilter: "linear" });
    const all = [new RigidPictures(gpu, renderer.reversedDepthBuffer), new PosedPictures(renderer, gpu)];
    this.#ways = all.map((pictures) => ({ pictures, jobs: new Storage(gpu) }));
  }

  /** Draws the figures, and packs the pictures into their tiles. Only the GPU knows which of the masks has each. */
  fill(view: View, subjects: Subject[], states: Storage, masks: Storage[]): void {
    const shares: Subject[][] = [[], []];
    for (const subject of subjects) shares[isPlain(subject) ? 0 : 1].push(subject);
    for (const [way, { pictures, jobs }] of this.#ways.entries()) {
      if (shares[way].length === 0) continue;
      const [pages, floats] = [pictures.atlas.lay(shares[way]), [] as number[]];
      const groups = pages.map((slots) =>
        slots.reduce((first, { subject, x, y, grain }) => {
          const {
            area: { min, max },
            depths,
            tile,
          } = subject.crop;
          const columns = Math.ceil(tile.x / GROUP_PIXELS);
          floats.push(min.x, min.y, max.x - min.x, max.y - min.y, x, y, depths[0], depths[1]);
          floats.push(subject.index, grain, first, columns);
          return first + columns * Math.ceil(tile.y / GROUP_PIXELS);
        }, 0),
      );
      jobs.write(new Float32Array(floats));

      const draw = pictures.prepare(view, pages);
      let first = 0;
      for (const [page, { length }] of pages.entries()) {
        const [atlas, across] = [this.#gpu.view(draw(page)), Math.min(groups[page], GROUPS_IN_ROW)];
        for (const [batch, mask] of masks.entries()) {
          const resources = { 1: states, 2: mask, 3: atlas, 4: this.#sampler, 5: jobs };
          this.#gpu.run("pack", [first, first + length - 1, batch, across], resources, [
            across,
            groups[page] / across,
          ]);
        }
        first += length;
      }
    }
  }

  endFrame(): void {
    for (const { pictures } of this.#ways) pictures.endFrame();
  }

  dispose(): void {
    for (const part of this.#ways.flatMap(Object.values)) part.dispose();
  }
}
