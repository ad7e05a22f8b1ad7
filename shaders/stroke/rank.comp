#version 460
// One round of pointer jumping. In the end each link knows its chain's leader and how far ahead that is.
#include "stroke/host.glsl"
#include "stroke/rank.glsl"

void main() {
    BEGIN(index, STEP.pool, POOL_CURVES);
    RANKS[rank_index(STEP.round + 1u, index)] = jump(index);
}
