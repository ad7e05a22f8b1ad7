@tool
extends RefCounted
## The surfaces that one frame's outlines and glitches draw, posed as they are now and as they were.

const Coat := preload("coat.gd")
const Geometry := preload("geometry.gd")
const Record := preload("record.gd")

var time: float = 0.0
## For each piece, its `Piece`, and what drawing it takes.
var records: PackedByteArray = []
var draws: Array[Dictionary] = []
var poses: PackedFloat32Array = []
## Where each figure stands in this frame, and stood in the last.
var anchors: Dictionary[int, Transform3D] = {}
var old_anchors: Dictionary[int, Transform3D] = {}

var _surfaces: Dictionary = {}
var _throbs: Dictionary = {}
## By the ids of their nodes: the pieces of each, and how it is posed.
var _taken: Dictionary[int, Array] = {}
var _posed: Dictionary[int, Dictionary] = {}
var _old_posed: Dictionary[int, Dictionary] = {}


## The next frame's, with none yet. It is given each mesh's surface and throb.
func next(seconds: float, surfaces: Dictionary, throbs: Dictionary) -> RefCounted:
	Geometry.forget(false)
	var later: RefCounted = get_script().new()
	later.time = seconds
	later.old_anchors = anchors
	later._surfaces = surfaces
	later._throbs = throbs
	later._old_posed = _posed
	return later


## The indices of a mesh's pieces.
func take(node: MeshInstance3D) -> Array:
	var id: int = node.get_instance_id()
	if id not in _taken:
		var shown: bool = node.is_visible_in_tree() and not Geometry.of(node.mesh).is_empty()
		_taken[id] = _add(node) if shown else []
	return _taken[id]


func _add(node: MeshInstance3D) -> Array:
	var throb: Node3D = _throbs.get(node)
	# With physics interpolation, Godot draws a node between where its last two ticks put it.
	var drawn: Transform3D = node.get_global_transform_interpolated()
	var placed: Transform3D = drawn
	var reach: float = 0.0
	var shared: Dictionary = {}
	if throb:
		placed = throb.get_global_transform_interpolated().translated_local(throb.box.get_center())
		reach = (throb.breath + throb.pulse) * throb.box.get_longest_axis_size()
		shared = {&"half_size": throb.box.size / 2.0, &"throb_values": throb.values()}
	var relative: Transform3D = Geometry.inverse_of(placed) * drawn
	var joints: Array[Transform3D] = Geometry.joints_of(node)
	shared.merge(_pose(node, placed, relative, joints))
	var surface: Node3D = _surfaces.get(node)
	var has_leaves: bool = surface and surface.cuts_out
	if has_leaves:
		shared[&"leaves_values"] = surface.values()
		shared[&"leaves_from_box"] = Projection(_box_from_world(surface) * placed)

	var first: int = draws.size()
	for geometry: Geometry in Geometry.of(node.mesh):
		var piece: Dictionary = shared.merged(geometry.fields)
		if joints.is_empty():
			piece[&"influences"] = 0
		var texture: Texture2D = _cut_out(node.get_active_material(draws.size() - first), piece)
		records.append_array(Record.pack(&"Piece", piece))
		var draw: Dictionary = {
			"geometry": geometry,
			"texture": texture,
			"cuts": has_leaves or texture != null,
			"placed": placed,
			"box": (relative * geometry.posed_box(joints)).grow(reach),
		}
		draws.append(draw)
	return range(first, draws.size())


## Stores a mesh's pose and its last one, and gives the fields of a piece that tell of them.
func _pose(
	node: MeshInstance3D, placed: Transform3D, relative: Transform3D, joints: Array[Transform3D]
) -> Dictionary:
	var pose: PackedFloat32Array = [1.0]
	for shape: int in node.get_blend_shape_count():
		pose.append(node.get_blend_shape_value(shape))
		if node.mesh.blend_shape_mode == Mesh.BLEND_SHAPE_MODE_NORMALIZED:
			pose[0] -= pose[-1]
	var columns: PackedVector3Array = []
	for joint: Transform3D in joints if joints else [Transform3D()]:
		var matrix: Transform3D = relative * joint
		columns.append_array([matrix.basis.x, matrix.basis.y, matrix.basis.z, matrix.origin])
	pose.append_array(columns.to_byte_array().to_float32_array())

	var now: Dictionary = {"pose": pose, "placed": placed, "time": time}
	var before: Dictionary = _old_posed.get(node.get_instance_id(), now)
	before = before if before["pose"].size() == pose.size() else now
	_posed[node.get_instance_id()] = now
	poses.append_array(pose + before["pose"])
	return {
		&"world_from_box": Projection(placed),
		&"before_from_box": Projection(before["placed"]),
		&"time_before": before["time"],
		&"pose": poses.size() - pose.size() * 2,
		&"pose_before": poses.size() - pose.size(),
		&"joints": maxi(joints.size(), 1),
	}


## From the world to a surface's box, in lengths of its longest side, with its stretch taken out.
static func _box_from_world(surface: Node3D) -> Transform3D:
	var box: Transform3D = surface.get_global_transform_interpolated()
	box = box.translated_local(surface.box.get_center())
	var size: Vector3 = box.basis.get_scale().abs() * surface.box.size
	box.basis = box.basis.orthonormalized() * size[size.max_axis_index()]
	return Geometry.inverse_of(box)


## The texture whose alpha cuts a material out, if any. It notes in `piece` how.
static func _cut_out(material: Material, piece: Dictionary) -> Texture2D:
	var own: BaseMaterial3D = material as BaseMaterial3D
	if not own or not own.albedo_texture or own.transparency == own.TRANSPARENCY_DISABLED:
		return null
	piece[&"textured"] = 1
	piece[&"cutoff"] = maxf(Coat.cutoff_of(own), 0.02) / maxf(own.albedo_color.a, 1e-6)
	piece[&"uv_scale"] = Vector2(own.uv1_scale.x, own.uv1_scale.y)
	piece[&"uv_offset"] = Vector2(own.uv1_offset.x, own.uv1_offset.y)
	return own.albedo_texture
