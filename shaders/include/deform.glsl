// For compute shaders with a thread for each vertex that moves.
#define ZERO gl_WorkGroupID.z
#include "common.glsl"
#include "jobs.glsl"

ARGUMENTS(JobsArgs);

DeformJob find_job() {
    FIND_JOB(index, DeformJobArray(args.jobs), args.count, first_group, group_index())
    return DeformJobArray(args.jobs).at[index];
}

DeformJob job = find_job();
uint vertex_index = (group_index() - job.first_group) * GROUP + gl_LocalInvocationIndex;

// False if this thread has no vertex.
bool load_vertex(out vec3 position, out vec3 normal) {
    if (vertex_index >= job.vertex_count) return false;
    position = Vec3s(job.positions).at[vertex_index];
    normal = vec3(0.0, 1.0, 0.0);
    if (!is_null(job.normals)) normal = Vec3s(job.normals).at[vertex_index];
    return true;
}

void store_vertex(vec3 position, vec3 normal) {
    Vec3s(job.out_positions).at[vertex_index] = position;
    if (!is_null(job.out_normals)) Vec3s(job.out_normals).at[vertex_index] = normal;
}
