// Metal without lights.
#include "core/paint.glsl"

// The normal as seen along the ray to the eye: X right, Y up and Z toward the eye. The camera's own axes would
// warp the reflection toward the frame's edges, and the world's would pinch it from above.
vec3 coin_facing(vec3 normal, vec3 to_eye, vec3 right, vec3 up, vec3 back) {
    vec3 swing = (back + to_eye) / max(1.0 + dot(back, to_eye), 1e-6);
    return vec3(dot(normal, right - swing * dot(right, to_eye)), dot(normal, up - swing * dot(up, to_eye)), dot(normal, to_eye));
}

// The brightness of the built-in studio: a sky with two strip lights, a dark horizon and a lit floor.
// `pixel` is the change of `facing` from pixel to pixel.
float coin_studio(vec2 facing, float pixel) {
    float soft = pixel + 0.012;
    float height = facing.y + 0.3 * facing.x * facing.x - 0.28 * facing.x;
    float sky = mix(0.72, 1.25, smoothstep(-0.45, 0.5, height));
    float ground = mix(0.85, 0.3, smoothstep(-1.05, -0.44, height));
    float light = mix(ground, sky, inside(height + 0.38, soft));
    float slant = 0.78 * facing.y - 0.62 * facing.x;
    float strips = inside(0.11 - abs(slant - 0.45), soft) + inside(0.03 - abs(slant - 0.22), soft);
    float kick = inside(-slant - 0.84, soft);
    return light + 1.5 * strips + 0.9 * kick;
}

// `painted` is the `metal` times the model's own colour. Where that is dark, as a tyre is, darker metal is left and not black.
vec3 coin_tint(vec3 metal, vec3 painted) {
    float dark = max(1.0 - pow(lightness(painted) / max(lightness(metal), 1e-6), 2.0), 0.0);
    return painted + metal * 0.33 * dark * dark * dark;
}

// What metal of colour `tint` shows of that studio. In the dark it reflects itself, which deepens its hue, and
// bright light washes it out.
vec3 coin_metal(vec3 tint, float light) {
    float power = light < 1.0 ? 2.0 - light : 1.0 / (light * light);
    vec3 color = pow(max(tint, 1e-30), vec3(power, power, power)) * step(1e-9, tint);
    // A pale metal has no hue to deepen, so it darkens instead.
    float pale = min(tint.r, min(tint.g, tint.b));
    float dim = min(light, 1.0);
    color *= dim * mix(2.0 - dim, dim, sqrt(pale));
    float glint = 0.3 * smoothstep(1.5, 2.6, light) * lightness(tint);
    return color + (1.0 - color) * glint;
}

vec2 coin_matcap_uv(vec2 facing) { return 0.5 + vec2(0.495, -0.495) * facing; }

// The middle of the image lies toward -Z.
vec2 coin_panorama_uv(vec3 direction) {
    return vec2(atan(direction.x, 1e-12 - direction.z) / 6.28318530718 + 0.5, acos(clamp(direction.y, -1.0, 1.0)) / 3.14159265359);
}
