@tool
extends RefCounted
## One camera's frame: where things are in its picture, and how pieces are drawn into it.

const Blocks := preload("../generated/blocks.gd")
const Gpu := preload("gpu.gd")
const Record := preload("record.gd")
const EVERYWHERE: Rect2 = Rect2(-1e5, -1e5, 2e5, 2e5)

var buffers: RenderSceneBuffersRD
## What `Subjects.next` gave, with what `Screen.describe` did for each render target.
var frame: Dictionary
var screen: Dictionary
var size: Vector2i
var eye: Vector3
var view_from_world: Transform3D
var projection: Projection
var orthographic: bool
## Pixels to a unit at distance 1, or at any distance if orthographic.
var focal: float
var pixel_scale: float
## The scene's depth attachment, and the samples in each of its pixels.
var depth: RID
var samples: int


func _init(drawn: RenderSceneBuffersRD, scene: RenderSceneData, given: Dictionary) -> void:
	buffers = drawn
	frame = given
	screen = frame["screens"].get(buffers.get_render_target(), {})
	var camera: Transform3D = scene.get_cam_transform()
	eye = camera.origin
	view_from_world = camera.affine_inverse()
	projection = scene.get_cam_projection()
	orthographic = projection.z.w == 0.0
	samples = 1 << buffers.get_msaa_3d()
	depth = buffers.get_depth_layer(0, samples > 1)
	_resize(buffers.get_internal_size())


## Makes it the picture as that is shown: scaled up, and with no jitter.
func steady() -> void:
	var own: Projection = screen["projection"]
	projection.z = Vector4(own.z.x, -own.z.y, projection.z.z, projection.z.w)
	projection.w = Vector4(own.w.x, -own.w.y, projection.w.z, projection.w.w)
	_resize(buffers.get_target_size())


## Uploads the lists and the `Frame`, with these fields beside the camera's.
func describe(gpu: Gpu, fields: Dictionary) -> void:
	gpu.bind_texture(Blocks.BIND_DEPTH, depth)
	var lists: Dictionary[int, PackedByteArray] = frame["lists"]
	for binding: int in lists:
		gpu.upload(binding, lists[binding])
	var back: Projection = projection.inverse()
	fields[&"view_from_world"] = Projection(view_from_world)
	fields[&"distance"] = Vector4(-back.z.z, -back.w.z, back.z.w, back.w.w)
	fields[&"size"] = size
	fields[&"depth_scale"] = Vector2(buffers.get_internal_size()) / Vector2(size)
	fields[&"pixel_scale"] = pixel_scale
	fields[&"time"] = frame["time"]
	fields[&"time_before"] = frame["time_before"]
	fields[&"cull_mask"] = screen.get("cull_mask", 0xfffff)
	gpu.upload(Blocks.BIND_FRAME, Record.pack(&"Frame", fields))


## Godot may draw a mesh at a lower level of detail, so ours comes a pixel's width nearer.
func nearer() -> Projection:
	if orthographic:
		return projection * Projection(Transform3D(Basis(), Vector3.BACK / focal))
	return projection * Projection(Transform3D(Basis.from_scale(Vector3.ONE * (1.0 - 1.0 / focal))))


## The pixel at which a point in front of the eye lies.
func pixel_of(in_view: Vector3) -> Vector2:
	var clip: Vector4 = projection * Vector4(in_view.x, in_view.y, in_view.z, 1.0)
	return (Vector2(clip.x, clip.y) / clip.w + Vector2.ONE) * Vector2(size) / 2.0


## What the depth attachment holds for a distance along the view.
func depth_at(distance: float) -> float:
	var clip: Vector4 = projection * Vector4(0.0, 0.0, -distance, 1.0)
	return maxf(clip.z / clip.w, 0.0)


## The pixels that a box may cover, on or off the frame, and its greatest distance.
func extent(box: AABB) -> Dictionary:
	var low: Vector2 = Vector2.INF
	var high: Vector2 = -Vector2.INF
	var near: float = INF
	var far: float = -INF
	for corner: int in 8:
		var point: Vector3 = view_from_world * box.get_endpoint(corner)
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


func _resize(pixels: Vector2i) -> void:
	size = pixels
	focal = absf(projection.y.y) * size.y / 2.0
	pixel_scale = size.y / frame["reference_height"]
