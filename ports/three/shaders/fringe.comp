#version 450
#extension GL_EXT_samplerless_texture_functions : require
// Lays one style's fringe over the others'.
#include "fringe.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform Args {
    mat4 style;
    vec2 corner;
};
// Premultiplied, in half floats.
layout(binding = 1, std430) buffer FringeList { uvec2 fringes[]; };
layout(binding = 2) uniform texture2D mask;
layout(binding = 3) uniform texture2D scene;

bool is_in_frame(ivec2 pixel) { return all(lessThan(uvec2(pixel), uvec2(textureSize(mask, 0)))); }

float covered(ivec2 pixel) { return tensen_covered(pixel, mask, style); }

vec3 scene_at(ivec2 pixel) { return clamp(texelFetch(scene, pixel, 0).rgb, 0.0, 1.0); }

// The pixel or its neighbour, whichever holds least of the object.
ivec2 outermost(ivec2 pixel) {
    ivec2 best = pixel;
    for (int i = 0; i < 9; i++) {
        ivec2 other = pixel + ivec2(i % 3, i / 3) - 1;
        if (is_in_frame(other) && covered(other) < covered(best)) best = other;
    }
    return best;
}

void main() {
    ivec2 pixel = ivec2(corner) + ivec2(gl_GlobalInvocationID.xy);
    if (!is_in_frame(pixel)) return;
    vec4 fringe = tensen_fringe(pixel, mask, style);
    if (fringe.a == 0.0) return;
    // It covers the background's part of the pixel, not the object's; or else a seam would show between the two.
    fringe.rgb += fringe.a * (scene_at(pixel) - scene_at(outermost(pixel)));

    uint at = uint(pixel.y * textureSize(mask, 0).x + pixel.x);
    fringe += vec4(unpackHalf2x16(fringes[at].x), unpackHalf2x16(fringes[at].y)) * (1.0 - fringe.a);
    fringes[at] = uvec2(packHalf2x16(fringe.rg), packHalf2x16(fringe.ba));
}
