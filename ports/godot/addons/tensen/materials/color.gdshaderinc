// Generated from tensen's own sources by scripts/ports. Do not edit.
// The Compatibility renderer hands a shader sRGB, and takes that from it. tensen's shaders work in linear light.
vec3 linear_from_srgb(vec3 color_here) {
    return mix(color_here / 12.92, pow((color_here + 0.055) / 1.055, vec3(2.4)), greaterThan(color_here, vec3(0.04045)));
}

// Clamped. A polynomial in the fourth root keeps within 0.002 of a byte's step, at a fraction of what `pow` costs a CPU.
vec3 srgb_from_linear(vec3 color_here) {
    color_here = clamp(color_here, 0.0, 1.0);
    vec3 x_here = sqrt(sqrt(color_here));
    vec3 curve_here = ((((-0.0681491 * x_here + 0.2895397) * x_here - 0.5774921) * x_here + 1.2554105) * x_here + 0.1620244) * x_here - 0.06134;
    return mix(color_here * 12.92, curve_here, greaterThan(color_here, vec3(0.0031308)));
}


#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
vec3 from_source(vec3 color_here) { return linear_from_srgb(color_here); }

// Godot decodes it with a cubic, which one step of Newton's method undoes.
vec3 to_output(vec3 color_here) {
    vec3 x_here = srgb_from_linear(color_here);
    return x_here - (x_here * (x_here * (x_here * 0.305306 + 0.682171) + 0.012523) - max(color_here, vec3(0.0))) / (x_here * (x_here * 0.915918 + 1.364342) + 0.012523);
}
#else
vec3 from_source(vec3 color_here) { return color_here; }

vec3 to_output(vec3 color_here) { return color_here; }
#endif

vec4 from_source(vec4 color_here) { return vec4(from_source(color_here.rgb), color_here.a); }
