// Generated from src/stroke. See docs/engines.md.

export const NONE = 4294967295;
export const THREADS = 64;
export const THREADS_IN_ROW = 2097152;
export const LIST_STEP = 0;
export const LIST_VIEW = 1;
export const LIST_SUBJECTS = 2;
export const LIST_PENS = 3;
export const LIST_OLD_STATES = 4;
export const LIST_STATES = 5;
export const LIST_FIGURES = 6;
export const LIST_WORDS = 7;
export const LIST_MASK = 8;
export const LIST_SIDES = 9;
export const LIST_RANKS = 10;
export const LIST_CHAINS = 11;
export const LIST_POINTS = 12;
export const LIST_CANDIDATES = 13;
export const LIST_OLD_MARKS = 14;
export const LIST_GUIDES = 15;
export const LIST_MARKS = 16;
export const LIST_STROKES = 17;
export const POOL_SUBJECTS = 0;
export const POOL_FIGURES = 1;
export const POOL_PAGES = 2;
export const POOL_MASK = 3;
export const POOL_VERTICES = 4;
export const POOL_BANDS = 5;
export const POOL_PIECES = 6;
export const POOL_SIDES = 7;
export const POOL_CHORDS = 8;
export const POOL_NODES = 9;
export const POOL_CURVES = 10;
export const POOL_SAMPLES = 11;
export const POOL_PROBES = 12;
export const POOL_CHAINS = 13;
export const POOL_POINTS = 14;
export const POOL_SLOTS = 15;
export const POOL_LANDINGS = 16;
export const POOL_MARKS = 17;
export const POOL_STROKES = 18;
export const POOLS = 19;
export const WANTED = 19;
export const OVERFLOWS = 38;
export const TOO_MANY_CROSSINGS = 2147483648;
export const OLD_MARK_COUNT = 39;
export const INK_AREA = 40;
export const HEADER_WORDS = 48;
export const TALLY_WORDS = 8;
export const SLOT_WORDS = 3;
export const NEEDS_TRACING = 1;
export const NEEDS_OFFSET = 2;
export const NEEDS_MARKS = 4;
export const NEEDS_SOLID = 8;
export const NEEDS_EDGES = 16;
export const NEEDS_LINES = 32;
export const NEEDS_WOBBLE = 64;
export const NEEDS_BRUSH = 128;
export const NEEDS_SECTORS = 256;
export const NEEDS_CROSSINGS = 512;
export const NEEDS_PENS = 1024;
export const NEEDS_SIDES = 2048;
export const NEEDS_WEIGHTS = 4096;
export const NEEDS_TINT = 8192;
export const NEEDS_JOINTS = 16384;
export const SOURCE_SILHOUETTE = 0;
export const SOURCE_EDGES = 1;
export const SOURCE_LINES = 2;
export const SUBJECT_FLOWS = 1;
export const SUBJECT_XRAY = 2;
export const WORDS_IN_RUN = 16;
export const CELL_WORDS_IN_RUN = 4;
export const CROSSING_WORDS_IN_RUN = 3;
export const RUNS_IN_BLOCK = 2;
export const PAGE_WORDS = 2944;
export const BATCH_PAGES = 2048;
export const DISC_THREADS = 16;
export const RANK_ROUNDS = 4;
export const OFFSET_ROUND = 5;
export const STROKE_THREADS = 16;
export const STROKE_PLACES = 32;
export const STYLE_DOTS = 0;
export const STYLE_DASHES = 1;
export const STYLE_SOLID = 2;
export const STYLE_NONE = 3;
export const MOST_ROWS = 16;
export const LIST_INK = 18;
export const LIST_COLORS = 19;
export const BIND_FRAME = 20;
export const BIND_DEPTH = 21;
export const PAGE_PIXELS = 4096;

/** Starts a frame. Threads are for each entry of a pool; with none, one workgroup runs. */
export const PLAN = [
  {"needs":0,"pool":0,"round":0,"shader":"stroke/plan.comp","threads":1},
];

/** For each batch, once its mask is filled. */
export const TRACE = [
  {"needs":2,"pool":2,"round":5,"shader":"stroke/silhouette/count.comp","threads":64},
  {"needs":2,"pool":7,"round":5,"shader":"stroke/silhouette/link.comp","threads":1},
  {"needs":2,"pool":7,"round":5,"shader":"stroke/silhouette/grow.comp","threads":16},
  {"needs":0,"pool":2,"round":0,"shader":"stroke/silhouette/count.comp","threads":64},
  {"needs":0,"pool":7,"round":0,"shader":"stroke/silhouette/link.comp","threads":1},
  {"needs":0,"pool":7,"round":0,"shader":"stroke/silhouette/measure.comp","threads":1},
  {"needs":0,"pool":7,"round":0,"shader":"stroke/rank.comp","threads":1},
  {"needs":0,"pool":7,"round":1,"shader":"stroke/rank.comp","threads":1},
  {"needs":0,"pool":7,"round":2,"shader":"stroke/rank.comp","threads":1},
  {"needs":0,"pool":7,"round":3,"shader":"stroke/silhouette/chains.comp","threads":1},
  {"needs":0,"pool":7,"round":0,"shader":"stroke/silhouette/order.comp","threads":1},
];

/** Tracks marks, makes strokes, says what capacities are wanted, and inks. */
export const DRAW = [
  {"needs":4,"pool":16,"round":0,"shader":"stroke/tracker/land.comp","threads":1},
  {"needs":4,"pool":16,"round":0,"shader":"stroke/tracker/claim.comp","threads":1},
  {"needs":4,"pool":15,"round":0,"shader":"stroke/tracker/weigh.comp","threads":1},
  {"needs":4,"pool":15,"round":0,"shader":"stroke/tracker/pull.comp","threads":1},
  {"needs":4,"pool":15,"round":0,"shader":"stroke/tracker/place.comp","threads":1},
  {"needs":4,"pool":17,"round":0,"shader":"stroke/silhouette/marks.comp","threads":1},
  {"needs":8,"pool":14,"round":0,"shader":"stroke/silhouette/solid.comp","threads":1},
  {"needs":0,"pool":0,"round":0,"shader":"stroke/budget.comp","threads":0},
  {"needs":0,"pool":18,"round":0,"shader":"stroke/ink/draw.comp","threads":16},
];

/** For each 1,000 pixels of width plus height, a pool starts at least + crowd * sqrt(subjects). */
export const CAPACITIES = [
  {"crowd":0,"least":0,"most":0,"needs":0},
  {"crowd":0,"least":0,"most":0,"needs":0},
  {"crowd":100,"least":800,"most":131072,"needs":1},
  {"crowd":100,"least":800,"most":11397,"needs":1},
  {"crowd":4000,"least":32000,"most":67108864,"needs":2},
  {"crowd":10000,"least":80000,"most":33554432,"needs":1},
  {"crowd":4000,"least":32000,"most":8388608,"needs":0},
  {"crowd":2500,"least":20000,"most":2796202,"needs":1},
  {"crowd":4000,"least":32000,"most":8388608,"needs":0},
  {"crowd":4000,"least":32000,"most":2796202,"needs":0},
  {"crowd":1000,"least":8000,"most":8388608,"needs":0},
  {"crowd":8000,"least":64000,"most":16777216,"needs":0},
  {"crowd":24000,"least":192000,"most":33554432,"needs":0},
  {"crowd":500,"least":4000,"most":3728270,"needs":5},
  {"crowd":2500,"least":20000,"most":2796202,"needs":5},
  {"crowd":1000,"least":8000,"most":599186,"needs":4},
  {"crowd":1000,"least":8000,"most":1198372,"needs":4},
  {"crowd":500,"least":4000,"most":2097152,"needs":4},
  {"crowd":2500,"least":20000,"most":1677721,"needs":1},
];

/** A list's bytes are its header's, and so many for each entry of each of its pools. */
export const LISTS = [
  {"binding":5,"entries":[[0,240]],"header":16},
  {"binding":6,"entries":[[1,144]],"header":0},
  {"binding":7,"entries":[[1,32],[2,4],[15,12],[17,4],[14,1]],"header":192},
  {"binding":8,"entries":[[3,11776]],"header":0},
  {"binding":9,"entries":[[7,48]],"header":0},
  {"binding":10,"entries":[[7,48],[9,48]],"header":0},
  {"binding":11,"entries":[[13,36]],"header":0},
  {"binding":12,"entries":[[14,48]],"header":0},
  {"binding":13,"entries":[[15,112],[16,56]],"header":0},
  {"binding":16,"entries":[[17,64]],"header":0},
  {"binding":17,"entries":[[18,80]],"header":0},
];

/** Each record's bytes, and the offset and the type of each of its fields. */
export const RECORDS = {
  StrokeView: { size: 288, fields: { view_from_world: [0, "mat4"], pixel_from_view: [64, "mat4"], eye: [128, "vec4"], eye_fine: [144, "vec4"], capacities: [160, "uvec4[5]"], size: [240, "vec2"], pixel_scale: [248, "float"], elapsed: [252, "float"], focal: [256, "float"], near: [260, "float"], orthographic: [264, "uint"], occluders: [268, "uint"], steering: [272, "uint"], starts_loop: [276, "uint"], rows: [280, "uint"], ink_planes: [284, "uint"], } },
  Step: { size: 16, fields: { pool: [0, "uint"], threads: [4, "uint"], round: [8, "uint"], batch: [12, "uint"], } },
  Subject: { size: 160, fields: { world_from_model: [0, "mat4"], bounds: [64, "mat4"], fine: [128, "vec3"], presence: [140, "float"], id: [144, "uint"], style: [148, "uint"], source: [152, "uint"], flags: [156, "uint"], } },
  Pen: { size: 64, fields: { style: [0, "uint"], flat_caps: [4, "uint"], radius: [8, "float"], period: [12, "float"], dash: [16, "float"], phase: [20, "float"], speed: [24, "float"], offset: [28, "float"], holes: [32, "uint"], stray: [36, "float"], layer: [40, "uint"], halo_layer: [44, "uint"], halo: [48, "float"], where_seen: [52, "float"], where_hidden: [56, "float"], brush: [60, "uint"], } },
} as const;
