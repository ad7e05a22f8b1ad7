// Moving along a chain.

// In periods: a hole loses its marks below the first length, and gets none below the second.
// One mark in a pinhole would look like a fault.
const float FADING_HOLE = 1.1, BARE_HOLE = 1.5;

// One point in so many is filed in the grid, which is enough for a mark to find the right stretch.
const int FILED_EVERY = 6;

// The point `steps` on from `point`, or back if negative, up to once round. An open chain stops at its ends.
uint step_along(Chain chain, uint point, int steps) {
    int count = int(chain.count), n = int(point - chain.first_point) + steps;
    n += int(chain.closed) * (int(n < 0) - int(n >= count)) * count;
    return chain.first_point + uint(clamp(n, 0, count - 1));
}

// `arc` taken round a closed chain, or stopped at the ends of an open one.
float on_chain(Chain chain, float arc) { return chain.closed != 0u ? mod(arc, chain.extent) : clamp(arc, 0.0, chain.extent); }

// The last point at or before `arc`, which is on the chain.
uint point_at(Chain chain, float arc) {
    uint low = chain.first_point;
    // By quarters, so that three loads overlap.
    for (uint turn = 0u, count = chain.count; turn < 16u && count > 1u; turn++) {
        uint quarter = (count + 3u) / 4u, last = low + count - 1u, passed = 0u;
        [[unroll]] for (uint i = 1u; i < 4u; i++) passed += uint(POINTS[min(low + i * quarter, last)].arc <= arc) * uint(i * quarter < count);
        low += passed * quarter;
        count = min(quarter, count - passed * quarter);
    }
    return low;
}

// The place at `arc`, which lies between `point` and the next.
vec2 position_at(Chain chain, uint point, float arc) {
    vec2 from = POINTS[point].position;
    return from + direction(POINTS[step_along(chain, point, 1)].position - from) * (arc - POINTS[point].arc);
}

float slot_length(Chain chain) { return chain.extent / float(chain.slots); }

// The word that names a slot's chain. The claims of its mark and of its guide follow.
uint slot_word(uint slot) { return first_slot_word() + slot * SLOT_WORDS; }

// How far from where it was a mark looks for the line.
float search_radius() { return max(figure.pen.period, VIEW.size.y / 90.0); }

// Points and marks are found by spatial hashing. Other cells and figures may share a list. Links count from 1, so that 0 ends it.
uint cell_hash(ivec2 cell) { return scramble(uint(cell.x) + 8191u * uint(cell.y) + 0x9e3779b1u * which); }

ivec2 point_cell(vec2 position) { return ivec2(floor(position / search_radius())); }

uint point_list(ivec2 cell) { return first_point_word() + cell_hash(cell) % (capacity(POOL_POINTS) / 4u); }
