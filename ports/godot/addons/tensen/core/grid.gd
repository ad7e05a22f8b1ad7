@tool
extends RefCounted
## A `GridMap` gives no access to what it draws. So an unseen `MultiMeshInstance3D` stands in for
## the cells of each mesh, and a surface is worn through a copy of the `MeshLibrary`.

const Variants := preload("variants.gd")
## On a copy of a library: the library itself.
const ORIGINAL: StringName = &"tensen_original"
## Godot has no signal for a cell, so all are compared: about so many a frame, and in a game only
## if there are few enough to cause no hitch.
const CELLS_PER_FRAME: int = 20
const MOST_CELLS_WATCHED: int = 1000

var node: Node3D
## By their meshes.
var stand_ins: Dictionary[Mesh, MultiMeshInstance3D] = {}
## The effects that are on it.
var users: Dictionary[Node3D, bool] = {}

var _dressed: Dictionary[Mesh, Mesh] = {}
var _is_stale: bool = false
var _state: Array = []
var _frames_left: int = 0


func _init(grid_map: Node3D) -> void:
	node = grid_map


func is_due() -> bool:
	_frames_left -= 1
	return _frames_left == 0


## Follows its cells. True if those have changed.
func update() -> bool:
	var cells: Array = node.get_meshes()
	var count: int = cells.size() >> 1
	_frames_left = 1 + floori(mini(count, MOST_CELLS_WATCHED) / float(CELLS_PER_FRAME))
	if count > MOST_CELLS_WATCHED and not Engine.is_editor_hint():
		_frames_left = 0
	var state: Array = [_library(), cells.hash()]
	if state == _state:
		return false
	_is_stale = _is_stale or _state.is_empty() or state[0] != _state[0]
	_state = state
	var places: Dictionary[Mesh, Array] = {}
	for at: int in range(0, cells.size(), 2):
		var mesh: Mesh = cells[at + 1]
		places.get_or_add(mesh.get_meta(ORIGINAL, mesh), []).append(cells[at])
	for mesh: Mesh in stand_ins.keys():
		if mesh not in places:
			stand_ins[mesh].free()
			stand_ins.erase(mesh)
	for mesh: Mesh in places:
		if mesh not in stand_ins:
			_add_stand_in(mesh)
		var copies: MultiMesh = stand_ins[mesh].multimesh
		copies.instance_count = places[mesh].size()
		for index: int in copies.instance_count:
			copies.set_instance_transform(index, places[mesh][index])
	return true


## Draws the cells of a mesh with another, or with itself again. [method apply] shows it.
func dress(mesh: Mesh, copy: Mesh) -> void:
	_dressed.erase(mesh)
	if copy:
		copy.set_meta(ORIGINAL, mesh)
		_dressed[mesh] = copy
	_is_stale = true


func apply() -> void:
	var library: Resource = _library() if _is_stale else null
	if not library:
		return
	_is_stale = false
	if _dressed:
		var copy: Resource = library.duplicate()
		copy.set_meta(ORIGINAL, library)
		for item: int in copy.get_item_list():
			copy.set_item_mesh(item, _dressed.get(library.get_item_mesh(item), library.get_item_mesh(item)))
		library = copy
	_use(library)


## Gives it its own library back, until the next [method apply].
func undress() -> void:
	_use(_library())
	_is_stale = true


func close() -> void:
	undress()
	for stand_in: Node in stand_ins.values():
		stand_in.queue_free()
	stand_ins.clear()


func _use(library: Resource) -> void:
	# Its cells are drawn with the meshes of the last one until it has the next.
	var last: Resource = node.mesh_library
	if library != last:
		node.mesh_library = library


func _library() -> Resource:
	var library: Resource = node.mesh_library
	return library.get_meta(ORIGINAL, library) if library else null


func _add_stand_in(mesh: Mesh) -> void:
	var stand_in: MultiMeshInstance3D = MultiMeshInstance3D.new()
	stand_in.multimesh = MultiMesh.new()
	stand_in.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	stand_in.multimesh.mesh = mesh
	stand_in.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	stand_in.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	stand_ins[mesh] = stand_in
	node.add_child(stand_in, false, Node.INTERNAL_MODE_BACK)
	stand_in.force_update_transform()
	var instance: RID = stand_in.get_instance()
	RenderingServer.instance_geometry_set_material_override(instance, Variants.nothing().get_rid())
	RenderingServer.instance_set_layer_mask(instance, 0)
