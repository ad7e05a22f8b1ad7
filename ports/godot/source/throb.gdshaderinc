// Throb for any spatial shader: include this first, and call `throb_mesh(VERTEX, NORMAL)` in `vertex`.
#include "res://addons/tensen/materials/clock.gdshaderinc"

group_uniforms throb;
uniform bool has_throb = false;
#pragma parameters
// From the middle of the object's box to the mesh, and the size of that box.
uniform mat4 throb_box = mat4(1.0);
uniform vec3 throb_size = vec3(1.0);
group_uniforms;

#pragma take hooks.glsl Vertex

struct Job {
    vec3 half_size;
};

struct Host {
    Job job;
    float time;
};

#pragma take common.glsl unit transform_normal
#pragma take box.glsl longest_side
#pragma effects

void throb_within(inout vec3 position, inout vec3 normal, mat4 placed, vec3 size) {
    if (!has_throb) return;
    Host host = Host(Job(size / 2.0), TENSEN_TIME);
    mat4 back = inverse(placed);
    Vertex v = Vertex((back * vec4(position, 1.0)).xyz, transform_normal(mat3(back), normal), vec3(0.0), longest_side(size / 2.0), vec2(0.0));
    v.box = v.position / v.size;
    move_vertex(v);
    position = (placed * vec4(v.position, 1.0)).xyz;
    normal = transform_normal(mat3(placed), v.normal);
}

void throb_mesh(inout vec3 position, inout vec3 normal) { throb_within(position, normal, throb_box, throb_size); }

// For a shader with `world_vertex_coords`.
void throb_in_world(inout vec3 position, inout vec3 normal, mat4 model) { throb_within(position, normal, model * throb_box, throb_size); }
