#version 460
// Turns marks into strokes.
#include "stroke/candidates.glsl"
#include "stroke/marks.glsl"
#include "stroke/crowd.glsl"
#include "stroke/output.glsl"

// A mark with less room than it needs fades out altogether: a speck would look like a fault.
float shown_with(Mark mark, float room, float to_stay, float to_appear) {
    float wanted = float(room >= (mark.was_shown > 0.5 ? to_stay : to_appear)), step = SEED * pace();
    return mark.hasty != 0u ? wanted : clamp(wanted, mark.was_shown - step, mark.was_shown + step);
}

float add_dot(Stroke stroke, Mark mark) {
    bool coasting = mark.chain == NONE;
    float room = coasting ? 1.0 : room_for_dot(mark), shown = coasting ? mark.shown : shown_with(mark, room, 0.7, 0.87);
    stroke.radius *= min(min(abs(mark.size), shown), room);
    stroke.from = mark.position;
    stroke.to = mark.position;
    if (stroke.radius > figure.pen.radius * 0.2) add_stroke_at(stroke, mark.depth);
    return shown;
}

void add_stretch(Stroke stroke, float arc, float span) {
    float start = on_chain(chain, arc), end = on_chain(chain, arc + span), done = 0.0;
    uint point = point_at(chain, start), last = point_at(chain, end);
    vec2 tail = position_at(chain, point, start), tip = position_at(chain, last, end);
    vec2 first_way = perpendicular(POINTS[point].normal), last_way = -perpendicular(POINTS[last].normal);
    int steps = int((last + chain.count - point) % chain.count);
    stroke.from = tail;
    for (int left = steps; left >= 0; left -= points_in_stroke()) {
        uint next = step_along(chain, point, points_in_stroke());
        stroke.to = left < points_in_stroke() ? tip : POINTS[next].position;
        float step = distance(stroke.from, stroke.to);
        if (figure.pen.flat_caps != 0u) {
            stroke.first_cut = done < stroke.radius + 1.0 ? cut_at(stroke, tail, first_way) : UNCUT;
            stroke.last_cut = span - done - step < stroke.radius + 1.0 ? cut_at(stroke, tip, last_way) : UNCUT;
        }
        add_stroke_at(stroke, POINTS[point].depth);
        done += step;
        stroke.from = stroke.to;
        stroke.order++;
        point = next;
    }
}

float add_dash(Stroke stroke, Mark mark) {
    if (mark.chain == NONE) return mark.shown;
    chain = CHAINS[mark.chain];
    vec2 part = room_for_dash(mark, chain);
    float shown = shown_with(mark, part.y - part.x, 0.3, 0.5), length = dash_length(mark, chain);
    stroke.radius *= sqrt(min(abs(mark.size), shown));
    if (shown > 0.05 && part.y > part.x) add_stretch(stroke, mark.arc + (part.x - 0.5) * length, (part.y - part.x) * length);
    return shown;
}

void main() {
    BEGIN_MARK(index, mark);
    Stroke stroke = stroke_of(uvec2(0u, index));
    MARKS[index].shown = figure.pen.style == STYLE_DASHES ? add_dash(stroke, mark) : add_dot(stroke, mark);
}
