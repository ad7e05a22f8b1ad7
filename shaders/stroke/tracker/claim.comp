#version 460
// Gives each slot to the landed mark that has the best claim to it. The others are crowded, and go.
#include "stroke/candidates.glsl"
#include "stroke/put.glsl"

vec2 evidence(uint sum) { return vec2(int(WORDS[tally(EVIDENCE + sum * 2u)]), int(WORDS[tally(EVIDENCE + sum * 2u + 1u)])); }

// How much of the roll and the flow to take back: a ball that spins does not change its picture.
vec2 unseen_motion() {
    vec2 across = evidence(1u);
    return 1.0 - smoothstep(0.004, 0.02, across / max(evidence(0u), 1.0)) * smoothstep(0.15, 0.6, 1.0 + evidence(2u) / max(across, 1.0));
}

void main() {
    BEGIN(landing, POOL_LANDINGS, POOL_MARKS);
    Candidate candidate = CANDIDATES[landing_index(landing)];
    if (candidate.slot == NONE) return;
    enter(candidate.slot);
    uint kind = kind_of(landing);
    bool wins = WORDS[claim_word(candidate.slot, kind)] == claim_of(candidate);
    candidate.offset -= dot(candidate.carried, unseen_motion());
    if (wins) {
        CANDIDATES[candidate_index(candidate.slot, kind)] = candidate;
    } else if (kind == MARK) {
        put_leaving(candidate);
    }
}
