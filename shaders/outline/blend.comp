#version 460
// Lays the ink over the canvas.
#include "outline/host.glsl"
#include "outline/ink.glsl"
#include "image.glsl"

vec4 color_of(uint ink) {
    vec3 hue = 0.55 + 0.45 * cos(TAU * (fract(float(ink >> 8 & 1023u) * 0.618) + vec3(0.0, 0.33, 0.67)));
    return vec4(SHOWS_CHAINS ? hue * hue : Vec3s(inking.colors).at[ink >> 8], 1.0) * (float(ink & 255u) / 255.0);
}

void main() {
    ivec2 pixel = inking.ink_area.min + ivec2(gl_GlobalInvocationID.xy);
    if (!contains(inking.ink_area, pixel)) return;
    uint top = Words(inking.ink).at[ink_at(pixel)];
    if (top == 0u) return;
    vec4 ink = color_of(top);
    if (!is_null(inking.under_ink)) ink = over(ink, color_of(Words(inking.under_ink).at[ink_at(pixel)]));
    imageStore(canvas, pixel, over(ink, imageLoad(canvas, pixel)));
}
