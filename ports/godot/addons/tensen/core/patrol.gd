@tool
extends RefCounted
## Finds the changes that Godot has no signal for, at a fixed cost: it looks at a few things in each
## frame, in turn. What has changed is likely to change again, so that is looked at in every frame.

## Up to this many are all looked at in every frame.
const FEW: int = 12
const SUSPECT_FRAMES: int = 120

var _describe: Callable
var _per_frame: int
var _states: Dictionary[Object, Array] = {}
var _queue: Array[Object] = []
## The frames left for each.
var _suspects: Dictionary[Object, int] = {}


## `describe` gives an array of all that matters of a thing.
func _init(describe: Callable, per_frame: int) -> void:
	_describe = describe
	_per_frame = per_frame


## Takes it as it is now.
func watch(thing: Object) -> void:
	_states[thing] = _describe.call(thing)


func forget(thing: Object) -> void:
	_states.erase(thing)
	_suspects.erase(thing)


func changed() -> Array[Object]:
	var found: Array[Object] = []
	var due: Array[Object] = _states.keys() if _states.size() <= FEW else _next()
	for thing: Object in due:
		var state: Array = _describe.call(thing)
		if state != _states[thing]:
			_states[thing] = state
			_suspects[thing] = SUSPECT_FRAMES
			found.append(thing)
	return found


func _next() -> Array[Object]:
	var due: Array[Object] = _suspects.keys()
	for thing: Object in due:
		_suspects[thing] -= 1
		if _suspects[thing] == 0:
			_suspects.erase(thing)
	if _queue.is_empty():
		_queue = _states.keys()
	for nth: int in mini(_per_frame, _queue.size()):
		var thing: Object = _queue.pop_back()
		if thing in _states:
			due.append(thing)
	return due
