@tool
extends RefCounted
## Tells drawables when their own materials have changed.

const Drawable := preload("drawable.gd")
const OwnMaterial := preload("own_material.gd")
const Patrol := preload("patrol.gd")
## A hit flash is over in a few frames, so far more colours are compared than whole materials.
const COLORS_PER_FRAME: int = 128

var _users: Dictionary[Material, Dictionary] = {}
var _used: Dictionary[Drawable, Array] = {}
var _patrol: Patrol = Patrol.new(OwnMaterial.state, 1)
var _standard: Array[BaseMaterial3D] = []
var _colors: PackedColorArray = []
var _cursor: int = 0


## With no materials, it is forgotten.
func follow(drawable: Drawable, materials: Array[Material]) -> void:
	for material: Material in _used.get(drawable, []):
		if material in _users and material not in materials:
			_users[material].erase(drawable)
			if _users[material].is_empty():
				_drop(material)
	_used.erase(drawable)
	for material: Material in materials:
		if material:
			if material not in _users:
				_add(material)
			_users[material][drawable] = true
			_used[drawable] = materials


func look() -> void:
	if _users.is_empty():
		return
	for material: Material in _patrol.changed():
		_touch(material)
	var count: int = _standard.size()
	var first: int = _cursor if _cursor < count else 0
	_cursor = mini(first + COLORS_PER_FRAME, count)
	for index: int in range(first, _cursor):
		if _standard[index].albedo_color != _colors[index]:
			_colors[index] = _standard[index].albedo_color
			for drawable: Drawable in _users[_standard[index]]:
				drawable.recolored.emit()


func _add(material: Material) -> void:
	_users[material] = {}
	_patrol.watch(material)
	material.property_list_changed.connect(_touch_by_id.bind(material.get_instance_id()))
	if material is BaseMaterial3D:
		_standard.append(material)
		_colors.append(material.albedo_color)


func _drop(material: Material) -> void:
	_users.erase(material)
	_patrol.forget(material)
	material.property_list_changed.disconnect(_touch_by_id)
	if material is BaseMaterial3D:
		_colors.remove_at(_standard.find(material))
		_standard.erase(material)


func _touch_by_id(id: int) -> void:
	_touch(instance_from_id(id))


func _touch(material: Material) -> void:
	for drawable: Drawable in _users[material]:
		drawable.touch()
