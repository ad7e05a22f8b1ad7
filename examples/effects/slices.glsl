/// Tears the body into slices that jump aside. It needs a mesh with several rows of vertices to a slice.
#include "noise.glsl"

/// Slices over the object's longest side.
uniform float slices : hint_range(2, 40) = 12.0;
/// How far they jump, as a share of that side.
uniform float jump : hint_range(0, 0.5) = 0.08;
/// The share of them that are out of place at a time.
uniform float chance : hint_range(0, 1) = 0.4;
/// Jumps a second.
uniform float fps : hint_range(0, 30) = 6.0;
/// Colour of the slices that jump to the left.
uniform vec3 left : source_color = vec3(0.0, 1.0, 1.0);
/// Colour of those that jump to the right.
uniform vec3 right : source_color = vec3(1.0, 0.1, 0.8);

// From -1 to 1, for the slice at this height.
float shift(float height) {
    vec2 cell = vec2(height * slices, TIME * fps + 1e-3);
    return hash(cell) < chance ? sign(hash(cell + 99.0) - 0.5) * mix(0.35, 1.0, hash(cell - 99.0)) : 0.0;
}

void vertex(inout Vertex v) { v.position.x += shift(v.box.y) * jump * v.size; }

// The triangles between two slices that have parted are stretched, so they go.
bool cutout(Surface s) { return shift(s.box.y - 0.12 / slices) != shift(s.box.y + 0.12 / slices); }

void surface(inout Surface s) {
    float way = shift(s.box.y), own = max(s.color.r, max(s.color.g, s.color.b));
    if (way != 0.0) s.color = mix(s.color, (way < 0.0 ? left : right) * own, 0.92);
    s.color *= mix(vec3(0.32, 0.24, 0.75) * LIGHT_LEVEL, LIGHT_COLOR, smoothstep(0.1, 0.16, s.light));
    if (!s.front) s.color = vec3(0.02, 0.0, 0.08) + 0.3 * s.color * abs(way);
}
