#version 460
// Writes a glitch's number, or adds samples to the mask. Each fragment is a quarter of the mask's pixel.
#include "piece.glsl"

layout(set = 1, binding = 1) uniform sampler2D base_texture;

layout(location = 0) in vec3 v_in_box;
layout(location = 1) in vec2 v_uv;
layout(location = 2) centroid in vec3 v_motion;

#pragma take surface.glsl box_pixel

bool has_texture_alpha() { return piece.textured != 0u; }

#define leaves piece.leaves_values
#include "../leaves.frag"

#ifdef STENCIL
layout(location = 0) out uint stencil;
#else
// Godot wants an output for the attachment, which only sets the samples.
layout(location = 0) out float unused;
#include "outline/tile.glsl"
layout(binding = LIST_TILES, std430) readonly buffer TileList { Tile tiles[]; };
layout(binding = LIST_MASK, std430) buffer MaskWords { uint mask[]; };

void add_samples() {
    Tile tile = tiles[draw.target_index];
    ivec2 quarter = ivec2(gl_FragCoord.xy), pixel = quarter >> 1;
    uint covered = uint(gl_SampleMaskIn[0]), word = word_at(tile, pixel), cell = cell_at(tile, pixel);
    uint samples = (covered & 3u | (covered & 12u) << 6) << (quarter.x & 3) * 2 + (quarter.y & 1) * 16;
    if ((samples & ~mask[word]) != 0u) atomicOr(mask[word], samples);

    float nearness = clamp((tile.far - v_motion.z) / (tile.far - tile.near), 1e-30, 1.0);
    uint flow = pack_flow(tile, nearness, v_motion.xy * target.half_size);
    if (floatBitsToUint(nearness) > mask[cell]) atomicMax(mask[cell], floatBitsToUint(nearness));
    if (flow > mask[cell + 1u]) atomicMax(mask[cell + 1u], flow);
}
#endif

void main() {
#ifdef CUTS
    Surface s;
    s.box = v_in_box;
    bool cut = texture(base_texture, moved_uv(s, v_uv)).a < piece.cutoff;
    if (leaves.gaps > 0.0 && cutout(s) || cut) discard;
#endif
#ifdef STENCIL
    stencil = draw.stencil;
#else
    if (!gl_HelperInvocation) add_samples();
#endif
}
