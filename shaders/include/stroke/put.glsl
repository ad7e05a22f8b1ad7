// Adding this frame's marks.
#include "stroke/marks.glsl"

// Puts a candidate's mark on this thread's chain, `candidate.offset` past home. The unrest around it makes it hasty.
void put(Candidate candidate) {
    float arc = float(home) * slot_length(chain) + candidate.offset;
    if (chain.closed == 0u && (arc < 0.0 || arc > chain.extent)) return;
    uint index = take(POOL_MARKS, 1u);
    if (index == NONE) return;
    arc = on_chain(chain, arc);
    // Rounding alone does not move a mark, so a still picture keeps its bytes.
    if (abs(arc - candidate.last_arc) < 0.004) arc = min(candidate.last_arc, chain.extent);
    uint point = point_at(chain, arc);
    vec2 position = position_at(chain, point, arc);
    uint next = atomicExchange(WORDS[mark_list(mark_cell(position))], index + 1u);
    MARKS[index] = Mark(position, POINTS[point].normal, candidate.size, candidate.slide, candidate.rank, candidate.shown, 0.0,
                        uint(candidate.unrest >= 1.0), POINTS[point].depth, chain_index, arc, next, which, point);
}

// Shrinks a mark that is on its way out, or starts to. Where the line is restless it is simply gone.
void put_leaving(Candidate candidate) {
    candidate.size = GROWTH * pace() - abs(candidate.size);
    if (candidate.size < -0.05 && candidate.unrest < 1.0) put(candidate);
}
