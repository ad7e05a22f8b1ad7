#version 460
// Lists the pieces of contour in each triangle. Few have any, and a software driver would make them all wait for those.
#include "lines/source.glsl"
#include "lines/wire.glsl"
#include "lines/contour.glsl"

bool has_piece_along(uint side) {
    uint hardness = hardness_of(side);
    if (hardness == 0u) return false;
    vec2 stretch = stretch_along(side);
    // A crease is drawn as such, unless that leaves it just out of sight.
    return stretch.x < stretch.y && (hardness <= MANNER.crease || is_late(side));
}

void main() {
    uint triangle = begin_wire();
    if (triangle == NONE) return;
    vec3 facings = vec3(facing_at(triangle * 3u), facing_at(triangle * 3u + 1u), facing_at(triangle * 3u + 2u));
    bvec3 front = greaterThan(facings, vec3(0.0));
    bool hard = Words(wire.hard_sides).at[triangle] != 0u;
    // No contour leads to a triangle that leaves here, so what it last had does no harm.
    if (!any(front) || all(front) && !hard) return;

    switch_to(wire.figure);
    Word4s(wire.triangle_nodes).at[triangle] = uvec4(NONE);
    for (uint piece = hard ? 0u : ACROSS; piece <= ACROSS; piece++) {
        if (piece == ACROSS ? all(front) : !has_piece_along(triangle * 3u + piece)) continue;
        uint entry = take(COUNT_INNER_SIDES, figure.sides, 1u);
        if (entry != NONE) PIECES[entry] = uvec2(wire_index, triangle * 4u + piece);
    }
}
