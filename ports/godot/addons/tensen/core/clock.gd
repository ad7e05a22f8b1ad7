@tool
class_name TensenClock
extends RefCounted
## The time by which every effect moves. It starts at 0, and stands still while the tree is paused.

## Seconds of this clock to one of the game's; 0 holds it.
static var speed: float = 1.0

static var _seconds: float = 0.0
static var _frame: int = -1


## In seconds. It is the same all through a frame.
static func now() -> float:
	var tree: SceneTree = Engine.get_main_loop() as SceneTree
	if _frame >= 0 and _frame != Engine.get_process_frames() and tree and not tree.paused:
		_seconds += tree.root.get_process_delta_time() * speed
	_frame = Engine.get_process_frames()
	return _seconds


## Sets the time of this frame. After a jump, marks are spaced afresh.
static func seek(seconds: float) -> void:
	_seconds = seconds
	_frame = Engine.get_process_frames()
