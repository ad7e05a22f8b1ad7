// One surface of one mesh, on its way into a tile of the mask or into the glitch's stencil.
#include "common.glsl"

layout(binding = BIND_PIECES, std430) readonly buffer PieceList { Piece pieces[]; };
layout(binding = BIND_TARGETS, std430) readonly buffer TargetList { Target targets[]; };
layout(push_constant, std430) uniform DrawBlock { Draw draw; };
#define piece pieces[draw.piece_index]
#define target targets[draw.target_index]

bool started = (TIME = frame.time, true);
