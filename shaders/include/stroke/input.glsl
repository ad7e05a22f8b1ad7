// The way into the tracker. A source adds its chains in one dispatch, and their points in a later one.
#include "stroke/chain.glsl"

// Makes this entry a chain of this thread's figure.
void put_chain(uint index, uint count, float length, uint key, bool closed, bool hole) {
    uint slots = figure.pen.style != STYLE_SOLID ? 2u * uint(max(round(length / figure.pen.period), 1.0)) : 0u;
    uint first_point = take(POOL_POINTS, count), first_slot = take(POOL_SLOTS, slots);
    if (index != NONE) CHAINS[index] = Chain(first_point, count, first_slot, slots, length, key, uint(closed), uint(hole), which);
}

// Only if the slots are whole. `arcs` are this point's and, to the bit, the next one's; after a closed chain's last, its length.
void add_point(uint chain_index, uint nth, vec2 arcs, vec2 position, vec2 normal, vec2 flow, float depth, bool takes_marks) {
    Chain chain = CHAINS[chain_index];
    uint index = chain.first_point + nth, next_in_grid = 0u;
    vec2 before = moved(figure.back, position - flow);
    if (takes_marks && figure.fresh == 0u && chain.slots > 0u && nth % uint(FILED_EVERY) == 0u) {
        next_in_grid = atomicExchange(WORDS[point_list(point_cell(before))], index + 1u);
    }
    POINTS[index] = Point(position, normal, flow, before, arcs.x, depth, chain_index, next_in_grid);

    uvec2 slots = min(uvec2(ceil(arcs / chain.extent * float(chain.slots))), chain.slots);
    for (uint slot = slots.x; slot < slots.y; slot++) WORDS[slot_word(chain.first_slot + slot)] = chain_index;
}
