@tool
extends RefCounted
## The materials that stand in for one mesh's own while it wears a surface. None is saved.

const Drawable := preload("drawable.gd")
const OwnMaterial := preload("own_material.gd")
const Passes := preload("passes.gd")
const RestPose := preload("rest_pose.gd")
const Variants := preload("variants.gd")
const UNSEEN: Shader = preload("../materials/unlit.gdshader")

## Whether its shader wants the way to the sun, which a lit one gets from Godot.
var reads_sun: bool = false

var _drawable: Drawable
## For each surface of the mesh.
var _passes: Array[Passes] = []
var _worn: Array[Material] = []
var _mesh: Mesh
var _margin: float = 0.0


func _init(drawable: Drawable) -> void:
	_drawable = drawable
	drawable.recolored.connect(_recolor)


## `look` is an `Outfit`'s, and `is_touched` says that Godot may have put the mesh's own back.
func wear(look: Dictionary, is_touched: bool) -> void:
	var surface: Node3D = look["surface"]
	var uniforms: Dictionary = surface.uniforms().merged(look["uniforms"])
	uniforms["presence"] = surface.presence
	var worn: Array[Material] = []
	while _passes.size() < _drawable.materials.size():
		_passes.append(Passes.new())
	for index: int in _drawable.materials.size():
		worn.append(_material(index, look, uniforms))
	reads_sun = surface.reads_sun or look["has_hooks"]
	if worn != _worn or _mesh != _drawable.mesh or is_touched and not _drawable.grid:
		_drawable.wear(worn)
	_worn = worn
	_mesh = _drawable.mesh
	_set_margin(look["margin"])


func show_sun(to_sun: Vector3) -> void:
	for passes: Passes in _passes:
		passes.set_all({"node_to_light": to_sun})


func take_off() -> void:
	_drawable.wear([])
	_set_margin(0.0)


func _set_margin(margin: float) -> void:
	if margin != _margin:
		_margin = margin
		var all: float = _drawable.node.extra_cull_margin + margin
		RenderingServer.instance_set_extra_visibility_margin(_drawable.node.get_instance(), all)


func _recolor() -> void:
	for index: int in mini(_passes.size(), _drawable.materials.size()):
		if _drawable.materials[index] is BaseMaterial3D:
			_passes[index].set_all({"material_color": _drawable.materials[index].albedo_color})


func _material(index: int, look: Dictionary, uniforms: Dictionary) -> Material:
	var surface: Node3D = look["surface"]
	var own: Material = _drawable.materials[index]
	var passes: Passes = _passes[index]
	if not surface.shader and look["has_lines"] and not OwnMaterial.is_glow(own):
		# As in tensen, a mesh that has lines hides lines, even if nothing else is seen of it.
		passes.use([Variants.of(UNSEEN, look["hooks"] + ["OCCLUDES"])], -3)
		passes.set_all(uniforms.merged(OwnMaterial.uniforms(OwnMaterial.standard(own))))
		return passes.first
	if not surface.shader or surface.presence <= 0.0:
		return Variants.nothing()
	if OwnMaterial.is_glow(own):
		return own
	if own is ShaderMaterial and own.shader and not surface.is_inside_tree():
		return _own_shader(own, passes, look)

	var standard: BaseMaterial3D = OwnMaterial.standard(own)
	var lines: Array[String] = OwnMaterial.defines(standard) + _shading(index)
	lines.append_array(look["hooks"])
	var rest: Dictionary = RestPose.uniforms(_drawable, index) if look["has_hooks"] else {}
	if rest:
		lines.append("RESTS")
	if _drawable.mesh.has_meta(&"tensen_hatch"):
		lines.append("BAKED")
	if surface.presence < 1.0:
		lines.append("FADES")
	var two_sided: bool = standard.cull_mode == BaseMaterial3D.CULL_DISABLED or look["cuts_out"]
	var culls: Array[String] = ["disabled" if two_sided else "back"]
	if surface.see_through:
		culls = ["front", "back"]
	var shaders: Array[Shader] = []
	for cull: String in culls:
		shaders.append(Variants.of(surface.shader, lines + ["CULL cull_" + cull]))
	passes.use(shaders)
	passes.set_all(uniforms.merged(OwnMaterial.uniforms(standard)).merged(rest))
	return passes.first


## With no surface over it, a game's own shader keeps its look.
func _own_shader(own: ShaderMaterial, passes: Passes, look: Dictionary) -> Material:
	var code: String = Variants.code_of(own.shader)
	var is_ours: bool = code.contains(Variants.THROB)
	if not look["uniforms"]["has_throb"] or not (is_ours or Variants.can_throb(code)):
		return own
	var shader: Shader = own.shader if is_ours else Variants.throbbing(code)
	passes.use([shader], own.render_priority)
	passes.follow_with(own.next_pass)
	passes.set_all(look["throb"].merged(OwnMaterial.parameters(own)))
	return passes.first


func _shading(index: int) -> Array[String]:
	var mesh: ArrayMesh = _drawable.mesh as ArrayMesh
	var found: Array[String] = []
	if mesh and not mesh.surface_get_format(index) & Mesh.ARRAY_FORMAT_NORMAL:
		var faces: bool = mesh.surface_get_primitive_type(index) >= Mesh.PRIMITIVE_TRIANGLES
		found.append("SHADING SHADING_FLAT" if faces else "SHADING SHADING_NONE")
	if mesh and mesh.surface_get_primitive_type(index) == Mesh.PRIMITIVE_POINTS:
		found.append("POINTS")
	return found
