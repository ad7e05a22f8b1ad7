extends Node3D
## Sets a blend shape, in place of what the sequence above it shows.

@export_node_path("MeshInstance3D") var mesh: NodePath = ^""
@export var shape: int = 0
@export var weight: float = 0.0

@onready var _mesh: MeshInstance3D = get_node(mesh)


func _process(_delta: float) -> void:
	_mesh.set_blend_shape_value(shape, weight)
