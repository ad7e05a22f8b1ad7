#version 460
// Seats each landed mark that has the best claim to its slot. The others are crowded, and go.
#include "outline/seats.glsl"
#include "outline/put.glsl"

vec2 evidence(uint sum) { return vec2(int(words[tally(EVIDENCE + sum * 2u)]), int(words[tally(EVIDENCE + sum * 2u + 1u)])); }

// How much of the roll and the flow to take back: a ball that spins does not change its picture.
vec2 unseen_motion() {
    vec2 across = evidence(1u);
    return 1.0 - smoothstep(0.004, 0.02, across / max(evidence(0u), 1.0)) * smoothstep(0.15, 0.6, 1.0 + evidence(2u) / max(across, 1.0));
}

void main() {
    BEGIN(landing, thread_index(), figures, landings);
    Seat seat = seats[landing_index(landing)];
    if (seat.slot == NONE) return;
    uint kind = landing - figure.landings.first < figure.old_marks.count ? MARK : GUIDE;
    bool wins = words[claim_word(seat.slot, kind)] == claim_of(seat);
    seat.offset -= dot(seat.carried, unseen_motion());
    if (wins) {
        seats[seat_index(seat.slot, kind)] = seat;
    } else if (kind == MARK) {
        enter(seat.slot);
        put_leaving(seat);
    }
}
