// Lists of the squares that a costly shader has work in. A cheap one fills a list, and the costly one is dispatched
// with a workgroup for each entry. The entries come in any order.

const int SIDE = int(GROUP_SIDE);

// After its `SquareList`, a list has a word for each square that says whether it is listed, and then the entries.
#define SQUARE_WORD(list, index) Words(frame.squares).at[SQUARE_LISTS * 4u + (list) * 2u * frame.square_count + (index)]

void list_square(uint list, ivec2 square) {
    uint index = uint(square.y * ((frame.size.x + SIDE - 1) / SIDE) + square.x);
    if (atomicExchange(SQUARE_WORD(list, index), 1u) != 0u) return;
    uint entry = atomicAdd(SquareListArray(frame.squares).at[list].count, 1u);
    SQUARE_WORD(list, frame.square_count + entry) = uint(square.x) | uint(square.y) << 16;
    // Atomics on one address take turns, so the dispatch grows by several workgroups at a time.
    if (entry % 8u != 0u) return;
    atomicMax(SquareListArray(frame.squares).at[list].columns, min(entry + 8u, GROUPS_IN_ROW));
    atomicMax(SquareListArray(frame.squares).at[list].rows, entry / GROUPS_IN_ROW + 1u);
    SquareListArray(frame.squares).at[list].layers = 1u;
}

// This thread's pixel, in a dispatch over a list; false if it is not within `area`.
bool listed_pixel(uint list, Rect area, out ivec2 pixel) {
    uint entry = gl_WorkGroupID.y * GROUPS_IN_ROW + gl_WorkGroupID.x, count = SquareListArray(frame.squares).at[list].count;
    uint square = SQUARE_WORD(list, frame.square_count + within(entry, count));
    pixel = ivec2(uvec2(square & 65535u, square >> 16) * GROUP_SIDE + gl_LocalInvocationID.xy);
    return entry < count && contains(area, pixel);
}

// In a dispatch with a thread for each column of each square that touches `area`: the top of that column.
ivec2 top_of_column(Rect area) {
    return (area.min / SIDE + ivec2(0, gl_GlobalInvocationID.y)) * SIDE + ivec2(gl_GlobalInvocationID.x, 0);
}

// So far down a column, but not out of the frame.
ivec2 down(ivec2 top, int rows) { return min(top + ivec2(0, rows), frame.size - 1); }
