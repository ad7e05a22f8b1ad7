// Stands in for tensen's file of this name. The ink lies in the tracker's words.
#include "common.glsl"
#include "core/random.glsl"
#include "outline/plane.glsl"

layout(binding = LIST_WORDS, std430) buffer WordList { uint words[]; };
layout(binding = LIST_STROKES, std430) buffer StrokeList { Stroke STROKES[]; };
layout(binding = BIND_NIBS, std430) readonly buffer NibList { Nib NIBS[]; };
layout(binding = BIND_COLORS, std430) readonly buffer ColorList { vec4 colors[]; };
#define inking frame.inking
#define Words_at(address, index) words[address.x + uint(index)]
#define Vec3s_at(address, index) colors[index].rgb

#pragma take outline/host.glsl FOR_EACH
