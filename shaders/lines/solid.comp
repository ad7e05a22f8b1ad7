#version 460
// Turns the spots of solid lines into strokes.
#include "lines/source.glsl"
#include "lines/ink.glsl"

// The strokes of a chain count from here, which leaves room for those of its overshoot.
const uint FIRST_ORDER = 1024u;

// Draws on past the start of a crease (-1) or its end (1).
void overshoot(Stroke stroke, Chain chain, uint spot, int way) {
    vec2 end = drawn_at(chain, spot), onward = direction(end - drawn_at(chain, step_along(chain, spot, -3 * way)));
    float length = min(MANNER.overshoot, chain.extent), width = width_at(spot);
    float from_tip = MANNER.taper > 0.0 ? taper(MANNER.overshoot / MANNER.taper) : 1.0;
    int count = width > 0.02 ? min(int(ceil(length / 2.0)), int(FIRST_ORDER)) : 0;
    for (int i = 0; i < count; i++) {
        vec2 reach = (way > 0 ? vec2(i, i + 1) : vec2(i + 1, i)) / float(count) * length;
        Stroke part = stroke;
        part.from = end + onward * reach.x;
        part.to = end + onward * reach.y;
        part.order = way > 0 ? stroke.order + uint(i) : stroke.order - 1u - uint(i);
        part.radius *= width * (MANNER.taper > 0.0 ? taper((length - reach.x) / MANNER.taper) / from_tip : 1.0);
        if (is_brushed()) part.outward = vec2(grain_at(spot) + (reach.x + reach.y) / 2.0 * float(way) * grain_rate(), grain_rate());
        add_stroke(part, 0.0);
    }
}

void main() {
    BEGIN_SPOT(index);
    uint chain_index = SPOTS[index].chain;
    if (SPOTS[index].width <= 0.0) return;
    switch_to(MANNER.figures[SPOTS[index].hidden]);
    if (figure.pen.style != STYLE_SOLID) return;
    Chain chain = chains[chain_index];
    Stroke stroke = new_stroke(uvec2(1u, chain_index));
    uint nth = index - chain.first_point;
    stroke.order = FIRST_ORDER + nth;
    add_step(stroke, chain, index, vec2(0.0, 1.0));
    bool is_end = chain.closed == 0u && (nth == 0u || nth == chain.count - 1u);
    if (is_end && KIN[chain_index].kind == 0u) overshoot(stroke, chain, index, nth == 0u ? -1 : 1);
}
