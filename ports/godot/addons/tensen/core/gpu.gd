@tool
extends RefCounted
## One view's buffers and images, and the shaders that all views share.

const Blocks := preload("../generated/blocks.gd")
const SOURCES: Resource = preload("../generated/shaders.tres")
## The shaders that read the scene's samples, and so are compiled for their number.
const SAMPLING: Array[String] = ["glitch.comp", "stroke/ink/draw.comp", "post/"]

## Shaders, pipelines and samplers, by all that they were made from. They last until the game ends.
static var _programs: Dictionary[Array, RID] = {}

var device: RenderingDevice = RenderingServer.get_rendering_device()
## Samples in a pixel of the view.
var samples: int = 1

var _bound: Dictionary[int, RDUniform] = {}
var _rids: Dictionary = {}
var _sizes: Dictionary = {}
## By binding: the bytes in use, and what was last uploaded.
var _used: Dictionary[int, int] = {}
var _uploaded: Dictionary[int, PackedByteArray] = {}
## Each shader's set of all that is bound, now and after the next [method swap].
var _sets: Dictionary[RID, RID] = {}
var _swapped_sets: Dictionary[RID, RID] = {}


## A compute shader, ready to run.
class Dispatch:
	var shader: RID
	var pipeline: RID
	var groups: Vector2i
	var constants: PackedByteArray


static func release_programs() -> void:
	var newest_first: Array = _programs.values()
	newest_first.reverse()
	release(newest_first)
	_programs.clear()


## Frees these on the render thread.
static func release(rids: Array) -> void:
	for rid: RID in rids:
		if rid.is_valid():
			var free_rid: Callable = RenderingServer.get_rendering_device().free_rid
			RenderingServer.call_on_render_thread(free_rid.bind(rid))


static func uniform(binding: int, type: int, ids: Array[RID]) -> RDUniform:
	var made: RDUniform = RDUniform.new()
	made.binding = binding
	made.uniform_type = type as RenderingDevice.UniformType
	ids.map(made.add_id)
	return made


## `effect` is the code of a user's effect, if that is what it runs.
static func _expanded(file: String, effect: String) -> String:
	if effect and file == "effect.glsl":
		return effect
	var parts: PackedStringArray = SOURCES.get_meta(&"files")[file].split('#include "')
	for index: int in range(1, parts.size()):
		var rest: PackedStringArray = parts[index].split('"', true, 1)
		parts[index] = _expanded(rest[0], effect) + rest[1]
	return "".join(parts)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		release(_rids.values())


## Binds a buffer of at least `size` bytes. It has lost its contents if it had to grow.
func reserve(binding: int, size: int) -> void:
	_used[binding] = size
	if _sizes.get(binding, -1) < size:
		_sizes[binding] = (size + (size >> 2) + 256) & ~15
		var is_uniform: bool = binding == Blocks.LIST_VIEW
		var make: Callable = device.uniform_buffer_create if is_uniform else device.storage_buffer_create
		_replace(binding, make.call(_sizes[binding]))
		var type: int = device.UNIFORM_TYPE_STORAGE_BUFFER
		type = device.UNIFORM_TYPE_UNIFORM_BUFFER if is_uniform else type
		_bind(uniform(binding, type, [_rids[binding]]))


func buffer(binding: int) -> RID:
	return _rids[binding]


func clear(binding: int) -> void:
	device.buffer_clear(_rids[binding], 0, (_used[binding] + 3) & ~3)


## It does nothing if it was last given this very array.
func upload(binding: int, bytes: PackedByteArray) -> void:
	if not is_same(_uploaded.get(binding), bytes):
		_uploaded[binding] = bytes
		reserve(binding, bytes.size())
		if not bytes.is_empty():
			device.buffer_update(_rids[binding], 0, bytes.size(), bytes)


## Exchanges the buffers of each pair of bindings, which must be the same pairs every time.
func swap(pairs: Array[Vector2i]) -> void:
	for pair: Vector2i in pairs:
		for table: Dictionary in [_rids, _sizes, _bound]:
			var kept: Variant = table[pair.x]
			table[pair.x] = table[pair.y]
			table[pair.y] = kept
		_bound[pair.x].binding = pair.x
		_bound[pair.y].binding = pair.y
	var sets: Dictionary[RID, RID] = _sets
	_sets = _swapped_sets
	_swapped_sets = sets


func bind_image(binding: int, image: RID) -> void:
	if binding not in _bound or _bound[binding].get_ids()[0] != image:
		_bind(uniform(binding, device.UNIFORM_TYPE_IMAGE, [image]))


func bind_texture(binding: int, texture: RID, filters: bool = false, repeats: bool = true) -> void:
	if binding not in _bound or _bound[binding].get_ids() != [_sampler(filters, repeats), texture]:
		_bind(sampled(binding, texture, filters, repeats))


func sampled(binding: int, texture: RID, filters: bool, repeats: bool) -> RDUniform:
	var ids: Array[RID] = [_sampler(filters, repeats), texture]
	return uniform(binding, device.UNIFORM_TYPE_SAMPLER_WITH_TEXTURE, ids)


## An image to draw into and to read, which lasts until another size is asked for.
func attachment(name: StringName, size: Vector2i, format: int, count: int) -> RID:
	if _sizes.get(name) != [size, count]:
		var kind: RDTextureFormat = RDTextureFormat.new()
		kind.width = size.x
		kind.height = size.y
		kind.format = format as RenderingDevice.DataFormat
		kind.samples = sample_flag(count)
		kind.usage_bits = device.TEXTURE_USAGE_COLOR_ATTACHMENT_BIT | device.TEXTURE_USAGE_SAMPLING_BIT
		if format == device.DATA_FORMAT_R16G16B16A16_SFLOAT:
			kind.usage_bits |= device.TEXTURE_USAGE_STORAGE_BIT | device.TEXTURE_USAGE_CAN_COPY_TO_BIT
		_sizes[name] = [size, count]
		_replace(name, device.texture_create(kind, RDTextureView.new()))
	return _rids[name]


## An image of one pixel.
func texel(color: Color) -> RID:
	if [color] not in _programs:
		var kind: RDTextureFormat = RDTextureFormat.new()
		kind.format = RenderingDevice.DATA_FORMAT_R8G8B8A8_UNORM
		kind.usage_bits = RenderingDevice.TEXTURE_USAGE_SAMPLING_BIT
		var bytes: PackedByteArray = [color.r8, color.g8, color.b8, color.a8]
		_programs[[color]] = device.texture_create(kind, RDTextureView.new(), [bytes])
	return _programs[[color]]


static func sample_flag(count: int) -> RenderingDevice.TextureSamples:
	return [1, 2, 4, 8].find(count) as RenderingDevice.TextureSamples


## Made once for each `key`.
func cached(key: Array, make: Callable) -> RID:
	if key not in _programs:
		var made: RID = make.call()
		_programs[key] = made
	return _programs[key]


## Of one compute shader, or of a vertex and a fragment shader.
func shader(files: Array, defines: Array = [], effect: String = "") -> RID:
	return cached([files, defines, effect], _compile.bind(files, defines, effect))


## All that is bound, as a shader's first set.
func bindings(program: RID) -> RID:
	if program not in _sets:
		_sets[program] = UniformSetCacheRD.get_cache(program, 0, _bound.values())
	return _sets[program]


func dispatch_of(
	file: String,
	groups: Vector2i,
	constants: PackedByteArray = [],
	defines: Array = [],
	effect: String = ""
) -> Dispatch:
	if SAMPLING.any(func(start: String) -> bool: return file.begins_with(start)):
		defines = defines + ["SAMPLES %d" % mini(samples, 4)] + (["MULTISAMPLED"] if samples > 1 else [])
	var made: Dispatch = Dispatch.new()
	made.shader = shader([file], defines, effect)
	made.pipeline = cached([made.shader], device.compute_pipeline_create.bind(made.shader))
	made.groups = groups
	made.constants = constants
	return made


## Runs each after all that came before.
func run(dispatches: Array[Dispatch]) -> void:
	for it: Dispatch in dispatches:
		var list: int = device.compute_list_begin()
		device.compute_list_bind_compute_pipeline(list, it.pipeline)
		device.compute_list_bind_uniform_set(list, bindings(it.shader), 0)
		if it.constants:
			device.compute_list_set_push_constant(list, it.constants, it.constants.size())
		device.compute_list_dispatch(list, it.groups.x, it.groups.y, 1)
		device.compute_list_end()


## The workgroups of a shader that has a thread for each pixel of an area.
static func groups_over(size: Vector2i) -> Vector2i:
	return (size + Vector2i.ONE * (Blocks.GROUP_SIDE - 1)) / Blocks.GROUP_SIDE


func _sampler(filters: bool, repeats: bool) -> RID:
	if [filters, repeats] not in _programs:
		var state: RDSamplerState = RDSamplerState.new()
		if filters:
			state.mag_filter = RenderingDevice.SAMPLER_FILTER_LINEAR
			state.min_filter = RenderingDevice.SAMPLER_FILTER_LINEAR
		if repeats:
			state.repeat_u = RenderingDevice.SAMPLER_REPEAT_MODE_REPEAT
			state.repeat_v = RenderingDevice.SAMPLER_REPEAT_MODE_REPEAT
		_programs[[filters, repeats]] = device.sampler_create(state)
	return _programs[[filters, repeats]]


func _bind(bound: RDUniform) -> void:
	_bound[bound.binding] = bound
	_sets.clear()
	_swapped_sets.clear()


func _replace(key: Variant, rid: RID) -> void:
	if key in _rids:
		device.free_rid(_rids[key])
	_rids[key] = rid


func _compile(files: Array, defines: Array, effect: String) -> RID:
	var source: RDShaderSource = RDShaderSource.new()
	var head: String = "#version 460\n"
	for define: String in defines:
		head += "#define %s\n" % define
	var stages: Array = [device.SHADER_STAGE_VERTEX, device.SHADER_STAGE_FRAGMENT]
	stages = stages if files.size() > 1 else [device.SHADER_STAGE_COMPUTE]
	for index: int in files.size():
		var code: String = _expanded(files[index], effect).split("\n", true, 1)[1]
		source.set_stage_source(stages[index], head + code)
	var spirv: RDShaderSPIRV = device.shader_compile_spirv_from_source(source)
	for stage: int in stages:
		if spirv.get_stage_compile_error(stage):
			push_error("%s: %s" % [files, spirv.get_stage_compile_error(stage)])
	return device.shader_create_from_spirv(spirv, files[0])
