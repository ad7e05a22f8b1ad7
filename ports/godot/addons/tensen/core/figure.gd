@tool
extends RefCounted
## What one outline or glitch is in one frame. The render thread reads this, and never a node.

const Geometry := preload("geometry.gd")
const Pieces := preload("pieces.gd")

## Names it from frame to frame.
var id: int
var kind: StringName
var values: Dictionary
var presence: float
var pieces: Array = []
## Where the middle of its first object stands, and half of that one's diagonal.
var anchor: Transform3D
var radius: float
## Takes the last frame's world to where it would be, had the figure stood as it does now.
var carried: Transform3D


## Outlines of one group make one figure, in the first one's style.
static func all(effects: Array[Node3D], taken: Pieces) -> Array:
	var figures: Dictionary[int, RefCounted] = {}
	for effect: Node3D in effects:
		var key: int = hash(effect.group) if effect.get(&"group") else effect.get_instance_id()
		if key not in figures:
			figures[key] = new(key, effect, taken)
		figures[key].presence = maxf(figures[key].presence, effect.presence)
		for mesh: MeshInstance3D in effect.meshes:
			figures[key].pieces.append_array(taken.take(mesh))
	return figures.values()


func _init(key: int, effect: Node3D, taken: Pieces) -> void:
	id = key
	kind = effect.kind
	values = effect.values()
	anchor = effect.get_global_transform_interpolated().translated_local(effect.box.get_center())
	radius = (effect.get_global_transform_interpolated() * effect.box).size.length() / 2.0
	carried = anchor * Geometry.inverse_of(taken.old_anchors.get(id, anchor))
	taken.anchors[id] = anchor


## Whether it is drawn where nothing hides it, and where something does.
func is_drawn(hidden: bool) -> bool:
	var xray: String = str(values[&"xray"])
	return xray != "false" if hidden else xray != "only"
