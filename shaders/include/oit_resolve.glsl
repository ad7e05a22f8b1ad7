// The surfaces' colour at each sample, with the see-through layers over the opaque ones.
#include "samples.glsl"
#include "oit.glsl"

#ifdef MULTISAMPLED
layout(binding = BIND_COLOR) uniform ATTACHMENT colors;
#endif

// The layers that are laid in order: the more, the shorter the list. Those behind them are mixed.
const uint FEWEST_IN_ORDER = 16u, MOST_IN_ORDER = 64u, STEPS_IN_ORDER = 2048u;
const uint LONGEST_LIST = 65535u;

// Fragments that count as one layer. The sums are whole numbers, so the order of a list, which is left to chance,
// does not change a bit of them.
struct Mixture {
    // Colour times opacity, and opacity.
    uvec4 weighted;
    uint optical_depth;
};

vec4 mixed(Mixture mixture) {
    float opacity = 1.0 - exp2(-float(mixture.optical_depth) / 65536.0);
    return vec4(mixture.weighted) * vec4(vec3(frame.oit.brightest), 1.0) * (opacity / max(float(mixture.weighted.a), 1.0));
}

// Peels the layers off from the front. Each sample goes by its own depths, so the seam between two triangles is no
// second layer, and the line where two surfaces cross is smooth. A column for each sample.
mat4 layers_at(ivec2 pixel) {
    mat4 layers = mat4(0.0);
    uint last = LAST_FRAGMENT(pixel);
    // A turn takes the fragments from `front` up to `done`, and finds the next front. Nearer is greater.
    vec4 done = vec4(1e30), front = done;
    for (uint turn = 0u; turn <= MOST_IN_ORDER + 1u && last != 0u; turn++) {
        Mixture mixtures[SAMPLES];
        [[unroll]] for (int i = 0; i < SAMPLES; i++) mixtures[i] = Mixture(uvec4(0u), 0u);
        vec4 next = vec4(0.0);
        uint count = 0u;
        for (uint number = last; number != 0u && count < LONGEST_LIST; count++) {
            uint link = FRAGMENT(number).link;
            float middle = FRAGMENT(number).depth;
            vec2 slope = unpackHalf2x16(FRAGMENT(number).slope) * (middle * SLOPE_UNIT);
            vec4 covers = vec4(uvec4(link) >> uvec4(0, 1, 2, 3) & 1u);
            vec4 aside = SAMPLES > 1 ? slope.x * SAMPLES_ACROSS + slope.y * SAMPLES_DOWN : vec4(0.0);
            vec4 depths = max(middle + aside, 1e-20) * covers;
            // Faces in one plane differ by how the rasteriser rounds. They mix, where sorting would speckle them.
            vec4 reach = depths + (4e-7 * middle + (abs(slope.x) + abs(slope.y)) / 128.0);
            vec4 behind = vec4(lessThan(reach, front));
            uvec4 taken = uvec4(covers * vec4(lessThan(reach, done)) * (1.0 - behind));
            next = max(next, depths * behind);
            if (taken != uvec4(0u)) {
                uvec2 words = FRAGMENT(number).color;
                vec4 color = vec4(unpackUnorm2x16(words.x), unpackUnorm2x16(words.y));
                uvec4 weighted = uvec4(vec4(color.rgb, 1.0) * color.a * 65535.0 + 0.5);
                uint optical_depth = uint(-log2(max(1.0 - color.a, 1e-4)) * 65536.0 + 0.5);
                [[unroll]] for (int i = 0; i < SAMPLES; i++) {
                    mixtures[i].weighted += weighted * taken[i];
                    mixtures[i].optical_depth = min(mixtures[i].optical_depth + optical_depth * taken[i], 1u << 30);
                }
            }
            number = link >> 4;
        }
        [[unroll]] for (int i = 0; i < SAMPLES; i++) {
            layers[i] = over(layers[i], mixed(mixtures[i]));
            if (layers[i].a > 0.9998) next[i] = 0.0;
        }
        if (next == vec4(0.0)) break;
        uint in_order = clamp(STEPS_IN_ORDER / count, FEWEST_IN_ORDER, MOST_IN_ORDER);
        done = front;
        front = turn < in_order ? next : vec4(0.0);
    }
    return layers;
}

// A column for each sample.
mat4 scene_samples(ivec2 pixel) {
    mat4 samples = HAS_LAYERS ? layers_at(pixel) : mat4(0.0);
#ifdef MULTISAMPLED
    [[unroll]] for (int i = 0; i < SAMPLES; i++) samples[i] = over(samples[i], texelFetch(colors, pixel, i));
#else
    samples[0] = over(samples[0], imageLoad(canvas, pixel));
#endif
    return samples;
}
