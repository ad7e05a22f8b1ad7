@tool
extends RefCounted
## The matrices that skin a mesh, into its node's space. The rendering server has them too,
## but each call to it waits for the render thread.

signal changed

static var _known: Dictionary[int, WeakRef] = {}

## It counts the changes.
var version: int = 0

var _id: int
var _skin: Skin
var _skeleton: Skeleton3D
## For each joint.
var _bones: Array[int] = []
var _posed: Array = []
var _joints: Array[Transform3D] = []


## None if the mesh has no skeleton. Meshes with one skin share it.
static func of(node: GeometryInstance3D) -> RefCounted:
	var binding: SkinReference = node.get_skin_reference() if node is MeshInstance3D else null
	var skeleton: Skeleton3D = node.get_node_or_null(node.skeleton) as Skeleton3D if binding else null
	if not skeleton or skeleton.get_bone_count() == 0:
		return null
	if binding.get_instance_id() in _known:
		return _known[binding.get_instance_id()].get_ref()
	var made: RefCounted = new(binding, skeleton)
	_known[binding.get_instance_id()] = weakref(made)
	return made


func _init(binding: SkinReference, skeleton: Skeleton3D) -> void:
	_id = binding.get_instance_id()
	_skin = binding.get_skin()
	_skeleton = skeleton
	# What modifiers such as IK and springs do shows in the poses only during this signal.
	skeleton.skeleton_updated.connect(_read)
	skeleton.bone_list_changed.connect(_unbind)
	_read()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_known.erase(_id)


func joints() -> Array[Transform3D]:
	if _joints.is_empty():
		for joint: int in _posed.size():
			_joints.append(_posed[joint] * _skin.get_bind_pose(joint))
	return _joints


func _read() -> void:
	if _bones.size() != _skin.get_bind_count():
		_bones.clear()
		for joint: int in _skin.get_bind_count():
			var called: StringName = _skin.get_bind_name(joint)
			var bone: int = _skeleton.find_bone(called) if called else _skin.get_bind_bone(joint)
			# Godot binds a joint that has no bone to the first.
			_bones.append(bone if bone >= 0 and bone < _skeleton.get_bone_count() else 0)
	_posed = _bones.map(_skeleton.get_bone_global_pose)
	_joints = []
	version += 1
	changed.emit()


func _unbind() -> void:
	_bones.clear()
