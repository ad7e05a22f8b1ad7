// What a surface's vertex shader hands to `surface.glsl`.
#include "vertex.glsl"
#include "core/random.glsl"

layout(location = 0) out vec3 v_world;
layout(location = 1) out vec3 v_normal;
layout(location = 2) out vec4 v_uvs;
layout(location = 3) out vec4 v_color;
layout(location = 4) flat out vec3 v_tint;
#ifdef CUT
layout(location = 5) flat out float v_dither;
#endif
#ifdef SHADOWED
layout(location = 12) out vec4 v_light;
#endif

void pass_on_vertex() {
    v_world = place_vertex();
    v_normal = transform_normal(transpose(mat3(rows)), normal);
    v_uvs = vec4(first_uv, second_uv);
    v_color = color;
    v_tint = tint;
#ifdef SHADOWED
    v_light = vec4(mat3(frame.shadows.light_from_world) * v_world, dot(v_world - frame.eye, v_normal));
#endif
#ifdef CUT
    // Each triangle has its own, so that the gaps of one layer of foliage are not those of the next.
    uvec3 bits = floatBitsToUint(rest);
    v_dither = random(bits.x, bits.y ^ scramble(bits.z), object);
#endif
}
