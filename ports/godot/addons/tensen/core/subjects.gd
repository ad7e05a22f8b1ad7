@tool
extends RefCounted
## The outlines and glitches of one world, as the lasting tables that its views draw from.

const Blocks := preload("../generated/blocks.gd")
const Geometry := preload("geometry.gd")
const Pens := preload("pens.gd")
const Piece := preload("piece.gd")
const Subject := preload("subject.gd")
const Table := preload("table.gd")

## Set it when an effect's parameters or meshes have changed.
var is_stale: bool = false

var _effects: Array[Node3D] = []
## By their groups, or else by the ids of their effects.
var _all: Dictionary[Variant, Subject] = {}
var _records: Table = Table.new(&"Subject")
var _pieces: Table = Table.new(&"Piece")
var _pens: Pens = Pens.new([])
## The pieces' indices, draw by draw.
var _instances: PackedByteArray = []
## Those of all outlines together, and those of each glitch.
var _outline_draws: Array[Dictionary] = []
var _glitch_draws: Dictionary[Subject, Array] = {}
var _time: float = 0.0


## The next frame. The render thread reads this, and never a node.
## `worn` has each mesh's "surface" and "throb".
func next(time: float, effects: Array[Node3D], worn: Dictionary) -> Dictionary:
	Geometry.forget(false)
	var redrawn: bool = is_stale or effects != _effects
	if redrawn:
		_gather(effects)
	var frame: Dictionary = {&"poses": PackedFloat32Array()}.merged(worn)
	for subject: Subject in _all.values():
		redrawn = subject.update(frame) or redrawn
	if redrawn:
		_list_draws()
	_pens.march(time)

	var glitches: Array[Dictionary] = []
	for it: Subject in _glitch_draws:
		var style: Dictionary = it.effects[0].values()
		glitches.append({"style": style, "placed": it.placed, "box": it.box, "draws": _glitch_draws[it]})
	var time_before: float = _time
	_time = time
	return {
		"time": time,
		"time_before": time_before,
		"glitches": glitches,
		"outlines": _outline_draws,
		"subjects": _records.length,
		"needs": _pens.needs,
		"reach": _pens.reach,
		"lists":
		{
			Blocks.LIST_SUBJECTS: _records.bytes(),
			Blocks.LIST_PENS: _pens.records.bytes(),
			Blocks.LIST_COLORS: _pens.colors,
			Blocks.BIND_PIECES: _pieces.bytes(),
			Blocks.BIND_POSES: frame[&"poses"].to_byte_array(),
			Blocks.BIND_INSTANCES: _instances,
		},
	}


## Outlines of one group make one subject, in the first one's style.
func _gather(effects: Array[Node3D]) -> void:
	var known: Dictionary[Variant, Subject] = _all
	_all = {}
	for effect: Node3D in effects:
		var key: Variant = effect.get(&"group")
		key = key if key else effect.get_instance_id()
		if key not in _all:
			_all[key] = known[key] if key in known else Subject.new(effect.kind, _records)
			_all[key].effects.clear()
		_all[key].effects.append(effect)
	var styles: Dictionary[Dictionary, int] = {}
	for it: Subject in _all.values():
		var pen: int = styles.get_or_add(it.effects[0].values(), styles.size()) if it.is_outline else 0
		it.gather(_pieces, pen)
	if styles.keys() != _pens.styles:
		_pens = Pens.new(styles.keys())
	_effects = effects
	is_stale = false


func _list_draws() -> void:
	var instances: PackedInt32Array = []
	var outlined: Array = []
	_glitch_draws = {}
	for subject: Subject in _all.values():
		if subject.is_outline:
			outlined.append_array(subject.pieces.values())
		else:
			_glitch_draws[subject] = _draws_of(subject.pieces.values(), instances)
	_outline_draws = _draws_of(outlined, instances).filter(_has_faces)
	_instances = instances.to_byte_array()


## Surfaces that are drawn alike become instances of one draw.
static func _draws_of(pieces: Array, instances: PackedInt32Array) -> Array[Dictionary]:
	var alike: Dictionary[Array, Array] = {}
	for piece: Piece in pieces:
		for surface: int in piece.draws.size():
			alike.get_or_add(piece.draws[surface], []).append(piece.indices[surface])
	var draws: Array[Dictionary] = []
	for key: Array in alike:
		var draw: Dictionary = {"geometry": key[0], "texture": key[1], "cuts": key[2]}
		draws.append(draw.merged({"first": instances.size(), "count": alike[key].size()}))
		instances.append_array(alike[key])
	return draws


static func _has_faces(draw: Dictionary) -> bool:
	return draw["geometry"].primitive >= Mesh.PRIMITIVE_TRIANGLES
