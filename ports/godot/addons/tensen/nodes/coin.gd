# Generated from tensen's own sources by scripts/ports. Do not edit.
@tool
@icon("res://addons/tensen/icons/surface.svg")
class_name TensenCoin
extends "res://addons/tensen/core/effect.gd"
## Metal without lights: a reflected environment, tinted by the base colour.

## Colour of the metal, multiplied with the model's own base colour. Where that is dark, the metal
## is darker but never black.
@export_color_no_alpha var color: Color = Color("#ffc61f"):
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
## A PNG, JPEG or HDR image to reflect. Left out, a built-in studio.
@export var environment: Texture2D = null:
	set(value):
		if value != environment:
			environment = value
			_restyle()
## How that image is laid out; [code]auto[/code] takes one at least 1.5 times as wide as high for a
## panorama.
@export_enum("auto", "matcap", "equirectangular") var mapping: String = "auto":
	set(value):
		if value != mapping and _accepts(&"mapping", [value]):
			mapping = value
			_restyle()
## Brightens or darkens the environment.
@export_range(-8, 8, 0.001, "suffix:stops") var exposure: float = 0.0:
	set(value):
		if value != exposure:
			exposure = value
			_restyle()
## Turns the environment: a panorama about the vertical, any other about the line of sight.
@export_range(-360, 360, 0.001, "suffix:°") var turn: float = 0.0:
	set(value):
		if value != turn:
			turn = value
			_restyle()
## How much flat faces reflect as if they were domed, so that highlights sweep across them.
@export_range(0, 1, 0.001) var dome: float = 0.25:
	set(value):
		if value != dome:
			dome = value
			_restyle()


func _init() -> void:
	kind = &"surface"
	shader = preload("../materials/coin.gdshader")
	_keys[&"color"] = {}
	_keys[&"base"] = {}
	_keys[&"environment"] = {}
	_keys[&"mapping"] = {"auto": 0, "matcap": 1, "equirectangular": 2}
	_keys[&"exposure"] = {}
	_keys[&"turn"] = {}
	_keys[&"dome"] = {}
