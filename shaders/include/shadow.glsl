// How much of the sun reaches this fragment: 0 or 1, but for a smooth edge.
#ifdef SHADOWED
#include "shadow_maps.glsl"

// The point as the light sees it.
layout(location = 12) in vec3 v_light;

// It is read here, and so in `main`: SPIRV-Cross writes invalid Metal for a read in any other function.
uint rasterised_samples = uint(gl_SampleMaskIn[0]) & 15u;

float sunlight(vec3 normal) {
    vec3 across = dFdx(v_light), down = dFdy(v_light), face = unit(cross(across, down), vec3(0.0, 0.0, 1.0));
    vec3 smoothed = mat3(frame.shadows.light_from_world) * normal;
    float pixel = sqrt(max(dot(across, across), dot(down, down)));
    float turning = SHADING == SHADING_SMOOTH ? sqrt(max(dot(dFdx(normal), dFdx(normal)), dot(dFdy(normal), dFdy(normal)))) : 0.0;
    float curved = min(turning * 1e4, 1.0);

    ShadowReceiver it;
    // At a triangle's edge the pixel's middle may be off it, and in another light.
    vec4 is_sample = vec4(equal(uvec4(rasterised_samples & -rasterised_samples), uvec4(1u, 2u, 4u, 8u)));
    is_sample *= float(frame.samples > 1u && rasterised_samples != 15u);
    it.at = v_light + across * dot(is_sample, SAMPLES_ACROSS) + down * dot(is_sample, SAMPLES_DOWN);
    it.across = across.xy;
    it.down = down.xy;
    it.to_eye = mat3(frame.shadows.light_from_world) * to_eye() * pixel;
    it.slope = -face.xy / mix(face.z < 0.0 ? min(face.z, -0.02) : max(face.z, 0.02), max(face.z, 0.25), curved);
    float steepness = 1.0 + length(it.slope);
    // A curved surface leaves its own plane, and a level of detail is not where the light's own is.
    it.bias = steepness * (0.02 + max(0.25 * curved, args.lod_error));
    it.rounding = 1e-6 * (steepness * (abs(v_light.x) + abs(v_light.y)) + frame.shadows.depth);

    // The shadow terminator problem: a coarse mesh's face turns from the light before its normals do. The point is lifted
    // to where the smooth surface would be, by the radius of the curve.
    float radius = pixel / max(turning, 1e-9) / (1.0 + 1e-7 / max(turning * turning, 1e-18));
    it.at += smoothed * 0.4 * radius * max(-face.z, 0.0);
    it.lift = smoothed * curved * (1.0 - smoothstep(0.1, 0.5, smoothed.z));
    if (SHADING == SHADING_NONE) it = ShadowReceiver(v_light, vec2(0.0), vec2(0.0), vec3(0.0), vec2(0.0), 8.0, it.rounding, vec3(0.0));
    return light_on_receiver(it, dot(v_world - frame.eye, frame.forward));
}
#else
float sunlight(vec3 normal) { return 1.0; }
#endif
