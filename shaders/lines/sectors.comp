#version 460
// How far each sector is turned to the eye. The mesh's own normals have no say, since artists bend them for shading.
#include "lines/source.glsl"
#include "lines/wire.glsl"

void main() {
    uint sector = begin_wire();
    if (sector == NONE) return;
    uint first = Words(wire.sector_starts).at[sector], count = min(Words(wire.sector_starts).at[sector + 1u] - first, 1024u);
    float sum = 0.0;
    for (uint i = 0u; i < count; i++) sum += Floats(wire.face_facings).at[Words(wire.sector_faces).at[first + min(i, count - 1u)]];
    Floats(wire.facings).at[sector] = sum / float(max(count, 1u));
}
