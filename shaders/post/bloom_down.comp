#version 460
// Makes the next level with a binomial filter. The first is made of the canvas's light above the threshold.
#include "post/bloom.glsl"

vec3 finer(ivec2 place) {
    if (!IS_FIRST) return source_at(place);
    vec4 color = over(imageLoad(canvas, place), args.background);
    // All channels lose the same share, so the glow keeps the light's hue. One that is no number spoils no others.
    float excess = peak(color.rgb) - args.threshold * color.a;
    return excess > 0.0 && color.r + color.g + color.b < 1e6 ? color.rgb * (excess / peak(color.rgb)) : vec3(0.0);
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(place, args.size))) return;
    const vec4 WEIGHTS = vec4(1.0, 3.0, 3.0, 1.0) / 8.0;
    vec3 sum = vec3(0.0);
    [[unroll]] for (int i = 0; i < 16; i++) {
        sum += finer(in_source(2 * place + ivec2(i % 4, i / 4) - 1)) * (WEIGHTS[i % 4] * WEIGHTS[i / 4]);
    }
    TARGET(place) = halves_of(sum);
}
