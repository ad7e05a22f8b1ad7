// The way from every source to the ink.
#include "stroke/stroke.glsl"

// A wide line needs fewer strokes than it has points.
int points_in_stroke() { return 1 + int(figure.pen.radius / 16.0); }

void add_stroke(Stroke stroke) {
    if (!is_in_frame(stroke)) return;
    uint index = take(POOL_STROKES, 1u);
    if (index != NONE) STROKES[index] = stroke;
}

void add_stroke_at(Stroke stroke, float depth) {
    stroke.depth = depth;
    stroke.own_depth = depth;
    add_stroke(stroke);
}
