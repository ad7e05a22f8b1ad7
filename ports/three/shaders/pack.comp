#version 450
// Fills a tile of the mask, a cell to a thread, from three.js's picture of its figure.
#include "generated.glsl"
#include "stroke/tile.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform Args {
    // The pixel of the frame at the picture's corner, and the share of the picture that one pixel takes.
    vec2 picture_corner;
    vec2 pixel_size;
    // The distances at which the picture's nearness is 1 and 0.
    vec2 depths;
    float subject;
    float batch;
    // Texels along a side of a pixel.
    float grain;
};
layout(binding = 1, std430) readonly buffer StateList { StateHeader header; SubjectState states[]; };
layout(binding = 2, std430) buffer MaskList { uint mask[]; };
// Flow in pixels of the frame, nearness and 1; all times coverage.
layout(binding = 3) uniform texture2D picture;
// It repeats the picture's edge, so a shape that is cut off there runs on to the tile's rim.
layout(binding = 4) uniform sampler bilinear;

// So many of the left pixel's samples, row by row.
uint samples_for(float coverage) {
    uint bits = (1u << uint(coverage * 16.0 + 0.5)) - 1u;
    return (bits & 0xfu) | (bits & 0xf0u) << 4 | (bits & 0xf00u) << 8 | (bits & 0xf000u) << 12;
}

// A bilinear tap averages two texels a side, so a finer grain takes four taps.
vec4 mean_at(vec2 middle) {
    if (grain <= 2.0) return textureLod(sampler2D(picture, bilinear), middle * pixel_size, 0.0);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 tap = middle + vec2(i & 1, i >> 1) * 0.5 - 0.25;
        sum += textureLod(sampler2D(picture, bilinear), tap * pixel_size, 0.0);
    }
    return sum / 4.0;
}

void main() {
    Tile tile = states[uint(subject)].tile;
    ivec2 corner = ivec2(gl_GlobalInvocationID.xy) * 4;
    if (tile.batch != uint(batch) || any(greaterThanEqual(corner, tile.size))) return;
    vec3 nearest = vec3(0.0);
    uint word = 0u;
    for (int i = 0; i < 16; i++) {
        ivec2 pixel = corner + ivec2(i & 3, i >> 2);
        vec4 found = mean_at((vec2(tile.origin + pixel) + 0.5) * tile.zoom - picture_corner);
        if (min(pixel.x, pixel.y) == 0 || any(equal(pixel, tile.size - 1))) found = vec4(0.0);
        if (found.a > 0.0 && found.z / found.a > nearest.z) nearest = found.xyz / found.a;
        if ((i & 1) == 0) word = samples_for(found.a);
        else mask[word_at(tile, pixel)] = word | samples_for(found.a) << 4;
    }
    float distance = mix(depths.y, depths.x, nearest.z);
    float nearness = nearest.z > 0.0 ? clamp((tile.far - distance) / (tile.far - tile.near), 1e-30, 1.0) : 0.0;
    uint cell = cell_at(tile, corner);
    mask[cell] = floatBitsToUint(nearness);
    mask[cell + 1u] = pack_flow(tile, nearness, nearest.xy);
}
