#version 460
// A workgroup for each instance lists its triangles in chunks, unless the depth pyramid hides it.
#include "hatch/pass.glsl"
#include "depth_pyramid.glsl"
#include "jobs.glsl"

shared uint first;

void main() {
    uint index = within(group_index(), args.count);
    HatchJob job = JOBS.at[index];
    uint chunks = (MESH(job).triangles + GROUP - 1u) / GROUP;
    if (gl_LocalInvocationIndex == 0u) {
        BoundedInstance it = BoundedInstanceArray(frame.instances).at[job.instance];
        bool is_hidden = index != group_index() || (CULLS && pyramid_hides_instance(it));
        first = is_hidden ? ~0u : atomicAdd(LIST(HATCH_CHUNKS).count, chunks);
    }
    barrier();
    for (uint chunk = gl_LocalInvocationIndex; chunk < chunks && first != ~0u; chunk += GROUP) {
        Pairs(args.chunks).at[first + chunk] = uvec2(index, chunk * GROUP);
    }
}
