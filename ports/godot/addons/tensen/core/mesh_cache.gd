@tool
extends RefCounted
## What was made from a mesh, for as long as that lives and stays the same.

static var _known: Dictionary[int, WeakRef] = {}

var _made: Dictionary = {}
var _id: int


static func of(mesh: Mesh) -> Dictionary:
	var id: int = mesh.get_instance_id()
	if id not in _known:
		var cache: RefCounted = new(id)
		# The mesh holds it through the signal, and so nothing of it is saved.
		mesh.changed.connect(_empty.bind(cache))
		_known[id] = weakref(cache)
	# A primitive that was changed builds itself only now, and says so.
	mesh.get_rid()
	return _known[id].get_ref()._made


## Before the device goes.
static func empty_all() -> void:
	for cache: WeakRef in _known.values():
		_empty(cache.get_ref())


static func _empty(cache: RefCounted) -> void:
	cache._made = {}


func _init(id: int) -> void:
	_id = id


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_known.erase(_id)
