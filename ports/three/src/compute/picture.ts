// What a figure's picture in the atlas holds, whoever draws it: the flow of its limbs, its nearness, and 1.

import type { View } from "../view.js";
import type { Atlas, Slot } from "./atlas.js";

/** Moves a position in clip space into its slot. */
export const PLACE = `fn tensen_place(clip: vec4<f32>, place: vec4<f32>) -> vec4<f32> {
  return vec4(clip.xy * place.xy + place.zw * clip.w, clip.zw);
}`;

/** `now` and `was` are in clip space, but `was.z` is the present distance. */
export const VALUE = `fn tensen_value(texel: vec2<f32>, now: vec4<f32>, was: vec4<f32>, slot: vec4<f32>, scales: vec4<f32>) -> vec4<f32> {
  if (any(texel < slot.xy) || any(texel > slot.zw)) { discard; }
  let flow = clamp((now.xy / now.w - was.xy / was.w) * scales.xy, vec2(-1e3), vec2(1e3));
  let nearness = clamp((scales.w - was.z) / (scales.w - scales.z), 1e-4, 1.0);
  return vec4(select(vec2(0.0), flow, was.w > 0.0), nearness, 1.0);
}`;

/** Writes a slot's `place`, `slot` and `scales`, which are twelve numbers. */
export function describe(
  { size }: View,
  atlas: Atlas,
  slot: Slot,
  into: Float32Array | number[],
  at: number,
): void {
  const { area, depths } = slot.subject.crop;
  into[at] = (size.x * slot.grain) / atlas.width;
  into[at + 1] = (size.y * slot.grain) / atlas.height;
  into[at + 2] = ((slot.x + (size.x / 2 - area.min.x) * slot.grain) * 2) / atlas.width - 1;
  into[at + 3] = 1 - ((slot.y + (size.y / 2 - area.min.y) * slot.grain) * 2) / atlas.height;
  into[at + 4] = slot.x;
  into[at + 5] = slot.y;
  into[at + 6] = slot.x + slot.width;
  into[at + 7] = slot.y + slot.height;
  into[at + 8] = size.x / 2;
  into[at + 9] = -size.y / 2;
  into[at + 10] = depths[0];
  into[at + 11] = depths[1];
}

/** Draws figures into an atlas. */
export interface Pictures {
  readonly atlas: Atlas;
  /** Readies a frame's pages. The result draws one of them, over the last. */
  prepare(view: View, pages: Slot[][]): (page: number) => GPUTexture;
  endFrame(): void;
  dispose(): void;
}
