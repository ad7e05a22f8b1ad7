#version 460
// Hands each side to the tracker as a point, at its place in its chain.
#include "outline/sides.glsl"
#include "outline/smooth.glsl"
#include "outline/input.glsl"

// The nearest of the object's own surface under a mark at this place, so that never hides the mark.
float depth_around(Tile tile, vec2 position, uint nearness) {
    float reach = figure.pen.radius / tile.zoom + 0.5;
    ivec2 low = max(ivec2(position - vec2(tile.origin) - reach), 0) & ~3;
    ivec2 high = min(ivec2(position - vec2(tile.origin) + reach), tile.size - 1);
    // A wide mark looks at fewer cells.
    int stride = 4 * (1 + int(reach) / 12);
    for (int y = low.y; y <= high.y; y += stride) {
        for (int x = low.x; x <= high.x; x += stride) nearness = max(nearness, mask[cell_at(tile, ivec2(x, y))]);
    }
    return mix(tile.far, tile.near, uintBitsToFloat(nearness));
}

void main() {
    BEGIN_SIDE(index, thread_index());
    Rank rank = ranks[args.source + index];
    uint chain = sides[rank.leader].led.x, length = sides[rank.leader].led.y;
    if (chain == NONE || !is_whole()) return;
    // A loop starts at its leader, and an open chain ends there.
    bool closed = rank.leader_key != 0u, first = closed && rank.steps == 0u;
    uint nth = first ? 0u : chains[chain].count - rank.steps - uint(!closed), arc = first ? 0u : length - rank.way;

    Tile tile = tiles[which];
    find_nearby(index);
    vec2 position = SMOOTHED(4), flow = vec2(0.0);
    vec2 normal = -perpendicular(direction(heading(traced[1], traced[4]) + heading(traced[4], traced[7])));
    float depth = 0.0;
    if (tile.cells != NONE) {
        // Cells are coarse, so flow is averaged over several.
        [[unroll]] for (int i = 0; i < 9; i += 4) flow += unpack_flow(tile, sides[nearby[i]].cell.y) / 3.0;
        depth = depth_around(tile, position, sides[index].cell.x);
    }
    vec2 arcs = vec2(arc, arc + sides[index].extent) / LENGTH_UNITS * tile.zoom;
    add_point(chain, nth, arcs, position * tile.zoom, normal, flow, depth, true);
}
