#version 460
// Gives each side its exact position and its one successor, with the inside on the right hand.
#include "stroke/sides.glsl"

float coverage(Tile tile, ivec2 pixel) { return float(samples_set(MASK[word_at(tile, pixel)], pixel.x)) / 16.0; }

void main() {
    BEGIN_SIDE(index, thread_index(), POOL_CHAINS);
    uint key = SIDES[index].key;
    ivec2 outward = (key & KEY_UPRIGHT) != 0u ? ivec2(1, 0) : ivec2(0, 1), inner = pixel_of(key);
    if ((key & KEY_INSIDE_FIRST) != 0u) inner -= outward;
    else outward = -outward;

    // Across a straight edge, the two coverages add up to where it lies.
    float past = clamp(coverage(tile, inner) + coverage(tile, inner + outward) - 0.5, 0.0, 1.0);
    SIDES[index].position = vec2(tile.origin + inner) + 0.5 + vec2(outward) * past;
    uvec2 cell = uvec2(0u);
    if (tile.cells != NONE) cell = uvec2(MASK[cell_at(tile, inner)], MASK[cell_at(tile, inner) + 1u]);
    SIDES[index].cell = cell;

    ivec2 ahead = ivec2(-outward.y, outward.x);
    if (coverage(tile, inner + ahead + outward) >= 0.5) {
        inner += ahead + outward;
        outward = -ahead;
    } else if (coverage(tile, inner + ahead) >= 0.5) {
        inner += ahead;
    } else {
        outward = ahead;
    }
    uint next = side_at(tile, max(inner, inner + outward), outward.y == 0);
    SIDES[index].next = next;
    if (next != NONE) SIDES[next].previous = index;
}
