#version 460
// Lists the tiles in which the sky shows, by what it may have there.
#include "image.glsl"
#include "tile_lists.glsl"
#include "sky_view.glsl"

void main() {
    ivec2 top = top_of_column(Rect(ivec2(0), frame.size)), tile = top / SIDE;
    if (!in_frame(top)) return;
    float cover = 1.0;
    [[unroll]] for (int y = 0; y < SIDE; y++) cover = min(cover, imageLoad(canvas, down(top, y)).a);
    if (cover >= 1.0) return;
    // Every column of a tile must choose the same list, so they all ask about its middle.
    float height = on_map_from((vec2(tile) + 0.5) * float(SIDE)).y, reach = float(SIDE) * pixel_size;
    bool has_air = height + reach > AIR_BOTTOM, has_ground = height - reach < ground_top();
    list_tile(has_air && has_ground ? TILES_OF_HORIZON : has_air ? TILES_OF_AIR : TILES_OF_SEA, tile);
}
