#version 460
// Measures the run that each spot lies in. Short runs fade, so that no line pops, and ends taper.
#include "lines/source.glsl"

// In pixels: a run of contour or of hidden line is gone at the first length and whole at the second.
const vec2 CRUMB = vec2(6.0, 14.0);

// Steps to the end of a spot's run, up to `most`, and whether that is its chain's end too.
int run_from(Chain chain, uint spot, int way, int most, out bool loose) {
    uint hidden = SPOTS[spot].hidden;
    loose = false;
    for (int steps = 1; steps <= most; steps++) {
        loose = !reaches(chain, spot, steps * way);
        uint other = step_along(chain, spot, steps * way);
        if (loose || SPOTS[other].hidden != hidden || SPOTS[other].share <= 0.0) return steps - 1;
    }
    return most;
}

void main() {
    BEGIN_SPOT(index);
    Spot spot = SPOTS[index];
    if (spot.share <= 0.0) return;
    Chain chain = chains[spot.chain];
    Manner manner = MANNER;
    // Intersections come and go as contours do.
    bool contour = KIN[spot.chain].kind != 0u;
    int most = min(int(max(manner.taper, CRUMB.y)) + 1, 1024);
    bool starts, ends;
    vec2 run = vec2(run_from(chain, index, -1, most, starts), run_from(chain, index, 1, most, ends)) * spacing_of(chain);
    bvec2 loose = bvec2(starts, ends);
    float width = spot.share;
    // A contour that runs from one crease to another is part of a longer line.
    bool bridges = chain.closed == 0u && all(loose);
    if (contour && !bridges || spot.hidden != 0u) width *= smoothstep(CRUMB.x, CRUMB.y, min(run.x + run.y, chain.extent));

    vec2 to_ends = chain.closed != 0u ? mix(run, vec2(1e6), loose) : run + vec2(loose) * (contour ? 0.0 : manner.overshoot);
    if (manner.taper > 0.0) width *= taper(min(to_ends.x, to_ends.y) / manner.taper);
    SPOTS[index].width = width;
    run = mix(run, vec2(1e6), loose);
    SPOTS[index].room = min(run.x, run.y);
}
