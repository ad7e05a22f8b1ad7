// The figures' tiles of the mask, as in src/outline/tracer.rs.

import { MathUtils } from "three/webgpu";
import * as B from "../generated/blocks.js";
import { extend, type Pair, type Tile } from "./blocks.js";

/** A larger tile, or one with a wider offset, is traced at a coarser grain. */
const MOST_TILE_PIXELS = 44e6;
const WIDEST_DISC = 256;

export interface Shape {
  /** The left, top, right and bottom of a box of pixels that holds it, on or off the frame. */
  cover: number[];
  /** The distances along the view between which it lies. */
  depths?: number[];
  offset: number;
  holes: boolean;
}

export const runsOf = ({ size }: Tile) => (size.x / 32) * size.y;

/** Chains end at the tile's rim, which lies `guard` pixels out of sight. */
export function tileOf({ cover, depths, offset, holes }: Shape, frame: Pair, guard: number): Tile {
  const reach = guard + offset;
  const [across, down] = [frame.x, frame.y].map((end, axis) => {
    const low = MathUtils.clamp(cover[axis] - offset, -reach, end + reach);
    return { low, high: MathUtils.clamp(cover[axis + 2] + offset, low, end + reach) };
  });
  const area = (across.high - across.low) * (down.high - down.low);
  const coarse = Math.max(Math.sqrt(area / MOST_TILE_PIXELS), offset / WIDEST_DISC, 1);
  const zoom = 2 ** Math.ceil(Math.log2(coarse));
  // Cells keep their places on the screen, or their steps would crawl.
  const [x, y] = [across, down].map(({ low }) => (Math.floor(low / zoom) - 2) & ~3);
  const [right, bottom] = [across, down].map(({ high }) => Math.ceil(high / zoom) + 2);
  return {
    origin: { x, y },
    size: { x: (right - x + 31) & ~31, y: (bottom - y + 3) & ~3 },
    cells: depths ? 0 : B.NONE,
    zoom,
    flow_step: Math.max(frame.y / 1080, 1) / 16,
    near: depths?.[0] ?? 0,
    far: depths?.[1] ?? 0,
    offset: offset / zoom,
    holes: Number(holes),
  };
}

/** Gives a batch's tiles their places: all the samples, then the cells, then the crossings. */
export function layOut(tiles: Tile[]): { blocks: number; words: number } {
  const blocks = { first: 0, count: 0 };
  for (const tile of tiles) tile.blocks = extend(blocks, runsOf(tile) / B.RUNS_IN_BLOCK);
  const words = { first: 0, count: blocks.count * B.RUNS_IN_BLOCK * B.WORDS_IN_RUN };
  for (const tile of tiles) {
    if (tile.cells !== B.NONE) tile.cells = extend(words, runsOf(tile) * B.CELL_WORDS_IN_RUN).first;
  }
  for (const tile of tiles) tile.crossings = extend(words, runsOf(tile) * B.CROSSING_WORDS_IN_RUN).first;
  return { blocks: blocks.count, words: words.count };
}
