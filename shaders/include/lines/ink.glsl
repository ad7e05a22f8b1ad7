// From spots to strokes.
#include "outline/marks.glsl"
#include "outline/output.glsl"

// All of it counts as seen, since it is made only where it is drawn.
Stroke new_stroke(uvec2 mark) {
    Stroke stroke = stroke_of(figure.pen, mark);
    stroke.seen = NONE;
    return stroke;
}

// Where the hand draws a spot.
vec2 drawn_at(Chain chain, uint spot) {
    vec2 way = SPOTS[step_along(chain, spot, 2)].position - SPOTS[step_along(chain, spot, -2)].position;
    return SPOTS[spot].position + perpendicular(way) / max(length(way), 2.0) * float(SPOTS[spot].wobble) / 256.0 * MANNER.wobble;
}

// The share of this figure's width that a spot is drawn with.
float width_at(uint spot) { return MANNER.figures[SPOTS[spot].hidden] == which ? SPOTS[spot].width : 0.0; }

bool is_brushed() { return MANNER.figures[VISIBLE] == which && MANNER.figures[BRUSH] != NONE; }

// The brush's U at a spot, and how much a pixel adds to that where nothing stretches it.
float grain_at(uint spot) { return atan(float(SPOTS[spot].grain_sin), float(SPOTS[spot].grain_cos) + 0.5) / TURN * MANNER.repeats; }
float grain_rate() { return MANNER.repeats / figures[MANNER.figures[BRUSH]].pen.period; }

// Where two steps meet, each keeps to its side of a mitre, or their round ends would fill in the brush's grain.
vec2 mitre(Stroke stroke, Chain chain, uint spot, float way) {
    uint before = step_along(chain, spot, -1), after = step_along(chain, spot, 1);
    if (before == spot || after == spot || min(width_at(before), width_at(after)) <= 0.02) return UNCUT;
    return cut_at(stroke, drawn_at(chain, spot), direction(drawn_at(chain, after) - drawn_at(chain, before)) * way) + vec2(0.0, 0.5);
}

void lay_brush(inout Stroke stroke, Chain chain, uint spot, vec2 shares) {
    uint next = step_along(chain, spot, 1);
    float change = grain_at(next) - grain_at(spot);
    change -= round(change / MANNER.repeats) * MANNER.repeats;
    stroke.outward = vec2(grain_at(spot) + change * (shares.x + shares.y) / 2.0, change / spacing_of(chain));
    if (shares.x == 0.0 && stroke.first_cut == UNCUT) stroke.first_cut = mitre(stroke, chain, spot, 1.0);
    if (shares.y == 1.0 && stroke.last_cut == UNCUT) stroke.last_cut = mitre(stroke, chain, next, -1.0);
}

// Adds the part of the way from a spot to the next that lies between two shares.
void add_step(Stroke stroke, Chain chain, uint spot, vec2 shares) {
    uint next = step_along(chain, spot, 1);
    vec2 widths = vec2(width_at(spot), width_at(next)), from = drawn_at(chain, spot), to = drawn_at(chain, next);
    if (next == spot || min(widths.x, widths.y) <= 0.02) return;
    stroke.from = mix(from, to, shares.x);
    stroke.to = mix(from, to, shares.y);
    stroke.radius *= (widths.x + widths.y) / 2.0;
    if (is_brushed()) lay_brush(stroke, chain, spot, shares);
    add_stroke(stroke, 0.0);
}
