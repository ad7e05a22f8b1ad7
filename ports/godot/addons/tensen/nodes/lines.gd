# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/lines.svg")
class_name TensenLines
extends "res://addons/tensen/core/effect.gd"
## A line drawing of the object: its contours, creases and borders.

## Which lines are drawn.
@export_enum("contour", "crease", "border", "material", "intersection", "wire", "detail", "tangent")
var kinds: PackedStringArray = ["contour", "crease", "border", "wire"]:
	set(value):
		if _accepts(&"kinds", value):
			kinds = value
			_restyle()
## The least angle between two faces' normals that makes a crease.
@export_range(10, 180, 0.001, "suffix:°") var crease: float = 40.0:
	set(value):
		if value != crease:
			crease = value
			_restyle()
## The kind of mark.
@export_enum("dots", "dashes", "solid") var style: String = "solid":
	set(value):
		if value != style and _accepts(&"style", [value]):
			style = value
			_restyle()
## Colour of the lines.
@export_color_no_alpha var color: Color = Color("#101018"):
	set(value):
		if value != color:
			color = value
			_restyle()
## Thickness of a line.
@export_range(0.5, 64, 0.001, "suffix:px") var width: float = 3.0:
	set(value):
		if value != width:
			width = value
			_restyle()
## Distance from one dot or dash to the next.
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
## How fast dots and dashes march along the line.
@export_range(-500, 500, 0.001, "suffix:px/s") var speed: float = 0.0:
	set(value):
		if value != speed:
			speed = value
			_restyle()
## How far a stroke wanders from its line, as if drawn by hand.
@export_range(0, 32, 0.001, "suffix:px") var wobble: float = 0.0:
	set(value):
		if value != wobble:
			wobble = value
			_restyle()
## The length of one wobble.
@export_range(8, 1024, 0.001, "suffix:px") var wavelength: float = 100.0:
	set(value):
		if value != wavelength:
			wavelength = value
			_restyle()
## How far width follows depth. At 1 it goes as one over depth, and is [code]width[/code] at the
## camera's target.
@export_range(0, 1, 0.001) var perspective: float = 0.0:
	set(value):
		if value != perspective:
			perspective = value
			_restyle()
## The depth at which [code]perspective[/code] leaves a width as it is, and a wobble has its
## [code]wavelength[/code].
@export_range(0.01, 1000, 0.001, "suffix:m") var reference_depth: float = 5.0:
	set(value):
		if value != reference_depth:
			reference_depth = value
			_restyle()
## Whether the lines that something hides are drawn too.
@export var hidden: bool = false:
	set(value):
		if value != hidden:
			hidden = value
			_restyle()

@export_group("Pen outer", "pen_outer_")
## The kind of mark. With [code]same[/code], it is left out.
@export_enum("same", "dots", "dashes", "solid") var pen_outer_style: String = "same":
	set(value):
		if value != pen_outer_style and _accepts(&"pen_outer_style", [value]):
			pen_outer_style = value
			_restyle()
## Colour of the lines. With no alpha, it is left out.
@export var pen_outer_color: Color = Color(0, 0, 0, 0):
	set(value):
		if value != pen_outer_color:
			pen_outer_color = value
			_restyle()
## Thickness of a line. Below 0, it is left out.
@export_range(-1, 64, 0.001, "suffix:px") var pen_outer_width: float = -1.0:
	set(value):
		if value != pen_outer_width:
			pen_outer_width = value
			_restyle()
## Distance from one dot or dash to the next. Below 0, it is left out.
@export_range(-1, 512, 0.001, "suffix:px") var pen_outer_period: float = -1.0:
	set(value):
		if value != pen_outer_period:
			pen_outer_period = value
			_restyle()
## Length of a dash, caps included, as a share of [code]period[/code]. Below 0, it is left out.
@export_range(-1, 0.95, 0.001) var pen_outer_dash: float = -1.0:
	set(value):
		if value != pen_outer_dash:
			pen_outer_dash = value
			_restyle()
## The ends of a dash. With [code]same[/code], it is left out.
@export_enum("same", "round", "flat") var pen_outer_cap: String = "same":
	set(value):
		if value != pen_outer_cap and _accepts(&"pen_outer_cap", [value]):
			pen_outer_cap = value
			_restyle()
## How far a stroke wanders from its line. Below 0, it is left out.
@export_range(-1, 32, 0.001, "suffix:px") var pen_outer_wobble: float = -1.0:
	set(value):
		if value != pen_outer_wobble:
			pen_outer_wobble = value
			_restyle()

@export_group("Pen contour", "pen_contour_")
## The kind of mark. With [code]same[/code], it is left out.
@export_enum("same", "dots", "dashes", "solid") var pen_contour_style: String = "same":
	set(value):
		if value != pen_contour_style and _accepts(&"pen_contour_style", [value]):
			pen_contour_style = value
			_restyle()
## Colour of the lines. With no alpha, it is left out.
@export var pen_contour_color: Color = Color(0, 0, 0, 0):
	set(value):
		if value != pen_contour_color:
			pen_contour_color = value
			_restyle()
## Thickness of a line. Below 0, it is left out.
@export_range(-1, 64, 0.001, "suffix:px") var pen_contour_width: float = -1.0:
	set(value):
		if value != pen_contour_width:
			pen_contour_width = value
			_restyle()
## Distance from one dot or dash to the next. Below 0, it is left out.
@export_range(-1, 512, 0.001, "suffix:px") var pen_contour_period: float = -1.0:
	set(value):
		if value != pen_contour_period:
			pen_contour_period = value
			_restyle()
## Length of a dash, caps included, as a share of [code]period[/code]. Below 0, it is left out.
@export_range(-1, 0.95, 0.001) var pen_contour_dash: float = -1.0:
	set(value):
		if value != pen_contour_dash:
			pen_contour_dash = value
			_restyle()
## The ends of a dash. With [code]same[/code], it is left out.
@export_enum("same", "round", "flat") var pen_contour_cap: String = "same":
	set(value):
		if value != pen_contour_cap and _accepts(&"pen_contour_cap", [value]):
			pen_contour_cap = value
			_restyle()
## How far a stroke wanders from its line. Below 0, it is left out.
@export_range(-1, 32, 0.001, "suffix:px") var pen_contour_wobble: float = -1.0:
	set(value):
		if value != pen_contour_wobble:
			pen_contour_wobble = value
			_restyle()

@export_group("Pen border", "pen_border_")
## The kind of mark. With [code]same[/code], it is left out.
@export_enum("same", "dots", "dashes", "solid") var pen_border_style: String = "same":
	set(value):
		if value != pen_border_style and _accepts(&"pen_border_style", [value]):
			pen_border_style = value
			_restyle()
## Colour of the lines. With no alpha, it is left out.
@export var pen_border_color: Color = Color(0, 0, 0, 0):
	set(value):
		if value != pen_border_color:
			pen_border_color = value
			_restyle()
## Thickness of a line. Below 0, it is left out.
@export_range(-1, 64, 0.001, "suffix:px") var pen_border_width: float = -1.0:
	set(value):
		if value != pen_border_width:
			pen_border_width = value
			_restyle()
## Distance from one dot or dash to the next. Below 0, it is left out.
@export_range(-1, 512, 0.001, "suffix:px") var pen_border_period: float = -1.0:
	set(value):
		if value != pen_border_period:
			pen_border_period = value
			_restyle()
## Length of a dash, caps included, as a share of [code]period[/code]. Below 0, it is left out.
@export_range(-1, 0.95, 0.001) var pen_border_dash: float = -1.0:
	set(value):
		if value != pen_border_dash:
			pen_border_dash = value
			_restyle()
## The ends of a dash. With [code]same[/code], it is left out.
@export_enum("same", "round", "flat") var pen_border_cap: String = "same":
	set(value):
		if value != pen_border_cap and _accepts(&"pen_border_cap", [value]):
			pen_border_cap = value
			_restyle()
## How far a stroke wanders from its line. Below 0, it is left out.
@export_range(-1, 32, 0.001, "suffix:px") var pen_border_wobble: float = -1.0:
	set(value):
		if value != pen_border_wobble:
			pen_border_wobble = value
			_restyle()

@export_group("Pen crease", "pen_crease_")
## The kind of mark. With [code]same[/code], it is left out.
@export_enum("same", "dots", "dashes", "solid") var pen_crease_style: String = "same":
	set(value):
		if value != pen_crease_style and _accepts(&"pen_crease_style", [value]):
			pen_crease_style = value
			_restyle()
## Colour of the lines. With no alpha, it is left out.
@export var pen_crease_color: Color = Color(0, 0, 0, 0):
	set(value):
		if value != pen_crease_color:
			pen_crease_color = value
			_restyle()
## Thickness of a line. Below 0, it is left out.
@export_range(-1, 64, 0.001, "suffix:px") var pen_crease_width: float = -1.0:
	set(value):
		if value != pen_crease_width:
			pen_crease_width = value
			_restyle()
## Distance from one dot or dash to the next. Below 0, it is left out.
@export_range(-1, 512, 0.001, "suffix:px") var pen_crease_period: float = -1.0:
	set(value):
		if value != pen_crease_period:
			pen_crease_period = value
			_restyle()
## Length of a dash, caps included, as a share of [code]period[/code]. Below 0, it is left out.
@export_range(-1, 0.95, 0.001) var pen_crease_dash: float = -1.0:
	set(value):
		if value != pen_crease_dash:
			pen_crease_dash = value
			_restyle()
## The ends of a dash. With [code]same[/code], it is left out.
@export_enum("same", "round", "flat") var pen_crease_cap: String = "same":
	set(value):
		if value != pen_crease_cap and _accepts(&"pen_crease_cap", [value]):
			pen_crease_cap = value
			_restyle()
## How far a stroke wanders from its line. Below 0, it is left out.
@export_range(-1, 32, 0.001, "suffix:px") var pen_crease_wobble: float = -1.0:
	set(value):
		if value != pen_crease_wobble:
			pen_crease_wobble = value
			_restyle()

@export_group("Hidden", "hidden_")
## The kind of mark.
@export_enum("dots", "dashes", "solid") var hidden_style: String = "dashes":
	set(value):
		if value != hidden_style and _accepts(&"hidden_style", [value]):
			hidden_style = value
			_restyle()
## Colour of the marks. Left out, that of the lines. With no alpha, it is left out.
@export var hidden_color: Color = Color(0, 0, 0, 0):
	set(value):
		if value != hidden_color:
			hidden_color = value
			_restyle()
## Thickness of a mark. Left out, half that of the lines. Below 0, it is left out.
@export_range(-1, 64, 0.001, "suffix:px") var hidden_width: float = -1.0:
	set(value):
		if value != hidden_width:
			hidden_width = value
			_restyle()
## Distance from one dot or dash to the next.
@export_range(2, 512, 0.001, "suffix:px") var hidden_period: float = 18.0:
	set(value):
		if value != hidden_period:
			hidden_period = value
			_restyle()
## Length of a dash, caps included, as a share of [code]period[/code].
@export_range(0.05, 0.95, 0.001) var hidden_dash: float = 0.6:
	set(value):
		if value != hidden_dash:
			hidden_dash = value
			_restyle()
## The ends of a dash.
@export_enum("round", "flat") var hidden_cap: String = "round":
	set(value):
		if value != hidden_cap and _accepts(&"hidden_cap", [value]):
			hidden_cap = value
			_restyle()
## How fast dots and dashes march along the line.
@export_range(-500, 500, 0.001, "suffix:px/s") var hidden_speed: float = 0.0:
	set(value):
		if value != hidden_speed:
			hidden_speed = value
			_restyle()


func _init() -> void:
	kind = &"lines"
	_keys[&"kinds"] = {
		"contour": 0,
		"crease": 1,
		"border": 2,
		"material": 3,
		"intersection": 4,
		"wire": 5,
		"detail": 6,
		"tangent": 7,
	}
	_keys[&"crease"] = {}
	_keys[&"style"] = {"dots": 0, "dashes": 1, "solid": 2}
	_keys[&"color"] = {}
	_keys[&"width"] = {}
	_keys[&"period"] = {}
	_keys[&"dash"] = {}
	_keys[&"cap"] = {"round": 0, "flat": 1}
	_keys[&"speed"] = {}
	_keys[&"wobble"] = {}
	_keys[&"wavelength"] = {}
	_keys[&"perspective"] = {}
	_keys[&"reference_depth"] = {}
	_keys[&"hidden"] = {}
	_keys[&"pen_outer_style"] = {"same": 0, "dots": 1, "dashes": 2, "solid": 3}
	_keys[&"pen_outer_color"] = {}
	_keys[&"pen_outer_width"] = {}
	_keys[&"pen_outer_period"] = {}
	_keys[&"pen_outer_dash"] = {}
	_keys[&"pen_outer_cap"] = {"same": 0, "round": 1, "flat": 2}
	_keys[&"pen_outer_wobble"] = {}
	_keys[&"pen_contour_style"] = {"same": 0, "dots": 1, "dashes": 2, "solid": 3}
	_keys[&"pen_contour_color"] = {}
	_keys[&"pen_contour_width"] = {}
	_keys[&"pen_contour_period"] = {}
	_keys[&"pen_contour_dash"] = {}
	_keys[&"pen_contour_cap"] = {"same": 0, "round": 1, "flat": 2}
	_keys[&"pen_contour_wobble"] = {}
	_keys[&"pen_border_style"] = {"same": 0, "dots": 1, "dashes": 2, "solid": 3}
	_keys[&"pen_border_color"] = {}
	_keys[&"pen_border_width"] = {}
	_keys[&"pen_border_period"] = {}
	_keys[&"pen_border_dash"] = {}
	_keys[&"pen_border_cap"] = {"same": 0, "round": 1, "flat": 2}
	_keys[&"pen_border_wobble"] = {}
	_keys[&"pen_crease_style"] = {"same": 0, "dots": 1, "dashes": 2, "solid": 3}
	_keys[&"pen_crease_color"] = {}
	_keys[&"pen_crease_width"] = {}
	_keys[&"pen_crease_period"] = {}
	_keys[&"pen_crease_dash"] = {}
	_keys[&"pen_crease_cap"] = {"same": 0, "round": 1, "flat": 2}
	_keys[&"pen_crease_wobble"] = {}
	_keys[&"hidden_style"] = {"dots": 0, "dashes": 1, "solid": 2}
	_keys[&"hidden_color"] = {}
	_keys[&"hidden_width"] = {}
	_keys[&"hidden_period"] = {}
	_keys[&"hidden_dash"] = {}
	_keys[&"hidden_cap"] = {"round": 0, "flat": 1}
	_keys[&"hidden_speed"] = {}
