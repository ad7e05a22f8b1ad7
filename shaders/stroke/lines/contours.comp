#version 460
// Makes a node of each piece of contour.
#include "stroke/lines/source.glsl"
#include "stroke/lines/node.glsl"
#include "stroke/lines/contour.glsl"

// Pixels beyond its own triangle at which a contour is probed.
const float CLEAR = 0.6;
// The most pixels that such a triangle counts for. One in a hollow, as on a cup's inner wall, must not reach round the outer one.
const float BROADEST = 4.0, BROADEST_HOLLOW = 1.0;

Place corners[3];

vec2 pixel_at(vec4 place) { return place.xy / max(place.w, 1e-30); }

vec2 pixel_of_vertex(uint vertex) { return pixel_at(projection.pixel_from_mesh * vec4(position_of(vertex), 1.0)); }

Place on_side(uint side, float share) { return between(corners[side % 3u], corners[following(side) % 3u], share); }

// Across a triangle that is seen nearly edge-on, as a sliver. The mesh's own contour is about that far away.
vec2 breadth_of(uint triangle, float most) {
    uvec3 vertices = face_of(triangle);
    vec2 a = pixel_of_vertex(vertices.x), b = pixel_of_vertex(vertices.y), c = pixel_of_vertex(vertices.z), longest = b - a;
    longest = dot(c - b, c - b) > dot(longest, longest) ? c - b : longest;
    longest = dot(a - c, a - c) > dot(longest, longest) ? a - c : longest;
    vec2 normal = perpendicular(direction(longest));
    vec3 heights = normal * mat3x2(a, b, c);
    float breadth = max(heights.x, max(heights.y, heights.z)) - min(heights.x, min(heights.y, heights.z));
    return normal * (min(breadth * 1.3, most) + CLEAR);
}

// Whether the piece between these shares of two sides has the surface's outside on the wrong hand.
bool runs_backward(uint triangle, uvec2 sides, vec2 shares) {
    uvec3 vertices = face_of(triangle);
    vec3 a = position_of(vertices.x), at[3] = vec3[](vec3(0.0), position_of(vertices.y) - a, position_of(vertices.z) - a);
    vec3 way = mix(at[sides.y], at[following(sides.y)], shares.y) - mix(at[sides.x], at[following(sides.x)], shares.x);
    return dot(cross(way, cross(normalize(at[1]), at[2])), projection.eye.xyz - a * projection.eye.w) > 0.0;
}

void add_across(uint triangle) {
    uint start = side_where(triangle, false), end = side_where(triangle, true);
    vec2 shares = vec2(crossing(own_facings(start)), crossing(own_facings(end)));
    bool is_hollow = runs_backward(triangle, uvec2(start, end) % 3u, shares);
    uint flags = NODE_ON_SURFACE | (is_hollow ? NODE_BACKWARD : 0u);
    vec2 across = breadth_of(triangle, is_hollow ? BROADEST_HOLLOW : BROADEST);
    add_node(on_side(start, shares.x), on_side(end, shares.y), across, KIND_CONTOUR, triangle * 4u + ACROSS + 1u, flags);
}

void add_along(uint side) {
    vec2 stretch = stretch_along(side);
    uint beyond = twin_of(side) / 3u;
    bool early = faces_eye(face_of(beyond)), late = is_late(side);
    Place from = on_side(side, stretch.x), to = on_side(side, stretch.y);
    float aside = late || early ? length(breadth_of(late ? side / 3u : beyond, BROADEST)) : CLEAR;
    add_node(from, to, perpendicular(direction(pixel_at(to.now) - pixel_at(from.now))) * aside, KIND_CONTOUR, side / 3u * 4u + side % 3u + 1u, NODE_ON_SURFACE);
}

void main() {
    BEGIN(entry, POOL_PIECES, POOL_NODES);
    enter_lines(PIECES[entry].x);
    uint element = PIECES[entry].y, triangle = element / 4u, piece = element % 4u;
    uvec3 vertices = face_of(triangle);
    [[unroll]] for (int i = 0; i < 3; i++) corners[i] = place_of(vertices[i]);
    if (piece == ACROSS) add_across(triangle);
    else add_along(triangle * 3u + piece);
}
