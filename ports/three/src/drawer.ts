import type { Camera, Object3D, RenderTarget } from "three";
import type { Effects } from "./effect.js";
import type { GlitchStyle, OutlineStyle } from "./generated/parameters.js";
import type { Settled } from "./options.js";

export interface Frame {
  scene: Object3D;
  camera: Camera;
  seconds: number;
  options: Settled;
  outlined: Effects<OutlineStyle>;
  glitched: Effects<GlitchStyle>;
}

/** Draws the effects, with compute or without. */
export interface Drawer {
  readonly isTraced: boolean;
  /** `drawScene` fills the target, or the canvas if there is none. */
  draw(frame: Frame, target: RenderTarget | null, drawScene: () => void): void;
  dispose(): void;
}
