#version 460
// Rasterises triangles into their tiles, with no culling and no near plane. A thread fills a small
// triangle itself and leaves a large one, in bands, to a second dispatch with a few threads for each row.
#define ZERO gl_WorkGroupID.z
#include "outline/host.glsl"
#include "outline/tile.glsl"
#include "jobs.glsl"
#include "outline/cut.glsl"

ARGUMENTS(ItemsArgs);

const int BAND_ROWS = 8;
// Threads that share a row of a band, a cell at a time.
const int ROW_THREADS = 4, BAND_THREADS = BAND_ROWS * ROW_THREADS;

ARRAY(Triangles, uvec3);

struct Triangle {
    uvec3 vertices;
    // In homogeneous pixels, with nearness as Z.
    mat3x4 corners;
    // Times (x, y, 1) from `origin`, this gives each corner's weight, unnormalised; inside, none is negative.
    mat3 weights;
    vec2 origin;
    vec2 low;
    vec2 high;
};

// False if it cannot cover a sample.
bool set_up(Item item, Tile tile, uint index, out Triangle triangle) {
    triangle.vertices = Triangles(item.indices).at[index];
    [[unroll]] for (int i = 0; i < 3; i++) {
        triangle.corners[i] = item.pixel_from_mesh * vec4(Vec3s(item.positions).at[triangle.vertices[i]], 1.0);
    }
    mat3x4 c = triangle.corners;
    vec3 w = vec3(c[0].w, c[1].w, c[2].w);
    float farthest = max(w.x, max(w.y, w.z));
    if (!(farthest > 0.0)) return false;

    triangle.low = vec2(1.0);
    triangle.high = vec2(tile.size - 1);
    triangle.origin = vec2(0.0);
    mat3 q = mat3(c[0].xyw, c[1].xyw, c[2].xyw) / farthest;
    if (min(w.x, min(w.y, w.z)) > farthest * 1e-4) {
        mat3x2 p = mat3x2(c[0].xy / w.x, c[1].xy / w.y, c[2].xy / w.z);
        triangle.low = max(triangle.low, min(p[0], min(p[1], p[2])));
        triangle.high = min(triangle.high, max(p[0], max(p[1], p[2])));
        // Measuring from near the triangle keeps a tiny one's edges exact.
        triangle.origin = floor(triangle.low);
        [[unroll]] for (int i = 0; i < 3; i++) q[i] = vec3(p[i] - triangle.origin, 1.0) * (w[i] / farthest);
    }
    float first_row = HIDES ? triangle.low.y : (ceil(triangle.low.y * 4.0 - 0.5) + 0.5) / 4.0;
    if (triangle.low.x > triangle.high.x || first_row > triangle.high.y) return false;
    mat3 edges = mat3(cross(q[1], q[2]), cross(q[2], q[0]), cross(q[0], q[1]));
    float area = dot(edges[0], q[0]);
    triangle.weights = transpose(edges) * sign(area);
    return area != 0.0;
}

// The corners' weights at a point, or near it if it lies outside.
vec3 weights_at(Triangle triangle, vec2 point) {
    vec3 weights = max(triangle.weights * vec3(point - triangle.origin, 1.0), 1e-30);
    return weights / (weights.x + weights.y + weights.z);
}

// Takes the samples that are cut away out of a word, a quarter of a pixel at a time.
uint uncut(uint samples, Triangle triangle, Cutter cutter, ivec2 pixel) {
    vec3 middle = weights_at(triangle, vec2(pixel) + vec2(1.0, 0.5));
    vec3 across = weights_at(triangle, vec2(pixel) + vec2(2.0, 0.5)) - middle;
    vec3 down = weights_at(triangle, vec2(pixel) + vec2(1.0, 1.5)) - middle;
    for (int i = 0; i < 8; i++) {
        uint quarter = 0x0303u << ((i & 3) * 2 + (i >> 2) * 16);
        if ((samples & quarter) == 0u) continue;
        vec3 weights = weights_at(triangle, vec2(pixel) + vec2(i & 3, i >> 2) * 0.5 + 0.25);
        if (is_cut_at(cutter, weights, across, down)) samples &= ~quarter;
    }
    return samples;
}

// Gives a cell the nearness and flow at the nearer end of a stretch of a row.
void touch_cell(Tile tile, uint cell, Triangle triangle, mat3x4 before, bool flows, vec2 ends, float y) {
    vec3 one = weights_at(triangle, vec2(ends.x, y)), other = weights_at(triangle, vec2(ends.y, y));
    vec4 here = triangle.corners * one, there = triangle.corners * other;
    if (there.z > here.z) {
        here = there;
        one = other;
    }
    float nearness = clamp(here.z, 1e-30, 1.0);
    atomicMax(MASK[cell], floatBitsToUint(nearness));
    if (!flows) return;
    vec4 was = before * one;
    vec2 flow = was.w > 0.0 && here.w > 0.0 ? here.xy / here.w - was.xy / was.w : vec2(0.0);
    atomicMax(MASK[cell + 1u], pack_flow(tile, nearness, flow * tile.zoom));
}

#include "lines/hide.glsl"

// Of every `turns` cells along a row, it fills one.
void fill_rows(Item item, Tile tile, Triangle triangle, int first_row, int end_row, int turn, int turns) {
    if (HIDES) {
        hide_rows(item, tile, triangle, first_row, end_row, turn, turns);
        return;
    }
    Cutter cutter;
    if (CUTS_OUT) cutter = cutter_of(item, triangle.vertices);
    mat3x4 before = triangle.corners;
    bool flows = CELLS && !is_null(item.positions_before);
    if (flows) {
        [[unroll]] for (int i = 0; i < 3; i++) {
            before[i] = item.pixel_from_before * vec4(Vec3s(item.positions_before).at[triangle.vertices[i]], 1.0);
        }
    }
    vec3 slopes = triangle.weights[0];
    vec3 inverse = -1.0 / mix(slopes, vec3(1e-18), lessThan(abs(slopes), vec3(1e-18)));

    for (int row = first_row; row < end_row; row++) {
        vec4 y = float(row) - triangle.origin.y + SAMPLE_ROWS;
        vec4 left = vec4(triangle.low.x), right = vec4(triangle.high.x);
        [[unroll]] for (int i = 0; i < 3; i++) {
            vec4 x = triangle.origin.x + (triangle.weights[1][i] * y + triangle.weights[2][i]) * inverse[i];
            left = inverse[i] < 0.0 ? max(left, x) : left;
            right = inverse[i] < 0.0 ? right : min(right, x);
        }
        Spans spans = spans_between(tile, left, right);
        for (int cell = (spans.pixels.x & ~3) + turn * 4; cell < spans.pixels.y; cell += turns * 4) {
            ivec2 ends = ivec2(max(cell, spans.pixels.x), min(cell + 4, spans.pixels.y));
            bool touched = false;
            for (int x = ends.x & ~1; x < ends.y; x += 2) {
                uint samples = samples_in(spans, x);
                if (CUTS_OUT) samples = uncut(samples, triangle, cutter, ivec2(x, row));
                if (samples != 0u) atomicOr(MASK[word_at(tile, ivec2(x, row))], samples);
                touched = touched || samples != 0u;
            }
            if (CELLS && touched && tile.cells != NONE) {
                touch_cell(tile, cell_at(tile, ivec2(cell, row)), triangle, before, flows, vec2(ends), float(row) + 0.5);
            }
        }
    }
}

ivec2 rows_of(Triangle triangle) { return ivec2(triangle.low.y, ceil(triangle.high.y)); }

void fill_bands() {
    FOR_EACH(thread, min(Words(inking.band_counter).at[3], inking.band_capacity) * BAND_THREADS) {
        Band band = BandArray(inking.bands).at[within(thread, thread_end) / BAND_THREADS];
        Item item = ItemArray(args.items).at[band.item];
        Tile tile = TILES[item.owner];
        Triangle triangle;
        int row = int(band.row + thread / ROW_THREADS % BAND_ROWS);
        if (!set_up(item, tile, band.triangle, triangle)) continue;
        fill_rows(item, tile, triangle, row, min(row + 1, rows_of(triangle).y), int(thread % ROW_THREADS), ROW_THREADS);
    }
}

// Queues as many of a triangle's rows as there is room for, and gives the first that is left.
int queue_bands(uint item, uint triangle, ivec2 rows) {
    uint count = uint(max(rows.y - rows.x + BAND_ROWS - 1, 0) / BAND_ROWS);
    // Once the list is full nobody adds to its counter, which so cannot wrap.
    if (Words(inking.band_counter).at[3] >= inking.band_capacity) return rows.x;
    uint slot = atomicAdd(Words(inking.band_counter).at[3], count);
    atomicMax(Words(inking.band_counter).at[0], min(((slot + count) * BAND_THREADS + GROUP - 1u) / GROUP, GROUPS_IN_ROW));
    for (; rows.x < rows.y && slot < inking.band_capacity; rows.x += BAND_ROWS) {
        BandArray(inking.bands).at[slot++] = Band(item, triangle, uint(rows.x));
    }
    return rows.x;
}

void fill_triangles() {
    FIND_JOB(which, ItemArray(args.items), args.count, first_group, group_index())
    Item item = ItemArray(args.items).at[which];
    Tile tile = TILES[item.owner];
    uint first = (group_index() - item.first_group) * GROUP * args.share;
    uint end = min(first + GROUP * args.share, item.count);
    for (uint index = first + gl_LocalInvocationIndex; index < end; index += GROUP) {
        Triangle triangle;
        if (!set_up(item, tile, index, triangle)) continue;
        ivec2 rows = rows_of(triangle);
        if (any(greaterThan(triangle.high - triangle.low, vec2(args.small)))) rows.x = queue_bands(which, index, rows);
        fill_rows(item, tile, triangle, rows.x, rows.y, 0, 1);
    }
}

void main() {
    if (BANDS) fill_bands();
    else fill_triangles();
}
