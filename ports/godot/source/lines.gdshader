// Line art, on the quads that `core/edge_mesh.gd` bakes.
shader_type spatial;

#ifndef TEST
#define TEST depth_test_default
#endif
render_mode unshaded, cull_disabled, skip_vertex_transform, shadows_disabled, TEST;
#ifdef OUTSIDE
stencil_mode read, compare_not_equal, OUTSIDE;
#endif

#include "res://addons/tensen/materials/hooks.gdshaderinc"
// Add-ons are included here.
#include "res://addons/tensen/materials/shape.gdshaderinc"

#pragma effects

// For contours, creases and borders: linear colour and width; period, dash, round caps and speed; wobble and wavelength.
uniform vec4 pen_inks[3];
uniform vec4 pen_marks[3];
uniform vec2 pen_hands[3];
uniform float lines_crease = 180.0;
uniform float lines_perspective = 0.0;
uniform float lines_reference_depth = 1.0;
uniform bool lines_two_sided = false;
uniform int edge_count = 1;
// How far out of the surface an outline's marks lie.
uniform float lines_offset = 0.0;

varying vec4 at_from;
varying vec4 at_to;
varying vec4 at_rest_from;
varying vec4 at_rest_to;
varying vec4 at_here;
varying vec4 at_sides;
#ifdef IS_CUT
varying vec3 at_box;
#endif

MeshLinesPen pen_of(int kind, float height) {
    float scale = height / TENSEN_HEIGHT;
    vec4 marks = pen_marks[kind];
    vec2 hand = pen_hands[kind] * scale;
    float phase = fract(marks.w / marks.x * TENSEN_TIME);
    return MeshLinesPen(pen_inks[kind].rgb, pen_inks[kind].a * scale, max(marks.x * scale, 3.0), marks.y, marks.z > 0.0, phase, hand.x, hand.y);
}

void vertex() {
    int corner = VERTEX_ID / edge_count;
    vec3 position = VERTEX, normal = NORMAL, tangent = TANGENT;
    vec4 shape = CUSTOM1;
#ifdef IN_POSED_AXES
    // The normal and the tangent only span axes, in which the edge's own are given.
    vec3 across = unit(cross(NORMAL, TANGENT), vec3(1.0, 0.0, 0.0));
    mat3 axes = mat3(NORMAL, across, cross(NORMAL, across));
    normal = axes * CUSTOM2.xyz;
    tangent = axes * CUSTOM3.xyz;
#endif
#ifdef IS_CUT
    at_box = in_own_box(position);
#endif
#ifndef MOVE_VERTEX
    if (has_throb || material_grow != 0.0)
#endif
    {
        // The other end moves too, which turns the edge.
        float way = corner > 1 ? -1.0 : 1.0;
        vec3 other = position + tangent * shape.w * way, other_normal = normal;
        Given given = given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE);
        move(position, normal, vec2(0.0), given);
        move(other, other_normal, vec2(0.0), given);
        tangent = unit((other - position) * way, tangent);
        normal = unit(normal - tangent * dot(normal, tangent), normal);
        shape.z = max(shape.z, 0.1);
    }

    vec4 nearest = INV_PROJECTION_MATRIX * vec4(0.0, 0.0, 1.0, 1.0);
    float height = VIEWPORT_SIZE.y, focal = abs(PROJECTION_MATRIX[1].y) * height / 2.0;
    mat4 placed = VIEW_MATRIX * billboard(MODEL_MATRIX, mat3(INV_VIEW_MATRIX), material_billboard);
    MeshLinesView view = MeshLinesView(placed, focal, -nearest.z / nearest.w, PROJECTION_MATRIX[2].w == 0.0, lines_reference_depth, lines_perspective, lines_crease, lines_two_sided);
    MeshLinesVertex made = mesh_lines_vertex(position, normal, tangent, vec4(CUSTOM0.xyz, float(corner)), shape, view,
                                             pen_of(0, height), pen_of(1, height), pen_of(2, height));
    VERTEX = made.position;
    if (lines_offset > 0.0 && made.here.z > 0.0) {
        vec3 flip = vec3(1.0, 1.0, -1.0), ahead = VERTEX * flip;
        vec2 along = strip_on_screen(mat3(placed) * tangent * flip, ahead, view.orthographic), outward = made.sides.zw;
        // The way out of a border lies in its face, and that of any sharp edge is square to it.
        if (shape.y < 0.0) outward = strip_on_screen(mat3(placed) * cross(tangent, normal) * flip, ahead, view.orthographic);
        if (shape.y < 0.0 || abs(shape.x) > 1.0) outward -= along * dot(outward, along) / max(dot(along, along), 1e-30);
        VERTEX.xy += unit(vec3(outward.x, -outward.y, 0.0), vec3(0.0)).xy * lines_offset * height / TENSEN_HEIGHT * made.here.z / focal;
    }
    at_from = made.from;
    at_to = made.to;
    at_rest_from = made.rest_from;
    at_rest_to = made.rest_to;
    at_here = made.here;
    at_sides = made.sides;
}

void fragment() {
    float height = VIEWPORT_SIZE.y;
    MeshLinesVertex it = MeshLinesVertex(vec3(0.0), at_from, at_to, at_rest_from, at_rest_to, at_here, at_sides);
    vec4 ink = mesh_lines_pixel(it, lines_two_sided, pen_of(0, height), pen_of(1, height), pen_of(2, height));
#ifdef IS_CUT
    if (is_cut_at(at_box, vec2(0.0), SCREEN_UV * VIEWPORT_SIZE, MODEL_MATRIX, given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE))) discard;
#endif
    ALBEDO = to_output(ink.rgb);
#ifdef EVEN_FOG
    FOG = fog_at(-VERTEX.z);
#endif
#ifdef OPAQUE
    if (ink.a < 0.5) discard;
#else
    if (ink.a <= 0.0) discard;
    ALPHA = ink.a;
#endif
}
