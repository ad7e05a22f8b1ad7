@tool
extends RefCounted
## An outline, a group of outlines or a glitch, with its lasting `Subject`.

const Blocks := preload("../generated/blocks.gd")
const Geometry := preload("geometry.gd")
const Piece := preload("piece.gd")
const Table := preload("table.gd")

static var _last_id: int = 0

## The first gives it its style and its space.
var effects: Array[Node3D] = []
var is_outline: bool
## By the ids of their nodes.
var pieces: Dictionary[int, Piece] = {}
## Where the middle of its first object stands, and the box of all its pieces from there.
var placed: Transform3D
var box: AABB

var _index: int
var _records: Table
var _style: int = 0
var _presence: float = 0.0
var _reshaped: bool = true


func _init(kind: StringName, records: Table) -> void:
	is_outline = kind == &"outline"
	_records = records
	_index = records.take()
	_last_id += 1
	records.put(_index, {&"id": _last_id, &"flags": Blocks.SUBJECT_FLOWS})


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_records.give_back(_index)


## Takes its effects' meshes, and the number of its pen.
func gather(piece_records: Table, style: int) -> void:
	var known: Dictionary[int, Piece] = pieces
	pieces = {}
	for effect: Node3D in effects:
		for mesh: MeshInstance3D in effect.meshes:
			var id: int = mesh.get_instance_id()
			pieces[id] = known[id] if id in known else Piece.new(mesh, _index, piece_records)
	_reshaped = _reshaped or pieces.size() != known.size()
	if style != _style:
		_style = style
		_records.put(_index, {&"style": style})


## Writes what has changed since the last frame. True if its draws have.
func update(frame: Dictionary) -> bool:
	var now: Transform3D = effects[0].get_global_transform_interpolated()
	now = now.translated_local(effects[0].box.get_center())
	if now.basis.determinant() == 0.0:
		# What is squashed flat has no space of its own.
		now.basis = Basis()
	var model_from_world: Transform3D = now.affine_inverse()
	var change: int = Piece.Change.SHAPE if _reshaped else Piece.Change.NONE
	for id: int in pieces:
		change = maxi(change, pieces[id].update(model_from_world, frame))
	if change != Piece.Change.NONE:
		_measure()
	if change != Piece.Change.NONE or now != placed:
		placed = now
		var from_cube: Transform3D = Transform3D(Basis.from_scale(box.size / 2.0), box.get_center())
		var bounds: Projection = Projection(Transform3D(now.basis, Vector3.ZERO) * from_cube)
		_records.put(_index, {&"world_from_model": Projection(now), &"bounds": bounds})

	# The stroke pipeline passes over a glitch's record, since that has no presence.
	var presence: float = 0.0
	for effect: Node3D in effects:
		presence = maxf(presence, effect.presence if is_outline else 0.0)
	if presence != _presence:
		_presence = presence
		_records.put(_index, {&"presence": presence})
	return change == Piece.Change.DRAWS


func _measure() -> void:
	var boxes: Array[AABB] = []
	for piece: Piece in pieces.values():
		if piece.draws:
			boxes.append(piece.box)
	box = Geometry.union(boxes)
	_reshaped = false
