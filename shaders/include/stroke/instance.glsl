// The instance of a mesh that a thread works on, and the jobs that deal its triangles or edges out to workgroups.
#ifndef INSTANCE_GLSL
#define INSTANCE_GLSL
#define INSTANCES StrokeInstanceArray(BUFFERS.instances).at
#define PROJECTIONS ProjectionArray(BUFFERS.projections).at
#define JOB_LISTS JobListArray(BUFFERS.job_lists).at
#define FIRST_JOBS Words(BUFFERS.first_jobs).at
#define JOBS Word2s(BUFFERS.jobs).at

uint instance_index;
StrokeInstance instance;
Projection projection;

void enter_instance(uint index) {
    instance_index = index;
    instance = INSTANCES[index];
    projection = PROJECTIONS[index];
}

vec3 position_of(uint vertex) { return Vec3s(projection.positions).at[vertex]; }

uvec3 vertices_of(uint triangle) { return Word3s(instance.indices).at[triangle]; }

// One of the faces that contours are found on. They are the mesh's triangles, mended.
uvec3 face_of(uint face) { return Word3s(instance.faces).at[face]; }

// Of about unit length, also for a tiny face.
vec3 face_normal(uvec3 vertices) {
    vec3 a = position_of(vertices.x), one = position_of(vertices.y) - a, other = position_of(vertices.z) - a;
    vec3 sizes = abs(one) + abs(other);
    float size = max(max(sizes.x, sizes.y), max(sizes.z, 1e-30));
    vec3 normal = cross(one / size, other / size);
    return normal / max(length(normal), 1e-7);
}

bool faces_eye(uvec3 vertices) {
    return dot(face_normal(vertices), projection.eye.xyz - position_of(vertices.x) * projection.eye.w) > projection.edge_on;
}

// Starts a shader with a workgroup for each job of a list.
#define BEGIN_JOB(first)                                                                  \
    uint job = thread_index() / THREADS;                                                  \
    if (job >= JOB_LISTS[STEP.pool].count || !is_whole_before(POOL_BANDS)) return;        \
    uvec2 entry = JOBS[FIRST_JOBS[STEP.pool] + job];                                      \
    enter_instance(entry.x);                                                              \
    uint first = entry.y

// Visits this thread's share of a job.
#define FOR_SHARE(index, first, count)                                                                         \
    for (uint turn = first + gl_LocalInvocationIndex, end = min(first + THREADS * SETTINGS.share, (count)), index = turn; \
         turn < end; turn += THREADS, index = min(turn, end - 1u))

// Makes a list's dispatch cover this many workgroups.
#define COVER_GROUPS(list, groups)                                 \
    list.layers = 1u;                                              \
    atomicMax(list.columns, min((groups), GROUPS_IN_ROW));         \
    atomicMax(list.rows, ((groups) - 1u) / GROUPS_IN_ROW + 1u)
#endif
