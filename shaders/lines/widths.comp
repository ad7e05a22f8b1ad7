#version 460
// Measures the run that each spot lies in. Short runs fade, so that no line pops, and ends taper.
#include "lines/source.glsl"

// Steps to the end of a spot's run, up to `most`; whether that is its chain's end too; and whether a double takes over.
int run_from(Chain chain, uint spot, int way, int most, out bool loose, out bool relieved) {
    uint hidden = SPOTS[spot].hidden;
    loose = relieved = false;
    for (int steps = 1; steps <= most; steps++) {
        loose = !reaches(chain, spot, steps * way);
        uint other = step_along(chain, spot, steps * way);
        relieved = !loose && hidden == 0u && SPOTS[other].hidden == 0u && SPOTS[other].share <= 0.0;
        if (loose || SPOTS[other].hidden != hidden || SPOTS[other].share <= 0.0) return steps - 1;
    }
    return most;
}

void main() {
    BEGIN_SPOT(index);
    Spot spot = SPOTS[index];
    Manner manner = MANNER;
    if (manner.figures[spot.hidden] == NONE) return;
    Chain chain = chains[spot.chain];
    // A solid line goes a step under the double that takes over, so that no gap shows between them.
    [[unroll]] for (int way = -1; way <= 1; way += 2) {
        uint other = step_along(chain, index, way);
        if (figure.pen.style == STYLE_SOLID && spot.hidden + SPOTS[other].hidden == 0u) spot.share = max(spot.share, SPOTS[other].share);
    }
    if (spot.share <= 0.0) return;
    // Intersections come and go as contours do.
    bool contour = KIN[spot.chain].kind != 0u;
    int most = min(int(max(manner.taper, CRUMB.y)) + 1, 1024);
    bvec2 loose, relieved;
    vec2 run = vec2(run_from(chain, index, -1, most, loose.x, relieved.x), run_from(chain, index, 1, most, loose.y, relieved.y)) * spacing_of(chain);
    float width = spot.share;
    // A contour that runs from one crease or double to another is part of a longer line. A small loop only doubles itself.
    bool bridges = chain.closed == 0u ? all(bvec2(uvec2(relieved) | uvec2(loose))) : all(relieved) && chain.extent > CRUMB.y * 4.0;
    if (contour && !bridges || spot.hidden != 0u) width *= smoothstep(CRUMB.x, CRUMB.y, min(run.x + run.y, chain.extent));

    vec2 to_ends = chain.closed != 0u ? mix(run, vec2(1e6), loose) : run + vec2(loose) * (contour ? 0.0 : manner.overshoot);
    if (manner.taper > 0.0) width *= taper(min(to_ends.x, to_ends.y) / manner.taper);
    SPOTS[index].width = width;
    run = mix(run, vec2(1e6), loose);
    SPOTS[index].room = min(run.x, run.y);
}
