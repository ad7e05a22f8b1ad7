@tool
extends Node3D
## An unsaved child of a mesh's node, through which Godot says that it has moved or come into view.

## Once after each [method arm].
signal moved

## It has no script, or each of its moves would call one.
var notifier: VisibleOnScreenNotifier3D = VisibleOnScreenNotifier3D.new()


func _init() -> void:
	notifier.layers = 0xfffff
	var flag: int = RenderingServer.INSTANCE_FLAG_IGNORE_OCCLUSION_CULLING
	RenderingServer.instance_geometry_set_flag(notifier.get_instance(), flag, true)
	add_child(notifier, false, INTERNAL_MODE_BACK)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		set_notify_transform(false)
		moved.emit()


func arm() -> void:
	set_notify_transform(true)


## Godot tells a frame late what is in view, so it is asked about a larger box.
func cover(box: AABB) -> void:
	if not notifier.aabb.encloses(box.grow(box.get_longest_axis_size() * 0.25)):
		notifier.aabb = box.grow(box.get_longest_axis_size() * 0.5)
