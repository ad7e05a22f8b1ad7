#version 460
// Stamps a disc on the mask at each side. Traced again, the mask gives the offset line, free of loops and cusps.
#include "stroke/sides.glsl"

void main() {
    BEGIN_SIDE(index, thread_index() / DISC_THREADS, POOL_CHAINS);
    vec2 center = SIDES[index].position - vec2(tile.origin);
    uvec2 cell = SIDES[index].cell;
    float radius = tile.offset;
    int end = min(int(center.y + radius) + 1, tile.size.y - 1);
    for (int row = max(int(center.y - radius), 1) + int(thread_index() % DISC_THREADS); row < end; row += int(DISC_THREADS)) {
        vec4 y = float(row) + SAMPLE_ROWS - center.y, squared = radius * radius - y * y;
        vec4 reach = sign(squared) * sqrt(abs(squared));
        Spans spans = spans_between(tile, center.x - reach, center.x + reach);
        for (int x = spans.pixels.x & ~1; x < spans.pixels.y; x += 2) {
            uint word = word_at(tile, ivec2(x, row)), samples = samples_in(spans, x);
            if ((samples & ~MASK[word]) != 0u) atomicOr(MASK[word], samples);
            if (tile.cells == NONE) continue;
            uint at = cell_at(tile, ivec2(x, row));
            if (cell.x > MASK[at]) atomicMax(MASK[at], cell.x);
            if (cell.y > MASK[at + 1u]) atomicMax(MASK[at + 1u], cell.y);
        }
    }
}
