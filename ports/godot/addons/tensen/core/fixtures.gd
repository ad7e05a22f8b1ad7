@tool
extends RefCounted
## The suns, environments and cameras of one world, and the painter's place in their compositors.

const Painter := preload("painter.gd")
const Screen := preload("screen.gd")

var _scenario: RID
var _suns: Array[DirectionalLight3D] = []
var _environments: Array[WorldEnvironment] = []
var _cameras: Dictionary[Camera3D, Viewport] = {}
var _screens: Dictionary[Viewport, Screen] = {}
var _painter: Painter = Painter.new()
## By a camera, or by null for the world: what stands in for its compositor, and its own effects.
var _compositors: Dictionary = {}


func _init(scenario: RID, tree: SceneTree) -> void:
	_scenario = scenario
	for type: String in ["DirectionalLight3D", "WorldEnvironment", "Camera3D"]:
		for node: Node in tree.root.find_children("*", type, true, false):
			if node.is_inside_tree():
				add(node)


func add(node: Node) -> void:
	if not (node is DirectionalLight3D or node is WorldEnvironment or node is Camera3D):
		return
	var world: World3D = node.get_viewport().find_world_3d()
	if not world or world.scenario != _scenario:
		return
	if node is Camera3D:
		_cameras[node as Camera3D] = node.get_viewport()
		return
	var known: Array = _suns if node is DirectionalLight3D else _environments
	if node not in known:
		known.append(node)


func remove(node: Node) -> void:
	if node is DirectionalLight3D:
		_suns.erase(node)
	elif node is WorldEnvironment:
		_environments.erase(node)
	elif node is Camera3D and node in _cameras:
		var viewport: Viewport = _cameras[node as Camera3D]
		_cameras.erase(node)
		if viewport not in _cameras.values():
			_screens.erase(viewport)
		if node in _compositors:
			_install(node, node.compositor, false)


func to_sun() -> Vector3:
	var sun: DirectionalLight3D = _sun()
	return sun.get_global_transform_interpolated().basis.z if sun else Vector3.ZERO


func is_temporal() -> bool:
	for camera: Camera3D in _cameras:
		if Screen.is_temporal(_cameras[camera]):
			return true
	return false


## Briefs the painter, which has nothing to do for an empty frame.
func show(frame: Dictionary, world: World3D) -> void:
	if not frame and _compositors.is_empty():
		return
	var screens: Dictionary[RID, Dictionary] = {}
	var has_ink: bool = frame and null in frame["draws"]
	for camera: Camera3D in _cameras:
		if frame and _cameras[camera] not in _screens:
			_screens[_cameras[camera]] = Screen.new(_cameras[camera])
		if frame and camera.compositor or camera in _compositors:
			_install(camera, camera.compositor, frame and camera.compositor)
	for screen: Screen in _screens.values():
		screens[screen.target] = screen.describe(has_ink, world)
	if frame:
		frame["screens"] = screens
		if frame["posts"]:
			frame["sun"] = _light()
	if frame or null in _compositors:
		_install(null, _world_compositor(), not frame.is_empty())
	_painter.show(frame)


func _sun() -> DirectionalLight3D:
	for sun: DirectionalLight3D in _suns:
		if sun.is_visible_in_tree() and sun.sky_mode != DirectionalLight3D.SKY_MODE_SKY_ONLY:
			return sun
	return null


## As a `Frame` has it.
func _light() -> Dictionary:
	var sun: DirectionalLight3D = _sun()
	var color: Color = sun.light_color.srgb_to_linear() * sun.light_energy if sun else Color.WHITE
	return {
		&"to_light": to_sun() if sun else Vector3.UP,
		&"light_color": Vector3(color.r, color.g, color.b),
		&"light_level": minf(minf(sun.light_energy, 1.0), color.get_luminance() / 0.4) if sun else 1.0,
	}


func _world_compositor() -> Compositor:
	for environment: WorldEnvironment in _environments:
		if environment.compositor:
			return environment.compositor
	return null


## Runs the painter after the holder's own effects, or no longer. The scene itself is left as it is.
func _install(camera: Camera3D, compositor: Compositor, painting: bool) -> void:
	if painting:
		var own: Array = compositor.compositor_effects if compositor else []
		if camera not in _compositors or own != _compositors[camera][1]:
			var effects: Array[CompositorEffect] = []
			effects.assign(own + [_painter])
			_compositors[camera] = [Compositor.new(), own]
			_compositors[camera][0].compositor_effects = effects
		compositor = _compositors[camera][0]
	var rid: RID = compositor.get_rid() if compositor else RID()
	if camera:
		RenderingServer.camera_set_compositor(camera.get_camera_rid(), rid)
	else:
		RenderingServer.scenario_set_compositor(_scenario, rid)
	if not painting:
		_compositors.erase(camera)
