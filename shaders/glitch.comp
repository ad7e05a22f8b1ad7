#version 460
// Lays each style's fringe over the canvas, sample by sample, from the stencil attachment.
#include "image.glsl"
#include "oit_resolve.glsl"
#include "tile_lists.glsl"
#include "core/glitch.glsl"

ARGUMENTS(GlitchArgs);

// 1 for each sample that holds `value`. Nothing beyond the frame does.
vec4 holding(ivec2 pixel, uint value) {
    if (pixel.x < 0 || pixel.x >= frame.size.x) return vec4(0.0);
    uvec4 found;
    [[unroll]] for (int i = 0; i < 4; i++) found[i] = i < SAMPLES ? texelFetch(stencils, pixel, i).r : found[0];
    return vec4(equal(found & args.bits, uvec4(value)));
}

void main() {
    ivec2 pixel;
    if (!listed_pixel(TILES_OF_FRINGES, args.area, pixel)) return;

    mat4 fringes = mat4(0.0);
    uint index = 0u;
    do {
        Fringe fringe = FringeArray(args.fringes).at[within(index, args.count)];
        if (!contains(fringe.area, pixel)) continue;
        vec4 outside = 1.0 - holding(pixel, fringe.stencil);
        if (fringe.seen != fringe.stencil) {
            outside -= holding(pixel, fringe.seen);
            [[unroll]] for (int i = 0; i < SAMPLES; i++) outside[i] *= float(texelFetch(depths, pixel, i).r > fringe.behind);
        }
        if (outside == vec4(0.0)) continue;

        Glitch style = GlitchArray(fringe.style).at[0];
        float band = max(style.band * frame.pixel_scale, 1.0);
        float first = glitch_reach(style.offset * frame.pixel_scale, style.jitter, float(pixel.y), band, fringe.tick, style.seed);
        vec4 left = vec4(0.0), right = vec4(0.0);
        uint layer = 0u;
        do {
            ivec2 reach = ivec2(ceil(first * float(layer + 1u) - 0.499), 0);
            float opacity = glitch_opacity(style.opacity, layer);
            left = max(left, opacity * holding(pixel + reach, fringe.stencil));
            right = max(right, opacity * holding(pixel - reach, fringe.stencil));
        } while (++layer < style.layers);
        if (left + right == vec4(0.0)) continue;
        [[unroll]] for (int i = 0; i < SAMPLES; i++) {
            fringes[i] = over(glitch_color(style.left, left[i], style.right, right[i]) * outside[i], fringes[i]);
        }
    } while (++index < args.count);
    if (fringes[0].a + fringes[1].a + fringes[2].a + fringes[3].a == 0.0) return;

#ifdef MULTISAMPLED
    // Over the resolved pixel, the background would show through as a seam between object and fringe.
    mat4 samples = scene_samples(pixel);
    vec4 sum = vec4(0.0);
    [[unroll]] for (int i = 0; i < SAMPLES; i++) sum += over(fringes[i], samples[i]);
    imageStore(canvas, pixel, sum / float(SAMPLES));
#else
    imageStore(canvas, pixel, over(fringes[0], imageLoad(canvas, pixel)));
#endif
}
