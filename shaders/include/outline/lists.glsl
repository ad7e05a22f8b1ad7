// What the tracer's and the tracker's shaders start with. They use only what WebGPU has too.
// Its bit counts are unsigned, so cast those of GLSL before using them.
#extension GL_EXT_control_flow_attributes : require
#ifndef ARRAY
#define ARRAY(Name, Type)
#endif
#define OUTLINE_BLOCKS
#include "generated.glsl"
#include "core/random.glsl"
#include "outline/plane.glsl"

layout(local_size_x = THREADS) in;

// The index is always 0. It keeps lavapipe from folding these values into the code, and compiling anew when they change.
layout(binding = LIST_STEP, std140) uniform StepBlock { Step steps[1]; };
#define args steps[gl_WorkGroupID.z]

layout(binding = LIST_FIGURES, std430) restrict readonly buffer FigureList { Figure figures[]; };
layout(binding = LIST_WORDS, std430) restrict buffer WordList { uint words[]; };
layout(binding = LIST_CHAINS, std430) restrict buffer ChainList { Chain chains[]; };
layout(binding = LIST_POINTS, std430) restrict buffer PointList { Point points[]; };

// The figure that this thread works for.
uint which;
Figure figure;

uint thread_index() { return gl_GlobalInvocationID.y * THREADS_IN_ROW + gl_GlobalInvocationID.x; }

// Starts a shader with a thread for each entry of a list: sets `index`, and finds the figure whose share holds it.
#define BEGIN(index, thread, owners, share)                                       \
    if (thread >= args.count) return;                                             \
    uint index = args.first + thread;                                             \
    which = args.first_figure;                                                    \
    for (uint turn = 0u, after = args.end_figure; turn < 32u && after - which > 1u; turn++) { \
        uint middle = (which + after) / 2u;                                       \
        if (owners[middle].share.first <= index) which = middle; else after = middle; \
    }                                                                             \
    figure = figures[which]

uint tally(uint counter) { return (which + 1u) * TALLY_WORDS + counter; }

// Takes entries at the end of the figure's share of a list; NONE if they do not fit.
// Which entries a thread gets is left to chance, so nothing may depend on it.
uint take(uint counter, Share share, uint count) {
    uint first = atomicAdd(words[tally(counter)], count);
    return first + count > share.count ? NONE : share.first + first;
}

// Whether an entry has been taken, from a list that is whole.
bool is_taken(uint counter, Share share, uint index) {
    uint count = words[tally(counter)];
    return count <= share.count && index - share.first < count;
}

// Whether all of the figure's chains found room.
bool is_whole() {
    uvec4 counts = uvec4(words[tally(COUNT_SIDES)], words[tally(COUNT_CHAINS)], words[tally(COUNT_POINTS)], words[tally(COUNT_SLOTS)]);
    counts.x = max(counts.x, words[tally(COUNT_INNER_SIDES)]);
    return all(lessThanEqual(counts, uvec4(figure.sides.count, figure.chains.count, figure.points.count, figure.slots.count)));
}

// The word that heads the list for a cell of a grid. Other cells may share it. Links count from 1, so that 0 ends a list.
uint grid_list(Share grid, ivec2 cell) { return grid.first + scramble(uint(cell.x) + 8191u * uint(cell.y)) % grid.count; }

vec2 moved(Motion motion, vec2 point) { return motion.to + turned(point - motion.from, motion.factor); }

Motion undone(Motion motion) { return Motion(motion.to, motion.from, motion.factor * vec2(1.0, -1.0) / dot(motion.factor, motion.factor)); }
