extends "proof.gd"
## Writes res://tests/scenes/creature.glb: a skinned and textured star that swims once a second,
## with a cut-out flag on a bone of its own.

const ARMS: int = 5


func prove() -> void:
	var model: Node3D = Node3D.new()
	var skeleton: Skeleton3D = _add(model, Skeleton3D.new(), "Bones")
	var swim: Animation = Animation.new()
	skeleton.add_bone("body")
	for bone: int in range(1, ARMS * 2 + 1):
		var out: Vector2 = Vector2.from_angle(TAU * ((bone - 1) >> 1) / ARMS) * 0.55
		skeleton.add_bone("arm%d" % bone)
		skeleton.set_bone_parent(bone, 0 if bone % 2 else bone - 1)
		skeleton.set_bone_rest(bone, Transform3D(Basis(), Vector3(out.x, out.y, 0.0)))
		var track: int = swim.add_track(Animation.TYPE_ROTATION_3D)
		swim.track_set_path(track, "Bones:arm%d" % bone)
		for key: int in 31:
			var angle: float = 0.4 * sin(TAU * key / 30.0 + bone)
			var axis: Vector3 = Vector3.UP if bone % 2 else Vector3.BACK
			swim.rotation_track_insert_key(track, key / 30.0, Quaternion(axis, angle))
	skeleton.reset_bone_poses()

	var star: MeshInstance3D = _add(skeleton, MeshInstance3D.new(), "Star")
	star.mesh = _star()
	star.skeleton = ^".."
	star.skin = skeleton.create_skin_from_rest_transforms()
	var hand: BoneAttachment3D = _add(skeleton, BoneAttachment3D.new(), "Hand")
	hand.bone_name = "arm2"
	var flag: MeshInstance3D = _add(hand, MeshInstance3D.new(), "Flag")
	flag.mesh = QuadMesh.new()
	flag.mesh.material = _checks(3, Color.ORANGE, Color(Color.ORANGE, 0.0))
	flag.position = Vector3(0.8, 0.5, 0.3)
	var player: AnimationPlayer = _add(model, AnimationPlayer.new(), "Player")
	player.add_animation_library(&"", AnimationLibrary.new())
	player.get_animation_library(&"").add_animation(&"swim", swim)

	root.add_child(model)
	var document: GLTFDocument = GLTFDocument.new()
	var state: GLTFState = GLTFState.new()
	expect(document.append_from_scene(model, state) == OK, "a glTF of the scene")
	expect(document.write_to_filesystem(state, "res://tests/scenes/creature.glb") == OK, "a file")


func _add(parent: Node, node: Node, called: String) -> Node:
	node.name = called
	parent.add_child(node)
	node.owner = parent.owner if parent.owner else parent
	return node


func _star() -> ArrayMesh:
	var ball: SphereMesh = SphereMesh.new()
	ball.radial_segments = ARMS * 24
	var arrays: Array = ball.get_mesh_arrays()
	var tool: SurfaceTool = SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	for index: int in arrays[Mesh.ARRAY_INDEX]:
		var point: Vector3 = arrays[Mesh.ARRAY_VERTEX][index].rotated(Vector3.RIGHT, PI / 2.0) * 2.0
		var flat: Vector2 = Vector2(point.x, point.y)
		var arm: int = posmod(roundi(flat.angle() / TAU * ARMS), ARMS)
		flat *= 0.65 + 1.25 * cos(flat.angle() * ARMS / 2.0) ** 2
		var shoulder: float = smoothstep(0.65, 1.1, flat.length())
		var elbow: float = smoothstep(1.1, 1.55, flat.length())
		tool.set_uv(flat / 4.0)
		tool.set_bones([0, arm * 2 + 1, arm * 2 + 2, 0])
		tool.set_weights([1.0 - shoulder, shoulder - elbow, elbow, 0.0])
		tool.add_vertex(Vector3(flat.x, flat.y, point.z * 0.4))
	tool.generate_normals()
	tool.index()
	tool.set_material(_checks(8, Color.TURQUOISE, Color.WHITE))
	return tool.commit()


func _checks(count: int, one: Color, other: Color) -> StandardMaterial3D:
	var image: Image = Image.create_empty(count * 16, count * 16, false, Image.FORMAT_RGBA8)
	for y: int in count:
		for x: int in count:
			image.fill_rect(Rect2i(x * 16, y * 16, 16, 16), other if x & y & 1 else one)
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.albedo_texture = ImageTexture.create_from_image(image)
	if other.a < 1.0:
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR
		material.cull_mode = BaseMaterial3D.CULL_DISABLED
	return material
