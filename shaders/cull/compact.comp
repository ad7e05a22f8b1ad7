#version 460
// Stream compaction. Each instance that is left counts those before it in its draw, so they keep their order on every run.
#include "cull.glsl"

void main() {
    if (candidate >= args.count) return;
    uvec2 which = Candidates(args.candidates).at[candidate];
    CulledDraw draw = CulledDrawArray(args.draws).at[which.y];
    uint own = Words(args.bits).at[candidate / 32u] >> candidate % 32u & 1u;
    bool is_last = candidate + 1u == draw.first + draw.count;
    if (own == 0u && !is_last) return;

    uint before = 0u, from = ~0u << draw.first % 32u;
    for (uint word = draw.first / 32u; word <= candidate / 32u; word++) {
        uint to = word < candidate / 32u ? ~0u : (1u << candidate % 32u) - 1u;
        before += uint(bitCount(Words(args.bits).at[min(word, candidate / 32u)] & from & to));
        from = ~0u;
    }
    if (own != 0u) InstanceArray(args.instances).at[draw.first + before] = BoundedInstanceArray(frame.instances).at[which.x].instance;
    if (is_last) DrawCommandArray(args.commands).at[which.y] = DrawCommand(draw.indices, before + own, draw.first_index, 0, 0u);
}
