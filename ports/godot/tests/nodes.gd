extends "game.gd"
## Uses the nodes as a game would, on Godot's own meshes.

const Pose := preload("../addons/tensen/core/pose.gd")
const CHURN_FRAMES: int = 400


## A game's own effect, which must go on running.
class Counter:
	extends CompositorEffect
	var frames: int = 0

	func _render_callback(_type: int, _data: RenderData) -> void:
		frames += 1


## It moves a bone as IK does: only for the frame that is drawn.
class Lift:
	extends SkeletonModifier3D

	func _process_modification_with_delta(_delta: float) -> void:
		get_skeleton().set_bone_pose_position(0, Vector3.UP)


func parts() -> Array[Callable]:
	var outlines: Array[Callable] = [_overlaps, _walls, _changes, _rests, _limb, _grows, _batches]
	outlines.append_array([_own_compositor, _material, _joints, _churn])
	return outlines


func _overlaps() -> void:
	var rings: Array = [_ring(Color.RED, Vector3.LEFT), _ring(Color.RED, Vector3.RIGHT)]
	expect(await _share(Color.RED, -20) == 1.0, "the whole of the left outline")
	expect(await _share(Color.RED, 20) == 1.0, "the whole of the right outline")
	for ring: Outline in rings:
		ring.group = "both"
	expect(await _share(Color.RED, -20, -30, 30) == 0.0, "no line within a group")
	expect(await _share(Color.RED, -20, 90, 270) == 1.0, "a line round a group")
	_view.size = Vector2i(160, 90)
	rings[1].hide()
	expect(await _share(Color.RED, -20) == 1.0, "the outline in a resized view")
	expect(await _share(Color.RED, 20, -90, 90) == 0.0, "nothing of a hidden node")


func _walls() -> void:
	var ring: Outline = _ring(Color.RED, Vector3.ZERO)
	var wall: MeshInstance3D = _object(BoxMesh.new(), Vector3(2.0, 0.0, 4.0), [Unlit.new()])
	wall.scale = Vector3(4.0, 6.0, 0.1)
	for msaa: Viewport.MSAA in [Viewport.MSAA_DISABLED, Viewport.MSAA_4X]:
		_view.msaa_3d = msaa
		for xray: String in ["false", "true", "only"]:
			ring.xray = xray
			var behind: float = await _share(Color.RED, 0, -85, 85)
			expect(behind == float(xray != "false"), "behind a wall, xray %s: %s" % [xray, behind])
			var beside: float = await _share(Color.RED, 0, 95, 265)
			expect(beside == float(xray != "only"), "beside a wall, xray %s: %s" % [xray, beside])
	ring.xray = "false"
	wall.position.z = -4.0
	expect(await _share(Color.RED, 0) == 1.0, "all marks in front of a wall")


## Each change comes after frames in which nothing was written.
func _changes() -> void:
	var ring: Outline = _ring(Color.RED, Vector3.ZERO)
	var holder: MeshInstance3D = ring.get_parent()
	var ball: Mesh = holder.mesh
	var child: MeshInstance3D = MeshInstance3D.new()
	holder.add_child(child)
	var glass: StandardMaterial3D = StandardMaterial3D.new()
	var clear: Image = Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	glass.albedo_texture = ImageTexture.create_from_image(clear)
	child.material_override = glass
	# An object, its property and its new value; then where the line is, and how much of it.
	var changes: Array[Array] = [
		[holder, "position", Vector3.LEFT, -20, 1.0],
		[holder, "mesh", null, -20, 0.0],
		[child, "mesh", ball, -20, 1.0],
		[child, "position", Vector3.RIGHT * 2.0, 20, 1.0],
		[child, "visible", false, 20, 0.0],
		[child, "visible", true, 20, 1.0],
		[glass, "transparency", glass.TRANSPARENCY_ALPHA_SCISSOR, 20, 0.0],
		[glass, "albedo_texture", null, 20, 1.0],
		[ring, "color", Color.BLUE, 20, 0.0],
		[ring, "color", Color.RED, 20, 1.0],
		[ring, "presence", 0.01, 20, 0.0],
	]
	for change: Array in changes:
		for frame: int in 3:
			await shoot(_view, 0.0)
		change[0].set(change[1], change[2])
		expect(await _share(Color.RED, change[3]) == change[4], "a change at once: %s" % [change])


## Strokes that have settled are kept, until their object or the camera moves.
func _rests() -> void:
	var ring: Outline = _ring(Color.RED, Vector3.ZERO)
	var wall: MeshInstance3D = _object(BoxMesh.new(), Vector3(9.0, 0.0, 4.0), [Unlit.new()])
	wall.scale = Vector3(4.0, 6.0, 0.1)
	var frame: int = 0
	# A node and its new place; then where the line is, and how much of its right half.
	for change: Array in [
		[wall, Vector3(2.0, 0.0, 4.0), 0, 0.0],
		[wall, Vector3(9.0, 0.0, 4.0), 0, 1.0],
		[ring.get_parent(), Vector3.LEFT, -20, 1.0],
		[_camera, Vector3(-2.0, 0.0, 10.0), 20, 1.0],
	]:
		var pictures: Array[Image] = []
		for still: int in 75:
			frame += 1
			pictures.append(await shoot(_view, frame / 30.0))
		expect(pictures[9].get_data() == pictures[-1].get_data(), "the same picture at rest")
		change[0].position = change[1]
		var share: float = _share_of(await shoot(_view, frame / 30.0), Color.RED, change[2], -85, 85)
		expect(share == change[3], "a change at once after a rest: %s" % [change])


## Dots ride on a mesh that moves within its object, and stop when it does.
func _limb() -> void:
	var outline: Outline = _line(Color.RED)
	outline.style = "dots"
	outline.period = 16.0
	var limb: MeshInstance3D = MeshInstance3D.new()
	limb.mesh = PrismMesh.new()
	limb.scale = Vector3.ONE * 2.5
	_object(null, Vector3.LEFT, [limb, outline, Hidden.new()])
	var last: Array[Vector2] = []
	for frame: int in 8:
		var step: Vector2 = Vector2(6.0 if frame < 5 else 0.0, 0.0)
		limb.position.x += step.x / 20.0
		var picture: Image = await shoot(_view, frame / 30.0)
		var ink: Array[Vector2] = []
		for at: int in _view.size.x * _view.size.y:
			var pixel: Vector2 = Vector2(at % _view.size.x, floorf(at / float(_view.size.x)))
			if difference(picture.get_pixelv(pixel), Color.RED) < 24:
				ink.append(pixel)
		expect(ink.size() > 40, "dots round a limb")
		for pixel: Vector2 in ink if frame > 1 else []:
			var slip: float = last.map((pixel - step).distance_to).min()
			expect(slip < 1.5, "dots that stay on a limb in frame %d" % frame)
		last = ink


func _speck(at: Vector3, parent: Node) -> MeshInstance3D:
	var node: MeshInstance3D = _object(QuadMesh.new(), at, [])
	node.mesh.size = Vector2.ONE * 0.15
	node.reparent(parent)
	return node


func _grows() -> void:
	var ring: Outline = _ring(Color.RED, Vector3.ZERO)
	for frame: int in 5:
		await shoot(_view, 0.0)
	for index: int in 100:
		_speck(Vector3(2.0 + index % 4 * 0.25, (index >> 2) * 0.25 - 3.0, 0.0), ring.get_parent())
	expect(await _share(Color.RED, 0) == 1.0, "room for a hundred specks at once")

	# Grilles whose lines are traced, but show nowhere.
	for grille: int in 20:
		var holder: Node = _object(null, Vector3.ZERO, [_line(Color.RED), Hidden.new()])
		holder.get_child(0).xray = "only"
		for bar: int in 15:
			_speck(Vector3(0.0, bar * 0.3 - 2.1, 0.0), holder).scale.x = 40.0
	expect(await _share(Color.RED, 0) == 0.0, "no line while the pools are too small")
	for frame: int in 12:
		await shoot(_view, 0.0)
	expect(await _share(Color.RED, 0) == 1.0, "the line once their counts have come back")


## Tiles that reach far past the frame, so that they take several batches and panes at once.
func _batches() -> void:
	var rings: Array[Outline] = []
	for index: int in 4:
		rings.append(_ring(Color.RED, Vector3.RIGHT * (index * 0.5 - 0.75)))
		rings[-1].period = 512.0
		for corner: float in [-50.0, 50.0]:
			_speck(Vector3(corner, corner, 0.0), rings[-1].get_parent())
	for index: int in rings.size():
		expect(await _share(Color.RED, index * 10 - 15) == 1.0, "the line of each large tile")


func _own_compositor() -> void:
	for holder: Node in [WorldEnvironment.new(), _camera]:
		var counter: Counter = Counter.new()
		holder.compositor = Compositor.new()
		holder.compositor.compositor_effects = [counter]
		if holder != _camera:
			_view.add_child(holder)
		var ring: Outline = _ring(Color.RED, Vector3.ZERO)
		expect(await _share(Color.RED, 0) == 1.0, "an outline beside the game's own effect")
		ring.get_parent().free()
		expect(await _share(Color.RED, 0) == 0.0, "no outline once its object is freed")
		expect(counter.frames == 2, "the game's own effect in each frame")
		expect(holder.compositor.compositor_effects == [counter], "its compositor as it was")


func _material() -> void:
	var wall: MeshInstance3D = _object(BoxMesh.new(), Vector3.ZERO, [])
	wall.scale = Vector3.ONE * 4.0
	wall.material_override = ShaderMaterial.new()
	wall.material_override.shader = preload("../addons/tensen/materials/unlit.gdshader")
	wall.material_override.set_shader_parameter("color", Color.TEAL)
	expect(await _share(Color.TEAL, 0) == 1.0, "a material that needs no node")
	wall.add_child(Unlit.new())
	expect(await _share(Color.WHITE, 0) == 1.0, "a node's surface in its place")
	wall.get_child(0).free()
	expect(await _share(Color.TEAL, 0) == 1.0, "the mesh's own material again")


func _joints() -> void:
	var skeleton: Skeleton3D = Skeleton3D.new()
	skeleton.add_bone("hip")
	skeleton.set_bone_parent(skeleton.add_bone("knee"), 0)
	skeleton.add_child(Lift.new())
	var node: MeshInstance3D = MeshInstance3D.new()
	node.skeleton = ^".."
	node.skin = Skin.new()
	node.skin.add_named_bind("knee", Transform3D(Basis(), Vector3.LEFT))
	node.skin.add_bind(0, Transform3D(Basis(), Vector3.BACK))
	skeleton.add_child(node)
	_view.add_child(skeleton)
	var pose: Pose = Pose.of(node)
	skeleton.set_bone_pose_rotation(1, Quaternion(Vector3.UP, 1.0))
	await shoot(_view, 0.0)
	var joints: Array[Transform3D] = pose.joints()
	expect(joints.size() == 2 and joints[1].origin == Vector3(0, 1, 1), "a modified bone")
	for joint: int in joints.size():
		var drawn: RID = node.get_skin_reference().get_skeleton()
		var own: Transform3D = RenderingServer.skeleton_bone_get_transform(drawn, joint)
		expect(joints[joint].is_equal_approx(own), "the joints that Godot draws with")


## Every frame adds an object with a new mesh, and frees an older one.
func _churn() -> void:
	_view.size = Vector2i(64, 48)
	var objects: Array[Node] = []
	var early: Array[float] = []
	for frame: int in CHURN_FRAMES:
		var add_on: Node = Glitch.new() if frame % 2 else Throb.new()
		var at: Vector3 = Vector3(frame % 5 - 2, 0.0, 0.0)
		objects.append(_object(BoxMesh.new(), at, [Outline.new(), Unlit.new(), add_on]))
		if objects.size() > 2:
			objects.pop_front().free()
		await RenderingServer.frame_post_draw
		if frame == 99:
			early = _usage()
	var late: Array[float] = _usage()
	print("objects, and bytes on the device and the host: %s, then %s" % [early, late])
	expect(late[0] <= early[0] and late[1] <= early[1], "no growth in objects or on the device")
	expect(late[2] < early[2] + 16384, "no growth on the host")


func _usage() -> Array[float]:
	var device: RenderingDevice = RenderingServer.get_rendering_device()
	return [
		Performance.get_monitor(Performance.OBJECT_COUNT),
		device.get_memory_usage(device.MEMORY_BUFFERS) + device.get_memory_usage(device.MEMORY_TEXTURES),
		OS.get_static_memory_usage(),
	]
