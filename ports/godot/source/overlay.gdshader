// Lays an image of premultiplied, linear ink over a whole viewport.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

uniform bool is_linear = false;

#pragma take common.glsl srgb_from_linear

void fragment() {
    vec4 ink = textureLod(TEXTURE, SCREEN_UV, 0.0);
    COLOR = is_linear ? ink : vec4(srgb_from_linear(ink.rgb / max(ink.a, 1e-4)) * ink.a, ink.a);
}
