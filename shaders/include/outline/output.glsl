// The way out of the tracker.

layout(binding = LIST_STROKES, std430) restrict buffer StrokeList { Stroke strokes[]; };

// A wide line needs fewer strokes than it has points.
int points_in_stroke() { return 1 + int(figure.pen.radius / 16.0); }

// The host has left room for as many as the points and the marks can give.
void add_stroke(Stroke stroke, float depth) {
    if (!is_in_frame(stroke, args.frame_size)) return;
    stroke.depth = depth;
    stroke.own_depth = depth;
    uint index = atomicAdd(words[COUNT_STROKES], 1u);
    if (index < args.stroke_capacity) strokes[index] = stroke;
}
