import type { Rule } from "../effect.js";
import { type LinesStyle as Common, LINES } from "../generated/parameters.js";

export type LineKind = Common["kinds"][number];

/** The pen of one kind of line. A key that is left out is that of the lines. */
export type Pen = Partial<Omit<Common, "kinds" | "crease" | "perspective">>;

export interface LinesStyle extends Common {
  /** A pen for each kind. `set` changes only the keys that it is given, and `null` takes one away. */
  pen: Readonly<Partial<Record<LineKind, Readonly<Pen>>>>;
}

const { kinds, crease: _crease, perspective: _perspective, ...PEN } = LINES;
const table = (rules: Record<string, Rule>): Rule => ({ kind: "table", default: Object.freeze({}), rules });

export const LINES_RULES = {
  ...LINES,
  pen: table(Object.fromEntries(kinds.words.map((kind) => [kind, table(PEN)]))),
};
