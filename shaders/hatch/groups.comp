#version 460
// Gives each list a workgroup for each of its items.
#include "hatch/pass.glsl"

layout(local_size_x = 2) in;

void main() {
    uint list = gl_LocalInvocationIndex, count = LIST(list).count;
    if (list == HATCH_TILES && count > args.tile_capacity) {
        StatusArray(frame.status).at[0].hatch_tiles = count;
        count = 0u;
    }
    uint rows = max((count + GROUPS_IN_ROW - 1u) / GROUPS_IN_ROW, 1u);
    LIST(list) = HatchList(uvec3((count + rows - 1u) / rows, rows, 1u), count);
}
