#version 460
// Paints the sky under what the canvas holds, in one list of tiles.
#include "image.glsl"
#include "tile_lists.glsl"
#include "sky_view.glsl"

void main() {
    ivec2 pixel;
    bool is_listed = listed_pixel(SQUARES, Rect(ivec2(0), frame.size), pixel);
    vec2 at = on_map_from(vec2(pixel) + 0.5);
    float time = frame.time;
    if (!is_listed) return;
    vec4 scene = imageLoad(canvas, pixel);
    if (scene.a >= 1.0) return;
    vec3 color = sky_color(at, time, SQUARES != TILES_OF_SEA, SQUARES != TILES_OF_AIR);
    imageStore(canvas, pixel, over(scene, vec4(color, 1.0)));
}
