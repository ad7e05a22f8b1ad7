import type { Mesh, Object3D } from "three";
import { type Changes, type Effect, Effects } from "../effect.js";
import { isSurface } from "../figures.js";
import type { Materials } from "../materials.js";
import { type Options, settle } from "../options.js";
import { Drawing } from "./drawing.js";
import { LINES_RULES, type LinesStyle } from "./style.js";

const drawings = new WeakMap<Object3D, Drawing>();

/** Its meshes, less those of the children that have lines of their own. */
function meshesOf(object: Object3D): Mesh[] {
  const others = object.children.filter((child) => !drawings.has(child)).flatMap(meshesOf);
  return isSurface(object) ? [object, ...others] : others;
}

function refresh(object: Object3D): void {
  drawings.get(object)?.cover(meshesOf(object));
}

const effects = new Effects<LinesStyle>("lines", LINES_RULES, (object, style) => {
  if (style) return drawings.get(object)?.pens.set(style);
  drawings.get(object)?.dispose();
  drawings.delete(object);
  object.traverseAncestors(refresh);
});

export function addLinesWith(
  materials: Materials,
  object: Object3D,
  style: Changes<LinesStyle>,
  options: Options,
): Effect<LinesStyle> {
  const known = drawings.get(object);
  const settled = settle({ ...known?.options, ...options });
  const effect = effects.put(object, style);
  const drawing = known ?? new Drawing(materials, settled);
  Object.assign(drawing.options, settled);
  drawing.pens.set(effect);
  drawings.set(object, drawing);
  object.traverseAncestors(refresh);
  refresh(object);

  return effect;
}
