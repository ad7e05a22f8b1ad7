#version 460
// Hands each side to the tracker as a point, at its place in its chain.
#include "stroke/sides.glsl"
#include "stroke/smooth.glsl"
#include "stroke/input.glsl"

// The nearest of the object's own surface under a mark at this place, so that never hides the mark.
float depth_around(Tile tile, vec2 position, uint nearness) {
    float reach = figure.pen.radius / tile.zoom + 0.5;
    ivec2 low = max(ivec2(position - vec2(tile.origin) - reach), 0) & ~3;
    ivec2 high = min(ivec2(position - vec2(tile.origin) + reach), tile.size - 1);
    // A wide mark looks at fewer cells.
    int stride = 4 * (1 + int(reach) / 12);
    for (int y = low.y; y <= high.y; y += stride) {
        for (int x = low.x; x <= high.x; x += stride) nearness = max(nearness, MASK[cell_at(tile, min(ivec2(x, y), high))]);
    }
    return mix(tile.far, tile.near, uintBitsToFloat(nearness));
}

void main() {
    BEGIN_SIDE(index, thread_index(), POOL_LANDINGS);
    Rank rank = RANKS[rank_index(RANK_ROUNDS, index)];
    uint chain = SIDES[rank.leader].led.x, length = SIDES[rank.leader].led.y;
    if (chain == NONE) return;
    // A loop starts at its leader, and an open chain ends there.
    bool closed = rank.leader_key != 0u, first = closed && rank.steps == 0u;
    uint nth = first ? 0u : CHAINS[chain].count - rank.steps - uint(!closed), arc = first ? 0u : length - rank.way;

    enter_figure(figure_of(SIDES[index].subject, 0u));
    find_nearby(index);
    vec2 position = SMOOTHED(4), flow = vec2(0.0);
    vec2 normal = -perpendicular(direction(heading(traced[1], traced[4]) + heading(traced[4], traced[7])));
    float depth = 0.0;
    if (tile.cells != NONE) {
        // Cells are coarse, so flow is averaged over several.
        [[unroll]] for (int i = 0; i < 9; i += 4) flow += unpack_flow(tile, SIDES[nearby[i]].cell.y) / 3.0;
        depth = depth_around(tile, position, SIDES[index].cell.x);
    }
    vec2 arcs = vec2(arc, arc + SIDES[index].extent) / LENGTH_UNITS * tile.zoom;
    add_point(chain, nth, arcs, position * tile.zoom, normal, flow, depth, true);
}
