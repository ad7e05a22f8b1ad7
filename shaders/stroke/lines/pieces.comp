#version 460
// Lists the pieces of contour in each triangle. Few have any, and a software driver would make them all wait for those.
#include "stroke/lines/source.glsl"
#include "stroke/lines/contour.glsl"

bool has_piece_along(uint side) {
    uint hardness = hardness_of(side);
    if (hardness == 0u) return false;
    vec2 stretch = stretch_along(side);
    // A crease is drawn as such, unless that leaves it just out of sight.
    return stretch.x < stretch.y && (hardness <= LINE_STYLE.crease || is_late(side));
}

void list_pieces(uint triangle) {
    vec3 facings = vec3(facing_at(triangle * 3u), facing_at(triangle * 3u + 1u), facing_at(triangle * 3u + 2u));
    bvec3 front = greaterThan(facings, vec3(0.0));
    bool hard = Words(instance.hard_sides).at[triangle] != 0u;
    for (uint piece = hard ? 0u : ACROSS, end = any(front) ? ACROSS + uint(!all(front)) : 0u; piece < end; piece++) {
        if (piece != ACROSS && !has_piece_along(triangle * 3u + min(piece, 2u))) continue;
        uint entry = take(POOL_PIECES, 1u);
        if (entry != NONE) PIECES[entry] = uvec2(instance_index, triangle * 4u + piece);
    }
}

void main() {
    BEGIN_JOB(first);
    enter_figure(figure_of(instance.subject, ROW_VISIBLE));
    FOR_SHARE(triangle, first, instance.face_count) list_pieces(triangle);
}
