// An outlined figure as one frame sees it.

import { Box2, type Matrix4, type Object3D, Vector2 } from "three";
import type { Placed } from "../bounds.js";
import type { Figure } from "../figures.js";
import type { OutlineStyle } from "../generated/parameters.js";
import type { View } from "../view.js";

/** The most that a tile's rim and its rounding to whole runs and cells add. */
const TILE_PADDING = new Vector2(40, 12);

const limits = new Box2();

/** The pixels of the frame that a figure's picture shows, its range of distance, and a size that its tile is within. */
type Crop = { area: Box2; depths: [near: number, far: number]; tile: Vector2 };

/** A figure in view. */
export interface Subject {
  figure: Figure<OutlineStyle>;
  /** Its place in the table of subjects. */
  index: number;
  crop: Crop;
  /** Each mesh's place in the world a frame ago, had the figure stood as it does now. One left out has not moved. */
  before: Map<Object3D, Matrix4>;
}

/** None if no mark round this box can show. */
export function cropOf(
  view: View,
  placed: Placed,
  { width, period, offset }: OutlineStyle,
): Crop | undefined {
  const extent = view.extent([placed], (width * 1.5 + offset) * view.scale + 2);
  if (!extent) return undefined;
  const { cover, box } = extent;
  // A tile goes on past the frame for as far as marks there could reach.
  const guard = Math.min((period * 2 + width / 2) * view.scale + 6, 2048) + 4 + offset * view.scale;
  limits.min.setScalar(-guard);
  limits.max.copy(view.size).addScalar(guard);
  const { min, max } = cover.expandByScalar(offset * view.scale + 2);
  const area = cover.set(limits.clampPoint(min, min).floor(), limits.clampPoint(max, max).ceil());
  const slack = Math.max(box.min.distanceTo(box.max) * 1e-3, Math.abs(box.min.z) * 1e-5, 1e-30);
  const tile = area.getSize(new Vector2()).add(TILE_PADDING);
  return { area, depths: [-box.max.z - slack, slack - box.min.z], tile };
}
