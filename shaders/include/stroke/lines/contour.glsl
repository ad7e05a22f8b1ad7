// A contour is the boundary of what faces the eye, which it keeps on one hand. Where the mesh is smooth it runs across
// triangles, where normals that are blended between their corners turn away; along a hard edge it runs wherever just
// one side faces the eye. So it never branches, and no triangulation shows.

// The piece of a triangle that runs across it; 0 to 2 run along its sides.
const uint ACROSS = 3u;

// An instance, and four times a triangle plus its piece.
#define PIECES Word2s(BUFFERS.pieces).at

uint following(uint corner) { return corner % 3u == 2u ? corner - 2u : corner + 1u; }

uint twin_of(uint side) { return Word2s(instance.corners).at[side].y; }

// How far a corner's sector is turned to the eye. The mesh's own normals have no say, since artists bend them for shading.
float facing_at(uint corner) {
    vec4 plane = Vec4s(projection.planes).at[projection.first_vertex + Word2s(instance.corners).at[corner].x], eye = projection.eye;
    // Spelt out, so that every shader rounds it alike.
    return fma(plane.x, eye.x, fma(plane.y, eye.y, fma(plane.z, eye.z, fma(plane.w, eye.w, -projection.edge_on))));
}

// At the start and at the end of a side: in its own face, and in the face beyond.
vec2 own_facings(uint side) { return vec2(facing_at(side), facing_at(following(side))); }
vec2 other_facings(uint side) { return own_facings(twin_of(side)).yx; }

float crossing(vec2 facings) { return facings.x / (facings.x - facings.y); }

// The shares of a side between which it faces the eye, or with `away` does not.
vec2 stretch_of(vec2 facings, bool away) {
    bvec2 inside = notEqual(greaterThan(facings, vec2(0.0)), bvec2(away));
    if (inside.x == inside.y) return vec2(0.0, inside.x);
    return inside.x ? vec2(0.0, crossing(facings)) : vec2(crossing(facings), 1.0);
}

// The shares of a hard side between which its own face looks to the eye, and the one beyond does not.
vec2 stretch_along(uint side) {
    vec2 own = stretch_of(own_facings(side), false), other = stretch_of(other_facings(side), true);
    return vec2(max(own.x, other.x), min(own.y, other.y));
}

// Blended normals may turn away at a side although the faces themselves did so an edge earlier.
bool is_late(uint side) { return !faces_eye(face_of(side / 3u)); }

// 0 for a side that is smooth or has no twin.
uint hardness_of(uint side) { return Words(instance.hard_sides).at[side / 3u] >> side % 3u * 8u & 255u; }

// The side of a triangle on which facing rises through zero, or falls.
uint side_where(uint triangle, bool rises) {
    uint first = triangle * 3u;
    bvec3 front = greaterThan(vec3(facing_at(first), facing_at(first + 1u), facing_at(first + 2u)), vec3(0.0));
    return first + (front.x != rises && front.y == rises ? 0u : front.y != rises && front.z == rises ? 1u : 2u);
}
