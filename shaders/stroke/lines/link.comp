#version 460
// Gives each node the one that goes on from its end.
#include "stroke/lines/source.glsl"
#include "stroke/lines/node.glsl"
#include "stroke/lines/contour.glsl"
#include "stroke/lines/bvh.glsl"

// A contour that would have to go round more faces than this at one vertex ends there, and the next starts where it does.
const uint MOST_TURNS = 64u;

// These give the key of the node that follows, or NONE.
uint node_of(uint triangle, uint piece) { return triangle * 4u + piece + 1u; }

uint along(uint side) { return hardness_of(side) == 0u ? NONE : node_of(side / 3u, side % 3u); }

uint after_across(uint triangle) {
    uint side = side_where(triangle, true), twin = twin_of(side);
    if (twin == NONE) return NONE;
    vec2 own = own_facings(side), other = other_facings(side);
    if (own == other) return node_of(twin / 3u, ACROSS);
    return mix(other.x, other.y, crossing(own)) > 0.0 && max(other.x, other.y) > 0.0 ? along(twin) : along(side);
}

uint after_side(uint side) {
    vec2 own = own_facings(side), other = other_facings(side);
    if (own.y <= 0.0 || other.y > 0.0) {
        bool own_first = other.y <= 0.0 || own.y <= 0.0 && crossing(own) <= crossing(other);
        return node_of((own_first ? side : twin_of(side)) / 3u, ACROSS);
    }
    // Round the vertex, through all that faces the eye.
    for (uint turn = 0u; turn < MOST_TURNS; turn++) {
        side = following(side);
        if (twin_of(side) == NONE) return NONE;
        if (other_facings(side).x <= 0.0) return along(side);
        side = twin_of(side);
    }
    return NONE;
}

// The crossing that starts nearest to this one's end. Going by places takes a line across seams, and from part to part.
uint after_crossing(uint index) {
    Crossing own = CROSSINGS[index];
    float least = 16.0;
    uint best = NONE, best_key = 0u;
    for (int cell = 0; cell < 4; cell++) {
        uint link = CROSSING_LIST(NODES[index].to.xy - 0.5 + vec2(cell & 1, cell >> 1));
        for (int turn = 0; turn < 8192 && link != 0u; turn++) {
            uint other = max(link, 1u) - 1u, key = NODES[other].key;
            vec3 onward = (CROSSINGS[other].from - own.from) / own.slack, whole = (own.to - own.from) / own.slack;
            link = CROSSINGS[other].next_in_grid;
            float gap = distance(onward, whole);
            if (gap > least || gap == least && key < best_key || dot(onward, whole) <= 0.0) continue;
            if (NODES[other].figure != NODES[index].figure) continue;
            least = gap;
            best = other;
            best_key = key;
        }
    }
    return best;
}

void main() {
    BEGIN(index, POOL_NODES, POOL_CURVES);
    if (NODES[index].next == NONE) return;
    enter_lines(NODES[index].instance);
    uint key = NODES[index].key, element = key - 1u, first_feature = instance.face_count * 4u, next = NONE;
    if (key >= KEY_CROSSING) {
        if (INTERSECTS) next = after_crossing(index);
    } else {
        if (element >= first_feature) {
            uint feature = FEATURES[element - first_feature].next;
            next = feature == NONE ? NONE : first_feature + feature + 1u;
        } else {
            next = element % 4u == ACROSS ? after_across(element / 4u) : after_side(element / 4u * 3u + element % 4u);
        }
        if (next != NONE) next = find_node(next);
    }
    NODES[index].next = next;
    // Where ties lead two nodes into one, the greater goes on.
    if (next == NONE) return;
    atomicMax(NODES[next].previous_key, key);
    atomicAdd(NODES[next].feeders, FEEDER + index);
}
