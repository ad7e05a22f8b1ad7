// What the dispatches of hatching share.
#define ZERO gl_WorkGroupID.z
#include "common.glsl"
// The shadows' silhouette map has the depth attachment's usual binding.
#define BIND_DEPTH BIND_COLOR
#include "samples.glsl"

ARGUMENTS(HatchArgs);
ARRAY(Pairs, uvec2);
ARRAY(Triples, uvec3);

#define JOBS HatchJobArray(args.jobs)
#define MESH(job) HatchMeshArray(args.meshes).at[(job).mesh]
#define LIST(nth) HatchListArray(args.lists).at[nth]

// The visibility buffer has a plane for each sample: first those of depths, then those of triangles' numbers from 1.
uint visibility_at(ivec2 pixel, int plane) {
    uvec2 size = uvec2(args.area.max - args.area.min), at = uvec2(pixel - args.area.min);
    return (uint(plane) * size.y + at.y) * size.x + at.x;
}

vec2 sample_offset(int index) { return SAMPLES > 1 ? vec2(SAMPLES_ACROSS[index], SAMPLES_DOWN[index]) : vec2(0.0); }

// The length of a pixel at a distance along the view.
float pixel_length(float distance) { return (frame.orthographic != 0u ? 1.0 : distance) / frame.focal; }

// How far off the picture's solid surface is at a sample.
float solid_distance(ivec2 pixel, int index) {
    float depth = texelFetch(depths, pixel, index).r - args.depth_step;
    return depth > 0.0 ? view_distance(depth) : 1e38;
}
