// A dispatch with a thread for each instance of the second wave.
#define ZERO gl_WorkGroupID.z
#include "depth_pyramid.glsl"
#include "jobs.glsl"

ARGUMENTS(CullArgs);
ARRAY(Candidates, uvec2);

uint candidate = group_index() * GROUP + gl_LocalInvocationIndex;
