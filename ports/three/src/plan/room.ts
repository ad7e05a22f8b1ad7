// How long each figure's share of each list is, as in src/outline/room.rs.

import * as B from "../generated/blocks.js";

const LISTS = ["sides", "chains", "points", "slots", "marks"] as const;
const MOST_ENTRIES = 1 << 23;
const MOST_SLOTS = 1 << 20;

export type Room = Record<(typeof LISTS)[number], number>;

/** What a frame was given, to hold its counters against. */
export type Receipt = { rooms: [id: number, room: Room][]; strokes: number };

export function tooIntricate(): Error {
  return new RangeError(
    "tensen: the outlines are too intricate for this frame; outline fewer objects, or use a smaller frame or a longer period",
  );
}

const zip = (one: Room, other: Room, join: (a: number, b: number) => number) =>
  Object.fromEntries(LISTS.map((list) => [list, join(one[list], other[list])])) as Room;
const fits = (count: Room, room: Room) => LISTS.every((list) => count[list] <= room[list]);
/** Enough to go on growing for the frames that it takes to hear of it. */
const ahead = (count: number) => count + (count >>> 1);
/** Needs fade slowly, so that what comes and goes does not overflow each time. */
const remember = (known: number, count: number) => Math.max(count, known - (known >>> 4));

/** What recent frames have needed. */
export class Needs {
  #figures = new Map<number, Room>();
  #strokes = 0;
  readonly #limit: Room;
  readonly #mostStrokes: number;

  constructor(largestBuffer: number) {
    const most = (list: number, copies: number) =>
      Math.min(Math.floor(largestBuffer / (B.STRIDES[list - 1] * copies)), MOST_ENTRIES);
    const [sides, slots] = [most(B.LIST_RANKS, 2), Math.min(most(B.LIST_SEATS, 4), MOST_SLOTS)];
    this.#limit = { sides, chains: sides >> 2, points: most(B.LIST_POINTS, 1), slots, marks: slots };
    this.#mostStrokes = most(B.LIST_STROKES, 1);
  }

  /** For a figure whose box is `perimeter` points round, with a mark every `period` points or none. */
  room(id: number, perimeter: number, period?: number): Room {
    const guess = { sides: perimeter * 2, points: perimeter * 2, chains: 0, slots: 0, marks: 0 };
    const known = this.#figures.get(id) ?? guess;
    const [sides, points] = [known.sides, known.points].map((count) => ahead(Math.max(count, perimeter)));
    const chains = ahead(known.chains) + (points >>> 8) + 4;
    const slots = period ? Math.max(ahead(known.slots), Math.floor((points * 2) / period) + chains) : 0;
    const marks = period ? Math.max(ahead(known.marks), slots - (slots >>> 2)) : 0;
    return zip({ sides, chains, points, slots, marks }, this.#limit, Math.min);
  }

  strokes(expected: number): number {
    return Math.min(Math.max(expected, ahead(this.#strokes)), this.#mostStrokes);
  }

  /** Takes a frame's counters, and says whether all of it fitted. Later frames have room for what did not. */
  learn(receipt: Receipt, words: ArrayLike<number>): boolean {
    const strokes = words[B.COUNT_STROKES];
    this.#strokes = remember(this.#strokes, strokes);
    let [fitted, possible] = [strokes <= receipt.strokes, strokes <= this.#mostStrokes];
    const figures = new Map<number, Room>();
    receipt.rooms.forEach(([id, room], index) => {
      const tally = (counter: number) => words[(index + 1) * B.TALLY_WORDS + counter];
      const count = {
        sides: Math.max(tally(B.COUNT_SIDES), tally(B.COUNT_INNER_SIDES)),
        chains: tally(B.COUNT_CHAINS),
        points: tally(B.COUNT_POINTS),
        slots: tally(B.COUNT_SLOTS),
        marks: tally(B.COUNT_MARKS),
      };
      fitted &&= fits(count, room);
      possible &&= fits(count, this.#limit);
      // The later steps never ran.
      if (count.sides > room.sides) [count.points, count.chains] = [count.sides, count.sides >>> 6];
      figures.set(id, zip(this.#figures.get(id) ?? count, count, remember));
    });
    this.#figures = figures;
    if (!possible) throw tooIntricate();
    return fitted;
  }
}
