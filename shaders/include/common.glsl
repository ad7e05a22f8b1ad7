// What every shader starts with: the generated blocks and the frame.
#ifndef COMMON_GLSL
#define COMMON_GLSL
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_control_flow_attributes : require

// `Name(address).at[i]` reaches an array in a buffer.
#define ARRAY(Name, Type) layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Name { Type at[]; }
#define ARGUMENTS(Type) layout(push_constant, scalar) uniform Arguments { Type args; }
#define EFFECT(Type, name) layout(binding = BIND_EFFECT, scalar) uniform Effect { Type name; }

#define SPECIALISED
#include "generated.glsl"
#include "hooks.glsl"

ARRAY(Words, uint);
ARRAY(Vec2s, vec2);
ARRAY(Vec3s, vec3);
ARRAY(Vec4s, vec4);
ARRAY(Mat4s, mat4);

// Lavapipe 22 folds the uniforms that steer a shader into its code, compiles that anew for each draw or dispatch, and
// never frees it. It leaves alone those that are read through an index, so a shader that is at risk gives `ZERO`
// a value that no compiler can know.
#if defined(SHADES_SURFACE)
ARGUMENTS(SurfaceArgs);
#define ZERO (SOFTWARE ? args.zero : 0u)
#elif !defined(ZERO)
#define ZERO 0
#endif

layout(binding = BIND_FRAME, scalar) uniform FrameBlock { Frame frames[1]; };
#define frame frames[ZERO]

// Where the four samples of MSAA lie, from the pixel's middle.
const vec4 SAMPLES_ACROSS = vec4(-1.0, 3.0, -3.0, 1.0) / 8.0, SAMPLES_DOWN = vec4(-3.0, -1.0, 1.0, 3.0) / 8.0;

// Sets what `hooks.glsl` declares. It is a declaration, so that it comes before those of an effect's own file.
#define START_HOOKS \
    bool started = (TIME = frame.time, PIXEL_SCALE = frame.pixel_scale, LIGHT_DIRECTION = frame.to_light, \
                    LIGHT_COLOR = frame.light_color, LIGHT_LEVEL = frame.light_level, \
                    CAMERA_POSITION = frame.eye + frame.origin, FRAME_SIZE = vec2(frame.size), true)

bool is_null(uvec2 address) { return (address.x | address.y) == 0u; }

// For a loop's index, if it leads to an address. Lavapipe 26 does the loads of one more turn than the loop takes.
uint within(uint index, uint count) { return min(index, count - 1u); }

// A unit vector, whatever the scale of `v`; `fallback` if it has no length.
vec3 unit(vec3 v, vec3 fallback) {
    float longest = max(abs(v.x), max(abs(v.y), abs(v.z)));
    return longest > 1e-30 ? normalize(v / longest) : fallback;
}

vec3 toward_eye(vec3 world) { return unit(frame.viewpoint.xyz - world * frame.viewpoint.w, vec3(0.0, 0.0, 1.0)); }

// Carries normals as `m` carries points, also if it stretches or mirrors.
vec3 transform_normal(mat3 m, vec3 normal) {
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return unit(cofactors * normal, normal) * (dot(cofactors[0], m[0]) < 0.0 ? -1.0 : 1.0);
}

// The distance along the view at which the depth attachment holds `depth`.
float view_distance(float depth) {
    return frame.orthographic != 0u ? mix(frame.depth_range.y, frame.near, depth) : frame.near / max(depth, 1e-20);
}

// 0 at the front of the scene and 1 at its back.
float depth_in_scene(float distance) {
    return clamp((distance - frame.depth_range.x) / (frame.depth_range.y - frame.depth_range.x), 0.0, 1.0);
}

// Clamped. A polynomial in the fourth root keeps within 0.002 of a byte's step, at a fraction of what `pow` costs a CPU.
vec3 srgb_from_linear(vec3 color) {
    color = clamp(color, 0.0, 1.0);
    vec3 x = sqrt(sqrt(color));
    vec3 curve = ((((-0.0681491 * x + 0.2895397) * x - 0.5774921) * x + 1.2554105) * x + 0.1620244) * x - 0.06134;
    return mix(color * 12.92, curve, greaterThan(color, vec3(0.0031308)));
}

vec3 linear_from_srgb(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), greaterThan(color, vec3(0.04045)));
}
#endif
