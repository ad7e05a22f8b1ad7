extends RefCounted
## A track of a rate. Motion is rate times time, so its node gets the mean rate so far.

var _animation: Animation
var _kind: String
var _node: Node
var _property: NodePath
## For each key, its time, its rate, and the integral up to it. The last key is at the end.
var _times: PackedFloat64Array = []
var _rates: Array[Variant] = []
var _totals: Array[Variant] = []


func _init(root: Node, animation: Animation, path: NodePath, kind: String) -> void:
	_animation = animation
	_kind = kind
	_node = root.get_node(NodePath(path.get_concatenated_names()))
	_property = NodePath(path.get_concatenated_subnames())
	var track: int = animation.find_track(path, Animation.TYPE_VALUE)
	var count: int = animation.track_get_key_count(track)
	for key: int in count + 1:
		var value: Variant = animation.track_get_key_value(track, mini(key, count - 1))
		var rate: Variant = 1.0 / value if kind == "Period" else value
		var time: float = animation.track_get_key_time(track, key) if key < count else animation.length
		_totals.append(
			_totals[-1] + (_rates[-1] + rate) * (time - _times[-1]) / 2.0 if key else rate * 0.0
		)
		_times.append(time)
		_rates.append(rate)


## Call it after the player has shown this time.
func apply(time: float) -> void:
	var span: float = fposmod(time, _node.get(&"lap")) if _kind == "Velocity" else time
	if span != 0.0:
		var mean: Variant = (_total(time) - _total(time - span)) / span
		_node.set_indexed(_property, 1.0 / mean if _kind == "Period" else mean)


func _total(time: float) -> Variant:
	var loops: bool = _animation.loop_mode != Animation.LOOP_NONE
	var laps: float = floorf(time / _animation.length) if loops else 0.0
	var rest: float = time - laps * _animation.length
	var key: int = maxi(_times.bsearch(rest, false) - 1, 0)
	var next: int = mini(key + 1, _times.size() - 1)
	var share: float = maxf(rest - _times[key], 0.0) / maxf(_times[next] - _times[key], 1e-9)
	var mean: Variant = _rates[key] + (_rates[next] - _rates[key]) * share / 2.0
	return _totals[-1] * laps + _totals[key] + mean * (rest - _times[key])
