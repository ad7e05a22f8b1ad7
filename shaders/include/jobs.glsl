// One dispatch over many jobs, each of which names the first workgroup that works on it.
#include "find_job.glsl"

layout(local_size_x = GROUP) in;

uint group_index() { return gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x; }
