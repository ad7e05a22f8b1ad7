// What a built-in surface may use beside its `Surface`, and `emit`, with which a fragment ends.
#define SHADES_SURFACE
#include "common.glsl"
#include "material.glsl"

layout(location = 0) in vec3 v_world;
layout(location = 1) in vec3 v_normal;
layout(location = 2) in vec4 v_uvs;
layout(location = 3) in vec4 v_color;
layout(location = 4) flat in vec3 v_instance_tint;
#define v_tint (TINTED ? v_instance_tint : vec3(1.0))
#ifdef CUT
layout(location = 5) flat in float v_dither;
#endif

#ifdef BLENDED
#include "oit.glsl"
#elif !defined(COVERAGE)
layout(location = 0) out vec4 out_color;
#endif
#if defined(BLENDED) || defined(POST_DEPTH)
layout(early_fragment_tests) in;
#endif
// Without this, a see-through layer spills over the edge of what hides it by up to a pixel.
#ifdef POST_DEPTH
#extension GL_ARB_post_depth_coverage : require
layout(post_depth_coverage) in;
#endif

// What may be see-through is drawn as opaque from here up, so that a solid model marked as blended looks solid.
const float SOLID = 0.985;

#ifdef READS_BOX
#include "box.glsl"
layout(location = 6) in vec3 v_local;
layout(location = 7) in vec3 v_in_box;
layout(location = 8) flat in mat4 v_box;
layout(location = 13) flat in vec4 v_lengthwise;
layout(location = 14) flat in float v_longest;

Box this_box() {
    vec3 half_size = vec3(v_box[0].w, v_box[1].w, v_box[2].w);
    return Box(mat3(v_box), v_box[3].xyz, half_size, v_longest, v_box[3].w, v_lengthwise.xyz, v_lengthwise.w);
}
#else
const vec3 v_local = vec3(0.0), v_in_box = vec3(0.0);
#endif

// The size of a pixel, as `Surface::box` measures.
float box_pixel() { return max(length(dFdx(v_in_box)), length(dFdy(v_in_box))); }

// Whether the material's texture cuts it out, or makes it see-through.
bool has_texture_alpha() { return TEXTURED && ALPHA != ALPHA_IGNORED; }

vec3 to_eye() { return toward_eye(v_world); }

// The triangle's own normal, on the side that we see.
vec3 face_normal() {
    return unit(cross(unit(dFdy(v_world), vec3(0.0)), unit(dFdx(v_world), vec3(0.0))), -frame.forward);
}

// The shading normal, on the side that we see.
vec3 surface_normal() {
    if (SHADING == SHADING_NONE) return -frame.forward;
    if (SHADING == SHADING_FLAT) return face_normal();
    return v_normal * inversesqrt(max(dot(v_normal, v_normal), 1e-12)) * (gl_FrontFacing ? 1.0 : -1.0);
}

// The share of the pixel that is left uncut, and how much of that is a share of many small gaps, not the position of
// one edge. Then a bit for each sample that is left.
float cover = 1.0, scattered = 0.0;
uint uncut_samples = 15u;

// How much of the pixel lies where `value` is positive, from how fast it changes.
float coverage_of(float value) {
    float change = fwidth(value);
    return change == 0.0 ? step(0.0, value) : clamp(0.5 + value / max(change, 1e-9), 0.0, 1.0);
}

// The material's colour times the vertices' and the object's, with straight alpha, reading its texture at `uv`.
// A cut-out goes into `cover`.
vec4 base_color_at(vec2 uv) {
    // At a polygon's edge, MSAA extrapolates. (`centroid` is inexact on lavapipe.)
    vec4 color = material.base_color * (PAINTED ? clamp(v_color, 0.0, 1.0) : vec4(1.0)) * vec4(v_tint, 1.0);
    vec4 texel = TEXTURED ? texture(base_texture, uv) : vec4(1.0);
    if (ALPHA == ALPHA_IGNORED) return vec4(color.rgb * texel.rgb, 1.0);
    if (ALPHA == ALPHA_CUTS) cover = coverage_of(color.a * texel.a - material.cutoff);
    if (ALPHA == ALPHA_CUTS && TEXTURED) {
        scattered = minified(dFdx(uv), dFdy(uv));
        cover = mix(cover, texture(cover_texture, uv).r * step(material.cutoff, color.a), scattered);
    }
    color *= straight(texel);
    return vec4(color.rgb, ALPHA == ALPHA_BLENDS ? color.a : 1.0);
}

vec4 base_color() { return base_color_at(map_uv(material.base_uv, v_uvs)); }

// `color` with only a share of the model's own in it, and all of the object's.
vec3 with_base(vec3 color, float share) { return mix(v_tint, color, share); }

vec3 emission() {
    return material.emissive * (TEXTURED ? texture(emissive_texture, map_uv(material.emissive_uv, v_uvs)).rgb : vec3(1.0));
}

// A macro, so that `main` reads the sample mask: SPIRV-Cross writes invalid Metal for a read in any other function.
#ifdef BLENDED
#define emit(color, alpha) emit_to(uint(gl_SampleMaskIn[0]), color, alpha)
#else
#define emit(color, alpha) emit_to(~0u, color, alpha)
#endif

void emit_to(uint rasterised, vec3 color, float alpha) {
    uint every_sample = (1u << frame.samples) - 1u;
#ifdef BLENDED
    vec2 slope = vec2(dFdx(gl_FragCoord.z), dFdy(gl_FragCoord.z));
    uint samples = rasterised & every_sample & uncut_samples;
    float opacity = min(alpha, 1.0) * cover * args.fade;
    if ((KEEP == KEEP_TRANSLUCENT && alpha >= SOLID) || !(opacity > 0.001) || samples == 0u || gl_HelperInvocation) return;
    add_fragment(ivec2(gl_FragCoord.xy), samples, gl_FragCoord.z, slope, vec4(color, opacity));
#else
#ifndef POST_DEPTH
    if (KEEP == KEEP_SOLID && !(alpha >= SOLID)) discard;
#endif
#ifdef CUT
    // Rounding to whole samples would lose a thin fence, so many small gaps are dithered. The steps, from the
    // plastic number, spread the thresholds evenly over any few pixels.
    float dither = fract(dot(floor(gl_FragCoord.xy), vec2(0.754877666, 0.569840291)) + v_dither);
    uint covered = min(uint(cover * float(frame.samples) + mix(0.5, 0.998 * dither + 0.001, scattered)), frame.samples);
    uint samples = (1u << covered) - 1u << (scattered > 0.5 ? uint(fract(v_dither * 64.0) * float(frame.samples)) : 0u);
    samples = (samples | samples >> frame.samples) & every_sample & uncut_samples;
    // A shadow has no grey, so that of something that fades breaks up into shrinking dots.
    vec2 aside = abs(fract(gl_FragCoord.xy / 15.0) - 0.5);
    float out_of_dot = aside.x + aside.y;
    float area = out_of_dot < 0.5 ? 2.0 * out_of_dot * out_of_dot : 1.0 - 2.0 * (1.0 - out_of_dot) * (1.0 - out_of_dot);
    if (samples == 0u || args.fade < area) discard;
    // Only this variant touches the sample mask, which costs a shader its early depth test.
    gl_SampleMask[0] = int(samples);
#endif
#ifndef COVERAGE
    out_color = vec4(ENCODES ? srgb_from_linear(color) : color, 1.0);
#endif
#endif
}
