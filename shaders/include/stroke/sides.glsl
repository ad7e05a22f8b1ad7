// What the shaders that trace a silhouette start with: the names of a pixel's sides.
#include "stroke/host.glsl"
#include "stroke/tile.glsl"
#include "stroke/rank.glsl"

// The sides of every batch and round share one pool.
uint this_turn() { return STEP.batch * 2u + uint(STEP.round == OFFSET_ROUND); }

// Starts a shader that works on one side of this turn, and reads the pools before `fills`.
#define BEGIN_SIDE(index, thread, fills)                                                                \
    uint index = thread;                                                                                \
    if (index >= count_of(POOL_SIDES) || !is_whole_before(fills) || SIDES[index].turn != this_turn()) return; \
    Tile tile = STATES[SIDES[index].subject].tile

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
    uint at = crossings_at(tile, pixel), above = MASK[at], left = MASK[at + 1u], bit = 1u << uint(pixel.x & 31);
    uint skipped = upright ? uint(bitCount(above)) + uint(bitCount(left & bit - 1u)) : uint(bitCount(above & bit - 1u));
    return ((upright ? left : above) & bit) == 0u ? NONE : MASK[at + 2u] + skipped;
}
