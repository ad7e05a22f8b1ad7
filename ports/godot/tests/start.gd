extends "proof.gd"
## Uses an export as the start of a game.


func prove() -> void:
	var view: SubViewport = open("stage")
	var main: Node3D = view.get_child(0)
	var camera: Camera3D = main.get_node(^"Camera")
	await shoot(view, 0.0)
	var first: Vector3 = camera.position
	await shoot(view, 0.5)
	expect(camera.position != first, "the camera's exported move")

	camera.look_at_from_position(Vector3(0.0, 100.0, 0.1), Vector3.ZERO)
	camera.fov = 3.0
	var player: AnimationPlayer = main.find_children("Clips", "AnimationPlayer")[0]
	player.play(&"swim", -1, 2.0)
	player.seek(0.0)
	var picture: Image
	for frame: int in 4:
		picture = await shoot(view, 1.0 + frame)
	expect(camera.position.y == 100.0 and camera.fov == 3.0, "the camera to stay where it was put")
	# The floor's colour, which a track keys, has no blue to speak of; the sky's has.
	var floor_color: Color = picture.get_pixel(200, 70)
	expect(floor_color.r > floor_color.b + 0.3, "the scene from far away: %s" % floor_color)
	var at: float = player.current_animation_position
	expect(absf(at - 8.0 / 30.0) < 0.07, "a clip that goes by its own time: %s" % at)
	view.free()
