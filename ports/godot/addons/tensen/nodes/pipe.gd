# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/surface.svg")
class_name TensenPipe
extends "res://addons/tensen/core/effect.gd"
## A see-through rainbow tube with a thick wall, which fades with distance.

## Distance from the camera at which it starts to fade. Left out, the object's front. Below 0, it is
## left out.
@export_range(-1, 1000000000000, 0.001) var fade_start: float = -1.0:
	set(value):
		if value != fade_start:
			fade_start = value
			_restyle()
## Distance at which nothing is left. Left out, the object's back. Below 0, it is left out.
@export_range(-1, 1000000000000, 0.001) var fade_end: float = -1.0:
	set(value):
		if value != fade_end:
			fade_end = value
			_restyle()
## Opacity through the middle; the wall is denser.
@export_range(0, 1, 0.001) var opacity: float = 0.7:
	set(value):
		if value != opacity:
			opacity = value
			_restyle()
## Opacity of the far wall, as a share of the near one's. At 0 it is not drawn, which halves the
## cost.
@export_range(0, 1, 0.001) var far_wall: float = 0.4:
	set(value):
		if value != far_wall:
			far_wall = value
			_restyle()
## Thickness of the wall, as a share of the radius.
@export_range(0.02, 0.9, 0.001) var thickness: float = 0.24:
	set(value):
		if value != thickness:
			thickness = value
			_restyle()
## Strength of the light lines on the outside and the inside of the wall.
@export_range(0, 1, 0.001) var rim: float = 0.8:
	set(value):
		if value != rim:
			rim = value
			_restyle()
## Where the rainbow starts, in turns of the colour wheel.
@export_range(0, 1, 0.001) var hue: float = 0.0:
	set(value):
		if value != hue:
			hue = value
			_restyle()
## Rainbows along the object's longest side.
@export_range(0, 64, 0.001) var cycles: float = 1.0:
	set(value):
		if value != cycles:
			cycles = value
			_restyle()
## How far the hue moves from the middle to the edge, in turns.
@export_range(-4, 4, 0.001) var iridescence: float = 0.25:
	set(value):
		if value != iridescence:
			iridescence = value
			_restyle()
## Rainbows that flow past each second.
@export_range(-10, 10, 0.001, "suffix:1/s") var flow: float = 0.25:
	set(value):
		if value != flow:
			flow = value
			_restyle()
## 0 is white and 1 is the full rainbow.
@export_range(0, 1, 0.001) var saturation: float = 1.0:
	set(value):
		if value != saturation:
			saturation = value
			_restyle()
## How much of the model's own light and dark shows.
@export_range(0, 1, 0.001) var detail: float = 0.4:
	set(value):
		if value != detail:
			detail = value
			_restyle()


func _init() -> void:
	kind = &"surface"
	shader = preload("../materials/pipe.gdshader")
	see_through = true
	_keys[&"fade_start"] = {}
	_keys[&"fade_end"] = {}
	_keys[&"opacity"] = {}
	_keys[&"far_wall"] = {}
	_keys[&"thickness"] = {}
	_keys[&"rim"] = {}
	_keys[&"hue"] = {}
	_keys[&"cycles"] = {}
	_keys[&"iridescence"] = {}
	_keys[&"flow"] = {}
	_keys[&"saturation"] = {}
	_keys[&"detail"] = {}
