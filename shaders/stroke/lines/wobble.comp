#version 460
// Each anchor of the wobble pushes the line aside by a random amount. The anchors are tracked, so the wobble is too.
#include "stroke/lines/source.glsl"
#include "stroke/marks.glsl"

void main() {
    BEGIN_MARK(index, mark);
    if (which % MOST_ROWS != ROW_WOBBLE || mark.chain == NONE) return;
    uint middle = sample_at(mark.point);
    Chain chain = curve_of(middle);
    float spacing = spacing_of(chain), reach = min(figure.pen.period, chain.extent / 2.0);
    float push = (random(mark.rank, 0u, 0u) * 2.0 - 1.0) * abs(mark.size) * reach / figure.pen.period;
    int most = min(int(reach / spacing) + 1, 8192);
    for (int steps = -most; steps <= most; steps++) {
        if (!reaches(chain, middle, steps)) continue;
        float arc = float(int(middle - chain.first_point) + steps) * spacing, bump = 1.0 - smoothstep(0.0, reach, abs(arc - mark.arc));
        // Lines still meet at their corners.
        if (chain.closed == 0u) bump *= smoothstep(0.0, reach, min(arc, chain.extent - arc));
        atomicAdd(SAMPLES[step_along(chain, middle, steps)].wobble, int(round(push * bump * 256.0)));
    }
}
