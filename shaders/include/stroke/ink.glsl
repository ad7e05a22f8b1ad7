// Ink: for each pixel, the coverage of the two topmost colours. The order of the writes does not matter.

uint ink_at(ivec2 pixel, uint plane) { return (plane * uint(VIEW.size.y) + uint(pixel.y)) * uint(VIEW.size.x) + uint(pixel.x); }

void add_ink(ivec2 pixel, uint layer, float coverage) {
    uint ink = layer << 8 | uint(coverage * 255.0 + 0.5);
    if ((ink & 255u) == 0u) return;
    uint old = atomicMax(INK[ink_at(pixel, 0u)], ink);
    if (old != 0u && old >> 8 != layer) atomicMax(INK[ink_at(pixel, 1u)], min(old, ink));
}
