# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/surface.svg")
class_name TensenUnlit
extends "res://addons/tensen/core/effect.gd"
## The base colour as it is, with no light.

## Multiplied with the model's own base colour.
@export_color_no_alpha var color: Color = Color("#ffffff"):
	set(value):
		if value != color:
			color = value
			_restyle()
## How much of the model's own colour is used.
@export_range(0, 1, 0.001) var base: float = 1.0:
	set(value):
		if value != base:
			base = value
			_restyle()
## Multiplies its light. What that takes above white glows under [code]bloom[/code].
@export_range(0, 64, 0.001) var intensity: float = 1.0:
	set(value):
		if value != intensity:
			intensity = value
			_restyle()


func _init() -> void:
	kind = &"surface"
	shader = preload("../materials/unlit.gdshader")
	_keys[&"color"] = {}
	_keys[&"base"] = {}
	_keys[&"intensity"] = {}
