// The glitch where there is no compute. With MARKS it writes that number to the stencil, and otherwise it draws one copy.
shader_type spatial;

#ifndef TEST
#define TEST depth_test_default
#endif
#ifndef SAMPLER
#define SAMPLER filter_linear_mipmap, repeat_enable
#endif
render_mode unshaded, cull_disabled, skip_vertex_transform, shadows_disabled, depth_draw_never, TEST;
#ifdef MARKS
stencil_mode write, compare_always, MARKS;
#else
stencil_mode read, write, compare_not_equal, 116;
#endif

#include "res://addons/tensen/materials/hooks.gdshaderinc"
// Add-ons are included here.
#include "res://addons/tensen/materials/shape.gdshaderinc"

#pragma parameters

// How many times `offset` it lies to the right.
uniform int copy = 0;
uniform sampler2D material_texture : source_color, hint_default_white, SAMPLER;
uniform mat3 material_base_uv = mat3(1.0);
uniform float material_cutoff = 0.0;

varying vec3 at_box;

#pragma effects

void vertex() {
    vec3 position = VERTEX, normal = NORMAL;
    Given given = given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE);
    at_box = in_own_box(position);
    move(position, normal, UV, given);
    vec3 at = (VIEW_MATRIX * billboard(MODEL_MATRIX, mat3(INV_VIEW_MATRIX), material_billboard) * vec4(position, 1.0)).xyz;
    bool orthographic = PROJECTION_MATRIX[2].w == 0.0;
    float pixel = (orthographic ? 2.0 : -2.0 * at.z) / (abs(PROJECTION_MATRIX[1].y) * VIEWPORT_SIZE.y);
    // It comes a pixel's width nearer, so as not to fight with the object's own depth.
    at.x += float(copy) * glitch.offset * given.pixel_scale * pixel;
    VERTEX = at + (orthographic ? vec3(0.0, 0.0, 1.0) : at / at.z) * pixel;
}

void fragment() {
    Given given = given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE);
    vec2 pixel = SCREEN_UV * VIEWPORT_SIZE;
#if defined(TEXTURED) && (defined(CUTS) || defined(BLENDS))
    if (texture(material_texture, (material_base_uv * vec3(UV, 1.0)).xy).a < max(material_cutoff, 0.02)) discard;
#endif
    if (is_cut_at(at_box, UV, pixel, MODEL_MATRIX, given)) discard;
#ifdef MARKS
    ALPHA = 0.0;
#else
    // A copy cannot tear, so each row takes it for the layer that lies nearest to it there.
    uint tick = uint(given.time * glitch.fps + 1e-4);
    float reach = glitch_reach(1.0, glitch.jitter, floor(pixel.y), max(glitch.band * given.pixel_scale, 1.0), tick, glitch.seed);
    float layer = max(round(abs(float(copy)) / max(reach, 1e-3)) - 1.0, 0.0);
    if (layer >= float(glitch.layers)) discard;
    ALBEDO = to_output(copy < 0 ? glitch.left : glitch.right);
    ALPHA = glitch_opacity(glitch.opacity, uint(layer));
#endif
}
