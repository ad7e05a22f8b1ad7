@tool
extends RefCounted
## One camera's frame: where things are in its picture, and how pieces are drawn into it.

const Blocks := preload("../generated/blocks.gd")
const Gpu := preload("gpu.gd")
const Record := preload("record.gd")
## The project setting that sizes in pixels go by: they are for a frame this high.
const REFERENCE_HEIGHT: String = "tensen/reference_height"
const EVERYWHERE: Rect2 = Rect2(-1e5, -1e5, 2e5, 2e5)

var gpu: Gpu
## What `Subjects.next` gave.
var frame: Dictionary
var size: Vector2i
var eye: Vector3
var view_from_world: Transform3D
var projection: Projection
var orthographic: bool
## Pixels to a unit at distance 1, or at any distance if orthographic.
var focal: float
var pixel_scale: float
## The scene's depth attachment.
var depth: RID


func _init(
	owner: Gpu, buffers: RenderSceneBuffersRD, scene: RenderSceneData, given: Dictionary
) -> void:
	gpu = owner
	frame = given
	size = buffers.get_internal_size()
	eye = scene.get_cam_transform().origin
	view_from_world = scene.get_cam_transform().affine_inverse()
	projection = scene.get_cam_projection()
	orthographic = projection.z.w == 0.0
	focal = absf(projection.y.y) * size.y / 2.0
	pixel_scale = size.y / float(ProjectSettings.get_setting(REFERENCE_HEIGHT, 1080.0))
	gpu.samples = 1 << buffers.get_msaa_3d()
	depth = buffers.get_depth_layer(0, gpu.samples > 1)
	gpu.bind_image(Blocks.BIND_CANVAS, buffers.get_color_layer(0))
	gpu.bind_texture(Blocks.BIND_SAMPLES, buffers.get_color_layer(0, gpu.samples > 1))
	gpu.bind_texture(Blocks.BIND_DEPTH, depth)
	for binding: int in frame["lists"]:
		gpu.upload(binding, frame["lists"][binding])


## Uploads the `Frame`, with these fields beside the camera's.
func describe(fields: Dictionary) -> void:
	var back: Projection = projection.inverse()
	var own: Dictionary = {
		&"distance": Vector4(-back.z.z, -back.w.z, back.z.w, back.w.w),
		&"size": size,
		&"pixel_scale": pixel_scale,
		&"time": frame["time"],
		&"time_before": frame["time_before"],
	}
	gpu.upload(Blocks.BIND_FRAME, Record.pack(&"Frame", own.merged(fields)))


## The pixel at which a point in front of the eye lies.
func pixel_of(in_view: Vector3) -> Vector2:
	var clip: Vector4 = projection * Vector4(in_view.x, in_view.y, in_view.z, 1.0)
	return (Vector2(clip.x, clip.y) / clip.w + Vector2.ONE) * Vector2(size) / 2.0


## What the depth attachment holds for a distance along the view.
func depth_at(distance: float) -> float:
	var clip: Vector4 = projection * Vector4(0.0, 0.0, -distance, 1.0)
	return maxf(clip.z / clip.w, 0.0)


## The pixels that a box may cover, on or off the frame, and its greatest distance.
func extent(placed: Transform3D, box: AABB) -> Dictionary:
	var low: Vector2 = Vector2.INF
	var high: Vector2 = -Vector2.INF
	var near: float = INF
	var far: float = -INF
	for corner: int in 8:
		var point: Vector3 = view_from_world * (placed * box.get_endpoint(corner))
		near = minf(near, -point.z)
		far = maxf(far, -point.z)
		low = low.min(pixel_of(point))
		high = high.max(pixel_of(point))
	var cover: Rect2 = EVERYWHERE
	if far <= 0.0:
		cover = Rect2(EVERYWHERE.end, Vector2.ZERO)
	elif near > 0.0 or orthographic:
		low = low.clamp(EVERYWHERE.position, EVERYWHERE.end).floor()
		cover = Rect2(low, high.clamp(EVERYWHERE.position, EVERYWHERE.end).floor() + Vector2.ONE - low)
	var slack: float = maxf((far - near) * 1e-3, absf(far) * 1e-5)
	return {"cover": cover, "far": far + slack}


## The part of the frame within `reach` of `cover`.
func area_near(cover: Rect2, reach: Vector2) -> Rect2i:
	var grown: Rect2 = Rect2(cover.position - reach.ceil(), cover.size + reach.ceil() * 2.0)
	return Rect2i(grown).intersection(Rect2i(Vector2i.ZERO, size))


## As a `Rect` of the shaders'.
static func corners(area: Rect2i) -> Vector4i:
	return Vector4i(area.position.x, area.position.y, area.end.x, area.end.y)


## Draws pieces in a draw list. `state` has the "framebuffer", its "samples", and any depth "test".
func draw(list: int, draws: Array, constants: Dictionary, state: Dictionary) -> void:
	var device: RenderingDevice = gpu.device
	var format: int = device.framebuffer_get_format(state["framebuffer"])
	var blank: RID = gpu.attachment(&"opaque", Vector2i.ONE, device.DATA_FORMAT_R8_UNORM, 1)
	var shader: RID
	var kind: Array = []
	for piece: Dictionary in draws:
		if kind != [piece["cuts"], piece["geometry"].primitive]:
			kind = [piece["cuts"], piece["geometry"].primitive]
			var defines: Array = ["STENCIL" if "test" in state else "MASK"] + (["CUTS"] if kind[0] else [])
			shader = gpu.shader(["piece.vert", "piece.frag"], defines)
			var key: Array = [shader, format, kind[1], state["samples"], state.get("test")]
			device.draw_list_bind_render_pipeline(list, gpu.cached(key, _pipeline.bindv(key)))
			device.draw_list_bind_uniform_set(list, gpu.bindings(shader), 0)
		var buffers: Array[RID] = piece["geometry"].buffers(device)
		var texture: RID = blank
		if piece["texture"]:
			texture = RenderingServer.texture_get_rd_texture(piece["texture"].get_rid())
		var own: Array[RDUniform] = [
			Gpu.uniform(0, device.UNIFORM_TYPE_STORAGE_BUFFER, [buffers[1]]),
			gpu.sampled(1, texture, device.SAMPLER_FILTER_LINEAR),
		]
		constants[&"first_instance"] = piece["first"]
		var pushed: PackedByteArray = Record.pack(&"Draw", constants)
		device.draw_list_bind_uniform_set(list, UniformSetCacheRD.get_cache(shader, 1, own), 1)
		device.draw_list_bind_index_array(list, buffers[0])
		device.draw_list_set_push_constant(list, pushed, pushed.size())
		device.draw_list_draw(list, true, piece["count"])


func _pipeline(shader: RID, format: int, primitive: int, samples: int, test: Variant) -> RID:
	var raster: RDPipelineRasterizationState = RDPipelineRasterizationState.new()
	var multisample: RDPipelineMultisampleState = RDPipelineMultisampleState.new()
	var depths: RDPipelineDepthStencilState = RDPipelineDepthStencilState.new()
	var blend: RDPipelineColorBlendState = RDPipelineColorBlendState.new()
	multisample.sample_count = gpu.sample_flag(samples)
	blend.attachments = [RDPipelineColorBlendStateAttachment.new()]
	if test == null:
		for channel: String in ["write_r", "write_g", "write_b", "write_a"]:
			blend.attachments[0].set(channel, false)
	else:
		depths.enable_depth_test = true
		depths.depth_compare_operator = test
		raster.depth_bias_enabled = true
		raster.depth_bias_slope_factor = 0.25
	var topologies: Array[int] = [
		RenderingDevice.RENDER_PRIMITIVE_POINTS,
		RenderingDevice.RENDER_PRIMITIVE_LINES,
		RenderingDevice.RENDER_PRIMITIVE_LINESTRIPS,
		RenderingDevice.RENDER_PRIMITIVE_TRIANGLES,
		RenderingDevice.RENDER_PRIMITIVE_TRIANGLE_STRIPS,
	]
	return gpu.device.render_pipeline_create(
		shader, format, -1, topologies[primitive], raster, multisample, depths, blend
	)
