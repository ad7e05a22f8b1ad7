#version 460
// Turns dots and dashes into strokes. They were placed on whole chains, so whatever passes in front does not move them.
#include "stroke/lines/source.glsl"
#include "stroke/lines/strokes.glsl"

// In periods: a dot at the end of its line is gone this near to one of another line, and whole this far from it.
const vec2 CROWDED = vec2(0.5, 0.65);
// A dot with less than this share of its size would look like dirt.
const float SPECK = 0.36;
// The most that a dot's size changes in a frame.
const float SIZE_CHANGE = 0.45;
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

// Pixels from a point of one of the tracker's chains to the next.
float step_after(Chain chain, uint point) {
    uint next = step_along(chain, point, 1);
    return max((next > point ? POINTS[next].arc : chain.extent) - POINTS[point].arc, 1e-4);
}

Dot dot_of(Mark mark) {
    Chain chain = CHAINS[mark.chain];
    uint at = sample_at(mark.point), next = sample_at(step_along(chain, mark.point, 1));
    float share = (mark.arc - POINTS[mark.point].arc) / step_after(chain, mark.point), room = mix(SAMPLES[at].room, SAMPLES[next].room, share);
    // It grows as it comes out from behind something.
    float size = abs(mark.size) * min(width_at(at), width_at(next)) * min(room / (figure.pen.radius * 2.0), 1.0);
    float to_end = chain.closed != 0u ? room : min(room, min(mark.arc, chain.extent - mark.arc));
    return Dot(mix(drawn_at(at), drawn_at(next), share), size, min(to_end, CRUMB.y));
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

void add_dot(Stroke stroke, uint index, Mark mark) {
    Dot own = dot_of(mark);
    uint at = sample_at(mark.point);
    if (own.size > SPECK) own.size *= share_uncrowded(mark, own);
    // Joints and neighbours come and go from one frame to the next, but a dot takes longer.
    float was = max(mark.was_shown, 0.0), change = SIZE_CHANGE * max(figure.pace, 1.0);
    if (figure.fresh == 0u && mark.hasty == 0u) own.size = clamp(own.size, SAMPLES[at].figure == which ? was - change : 0.0, was + change);
    if (own.size <= SPECK) return;
    MARKS[index].shown = own.size;
    stroke.radius *= own.size;
    stroke.from = stroke.to = own.position;
    add_directed(stroke, at, SAMPLES[at].weight);
}

// The angle of the way that a chain takes round a point.
float heading_at(Chain chain, uint point, int way) {
    vec2 along = direction(drawn_at(sample_at(step_along(chain, point, way))) - drawn_at(sample_at(step_along(chain, point, -way))));
    return atan(along.y, along.x);
}

void add_dash(Stroke stroke, Chain chain, vec2 arcs) {
    if (chain.closed == 0u) arcs = clamp(arcs, 0.0, chain.extent);
    float start = on_chain(chain, arcs.x);
    uint point = point_at(chain, start);
    vec2 headings = vec2(heading_at(chain, point, 1), heading_at(chain, point_at(chain, on_chain(chain, arcs.y)), -1));
    // Pixels from the point to the dash's two ends.
    vec2 left = start - POINTS[point].arc + vec2(0.0, arcs.y - arcs.x);
    for (int turn = 0; turn < 16384 && left.y >= 0.0; turn++) {
        uint next = step_along(chain, point, 1), at = sample_at(point);
        float radius = stroke.radius * max(SAMPLES[at].weight, 1.0), stride = step_after(chain, point);
        if (figure.pen.flat_caps != 0u) {
            // Near its ends a dash is taken to be straight.
            stroke.first_cut = -left.x < radius + 1.0 ? vec2(headings.x, max(-left.x, 0.0)) : UNCUT;
            stroke.last_cut = left.y < radius + 1.0 + stride ? vec2(headings.y, left.y - max(left.x, 0.0)) : UNCUT;
        }
        add_step(stroke, at, sample_at(next), clamp(left / stride, 0.0, 1.0));
        left = next == point ? vec2(-1.0) : left - stride;
        point = next;
        stroke.order++;
    }
}

void main() {
    BEGIN_MARK(index, mark);
    if (mark.chain == NONE || figure.pen.where_seen == 0.0) return;
    Chain chain = CHAINS[mark.chain];
    // As a small loop closes up, its marks would land on the line beside it and jostle those. So what does not show
    // is kept on a short tether, and what lands unseen leaves unseen.
    bool leaves_unseen = mark.size < 0.0 && mark.was_shown < 0.0, shows = !leaves_unseen && dot_of(mark).size > SPECK * abs(mark.size);
    float tether = figure.pen.period * (chain.extent < figure.pen.period * SMALL_CHAIN ? SHORT_TETHER : TETHER);
    MARKS[index].shown = shows ? SPECK : SAMPLES[sample_at(mark.point)].share > 0.0 ? -tether : DISMISSED;
    if (leaves_unseen) return;
    Stroke stroke = new_stroke(uvec2(0u, index));
    if (figure.pen.style == STYLE_DOTS) {
        add_dot(stroke, index, mark);
        return;
    }
    float size = abs(mark.size), reach = min(half_length(figure.pen) * size, chain.extent * 0.4);
    stroke.radius *= sqrt(size);
    add_dash(stroke, chain, mark.arc + vec2(-reach, reach));
}
