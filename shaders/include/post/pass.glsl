// What every pass of a post effect starts with. Its areas change from frame to frame, so see `ZERO` in common.glsl.
#define ZERO gl_WorkGroupID.z
#include "image.glsl"
#include "samples.glsl"

#define POST_ARGUMENTS(Type) layout(push_constant, scalar) uniform Arguments { Type arguments[1]; }
#define args arguments[ZERO]

// The depth of what is nowhere, as compositors are used to.
const float NO_DEPTH = 1e10;
// The brightest light that the canvas holds.
const float BRIGHTEST = 65504.0;

float true_depth(float depth) { return depth > 0.0 ? view_distance(depth) : NO_DEPTH; }

// Of a premultiplied colour.
vec3 straight_color(vec4 color) { return color.a > 1e-4 ? color.rgb / color.a : vec3(0.0); }

uvec2 pack_halves(vec4 value) { return uvec2(packHalf2x16(value.xy), packHalf2x16(value.zw)); }
