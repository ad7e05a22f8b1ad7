// What tensen's own shaders for the outline start with: those that fill the mask and ink the strokes.
#define OUTLINE_BLOCKS
#include "common.glsl"
#include "core/random.glsl"
#include "outline/plane.glsl"

// The index is always 0. It keeps lavapipe from folding these values into the code, and compiling anew when they change.
EFFECT(Inking, inkings[1]);
#define inking inkings[gl_WorkGroupID.z]

#define NIBS NibArray(inking.nibs).at
#define TILES TileArray(inking.tiles).at
#define MASK Words(inking.mask).at
#define STROKES StrokeArray(inking.strokes).at

// Visits each of `count` entries once, however many threads a dispatch has.
#define FOR_EACH(index, count) \
    for (uint index = gl_GlobalInvocationID.x, index##_end = count; index < index##_end; \
         index += gl_NumWorkGroups.x * gl_WorkGroupSize.x)
