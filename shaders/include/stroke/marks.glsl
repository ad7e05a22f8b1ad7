// This frame's marks.
#include "stroke/stroke.glsl"

// Pixels between two marks, so that not even the corners of their faintest pixels touch.
const float CLEARANCE = 2.35;

// The distance between the middles of two marks beyond which they cannot touch.
float mark_reach() { return (half_length(figure.pen) + figure.pen.radius) * 2.0 + CLEARANCE; }

// All that is within reach of a place lies in four cells of the grid.
ivec2 mark_cell(vec2 position) { return ivec2(floor(position / (mark_reach() * 2.0))); }

uint mark_list(ivec2 cell) { return first_mark_word() + cell_hash(cell) % capacity(POOL_MARKS); }

// Starts a shader with a thread for each of this frame's marks.
#define BEGIN_MARK(index, mark)        \
    BEGIN(index, POOL_MARKS, 0u);      \
    Mark mark = MARKS[index];          \
    enter_figure(mark.figure)
