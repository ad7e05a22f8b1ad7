#version 460
// One round of pointer jumping. In the end each side knows its chain's leader and how far ahead that is.
#include "outline/sides.glsl"

void main() {
    BEGIN_SIDE(index, thread_index());
    ranks[args.target + index] = jump(index);
}
