#version 450
// Lays the ink over the fringes, in a texture for three.js, and clears both for the next frame.

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, std430) buffer InkList { uint inks[]; };
layout(binding = 1, std430) buffer FringeList { uvec2 fringes[]; };
layout(binding = 2, std430) readonly buffer ColorList { vec4 colors[]; };
layout(binding = 3, rgba16f) writeonly uniform image2D overlay;

vec4 inked(uint ink, vec4 below) { return mix(below, colors[ink >> 8], float(ink & 255u) / 255.0); }

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy), size = imageSize(overlay);
    if (any(greaterThanEqual(pixel, size))) return;
    uint at = uint(pixel.y * size.x + pixel.x), below = at + uint(size.x * size.y);
    uvec2 ink = uvec2(inks[at], inks[below]), fringe = fringes[at];
    vec4 color = vec4(0.0);
    if ((ink.x | fringe.y) != 0u) {
        color = inked(ink.x, inked(ink.y, vec4(unpackHalf2x16(fringe.x), unpackHalf2x16(fringe.y))));
        inks[at] = 0u;
        inks[below] = 0u;
        fringes[at] = uvec2(0u);
    }
    imageStore(overlay, pixel, color);
}
