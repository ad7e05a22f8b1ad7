// The scene's fog.
#ifndef FOG_GLSL
#define FOG_GLSL
#include "common.glsl"

// How much of what lies at this distance along the view it hides.
float fog_share(float depth) { return clamp((depth - frame.fog.start) * frame.fog.rate, 0.0, 1.0); }

vec3 fogged(vec3 color, float share) { return mix(color, frame.fog.color, share); }
#endif
