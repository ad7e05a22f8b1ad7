#version 460
// Sets a bit for each instance that the depth pyramid does not hide.
#include "cull.glsl"

void main() {
    if (candidate >= args.count) return;
    BoundedInstance it = BoundedInstanceArray(frame.instances).at[Candidates(args.candidates).at[candidate].x];
    if (pyramid_hides_instance(it)) return;
    atomicOr(Words(args.bits).at[candidate / 32u], 1u << candidate % 32u);
}
