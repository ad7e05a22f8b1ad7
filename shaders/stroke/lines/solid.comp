#version 460
// Turns the samples of solid lines into strokes.
#include "stroke/lines/source.glsl"
#include "stroke/lines/strokes.glsl"

// The strokes of a chain count from here, which leaves room for those of its overshoot.
const uint FIRST_ORDER = 1024u;

// Draws on past the start of a crease (-1) or its end (1).
void overshoot(Stroke stroke, Chain chain, uint at, int way) {
    vec2 end = drawn_at(at), onward = direction(end - drawn_at(step_along(chain, at, -3 * way)));
    float length = min(LINE_STYLE.overshoot, chain.extent), width = width_at(at);
    float from_tip = LINE_STYLE.taper > 0.0 ? taper(LINE_STYLE.overshoot / LINE_STYLE.taper) : 1.0;
    int count = width > 0.02 ? min(int(ceil(length / 2.0)), int(FIRST_ORDER)) : 0;
    for (int i = 0; i < count; i++) {
        vec2 reach = (way > 0 ? vec2(i, i + 1) : vec2(i + 1, i)) / float(count) * length;
        Stroke part = stroke;
        part.from = end + onward * reach.x;
        part.to = end + onward * reach.y;
        part.order = way > 0 ? stroke.order + uint(i) : stroke.order - 1u - uint(i);
        part.radius *= width;
        if (is_brushed()) part.outward = vec2(grain_at(at) + (reach.x + reach.y) / 2.0 * float(way) * grain_rate(), grain_rate());
        add_directed(part, at, SAMPLES[at].weight * (LINE_STYLE.taper > 0.0 ? taper((length - reach.x) / LINE_STYLE.taper) / from_tip : 1.0));
    }
}

void main() {
    BEGIN_SAMPLE(index, chain, POOL_LANDINGS);
    if (SAMPLES[index].width <= 0.0) return;
    enter_figure(SAMPLES[index].figure);
    if (figure.pen.style != STYLE_SOLID) return;
    Stroke stroke = new_stroke(uvec2(1u, SAMPLES[index].curve));
    uint nth = index - chain.first_point;
    stroke.order = FIRST_ORDER + nth;
    add_step(stroke, index, step_along(chain, index, 1), vec2(0.0, 1.0));
    bool is_end = chain.closed == 0u && (nth == 0u || nth == chain.count - 1u);
    if (is_end && CURVES[SAMPLES[index].curve].kind == KIND_CREASE) overshoot(stroke, chain, index, nth == 0u ? -1 : 1);
}
