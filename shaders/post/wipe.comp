#version 460
// Empties the canvas.
#include "image.glsl"

void main() {
    if (in_frame(ivec2(gl_GlobalInvocationID.xy))) imageStore(canvas, ivec2(gl_GlobalInvocationID.xy), vec4(0.0));
}
