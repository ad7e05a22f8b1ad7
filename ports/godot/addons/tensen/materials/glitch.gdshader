// Generated from tensen's own sources by scripts/ports. Do not edit.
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

/** How far the first layer reaches to each side. */
uniform float offset : hint_range(0.0, 128.0) = 7.0;
/** Copies of the fringe; each reaches `offset` further and is fainter. */
uniform int layers : hint_range(1, 8) = 3;
/** Opacity of the first layer. */
uniform float opacity : hint_range(0.0, 1.0) = 0.9;
/** How much bands of rows tear away from `offset`; 0 is steady. */
uniform float jitter : hint_range(0.0, 1.0) = 0.4;
/** Height of a band of rows that tears as one. */
uniform float band : hint_range(1.0, 256.0) = 14.0;
/** How often the tears change. */
uniform float fps : hint_range(0.0, 120.0) = 12.0;
/** Chooses another pattern of tears. */
uniform int seed : hint_range(0, 65535) = 0;
/** Colour on the left. */
uniform vec3 left : source_color = vec3(0.0, 1.0, 1.0);
/** Colour on the right. */
uniform vec3 right : source_color = vec3(1.0, 0.0, 1.0);

// How many times `offset` it lies to the right.
uniform int copy = 0;
uniform sampler2D material_texture : source_color, hint_default_white, SAMPLER;
uniform mat3 material_base_uv = mat3(1.0);
uniform float material_cutoff = 0.0;

varying vec3 at_box;

// The glitch fringe. For layer n, counted from 1, read the mask n times `glitch_reach` to each side.
// Seeded random numbers that are the same on every GPU.
#ifndef RANDOM_GLSL
#define RANDOM_GLSL
uint scramble(uint x) {
    x = (x ^ (x >> 15u)) * 0x2c9277b5u;
    x = (x ^ (x >> 13u)) * 0xac564b05u;
    return x ^ (x >> 16u);
}

// From 0 up to 1.
float random(uint a, uint b, uint c) {
    return float(scramble(scramble(scramble(a + 0x9e3779b9u) + b) + c) >> 8u) / 16777216.0;
}
#endif

// How far the first layer reaches on this row.
float glitch_reach(float offset_, float jitter_, float row, float band_, uint tick, uint seed_) {
    // Bands of two heights overlap, so that the tears do not look ruled.
    uint thin = uint(row / band_);
    uint thick = uint(row / (band_ * 3.7)) + 4096u;
    float tear = 0.0;
    if (random(thick, tick, seed_) < 0.3) tear = random(thick, tick, seed_ + 65536u) * 2.0 - 1.0;
    if (random(thin, tick, seed_) < 0.3) tear = random(thin, tick, seed_ + 65536u) * 2.0 - 1.0;
    return offset_ * (1.0 + jitter_ * tear);
}

// The first layer is 0.
float glitch_opacity(float opacity_, uint layer) {
    return opacity_ / (1.0 + 1.6 * float(layer * layer) + 0.6 * float(layer));
}

// The premultiplied fringe, from the opacity of the strongest layer that found the mask on each side.
vec4 glitch_color(vec3 left_, float left_opacity, vec3 right_, float right_opacity) {
    float opacity_ = max(left_opacity, right_opacity);
    vec3 color = (left_ * left_opacity + right_ * right_opacity) / max(left_opacity + right_opacity, 1e-9);
    return vec4(color * opacity_, opacity_);
}


void vertex() {
    vec3 position = VERTEX, normal = NORMAL;
    Given given = given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE);
    at_box = in_own_box(position);
    move(position, normal, UV, given);
    vec3 at = (VIEW_MATRIX * billboard(MODEL_MATRIX, mat3(INV_VIEW_MATRIX), material_billboard) * vec4(position, 1.0)).xyz;
    bool orthographic = PROJECTION_MATRIX[2].w == 0.0;
    float pixel = (orthographic ? 2.0 : -2.0 * at.z) / (abs(PROJECTION_MATRIX[1].y) * VIEWPORT_SIZE.y);
    // It comes a pixel's width nearer, so as not to fight with the object's own depth.
    at.x += float(copy) * offset * given.pixel_scale * pixel;
    VERTEX = at + (orthographic ? vec3(0.0, 0.0, 1.0) : at / at.z) * pixel;
}

void fragment() {
    Given given = given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE);
    vec2 pixel = SCREEN_UV * VIEWPORT_SIZE;
#if defined(TEXTURED) && (defined(CUTS) || defined(BLENDS))
    if (from_source(texture(material_texture, (material_base_uv * vec3(UV, 1.0)).xy)).a < max(material_cutoff, 0.02)) discard;
#endif
    if (is_cut_at(at_box, UV, pixel, MODEL_MATRIX, given)) discard;
#ifdef MARKS
    ALPHA = 0.0;
#else
    // A copy cannot tear, so each row takes it for the layer that lies nearest to it there.
    uint tick = uint(given.time * fps + 1e-4);
    float reach = glitch_reach(1.0, jitter, floor(pixel.y), max(band * given.pixel_scale, 1.0), tick, uint(seed));
    float layer = max(round(abs(float(copy)) / max(reach, 1e-3)) - 1.0, 0.0);
    if (layer >= float(uint(layers))) discard;
    ALBEDO = to_output(copy < 0 ? from_source(left) : from_source(right));
    ALPHA = glitch_opacity(opacity, uint(layer));
#endif
}
