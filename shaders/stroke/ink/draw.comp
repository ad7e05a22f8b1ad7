#version 460
// Inks the strokes.
#include "stroke/host.glsl"
#include "stroke/ink.glsl"

void lay_ink(ivec2 pixel, uint layer, uint color, float depth, float coverage) { add_ink(pixel, layer, coverage); }

#include "stroke/rasterise.glsl"
