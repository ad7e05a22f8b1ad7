#version 460
// Where a surface ripples along the view, its contour runs back over itself and on again. In the picture that is one
// line, so the two extra runs are left out before lengths are measured, or dots would crowd there.
#include "lines/source.glsl"

// In pixels: how far a fold may run back, and how far beside its start it may come out.
const float DEEPEST = 24.0, WIDEST = 1.0;
// Dots show no step in their line, so theirs may come out this many periods aside, up to this many pixels.
const vec2 WIDEST_DOTTED = vec2(0.2, 4.0);
const int MOST_NODES = 256;

void main() {
    BEGIN_SIDE(index, thread_index());
    uint first = NODES[index].next;
    if (first == NONE || NODES[index].backward != 0u || NODES[first].backward == 0u) return;

    uint last = first;
    float behind = 0.0, share = 0.0;
    int count = 0;
    for (; count < MOST_NODES; count++) {
        float advance = float(NODES[last].extent) / LENGTH_UNITS * (NODES[last].backward != 0u ? -1.0 : 1.0);
        if (advance > behind) {
            share = behind / advance;
            break;
        }
        behind -= advance;
        last = NODES[last].next;
        if (last == NONE || last == index || behind > DEEPEST) return;
    }
    float widest = figure.pen.style == STYLE_DOTS ? clamp(figure.pen.period * WIDEST_DOTTED.x, WIDEST, WIDEST_DOTTED.y) : WIDEST;
    if (count == MOST_NODES || distance(mix(NODES[last].from.xy, NODES[last].to.xy, share), NODES[index].to.xy) > widest) return;

    // A fold may lie within another.
    for (int nth = 0; nth <= count; nth++) {
        atomicMax(NODES[first].folded, floatBitsToUint(nth < count ? 1.0 : share));
        first = NODES[first].next;
    }
}
