// Lists of the tiles that a costly shader has work in. A cheap one fills a list, and the costly one is dispatched
// with a workgroup for each entry. The entries come in any order.

const int SIDE = int(GROUP_SIDE);

// After its `TileListHead`, a list has a word for each tile that says whether it is listed, and then the entries.
#define TILE_WORD(list, index) Words(frame.tile_lists).at[TILE_LISTS * 4u + (list) * 2u * frame.tile_count + (index)]

void list_tile(uint list, ivec2 tile) {
    uint index = uint(tile.y * ((frame.size.x + SIDE - 1) / SIDE) + tile.x);
    if (atomicExchange(TILE_WORD(list, index), 1u) != 0u) return;
    uint entry = atomicAdd(TileListHeadArray(frame.tile_lists).at[list].count, 1u);
    TILE_WORD(list, frame.tile_count + entry) = uint(tile.x) | uint(tile.y) << 16;
    // Atomics on one address take turns, so the dispatch grows by several workgroups at a time.
    if (entry % 8u != 0u) return;
    atomicMax(TileListHeadArray(frame.tile_lists).at[list].columns, min(entry + 8u, GROUPS_IN_ROW));
    atomicMax(TileListHeadArray(frame.tile_lists).at[list].rows, entry / GROUPS_IN_ROW + 1u);
    TileListHeadArray(frame.tile_lists).at[list].layers = 1u;
}

// This thread's pixel, in a dispatch over a list; false if it is not within `area`.
bool listed_pixel(uint list, Rect area, out ivec2 pixel) {
    uint entry = gl_WorkGroupID.y * GROUPS_IN_ROW + gl_WorkGroupID.x, count = TileListHeadArray(frame.tile_lists).at[list].count;
    uint tile = TILE_WORD(list, frame.tile_count + within(entry, count));
    pixel = ivec2(uvec2(tile & 65535u, tile >> 16) * GROUP_SIDE + gl_LocalInvocationID.xy);
    return entry < count && contains(area, pixel);
}

// In a dispatch with a thread for each column of each tile that touches `area`: the top of that column.
ivec2 top_of_column(Rect area) {
    return (area.min / SIDE + ivec2(0, gl_GlobalInvocationID.y)) * SIDE + ivec2(gl_GlobalInvocationID.x, 0);
}

// So far down a column, but not out of the frame.
ivec2 down(ivec2 top, int rows) { return min(top + ivec2(0, rows), frame.size - 1); }
