@tool
@abstract class_name TensenEffect
extends Node3D
## One of tensen's effects, on its parent and every mesh below that. Hide it to switch it off.
##
## Where two surfaces or two throbs hold the same mesh, the later in the tree wins.

const Stage := preload("stage.gd")
const RAMP_COLORS: int = 8

@export_group("Reach")
## The nodes that it is on, each with all below it. Left empty, its parent.
@export var targets: Array[NodePath] = []:
	set(value):
		targets = value
		refresh()
## The object's box in this node's space. Left empty, that of its meshes.
@export var bounds: AABB = AABB():
	set(value):
		bounds = value
		refresh()
## How much of it is there: a surface fades away, and an outline's marks shrink.
@export_range(0.0, 1.0) var presence: float = 1.0

## "surface", or the name of an add-on.
var kind: StringName
## A surface's; none draws nothing.
var shader: Shader
var see_through: bool = false
var cuts_out: bool = false
var facets: bool = false
## What it is on, and their box. The stage keeps these up to date.
var meshes: Array[MeshInstance3D] = []
var box: AABB = AABB()

## The names of its parameters, with the words of each choice.
var _keys: Dictionary[StringName, Array] = {}
var _values: Dictionary = {}
var _stage: Stage


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_WORLD:
		_stage = Stage.of(self)
		_stage.add(self)
	elif what == NOTIFICATION_EXIT_WORLD:
		_stage.remove(self)
		_stage = null


## Measures its meshes again. Adding or removing one does that by itself.
func refresh() -> void:
	if _stage:
		_stage.refresh(self)


## The nodes that it is on.
func roots() -> Array[Node]:
	var found: Array[Node] = []
	found.assign(targets.map(get_node_or_null).filter(is_instance_valid))
	if targets.is_empty():
		found.append(get_parent())
	return found


## Its parameters by name, with a choice as its number. The dictionary is never changed afterwards.
func values() -> Dictionary:
	if _values.is_empty():
		for key: StringName in _keys:
			_values[key] = get(key) if _keys[key].is_empty() else maxi(_keys[key].find(get(key)), 0)
	return _values


## Its parameters as the uniforms of a material.
func uniforms(prefix: String = "") -> Dictionary:
	var found: Dictionary = {}
	var given: Dictionary = values()
	for key: StringName in given:
		var value: Variant = given[key]
		found[prefix + ("floor_" if key == &"floor" else key)] = (
			_ramp(value) if value is PackedColorArray else value
		)
		if value is float or value is Texture2D or value == null:
			found["has_" + prefix + key] = value >= 0.0 if value is float else value != null
	return found


func _restyle() -> void:
	_values = {}
	if _stage and kind == &"outline":
		_stage.subjects.is_stale = true


static func _ramp(colors: PackedColorArray) -> PackedVector4Array:
	var ramp: PackedVector4Array = []
	var count: int = mini(colors.size(), RAMP_COLORS)
	for index: int in RAMP_COLORS:
		var color: Color = colors[mini(index, count - 1)].srgb_to_linear() if count else Color()
		ramp.append(Vector4(color.r, color.g, color.b, count))
	return ramp
