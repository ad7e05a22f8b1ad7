#version 460
// Measures the smooth line from each side to the next. That is all that its first rank knows.
#include "outline/sides.glsl"
#include "outline/smooth.glsl"

void main() {
    BEGIN_SIDE(index, thread_index());
    find_nearby(index);
    bool last = nearby[5] == index;
    uint length = last ? 0u : uint(distance(SMOOTHED(4), SMOOTHED(5)) * LENGTH_UNITS + 0.5);
    sides[index].extent = length;
    ranks[args.target + index] = Rank(last ? NONE : nearby[5], length, index, last ? 0u : sides[index].key, 0u, 0u);
}
