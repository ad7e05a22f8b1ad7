@tool
extends RefCounted
## A pen for each style of outline, and the colours of their ink.

const Blocks := preload("../generated/blocks.gd")
const Table := preload("table.gd")

var styles: Array
## The index of each style's record.
var numbers: Dictionary[Dictionary, int] = {}
var records: Table = Table.new(&"Pen")
var colors: PackedByteArray = []
## The styles' `NEEDS_` bits.
var needs: int = 0
## How far a tile can reach past the frame, in the pixels of a style.
var reach: float = 0.0
## The styles whose marks march.
var marching: Array[int] = []


## Whether a style is drawn where nothing hides it, or where something does.
static func is_drawn(style: Dictionary, hidden: bool) -> bool:
	return style[&"xray"] != ("false" if hidden else "only")


func _init(all: Array) -> void:
	styles = all
	# Marks of one colour fuse, later colours lie on top, and halos lie below them all.
	var layers: Dictionary[Array, int] = {}
	for key: StringName in [&"halo", &"color"]:
		for style: Dictionary in styles:
			layers.get_or_add([key, style[key]], layers.size())
	for layer: Array in layers:
		colors.append_array(PackedColorArray([layer[1].srgb_to_linear()]).to_byte_array())

	for style: Dictionary in styles:
		var pen: Dictionary = {
			&"flat_caps": style[&"cap"],
			&"radius": style[&"width"] / 2.0,
			&"layer": layers[[&"color", style[&"color"]]],
			&"halo_layer": layers[[&"halo", style[&"halo"]]],
			&"halo": float(style[&"halo"].a > 0.0),
			&"where_seen": float(is_drawn(style, false)),
			&"where_hidden": float(is_drawn(style, true)),
		}
		var index: int = records.take()
		numbers[style] = index
		records.put(index, pen.merged(style))
		if style[&"speed"] != 0.0:
			marching.append(index)
		needs |= Blocks.NEEDS_SOLID if style[&"style"] == Blocks.STYLE_SOLID else Blocks.NEEDS_MARKS
		needs |= Blocks.NEEDS_TRACING | (Blocks.NEEDS_OFFSET if style[&"offset"] > 0.0 else 0)
		reach = maxf(reach, style[&"period"] * 2.0 + pen[&"radius"] + style[&"offset"])


func march(time: float) -> void:
	for index: int in marching:
		var rate: float = styles[index][&"speed"] / maxf(styles[index][&"period"], 1e-3)
		records.put(index, {&"phase": fposmod(rate * time, 1.0)})
