// Stands in for tensen's file of this name.
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_samplerless_texture_functions : require
#include "generated.glsl"
