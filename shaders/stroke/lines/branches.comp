#version 460
// Refits one level of the hierarchy, whose first branch is the round: a box round each four of the level below.
#include "stroke/lines/source.glsl"
#include "stroke/lines/bvh.glsl"

void main() {
    if (thread_index() >= STEP.round) return;
    uint branch = STEP.round + thread_index();
    Bound whole = NOTHING;
    [[unroll]] for (uint i = 0u; i < 4u; i++) {
        if (branch * 4u + i >= BVH.end_leaf) continue;
        Bound part = BOUNDS[bound_at(branch * 4u + i)];
        whole = Bound(min(whole.tips_low, part.tips_low), max(whole.tips_high, part.tips_high), min(whole.low, part.low), max(whole.high, part.high),
                      max(whole.slack, part.slack), max(whole.largest, part.largest), min(whole.instance, part.instance), NONE);
    }
    BOUNDS[bound_at(branch)] = whole;
}
