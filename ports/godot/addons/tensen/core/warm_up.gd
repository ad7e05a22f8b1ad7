@tool
extends RefCounted
## Draws effects once in a small view of its own, with a viewport's settings, so that all compiles.

const SETTINGS: Array[StringName] = [
	&"msaa_3d", &"use_taa", &"scaling_3d_mode", &"use_hdr_2d", &"transparent_bg"
]


static func draw(viewport: Viewport, effects: Array, model: Node3D) -> void:
	var view: SubViewport = SubViewport.new()
	view.size = Vector2i(64, 64)
	view.own_world_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	for setting: StringName in SETTINGS:
		view.set(setting, viewport.get(setting))
	var camera: Camera3D = Camera3D.new()
	camera.position.z = 4.0
	view.add_child(camera)
	var sun: DirectionalLight3D = DirectionalLight3D.new()
	sun.shadow_enabled = true
	view.add_child(sun)
	for effect: Node3D in effects:
		var holder: Node3D = model.duplicate(0) if model else MeshInstance3D.new()
		holder.transform = Transform3D()
		if not model:
			holder.mesh = BoxMesh.new()
		var copy: Node3D = effect.duplicate()
		copy.targets = [] as Array[NodePath]
		copy.visible = true
		copy.presence = 1.0
		holder.add_child(copy)
		view.add_child(holder)
	await viewport.get_tree().process_frame
	viewport.add_child(view, false, Node.INTERNAL_MODE_BACK)
	await RenderingServer.frame_post_draw
	view.queue_free()
