# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/effect.svg")
class_name TensenGrade
extends "res://addons/tensen/core/effect.gd"
## Colour grading, in the order of these keys. The defaults change nothing.

## Each stop doubles the light.
@export_range(-8, 8, 0.001, "suffix:stops") var exposure: float = 0.0:
	set(value):
		if value != exposure:
			exposure = value
			_restyle()
## Multiplied with every colour.
@export_color_no_alpha var tint: Color = Color("#ffffff"):
	set(value):
		if value != tint:
			tint = value
			_restyle()
## Above 1, tones move away from middle grey.
@export_range(0.1, 4, 0.001) var contrast: float = 1.0:
	set(value):
		if value != contrast:
			contrast = value
			_restyle()
## 0 is grey.
@export_range(0, 4, 0.001) var saturation: float = 1.0:
	set(value):
		if value != saturation:
			saturation = value
			_restyle()
## What black becomes. White stays.
@export_color_no_alpha var lift: Color = Color("#000000"):
	set(value):
		if value != lift:
			lift = value
			_restyle()
## The share of the range, from white down, that eases toward white where light would be clipped.
@export_range(0, 1, 0.001) var rolloff: float = 0.0:
	set(value):
		if value != rolloff:
			rolloff = value
			_restyle()


func _init() -> void:
	kind = &"post"
	post = {&"pass": "grade"}
	whole_frame = true
	_keys[&"exposure"] = {}
	_keys[&"tint"] = {}
	_keys[&"contrast"] = {}
	_keys[&"saturation"] = {}
	_keys[&"lift"] = {}
	_keys[&"rolloff"] = {}
