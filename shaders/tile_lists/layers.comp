#version 460
// Lists the tiles that have see-through fragments, and tells the host how many fragments there are.
#include "image.glsl"
#include "oit.glsl"
#include "tile_lists.glsl"

ARGUMENTS(ResolveArgs);

void main() {
    ivec2 top = top_of_column(args.area);
    if (any(greaterThanEqual(top, args.area.max))) return;
    if (gl_GlobalInvocationID.xy == uvec2(0u)) {
        uint bundles = min(Words(frame.oit.count).at[0] / FRAGMENT_BUNDLE + 1u, ~0u / frame.oit.bands);
        atomicMax(StatusArray(frame.status).at[0].fragments, bundles * frame.oit.bands);
    }
    uint heads = 0u;
    [[unroll]] for (int y = 0; y < SIDE; y++) heads |= LAST_FRAGMENT(down(top, y));
    if (heads != 0u) list_tile(TILES_OF_LAYERS, top / SIDE);
}
