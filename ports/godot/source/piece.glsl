// One surface of one mesh, on its way into its subject's tile of the mask or into the glitch's stencil.
#include "common.glsl"

layout(binding = BIND_PIECES, std430) readonly buffer PieceList { Piece pieces[]; };
#ifndef STENCIL
layout(binding = LIST_STATES, std430) readonly buffer StateList { StateHeader header; SubjectState states[]; };
#endif
layout(push_constant, std430) uniform DrawBlock { Draw draw; };
#define piece pieces[v_piece]

bool started = (TIME = frame.time, true);
