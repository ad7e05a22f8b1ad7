#version 460
// Slides each mark that is not loose toward even spacing, and sets up posts where a long stretch has none.
#include "outline/seats.glsl"

// In a thirtieth of a second: the share of the way to even spacing that a mark slides, and the most it slides, in periods.
const float PULL = 0.64, TOP_SPEED = 0.18;
// The share of its speed that a mark keeps in that time.
const float INERTIA = 0.56;

// Posts stand this many slots apart, an even number, unless a mark holds within `NEIGHBOURHOOD`.
const int POST_SLOTS = 32;

// Counts those who come and go already, so that their neighbours start to move at once.
float excess(Seat one, Seat next) {
    return gap_between(one, next) - (float(takes_room(one)) + float(takes_room(next))) / 2.0 - newcomers(one, next);
}

bool holds(Seat seat) { return seat.size != 0.0 && seat.fate != LOOSE; }

// A stretch that is spaced afresh neither pushes nor pulls.
float slide() {
    find_row();
    float pull = 0.0;
    bool ahead = true, behind = true;
    [[unroll]] for (int i = 0; i < WINDOW; i++) {
        ahead = ahead && holds(row[MIDDLE + i + 1]);
        behind = behind && holds(row[MIDDLE - i - 1]);
        float weight = 0.5 - (float(i) + 0.5) / float(2 * WINDOW + 1);
        if (ahead) pull += excess(row[MIDDLE + i], row[MIDDLE + i + 1]) * weight;
        if (behind) pull -= excess(row[MIDDLE - i - 1], row[MIDDLE - i]) * weight;
    }
    float wanted = clamp(pull * PULL, -TOP_SPEED, TOP_SPEED) * figure.pen.period;
    return mix(wanted, row[MIDDLE].slide, pow(INERTIA, figure.pace));
}

bool is_held(uint slot) { return is_seated(slot, MARK) && seats[seat_index(slot, MARK)].fate != LOOSE; }

bool needs_post() {
    if (home % POST_SLOTS != 0 || chain.hole != 0u && chain.extent < figure.pen.period * BARE_HOLE) return false;
    bool needed = true;
    for (int steps = -NEIGHBOURHOOD; steps <= NEIGHBOURHOOD && needed; steps++) needed = !is_held(slot_at(steps));
    return needed;
}

void main() {
    BEGIN_SLOT(slot);
    uint seat = seat_index(slot, MARK);
    if (is_held(slot)) {
        seats[seat].slide = slide();
        seats[seat].role = HOLDS;
    } else {
        seats[seat].role = needs_post() ? POST : is_seated(slot, MARK) ? YIELDS : EMPTY;
    }
}
