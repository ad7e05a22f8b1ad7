// From spots to strokes.
#include "outline/marks.glsl"
#include "outline/output.glsl"

// All of it counts as seen, since it is made only where it is drawn.
Stroke new_stroke(uvec2 mark) {
    Stroke stroke = stroke_of(figure.pen, mark);
    stroke.seen = NONE;
    return stroke;
}

// A chain as its spots have it.
Chain spots_of(uint chain_index) { return chains[KIN[chain_index].chains[VISIBLE]]; }

// Where the hand draws a spot.
vec2 drawn_at(Chain chain, uint spot) {
    vec2 way = SPOTS[step_along(chain, spot, 2)].position - SPOTS[step_along(chain, spot, -2)].position;
    return SPOTS[spot].position + perpendicular(way) / max(length(way), 2.0) * float(SPOTS[spot].wobble) / 256.0 * MANNER.wobble;
}

// The share of this figure's width that a spot is drawn with.
float width_at(uint spot) { return MANNER.figures[SPOTS[spot].hidden] == which ? SPOTS[spot].width : 0.0; }

// Adds the part of the way from a spot to the next that lies between two shares.
void add_step(Stroke stroke, Chain chain, uint spot, vec2 shares) {
    uint next = step_along(chain, spot, 1);
    vec2 widths = vec2(width_at(spot), width_at(next)), from = drawn_at(chain, spot), to = drawn_at(chain, next);
    if (next == spot || min(widths.x, widths.y) <= 0.02) return;
    stroke.from = mix(from, to, shares.x);
    stroke.to = mix(from, to, shares.y);
    stroke.radius *= (widths.x + widths.y) / 2.0;
    add_stroke(stroke, 0.0);
}
