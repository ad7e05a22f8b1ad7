// What every shader of the stroke pipeline starts with. tensen reaches the lists by address; an engine has a file of
// this name that binds them. The shaders that engines run use only what WebGPU has too. Its bit counts are unsigned,
// so cast those of GLSL before using them.
#ifndef STROKE_HOST_GLSL
#define STROKE_HOST_GLSL
#define STROKE_BLOCKS
// Only tensen draws `lines` this way, whose strokes may have colours of their own.
#define INKS_LINES
#include "common.glsl"
#include "depth_pyramid.glsl"

ARRAY(Floats, float);
ARRAY(Ints, int);
ARRAY(Word2s, uvec2);
ARRAY(Word3s, uvec3);
ARRAY(Word4s, uvec4);
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer States { StateHeader header; SubjectState at[]; };

EFFECT(StrokeBuffers, stroke_buffers[1]);
layout(push_constant, scalar) uniform StepBlock { Step stroke_steps[1]; };
#define BUFFERS stroke_buffers[0]
// The index is always 0. It keeps lavapipe from folding these values into the code, and compiling anew when they change.
#define SETTINGS stroke_buffers[gl_WorkGroupID.z]
#define VIEW SETTINGS.view
#define STEP stroke_steps[gl_WorkGroupID.z]

#define SUBJECTS SubjectArray(BUFFERS.subjects).at
#define PENS PenArray(BUFFERS.pens).at
#define OLD_HEADER States(BUFFERS.old_states).header
#define OLD_STATES States(BUFFERS.old_states).at
#define HEADER States(BUFFERS.states).header
#define STATES States(BUFFERS.states).at
#define FIGURES FigureArray(BUFFERS.figures).at
#define WORDS Words(BUFFERS.words).at
#define MASK Words(BUFFERS.mask).at
#define SIDES SideArray(BUFFERS.sides).at
#define RANKS RankArray(BUFFERS.ranks).at
#define CHAINS ChainArray(BUFFERS.chains).at
#define POINTS PointArray(BUFFERS.points).at
#define CANDIDATES CandidateArray(BUFFERS.candidates).at
#define OLD_MARKS MarkArray(BUFFERS.old_marks).at
#define GUIDES MarkArray(BUFFERS.guides).at
#define MARKS MarkArray(BUFFERS.marks).at
#define STROKES StrokeArray(BUFFERS.strokes).at
#define INK Words(BUFFERS.ink).at
#define COLORS Vec4s(BUFFERS.colors).at

// Whether all that lies beyond a distance is surely hidden in a box of pixels. A level of detail may be off by a pixel.
bool is_occluded(vec2 low, vec2 high, float distance) { return CULLS && pyramid_hides(low - 1.0, high + 1.0, distance); }

#include "stroke/pools.glsl"
#endif
