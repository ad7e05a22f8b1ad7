#version 450
#extension GL_EXT_samplerless_texture_functions : require
// Fills the tiles of the mask, a cell to a thread, from an atlas of pictures of their figures.
#include "generated.glsl"
#include "stroke/tile.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
// One figure's place in the atlas.
struct Job {
    // The pixels of the frame that its picture shows.
    vec2 corner;
    vec2 size;
    // The texel at that corner.
    vec2 slot;
    // The distances at which the picture's nearness is 1 and 0.
    vec2 depths;
    float subject;
    // Texels along a side of a pixel.
    float grain;
    // Its first workgroup, and how many lie side by side.
    float first_group;
    float columns;
};

layout(binding = 0) uniform Args {
    float first_job;
    float last_job;
    float batch;
    float groups_in_row;
};
layout(binding = 1, std430) readonly buffer StateList { StateHeader header; SubjectState states[]; };
layout(binding = 2, std430) buffer MaskList { uint mask[]; };
// Flow in pixels of the frame, nearness and 1; all times coverage.
layout(binding = 3) uniform texture2D atlas;
layout(binding = 4) uniform sampler bilinear;
layout(binding = 5, std430) readonly buffer JobList { Job jobs[]; };

// So many of the left pixel's samples, row by row.
uint samples_for(float coverage) {
    uint bits = (1u << uint(coverage * 16.0 + 0.5)) - 1u;
    return (bits & 0xfu) | (bits & 0xf0u) << 4 | (bits & 0xf00u) << 8 | (bits & 0xf000u) << 12;
}

vec4 tap(Job job, vec2 place) {
    return textureLod(sampler2D(atlas, bilinear), (job.slot + place * job.grain) / vec2(textureSize(atlas, 0)), 0.0);
}

// A bilinear tap averages two texels a side, so a finer grain takes four taps.
vec4 mean_at(Job job, vec2 pixel) {
    // The picture's edge repeats, so a shape that is cut off there runs on to the tile's rim.
    float rim = 0.5 / min(job.grain, 1.0);
    vec2 middle = max(min(pixel - job.corner, job.size - rim), rim);
    if (job.grain <= 2.0) return tap(job, middle);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) sum += tap(job, middle + vec2(i & 1, i >> 1) * 0.5 - 0.25);
    return sum / 4.0;
}

// By binary search.
Job job_of(uint group) {
    uint low = uint(first_job), high = uint(last_job);
    while (low < high) {
        uint middle = (low + high + 1u) / 2u;
        if (uint(jobs[middle].first_group) <= group) low = middle;
        else high = middle - 1u;
    }
    return jobs[low];
}

void main() {
    uint group = gl_WorkGroupID.y * uint(groups_in_row) + gl_WorkGroupID.x;
    Job job = job_of(group);
    Tile tile = states[uint(job.subject)].tile;
    uint nth = group - uint(job.first_group), columns = uint(job.columns);
    ivec2 corner = ivec2(uvec2(nth % columns, nth / columns) * 8u + gl_LocalInvocationID.xy) * 4;
    if (tile.batch != uint(batch) || any(greaterThanEqual(corner, tile.size))) return;
    vec3 nearest = vec3(0.0);
    uint word = 0u;
    for (int i = 0; i < 16; i++) {
        ivec2 pixel = corner + ivec2(i & 3, i >> 2);
        vec4 found = mean_at(job, (vec2(tile.origin + pixel) + 0.5) * tile.zoom);
        if (min(pixel.x, pixel.y) == 0 || any(equal(pixel, tile.size - 1))) found = vec4(0.0);
        if (found.a > 0.0 && found.z / found.a > nearest.z) nearest = found.xyz / found.a;
        if ((i & 1) == 0) word = samples_for(found.a);
        else mask[word_at(tile, pixel)] = word | samples_for(found.a) << 4;
    }
    float distance = mix(job.depths.y, job.depths.x, nearest.z);
    float nearness = nearest.z > 0.0 ? clamp((tile.far - distance) / (tile.far - tile.near), 1e-30, 1.0) : 0.0;
    uint cell = cell_at(tile, corner);
    mask[cell] = floatBitsToUint(nearness);
    mask[cell + 1u] = pack_flow(tile, nearness, nearest.xy);
}
