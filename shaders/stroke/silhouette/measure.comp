#version 460
// Measures the smooth line from each side to the next. That is all that its first rank knows.
#include "stroke/sides.glsl"
#include "stroke/smooth.glsl"

void main() {
    BEGIN(index, POOL_SIDES, POOL_CHAINS);
    // The side of another turn is a chain by itself.
    RANKS[index].beyond = NONE;
    if (SIDES[index].turn != this_turn()) return;
    find_nearby(index);
    bool last = nearby[5] == index;
    uint length = last ? 0u : uint(distance(SMOOTHED(4), SMOOTHED(5)) * LENGTH_UNITS + 0.5);
    SIDES[index].extent = length;
    RANKS[index] = Rank(last ? NONE : nearby[5], length, index, last ? 0u : SIDES[index].key, 0u, 0u);
}
