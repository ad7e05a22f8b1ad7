// Moving along a chain.

// In periods: a hole loses its marks below the first length, and gets none below the second.
// One mark in a pinhole would look like a fault.
const float FADING_HOLE = 1.1, BARE_HOLE = 1.5;

// `n` counted round a closed chain of `count`; it may be a few hundred rounds below zero.
uint wrapped(int n, uint count) { return uint(n + int(count) * 128) % count; }

// The point `steps` on from `point`, or back if negative. An open chain stops at its ends.
uint step_along(Chain chain, uint point, int steps) {
    int n = int(point - chain.first_point) + steps;
    return chain.first_point + (chain.closed != 0u ? wrapped(n, chain.count) : uint(clamp(n, 0, int(chain.count) - 1)));
}

// `arc` taken round a closed chain, or stopped at the ends of an open one.
float on_chain(Chain chain, float arc) { return chain.closed != 0u ? mod(arc, chain.extent) : clamp(arc, 0.0, chain.extent); }

// The last point at or before `arc`, which is on the chain.
uint point_at(Chain chain, float arc) {
    uint low = chain.first_point;
    for (uint turn = 0u, high = low + chain.count; turn < 32u && high - low > 1u; turn++) {
        uint middle = (low + high) / 2u;
        if (points[middle].arc <= arc) low = middle;
        else high = middle;
    }
    return low;
}

// The place at `arc`, which lies between `point` and the next.
vec2 position_at(Chain chain, uint point, float arc) {
    vec2 from = points[point].position;
    return from + direction(points[step_along(chain, point, 1)].position - from) * (arc - points[point].arc);
}

float slot_length(Chain chain) { return chain.extent / float(chain.slots); }

// The word that names a slot's chain. The claims of its mark and of its guide follow.
uint slot_word(uint slot) { return figure.slot_words + (slot - figure.slots.first) * SLOT_WORDS; }

// How far from where it was a mark looks for the line.
float search_radius() { return max(figure.pen.period, args.frame_size.y / 90.0); }
