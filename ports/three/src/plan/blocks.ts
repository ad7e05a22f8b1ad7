// The structs that the tracker's shaders read. Fields have their names there, and one left out is zero.

import { LAYOUTS } from "../generated/blocks.js";

export type Pair = { x: number; y: number };
export type Share = { first: number; count: number };
export type Motion = { from?: Pair; to?: Pair; factor: Pair };
export type Step = { frame_size: Pair } & Record<string, number | Pair>;
export type Dispatch = { shader: string; step: Step; groups: [number, number] };

export interface Pen {
  label: number;
  style: number;
  flat_caps: number;
  radius: number;
  period: number;
  dash: number;
  phase: number;
  speed: number;
}

/** How a figure's marks come into this frame. */
export interface Carry {
  fresh?: number;
  pace?: number;
  back?: Motion;
  roll?: number;
  march?: number;
  old_marks?: Share;
}

export type Figure = Carry & { pen: Pen; sides: Share; marks: Share };

export interface Tile {
  origin: Pair;
  size: Pair;
  blocks?: Share;
  cells: number;
  crossings?: number;
  zoom: number;
  flow_step: number;
  near: number;
  far: number;
  offset: number;
  holes: number;
}

/** The bytes of an array of structs. */
export function pack(name: keyof typeof LAYOUTS, structs: object[]): ArrayBuffer {
  const layout = LAYOUTS[name];
  const floats = new Float32Array(layout.length * structs.length);
  const words = new Uint32Array(floats.buffer);
  let at = 0;
  for (const struct of structs) {
    for (const word of layout) {
      let value: unknown = struct;
      for (let depth = 1; depth < word.length; depth++) {
        value = (value as Record<string, unknown> | undefined)?.[word[depth]];
      }
      (word[0] === "f32" ? floats : words)[at++] = Number(value ?? 0);
    }
  }
  return floats.buffer;
}

/** Grows `list` by `count` entries, and gives those. */
export function extend(list: Share, count: number): Share {
  list.count += count;
  return { first: list.first + list.count - count, count };
}
