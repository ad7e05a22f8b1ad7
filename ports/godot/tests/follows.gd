extends "game.gd"
## Holds the traced outline and the glitch against what Godot draws.

const Effect := preload("../addons/tensen/core/effect.gd")
const Gpu := preload("../addons/tensen/core/gpu.gd")


func parts() -> Array[Callable]:
	return [_warm_up, _instances, _unseen, _moved_by_materials, _temporal, _crowd]


func _warm_up() -> void:
	var effects: Array = [Outline.new(), _line(Color.RED), Glitch.new()]
	await Effect.warm_up(_view, effects)
	var compiled: int = Gpu._programs.size()
	for effect: Node in effects:
		var holder: Node = _object(BoxMesh.new(), Vector3.ZERO, [effect])
		await shoot(_view, 0.0)
		holder.free()
		await shoot(_view, 0.0)
	expect(compiled > 0 and Gpu._programs.size() == compiled, "nothing to compile after a warm-up")


func _instances() -> void:
	for node: Node3D in _crowds([-1, 1]):
		node.add_child(_line(Color.RED))
		_view.add_child(node)
		await process_frame
		var picture: Image = await shoot(_view, 0.0)
		expect(_share_of(picture, Color.RED, -20, 90, 270) == 1.0, "a line left of " + node.get_class())
		expect(_share_of(picture, Color.RED, 20, -90, 90) == 1.0, "a line right of " + node.get_class())
		if node is MultiMeshInstance3D:
			node.multimesh.set_instance_transform(1, Transform3D())
			expect(await _share(Color.RED, 0, -60, 60) == 1.0, "the line of a copy that has moved")
			node.multimesh.visible_instance_count = 1
			expect(await _share(Color.RED, -20) == 1.0, "the line of the one copy that is shown")
		elif node is GridMap:
			node.set_cell_item(Vector3i.RIGHT, GridMap.INVALID_CELL_ITEM)
			expect(await _share(Color.RED, -20) == 1.0, "the line of the one cell that is left")
		node.free()


func _unseen() -> void:
	var holder: MeshInstance3D = _ring(Color.RED, Vector3.ZERO).get_parent()
	var changes: Array[Array] = [
		[holder, "visibility_range_end", 9.0, 11.0],
		[holder, "visibility_range_begin", 11.0, 9.0],
		[holder, "cast_shadow", holder.SHADOW_CASTING_SETTING_SHADOWS_ONLY, 0],
		[_camera, "cull_mask", 2, 3],
		[holder, "layers", 4, 2],
	]
	for change: Array in changes:
		change[0].set(change[1], change[2])
		expect(await _share(Color.RED, 0) == 0.0, "no line on what is not drawn: " + change[1])
		change[0].set(change[1], change[3])
		expect(await _share(Color.RED, 0) == 1.0, "the line again: " + change[1])


func _moved_by_materials() -> void:
	var card: MeshInstance3D = _object(QuadMesh.new(), Vector3.ZERO, [_line(Color.RED)])
	card.transform.basis = Basis(Vector3.UP, 1.2).scaled(Vector3.ONE * 2.0)
	card.material_override = _flat(Color.BLUE)
	card.material_override.billboard_mode = BaseMaterial3D.BILLBOARD_ENABLED
	for keeps_scale: bool in [false, true]:
		card.material_override.billboard_keep_scale = keeps_scale
		_expect_framed(await shoot(_view, 0.0), "a billboard")
	card.mesh = _ball()
	card.transform = Transform3D()
	card.material_override = _flat(Color.BLUE)
	card.material_override.grow = true
	card.material_override.grow_amount = 0.4
	_expect_framed(await shoot(_view, 0.0), "what has grown")


## A line 4 pixels wide lies on the edge of what is blue.
func _expect_framed(picture: Image, what: String) -> void:
	var inside: Rect2 = _extent(picture, Color.BLUE).grow(4.0)
	var line: Rect2 = _extent(picture, Color.RED)
	var off: float = inside.position.distance_to(line.position) + inside.end.distance_to(line.end)
	expect(off < 3.0, "a line round %s: %s, %s" % [what, inside, line])


func _temporal() -> void:
	var outline: Outline = _ring(Color.WHITE, Vector3.LEFT)
	outline.style = "dots"
	outline.width = 6.0
	var full: int = _pixels(await shoot(_view, 0.0), Color.WHITE).size()
	_camera.environment = Environment.new()
	_camera.environment.tonemap_mode = Environment.TONE_MAPPER_AGX
	_view.use_taa = true
	_view.scaling_3d_scale = 0.5
	var picture: Image
	for frame: int in 5:
		outline.get_parent().position.x += 0.15
		picture = await shoot(_view, frame / 30.0)
	var white: int = _pixels(picture, Color.WHITE).size()
	expect(full > 100 and white > full * 0.85, "whole, white dots: %d of %d" % [white, full])
	outline.hide()
	expect(_pixels(await shoot(_view, 0.0), Color.WHITE, 64).is_empty(), "no ink left behind")


## Among many, those that are out of view are passed over, and all are looked at only in turn.
func _crowd() -> void:
	var rings: Array[Outline] = []
	for index: int in 40:
		rings.append(_ring(Color.RED, Vector3.RIGHT * 50.0))
	for frame: int in 6:
		for ring: Outline in rings:
			ring.get_parent().position.y += 0.1
		await shoot(_view, 0.0)
	var holder: MeshInstance3D = rings[7].get_parent()
	holder.position = Vector3.ZERO
	await shoot(_view, 0.0)
	expect(await _share(Color.RED, 0) == 1.0, "the line of one that has jumped into view")
	for frame: int in 5:
		await shoot(_view, 0.0)
	holder.position = Vector3.LEFT
	expect(await _share(Color.RED, -20) == 1.0, "the line of one that had come to rest, at once")
	holder.layers = 0
	for frame: int in 14:
		await RenderingServer.frame_post_draw
	expect(await _share(Color.RED, -20) == 0.0, "a change with no signal once its turn has come")
