# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/surface.svg")
class_name TensenHidden
extends "res://addons/tensen/core/effect.gd"
## No surface: nothing is drawn and nothing is hidden.


func _init() -> void:
	kind = &"surface"
