@tool
extends RefCounted
## The lasting lists that pieces are drawn from, and the draws that they make up.

const Blocks := preload("../generated/blocks.gd")
const Geometry := preload("geometry.gd")
const Table := preload("table.gd")

var pieces: Table = Table.new(&"Piece")
## The floats of each piece that has any. Its records say where they begin.
var poses: Floats = Floats.new(&"pose")
var copies: Floats = Floats.new(&"copies")
## By the glitch, the post effect or the null for all outlines that they are drawn for.
var draws: Dictionary = {}
## The pieces whose shape may change though nothing is written: those that throb or are cut out.
var alive: Dictionary[int, bool] = {}

## The records of each draw, by its key.
var _members: Dictionary[Array, Dictionary] = {}
var _instances: PackedByteArray = []
var _is_stale: bool = false


## Surfaces that are drawn alike, as instances.
class Draw:
	var geometry: Geometry
	var texture: Texture2D
	var cuts: bool
	var first: int
	var count: int
	## Whether its instances are the copies of one piece.
	var is_copied: bool
	## The render thread keeps its second set of uniforms here.
	var uniforms: RID


class Floats:
	var bytes: PackedByteArray = []
	var _field: StringName
	## By the first of its records: those, its floats, and where they began.
	var _entries: Dictionary[int, Array] = {}
	var _is_stale: bool = false

	func _init(field: StringName) -> void:
		_field = field

	func put(records: Array[int], floats: PackedFloat32Array) -> void:
		_entries.get_or_add(records[0], [records, floats, -1])[1] = floats
		_is_stale = true

	func drop(record: int) -> void:
		_is_stale = _entries.erase(record) or _is_stale

	func lay_out(table: Table) -> void:
		if not _is_stale:
			return
		var all: PackedFloat32Array = []
		for entry: Array in _entries.values():
			for record: int in entry[0] if entry[2] != all.size() else []:
				table.put(record, {_field: all.size()})
			entry[2] = all.size()
			all.append_array(entry[1])
		bytes = all.to_byte_array()
		_is_stale = false


## A key is what it is drawn for, the geometry, the texture, whether it is cut out, and then for a
## `MultiMesh` its record and its number of copies.
func join(key: Array, record: int) -> void:
	_members.get_or_add(key, {})[record] = true
	_is_stale = true


func leave(key: Array, record: int) -> void:
	_members[key].erase(record)
	if _members[key].is_empty():
		_members.erase(key)
	_is_stale = true


## Adds its lists, by their bindings.
func add_lists(lists: Dictionary[int, PackedByteArray]) -> void:
	poses.lay_out(pieces)
	copies.lay_out(pieces)
	if _is_stale:
		_list_draws()
	lists[Blocks.BIND_PIECES] = pieces.bytes()
	lists[Blocks.BIND_POSES] = poses.bytes
	lists[Blocks.BIND_COPIES] = copies.bytes
	lists[Blocks.BIND_INSTANCES] = _instances


func _list_draws() -> void:
	var instances: PackedInt32Array = []
	draws = {}
	for key: Array in _members:
		var draw: Draw = Draw.new()
		draw.geometry = key[1]
		draw.texture = key[2]
		draw.cuts = key[3]
		draw.is_copied = key.size() > 4
		draw.first = instances.size()
		draw.count = key[5] if draw.is_copied else _members[key].size()
		instances.append_array(_members[key].keys())
		if draw.count > 0 and (key[0] or draw.geometry.primitive >= Mesh.PRIMITIVE_TRIANGLES):
			draws.get_or_add(key[0], []).append(draw)
	_instances = instances.to_byte_array()
	_is_stale = false
