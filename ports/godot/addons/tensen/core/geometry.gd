@tool
extends RefCounted
## One surface of a mesh, as the add-on's own shaders read it.

const Gpu := preload("gpu.gd")
## A model whose faces look in more directions than an icosahedron's counts as curved.
const MOST_FACETS: int = 20

## By their meshes, for as long as those live and stay the same.
static var _known: Dictionary[int, Array] = {}
## By their skeletons: the bones' poses, as they were last drawn.
static var _bones: Dictionary[int, Array] = {}

## Its fields of a `Piece`.
var fields: Dictionary = {}
var primitive: int
var aabb: AABB
## Around the vertices that each joint moves.
var joint_boxes: Array = []

var _words: PackedByteArray
var _indices: PackedInt32Array
var _corners: PackedVector3Array
var _facets: Array[Vector3] = []
var _rids: Array[RID] = []


static func of(mesh: Mesh) -> Array:
	if not mesh:
		return []
	var id: int = mesh.get_instance_id()
	if id not in _known:
		var surfaces: Array = range(mesh.get_surface_count())
		_known[id] = surfaces.map(func(index: int) -> RefCounted: return new(mesh, index))
		if not mesh.changed.is_connected(_changed.bind(id)):
			mesh.changed.connect(_changed.bind(id))
	return _known[id]


static func _changed(id: int) -> void:
	_known.erase(id)


## Lets go of the meshes and skeletons that were freed, or of all.
static func forget(all: bool) -> void:
	for table: Dictionary in [_known, _bones]:
		for id: int in table.keys():
			if all or not is_instance_id_valid(id):
				table.erase(id)


## The box around meshes as they stand now, in the space of `placed`.
static func measure(nodes: Array[MeshInstance3D], placed: Transform3D) -> AABB:
	var boxes: Array[AABB] = []
	for node: MeshInstance3D in nodes:
		var relative: Transform3D = inverse_of(placed) * node.global_transform
		var joints: Array[Transform3D] = joints_of(node)
		if node.mesh and joints.is_empty():
			boxes.append(relative * node.get_aabb())
			continue
		for surface: RefCounted in of(node.mesh):
			boxes.append(relative * surface.posed_box(joints))
	return union(boxes)


static func union(boxes: Array[AABB]) -> AABB:
	var all: AABB = boxes[0] if boxes else AABB()
	for box: AABB in boxes:
		all = all.merge(box)
	return all


## What is squashed flat has none, and is left as it is.
static func inverse_of(placed: Transform3D) -> Transform3D:
	return placed.affine_inverse() if placed.basis.determinant() != 0.0 else Transform3D()


## The matrices that skin a mesh, into its node's space. The rendering server has them too,
## but each call to it waits for the render thread.
static func joints_of(node: MeshInstance3D) -> Array[Transform3D]:
	var joints: Array[Transform3D] = []
	var binding: SkinReference = node.get_skin_reference()
	var skeleton: Skeleton3D = node.get_node_or_null(node.skeleton) as Skeleton3D if binding else null
	if not skeleton:
		return joints
	var skin: Skin = binding.get_skin()
	var bones: Array = _bones_of(skeleton)
	for joint: int in skin.get_bind_count() if bones else 0:
		var called: StringName = skin.get_bind_name(joint)
		var bone: int = skeleton.find_bone(called) if called else skin.get_bind_bone(joint)
		# Godot binds a joint that has no bone to the first.
		joints.append(bones[bone if bone >= 0 and bone < bones.size() else 0] * skin.get_bind_pose(joint))
	return joints


## What modifiers such as IK and springs do shows in the poses only during `skeleton_updated`.
static func _bones_of(skeleton: Skeleton3D) -> Array:
	var id: int = skeleton.get_instance_id()
	if id not in _bones:
		_read_bones(id)
		if not skeleton.skeleton_updated.is_connected(_read_bones.bind(id)):
			skeleton.skeleton_updated.connect(_read_bones.bind(id))
	return _bones[id]


static func _read_bones(id: int) -> void:
	var skeleton: Skeleton3D = instance_from_id(id)
	_bones[id] = range(skeleton.get_bone_count()).map(skeleton.get_bone_global_pose)


## Whether meshes are made of a few flat faces.
static func is_faceted(nodes: Array[MeshInstance3D]) -> bool:
	var facets: Array[Vector3] = []
	for node: MeshInstance3D in nodes:
		for surface: RefCounted in of(node.mesh):
			for normal: Vector3 in surface.facets():
				if not _add_facet(facets, normal):
					return false
	return true


static func _add_facet(found: Array[Vector3], normal: Vector3) -> bool:
	for facet: Vector3 in found:
		if facet.dot(normal) >= 0.9999:
			return true
	if normal != Vector3.ZERO:
		found.append(normal)
	return found.size() <= MOST_FACETS


func _init(mesh: Mesh, index: int) -> void:
	var stored: Dictionary = RenderingServer.mesh_get_surface(mesh.get_rid(), index)
	var arrays: Array = mesh.surface_get_arrays(index)
	var shapes: Array = [arrays] + mesh.surface_get_blend_shape_arrays(index)
	primitive = stored["primitive"]
	aabb = stored["aabb"]
	joint_boxes = stored.get("bone_aabbs", [])
	_corners = arrays[Mesh.ARRAY_VERTEX]
	_indices = arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] else range(_corners.size())
	fields = {&"vertices": _corners.size(), &"shapes": shapes.size(), &"influences": 0}
	for shape: Array in shapes:
		_words.append_array(shape[Mesh.ARRAY_VERTEX].to_byte_array())
	var lists: Dictionary = {
		&"uvs": Mesh.ARRAY_TEX_UV, &"bones": Mesh.ARRAY_BONES, &"weights": Mesh.ARRAY_WEIGHTS
	}
	for list: StringName in lists:
		if arrays[lists[list]]:
			fields[list] = _words.size() >> 2
			_words.append_array(arrays[lists[list]].to_byte_array())
	if arrays[Mesh.ARRAY_BONES]:
		fields[&"influences"] = arrays[Mesh.ARRAY_BONES].size() / _corners.size()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		Gpu.release(_rids)


## Its box under these joints, or at rest if there are none.
func posed_box(joints: Array[Transform3D]) -> AABB:
	var boxes: Array[AABB] = []
	for joint: int in mini(joints.size(), joint_boxes.size()):
		if joint_boxes[joint].size.x >= 0.0:
			boxes.append(joints[joint] * joint_boxes[joint])
	var box: AABB = union(boxes) if boxes else aabb
	# The joints' boxes leave out blend shapes.
	return box.grow(box.size.length() * 0.1) if boxes and fields[&"shapes"] > 1 else box


## The ways that its faces look, up to one too many.
func facets() -> Array[Vector3]:
	if _facets.is_empty() and primitive == Mesh.PRIMITIVE_TRIANGLES:
		for at: int in range(0, _indices.size() - 2, 3):
			var first: Vector3 = _corners[_indices[at]]
			var along: Vector3 = _corners[_indices[at + 1]] - first
			if not _add_facet(_facets, along.cross(_corners[_indices[at + 2]] - first).normalized()):
				break
	return _facets


## Its index array and its words, on the device. Only the render thread may ask.
func buffers(device: RenderingDevice) -> Array[RID]:
	if _rids.is_empty():
		var format: int = RenderingDevice.INDEX_BUFFER_FORMAT_UINT32
		var indices: RID = device.index_buffer_create(_indices.size(), format, _indices.to_byte_array())
		_rids.append(device.index_array_create(indices, 0, _indices.size()))
		_rids.append(device.storage_buffer_create(_words.size(), _words))
		_rids.append(indices)
		_words = []
	return _rids
