@tool
extends RefCounted
## What Godot itself draws for the effects on one mesh: its coat, its lines, and the fallbacks.

signal updated

const Coat := preload("coat.gd")
const Drawable := preload("drawable.gd")
const Ghosts := preload("ghosts.gd")
const LineArt := preload("line_art.gd")
const LinePens := preload("line_pens.gd")
const Variants := preload("variants.gd")
const TOON: String = "res://addons/tensen/nodes/toon.gd"

static var _default_surface: Node3D

var drawable: Drawable
var coat: Coat
## The effect of each kind that wins.
var worn: Dictionary[StringName, Node3D] = {}

var _lines: Dictionary[StringName, LineArt] = {}
var _ghosts: Ghosts


## Only Forward+ lets a compute shader write to the frame.
static func is_traced() -> bool:
	return RenderingServer.get_current_rendering_method() == "forward_plus"


static func release() -> void:
	if _default_surface:
		_default_surface.free()
		_default_surface = null


func _init(on: Drawable) -> void:
	drawable = on


## `world` has the way "to_sun", whether a view "is_temporal", and whether it "has_fog".
func update(world: Dictionary, is_touched: bool) -> void:
	var add_ons: Array[Node3D] = []
	worn = {}
	for effect: Node3D in drawable.effects() if drawable.mesh else []:
		if effect.kind == &"add_on":
			add_ons = add_ons.filter(func(it: Node3D) -> bool: return it.prefix != effect.prefix)
			add_ons.append(effect)
		worn[effect.kind] = effect
	var look: Dictionary = _look(add_ons, world) if worn else {}
	if &"surface" in worn or &"throb" in worn or add_ons:
		coat = coat if coat else Coat.new(drawable)
		coat.wear(look, is_touched)
	elif coat:
		coat.take_off()
		coat = null

	for kind: StringName in [&"lines", &"outline"]:
		if kind in worn and drawable.is_shown and (kind == &"lines" or not is_traced()):
			if kind not in _lines:
				_lines[kind] = LineArt.new(drawable)
			_lines[kind].draw(worn[kind], look, world["is_temporal"] and is_traced())
		elif kind in _lines:
			_lines[kind].close()
			_lines.erase(kind)
	var glitch: Node3D = null if is_traced() else worn.get(&"glitch")
	if glitch or look.get("masked"):
		_ghosts = _ghosts if _ghosts else Ghosts.new(drawable)
		_ghosts.draw(glitch, look["masked"], look)
	elif _ghosts:
		drawable.overlay(null)
		_ghosts = null
	updated.emit()


## Whether [method follow] has anything to do.
func is_restless() -> bool:
	return _lines.values().any(func(lines: LineArt) -> bool: return lines.is_restless)


## Copies what Godot cannot share between two instances.
func follow() -> void:
	for kind: StringName in _lines:
		_lines[kind].follow()


## The effect whose lines need the mesh in the stencil, if any.
func _masked() -> Node3D:
	for kind: StringName in [&"lines"] if is_traced() else [&"outline", &"lines"]:
		if kind in worn and LinePens.stencil_of(worn[kind]):
			return worn[kind]
	return null


## All that shapes the mesh, which its coat, its lines and its fringe must agree on.
func _look(add_ons: Array[Node3D], world: Dictionary) -> Dictionary:
	if not _default_surface:
		_default_surface = load(TOON).new()
	var surface: Node3D = worn.get(&"surface", _default_surface)
	var hooked: Array[Node3D] = [surface]
	hooked.append_array(add_ons)
	var boxed: Node3D = add_ons[0] if add_ons and surface == _default_surface else surface
	var box: Array = drawable.box_of(boxed)
	var throb: Dictionary = {"has_throb": &"throb" in worn}
	var margin: float = 0.0
	if &"throb" in worn:
		var own: Array = drawable.box_of(worn[&"throb"])
		throb.merge({"throb_box": Projection(own[0]), "throb_size": own[1]})
		throb.merge(worn[&"throb"].uniforms())
		margin = (throb["throb_breath"] + throb["throb_pulse"]) * (own[0].basis * own[1]).length()
	var uniforms: Dictionary = {
		"node_box": Projection(box[0]),
		"node_to_light": world["to_sun"],
		"has_sun": world["to_sun"] != Vector3.ZERO,
		"box_size": box[1],
		"box_middle": boxed.box.get_center() if not drawable.multimesh else box[0].origin,
		"box_faceted": surface.is_faceted,
	}
	var cuts_out: bool = surface.cuts_out
	for effect: Node3D in hooked:
		if effect.include:
			uniforms.merge(effect.uniforms())
			cuts_out = cuts_out or "cutout" in effect.hooks
			# How far a user's code moves a vertex is not known.
			margin += (box[0].basis * box[1]).length() if "vertex" in effect.hooks else 0.0
	return {
		"surface": surface,
		"hooks": Variants.hooks_of(hooked) + (["EVEN_FOG"] if world["has_fog"] else []),
		"has_hooks": not add_ons.is_empty() or surface.include != null,
		"uniforms": uniforms.merged(throb),
		"throb": throb,
		"margin": margin,
		"masked": _masked(),
		"has_lines": &"lines" in worn,
		"cuts_out": cuts_out,
	}
