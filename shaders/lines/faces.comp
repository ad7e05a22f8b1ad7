#version 460
// How far each face is turned to the eye.
#include "lines/source.glsl"
#include "lines/wire.glsl"

void main() {
    uint triangle = begin_wire();
    if (triangle == NONE) return;
    uvec3 vertices = Word3s(wire.indices).at[triangle];
    vec3 a = position_of(vertices.x), one = position_of(vertices.y) - a, other = position_of(vertices.z) - a;
    vec3 to_eye = wire.eye.xyz - a * wire.eye.w;
    // Scaled first, so that a tiny face's normal does not underflow.
    vec3 sizes = abs(one) + abs(other);
    float size = max(max(sizes.x, sizes.y), max(sizes.z, 1e-30));
    vec3 normal = cross(one / size, other / size);
    // A face that is seen exactly edge-on looks away, despite rounding.
    Floats(wire.face_facings).at[triangle] = dot(normal, to_eye) / max(length(normal), 1e-7) - 1e-5 * length(to_eye);
}
