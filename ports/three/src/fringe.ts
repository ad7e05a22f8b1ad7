// A glitch's fringe in one frame, as shaders/fringe.glsl takes it.

import { Box2, Color, Vector2 } from "three";
import { boxesOf } from "./bounds.js";
import type { Figure } from "./figures.js";
import type { GlitchStyle } from "./generated/parameters.js";
import type { View } from "./view.js";

/** Objects of one style share a fringe, which so never falls on another of them. */
export const fringeKey = (style: GlitchStyle): string => JSON.stringify(style);

/** The pixels that it can reach, if any, its figure's least Z in view, and its `style`. `channel` is the one that holds the mask. */
export function fringeOf(view: View, { style, meshes }: Figure<GlitchStyle>, channel: "red" | "alpha") {
  const [offset, band] = [style.offset * view.scale, Math.max(style.band * view.scale, 1)];
  const reach = new Vector2(offset * style.layers * (1 + style.jitter) + 2, 1);
  const extent = view.extent([...meshes].flatMap(boxesOf), reach.x);
  if (!extent) return undefined;
  const area = extent.cover.expandByVector(reach);
  area.intersect(new Box2(new Vector2(), view.size)).min.floor();
  // Frame times such as 7/30 fall a rounding error short of the step that they begin.
  const tick = Math.floor(view.time * style.fps + 1e-6) & 0xffffff;
  const colors = [...new Color(style.left), offset, ...new Color(style.right), band];
  return {
    area,
    far: extent.box.min.z * 1.001,
    style: [
      ...colors,
      style.layers,
      style.opacity,
      style.jitter,
      0,
      tick,
      style.seed,
      Number(channel === "alpha"),
      0,
    ],
  };
}
