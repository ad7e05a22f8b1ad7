@tool
extends CompositorEffect
## Draws the glitches and the outlines over each view of a world.

const Fringes := preload("fringes.gd")
const Outlines := preload("outlines.gd")
const View := preload("view.gd")

var _frame: Dictionary = {}
## By the ids of their render buffers.
var _outlines: Dictionary[int, Outlines] = {}


func _init() -> void:
	effect_callback_type = EFFECT_CALLBACK_TYPE_POST_TRANSPARENT
	if RenderingServer.get_current_rendering_method() != "forward_plus":
		push_warning("tensen draws outlines and glitches only with the Forward+ renderer")
		enabled = false


## Gives it the next frame.
func show(frame: Dictionary) -> void:
	RenderingServer.call_on_render_thread(_take.bind(frame))


func _take(frame: Dictionary) -> void:
	_frame = frame
	for id: int in _outlines.keys():
		if not is_instance_id_valid(id):
			_outlines.erase(id)


func _render_callback(_type: int, data: RenderData) -> void:
	var buffers: RenderSceneBuffersRD = data.get_render_scene_buffers() as RenderSceneBuffersRD
	if not (_frame.get("needs") or _frame.get("glitches")):
		return
	if not buffers or buffers.get_view_count() != 1:
		return
	if buffers.get_instance_id() not in _outlines:
		_outlines[buffers.get_instance_id()] = Outlines.new()
	var outlines: Outlines = _outlines[buffers.get_instance_id()]
	var view: View = View.new(outlines.gpu, buffers, data.get_render_scene_data(), _frame)
	Fringes.draw(view)
	outlines.draw(view)
