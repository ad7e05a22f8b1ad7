// Stands in for tensen's file of this name, with all else that the glitch reads.
#include "samples.glsl"

layout(binding = BIND_STENCIL) uniform STENCIL_ATTACHMENT stencils;
layout(binding = BIND_FRINGES, std430) readonly buffer FringeList { Fringe fringe_list[]; };
layout(binding = BIND_GLITCHES, std430) readonly buffer GlitchList { Glitch glitch_list[]; };
#define FringeArray_at(address, index) fringe_list[index]
#define GlitchArray_at(address, index) glitch_list[address.x]

#ifdef MULTISAMPLED
layout(binding = BIND_SAMPLES) uniform sampler2DMS colors;

mat4 scene_samples(ivec2 pixel) {
    mat4 found;
    [[unroll]] for (int i = 0; i < 4; i++) found[i] = texelFetch(colors, pixel, i % SAMPLES);
    return found;
}
#endif
