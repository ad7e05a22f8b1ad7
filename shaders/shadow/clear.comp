#version 460
// Empties some cells of a silhouette map.
#include "common.glsl"

layout(local_size_x = GROUP_SIDE, local_size_y = GROUP_SIDE) in;
layout(binding = BIND_CANVAS, r32ui) uniform writeonly uimage2DArray edges;
ARGUMENTS(ClearEdgesArgs);

void main() {
    ivec2 cell = args.area.min + ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(cell, args.area.max))) imageStore(edges, ivec3(cell, args.layer), uvec4(0u));
}
