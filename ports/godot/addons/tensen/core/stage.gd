@tool
extends RefCounted
## The effects of one world. Before each frame it dresses the meshes that have changed, and briefs
## the compositor.

const Clock := preload("clock.gd")
const Drawable := preload("drawable.gd")
const Fixtures := preload("fixtures.gd")
const Globals := preload("globals.gd")
const Gpu := preload("gpu.gd")
const Grid := preload("grid.gd")
const MaterialWatch := preload("material_watch.gd")
const MeshCache := preload("mesh_cache.gd")
const Outfit := preload("outfit.gd")
const Patrol := preload("patrol.gd")
const Subjects := preload("subjects.gd")
const Survey := preload("survey.gd")
const Variants := preload("variants.gd")
const TRACED: Array[StringName] = [&"outline", &"glitch", &"post"]

static var _stages: Dictionary[RID, RefCounted] = {}

var _world: WeakRef
var _scenario: RID
var _fixtures: Fixtures
var _survey: Survey = Survey.new()
var _subjects: Subjects = Subjects.new()
var _patrol: Patrol = Patrol.new(Drawable.state, 3)
var _materials: MaterialWatch = MaterialWatch.new()
var _outfits: Dictionary[Drawable, Outfit] = {}
## What has changed since the last frame.
var _touched: Dictionary[Drawable, bool] = {}
var _restyled: Dictionary[Node3D, bool] = {}
## Those that have something to do in each frame, and whenever the sun turns.
var _restless: Dictionary[Outfit, bool] = {}
var _sunlit: Dictionary[Outfit, bool] = {}
var _conditions: Dictionary = {"to_sun": Vector3.ZERO, "is_temporal": false, "has_fog": false}


static func of(node: Node3D) -> RefCounted:
	var scenario: RID = node.get_world_3d().scenario
	if scenario not in _stages:
		if not node.get_tree().root.tree_exiting.is_connected(_close_all):
			node.get_tree().root.tree_exiting.connect(_close_all)
		_stages[scenario] = new(node)
	return _stages[scenario]


## What is kept for the whole game must go before the renderer does.
static func _close_all() -> void:
	_stages.clear()
	MeshCache.empty_all()
	Outfit.release()
	Variants.release()
	Gpu.release_programs()


func _init(first: Node3D) -> void:
	Globals.declare()
	_world = weakref(first.get_world_3d())
	_scenario = first.get_world_3d().scenario
	_fixtures = Fixtures.new(_scenario, first.get_tree())
	_survey.found.connect(_welcome)
	_survey.lost.connect(_dismiss)
	first.get_tree().node_added.connect(_node_added)
	first.get_tree().node_removed.connect(_node_removed)
	RenderingServer.frame_pre_draw.connect(_prepare)


## Its meshes must be found, or found again.
func refresh(effect: Node3D) -> void:
	_survey.stale[effect] = true
	for outfit: Outfit in effect.outfits:
		_touch(outfit.drawable)


func restyle(effect: Node3D) -> void:
	_restyled[effect] = true


func remove(effect: Node3D) -> void:
	_subjects.drop(effect)
	_survey.remove(effect)
	_restyled.erase(effect)


## So that no copy of a library is saved with the scene.
func undress_grids() -> void:
	for grid: Grid in _survey.grids.values():
		grid.undress()


func _node_added(node: Node) -> void:
	_survey.node_added(node)
	_fixtures.add(node)


func _node_removed(node: Node) -> void:
	_survey.node_removed(node)
	_fixtures.remove(node)


func _touch(drawable: Drawable) -> void:
	_touched[drawable] = true


func _welcome(outfit: Outfit) -> void:
	_outfits[outfit.drawable] = outfit
	outfit.drawable.touched.connect(_touch)
	_patrol.watch(outfit.drawable)
	_materials.follow(outfit.drawable, outfit.drawable.materials)


func _dismiss(outfit: Outfit) -> void:
	outfit.update(_conditions, true)
	outfit.drawable.touched.disconnect(_touch)
	_patrol.forget(outfit.drawable)
	_materials.follow(outfit.drawable, [])
	_outfits.erase(outfit.drawable)
	_touched.erase(outfit.drawable)
	_restless.erase(outfit)
	_sunlit.erase(outfit)


func _prepare() -> void:
	var world: World3D = _world.get_ref()
	if not world:
		_stages.erase(_scenario)
		return
	var time: float = Clock.now()
	Globals.update(time)
	_watch(world)
	if _touched or _restyled or _survey.stale:
		_dress()
	for outfit: Outfit in _restless:
		outfit.follow()
	for node: Node in _survey.grids:
		_survey.grids[node].apply()
	var frame: Dictionary = _subjects.next(time)
	if frame:
		frame["reference_height"] = Globals.reference_height
	_fixtures.show(frame, world)


## Finds the changes that Godot has no signal for.
func _watch(world: World3D) -> void:
	for drawable: Drawable in _patrol.changed():
		_touch(drawable)
	_materials.look()
	for grid: Grid in _survey.grids.values() if _survey.grids else []:
		if grid.is_due():
			_survey.update_grid(grid)
	var to_sun: Vector3 = _fixtures.to_sun()
	var is_temporal: bool = _fixtures.is_temporal()
	var has_fog: bool = world.environment and Globals.update_fog(world.environment)
	var differs: bool = (_conditions["to_sun"] == Vector3.ZERO) != (to_sun == Vector3.ZERO)
	if differs or is_temporal != _conditions["is_temporal"] or has_fog != _conditions["has_fog"]:
		_outfits.keys().map(_touch)
	elif to_sun != _conditions["to_sun"]:
		for outfit: Outfit in _sunlit:
			outfit.coat.show_sun(to_sun)
	_conditions["to_sun"] = to_sun
	_conditions["is_temporal"] = is_temporal
	_conditions["has_fog"] = has_fog


func _dress() -> void:
	for drawable: Drawable in _touched.keys():
		for effect: Node3D in drawable.boxes if drawable.read() else {}:
			_survey.stale[effect] = true
		_patrol.watch(drawable)
		_materials.follow(drawable, drawable.materials)
	for effect: Node3D in _survey.stale.keys():
		_survey.look(effect)
		_restyled[effect] = true
	var due: Dictionary[Drawable, bool] = _touched
	_touched = {}
	for effect: Node3D in _restyled:
		if (effect.kind in TRACED or effect.post) and Outfit.is_traced():
			_subjects.put(effect)
			if effect.kind in TRACED:
				continue
		for outfit: Outfit in effect.outfits:
			due.get_or_add(outfit.drawable, false)
	for drawable: Drawable in due:
		_update(_outfits[drawable], due[drawable])
	for effect: Node3D in _restyled if Engine.is_editor_hint() else {}:
		effect.update_configuration_warnings()
	_restyled.clear()


func _update(outfit: Outfit, is_touched: bool) -> void:
	outfit.update(_conditions, is_touched)
	_restless.erase(outfit)
	_sunlit.erase(outfit)
	if outfit.is_restless():
		_restless[outfit] = true
	if outfit.coat and outfit.coat.reads_sun:
		_sunlit[outfit] = true
