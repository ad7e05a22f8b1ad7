// Generated from tensen's own sources by scripts/ports. Do not edit.
// Lays an image of premultiplied, linear ink over a whole viewport.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

uniform bool is_linear = false;

// Clamped. A polynomial in the fourth root keeps within 0.002 of a byte's step, at a fraction of what `pow` costs a CPU.
vec3 srgb_from_linear(vec3 color) {
    color = clamp(color, 0.0, 1.0);
    vec3 x = sqrt(sqrt(color));
    vec3 curve = ((((-0.0681491 * x + 0.2895397) * x - 0.5774921) * x + 1.2554105) * x + 0.1620244) * x - 0.06134;
    return mix(color * 12.92, curve, greaterThan(color, vec3(0.0031308)));
}


void fragment() {
    vec4 ink = textureLod(TEXTURE, SCREEN_UV, 0.0);
    COLOR = is_linear ? ink : vec4(srgb_from_linear(ink.rgb / max(ink.a, 1e-4)) * ink.a, ink.a);
}
