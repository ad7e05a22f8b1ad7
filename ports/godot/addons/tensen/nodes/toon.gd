# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
class_name TensenToon
extends "res://addons/tensen/core/effect.gd"
## Flat bands of light and shade.

## Multiplied with the model's own base colour.
@export_color_no_alpha var color: Color = Color("#ffffff"):
	set(value):
		color = value
		_restyle()
## How much of the model's own colour is used.
@export_range(0, 1, 0.001) var base: float = 1.0:
	set(value):
		base = value
		_restyle()
## Multiplied in where the light does not reach.
@export_color_no_alpha var shade: Color = Color("#9884e0"):
	set(value):
		shade = value
		_restyle()
## Steps from shade to full light.
@export_range(1, 8, 1) var bands: int = 2:
	set(value):
		bands = value
		_restyle()
## Where shade begins, as the cosine of the angle to the light.
@export_range(-1, 1, 0.001) var threshold: float = 0.08:
	set(value):
		threshold = value
		_restyle()
## Width of the blend between two bands, as a share of a band; 0 is a hard edge.
@export_range(0, 1, 0.001) var softness: float = 0.0:
	set(value):
		softness = value
		_restyle()
## A colour for each band, dark to light, multiplied in exactly. It replaces `shade` and `bands`.
@export var ramp: PackedColorArray = PackedColorArray():
	set(value):
		ramp = value
		_restyle()
## How far shade shifts toward a deeper hue of the base colour; 0 is none.
@export_range(0, 1, 0.001) var deepen: float = 0.75:
	set(value):
		deepen = value
		_restyle()
## Strength of the light line along the lit edge.
@export_range(0, 1, 0.001) var rim: float = 0.2:
	set(value):
		rim = value
		_restyle()
## Strength of the hard highlight.
@export_range(0, 1, 0.001) var gloss: float = 0.0:
	set(value):
		gloss = value
		_restyle()


func _init() -> void:
	kind = &"surface"
	shader = preload("../materials/toon.gdshader")
	_keys[&"color"] = []
	_keys[&"base"] = []
	_keys[&"shade"] = []
	_keys[&"bands"] = []
	_keys[&"threshold"] = []
	_keys[&"softness"] = []
	_keys[&"ramp"] = []
	_keys[&"deepen"] = []
	_keys[&"rim"] = []
	_keys[&"gloss"] = []
