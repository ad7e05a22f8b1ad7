@tool
extends RefCounted
## One mesh of a subject, with a `Piece` for each surface. Those stay as they are while it is rigid.

## What has changed: nothing, its records and its box, or its draws too.
enum Change { NONE, SHAPE, DRAWS }

const Coat := preload("coat.gd")
const Geometry := preload("geometry.gd")
const Table := preload("table.gd")
const UNCUT: Dictionary = {}

## For each surface: its record, and its geometry, its texture and whether it is cut out.
var indices: Array[int] = []
var draws: Array[Array] = []
## In its subject's space.
var box: AABB

var _node: MeshInstance3D
var _subject: int
var _records: Table
## What its records were last made from, and whether they were made twice from that.
var _state: Array = []
var _relative: Transform3D
var _settled: bool = false
## The last frame's pose, and where its box stood.
var _pose: PackedFloat32Array = []
var _placed: Transform3D


func _init(node: MeshInstance3D, subject: int, records: Table) -> void:
	_node = node
	_subject = subject
	_records = records


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		indices.map(_records.give_back)


## Godot has no signal for any of this, so it is looked at in every frame.
## `frame` has each mesh's "surface" and "throb", and the "poses" of all that bend.
func update(model_from_world: Transform3D, frame: Dictionary) -> Change:
	var geometries: Array = Geometry.of(_node.mesh) if _node.is_visible_in_tree() else []
	var throb: Node3D = frame[&"throb"].get(_node)
	var leaves: Node3D = frame[&"surface"].get(_node)
	leaves = leaves if leaves and leaves.cuts_out else null
	var bends: bool = throb or _node.get_skin_reference() or _node.get_blend_shape_count() > 0
	var state: Array = [geometries, bends, leaves]
	for surface: int in geometries.size():
		state.append(_cut_out(_node.get_active_material(surface)))
	# With physics interpolation, Godot draws a node between where its last two ticks put it.
	var drawn: Transform3D = _node.get_global_transform_interpolated()
	var relative: Transform3D = model_from_world * drawn
	var same: bool = not (bends or leaves) and relative.is_equal_approx(_relative) and state == _state
	if same and _settled:
		return Change.NONE

	var placed: Transform3D = drawn
	var shared: Dictionary = {&"subject": _subject}
	var reach: float = 0.0
	if throb:
		placed = throb.get_global_transform_interpolated().translated_local(throb.box.get_center())
		reach = (throb.breath + throb.pulse) * throb.box.get_longest_axis_size()
		shared.merge({&"half_size": throb.box.size / 2.0, &"throb_values": throb.values()})
	if leaves:
		shared[&"leaves_values"] = leaves.values()
		shared[&"leaves_from_box"] = Projection(_box_from_world(leaves) * placed)
	var box_from_node: Transform3D = Transform3D()
	if throb:
		box_from_node = Geometry.inverse_of(placed) * drawn
	var joints: Array[Transform3D] = Geometry.joints_of(_node)
	if bends:
		shared.merge(_add_poses(box_from_node, joints, frame[&"poses"]))
	if joints.is_empty():
		shared[&"influences"] = 0
	placed = model_from_world * placed
	shared[&"model_from_box"] = Projection(placed)
	shared[&"before_from_box"] = Projection(_placed if draws and not same else placed)

	var boxes: Array[AABB] = []
	for geometry: Geometry in geometries:
		boxes.append(placed * (box_from_node * geometry.posed_box(joints)).grow(reach))
	box = Geometry.union(boxes)
	_state = state
	_relative = relative
	_settled = same
	_placed = placed
	return _write(geometries, state.slice(3), shared)


func _write(geometries: Array, cuts: Array, shared: Dictionary) -> Change:
	while indices.size() > geometries.size():
		_records.give_back(indices.pop_back())
	var known: Array[Array] = draws
	draws = []
	for surface: int in geometries.size():
		if surface == indices.size():
			indices.append(_records.take())
		_records.clear(indices[surface])
		_records.put(indices[surface], shared.merged(geometries[surface].fields).merged(cuts[surface]))
		var texture: Texture2D = cuts[surface].get(&"texture")
		draws.append([geometries[surface], texture, texture != null or &"leaves_values" in shared])
	return Change.SHAPE if draws == known else Change.DRAWS


## Stores its pose and its last one, and gives the fields of a piece that tell of them.
func _add_poses(
	box_from_node: Transform3D, joints: Array[Transform3D], poses: PackedFloat32Array
) -> Dictionary:
	var pose: PackedFloat32Array = [1.0]
	for shape: int in _node.get_blend_shape_count():
		pose.append(_node.get_blend_shape_value(shape))
		if _node.mesh.blend_shape_mode == Mesh.BLEND_SHAPE_MODE_NORMALIZED:
			pose[0] -= pose[-1]
	var columns: PackedVector3Array = []
	for joint: Transform3D in joints if joints else [Transform3D()]:
		var matrix: Transform3D = box_from_node * joint
		columns.append_array([matrix.basis.x, matrix.basis.y, matrix.basis.z, matrix.origin])
	pose.append_array(columns.to_byte_array().to_float32_array())

	var goes_on: bool = draws and _state[1] and _pose.size() == pose.size()
	poses.append_array(pose + (_pose if goes_on else pose))
	_pose = pose
	return {
		&"pose": poses.size() - pose.size() * 2,
		&"pose_before": poses.size() - pose.size(),
		&"joints": maxi(joints.size(), 1),
	}


## From the world to a surface's box, in lengths of its longest side, with its stretch taken out.
static func _box_from_world(surface: Node3D) -> Transform3D:
	var placed: Transform3D = surface.get_global_transform_interpolated()
	placed = placed.translated_local(surface.box.get_center())
	var size: Vector3 = placed.basis.get_scale().abs() * surface.box.size
	placed.basis = placed.basis.orthonormalized() * size[size.max_axis_index()]
	return Geometry.inverse_of(placed)


## The "texture" whose alpha cuts a material out, if any, and the fields of a piece that say how.
static func _cut_out(material: Material) -> Dictionary:
	var own: BaseMaterial3D = material as BaseMaterial3D
	if not own or own.transparency == own.TRANSPARENCY_DISABLED or not own.albedo_texture:
		return UNCUT
	return {
		&"texture": own.albedo_texture,
		&"textured": 1,
		&"cutoff": maxf(Coat.cutoff_of(own), 0.02) / maxf(own.albedo_color.a, 1e-6),
		&"uv_scale": Vector2(own.uv1_scale.x, own.uv1_scale.y),
		&"uv_offset": Vector2(own.uv1_offset.x, own.uv1_offset.y),
	}
