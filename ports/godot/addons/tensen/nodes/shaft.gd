# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/surface.svg")
class_name TensenShaft
extends "res://addons/tensen/core/effect.gd"
## An endless pit behind each flat face. Lengths are in widths of the opening's shorter side.

## The outline of the opening, and of the platforms.
@export_enum("square", "round") var shape: String = "square":
	set(value):
		if value != shape and _accepts(&"shape", [value]):
			shape = value
			_restyle()
## Width of the floor left around the opening, as a share of the face's shorter side.
@export_range(0, 0.4, 0.001) var rim: float = 0.04:
	set(value):
		if value != rim:
			rim = value
			_restyle()
## Colour of that floor.
@warning_ignore("shadowed_global_identifier")
@export_color_no_alpha var floor: Color = Color("#fff3dc"):
	set(value):
		if value != floor:
			floor = value
			_restyle()
## Colour of the walls at the top.
@export_color_no_alpha var wall: Color = Color("#2a1480"):
	set(value):
		if value != wall:
			wall = value
			_restyle()
## Colour that the fog passes through on the way down.
@export_color_no_alpha var glow: Color = Color("#f02fb4"):
	set(value):
		if value != glow:
			glow = value
			_restyle()
## Colour of the fog where it hides everything.
@export_color_no_alpha var fog: Color = Color("#ffe9a8"):
	set(value):
		if value != fog:
			fog = value
			_restyle()
## How far down the fog hides everything.
@export_range(0.1, 50, 0.001) var depth: float = 3.0:
	set(value):
		if value != depth:
			depth = value
			_restyle()
## How much lighter and darker the walls are on different sides.
@export_range(0, 1, 0.001) var shading: float = 0.4:
	set(value):
		if value != shading:
			shading = value
			_restyle()
## Dots along one width of wall.
@export_range(1, 64, 1) var dots: int = 8:
	set(value):
		if value != dots:
			dots = value
			_restyle()
## Diameter of a dot, as a share of the distance between dots.
@export_range(0, 0.9, 0.001) var dot_size: float = 0.5:
	set(value):
		if value != dot_size:
			dot_size = value
			_restyle()
## Colour of a dot that is lit.
@export_color_no_alpha var dot_on: Color = Color("#5cffe4"):
	set(value):
		if value != dot_on:
			dot_on = value
			_restyle()
## Colour of a dot that is not.
@export_color_no_alpha var dot_off: Color = Color("#5a35d6"):
	set(value):
		if value != dot_off:
			dot_off = value
			_restyle()
## The share of its time for which a dot is lit.
@export_range(0, 1, 0.001) var lit: float = 0.35:
	set(value):
		if value != lit:
			lit = value
			_restyle()
## Time after which the blinking and floating repeat.
@export_range(0.1, 600, 0.001, "suffix:s") var period: float = 4.0:
	set(value):
		if value != period:
			period = value
			_restyle()
## Layers with a floating platform, which wind down like a stair.
@export_range(0, 16, 1) var platforms: int = 6:
	set(value):
		if value != platforms:
			platforms = value
			_restyle()
## Depth from one layer to the next.
@export_range(0.02, 4, 0.001) var platform_gap: float = 0.16:
	set(value):
		if value != platform_gap:
			platform_gap = value
			_restyle()
## Width of a platform.
@export_range(0.02, 0.7, 0.001) var platform_size: float = 0.2:
	set(value):
		if value != platform_size:
			platform_size = value
			_restyle()
## Colour of a platform's top.
@export_color_no_alpha var platform_top: Color = Color("#ffe23d"):
	set(value):
		if value != platform_top:
			platform_top = value
			_restyle()
## Colour of its sides.
@export_color_no_alpha var platform_side: Color = Color("#ff7a3d"):
	set(value):
		if value != platform_side:
			platform_side = value
			_restyle()
## How far platforms float up and down, as a share of [code]platform_gap[/code].
@export_range(0, 0.35, 0.001) var bob: float = 0.12:
	set(value):
		if value != bob:
			bob = value
			_restyle()
## How a platform's layer is placed.
@export_enum("exact", "bump") var parallax: String = "exact":
	set(value):
		if value != parallax and _accepts(&"parallax", [value]):
			parallax = value
			_restyle()
## Chooses another pattern of blinks and platforms.
@warning_ignore("shadowed_global_identifier")
@export_range(0, 65535, 1) var seed: int = 0:
	set(value):
		if value != seed:
			seed = value
			_restyle()


func _init() -> void:
	kind = &"surface"
	shader = preload("../materials/shaft.gdshader")
	reads_sun = true
	facets = true
	_keys[&"shape"] = {"square": 0, "round": 1}
	_keys[&"rim"] = {}
	_keys[&"floor"] = {}
	_keys[&"wall"] = {}
	_keys[&"glow"] = {}
	_keys[&"fog"] = {}
	_keys[&"depth"] = {}
	_keys[&"shading"] = {}
	_keys[&"dots"] = {}
	_keys[&"dot_size"] = {}
	_keys[&"dot_on"] = {}
	_keys[&"dot_off"] = {}
	_keys[&"lit"] = {}
	_keys[&"period"] = {}
	_keys[&"platforms"] = {}
	_keys[&"platform_gap"] = {}
	_keys[&"platform_size"] = {}
	_keys[&"platform_top"] = {}
	_keys[&"platform_side"] = {}
	_keys[&"bob"] = {}
	_keys[&"parallax"] = {"exact": 0, "bump": 1}
	_keys[&"seed"] = {}
