// How much of the sun reaches this fragment: 0 or 1, but for a smooth edge.
#ifdef SHADOWED
#include "shadow_maps.glsl"

// The point as the light sees it. W is the height over the eye of the planes that touch the surface at the vertices.
layout(location = 12) in vec4 v_light;

// It is read here, and so in `main`: SPIRV-Cross writes invalid Metal for a read in any other function.
uint rasterised_samples = uint(gl_SampleMaskIn[0]) & 15u;

float sunlight(vec3 normal) {
    vec3 across = dFdx(v_light.xyz), down = dFdy(v_light.xyz), face = cross(across, down);
    float facing = dot(normal, frame.to_light), turning = SHADING == SHADING_SMOOTH ? dot(fwidth(normal), vec3(1.0)) : 0.0;
    // What faces well away from the light is in its own shadow.
    float open = SHADING == SHADING_NONE ? 1.0 : clamp((facing + 0.2) / max(turning, 1e-6), 0.0, 1.0);
    // A helper pixel lies off its triangle, and would take the costly paths for nothing. Only a user takes derivatives of this.
    if (open == 0.0 || (rasterised_samples == 0u && !READS_LIGHT)) return 0.0;

    bool is_curved = turning > 1e-4;
    face *= inversesqrt(max(dot(face, face), 1e-36));
    vec2 slope = -face.xy / (is_curved ? max(face.z, 0.25) : face.z < 0.0 ? min(face.z, -0.02) : max(face.z, 0.02));
    float steepness = 1.0 + abs(slope.x) + abs(slope.y);
    // A curved surface leaves its own plane, and a level of detail is not where the light's own is.
    float bias = SHADING == SHADING_NONE ? 8.0 : steepness * (max(is_curved ? 0.22 : 0.015, args.lod_error));
    float rounding = 1e-6 * (steepness * (abs(v_light.x) + abs(v_light.y)) + frame.shadows.depth);
    ShadowReceiver it = ShadowReceiver(v_light.xyz, across.xy, down.xy, slope, bias, rounding, vec2(0.0), !is_curved, v_world);

    // At a triangle's edge the pixel's middle may be off it, and in another light. The mean of its samples is not.
    if (rasterised_samples != 15u && frame.samples > 1u) {
        vec4 has = vec4(uvec4(rasterised_samples) >> uvec4(0u, 1u, 2u, 3u) & 1u);
        it.at += (across * dot(has, SAMPLES_ACROSS) + down * dot(has, SAMPLES_DOWN)) / max(dot(has, vec4(1.0)), 1.0);
    }
    // The shadow terminator problem: a coarse mesh's face turns from the light before its normals do. There the point is
    // lifted to the smooth surface, as in Phong tessellation.
    if (is_curved && face.z < 0.35) {
        float bulge = (v_light.w - dot(v_world - frame.eye, v_normal)) * (gl_FrontFacing ? 0.5 : -0.5);
        vec3 outward = mat3(frame.shadows.light_from_world) * normal * min(1.4 - 4.0 * face.z, 1.0);
        it.at += outward * max(bulge, 0.0);
        it.lift = outward.xy * (0.15 + args.lod_error);
    }
    float lit = light_on_receiver(it);
    // An avatar's normals are drawn by hand, so that its face stays lit where the light grazes. Its own lashes and locks
    // would streak it there, so only what is farther off counts.
    if (CEL && lit < 1.0 && facing < 0.6) {
        it.rounding += args.own_radius;
        lit = mix(light_on_receiver(it), lit, smoothstep(0.35, 0.6, facing));
    }
    return lit * open;
}
#else
float sunlight(vec3 normal) { return 1.0; }
#endif
