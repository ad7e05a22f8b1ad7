#version 460
// Draws the strokes again. Those whose ink has stayed at a pixel give it their colour, and of those the least wins.
#include "stroke/host.glsl"
#include "stroke/ink.glsl"
#include "fog.glsl"

void lay_ink(ivec2 pixel, uint layer, uint color, float depth, float coverage) {
    if (HAS_FOG) {
        vec3 own = color != 0u ? linear_from_srgb(unpackUnorm4x8(color).rgb) : COLORS[layer].rgb;
        color = packUnorm4x8(vec4(srgb_from_linear(fogged(own, fog_share(depth))), 1.0));
    }
    // Another shader may round the coverage otherwise.
    uint ink = layer << 8 | min(uint(coverage * 255.0 + 1.5), 255u);
    for (uint plane = 0u; plane < VIEW.ink_planes && color != 0u; plane++) {
        uint kept = INK[ink_at(pixel, min(plane, VIEW.ink_planes - 1u))];
        if (kept >> 8 == layer && ink >= kept) atomicMax(INK[ink_at(pixel, VIEW.ink_planes + plane)], ~color | 0xff000000u);
    }
}

#include "stroke/rasterise.glsl"
