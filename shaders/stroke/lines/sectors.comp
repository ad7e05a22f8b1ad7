#version 460
// Gives each sector of a deformed mesh its plane, as `asset::Adjacency` does for a rigid one.
#include "stroke/lines/source.glsl"

vec4 plane_of(uint sector) {
    uint first = Words(instance.sector_starts).at[sector], end = Words(instance.sector_starts).at[sector + 1u];
    // The hub of a fan takes the mean of some of its faces.
    uint stride = (end - first) / 256u + 1u;
    vec3 sum = vec3(0.0), vertex = vec3(0.0);
    float faces = 0.0;
    for (uint i = first; i < end; i += stride) {
        uint corner = Words(instance.sector_corners).at[min(i, end - 1u)];
        vertex = position_of(Words(instance.faces).at[corner]);
        sum += face_normal(face_of(corner / 3u));
        faces += 1.0;
    }
    return vec4(sum, -dot(sum, vertex)) / max(faces, 1.0);
}

void main() {
    BEGIN_JOB(first);
    FOR_SHARE(sector, first, instance.sector_count) Vec4s(projection.planes).at[projection.first_vertex + sector] = plane_of(sector);
}
