#version 460
// Sizes the next dispatch by what a pool holds, for a driver on which an idle thread costs as much as a busy one.
#define STROKE_BLOCKS
#include "common.glsl"

layout(local_size_x = 1) in;
ARGUMENTS(IndirectArgs);

void main() {
    uint groups = (min(Words(args.count).at[0], args.capacity) * args.threads + THREADS - 1u) / THREADS, row = THREADS_IN_ROW / THREADS;
    Words(args.groups).at[0] = min(groups, row);
    Words(args.groups).at[1] = (groups + row - 1u) / row;
    Words(args.groups).at[2] = 1u;
}
