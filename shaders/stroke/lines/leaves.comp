#version 460
// Puts a box round each triangle of each body.
#include "stroke/lines/source.glsl"
#include "stroke/lines/bvh.glsl"
#include "find_job.glsl"

void main() {
    uint leaf = BVH.first_leaf + thread_index();
    if (leaf >= BVH.end_leaf) return;
    FIND_JOB(index, BodyArray(BVH.bodies), BVH.body_count, first_group, thread_index() / THREADS)
    Body body = BODIES[index];
    Bound bound = NOTHING;
    if (thread_index() - body.first_group * THREADS < body.count) {
        mat3 corners = tip_first(corners_of(body, leaf_of(body, leaf).x));
        vec3 low = min(corners[1], corners[2]), high = max(corners[1], corners[2]);
        // Not if a corner is no number.
        if (dot(abs(corners * vec3(1.0)), vec3(1.0)) < 1e30) {
            float size = dot(max(high, corners[0]) - min(low, corners[0]), vec3(1.0));
            bound = Bound(corners[0], corners[0], low, high, body.slack, size, body.instance, index);
        }
    }
    BOUNDS[bound_at(leaf)] = bound;
}
