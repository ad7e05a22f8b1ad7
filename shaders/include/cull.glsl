// A dispatch with a thread for each instance of a wave that is culled.
#define ZERO gl_WorkGroupID.z
#include "depth_pyramid.glsl"
#include "jobs.glsl"

ARGUMENTS(CullArgs);
ARRAY(Candidates, uvec2);

uint candidate = group_index() * GROUP + gl_LocalInvocationIndex;
