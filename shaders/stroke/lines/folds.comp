#version 460
// Where a surface ripples along the view, its contour runs back over itself and on again. In the picture that is one
// line, so it is cut short where it crosses itself, before lengths are measured, or dots would crowd there.
#include "stroke/lines/source.glsl"

// In pixels: how far a fold may run back, and how far beside its start it may come out.
const float DEEPEST = 64.0, WIDEST = 1.0;
// A solid line has no marks to crowd, and what doubles it is removed anyway.
const float DEEPEST_SOLID = 20.0;
// Dots cannot show a tip that parts from its line by less than this many periods, up to this many pixels.
const vec2 WIDEST_DOTTED = vec2(0.45, 8.0);
const int MOST_NODES = 512;
// Pixels between the places at which a crossing is looked for.
const float SEARCH_STEP = 0.5;

// So many pixels past the start of a node.
struct Place {
    uint node;
    float past;
};

float length_of(uint node) { return float(NODES[node].extent) / LENGTH_UNITS; }

float share_at(Place place) { return place.past / max(length_of(place.node), 1e-6); }

vec2 point_of(Place place) { return mix(NODES[place.node].from.xy, NODES[place.node].to.xy, share_at(place)); }

bool is_backward(uint node) { return (NODES[node].flags & NODE_BACKWARD) != 0u; }

// How far a node takes its line on.
float advance_of(uint node) { return is_backward(node) ? -length_of(node) : length_of(node); }

// Where the line has made up for running `depth` back from the end of a node. Its node is NONE if that is not soon.
Place recovery(uint cusp, out float depth) {
    Place place = Place(NODES[cusp].next, 0.0);
    float deepest = figure.pen.style == STYLE_SOLID ? DEEPEST_SOLID : DEEPEST;
    depth = 0.0;
    for (int turn = 0; turn < MOST_NODES && place.node != NONE && place.node != cusp && depth <= deepest; turn++) {
        if (advance_of(place.node) > place.past) return place;
        place = Place(NODES[place.node].next, place.past - advance_of(place.node));
        depth = max(depth, place.past);
    }
    return Place(NONE, 0.0);
}

// A thin loop runs back and on again too, but then it is soon where it began.
bool comes_round(Place place, uint cusp) {
    for (int turn = 0; turn < MOST_NODES && place.node != NONE && place.node != cusp && place.past > -CRUMB.y; turn++) {
        place = Place(NODES[place.node].next, place.past - length_of(place.node));
    }
    return place.node == cusp;
}

// Goes back along the line, over any smaller folds. False where that begins, or has more than one way back.
bool retreat(inout Place place, float pixels) {
    place.past -= pixels;
    for (int turn = 0; turn < 64 && place.past < 0.0 && NODES[place.node].feeders / FEEDER == 1u; turn++) {
        place.node = NODES[place.node].feeders % FEEDER;
        place.past += advance_of(place.node);
    }
    return place.past >= 0.0;
}

void main() {
    BEGIN(index, POOL_NODES, POOL_CURVES);
    uint next = NODES[index].next;
    if (next == NONE || is_backward(index) || !is_backward(next)) return;
    enter_figure(NODES[index].figure);
    float depth;
    Place start = Place(index, length_of(index)), end = recovery(index, depth);
    if (end.node == NONE || comes_round(end, index)) return;
    float least = distance(point_of(start), point_of(end));
    if (least > (figure.pen.style == STYLE_DOTS ? clamp(figure.pen.period * WIDEST_DOTTED.x, WIDEST, WIDEST_DOTTED.y) : WIDEST)) return;

    // Back along the two forward runs, side by side, to where they are nearest.
    Place one = start, other = end;
    for (int steps = min(int(depth / SEARCH_STEP), MOST_NODES); steps > 0; steps--) {
        if (!retreat(one, SEARCH_STEP) || !retreat(other, SEARCH_STEP)) break;
        float apart = distance(point_of(one), point_of(other));
        if (apart >= least) continue;
        least = apart;
        start = one;
        end = other;
    }
    if (start.node == end.node) return;

    // Folds may overlap.
    atomicMax(NODES[start.node].folded_end, floatBitsToUint(max(1.0 - share_at(start), 0.0)));
    atomicMax(NODES[end.node].folded_start, floatBitsToUint(share_at(end)));
    uint node = NODES[start.node].next;
    for (int turn = 0; turn < MOST_NODES * 2 && node != end.node && node != NONE; turn++) {
        atomicMax(NODES[node].folded_start, floatBitsToUint(1.0));
        node = NODES[node].next;
    }
}
