#version 460
// Lays the ink over the canvas.
#define OWN_WORKGROUP
#include "stroke/host.glsl"
#include "stroke/ink.glsl"
#include "image.glsl"

vec4 color_of(ivec2 pixel, uint plane) {
    uint ink = INK[ink_at(pixel, plane)];
    vec3 hue = 0.55 + 0.45 * cos(TAU * (fract(float(ink >> 8 & 1023u) * 0.618) + vec3(0.0, 0.33, 0.67)));
    vec3 color = SHOWS_CHAINS ? hue * hue : COLORS[ink >> 8].rgb;
#ifdef INKS_LINES
    uint own = RECOLORED ? INK[ink_at(pixel, VIEW.ink_planes + plane)] : 0u;
    if (own != 0u) color = linear_from_srgb(unpackUnorm4x8(~own).rgb);
#endif
    return vec4(color, 1.0) * (float(ink & 255u) / 255.0);
}

void main() {
    ivec4 area = ink_area();
    ivec2 pixel = area.xy + ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, area.zw))) return;
    if (INK[ink_at(pixel, 0u)] == 0u) return;
    vec4 ink = color_of(pixel, 0u);
    if (VIEW.ink_planes > 1u) ink = over(ink, color_of(pixel, 1u));
    imageStore(canvas, pixel, over(ink, imageLoad(canvas, pixel)));
}
