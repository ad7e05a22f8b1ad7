@tool
extends RefCounted
## The objects that share one style of glitch, or of a post effect. They count as one shape.

const Record := preload("record.gd")
const AXES: Dictionary = {TYPE_VECTOR2: 2, TYPE_VECTOR2I: 2, TYPE_VECTOR3: 3, TYPE_VECTOR3I: 3}

## Its parameters, as `TensenEffect.values` has them; then any "post" and "whole_frame".
var style: Dictionary
## The same, for its shader.
var bytes: PackedByteArray
## Round all that it is on, in the world. It grows as they move, and is measured afresh at times.
var box: AABB
var subjects: Dictionary[int, bool] = {}


## Any parameter as four numbers.
static func numbers_of(value: Variant) -> Vector4:
	var found: Vector4 = Vector4.ZERO
	if value is Color:
		var color: Color = value.srgb_to_linear()
		return Vector4(color.r, color.g, color.b, color.a)
	if value is float or value is int or value is bool:
		found.x = float(value)
	elif value is not Object and value != null:
		for axis: int in AXES.get(typeof(value), 4):
			found[axis] = value[axis]
	return found


func _init(values: Dictionary) -> void:
	style = values
	if &"post" not in style:
		bytes = Record.pack(&"Glitch", style)
	elif style[&"post"].get(&"pass") == "grade":
		bytes = Record.pack(&"Grade", style)
	else:
		# They come first in the dictionary, in the order of the uniforms.
		bytes = PackedVector4Array(style.values().slice(0, -2).map(numbers_of)).to_byte_array()
