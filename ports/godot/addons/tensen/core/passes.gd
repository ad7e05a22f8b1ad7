@tool
extends RefCounted
## A material with its next passes. Only what has changed is made or set again.

var first: ShaderMaterial

var _shaders: Array[Shader] = []
var _materials: Array[ShaderMaterial] = []
var _uniforms: Array[Dictionary] = []


## Each pass is drawn after those before it, and the last has `priority`. True if they are new.
func use(shaders: Array[Shader], priority: int = 0) -> bool:
	if shaders == _shaders:
		return false
	_shaders = shaders
	_materials = []
	_uniforms = []
	for shader: Shader in shaders:
		var material: ShaderMaterial = ShaderMaterial.new()
		material.shader = shader
		material.render_priority = priority + _materials.size() + 1 - shaders.size()
		if _materials:
			_materials[-1].next_pass = material
		_materials.append(material)
		_uniforms.append({})
	first = _materials[0] if _materials else null
	return true


func follow_with(material: Material) -> void:
	if _materials[-1].next_pass != material:
		_materials[-1].next_pass = material


func set_pass(index: int, uniforms: Dictionary) -> void:
	var known: Dictionary = _uniforms[index]
	for key: String in uniforms:
		if not is_same(uniforms[key], known.get(key)):
			known[key] = uniforms[key]
			_materials[index].set_shader_parameter(key, uniforms[key])


func set_all(uniforms: Dictionary) -> void:
	for index: int in _materials.size():
		set_pass(index, uniforms)
