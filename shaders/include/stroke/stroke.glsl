// Making strokes.
#ifndef STROKE_GLSL
#define STROKE_GLSL
const vec2 UNCUT = vec2(0.0, 1e6);

// The cut that keeps what lies from `point` on in the direction `inward`.
vec2 cut_at(Stroke stroke, vec2 point, vec2 inward) { return vec2(atan(inward.y, inward.x), dot(inward, stroke.from - point)); }

Stroke stroke_of(uvec2 mark) {
    return Stroke(vec2(0.0), vec2(0.0), UNCUT, UNCUT, vec2(0.0), mark, 0u, which, figure.pen.radius, 0.0, 0.0, 0u, 1.0, 0u);
}

bool is_in_frame(Stroke stroke) {
    vec2 low = min(stroke.from, stroke.to) - stroke.radius - 1.0, high = max(stroke.from, stroke.to) + stroke.radius + 1.0;
    return all(greaterThanEqual(high, vec2(0.0))) && all(lessThanEqual(low, VIEW.size));
}

// Half the length of a mark's middle line.
float half_length(Pen pen) {
    if (pen.style != STYLE_DASHES) return pen.style == STYLE_SOLID ? pen.period / 2.0 : 0.0;
    return max(pen.dash * pen.period / 2.0 - (pen.flat_caps != 0u ? 0.0 : pen.radius), 0.0);
}
#endif
