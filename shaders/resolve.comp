#version 460
// Merges each pixel's samples: those of a whole area, or with the see-through layers, in the tiles that have any.
#include "image.glsl"
#include "oit_resolve.glsl"
#include "tile_lists.glsl"

ARGUMENTS(ResolveArgs);

void main() {
    ivec2 pixel = args.area.min + ivec2(gl_GlobalInvocationID.xy);
    if (HAS_LAYERS ? !listed_pixel(TILES_OF_LAYERS, args.area, pixel) : !contains(args.area, pixel)) return;
    imageStore(canvas, pixel, scene_samples(pixel) * vec4(1.0 / float(SAMPLES)));
}
