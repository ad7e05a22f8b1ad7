@tool
@icon("res://addons/tensen/icons/effect.svg")
@abstract class_name TensenEffect
extends Node3D
## One of tensen's effects, on its parent and every mesh below that. Hide it to switch it off.
##
## It acts on each [MeshInstance3D], [MultiMeshInstance3D], [GridMap] and root [CSGShape3D].
## Where two surfaces, two throbs or two sets of lines hold one mesh, the later in the tree wins.
## Sizes in pixels are for a frame as high as the project setting
## [code]tensen/reference_height[/code], which is 1080 if there is none.

const Stage := preload("stage.gd")
const WarmUp := preload("warm_up.gd")
const Warnings := preload("warnings.gd")
const RAMP_COLORS: int = 8

static var _made: int = 0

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
## How much of it is there: a surface fades away, and marks and lines shrink.
@export_range(0.0, 1.0) var presence: float = 1.0:
	set(value):
		if value != presence:
			presence = value
			_restyle()
## For a post effect: whether it is on every pixel, and on no object.
@export var whole_frame: bool = false:
	set(value):
		whole_frame = value
		refresh()
## Godot's "Export selected scenes" does not follow what scripts load, so a scene names it here.
@export_storage var _files: Resource:
	get:
		return load("res://addons/tensen/generated/files.tres") if Engine.is_editor_hint() else null

## "surface", "post", "add_on" for code that a surface runs, or the name of a built-in add-on.
var kind: StringName
## A surface's; none draws nothing.
var shader: Shader
## The code of its hooks, their names, and what goes before those and its uniforms.
var include: ShaderInclude
var hooks: Array[String] = []
var prefix: String = ""
## What the compositor runs for a post effect.
var post: Dictionary = {}
var see_through: bool = false
var cuts_out: bool = false
var facets: bool = false
var reads_sun: bool = false
## What it is on, their box, and whether they are a few flat faces. The stage sets these.
var outfits: Array[RefCounted] = []
var box: AABB = AABB()
var is_faceted: bool = false
## It counts the effects that have entered a world.
var serial: int = 0

## The names of its parameters, with the number of each word of a choice.
var _keys: Dictionary[StringName, Dictionary] = {}
var _values: Dictionary = {}
var _uniforms: Dictionary = {}
var _stage: Stage


## Compiles the shaders that these effects need in a viewport, by drawing them once out of sight.
## Await it on a loading screen. [param model] is a node whose materials they will be on.
static func warm_up(viewport: Viewport, effects: Array, model: Node3D = null) -> void:
	await WarmUp.draw(viewport, effects, model)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_WORLD:
		_made += 1
		serial = _made
		_stage = Stage.of(self)
		_stage.refresh(self)
	elif what == NOTIFICATION_EXIT_WORLD:
		_stage.remove(self)
		_stage = null
	elif what == NOTIFICATION_VISIBILITY_CHANGED and _stage:
		_stage.restyle(self)
	elif what == NOTIFICATION_EDITOR_PRE_SAVE and _stage:
		_stage.undress_grids()


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.of(self)


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "whole_frame" and not post:
		property["usage"] = PROPERTY_USAGE_NONE
	# A choice that takes `true` too has no type of its own.
	if property["hint"] == PROPERTY_HINT_ENUM and "true" in _keys.get(property["name"], {}):
		property["type"] = TYPE_STRING
		property["usage"] &= ~PROPERTY_USAGE_NIL_IS_VARIANT


## Looks at its meshes again at once. Adding, removing or swapping one does that by itself.
func refresh() -> void:
	if _stage:
		_stage.refresh(self)


## Whether it has anything to do. A surface with no presence hides its meshes.
func is_on() -> bool:
	return _stage != null and is_visible_in_tree() and (presence > 0.0 or kind == &"surface")


## The nodes that it is on.
func roots() -> Array[Node]:
	var found: Array[Node] = []
	if whole_frame:
		return found
	found.assign(targets.map(get_node_or_null).filter(is_instance_valid))
	if targets.is_empty() and get_parent():
		found.append(get_parent())
	return found


## Its parameters by name, with a choice as its number. The dictionary is never changed afterwards.
func values() -> Dictionary:
	if _values.is_empty():
		for key: StringName in _keys:
			var value: Variant = get(key)
			var is_numbered: bool = value is String and "true" not in _keys[key]
			_values[key] = _keys[key].get(value, value) if is_numbered else value
	return _values


## Those of its parameters that start with [param start] and are not left out, without that start.
func settings(start: String) -> Dictionary:
	var found: Dictionary = {}
	for key: String in _keys:
		var value: Variant = get(key) if key.begins_with(start) else "same"
		var is_blank: bool = value is Color and value.a == 0.0 or value is String and value == "same"
		if not (is_blank or value is float and value < 0.0 and not key.ends_with("speed")):
			found[key.trim_prefix(start)] = value
	return found


## Its parameters as the uniforms of a material.
func uniforms() -> Dictionary:
	if _uniforms.is_empty():
		var given: Dictionary = values()
		for key: StringName in given:
			var value: Variant = given[key]
			var called: String = prefix + key + ("_" if key == &"floor" and not prefix else "")
			_uniforms[called] = _ramp(value) if value is PackedColorArray else value
			if not include and (value is float or value is Texture2D or value == null):
				_uniforms["has_" + prefix + key] = value >= 0.0 if value is float else value != null
	return _uniforms


func _restyle() -> void:
	_values = {}
	_uniforms = {}
	if _stage:
		_stage.restyle(self)


## Whether a choice has these words. If not, it says so.
func _accepts(key: StringName, words: Array) -> bool:
	for word: String in words:
		if word not in _keys[key]:
			var known: String = '", "'.join(_keys[key].keys())
			push_error('%s cannot be "%s"; it takes "%s"' % [key, word, known])
			return false
	return true


static func _ramp(colors: PackedColorArray) -> PackedVector4Array:
	var ramp: PackedVector4Array = []
	var count: int = mini(colors.size(), RAMP_COLORS)
	for index: int in RAMP_COLORS:
		var color: Color = colors[mini(index, count - 1)].srgb_to_linear() if count else Color()
		ramp.append(Vector4(color.r, color.g, color.b, count))
	return ramp
