# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/effect.svg")
class_name TensenOutline
extends "res://addons/tensen/core/effect.gd"
## A dotted, dashed or solid line on the silhouette alone.

## The kind of mark.
@export_enum("dots", "dashes", "solid") var style: String = "dots":
	set(value):
		if value != style and _accepts(&"style", [value]):
			style = value
			_restyle()
## Colour of the marks.
@export_color_no_alpha var color: Color = Color("#ff5c8a"):
	set(value):
		if value != color:
			color = value
			_restyle()
## A colour drawn round each mark, which keeps it readable on any background. With no alpha, it is
## left out.
@export var halo: Color = Color(0, 0, 0, 0):
	set(value):
		if value != halo:
			halo = value
			_restyle()
## Thickness of a mark.
@export_range(0.5, 64, 0.001, "suffix:px") var width: float = 7.0:
	set(value):
		if value != width:
			width = value
			_restyle()
## Distance from one mark to the next.
@export_range(2, 512, 0.001, "suffix:px") var period: float = 22.0:
	set(value):
		if value != period:
			period = value
			_restyle()
## Length of a dash, caps included, as a share of [code]period[/code].
@export_range(0.05, 0.95, 0.001) var dash: float = 0.6:
	set(value):
		if value != dash:
			dash = value
			_restyle()
## The ends of a dash.
@export_enum("round", "flat") var cap: String = "round":
	set(value):
		if value != cap and _accepts(&"cap", [value]):
			cap = value
			_restyle()
## Distance from the silhouette outward to the middle of the line.
@export_range(0, 64, 0.001, "suffix:px") var offset: float = 0.0:
	set(value):
		if value != offset:
			offset = value
			_restyle()
## How fast marks march along the line; positive is clockwise.
@export_range(-500, 500, 0.001, "suffix:px/s") var speed: float = 0.0:
	set(value):
		if value != speed:
			speed = value
			_restyle()
## Also outline see-through holes ([code]trace[/code] only).
@export var holes: bool = true:
	set(value):
		if value != holes:
			holes = value
			_restyle()
## Draw marks also where other objects hide them, or only there.
@export_custom(PROPERTY_HINT_ENUM, "false,true,only") var xray: Variant = "false":
	set(value):
		value = str(value)
		if value != xray and _accepts(&"xray", [value]):
			xray = value
			_restyle()
## Objects with the same group share one outline, in the first one's style ([code]trace[/code]
## only).
@export var group: String = "":
	set(value):
		if value != group:
			group = value
			_restyle()


func _init() -> void:
	kind = &"outline"
	_keys[&"style"] = {"dots": 0, "dashes": 1, "solid": 2}
	_keys[&"color"] = {}
	_keys[&"halo"] = {}
	_keys[&"width"] = {}
	_keys[&"period"] = {}
	_keys[&"dash"] = {}
	_keys[&"cap"] = {"round": 0, "flat": 1}
	_keys[&"offset"] = {}
	_keys[&"speed"] = {}
	_keys[&"holes"] = {}
	_keys[&"xray"] = {"false": 0, "true": 1, "only": 2}
	_keys[&"group"] = {}
