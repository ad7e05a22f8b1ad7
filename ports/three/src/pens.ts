// From an outline's parameters to how its marks are placed and inked, in pixels of the frame.

import { Color, type ColorRepresentation, MathUtils } from "three/webgpu";
import * as B from "./generated/blocks.js";
import type { OutlineStyle } from "./generated/parameters.js";
import type { Pen } from "./plan/blocks.js";
import { SHORTEST_PERIOD } from "./plan/planner.js";
import type { View } from "./view.js";

const STYLES = { dots: B.STYLE_DOTS, dashes: B.STYLE_DASHES, solid: B.STYLE_SOLID };
/** The most pixels of the frame that a width or an offset may come to. */
const WIDEST = 1024;

export const haloWidth = (width: number) => Math.min(Math.max(width * 0.3, 1), width);

export function penOf(style: OutlineStyle, label: number, { scale, time }: View): Pen {
  if (Math.max(style.width, style.offset) * scale > WIDEST) {
    throw new RangeError(
      `tensen: an outline's width or offset comes to over ${WIDEST} pixels; raise referenceHeight`,
    );
  }
  const [period, speed] = [Math.max(style.period * scale, SHORTEST_PERIOD), style.speed * scale];
  return {
    label,
    style: STYLES[style.style],
    flat_caps: Number(style.cap === "flat"),
    radius: (style.width * scale) / 2,
    period,
    dash: style.dash,
    phase: MathUtils.euclideanModulo((speed / period) * time, 1),
    speed,
  };
}

/** The `Nib`s of shaders/ink.comp, and the colour of each layer. Halos lie below all marks. */
export function nibsOf(styles: OutlineStyle[], scale: number): { nibs: number[]; palette: number[] } {
  const [layers, palette] = [new Map<string, number>(), [] as number[]];
  const layerOf = (use: string, color: ColorRepresentation) => {
    const rgba = [...new Color(color), 1];
    const name = use + rgba.join();
    if (!layers.has(name)) layers.set(name, palette.push(...rgba) / 4 - 1);
    return layers.get(name) as number;
  };
  const halos = styles.map(({ halo, width }) =>
    halo === null ? [0, 0] : [layerOf("halo", halo), haloWidth(width * scale) / ((width * scale) / 2)],
  );
  const nibs = styles.flatMap(({ color, xray, offset }, index) => [
    layerOf("mark", color),
    ...halos[index],
    Number(xray !== "only"),
    Number(xray !== false),
    offset * scale,
  ]);
  return { nibs, palette };
}
