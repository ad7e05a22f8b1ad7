#version 460
// Gives each node its first rank.
#include "stroke/lines/source.glsl"

void main() {
    BEGIN(index, POOL_NODES, POOL_CURVES);
    uint next = NODES[index].next, key = NODES[index].key;
    bool last = next == NONE || NODES[next].previous_key != key;
    vec2 kept = unfolded(NODES[index]);
    NODES[index].extent = uint(float(NODES[index].extent) * (kept.y - kept.x));
    RANKS[index] = Rank(last ? NONE : next, NODES[index].extent, index, last ? 0u : key, 0u, 0u);
}
