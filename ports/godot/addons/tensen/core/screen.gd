@tool
extends RefCounted
## A viewport that shows the world. TAA would smear ink and a tone mapper would dull it, so where it
## has either, the ink is an image that lies over its picture and under its canvas.

const SHADER: Shader = preload("../materials/overlay.gdshader")

var target: RID

var _viewport: Viewport
var _canvas: RID = RenderingServer.canvas_create()
var _item: RID = RenderingServer.canvas_item_create()
var _material: ShaderMaterial = ShaderMaterial.new()
var _is_shown: bool = false


static func is_temporal(viewport: Viewport) -> bool:
	var mode: int = viewport.scaling_3d_mode
	var upscales: bool = mode == Viewport.SCALING_3D_MODE_FSR2
	return upscales or mode == Viewport.SCALING_3D_MODE_METALFX_TEMPORAL or viewport.use_taa


func _init(viewport: Viewport) -> void:
	_viewport = viewport
	var rid: RID = viewport.get_viewport_rid()
	target = RenderingServer.viewport_get_render_target(rid)
	_material.shader = SHADER
	RenderingServer.canvas_item_set_parent(_item, _canvas)
	RenderingServer.canvas_item_set_material(_item, _material.get_rid())
	RenderingServer.canvas_item_set_visible(_item, false)
	RenderingServer.viewport_attach_canvas(rid, _canvas)
	RenderingServer.viewport_set_canvas_stacking(rid, _canvas, 0, -0x8000)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_item)
		RenderingServer.free_rid(_canvas)


## What the render thread cannot ask its camera.
func describe(has_ink: bool, world: World3D) -> Dictionary:
	var camera: Camera3D = _viewport.get_camera_3d()
	var covers: bool = has_ink and camera and not _viewport.disable_3d and _alters(camera, world)
	if covers != _is_shown:
		_is_shown = covers
		RenderingServer.canvas_item_set_visible(_item, covers)
		_material.set_shader_parameter("is_linear", _viewport.use_hdr_2d)
	var facts: Dictionary = {"cull_mask": camera.cull_mask if camera else 0xfffff}
	facts["is_transparent"] = _viewport.transparent_bg
	if covers:
		facts["overlay"] = _item
		facts["projection"] = camera.get_camera_projection()
	return facts


func _alters(camera: Camera3D, world: World3D) -> bool:
	var air: Environment = camera.environment if camera.environment else world.environment
	air = air if air else world.fallback_environment
	if _viewport.use_xr or air and air.background_mode == Environment.BG_CANVAS:
		return false
	if air and (air.tonemap_mode != Environment.TONE_MAPPER_LINEAR or air.tonemap_exposure != 1.0):
		return true
	return is_temporal(_viewport)
