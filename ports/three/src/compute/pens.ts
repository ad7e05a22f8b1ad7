// From outlines' parameters to the table of pens.

import { Color, type ColorRepresentation, MathUtils } from "three/webgpu";
import * as B from "../generated/blocks.js";
import type { OutlineStyle } from "../generated/parameters.js";
import type { View } from "../view.js";
import type { Fields } from "./records.js";

const STYLES = { dots: B.STYLE_DOTS, dashes: B.STYLE_DASHES, solid: B.STYLE_SOLID };
/** The most pixels of the frame that a width or an offset may come to. */
const WIDEST = 1024;

/** Each style's pen, the colour of each layer of ink, and the styles' `NEEDS_` bits. Halos lie below all marks. */
export function pensOf(styles: OutlineStyle[], { scale, time }: View) {
  const layers = {
    halo: new Map<ColorRepresentation, number>(),
    mark: new Map<ColorRepresentation, number>(),
  };
  const palette: number[] = [];
  const layerOf = (use: keyof typeof layers, color: ColorRepresentation) => {
    const name = typeof color === "object" ? color.getHex() : color;
    if (!layers[use].has(name)) layers[use].set(name, palette.push(...new Color(color), 1) / 4 - 1);
    return layers[use].get(name) as number;
  };
  const halos = styles.map(({ halo }) => (halo === null ? 0 : layerOf("halo", halo)));
  let needs = B.NEEDS_TRACING;
  const pens = styles.map((style, index): Fields<"Pen"> => {
    const { width, period, dash, speed, offset, holes, xray } = style;
    if (Math.max(width, offset) * scale > WIDEST) {
      throw new RangeError(
        `tensen: an outline's width or offset comes to over ${WIDEST} pixels; raise referenceHeight`,
      );
    }
    needs |= (style.style === "solid" ? B.NEEDS_SOLID : B.NEEDS_MARKS) | (offset > 0 ? B.NEEDS_OFFSET : 0);
    return {
      period,
      dash,
      speed,
      offset,
      holes,
      style: STYLES[style.style],
      flat_caps: style.cap === "flat",
      radius: width / 2,
      phase: MathUtils.euclideanModulo((speed / period) * time, 1),
      layer: layerOf("mark", style.color),
      halo_layer: halos[index],
      halo: style.halo !== null,
      where_seen: xray !== "only",
      where_hidden: xray !== false,
    };
  });
  return { pens, palette, needs };
}
