#version 460
// Turns marks into strokes.
#include "outline/seats.glsl"
#include "outline/marks.glsl"
#include "outline/crowd.glsl"
#include "outline/output.glsl"

// A mark with less room than it needs fades out altogether: a speck would look like a fault.
float shown_with(Bead bead, float room, float to_stay, float to_appear) {
    float wanted = float(room >= (bead.was_shown > 0.5 ? to_stay : to_appear)), step = SEED * pace();
    return bead.hasty != 0u ? wanted : clamp(wanted, bead.was_shown - step, bead.was_shown + step);
}

float add_dot(Stroke stroke, Bead bead) {
    bool coasting = bead.chain == NONE;
    float room = coasting ? 1.0 : room_for_dot(bead), shown = coasting ? bead.shown : shown_with(bead, room, 0.7, 0.87);
    stroke.radius *= min(min(abs(bead.size), shown), room);
    stroke.from = bead.position;
    stroke.to = bead.position;
    if (stroke.radius > figure.pen.radius * 0.2) add_stroke(stroke, bead.depth);
    return shown;
}

void add_stretch(Stroke stroke, float arc, float span) {
    float start = on_chain(chain, arc), end = on_chain(chain, arc + span), done = 0.0;
    uint point = point_at(chain, start), last = point_at(chain, end);
    vec2 tail = position_at(chain, point, start), tip = position_at(chain, last, end);
    vec2 first_way = perpendicular(points[point].normal), last_way = -perpendicular(points[last].normal);
    int steps = int((last + chain.count - point) % chain.count);
    stroke.from = tail;
    for (int left = steps; left >= 0; left -= points_in_stroke()) {
        uint next = step_along(chain, point, points_in_stroke());
        stroke.to = left < points_in_stroke() ? tip : points[next].position;
        float step = distance(stroke.from, stroke.to);
        if (figure.pen.flat_caps != 0u) {
            stroke.first_cut = done < stroke.radius + 1.0 ? cut_at(stroke, tail, first_way) : UNCUT;
            stroke.last_cut = span - done - step < stroke.radius + 1.0 ? cut_at(stroke, tip, last_way) : UNCUT;
        }
        add_stroke(stroke, points[point].depth);
        done += step;
        stroke.from = stroke.to;
        stroke.order++;
        point = next;
    }
}

float add_dash(Stroke stroke, Bead bead) {
    if (bead.chain == NONE) return bead.shown;
    chain = chains[bead.chain];
    vec2 part = room_for_dash(bead, chain);
    float shown = shown_with(bead, part.y - part.x, 0.3, 0.5), length = dash_length(bead, chain);
    stroke.radius *= sqrt(min(abs(bead.size), shown));
    if (shown > 0.05 && part.y > part.x) add_stretch(stroke, bead.arc + (part.x - 0.5) * length, (part.y - part.x) * length);
    return shown;
}

void main() {
    BEGIN(index, thread_index(), figures, marks);
    if (index - figure.marks.first >= words[tally(COUNT_MARKS)]) {
        marks[index].size = 0.0;
        return;
    }
    Bead bead = marks[index];
    Stroke stroke = stroke_of(figure.pen, uvec2(0u, index));
    marks[index].shown = figure.pen.style == STYLE_DASHES ? add_dash(stroke, bead) : add_dot(stroke, bead);
}
