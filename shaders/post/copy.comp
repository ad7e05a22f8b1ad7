#version 460
// Copies an area of the spare canvas to the canvas.
#include "post/field.glsl"

layout(binding = BIND_PICTURE, rgba16f) uniform readonly image2D spare;

void main() {
    ivec2 pixel = args.field.area.min + ivec2(gl_GlobalInvocationID.xy);
    if (contains(args.field.area, pixel)) imageStore(canvas, pixel, imageLoad(spare, pixel));
}
