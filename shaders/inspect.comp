#version 460
// Shows the depth-stencil attachment in place of the frame.
#include "image.glsl"
#include "samples.glsl"

layout(binding = BIND_PICTURE, rgba8) uniform writeonly image2D picture;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!in_frame(pixel)) return;
    float depth = texelFetch(depths, pixel, 0).r;
    Status status = StatusArray(frame.status).at[0];
    float front = view_distance(uintBitsToFloat(status.nearest)), back = view_distance(uintBitsToFloat(~status.farthest));
    // A wall that faces the camera stays flat, whatever its rounding.
    float nearness = depth > 0.0 ? mix(1.0, 0.1, (view_distance(depth) - front) / max(back - front, 1e-3 * back)) : 0.0;
    float value = SHOWS_DEPTH ? nearness : float(texelFetch(stencils, pixel, 0).r) / 255.0;
    imageStore(picture, pixel, vec4(vec3(value), 1.0));
}
