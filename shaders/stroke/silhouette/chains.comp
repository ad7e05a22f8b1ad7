#version 460
// The last round of ranking. The side that is farthest from its leader then knows the whole chain, and decides whether it is drawn.
#include "stroke/sides.glsl"
#include "stroke/input.glsl"

// Fewer sides than this are a speck or a crack between triangles.
const uint LEAST_SIDES = 6u;

// The nearest upright side to the left of a pixel; NONE if there is none.
uint side_left_of(Tile tile, ivec2 pixel) {
    uint before = (1u << uint(pixel.x & 31)) - 1u;
    for (int x = pixel.x & ~31; x >= 0; x -= 32) {
        uint found = MASK[crossings_at(tile, ivec2(max(x, 0), pixel.y)) + 1u] & before;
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
    BEGIN_SIDE(index, thread_index(), POOL_CHAINS);
    Rank rank = jump(index);
    RANKS[rank_index(RANK_ROUNDS, index)] = rank;
    uint previous = SIDES[index].previous;
    bool closed = previous == rank.leader;
    if (!closed && previous != NONE) return;

    enter_figure(figure_of(SIDES[index].subject, 0u));
    uint count = rank.steps + 1u, length = rank.way, chain = NONE;
    if (closed) length += SIDES[previous].extent;
    bool hole = is_hole(rank.leader_key);
    float pixels = float(length) / LENGTH_UNITS * tile.zoom;
    bool is_pinhole = hole && figure.pen.style != STYLE_SOLID && pixels < figure.pen.period * FADING_HOLE * 0.75;
    if (count >= LEAST_SIDES && length > 0u && !is_pinhole && (tile.holes != 0u || !hole && !is_island(tile, rank.leader_key))) {
        chain = take(POOL_CHAINS, 1u);
        put_chain(chain, count, pixels, SIDES[rank.leader].key, closed, hole);
    }
    SIDES[rank.leader].led = uvec2(chain, length);
}
