#version 460
// Measures the run that each sample lies in. Short runs fade, so that no line pops, and ends taper.
#include "stroke/lines/source.glsl"

// Steps to the end of a sample's run, up to `most`; whether that is its chain's end too; and whether a double takes over.
int run_from(Chain chain, uint at, int way, int most, out bool loose, out bool relieved) {
    uint hidden = SAMPLES[at].hidden;
    loose = relieved = false;
    for (int steps = 1; steps <= most; steps++) {
        loose = !reaches(chain, at, steps * way);
        uint other = step_along(chain, at, steps * way);
        relieved = !loose && hidden == 0u && SAMPLES[other].hidden == 0u && SAMPLES[other].share <= 0.0;
        if (loose || SAMPLES[other].hidden != hidden || SAMPLES[other].share <= 0.0) return steps - 1;
    }
    return most;
}

// The most that a sample or its neighbours are a plain silhouette. Where a line goes behind something, its end is not.
float plainness(Chain chain, uint at) {
    float most = 0.0;
    [[unroll]] for (int i = -2; i <= 2; i += 2) most = max(most, SAMPLES[step_along(chain, at, i)].plain);
    return most;
}

void main() {
    BEGIN_SAMPLE(index, chain, POOL_LANDINGS);
    Sample own = SAMPLES[index];
    LineStyle style = LINE_STYLE;
    if (own.figure == NONE) return;
    // A solid line goes a step under the double that takes over, so that no gap shows between them.
    [[unroll]] for (int way = -1; way <= 1; way += 2) {
        uint other = step_along(chain, index, way);
        if (figure.pen.style == STYLE_SOLID && own.hidden + SAMPLES[other].hidden == 0u) own.share = max(own.share, SAMPLES[other].share);
    }
    if (own.share <= 0.0) return;
    // Intersections come and go as contours do.
    bool contour = CURVES[own.curve].kind != KIND_CREASE;
    int most = min(int(max(style.taper, CRUMB.y)) + 1, 1024);
    bvec2 loose, relieved;
    vec2 run = vec2(run_from(chain, index, -1, most, loose.x, relieved.x), run_from(chain, index, 1, most, loose.y, relieved.y)) * spacing_of(chain);
    float width = own.share * own.weight;
    // A contour that runs from one crease or double to another is part of a longer line. A small loop only doubles itself.
    bool bridges = chain.closed == 0u ? all(bvec2(uvec2(relieved) | uvec2(loose))) : all(relieved) && chain.extent > CRUMB.y * 4.0;
    // However little is seen of a true silhouette, it counts as long as its whole line.
    float length = mix(min(run.x + run.y, chain.extent), chain.extent, own.hidden == 0u ? plainness(chain, index) : 0.0);
    if (contour && !bridges || own.hidden != 0u) width *= smoothstep(CRUMB.x, CRUMB.y, length);

    vec2 to_ends = chain.closed != 0u ? mix(run, vec2(1e6), loose) : run + vec2(loose) * (contour ? 0.0 : style.overshoot);
    if (style.taper > 0.0) width *= taper(min(to_ends.x, to_ends.y) / style.taper);
    SAMPLES[index].width = width;
    run = mix(run, vec2(1e6), loose);
    SAMPLES[index].room = min(run.x, run.y);
}
