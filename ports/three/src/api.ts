// What both entries export alike.

import { GLITCH, LINES, OUTLINE } from "./generated/parameters.js";

export type { Changes, Effect, Rule } from "./effect.js";
export type { GlitchStyle, OutlineStyle } from "./generated/parameters.js";
export type { LineKind, LinesStyle, Pen } from "./lines/style.js";
export type { Options } from "./options.js";

/** Each parameter's kind, default and range, to build controls from. */
export const PARAMETERS = { lines: LINES, outline: OUTLINE, glitch: GLITCH };
