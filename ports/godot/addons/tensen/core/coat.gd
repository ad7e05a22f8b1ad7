@tool
extends RefCounted
## The materials that stand in for one mesh's own while it wears a surface. None is saved.

const Clock := preload("clock.gd")
const Geometry := preload("geometry.gd")
const NOTHING: String = "shader_type spatial; void vertex() { VERTEX = vec3(0.0); }"

## By the shader and the defines that each is made from.
static var _variants: Dictionary[Array, Shader] = {}

var _node: MeshInstance3D
## All that its materials were made from.
var _pattern: Array = []
var _materials: Array[ShaderMaterial] = []
var _uniforms: Dictionary = {}


## A surface's or a throb's uniforms in this frame.
static func uniforms_of(effect: Node3D, to_sun: Vector3) -> Dictionary:
	var placed: Transform3D = Transform3D()
	if effect.is_inside_tree():
		placed = effect.get_global_transform_interpolated()
	var box: Projection = Projection(placed.translated_local(effect.box.get_center()))
	var size: Vector3 = effect.box.size
	if effect.kind == &"throb":
		var throb: Dictionary = {"has_throb": true, "node_throb_box": box, "node_throb_size": size}
		return effect.uniforms("throb_").merged(throb)
	var placing: Dictionary = {
		"has_node": true,
		"node_box": box,
		"node_time": Clock.now(),
		"node_to_light": to_sun,
		"box_size": size,
		"box_faceted": effect.facets and Geometry.is_faceted(effect.meshes),
	}
	return effect.uniforms().merged(placing)


## The alpha below which a material is cut out, or 0.
static func cutoff_of(material: BaseMaterial3D) -> float:
	var scissors: bool = material.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR
	return material.alpha_scissor_threshold if scissors else 0.0


func _init(node: MeshInstance3D) -> void:
	_node = node


func wear(surface: Node3D, own: Dictionary, throb: Dictionary) -> void:
	var shader: Shader = surface.shader if surface.presence > 0.0 else null
	var pattern: Array = [shader, _node.mesh, surface.presence, _node.material_override]
	for index: int in _surfaces():
		pattern.append(_node.get_active_material(index))
	if pattern.slice(0, 2) + pattern.slice(3) != _pattern.slice(0, 2) + _pattern.slice(3):
		_make(shader, surface.see_through, surface.cuts_out)
	if pattern != _pattern:
		var shown: float = (1.0 - _node.transparency) * (surface.presence if shader else 1.0)
		RenderingServer.instance_geometry_set_transparency(_node.get_instance(), 1.0 - shown)
	_pattern = pattern

	var uniforms: Dictionary = own.merged(throb)
	for key: String in uniforms:
		if not is_same(uniforms[key], _uniforms.get(key)):
			for material: ShaderMaterial in _materials:
				material.set_shader_parameter(key, uniforms[key])
	if uniforms.get("throb_breath") != _uniforms.get("throb_breath") or throb["has_throb"]:
		RenderingServer.instance_set_extra_visibility_margin(_node.get_instance(), _margin(throb))
	_uniforms = uniforms


func take_off() -> void:
	var instance: RID = _node.get_instance()
	for index: int in _surfaces():
		var own: RID = _rid_of(_node.get_surface_override_material(index))
		RenderingServer.instance_set_surface_override_material(instance, index, own)
	RenderingServer.instance_geometry_set_material_override(
		instance, _rid_of(_node.material_override)
	)
	RenderingServer.instance_geometry_set_transparency(instance, _node.transparency)
	RenderingServer.instance_set_extra_visibility_margin(instance, _node.extra_cull_margin)


## A node that has lost its mesh still counts that one's materials.
func _surfaces() -> int:
	return _node.get_surface_override_material_count() if _node.mesh else 0


static func _rid_of(material: Material) -> RID:
	return material.get_rid() if material else RID()


## How far throb may take the mesh out of its box.
func _margin(throb: Dictionary) -> float:
	if not throb["has_throb"]:
		return _node.extra_cull_margin
	var size: float = (Transform3D(throb["node_throb_box"]).basis * throb["node_throb_size"]).length()
	var least: float = _node.global_basis.get_scale().abs()[_node.scale.abs().min_axis_index()]
	var reach: float = (throb["throb_breath"] + throb["throb_pulse"]) * size / maxf(least, 1e-9)
	return _node.extra_cull_margin + reach


func _make(shader: Shader, see_through: bool, cuts_out: bool) -> void:
	var made: Array[ShaderMaterial] = []
	RenderingServer.instance_geometry_set_material_override(_node.get_instance(), RID())
	for index: int in _surfaces():
		var own: BaseMaterial3D = _node.get_active_material(index) as BaseMaterial3D
		own = own if own else StandardMaterial3D.new()
		var defines: Array[String] = _defines(own)
		var mesh: ArrayMesh = _node.mesh as ArrayMesh
		if mesh and not mesh.surface_get_format(index) & Mesh.ARRAY_FORMAT_NORMAL:
			var faces: bool = mesh.surface_get_primitive_type(index) >= Mesh.PRIMITIVE_TRIANGLES
			defines.append("SHADING SHADING_FLAT" if faces else "SHADING SHADING_NONE")
		if mesh and mesh.surface_get_primitive_type(index) == Mesh.PRIMITIVE_POINTS:
			defines.append("POINTS")
		var two_sided: bool = own.cull_mode == BaseMaterial3D.CULL_DISABLED or cuts_out
		var cull: String = "cull_disabled" if two_sided and not see_through else "cull_back"
		var material: ShaderMaterial = _material(shader, defines + ["CULL " + cull], own)
		made.append(material)
		if see_through:
			material.next_pass = _material(shader, defines + ["CULL cull_front"], own)
			material.next_pass.render_priority = -1
			made.append(material.next_pass)
		RenderingServer.instance_set_surface_override_material(
			_node.get_instance(), index, material.get_rid()
		)
	_materials = made
	_uniforms = {}


static func _defines(own: BaseMaterial3D) -> Array[String]:
	const FILTERS: Array[String] = [
		"nearest",
		"linear",
		"nearest_mipmap",
		"linear_mipmap",
		"nearest_mipmap_anisotropic",
		"linear_mipmap_anisotropic",
	]
	var defines: Array[String] = []
	if own.albedo_texture:
		var repeat: String = "enable" if own.texture_repeat else "disable"
		defines.append("TEXTURED")
		defines.append("SAMPLER filter_%s, repeat_%s" % [FILTERS[own.texture_filter], repeat])
	if own.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED:
		defines.append("CUTS" if cutoff_of(own) > 0.0 else "BLENDS")
	return defines


static func _material(shader: Shader, defines: Array, own: BaseMaterial3D) -> ShaderMaterial:
	var key: Array = [shader, defines] if shader else []
	if key not in _variants:
		_variants[key] = Shader.new()
		var head: String = "#define " + "\n#define ".join(defines) + "\n"
		_variants[key].code = head + shader.code if shader else NOTHING
	var material: ShaderMaterial = ShaderMaterial.new()
	material.shader = _variants[key]
	var shift: Vector3 = Vector3(own.uv1_offset.x, own.uv1_offset.y, 1.0)
	var uv: Basis = Basis(Vector3.RIGHT * own.uv1_scale.x, Vector3.UP * own.uv1_scale.y, shift)
	var glow: Color = own.emission.srgb_to_linear()
	if own.emission_texture and own.emission_operator == BaseMaterial3D.EMISSION_OP_ADD:
		glow = Color.WHITE
	glow *= own.emission_energy_multiplier * float(own.emission_enabled)
	var uniforms: Dictionary = {
		"material_color": own.albedo_color,
		"material_texture": own.albedo_texture,
		"material_base_uv": uv,
		"material_cutoff": cutoff_of(own),
		"material_vertex_colors":
		int(own.vertex_color_use_as_albedo) * (2 if own.vertex_color_is_srgb else 1),
		"material_emissive": Vector3(glow.r, glow.g, glow.b),
		"material_emissive_texture": own.emission_texture,
		"material_emissive_uv": uv,
		"material_unlit": int(own.shading_mode == BaseMaterial3D.SHADING_MODE_UNSHADED),
	}
	# An export keeps there what Godot's own material has no property for.
	uniforms.merge(own.get_meta(&"tensen", {}), true)
	for uniform: String in uniforms:
		material.set_shader_parameter(uniform, uniforms[uniform])
	return material
