// What the tracer's shaders start with: their lists, and the names of a pixel's sides.
#include "outline/lists.glsl"
#include "outline/tile.glsl"

layout(binding = LIST_TILES, std430) restrict readonly buffer TileList { Tile tiles[]; };
layout(binding = LIST_MASK, std430) restrict buffer MaskList { uint mask[]; };
layout(binding = LIST_SIDES, std430) restrict buffer SideList { Side sides[]; };
layout(binding = LIST_RANKS, std430) restrict buffer RankList { Rank ranks[]; };

// Starts a shader with a thread for each side.
#define BEGIN_SIDE(index, thread) \
    BEGIN(index, thread, figures, sides); \
    if (!is_taken(args.counter, figure.sides, index)) return

// Units of a rank's lengths in a pixel of the mask.
const float LENGTH_UNITS = 256.0;

// Keys rise in reading order, so a loop's least key is at its top. An open chain is led by its end, under the key 0.
const uint KEY_UPRIGHT = 2u;
// The inside is above or to the left: at the top of a loop, that makes the loop a hole.
const uint KEY_INSIDE_FIRST = 1u;

uint key_of(ivec2 pixel, bool upright, bool inside_first) {
    return uint(pixel.y) << 17 | uint(pixel.x) << 2 | (upright ? KEY_UPRIGHT : 0u) | (inside_first ? KEY_INSIDE_FIRST : 0u);
}

bool is_hole(uint leader_key) { return (leader_key & KEY_INSIDE_FIRST) != 0u; }

ivec2 pixel_of(uint key) { return ivec2(key >> 2 & 0x7fffu, key >> 17); }

// A run's crossings: the pixels that differ from the one above, those that differ from the one to the left, and its first side.
uint crossings_at(Tile tile, ivec2 pixel) { return tile.crossings + run_at(tile, pixel) * CROSSING_WORDS_IN_RUN; }

// The index of the top or left side of `pixel`. NONE along the tile's rim, where the shape is only cut off.
uint side_at(Tile tile, ivec2 pixel, bool upright) {
    uint at = crossings_at(tile, pixel), above = mask[at], left = mask[at + 1u], bit = 1u << uint(pixel.x & 31);
    uint skipped = upright ? uint(bitCount(above)) + uint(bitCount(left & bit - 1u)) : uint(bitCount(above & bit - 1u));
    return ((upright ? left : above) & bit) == 0u ? NONE : mask[at + 2u] + skipped;
}

// A side's rank after this round of pointer jumping.
Rank jump(uint index) {
    Rank rank = ranks[args.source + index];
    for (uint hop = 1u; hop < args.radix && rank.beyond != NONE; hop++) {
        Rank ahead = ranks[args.source + rank.beyond];
        // Meeting the same leader twice means that we have been all the way round.
        rank.beyond = ahead.leader == rank.leader ? NONE : ahead.beyond;
        if (ahead.leader_key < rank.leader_key) {
            rank = Rank(rank.beyond, rank.extent, ahead.leader, ahead.leader_key, hop * args.span + ahead.steps, rank.extent + ahead.way);
        }
        rank.extent += ahead.extent;
    }
    return rank;
}
