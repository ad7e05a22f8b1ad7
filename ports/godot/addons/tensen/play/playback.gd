extends Node3D
## The root of an exported scene. It keeps its own players and its sky at the time of [TensenClock].

const Clock := preload("../core/clock.gd")
const Rate := preload("rate.gd")

## For a track to set.
var reference_height: float:
	set(value):
		reference_height = value
		ProjectSettings.set_setting("tensen/reference_height", value)

var _rates: Array[Rate] = []


## Shows an animation as it is at a time, which may lie outside it.
static func show_at(player: AnimationPlayer, animation: StringName, seconds: float) -> void:
	var played: Animation = player.get_animation(animation)
	player.assigned_animation = animation
	if played.loop_mode == Animation.LOOP_NONE:
		player.seek(clampf(seconds, 0.0, played.length), true, true)
	else:
		# A frame's time may fall a rounding error short of the loop that it begins.
		player.seek(fposmod(seconds + 1e-6, played.length), true, true)


func _ready() -> void:
	for child: Node in get_children():
		if child is AnimationPlayer and child.has_animation(&"play"):
			var animation: Animation = child.get_animation(&"play")
			var kinds: Dictionary = animation.get_meta(&"rates", {})
			for path: NodePath in kinds:
				# A velocity goes by its lap, so it comes last.
				var rate: Rate = Rate.new(self, animation, path, kinds[path])
				_rates.insert(_rates.size() if kinds[path] == "Velocity" else 0, rate)


func _process(_delta: float) -> void:
	for child: Node in get_children():
		if child is AnimationPlayer:
			show_at(child, &"play", Clock.now())
		elif child is WorldEnvironment and child.environment and child.environment.sky:
			child.environment.sky.sky_material.set(&"shader_parameter/node_time", Clock.now())
	for rate: Rate in _rates:
		rate.apply(Clock.now())
