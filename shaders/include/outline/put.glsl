// Adding this frame's marks.
#include "outline/marks.glsl"

// Puts a seat's mark on this thread's chain, `seat.offset` past home. The unrest around it makes it hasty.
void put(Seat seat) {
    float arc = float(home) * slot_length(chain) + seat.offset;
    if (chain.closed == 0u && (arc < 0.0 || arc > chain.extent)) return;
    uint index = take(COUNT_MARKS, figure.marks, 1u);
    if (index == NONE) return;
    arc = on_chain(chain, arc);
    // Rounding alone does not move a mark, so a still picture keeps its bytes.
    if (abs(arc - seat.last_arc) < 0.004) arc = min(seat.last_arc, chain.extent);
    uint point = point_at(chain, arc);
    vec2 position = position_at(chain, point, arc);
    uint next = atomicExchange(words[grid_list(figure.mark_grid, mark_cell(position))], index + 1u);
    marks[index] = Bead(position, points[point].normal, seat.size, seat.slide, seat.rank, seat.shown, 0.0,
                        uint(seat.unrest >= 1.0), points[point].depth, chain_index, arc, next);
}

// Shrinks a mark that is on its way out, or starts to. Where the line is restless it is simply gone.
void put_leaving(Seat seat) {
    seat.size = GROWTH * pace() - abs(seat.size);
    if (seat.size < -0.05 && seat.unrest < 1.0) put(seat);
}
