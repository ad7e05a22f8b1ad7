#version 460
// Shows the depth-stencil attachment in place of the frame.
#include "image.glsl"
#include "samples.glsl"

layout(binding = BIND_PICTURE, rgba8) uniform writeonly image2D picture;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!in_frame(pixel)) return;
    float depth = texelFetch(depths, pixel, 0).r;
    float nearness = depth > 0.0 ? mix(1.0, 0.1, depth_in_scene(view_distance(depth))) : 0.0;
    float value = SHOWS_DEPTH ? nearness : float(texelFetch(stencils, pixel, 0).r) / 255.0;
    imageStore(picture, pixel, vec4(vec3(value), 1.0));
}
