@tool
extends RefCounted
## The effects of one world. Before each frame it dresses their meshes and briefs the compositor.

const Clock := preload("clock.gd")
const Coat := preload("coat.gd")
const Geometry := preload("geometry.gd")
const Painter := preload("painter.gd")
const Subjects := preload("subjects.gd")
const TOON: String = "../nodes/toon.gd"

static var _stages: Dictionary[RID, RefCounted] = {}

var subjects: Subjects = Subjects.new()

var _world: World3D
var _tree: SceneTree
## Each effect, and the nodes that it is on.
var _effects: Dictionary[Node3D, Array] = {}
var _stale: Dictionary[Node3D, bool] = {}
var _ordered: Array[Node3D] = []
## Its suns, environments and cameras.
var _fixtures: Dictionary[Node, bool] = {}
var _coats: Dictionary[MeshInstance3D, Coat] = {}
var _painter: Painter = Painter.new()
## By the camera or environment whose compositor each stands in for.
var _compositors: Dictionary[Object, Compositor] = {}
var _default_surface: Node3D


static func of(node: Node3D) -> RefCounted:
	var scenario: RID = node.get_world_3d().scenario
	if scenario not in _stages:
		_stages[scenario] = new(node)
	return _stages[scenario]


func _init(first: Node3D) -> void:
	_world = first.get_world_3d()
	_tree = first.get_tree()
	_tree.node_added.connect(_notice.bind(true))
	_tree.node_removed.connect(_notice.bind(false))
	RenderingServer.frame_pre_draw.connect(_prepare)
	for type: String in ["DirectionalLight3D", "WorldEnvironment", "Camera3D"]:
		for node: Node in _tree.root.find_children("*", type, true, false):
			if node.is_inside_tree():
				_notice(node, true)


func add(effect: Node3D) -> void:
	_effects[effect] = []
	refresh(effect)


func refresh(effect: Node3D) -> void:
	_stale[effect] = true


func remove(effect: Node3D) -> void:
	_effects.erase(effect)
	_stale.erase(effect)
	_ordered.erase(effect)
	if not _effects.is_empty():
		return
	_dress({}, {})
	for holder: Object in _compositors.keys():
		_install(holder, false)
	if _default_surface:
		_default_surface.free()
	RenderingServer.frame_pre_draw.disconnect(_prepare)
	_stages.erase(_world.scenario)
	Geometry.forget(_stages.is_empty())


func _notice(node: Node, added: bool) -> void:
	if node is MeshInstance3D:
		if not added and node in _coats:
			_coats[node as MeshInstance3D].take_off()
			_coats.erase(node)
		for effect: Node3D in _effects:
			var roots: Array = _effects[effect]
			var missing: bool = roots.size() < effect.targets.size()
			if effect not in _stale and (missing or roots.any(_holds.bind(node))):
				refresh(effect)
	elif node is DirectionalLight3D or node is WorldEnvironment or node is Camera3D:
		if not added:
			_fixtures.erase(node)
			if node in _compositors:
				_install(node, false)
		elif node.get_viewport().find_world_3d() == _world:
			_fixtures[node] = true


static func _holds(root: Variant, node: Node) -> bool:
	return is_instance_valid(root) and (root == node or root.is_ancestor_of(node))


func _prepare() -> void:
	if not _stale.is_empty():
		_stale.keys().map(_survey)
		_stale.clear()
		subjects.is_stale = true
		_ordered.assign(_effects.keys())
		_ordered.sort_custom(func(one: Node, other: Node) -> bool: return other.is_greater_than(one))
	var worn: Dictionary[StringName, Dictionary] = {&"surface": {}, &"throb": {}}
	var add_ons: Array[Node3D] = []
	for effect: Node3D in _ordered:
		if not effect.is_visible_in_tree() or effect.presence <= 0.0 and effect.kind != &"surface":
			continue
		if effect.box.size == Vector3.ZERO:
			_survey(effect)
		if effect.kind not in worn:
			add_ons.append(effect)
			continue
		for mesh: MeshInstance3D in effect.meshes:
			worn[effect.kind][mesh] = effect
	_dress(worn[&"surface"], worn[&"throb"])

	_painter.show(subjects.next(Clock.now(), add_ons, worn))
	_install(_environment(), true)
	for node: Node in _fixtures:
		if node is Camera3D and (node.compositor or node in _compositors):
			_install(node, node.compositor != null)


## Finds an effect's meshes, and their box.
func _survey(effect: Node3D) -> void:
	_effects[effect] = effect.roots()
	var found: Dictionary[Node, bool] = {}
	for root: Node in _effects[effect]:
		for node: Node in [root] + root.find_children("*", "MeshInstance3D", true, false):
			if node is MeshInstance3D:
				found[node] = true
	effect.meshes.assign(found.keys())
	effect.box = effect.bounds
	if effect.bounds.size == Vector3.ZERO:
		effect.box = Geometry.measure(effect.meshes, effect.global_transform)


func _dress(surfaces: Dictionary, throbs: Dictionary) -> void:
	for mesh: MeshInstance3D in throbs:
		if mesh not in surfaces:
			if not _default_surface:
				_default_surface = load(get_script().resource_path.get_base_dir().path_join(TOON)).new()
			surfaces[mesh] = _default_surface
	for mesh: MeshInstance3D in _coats.keys():
		if mesh not in surfaces:
			_coats[mesh].take_off()
			_coats.erase(mesh)
	var uniforms: Dictionary = {null: {"has_throb": false}}
	for mesh: MeshInstance3D in surfaces:
		for effect: Node3D in [surfaces[mesh], throbs.get(mesh)]:
			if effect not in uniforms:
				uniforms[effect] = Coat.uniforms_of(effect, _to_sun())
		if mesh not in _coats:
			_coats[mesh] = Coat.new(mesh)
		_coats[mesh].wear(surfaces[mesh], uniforms[surfaces[mesh]], uniforms[throbs.get(mesh)])


func _to_sun() -> Vector3:
	for node: Node in _fixtures:
		if node is DirectionalLight3D and node.is_visible_in_tree():
			return node.get_global_transform_interpolated().basis.z
	return Vector3.ZERO


## What gives the world its compositor; or the world itself.
func _environment() -> Object:
	var holder: Object = _world
	for node: Node in _fixtures:
		if node is WorldEnvironment and node.compositor and holder == _world:
			holder = node
	return holder


## Runs the painter after the holder's own effects, or no longer. The scene itself is left as it is.
func _install(holder: Object, painting: bool) -> void:
	var compositor: Compositor = holder.get(&"compositor")
	if painting:
		var effects: Array[CompositorEffect] = []
		effects.assign((compositor.compositor_effects if compositor else []) + [_painter])
		if holder not in _compositors:
			_compositors[holder] = Compositor.new()
		compositor = _compositors[holder]
		if compositor.compositor_effects != effects:
			compositor.compositor_effects = effects
	var rid: RID = compositor.get_rid() if compositor else RID()
	if holder is Camera3D:
		RenderingServer.camera_set_compositor(holder.get_camera_rid(), rid)
	elif holder == _environment():
		RenderingServer.scenario_set_compositor(_world.scenario, rid)
	if not painting:
		_compositors.erase(holder)
