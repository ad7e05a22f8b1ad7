#version 460
// Sets a bit for each instance that the depth pyramid does not hide.
#include "cull.glsl"

void main() {
    if (candidate >= args.count) return;
    BoundedInstance it = BoundedInstanceArray(frame.instances).at[Candidates(args.candidates).at[candidate].x];
    mat3x4 rows = mat3x4(it.instance.row0, it.instance.row1, it.instance.row2);
    mat3 axes = transpose(mat3(rows));
    axes = mat3(axes[0] * it.half_size.x, axes[1] * it.half_size.y, axes[2] * it.half_size.z);
    if (pyramid_hides_box(vec4(it.center, 1.0) * rows, axes, 1.0)) return;
    atomicOr(Words(args.bits).at[candidate / 32u], 1u << candidate % 32u);
}
