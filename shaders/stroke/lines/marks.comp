#version 460
// Turns dots and dashes into strokes. They were placed on whole chains, so whatever passes in front does not move them.
#include "stroke/lines/source.glsl"
#include "stroke/lines/strokes.glsl"

// In periods: a dot at the end of its line is gone this near to one of another line, and whole this far from it.
const vec2 CROWDED = vec2(0.5, 0.65);
// A dot with less than this share of its size would look like dirt.
const float SPECK = 0.25;
// In periods: how far from its line an unseen mark may land, and the same on a chain that is this small.
const float TETHER = 0.125, SHORT_TETHER = 0.001, SMALL_CHAIN = 3.0;
// The tether of a mark on a line that doubles another, which no landing is within.
const float DISMISSED = -1e-30;
// In periods: the gaps between two lines' dots that are drawn toward one period, if they are in line to this cosine.
const vec2 HANDOVER = vec2(0.3, 1.7);
const float IN_LINE = 0.85;
// Each line must be drawn for this many periods.
const float LONG_RUN = 3.0;
// The share of such a gap's excess that adds to a dot's speed.
const float SPRING = 0.4;

struct Dot {
    vec2 position;
    float size;
    // Pixels to the end of what is drawn of its line, as far as those are counted.
    float to_end;
};

Dot dot_of(Mark mark) {
    Chain chain = samples_of(mark.chain);
    float place = mark.arc / spacing_of(chain);
    uint at = sample_of(chain, mark), next = step_along(chain, at, 1);
    float share = place - float(at - chain.first_point), room = mix(SAMPLES[at].room, SAMPLES[next].room, share);
    // It grows as it comes out from behind something.
    float size = abs(mark.size) * min(width_at(at), width_at(next)) * min(room / (figure.pen.radius * 2.0), 1.0);
    float to_end = chain.closed != 0u ? room : min(room, min(mark.arc, chain.extent - mark.arc));
    return Dot(mix(drawn_at(chain, at), drawn_at(chain, next), share), size, min(to_end, CRUMB.y));
}

// Each line spaces its own dots, so they would clump where lines meet. There the one nearer to its end gives way.
float share_uncrowded(Mark mark, Dot own) {
    vec2 near = CROWDED * min(figure.pen.period, mark_reach() * 3.0);
    float lost = 0.0;
    for (int cell = 0; cell < 9 && own.to_end < CRUMB.y; cell++) {
        uint link = WORDS[mark_list(mark_cell(mark.position) + ivec2(cell % 3, cell / 3) - 1)];
        for (uint turn = 0u; turn < capacity(POOL_MARKS) && link != 0u; turn++) {
            Mark other = MARKS[max(link, 1u) - 1u];
            link = other.next_in_grid;
            float apart = distance(other.position, mark.position), extent = CHAINS[mark.chain].extent;
            if (other.figure != which || apart >= near.y || other.chain == mark.chain && abs(other.arc - mark.arc) < figure.pen.period) continue;
            Dot theirs = dot_of(other);
            float lead = theirs.to_end - own.to_end + clamp(CHAINS[other.chain].extent - extent, -2.0, 2.0);
            lost = max(lost, smoothstep(-1.0, 1.0, lead) * min(theirs.size * 1.5, 1.0) * (1.0 - smoothstep(near.x, near.y, apart)));
        }
    }
    return 1.0 - lost * (1.0 - smoothstep(CRUMB.y * 0.7, CRUMB.y, own.to_end));
}

// The direction in which a mark's arc grows.
vec2 way_of(Mark mark) {
    Chain chain = samples_of(mark.chain);
    uint at = sample_of(chain, mark);
    return direction(SAMPLES[step_along(chain, at, 2)].position - SAMPLES[step_along(chain, at, -2)].position);
}

// Whether a mark's line is drawn this many periods along its chain.
bool is_drawn_at(Mark mark, float periods) {
    Chain chain = samples_of(mark.chain);
    uint at = sample_of(chain, mark);
    int steps = int(periods * figure.pen.period / spacing_of(chain));
    return abs(periods) * figure.pen.period < chain.extent && reaches(chain, at, steps) && width_at(step_along(chain, at, steps)) > 0.5;
}

// Short lines come and go, and a spring would only shake their dots.
bool ends_long_run(Mark mark, float side) { return is_drawn_at(mark, -side * LONG_RUN) && is_drawn_at(mark, -side * LONG_RUN / 2.0); }

// Where one line takes over from another, their end dots are joined by a spring, so that both fall into step.
// This is its force along the mark's chain, to one side.
float handover_pull(Mark mark, float side) {
    float period = figure.pen.period, least = HANDOVER.y * period, pull = 0.0;
    bool hands_over = !is_drawn_at(mark, side * (1.0 + figure.pen.radius / period)) && ends_long_run(mark, side);
    vec2 way = way_of(mark) * side;
    for (int cell = 0; cell < 9 && hands_over; cell++) {
        uint link = WORDS[mark_list(mark_cell(mark.position + way * period) + ivec2(cell % 3, cell / 3) - 1)];
        for (uint turn = 0u; turn < capacity(POOL_MARKS) && link != 0u; turn++) {
            Mark other = MARKS[max(link, 1u) - 1u];
            link = other.next_in_grid;
            vec2 onward = other.position - mark.position;
            float gap = length(onward);
            if (other.figure != which || gap > least || gap < HANDOVER.x * period || dot(onward, way) < IN_LINE * gap) continue;
            float facing = dot(way_of(other), onward);
            if (other.size <= 0.0 || dot_of(other).size < 0.5 || abs(facing) < IN_LINE * gap || !ends_long_run(other, -sign(facing))) continue;
            float own = other.chain == mark.chain && abs(other.arc - mark.arc) < gap * 1.5 ? 0.0 : gap - period;
            pull = gap < least ? own : min(pull, own);
            least = gap;
        }
    }
    return pull * side * SPRING;
}

void add_dot(Stroke stroke, uint index, Mark mark) {
    Dot own = dot_of(mark);
    if (own.size >= 0.5 && mark.size > 0.0 && figure.pen.speed == 0.0) MARKS[index].slide += handover_pull(mark, -1.0) + handover_pull(mark, 1.0);
    if (own.size > SPECK) own.size *= share_uncrowded(mark, own);
    stroke.radius *= own.size;
    stroke.from = stroke.to = own.position;
    uint at = sample_of(samples_of(mark.chain), mark);
    if (own.size > SPECK) add_directed(stroke, at, SAMPLES[at].weight);
}

void add_dash(Stroke stroke, Chain chain, vec2 places) {
    if (chain.closed == 0u) places = clamp(places, 0.0, float(chain.count - 1u));
    int first = int(floor(places.x)), count = min(int(floor(places.y)) - first + 1, 16384);
    uint at = step_along(chain, chain.first_point, first), last = step_along(chain, at, count - 1);
    vec2 way = direction(drawn_at(chain, step_along(chain, at, 1)) - drawn_at(chain, at));
    vec2 last_way = direction(drawn_at(chain, step_along(chain, last, 1)) - drawn_at(chain, step_along(chain, last, -1)));
    for (int i = 0; i < count; i++) {
        vec2 left = places - float(first + i);
        float radius = stroke.radius * max(SAMPLES[at].weight, 1.0);
        if (figure.pen.flat_caps != 0u) {
            // Near its ends a dash is taken to be straight.
            stroke.first_cut = -left.x < radius + 1.0 ? vec2(atan(way.y, way.x), max(-left.x, 0.0) * spacing_of(chain)) : UNCUT;
            stroke.last_cut = left.y < radius + 2.0 ? vec2(atan(-last_way.y, -last_way.x), (left.y - max(left.x, 0.0)) * spacing_of(chain)) : UNCUT;
        }
        add_step(stroke, chain, at, clamp(left, 0.0, 1.0));
        at = step_along(chain, at, 1);
        stroke.order++;
    }
}

void main() {
    BEGIN_MARK(index, mark);
    if (mark.chain == NONE || figure.pen.where_seen == 0.0) return;
    Chain chain = samples_of(mark.chain);
    // As a small loop closes up, its marks would land on the line beside it and jostle those. So what does not show
    // is kept on a short tether, and what lands unseen leaves unseen.
    bool leaves_unseen = mark.size < 0.0 && mark.was_shown < 0.0, shows = !leaves_unseen && dot_of(mark).size > SPECK * abs(mark.size);
    float tether = figure.pen.period * (chain.extent < figure.pen.period * SMALL_CHAIN ? SHORT_TETHER : TETHER);
    MARKS[index].shown = shows ? 1.0 : SAMPLES[sample_of(chain, mark)].share > 0.0 ? -tether : DISMISSED;
    if (leaves_unseen) return;
    Stroke stroke = new_stroke(uvec2(0u, index));
    if (figure.pen.style == STYLE_DOTS) {
        add_dot(stroke, index, mark);
        return;
    }
    float size = abs(mark.size), reach = min(half_length(figure.pen) * size, chain.extent * 0.4);
    stroke.radius *= sqrt(size);
    add_dash(stroke, chain, (mark.arc + vec2(-reach, reach)) / spacing_of(chain));
}
