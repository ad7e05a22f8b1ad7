@tool
extends RefCounted
## One view's post effects, which run tensen's own passes.

const Blocks := preload("../generated/blocks.gd")
const Gpu := preload("gpu.gd")
const Raster := preload("raster.gd")
const Record := preload("record.gd")
const Region := preload("region.gd")
const View := preload("view.gd")
## No two pixels are further apart.
const FARTHEST: int = 24576

var _gpu: Gpu = Gpu.new()
var _stencil: Raster = Raster.new(_gpu, "STENCIL")
## What lies behind the frame. Unless that is transparent, Godot leaves its alpha at anything.
var _background: Vector4


func draw(view: View) -> void:
	var camera: Basis = view.view_from_world.basis.transposed()
	var fields: Dictionary = {
		&"clip_from_view": view.nearer(),
		&"eye": view.eye,
		&"right": camera.x,
		&"up": camera.y,
		&"forward": -camera.z,
		&"focal": view.focal,
		&"orthographic": view.orthographic,
	}
	view.describe(_gpu, fields.merged(view.frame["sun"]))
	_background = Vector4(0.0, 0.0, 0.0, 0.0 if view.screen.get("is_transparent") else 1.0)
	_gpu.samples = view.samples
	_gpu.bind_image(Blocks.BIND_CANVAS, view.buffers.get_color_layer(0))
	_gpu.bind_texture(Blocks.BIND_SAMPLES, view.buffers.get_color_layer(0, view.samples > 1))
	# What a shader never reads still has to be bound.
	_gpu.bind_texture(Blocks.BIND_NORMALS, view.depth)
	_gpu.bind_texture(Blocks.BIND_STENCIL, _stencil_of(view))
	for binding: int in [Blocks.BIND_WORDS, Blocks.BIND_INTS, Blocks.BIND_HALVES]:
		_gpu.reserve(binding, 0)
	for region: Region in view.frame["posts"]:
		_gpu.upload(Blocks.BIND_EFFECT, region.bytes)
		match region.style[&"post"].get(&"pass"):
			"bloom":
				_bloom(view, region.style)
			"grade":
				_run("grade", view.size, Record.pack(&"EncodeArgs", {&"background": _background}))
			_:
				_hook(view, region)


func _stencil_of(view: View) -> RID:
	return _gpu.attachment(&"stencil", view.size, RenderingDevice.DATA_FORMAT_R16_UINT, view.samples)


func _run(shader: String, size: Vector2i, pushed: PackedByteArray, defines: Array = []) -> void:
	_gpu.run([_gpu.dispatch_of("post/%s.comp" % shader, Gpu.groups_over(size), pushed, defines)])


func _hook(view: View, region: Region) -> void:
	var post: Dictionary = region.style[&"post"]
	var is_whole: bool = region.style[&"whole_frame"]
	var given: Variant = 0.0 if is_whole else region.style.get(&"reach", 0.0)
	var widest: Vector4 = Region.numbers_of(given)
	var reach: float = clampf(widest[widest.max_axis_index()] * view.pixel_scale, 0.0, FARTHEST)
	var area: Rect2i = Rect2i(Vector2i.ZERO, view.size)
	if not is_whole:
		area = view.area_near(view.extent(region.box)["cover"], Vector2.ONE * (reach + 2.0))
		if not area.has_area() or region not in view.frame["draws"]:
			return
		_stencil.begin([_stencil_of(view), view.depth], view.samples)
		var test: int = RenderingDevice.COMPARE_OP_GREATER_OR_EQUAL
		_stencil.draw(view.frame["draws"][region], {&"stencil": 1}, test)
		_gpu.device.draw_list_end()

	var outside: int = FARTHEST if is_whole else int(reach + 2.0)
	var field: Dictionary = {
		&"area": View.corners(area),
		&"limits": Vector2i(outside, FARTHEST if post[&"reads_distance"] else 2),
		&"nearest": Vector2i(area.get_area(), 0),
	}
	var mask: Dictionary = {&"low_tags": Vector4i(2, 0, 0, 0)}
	var pushed: PackedByteArray = Record.pack(
		&"PostArgs", {&"background": _background, &"mask": mask, &"field": field, &"reach": reach}
	)
	var defines: Array = ["WHOLE_FRAME %s" % is_whole]
	var has_field: bool = reach > 0.0 or post[&"reads_distance"]
	if has_field:
		_measure(area.size, pushed, defines)
	_bind_inputs(view, region)
	var rate: int = post[&"rate"] if is_whole else maxi(post[&"rate"], Blocks.RATE_EDGES)
	defines += ["RATE %du" % rate, "HAS_FIELD %s" % has_field, "IN_PLACE %s" % post[&"in_place"]]
	var groups: Vector2i = Gpu.groups_over(area.size)
	_gpu.run([_gpu.dispatch_of("post/hook.comp", groups, pushed, defines, post[&"code"])])
	if not post[&"in_place"]:
		_run("copy", area.size, pushed)


## The distance to the edge of the mask.
func _measure(size: Vector2i, pushed: PackedByteArray, defines: Array) -> void:
	_gpu.reserve(Blocks.BIND_WORDS, ((size.x + 31) >> 5) * size.y * 4)
	_gpu.reserve(Blocks.BIND_INTS, size.x * size.y * 8)
	_gpu.clear(Blocks.BIND_WORDS)
	_run("edges", size, pushed, defines)
	_run("rows", size, pushed)
	var free_rows: int = ceili(size.y / float(Blocks.FREE_ROWS)) + 1
	_run("columns", Vector2i(size.x, free_rows), pushed, ["IS_FIRST true"])
	_run("columns", size, pushed)


func _bind_inputs(view: View, region: Region) -> void:
	var post: Dictionary = region.style[&"post"]
	var target: RID = view.buffers.get_color_layer(0)
	if not post[&"in_place"]:
		var format: int = RenderingDevice.DATA_FORMAT_R16G16B16A16_SFLOAT
		target = _gpu.attachment(&"spare", view.size, format, 1)
	_gpu.bind_image(Blocks.BIND_PICTURE, target)
	var normals: RID = _gpu.texel(Color(0.5, 0.5, 1.0))
	if view.buffers.has_texture(&"forward_clustered", &"normal_roughness"):
		normals = view.buffers.get_texture(&"forward_clustered", &"normal_roughness")
	_gpu.bind_texture(Blocks.BIND_VIEW_NORMALS, normals)
	for slot: int in post[&"images"].size():
		var use: Dictionary = post[&"images"][slot]
		var image: Texture2D = region.style[use[&"key"]]
		var rid: RID = _gpu.texel(use[&"missing"])
		if image:
			rid = RenderingServer.texture_get_rd_texture(image.get_rid(), use[&"is_color"])
		_gpu.bind_texture(Blocks.BIND_IMAGES + slot, rid, not use[&"is_nearest"], use[&"repeats"])


## The light goes down a pyramid, and the four levels nearest to the radius come back up.
func _bloom(view: View, style: Dictionary) -> void:
	var top: float = clampf(log(style[&"radius"] * view.pixel_scale) / log(2.0) - 2.0, 0.0, 13.0)
	var weights: Array[float] = [1.0]
	# The frame, then each level: its size, and where it starts.
	var levels: Array[Vector3i] = [Vector3i(view.size.x, view.size.y, 0)]
	var texels: int = 0
	for level: int in ceili(top) + 1:
		levels.append(Vector3i((levels[-1].x + 1) >> 1, (levels[-1].y + 1) >> 1, texels))
		texels += levels[-1].x * levels[-1].y
		if level > 0:
			weights.append(minf(top - level + 1.0, 1.0) * clampf(4.0 - top + level, 0.0, 1.0) / 4.0)
			weights[0] -= weights[-1]
	_gpu.reserve(Blocks.BIND_HALVES, texels * 8)
	for level: int in weights.size():
		_bloom_step("bloom_down", levels[level], levels[level + 1], level, style)
	for level: int in range(weights.size() - 1, -1, -1):
		var coarser: float = weights[level] if level + 1 == weights.size() else 1.0
		var both: Vector2 = Vector2(coarser, weights[level - 1])
		both = both if level > 0 else Vector2(coarser * style[&"intensity"], 1.0)
		_bloom_step("bloom_up", levels[level + 1], levels[level], level, {&"weights": both})


func _bloom_step(shader: String, from: Vector3i, to: Vector3i, level: int, own: Dictionary) -> void:
	var fields: Dictionary = {
		&"background": _background,
		&"source": Vector2i(from.z, 0),
		&"source_size": Vector2i(from.x, from.y),
		&"target": Vector2i(to.z, 0),
		&"size": Vector2i(to.x, to.y),
	}
	var pushed: PackedByteArray = Record.pack(&"BloomArgs", fields.merged(own))
	var coarser: Vector2i = fields[&"size"].min(fields[&"source_size"])
	_run(shader, coarser, pushed, ["IS_FIRST true"] if level == 0 else [])
