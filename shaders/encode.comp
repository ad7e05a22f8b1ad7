#version 460
// Where linear, premultiplied light becomes sRGB with straight alpha.
#include "image.glsl"

ARGUMENTS(EncodeArgs);
layout(binding = BIND_PICTURE, rgba8) uniform writeonly image2D picture;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!in_frame(pixel)) return;
    vec4 color = imageLoad(canvas, pixel);
    if (VALIDATES && any(greaterThanEqual(floatBitsToUint(color) & 0x7fffffffu, uvec4(0x7f800000u)))) {
        atomicAdd(StatusArray(frame.status).at[0].not_finite, 1u);
    }
    color = over(color, args.background);
    vec3 straight = color.a * 255.0 >= 0.5 ? clamp(color.rgb / color.a, 0.0, 1.0) : vec3(0.0);
    imageStore(picture, pixel, vec4(srgb_from_linear(straight), color.a));
}
