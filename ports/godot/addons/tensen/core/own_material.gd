@tool
extends RefCounted
## What the effects read of a mesh's own material.

const FILTERS: Array[String] = [
	"nearest",
	"linear",
	"nearest_mipmap",
	"linear_mipmap",
	"nearest_mipmap_anisotropic",
	"linear_mipmap_anisotropic",
]

static var _plain: StandardMaterial3D
static var _adds_light: RegEx = RegEx.create_from_string(r"render_mode[^;]*\bblend_(add|sub|mul)")


## Itself, or a white one in place of a shader or of none.
static func standard(material: Material) -> BaseMaterial3D:
	if material is BaseMaterial3D:
		return material
	if not _plain:
		_plain = StandardMaterial3D.new()
	return _plain


## Whether it only adds light or shade to what lies behind it. That is no part of an object's shape.
static func is_glow(material: Material) -> bool:
	if material is ShaderMaterial:
		return material.shader != null and _adds_light.search(material.shader.code) != null
	var blend: int = standard(material).blend_mode
	return blend != BaseMaterial3D.BLEND_MODE_MIX and blend != BaseMaterial3D.BLEND_MODE_PREMULT_ALPHA


static func is_two_sided(material: Material) -> bool:
	if material is ShaderMaterial:
		return material.shader != null and material.shader.code.contains("cull_disabled")
	return standard(material).cull_mode != BaseMaterial3D.CULL_BACK


## All that is read of it, but for its colour.
static func state(material: Material) -> Array:
	if material is ShaderMaterial:
		return [material.shader, material.shader.code if material.shader else "", parameters(material)]
	var own: BaseMaterial3D = standard(material)
	return [
		[own.albedo_color.a, own.albedo_texture, own.texture_filter, own.texture_repeat],
		[own.transparency, own.alpha_scissor_threshold, own.blend_mode, own.cull_mode],
		[own.uv1_scale, own.uv1_offset, own.vertex_color_use_as_albedo, own.vertex_color_is_srgb],
		[own.emission_enabled, own.emission, own.emission_energy_multiplier, own.emission_texture],
		[own.shading_mode, own.billboard_mode, own.billboard_keep_scale, own.grow, own.grow_amount],
	]


static func parameters(material: ShaderMaterial) -> Dictionary:
	var found: Dictionary = {}
	for uniform: Dictionary in material.shader.get_shader_uniform_list() if material.shader else []:
		found[uniform["name"]] = material.get_shader_parameter(uniform["name"])
	return found


## The alpha below which it is cut out, or 0.
static func cutoff(own: BaseMaterial3D) -> float:
	var scissors: bool = own.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR
	return own.alpha_scissor_threshold if scissors else 0.0


## How it moves its vertices: how far along their normals, and `BILLBOARD_` bits.
static func moves(own: BaseMaterial3D) -> Dictionary:
	var turns: int = [0, 1, 2, 1][own.billboard_mode]
	return {
		&"grow": own.grow_amount if own.grow else 0.0,
		&"billboard": turns | (4 if turns and own.billboard_keep_scale else 0),
	}


static func defines(own: BaseMaterial3D) -> Array[String]:
	var found: Array[String] = []
	if own.albedo_texture:
		var repeat: String = "enable" if own.texture_repeat else "disable"
		found.append("TEXTURED")
		found.append("SAMPLER filter_%s, repeat_%s" % [FILTERS[own.texture_filter], repeat])
	if own.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED:
		found.append("CUTS" if cutoff(own) > 0.0 else "BLENDS")
	return found


static func uniforms(own: BaseMaterial3D) -> Dictionary:
	var shift: Vector3 = Vector3(own.uv1_offset.x, own.uv1_offset.y, 1.0)
	var uv: Basis = Basis(Vector3.RIGHT * own.uv1_scale.x, Vector3.UP * own.uv1_scale.y, shift)
	var glow: Color = own.emission.srgb_to_linear()
	if own.emission_texture and own.emission_operator == BaseMaterial3D.EMISSION_OP_ADD:
		glow = Color.WHITE
	glow *= own.emission_energy_multiplier * float(own.emission_enabled)
	var moved: Dictionary = moves(own)
	var found: Dictionary = {
		"material_color": own.albedo_color,
		"material_texture": own.albedo_texture,
		"material_base_uv": uv,
		"material_cutoff": cutoff(own),
		"material_vertex_colors":
		int(own.vertex_color_use_as_albedo) * (2 if own.vertex_color_is_srgb else 1),
		"material_emissive": Vector3(glow.r, glow.g, glow.b),
		"material_emissive_texture": own.emission_texture,
		"material_emissive_uv": uv,
		"material_unlit": int(own.shading_mode == BaseMaterial3D.SHADING_MODE_UNSHADED),
		"material_grow": moved[&"grow"],
		"material_billboard": moved[&"billboard"],
	}
	# An export keeps there what Godot's own material has no property for.
	return found.merged(own.get_meta(&"tensen", {}), true)
