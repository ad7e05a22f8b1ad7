// Ink: for each pixel, the coverage of the two topmost colours. The order of the writes does not matter.

uint ink_at(ivec2 pixel) {
    ivec2 from_corner = pixel - inking.ink_area.min;
    return uint(from_corner.y * (inking.ink_area.max.x - inking.ink_area.min.x) + from_corner.x);
}

void add_ink(ivec2 pixel, uint layer, float coverage) {
    uint ink = layer << 8 | uint(coverage * 255.0 + 0.5), at = ink_at(pixel);
    if ((ink & 255u) == 0u) return;
    uint old = atomicMax(Words(inking.ink).at[at], ink);
    if (old != 0u && old >> 8 != layer) atomicMax(Words(inking.under_ink).at[at], min(old, ink));
}
