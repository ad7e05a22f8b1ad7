# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/surface.svg")
class_name TensenToon
extends "res://addons/tensen/core/effect.gd"
## Flat bands of light and shade.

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
## Multiplied in where the light does not reach.
@export_color_no_alpha var shade: Color = Color("#9884e0"):
	set(value):
		if value != shade:
			shade = value
			_restyle()
## Steps from shade to full light.
@export_range(1, 8, 1) var bands: int = 2:
	set(value):
		if value != bands:
			bands = value
			_restyle()
## Where shade begins, as the cosine of the angle to the light.
@export_range(-1, 1, 0.001) var threshold: float = 0.08:
	set(value):
		if value != threshold:
			threshold = value
			_restyle()
## Width of the blend between two bands, as a share of a band; 0 is a hard edge.
@export_range(0, 1, 0.001) var softness: float = 0.0:
	set(value):
		if value != softness:
			softness = value
			_restyle()
## A colour for each band, dark to light, multiplied in exactly. It replaces [code]shade[/code] and
## [code]bands[/code].
@export var ramp: PackedColorArray = PackedColorArray():
	set(value):
		if value != ramp or is_same(value, ramp):
			ramp = value
			_restyle()
## How far shade shifts toward a deeper hue of the base colour; 0 is none.
@export_range(0, 1, 0.001) var deepen: float = 0.75:
	set(value):
		if value != deepen:
			deepen = value
			_restyle()
## Strength of the light line along the lit edge.
@export_range(0, 1, 0.001) var rim: float = 0.2:
	set(value):
		if value != rim:
			rim = value
			_restyle()
## Strength of the hard highlight.
@export_range(0, 1, 0.001) var gloss: float = 0.0:
	set(value):
		if value != gloss:
			gloss = value
			_restyle()


func _init() -> void:
	kind = &"surface"
	shader = preload("../materials/toon.gdshader")
	_keys[&"color"] = {}
	_keys[&"base"] = {}
	_keys[&"shade"] = {}
	_keys[&"bands"] = {}
	_keys[&"threshold"] = {}
	_keys[&"softness"] = {}
	_keys[&"ramp"] = {}
	_keys[&"deepen"] = {}
	_keys[&"rim"] = {}
	_keys[&"gloss"] = {}
