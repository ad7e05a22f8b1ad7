extends SceneTree
## What the proofs share. Each overrides [method prove]; any error that Godot prints fails it.

const Clock := preload("../addons/tensen/core/clock.gd")


func _initialize() -> void:
	root.disable_3d = true
	await process_frame
	await prove()
	print("proved")
	quit()


func prove() -> void:
	await process_frame


func expect(truth: bool, what: String) -> void:
	if not truth:
		push_error("expected: " + what)


## Names after `--` on the command line choose among a proof's parts.
func is_wanted(part: Callable) -> bool:
	var names: PackedStringArray = OS.get_cmdline_user_args()
	return names.is_empty() or part.get_method().trim_prefix("_") in names


## A view of a world of its own.
func viewport(size: Vector2i) -> SubViewport:
	var view: SubViewport = SubViewport.new()
	view.size = size
	view.own_world_3d = true
	view.msaa_3d = Viewport.MSAA_4X
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	return view


## Plays the main scene of an export that lies in res://cases.
func open(case: String) -> SubViewport:
	var settings: ConfigFile = ConfigFile.new()
	settings.load("res://cases/%s/settings.cfg" % case)
	var side: Callable = settings.get_value.bind(0)
	var view: SubViewport = viewport(
		Vector2i(
			side.call("display", "window/size/viewport_width"),
			side.call("display", "window/size/viewport_height")
		)
	)
	view.add_child(load("res://cases/%s/main.tscn" % case).instantiate())
	return view


## The next frame, drawn at this time.
func shoot(view: SubViewport, seconds: float) -> Image:
	await process_frame
	Clock.seek(seconds)
	await RenderingServer.frame_post_draw
	var picture: Image = view.get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	return picture


## The greatest difference of any channel, in 255ths.
static func difference(one: Color, other: Color) -> int:
	return max(absi(one.r8 - other.r8), absi(one.g8 - other.g8), absi(one.b8 - other.b8))
