#version 460
// The template that every `vertex` function runs in. "effect.glsl" stands for the effect's parameters and its file.
// A built-in may define ABOUT_MIDDLE, to have positions measured from the middle of its object.
#include "deform.glsl"
#include "box.glsl"

START_HOOKS;
#define PARAMETERS(Type) ARRAY(ParameterArray, Type); Type parameters = ParameterArray(job.effect).at[0]
#define CALLS_VERTEX
#include "effect.glsl"

void main() {
    vec3 position, normal;
    if (!load_vertex(position, normal)) return;
    mat4 box_from_mesh = Mat4s(job.matrices).at[0];
    position = (box_from_mesh * vec4(position, 1.0)).xyz;
    normal = transform_normal(mat3(box_from_mesh), normal);

    float size = longest_side(job.half_size);
    Vertex v = Vertex(position - job.middle, normal, (position - job.middle) / size, size, vec2(0.0));
#ifndef ABOUT_MIDDLE
    v.position = position + job.model_middle;
#endif
    if (!is_null(job.uvs)) v.uv = Vec2s(job.uvs).at[vertex_index];
    vec3 before = v.position;
    move_vertex(v);

    // The host cannot know how far an effect moves things, so it is told. A vertex that is lost stays where it was.
    vec3 move = v.position - before;
    uvec3 bits = floatBitsToUint(move / size) & 0x7fffffffu;
    uint farthest = max(bits.x, max(bits.y, bits.z));
    if (farthest > floatBitsToUint(float(FARTHEST_MOVE))) move = vec3(0.0);
    else if (farthest > floatBitsToUint(job.reach)) atomicMax(StatusArray(frame.status).at[0].reach, farthest);
    store_vertex(position + move, unit(v.normal, normal));
}
