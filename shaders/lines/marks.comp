#version 460
// Turns dots and dashes into strokes. They were placed on whole chains, so whatever passes in front does not move them.
#include "lines/source.glsl"
#include "lines/ink.glsl"

// In periods: a dot at the end of its line is gone this near to one of another line, and whole this far from it.
const vec2 CROWDED = vec2(0.5, 0.65);
// A dot with less than this share of its size would look like dirt.
const float SPECK = 0.25;
// In periods: how far from its line an unseen mark may land, and the same on a chain that is this small.
const float TETHER = 0.125, SHORT_TETHER = 0.001, SMALL_CHAIN = 3.0;
// The tether of a mark on a line that doubles another, which no landing is within.
const float DISMISSED = -1e-30;

struct Dot {
    vec2 position;
    float size;
    // Pixels to the end of what is drawn of its line, as far as those are counted.
    float to_end;
};

Dot dot_of(Bead bead) {
    Chain chain = spots_of(bead.chain);
    float place = bead.arc / spacing_of(chain);
    uint spot = spot_of(chain, bead), next = step_along(chain, spot, 1);
    float share = place - float(spot - chain.first_point), room = mix(SPOTS[spot].room, SPOTS[next].room, share);
    // It grows as it comes out from behind something.
    float size = abs(bead.size) * min(width_at(spot), width_at(next)) * min(room / (figure.pen.radius * 2.0), 1.0);
    float to_end = chain.closed != 0u ? room : min(room, min(bead.arc, chain.extent - bead.arc));
    return Dot(mix(drawn_at(chain, spot), drawn_at(chain, next), share), size, min(to_end, CRUMB.y));
}

// Each line spaces its own dots, so they would clump where lines meet. There the one nearer to its end gives way.
float share_uncrowded(Bead bead, Dot own) {
    vec2 near = CROWDED * min(figure.pen.period, mark_reach() * 3.0);
    float lost = 0.0;
    for (int cell = 0; cell < 9 && own.to_end < CRUMB.y; cell++) {
        uint link = words[grid_list(figure.mark_grid, mark_cell(bead.position) + ivec2(cell % 3, cell / 3) - 1)];
        for (int turn = 0; turn < 4096 && link != 0u; turn++) {
            Bead other = marks[link - 1u];
            link = other.next_in_grid;
            float apart = distance(other.position, bead.position), extent = chains[bead.chain].extent;
            if (apart >= near.y || other.chain == bead.chain && abs(other.arc - bead.arc) < figure.pen.period) continue;
            Dot theirs = dot_of(other);
            float lead = theirs.to_end - own.to_end + clamp(chains[other.chain].extent - extent, -2.0, 2.0);
            lost = max(lost, smoothstep(-1.0, 1.0, lead) * min(theirs.size * 1.5, 1.0) * (1.0 - smoothstep(near.x, near.y, apart)));
        }
    }
    return 1.0 - lost * (1.0 - smoothstep(CRUMB.y * 0.7, CRUMB.y, own.to_end));
}

void add_dot(Stroke stroke, Bead bead) {
    Dot own = dot_of(bead);
    if (own.size > SPECK) own.size *= share_uncrowded(bead, own);
    stroke.radius *= own.size;
    stroke.from = stroke.to = own.position;
    if (own.size > SPECK) add_stroke(stroke, 0.0);
}

void add_dash(Stroke stroke, Chain chain, vec2 places) {
    if (chain.closed == 0u) places = clamp(places, 0.0, float(chain.count - 1u));
    int first = int(floor(places.x)), count = min(int(floor(places.y)) - first + 1, 16384);
    uint spot = step_along(chain, chain.first_point, first), last = step_along(chain, spot, count - 1);
    vec2 way = direction(drawn_at(chain, step_along(chain, spot, 1)) - drawn_at(chain, spot));
    vec2 last_way = direction(drawn_at(chain, step_along(chain, last, 1)) - drawn_at(chain, step_along(chain, last, -1)));
    for (int i = 0; i < count; i++) {
        vec2 left = places - float(first + i);
        if (figure.pen.flat_caps != 0u) {
            // Near its ends a dash is taken to be straight.
            stroke.first_cut = -left.x < stroke.radius + 1.0 ? vec2(atan(way.y, way.x), max(-left.x, 0.0) * spacing_of(chain)) : UNCUT;
            stroke.last_cut = left.y < stroke.radius + 2.0 ? vec2(atan(-last_way.y, -last_way.x), (left.y - max(left.x, 0.0)) * spacing_of(chain)) : UNCUT;
        }
        add_step(stroke, chain, spot, clamp(left, 0.0, 1.0));
        spot = step_along(chain, spot, 1);
        stroke.order++;
    }
}

void main() {
    BEGIN(index, thread_index(), figures, marks);
    if (index - figure.marks.first >= words[tally(COUNT_MARKS)]) {
        marks[index].size = 0.0;
        return;
    }
    Bead bead = marks[index];
    if (bead.chain == NONE || MANNER.figures[HAND] == which || MANNER.figures[BRUSH] == which) return;
    Chain chain = spots_of(bead.chain);
    // As a small loop closes up, its marks would land on the line beside it and jostle those. So what does not show
    // is kept on a short tether, and what lands unseen leaves unseen.
    bool leaves_unseen = bead.size < 0.0 && bead.was_shown < 0.0, shows = !leaves_unseen && dot_of(bead).size > SPECK * abs(bead.size);
    float tether = figure.pen.period * (chain.extent < figure.pen.period * SMALL_CHAIN ? SHORT_TETHER : TETHER);
    marks[index].shown = shows ? 1.0 : SPOTS[spot_of(chain, bead)].share > 0.0 ? -tether : DISMISSED;
    if (leaves_unseen) return;
    Stroke stroke = new_stroke(uvec2(0u, index));
    if (figure.pen.style == STYLE_DOTS) {
        add_dot(stroke, bead);
        return;
    }
    float size = abs(bead.size), reach = min(half_length(figure.pen) * size, chain.extent * 0.4);
    stroke.radius *= sqrt(size);
    add_dash(stroke, chain, (bead.arc + vec2(-reach, reach)) / spacing_of(chain));
}
