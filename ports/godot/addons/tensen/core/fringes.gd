@tool
extends RefCounted
## The glitch: numbers each object's samples in an image, and runs tensen's pass over that.

const Blocks := preload("../generated/blocks.gd")
const Pens := preload("pens.gd")
const Record := preload("record.gd")
const View := preload("view.gd")


static func draw(view: View) -> void:
	# Objects of one style share a number, so that no fringe lies between them.
	var styles: Dictionary[Dictionary, Dictionary] = {}
	var marks: Array[Array] = []
	for glitch: Dictionary in view.frame["glitches"]:
		var style: Dictionary = glitch["style"]
		var reach: float = style[&"offset"] * style[&"layers"] * (1.0 + style[&"jitter"])
		var extent: Dictionary = view.extent(glitch["placed"], glitch["box"])
		var area: Rect2i = view.area_near(extent["cover"], Vector2(reach * view.pixel_scale + 5.0, 4.0))
		if area.has_area() and glitch["draws"]:
			var fringe: Dictionary = styles.get_or_add(style, _fringe(view, style, styles.size(), area))
			fringe["covered"] = area.merge(fringe["covered"])
			fringe[&"behind"] = minf(fringe[&"behind"], view.depth_at(extent["far"]))
			marks.append([style, glitch["draws"], fringe[&"stencil"]])
	if marks.is_empty():
		return

	var all: Rect2i = styles.values()[0]["covered"]
	for fringe: Dictionary in styles.values():
		fringe[&"area"] = View.corners(fringe["covered"])
		all = all.merge(fringe["covered"])
	# Godot may draw a mesh at a lower level of detail, so ours comes a pixel's width nearer.
	var nearer: Transform3D = Transform3D(Basis.from_scale(Vector3.ONE * (1.0 - 1.0 / view.focal)))
	if view.orthographic:
		nearer = Transform3D(Basis(), Vector3.BACK / view.focal)
	var clip: Projection = view.projection * Projection(nearer * view.view_from_world)
	var arguments: Dictionary = {&"area": View.corners(all), &"count": styles.size()}
	view.describe({&"clip_from_world": clip, &"glitch": arguments})
	view.gpu.upload(Blocks.BIND_FRINGES, Record.pack_all(&"Fringe", styles.values()))
	view.gpu.upload(Blocks.BIND_GLITCHES, Record.pack_all(&"Glitch", styles.keys()))
	view.gpu.bind_texture(Blocks.BIND_STENCIL, _mark(view, marks))
	view.gpu.cover("glitch.comp", all)


## A style has two numbers. The second is for what is seen of one whose `xray` is "only".
static func _fringe(view: View, style: Dictionary, index: int, area: Rect2i) -> Dictionary:
	return {
		# Frame times such as 7/30 fall a rounding error short of the step that they begin.
		&"tick": floori(view.frame["time"] * style[&"fps"] + 1e-4),
		&"stencil": index * 2 + 1,
		&"seen": index * 2 + (1 if Pens.is_drawn(style, false) else 2),
		&"behind": -1.0 if Pens.is_drawn(style, false) else 1.0,
		&"style": Vector2i(index, 0),
		"covered": area,
	}


static func _mark(view: View, marks: Array[Array]) -> RID:
	var device: RenderingDevice = view.gpu.device
	var samples: int = view.gpu.samples
	var stencil: RID = view.gpu.attachment(&"stencil", view.size, device.DATA_FORMAT_R16_UINT, samples)
	var framebuffer: RID = FramebufferCacheRD.get_cache_multipass([stencil, view.depth], [], 1)
	var seen: Dictionary = {
		"framebuffer": framebuffer, "samples": samples, "test": device.COMPARE_OP_GREATER_OR_EQUAL
	}
	var whole: Dictionary = seen.merged({"test": device.COMPARE_OP_ALWAYS}, true)
	var list: int = device.draw_list_begin(framebuffer, device.DRAW_CLEAR_COLOR_0, [Color(0, 0, 0, 0)])
	for xray: bool in [false, true]:
		for mark: Array in marks:
			if Pens.is_drawn(mark[0], true) != xray:
				continue
			view.draw(list, mark[1], {&"stencil": mark[2]}, whole if xray else seen)
			if not Pens.is_drawn(mark[0], false):
				view.draw(list, mark[1], {&"stencil": mark[2] + 1}, seen)
	device.draw_list_end()
	return stencil
