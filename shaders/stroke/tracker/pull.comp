#version 460
// Slides each mark that is not loose toward even spacing, and sets up posts where a long stretch has none.
#include "stroke/candidates.glsl"

// In a thirtieth of a second: the share of the way to even spacing that a mark slides, and the most it slides, in periods.
const float PULL = 0.64, TOP_SPEED = 0.18;
// The share of its speed that a mark keeps in that time.
const float INERTIA = 0.56;

// Posts stand this many slots apart, an even number, unless a mark holds within `NEIGHBOURHOOD`.
const int POST_SLOTS = 32;

// Counts those who come and go already, so that their neighbours start to move at once.
float excess(Candidate one, Candidate next) {
    return gap_between(one, next) - (float(takes_room(one)) + float(takes_room(next))) / 2.0 - newcomers(one, next);
}

// A stretch that is spaced afresh neither pushes nor pulls. Hidden marks follow those that show, and not the other way.
float slide() {
    Candidate middle = candidate_at(0, MARK), behind = middle, ahead = middle;
    ivec2 steps = ivec2(0);
    vec2 holding = vec2(1.0);
    float pull = 0.0;
    for (int i = 0; i < WINDOW; i++) {
        ivec2 onward = ivec2(behind.neighbours.x, ahead.neighbours.y);
        steps += onward;
        Candidate before = candidate_at(steps.x, MARK), after = candidate_at(steps.y, MARK);
        holding *= vec2(notEqual(onward, ivec2(0))) * vec2(before.fate != LOOSE, after.fate != LOOSE);
        if (middle.shown > 0.0) holding *= vec2(before.shown >= 0.0, after.shown >= 0.0);
        pull += dot(holding, vec2(-excess(before, behind), excess(ahead, after))) * (0.5 - (float(i) + 0.5) / float(2 * WINDOW + 1));
        behind = before;
        ahead = after;
    }
    float wanted = clamp(pull * PULL, -TOP_SPEED, TOP_SPEED) * figure.pen.period;
    return mix(wanted, middle.slide, pow(INERTIA, pace()));
}

bool is_held(uint slot) { return is_claimed(slot, MARK) && CANDIDATES[candidate_index(slot, MARK)].fate != LOOSE; }

bool needs_post() {
    if (home % POST_SLOTS != 0 || chain.hole != 0u && chain.extent < figure.pen.period * BARE_HOLE) return false;
    bool needed = true;
    for (int steps = -NEIGHBOURHOOD; steps <= NEIGHBOURHOOD && needed; steps++) needed = !is_held(slot_at(steps));
    return needed;
}

void main() {
    BEGIN_SLOT(slot);
    uint candidate = candidate_index(slot, MARK);
    if (is_held(slot)) {
        CANDIDATES[candidate].slide = slide();
        CANDIDATES[candidate].role = HOLDS;
    } else {
        CANDIDATES[candidate].role = needs_post() ? POST : is_claimed(slot, MARK) ? YIELDS : EMPTY;
    }
}
