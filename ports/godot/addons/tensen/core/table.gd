@tool
extends RefCounted
## A lasting array of records. A field is written only when it changes.

const Blocks := preload("../generated/blocks.gd")
const Record := preload("record.gd")

## How many records it has, those that were given back included.
var length: int = 0

var _record: StringName
var _size: int
var _free: Array[int] = []
var _own: PackedByteArray = []
var _bytes: PackedByteArray = []
var _changed: bool = false


func _init(record: StringName) -> void:
	_record = record
	_size = Blocks.RECORDS[record][0]


## The index of a record of zeros.
func take() -> int:
	if _free:
		return _free.pop_back()
	length += 1
	_own.resize(Record.LEAD + length * _size)
	_changed = true
	return length - 1


func give_back(index: int) -> void:
	clear(index)
	_free.append(index)


func clear(index: int) -> void:
	for word: int in range(index * _size, (index + 1) * _size, 4):
		_own.encode_u32(Record.LEAD + word, 0)
	_changed = true


## Changes these fields, and leaves the others.
func put(index: int, values: Dictionary) -> void:
	Record.put(_own, Record.LEAD + index * _size, _record, values)
	_changed = true


## The same for the two matrices that a record starts with. All that moves comes by here.
func put_matrices(index: int, first: Projection, second: Projection) -> void:
	var at: int = index * _size
	var kept: int = _own.decode_u32(at)
	_own.encode_var(at + 64, second)
	_own.encode_var(at, first)
	_own.encode_u32(at, kept)
	_changed = true


## A copy for the render thread. It is the same array for as long as nothing changes.
func bytes() -> PackedByteArray:
	if _changed:
		_bytes = _own.slice(Record.LEAD)
		_changed = false
	return _bytes
