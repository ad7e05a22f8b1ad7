#version 460
// Lists the tiles within a fringe's reach of an edge in the stencil.
#include "image.glsl"
#include "samples.glsl"
#include "tile_lists.glsl"

ARGUMENTS(EdgeArgs);

void main() {
    ivec2 top = top_of_column(args.area), tile = top / SIDE;
    if (any(greaterThanEqual(top, args.area.max))) return;
    // Going by a pixel of the tile to the left also finds an edge that runs between the two.
    uint beside = texelFetch(stencils, ivec2(max(tile.x * SIDE - 1, 0), top.y), 0).r, changes = 0u;
    [[unroll]] for (int y = 0; y < SIDE; y++) {
        [[unroll]] for (int i = 0; i < SAMPLES; i++) changes |= beside ^ texelFetch(stencils, down(top, y), i).r;
    }
    if (changes == 0u) return;
    int first = max(tile.x * SIDE - args.reach, 0) / SIDE;
    int last = min(tile.x * SIDE + SIDE + args.reach, frame.size.x - 1) / SIDE;
    for (int x = first; x <= last; x++) list_tile(TILES_OF_FRINGES, ivec2(x, tile.y));
}
