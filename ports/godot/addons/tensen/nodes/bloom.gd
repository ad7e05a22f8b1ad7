# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/effect.svg")
class_name TensenBloom
extends "res://addons/tensen/core/effect.gd"
## A glow round whatever is brighter than white.

## How much of that light is spread round it.
@export_range(0, 8, 0.001) var intensity: float = 1.0:
	set(value):
		if value != intensity:
			intensity = value
			_restyle()
## About how far the glow reaches.
@export_range(2, 1024, 0.001, "suffix:px") var radius: float = 120.0:
	set(value):
		if value != radius:
			radius = value
			_restyle()
## Only light above this glows; 1 is white.
@export_range(0, 16, 0.001) var threshold: float = 1.0:
	set(value):
		if value != threshold:
			threshold = value
			_restyle()


func _init() -> void:
	kind = &"post"
	post = {&"pass": "bloom"}
	whole_frame = true
	_keys[&"intensity"] = {}
	_keys[&"radius"] = {}
	_keys[&"threshold"] = {}
