extends "proof.gd"
## Prints the add-on's script time for a frame, and for baking lines. It proves nothing.

const EdgeMesh := preload("../addons/tensen/core/edge_mesh.gd")
const Stage := preload("../addons/tensen/core/stage.gd")
const FRAMES: int = 30
## Frames that are not counted, while things come to rest.
const SETTLING: int = 70
## The effect, how many, whether they move, and whether they are in view.
const CASES: Array[Array] = [
	["outline", 100, true, true],
	["outline", 500, false, true],
	["outline", 500, true, false],
	["glitch", 100, true, true],
	["coin", 500, false, true],
	["lines", 500, true, true],
]

var _started: int
var _spent: int


## Runs the add-on's compositor effect in its place, and times it.
class Stopwatch:
	extends CompositorEffect
	var painter: CompositorEffect
	var spent: int = 0

	func _render_callback(type: int, data: RenderData) -> void:
		var started: int = Time.get_ticks_usec()
		painter._render_callback(type, data)
		spent = Time.get_ticks_usec() - started


func prove() -> void:
	ProjectSettings.set_setting("tensen/reference_height", 1080)
	RenderingServer.frame_pre_draw.connect(func() -> void: _started = Time.get_ticks_usec())
	for case: Array in CASES if is_wanted(_medians) else []:
		var words: Array = ["moving" if case[2] else "still", "in view" if case[3] else "out of view"]
		var times: Array = await _medians(case[0], case[1], case[2], case[3])
		print("%s, %d %s %s: %.2f ms, %.2f in the compositor" % (case.slice(0, 2) + words + times))
	var ring: TorusMesh = TorusMesh.new()
	ring.rings = 500
	ring.ring_segments = 100
	for mesh: Mesh in [ring, _skinned(ring.get_mesh_arrays())]:
		var started: int = Time.get_ticks_usec()
		EdgeMesh.of(mesh, [true])
		var spent: int = roundi((Time.get_ticks_usec() - started) / 1000.0)
		print("lines of 100,000 %s triangles: %d ms" % ["rigid" if mesh == ring else "skinned", spent])


static func _skinned(arrays: Array) -> ArrayMesh:
	var bones: PackedInt32Array = []
	var weights: PackedFloat32Array = []
	for point: Vector3 in arrays[Mesh.ARRAY_VERTEX]:
		bones.append_array([0, 1, 0, 0])
		weights.append_array([0.5 - point.x / 2.0, 0.5 + point.x / 2.0, 0.0, 0.0])
	arrays[Mesh.ARRAY_BONES] = bones
	arrays[Mesh.ARRAY_WEIGHTS] = weights
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


func _medians(effect: String, count: int, moving: bool, seen: bool) -> Array:
	var view: SubViewport = viewport(Vector2i(320, 180))
	var camera: Camera3D = Camera3D.new()
	camera.position.z = 20.0 if seen else -20.0
	view.add_child(camera)
	var boxes: Array[MeshInstance3D] = []
	for index: int in count:
		var box: MeshInstance3D = MeshInstance3D.new()
		box.mesh = BoxMesh.new()
		box.position = Vector3(index % 25 - 12, floorf(index / 25.0) * 0.6 - 6.0, 0.0) * 2.0
		box.add_child(load("res://addons/tensen/nodes/%s.gd" % effect).new())
		view.add_child(box)
		boxes.append(box)
	var watch: Stopwatch = Stopwatch.new()
	watch.painter = Stage.of(camera)._fixtures._painter
	watch.painter.enabled = false
	camera.compositor = Compositor.new()
	camera.compositor.compositor_effects = [watch]
	var stop: Callable = func() -> void: _spent = Time.get_ticks_usec() - _started
	RenderingServer.frame_pre_draw.connect(stop)

	var times: Array[Vector2] = []
	var settling: int = 6 if moving else SETTLING
	for frame: int in FRAMES + settling:
		for box: MeshInstance3D in boxes if moving else []:
			box.rotate_y(0.02)
		await shoot(view, frame / 30.0)
		if frame >= settling:
			times.append(Vector2(_spent + watch.spent, watch.spent) / 1000.0)
	RenderingServer.frame_pre_draw.disconnect(stop)
	view.free()
	times.sort()
	return [times[FRAMES >> 1].x, times[FRAMES >> 1].y]
