// This frame's marks.
#include "outline/stroke.glsl"

layout(binding = LIST_MARKS, std430) restrict buffer MarkList { Bead marks[]; };

// Pixels between two marks, so that not even the corners of their faintest pixels touch.
const float CLEARANCE = 2.35;

// The distance between the middles of two marks beyond which they cannot touch.
float mark_reach() { return (half_length(figure.pen) + figure.pen.radius) * 2.0 + CLEARANCE; }

// All that is within reach of a place lies in four cells of the grid.
ivec2 mark_cell(vec2 position) { return ivec2(floor(position / (mark_reach() * 2.0))); }
