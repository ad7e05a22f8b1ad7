// From samples to strokes.
#include "stroke/marks.glsl"
#include "stroke/output.glsl"

// All of it counts as seen, since it is made only where it is drawn.
Stroke new_stroke(uvec2 mark) {
    Stroke stroke = stroke_of(mark);
    stroke.seen = NONE;
    return stroke;
}

// Where the hand draws a sample.
vec2 drawn_at(uint at) {
    if (!TRACKS || SAMPLES[at].wobble == 0) return SAMPLES[at].position;
    Chain chain = curve_of(at);
    vec2 way = SAMPLES[step_along(chain, at, 2)].position - SAMPLES[step_along(chain, at, -2)].position;
    return SAMPLES[at].position + perpendicular(way) / max(length(way), 2.0) * float(SAMPLES[at].wobble) / 256.0 * SAMPLES[at].sway;
}

// The share of this figure's width that a sample is drawn with.
float width_at(uint at) { return SAMPLES[at].figure == which ? SAMPLES[at].width : 0.0; }

// Adds a stroke with the weight and the colour of a sample.
void add_directed(Stroke stroke, uint at, float weight) {
    stroke.weight = weight;
    stroke.radius *= weight;
    stroke.color = SAMPLES[at].ink;
    stroke.depth = SAMPLES[at].depth;
    if (stroke.radius > 0.01 && stroke.color >> 24 != 1u) add_stroke(stroke);
}

bool is_brushed() { return TRACKS && figure.pen.brush != 0u; }

// The brush's U at a sample, and how much a pixel adds to that where nothing stretches it.
float grain_at(uint at) { return atan(float(SAMPLES[at].grain_sin), float(SAMPLES[at].grain_cos) + 0.5) / TAU * LINE_STYLE.repeats; }
float grain_rate() { return LINE_STYLE.repeats / FIGURES[figure_index(sibling(ROW_BRUSH))].pen.period; }

// Where two steps meet, each keeps to its side of a mitre, or their round ends would fill in the brush's grain.
vec2 mitre(Stroke stroke, uint at, vec2 inward) {
    uint before = step_along(curve_of(at), at, -1), after = step_along(curve_of(at), at, 1);
    if (before == at || after == at || min(width_at(before), width_at(after)) <= 0.02) return UNCUT;
    vec2 along = direction(drawn_at(after) - drawn_at(before));
    return cut_at(stroke, drawn_at(at), dot(along, inward) < 0.0 ? -along : along) + vec2(0.0, 0.5);
}

void lay_brush(inout Stroke stroke, uint at, uint next, vec2 shares) {
    float change = grain_at(next) - grain_at(at);
    change -= round(change / LINE_STYLE.repeats) * LINE_STYLE.repeats;
    stroke.outward = vec2(grain_at(at) + change * (shares.x + shares.y) / 2.0, change / spacing_of(curve_of(at)));
    if (shares.x == 0.0 && stroke.first_cut == UNCUT) stroke.first_cut = mitre(stroke, at, stroke.to - stroke.from);
    if (shares.y == 1.0 && stroke.last_cut == UNCUT) stroke.last_cut = mitre(stroke, next, stroke.from - stroke.to);
}

// Adds the part of the way from a sample to the next that lies between two shares.
void add_step(Stroke stroke, uint at, uint next, vec2 shares) {
    vec2 widths = vec2(width_at(at), width_at(next)), from = drawn_at(at), to = drawn_at(next);
    // A solid line goes on to where the next pen takes over.
    bool changes_pen = KIND_PENS && SAMPLES[next].figure != which && SAMPLES[at].hidden + SAMPLES[next].hidden == 0u;
    if (changes_pen && figure.pen.style == STYLE_SOLID) widths.y = SAMPLES[next].width;
    if (next == at || min(widths.x, widths.y) <= 0.02) return;
    stroke.from = mix(from, to, shares.x);
    stroke.to = mix(from, to, shares.y);
    stroke.radius *= (widths.x + widths.y) / 2.0;
    if (is_brushed()) lay_brush(stroke, at, next, shares);
    add_directed(stroke, at, (SAMPLES[at].weight + SAMPLES[changes_pen ? at : next].weight) / 2.0);
}
