@tool
extends RefCounted
## A node that draws one mesh, once or many times, and the effects that are on it.

## Something about it is no longer as [method read] found it.
signal touched(drawable: RefCounted)
signal recolored

const Grid := preload("grid.gd")

var node: GeometryInstance3D
## What a cell of a `GridMap` is drawn by, if it stands in for those.
var grid: Grid
## For each effect on it: from that effect's box, which is carried along with the mesh, to the mesh.
var boxes: Dictionary[Node3D, Transform3D] = {}

var mesh: Mesh
var multimesh: MultiMesh
var skin: SkinReference
var materials: Array[Material] = []
## Whether any camera can see it.
var is_shown: bool = false

var _was_flat: bool = false
var _is_reshaped: bool = false
## A `MultiMesh` takes its materials from its mesh, so it is given this copy.
var _dressed: Mesh


static func accepts(candidate: Node) -> bool:
	if candidate is MeshInstance3D or candidate is MultiMeshInstance3D:
		return true
	return candidate.is_class("CSGShape3D")


## All that can change with no signal.
static func state(it: RefCounted) -> Array:
	var drawn: GeometryInstance3D = it.node
	var found: Array = [
		drawn.material_override,
		drawn.material_overlay,
		drawn.layers,
		drawn.cast_shadow,
		drawn.transparency,
		drawn.visibility_range_begin,
		drawn.visibility_range_end,
		drawn.global_basis.determinant() == 0.0,
	]
	var single: MeshInstance3D = drawn as MeshInstance3D
	if single:
		found.append(single.get_skin_reference())
		for surface: int in it.materials.size():
			found.append(single.get_active_material(surface))
	else:
		found.append_array([_mesh_of(drawn), drawn.get(&"multimesh")])
	if Engine.is_editor_hint():
		found.append(drawn.transform)
	return found


static func _mesh_of(drawn: GeometryInstance3D) -> Mesh:
	if drawn is MeshInstance3D:
		return drawn.mesh
	if drawn is MultiMeshInstance3D:
		return drawn.multimesh.mesh if drawn.multimesh else null
	var built: Array = drawn.get_meshes() if drawn.is_root_shape() else []
	return built[1] if built else null


func _init(drawn: GeometryInstance3D) -> void:
	node = drawn
	node.visibility_changed.connect(touch)
	# A new mesh changes the list of its materials.
	node.property_list_changed.connect(touch)
	read()


func touch() -> void:
	touched.emit(self)


## Its mesh or its copies have changed.
func reshape() -> void:
	_is_reshaped = true
	touch()


## True if its box must be measured again.
func read() -> bool:
	var now: Mesh = _mesh_of(node)
	var is_flat: bool = node.global_basis.determinant() == 0.0
	var differs: bool = now != mesh or is_flat != _was_flat or _is_reshaped or Engine.is_editor_hint()
	if now != mesh:
		if mesh:
			mesh.changed.disconnect(reshape)
		if now:
			now.changed.connect(reshape)
	mesh = now
	multimesh = node.get(&"multimesh") if node is MultiMeshInstance3D else null
	skin = node.get_skin_reference() if node is MeshInstance3D else null
	materials = []
	for surface: int in mesh.get_surface_count() if mesh else 0:
		var own: Material = node.material_override
		if node is MeshInstance3D:
			own = node.get_active_material(surface)
		materials.append(own if own else mesh.surface_get_material(surface))
	var only_shadow: bool = node.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
	is_shown = mesh != null and node.is_visible_in_tree() and not only_shadow
	_was_flat = is_flat
	_is_reshaped = false
	return differs


## The effects that are switched on, in the order of the tree.
func effects() -> Array[Node3D]:
	var found: Array[Node3D] = []
	for effect: Node3D in boxes:
		if effect.is_on():
			found.append(effect)
	found.sort_custom(func(one: Node, other: Node) -> bool: return other.is_greater_than(one))
	return found


## An effect's box: the matrix from its middle to the mesh, and its size.
## Each copy of a `MultiMesh` is an object of its own.
func box_of(effect: Node3D) -> Array:
	if multimesh or effect not in boxes:
		return [Transform3D(Basis(), mesh.get_aabb().get_center()), mesh.get_aabb().size]
	return [boxes[effect], effect.box.size]


func shape_weights() -> PackedFloat32Array:
	var weights: PackedFloat32Array = []
	var single: MeshInstance3D = node as MeshInstance3D
	for shape: int in single.get_blend_shape_count() if single else 0:
		weights.append(single.get_blend_shape_value(shape))
	return weights


## The floats of the `MultiMesh`, as Godot lays them out.
func copies() -> PackedFloat32Array:
	if multimesh.instance_count == 0 or multimesh.transform_format != MultiMesh.TRANSFORM_3D:
		return []
	# This makes Godot keep the floats on the host, or each read would wait for the GPU.
	multimesh.get_instance_transform(0)
	return multimesh.buffer


func copies_shown() -> int:
	var shown: int = multimesh.visible_instance_count
	return multimesh.instance_count if shown < 0 else shown


## Draws it with a material for each surface, or with its own if there are none.
## The scene is left as it is.
func wear(worn: Array[Material]) -> void:
	var instance: RID = node.get_instance()
	var for_all: Material = null if worn else node.material_override
	if multimesh:
		var copy: Mesh = _with_materials(worn) if worn.size() > (0 if grid else 1) else null
		if grid:
			grid.dress(mesh, copy)
			return
		if mesh and (copy or _dressed):
			RenderingServer.multimesh_set_mesh(multimesh.get_rid(), (copy if copy else mesh).get_rid())
		_dressed = copy
		for_all = worn[0] if worn.size() == 1 else for_all
	elif mesh and mesh == _mesh_of(node):
		for surface: int in mini(materials.size(), mesh.get_surface_count()):
			var own: Material = worn[surface] if worn else null
			if not worn and node is MeshInstance3D:
				own = node.get_surface_override_material(surface)
			RenderingServer.instance_set_surface_override_material(instance, surface, _rid_of(own))
	RenderingServer.instance_geometry_set_material_override(instance, _rid_of(for_all))


## Draws it once more with a material and its next passes, or no longer.
func overlay(material: Material) -> void:
	var shown: Material = material if material else node.material_overlay
	RenderingServer.instance_geometry_set_material_overlay(node.get_instance(), _rid_of(shown))
	if grid:
		RenderingServer.instance_set_layer_mask(node.get_instance(), node.layers if material else 0)


static func _rid_of(material: Material) -> RID:
	return material.get_rid() if material else RID()


func _with_materials(worn: Array[Material]) -> Mesh:
	var copy: Mesh = mesh.duplicate()
	for surface: int in worn.size():
		if copy is PrimitiveMesh:
			copy.material = worn[surface]
		else:
			copy.surface_set_material(surface, worn[surface])
	return copy
