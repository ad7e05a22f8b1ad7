#version 460
// Finds the sides between inside and outside in a block of runs, and takes an entry for each.
#include "stroke/sides.glsl"

// The pixels of a run that have at least half of their samples set.
uint inside_of(Tile tile, ivec2 pixel) {
    uint first = word_at(tile, pixel), inside = 0u;
    [[unroll]] for (uint i = 0u; i < WORDS_IN_RUN; i++) {
        uint word = MASK[first + i];
        inside |= (uint(samples_set(word, 0) >= 8u) | uint(samples_set(word, 1) >= 8u) << 1) << i * 2u;
    }
    return inside;
}

uint subject;

// Only the keys for now: linking is quicker with a thread for each side.
uint add_sides(uint side, ivec2 pixel, uint crossings, bool upright, uint inside) {
    for (int i = 0; i < 32 && crossings != 0u; i++) {
        uint bit = uint(findLSB(crossings));
        crossings &= crossings - 1u;
        SIDES[side].key = key_of(pixel + ivec2(bit, 0), upright, (inside >> bit & 1u) == 0u);
        SIDES[side].previous = NONE;
        SIDES[side].subject = subject;
        SIDES[side].turn = this_turn();
        side++;
    }
    return side;
}

void main() {
    uint page = thread_index() / THREADS;
    if (page >= count_of(POOL_PAGES) || !is_whole_before(POOL_SIDES)) return;
    subject = WORDS[first_page_word() + page];
    Tile tile = STATES[subject].tile;
    ivec2 corner = corner_of(tile, thread_index() - tile.first_page * THREADS);
    if (tile.batch != STEP.batch || corner.y >= tile.size.y || STEP.round == OFFSET_ROUND && tile.offset == 0.0) return;
    uint rim = (corner.x == 0 ? 2u : 0u) | (corner.x + 32 == tile.size.x ? 0x80000000u : 0u);
    uint inside[RUNS_IN_BLOCK], above[RUNS_IN_BLOCK], left[RUNS_IN_BLOCK], count = 0u;
    uint higher = inside_of(tile, ivec2(corner.x, max(corner.y - 1, 0)));
    [[unroll]] for (int row = 0; row < int(RUNS_IN_BLOCK); row++) {
        ivec2 pixel = corner + ivec2(0, row);
        inside[row] = inside_of(tile, pixel);
        uint neighbour = uint(samples_set(MASK[word_at(tile, ivec2(max(pixel.x - 1, 0), pixel.y))], pixel.x == 0 ? 0 : 1) >= 8u);
        above[row] = pixel.y == 1 || pixel.y == tile.size.y - 1 ? 0u : inside[row] ^ higher;
        left[row] = (inside[row] ^ (inside[row] << 1 | neighbour)) & ~rim;
        count += uint(bitCount(above[row])) + uint(bitCount(left[row]));
        higher = inside[row];
    }

    uint side = count > 0u ? take(POOL_SIDES, count) : NONE;
    [[unroll]] for (int row = 0; row < int(RUNS_IN_BLOCK); row++) {
        ivec2 pixel = corner + ivec2(0, row);
        uint at = crossings_at(tile, pixel);
        MASK[at] = above[row];
        MASK[at + 1u] = left[row];
        MASK[at + 2u] = side;
        if (side != NONE) side = add_sides(add_sides(side, pixel, above[row], false, inside[row]), pixel, left[row], true, inside[row]);
    }
}
