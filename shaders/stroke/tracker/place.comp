#version 460
// Places this frame's marks: those that hold, and new ones evenly between them. A stretch has about two slots for
// each mark, so each of its slots makes at most one.
#include "stroke/candidates.glsl"
#include "stroke/put.glsl"
#include "stroke/steer.glsl"

// No slot is farther than this from one that holds, unless its chain ends first or is to stay bare.
const int LONGEST_STRETCH = 64;
// A gap of more periods than this did not open slowly, so its marks need not grow slowly.
const float SUDDEN = 2.6;

// One end of the stretch that home lies in.
struct End {
    int steps;
    uint role;
    Candidate candidate;
    // Whether a loose mark lies on the way there.
    bool loose;
};

Candidate new_candidate(float offset, float size, uint rank, float unrest) {
    return Candidate(vec2(0.0), 0u, offset, size, 0.0, rank, 0.0, unrest, STAYS, EMPTY, -1.0, ivec2(0));
}

// The nearest slot that holds, from `first` on in one direction. Its role is EMPTY if there is none.
End find_end(int first, int way) {
    End end;
    end.role = EMPTY;
    end.loose = false;
    end.steps = first - way;
    for (int turn = 0; turn < LONGEST_STRETCH && end.role == EMPTY && slot_at(end.steps + way) != NONE; turn++) {
        end.steps += way;
        uint role = CANDIDATES[candidate_index(slot_at(end.steps), MARK)].role;
        end.loose = end.loose || role == YIELDS;
        end.role = role == YIELDS ? EMPTY : role;
    }
    end.candidate = candidate_at(end.role == EMPTY ? 0 : end.steps, MARK);
    if (end.role != HOLDS) {
        float offset = (float(end.steps) + 2.0 * figure.pen.phase) * slot_length(chain);
        end.candidate = new_candidate(offset, 1.0, 0u, 0.0);
    }
    return end;
}

// Where a candidate's mark is once it has slid. A longer step than this would overshoot.
float slid(Candidate candidate) { return candidate.offset + candidate.slide * min(pace(), 1.0); }

void put_new(float offset, bool at_once) {
    uint rank = scramble(floatBitsToUint(float(home) * slot_length(chain) + offset) + chain.key);
    put(new_candidate(offset, at_once ? 1.0 : min(SEED * pace(), 1.0), rank, float(at_once)));
}

void carry_on(Candidate candidate) {
    candidate.offset = slid(candidate);
    if (VIEW.steering > 0u && takes_room(candidate)) steer(candidate);
    if (!takes_room(candidate)) {
        put_leaving(candidate);
        return;
    }
    candidate.size = candidate.unrest >= 1.0 ? 1.0 : min(candidate.size + GROWTH * pace(), 1.0);
    put(candidate);
}

// Whether the line at home moves too fast for a mark to be seen growing.
bool is_swift() {
    vec2 flow = POINTS[point_at(chain, float(home) * slot_length(chain))].flow;
    return figure.fresh != 0u || length(flow) > 0.1 * stride();
}

void main() {
    BEGIN_SLOT(slot);
    End from = find_end(0, -1), to = find_end(1, 1);
    if (from.steps == 0 && from.role == HOLDS) carry_on(from.candidate);
    if (from.role == EMPTY && to.role == EMPTY) return;

    // With posts at both ends, these are the chain's own equal gaps.
    bool posted = from.role == POST || to.role == POST;
    float unit = posted ? 2.0 * slot_length(chain) : figure.pen.period, start = slid(from.candidate), span = slid(to.candidate) - start;
    bool afresh = posted || from.loose || to.loose || span > SUDDEN * unit;
    bool restless = from.loose || to.loose || max(from.candidate.unrest, to.candidate.unrest) >= 1.0;
    if (VIEW.steering > 0u && !afresh && fill_from_guides()) return;

    // A post makes its own mark too.
    float nth = float(-from.steps) + float(from.role != POST), offset;
    if (from.role == EMPTY) {
        offset = slid(to.candidate) - float(to.steps) * unit;
    } else if (to.role == EMPTY) {
        offset = start + nth * unit;
    } else {
        float gaps = afresh ? max(round(span / unit), 1.0) : newcomers(from.candidate, to.candidate) + 1.0;
        if (nth >= gaps) return;
        offset = start + span * nth / gaps;
        restless = restless || span > SUDDEN * unit;
    }
    put_new(offset, restless || is_swift());
}
