// Toward the end of a looping sequence, each mark heads for its place in the first frame: its guide.

const int NOWHERE = 1000;

// The slot of the mark or guide that is nearest to `offset`, within about a period of the slot `around`.
int nearest_candidate(uint kind, int around, float offset) {
    int best = NOWHERE;
    float least = 1e30;
    for (int steps = around - 2; steps <= around + 2; steps++) {
        if (!is_claimed(slot_at(steps), kind)) continue;
        Candidate candidate = candidate_at(steps, kind);
        if (candidate.size > 0.0 && abs(candidate.offset - offset) < least) {
            least = abs(candidate.offset - offset);
            best = steps;
        }
    }
    return best;
}

// Whether home's candidate of one kind and its nearest of the other, in the slot `other`, are each other's nearest.
bool is_paired(uint kind, int other) { return other != NOWHERE && nearest_candidate(kind, other, candidate_at(other, 1u - kind).offset) == 0; }

// Early on the guides belong to another silhouette. Marks and guides with no partner wait, each for its own time.
bool is_due(uint rank) { return VIEW.steering <= 2u + rank % 5u; }

// Moves home's mark toward its guide, or lets it go if it has none.
void steer(inout Candidate candidate) {
    float landed = candidate_at(0, MARK).offset;
    int nearest = nearest_candidate(GUIDE, 0, landed);
    // The first frame has nothing here, as when a clip does not fit the loop.
    if (nearest == NOWHERE) return;
    if (is_paired(MARK, nearest)) {
        Candidate guide = candidate_at(nearest, GUIDE);
        candidate.offset = mix(landed, guide.offset, 1.0 / float(VIEW.steering));
        candidate.slide = 0.0;
        candidate.rank = guide.rank;
    } else if (is_due(candidate.rank)) {
        candidate.fate = GOES;
    }
}

// Gives home's guide a mark if it has none. False if there are no guides here.
bool fill_from_guides() {
    if (!is_claimed(slot_at(0), GUIDE)) return nearest_candidate(GUIDE, 0, 0.0) != NOWHERE;
    Candidate guide = candidate_at(0, GUIDE);
    if (is_due(guide.rank) && !is_paired(GUIDE, nearest_candidate(MARK, 0, guide.offset))) {
        guide.size = max(GROWTH, 1.0 / float(VIEW.steering + 1u));
        put(guide);
    }
    return true;
}
