@tool
extends RefCounted
## Where no compute shader can read a mask, Godot draws the mesh again, with the stencil.
## For a glitch there are copies to each side, which that keeps off the object and each other.

const Drawable := preload("drawable.gd")
const LinePens := preload("line_pens.gd")
const OwnMaterial := preload("own_material.gd")
const Passes := preload("passes.gd")
const Variants := preload("variants.gd")
const SHADER: Shader = preload("../materials/glitch.gdshader")
## Each copy is a draw, and further layers are too faint to be worth one.
const MOST_LAYERS: int = 4
## Its number in the stencil, which its shader has too.
const GLITCH: int = 116

var _drawable: Drawable
var _passes: Passes = Passes.new()


func _init(drawable: Drawable) -> void:
	_drawable = drawable


## Either may be null. For `masked`, the object is only put in the stencil.
func draw(glitch: Node3D, masked: Node3D, look: Dictionary) -> void:
	# An overlay is one material for all surfaces, so only a mesh of one keeps its cut-out.
	var own: Material = _drawable.materials[0] if _drawable.materials.size() == 1 else null
	if OwnMaterial.is_glow(own):
		_drawable.overlay(null)
		return
	var standard: BaseMaterial3D = OwnMaterial.standard(own)
	var lines: Array = OwnMaterial.defines(standard) + look["hooks"]
	var shaders: Array[Shader] = []
	# A torn row reaches past the last layer.
	var steps: int = mini(glitch.layers, MOST_LAYERS) + int(glitch.jitter > 0.0) if glitch else 0
	if glitch:
		shaders.resize(steps * 2)
		shaders.fill(Variants.of(SHADER, lines + ["TEST depth_test_" + LinePens.TESTS[glitch.xray]]))
		shaders.push_front(_marking(lines, glitch, GLITCH))
	if masked:
		shaders.append(_marking(lines, masked, LinePens.stencil_of(masked)))
	# Up to two passes that read it follow.
	_passes.use(shaders, -2)
	_passes.follow_with(_drawable.node.material_overlay)
	_passes.set_all(look["uniforms"].merged(OwnMaterial.uniforms(standard)))
	for index: int in steps * 2:
		_passes.set_pass(index + 1, glitch.uniforms())
		_passes.set_pass(index + 1, {"copy": ((index >> 1) + 1) * (1 if index & 1 else -1)})
	_drawable.overlay(_passes.first)


static func _marking(lines: Array, effect: Node3D, number: int) -> Shader:
	var is_xray: bool = effect.get(&"xray") in ["true", "only"]
	var test: String = "TEST depth_test_" + ("disabled" if is_xray else "default")
	return Variants.of(SHADER, lines + [test, "MARKS %d" % number])
