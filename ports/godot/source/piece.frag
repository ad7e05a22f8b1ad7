#version 460
// Writes a glitch's number, or adds samples to the mask. Each fragment is a quarter of the mask's pixel.
#include "piece.glsl"

layout(set = 1, binding = 1) uniform sampler2D base_texture;

layout(location = 0) in vec3 v_in_box;
layout(location = 1) in vec2 v_uv;
layout(location = 2) centroid in vec3 v_motion;
layout(location = 3) flat in uint v_piece;

#pragma take surface.glsl box_pixel

bool has_texture_alpha() { return piece.textured != 0u; }

#define leaves piece.leaves_values
#include "../leaves.frag"

#ifdef STENCIL
layout(location = 0) out uint stencil;
#else
// Godot wants an output for the attachment, which only sets the samples.
layout(location = 0) out float unused;
#include "stroke/tile.glsl"
layout(binding = LIST_MASK, std430) buffer MaskWords { uint mask[]; };

void add_samples(uint covered) {
    Tile tile = states[piece.subject].tile;
    ivec2 quarter = ivec2(gl_FragCoord.xy + draw.pane.xy), pixel = quarter >> 1;
    // The outermost pixels of a tile stay empty.
    if (min(pixel.x, pixel.y) < 1 || any(greaterThanEqual(pixel, tile.size - 1))) return;
    uint word = word_at(tile, pixel), cell = cell_at(tile, pixel);
    uint samples = (covered & 3u | (covered & 12u) << 6) << (quarter.x & 3) * 2 + (quarter.y & 1) * 16;
    if ((samples & ~mask[word]) != 0u) atomicOr(mask[word], samples);

    float nearness = clamp((tile.far - v_motion.z) / (tile.far - tile.near), 1e-30, 1.0);
    uint flow = pack_flow(tile, nearness, v_motion.xy);
    if (floatBitsToUint(nearness) > mask[cell]) atomicMax(mask[cell], floatBitsToUint(nearness));
    if (flow > mask[cell + 1u]) atomicMax(mask[cell + 1u], flow);
}
#endif

// At a point this many pixels from the fragment's middle.
bool is_cut(vec2 aside) {
    Surface s;
    s.box = v_in_box + mat2x3(dFdx(v_in_box), dFdy(v_in_box)) * aside;
    vec2 uv = v_uv + mat2(dFdx(v_uv), dFdy(v_uv)) * aside;
    bool faint = texture(base_texture, moved_uv(s, uv)).a < piece.cutoff;
    return leaves.gaps > 0.0 && cutout(s) || faint;
}

void main() {
#ifdef CUTS
    bool cut = is_cut(vec2(0.0));
#ifdef STENCIL
    // Godot keeps some samples of a pixel on the edge of a hole, and those must not go unmarked.
    [[unroll]] for (int i = 0; i < 4; i++) cut = is_cut(turned(vec2(0.6, 0.0), float(i) * TAU / 4.0)) && cut;
#endif
    if (cut) discard;
#endif
#ifdef STENCIL
    stencil = draw.stencil;
#else
    // SPIRV-Cross writes invalid Metal if any function but `main` reads the sample mask.
    if (!gl_HelperInvocation) add_samples(uint(gl_SampleMaskIn[0]));
#endif
}
