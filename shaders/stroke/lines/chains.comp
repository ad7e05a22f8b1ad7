#version 460
// The last round of ranking. The node that is farthest from its leader then knows the whole curve, and gives a copy of
// it to the hidden pen and the anchors.
#include "stroke/lines/source.glsl"
#include "stroke/lines/copies.glsl"

// In pixels. A scan has thousands of tiny loops, which end here.
const float SHORTEST_LOOP = 6.0, SHORTEST = 0.5;

// A bit for each pen that has marks, and may draw some of a curve of this kind.
uint tracked_rows(uint kind) {
    uint rows = 1u << ROW_HIDDEN | 1u << ROW_WOBBLE | 1u << ROW_BRUSH | 1u << row_of_kind(kind);
    if (KIND_PENS) {
        if (LINE_STYLE.outer != 0u) rows |= 1u << LINE_STYLE.outer;
        uint kinds = kind == KIND_CREASE ? LINE_STYLE.kinds & ~(1u << KIND_INTERSECTION | 1u << KIND_DETAIL) : 0u;
        [[unroll]] for (uint other = 0u; other < 8u; other++) rows |= (kinds >> other & 1u) << row_of_kind(other);
    }
    return figure.rows & rows;
}

void main() {
    BEGIN(index, POOL_NODES, POOL_CURVES);
    Rank rank = jump(index);
    RANKS[rank_index(RANK_ROUNDS, index)] = rank;
    bool closed = rank.leader_key != 0u;
    if (NODES[index].previous_key != rank.leader_key) return;

    Node leader = NODES[rank.leader];
    uint extent = rank.way + leader.extent;
    float pixels = float(extent) / LENGTH_UNITS;
    uint kind = leader.kind == KIND_CONTOUR || leader.kind == KIND_INTERSECTION || leader.kind == KIND_DETAIL ? leader.kind : KIND_CREASE;
    if (pixels < (kind != KIND_CREASE && closed ? SHORTEST_LOOP : SHORTEST)) return;

    enter_figure(leader.figure);
    uint count = closed ? uint(max(round(pixels), 3.0)) : uint(max(round(pixels), 1.0)) + 1u;
    uint key = scramble(INSTANCES[leader.instance].seed) ^ leader.key, rows = tracked_rows(kind);
    uint curve = take(POOL_CURVES, 1u), first = take(POOL_SAMPLES, count);
    NODES[rank.leader].led = uvec2(curve, extent);
    Chain chain = Chain(first, count, 0u, 0u, pixels, key, uint(closed), 0u, which);
    uint copy = put_copies(rows & ~JOINED_ROWS, count, pixels, key, closed);
    if (curve != NONE) CURVES[curve] = Curve(chain, kind, leader.instance, copy, rows);
}
