@tool
extends RefCounted
## Draws pieces into the mask or into a stencil.

const Blocks := preload("../generated/blocks.gd")
const Gpu := preload("gpu.gd")
const Record := preload("record.gd")
const Shapes := preload("shapes.gd")
const TOPOLOGIES: Array[int] = [
	RenderingDevice.RENDER_PRIMITIVE_POINTS,
	RenderingDevice.RENDER_PRIMITIVE_LINES,
	RenderingDevice.RENDER_PRIMITIVE_LINESTRIPS,
	RenderingDevice.RENDER_PRIMITIVE_TRIANGLES,
	RenderingDevice.RENDER_PRIMITIVE_TRIANGLE_STRIPS,
]

static var _first_at: int = Blocks.RECORDS[&"Draw"][1][&"first_instance"][0]
static var _copied_at: int = Blocks.RECORDS[&"Draw"][1][&"is_copied"][0]

var _gpu: Gpu
var _device: RenderingDevice
var _target: String
var _attachments: Array[RID] = []
var _framebuffer: RID
var _samples: int
var _list: int
var _white: RID
## A shader and a pipeline for each kind of draw, and the kind that is bound.
var _programs: Dictionary[int, Array] = {}
var _kind: int


## `target` is "MASK" or "STENCIL".
func _init(gpu: Gpu, target: String) -> void:
	_gpu = gpu
	_device = gpu.device
	_target = target


## Begins a draw list, which the caller ends. A stencil is cleared, and has the scene's depth too.
func begin(attachments: Array[RID], samples: int) -> void:
	if attachments != _attachments:
		_attachments = attachments
		_framebuffer = FramebufferCacheRD.get_cache_multipass(attachments, [], 1)
		_samples = samples
		_programs.clear()
	_kind = -1
	# No texture can be made within a draw list.
	_white = _gpu.texel(Color.WHITE)
	if _target == "MASK":
		_list = _device.draw_list_begin(_framebuffer, RenderingDevice.DRAW_IGNORE_COLOR_ALL)
	else:
		var nothing: PackedColorArray = [Color(0, 0, 0, 0)]
		_list = _device.draw_list_begin(_framebuffer, RenderingDevice.DRAW_CLEAR_COLOR_0, nothing)


## `test` is how depth is compared, or -1.
func draw(draws: Array, constants: Dictionary, test: int) -> void:
	var pushed: PackedByteArray = Record.pack(&"Draw", constants)
	for it: Shapes.Draw in draws:
		var kind: int = (test + 1) << 4 | it.geometry.primitive << 1 | int(it.cuts)
		if kind != _kind:
			_kind = kind
			if kind not in _programs:
				_programs[kind] = _program(it, test)
			_device.draw_list_bind_render_pipeline(_list, _programs[kind][1])
			_device.draw_list_bind_uniform_set(_list, _gpu.bindings(_programs[kind][0]), 0)
		var buffers: Array[RID] = it.geometry.buffers(_device)
		if not _device.uniform_set_is_valid(it.uniforms):
			it.uniforms = _uniforms(it, buffers[1], _programs[kind][0])
		pushed.encode_u32(_first_at, it.first)
		pushed.encode_u32(_copied_at, int(it.is_copied))
		_device.draw_list_bind_uniform_set(_list, it.uniforms, 1)
		_device.draw_list_bind_index_array(_list, buffers[0])
		_device.draw_list_set_push_constant(_list, pushed, pushed.size())
		_device.draw_list_draw(_list, true, it.count)


func _uniforms(it: Shapes.Draw, words: RID, shader: RID) -> RID:
	var texture: RID = _white
	if it.texture:
		texture = RenderingServer.texture_get_rd_texture(it.texture.get_rid())
	var own: Array[RDUniform] = [
		Gpu.uniform(0, RenderingDevice.UNIFORM_TYPE_STORAGE_BUFFER, [words]),
		_gpu.sampled(1, texture, true, true),
	]
	return UniformSetCacheRD.get_cache(shader, 1, own)


func _program(it: Shapes.Draw, test: int) -> Array:
	var defines: Array = [_target, "CUTS"] if it.cuts else [_target]
	var shader: RID = _gpu.shader(["piece.vert", "piece.frag"], defines)
	var format: int = _device.framebuffer_get_format(_framebuffer)
	var key: Array = [shader, format, it.geometry.primitive, test]
	return [shader, _gpu.cached(key, _pipeline.bindv(key))]


func _pipeline(shader: RID, format: int, primitive: int, test: int) -> RID:
	var raster: RDPipelineRasterizationState = RDPipelineRasterizationState.new()
	var multisample: RDPipelineMultisampleState = RDPipelineMultisampleState.new()
	var depths: RDPipelineDepthStencilState = RDPipelineDepthStencilState.new()
	var blend: RDPipelineColorBlendState = RDPipelineColorBlendState.new()
	multisample.sample_count = Gpu.sample_flag(_samples)
	blend.attachments = [RDPipelineColorBlendStateAttachment.new()]
	if test < 0:
		for channel: String in ["write_r", "write_g", "write_b", "write_a"]:
			blend.attachments[0].set(channel, false)
	else:
		depths.enable_depth_test = true
		depths.depth_compare_operator = test as RenderingDevice.CompareOperator
		raster.depth_bias_enabled = true
		raster.depth_bias_slope_factor = 0.25
	return _device.render_pipeline_create(
		shader, format, -1, TOPOLOGIES[primitive], raster, multisample, depths, blend
	)
