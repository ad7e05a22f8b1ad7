#version 460
// Inks the tiles of a batch themselves, for the debug view. A thread takes two runs, as it does in tracing.
#include "stroke/host.glsl"
#include "stroke/tile.glsl"
#include "stroke/ink.glsl"

void main() {
    uint page = thread_index() / THREADS;
    if (page >= count_of(POOL_PAGES) || !is_whole_before(POOL_PIECES)) return;
    uint subject = WORDS[first_page_word() + page];
    Tile tile = STATES[subject].tile;
    ivec2 corner = corner_of(tile, thread_index() - tile.first_page * THREADS);
    if (tile.batch != STEP.batch || corner.y >= tile.size.y) return;
    int zoom = int(tile.zoom), width = 32 * zoom;
    for (int i = 0; i < width * int(RUNS_IN_BLOCK) * zoom; i++) {
        ivec2 step = ivec2(i % width, i / width), at = corner + step / zoom, pixel = (tile.origin + corner) * zoom + step;
        if (any(lessThan(pixel, ivec2(0))) || any(greaterThanEqual(pixel, ivec2(VIEW.size)))) continue;
        add_ink(pixel, subject, float(samples_set(MASK[word_at(tile, at)], at.x)) / 16.0 * 0.8);
    }
}
