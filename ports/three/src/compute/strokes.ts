// Runs tensen's stroke pipeline, as src/stroke/mod.rs asks of a host.

import * as B from "../generated/blocks.js";
import type { View } from "../view.js";
import { type Gpu, type Resource, Storage } from "./gpu.js";
import type { Layers } from "./layers.js";
import { type Fields, pack, Table } from "./records.js";

/** What a frame's subjects ask for. */
export interface Demand {
  subjects: number;
  /** Their `NEEDS_` bits. */
  needs: number;
  /** The most pages that the tile of each can have. */
  pages: number[];
}

export class Strokes {
  readonly subjects: Table<"Subject">;
  readonly pens: Table<"Pen">;
  readonly #gpu: Gpu;
  /** The buffers that it owns, by binding. */
  readonly #lists: Record<number, Storage> = {};
  /** One for each batch, so that three.js draws a figure only once. */
  readonly #masks: Storage[] = [];
  #wanted: ArrayLike<number> = [];
  #time = 0;
  /** The buffer on its way back with a frame's header. Frames in the meantime are not counted. */
  #header?: GPUBuffer;
  #failure?: unknown;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.subjects = this.#lists[B.LIST_SUBJECTS] = new Table(gpu);
    this.pens = this.#lists[B.LIST_PENS] = new Table(gpu);
    const bindings = [B.LIST_VIEW, B.BIND_FRAME, B.LIST_OLD_STATES, B.LIST_OLD_MARKS];
    for (const binding of [...bindings, ...B.LISTS.map((it) => it.binding)]) {
      if (binding !== B.LIST_MASK) this.#lists[binding] = new Storage(gpu);
    }
  }

  /** Inks a frame's outlines. `fill` puts each subject into the mask of its tile's batch. */
  draw(view: View, demand: Demand, layers: Layers, fill: (states: Storage, masks: Storage[]) => void): void {
    const [gpu, lists, capacities] = [this.#gpu, this.#lists, this.#capacities(view, demand)];
    const batches = Math.ceil(capacities[B.POOL_PAGES] / B.BATCH_PAGES);
    for (const unused of this.#masks.splice(batches)) unused.dispose();
    while (this.#masks.length < batches) this.#masks.push(new Storage(gpu));
    for (const [old, now] of [
      [B.LIST_OLD_STATES, B.LIST_STATES],
      [B.LIST_OLD_MARKS, B.LIST_MARKS],
    ]) {
      [lists[old], lists[now]] = [lists[now], lists[old]];
    }
    for (const { binding, header, entries } of B.LISTS) {
      const bytes = entries.reduce((sum, [pool, each]) => sum + capacities[pool] * each, header);
      for (const list of binding === B.LIST_MASK ? this.#masks : [lists[binding]]) list.reserve(bytes);
    }
    const frame: Fields<"StrokeView"> = { capacities, elapsed: view.time - this.#time, ...view.fields() };
    lists[B.LIST_VIEW].write(pack("StrokeView", { ...frame, occluders: 1, rows: 1, ink_planes: 2 }).buffer);
    lists[B.BIND_FRAME].write(new Float32Array(view.fromDepth(layers.logarithmic)).buffer);
    for (const table of [this.subjects, this.pens]) table.flush();
    gpu.encoder.clearBuffer(lists[B.LIST_WORDS].buffer);
    this.#time = view.time;

    const depths = gpu.view(gpu.texture(layers.depthTexture));
    const bound: Record<number, Resource> = { ...lists, [B.LIST_INK]: layers.inks, [B.BIND_DEPTH]: depths };
    const run = (schedule: typeof B.PLAN, batch = 0) => {
      for (const { shader, needs, ...step } of schedule) {
        if (needs & ~demand.needs) continue;
        const variant = layers.mask.samples > 1 && gpu.has(`${shader} 4`) ? `${shader} 4` : shader;
        const threads = Math.max(capacities[step.pool] * step.threads, 1);
        const groups = [Math.min(threads, B.THREADS_IN_ROW) / B.THREADS, threads / B.THREADS_IN_ROW];
        bound[B.LIST_MASK] = this.#masks[batch];
        gpu.run(variant, pack("Step", { ...step, batch }).buffer, bound, groups);
      }
    };
    run(B.PLAN);
    fill(lists[B.LIST_STATES], this.#masks);
    for (let batch = 0; batch < batches; batch++) run(B.TRACE, batch);
    run(B.DRAW);
    if (!this.#header) void this.#learn();
  }

  #capacities({ size }: View, { subjects, needs, pages }: Demand): number[] {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure;
    const scale = Math.max(size.x + size.y, 1000) / 1000;
    const floors = B.CAPACITIES.map(({ least, crowd }) => (least + crowd * Math.sqrt(subjects)) * scale);
    const allPages = pages.reduce((sum, it) => sum + it);
    floors[B.POOL_PAGES] = allPages;
    floors[B.POOL_MASK] = Math.min(allPages, B.BATCH_PAGES + pages.reduce((most, it) => Math.max(most, it)));
    if (allPages > B.CAPACITIES[B.POOL_PAGES].most) {
      throw new RangeError(
        `tensen: the outlined objects cover more than ${B.CAPACITIES[B.POOL_PAGES].most * B.PAGE_PIXELS} pixels ` +
          "between them; give some the same group",
      );
    }
    const capacities = B.CAPACITIES.map((pool, at) =>
      pool.needs & needs ? Math.min(Math.max(Math.floor(floors[at]), this.#wanted[at] ?? 0), pool.most) : 0,
    );
    capacities[B.POOL_SUBJECTS] = capacities[B.POOL_FIGURES] = subjects;
    return capacities;
  }

  async #learn(): Promise<void> {
    const size = B.HEADER_WORDS * 4;
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const header = this.#gpu.device.createBuffer({ size, usage });
    this.#header = header;
    this.#gpu.encoder.copyBufferToBuffer(this.#lists[B.LIST_WORDS].buffer, 0, header, 0, size);
    try {
      // By then the frame has been submitted.
      await undefined;
      await header.mapAsync(GPUMapMode.READ);
      const words = new Uint32Array(header.getMappedRange());
      this.#wanted = words.slice(B.WANTED, B.WANTED + B.POOLS);
      if (B.CAPACITIES.some(({ most }, pool) => words[pool] > most)) {
        throw new RangeError(
          "tensen: the outlines are too intricate for this frame; outline fewer objects, or use a smaller frame or a longer period",
        );
      }
    } catch (error) {
      // Mapping is aborted by `dispose` and by a lost device, which three.js reports.
      if (!(error instanceof DOMException)) this.#failure = error;
    }
    header.destroy();
    this.#header = undefined;
  }

  dispose(): void {
    this.#header?.destroy();
    for (const list of [...Object.values(this.#lists), ...this.#masks]) list.dispose();
  }
}
