extends "game.gd"
## What must work on each renderer: lines, surfaces, and an outline and a glitch of some kind.

const OWN_SHADER: String = """
shader_type spatial;
render_mode unshaded;
uniform vec3 size : source_color;
void fragment() { ALBEDO = size; }
"""


func parts() -> Array[Callable]:
	return [
		_pens,
		_bent,
		_instances,
		_perspective,
		_silhouette,
		_fringe,
		_own_materials,
		_interpolated,
		_choices,
	]


func _lines(color: Color) -> Lines:
	var lines: Lines = Lines.new()
	lines.color = color
	lines.width = 5.0
	return lines


## The share of the way between two points of the world along which the picture has a colour.
func _inked(picture: Image, color: Color, from: Vector3, to: Vector3) -> float:
	var found: int = 0
	for step: int in 40:
		var pixel: Vector2 = _camera.unproject_position(from.lerp(to, 0.15 + 0.7 * step / 39.0))
		found += int(difference(picture.get_pixelv(pixel), color) < 24)
	return found / 40.0


func _pens() -> void:
	var lines: Lines = _lines(Color.RED)
	lines.pen_crease_color = Color.GREEN
	var box: MeshInstance3D = _object(BoxMesh.new(), Vector3.ZERO, [lines, Hidden.new()])
	box.transform.basis = Basis.from_euler(Vector3(0.5, 0.6, 0.0), EULER_ORDER_XYZ) * 2.4
	var picture: Image = await shoot(_view, 0.0)
	lines.hidden = true
	lines.hidden_style = "solid"
	lines.hidden_color = Color.BLUE
	lines.hidden_width = 4.0
	var with_hidden: Image = await shoot(_view, 0.0)
	for edge: int in 12:
		var axes: Array = [0, 1, 2].map(func(nth: int) -> Vector3: return box.basis[(edge + nth) % 3])
		var sides: Array[Vector3] = [axes[1] * (1 if edge & 2 else -1), axes[2] * (edge % 2 * 2 - 1)]
		var ends: Array[Vector3] = [sides[0] + sides[1] - axes[0], sides[0] + sides[1] + axes[0]]
		var facing: int = int(sides[0].z > 0.0) + int(sides[1].z > 0.0)
		var color: Color = [Color.BLUE, Color.RED, Color.GREEN][facing]
		var share: float = _inked(picture if facing else with_hidden, color, ends[0] / 2, ends[1] / 2)
		expect(share >= (1.0 if facing else 0.6), "edge %d in its own pen: %s" % [edge, share])
	expect(_pixels(picture, Color.BLUE).is_empty(), "no hidden lines unless they are asked for")
	var solid: int = _pixels(picture, Color.GREEN).size()
	lines.hidden = false
	lines.pen_crease_style = "dashes"
	lines.pen_crease_period = 16.0
	var dashed: float = _pixels(await shoot(_view, 0.0), Color.GREEN).size() / float(solid)
	expect(dashed > 0.3 and dashed < 0.8, "dashes on creases: %s" % dashed)


## A bone stretches a ball upward, and a blend shape moves it. Either way it ends as the usual one.
func _bent() -> void:
	var arrays: Array = _ball().get_mesh_arrays()
	var rest: PackedVector3Array = []
	var shape: Array = []
	var bones: PackedInt32Array = []
	var weights: PackedFloat32Array = []
	for point: Vector3 in arrays[Mesh.ARRAY_VERTEX]:
		rest.append(Vector3(point.x + 1.0, point.y / 2.0 - 0.75, point.z))
		bones.append_array([0, 1, 0, 0])
		weights.append_array([0.5 - point.y / 3.0, 0.5 + point.y / 3.0, 0.0, 0.0])
	shape.resize(Mesh.ARRAY_MAX)
	shape[Mesh.ARRAY_VERTEX] = Transform3D(Basis(), Vector3.LEFT) * rest
	for kind: int in [Mesh.ARRAY_NORMAL, Mesh.ARRAY_TANGENT]:
		shape[kind] = arrays[kind]
	arrays[Mesh.ARRAY_VERTEX] = rest
	arrays[Mesh.ARRAY_BONES] = bones
	arrays[Mesh.ARRAY_WEIGHTS] = weights
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.blend_shape_mode = Mesh.BLEND_SHAPE_MODE_NORMALIZED
	mesh.add_blend_shape(&"left")
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [shape])
	var skeleton: Skeleton3D = Skeleton3D.new()
	["low", "high"].map(skeleton.add_bone)
	_view.add_child(skeleton)
	var node: MeshInstance3D = _object(mesh, Vector3.ZERO, [_lines(Color.RED), _line(Color.GREEN)])
	node.reparent(skeleton)
	node.skeleton = ^".."
	await shoot(_view, 0.0)
	skeleton.set_bone_pose_position(1, Vector3.UP * 1.5)
	node.set_blend_shape_value(0, 1.0)
	node.get_child(0).hide()
	var picture: Image = await shoot(_view, 0.0)
	var off: Array = _pixels(picture, Color.GREEN).map(Vector2(60, 45).distance_to)
	expect(off.size() > 450 and off.min() > 27.0 and off.max() < 36.0, "an outline on a bent mesh")
	node.get_child(0).show()
	node.get_child(1).hide()
	expect(await _share(Color.RED, 0) == 1.0, "an unbroken contour on a bent mesh")
	for bone: int in 2:
		skeleton.set_bone_pose_rotation(bone, Quaternion(Vector3.UP, 1.0))
	expect(await _share(Color.RED, 0) == 1.0, "the same once its bones have turned")


func _instances() -> void:
	for node: Node3D in _crowds([-1, 1]):
		var library: Variant = node.get(&"mesh_library")
		var paint: Unlit = Unlit.new()
		paint.color = Color.TEAL
		[_lines(Color.RED), paint].map(node.add_child)
		_view.add_child(node)
		await shoot(_view, 0.0)
		var picture: Image = await shoot(_view, 0.0)
		var share: float = _share_of(picture, Color.RED, -20, 90, 270)
		share += _share_of(picture, Color.RED, 20, -90, 90)
		expect(share == 2.0, "contours on a %s: %s" % [node.get_class(), share])
		expect(difference(picture.get_pixel(30, 45), Color.TEAL) < 4, "paint on " + node.get_class())
		node.get_child(-2).free()
		node.get_child(-1).free()
		expect(await _share(Color.RED, -20) == 0.0, "no lines once their node is freed")
		expect(node.get(&"mesh_library") == library, "the grid's own library again")
		node.free()


func _perspective() -> void:
	_camera.set_perspective(30.0, 0.1, 100.0)
	var lines: Lines = _lines(Color.RED)
	lines.reference_depth = 10.0
	lines.width = 8.0
	var card: MeshInstance3D = _object(QuadMesh.new(), Vector3.FORWARD * 10.0, [lines])
	card.scale = Vector3.ONE * 4.0
	for amount: float in [0.0, 1.0]:
		lines.perspective = amount
		var row: Image = (await shoot(_view, 0.0)).get_region(Rect2i(0, 45, 60, 1))
		var width: int = _pixels(row, Color.RED, 100).size()
		expect(absf(width - 8.0 / (1.0 + amount)) <= 1.0, "the width at twice the depth: %d" % width)
	var straight: float = _extent(await shoot(_view, 0.0), Color.RED).size.x
	lines.wobble = 8.0
	lines.wavelength = 30.0
	expect(_extent(await shoot(_view, 0.0), Color.RED).size.x > straight + 1.0, "a wobble")


func _silhouette() -> void:
	var outline: Outline = _ring(Color.RED, Vector3.ZERO)
	outline.style = "dots"
	outline.period = 12.0
	_object(SphereMesh.new(), Vector3.BACK * 2.0, []).reparent(outline.get_parent())
	var picture: Image = await shoot(_view, 0.0)
	var dots: Array = _pixels(picture, Color.RED, 100).map(Vector2(60, 45).distance_to)
	expect(dots.size() > 100 and dots.min() > 27.0, "dots on the silhouette, and none within it")

	var lines: Lines = _lines(Color.RED)
	lines.pen_outer_color = Color.GREEN
	outline.get_parent().add_child(lines)
	outline.hide()
	picture = await shoot(_view, 0.0)
	var outer: Array = _pixels(picture, Color.GREEN).map(Vector2(60, 45).distance_to)
	expect(outer.size() > 400 and outer.min() > 27.0, "the outer pen on the silhouette alone")
	expect(difference(picture.get_pixel(70, 45), Color.RED) < 8, "the usual pen within it")


func _fringe() -> void:
	var glitch: Glitch = Glitch.new()
	glitch.jitter = 0.0
	glitch.opacity = 1.0
	glitch.offset = 6.0
	_object(BoxMesh.new(), Vector3.ZERO, [glitch, Hidden.new()]).scale = Vector3.ONE * 2.0
	var picture: Image = await shoot(_view, 0.0)
	var left: Rect2 = _extent(picture, Color.CYAN)
	var right: Rect2 = _extent(picture, Color.MAGENTA)
	expect(left == Rect2(-25.5, -19.5, 5.0, 39.0), "a fringe on the left: %s" % left)
	expect(right == Rect2(20.5, -19.5, 5.0, 39.0), "a fringe on the right: %s" % right)
	expect(picture.get_pixel(30, 45) != picture.get_pixel(0, 45), "a second layer")
	expect(picture.get_pixel(60, 45) == picture.get_pixel(0, 45), "no fringe on the object itself")


func _own_materials() -> void:
	var ball: MeshInstance3D = _object(_ball(), Vector3.ZERO, [Unlit.new()])
	ball.mesh.material = _flat(Color.TEAL)
	await shoot(_view, 0.0)
	ball.mesh.material.albedo_color = Color.CORAL
	expect(difference((await shoot(_view, 0.0)).get_pixel(60, 45), Color.CORAL) < 4, "a hit flash")

	var glow: MeshInstance3D = _object(QuadMesh.new(), Vector3.BACK * 2.0, [])
	glow.material_override = _flat(Color.BLUE)
	glow.material_override.blend_mode = BaseMaterial3D.BLEND_MODE_ADD
	glow.reparent(ball)
	var lit: Color = (await shoot(_view, 0.0)).get_pixel(60, 45)
	expect(lit.r > 0.95 and lit.b > 0.95, "a glow that still adds its light: %s" % lit)

	glow.free()
	ball.get_child(0).free()
	var own: ShaderMaterial = ShaderMaterial.new()
	var shader: Shader = Shader.new()
	shader.code = OWN_SHADER
	own.shader = shader
	own.set_shader_parameter("size", Color.RED)
	ball.material_override = own
	var still: float = _extent(await shoot(_view, 0.0), Color.RED).get_area()
	ball.add_child(Throb.new())
	ball.get_child(0).breath = 0.3
	var swollen: float = _extent(await shoot(_view, 1.6), Color.RED).get_area()
	expect(still > 3000.0 and swollen > still * 1.1, "an own shader to throb: %s" % [[still, swollen]])


## Ticks are rarer than frames, so most frames lie between two.
func _interpolated() -> void:
	physics_interpolation = true
	Engine.physics_ticks_per_second = 10
	_view.use_taa = RenderingServer.get_current_rendering_method() == "forward_plus"
	var box: MeshInstance3D = _object(BoxMesh.new(), Vector3.LEFT * 2.0, [_line(Color.RED)])
	box.material_override = _flat(Color.BLUE)
	box.add_child(_lines(Color.RED))
	var walk: Callable = func() -> void: box.position.x += 0.6
	physics_frame.connect(walk)
	for frame: int in 12:
		box.get_child(0).visible = frame < 6
		box.get_child(1).visible = frame >= 6
		var picture: Image = await shoot(_view, frame / 30.0)
		var drawn: float = box.get_global_transform_interpolated().origin.x * 20.0
		var off: float = _extent(picture, Color.RED, 100).get_center().x - drawn
		expect(absf(off) < 1.6 or frame == 6, "ink on the body in frame %d: %s" % [frame, off])
	physics_frame.disconnect(walk)
	physics_interpolation = false


func _choices() -> void:
	var outline: Outline = Outline.new()
	outline.xray = true
	expect(outline.xray == "true", "a flag for a word")
	Engine.print_error_messages = false
	outline.style = "dashed"
	Engine.print_error_messages = true
	expect(outline.style == "dots", "an unknown word to be refused")
	var holder: Node3D = _object(null, Vector3.ZERO, [outline])
	await shoot(_view, 0.0)
	expect(outline._get_configuration_warnings().is_empty(), "no warning on a mesh")
	holder.add_child(Sprite3D.new())
	expect("Sprite3D" in "".join(outline._get_configuration_warnings()), "a warning of a sprite")
