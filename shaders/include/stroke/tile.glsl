// The layout of a tile of the mask, for the host that fills it and the tracer that reads it.
// Pixels here count from the tile's corner.

// The samples of the left pixel of a word. Each byte is a row.
const uint LEFT_PIXEL = 0x0f0f0f0fu;
const vec4 SAMPLE_ROWS = vec4(0.125, 0.375, 0.625, 0.875);

// Runs in a row.
uint stride_of(Tile tile) { return uint(tile.size.x >> 5); }

uint run_at(Tile tile, ivec2 pixel) { return uint(pixel.y) * stride_of(tile) + uint(pixel.x >> 5); }

uint word_at(Tile tile, ivec2 pixel) { return tile.samples + uint(pixel.y) * stride_of(tile) * WORDS_IN_RUN + uint(pixel.x >> 1); }

// The first of a cell's words. Each keeps the greatest value written: the bits of nearness, and `pack_flow`.
uint cell_at(Tile tile, ivec2 pixel) { return tile.cells + uint((pixel.y >> 2) * (tile.size.x >> 2) + (pixel.x >> 2)) * 2u; }

// The corner of a block, counted within its tile.
ivec2 corner_of(Tile tile, uint block) { return ivec2(block % stride_of(tile) * 32u, block / stride_of(tile) * RUNS_IN_BLOCK); }

// How many of a pixel's 16 samples are set in its word.
uint samples_set(uint word, int x) { return uint(bitCount(word & LEFT_PIXEL << uint(x & 1) * 4u)); }

// The samples from `first` up to `last` in each of a pixel row's four rows.
struct Spans {
    ivec4 first;
    ivec4 last;
    // The pixels that hold any; none if the first is not below the second.
    ivec2 pixels;
};

Spans spans_between(Tile tile, vec4 left, vec4 right) {
    // Staggered rows tell sixteen positions of an upright edge apart.
    const vec4 stagger = vec4(0.125, 0.625, 0.375, 0.875);
    float end = float(tile.size.x - 1) * 4.0;
    Spans spans;
    spans.first = ivec4(clamp(ceil(left * 4.0 - stagger), 4.0, end));
    spans.last = ivec4(clamp(floor(right * 4.0 - stagger) + 1.0, 4.0, end));
    bvec4 empty = greaterThanEqual(spans.first, spans.last);
    ivec4 first = mix(spans.first, ivec4(1 << 28), empty), last = mix(spans.last, ivec4(0), empty);
    spans.pixels.x = min(min(first.x, first.y), min(first.z, first.w)) >> 2;
    spans.pixels.y = (max(max(last.x, last.y), max(last.z, last.w)) + 3) >> 2;
    return spans;
}

// The samples of the word that begins at pixel `x`.
uint samples_in(Spans spans, int x) {
    uvec4 rows = (uvec4(0xffu) << uvec4(clamp(spans.first - x * 4, 0, 8))) & ~(uvec4(0xffu) << uvec4(clamp(spans.last - x * 4, 0, 8)));
    rows = (rows & 0xffu) << uvec4(0, 8, 16, 24);
    return rows.x | rows.y | rows.z | rows.w;
}

// Flow, in pixels of the frame, lies under the top bits of nearness, so that the nearest surface's wins.
uint pack_flow(Tile tile, float nearness, vec2 flow) {
    uvec2 steps = uvec2(ivec2(clamp(round(flow / tile.flow_step), -1023.0, 1023.0))) & 0x7ffu;
    return uint(1.0 + 1022.0 * nearness) << 22 | steps.x << 11 | steps.y;
}

vec2 unpack_flow(Tile tile, uint word) { return vec2(int(word << 10) >> 21, int(word << 21) >> 21) * tile.flow_step; }
