// Runs tensen's tracer and tracker, as src/outline/mod.rs asks of a host.

import * as B from "./generated/blocks.js";
import { tracker as shaders } from "./generated/tracker.js";
import { type Gpu, Storage } from "./gpu.js";
import { type Pair, pack, type Tile } from "./plan/blocks.js";
import { Planner, type Subject } from "./plan/planner.js";
import type { Receipt } from "./plan/room.js";

export class Tracker {
  readonly #gpu: Gpu;
  readonly #planner: Planner;
  /** By binding, from 1 on. */
  readonly #lists: Storage[];
  /** The buffer on its way back with a frame's counters. Frames in the meantime are not counted. */
  #counters?: GPUBuffer;
  #failure?: unknown;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    const { maxStorageBufferBindingSize, maxBufferSize } = gpu.device.limits;
    this.#planner = new Planner(Math.min(maxStorageBufferBindingSize, maxBufferSize));
    this.#lists = B.STRIDES.map(() => new Storage(gpu));
  }

  list(binding: number): Storage {
    return this.#lists[binding - 1];
  }

  /** Leaves the frame's strokes in their list, and gives the most that there can be. */
  track(size: Pair, time: number, subjects: Subject[], fill: (tile: Tile, index: number) => void): number {
    const [gpu, lists, failure] = [this.#gpu, this.#lists, this.#failure];
    this.#failure = undefined;
    if (failure) throw failure;
    const job = this.#planner.plan(size, time, subjects);
    if (subjects.length === 0) return 0;

    const [old, marks] = [B.LIST_OLD_MARKS - 1, B.LIST_MARKS - 1];
    [lists[old], lists[marks]] = [lists[marks], lists[old]];
    for (const [index, bytes] of job.sizes.entries()) lists[index].reserve(bytes);
    this.list(B.LIST_FIGURES).write(pack("Figure", job.figures));
    this.list(B.LIST_TILES).write(pack("Tile", job.tiles));
    gpu.encoder.clearBuffer(this.list(B.LIST_WORDS).buffer, 0, job.sizes[B.LIST_WORDS - 1]);
    for (const { first, end, dispatches } of job.batches) {
      for (let index = first; index < end; index++) fill(job.tiles[index], index);
      for (const { shader, step, groups } of dispatches) {
        gpu.run(shaders[shader as keyof typeof shaders], pack("Step", [step]), lists, groups);
      }
    }
    if (!this.#counters) void this.#learn(job.receipt);
    return job.receipt.strokes;
  }

  async #learn(receipt: Receipt): Promise<void> {
    const size = (receipt.rooms.length + 1) * B.TALLY_WORDS * 4;
    const counters = this.#gpu.device.createBuffer({
      size,
      usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
    });
    this.#counters = counters;
    this.#gpu.encoder.copyBufferToBuffer(this.list(B.LIST_WORDS).buffer, 0, counters, 0, size);
    this.#gpu.submit();
    try {
      await counters.mapAsync(GPUMapMode.READ);
      this.#planner.needs.learn(receipt, new Uint32Array(counters.getMappedRange()));
    } catch (error) {
      // Mapping is aborted by `dispose` and by a lost device, which three.js reports.
      if (!(error instanceof DOMException)) this.#failure = error;
    }
    counters.destroy();
    this.#counters = undefined;
  }

  dispose(): void {
    this.#counters?.destroy();
    for (const list of this.#lists) list.dispose();
  }
}
