@tool
extends RefCounted
## The global uniforms, which spare each material a write in each frame. They are no settings.

## The project setting that sizes in pixels go by: they are for a frame this high.
const REFERENCE_HEIGHT: StringName = &"tensen/reference_height"
const TIME: StringName = &"tensen_time"
const HEIGHT: StringName = &"tensen_reference_height"
const FOG_COLOR: StringName = &"tensen_fog_color"
const FOG_DEPTHS: StringName = &"tensen_fog_depths"
## An export puts this on its environment, whose fog is then as even as tensen's.
const EVEN_FOG: StringName = &"tensen_even_fog"

static var reference_height: float = 0.0


static func declare() -> void:
	# The editor may load this script again, and Godot refuses a second uniform of one name.
	if not Engine.has_meta(TIME):
		Engine.set_meta(TIME, true)
		var add: Callable = RenderingServer.global_shader_parameter_add
		add.call(TIME, RenderingServer.GLOBAL_VAR_TYPE_FLOAT, 0.0)
		add.call(HEIGHT, RenderingServer.GLOBAL_VAR_TYPE_FLOAT, 1.0)
		add.call(FOG_COLOR, RenderingServer.GLOBAL_VAR_TYPE_VEC3, Vector3.ZERO)
		add.call(FOG_DEPTHS, RenderingServer.GLOBAL_VAR_TYPE_VEC2, Vector2.ZERO)


static func update(time: float) -> void:
	RenderingServer.global_shader_parameter_set(TIME, time)
	var height: float = ProjectSettings.get_setting(REFERENCE_HEIGHT, 1080.0)
	if height != reference_height:
		reference_height = height
		RenderingServer.global_shader_parameter_set(HEIGHT, height)


## False if the fog is left to Godot.
static func update_fog(air: Environment) -> bool:
	if not (air.fog_enabled and air.has_meta(EVEN_FOG)):
		return false
	var color: Color = air.fog_light_color.srgb_to_linear()
	var depths: Vector2 = Vector2(air.fog_depth_begin, air.fog_depth_end)
	RenderingServer.global_shader_parameter_set(FOG_COLOR, Vector3(color.r, color.g, color.b))
	RenderingServer.global_shader_parameter_set(FOG_DEPTHS, depths)
	return air.fog_mode == Environment.FOG_MODE_DEPTH
