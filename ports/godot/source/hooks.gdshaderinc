// What an effect's hooks are given. It comes before their code.
#include "res://addons/tensen/materials/clock.gdshaderinc"
#include "res://addons/tensen/materials/color.gdshaderinc"
#include "res://addons/tensen/materials/throb.gdshaderinc"

#pragma take hooks.glsl Surface Vertex

#ifdef EVEN_FOG
// Godot's fog eases in and out, and goes by distance. tensen's is even, and goes by depth.
global uniform vec3 tensen_fog_color;
global uniform vec2 tensen_fog_depths;

vec4 fog_at(float depth) {
    return vec4(tensen_fog_color, clamp((depth - tensen_fog_depths.x) / max(tensen_fog_depths.y - tensen_fog_depths.x, 1e-6), 0.0, 1.0));
}
#endif

// Godot has no global variables, so these are passed round.
struct Given {
    float time;
    float pixel_scale;
    vec3 light_direction;
    vec3 light_color;
    float light_level;
    vec3 lamp_light;
    vec3 camera_position;
    vec2 frame_size;
};
