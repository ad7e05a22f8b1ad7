#version 460
// Places each sample. Unless the depth pyramid settles that it is hidden, it and its probes are filed in the grid.
#include "stroke/lines/source.glsl"
#include "stroke/grid.glsl"

// In pixels of depth: a line that only touches a surface is not behind it.
const float TOUCHING = 0.1;
// In pixels across: nor is one that a face covers by less than this, as a face seen edge-on may cover its own edge.
const float GRAZING = 0.3;
// A detail is baked on a smoothed surface, which may lie this far under the true one, in radii of its mesh.
const float SMOOTHED = 0.012;

void add_probe(uint index, vec2 place, float distance, uint surface, uint object) {
    uint next = 0u;
    if (is_in_grid(place)) {
        uint cell = cell_index(ivec2(place));
        next = atomicExchange(GRID[cell].probes, index + 1u);
        atomicAdd(GRID[cell].count, 1u);
        atomicMax(GRID[cell].nearest, ~floatBitsToUint(max(distance, 0.0)));
        if (next == 0u) atomicOr(OCCUPANCY[occupancy_word(ivec2(place))], 1u << uint(place.x) % 32u);
    }
    PROBES[index] = Probe(place, distance, next, floatBitsToUint(3e38), surface, object, floatBitsToUint(3e38));
}

void main() {
    BEGIN_SAMPLE(index, chain, POOL_PROBES);
    uint node_index = SAMPLES[index].node;
    Node node = NODES[node_index];
    float past = float(index - chain.first_point) * spacing_of(chain) * LENGTH_UNITS - float(node.arc);
    vec2 kept = unfolded(node);
    float share = mix(kept.x, kept.y, clamp(past / max(float(node.extent), 1.0), 0.0, 1.0));
    float in_space = share * node.to.w / mix(node.from.w, node.to.w, share);
    vec2 position = mix(node.from.xy, node.to.xy, share);
    vec3 before = mix(node.from_before, node.to_before, in_space);

    float depth = mix(node.from.z, node.to.z, in_space), aside = length(node.across);
    float distance = depth - (TOUCHING + aside * 4.0) * pixel_width(depth) - abs(depth) * 2e-6;
    if (BLENDS_POINTS && node.kind == KIND_DETAIL) distance -= SMOOTHED * INSTANCES[node.instance].sphere.w * PROJECTIONS[node.instance].scale;
    vec2 tangent = direction(node.to.xy - node.from.xy), across = aside > 0.0 ? node.across : perpendicular(tangent) * GRAZING;
    bool settled = !keeps_hidden() && is_occluded(position - abs(across), position + abs(across), hiding_distance(distance, 1.0));
    uint probe = settled || !is_in_grid(in_grid(position)) ? NONE : take(POOL_PROBES, SAMPLE_PROBES), next = 0u;
    if (probe != NONE) {
        uint surface = (node.flags & NODE_ON_SURFACE) != 0u ? INSTANCES[node.instance].surface : NONE;
        uint object = FINDS_SIDES ? INSTANCES[node.instance].object : NONE;
        [[unroll]] for (uint i = 0u; i < SAMPLE_PROBES; i++) add_probe(probe + i, in_grid(position + across * (float(i) - 1.0)), distance, surface, object);
        next = atomicExchange(GRID[cell_index(ivec2(in_grid(position)))].samples, index + 1u);
    }
    vec2 was = before.z > 0.0 ? before.xy / before.z : moved(figure.back, position);
    uint covered = uint(settled || (node.flags & NODE_CULLED) != 0u);
    uint pen = KIND_PENS ? sibling(row_of_kind(drawn_kind(node))) : node.figure;
    SAMPLES[index] = Sample(position, tangent, was, node_index, SAMPLES[index].curve, next, probe, covered, 0u, depth, 0u, pen, pen, pen, 0.0,
                            mix(node.widths.x, node.widths.y, in_space), 1.0, 0.0, 0.0, 0u, 1.0, 0u, 0.0, 0.0, 0, 0, 0);
}
