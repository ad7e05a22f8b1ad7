#version 460
// The template that every surface is drawn with. "effect.glsl" stands for the effect's parameters and its file.
// A built-in may define MOVES_UV, with a function `moved_uv`, and SURFACE_CUTS if its `surface` sets `cover` itself.
#include "surface.glsl"
#include "shadow.glsl"
#include "lamps.glsl"
#include "fog.glsl"
#include "post/normals.glsl"

START_HOOKS;
#define PARAMETERS(Type) layout(binding = BIND_EFFECT, scalar) uniform Effect { Type blocks[1]; }
#define parameters blocks[ZERO]
#if !defined(COVERAGE) || defined(WRITES_ALPHA)
#define CALLS_SURFACE
#endif
#define CALLS_CUTOUT
#include "effect.glsl"

Surface this_surface() {
    Surface s;
    s.position = v_world + frame.origin;
    s.local = v_local;
    s.box = v_in_box;
    s.normal = surface_normal();
    s.view = to_eye();
    s.uv = v_uvs.xy;
    s.pixel = gl_FragCoord.xy;
    s.light = clamp(dot(s.normal, frame.to_light), 0.0, 1.0) * (READS_LIGHT ? sunlight(s.normal) : 1.0);
    if (HAS_LAMPS && READS_LIGHT) {
        LAMP_LIGHT = lamplight(v_world, s.normal);
        s.light = total_light(s.light, LAMP_LIGHT);
    }
    s.front = gl_FrontFacing;
    vec2 uv = map_uv(material.base_uv, v_uvs);
#ifdef MOVES_UV
    uv = moved_uv(s, uv);
#endif
    vec4 base = base_color_at(uv);
    s.color = base.rgb;
    s.alpha = base.a;
    return s;
}

// Asks at each sample, which smooths the edge of a hole.
uint samples_left(Surface s) {
    if (frame.samples == 1u) return uint(!is_cut(s));
    uint left = 0u;
    [[unroll]] for (int i = 0; i < 4; i++) {
        vec2 way = vec2(SAMPLES_ACROSS[i], SAMPLES_DOWN[i]);
        Surface there = s;
#define STEP(field) there.field += dFdx(s.field) * way.x + dFdy(s.field) * way.y
        STEP(color); STEP(position); STEP(local); STEP(box); STEP(normal); STEP(uv); STEP(pixel);
        left |= uint(!is_cut(there)) << i;
    }
    return left;
}

void main() {
#if defined(POST_DEPTH) && !defined(BLENDED)
    // The four pixels of a quad must leave together. One derivative joins each row, and a coarse one both rows.
    float is_seen = float(gl_SampleMaskIn[0] != 0), in_row = is_seen + abs(dFdxFine(is_seen));
    if (dFdyCoarse((int(gl_FragCoord.y) & 1) == 0 ? -in_row : in_row) == 0.0) return;
#endif
    Surface s = this_surface();
#if defined(CUT) || defined(BLENDED)
    uncut_samples = samples_left(s);
#endif
    vec3 normal = s.normal;
#ifdef CALLS_SURFACE
    shade_surface(s);
#endif
    if (HAS_FOG) s.color = fogged(s.color, fog_share(dot(v_world - frame.eye, frame.forward)));
    // The frame is encoded as sRGB later, and normals must come out as they are.
    emit(SHOWS_NORMALS ? linear_from_srgb(normal * 0.5 + 0.5) : s.color, s.alpha);
#if !defined(BLENDED) && !defined(COVERAGE)
    if (WRITES_NORMALS) out_color = vec4(fold_normal(normal), args.identity.xy);
#ifndef POST_DEPTH
    if (WRITES_VEIL) {
        out_color = vec4(min(s.alpha, 1.0) * args.identity.z, VEIL, args.identity.xy);
        if (!(out_color.x > 0.001)) discard;
    }
#endif
#endif
}
