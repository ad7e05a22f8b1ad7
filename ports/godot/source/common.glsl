// Stands in for tensen's file of this name. Godot has no buffer addresses, so an address is an index into a list.
#ifndef COMMON_GLSL
#define COMMON_GLSL
#extension GL_EXT_control_flow_attributes : require
#include "generated.glsl"
#include "hooks.glsl"

layout(binding = BIND_FRAME, std430) readonly buffer FrameBlock { Frame frame; };
#define PUSH_CONSTANTS
#define ARGUMENTS(Type) Type args = frame.glitch

#pragma take common.glsl is_null within unit transform_normal

float view_distance(float depth) {
    return (frame.distance.x * depth + frame.distance.y) / (frame.distance.z * depth + frame.distance.w);
}
#endif
