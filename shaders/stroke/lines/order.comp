#version 460
// Each node claims the samples that lie on it.
#include "stroke/lines/source.glsl"

void main() {
    BEGIN(index, POOL_NODES, POOL_PROBES);
    Rank rank = RANKS[rank_index(RANK_ROUNDS, index)];
    uvec2 led = NODES[rank.leader].led;
    if (led.x == NONE) return;
    Chain chain = CURVES[led.x].chain;
    // Every curve ends with its leader.
    uint arc = led.y - NODES[rank.leader].extent - rank.way;
    NODES[index].arc = arc;
    uvec2 range = uvec2(ceil(vec2(arc, arc + NODES[index].extent) / LENGTH_UNITS / spacing_of(chain)));
    uint end = rank.leader == index ? chain.count : min(range.y, chain.count);
    for (uint nth = range.x; nth < end; nth++) {
        SAMPLES[chain.first_point + nth].node = index;
        SAMPLES[chain.first_point + nth].curve = led.x;
    }
}
