// Stands in for tensen's file of this name.
#include "samples.glsl"

// Ink on an overlay has the pixels of the picture, which may be more than were drawn.
#define scene_distance drawn_distance
#pragma take stroke/scene.glsl scene_distance
#undef scene_distance

float scene_distance(ivec2 pixel, int index) { return drawn_distance(ivec2((vec2(pixel) + 0.5) * frame.depth_scale), index); }
