#version 460
// Puts a box round each four of the level below.
#include "lines/source.glsl"
#include "lines/tree.glsl"

void main() {
    if (thread_index() >= args.count) return;
    uint branch = args.first + thread_index();
    Bound whole = NOTHING;
    [[unroll]] for (uint i = 0u; i < 4u; i++) {
        if (branch * 4u + i >= TREE.end_leaf) continue;
        Bound part = BOUNDS[bound_at(branch * 4u + i)];
        whole = Bound(min(whole.low, part.low), max(whole.high, part.high), max(whole.largest, part.largest), min(whole.wire, part.wire), NONE);
    }
    BOUNDS[bound_at(branch)] = whole;
}
