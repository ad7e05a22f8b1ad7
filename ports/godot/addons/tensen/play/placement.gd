extends Node3D
## An object of an exported scene. It moves its model about its own place, and plays the clip.

const Clock := preload("../core/clock.gd")
const Playback := preload("playback.gd")

## The animation of the model's player that loops by the scene's clock, if any.
## It is given up once a script plays another on that player, [code]Model/Clips[/code].
@export var clip: StringName = &"":
	set(value):
		clip = value
		if clip and is_node_ready():
			$Model/Clips.pause()
## How fast it plays; negative is backward.
@export var animation_speed: float = 1.0
## Its time when the scene's is 0.
@export var animation_start: float = 0.0
## Degrees a second about each of the parent's axes.
@export var spin: Vector3 = Vector3.ZERO
## Distance that it travels each second, and the seconds until it starts over.
@export var velocity: Vector3 = Vector3.ZERO
@export var lap: float = 10.0
## How far it floats above and below its place, the seconds that takes, and how far in it starts.
@export var bob: float = 0.0
@export var bob_period: float = 2.0
@export var bob_phase: float = 0.0
## How far a switch has pressed it down, in the model's space.
@export var sink: float = 0.0

var _moved: Transform3D

@onready var _model: Node3D = $Model


func _process(_delta: float) -> void:
	var time: float = Clock.now()
	var moved: Transform3D = Transform3D(Basis(), velocity * fposmod(time, lap))
	moved.origin.y += bob * sin(TAU * (time / bob_period + bob_phase))
	if spin != Vector3.ZERO:
		moved.basis = Basis(spin.normalized(), deg_to_rad(fmod(spin.length() * time, 360.0)))
	if moved != Transform3D() and basis.determinant() != 0.0:
		moved = Transform3D(basis.inverse()) * moved * Transform3D(basis)
	moved = moved.translated_local(Vector3.DOWN * sink)
	if moved != _moved:
		_moved = moved
		_model.transform = moved
	if clip and $Model/Clips.is_playing():
		clip = &""
	if clip:
		Playback.show_at($Model/Clips, clip, animation_start + animation_speed * time)
