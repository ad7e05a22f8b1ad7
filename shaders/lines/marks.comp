#version 460
// Turns dots and dashes into strokes. They were placed on whole chains, so whatever passes in front does not move them.
#include "lines/source.glsl"
#include "lines/ink.glsl"

void add_dot(Stroke stroke, Chain chain, float place) {
    uint spot = chain.first_point + min(uint(place), chain.count - 1u), next = step_along(chain, spot, 1);
    float share = place - float(spot - chain.first_point), room = mix(SPOTS[spot].room, SPOTS[next].room, share);
    // It grows as it comes out from behind something.
    stroke.radius *= min(width_at(spot), width_at(next)) * min(room / (figure.pen.radius * 2.0), 1.0);
    stroke.from = mix(drawn_at(chain, spot), drawn_at(chain, next), share);
    stroke.to = stroke.from;
    if (stroke.radius > figure.pen.radius * 0.1) add_stroke(stroke, 0.0);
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
    Stroke stroke = new_stroke(uvec2(0u, index));
    float size = abs(bead.size), reach = min(half_length(figure.pen) * size, chain.extent * 0.4);
    stroke.radius *= figure.pen.style == STYLE_DOTS ? size : sqrt(size);
    if (figure.pen.style == STYLE_DOTS) add_dot(stroke, chain, bead.arc / spacing_of(chain));
    else add_dash(stroke, chain, (bead.arc + vec2(-reach, reach)) / spacing_of(chain));
}
