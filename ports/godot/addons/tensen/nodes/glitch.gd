# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/effect.svg")
class_name TensenGlitch
extends "res://addons/tensen/core/effect.gd"
## A colour-split fringe to the left and right of the object, cut from the stencil attachment.

## How far the first layer reaches to each side.
@export_range(0, 128, 0.001, "suffix:px") var offset: float = 7.0:
	set(value):
		if value != offset:
			offset = value
			_restyle()
## Copies of the fringe; each reaches [code]offset[/code] further and is fainter.
@export_range(1, 8, 1) var layers: int = 3:
	set(value):
		if value != layers:
			layers = value
			_restyle()
## Opacity of the first layer.
@export_range(0, 1, 0.001) var opacity: float = 0.9:
	set(value):
		if value != opacity:
			opacity = value
			_restyle()
## How much bands of rows tear away from [code]offset[/code]; 0 is steady.
@export_range(0, 1, 0.001) var jitter: float = 0.4:
	set(value):
		if value != jitter:
			jitter = value
			_restyle()
## Height of a band of rows that tears as one.
@export_range(1, 256, 0.001, "suffix:px") var band: float = 14.0:
	set(value):
		if value != band:
			band = value
			_restyle()
## How often the tears change.
@export_range(0, 120, 0.001, "suffix:1/s") var fps: float = 12.0:
	set(value):
		if value != fps:
			fps = value
			_restyle()
## Chooses another pattern of tears.
@warning_ignore("shadowed_global_identifier")
@export_range(0, 65535, 1) var seed: int = 0:
	set(value):
		if value != seed:
			seed = value
			_restyle()
## Colour on the left.
@export_color_no_alpha var left: Color = Color("#00ffff"):
	set(value):
		if value != left:
			left = value
			_restyle()
## Colour on the right.
@export_color_no_alpha var right: Color = Color("#ff00ff"):
	set(value):
		if value != right:
			right = value
			_restyle()
## Fringe the whole object, also where other objects hide it; [code]"only"[/code] fringes just the
## hidden part.
@export_custom(PROPERTY_HINT_ENUM, "false,true,only") var xray: Variant = "false":
	set(value):
		value = str(value)
		if value != xray and _accepts(&"xray", [value]):
			xray = value
			_restyle()


func _init() -> void:
	kind = &"glitch"
	_keys[&"offset"] = {}
	_keys[&"layers"] = {}
	_keys[&"opacity"] = {}
	_keys[&"jitter"] = {}
	_keys[&"band"] = {}
	_keys[&"fps"] = {}
	_keys[&"seed"] = {}
	_keys[&"left"] = {}
	_keys[&"right"] = {}
	_keys[&"xray"] = {"false": 0, "true": 1, "only": 2}
