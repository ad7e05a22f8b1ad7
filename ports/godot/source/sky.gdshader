// Paints tensen's sky along the eye's ray.
shader_type sky;

#include "res://addons/tensen/materials/color.gdshaderinc"

#pragma parameters

// An exported scene keeps this up to date. Below 0, time is Godot's.
uniform float node_time = -1.0;

struct Host {
    float pixel_size;
    float phase;
};

#pragma effects

void sky() {
    Host host;
    float turn = sqrt(length(dFdx(EYEDIR)) * length(dFdy(EYEDIR)));
    vec2 at = on_map(EYEDIR, 1.0 / max(turn, 1e-6));
    COLOR = to_output(sky_color(at, node_time < 0.0 ? TIME : node_time, true, true));
}
