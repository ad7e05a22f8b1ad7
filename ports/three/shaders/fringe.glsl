// The glitch's fringe round a mask, with compute or without. The generator defines TEXTURE.
// src/fringe.ts has the layout of `style`.
#include "core/glitch.glsl"

float tensen_covered(const ivec2 pixel, TEXTURE mask, const mat4 style) {
    if (any(greaterThanEqual(uvec2(pixel), uvec2(textureSize(mask, 0))))) return 0.0;
    vec4 texel = texelFetch(mask, pixel, 0);
    return style[3].z > 0.0 ? texel.a : texel.r;
}

// Premultiplied.
vec4 tensen_fringe(const ivec2 pixel, TEXTURE mask, const mat4 style) {
    float inside = tensen_covered(pixel, mask, style);
    if (inside == 1.0) return vec4(0.0);
    float first = glitch_reach(style[0].w, style[2].z, float(pixel.y), style[1].w, uint(style[3].x), uint(style[3].y));
    vec2 sides = vec2(0.0);
    for (uint layer = 0u; layer < uint(style[2].x); layer++) {
        ivec2 reach = ivec2(ceil(first * float(layer + 1u) - 0.499), 0);
        vec2 found = vec2(tensen_covered(pixel + reach, mask, style), tensen_covered(pixel - reach, mask, style));
        // Where an edge runs along the row, the same part of both pixels is the object's.
        sides = max(sides, glitch_opacity(style[2].y, layer) * max(found - inside, 0.0) / (1.0 - inside));
    }
    return glitch_color(style[0].rgb, sides.x, style[1].rgb, sides.y) * (1.0 - inside);
}
