#version 460
// Finds the pieces of contour in each triangle.
#include "lines/source.glsl"
#include "lines/wire.glsl"
#include "lines/contour.glsl"

// Pixels beyond its own triangle at which a contour is probed.
const float CLEAR = 0.6;

Place corners[3];

vec2 pixel_at(vec4 place) { return place.xy / max(place.w, 1e-30); }

vec2 pixel_of_vertex(uint vertex) { return pixel_at(wire.pixel_from_mesh * vec4(position_of(vertex), 1.0)); }

Place on_side(uint side, float share) { return between(corners[side % 3u], corners[following(side) % 3u], share); }

// Across a triangle that is seen nearly edge-on, as a sliver. The mesh's own contour is about that far away.
vec2 breadth_of(uint triangle) {
    uvec3 vertices = Word3s(wire.indices).at[triangle];
    vec2 a = pixel_of_vertex(vertices.x), b = pixel_of_vertex(vertices.y), c = pixel_of_vertex(vertices.z), longest = b - a;
    longest = dot(c - b, c - b) > dot(longest, longest) ? c - b : longest;
    longest = dot(a - c, a - c) > dot(longest, longest) ? a - c : longest;
    vec2 normal = perpendicular(direction(longest));
    vec3 heights = normal * mat3x2(a, b, c);
    float breadth = max(heights.x, max(heights.y, heights.z)) - min(heights.x, min(heights.y, heights.z));
    return normal * (min(breadth * 1.3, 4.0) + CLEAR);
}

// Whether the piece between these shares of two sides has the surface's outside on the wrong hand.
bool runs_backward(uint triangle, uvec2 sides, vec2 shares) {
    uvec3 vertices = Word3s(wire.indices).at[triangle];
    vec3 a = position_of(vertices.x), at[3] = vec3[](vec3(0.0), position_of(vertices.y) - a, position_of(vertices.z) - a);
    vec3 way = mix(at[sides.y], at[following(sides.y)], shares.y) - mix(at[sides.x], at[following(sides.x)], shares.x);
    return dot(cross(way, cross(normalize(at[1]), at[2])), wire.eye.xyz - a * wire.eye.w) > 0.0;
}

uint add_across(uint triangle) {
    uint start = side_where(triangle, false), end = side_where(triangle, true);
    vec2 shares = vec2(crossing(own_facings(start)), crossing(own_facings(end)));
    uint node = add_node(on_side(start, shares.x), on_side(end, shares.y), breadth_of(triangle), triangle * 4u + ACROSS + 1u);
    if (node != NONE) NODES[node].backward = uint(runs_backward(triangle, uvec2(start, end) % 3u, shares));
    return node;
}

uint add_along(uint side) {
    uint hardness = hardness_of(side);
    if (hardness == 0u) return NONE;
    vec2 own = stretch_of(own_facings(side), false), other = stretch_of(other_facings(side), true);
    vec2 both = vec2(max(own.x, other.x), min(own.y, other.y));
    // Blended normals may turn away here although the faces themselves do so an edge earlier or later.
    uint beyond = twin_of(side) / 3u;
    bool early = Floats(wire.face_facings).at[beyond] > 0.0, late = Floats(wire.face_facings).at[side / 3u] <= 0.0;
    // A crease is drawn as such, unless that leaves it just out of sight.
    if (both.x >= both.y || hardness > MANNER.crease && !late) return NONE;
    Place from = on_side(side, both.x), to = on_side(side, both.y);
    float aside = late || early ? length(breadth_of(late ? side / 3u : beyond)) : CLEAR;
    return add_node(from, to, perpendicular(direction(pixel_at(to.now) - pixel_at(from.now))) * aside, side / 3u * 4u + side % 3u + 1u);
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
    uvec3 vertices = Word3s(wire.indices).at[triangle];
    [[unroll]] for (int i = 0; i < 3; i++) corners[i] = place_of(vertices[i]);
    uvec4 nodes = uvec4(NONE);
    if (!all(front)) nodes[ACROSS] = add_across(triangle);
    for (uint side = 0u; side < 3u && hard; side++) nodes[side] = add_along(triangle * 3u + side);
    Word4s(wire.triangle_nodes).at[triangle] = nodes;
}
