@tool
extends RefCounted
## An outline, a group of outlines, a glitch or a post effect, with its lasting `Subject`.

## It wants to be updated.
signal stirred(subject: RefCounted)
## By how much the number of its meshes that are in view has changed.
signal seen_changed(change: int)

const Blocks := preload("../generated/blocks.gd")
const Geometry := preload("geometry.gd")
const Outfit := preload("outfit.gd")
const Piece := preload("piece.gd")
const Region := preload("region.gd")
const Shapes := preload("shapes.gd")
const Table := preload("table.gd")
## It rests after this many frames, and ticks of physics, in which nothing has changed.
const PATIENCE: int = 2

static var _last_id: int = 0

## The first gives it its style.
var effects: Array[Node3D] = []
## What it is drawn for, unless it is an outline.
var region: Region
## How many of its meshes were in view in the last frame, and from which frame on Godot knows that.
var seen: int = 0
var known_from: int = 0
## Whether its pieces can change with no move of their nodes.
var bends: bool = false

var _index: int
var _records: Table
var _shapes: Shapes
var _pieces: Dictionary[Outfit, Piece] = {}
## It has the space of its only mesh, or else of its first effect, moved to the middle of its box.
var _anchor: Node3D
var _from_middle: Transform3D
var _placed: Transform3D
## The box of all its pieces, from its middle.
var _from_cube: Transform3D
var _presence: float = 0.0
var _is_parked: bool = false
var _is_restless: bool = false
## Whether its pieces must be looked at.
var _is_loose: bool = true
var _is_reshaped: bool = true
var _idle_frames: int = 0
var _last_tick: int = 0


func _init(records: Table, shapes: Shapes) -> void:
	_records = records
	_shapes = shapes
	_index = records.take()
	_last_id += 1
	records.put(_index, {&"id": _last_id, &"flags": Blocks.SUBJECT_FLOWS})


func close() -> void:
	_pieces.keys().map(_drop)
	_records.give_back(_index)


## Takes its effects' meshes and their presence.
func gather() -> void:
	var wanted: Dictionary[Outfit, bool] = {}
	_presence = 0.0
	for effect: Node3D in effects:
		# The stroke pipeline passes over a record that has no presence.
		_presence = maxf(_presence, 0.0 if region else effect.presence)
		for outfit: Outfit in effect.outfits:
			wanted[outfit] = true
	for outfit: Outfit in _pieces.keys():
		if outfit not in wanted:
			_drop(outfit)
	for outfit: Outfit in wanted:
		if outfit not in _pieces:
			_add(outfit)
		_pieces[outfit].serve(region)
	_anchor = effects[0]
	_from_middle = Transform3D(Basis(), effects[0].box.get_center())
	if _pieces.size() == 1:
		_anchor = _pieces.keys()[0].drawable.node
		_from_middle.origin = _anchor.get_aabb().get_center()
	_is_reshaped = true
	_is_parked = true
	_stir()


func set_pen(pen: int) -> void:
	_records.put(_index, {&"style": pen})


## Writes what has changed since the last frame. False once it rests, until it is `stirred`.
func update(tick: int) -> bool:
	# With physics interpolation, Godot draws a node between where its last two ticks put it.
	var now: Transform3D = _anchor.get_global_transform_interpolated() * _from_middle
	if _is_loose and _update_pieces(now) or now != _placed:
		_placed = now
		_idle_frames = 0
		_last_tick = tick
		var bounds: Transform3D = Transform3D(now.basis, Vector3.ZERO) * _from_cube
		_records.put_matrices(_index, Projection(now), Projection(bounds))
		if region:
			region.box = region.box.merge(world_box()) if region.box.has_surface() else world_box()
		return true
	_last_tick = tick if _idle_frames == 0 else _last_tick
	_idle_frames += 1
	if _is_restless or _idle_frames < PATIENCE or tick < _last_tick + PATIENCE:
		return true
	for piece: Piece in _pieces.values():
		piece.sensor.arm()
	return false


## Draws nothing of it until the next [method update].
func park() -> void:
	_records.put_matrices(_index, Projection.ZERO, Projection.ZERO)
	_records.put(_index, {&"presence": 0.0})
	_is_parked = true
	_is_loose = true


func world_box() -> AABB:
	return _placed * _from_cube * AABB(-Vector3.ONE, Vector3.ONE * 2.0)


func _add(outfit: Outfit) -> void:
	var piece: Piece = Piece.new(outfit, _index, _shapes)
	piece.stirred.connect(_stir)
	piece.sensor.moved.connect(_stir)
	piece.sensor.notifier.screen_entered.connect(_count)
	piece.sensor.notifier.screen_exited.connect(_count)
	_pieces[outfit] = piece
	known_from = Engine.get_frames_drawn() + 2


func _drop(outfit: Outfit) -> void:
	_pieces[outfit].close()
	_pieces.erase(outfit)
	_count()


func _count() -> void:
	var now: int = 0
	for piece: Piece in _pieces.values():
		now += int(is_instance_valid(piece.sensor) and piece.sensor.notifier.is_on_screen())
	seen_changed.emit(now - seen)
	seen = now
	if _is_parked and seen > 0:
		_stir()


func _stir() -> void:
	_is_loose = true
	_idle_frames = 0
	stirred.emit(self)


## True if its record must be written.
func _update_pieces(now: Transform3D) -> bool:
	var is_whole: bool = _pieces.size() == 1
	var model_from_world: Transform3D = Geometry.inverse_of(_from_middle if is_whole else now)
	var changed: bool = _is_reshaped
	_is_restless = false
	bends = false
	for piece: Piece in _pieces.values():
		var relative: Transform3D = model_from_world
		if not is_whole:
			relative *= piece.drawable.node.get_global_transform_interpolated()
		changed = piece.update(relative) or changed
		_is_restless = _is_restless or piece.is_restless
		bends = bends or piece.bends
	_is_loose = changed or bends or not is_whole
	if changed:
		var boxes: Array[AABB] = []
		for piece: Piece in _pieces.values():
			if piece.records:
				boxes.append(piece.box)
		var box: AABB = Geometry.union(boxes)
		_from_cube = Transform3D(Basis.from_scale(box.size / 2.0), box.get_center())
		_is_reshaped = false
	if _is_parked:
		_records.put(_index, {&"presence": _presence})
		_is_parked = false
		return true
	return changed
