#version 460
// Lists the squares that have see-through fragments, and tells the host how many fragments there are.
#include "image.glsl"
#include "fragments.glsl"
#include "squares.glsl"

ARGUMENTS(ResolveArgs);

void main() {
    ivec2 top = top_of_column(args.area);
    if (any(greaterThanEqual(top, args.area.max))) return;
    if (gl_GlobalInvocationID.xy == uvec2(0u)) {
        uint bundles = min(Words(frame.layers.count).at[0] / FRAGMENT_BUNDLE + 1u, ~0u / frame.layers.bands);
        atomicMax(StatusArray(frame.status).at[0].fragments, bundles * frame.layers.bands);
    }
    uint heads = 0u;
    [[unroll]] for (int y = 0; y < SIDE; y++) heads |= LAST_FRAGMENT(down(top, y));
    if (heads != 0u) list_square(SQUARES_OF_LAYERS, top / SIDE);
}
