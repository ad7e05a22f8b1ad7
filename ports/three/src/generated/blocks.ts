// Generated from src/outline/blocks.rs. See docs/engines.md.

export const NONE = 4294967295;
export const THREADS = 64;
export const THREADS_IN_ROW = 2097152;
export const LIST_STEP = 0;
export const LIST_FIGURES = 1;
export const LIST_WORDS = 2;
export const LIST_CHAINS = 3;
export const LIST_POINTS = 4;
export const LIST_SEATS = 5;
export const LIST_OLD_MARKS = 6;
export const LIST_GUIDES = 7;
export const LIST_MARKS = 8;
export const LIST_STROKES = 9;
export const LIST_TILES = 10;
export const LIST_MASK = 11;
export const LIST_SIDES = 12;
export const LIST_RANKS = 13;
export const TALLY_WORDS = 16;
export const COUNT_STROKES = 0;
export const COUNT_SIDES = 0;
export const COUNT_INNER_SIDES = 1;
export const COUNT_CHAINS = 2;
export const COUNT_POINTS = 3;
export const COUNT_SLOTS = 4;
export const COUNT_MARKS = 5;
export const EVIDENCE = 6;
export const MOST_UNREST = 12;
export const SLOT_WORDS = 3;
export const WORDS_IN_RUN = 16;
export const CELL_WORDS_IN_RUN = 4;
export const CROSSING_WORDS_IN_RUN = 3;
export const RUNS_IN_BLOCK = 2;
export const DISC_THREADS = 16;
export const STYLE_DOTS = 0;
export const STYLE_DASHES = 1;
export const STYLE_SOLID = 2;

/** The bytes of an entry of each list, from binding 1 on. */
export const STRIDES = [184, 4, 32, 48, 56, 56, 56, 56, 72, 56, 4, 40, 24];

/** Each word of a struct: its type, then the fields that lead to it. */
export const LAYOUTS = {
  Step: [["f32","frame_size","x"],["f32","frame_size","y"],["u32","first_figure"],["u32","end_figure"],["u32","first"],["u32","count"],["u32","steering"],["u32","slots"],["u32","stroke_capacity"],["u32","counter"],["u32","source"],["u32","target"],["u32","span"],["u32","radix"],["u32","unused","x"],["u32","unused","y"]],
  Figure: [["u32","pen","label"],["u32","pen","style"],["u32","pen","flat_caps"],["f32","pen","radius"],["f32","pen","period"],["f32","pen","dash"],["f32","pen","phase"],["f32","pen","speed"],["f32","back","from","x"],["f32","back","from","y"],["f32","back","to","x"],["f32","back","to","y"],["f32","back","factor","x"],["f32","back","factor","y"],["f32","onward","from","x"],["f32","onward","from","y"],["f32","onward","to","x"],["f32","onward","to","y"],["f32","onward","factor","x"],["f32","onward","factor","y"],["f32","roll"],["f32","march"],["f32","pace"],["f32","rigid"],["u32","fresh"],["u32","slot_words"],["u32","point_grid","first"],["u32","point_grid","count"],["u32","mark_grid","first"],["u32","mark_grid","count"],["u32","sides","first"],["u32","sides","count"],["u32","chains","first"],["u32","chains","count"],["u32","points","first"],["u32","points","count"],["u32","slots","first"],["u32","slots","count"],["u32","landings","first"],["u32","landings","count"],["u32","old_marks","first"],["u32","old_marks","count"],["u32","guides","first"],["u32","guides","count"],["u32","marks","first"],["u32","marks","count"]],
  Tile: [["i32","origin","x"],["i32","origin","y"],["i32","size","x"],["i32","size","y"],["u32","blocks","first"],["u32","blocks","count"],["u32","cells"],["u32","crossings"],["f32","zoom"],["f32","flow_step"],["f32","near"],["f32","far"],["f32","offset"],["u32","holes"]],
};
