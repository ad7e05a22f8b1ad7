// Geometry in the picture.
#ifndef PLANE_GLSL
#define PLANE_GLSL
vec2 perpendicular(vec2 v) { return vec2(-v.y, v.x); }

vec2 direction(vec2 v) { return dot(v, v) > 1e-12 ? normalize(v) : vec2(1.0, 0.0); }

// `v` times a complex number.
vec2 turned(vec2 v, vec2 factor) { return v * factor.x + perpendicular(v) * factor.y; }

// The share of the way from `from` to `to` at which a segment is nearest to `point`.
float nearest_share(vec2 from, vec2 to, vec2 point) {
    return clamp(dot(point - from, to - from) / max(dot(to - from, to - from), 1e-9), 0.0, 1.0);
}
#endif
