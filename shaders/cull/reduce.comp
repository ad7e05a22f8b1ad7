#version 460
// Several levels of the depth pyramid from the one below them, with a thread for each of their cells.
#define ZERO gl_WorkGroupID.z
#include "depth_pyramid.glsl"
#include "jobs.glsl"

ARGUMENTS(ReduceArgs);

void main() {
    uint index = pyramid_index(args.source + 1u, ivec2(0)) + group_index() * GROUP + gl_LocalInvocationIndex;
    uint level = args.source + 1u;
    for (uint up = 2u; up <= args.levels; up++) level += uint(index >= pyramid_index(args.source + up, ivec2(0)));
    uint place = index - pyramid_index(level, ivec2(0)), columns = frame.pyramid.columns >> level;
    if (place >= frame.pyramid.cells >> 2u * level) return;

    uint up = level - args.source;
    ivec2 first = ivec2(place % columns, place / columns) << up, last = pyramid_cell_at(vec2(frame.size)) >> args.source;
    float farthest = 0.0;
    for (uint turn = 0u; turn < 1u << 2u * (up - 1u); turn++) {
        ivec2 cell = first + 2 * ivec2(turn & (1u << up - 1u) - 1u, turn >> up - 1u);
        [[unroll]] for (int i = 0; i < 4; i++) {
            farthest = max(farthest, pyramid_cell(args.source, min(cell + ivec2(i & 1, i >> 1), last)));
        }
    }
    PyramidCells(frame.pyramid.distances).at[index] = farthest;
}
