extends "proof.gd"
## Prints the add-on's script time for a frame of outlined boxes. It is a benchmark, and no proof.

const Outline := preload("../addons/tensen/nodes/outline.gd")
const Stage := preload("../addons/tensen/core/stage.gd")
const FRAMES: int = 40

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
	print("100 moving, one mesh:      %.2f ms" % await _median(100, true, true))
	print("100 moving, a mesh each:   %.2f ms" % await _median(100, true, false))
	print("500 still, one mesh:       %.2f ms" % await _median(500, false, true))


func _median(count: int, moving: bool, shared: bool) -> float:
	var view: SubViewport = viewport(Vector2i(640, 360))
	var camera: Camera3D = Camera3D.new()
	camera.position.z = 20.0
	view.add_child(camera)
	var boxes: Array[MeshInstance3D] = []
	for index: int in count:
		var box: MeshInstance3D = MeshInstance3D.new()
		box.mesh = boxes[0].mesh if shared and boxes else BoxMesh.new()
		box.position = Vector3(index % 25 - 12, floorf(index / 25.0) * 0.6 - 6.0, 0.0) * 2.0
		box.add_child(Outline.new())
		view.add_child(box)
		boxes.append(box)
	var watch: Stopwatch = Stopwatch.new()
	watch.painter = Stage.of(camera)._painter
	watch.painter.enabled = false
	camera.compositor = Compositor.new()
	camera.compositor.compositor_effects = [watch]
	var stop: Callable = func() -> void: _spent = Time.get_ticks_usec() - _started
	RenderingServer.frame_pre_draw.connect(stop)

	var times: Array[int] = []
	for frame: int in FRAMES:
		for box: MeshInstance3D in boxes if moving else []:
			box.rotate_y(0.02)
		await shoot(view, frame / 30.0)
		times.append(_spent + watch.spent)
	RenderingServer.frame_pre_draw.disconnect(stop)
	view.free()
	times.sort()
	return times[FRAMES >> 1] / 1000.0
