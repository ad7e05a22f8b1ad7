#version 460
// Lays the ink over the canvas.
#define OWN_WORKGROUP
#include "stroke/host.glsl"
#include "stroke/ink.glsl"
#include "image.glsl"

vec4 color_of(uint ink) {
    vec3 hue = 0.55 + 0.45 * cos(TAU * (fract(float(ink >> 8 & 1023u) * 0.618) + vec3(0.0, 0.33, 0.67)));
    return vec4(SHOWS_CHAINS ? hue * hue : COLORS[ink >> 8].rgb, 1.0) * (float(ink & 255u) / 255.0);
}

void main() {
    ivec4 area = ink_area();
    ivec2 pixel = area.xy + ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, area.zw))) return;
    uint top = INK[ink_at(pixel, 0u)];
    if (top == 0u) return;
    vec4 ink = color_of(top);
    if (VIEW.ink_planes > 1u) ink = over(ink, color_of(INK[ink_at(pixel, 1u)]));
    imageStore(canvas, pixel, over(ink, imageLoad(canvas, pixel)));
}
