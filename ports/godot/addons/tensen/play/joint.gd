extends Node3D
## Turns a bone about its own axes, on top of what the sequence above it shows.

@export var bone: int = 0
## About X, then Y, then Z.
@export var degrees: Vector3 = Vector3.ZERO

@onready var _skeleton: Skeleton3D = $"../../Model/Skeleton"


func _process(_delta: float) -> void:
	# Only the sequence takes the last turn back.
	if not get_parent().is_processing():
		return
	var turn: Basis = Basis.from_euler(degrees * PI / 180.0, EULER_ORDER_ZYX)
	_skeleton.set_bone_pose_rotation(bone, _skeleton.get_bone_pose_rotation(bone) * Quaternion(turn))
