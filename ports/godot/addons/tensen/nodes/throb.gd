# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/effect.svg")
class_name TensenThrob
extends "res://addons/tensen/core/effect.gd"
## Slow breathing and a heartbeat that travels over the body.

## How far a breath swells the object, as a share of its size.
@export_range(0, 0.5, 0.001) var breath: float = 0.05:
	set(value):
		if value != breath:
			breath = value
			_restyle()
## Height of the heartbeat's wave, as a share of the object's size.
@export_range(0, 0.5, 0.001) var pulse: float = 0.07:
	set(value):
		if value != pulse:
			pulse = value
			_restyle()
## Time for one breath.
@export_range(0.05, 600, 0.001, "suffix:s") var breath_period: float = 4.0:
	set(value):
		if value != breath_period:
			breath_period = value
			_restyle()
## Time for one heartbeat.
@export_range(0.05, 600, 0.001, "suffix:s") var pulse_period: float = 2.0:
	set(value):
		if value != pulse_period:
			pulse_period = value
			_restyle()
## Length of the wave, as a share of the body's.
@export_range(0.1, 2, 0.001) var width: float = 0.6:
	set(value):
		if value != width:
			width = value
			_restyle()
## The way the wave travels through the model. Left out, upward, or along a long body. Zero is left
## out.
@export var direction: Vector3 = Vector3.ZERO:
	set(value):
		if value != direction:
			direction = value
			_restyle()
## How far into a breath and a heartbeat it starts, so that neighbours are out of step.
@export_range(0, 1, 0.001) var phase: float = 0.0:
	set(value):
		if value != phase:
			phase = value
			_restyle()
## How far each beat drives a morph target named [code]blink[/code].
@export_range(0, 1, 0.001) var blink: float = 1.0:
	set(value):
		if value != blink:
			blink = value
			_restyle()


func _init() -> void:
	kind = &"throb"
	prefix = "throb_"
	_keys[&"breath"] = {}
	_keys[&"pulse"] = {}
	_keys[&"breath_period"] = {}
	_keys[&"pulse_period"] = {}
	_keys[&"width"] = {}
	_keys[&"direction"] = {}
	_keys[&"phase"] = {}
	_keys[&"blink"] = {}
