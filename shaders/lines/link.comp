#version 460
// Gives each node the one that goes on from its end.
#include "lines/source.glsl"
#include "lines/wire.glsl"
#include "lines/contour.glsl"
#include "lines/tree.glsl"

// Only for a triangle that has a corner to the eye, and is crossed or has a hard side.
uint node_of(uint triangle, uint piece) { return Words(wire.triangle_nodes).at[triangle * 4u + piece]; }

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
    for (int turn = 0; turn < 64; turn++) {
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
            if (!is_taken(COUNT_SIDES, figure.sides, other)) continue;
            least = gap;
            best = other;
            best_key = key;
        }
    }
    return best;
}

void main() {
    BEGIN_SIDE(index, thread_index());
    if (NODES[index].next == NONE) return;
    wire = WIRES[NODES[index].wire];
    uint key = NODES[index].key, element = key - 1u, next;
    if (key >= KEY_CROSSING) {
        next = after_crossing(index);
    } else if (element >= wire.triangles * 4u) {
        uint feature = Word4s(wire.features).at[element - wire.triangles * 4u].z;
        next = feature == NONE ? NONE : Words(wire.feature_nodes).at[feature];
    } else {
        next = element % 4u == ACROSS ? after_across(element / 4u) : after_side(element / 4u * 3u + element % 4u);
    }
    // Vertices that are not numbers could lead anywhere.
    if (!is_taken(COUNT_SIDES, figure.sides, next)) next = NONE;
    NODES[index].next = next;
    // Where ties lead two nodes into one, the greater goes on.
    if (next == NONE) return;
    atomicMax(NODES[next].previous_key, key);
    atomicAdd(NODES[next].feeders, FEEDER + index - figure.sides.first);
}
