#version 460
// Puts a box round each triangle of each body.
#include "lines/source.glsl"
#include "lines/tree.glsl"

void main() {
    if (thread_index() >= args.count) return;
    uint leaf = args.first + thread_index();
    FIND_JOB(index, BodyArray(TREE.bodies), TREE.body_count, first_group, thread_index() / THREADS)
    Body body = BODIES[index];
    Bound bound = NOTHING;
    if (thread_index() - body.first_group * THREADS < body.count) {
        mat3 corners = corners_of(body, leaf_of(body, leaf).x);
        vec3 low = min(corners[0], min(corners[1], corners[2])), high = max(corners[0], max(corners[1], corners[2]));
        // Not if a corner is no number.
        if (dot(abs(corners * vec3(1.0)), vec3(1.0)) < 1e30) {
            bound = Bound(low - body.slack, high + body.slack, dot(high - low, vec3(1.0)), body.wire, index);
        }
    }
    BOUNDS[bound_at(leaf)] = bound;
}
