// Bump allocation from pools that all subjects share, and the figure that a thread works for.
#include "core/random.glsl"
#include "stroke/plane.glsl"

#ifndef OWN_WORKGROUP
layout(local_size_x = THREADS) in;
#endif

uint thread_index() { return gl_GlobalInvocationID.y * THREADS_IN_ROW + gl_GlobalInvocationID.x; }

uint capacity(uint pool) { return VIEW.capacities[pool / 4u][pool % 4u]; }

uint count_of(uint pool) { return min(WORDS[pool], capacity(pool)); }

// Notes that a pool would have to hold `count` entries. False if it cannot.
bool has_room(uint pool, uint count) {
    if (count > capacity(pool)) atomicOr(WORDS[OVERFLOWS], 1u << pool);
    return count <= capacity(pool);
}

// The first of `count` entries; NONE if they do not fit. Which a thread gets is left to chance, so nothing may depend on it.
uint take(uint pool, uint count) {
    uint first = atomicAdd(WORDS[pool], count);
    return has_room(pool, max(first, first + count)) ? first : NONE;
}

// Whether every pool before this one had room. If not, some of their entries are unwritten.
bool is_whole_before(uint pool) { return (WORDS[OVERFLOWS] & (1u << pool) - 1u) == 0u; }

// Starts a shader that has a thread for each entry of a pool, and reads the pools before `fills`.
#define BEGIN(index, pool, fills) \
    uint index = thread_index();  \
    if (index >= count_of(pool) || !is_whole_before(fills)) return

// Where each part of the words begins.
uint first_page_word() { return HEADER_WORDS + capacity(POOL_FIGURES) * TALLY_WORDS; }
uint first_slot_word() { return first_page_word() + capacity(POOL_PAGES); }
uint first_mark_word() { return first_slot_word() + capacity(POOL_SLOTS) * SLOT_WORDS; }
uint first_point_word() { return first_mark_word() + capacity(POOL_MARKS); }

// The figure that this thread works for, and its name.
Figure figure;
uint which;

uint figure_of(uint subject, uint row) { return subject * MOST_ROWS + row; }

uint figure_index(uint name) { return name / MOST_ROWS * VIEW.rows + name % MOST_ROWS; }

void enter_figure(uint name) {
    which = name;
    figure = FIGURES[figure_index(name)];
}

vec2 moved(Motion motion, vec2 point) { return motion.to + turned(point - motion.from, motion.factor); }

Motion undone(Motion motion) { return Motion(motion.to, motion.from, motion.factor * vec2(1.0, -1.0) / dot(motion.factor, motion.factor)); }

// The width of a pixel at a distance along the view.
float pixel_width(float distance) { return (VIEW.orthographic != 0u ? 1.0 : distance) / VIEW.focal; }

// What is nearer than this hides something `pixels` wide at `distance`. A floor that an object stands on comes toward
// us across its marks; this allows for one seen 14° from edge-on.
float hiding_distance(float distance, float pixels) { return distance - pixels * 4.0 * pixel_width(distance); }

// The pixels that may have ink: the first, and the one after the last.
ivec4 ink_area() { return ivec4(ivec2(VIEW.size) - ivec2(WORDS[INK_AREA], WORDS[INK_AREA + 1u]), WORDS[INK_AREA + 2u], WORDS[INK_AREA + 3u]); }
