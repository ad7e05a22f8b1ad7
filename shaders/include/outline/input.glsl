// The way into the tracker. A source adds its chains in one dispatch, and their points in a later one.
#include "outline/chain.glsl"

// NONE if the chain is too short to matter, or finds no room.
uint add_chain(uint count, float length, uint key, bool closed, bool hole) {
    bool marked = figure.pen.style != STYLE_SOLID;
    if (length <= 0.0 || marked && hole && length < figure.pen.period * FADING_HOLE * 0.75) return NONE;
    uint slots = marked ? 2u * uint(max(round(length / figure.pen.period), 1.0)) : 0u;
    uint index = take(COUNT_CHAINS, figure.chains, 1u);
    uint first_point = take(COUNT_POINTS, figure.points, count), first_slot = take(COUNT_SLOTS, figure.slots, slots);
    if (index != NONE) chains[index] = Chain(first_point, count, first_slot, slots, length, key, uint(closed), uint(hole));
    return index;
}

// Only if `is_whole()`. `arcs` are this point's and, to the bit, the next one's; after a closed chain's last, its length.
void add_point(uint chain_index, uint nth, vec2 arcs, vec2 position, vec2 normal, vec2 flow, float depth, bool takes_marks) {
    Chain chain = chains[chain_index];
    uint index = chain.first_point + nth, next_in_grid = 0u;
    vec2 before = moved(figure.back, position - flow);
    if (takes_marks && figure.fresh == 0u && chain.slots > 0u && nth % uint(FILED_EVERY) == 0u) {
        next_in_grid = atomicExchange(words[grid_list(figure.point_grid, ivec2(floor(before / search_radius())))], index + 1u);
    }
    points[index] = Point(position, normal, flow, before, arcs.x, depth, chain_index, next_in_grid);

    uvec2 slots = min(uvec2(ceil(arcs / chain.extent * float(chain.slots))), chain.slots);
    for (uint slot = slots.x; slot < slots.y; slot++) words[slot_word(chain.first_slot + slot)] = chain_index;
}
