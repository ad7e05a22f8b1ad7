#version 460
// Gathers what the rays have found for each sample.
#include "stroke/lines/source.glsl"
#include "stroke/grid.glsl"
#include "stroke/lines/precedence.glsl"

// In pixels of depth: a line is plainly a silhouette if what lies beside it is farther behind than these.
const vec2 PLAIN_STEP = vec2(8.0, 16.0);

uint cell_of(Probe probe) { return cell_index(clamp(ivec2(probe.position), ivec2(0), grid_size - 1)); }

// How many pixels of depth behind a probe the nearest surface is.
float clearance_of(Probe probe) {
    uint cell = cell_of(probe);
    float pixel = dot(pixel_size, vec2(probe.distance, 1.0));
    if (!is_crowded(cell)) return (uintBitsToFloat(probe.nearest) - probe.distance) / pixel;
    return GRID[cell].count >= CELL_HIDDEN || probe.distance > nearest_in(cell) + 2.0 * CROWD_SLOPE * pixel ? -1.0 : 0.0;
}

// Whether a probe sees the background or another object, and not its own.
bool is_open(Probe probe) { return probe.own == floatBitsToUint(3e38) || probe.nearest < probe.own; }

void find_sides(uint index, Probe left, Probe right) {
    uint open = uint(is_open(left)) * OPEN_LEFT | uint(is_open(right)) * OPEN_RIGHT;
    SAMPLES[index].open = open | OPEN_KNOWN;
    enter_figure(SAMPLES[index].inner);
    if (open != 0u && LINE_STYLE.outer != 0u) SAMPLES[index].chosen = sibling(LINE_STYLE.outer);
}

void main() {
    BEGIN(index, POOL_SAMPLES, POOL_CHAINS);
    uint first = SAMPLES[index].probe;
    if (first == NONE) return;
    Probe left = PROBES[first], middle = PROBES[first + 1u], right = PROBES[first + 2u];
    float beside = max(clearance_of(left), clearance_of(right));
    if (max(beside, clearance_of(middle)) < 0.0) SAMPLES[index].covered = 1u;
    // A probe is drawn toward the eye by four times its way aside, and the grid's cells are two pixels.
    SAMPLES[index].plain = smoothstep(PLAIN_STEP.x, PLAIN_STEP.y, beside - 8.0 * distance(left.position, middle.position));
    if (max(left.surface, max(middle.surface, right.surface)) != NONE) SAMPLES[index].given = 0.0;
    // No one walks a crowded cell's list, and any claim is greater than the link at its head.
    uint cell = cell_index(ivec2(in_grid(SAMPLES[index].position)));
    if (is_crowded(cell)) atomicMax(GRID[cell].samples, claim_of(index));
    bool is_known = is_in_grid(left.position) && is_in_grid(right.position) && SAMPLES[index].covered == 0u;
    if (FINDS_SIDES && is_known && !is_crowded(cell_of(left)) && !is_crowded(cell_of(right))) find_sides(index, left, right);
}
