#version 460
// Fills one part of each pixel's record for a compositor.
#include "post/pass.glsl"
#include "post/normals.glsl"

POST_ARGUMENTS(LayerArgs);
layout(binding = BIND_NORMALS) uniform ATTACHMENT normals;

#define RECORD LayerPixelArray(args.pixels).at[uint(pixel.y) * uint(frame.size.x) + uint(pixel.x)]

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!in_frame(pixel)) return;
    if (LAYER_PART == LAYER_INK) {
        RECORD.ink = pack_halves(imageLoad(canvas, pixel));
        return;
    }
    vec4 depth = vec4(0.0);
    mat4 texels = mat4(0.0);
    uvec4 objects = uvec4(0u), veils = uvec4(0u);
    [[unroll]] for (int i = 0; i < SAMPLES; i++) {
        depth[i] = texelFetch(depths, pixel, i).r;
        if (depth[i] > 0.0) texels[i] = texelFetch(normals, pixel, i);
        objects[i] = object_number(texels[i]);
        if (texels[i].y == VEIL) veils[i] = objects[i] << 8 | uint(texels[i].x * 255.0 + 0.5);
    }
    if (LAYER_PART == LAYER_VEILS) {
        RECORD.veils = veils;
        return;
    }
    // A mean of two surfaces is a place where there is neither, so only the samples of the nearest count.
    float nearest = max(max(depth.x, depth.y), max(depth.z, depth.w)), count = 0.0, sum = 0.0;
    uint object = 0u;
    [[unroll]] for (int i = 0; i < SAMPLES; i++) object = depth[i] == nearest ? objects[i] : object;
    vec3 normal = vec3(0.0);
    [[unroll]] for (int i = 0; i < SAMPLES; i++) {
        if (depth[i] > 0.0 && objects[i] == object && view_distance(depth[i]) <= 1.01 * view_distance(nearest)) {
            normal += unfold_normal(texels[i].xy);
            sum += depth[i];
            count += 1.0;
        }
    }
    RECORD.color = pack_halves(over(imageLoad(canvas, pixel), args.background));
    RECORD.normal = pack_halves(vec4(unit(normal, vec3(0.0)), 0.0));
    RECORD.depth = true_depth(sum / max(count, 1.0));
    RECORD.solids = objects;
}
