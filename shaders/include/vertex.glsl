// A mesh's vertex, and where it lands.
#include "common.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 first_uv;
layout(location = 3) in vec2 second_uv;
layout(location = 4) in vec4 color;
layout(location = 5) in vec3 rest;
layout(location = 6) in mat3x4 rows;
layout(location = 9) in vec3 tint;
layout(location = 10) in uint object;

// Passes that draw the same triangle must agree on its depth, which only `invariant` promises. Mesa warns about it on
// a member of `gl_PerVertex`, so the two built-ins are declared on their own, by their numbers in SPIR-V.
#extension GL_EXT_spirv_intrinsics : require
#define BUILT_IN 11
#define INVARIANT 18
spirv_decorate(BUILT_IN, 0) spirv_decorate(INVARIANT) out vec4 out_position;
spirv_decorate(BUILT_IN, 1) out float out_point_size;

// Gives the position in the world.
vec3 place_vertex() {
    precise vec3 world = vec4(position, 1.0) * rows;
    precise vec4 clip = frame.clip_from_world * vec4(world, 1.0);
    out_position = clip;
    out_point_size = clamp(4.0 * frame.pixel_scale, 2.0, 8.0);
    return world;
}
