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
// From where a skinned mesh rests to the space that it is posed in.
uniform mat4 rest_bound = mat4(1.0);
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
    at_box = in_own_box((rest_bound * vec4(CUSTOM0.xyz, 1.0)).xyz);
#endif
#ifndef MOVE_VERTEX
    if (has_throb || material_grow != 0.0)
#endif
    {
        // The other end and a point of each face move too, since a hook need not turn the normal.
        vec3 middle = normal * cos(shape.x / 2.0), aside = cross(tangent, normal) * sin(shape.x / 2.0);
        vec3 points[4] = {position, position + tangent * shape.w * (corner > 1 ? -1.0 : 1.0),
                          position + cross(middle - aside, tangent) * shape.w, position + cross(tangent, middle + aside) * shape.w};
        Given given = given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE);
        for (int nth = 0; nth < 4; nth++) {
            vec3 point = points[nth], turned = normal;
            move(point, turned, vec2(0.0), given);
            points[nth] = point;
        }
        position = points[0];
        MeshLinesEdge edge = mesh_lines_edge(position, corner > 1 ? 2.0 * position - points[1] : points[1], points[2], points[3]);
        normal = edge.normal;
        tangent = edge.tangent;
        // Those points are not the faces' corners, so where the move bends them the turn is widened to leave no gap.
        shape.x = edge.turn + clamp(edge.turn * 0.25, -0.1, 0.1) * step(abs(edge.turn), 3.0);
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
