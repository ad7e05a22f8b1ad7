#version 460
#include "image.glsl"
#include "layers.glsl"

ARGUMENTS(ResolveArgs);

void main() {
    ivec2 pixel = args.area.min + ivec2(gl_GlobalInvocationID.xy);
    if (!contains(args.area, pixel)) return;
    if (HAS_LAYERS && pixel == args.area.min) {
        uint bundles = min(Words(frame.layers.count).at[0] / FRAGMENT_BUNDLE + 1u, ~0u / frame.layers.bands);
        atomicMax(StatusArray(frame.status).at[0].fragments, bundles * frame.layers.bands);
    }
    imageStore(canvas, pixel, scene_samples(pixel) * vec4(1.0 / float(SAMPLES)));
}
