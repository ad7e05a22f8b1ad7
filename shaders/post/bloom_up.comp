#version 460
// Adds a level to the finer one, through a quadratic B-spline. The first is added to the canvas.
#include "post/bloom.glsl"

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(cell, args.source_size))) return;
    // A thread takes the four pixels under a cell, which share their nine taps.
    const vec3 NEAR = vec3(9.0, 22.0, 1.0) / 32.0;
    mat3 rows[3];
    [[unroll]] for (int i = 0; i < 9; i++) rows[i / 3][i % 3] = source_at(in_source(cell + ivec2(i % 3, i / 3) - 1));
    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec2 place = 2 * cell + ivec2(i % 2, i / 2);
        vec3 across = i % 2 == 0 ? NEAR : NEAR.zyx, down = i / 2 == 0 ? NEAR : NEAR.zyx;
        vec3 glow = mat3(rows[0] * across, rows[1] * across, rows[2] * across) * down * args.weights.x;
        if (any(greaterThanEqual(place, args.size))) continue;
        if (!IS_FIRST) {
            TARGET(place) = halves_of(glow + light_of(TARGET(place)) * args.weights.y);
        } else if (peak(glow) > 0.0) {
            // Over nothing, light needs some alpha to be kept in a PNG.
            vec4 color = over(imageLoad(canvas, place), args.background);
            imageStore(canvas, place, vec4(min(color.rgb + glow, BRIGHTEST), mix(color.a, 1.0, min(peak(glow), 1.0))));
        }
    }
}
