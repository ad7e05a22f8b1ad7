# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
class_name TensenPipe
extends "res://addons/tensen/core/effect.gd"
## A see-through rainbow tube with a thick wall, which fades with distance.

## Distance from the camera at which it starts to fade. Left out, the object's front. Below 0, it is
## left out.
@export_range(-1, 1000000000000, 0.001) var fade_start: float = -1.0
## Distance at which nothing is left. Left out, the object's back. Below 0, it is left out.
@export_range(-1, 1000000000000, 0.001) var fade_end: float = -1.0
## Opacity through the middle; the wall is denser.
@export_range(0, 1, 0.001) var opacity: float = 0.7
## Opacity of the far wall, as a share of the near one's. At 0 it is not drawn, which halves the
## cost.
@export_range(0, 1, 0.001) var far_wall: float = 0.4
## Thickness of the wall, as a share of the radius.
@export_range(0.02, 0.9, 0.001) var thickness: float = 0.24
## Strength of the light lines on the outside and the inside of the wall.
@export_range(0, 1, 0.001) var rim: float = 0.8
## Where the rainbow starts, in turns of the colour wheel.
@export_range(0, 1, 0.001) var hue: float = 0.0
## Rainbows along the object's longest side.
@export_range(0, 64, 0.001) var cycles: float = 1.0
## How far the hue moves from the middle to the edge, in turns.
@export_range(-4, 4, 0.001) var iridescence: float = 0.25
## Rainbows that flow past each second.
@export_range(-10, 10, 0.001, "suffix:1/s") var flow: float = 0.25
## 0 is white and 1 is the full rainbow.
@export_range(0, 1, 0.001) var saturation: float = 1.0
## How much of the model's own light and dark shows.
@export_range(0, 1, 0.001) var detail: float = 0.4


func _init() -> void:
	kind = &"surface"
	shader = preload("../materials/pipe.gdshader")
	see_through = true
	_keys[&"fade_start"] = []
	_keys[&"fade_end"] = []
	_keys[&"opacity"] = []
	_keys[&"far_wall"] = []
	_keys[&"thickness"] = []
	_keys[&"rim"] = []
	_keys[&"hue"] = []
	_keys[&"cycles"] = []
	_keys[&"iridescence"] = []
	_keys[&"flow"] = []
	_keys[&"saturation"] = []
	_keys[&"detail"] = []
