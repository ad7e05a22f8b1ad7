// Generated from src/style. See docs/engines.md.

import type { ColorRepresentation } from "three";

export interface OutlineStyle {
  /** The kind of mark. Default: "dots". */
  style: "dots" | "dashes" | "solid";
  /** Colour of the marks. Default: "#ff5c8a". */
  color: ColorRepresentation;
  /** A colour drawn round each mark, which keeps it readable on any background. Default: null. */
  halo: ColorRepresentation | null;
  /** Thickness of a mark. 0.5 to 64 px. Default: 7.0. */
  width: number;
  /** Distance from one mark to the next. 2 to 512 px. Default: 22.0. */
  period: number;
  /** Length of a dash, caps included, as a share of `period`. 0.05 to 0.95. Default: 0.6. */
  dash: number;
  /** The ends of a dash. Default: "round". */
  cap: "round" | "flat";
  /** Distance from the silhouette outward to the middle of the line. 0 to 64 px. Default: 0.0. */
  offset: number;
  /** How fast marks march along the line; positive is clockwise. -500 to 500 px/s. Default: 0.0. */
  speed: number;
  /** Also outline see-through holes (`trace` only). Default: true. */
  holes: boolean;
  /** Draw marks also where other objects hide them, or only there. Default: false. */
  xray: boolean | "only";
  /** Objects with the same group share one outline, in the first one's style (`trace` only). Default: null. */
  group: string | null;
}

export const OUTLINE = {
  style: { default: "dots", "kind":"choice","words":["dots","dashes","solid"]},
  color: { default: "#ff5c8a", "kind":"color"},
  halo: { default: null, "kind":"color"},
  width: { default: 7.0, "kind":"number","range":[0.5,64.0]},
  period: { default: 22.0, "kind":"number","range":[2.0,512.0]},
  dash: { default: 0.6, "kind":"number","range":[0.05,0.95]},
  cap: { default: "round", "kind":"choice","words":["round","flat"]},
  offset: { default: 0.0, "kind":"number","range":[0.0,64.0]},
  speed: { default: 0.0, "kind":"number","range":[-500.0,500.0]},
  holes: { default: true, "kind":"choice","words":[false,true]},
  xray: { default: false, "kind":"choice","words":[false,true,"only"]},
  group: { default: null, "kind":"text"},
} as const;

export interface GlitchStyle {
  /** How far the first layer reaches to each side. 0 to 128 px. Default: 7.0. */
  offset: number;
  /** Copies of the fringe; each reaches `offset` further and is fainter. 1 to 8. Default: 3.0. */
  layers: number;
  /** Opacity of the first layer. 0 to 1. Default: 0.9. */
  opacity: number;
  /** How much bands of rows tear away from `offset`; 0 is steady. 0 to 1. Default: 0.4. */
  jitter: number;
  /** Height of a band of rows that tears as one. 1 to 256 px. Default: 14.0. */
  band: number;
  /** How often the tears change. 0 to 120 1/s. Default: 12.0. */
  fps: number;
  /** Chooses another pattern of tears. 0 to 65535. Default: 0.0. */
  seed: number;
  /** Colour on the left. Default: "#00ffff". */
  left: ColorRepresentation;
  /** Colour on the right. Default: "#ff00ff". */
  right: ColorRepresentation;
  /** Fringe the whole object, also where other objects hide it; `"only"` fringes just the hidden part. Default: false. */
  xray: boolean | "only";
}

export const GLITCH = {
  offset: { default: 7.0, "kind":"number","range":[0.0,128.0]},
  layers: { default: 3.0, "kind":"whole","range":[1.0,8.0]},
  opacity: { default: 0.9, "kind":"number","range":[0.0,1.0]},
  jitter: { default: 0.4, "kind":"number","range":[0.0,1.0]},
  band: { default: 14.0, "kind":"number","range":[1.0,256.0]},
  fps: { default: 12.0, "kind":"number","range":[0.0,120.0]},
  seed: { default: 0.0, "kind":"whole","range":[0.0,65535.0]},
  left: { default: "#00ffff", "kind":"color"},
  right: { default: "#ff00ff", "kind":"color"},
  xray: { default: false, "kind":"choice","words":[false,true,"only"]},
} as const;

export interface LinesStyle {
  /** Which lines are drawn. Default: ["contour","crease","border"]. */
  kinds: readonly ("contour" | "crease" | "border")[];
  /** The least angle between two faces' normals that makes a crease. 10 to 180 °. Default: 40.0. */
  crease: number;
  /** The kind of mark. Default: "solid". */
  style: "dots" | "dashes" | "solid";
  /** Colour of the lines. Default: "#101018". */
  color: ColorRepresentation;
  /** Thickness of a line. 0.5 to 64 px. Default: 3.0. */
  width: number;
  /** Distance from one dot or dash to the next. 2 to 512 px. Default: 22.0. */
  period: number;
  /** Length of a dash, caps included, as a share of `period`. 0.05 to 0.95. Default: 0.6. */
  dash: number;
  /** The ends of a dash. Default: "round". */
  cap: "round" | "flat";
  /** How fast dots and dashes march along the line. -500 to 500 px/s. Default: 0.0. */
  speed: number;
  /** How far a stroke wanders from its line, as if drawn by hand. 0 to 32 px. Default: 0.0. */
  wobble: number;
  /** The length of one wobble. 8 to 1024 px. Default: 100.0. */
  wavelength: number;
  /** How far width follows depth. At 1 it goes as one over depth, and is `width` at the camera's target. 0 to 1. Default: 0.0. */
  perspective: number;
}

export const LINES = {
  kinds: { default: ["contour","crease","border"], "kind":"choices","words":["contour","crease","border"]},
  crease: { default: 40.0, "kind":"number","range":[10.0,180.0]},
  style: { default: "solid", "kind":"choice","words":["dots","dashes","solid"]},
  color: { default: "#101018", "kind":"color"},
  width: { default: 3.0, "kind":"number","range":[0.5,64.0]},
  period: { default: 22.0, "kind":"number","range":[2.0,512.0]},
  dash: { default: 0.6, "kind":"number","range":[0.05,0.95]},
  cap: { default: "round", "kind":"choice","words":["round","flat"]},
  speed: { default: 0.0, "kind":"number","range":[-500.0,500.0]},
  wobble: { default: 0.0, "kind":"number","range":[0.0,32.0]},
  wavelength: { default: 100.0, "kind":"number","range":[8.0,1024.0]},
  perspective: { default: 0.0, "kind":"number","range":[0.0,1.0]},
} as const;
