@tool
extends RefCounted
## One surface of a mesh, as the add-on's own shaders read it.

const Gpu := preload("gpu.gd")
const MeshCache := preload("mesh_cache.gd")
## A model whose faces look in more directions than an icosahedron's counts as curved.
const MOST_FACETS: int = 20

## By their contents, so that equal meshes share a draw.
static var _known: Dictionary[Array, WeakRef] = {}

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
var _key: Array = []


static func of(mesh: Mesh) -> Array:
	if not mesh:
		return []
	var made: Dictionary = MeshCache.of(mesh)
	if &"surfaces" not in made:
		var surfaces: Array = []
		for index: int in mesh.get_surface_count():
			var fresh: RefCounted = new(mesh, index)
			var key: Array = [hash(fresh._words), hash(fresh._indices), fresh.aabb, fresh.primitive]
			if key not in _known:
				fresh._key = key
				_known[key] = weakref(fresh)
			surfaces.append(_known[key].get_ref())
		made[&"surfaces"] = surfaces
	return made[&"surfaces"]


## The box around a mesh under these joints, or at rest if there are none.
static func box_of(mesh: Mesh, joints: Array[Transform3D]) -> AABB:
	if joints.is_empty():
		return mesh.get_aabb()
	var boxes: Array[AABB] = []
	for surface: RefCounted in of(mesh):
		boxes.append(surface.posed_box(joints))
	return union(boxes)


static func union(boxes: Array[AABB]) -> AABB:
	var all: AABB = boxes[0] if boxes else AABB()
	for box: AABB in boxes:
		all = all.merge(box)
	return all


## What is squashed flat has none, and is left as it is.
static func inverse_of(placed: Transform3D) -> Transform3D:
	return placed.affine_inverse() if placed.basis.determinant() != 0.0 else Transform3D()


## Whether meshes are made of a few flat faces.
static func is_faceted(meshes: Array) -> bool:
	var facets: Array[Vector3] = []
	for mesh: Mesh in meshes:
		for surface: RefCounted in of(mesh):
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
		&"normals": Mesh.ARRAY_NORMAL,
		&"uvs": Mesh.ARRAY_TEX_UV,
		&"bones": Mesh.ARRAY_BONES,
		&"weights": Mesh.ARRAY_WEIGHTS,
	}
	for list: StringName in lists:
		if arrays[lists[list]]:
			fields[list] = _words.size() >> 2
			_words.append_array(arrays[lists[list]].to_byte_array())
	if arrays[Mesh.ARRAY_BONES]:
		fields[&"influences"] = arrays[Mesh.ARRAY_BONES].size() / _corners.size()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_known.erase(_key)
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
