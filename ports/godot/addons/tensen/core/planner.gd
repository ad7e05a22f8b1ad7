@tool
extends RefCounted
## What to allocate and to dispatch for a frame, as tensen's `outline::Tracker` plans it.
##
## A share of a list is a [Vector2i] of its first entry and its count.

const Blocks := preload("../generated/blocks.gd")
const Record := preload("record.gd")
const Rooms := preload("rooms.gd")
## A tile is drawn at twice its size, which every device can do up to here.
const LONGEST_SIDE: float = 7800.0

var rooms: Rooms = Rooms.new()

var _size: Vector2i
var _time: float = 0.0
## By the figures' ids: how each stood in the last frame, and its share of the marks.
var _seen: Dictionary[int, Dictionary] = {}


func plan(size: Vector2i, time: float, subjects: Array[Dictionary]) -> Dictionary:
	var elapsed: float = time - _time
	if size != _size or elapsed < 0.0 or elapsed >= Blocks.LONGEST_STEP:
		_seen = {}
		elapsed = 0.0
	var job: Dictionary = {"figures": [], "tiles": [], "batches": [], "rooms": {}}
	var strokes: int = 0
	for subject: Dictionary in subjects:
		var pen: Dictionary = subject["pen"]
		var tile: Dictionary = _tile(subject, size)
		var period: float = 0.0 if pen[&"style"] == Blocks.STYLE_SOLID else pen[&"period"]
		var perimeter: int = (tile[&"size"].x + tile[&"size"].y) * 2
		var room: Dictionary = rooms.room(subject["id"], perimeter, period / tile[&"zoom"])
		var dots: bool = pen[&"style"] == Blocks.STYLE_DOTS
		strokes += room[&"marks"] if dots else room[&"points"] + room[&"marks"] * 2
		job["rooms"][subject["id"]] = room
		job["tiles"].append(tile)
		job["figures"].append(_carried(subject, elapsed) if period > 0.0 else {&"pen": pen})
	job["strokes"] = rooms.strokes(strokes)
	_add_batches(job, {&"frame_size": Vector2(size), &"stroke_capacity": job["strokes"]})

	_size = size
	_time = time
	_seen = {}
	for subject: Dictionary in subjects:
		var marks: Vector2i = job["figures"][_seen.size()][&"marks"]
		_seen[subject["id"]] = subject.merged({"marks": marks, "figure": null}, true)
	return job


static func _tile(subject: Dictionary, frame: Vector2i) -> Dictionary:
	var offset: float = subject["offset"]
	var guard: float = minf(subject["pen"][&"period"] * 2.0 + subject["pen"][&"radius"], 2048.0) + 4.0
	var reach: Rect2 = Rect2(Vector2.ZERO, frame).grow(guard + offset)
	var cover: Rect2 = subject["cover"].grow(offset)
	var low: Vector2 = cover.position.clamp(reach.position, reach.end)
	var size: Vector2 = cover.end.clamp(reach.position, reach.end) - low
	var coarse: float = sqrt(size.x * size.y / Blocks.MOST_TILE_PIXELS)
	coarse = max(coarse, offset / Blocks.WIDEST_DISC, maxf(size.x, size.y) / LONGEST_SIDE, 1.0)
	var zoom: float = nearest_po2(ceili(coarse))
	# Cells keep their places on the screen, or their steps would crawl.
	var corner: Vector2i = (low / zoom).floor()
	var origin: Vector2i = Vector2i((corner.x - 2) & ~3, (corner.y - 2) & ~3)
	var span: Vector2i = Vector2i(((low + size) / zoom).ceil()) + Vector2i(2, 2) - origin
	return {
		&"origin": origin,
		&"size": Vector2i((span.x + 31) & ~31, (span.y + 3) & ~3),
		&"zoom": zoom,
		&"flow_step": maxf(frame.y / 1080.0, 1.0) / 16.0,
		&"near": subject["near"],
		&"far": subject["far"],
		&"offset": offset / zoom,
		&"holes": subject["holes"],
	}


## A `Figure` that says how to carry its marks into this frame, or that they are spaced afresh.
func _carried(now: Dictionary, elapsed: float) -> Dictionary:
	var pace: float = maxf(elapsed * 30.0, 1.0 / 64.0) if elapsed > 0.0 else 1.0
	var fresh: Dictionary = {&"pen": now["pen"], &"fresh": true, &"pace": pace}
	var before: Dictionary = _seen.get(now["id"], {"marks": Vector2i.ZERO})
	if before["marks"].y == 0:
		return fresh
	var turn: Vector3 = _turn(before["turn"], now["turn"])
	var roll: float = 0.0
	var back: Dictionary = {&"factor": Vector2.RIGHT}
	if now["scale"] > 0.0 and before["scale"] > 0.0:
		# A turn about an axis that lies across the view is no roll of the picture.
		roll = -turn.z * clampf((absf(turn.normalized().z) - 0.55) / 0.35, 0.0, 1.0)
		var factor: Vector2 = Vector2.from_angle(-roll) * before["scale"] / now["scale"]
		back = {&"from": now["middle"], &"to": before["middle"], &"factor": factor}
	var degrees: float = rad_to_deg(turn.length())
	var zoom: float = absf(log(back[&"factor"].length()))
	if degrees > Blocks.SHARPEST_TURN or zoom > log(Blocks.STRONGEST_ZOOM):
		return fresh
	var haste: float = maxf(degrees / Blocks.BRISK_TURN, zoom / Blocks.BRISK_ZOOM)
	return {
		&"pen": now["pen"],
		&"back": back,
		&"roll": roll,
		&"march": now["pen"][&"speed"] * elapsed,
		&"pace": maxf(pace, minf(haste, 1.0)),
		&"old_marks": before["marks"],
	}


## As an axis times an angle. An object squashed flat has none.
static func _turn(before: Basis, now: Basis) -> Vector3:
	if not absf(before.determinant() * now.determinant()) > 0.0:
		return Vector3.ZERO
	var turn: Quaternion = now.get_rotation_quaternion() * before.get_rotation_quaternion().inverse()
	var axis: Vector3 = Vector3(turn.x, turn.y, turn.z) * (-1.0 if turn.w < 0.0 else 1.0)
	return axis.normalized() * 2.0 * atan2(axis.length(), absf(turn.w))


## Adds `count` entries to a list, and gives their share.
static func _take(lengths: Dictionary, list: StringName, count: int) -> Vector2i:
	var first: int = lengths.get(list, 0)
	lengths[list] = first + count
	return Vector2i(first, count)


## Gives each figure its shares. Words and marks outlast a batch; the other lists are scratch.
func _add_batches(job: Dictionary, step: Dictionary) -> void:
	var count: int = job["figures"].size()
	var given: Array = job["rooms"].values()
	var lasting: Dictionary = {&"words": (count + 1) * Blocks.TALLY_WORDS, &"marks": 0}
	job["sizes"] = {Blocks.LIST_OLD_MARKS: 0, Blocks.LIST_GUIDES: 0}
	var end: int = 0
	while end < count:
		var first: int = end
		var taken: Dictionary = {&"blocks": 0, &"sides": 0}
		while end < count:
			var runs: int = _runs(job["tiles"][end])
			var full: bool = taken[&"blocks"] * Blocks.RUNS_IN_BLOCK + runs > Blocks.BATCH_RUNS
			if end > first and (full or taken[&"sides"] + given[end][&"sides"] > Rooms.MOST):
				break
			_share_out(job["figures"][end], given[end], taken, lasting)
			var blocks: int = roundi(runs / float(Blocks.RUNS_IN_BLOCK))
			job["tiles"][end][&"blocks"] = _take(taken, &"blocks", blocks)
			end += 1
		_add_batch(job, step.merged({&"first_figure": first, &"end_figure": end}), taken)
	_reserve(job, Blocks.LIST_WORDS, 4 * lasting[&"words"])
	_reserve(job, Blocks.LIST_MARKS, Record.size_of(&"Bead") * lasting[&"marks"])
	_reserve(job, Blocks.LIST_STROKES, Record.size_of(&"Stroke") * job["strokes"])


static func _runs(tile: Dictionary) -> int:
	return (tile[&"size"].x >> 5) * tile[&"size"].y


static func _reserve(job: Dictionary, list: int, bytes: int) -> void:
	job["sizes"][list] = maxi(job["sizes"].get(list, 0), bytes)


static func _share_out(
	figure: Dictionary, room: Dictionary, taken: Dictionary, lasting: Dictionary
) -> void:
	for list: StringName in [&"sides", &"chains", &"points", &"slots"]:
		figure[list] = _take(taken, list, room[list])
	figure[&"landings"] = _take(taken, &"landings", figure.get(&"old_marks", Vector2i.ZERO).y)
	figure[&"marks"] = _take(lasting, &"marks", room[&"marks"])
	_take(taken, &"marks", room[&"marks"])
	figure[&"slot_words"] = _take(lasting, &"words", room[&"slots"] * Blocks.SLOT_WORDS).x
	figure[&"point_grid"] = _take(lasting, &"words", (room[&"points"] >> 3) + 1)
	figure[&"mark_grid"] = _take(lasting, &"words", room[&"marks"] + 1)


static func _add_batch(job: Dictionary, step: Dictionary, taken: Dictionary) -> void:
	var indices: Array = range(step[&"first_figure"], step[&"end_figure"])
	var tiles: Array = job["tiles"].slice(indices[0], indices[-1] + 1)
	var figures: Array = job["figures"].slice(indices[0], indices[-1] + 1)
	# The mask holds all the samples, then the cells, then the crossings.
	var runs: int = taken[&"blocks"] * Blocks.RUNS_IN_BLOCK
	var zeros: int = runs * (Blocks.WORDS_IN_RUN + Blocks.CELL_WORDS_IN_RUN)
	for tile: Dictionary in tiles:
		var before: int = tile[&"blocks"].x * Blocks.RUNS_IN_BLOCK
		tile[&"cells"] = runs * Blocks.WORDS_IN_RUN + before * Blocks.CELL_WORDS_IN_RUN
		tile[&"crossings"] = zeros + before * Blocks.CROSSING_WORDS_IN_RUN
	_reserve(job, Blocks.LIST_MASK, 4 * (zeros + runs * Blocks.CROSSING_WORDS_IN_RUN))
	_reserve(job, Blocks.LIST_SIDES, Record.size_of(&"Side") * taken[&"sides"])
	_reserve(job, Blocks.LIST_RANKS, Record.size_of(&"Rank") * taken[&"sides"] * 2)
	_reserve(job, Blocks.LIST_CHAINS, Record.size_of(&"Chain") * taken[&"chains"])
	_reserve(job, Blocks.LIST_POINTS, Record.size_of(&"Point") * taken[&"points"])
	var seats: int = taken[&"slots"] * 2 + taken[&"landings"]
	_reserve(job, Blocks.LIST_SEATS, Record.size_of(&"Seat") * seats)
	var dispatches: Array = _tracing(step, taken, tiles, figures) + _tracking(step, taken, figures)
	job["batches"].append({"figures": indices, "zeros": zeros, "dispatches": dispatches})


## Adds a shader, its `Step` and its workgroups, with `threads` for each of `count` entries.
static func _run(all: Array, file: String, step: Dictionary, count: int, threads: int = 1) -> void:
	var wanted: float = count * threads
	var across: int = ceili(minf(wanted, Blocks.THREADS_IN_ROW) / Blocks.THREADS)
	if count > 0:
		var groups: Vector2i = Vector2i(across, ceili(wanted / Blocks.THREADS_IN_ROW))
		all.append(["outline/%s.comp" % file, step.merged({&"count": count}), groups])


static func _tracing(shared: Dictionary, taken: Dictionary, tiles: Array, figures: Array) -> Array:
	var all: Array = []
	var step: Dictionary = shared.duplicate()
	var sides: int = taken[&"sides"]
	if tiles.any(func(tile: Dictionary) -> bool: return tile[&"offset"] > 0.0):
		step[&"counter"] = Blocks.COUNT_INNER_SIDES
		_run(all, "tracer/count", step, taken[&"blocks"])
		_run(all, "tracer/link", step, sides)
		_run(all, "tracer/grow", step, sides, Blocks.DISC_THREADS)
	step[&"counter"] = Blocks.COUNT_SIDES
	_run(all, "tracer/count", step, taken[&"blocks"])
	_run(all, "tracer/link", step, sides)

	# Enough rounds of pointer jumping for the longest chain, with the least radix that will do.
	var longest: int = figures.map(func(it: Dictionary) -> int: return it[&"sides"].y).max()
	var rounds: int = 1
	while Blocks.MOST_RADIX ** rounds <= longest:
		rounds += 1
	var radix: int = 2
	while radix ** rounds < longest:
		radix += 1
	step.merge({&"source": sides, &"target": 0})
	_run(all, "tracer/measure", step, sides)
	step[&"radix"] = radix
	for turn: int in rounds + 1:
		# The two halves of the ranks take turns.
		step.merge({&"source": step[&"target"], &"target": step[&"source"]}, true)
		if turn < rounds:
			step[&"span"] = radix ** turn
			_run(all, "tracer/rank" if turn + 1 < rounds else "tracer/chains", step, sides)
	_run(all, "tracer/order", step, sides)
	return all


static func _tracking(shared: Dictionary, taken: Dictionary, figures: Array) -> Array:
	var all: Array = []
	var step: Dictionary = shared.merged({&"slots": taken[&"slots"]})
	_run(all, "tracker/land", step, taken[&"landings"])
	_run(all, "tracker/seat", step, taken[&"landings"])
	_run(all, "tracker/weigh", step, taken[&"slots"] if taken[&"landings"] > 0 else 0)
	_run(all, "tracker/pull", step, taken[&"slots"])
	_run(all, "tracker/place", step, taken[&"slots"])
	_run(all, "tracker/strokes", shared.merged({&"first": figures[0][&"marks"].x}), taken[&"marks"])
	if figures.any(func(it: Dictionary) -> bool: return it[&"pen"][&"style"] == Blocks.STYLE_SOLID):
		_run(all, "tracker/lines", shared, taken[&"points"])
	return all
