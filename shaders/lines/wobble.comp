#version 460
// Each mark of the hand's figure pushes the line aside by a random amount. The marks are tracked, so the wobble is too.
#include "lines/source.glsl"
#include "outline/marks.glsl"

void main() {
    BEGIN(index, thread_index(), figures, marks);
    if (MANNER.figures[HAND] != which || index - figure.marks.first >= words[tally(COUNT_MARKS)] || !is_whole()) return;
    Bead bead = marks[index];
    Chain chain = spots_of(bead.chain);
    float spacing = spacing_of(chain), reach = min(figure.pen.period, chain.extent / 2.0);
    float push = (random(bead.rank, 0u, 0u) * 2.0 - 1.0) * abs(bead.size) * reach / figure.pen.period;
    uint middle = spot_of(chain, bead);
    int most = min(int(reach / spacing) + 1, 8192);
    for (int steps = -most; steps <= most; steps++) {
        if (!reaches(chain, middle, steps)) continue;
        float arc = float(int(middle - chain.first_point) + steps) * spacing, bump = 1.0 - smoothstep(0.0, reach, abs(arc - bead.arc));
        // Lines still meet at their corners.
        if (chain.closed == 0u) bump *= smoothstep(0.0, reach, min(arc, chain.extent - arc));
        atomicAdd(SPOTS[step_along(chain, middle, steps)].wobble, int(round(push * bump * 256.0)));
    }
}
