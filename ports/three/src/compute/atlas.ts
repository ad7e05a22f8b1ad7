// Lays figures' pictures out side by side, by shelf packing, so that one pass draws them all.

import type { Subject } from "./subject.js";

/** A picture with up to this many pixels has 16 samples in each, and a larger one 4. */
const MOST_FINE_PIXELS = 1 << 19;
/** Past this many between them, all have 4. */
const MOST_FINE_PIXELS_IN_ALL = 1 << 20;
/** The side of a page in texels, unless one picture needs more. */
const PAGE = 2048;
/** A page's sides are multiples of this. */
const STEP = 64;

/** A picture's place, in texels. `grain` of them lie along a side of a pixel. */
export type Slot = { subject: Subject; grain: number; x: number; y: number; width: number; height: number };

export class Atlas {
  width = 0;
  height = 0;
  readonly #longest: number;
  /** WebGPU's compatibility level cannot multisample half floats, so there four texels stand for four samples. */
  readonly samples: 1 | 4;

  constructor(device: GPUDevice) {
    this.#longest = device.limits.maxTextureDimension2D;
    this.samples = device.features.has("core-features-and-limits") ? 4 : 1;
  }

  /** The slots of each page. There is more than one only if the figures cover the frame several times. */
  lay(subjects: Subject[]): Slot[][] {
    const slots = subjects.map((subject) => {
      const { min, max } = subject.crop.area;
      return {
        subject,
        grain: 1,
        x: 0,
        y: 0,
        width: Math.max(max.x - min.x, 1),
        height: Math.max(max.y - min.y, 1),
      };
    });
    const isSparse = slots.reduce((sum, it) => sum + it.width * it.height, 0) <= MOST_FINE_PIXELS_IN_ALL;
    let [area, widest, tallest] = [0, 0, 0];
    for (const slot of slots) {
      slot.grain =
        (isSparse && slot.width * slot.height <= MOST_FINE_PIXELS ? 2 : 1) * (this.samples > 1 ? 1 : 2);
      while (Math.max(slot.width, slot.height) * slot.grain > this.#longest) slot.grain /= 2;
      slot.width = Math.ceil(slot.width * slot.grain);
      slot.height = Math.ceil(slot.height * slot.grain);
      area += slot.width * slot.height;
      widest = Math.max(widest, slot.width);
      tallest = Math.max(tallest, slot.height);
    }
    this.width = this.#steady(this.width, Math.max(widest, Math.min(Math.sqrt(area), PAGE)));

    const pages: Slot[][] = [[]];
    let [x, y, shelf, bottom] = [0, 0, 0, 0];
    for (const slot of slots.sort((a, b) => b.height - a.height)) {
      if (x + slot.width > this.width) [x, y] = [0, y + shelf];
      if (x === 0) shelf = slot.height;
      if (y + shelf > Math.max(tallest, PAGE)) {
        pages.push([]);
        y = 0;
      }
      slot.x = x;
      slot.y = y;
      pages[pages.length - 1].push(slot);
      x += slot.width;
      bottom = Math.max(bottom, y + shelf);
    }
    this.height = this.#steady(this.height, bottom);
    return pages;
  }

  /** A side keeps its length while that is near enough, since a new one needs new textures. */
  #steady(length: number, needed: number): number {
    if (length >= needed && length <= needed * 2 + STEP) return length;
    return Math.min(Math.ceil((needed * 1.1) / STEP) * STEP, this.#longest);
  }
}
