// How much of the sun reaches this fragment: 0 or 1, but for a smooth edge.
#ifdef SHADOWED
#include "sunlight.glsl"

// The point as the light sees it. W is the height over the eye of the planes that touch the surface at the vertices.
layout(location = 12) in vec4 v_light;

// It is read here, and so in `main`: SPIRV-Cross writes invalid Metal for a read in any other function.
uint rasterised_samples = uint(gl_SampleMaskIn[0]) & 15u;

float sunlight(vec3 normal) {
    vec3 across = dFdx(v_light.xyz), down = dFdy(v_light.xyz), aside = vec3(0.0);
    float turning = SHADING == SHADING_SMOOTH ? dot(fwidth(normal), vec3(1.0)) : 0.0;
    float open = SHADING == SHADING_NONE ? 1.0 : open_to_sun(normal, turning);
    // A helper pixel lies off its triangle, and would take the costly paths for nothing. Only a user takes derivatives of this.
    if (open == 0.0 || (rasterised_samples == 0u && !READS_LIGHT)) return 0.0;

    // At a triangle's edge the pixel's middle may be off it, and in another light. The mean of its samples is not.
    if (rasterised_samples != 15u && frame.samples > 1u) {
        vec4 has = vec4(notEqual(uvec4(rasterised_samples) & uvec4(1u, 2u, 4u, 8u), uvec4(0u)));
        aside = mat2x3(across, down) * (has * mat2x4(SAMPLES_ACROSS, SAMPLES_DOWN) / max(dot(has, vec4(1.0)), 1.0));
        vec3 away = v_world - frame.eye;
        // At the horizon the next pixel is past the end of the plane, so the step is kept within a fiftieth of the distance.
        aside *= inversesqrt(max(2500.0 * dot(aside, aside) / max(dot(away, away), 1e-36), 1.0));
    }
    float bulge = (v_light.w - dot(v_world - frame.eye, v_normal)) * (gl_FrontFacing ? 0.5 : -0.5);
    return open * sunlight_on(SunlitPixel(v_light.xyz, across, down, aside, v_world, normal, turning, bulge, args.lod_error, args.own_radius,
        SHADING != SHADING_NONE, CEL));
}
#else
float sunlight(vec3 normal) { return 1.0; }
#endif
