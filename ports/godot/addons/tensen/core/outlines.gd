@tool
extends RefCounted
## One view's outlines. It runs tensen's stroke pipeline, as `src/stroke/mod.rs` asks of a host.

const Blocks := preload("../generated/blocks.gd")
const Gpu := preload("gpu.gd")
const Record := preload("record.gd")
const View := preload("view.gd")
## The longest side of an attachment that every desktop GPU has.
const LONGEST_SIDE: int = 16384
## There is always room for this many subjects to fill the frame at once.
const CLOSE_UPS: int = 4

var gpu: Gpu = Gpu.new()

## The capacities that the last frame to come back has asked for.
var _wanted: PackedInt32Array = []
var _capacities: PackedInt32Array = []
var _needs: int = 0
## No tile is larger.
var _largest: Vector2i
var _time: float = INF


func _init() -> void:
	_wanted.resize(Blocks.POOLS)
	gpu.reserve(Blocks.LIST_OLD_STATES, 0)
	gpu.reserve(Blocks.LIST_OLD_MARKS, 0)


func draw(view: View) -> void:
	if view.frame["outlines"].is_empty():
		_time = INF
		return
	_size_pools(view)
	_prepare(view)
	gpu.clear(Blocks.LIST_WORDS)
	gpu.clear(Blocks.LIST_INK)
	_run(Blocks.PLAN, 0)
	for batch: int in ceili(_capacities[Blocks.POOL_PAGES] / float(Blocks.BATCH_PAGES)):
		gpu.clear(Blocks.LIST_MASK)
		_fill_mask(view, batch)
		_run(Blocks.TRACE, batch)
	_run(Blocks.DRAW, 0)
	gpu.cover("stroke/ink/blend.comp", Rect2i(Vector2i.ZERO, view.size), Record.pack(&"Step", {}))
	gpu.swap(Blocks.LIST_STATES, Blocks.LIST_OLD_STATES)
	gpu.swap(Blocks.LIST_MARKS, Blocks.LIST_OLD_MARKS)
	var words: RID = gpu.buffer(Blocks.LIST_WORDS)
	gpu.device.buffer_get_data_async(words, _hear.bind(weakref(self)), 0, Blocks.HEADER_WORDS * 4)


## The header comes back some frames late, when the view may be gone.
static func _hear(header: PackedByteArray, outlines: WeakRef) -> void:
	if outlines.get_ref():
		outlines.get_ref()._wanted = header.to_int32_array().slice(Blocks.WANTED)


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


## Makes each list large enough, and uploads the view.
func _prepare(view: View) -> void:
	for list: Dictionary in Blocks.LISTS:
		var size: int = list["header"]
		for entry: Array in list["entries"]:
			size += _capacities[entry[0]] * entry[1]
		gpu.reserve(list["binding"], size)
	gpu.reserve(Blocks.LIST_INK, view.size.x * view.size.y * 8)

	var half: Vector3 = Vector3(view.size.x / 2.0, view.size.y / 2.0, 0.0)
	var to_pixels: Transform3D = Transform3D(Basis.from_scale(half + Vector3.BACK), half)
	var fields: Dictionary = {
		&"view_from_world": Projection(Transform3D(view.view_from_world.basis, Vector3.ZERO)),
		&"pixel_from_view": Projection(to_pixels) * view.projection,
		&"eye": view.eye,
		&"capacities": _capacities,
		&"size": Vector2(view.size),
		&"pixel_scale": view.pixel_scale,
		&"elapsed": maxf(view.frame["time"] - _time, -1.0),
		&"focal": view.focal,
		&"orthographic": view.orthographic,
		&"occluders": 1,
		&"rows": 1,
		&"ink_planes": 2,
	}
	gpu.upload(Blocks.LIST_VIEW, Record.pack(&"StrokeView", fields))
	view.describe({})
	_time = view.frame["time"]


func _run(schedule: Array[Dictionary], batch: int) -> void:
	for step: Dictionary in schedule:
		if step["needs"] & ~_needs == 0:
			var threads: float = maxi(_capacities[step["pool"]] * step["threads"], 1)
			var across: int = ceili(minf(threads, Blocks.THREADS_IN_ROW) / Blocks.THREADS)
			var groups: Vector2i = Vector2i(across, ceili(threads / Blocks.THREADS_IN_ROW))
			gpu.dispatch(step["shader"], groups, Record.pack(&"Step", step.merged({"batch": batch})))


## Every tile is drawn through the same attachment, each of its pixels on two by two.
## If the largest that there can be is far larger than the frame, it takes several panes.
func _fill_mask(view: View, batch: int) -> void:
	var device: RenderingDevice = gpu.device
	var pane: Vector2i = (_largest * 2 + Vector2i(128, 128)).snappedi(256)
	pane = pane.min(view.size * 2 + Vector2i(1024, 1024)).mini(LONGEST_SIDE)
	var canvas: RID = gpu.attachment(&"mask", pane, device.DATA_FORMAT_R8_UNORM, 4)
	var framebuffer: RID = FramebufferCacheRD.get_cache_multipass([canvas], [], 1)
	var list: int = device.draw_list_begin(framebuffer, device.DRAW_IGNORE_COLOR_ALL)
	for top: int in range(0, _largest.y * 2, pane.y):
		for left: int in range(0, _largest.x * 2, pane.x):
			var constants: Dictionary = {&"pane": Vector4(left, top, pane.x, pane.y), &"batch": batch}
			view.draw(list, view.frame["outlines"], constants, {"framebuffer": framebuffer, "samples": 4})
	device.draw_list_end()
