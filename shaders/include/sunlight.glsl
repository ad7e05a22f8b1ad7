// How much of the sun reaches a pixel of a mesh. It takes no derivatives, so any stage may use it.
#include "shadow_maps.glsl"

struct SunlitPixel {
    // As the light sees it, with the steps from one pixel to the next.
    vec3 at, across, down;
    // From the pixel's middle to where it is judged, as the light sees that.
    vec3 aside;
    // In the world. The normal is that of the side that is seen.
    vec3 position, normal;
    // How much the normal changes over a pixel, and how far the smooth surface lies outside the triangle.
    float turning, bulge;
    // As in `SurfaceArgs`.
    float lod_error, own_radius;
    bool has_normal, is_cel;
};

// What faces well away from the light is in its own shadow.
float open_to_sun(vec3 normal, float turning) { return clamp((dot(normal, frame.to_light) + 0.2) / max(turning, 1e-6), 0.0, 1.0); }

float sunlight_on(SunlitPixel pixel) {
    bool is_curved = pixel.turning > 1e-4;
    vec3 face = cross(pixel.across, pixel.down);
    face *= inversesqrt(max(dot(face, face), 1e-36));
    vec2 slope = -face.xy / (is_curved ? max(face.z, 0.25) : face.z < 0.0 ? min(face.z, -0.02) : max(face.z, 0.02));
    float steepness = 1.0 + abs(slope.x) + abs(slope.y);
    // A curved surface leaves its own plane, and a level of detail is not where the light's own is.
    float bias = pixel.has_normal ? steepness * (max(is_curved ? 0.22 : 0.015, pixel.lod_error)) : 8.0;
    float rounding = 1e-6 * (steepness * (abs(pixel.at.x) + abs(pixel.at.y)) + frame.shadows.depth);
    ShadowReceiver it = ShadowReceiver(pixel.at + pixel.aside, pixel.across.xy, pixel.down.xy, slope, bias, rounding, vec2(0.0), !is_curved, pixel.position);

    // The shadow terminator problem: a coarse mesh's face turns from the light before its normals do. There the point is
    // lifted to the smooth surface, as in Phong tessellation.
    if (is_curved && face.z < 0.35) {
        vec3 outward = mat3(frame.shadows.light_from_world) * pixel.normal * min(1.4 - 4.0 * face.z, 1.0);
        it.at += outward * max(pixel.bulge, 0.0);
        it.lift = outward.xy * (0.15 + pixel.lod_error);
    }
    float lit = light_on_receiver(it), facing = dot(pixel.normal, frame.to_light);
    // An avatar's normals are drawn by hand, so that its face stays lit where the light grazes. Its own lashes and locks
    // would streak it there, so only what is farther off counts.
    if (pixel.is_cel && lit < 1.0 && facing < 0.6) {
        it.rounding += pixel.own_radius;
        lit = mix(light_on_receiver(it), lit, smoothstep(0.35, 0.6, facing));
    }
    return lit;
}
