// Stands in for tensen's file of this name.
#include "samples.glsl"

#pragma take stroke/scene.glsl scene_distance
