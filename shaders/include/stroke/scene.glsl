// What the ink reads of tensen's frame. An engine has a file of this name, with the same constants and functions.
#include "samples.glsl"

layout(binding = BIND_EFFECT_TEXTURE) uniform sampler2D brush;

// The distance along the view of what is solid at one sample of a pixel of the frame.
float scene_distance(ivec2 pixel, int index) {
    float depth = texelFetch(depths, pixel, index).r;
    return depth > 0.0 ? view_distance(depth) : 1e38;
}

// How much ink the brush has at a place of its image, where a pixel spans `rate` of that. Only if `BRUSHED`.
float brush_ink(vec2 place, vec2 rate) {
    vec4 texel = textureGrad(brush, place, vec2(rate.x, 0.0), vec2(0.0, rate.y));
    // The last level is the mean of the image.
    bool by_alpha = textureLod(brush, vec2(0.5), 32.0).a < 0.995;
    return clamp(by_alpha ? texel.a : 1.0 - dot(texel.rgb, vec3(1.0 / 3.0)), 0.0, 1.0);
}
