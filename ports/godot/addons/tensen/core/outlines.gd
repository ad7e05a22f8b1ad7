@tool
extends RefCounted
## One view's outlines. It runs tensen's stroke pipeline, as `src/stroke/mod.rs` asks of a host.

const Blocks := preload("../generated/blocks.gd")
const Gpu := preload("gpu.gd")
const Raster := preload("raster.gd")
const Record := preload("record.gd")
const View := preload("view.gd")
## The longest side of an attachment that every desktop GPU has.
const LONGEST_SIDE: int = 16384
## There is always room for this many subjects to fill the frame at once.
const CLOSE_UPS: int = 4
## With nothing changed for so long, marks have settled and the pools' counts have come back.
const SETTLING_SECONDS: float = 2.0
const SETTLING_FRAMES: int = 12
const HISTORY: Array[Vector2i] = [
	Vector2i(Blocks.LIST_STATES, Blocks.LIST_OLD_STATES),
	Vector2i(Blocks.LIST_MARKS, Blocks.LIST_OLD_MARKS),
]

var _gpu: Gpu = Gpu.new()
var _mask: Raster = Raster.new(_gpu, "MASK")
## The capacities that the last frame to come back has asked for.
var _wanted: PackedInt32Array = []
var _capacities: PackedInt32Array = []
var _needs: int = 0
## No tile is larger.
var _largest: Vector2i
var _time: float = INF
## What the pools and the dispatches were planned for, and in how many frames lists were sized so.
var _planned: Array = []
var _frames_sized: int = 0
var _first: Array[Gpu.Dispatch] = []
var _batches: Array[Array] = []
var _last: Array[Gpu.Dispatch] = []
## The last two of those, which ink the strokes.
var _inking: Array[Gpu.Dispatch] = []
## All that the strokes depend on, and for how long that has been the same.
var _given: Array = []
var _still_seconds: float = 0.0
var _still_frames: int = 0
var _view: PackedByteArray = []
## The image of the overlay, the texture that a canvas knows it by, and the item that shows that.
var _overlay: Array[RID] = [RID(), RID(), RID()]
var _overlay_size: Vector2i
var _heard: Callable = _hear.bind(weakref(self))


func _init() -> void:
	_wanted.resize(Blocks.POOLS)
	_gpu.reserve(Blocks.LIST_OLD_STATES, 0)
	_gpu.reserve(Blocks.LIST_OLD_MARKS, 0)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _overlay[1].is_valid():
		RenderingServer.free_rid(_overlay[1])


## The next frame does not follow the last.
func interrupt() -> void:
	_time = INF
	_given = []


func draw(view: View) -> void:
	var draws: Array = view.frame["draws"].get(null, [])
	if draws.is_empty():
		interrupt()
		return
	_gpu.bind_image(Blocks.BIND_CANVAS, _canvas(view))
	var frame: Dictionary = view.frame
	var needed: Array = [view.size, view.samples, view.pixel_scale, _wanted]
	needed.append_array([frame["subjects"], frame["needs"], frame["reach"]])
	if needed != _planned:
		_planned = needed
		_size_pools(view)
		_schedule(view)
	if _is_at_rest(view):
		# Only what hides the strokes can have changed.
		_time = frame["time"]
		_gpu.bind_texture(Blocks.BIND_DEPTH, view.depth)
		_gpu.clear(Blocks.LIST_INK)
		_gpu.run(_inking)
		return
	_prepare(view)
	_gpu.clear(Blocks.LIST_WORDS)
	_gpu.clear(Blocks.LIST_INK)
	_gpu.run(_first)
	for batch: int in _batches.size():
		_gpu.clear(Blocks.LIST_MASK)
		_fill_mask(view, draws, batch)
		_gpu.run(_batches[batch])
	_gpu.run(_last)
	_gpu.swap(HISTORY)
	var words: RID = _gpu.buffer(Blocks.LIST_WORDS)
	_gpu.device.buffer_get_data_async(words, _heard, 0, Blocks.HEADER_WORDS * 4)


func _is_at_rest(view: View) -> bool:
	var given: Array = [view.frame["version"], view.view_from_world, view.projection]
	given.append_array([view.screen.get("cull_mask"), view.buffers.get_internal_size()])
	if given != _given or _frames_sized < 2 or view.frame["time"] < _time:
		_given = given
		_still_seconds = 0.0
		_still_frames = 0
	elif _still_seconds < SETTLING_SECONDS or _still_frames < SETTLING_FRAMES:
		# A long frame settles marks no more than a short one.
		_still_seconds += minf(view.frame["time"] - _time, 1.0 / 30.0)
		_still_frames += 1
	else:
		return true
	return false


## The header comes back some frames late, when the view may be gone.
static func _hear(header: PackedByteArray, outlines: WeakRef) -> void:
	if outlines.get_ref():
		var words: PackedInt32Array = header.to_int32_array()
		outlines.get_ref()._wanted = words.slice(Blocks.WANTED, Blocks.WANTED + Blocks.POOLS)


## What the ink is laid over: the frame, or an empty overlay.
func _canvas(view: View) -> RID:
	if "overlay" not in view.screen:
		return view.buffers.get_color_layer(0)
	view.steady()
	var format: int = RenderingDevice.DATA_FORMAT_R16G16B16A16_SFLOAT
	var item: RID = view.screen["overlay"]
	if _overlay[1].is_valid() and (view.size != _overlay_size or item != _overlay[2]):
		RenderingServer.free_rid(_overlay[1])
		_overlay[1] = RID()
	_overlay[0] = _gpu.attachment(&"overlay", view.size, format, 1)
	if not _overlay[1].is_valid():
		_overlay = [_overlay[0], RenderingServer.texture_rd_create(_overlay[0]), item]
		_overlay_size = view.size
		RenderingServer.canvas_item_clear(item)
		RenderingServer.canvas_item_add_texture_rect(item, View.EVERYWHERE, _overlay[1])
	_gpu.device.texture_clear(_overlay[0], Color(0, 0, 0, 0), 0, 1, 0, 1)
	return _overlay[0]


## No frame can be drawn again, so the pools are kept well above what was wanted of late.
func _size_pools(view: View) -> void:
	var scale: float = maxi(view.size.x + view.size.y, 1000) / 1000.0
	var subjects: int = view.frame["subjects"]
	var floors: Array[int] = []
	for pool: Dictionary in Blocks.CAPACITIES:
		floors.append(int((pool["least"] + pool["crowd"] * sqrt(subjects)) * scale))
	# With room for a tile's rim, and for its rounding to whole runs.
	var beyond: int = ceili(minf(view.frame["reach"] * view.pixel_scale, 4096.0)) + 32
	_largest = view.size + Vector2i(beyond, beyond) * 2
	var pages: int = ceili(_largest.x * _largest.y / float(Blocks.PAGE_PIXELS))
	var all_pages: float = mini(subjects, CLOSE_UPS) * pages + subjects * 2
	floors[Blocks.POOL_PAGES] = ceili(all_pages / Blocks.BATCH_PAGES) * Blocks.BATCH_PAGES
	floors[Blocks.POOL_MASK] = mini(subjects * pages, Blocks.BATCH_PAGES + pages)

	_needs = view.frame["needs"]
	_capacities = []
	for pool: Dictionary in Blocks.CAPACITIES:
		var wanted: int = maxi(floors[_capacities.size()], _wanted[_capacities.size()] & 0xffffffff)
		_capacities.append(mini(wanted, pool["most"]) if pool["needs"] & _needs else 0)
	_capacities[Blocks.POOL_SUBJECTS] = subjects
	_capacities[Blocks.POOL_FIGURES] = subjects


func _schedule(view: View) -> void:
	_gpu.samples = view.samples
	_first = _dispatches(Blocks.PLAN, 0)
	_batches = []
	for batch: int in ceili(_capacities[Blocks.POOL_PAGES] / float(Blocks.BATCH_PAGES)):
		_batches.append(_dispatches(Blocks.TRACE, batch))
	_last = _dispatches(Blocks.DRAW, 0)
	var groups: Vector2i = Gpu.groups_over(view.size)
	_last.append(_gpu.dispatch_of("stroke/ink/blend.comp", groups, Record.pack(&"Step", {})))
	_inking = _last.slice(-2)
	_frames_sized = 0
	var fields: Dictionary = {
		&"capacities": _capacities,
		&"size": Vector2(view.size),
		&"pixel_scale": view.pixel_scale,
		&"occluders": 1,
		&"rows": 1,
		&"ink_planes": 2,
	}
	_view = PackedByteArray([0, 0, 0, 0]) + Record.pack(&"StrokeView", fields)


func _dispatches(schedule: Array[Dictionary], batch: int) -> Array[Gpu.Dispatch]:
	var found: Array[Gpu.Dispatch] = []
	for step: Dictionary in schedule:
		if step["needs"] & ~_needs == 0:
			var threads: float = maxi(_capacities[step["pool"]] * step["threads"], 1)
			var across: int = ceili(minf(threads, Blocks.THREADS_IN_ROW) / Blocks.THREADS)
			var groups: Vector2i = Vector2i(across, ceili(threads / Blocks.THREADS_IN_ROW))
			var constants: PackedByteArray = Record.pack(&"Step", step.merged({"batch": batch}))
			found.append(_gpu.dispatch_of(step["shader"], groups, constants))
	return found


## Makes each list large enough, and uploads the view.
func _prepare(view: View) -> void:
	# It takes two frames, since some lists change places with the last frame's.
	if _frames_sized < 2:
		_frames_sized += 1
		for list: Dictionary in Blocks.LISTS:
			var size: int = list["header"]
			for entry: Array in list["entries"]:
				size += _capacities[entry[0]] * entry[1]
			_gpu.reserve(list["binding"], size)
		_gpu.reserve(Blocks.LIST_INK, view.size.x * view.size.y * 8)

	var half: Vector3 = Vector3(view.size.x / 2.0, view.size.y / 2.0, 0.0)
	var to_pixels: Transform3D = Transform3D(Basis.from_scale(half + Vector3.BACK), half)
	var fields: Dictionary = {
		&"view_from_world": Projection(Transform3D(view.view_from_world.basis, Vector3.ZERO)),
		&"pixel_from_view": Projection(to_pixels) * view.projection,
		&"eye": view.eye,
		&"elapsed": maxf(view.frame["time"] - _time, -1.0),
		&"focal": view.focal,
		&"orthographic": view.orthographic,
	}
	Record.put(_view, Record.LEAD, &"StrokeView", fields)
	_gpu.upload(Blocks.LIST_VIEW, _view.slice(Record.LEAD))
	view.describe(_gpu, {})
	_time = view.frame["time"]


## Every tile is drawn through the same attachment, each of its pixels on two by two.
## If the largest that there can be is far larger than the frame, it takes several panes.
func _fill_mask(view: View, draws: Array, batch: int) -> void:
	var pane: Vector2i = (_largest * 2 + Vector2i(128, 128)).snappedi(256)
	pane = pane.min(view.size * 2 + Vector2i(1024, 1024)).mini(LONGEST_SIDE)
	var canvas: RID = _gpu.attachment(&"mask", pane, RenderingDevice.DATA_FORMAT_R8_UNORM, 4)
	_mask.begin([canvas], 4)
	for top: int in range(0, _largest.y * 2, pane.y):
		for left: int in range(0, _largest.x * 2, pane.x):
			_mask.draw(draws, {&"pane": Vector4(left, top, pane.x, pane.y), &"batch": batch}, -1)
	_gpu.device.draw_list_end()
