#version 460
#include "surface.glsl"
#include "shadow.glsl"

EFFECT(Toon, blocks[1]);
#define toon blocks[ZERO]

// 0 below `edge` and 1 above it, anti-aliased.
float above(float edge, float value) { return clamp(0.5 + (value - edge) / max(fwidth(value), 1e-6), 0.0, 1.0); }

void main() {
    vec4 base = base_color();
    vec3 normal = surface_normal(), view = to_eye();
    float sun = sunlight(normal);
    float facing = dot(normal, frame.to_light);

    // The first step lies a little past the terminator, and the last well short of the highlight.
    float steps = (facing - 0.08) / 0.75 * float(toon.bands);
    float nearest = clamp(round(steps), 0.0, float(toon.bands - 1u));
    float light = (nearest + above(nearest, steps)) / float(toon.bands) * sun;

    // Both light and shade are lighter toward the sky, so that forms still read inside a band.
    vec3 shade = toon.shade * (1.0 + 0.25 * normal.y);
    light *= (1.5 - 0.5 * light) * min(0.9 + 0.13 * normal.y, 1.0);
    // A painter's shade is deeper in hue, not greyer, and half-light is warm.
    vec3 hue = base.rgb / max(max(base.r, max(base.g, base.b)), 1e-4);
    float chroma = 1.0 - min(hue.r, min(hue.g, hue.b));
    shade = mix(shade, hue * hue * max(shade.r, max(shade.g, shade.b)), 0.75 * chroma * max(hue.r, hue.g));
    vec3 warmth = 1.0 + vec3(0.5, 0.0, 0.2) * light * (1.0 - light);
    vec3 color = base.rgb * mix(shade, frame.light_color, light) * warmth;
    float lit = above(0.08, facing) * sun;
    if (CEL) {
        // MToon brings its own shade, and says where the light ends.
        float width = max(2.0 - 2.0 * material.sharpness, max(fwidth(facing), 1e-6));
        lit = clamp(0.5 + (facing + material.shift) / width, 0.0, 1.0) * mix(1.0, sun, smoothstep(0.0, 0.1, facing));
        shade = material.shade * texture(shade_texture, map_uv(material.shade_uv, v_uvs)).rgb * clamp(v_color.rgb, 0.0, 1.0);
        color = mix(shade, base.rgb, lit) * frame.light_color;
    }

    // A flat face has no rim: seen at a slant, all of it would light up.
    float curved = float(SHADING == 0u && dot(fwidth(normal), vec3(1.0)) > 1e-5);
    float rim = above(0.7, 1.0 - dot(normal, view)) * toon.rim * curved;
    color += (1.0 - lit) * rim * 2.0 * toon.shade * sqrt(base.rgb) * vec3(0.6, 1.2, 1.2);
    float gloss = above(0.985, dot(normal, normalize(view + frame.to_light + 1e-6))) * toon.gloss * curved;
    // Dark paint, such as a pupil, stays dark.
    gloss *= smoothstep(0.02, 0.2, max(base.r, max(base.g, base.b)));
    color = mix(color, frame.light_color, max(rim * lit, gloss * sun));
    emit(material.unlit != 0u || SHADING == 2u ? base.rgb + emission() : color + emission(), base.a);
}
