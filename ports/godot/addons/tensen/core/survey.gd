@tool
extends RefCounted
## Which effects of a world are on which meshes. A change costs only what it touches.

## An outfit has been made, or is no longer needed.
signal found(outfit: RefCounted)
signal lost(outfit: RefCounted)

const Drawable := preload("drawable.gd")
const Geometry := preload("geometry.gd")
const Grid := preload("grid.gd")
const Outfit := preload("outfit.gd")
const Pose := preload("pose.gd")

## The effects whose meshes must be found again.
var stale: Dictionary[Node3D, bool] = {}
var grids: Dictionary[Node, Grid] = {}

var _outfits: Dictionary[Node, Outfit] = {}
## The ids of the nodes that each effect is on, and the effects that are on each of those.
var _roots: Dictionary[Node3D, Array] = {}
var _rooted: Dictionary[int, Dictionary] = {}
## The effects that have a target which is no node yet.
var _waiting: Dictionary[Node3D, bool] = {}


func node_added(node: Node) -> void:
	if Drawable.accepts(node) or node.is_class("GridMap"):
		stale.merge(_waiting)
		while node:
			stale.merge(_rooted.get(node.get_instance_id(), {}))
			node = node.get_parent()


func node_removed(node: Node) -> void:
	if node in _outfits:
		var outfit: Outfit = _outfits[node]
		for effect: Node3D in outfit.drawable.boxes:
			effect.outfits.erase(outfit)
			stale[effect] = true
		outfit.drawable.boxes.clear()
		_lose(outfit)
	elif node in grids:
		grids[node].close()
		grids.erase(node)


## It takes an effect off its meshes.
func remove(effect: Node3D) -> void:
	_take_off(effect, {})
	_roots.erase(effect)
	stale.erase(effect)


## Finds an effect's meshes, and their box.
func look(effect: Node3D) -> void:
	var roots: Array[Node] = effect.roots()
	var nodes: Dictionary[Node, Grid] = {}
	for root: Node in roots:
		_collect(root, nodes)
	_take_off(effect, nodes)
	_roots[effect] = roots.map(func(root: Node) -> int: return root.get_instance_id())
	for id: int in _roots[effect]:
		_rooted.get_or_add(id, {})[effect] = true
	if roots.size() < effect.targets.size():
		_waiting[effect] = true
	for node: Node in nodes:
		if node in grids:
			grids[node].users[effect] = true
			continue
		if node not in _outfits:
			_outfits[node] = Outfit.new(Drawable.new(node))
			_outfits[node].drawable.grid = nodes[node]
			found.emit(_outfits[node])
		effect.outfits.append(_outfits[node])
	_measure(effect)
	stale.erase(effect)


## Follows the cells of a grid.
func update_grid(grid: Grid) -> void:
	if grid.update():
		for stand_in: Node in grid.stand_ins.values():
			if stand_in in _outfits:
				_outfits[stand_in].drawable.reshape()


## Each drawn node at or below one, with the grid that it stands in for. It passes over our own.
func _collect(node: Node, nodes: Dictionary[Node, Grid]) -> void:
	if Drawable.accepts(node):
		nodes[node] = null
	elif node.is_class("GridMap"):
		if node not in grids:
			grids[node] = Grid.new(node)
		update_grid(grids[node])
		for drawn: Node in [node] + grids[node].stand_ins.values():
			nodes[drawn] = grids[node]
	for child: Node in node.get_children():
		_collect(child, nodes)


func _take_off(effect: Node3D, kept: Dictionary) -> void:
	for id: int in _roots.get(effect, []):
		if id in _rooted and _rooted[id].erase(effect) and _rooted[id].is_empty():
			_rooted.erase(id)
	_waiting.erase(effect)
	for outfit: Outfit in effect.outfits:
		if outfit.drawable.node not in kept:
			outfit.drawable.boxes.erase(effect)
			outfit.drawable.touch()
			if outfit.drawable.boxes.is_empty():
				_lose(outfit)
	effect.outfits.clear()
	for node: Node in grids.keys():
		if node not in kept and grids[node].users.erase(effect) and grids[node].users.is_empty():
			node_removed(node)


func _lose(outfit: Outfit) -> void:
	_outfits.erase(outfit.drawable.node)
	lost.emit(outfit)


## The box stays with each mesh from here on, as the point of a surface does in tensen.
static func _measure(effect: Node3D) -> void:
	var from_world: Transform3D = Geometry.inverse_of(effect.global_transform)
	var boxes: Array[AABB] = []
	for outfit: Outfit in effect.outfits if effect.bounds.size == Vector3.ZERO else []:
		var node: GeometryInstance3D = outfit.drawable.node
		var pose: Pose = Pose.of(node)
		if outfit.drawable.mesh:
			var own: AABB = Geometry.box_of(node.mesh, pose.joints()) if pose else node.get_aabb()
			boxes.append(from_world * node.global_transform * own)
	effect.box = Geometry.union(boxes) if boxes else effect.bounds
	var middle: Transform3D = effect.global_transform.translated_local(effect.box.get_center())
	var meshes: Array = []
	for outfit: Outfit in effect.outfits:
		var drawable: Drawable = outfit.drawable
		drawable.boxes[effect] = Geometry.inverse_of(drawable.node.global_transform) * middle
		meshes.append(drawable.mesh)
	effect.is_faceted = effect.facets and Geometry.is_faceted(meshes)
