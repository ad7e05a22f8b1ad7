# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/surface.svg")
class_name TensenLeaves
extends "res://addons/tensen/core/effect.gd"
## Foliage like an illustration: an upright gradient in place of light, and stop-motion leaves.

## Colour at the top of the object.
@export_color_no_alpha var top: Color = Color("#e4ff4f"):
	set(value):
		if value != top:
			top = value
			_restyle()
## Colour at its bottom.
@export_color_no_alpha var bottom: Color = Color("#00858f"):
	set(value):
		if value != bottom:
			bottom = value
			_restyle()
## Flat steps from bottom to top; 0 is a smooth gradient.
@export_range(0, 16, 1) var bands: int = 0:
	set(value):
		if value != bands:
			bands = value
			_restyle()
## Steps a second of the motion; 0 is still.
@export_range(0, 120, 0.001, "suffix:1/s") var fps: float = 6.0:
	set(value):
		if value != fps:
			fps = value
			_restyle()
## How far the leaves move.
@export_range(0, 1, 0.001) var sway: float = 0.6:
	set(value):
		if value != sway:
			sway = value
			_restyle()
## Length of a built-in leaf, as a share of the object's longest side.
@export_range(0.01, 1, 0.001) var size: float = 0.14:
	set(value):
		if value != size:
			size = value
			_restyle()
## How much built-in leaves differ in tone.
@export_range(0, 1, 0.001) var variety: float = 0.5:
	set(value):
		if value != variety:
			variety = value
			_restyle()
## How much of the space between built-in leaves is cut away.
@export_range(0, 1, 0.001) var gaps: float = 0.85:
	set(value):
		if value != gaps:
			gaps = value
			_restyle()
## How much of the model's own light and dark shows.
@export_range(0, 1, 0.001) var detail: float = 0.6:
	set(value):
		if value != detail:
			detail = value
			_restyle()


func _init() -> void:
	kind = &"surface"
	shader = preload("../materials/leaves.gdshader")
	cuts_out = true
	_keys[&"top"] = {}
	_keys[&"bottom"] = {}
	_keys[&"bands"] = {}
	_keys[&"fps"] = {}
	_keys[&"sway"] = {}
	_keys[&"size"] = {}
	_keys[&"variety"] = {}
	_keys[&"gaps"] = {}
	_keys[&"detail"] = {}
