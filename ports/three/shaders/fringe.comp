#version 450
#extension GL_EXT_samplerless_texture_functions : require
// Lays one style's fringe over the others'.
#include "core/glitch.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform Args {
    vec3 left;
    float offset;
    vec3 right;
    float band;
    vec2 corner;
    float layers;
    float opacity;
    float jitter;
    float tick;
    float seed;
};
// Premultiplied, in half floats.
layout(binding = 1, std430) buffer FringeList { uvec2 fringes[]; };
layout(binding = 2) uniform texture2D mask;
layout(binding = 3) uniform texture2D scene;

bool is_in_frame(ivec2 pixel) { return all(lessThan(uvec2(pixel), uvec2(textureSize(mask, 0)))); }

float covered(ivec2 pixel) { return is_in_frame(pixel) ? texelFetch(mask, pixel, 0).r : 0.0; }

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
    float inside = covered(pixel);
    if (!is_in_frame(pixel) || inside == 1.0) return;

    float first = glitch_reach(offset, jitter, float(pixel.y), band, uint(tick), uint(seed));
    vec2 sides = vec2(0.0);
    for (uint layer = 0u; layer < uint(layers); layer++) {
        ivec2 reach = ivec2(ceil(first * float(layer + 1u) - 0.499), 0);
        // Where an edge runs along the row, the same part of both pixels is the object's.
        vec2 beyond = max(vec2(covered(pixel + reach), covered(pixel - reach)) - inside, 0.0) / (1.0 - inside);
        sides = max(sides, glitch_opacity(opacity, layer) * beyond);
    }
    vec4 fringe = glitch_color(left, sides.x, right, sides.y) * (1.0 - inside);
    if (fringe.a == 0.0) return;
    // It covers the background's part of the pixel, not the object's; or else a seam would show between the two.
    fringe.rgb += fringe.a * (scene_at(pixel) - scene_at(outermost(pixel)));

    uint at = uint(pixel.y * textureSize(mask, 0).x + pixel.x);
    fringe += vec4(unpackHalf2x16(fringes[at].x), unpackHalf2x16(fringes[at].y)) * (1.0 - fringe.a);
    fringes[at] = uvec2(packHalf2x16(fringe.rg), packHalf2x16(fringe.ba));
}
