# Generated from tensen's own sources by scripts/ports. Do not edit.
extends RefCounted
## What the add-on's scripts share with tensen's shaders.

const NONE: int = 4294967295
const THREADS: int = 64
const THREADS_IN_ROW: int = 2097152
const LIST_STEP: int = 0
const LIST_FIGURES: int = 1
const LIST_WORDS: int = 2
const LIST_CHAINS: int = 3
const LIST_POINTS: int = 4
const LIST_SEATS: int = 5
const LIST_OLD_MARKS: int = 6
const LIST_GUIDES: int = 7
const LIST_MARKS: int = 8
const LIST_STROKES: int = 9
const LIST_TILES: int = 10
const LIST_MASK: int = 11
const LIST_SIDES: int = 12
const LIST_RANKS: int = 13
const TALLY_WORDS: int = 16
const COUNT_STROKES: int = 0
const COUNT_SIDES: int = 0
const COUNT_INNER_SIDES: int = 1
const COUNT_CHAINS: int = 2
const COUNT_POINTS: int = 3
const COUNT_SLOTS: int = 4
const COUNT_MARKS: int = 5
const EVIDENCE: int = 6
const MOST_UNREST: int = 12
const SLOT_WORDS: int = 3
const WORDS_IN_RUN: int = 16
const CELL_WORDS_IN_RUN: int = 4
const CROSSING_WORDS_IN_RUN: int = 3
const RUNS_IN_BLOCK: int = 2
const DISC_THREADS: int = 16
const STYLE_DOTS: int = 0
const STYLE_DASHES: int = 1
const STYLE_SOLID: int = 2
const STROKE_PLACES: int = 32
const STROKE_THREADS: int = 16
const GROUP: int = 64
const GROUP_SIDE: int = 16
const GROUPS_IN_ROW: int = 32768
const BIND_FRAME: int = 20
const BIND_CANVAS: int = 21
const BIND_DEPTH: int = 22
const BIND_STENCIL: int = 23
const BIND_SAMPLES: int = 24
const BIND_FRINGES: int = 25
const BIND_GLITCHES: int = 26
const BIND_NIBS: int = 27
const BIND_COLORS: int = 28
const BIND_PIECES: int = 29
const BIND_POSES: int = 30
const BIND_TARGETS: int = 31
const STEERING_FRAMES: int = 10
const LONGEST_STEP: float = 0.51
const SHARPEST_TURN: float = 20.0
const STRONGEST_ZOOM: float = 1.4
const BRISK_TURN: float = 0.5
const BRISK_ZOOM: float = 0.006
const SHORTEST_PERIOD: float = 3.0
const MOST_PIXELS: int = 1 << 29
const BATCH_RUNS: int = 1 << 19
const MOST_ENTRIES: int = 1 << 23
const MOST_SLOTS: int = 1 << 20
const MOST_TILE_PIXELS: float = 44e6
const WIDEST_DISC: float = 256.0
const MOST_RADIX: int = 16

## Each record's bytes, and the offset and the type of each of its fields.
const RECORDS: Dictionary = {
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
	&"Step": [64, {
		&"frame_size": [0, &"vec2"],
		&"first_figure": [8, &"uint"],
		&"end_figure": [12, &"uint"],
		&"first": [16, &"uint"],
		&"count": [20, &"uint"],
		&"steering": [24, &"uint"],
		&"slots": [28, &"uint"],
		&"stroke_capacity": [32, &"uint"],
		&"counter": [36, &"uint"],
		&"source": [40, &"uint"],
		&"target": [44, &"uint"],
		&"span": [48, &"uint"],
		&"radix": [52, &"uint"],
		&"unused": [56, &"uvec2"],
	}],
	&"Share": [8, {
		&"first": [0, &"uint"],
		&"count": [4, &"uint"],
	}],
	&"Pen": [32, {
		&"label": [0, &"uint"],
		&"style": [4, &"uint"],
		&"flat_caps": [8, &"uint"],
		&"radius": [12, &"float"],
		&"period": [16, &"float"],
		&"dash": [20, &"float"],
		&"phase": [24, &"float"],
		&"speed": [28, &"float"],
	}],
	&"Motion": [24, {
		&"from": [0, &"vec2"],
		&"to": [8, &"vec2"],
		&"factor": [16, &"vec2"],
	}],
	&"Figure": [184, {
		&"pen": [0, &"Pen"],
		&"back": [32, &"Motion"],
		&"onward": [56, &"Motion"],
		&"roll": [80, &"float"],
		&"march": [84, &"float"],
		&"pace": [88, &"float"],
		&"rigid": [92, &"float"],
		&"fresh": [96, &"uint"],
		&"slot_words": [100, &"uint"],
		&"point_grid": [104, &"Share"],
		&"mark_grid": [112, &"Share"],
		&"sides": [120, &"Share"],
		&"chains": [128, &"Share"],
		&"points": [136, &"Share"],
		&"slots": [144, &"Share"],
		&"landings": [152, &"Share"],
		&"old_marks": [160, &"Share"],
		&"guides": [168, &"Share"],
		&"marks": [176, &"Share"],
	}],
	&"Chain": [32, {
		&"first_point": [0, &"uint"],
		&"count": [4, &"uint"],
		&"first_slot": [8, &"uint"],
		&"slots": [12, &"uint"],
		&"extent": [16, &"float"],
		&"key": [20, &"uint"],
		&"closed": [24, &"uint"],
		&"hole": [28, &"uint"],
	}],
	&"Point": [48, {
		&"position": [0, &"vec2"],
		&"normal": [8, &"vec2"],
		&"flow": [16, &"vec2"],
		&"before": [24, &"vec2"],
		&"arc": [32, &"float"],
		&"depth": [36, &"float"],
		&"chain": [40, &"uint"],
		&"next_in_grid": [44, &"uint"],
	}],
	&"Seat": [56, {
		&"carried": [0, &"vec2"],
		&"slot": [8, &"uint"],
		&"offset": [12, &"float"],
		&"size": [16, &"float"],
		&"slide": [20, &"float"],
		&"rank": [24, &"uint"],
		&"shown": [28, &"float"],
		&"unrest": [32, &"float"],
		&"fate": [36, &"uint"],
		&"role": [40, &"uint"],
		&"last_arc": [44, &"float"],
		&"neighbours": [48, &"ivec2"],
	}],
	&"Bead": [56, {
		&"position": [0, &"vec2"],
		&"normal": [8, &"vec2"],
		&"size": [16, &"float"],
		&"slide": [20, &"float"],
		&"rank": [24, &"uint"],
		&"was_shown": [28, &"float"],
		&"shown": [32, &"float"],
		&"hasty": [36, &"uint"],
		&"depth": [40, &"float"],
		&"chain": [44, &"uint"],
		&"arc": [48, &"float"],
		&"next_in_grid": [52, &"uint"],
	}],
	&"Stroke": [72, {
		&"from": [0, &"vec2"],
		&"to": [8, &"vec2"],
		&"first_cut": [16, &"vec2"],
		&"last_cut": [24, &"vec2"],
		&"outward": [32, &"vec2"],
		&"mark": [40, &"uvec2"],
		&"order": [48, &"uint"],
		&"label": [52, &"uint"],
		&"radius": [56, &"float"],
		&"depth": [60, &"float"],
		&"own_depth": [64, &"float"],
		&"seen": [68, &"uint"],
	}],
	&"Tile": [56, {
		&"origin": [0, &"ivec2"],
		&"size": [8, &"ivec2"],
		&"blocks": [16, &"Share"],
		&"cells": [24, &"uint"],
		&"crossings": [28, &"uint"],
		&"zoom": [32, &"float"],
		&"flow_step": [36, &"float"],
		&"near": [40, &"float"],
		&"far": [44, &"float"],
		&"offset": [48, &"float"],
		&"holes": [52, &"uint"],
	}],
	&"Side": [40, {
		&"position": [0, &"vec2"],
		&"cell": [8, &"uvec2"],
		&"led": [16, &"uvec2"],
		&"next": [24, &"uint"],
		&"previous": [28, &"uint"],
		&"key": [32, &"uint"],
		&"extent": [36, &"uint"],
	}],
	&"Rank": [24, {
		&"beyond": [0, &"uint"],
		&"extent": [4, &"uint"],
		&"leader": [8, &"uint"],
		&"leader_key": [12, &"uint"],
		&"steps": [16, &"uint"],
		&"way": [20, &"uint"],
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
	}],
	&"Nib": [56, {
		&"pen": [0, &"Pen"],
		&"layer": [32, &"uint"],
		&"halo_layer": [36, &"uint"],
		&"halo": [40, &"float"],
		&"where_seen": [44, &"float"],
		&"where_hidden": [48, &"float"],
		&"offset": [52, &"float"],
	}],
	&"Inking": [128, {
		&"nibs": [0, &"uvec2"],
		&"colors": [8, &"uvec2"],
		&"tiles": [16, &"uvec2"],
		&"mask": [24, &"uvec2"],
		&"band_counter": [32, &"uvec2"],
		&"bands": [40, &"uvec2"],
		&"band_capacity": [48, &"uint"],
		&"stroke_counter": [56, &"uvec2"],
		&"strokes": [64, &"uvec2"],
		&"stroke_capacity": [72, &"uint"],
		&"corners": [80, &"uvec2"],
		&"ink": [88, &"uvec2"],
		&"under_ink": [96, &"uvec2"],
		&"ink_area": [104, &"Rect"],
		&"probes": [120, &"uvec2"],
	}],
	&"Frame": [208, {
		&"distance": [0, &"vec4"],
		&"size": [16, &"ivec2"],
		&"orthographic": [24, &"uint"],
		&"focal": [28, &"float"],
		&"pixel_scale": [32, &"float"],
		&"time": [36, &"float"],
		&"inking": [40, &"Inking"],
		&"glitch": [168, &"GlitchArgs"],
	}],
	&"Piece": [400, {
		&"world_from_box": [0, &"mat4"],
		&"before_from_box": [64, &"mat4"],
		&"leaves_from_box": [128, &"mat4"],
		&"half_size": [192, &"vec3"],
		&"time_before": [204, &"float"],
		&"throb_values": [208, &"Throb"],
		&"leaves_values": [272, &"Leaves"],
		&"uv_scale": [336, &"vec2"],
		&"uv_offset": [344, &"vec2"],
		&"cutoff": [352, &"float"],
		&"textured": [356, &"uint"],
		&"pose": [360, &"uint"],
		&"pose_before": [364, &"uint"],
		&"vertices": [368, &"uint"],
		&"shapes": [372, &"uint"],
		&"joints": [376, &"uint"],
		&"influences": [380, &"uint"],
		&"uvs": [384, &"uint"],
		&"bones": [388, &"uint"],
		&"weights": [392, &"uint"],
	}],
	&"Target": [160, {
		&"clip_from_world": [0, &"mat4"],
		&"clip_from_before": [64, &"mat4"],
		&"distance": [128, &"vec4"],
		&"half_size": [144, &"vec2"],
	}],
	&"Draw": [16, {
		&"piece_index": [0, &"uint"],
		&"target_index": [4, &"uint"],
		&"stencil": [8, &"uint"],
		&"unused": [12, &"uint"],
	}],
}
