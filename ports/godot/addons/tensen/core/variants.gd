@tool
extends RefCounted
## Shaders with their macros and add-ons. Each is compiled once, and kept until the game ends.

const THROB: String = '#include "res://addons/tensen/materials/throb.gdshaderinc"\n'
## The line of a shader at which add-ons are included.
const ADD_ONS: String = "// Add-ons are included here.\n"
## How a shader runs each hook of an add-on, by the add-on's prefix.
const CALLS: Dictionary[String, Array] = {
	"vertex": ["MOVE_VERTEX", "%svertex(v, given);"],
	"cutout": ["IS_CUT", "|| %scutout(s, given)"],
	"hatch": ["HATCH", ""],
}

static var _shaders: Dictionary[Array, Shader] = {}
static var _nothing: ShaderMaterial


## Godot can hang at exit if it is still compiling for a shader. Freeing one waits for that.
static func release() -> void:
	_shaders.clear()
	_nothing = null


## A material that draws nothing.
static func nothing() -> ShaderMaterial:
	if not _nothing:
		_nothing = ShaderMaterial.new()
		_nothing.shader = Shader.new()
		_nothing.shader.code = "shader_type spatial; void vertex() { VERTEX = vec3(0.0); }"
	return _nothing


## The macros and includes with which a shader runs the hooks of these effects, in order.
static func hooks_of(effects: Array[Node3D]) -> Array[String]:
	var lines: Array[String] = []
	var calls: Dictionary[String, String] = {}
	for effect: Node3D in effects:
		if effect.include:
			lines.append('#include "%s"' % effect.include.resource_path)
			for hook: String in effect.hooks:
				var known: String = calls.get(CALLS[hook][0], "")
				calls[CALLS[hook][0]] = known + " " + CALLS[hook][1].replace("%s", effect.prefix)
	for macro: String in calls:
		lines.append(macro + calls[macro])
	return lines


## Each of `lines` is an `#include`, or what follows a `#define`.
static func of(shader: Shader, lines: Array) -> Shader:
	var key: Array = [shader, lines]
	if key not in _shaders:
		var head: String = "#define TENSEN_NODE\n"
		var includes: String = ""
		for line: String in lines:
			if line.begins_with("#include"):
				includes += line + "\n"
			else:
				head += "#define %s\n" % line
		_shaders[key] = _shader(head + shader.code.replace(ADD_ONS, includes))
	return _shaders[key]


## A game's own shader, whose vertices throb before it does anything else with them.
static func throbbing(code: String) -> Shader:
	if [code] not in _shaders:
		var plain: String = _pattern(r"(?s)/\*.*?\*/|(?<!:)//[^\n]*").sub(code, "", true)
		var in_world: bool = plain.contains("world_vertex_coords")
		var moves: String = "throb_in_world(VERTEX, NORMAL, MODEL_MATRIX);"
		moves = moves if in_world else "throb_mesh(VERTEX, NORMAL);"
		var entry: RegEx = _pattern(r"void\s+vertex\s*\([^)]*\)\s*\{")
		plain += "" if entry.search(plain) else "\nvoid vertex() {}\n"
		plain = _pattern(r"shader_type\s+spatial\s*;").sub(plain, "$0\n#define TENSEN_NODE\n" + THROB)
		_shaders[[code]] = _shader(entry.sub(plain, "$0 " + moves, true))
	return _shaders[[code]]


## Whether [method throbbing] finds the place for its call, which it cannot in an included file.
static func can_throb(code: String) -> bool:
	if _pattern(r"void\s+vertex\s*\(").search(code):
		return true
	for found: RegExMatch in _pattern(r'#include\s+"(res://[^"]+)"').search_all(code):
		var included: ShaderInclude = load(found.get_string(1))
		if included and _pattern(r"void\s+vertex\s*\(").search(included.code):
			return false
	return true


## The code of a shader, with the paths of its includes made absolute.
static func code_of(shader: Shader) -> String:
	var folder: String = shader.resource_path.get_slice("::", 0).get_base_dir()
	return _pattern(r'#include\s+"(?!res://|uid://)').sub(shader.code, '#include "%s/' % folder, true)


static func _pattern(text: String) -> RegEx:
	return RegEx.create_from_string(text)


static func _shader(code: String) -> Shader:
	var made: Shader = Shader.new()
	made.code = code
	return made
