// What to allocate and what to dispatch for each frame, as in src/outline/plan.rs, but with no looping sequences.
// tests/planner.test.ts holds it against what that gives.

import * as B from "../generated/blocks.js";
import { type Dispatch, extend, type Figure, type Pair, type Pen, type Step, type Tile } from "./blocks.js";
import { place, type Taken, trace } from "./dispatches.js";
import { carry, LONGEST_STEP, type Seen, type Sighting } from "./history.js";
import { Needs, type Receipt, type Room, tooIntricate } from "./room.js";
import { layOut, runsOf, type Shape, tileOf } from "./tiles.js";

/** Marks cannot be told apart if they are closer than this many pixels. */
export const SHORTEST_PERIOD = 3;
const MOST_PIXELS = 1 << 29;
/** A batch takes no further figure once it would have more than these. */
const BATCH = { runs: 1 << 19, sides: 1 << 20, slots: 1 << 18 };

export type Subject = { id: number; pen: Pen; sighting: Sighting; shape: Shape };

export class Job {
  readonly figures: Figure[] = [];
  readonly tiles: Tile[] = [];
  readonly batches: { first: number; end: number; dispatches: Dispatch[] }[] = [];
  readonly receipt: Receipt = { rooms: [], strokes: 0 };
  readonly #lists = B.STRIDES.map(() => ({ first: 0, count: 0 }));

  /** The bytes that each list needs, from binding 1 on. */
  get sizes(): number[] {
    return this.#lists.map((list, index) => Math.max(list.count, 1) * B.STRIDES[index]);
  }

  reserve(list: number, entries: number): void {
    this.append(list, Math.max(entries - this.#lists[list - 1].count, 0));
  }

  append(list: number, count: number) {
    return extend(this.#lists[list - 1], count);
  }
}

function mostStrokes({ style }: Pen, { points, marks }: Room): number {
  return style === B.STYLE_DOTS ? marks : style === B.STYLE_DASHES ? points + marks * 2 : points;
}

export class Planner {
  readonly needs: Needs;
  readonly #largestBuffer: number;
  #last = { size: { x: 0, y: 0 }, time: 0, seen: new Map<number, Seen>() };

  constructor(largestBuffer: number) {
    this.needs = new Needs(largestBuffer);
    this.#largestBuffer = largestBuffer;
  }

  plan(size: Pair, time: number, subjects: Subject[]): Job {
    const last = this.#last;
    const goesOn =
      last.size.x === size.x &&
      last.size.y === size.y &&
      time >= last.time &&
      time - last.time < LONGEST_STEP;
    const elapsed = goesOn ? time - last.time : 0;
    const job = new Job();
    let strokes = 0;
    for (const { id, pen, sighting, shape } of subjects) {
      const tile = tileOf(shape, size, Math.min(pen.period * 2 + pen.radius, 2048) + 4);
      const period = pen.style === B.STYLE_SOLID ? undefined : pen.period / tile.zoom;
      const room = this.needs.room(id, (tile.size.x + tile.size.y) * 2, period);
      const carried = period
        ? carry(goesOn ? last.seen.get(id) : undefined, sighting, elapsed, pen.speed)
        : {};
      const none = { first: 0, count: 0 };
      strokes += mostStrokes(pen, room);
      job.receipt.rooms.push([id, room]);
      job.figures.push({ pen, sides: none, marks: none, ...carried });
      job.tiles.push(tile);
    }
    if (job.tiles.reduce((sum, tile) => sum + runsOf(tile) * 32, 0) > MOST_PIXELS) {
      throw new RangeError(
        `tensen: the outlined objects cover more than ${MOST_PIXELS} pixels between them; give some the same group`,
      );
    }
    job.receipt.strokes = this.needs.strokes(strokes);
    job.reserve(B.LIST_STROKES, job.receipt.strokes);
    job.reserve(B.LIST_WORDS, (subjects.length + 1) * B.TALLY_WORDS);
    job.reserve(B.LIST_FIGURES, subjects.length);
    job.reserve(B.LIST_TILES, subjects.length);

    const step = { frame_size: size, stroke_capacity: job.receipt.strokes };
    for (let first = 0; first < subjects.length; ) first = addBatch(job, step, first);
    if (job.sizes.some((bytes) => bytes > this.#largestBuffer)) throw tooIntricate();
    const seen = subjects.map(
      ({ id, sighting }, n) => [id, { sighting, marks: job.figures[n].marks }] as const,
    );
    this.#last = { size: { x: size.x, y: size.y }, time, seen: new Map(seen) };
    return job;
  }
}

/** Takes the figures from `first` on, as many as the scratch lists should hold and at least one. Gives the next. */
function addBatch(job: Job, frame: Step, first: number): number {
  const [blocks, sides, chains, points, slots, landings] = Array.from({ length: 6 }, () => ({
    first: 0,
    count: 0,
  }));
  const taken: Taken = { blocks, sides, chains, points, slots, landings, marks: job.append(B.LIST_MARKS, 0) };
  let [end, runs] = [first, 0];
  for (; end < job.figures.length; end++) {
    const [figure, room] = [job.figures[end], job.receipt.rooms[end][1]];
    runs += runsOf(job.tiles[end]);
    const isFull =
      runs > BATCH.runs ||
      sides.count + Math.max(room.sides, room.points) > BATCH.sides ||
      slots.count + room.slots > BATCH.slots;
    if (end > first && isFull) break;
    extend(taken.marks, room.marks);
    Object.assign(figure, {
      sides: extend(sides, room.sides),
      chains: extend(chains, room.chains),
      points: extend(points, room.points),
      slots: extend(slots, room.slots),
      landings: extend(landings, figure.old_marks?.count ?? 0),
      marks: job.append(B.LIST_MARKS, room.marks),
      slot_words: job.append(B.LIST_WORDS, room.slots * B.SLOT_WORDS).first,
      point_grid: job.append(B.LIST_WORDS, (room.points >>> 3) + 1),
      mark_grid: job.append(B.LIST_WORDS, room.marks + 1),
    });
  }
  const [tiles, figures] = [job.tiles.slice(first, end), job.figures.slice(first, end)];
  const mask = layOut(tiles);
  extend(blocks, mask.blocks);
  job.reserve(B.LIST_MASK, mask.words);
  job.reserve(B.LIST_SIDES, sides.count);
  job.reserve(B.LIST_RANKS, sides.count * 2);
  job.reserve(B.LIST_CHAINS, chains.count);
  job.reserve(B.LIST_POINTS, points.count);
  job.reserve(B.LIST_SEATS, slots.count * 2 + landings.count);
  const step = { ...frame, first_figure: first, end_figure: end };
  const dispatches = [...trace(step, taken, tiles, figures), ...place(step, taken, figures)];
  job.batches.push({ first, end, dispatches });
  return end;
}
