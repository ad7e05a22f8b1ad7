@tool
extends RefCounted
## What an effect cannot follow of the nodes that it is on, for the editor's scene tree.

const Drawable := preload("drawable.gd")
const Outfit := preload("outfit.gd")
const OwnMaterial := preload("own_material.gd")
const Variants := preload("variants.gd")
## The kinds that draw a mesh again themselves.
const REDRAWING: Array[StringName] = [&"outline", &"glitch", &"lines", &"post"]


static func of(effect: Node3D) -> PackedStringArray:
	var found: PackedStringArray = []
	if not effect.is_inside_tree():
		return found
	for path: NodePath in effect.targets:
		if not effect.has_node(path):
			found.append('The target "%s" is no node.' % path)
	var has_meshes: bool = false
	for root: Node in effect.roots():
		if root.is_class("CSGShape3D") and not root.is_root_shape():
			found.append("Godot draws %s as part of its root shape; put the effect on that." % root.name)
		for node: Node in _with_descendants(root):
			if Drawable.accepts(node) or node.is_class("GridMap"):
				has_meshes = true
			elif node is GeometryInstance3D:
				found.append("%s is a %s, on which it has no effect." % [node.name, node.get_class()])
	if not has_meshes and not effect.whole_frame:
		found.append("It is on no MeshInstance3D, MultiMeshInstance3D, GridMap or CSG shape.")
	for outfit: Outfit in effect.outfits:
		var cause: String = _of_mesh(effect, outfit)
		if cause:
			found.append(cause % outfit.drawable.node.name)
	if effect.post and not Outfit.is_traced():
		found.append("Post effects need the Forward+ renderer.")
	return found


## Unlike `find_children`, it leaves out the add-on's own nodes.
static func _with_descendants(node: Node) -> Array[Node]:
	var all: Array[Node] = [node]
	for child: Node in node.get_children():
		all.append_array(_with_descendants(child))
	return all


static func _of_mesh(effect: Node3D, outfit: Outfit) -> String:
	var redraws: bool = effect.kind in REDRAWING
	if redraws and outfit.drawable.node.is_class("SoftBody3D"):
		return "It does not follow how the soft body %s bends."
	if redraws and effect.kind != &"lines" and Outfit.is_traced():
		if outfit.drawable.effects().any(_shapes):
			return "It does not follow what an exported effect moves or cuts out of %s."
	for material: Material in outfit.drawable.materials:
		var cause: String = _of_material(effect, outfit, material)
		if cause:
			return cause
	return ""


static func _shapes(effect: Node3D) -> bool:
	return "vertex" in effect.hooks or "cutout" in effect.hooks


static func _of_material(effect: Node3D, outfit: Outfit, material: Material) -> String:
	var is_bare: bool = &"surface" not in outfit.worn
	if material is BaseMaterial3D and material.fixed_size and not OwnMaterial.is_glow(material):
		return "It does not follow the fixed size of %s."
	if material is not ShaderMaterial or not material.shader or OwnMaterial.is_glow(material):
		return ""
	var code: String = Variants.code_of(material.shader)
	var shapes: RegEx = RegEx.create_from_string(
		r"\b(VERTEX|POSITION)(\.\w+)?\s*[-+*/]?=[^=]|\bdiscard\b|\bALPHA_SCISSOR_THRESHOLD\b"
	)
	if effect.kind in REDRAWING and is_bare and shapes.search(code):
		return "It does not follow what the shader of %s moves or discards."
	if effect.kind == &"throb" and is_bare and not Variants.can_throb(code):
		return "%s cannot throb, since its shader has `vertex` in an included file."
	if effect.kind == &"add_on" and is_bare:
		return "It cannot be added to the shader of %s; give that a tensen surface."
	return ""
