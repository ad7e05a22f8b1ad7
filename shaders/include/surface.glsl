// What a surface effect's fragment shader is given, and `emit`, with which it ends.
// An effect that is `translucent` defines ALL_TRANSLUCENT first, and one that `reads_object` READS_OBJECT.
#define SHADES_SURFACE
#include "common.glsl"
#include "material.glsl"

layout(constant_id = 0) const uint KEEP = 0u;
layout(constant_id = 1) const bool TEXTURED = false;
// 0: the mesh has normals. 1: it is shaded flat. 2: it is points or lines, with no normal at all.
layout(constant_id = 2) const uint SHADING = 0u;
layout(constant_id = 3) const bool CEL = false;

layout(location = 0) in vec3 v_world;
layout(location = 1) in vec3 v_normal;
layout(location = 2) in vec4 v_uvs;
layout(location = 3) in vec4 v_color;
#ifdef CUT
layout(location = 9) flat in float v_dither;
#endif

#ifdef BLENDED
#include "fragments.glsl"
layout(early_fragment_tests) in;
#elif !defined(COVERAGE)
layout(location = 0) out vec4 out_color;
#endif
// Without this, a see-through layer spills over the edge of what hides it by up to a pixel.
#ifdef POST_DEPTH
#extension GL_ARB_post_depth_coverage : require
layout(post_depth_coverage) in;
#endif

// A blended material is drawn as opaque from here up, so that a solid model marked as blended looks solid.
const float SOLID = 0.985;

#ifdef READS_OBJECT
#include "box.glsl"
layout(location = 4) flat in mat4 v_box;
// Where this point of the surface rests, as `in_box` measures. It stays with the surface as that moves.
layout(location = 8) in vec3 v_rest;

Box this_box() {
    vec3 half_size = vec3(v_box[0].w, v_box[1].w, v_box[2].w);
    return Box(mat3(v_box), v_box[3].xyz, half_size, longest_side(half_size), v_box[3].w);
}
#endif

vec3 to_eye() { return frame.orthographic != 0u ? -frame.forward : unit(frame.eye - v_world, -frame.forward); }

// The triangle's own normal, on the side that we see.
vec3 face_normal() {
    return unit(cross(unit(dFdy(v_world), vec3(0.0)), unit(dFdx(v_world), vec3(0.0))), -frame.forward);
}

// The shading normal, on the side that we see.
vec3 surface_normal() {
    if (SHADING == 2u) return -frame.forward;
    if (SHADING == 1u) return face_normal();
    return v_normal * inversesqrt(max(dot(v_normal, v_normal), 1e-12)) * (gl_FrontFacing ? 1.0 : -1.0);
}

// Set by `base_color_at`: the share of the pixel that the material's cut-out leaves, and how much of that is a share
// of many small gaps, not the position of one edge.
float material_cover = 1.0, scattered = 0.0;

// How much of the pixel lies where `value` is positive, from how fast it changes.
float coverage_of(float value) {
    float change = fwidth(value);
    return change == 0.0 ? step(0.0, value) : clamp(0.5 + value / max(change, 1e-9), 0.0, 1.0);
}

// The material's colour times the vertices' and the object's, with straight alpha, reading its texture at `uv`.
vec4 base_color_at(vec2 uv) {
    // At a polygon's edge, MSAA extrapolates. (`centroid` is inexact on lavapipe.)
    vec4 color = material.base_color * clamp(v_color, 0.0, 1.0);
    vec4 texel = TEXTURED ? texture(base_texture, uv) : vec4(1.0);
    if (KEEP == KEEP_ALL) return vec4(color.rgb * texel.rgb, 1.0);
    if (KEEP == KEEP_UNCUT) material_cover = coverage_of(color.a * texel.a - material.cutoff);
    if (KEEP == KEEP_UNCUT && TEXTURED) {
        scattered = minified(dFdx(uv), dFdy(uv));
        material_cover = mix(material_cover, texture(cover_texture, uv).r * step(material.cutoff, color.a), scattered);
    }
    return color * vec4(min(texel.rgb / mix(1.0, max(texel.a, 1e-4), material.premultiplied != 0u), 1.0), texel.a);
}

vec4 base_color() { return base_color_at(map_uv(material.base_uv, v_uvs)); }

vec3 emission() {
    return material.emissive * (TEXTURED ? texture(emissive_texture, map_uv(material.emissive_uv, v_uvs)).rgb : vec3(1.0));
}

// Ends the shader. `alpha` is the material's. `cover` is the share of the pixel that the effect leaves
// uncut, and `opacity` how much of what is behind it the effect hides.
void emit(vec3 color, float alpha, float cover, float opacity) {
    cover = clamp(cover, 0.0, 1.0) * material_cover;
    if (KEEP == KEEP_SOLID && alpha < SOLID) discard;
#ifdef BLENDED
    vec2 slope = vec2(dFdx(gl_FragCoord.z), dFdy(gl_FragCoord.z));
    if (KEEP == KEEP_TRANSLUCENT) {
#ifndef ALL_TRANSLUCENT
        if (alpha >= SOLID) discard;
#endif
        opacity *= alpha;
    }
    uint samples = uint(gl_SampleMaskIn[0]) & (1u << frame.samples) - 1u;
    if (!(opacity * cover > 0.001) || samples == 0u || gl_HelperInvocation) return;
    add_fragment(ivec2(gl_FragCoord.xy), samples, gl_FragCoord.z, slope, vec4(color, opacity * cover));
#else
#ifdef CUT
    // Rounding to whole samples would lose a thin fence, so many small gaps are dithered. The steps, from the
    // plastic number, spread the thresholds evenly over any few pixels.
    float dither = fract(dot(floor(gl_FragCoord.xy), vec2(0.754877666, 0.569840291)) + v_dither);
    uint covered = min(uint(cover * float(frame.samples) + mix(0.5, 0.998 * dither + 0.001, scattered)), frame.samples);
    if (covered == 0u) discard;
    // Only this variant touches the sample mask, which costs a shader its early depth test.
    uint mask = (1u << covered) - 1u << (scattered > 0.5 ? uint(fract(v_dither * 64.0) * float(frame.samples)) : 0u);
    gl_SampleMask[0] = int(mask | mask >> frame.samples);
#endif
#ifndef COVERAGE
    out_color = vec4(color, 1.0);
#endif
#endif
}

void emit(vec3 color, float alpha) { emit(color, alpha, 1.0, 1.0); }
