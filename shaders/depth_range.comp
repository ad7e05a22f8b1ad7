#version 460
// Finds the nearest and the farthest depth that is seen.
#include "image.glsl"
#include "samples.glsl"
#include "tile_lists.glsl"

void main() {
    ivec2 top = top_of_column(Rect(ivec2(0), frame.size));
    if (!in_frame(top)) return;
    uint nearest = 0u, farthest = 0u;
    [[unroll]] for (int y = 0; y < SIDE; y++) {
        uint bits = floatBitsToUint(max(texelFetch(depths, down(top, y), 0).r, 0.0));
        nearest = max(nearest, bits);
        farthest = max(farthest, bits == 0u ? 0u : ~bits);
    }
    if (nearest == 0u) return;
    atomicMax(StatusArray(frame.status).at[0].nearest, nearest);
    atomicMax(StatusArray(frame.status).at[0].farthest, farthest);
}
