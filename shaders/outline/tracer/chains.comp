#version 460
// The last round of ranking. The side that is farthest from its leader then knows the whole chain, and decides whether it is drawn.
#include "outline/sides.glsl"
#include "outline/input.glsl"

// Fewer sides than this are a speck or a crack between triangles.
const uint LEAST_SIDES = 6u;

// The nearest upright side to the left of a pixel; NONE if there is none.
uint side_left_of(Tile tile, ivec2 pixel) {
    uint before = (1u << uint(pixel.x & 31)) - 1u;
    for (int x = pixel.x & ~31; x >= 0; x -= 32) {
        uint found = mask[crossings_at(tile, ivec2(x, pixel.y)) + 1u] & before;
        if (found != 0u) return side_at(tile, ivec2(uint(x) + uint(findMSB(found)), pixel.y), true);
        before = NONE;
    }
    return NONE;
}

// Whether an outer loop is an island in a hole. What lies to its left is that hole's shore, or a neighbour.
bool is_island(Tile tile, uint key) {
    for (int neighbours = 0; neighbours < 64; neighbours++) {
        uint side = side_left_of(tile, pixel_of(key));
        if (side == NONE) return false;
        key = jump(side).leader_key;
        if (is_hole(key)) return true;
    }
    return false;
}

void main() {
    BEGIN_SIDE(index, thread_index());
    Rank rank = jump(index);
    ranks[args.target + index] = rank;
    uint previous = sides[index].previous;
    bool closed = previous == rank.leader;
    if (!closed && previous != NONE) return;

    Tile tile = tiles[which];
    uint count = rank.steps + 1u, length = rank.way, chain = NONE;
    if (closed) length += sides[previous].extent;
    bool hole = is_hole(rank.leader_key);
    if (count >= LEAST_SIDES && (tile.holes != 0u || !hole && !is_island(tile, rank.leader_key))) {
        chain = add_chain(count, float(length) / LENGTH_UNITS * tile.zoom, sides[rank.leader].key, closed, hole);
    }
    sides[rank.leader].led = uvec2(chain, length);
}
