// A batch's compute passes, as in src/outline/tracer.rs and tracker.rs.

import * as B from "../generated/blocks.js";
import type { Dispatch, Figure, Share, Step, Tile } from "./blocks.js";

/** A round of ranking looks at most this many times as far along a chain as the one before. */
const MOST_RADIX = 16;

/** What the figures of a batch have taken of each list. */
export type Taken = Record<"blocks" | "sides" | "chains" | "points" | "slots" | "landings" | "marks", Share>;

function over(shader: string, step: Step, { first, count }: Share, threads = 1): Dispatch[] {
  const all = count * threads;
  const [x, y] = [Math.min(all, B.THREADS_IN_ROW) / B.THREADS, all / B.THREADS_IN_ROW].map(Math.ceil);
  return all ? [{ shader: `outline/${shader}.comp`, step: { ...step, first, count }, groups: [x, y] }] : [];
}

/** From the mask to chains. */
export function trace(batch: Step, { blocks, sides }: Taken, tiles: Tile[], figures: Figure[]): Dispatch[] {
  const link = (step: Step) => [...over("tracer/count", step, blocks), ...over("tracer/link", step, sides)];
  const inner = { ...batch, counter: B.COUNT_INNER_SIDES };
  const grows = tiles.some((tile) => tile.offset > 0);
  const all = grows ? [...link(inner), ...over("tracer/grow", inner, sides, B.DISC_THREADS)] : [];
  all.push(...link({ ...batch, counter: B.COUNT_SIDES }));

  const longest = figures.reduce((most, figure) => Math.max(most, figure.sides.count), 1);
  let [rounds, radix] = [1, 2];
  while (MOST_RADIX ** rounds <= longest) rounds++;
  while (radix ** rounds < longest) radix++;
  // The two halves of the ranks take turns.
  const turn = (nth: number, span: number) => {
    const target = (nth % 2) * sides.count;
    return { ...batch, counter: B.COUNT_SIDES, source: sides.count - target, target, span, radix };
  };
  all.push(...over("tracer/measure", { ...turn(0, 0), radix: 0 }, sides));
  for (let round = 0; round < rounds; round++) {
    const shader = round + 1 < rounds ? "tracer/rank" : "tracer/chains";
    all.push(...over(shader, turn(round + 1, radix ** round), sides));
  }
  const last = turn(rounds + 1, radix ** (rounds - 1));
  return [...all, ...over("tracer/order", last, sides)];
}

/** From chains to marks and their strokes. */
export function place(batch: Step, { landings, slots, marks, points }: Taken, figures: Figure[]): Dispatch[] {
  const step = { ...batch, slots: slots.count };
  const solid = figures.some((figure) => figure.pen.style === B.STYLE_SOLID);
  return [
    over("tracker/land", step, landings),
    over("tracker/seat", step, landings),
    landings.count > 0 ? over("tracker/weigh", step, slots) : [],
    over("tracker/pull", step, slots),
    over("tracker/place", step, slots),
    over("tracker/strokes", batch, marks),
    solid ? over("tracker/lines", batch, points) : [],
  ].flat();
}
