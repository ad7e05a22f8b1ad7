@tool
extends RefCounted
## One mesh of a subject, with a `Piece` for each surface. Those stay as they are while it is rigid.

## It wants to be updated.
signal stirred

const Drawable := preload("drawable.gd")
const Geometry := preload("geometry.gd")
const Outfit := preload("outfit.gd")
const OwnMaterial := preload("own_material.gd")
const Pose := preload("pose.gd")
const Sensor := preload("sensor.gd")
const Shapes := preload("shapes.gd")

var drawable: Drawable
var sensor: Sensor = Sensor.new()
## In its subject's space.
var box: AABB
## One for each surface that is drawn.
var records: Array[int] = []
## Whether it has blend shapes or copies, whose changes Godot has no signal for.
var is_restless: bool = false
## Whether it can change with no move of its node.
var bends: bool = false

var _outfit: Outfit
var _subject: int
var _shapes: Shapes
var _purpose: RefCounted
var _keys: Array[Array] = []
var _is_stale: bool = true
var _skeleton: Pose
## How far its materials and its throb take it out of its box, and whether it faces the eye.
var _reach: float = 0.0
var _turns: bool = false
var _own_box: AABB
## What its records were last made from, and whether they were made twice from that.
var _relative: Transform3D
var _state: Array = []
var _settled: bool = false
var _pose: PackedFloat32Array = []


func _init(outfit: Outfit, subject: int, shapes: Shapes) -> void:
	drawable = outfit.drawable
	_outfit = outfit
	_subject = subject
	_shapes = shapes
	outfit.updated.connect(_restart)
	drawable.node.add_child(sensor, false, Node.INTERNAL_MODE_BACK)
	sensor.notifier.force_update_transform()


func close() -> void:
	_drop_records()
	_outfit.updated.disconnect(_restart)
	if is_instance_valid(sensor):
		sensor.queue_free()


## Says what it is drawn for, as `Shapes` has it.
func serve(purpose: RefCounted) -> void:
	if purpose != _purpose:
		_purpose = purpose
		_restart()


## `relative` is from its mesh to its subject. True if anything was written.
func update(relative: Transform3D) -> bool:
	var is_new: bool = _is_stale
	var state: Array = _bending() if bends and not is_new else _state
	if drawable.multimesh and not is_new and state[0] != _state[0]:
		is_new = true
	if is_new:
		_make_records()
		state = _bending()
	var same: bool = not is_new and relative.is_equal_approx(_relative) and state == _state
	if same and _settled or records.is_empty():
		_state = state
		return is_new
	if is_new or bends:
		_bend(state, is_new or state != _state)
	var before: Projection = Projection(relative if is_new else _relative)
	for record: int in records:
		_shapes.pieces.put_matrices(record, Projection(relative), before)
	box = relative * _own_box
	_relative = relative
	_state = state
	_settled = same
	return true


func _restart() -> void:
	_is_stale = true
	stirred.emit()


func _stir() -> void:
	stirred.emit()


func _bending() -> Array:
	if drawable.multimesh:
		return [drawable.copies_shown(), drawable.copies()]
	return [_skeleton.version if _skeleton else 0, drawable.shape_weights()]


func _drop_records() -> void:
	for nth: int in records.size():
		_shapes.leave(_keys[nth], records[nth])
		_shapes.poses.drop(records[nth])
		_shapes.copies.drop(records[nth])
		_shapes.alive.erase(records[nth])
		_shapes.pieces.give_back(records[nth])
	records = []
	_keys = []


func _make_records() -> void:
	_drop_records()
	_is_stale = false
	_skeleton = Pose.of(drawable.node)
	if _skeleton and not _skeleton.changed.is_connected(_stir):
		_skeleton.changed.connect(_stir)
	is_restless = drawable.multimesh and not drawable.grid or not drawable.shape_weights().is_empty()
	is_restless = is_restless and drawable.is_shown
	bends = is_restless or _skeleton != null
	if not drawable.is_shown or drawable.node.transparency >= 1.0:
		return
	var shared: Dictionary = _shared_fields()
	var geometries: Array = Geometry.of(drawable.mesh)
	var throbs: float = _reach
	for surface: int in geometries.size():
		if OwnMaterial.is_glow(drawable.materials[surface]):
			continue
		var own: BaseMaterial3D = OwnMaterial.standard(drawable.materials[surface])
		var fields: Dictionary = shared.merged(geometries[surface].fields).merged(_cut_out(own))
		fields.merge(OwnMaterial.moves(own))
		_reach = maxf(_reach, throbs + absf(fields[&"grow"]))
		_turns = _turns or fields[&"billboard"] != 0
		var record: int = _shapes.pieces.take()
		var texture: Texture2D = fields.get(&"texture")
		var key: Array = [_purpose, geometries[surface], texture, texture or &"leaves_values" in shared]
		if drawable.multimesh:
			key.append_array([record, drawable.copies_shown() if drawable.copies() else 0])
		if key[3] or &"throb_values" in shared:
			_shapes.alive[record] = true
		_shapes.pieces.put(record, fields)
		_shapes.join(key, record)
		records.append(record)
		_keys.append(key)


func _shared_fields() -> Dictionary:
	var node: GeometryInstance3D = drawable.node
	var fields: Dictionary = {
		&"subject": _subject,
		&"layers": node.layers,
		&"middle": node.get_aabb().get_center(),
		&"seen_between": Vector2(node.visibility_range_begin, node.visibility_range_end),
	}
	_reach = 0.0
	_turns = false
	var throb: Node3D = _outfit.worn.get(&"throb")
	if throb:
		var own: Array = drawable.box_of(throb)
		_reach = (throb.breath + throb.pulse) * (own[0].basis * own[1]).length()
		fields[&"throb_values"] = throb.values()
		fields[&"half_size"] = own[1] / 2.0
		fields[&"mesh_from_box"] = Projection(own[0])
	var leaves: Node3D = _outfit.worn.get(&"surface")
	if leaves and leaves.cuts_out and not leaves.include:
		fields[&"leaves_values"] = leaves.values()
		fields[&"leaves_from_mesh"] = Projection(_pattern_from_mesh(drawable.box_of(leaves)))
	if not _skeleton:
		fields[&"influences"] = 0
	if drawable.multimesh:
		var extras: int = int(drawable.multimesh.use_colors) + int(drawable.multimesh.use_custom_data)
		fields[&"copy_floats"] = 12 + 4 * extras
	elif bends:
		fields[&"joints"] = _skeleton.joints().size() if _skeleton else 0
		fields[&"is_posed"] = true
	return fields


## Stores its copies, or its pose and its last one, and measures it.
func _bend(state: Array, has_changed: bool) -> void:
	var joints: Array[Transform3D] = []
	if _skeleton:
		joints = _skeleton.joints()
	if drawable.multimesh and has_changed:
		_shapes.copies.put(records, state[1])
	elif bends and not drawable.multimesh:
		var pose: PackedFloat32Array = PackedFloat32Array([1.0]) + state[1]
		if state[1] and drawable.mesh.blend_shape_mode == Mesh.BLEND_SHAPE_MODE_NORMALIZED:
			for weight: float in state[1]:
				pose[0] -= weight
		# Past the array's header, each matrix is a word for its type, three rows and an origin.
		pose.append_array(var_to_bytes([] + joints).slice(8).to_float32_array())
		_shapes.poses.put(records, pose + (_pose if _pose.size() == pose.size() else pose))
		_pose = pose
	if not has_changed:
		return
	_own_box = Geometry.box_of(drawable.mesh, joints).grow(_reach)
	if _turns:
		# A billboard may leave out the scale of its node.
		var scale: Vector3 = drawable.node.global_basis.get_scale().abs()
		var radius: float = _own_box.position.abs().max(_own_box.end.abs()).length()
		radius *= maxf(scale[scale.max_axis_index()], 1.0) / maxf(scale[scale.min_axis_index()], 1e-6)
		_own_box = AABB().grow(radius)
	if drawable.multimesh:
		var spare: float = _own_box.size.length() if _turns or _reach > 0.0 else 0.0
		_own_box = drawable.multimesh.get_aabb().grow(spare)
	sensor.cover(_own_box)


## Into a surface's box, in lengths of its longest side, with its stretch taken out.
func _pattern_from_mesh(own: Array) -> Transform3D:
	var placed: Transform3D = drawable.node.global_transform * own[0]
	var size: Vector3 = placed.basis.get_scale().abs() * own[1]
	placed.basis = placed.basis.orthonormalized() * size[size.max_axis_index()]
	return Geometry.inverse_of(placed) * drawable.node.global_transform


## The "texture" whose alpha cuts a material out, if any, and the fields of a piece that say how.
static func _cut_out(own: BaseMaterial3D) -> Dictionary:
	if own.transparency == own.TRANSPARENCY_DISABLED or not own.albedo_texture:
		return {}
	return {
		&"texture": own.albedo_texture,
		&"textured": 1,
		&"cutoff": maxf(OwnMaterial.cutoff(own), 0.02) / maxf(own.albedo_color.a, 1e-6),
		&"uv_scale": Vector2(own.uv1_scale.x, own.uv1_scale.y),
		&"uv_offset": Vector2(own.uv1_offset.x, own.uv1_offset.y),
	}
