#version 460
// Finds the creases, borders and seams that are asked for.
#include "stroke/lines/source.glsl"
#include "stroke/lines/node.glsl"

// NONE if it is of no kind that is drawn.
uint kind_of(uint feature) {
    uint kinds = LINE_STYLE.kinds;
    if ((feature & FEATURE_BORDER) != 0u) return (kinds >> KIND_BORDER & 1u) != 0u ? KIND_BORDER : NONE;
    if ((feature & 255u) >= LINE_STYLE.crease) return KIND_CREASE;
    return (feature & FEATURE_SEAM) != 0u && (kinds >> KIND_MATERIAL & 1u) != 0u ? KIND_MATERIAL : NONE;
}

void main() {
    BEGIN_JOB(first);
    enter_figure(figure_of(instance.subject, ROW_VISIBLE));
    FOR_SHARE(index, first, instance.feature_count) {
        // Two vertices, the next feature, and its degrees and bits.
        uvec4 feature = Word4s(instance.features).at[index];
        uint kind = kind_of(feature.w);
        if (kind != NONE) add_node(place_of(feature.x), place_of(feature.y), vec2(0.0), kind, instance.triangle_count * 4u + index + 1u);
    }
}
