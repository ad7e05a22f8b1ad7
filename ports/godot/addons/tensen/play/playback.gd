extends Node3D
## The root of an exported scene. It keeps its own players and its sky at the time of [TensenClock].

const Clock := preload("../core/clock.gd")
const Rate := preload("rate.gd")

## Whether the camera makes its exported moves. It stops doing so once a script moves it.
@export var moves_camera: bool = true
## Sizes in pixels are for a frame this high.
@export var reference_height: float = 1080.0:
	set(value):
		reference_height = value
		ProjectSettings.set_setting("tensen/reference_height", value)

var _rates: Array[Rate] = []
## The exported players, whether each moves the camera, and where the last frame left that.
var _players: Dictionary[AnimationPlayer, bool] = {}
var _camera: Camera3D
var _camera_place: Transform3D


## Shows an animation as it is at a time, which may lie outside it.
static func show_at(player: AnimationPlayer, animation: StringName, seconds: float) -> void:
	var played: Animation = player.get_animation(animation)
	player.assigned_animation = animation
	if played.loop_mode == Animation.LOOP_NONE:
		player.seek(clampf(seconds, 0.0, played.length), true, true)
	else:
		# A frame's time may fall a rounding error short of the loop that it begins.
		player.seek(fposmod(seconds + 1e-6, played.length), true, true)


func _enter_tree() -> void:
	_camera = get_node_or_null(^"Camera") as Camera3D
	_camera_place = _camera.transform if _camera else Transform3D()


func _ready() -> void:
	for child: Node in get_children():
		if child is AnimationPlayer and child.name.begins_with("Tracks, "):
			var animation: Animation = child.get_animation(&"play")
			_players[child as AnimationPlayer] = str(animation.track_get_path(0)).begins_with("Camera:")
			var kinds: Dictionary = animation.get_meta(&"rates", {})
			for path: NodePath in kinds:
				# A velocity goes by its lap, so it comes last.
				var rate: Rate = Rate.new(self, animation, path, kinds[path])
				_rates.insert(_rates.size() if kinds[path] == "Velocity" else 0, rate)


func _process(_delta: float) -> void:
	moves_camera = moves_camera and is_instance_valid(_camera) and _camera.transform == _camera_place
	for player: AnimationPlayer in _players:
		if moves_camera or not _players[player]:
			show_at(player, &"play", Clock.now())
	if is_instance_valid(_camera):
		_camera_place = _camera.transform
	var air: Environment = get_world_3d().environment
	if air and air.sky and air.sky.sky_material is ShaderMaterial:
		air.sky.sky_material.set(&"shader_parameter/node_time", Clock.now())
	for rate: Rate in _rates:
		rate.apply(Clock.now())
