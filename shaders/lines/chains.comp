#version 460
// The node that is farthest from its leader knows the whole chain, and gives it to each figure of its thing.
#include "lines/source.glsl"

// In pixels. A scan has thousands of tiny loops, which end here.
const float SHORTEST_LOOP = 6.0, SHORTEST = 0.5;

void main() {
    BEGIN_SIDE(index, thread_index());
    Rank rank = ranks[args.source + index];
    uint previous = NODES[index].previous_key;
    bool closed = rank.leader_key != 0u;
    if (previous != rank.leader_key) return;

    Node leader = NODES[rank.leader];
    uint extent = rank.way + leader.extent;
    float pixels = float(extent) / LENGTH_UNITS;
    uint kind = leader.key >= KEY_CROSSING ? KIND_INTERSECTION : leader.key <= WIRES[leader.wire].triangles * 4u ? KIND_CONTOUR : 0u;
    Kin kin = Kin(uvec4(NONE), kind);
    if (pixels >= (kind != 0u && closed ? SHORTEST_LOOP : SHORTEST)) {
        uint count = closed ? uint(max(round(pixels), 3.0)) : uint(max(round(pixels), 1.0)) + 1u;
        uvec4 all = MANNER.figures;
        for (int i = 0; i < 4; i++) {
            if (all[i] == NONE) continue;
            switch_to(all[i]);
            kin.chains[i] = add_chain(count, pixels, scramble(WIRES[leader.wire].seed) ^ leader.key, closed, false);
        }
        for (int i = 0; i < 4; i++) if (kin.chains[i] != NONE) KIN[kin.chains[i]] = kin;
    }
    // The last round of ranking has left the other ranks free.
    ranks[args.target + rank.leader] = Rank(kin.chains[VISIBLE], extent, rank.leader, 0u, 0u, 0u);
}
