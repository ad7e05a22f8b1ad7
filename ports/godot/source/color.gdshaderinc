// The Compatibility renderer hands a shader sRGB, and takes that from it. tensen's shaders work in linear light.
#pragma take common.glsl linear_from_srgb srgb_from_linear

#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
vec3 from_source(vec3 color) { return linear_from_srgb(color); }

// Godot decodes it with a cubic, which one step of Newton's method undoes.
vec3 to_output(vec3 color) {
    vec3 x = srgb_from_linear(color);
    return x - (x * (x * (x * 0.305306 + 0.682171) + 0.012523) - max(color, vec3(0.0))) / (x * (x * 0.915918 + 1.364342) + 0.012523);
}
#else
vec3 from_source(vec3 color) { return color; }

vec3 to_output(vec3 color) { return color; }
#endif

vec4 from_source(vec4 color) { return vec4(from_source(color.rgb), color.a); }
