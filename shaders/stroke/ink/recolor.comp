#version 460
// Draws the strokes again. Those whose ink has stayed at a pixel give it their colour, and of those the least wins.
#include "stroke/host.glsl"
#include "stroke/ink.glsl"

void lay_ink(ivec2 pixel, uint layer, uint color, float coverage) {
    // Another shader may round the coverage otherwise.
    uint ink = layer << 8 | min(uint(coverage * 255.0 + 1.5), 255u);
    for (uint plane = 0u; plane < VIEW.ink_planes && color != 0u; plane++) {
        uint kept = INK[ink_at(pixel, min(plane, VIEW.ink_planes - 1u))];
        if (kept >> 8 == layer && ink >= kept) atomicMax(INK[ink_at(pixel, VIEW.ink_planes + plane)], ~color | 0xff000000u);
    }
}

#include "stroke/rasterise.glsl"
