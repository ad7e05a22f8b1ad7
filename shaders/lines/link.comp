#version 460
// Gives each node the one that goes on from its end.
#include "lines/source.glsl"
#include "lines/wire.glsl"
#include "lines/contour.glsl"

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

void main() {
    BEGIN_SIDE(index, thread_index());
    if (NODES[index].next == NONE) return;
    wire = WIRES[NODES[index].wire];
    uint key = NODES[index].key, element = key - 1u, next;
    if (element >= wire.triangles * 4u) {
        uint feature = Word4s(wire.features).at[element - wire.triangles * 4u].z;
        next = feature == NONE ? NONE : Words(wire.feature_nodes).at[feature];
    } else {
        next = element % 4u == ACROSS ? after_across(element / 4u) : after_side(element / 4u * 3u + element % 4u);
    }
    // Vertices that are not numbers could lead anywhere.
    if (!is_taken(COUNT_SIDES, figure.sides, next)) next = NONE;
    NODES[index].next = next;
    // Where ties lead two nodes into one, the greater goes on.
    if (next != NONE) atomicMax(NODES[next].previous_key, key);
}
