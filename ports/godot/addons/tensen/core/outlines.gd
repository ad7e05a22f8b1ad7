@tool
extends RefCounted
## One view's traced outlines: it fills the mask, runs tensen's tracker and inks the strokes.

const Blocks := preload("../generated/blocks.gd")
const Figure := preload("figure.gd")
const Gpu := preload("gpu.gd")
const Planner := preload("planner.gd")
const Record := preload("record.gd")
const View := preload("view.gd")

var gpu: Gpu = Gpu.new()

var _planner: Planner = Planner.new()
## Of the attachment that the tiles are drawn through. It only grows.
var _canvas: Vector2i = Vector2i.ZERO


func draw(view: View, figures: Array) -> void:
	var subjects: Array[Dictionary] = []
	var ink: Rect2i = Rect2i()
	for figure: Figure in figures:
		var subject: Dictionary = _subject(view, figure, subjects.size())
		var reach: float = subject["pen"][&"radius"] * 2.0 + subject["offset"] + 3.0
		var area: Rect2i = view.area_near(subject["cover"], Vector2.ONE * reach)
		if area.has_area():
			ink = ink.merge(area) if subjects else area
			subjects.append(subject)
	var job: Dictionary = _planner.plan(view.size, view.pieces.time, subjects)
	if subjects.is_empty():
		return

	var words: RID = _prepare(view, job, subjects, ink)
	for batch: Dictionary in job["batches"]:
		gpu.device.buffer_clear(gpu.reserve(Blocks.LIST_MASK, 0), 0, batch["zeros"] * 4)
		_fill_mask(view, job, subjects, batch["figures"])
		for dispatch: Array in batch["dispatches"]:
			gpu.dispatch(dispatch[0], dispatch[2], Record.pack(&"Step", dispatch[1]))
	var groups: int = ceili(job["strokes"] * Blocks.STROKE_THREADS / float(Blocks.GROUP))
	gpu.dispatch("outline/draw.comp", Vector2i(mini(groups, Blocks.GROUPS_IN_ROW), 1))
	gpu.cover("outline/blend.comp", ink)
	gpu.swap(Blocks.LIST_MARKS, Blocks.LIST_OLD_MARKS)
	var heard: Callable = _hear.bind(weakref(_planner), job["rooms"])
	gpu.device.buffer_get_data_async(words, heard, 0, (subjects.size() + 1) * Blocks.TALLY_WORDS * 4)


## The counters come back some frames late, when the view may be gone.
static func _hear(bytes: PackedByteArray, planner: WeakRef, rooms: Dictionary) -> void:
	if planner.get_ref():
		planner.get_ref().rooms.learn(rooms, bytes.to_int32_array())


static func _subject(view: View, figure: Figure, label: int) -> Dictionary:
	var style: Dictionary = figure.values
	var period: float = maxf(style[&"period"] * view.pixel_scale, Blocks.SHORTEST_PERIOD)
	var speed: float = style[&"speed"] * view.pixel_scale
	var pen: Dictionary = {
		&"label": label,
		&"style": style[&"style"],
		&"flat_caps": style[&"cap"],
		&"radius": style[&"width"] * view.pixel_scale * figure.presence / 2.0,
		&"period": period,
		&"dash": style[&"dash"],
		&"phase": fposmod(speed / period * view.pieces.time, 1.0),
		&"speed": speed,
	}
	var placed: Transform3D = view.view_from_world * figure.anchor
	var distance: float = 1.0 if view.orthographic else -placed.origin.z
	var in_front: bool = view.orthographic or distance > figure.radius / 100.0
	var subject: Dictionary = {
		"id": figure.id,
		"figure": figure,
		"pen": pen,
		"turn": placed.basis,
		"middle": view.pixel_of(placed.origin),
		"scale": view.focal / distance if in_front else 0.0,
		"offset": style[&"offset"] * view.pixel_scale,
		"holes": style[&"holes"],
	}
	return subject.merged(view.extent(figure.pieces))


## Makes room for a frame and uploads it. Gives the words, which end in two planes of ink.
func _prepare(view: View, job: Dictionary, subjects: Array[Dictionary], ink: Rect2i) -> RID:
	var first: int = job["sizes"][Blocks.LIST_WORDS] >> 2
	job["sizes"][Blocks.LIST_WORDS] += ink.get_area() * 8
	for list: int in job["sizes"]:
		gpu.reserve(list, job["sizes"][list])
	var words: RID = gpu.reserve(Blocks.LIST_WORDS, 0)
	gpu.device.buffer_clear(words, 0, job["sizes"][Blocks.LIST_WORDS])
	gpu.upload(Blocks.LIST_FIGURES, Record.pack_all(&"Figure", job["figures"]))
	gpu.upload(Blocks.LIST_TILES, Record.pack_all(&"Tile", job["tiles"]))
	var inking: Dictionary = {
		&"stroke_capacity": job["strokes"],
		&"ink": Vector2i(first, 0),
		&"under_ink": Vector2i(first + ink.get_area(), 0),
		&"ink_area": View.corners(ink),
	}
	view.describe({&"inking": inking})
	_upload_nibs(subjects)

	for tile: Dictionary in job["tiles"]:
		_canvas = _canvas.max((tile[&"size"] * 2).snappedi(256) + Vector2i(128, 128))
	var targets: Array[Dictionary] = []
	for tile: Dictionary in job["tiles"]:
		targets.append(_target(view, tile, subjects[targets.size()]["figure"]))
	gpu.upload(Blocks.BIND_TARGETS, Record.pack_all(&"Target", targets))
	return words


## Marks of one colour fuse, later colours lie on top, and halos lie below them all.
func _upload_nibs(subjects: Array[Dictionary]) -> void:
	var layers: Dictionary[Array, int] = {}
	for key: StringName in [&"halo", &"color"]:
		for subject: Dictionary in subjects:
			layers.get_or_add([key, subject["figure"].values.get(key, Color(0, 0))], layers.size())
	var nibs: Array[Dictionary] = []
	for subject: Dictionary in subjects:
		var figure: Figure = subject["figure"]
		var halo: Color = figure.values.get(&"halo", Color(0, 0))
		var width: float = subject["pen"][&"radius"] * 2.0
		var nib: Dictionary = {
			&"pen": subject["pen"],
			&"layer": layers[[&"color", figure.values[&"color"]]],
			&"halo_layer": layers[[&"halo", halo]],
			&"halo": minf(maxf(width * 0.3, 1.0), width) if halo.a > 0.0 else 0.0,
			&"where_seen": float(figure.is_drawn(false)),
			&"where_hidden": float(figure.is_drawn(true)),
			&"offset": subject["offset"],
		}
		nibs.append(nib)
	var colors: PackedColorArray = []
	for layer: Array in layers:
		colors.append(layer[1].srgb_to_linear())
	gpu.upload(Blocks.BIND_NIBS, Record.pack_all(&"Nib", nibs))
	gpu.upload(Blocks.BIND_COLORS, colors.to_byte_array())


## A tile's corner lies at the attachment's, and each of its pixels on two by two.
func _target(view: View, tile: Dictionary, figure: Figure) -> Dictionary:
	var half_size: Vector2 = Vector2(_canvas) * tile[&"zoom"] / 4.0
	var half_frame: Vector2 = Vector2(view.size) / 2.0
	var shift: Vector2 = (half_frame - tile[&"origin"] * tile[&"zoom"]) / half_size - Vector2.ONE
	var stretch: Vector2 = half_frame / half_size
	var fit: Transform3D = Transform3D(
		Basis.from_scale(Vector3(stretch.x, stretch.y, 1.0)), Vector3(shift.x, shift.y, 0.0)
	)
	var clip: Projection = Projection(fit) * view.projection
	var back: Vector3 = view.view_from_world.basis.transposed().z
	return {
		&"clip_from_world": clip * Projection(view.view_from_world),
		&"clip_from_before": clip * Projection(view.view_from_world * figure.carried),
		&"distance": -Vector4(back.x, back.y, back.z, view.view_from_world.origin.z),
		&"half_size": half_size,
	}


func _fill_mask(view: View, job: Dictionary, subjects: Array[Dictionary], indices: Array) -> void:
	var device: RenderingDevice = gpu.device
	var canvas: RID = gpu.attachment(&"mask", _canvas, device.DATA_FORMAT_R8_UNORM, 4)
	var framebuffer: RID = FramebufferCacheRD.get_cache_multipass([canvas], [], 1)
	var list: int = device.draw_list_begin(framebuffer, device.DRAW_IGNORE_COLOR_ALL)
	for index: int in indices:
		# The outermost pixels of a tile stay empty.
		var whole: Rect2 = Rect2(Vector2.ZERO, job["tiles"][index][&"size"] * 2)
		device.draw_list_enable_scissor(list, whole.grow(-2))
		var faces: Array = subjects[index]["figure"].pieces.filter(_has_faces.bind(view))
		view.draw(list, faces, {&"target_index": index}, {"framebuffer": framebuffer, "samples": 4})
	device.draw_list_end()


static func _has_faces(piece: int, view: View) -> bool:
	return view.pieces.draws[piece]["geometry"].primitive >= Mesh.PRIMITIVE_TRIANGLES
