#version 460
// Decides each claimed mark's fate from the gaps around it. The eye sees a mark slide or pop only where the line is
// calm, so there marks come and go one by one and slowly. Where it is restless and uneven, they are let loose.
#include "stroke/candidates.glsl"

// In periods: a gap this wide gains a mark, and a mark whose two gaps are this narrow goes.
const float WIDE = 1.55, NARROW = 1.25;
// So does a hidden mark that is this near to one that shows.
const float CROWDING = 0.65;
// And the extreme one of a stretch whose mean gap is off by more than this.
const float SLACK = 0.1;
// A gap that is off by more than this loosens the restless marks this near to it.
const float UNEVEN = 0.12;
const int LOOSENED = 2;

// Home's mark in the middle, and its neighbours to each side. A size of 0 stands for one that is missing.
const int MIDDLE = WINDOW + 1;
Candidate row[2 * MIDDLE + 1];

// Gives the steps to the two nearest.
ivec2 find_row() {
    ivec2 nearest;
    row[MIDDLE] = candidate_at(0, MARK);
    [[unroll]] for (int way = -1; way <= 1; way += 2) {
        uint claimed = 0u;
        [[unroll]] for (int i = 1; i <= NEIGHBOURHOOD; i++) claimed |= uint(is_claimed(slot_at(i * way), MARK)) << uint(i);
        nearest[(way + 1) / 2] = claimed != 0u ? int(uint(findLSB(claimed))) * way : 0;
        [[unroll]] for (int i = 1; i <= MIDDLE; i++) {
            row[MIDDLE + i * way] = candidate_at(claimed != 0u ? int(uint(findLSB(claimed))) * way : 0, MARK);
            row[MIDDLE + i * way].size *= float(claimed != 0u);
            claimed &= claimed - 1u;
        }
    }
    return nearest;
}

bool has_gap(int i) { return row[i].size != 0.0 && row[i + 1].size != 0.0; }

// By how much the gap after a mark of the row is too wide. Those on their way out take no room.
float excess(int i) {
    return has_gap(i) ? gap_between(row[i], row[i + 1]) - (float(row[i].size > 0.0) + float(row[i + 1].size > 0.0)) / 2.0 : 0.0;
}

// Breaks ties between equal gaps.
float whim(int i) { return float(row[i].rank & 0xffffu) * 1e-7; }

// The two gaps around a mark.
float pair(int i) { return 2.0 + excess(i - 1) + excess(i) + whim(i); }

bool is_settled(int i) { return row[i].size == 0.0 || row[i].size == 1.0; }

bool crowds(int gap, int other) { return row[other].shown > 0.0 && has_gap(gap) && 1.0 + excess(gap) < CROWDING; }

// A mark that was hidden may land among those that show. It gives way before anyone has seen it.
bool is_intruder(int i) { return row[i].size > 0.0 && row[i].shown < 0.0 && (crowds(i - 1, i - 1) || crowds(i, i + 1)); }

uint calm_fate() {
    float marks = float(chain.slots / 2u), gap = 1.0 + excess(MIDDLE), around = pair(MIDDLE);
    bool alone = chain.closed != 0u && row[MIDDLE + 1].rank == row[MIDDLE].rank;
    if (is_intruder(MIDDLE)) return GOES;
    if (row[MIDDLE].size < 0.0 || is_intruder(MIDDLE - 1) || is_intruder(MIDDLE + 1)) return STAYS;
    if (!alone && around < NARROW && around <= min(pair(MIDDLE - 1), pair(MIDDLE + 1)) && is_settled(MIDDLE)) return GOES;
    // A lone mark on a small loop needs more room before it splits, or the two would be crowded at once.
    if (gap > (alone ? 1.6 : WIDE) && row[MIDDLE + 1].size > 0.0) return SPAWNS;

    float sum = 0.0;
    bool widest = has_gap(MIDDLE), narrowest = true, settled = true;
    [[unroll]] for (int i = MIDDLE - WINDOW; i <= MIDDLE + WINDOW; i++) {
        sum += excess(i);
        widest = widest && excess(i) + whim(i) <= excess(MIDDLE) + whim(MIDDLE) + 1e-5 * float(row[i].rank == row[MIDDLE].rank);
        narrowest = narrowest && (pair(i) >= around || row[i].rank == row[MIDDLE].rank);
        settled = settled && is_settled(i);
    }
    // On a short loop, one mark more or less changes every gap a lot.
    float mean = sum / float(2 * WINDOW + 1), slack = max(SLACK, 0.65 / marks);
    return !settled ? STAYS : widest && mean > slack ? SPAWNS : narrowest && !alone && mean < -slack ? GOES : STAYS;
}

bool is_uneven() {
    // A short loop cannot be more even than a whole number of marks allows.
    float best = chain.closed != 0u ? 2.0 * slot_length(chain) / figure.pen.period - 1.0 : 0.0;
    bool uneven = row[MIDDLE].size < 0.0;
    [[unroll]] for (int i = MIDDLE - LOOSENED; i < MIDDLE + LOOSENED; i++) {
        uneven = uneven || (has_gap(i) ? abs(excess(i) - best) > UNEVEN : chain.closed != 0u);
    }
    return uneven;
}

void main() {
    BEGIN_SLOT(slot);
    if (!is_claimed(slot, MARK)) return;
    CANDIDATES[candidate_index(slot, MARK)].neighbours = find_row();
    uint fate = calm_fate();
    if (row[MIDDLE].unrest >= 1.0 && (fate != STAYS || is_uneven())) fate = LOOSE;
    if (chain.hole != 0u && chain.extent < figure.pen.period * FADING_HOLE) fate = GOES;
    CANDIDATES[candidate_index(slot, MARK)].fate = fate;
}
