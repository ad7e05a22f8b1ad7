// The grid of cells, two pixels a side, under which probes and samples are filed.
#define GRID CellArray(BUFFERS.cells).at
#define OCCUPANCY Words(BUFFERS.occupancy).at
#define PROBES ProbeArray(BUFFERS.probes).at

// A cell with more probes than this, about eight lines, is crowded. One ray then stands for them all, and one line is
// drawn in it. That keeps the work linear where thousands of lines meet.
const uint CROWDED = 48u;
// In pixels of depth: how far a surface may slope within a crowded cell.
const float CROWD_SLOPE = 6.0;
const uint CELL_HIDDEN = 0x80000000u;

// These are read once. The width of a pixel is X times its distance, plus Y.
ivec2 grid_size = (ivec2(VIEW.size) + 1) / 2 + int(GRID_MARGIN);
vec2 pixel_size = vec2(pixel_width(1.0) - pixel_width(0.0), pixel_width(0.0));
float near_plane = VIEW.near;

vec2 in_grid(vec2 pixel) { return (pixel + float(GRID_MARGIN)) / 2.0; }

bool is_in_grid(vec2 place) { return all(greaterThanEqual(place, vec2(0.0))) && all(lessThan(place, vec2(grid_size))); }

uint cell_index(ivec2 cell) { return uint(cell.y * grid_size.x + cell.x); }

uint occupancy_word(ivec2 cell) { return uint(cell.y * ((grid_size.x + 31) / 32) + cell.x / 32); }

bool is_crowded(uint cell) { return (GRID[cell].count & ~CELL_HIDDEN) > CROWDED; }

float nearest_in(uint cell) { return uintBitsToFloat(~GRID[cell].nearest); }

// A quick test for a box of at most two rows within one word of the occupancy, as most of a fine mesh's triangles are.
bool may_have_probes(vec2 low, vec2 high) {
    ivec2 first = min(ivec2(max(low - 0.01, 0.0)), grid_size - 1), last = min(ivec2(high + 0.01), grid_size - 1);
    uint cells = OCCUPANCY[occupancy_word(first)] | OCCUPANCY[occupancy_word(ivec2(first.x, last.y))];
    return last.y - first.y > 1 || first.x / 32 != last.x / 32 || (cells & NONE << first.x % 32 & NONE >> 31 - last.x % 32) != 0u;
}
