#version 460
// The viewer's panels and picture. egui blends in sRGB, so nothing here is decoded or encoded.

#define ARRAY(Name, Type)
#define SPECIALISED
#include "generated.glsl"

layout(binding = 0) uniform sampler2D source;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 result;

void main() {
    if (!SHOWS_PICTURE) {
        result = color * textureLod(source, uv, 0.0);
        return;
    }
    vec4 pixel = texelFetch(source, ivec2(uv * vec2(textureSize(source, 0))), 0);
    if (SHOWS_STENCIL && pixel.r > 0.0) {
        // Small values would all look black.
        pixel.rgb = 0.6 + 0.4 * cos(2.4 * 255.0 * pixel.r + vec3(0.0, 2.1, 4.2));
    }
    ivec2 square = ivec2(gl_FragCoord.xy) / 12;
    vec3 checker = vec3(((square.x + square.y) & 1) == 0 ? 0.2 : 0.26);
    result = vec4(mix(checker, pixel.rgb, pixel.a), 1.0);
}
