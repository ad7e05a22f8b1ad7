# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/effect.svg")
class_name TensenHatch
extends "res://addons/tensen/core/effect.gd"
## Shade drawn in strokes that wrap round the form, as in an engraving.

## What the shade is drawn with.
@export_enum("lines", "cross", "dots") var style: String = "lines":
	set(value):
		if value != style and _accepts(&"style", [value]):
			style = value
			_restyle()
## Colour of the ink.
@export_color_no_alpha var color: Color = Color("#101018"):
	set(value):
		if value != color:
			color = value
			_restyle()
## Distance from one stroke to the next, however far off the object is.
@export_range(2, 128, 0.001, "suffix:px") var period: float = 8.0:
	set(value):
		if value != period:
			period = value
			_restyle()
## The share of ink where no light falls.
@export_range(0, 1, 0.001) var darkness: float = 0.5:
	set(value):
		if value != darkness:
			darkness = value
			_restyle()
## Shade fainter than this is left bare.
@export_range(0, 1, 0.001) var highlight: float = 0.06:
	set(value):
		if value != highlight:
			highlight = value
			_restyle()
## How far the model's own dark colours count as shade.
@export_range(0, 1, 0.001) var base: float = 0.0:
	set(value):
		if value != base:
			base = value
			_restyle()
## Turns the strokes anticlockwise on the surface. Each whole degree is baked by itself.
@export_range(-180, 180, 0.001, "suffix:°") var angle: float = 0.0:
	set(value):
		if value != angle:
			angle = value
			_restyle()
## How gradually a stroke narrows away where strokes crowd.
@export_range(0, 1, 0.001) var taper: float = 0.45:
	set(value):
		if value != taper:
			taper = value
			_restyle()
## How far strokes wander, as if drawn by hand.
@export_range(0, 16, 0.001, "suffix:px") var wobble: float = 0.0:
	set(value):
		if value != wobble:
			wobble = value
			_restyle()


func _init() -> void:
	kind = &"add_on"
	prefix = "hatching_"
	include = preload("../materials/hatch.gdshaderinc")
	hooks = ["hatch"]
	_keys[&"style"] = {"lines": 0, "cross": 1, "dots": 2}
	_keys[&"color"] = {}
	_keys[&"period"] = {}
	_keys[&"darkness"] = {}
	_keys[&"highlight"] = {}
	_keys[&"base"] = {}
	_keys[&"angle"] = {}
	_keys[&"taper"] = {}
	_keys[&"wobble"] = {}
