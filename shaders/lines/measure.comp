#version 460
// Gives each node its first rank.
#include "lines/source.glsl"

void main() {
    BEGIN_SIDE(index, thread_index());
    uint next = NODES[index].next, key = NODES[index].key;
    bool last = next == NONE || NODES[next].previous_key != key;
    vec2 kept = unfolded(NODES[index]);
    NODES[index].extent = uint(float(NODES[index].extent) * (kept.y - kept.x));
    ranks[args.target + index] = Rank(last ? NONE : next, NODES[index].extent, index, last ? 0u : key, 0u, 0u);
}
