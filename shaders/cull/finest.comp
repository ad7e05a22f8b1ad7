#version 460
// Level 0 of the depth pyramid, from every sample of the depth attachment.
#define ZERO gl_WorkGroupID.z
#include "depth_pyramid.glsl"
#include "samples.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
ARGUMENTS(FinestArgs);

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    float depth = 1.0;
    [[unroll]] for (int i = 0; i < int(PYRAMID_CELL * PYRAMID_CELL); i++) {
        ivec2 pixel = min(cell * int(PYRAMID_CELL) + ivec2(i % int(PYRAMID_CELL), i / int(PYRAMID_CELL)), frame.size - 1);
        [[unroll]] for (int nth = 0; nth < SAMPLES; nth++) depth = min(depth, texelFetch(depths, pixel, nth).r);
    }
    // A little farther, so that nothing counts as hidden that could tie with what is there.
    float distance = depth > args.step ? view_distance(depth - args.step) * 1.0001 : 3e38;
    uint index = pyramid_index(0u, cell);
    if (!is_null(args.nearer)) distance = min(distance, PyramidCells(args.nearer).at[index]);
    PyramidCells(args.target).at[index] = distance;
}
