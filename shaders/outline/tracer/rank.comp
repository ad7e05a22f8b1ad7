#version 460
// One round of pointer jumping. In the end each side knows its chain's leader and how far ahead that is.
#include "outline/sides.glsl"

void main() {
    BEGIN_SIDE(index, thread_index());
    Rank rank = ranks[args.source + index];
    for (uint hop = 1u; hop < args.radix && rank.beyond != NONE; hop++) {
        Rank ahead = ranks[args.source + rank.beyond];
        // Meeting the same leader twice means that we have been all the way round.
        rank.beyond = ahead.leader == rank.leader ? NONE : ahead.beyond;
        if (ahead.leader_key < rank.leader_key) {
            rank = Rank(rank.beyond, rank.extent, ahead.leader, ahead.leader_key, hop * args.span + ahead.steps, rank.extent + ahead.way);
        }
        rank.extent += ahead.extent;
    }
    ranks[args.target + index] = rank;
}
