#version 460
// Ends a frame: says what capacity each pool should have from now on. A capacity changes no picture.
#include "stroke/host.glsl"

// A pool that is this full grows, so that it can go on filling for the frames that it takes the host to hear of it.
const float FULL = 0.8, HEADROOM = 1.5;

void main() {
    uint pool = thread_index(), overflows = WORDS[OVERFLOWS];
    if (pool >= POOLS) return;
    float room = float(capacity(pool)), need = float(WORDS[pool]);
    if (pool == POOL_MARKS) {
        HEADER.marks = count_of(POOL_MARKS);
        if (VIEW.starts_loop != 0u) HEADER.guides = count_of(POOL_MARKS);
    }
    // The next frame lands this one's marks.
    if (pool == POOL_LANDINGS) need = max(need, float(WORDS[POOL_MARKS]));
    if ((overflows >> pool & 1u) != 0u) need = max(need, room);

    // The steps after a pool of lines that was too small never ran. They are guessed to need as much more as it did.
    uint first = overflows != 0u ? uint(findLSB(overflows)) : 0u;
    bool of_lines = first >= POOL_PIECES && first != POOL_LANDINGS;
    if (of_lines && pool > first && pool != POOL_CHORDS) need = max(need, room * min(float(WORDS[first]) / float(max(capacity(first), 1u)), 8.0) / HEADROOM);

    float wanted = need > room * FULL ? need * HEADROOM : need < room / 4.0 && overflows == 0u ? room / 2.0 : room;
    WORDS[WANTED + pool] = uint(min(wanted, 4e9));
}
