@tool
extends CompositorEffect
## Draws the glitches, the outlines and the post effects over each view of a world.

const Fringes := preload("fringes.gd")
const Outlines := preload("outlines.gd")
const Posts := preload("posts.gd")
const View := preload("view.gd")

var _frame: Dictionary = {}
## By the ids of their render buffers.
var _fringes: Dictionary[int, Fringes] = {}
var _outlines: Dictionary[int, Outlines] = {}
var _posts: Dictionary[int, Posts] = {}


func _init() -> void:
	effect_callback_type = EFFECT_CALLBACK_TYPE_POST_TRANSPARENT


## Gives it the next frame.
func show(frame: Dictionary) -> void:
	if needs_normal_roughness != frame.get("reads_normals", false):
		needs_normal_roughness = not needs_normal_roughness
	if frame or _frame:
		RenderingServer.call_on_render_thread(_take.bind(frame))


func _take(frame: Dictionary) -> void:
	_frame = frame
	for id: int in _outlines.keys():
		if not is_instance_id_valid(id):
			_outlines.erase(id)
			_fringes.erase(id)
			_posts.erase(id)
		elif not frame:
			_outlines[id].interrupt()


func _render_callback(_type: int, data: RenderData) -> void:
	if not _frame:
		return
	var buffers: RenderSceneBuffersRD = data.get_render_scene_buffers() as RenderSceneBuffersRD
	if not buffers or buffers.get_view_count() != 1:
		return
	var id: int = buffers.get_instance_id()
	if id not in _outlines:
		_fringes[id] = Fringes.new()
		_outlines[id] = Outlines.new()
		_posts[id] = Posts.new()
	var view: View = View.new(buffers, data.get_render_scene_data(), _frame)
	if _frame["glitches"]:
		_fringes[id].draw(view)
	_outlines[id].draw(view)
	if _frame["posts"]:
		# The outlines may have made the view their overlay's.
		_posts[id].draw(View.new(buffers, data.get_render_scene_data(), _frame))
