#version 460
// Finds the creases, borders and seams that are asked for.
#include "lines/source.glsl"
#include "lines/wire.glsl"

void main() {
    uint index = begin_wire();
    if (index == NONE) return;
    switch_to(wire.figure);
    // Two vertices, the next feature, and its kind.
    uvec4 feature = Word4s(wire.features).at[index];
    uint node = NONE;
    if ((feature.w & MANNER.kinds) != 0u || (feature.w & 255u) >= MANNER.crease) {
        node = add_node(place_of(feature.x), place_of(feature.y), vec2(0.0), wire.triangles * 4u + index + 1u);
    }
    Words(wire.feature_nodes).at[index] = node;
}
