@tool
extends RefCounted
## Lays values out as the shaders' structs. A field that is not given is zero.

const Blocks := preload("../generated/blocks.gd")
## Godot writes a vector's type in the bytes before it, so an array needs this many before a record.
const LEAD: int = 4


## A struct within it is a dictionary, or a vector with the same bytes. Other keys are passed over.
static func pack(record: StringName, values: Dictionary) -> PackedByteArray:
	var bytes: PackedByteArray = []
	bytes.resize(LEAD + Blocks.RECORDS[record][0])
	put(bytes, LEAD, record, values)
	return bytes.slice(LEAD)


## Writes the given fields of the record that starts at a byte.
static func put(bytes: PackedByteArray, at: int, record: StringName, values: Dictionary) -> void:
	var fields: Dictionary = Blocks.RECORDS[record][1]
	for key: StringName in values:
		if key not in fields:
			continue
		var value: Variant = values[key]
		var type: StringName = fields[key][1]
		var place: int = at + fields[key][0]
		if type == &"float":
			bytes.encode_float(place, value)
		elif type == &"uint" or type == &"int":
			bytes.encode_u32(place, 0 if value is String else int(value))
		elif value is Dictionary:
			put(bytes, place, type, value)
		elif value is PackedInt32Array:
			for index: int in value.size():
				bytes.encode_u32(place + index * 4, value[index])
		else:
			if value is Color:
				value = value.srgb_to_linear()
				value = Vector3(value.r, value.g, value.b)
			var kept: int = bytes.decode_u32(place - LEAD)
			bytes.encode_var(place - LEAD, value)
			bytes.encode_u32(place - LEAD, kept)
