#version 460
// Each node claims the spots that lie on it.
#include "lines/source.glsl"

void main() {
    BEGIN_SIDE(index, thread_index());
    Rank rank = ranks[args.source + index];
    // What `chains.comp` has noted for the leader.
    uint chain_index = ranks[args.target + rank.leader].beyond, whole = ranks[args.target + rank.leader].extent;
    if (chain_index == NONE || !has_spots()) return;
    Chain chain = chains[chain_index];
    // Every chain ends with its leader.
    uint arc = whole - NODES[rank.leader].extent - rank.way;
    NODES[index].arc = arc;
    uvec2 range = uvec2(ceil(vec2(arc, arc + NODES[index].extent) / LENGTH_UNITS / spacing_of(chain)));
    uint end = rank.leader == index ? chain.count : min(range.y, chain.count);
    for (uint nth = range.x; nth < end; nth++) {
        SPOTS[chain.first_point + nth].node = index;
        SPOTS[chain.first_point + nth].chain = chain_index;
    }
}
