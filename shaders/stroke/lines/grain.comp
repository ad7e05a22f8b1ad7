#version 460
// Each anchor of the brush says that the image starts at it. A sample heeds those near it, by their size, so the
// image rides on tracked marks, and makes room smoothly as one comes or goes.
#include "stroke/lines/source.glsl"
#include "stroke/marks.glsl"

// In periods: a little more than the widest gap.
const float HEARD = 1.7;
// In pixels: how far from its line a mark may land, if that is a crumb, and otherwise.
const vec2 TETHER = vec2(0.5, 12.0);

void main() {
    BEGIN_MARK(index, mark);
    if (which % MOST_ROWS != ROW_BRUSH || mark.chain == NONE) return;
    uint middle = sample_at(mark.point);
    Chain chain = curve_of(middle);
    float spacing = spacing_of(chain), reach = min(figure.pen.period * HEARD, chain.closed != 0u ? chain.extent : 1e6);
    // The tracker would let it hop a whole period, to a line that is not its own.
    MARKS[index].shown = chain.extent < CRUMB.y * 3.0 ? -TETHER.x : -TETHER.y;
    int most = min(int(reach / spacing) + 1, 8192);
    for (int steps = -most; steps <= most; steps++) {
        if (!reaches(chain, middle, steps)) continue;
        float past = float(int(middle - chain.first_point) + steps) * spacing - mark.arc, angle = past / figure.pen.period * TAU;
        float weight = (1.0 - smoothstep(0.0, reach, abs(past))) * mark.size * mark.size * 16777216.0;
        uint at = step_along(chain, middle, steps);
        atomicAdd(SAMPLES[at].grain_cos, int(cos(angle) * weight));
        atomicAdd(SAMPLES[at].grain_sin, int(sin(angle) * weight));
    }
}
