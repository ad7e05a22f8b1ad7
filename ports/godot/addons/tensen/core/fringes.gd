@tool
extends RefCounted
## One view's glitches: it numbers each object's samples in an image, for tensen's pass.

const Blocks := preload("../generated/blocks.gd")
const Gpu := preload("gpu.gd")
const Pens := preload("pens.gd")
const Raster := preload("raster.gd")
const Record := preload("record.gd")
const Region := preload("region.gd")
const View := preload("view.gd")
const SEEN: int = RenderingDevice.COMPARE_OP_GREATER_OR_EQUAL

var _gpu: Gpu = Gpu.new()
var _stencil: Raster = Raster.new(_gpu, "STENCIL")


func draw(view: View) -> void:
	var regions: Array[Region] = []
	var fringes: PackedByteArray = []
	var styles: PackedByteArray = []
	var all: Rect2i
	for region: Region in view.frame["glitches"]:
		var style: Dictionary = region.style
		var reach: float = style[&"offset"] * style[&"layers"] * (1.0 + style[&"jitter"])
		var extent: Dictionary = view.extent(region.box)
		var area: Rect2i = view.area_near(extent["cover"], Vector2(reach * view.pixel_scale + 5.0, 4.0))
		if area.has_area() and region in view.frame["draws"]:
			fringes.append_array(_fringe(view, style, regions.size(), area, extent["far"]))
			styles.append_array(region.bytes)
			all = all.merge(area) if regions else area
			regions.append(region)
	if regions.is_empty():
		return

	var arguments: Dictionary = {
		&"area": View.corners(all), &"count": regions.size(), &"bits": 0xffff
	}
	view.describe(_gpu, {&"clip_from_view": view.nearer(), &"glitch": arguments})
	_gpu.samples = view.samples
	_gpu.upload(Blocks.BIND_FRINGES, fringes)
	_gpu.upload(Blocks.BIND_GLITCHES, styles)
	_gpu.bind_image(Blocks.BIND_CANVAS, view.buffers.get_color_layer(0))
	_gpu.bind_texture(Blocks.BIND_SAMPLES, view.buffers.get_color_layer(0, view.samples > 1))
	_gpu.bind_texture(Blocks.BIND_STENCIL, _mark(view, regions))
	_gpu.run([_gpu.dispatch_of("glitch.comp", Gpu.groups_over(all.size))])


## A style has two numbers. The second is for what is seen of one whose `xray` is "only".
static func _fringe(
	view: View, style: Dictionary, index: int, area: Rect2i, far: float
) -> PackedByteArray:
	var fields: Dictionary = {
		&"area": View.corners(area),
		# Frame times such as 7/30 fall a rounding error short of the step that they begin.
		&"tick": floori(view.frame["time"] * style[&"fps"] + 1e-4),
		&"stencil": index * 2 + 1,
		&"seen": index * 2 + (1 if Pens.is_drawn(style, false) else 2),
		&"behind": -1.0 if Pens.is_drawn(style, false) else minf(view.depth_at(far), 1.0),
		&"style": Vector2i(index, 0),
	}
	return Record.pack(&"Fringe", fields)


func _mark(view: View, regions: Array[Region]) -> RID:
	var format: int = RenderingDevice.DATA_FORMAT_R16_UINT
	var stencil: RID = _gpu.attachment(&"stencil", view.size, format, view.samples)
	_stencil.begin([stencil, view.depth], view.samples)
	for xray: bool in [false, true]:
		for index: int in regions.size():
			if Pens.is_drawn(regions[index].style, true) != xray:
				continue
			var draws: Array = view.frame["draws"][regions[index]]
			var test: int = RenderingDevice.COMPARE_OP_ALWAYS if xray else SEEN
			_stencil.draw(draws, {&"stencil": index * 2 + 1}, test)
			if not Pens.is_drawn(regions[index].style, false):
				_stencil.draw(draws, {&"stencil": index * 2 + 2}, SEEN)
	_gpu.device.draw_list_end()
	return stencil
