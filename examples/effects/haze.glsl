/// Hot air that makes whatever is behind it shimmer. Put it on a hidden shape, or round a hot one.
#include "noise.glsl"

/// How far the picture is pushed, in pixels.
uniform float strength : hint_range(0, 60) = 16.0;
/// Size of a ripple, in pixels.
uniform float size : hint_range(4, 200) = 40.0;
/// Ripples that rise past a point each second.
uniform float speed : hint_range(0, 10) = 3.0;
/// It fades over this many pixels to each side of the object's edge.
uniform float reach : hint_range(1, 200) = 40.0;

// The four pixels round a point, blended, so that ripples move smoothly.
vec4 blended_at(vec2 at) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 pixel = floor(at - 0.5) + vec2(i % 2, i / 2) + 0.5, share = 1.0 - abs(pixel - at);
        sum += vec4(color_at(pixel), 1.0) * alpha_at(pixel) * share.x * share.y;
    }
    return sum;
}

void post(inout Pixel p) {
    float heat = 1.0 - smoothstep(-1.0, 1.0, p.distance / (reach * PIXEL_SCALE));
    vec2 at = p.pixel / (size * PIXEL_SCALE) * vec2(1.0, 1.6) + vec2(0.0, speed * TIME);
    vec2 push = vec2(noise(vec3(at, TIME)), noise(vec3(at, TIME + 40.0))) * 2.0 - 1.0;
    vec4 seen = blended_at(p.pixel + push * heat * strength * PIXEL_SCALE);
    p.color = seen.rgb / max(seen.a, 1e-4);
    p.alpha = seen.a;
}
