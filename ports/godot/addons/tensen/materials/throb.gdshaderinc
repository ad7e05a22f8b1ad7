// Generated from tensen's own sources by scripts/ports. Do not edit.
// Throb for any spatial shader: include this first, and call `throb_mesh(VERTEX, NORMAL)` in `vertex`.
#include "res://addons/tensen/materials/clock.gdshaderinc"

group_uniforms throb;
uniform bool has_throb = false;
/** How far a breath swells the object, as a share of its size. */
uniform float throb_breath : hint_range(0.0, 0.5) = 0.05;
/** Height of the heartbeat's wave, as a share of the object's size. */
uniform float throb_pulse : hint_range(0.0, 0.5) = 0.07;
/** Time for one breath. */
uniform float throb_breath_period : hint_range(0.05, 600.0) = 4.0;
/** Time for one heartbeat. */
uniform float throb_pulse_period : hint_range(0.05, 600.0) = 2.0;
/** Length of the wave, as a share of the body's. */
uniform float throb_width : hint_range(0.1, 2.0) = 0.6;
/** The way the wave travels through the model. Left out, upward, or along a long body. */
uniform vec3 throb_direction = vec3(0.0);
/** How far into a breath and a heartbeat it starts, so that neighbours are out of step. */
uniform float throb_phase : hint_range(0.0, 1.0) = 0.0;
/** How far each beat drives a morph target named `blink`. */
uniform float throb_blink : hint_range(0.0, 1.0) = 1.0;
// From the middle of the object's box to the mesh, and the size of that box.
uniform mat4 throb_box = mat4(1.0);
uniform vec3 throb_size = vec3(1.0);
group_uniforms;

// A vertex, after morphs and skinning.
struct throb_Vertex {
    // In the object's space.
    vec3 position;
    vec3 normal;
    // The rest are only to be read. `position` from the middle of the object, in lengths of `size`, its longest side.
    vec3 box;
    float size;
    vec2 uv;
};


struct throb_Job {
    vec3 half_size;
};

struct throb_Host {
    throb_Job job;
    float time;
};

// A unit vector, whatever the scale of `v`; `fallback` if it has no length.
vec3 throb_unit(vec3 v_here, vec3 fallback_here) {
    float longest_here = max(abs(v_here.x), max(abs(v_here.y), abs(v_here.z)));
    return longest_here > 1e-30 ? normalize(v_here / longest_here) : fallback_here;
}

// Carries normals as `m` carries points, also if it stretches or mirrors.
vec3 throb_transform_normal(mat3 m_here, vec3 normal_here) {
    mat3 cofactors_here = mat3(cross(m_here[1], m_here[2]), cross(m_here[2], m_here[0]), cross(m_here[0], m_here[1]));
    return throb_unit(cofactors_here * normal_here, normal_here) * (dot(cofactors_here[0], m_here[0]) < 0.0 ? -1.0 : 1.0);
}

float throb_longest_side(vec3 half_size_here) { return max(2.0 * max(half_size_here.x, max(half_size_here.y, half_size_here.z)), 1e-18); }

// Breath and heartbeat. A vertex moves by its position alone, so copies of it along a hard edge stay together.

// A smooth hump of height 1 between -1 and 1.
float throb_hump(float x_here) {
    float rest_here = max(1.0 - x_here * x_here, 0.0);
    return rest_here * rest_here * rest_here;
}

// A strong wave and a weak one, then rest. `along` runs from -0.5 to 0.5 over the body and `beat` from 0 to 1.
// The strong wave crosses the middle at 0.3, and the weak one at 0.6.
float throb_wave(float along_here, float beat_here, float width_here) {
    float front_here = (beat_here - 0.3) / 0.3 * (0.5 + width_here * 0.75);
    float echo_here = (beat_here - 0.6) / 0.3 * (0.5 + width_here * 0.75);
    float at_here = clamp(along_here, -0.5, 0.5);
    return throb_hump((at_here - front_here) / (width_here * 0.75)) + 0.4 * throb_hump((at_here - echo_here) / (width_here * 0.75));
}

// Where `position` goes. It is measured from the body's middle, in lengths of the body's longest side.
// `travel` is the wave's direction over the body's length that way; `breathing` and `beat` run from 0 to 1.
vec3 throb_move(vec3 position_here, vec3 travel_here, float breath_here, float breathing_here, float pulse_here, float beat_here, float width_here) {
    // The chest leads and the height follows, which reads as soft.
    float angle_here = 6.28318530718 * breathing_here;
    vec3 swell_here = position_here * vec3(sin(angle_here), sin(angle_here - 0.7), sin(angle_here)) * breath_here;
    vec3 outward_here = position_here / sqrt(dot(position_here, position_here) + 0.06);
    return position_here + swell_here + outward_here * (0.9 * pulse_here * throb_wave(dot(position_here, travel_here), beat_here, width_here));
}

// Far from the model's origin, a float could not hold so small a move.
#define ABOUT_MIDDLE

void throb_move_vertex(inout throb_Host host_here, inout throb_Vertex v_here) {
    vec3 size_here = 2.0 * host_here.job.half_size / v_here.size;
    vec3 lengthwise_here = size_here.y > 0.6 ? vec3(0.0, 1.0, 0.0) : size_here.x > size_here.z ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 direction_here = throb_unit(throb_direction, lengthwise_here);
    vec3 travel_here = direction_here / max(dot(abs(direction_here), size_here), 0.05);
    float breathing_here = fract(host_here.time / throb_breath_period + throb_phase);
    float beat_here = fract(host_here.time / throb_pulse_period + throb_phase);

    // The normal follows from how three neighbouring points move.
    const float NEAR = 1.0 / 512.0;
    vec3 moves_here[4];
    for (int i_here = 0; i_here < 4; i_here++) {
        vec3 from_here = v_here.box + NEAR * vec3(bvec3(i_here == 0, i_here == 1, i_here == 2));
        moves_here[i_here] = throb_move(from_here, travel_here, throb_breath, breathing_here, throb_pulse, beat_here, throb_width) - from_here;
    }
    mat3 stretch_here = mat3(1.0) + mat3(moves_here[0] - moves_here[3], moves_here[1] - moves_here[3], moves_here[2] - moves_here[3]) / NEAR;
    v_here.position += moves_here[3] * v_here.size;
    v_here.normal = throb_transform_normal(stretch_here, v_here.normal);
}


void throb_within(inout vec3 position_here, inout vec3 normal_here, mat4 placed_here, vec3 size_here) {
    if (!has_throb) return;
    throb_Host host_here = throb_Host(throb_Job(size_here / 2.0), TENSEN_TIME);
    mat4 back_here = inverse(placed_here);
    throb_Vertex v_here = throb_Vertex((back_here * vec4(position_here, 1.0)).xyz, throb_transform_normal(mat3(back_here), normal_here), vec3(0.0), throb_longest_side(size_here / 2.0), vec2(0.0));
    v_here.box = v_here.position / v_here.size;
    throb_move_vertex(host_here, v_here);
    position_here = (placed_here * vec4(v_here.position, 1.0)).xyz;
    normal_here = throb_transform_normal(mat3(placed_here), v_here.normal);
}

void throb_mesh(inout vec3 position_here, inout vec3 normal_here) { throb_within(position_here, normal_here, throb_box, throb_size); }

// For a shader with `world_vertex_coords`.
void throb_in_world(inout vec3 position_here, inout vec3 normal_here, mat4 model_here) { throb_within(position_here, normal_here, model_here * throb_box, throb_size); }
