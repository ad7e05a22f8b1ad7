@tool
extends RefCounted
## A lasting array of records. A field is written only when it changes.

const Record := preload("record.gd")

## How many records it has, those that were given back included.
var length: int = 0

var _record: StringName
var _zeros: PackedByteArray
var _stream: StreamPeerBuffer = StreamPeerBuffer.new()
var _free: Array[int] = []
var _bytes: PackedByteArray = []
var _changed: bool = false


func _init(record: StringName) -> void:
	_record = record
	_zeros = Record.pack(record, {})


## The index of a record of zeros.
func take() -> int:
	if _free:
		return _free.pop_back()
	clear(length)
	length += 1
	return length - 1


func give_back(index: int) -> void:
	clear(index)
	_free.append(index)


func clear(index: int) -> void:
	_stream.seek(index * _zeros.size())
	_stream.put_data(_zeros)
	_changed = true


## Changes these fields, and leaves the others.
func put(index: int, values: Dictionary) -> void:
	Record.put(_stream, index * _zeros.size(), _record, values)
	_changed = true


## A copy for the render thread. It is the same array for as long as nothing changes.
func bytes() -> PackedByteArray:
	if _changed:
		_bytes = _stream.data_array
		_changed = false
	return _bytes
