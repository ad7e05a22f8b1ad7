// How a figure's picture has moved since the last frame, as in src/outline/history.rs.

import { MathUtils, Matrix3, Matrix4, Quaternion } from "three/webgpu";
import type { Carry, Motion, Pair, Share } from "./blocks.js";

/** Past any of these from one frame to the next, the picture is a new one: seconds, degrees, and zoom. */
export const LONGEST_STEP = 0.51;
const SHARPEST_TURN = 20;
const STRONGEST_ZOOM = 1.4;
/** Marks settle at least as far as in a thirtieth of a second at these degrees, or this share of zoom. */
const BRISK_TURN = 0.5;
const BRISK_ZOOM = 0.006;

/** How an object stands in one frame. */
export interface Sighting {
  viewFromModel: Matrix3;
  /** Where its middle is on the screen, and the pixels to a unit there; none if that is behind the eye. */
  middle?: Pair & { scale: number };
}

export type Seen = { sighting: Sighting; marks: Share };

export function carry(before: Seen | undefined, now: Sighting, elapsed: number, speed: number): Carry {
  // In thirtieths of a second. While time stands still, marks still settle.
  const fresh = { fresh: 1, pace: elapsed > 0 ? Math.max(elapsed * 30, 1 / 64) : 1 };
  if (!before?.marks.count) return fresh;
  const change = new Matrix3().copy(before.sighting.viewFromModel).invert().premultiply(now.viewFromModel);
  const turn = new Quaternion().setFromRotationMatrix(new Matrix4().setFromMatrix3(change)).normalize();
  const sine = Math.hypot(turn.x, turn.y, turn.z);
  const angle = 2 * Math.atan2(sine, Math.abs(turn.w));
  // A turn about an axis that lies across the view is no roll of the picture, even if it leans a little.
  const facing = (Math.sign(turn.w) * turn.z) / Math.max(sine, 1e-12);
  let roll = -angle * facing * MathUtils.clamp((Math.abs(facing) - 0.55) / 0.35, 0, 1);

  const [from, to] = [now.middle, before.sighting.middle];
  const zoom = from && to ? to.scale / from.scale : 1;
  if (!(from && to)) roll = 0;
  const factor = { x: Math.cos(roll) * zoom, y: -Math.sin(roll) * zoom };
  const back: Motion = from && to ? { from, to, factor } : { factor };
  const degrees = MathUtils.radToDeg(angle);
  if (!(degrees <= SHARPEST_TURN && Math.max(zoom, 1 / zoom) <= STRONGEST_ZOOM)) return fresh;
  const haste = Math.max(degrees / BRISK_TURN, Math.abs(Math.log(zoom)) / BRISK_ZOOM);
  const pace = Math.max(fresh.pace, Math.min(haste, 1));
  return { pace, back, roll, march: speed * elapsed, old_marks: before.marks };
}
