@tool
extends RefCounted
## Godot hands a shader a vertex only once it is posed. A pattern that is to stay on a skin looks up
## where the vertex rests in an image.

const Drawable := preload("drawable.gd")
const MeshCache := preload("mesh_cache.gd")
const WIDTH: int = 2048


## The uniforms for one surface, or none if its mesh never bends.
static func uniforms(drawable: Drawable, surface: int) -> Dictionary:
	var mesh: ArrayMesh = drawable.mesh as ArrayMesh
	var is_skinned: bool = mesh and mesh.surface_get_format(surface) & Mesh.ARRAY_FORMAT_BONES
	is_skinned = is_skinned and drawable.skin != null
	if not (is_skinned or mesh and mesh.get_blend_shape_count() > 0):
		return {}
	var made: Dictionary = MeshCache.of(mesh)
	if surface not in made:
		var arrays: Array = mesh.surface_get_arrays(surface)
		var joint: int = arrays[Mesh.ARRAY_BONES][0] if arrays[Mesh.ARRAY_BONES] else 0
		made[surface] = [_image(arrays[Mesh.ARRAY_VERTEX]), joint]
	var bound: Transform3D = _bound(drawable, made[surface][1]) if is_skinned else Transform3D()
	return {"rest_points": made[surface][0], "rest_bound": Projection(bound)}


static func _image(points: PackedVector3Array) -> ImageTexture:
	var rows: int = ceili(points.size() / float(WIDTH))
	var bytes: PackedByteArray = points.to_byte_array()
	bytes.resize(WIDTH * rows * 12)
	var image: Image = Image.create_from_data(WIDTH, rows, false, Image.FORMAT_RGBF, bytes)
	image.convert(Image.FORMAT_RGBAF)
	return ImageTexture.create_from_image(image)


## A skin may have other units and axes than its skeleton. One joint at rest tells them.
static func _bound(drawable: Drawable, joint: int) -> Transform3D:
	var skin: Skin = drawable.skin.get_skin()
	var skeleton: Skeleton3D = drawable.node.get_node_or_null(drawable.node.skeleton) as Skeleton3D
	if not skeleton or joint >= skin.get_bind_count():
		return Transform3D()
	var called: StringName = skin.get_bind_name(joint)
	var bone: int = skeleton.find_bone(called) if called else skin.get_bind_bone(joint)
	if bone < 0 or bone >= skeleton.get_bone_count():
		return Transform3D()
	return skeleton.get_bone_global_rest(bone) * skin.get_bind_pose(joint)
