// Generated from tensen's own sources by scripts/ports. Do not edit.
// What an effect's hooks are given. It comes before their code.
#include "res://addons/tensen/materials/clock.gdshaderinc"
#include "res://addons/tensen/materials/color.gdshaderinc"
#include "res://addons/tensen/materials/throb.gdshaderinc"

// A point of a mesh's faces.
struct Surface {
    // In linear light. They start as the model's own.
    vec3 color;
    float alpha;
    // In the world.
    vec3 position;
    // In the object's space, where the point rests: it stays with the surface as that moves.
    vec3 local;
    // The same, from the middle of the object, in lengths of its longest side.
    vec3 box;
    // Of unit length, in the world: out of the side that is seen, and toward the eye.
    vec3 normal;
    vec3 view;
    vec2 uv;
    // From the top left corner of the frame.
    vec2 pixel;
    // How squarely the light meets it, from 0 to 1, with shadow.
    float light;
    // False on the back of a face.
    bool front;
};

// A vertex, after morphs and skinning.
struct Vertex {
    // In the object's space.
    vec3 position;
    vec3 normal;
    // The rest are only to be read. `position` from the middle of the object, in lengths of `size`, its longest side.
    vec3 box;
    float size;
    vec2 uv;
};


#ifdef EVEN_FOG
// Godot's fog eases in and out, and goes by distance. tensen's is even, and goes by depth.
global uniform vec3 tensen_fog_color;
global uniform vec2 tensen_fog_depths;

vec4 fog_at(float depth_here) {
    return vec4(tensen_fog_color, clamp((depth_here - tensen_fog_depths.x) / max(tensen_fog_depths.y - tensen_fog_depths.x, 1e-6), 0.0, 1.0));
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
