#version 460
// Morphs, then skins.
#include "deform.glsl"

struct Influence { uint joint; float weight; };
ARRAY(Influences, Influence);

void main() {
    vec3 position, normal;
    if (!load_vertex(position, normal)) return;

    for (uint i = 0u; i < job.target_count; i++) {
        MorphTarget target = MorphTargetArray(job.targets).at[i];
        if (!is_null(target.positions)) position += target.weight * Vec3s(target.positions).at[vertex_index];
        if (!is_null(target.normals)) normal += target.weight * Vec3s(target.normals).at[vertex_index];
    }
    mat4 box_from_mesh = mat4(0.0);
    if (job.influence_count == 0u) box_from_mesh = Mat4s(job.matrices).at[0];
    for (uint i = 0u; i < job.influence_count; i++) {
        Influence influence = Influences(job.influences).at[vertex_index * job.influence_count + i];
        if (influence.weight != 0.0) box_from_mesh += influence.weight * Mat4s(job.matrices).at[influence.joint];
    }
    store_vertex((box_from_mesh * vec4(position, 1.0)).xyz, transform_normal(mat3(box_from_mesh), normal));
}
