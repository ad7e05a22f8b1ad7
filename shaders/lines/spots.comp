#version 460
// Places each spot, and files it and its probes under their places.
#include "lines/source.glsl"

// In pixels of depth: a line that only touches a surface is not behind it.
const float TOUCHING = 0.1;
// In pixels across: nor is one that a face covers by less than this, as a face seen edge-on may cover its own edge.
const float GRAZING = 0.3;

void add_probe(uint index, vec2 position, float distance) {
    position -= vec2(lines.probed.min);
    ivec2 size = lines.probed.max - lines.probed.min, pixel = ivec2(floor(position));
    uint next = 0u;
    if (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size))) {
        next = atomicExchange(Words(lines.probe_lists).at[pixel.y * (size.x >> 2) + (pixel.x >> 2)], index + 1u);
    }
    PROBES[index] = Probe(position, distance, next, 0u);
}

void main() {
    BEGIN_SPOT(index);
    uint node_index = SPOTS[index].node, chain_index = SPOTS[index].chain;
    Node node = NODES[node_index];
    Chain chain = chains[chain_index];
    float past = float(index - chain.first_point) * spacing_of(chain) * LENGTH_UNITS - float(node.arc);
    vec2 kept = unfolded(node);
    float share = mix(kept.x, kept.y, clamp(past / max(float(node.extent), 1.0), 0.0, 1.0));
    float in_space = share * node.to.w / mix(node.from.w, node.to.w, share);
    vec2 position = mix(node.from.xy, node.to.xy, share);
    vec3 before = mix(node.from_before, node.to_before, in_space);

    float pixel = 1.0 / (mix(node.from.w, node.to.w, share) * lines.focal), aside = length(node.across);
    float distance = mix(node.from.z, node.to.z, in_space);
    distance -= (TOUCHING + aside * 4.0) * pixel + abs(distance) * 2e-6;
    vec2 tangent = direction(node.to.xy - node.from.xy), across = aside > 0.0 ? node.across : perpendicular(tangent) * GRAZING;
    [[unroll]] for (uint i = 0u; i < SPOT_PROBES; i++) add_probe(index * SPOT_PROBES + i, position + across * (float(i) - 1.0), distance);

    uint next = atomicExchange(Words(lines.spot_lists).at[spot_list(spot_cell(position))], index + 1u);
    SPOTS[index] = Spot(position, tangent, before.z > 0.0 ? before.xy / before.z : position, node_index, chain_index, next, 0u, 1.0, 0.0, 0.0, 0, 0, 0);
}
