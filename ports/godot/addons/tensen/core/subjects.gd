@tool
extends RefCounted
## The outlines, glitches and post effects of one world, as the lasting tables of its views.
## A subject costs nothing in a frame unless it has changed of late.

const Blocks := preload("../generated/blocks.gd")
const Pens := preload("pens.gd")
const Region := preload("region.gd")
const Shapes := preload("shapes.gd")
const Subject := preload("subject.gd")
const Table := preload("table.gd")
## Godot tells a frame late what is in view. So what is not is passed over only among this many.
const CROWD: int = 16
const FRAMES_TO_MEASURE: int = 60

## By their groups, or else by the ids of their effects.
var _all: Dictionary[Variant, Subject] = {}
var _keys: Dictionary[Node3D, Variant] = {}
var _ungathered: Dictionary[Variant, bool] = {}
var _awake: Dictionary[Subject, bool] = {}
## Those that change out of view, and can come into it with no move of their nodes.
var _parked: Dictionary[Subject, bool] = {}
var _seen: int = 0
var _known_from: int = 0

var _records: Table = Table.new(&"Subject")
var _shapes: Shapes = Shapes.new()
var _pens: Pens = Pens.new([])
## The style of each outline, and how many have each.
var _styles: Dictionary[Subject, Dictionary] = {}
var _style_counts: Dictionary[Dictionary, int] = {}
var _regions: Dictionary[Dictionary, Region] = {}
## The regions again. Post effects are in the order in which they run.
var _glitches: Array[Region] = []
var _posts: Array[Region] = []
var _reads_normals: bool = false
var _time: float = 0.0
## It counts the frames in which anything may have changed.
var _version: int = 0


## Takes an effect as it is now. Outlines of one group make one subject, in the first one's style.
func put(effect: Node3D) -> void:
	var key: Variant = effect.get(&"group") if effect.kind == &"outline" else null
	key = key if key else effect.get_instance_id()
	if not effect.is_on() or not is_same(_keys.get(effect, key), key):
		drop(effect)
	if not effect.is_on():
		return
	if key not in _all:
		_all[key] = Subject.new(_records, _shapes)
		_all[key].stirred.connect(_wake)
		_all[key].seen_changed.connect(_count)
	if effect not in _keys:
		_keys[effect] = key
		_all[key].effects.append(effect)
	_ungathered[key] = true


func drop(effect: Node3D) -> void:
	if effect in _keys:
		_all[_keys[effect]].effects.erase(effect)
		_ungathered[_keys[effect]] = true
		_keys.erase(effect)


## The next frame, or nothing if none of it is in view. The render thread reads this, and no node.
func next(time: float) -> Dictionary:
	if _ungathered or _awake or _parked or _shapes.alive or _pens.marching:
		_version += 1
	if _ungathered:
		_gather()
	var is_game: bool = not Engine.is_editor_hint()
	var frame: int = Engine.get_frames_drawn()
	var time_before: float = _time
	_time = time
	if _awake or _parked:
		_update(frame if is_game and _awake.size() + _parked.size() > CROWD else -1)
	var is_unseen: bool = is_game and _seen == 0 and _all.size() > CROWD and frame >= _known_from
	if _all.is_empty() or is_unseen and not (_posts and _posts[-1].style[&"whole_frame"]):
		return {}
	if _regions and _awake and frame % FRAMES_TO_MEASURE == 0:
		_regions.values().map(_measure)
	_pens.march(time)
	var lists: Dictionary[int, PackedByteArray] = {
		Blocks.LIST_SUBJECTS: _records.bytes(),
		Blocks.LIST_PENS: _pens.records.bytes(),
		Blocks.LIST_COLORS: _pens.colors,
	}
	_shapes.add_lists(lists)
	return {
		"version": _version,
		"time": time,
		"time_before": time_before,
		"glitches": _glitches,
		"posts": _posts,
		"reads_normals": _reads_normals,
		"draws": _shapes.draws,
		"subjects": _records.length,
		"needs": _pens.needs,
		"reach": _pens.reach,
		"lists": lists,
	}


## Those that Godot knew to be out of view by `frame` are parked.
func _update(frame: int) -> void:
	var tick: int = Engine.get_physics_frames()
	for subject: Subject in _parked:
		_awake[subject] = true
		subject.update(tick)
		_parked.erase(subject)
		break
	for subject: Subject in _awake.keys():
		if subject.seen == 0 and frame >= subject.known_from:
			subject.park()
			_awake.erase(subject)
			if subject.bends:
				_parked[subject] = true
		elif not subject.update(tick):
			_awake.erase(subject)


func _wake(subject: Subject) -> void:
	if subject.seen > 0 or subject not in _parked:
		_parked.erase(subject)
		_awake[subject] = true


func _count(change: int) -> void:
	_seen += change


func _gather() -> void:
	var restyled: Array[Subject] = []
	for key: Variant in _ungathered:
		var subject: Subject = _all[key]
		subject.effects.sort_custom(func(it: Node, other: Node) -> bool: return other.is_greater_than(it))
		_restyle(subject)
		_parked.erase(subject)
		if subject.effects:
			subject.gather()
			_known_from = maxi(_known_from, subject.known_from)
			restyled.append(subject)
		else:
			subject.close()
			_awake.erase(subject)
			_all.erase(key)
	_ungathered.clear()
	for style: Dictionary in _style_counts.keys():
		if _style_counts[style] == 0:
			_style_counts.erase(style)
	for style: Dictionary in _regions.keys():
		if _regions[style].subjects.is_empty():
			_regions.erase(style)
	_list_regions()
	if _style_counts.keys() != _pens.styles:
		_pens = Pens.new(_style_counts.keys())
		restyled = _styles.keys()
	for subject: Subject in restyled:
		if subject in _styles:
			subject.set_pen(_pens.numbers[_styles[subject]])


func _list_regions() -> void:
	var firsts: Dictionary[Region, Node] = {}
	_glitches = []
	_reads_normals = false
	for region: Region in _regions.values():
		if &"post" in region.style:
			firsts[region] = instance_from_id(region.subjects.keys()[0]).effects[0]
			_reads_normals = _reads_normals or region.style[&"post"].get(&"reads_normals", false)
		else:
			_glitches.append(region)
	_posts = firsts.keys()
	_posts.sort_custom(
		func(it: Region, other: Region) -> bool:
			if firsts[it].whole_frame != firsts[other].whole_frame:
				return firsts[other].whole_frame
			return firsts[other].is_greater_than(firsts[it])
	)


func _restyle(subject: Subject) -> void:
	if subject in _styles:
		_style_counts[_styles[subject]] -= 1
		_styles.erase(subject)
	if subject.region:
		subject.region.subjects.erase(subject.get_instance_id())
	if subject.effects.is_empty():
		return
	var style: Dictionary = subject.effects[0].values()
	if subject.effects[0].kind == &"outline":
		_styles[subject] = style
		_style_counts[style] = _style_counts.get(style, 0) + 1
		return
	var effect: Node3D = subject.effects[0]
	if effect.post:
		style = style.merged({&"post": effect.post, &"whole_frame": effect.whole_frame})
	if style not in _regions:
		_regions[style] = Region.new(style)
	subject.region = _regions[style]
	subject.region.subjects[subject.get_instance_id()] = true


static func _measure(region: Region) -> void:
	var box: AABB = AABB()
	for id: int in region.subjects:
		var own: AABB = instance_from_id(id).world_box()
		box = box.merge(own) if box.has_surface() else own
	region.box = box
