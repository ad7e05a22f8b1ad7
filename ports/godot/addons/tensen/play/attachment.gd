extends Node3D
## Lets another object carry the one above it. It runs last, by its [member process_priority].

## The other object's model.
@export_node_path("Node3D") var carrier: NodePath = ^""
## The bone of that model that does the carrying, or -1.
@export var bone: int = -1
## From the object's space to that of the bone or the model.
@export var offset: Transform3D = Transform3D()

## Where the object last put the model, and where this left it.
var _own: Transform3D
var _left: Transform3D

@onready var _carrier: Node3D = get_node(carrier)
@onready var _object: Node3D = get_parent()
@onready var _model: Node3D = $"../Model"


func _process(_delta: float) -> void:
	var seat: Transform3D = _carrier.global_transform
	if bone >= 0:
		var skeleton: Skeleton3D = _carrier.get_node(^"Skeleton")
		seat = skeleton.global_transform * skeleton.get_bone_global_pose(bone)
	if _model.transform != _left:
		_own = _model.transform
	_model.global_transform = seat * offset * _object.transform * _own
	_left = _model.transform
