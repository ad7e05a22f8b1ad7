extends "proof.gd"
## What the proofs share that use the nodes as a game would. Each part starts with an empty view.

const Glitch := preload("../addons/tensen/nodes/glitch.gd")
const Hidden := preload("../addons/tensen/nodes/hidden.gd")
const Lines := preload("../addons/tensen/nodes/lines.gd")
const Outline := preload("../addons/tensen/nodes/outline.gd")
const Throb := preload("../addons/tensen/nodes/throb.gd")
const Unlit := preload("../addons/tensen/nodes/unlit.gd")

var _view: SubViewport
var _camera: Camera3D


func prove() -> void:
	for part: Callable in parts().filter(is_wanted):
		# A unit is 20 pixels.
		_view = viewport(Vector2i(120, 90))
		_camera = Camera3D.new()
		_camera.set_orthogonal(4.5, 1.0, 20.0)
		_camera.position.z = 10.0
		_camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		_view.add_child(_camera)
		await part.call()
		_view.free()


func parts() -> Array[Callable]:
	return []


func _object(mesh: Mesh, at: Vector3, effects: Array) -> MeshInstance3D:
	var node: MeshInstance3D = MeshInstance3D.new()
	node.mesh = mesh
	node.position = at
	effects.map(node.add_child)
	_view.add_child(node)
	return node


func _line(color: Color) -> Outline:
	var outline: Outline = Outline.new()
	outline.style = "solid"
	outline.width = 4.0
	outline.color = color
	return outline


## It is 30 pixels in radius.
func _ball() -> SphereMesh:
	var ball: SphereMesh = SphereMesh.new()
	ball.radius = 1.5
	ball.height = 3.0
	ball.rings = 24
	ball.radial_segments = 48
	return ball


func _ring(color: Color, at: Vector3) -> Outline:
	return _object(_ball(), at, [_line(color), Hidden.new()]).get_child(0)


## The share of a circle 30 pixels in radius that has a colour, between two angles in degrees.
func _share(color: Color, across: float, from: int = 0, to: int = 360) -> float:
	return _share_of(await shoot(_view, 0.0), color, across, from, to)


func _share_of(picture: Image, color: Color, across: float, from: int = 0, to: int = 360) -> float:
	var middle: Vector2 = Vector2(_view.size) / 2.0 + Vector2(across, 0.0)
	var found: int = 0
	for degrees: int in range(from, to):
		var pixel: Vector2i = middle + Vector2.from_angle(deg_to_rad(degrees)) * 30.0
		found += int(difference(picture.get_pixelv(pixel), color) < 8)
	return float(found) / (to - from)


## The pixels that have a colour.
func _pixels(picture: Image, color: Color, slack: int = 8) -> Array[Vector2]:
	var found: Array[Vector2] = []
	for y: int in picture.get_height():
		for x: int in picture.get_width():
			if difference(picture.get_pixel(x, y), color) < slack:
				found.append(Vector2(x, y) + Vector2(0.5, 0.5))
	return found


## The rectangle round them, from the middle of the view.
func _extent(picture: Image, color: Color, slack: int = 8) -> Rect2:
	var pixels: Array[Vector2] = _pixels(picture, color, slack)
	var all: Rect2 = Rect2(pixels[0], Vector2.ZERO) if pixels else Rect2()
	for pixel: Vector2 in pixels:
		all = all.expand(pixel)
	return Rect2(all.position - Vector2(_view.size) / 2.0, all.size) if pixels else all


func _flat(color: Color) -> StandardMaterial3D:
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = color
	return material


## A ball at each of these places along X, drawn by each kind of node that is no `MeshInstance3D`.
func _crowds(places: Array[int]) -> Array[Node3D]:
	var copies: MultiMeshInstance3D = MultiMeshInstance3D.new()
	copies.multimesh = MultiMesh.new()
	copies.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	copies.multimesh.use_colors = true
	copies.multimesh.mesh = _ball()
	copies.multimesh.instance_count = places.size()
	var grid: GridMap = GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, _ball())
	grid.cell_size = Vector3.ONE
	grid.position = -Vector3.ONE / 2.0
	var shapes: CSGCombiner3D = CSGCombiner3D.new()
	for index: int in places.size():
		var at: Vector3 = Vector3.RIGHT * places[index]
		copies.multimesh.set_instance_transform(index, Transform3D(Basis(), at))
		grid.set_cell_item(at, 0)
		var ball: CSGSphere3D = CSGSphere3D.new()
		ball.radius = 1.5
		ball.rings = 16
		ball.radial_segments = 32
		ball.position = at
		shapes.add_child(ball)
	return [copies, grid, shapes]
