@tool
extends RefCounted
## Lays values out as the shaders' structs. A field that is not given is zero.

const Blocks := preload("../generated/blocks.gd")


## A struct within it is a dictionary, or a vector with the same bytes. Other keys are passed over.
static func pack(record: StringName, values: Dictionary) -> PackedByteArray:
	var stream: StreamPeerBuffer = StreamPeerBuffer.new()
	var zeros: PackedByteArray = []
	zeros.resize(Blocks.RECORDS[record][0])
	stream.data_array = zeros
	put(stream, 0, record, values)
	return stream.data_array


static func pack_all(record: StringName, list: Array) -> PackedByteArray:
	var bytes: PackedByteArray = []
	for values: Dictionary in list:
		bytes.append_array(pack(record, values))
	return bytes


## Writes the given fields of the record that starts at a byte of a stream.
static func put(stream: StreamPeerBuffer, at: int, record: StringName, values: Dictionary) -> void:
	var fields: Dictionary = Blocks.RECORDS[record][1]
	for key: StringName in values:
		if key not in fields:
			continue
		var value: Variant = values[key]
		var type: StringName = fields[key][1]
		stream.seek(at + fields[key][0])
		if type == &"float":
			stream.put_float(value)
		elif type == &"uint" or type == &"int":
			stream.put_32(0 if value is String else int(value))
		elif value is Dictionary:
			put(stream, stream.get_position(), type, value)
		elif value is PackedInt32Array:
			stream.put_data(value.to_byte_array())
		elif value is Color:
			stream.put_data(var_to_bytes(value.srgb_to_linear()).slice(4, 16))
		else:
			stream.put_data(var_to_bytes(value).slice(4))
