#version 460
// Each mark of the brush's figure says that the image starts at it. A spot heeds those near it, by their size, so the
// image rides on tracked marks, and makes room smoothly as one comes or goes.
#include "lines/source.glsl"
#include "outline/marks.glsl"

// In periods: a little more than the widest gap.
const float HEARD = 1.7;
// In pixels: how far from its line a mark may land, if that is a crumb, and otherwise.
const vec2 TETHER = vec2(0.5, 12.0);

void main() {
    BEGIN(index, thread_index(), figures, marks);
    if (MANNER.figures[BRUSH] != which || index - figure.marks.first >= words[tally(COUNT_MARKS)] || !is_whole()) return;
    Bead bead = marks[index];
    Chain chain = spots_of(bead.chain);
    float spacing = spacing_of(chain), reach = min(figure.pen.period * HEARD, chain.closed != 0u ? chain.extent : 1e6);
    uint middle = spot_of(chain, bead);
    // The tracker would let it hop a whole period, to a line that is not its own.
    marks[index].shown = chain.extent < CRUMB.y * 3.0 ? -TETHER.x : -TETHER.y;
    int most = min(int(reach / spacing) + 1, 8192);
    for (int steps = -most; steps <= most; steps++) {
        if (!reaches(chain, middle, steps)) continue;
        float past = float(int(middle - chain.first_point) + steps) * spacing - bead.arc, angle = past / figure.pen.period * TURN;
        float weight = (1.0 - smoothstep(0.0, reach, abs(past))) * bead.size * bead.size * 16777216.0;
        uint spot = step_along(chain, middle, steps);
        atomicAdd(SPOTS[spot].grain_cos, int(cos(angle) * weight));
        atomicAdd(SPOTS[spot].grain_sin, int(sin(angle) * weight));
    }
}
