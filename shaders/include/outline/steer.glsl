// Toward the end of a looping sequence, each mark heads for its place in the first frame: its guide.

const int NOWHERE = 1000;

// The slot of the mark or guide that is nearest to `offset`, within about a period of the slot `around`.
int nearest_seat(uint kind, int around, float offset) {
    int best = NOWHERE;
    float least = 1e30;
    for (int steps = around - 2; steps <= around + 2; steps++) {
        if (!is_seated(slot_at(steps), kind)) continue;
        Seat seat = seat_at(steps, kind);
        if (seat.size > 0.0 && abs(seat.offset - offset) < least) {
            least = abs(seat.offset - offset);
            best = steps;
        }
    }
    return best;
}

// Whether home's seat of one kind and its nearest of the other, in the slot `other`, are each other's nearest.
bool is_paired(uint kind, int other) { return other != NOWHERE && nearest_seat(kind, other, seat_at(other, 1u - kind).offset) == 0; }

// Early on the guides belong to another silhouette. Marks and guides with no partner wait, each for its own time.
bool is_due(uint rank) { return args.steering <= 2u + rank % 5u; }

// Moves home's mark toward its guide, or lets it go if it has none.
void steer(inout Seat seat) {
    float landed = seat_at(0, MARK).offset;
    int nearest = nearest_seat(GUIDE, 0, landed);
    // The first frame has nothing here, as when a clip does not fit the loop.
    if (nearest == NOWHERE) return;
    if (is_paired(MARK, nearest)) {
        Seat guide = seat_at(nearest, GUIDE);
        seat.offset = mix(landed, guide.offset, 1.0 / float(args.steering));
        seat.slide = 0.0;
        seat.rank = guide.rank;
    } else if (is_due(seat.rank)) {
        seat.fate = GOES;
    }
}

// Gives home's guide a mark if it has none. False if there are no guides here.
bool fill_from_guides() {
    if (!is_seated(slot_at(0), GUIDE)) return nearest_seat(GUIDE, 0, 0.0) != NOWHERE;
    Seat guide = seat_at(0, GUIDE);
    if (is_due(guide.rank) && !is_paired(GUIDE, nearest_seat(MARK, 0, guide.offset))) {
        guide.size = max(GROWTH, 1.0 / float(args.steering + 1u));
        put(guide);
    }
    return true;
}
