extends Node3D
## Plays an object's clips in turn. Its children then pose the model further.
##
## The sequence is cut into stretches. Each shows one animation: a clip, or a baked cross-fade.
## It stops once a script plays a clip of its own choice.

const Clock := preload("../core/clock.gd")
const Placement := preload("placement.gd")
const Playback := preload("playback.gd")

## The animation that puts back whatever the others change.
@export var rest: StringName = &""
## For each stretch: when it begins, and what it shows, if anything.
@export var starts: PackedFloat64Array = PackedFloat64Array()
@export var animations: Array[StringName] = []
## When that animation was at its beginning, how fast it plays, and whether it repeats.
@export var origins: PackedFloat64Array = PackedFloat64Array()
@export var speeds: PackedFloat64Array = PackedFloat64Array()
@export var loops: Array[bool] = []

@onready var _object: Placement = get_parent()
@onready var _player: AnimationPlayer = $"../Model/Clips"


func _process(_delta: float) -> void:
	if _player.is_playing():
		set_process(false)
		return
	Playback.show_at(_player, rest, 0.0)
	var time: float = _object.animation_start + _object.animation_speed * Clock.now()
	var at: int = maxi(starts.bsearch(time + 1e-6, false) - 1, 0)
	if not animations[at]:
		return
	var own: float = (time - origins[at]) * speeds[at]
	if not loops[at]:
		own = minf(own, _player.get_animation(animations[at]).length - 1e-5)
	if starts.size() > 1 or not loops[at]:
		own = maxf(own, 0.0)
	Playback.show_at(_player, animations[at], own)
