// Stands in for tensen's file of this name. The add-on defines the constants that tensen specialises.
#include "image.glsl"
#include "samples.glsl"

#define SOFTWARE false
#ifndef WHOLE_FRAME
#define WHOLE_FRAME false
#endif
#ifndef IS_FIRST
#define IS_FIRST false
#endif
#ifndef RATE
#define RATE RATE_SAMPLE
#define HAS_FIELD true
#define IN_PLACE false
#endif

#define ZERO 0
#define POST_ARGUMENTS(Type) layout(push_constant, std430) uniform Arguments { Type args; }
#define EFFECT(Type, name) layout(binding = BIND_EFFECT, std430) readonly buffer Effect { Type name; }
#define BIND_COLOR BIND_SAMPLES

layout(binding = BIND_STENCIL) uniform STENCIL_ATTACHMENT stencils;
layout(binding = BIND_WORDS, std430) buffer WordList { uint word_list[]; };
layout(binding = BIND_INTS, std430) buffer IntList { int int_list[]; };
layout(binding = BIND_HALVES, std430) buffer HalfList { uvec2 half_list[]; };
#define ARRAY(List, Type) const bool HAS_##List = true
#define Words_at(address, index) word_list[address.x + uint(index)]
#define Ints_at(address, index) int_list[address.x + uint(index)]
#define Halves_at(address, index) half_list[address.x + uint(index)]

#pragma take common.glsl SAMPLES_ACROSS START_HOOKS
#pragma take post/pass.glsl NO_DEPTH BRIGHTEST true_depth straight_color pack_halves
