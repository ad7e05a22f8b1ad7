#version 460
// Gathers what the rays have found for each sample.
#include "stroke/lines/source.glsl"
#include "stroke/grid.glsl"
#include "stroke/lines/precedence.glsl"

// In a crowded cell, what lies this many pixels of depth behind the nearest probe counts as hidden.
const float DEEP = 12.0;

bool is_hidden(Probe probe) {
    uint cell = cell_index(clamp(ivec2(probe.position), ivec2(0), grid_size() - 1));
    if (!is_crowded(cell)) return probe.hidden != 0u;
    float nearest = nearest_in(cell);
    return GRID[cell].count >= CELL_HIDDEN || probe.distance > nearest + DEEP * pixel_width(nearest);
}

void main() {
    BEGIN(index, POOL_SAMPLES, POOL_CHAINS);
    uint first = SAMPLES[index].probe;
    if (first == NONE) return;
    bool covered = true;
    [[unroll]] for (uint i = 0u; i < SAMPLE_PROBES; i++) covered = is_hidden(PROBES[first + i]) && covered;
    SAMPLES[index].covered = uint(covered);
    // No one walks a crowded cell's list, and any claim is greater than the link at its head.
    uint cell = cell_index(ivec2(in_grid(SAMPLES[index].position)));
    if (is_crowded(cell)) atomicMax(GRID[cell].samples, claim_of(index));
}
