@tool
extends RefCounted
## The glitch with no compute: Godot draws the mesh again to each side, and the stencil keeps each
## copy off the object and off the nearer copies.

const Drawable := preload("drawable.gd")
const LinePens := preload("line_pens.gd")
const OwnMaterial := preload("own_material.gd")
const Passes := preload("passes.gd")
const Variants := preload("variants.gd")
const SHADER: Shader = preload("../materials/glitch.gdshader")
## Each copy is a draw, and further layers are too faint to be worth one.
const MOST_LAYERS: int = 4

var _drawable: Drawable
var _passes: Passes = Passes.new()


func _init(drawable: Drawable) -> void:
	_drawable = drawable


func draw(glitch: Node3D, look: Dictionary) -> void:
	# An overlay is one material for all surfaces, so only a mesh of one keeps its cut-out.
	var own: Material = _drawable.materials[0] if _drawable.materials.size() == 1 else null
	if OwnMaterial.is_glow(own):
		_drawable.overlay(null)
		return
	var standard: BaseMaterial3D = OwnMaterial.standard(own)
	var lines: Array[String] = OwnMaterial.defines(standard)
	lines.append_array(look["hooks"])
	var marks: String = "TEST depth_test_" + ("default" if glitch.xray == "false" else "disabled")
	var copy: Shader = Variants.of(SHADER, lines + ["TEST depth_test_" + LinePens.TESTS[glitch.xray]])
	var shaders: Array[Shader] = [Variants.of(SHADER, lines + [marks, "MARKS"])]
	# A torn row reaches past the last layer.
	var steps: int = mini(glitch.layers, MOST_LAYERS) + int(glitch.jitter > 0.0)
	for index: int in steps * 2:
		shaders.append(copy)
	_passes.use(shaders)
	_passes.follow_with(_drawable.node.material_overlay)
	_passes.set_all(glitch.uniforms().merged(look["uniforms"]).merged(OwnMaterial.uniforms(standard)))
	for index: int in steps * 2:
		_passes.set_pass(index + 1, {"copy": ((index >> 1) + 1) * (1 if index & 1 else -1)})
	_drawable.overlay(_passes.first)
