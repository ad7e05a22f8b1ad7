@tool
extends RefCounted
## The lines of one mesh, as an unsaved child of its node that Godot draws like any other.

const Drawable := preload("drawable.gd")
const EdgeMesh := preload("edge_mesh.gd")
const LinePens := preload("line_pens.gd")
const OwnMaterial := preload("own_material.gd")
const Passes := preload("passes.gd")
const RestPose := preload("rest_pose.gd")
const Variants := preload("variants.gd")
const SHADER: Shader = preload("../materials/lines.gdshader")
const SHARED: Array[StringName] = [
	&"layers",
	&"transparency",
	&"ignore_occlusion_culling",
	&"visibility_range_begin",
	&"visibility_range_begin_margin",
	&"visibility_range_end",
	&"visibility_range_end_margin",
	&"visibility_range_fade_mode",
]

## Whether it has blend shapes or copies, which Godot cannot share between two instances.
var is_restless: bool = false

var _drawable: Drawable
var _node: GeometryInstance3D = GeometryInstance3D.new()
var _passes: Passes = Passes.new()
var _edges: ArrayMesh
var _skin: SkinReference
var _source: MultiMesh
var _copies: MultiMesh
var _followed: PackedFloat32Array = []


func _init(drawable: Drawable) -> void:
	_drawable = drawable
	_node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_node.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	# It is drawn after its own mesh, if that is see-through too.
	_node.sorting_offset = 0.01
	drawable.node.add_child(_node, false, Node.INTERNAL_MODE_BACK)
	# It is added too late in the frame for Godot to place it.
	_node.force_update_transform()


func close() -> void:
	_node.set_base(RID())
	RenderingServer.instance_attach_skeleton(_node.get_instance(), RID())
	_node.queue_free()


## For `lines`, or for an `outline` that cannot be traced.
func draw(effect: Node3D, look: Dictionary, is_temporal: bool) -> void:
	var solid: Array[bool] = []
	for material: Material in _drawable.materials:
		solid.append(not OwnMaterial.is_glow(material))
	_attach(EdgeMesh.of(_drawable.mesh, solid))
	for property: StringName in SHARED:
		if _node.get(property) != _drawable.node.get(property):
			_node.set(property, _drawable.node.get(property))
	_node.extra_cull_margin = _drawable.node.extra_cull_margin + look["margin"]

	var pens: Array[Dictionary] = LinePens.of(effect)
	var shaders: Array[Shader] = []
	# What hides the lines of a hidden surface comes after all that is opaque.
	var is_unseen: bool = look["has_lines"] and not look["surface"].shader
	for pen: Dictionary in pens:
		var lines: Array = look["hooks"] + ["TEST depth_test_" + pen["test"]]
		if pen.get("is_outside"):
			lines.append("OUTSIDE %d" % LinePens.stencil_of(look["masked"]))
		if _edges.get_meta(&"in_posed_axes", false):
			lines.append("IN_POSED_AXES")
		# Only what is opaque has motion vectors, without which TAA smears it.
		var opaque: bool = is_temporal and pen["test"] == "default" and not is_unseen
		opaque = opaque and not pen.get("is_outside")
		shaders.append(Variants.of(SHADER, lines + (["OPAQUE"] if opaque else [])))
	if _passes.use(shaders):
		_node.material_override = _passes.first
	var own: Material = _drawable.materials[0] if _drawable.materials else null
	var moves: Dictionary = OwnMaterial.moves(OwnMaterial.standard(own))
	var shared: Dictionary = {
		"edge_count": _edges.get_meta(&"edges"),
		"lines_two_sided": look["cuts_out"] or _drawable.materials.any(OwnMaterial.is_two_sided),
		"material_grow": moves[&"grow"],
		"material_billboard": moves[&"billboard"],
	}
	if look["has_hooks"] and _drawable.materials:
		shared.merge(RestPose.uniforms(_drawable, 0))
	for index: int in pens.size():
		_passes.set_pass(index, pens[index].merged(shared).merged(look["uniforms"]))
	follow()


func follow() -> void:
	if _copies:
		_follow_copies()
		return
	var weights: PackedFloat32Array = _drawable.shape_weights()
	if weights != _followed and weights.size() == _edges.get_blend_shape_count():
		_followed = weights
		for shape: int in weights.size():
			RenderingServer.instance_set_blend_shape_weight(_node.get_instance(), shape, weights[shape])


func _attach(edges: ArrayMesh) -> void:
	if edges == _edges and _skin == _drawable.skin and _source == _drawable.multimesh:
		return
	var copies: MultiMesh = null
	if _drawable.multimesh:
		copies = MultiMesh.new()
		copies.transform_format = MultiMesh.TRANSFORM_3D
		copies.mesh = edges
	_node.set_base(copies.get_rid() if copies else edges.get_rid())
	var skeleton: RID = _drawable.skin.get_skeleton() if _drawable.skin else RID()
	RenderingServer.instance_attach_skeleton(_node.get_instance(), skeleton)
	_edges = edges
	_skin = _drawable.skin
	_source = _drawable.multimesh
	_copies = copies
	_followed = []
	is_restless = copies and not _drawable.grid or edges.get_blend_shape_count() > 0


func _follow_copies() -> void:
	var floats: PackedFloat32Array = _drawable.copies()
	if floats != _followed:
		if floats.size() != _followed.size():
			_copies.visible_instance_count = -1
			_copies.instance_count = 0
			_copies.use_colors = _source.use_colors
			_copies.use_custom_data = _source.use_custom_data
			_copies.instance_count = _source.instance_count if floats else 0
		if floats:
			_copies.buffer = floats
		_followed = floats
	if floats and _copies.visible_instance_count != _source.visible_instance_count:
		_copies.visible_instance_count = _source.visible_instance_count
