// List ranking by pointer jumping. The two halves of the ranks take turns, and round 0 reads the first.

// Units of a rank's lengths in a pixel.
const float LENGTH_UNITS = 256.0;

uint rank_index(uint round, uint index) { return round % 2u * capacity(STEP.pool) + index; }

// A link's rank after this round.
Rank jump(uint index) {
    // The least number of stretches that a round must join for the last to reach round any chain.
    uint radix = uint(sqrt(sqrt(float(count_of(STEP.pool))))) + 2u, span = 1u;
    [[unroll]] for (uint round = 1u; round < RANK_ROUNDS; round++) span *= round <= STEP.round ? radix : 1u;
    Rank rank = RANKS[rank_index(STEP.round, index)];
    for (uint hop = 1u; hop < radix && rank.beyond != NONE; hop++) {
        Rank ahead = RANKS[rank_index(STEP.round, rank.beyond == NONE ? index : rank.beyond)];
        // Meeting the same leader twice means that we have been all the way round.
        rank.beyond = ahead.leader == rank.leader ? NONE : ahead.beyond;
        if (ahead.leader_key < rank.leader_key) {
            rank = Rank(rank.beyond, rank.extent, ahead.leader, ahead.leader_key, hop * span + ahead.steps, rank.extent + ahead.way);
        }
        rank.extent += ahead.extent;
    }
    return rank;
}
