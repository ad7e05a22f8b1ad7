// Marks on the two sides of a finger or a slit. The lesser one gives way, so that they never fuse.

// A dash is tested at this many places, against another of half as many segments.
const int PROBES = 9;

// What shows keeps its place. Among equals one side wins throughout, which leaves that side even.
bool is_greater(Mark one, Mark other) {
    if (one.size > 0.0 != other.size > 0.0) return one.size > 0.0;
    if (one.was_shown > 0.5 != other.was_shown > 0.5) return one.was_shown > 0.5;
    float side = dot(one.normal - other.normal, vec2(-0.38, -0.92));
    return side != 0.0 ? side > 0.0 : one.rank > other.rank;
}

// A dash grows in length as well as in width, and on a short loop it still leaves a gap.
float dash_length(Mark mark, Chain chain) { return min(half_length(figure.pen) * abs(mark.size), chain.extent * 0.4) * 2.0; }

// The place at a share of the way along a dash.
vec2 along_dash(Mark mark, Chain chain, float share) {
    float arc = on_chain(chain, mark.arc + (share - 0.5) * dash_length(mark, chain));
    return position_at(chain, point_at(chain, arc), arc);
}

// Runs `body` with each greater mark that may touch `mark` as `other`.
#define FOR_GREATER(mark, body)                                                                                  \
    for (int cell = 0; cell < 4; cell++) {                                                                       \
        uint link = WORDS[mark_list(mark_cell(mark.position - mark_reach()) + ivec2(cell & 1, cell >> 1))];      \
        for (uint turn = 0u; turn < capacity(POOL_MARKS) && link != 0u; turn++) {                                \
            Mark other = MARKS[max(link, 1u) - 1u];                                                              \
            link = other.next_in_grid;                                                                           \
            if (other.figure == which && distance(other.position, mark.position) < mark_reach() && is_greater(other, mark)) body \
        }                                                                                                        \
    }

// The share of its radius that a dot has room for.
float room_for_dot(Mark mark) {
    float radius = figure.pen.radius, room = radius;
    // Dots that are meant to overlap are left to.
    if (figure.pen.period < mark_reach() * 1.2) return 1.0;
    FOR_GREATER(mark, { room = min(room, distance(other.position, mark.position) - radius * abs(other.size) - CLEARANCE); })
    return room / radius;
}

// The longest part of a dash that has room, from one share of its length to another.
vec2 room_for_dash(Mark mark, Chain chain) {
    float clear[PROBES], needed = figure.pen.radius * 2.0 + CLEARANCE;
    vec2 places[PROBES];
    bool crowded = false;
    FOR_GREATER(mark, {
        // The next dash along the line is as close as it is meant to be.
        if (other.chain == mark.chain && dot(other.normal, mark.normal) > 0.5 && abs(other.arc - mark.arc) < mark_reach() * 2.0) continue;
        for (int i = 0; i < PROBES && !crowded; i++) {
            places[i] = along_dash(mark, chain, float(i) / float(PROBES - 1));
            clear[i] = needed;
        }
        crowded = true;
        vec2 from = along_dash(other, CHAINS[other.chain], 0.0);
        for (int n = 2; n < PROBES; n += 2) {
            vec2 to = along_dash(other, CHAINS[other.chain], float(n) / float(PROBES - 1));
            for (int i = 0; i < PROBES; i++) clear[i] = min(clear[i], distance(mix(from, to, nearest_share(from, to, places[i])), places[i]) - needed);
            from = to;
        }
    })
    if (!crowded) return vec2(0.0, 1.0);

    vec2 best = vec2(0.0), run = vec2(0.0);
    for (int i = 1; i < PROBES; i++) {
        if (clear[i - 1] < 0.0 && clear[i] < 0.0) continue;
        float crossing = float(i - 1) + clear[i - 1] / (clear[i - 1] == clear[i] ? 1.0 : clear[i - 1] - clear[i]);
        run = vec2(clear[i - 1] < 0.0 ? crossing : run.x, clear[i] < 0.0 ? crossing : float(i));
        if (run.y - run.x > best.y - best.x) best = run;
    }
    return best / float(PROBES - 1);
}
