# Generated from tensen's own sources by scripts/ports. Do not edit.
extends RefCounted
## What the add-on's scripts share with tensen's shaders.

const NONE: int = 4294967295
const THREADS: int = 64
const THREADS_IN_ROW: int = 2097152
const LIST_STEP: int = 0
const LIST_VIEW: int = 1
const LIST_SUBJECTS: int = 2
const LIST_PENS: int = 3
const LIST_OLD_STATES: int = 4
const LIST_STATES: int = 5
const LIST_FIGURES: int = 6
const LIST_WORDS: int = 7
const LIST_MASK: int = 8
const LIST_SIDES: int = 9
const LIST_RANKS: int = 10
const LIST_CHAINS: int = 11
const LIST_POINTS: int = 12
const LIST_CANDIDATES: int = 13
const LIST_OLD_MARKS: int = 14
const LIST_GUIDES: int = 15
const LIST_MARKS: int = 16
const LIST_STROKES: int = 17
const POOL_SUBJECTS: int = 0
const POOL_FIGURES: int = 1
const POOL_PAGES: int = 2
const POOL_MASK: int = 3
const POOL_VERTICES: int = 4
const POOL_BANDS: int = 5
const POOL_PIECES: int = 6
const POOL_SIDES: int = 7
const POOL_CHORDS: int = 8
const POOL_NODES: int = 9
const POOL_CURVES: int = 10
const POOL_SAMPLES: int = 11
const POOL_PROBES: int = 12
const POOL_CHAINS: int = 13
const POOL_POINTS: int = 14
const POOL_SLOTS: int = 15
const POOL_LANDINGS: int = 16
const POOL_MARKS: int = 17
const POOL_STROKES: int = 18
const POOLS: int = 19
const WANTED: int = 19
const OVERFLOWS: int = 38
const TOO_MANY_CROSSINGS: int = 2147483648
const OLD_MARK_COUNT: int = 39
const INK_AREA: int = 40
const HEADER_WORDS: int = 48
const TALLY_WORDS: int = 8
const SLOT_WORDS: int = 3
const NEEDS_TRACING: int = 1
const NEEDS_OFFSET: int = 2
const NEEDS_MARKS: int = 4
const NEEDS_SOLID: int = 8
const NEEDS_EDGES: int = 16
const NEEDS_LINES: int = 32
const NEEDS_WOBBLE: int = 64
const NEEDS_BRUSH: int = 128
const NEEDS_SECTORS: int = 256
const NEEDS_CROSSINGS: int = 512
const NEEDS_PENS: int = 1024
const NEEDS_SIDES: int = 2048
const NEEDS_WEIGHTS: int = 4096
const NEEDS_TINT: int = 8192
const NEEDS_JOINTS: int = 16384
const SOURCE_SILHOUETTE: int = 0
const SOURCE_EDGES: int = 1
const SOURCE_LINES: int = 2
const SUBJECT_FLOWS: int = 1
const SUBJECT_XRAY: int = 2
const WORDS_IN_RUN: int = 16
const CELL_WORDS_IN_RUN: int = 4
const CROSSING_WORDS_IN_RUN: int = 3
const RUNS_IN_BLOCK: int = 2
const PAGE_WORDS: int = 2944
const BATCH_PAGES: int = 2048
const DISC_THREADS: int = 16
const RANK_ROUNDS: int = 4
const OFFSET_ROUND: int = 5
const STROKE_THREADS: int = 16
const STROKE_PLACES: int = 32
const STYLE_DOTS: int = 0
const STYLE_DASHES: int = 1
const STYLE_SOLID: int = 2
const STYLE_NONE: int = 3
const MOST_ROWS: int = 16
const LIST_INK: int = 18
const LIST_COLORS: int = 19
const BIND_FRAME: int = 20
const BIND_DEPTH: int = 21
const PAGE_PIXELS: int = 4096
const RATE_PIXEL: int = 0
const RATE_EDGES: int = 1
const RATE_SAMPLE: int = 2
const FREE_ROWS: int = 16
const GROUP: int = 64
const GROUP_SIDE: int = 16
const BIND_CANVAS: int = 22
const BIND_STENCIL: int = 23
const BIND_SAMPLES: int = 24
const BIND_FRINGES: int = 25
const BIND_GLITCHES: int = 26
const BIND_PIECES: int = 27
const BIND_POSES: int = 28
const BIND_INSTANCES: int = 29
const BIND_COPIES: int = 30
const BIND_EFFECT: int = 31
const BIND_PICTURE: int = 32
const BIND_NORMALS: int = 33
const BIND_VIEW_NORMALS: int = 34
const BIND_WORDS: int = 35
const BIND_INTS: int = 36
const BIND_HALVES: int = 37
const BIND_IMAGES: int = 38

## Starts a frame. Threads are for each entry of a pool; with none, one workgroup runs.
const PLAN: Array[Dictionary] = [
	{"needs":0,"pool":0,"round":0,"shader":"stroke/plan.comp","threads":1},
]

## For each batch, once its mask is filled.
const TRACE: Array[Dictionary] = [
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
]

## Tracks marks, makes strokes, says what capacities are wanted, and inks.
const DRAW: Array[Dictionary] = [
	{"needs":4,"pool":16,"round":0,"shader":"stroke/tracker/land.comp","threads":1},
	{"needs":4,"pool":16,"round":0,"shader":"stroke/tracker/claim.comp","threads":1},
	{"needs":4,"pool":15,"round":0,"shader":"stroke/tracker/weigh.comp","threads":1},
	{"needs":4,"pool":15,"round":0,"shader":"stroke/tracker/pull.comp","threads":1},
	{"needs":4,"pool":15,"round":0,"shader":"stroke/tracker/place.comp","threads":1},
	{"needs":4,"pool":17,"round":0,"shader":"stroke/silhouette/marks.comp","threads":1},
	{"needs":8,"pool":14,"round":0,"shader":"stroke/silhouette/solid.comp","threads":1},
	{"needs":0,"pool":0,"round":0,"shader":"stroke/budget.comp","threads":0},
	{"needs":0,"pool":18,"round":0,"shader":"stroke/ink/draw.comp","threads":16},
]

## For each 1,000 pixels of width plus height, a pool starts at least + crowd * sqrt(subjects).
const CAPACITIES: Array[Dictionary] = [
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
]

## A list's bytes are its header's, and so many for each entry of each of its pools.
const LISTS: Array[Dictionary] = [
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
]

## Each record's bytes, and the offset and the type of each of its fields.
const RECORDS: Dictionary = {
	&"StrokeView": [288, {
		&"view_from_world": [0, &"mat4"],
		&"pixel_from_view": [64, &"mat4"],
		&"eye": [128, &"vec4"],
		&"eye_fine": [144, &"vec4"],
		&"capacities": [160, &"uvec4[5]"],
		&"size": [240, &"vec2"],
		&"pixel_scale": [248, &"float"],
		&"elapsed": [252, &"float"],
		&"focal": [256, &"float"],
		&"near": [260, &"float"],
		&"orthographic": [264, &"uint"],
		&"occluders": [268, &"uint"],
		&"steering": [272, &"uint"],
		&"starts_loop": [276, &"uint"],
		&"rows": [280, &"uint"],
		&"ink_planes": [284, &"uint"],
	}],
	&"Step": [16, {
		&"pool": [0, &"uint"],
		&"threads": [4, &"uint"],
		&"round": [8, &"uint"],
		&"batch": [12, &"uint"],
	}],
	&"Subject": [160, {
		&"world_from_model": [0, &"mat4"],
		&"bounds": [64, &"mat4"],
		&"fine": [128, &"vec3"],
		&"presence": [140, &"float"],
		&"id": [144, &"uint"],
		&"style": [148, &"uint"],
		&"source": [152, &"uint"],
		&"flags": [156, &"uint"],
	}],
	&"Pen": [64, {
		&"style": [0, &"uint"],
		&"flat_caps": [4, &"uint"],
		&"radius": [8, &"float"],
		&"period": [12, &"float"],
		&"dash": [16, &"float"],
		&"phase": [20, &"float"],
		&"speed": [24, &"float"],
		&"offset": [28, &"float"],
		&"holes": [32, &"uint"],
		&"stray": [36, &"float"],
		&"layer": [40, &"uint"],
		&"halo_layer": [44, &"uint"],
		&"halo": [48, &"float"],
		&"where_seen": [52, &"float"],
		&"where_hidden": [56, &"float"],
		&"brush": [60, &"uint"],
	}],
	&"Glitch": [64, {
		&"offset": [0, &"float"],
		&"layers": [4, &"uint"],
		&"opacity": [8, &"float"],
		&"jitter": [12, &"float"],
		&"band": [16, &"float"],
		&"fps": [20, &"float"],
		&"seed": [24, &"uint"],
		&"left": [32, &"vec3"],
		&"right": [48, &"vec3"],
		&"xray": [60, &"uint"],
	}],
	&"Leaves": [64, {
		&"top": [0, &"vec3"],
		&"bottom": [16, &"vec3"],
		&"bands": [28, &"uint"],
		&"fps": [32, &"float"],
		&"sway": [36, &"float"],
		&"size": [40, &"float"],
		&"variety": [44, &"float"],
		&"gaps": [48, &"float"],
		&"detail": [52, &"float"],
	}],
	&"Throb": [64, {
		&"breath": [0, &"float"],
		&"pulse": [4, &"float"],
		&"breath_period": [8, &"float"],
		&"pulse_period": [12, &"float"],
		&"width": [16, &"float"],
		&"direction": [32, &"vec3"],
		&"phase": [44, &"float"],
		&"blink": [48, &"float"],
	}],
	&"Grade": [64, {
		&"exposure": [0, &"float"],
		&"tint": [16, &"vec3"],
		&"contrast": [28, &"float"],
		&"saturation": [32, &"float"],
		&"lift": [48, &"vec3"],
		&"rolloff": [60, &"float"],
	}],
	&"Rect": [16, {
		&"min": [0, &"ivec2"],
		&"max": [8, &"ivec2"],
	}],
	&"Fringe": [40, {
		&"area": [0, &"Rect"],
		&"tick": [16, &"uint"],
		&"stencil": [20, &"uint"],
		&"seen": [24, &"uint"],
		&"behind": [28, &"float"],
		&"style": [32, &"uvec2"],
	}],
	&"GlitchArgs": [32, {
		&"area": [0, &"Rect"],
		&"fringes": [16, &"uvec2"],
		&"count": [24, &"uint"],
		&"bits": [28, &"uint"],
	}],
	&"Mask": [48, {
		&"shift": [0, &"uint"],
		&"low_tags": [16, &"uvec4"],
		&"high_tags": [32, &"uvec4"],
	}],
	&"Field": [48, {
		&"area": [0, &"Rect"],
		&"limits": [16, &"ivec2"],
		&"edge_bits": [24, &"uvec2"],
		&"in_row": [32, &"uvec2"],
		&"nearest": [40, &"uvec2"],
	}],
	&"PostArgs": [128, {
		&"background": [0, &"vec4"],
		&"mask": [16, &"Mask"],
		&"field": [64, &"Field"],
		&"reach": [112, &"float"],
	}],
	&"BloomArgs": [64, {
		&"background": [0, &"vec4"],
		&"source": [16, &"uvec2"],
		&"source_size": [24, &"ivec2"],
		&"target": [32, &"uvec2"],
		&"size": [40, &"ivec2"],
		&"weights": [48, &"vec2"],
		&"threshold": [56, &"float"],
	}],
	&"EncodeArgs": [16, {
		&"background": [0, &"vec4"],
	}],
	&"Frame": [336, {
		&"view_from_world": [0, &"mat4"],
		&"clip_from_view": [64, &"mat4"],
		&"distance": [128, &"vec4"],
		&"size": [144, &"ivec2"],
		&"depth_scale": [152, &"vec2"],
		&"pixel_scale": [160, &"float"],
		&"time": [164, &"float"],
		&"time_before": [168, &"float"],
		&"cull_mask": [172, &"uint"],
		&"glitch": [176, &"GlitchArgs"],
		&"eye": [208, &"vec3"],
		&"origin": [224, &"vec3"],
		&"right": [240, &"vec3"],
		&"up": [256, &"vec3"],
		&"forward": [272, &"vec3"],
		&"to_light": [288, &"vec3"],
		&"light_color": [304, &"vec3"],
		&"light_level": [316, &"float"],
		&"focal": [320, &"float"],
		&"orthographic": [324, &"uint"],
	}],
	&"Piece": [512, {
		&"model_from_mesh": [0, &"mat4"],
		&"before_from_mesh": [64, &"mat4"],
		&"leaves_from_mesh": [128, &"mat4"],
		&"mesh_from_box": [192, &"mat4"],
		&"half_size": [256, &"vec3"],
		&"subject": [268, &"uint"],
		&"throb_values": [272, &"Throb"],
		&"leaves_values": [336, &"Leaves"],
		&"uv_scale": [400, &"vec2"],
		&"uv_offset": [408, &"vec2"],
		&"cutoff": [416, &"float"],
		&"textured": [420, &"uint"],
		&"layers": [424, &"uint"],
		&"middle": [432, &"vec3"],
		&"seen_between": [448, &"vec2"],
		&"grow": [456, &"float"],
		&"billboard": [460, &"uint"],
		&"is_posed": [464, &"uint"],
		&"pose": [468, &"uint"],
		&"copies": [472, &"uint"],
		&"copy_floats": [476, &"uint"],
		&"vertices": [480, &"uint"],
		&"shapes": [484, &"uint"],
		&"joints": [488, &"uint"],
		&"influences": [492, &"uint"],
		&"normals": [496, &"uint"],
		&"uvs": [500, &"uint"],
		&"bones": [504, &"uint"],
		&"weights": [508, &"uint"],
	}],
	&"Draw": [32, {
		&"pane": [0, &"vec4"],
		&"first_instance": [16, &"uint"],
		&"batch": [20, &"uint"],
		&"stencil": [24, &"uint"],
		&"is_copied": [28, &"uint"],
	}],
}
