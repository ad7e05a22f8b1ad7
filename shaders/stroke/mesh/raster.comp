#version 460
// A rasteriser with no near plane: it draws triangles into their tiles, or over the probes of lines. A thread fills a small
// triangle itself and leaves a large one, in bands, to a second dispatch with a few threads for each row.
#define ZERO gl_WorkGroupID.z
#include "stroke/host.glsl"
#include "stroke/instance.glsl"
#include "stroke/tile.glsl"
#include "stroke/grid.glsl"
#include "stroke/cut.glsl"

#define BAND_LIST JobListArray(BUFFERS.band_list).at[0]

const int BAND_ROWS = 8;
// A band has one or four threads for each row, which share it a cell at a time.
#define BAND_THREADS STEP.threads
#define ROW_THREADS (STEP.threads / BAND_ROWS)

struct Triangle {
    uvec3 vertices;
    // In homogeneous pixels, with nearness or distance as Z.
    mat3x4 corners;
    // Times (x, y, 1) from `origin`, this gives each corner's weight, unnormalised; inside, none is negative.
    mat3 weights;
    vec2 origin;
    vec2 low;
    vec2 high;
};

// False if it cannot cover a sample.
bool set_up(Tile tile, uint index, out Triangle triangle) {
    triangle.vertices = vertices_of(index);
    [[unroll]] for (int i = 0; i < 3; i++) {
        triangle.corners[i] = projection.pixel_from_mesh * vec4(position_of(triangle.vertices[i]), 1.0);
        if (HIDES) triangle.corners[i].xy = (triangle.corners[i].xy + float(GRID_MARGIN) * triangle.corners[i].w) / 2.0;
    }
    mat3x4 c = triangle.corners;
    vec3 w = vec3(c[0].w, c[1].w, c[2].w);
    float farthest = max(w.x, max(w.y, w.z));
    if (!(farthest > 0.0)) return false;

    triangle.low = vec2(HIDES ? 0.0 : 1.0);
    triangle.high = HIDES ? vec2(grid_size) : vec2(tile.size - 1);
    // Measuring from where it vanishes keeps a very long triangle's edges exact.
    triangle.origin = floor(clamp((w.x == farthest ? c[0].xy : w.y == farthest ? c[1].xy : c[2].xy) / farthest, triangle.low, triangle.high));
    mat3 q;
    [[unroll]] for (int i = 0; i < 3; i++) q[i] = vec3(c[i].xy - triangle.origin * w[i], w[i]) / farthest;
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
    if (HIDES && !BANDS && !may_have_probes(triangle.low, triangle.high)) return false;
    mat3 edges = mat3(cross(q[1], q[2]), cross(q[2], q[0]), cross(q[0], q[1]));
    float area = dot(edges[0], q[0]);
    triangle.weights = transpose(edges) * sign(area);
    // A face that is culled hides nothing.
    return area != 0.0 && (!HIDES || area * instance.winding <= 0.0);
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
        if (opacity_at(cutter, weights, across, down).x <= 0.0) samples &= ~quarter;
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

#include "stroke/hide.glsl"

// Of every `turns` cells along a row, it fills one.
void fill_rows(Tile tile, Triangle triangle, int first_row, int end_row, int turn, int turns) {
    if (HIDES) {
        hide_rows(triangle, first_row, end_row, turn, turns);
        return;
    }
    Cutter cutter;
    if (CUTS_OUT) cutter = cutter_of(triangle.vertices);
    mat3x4 before = triangle.corners;
    bool flows = CELLS && !is_null(projection.positions_before);
    if (flows) {
        [[unroll]] for (int i = 0; i < 3; i++) {
            before[i] = projection.pixel_from_before * vec4(Vec3s(projection.positions_before).at[triangle.vertices[i]], 1.0);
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

Tile own_tile() { return STATES[HIDES ? 0u : instance.subject].tile; }

void fill_band() {
    uint index = thread_index() / BAND_THREADS, count = BAND_LIST.count;
    if (thread_index() == 0u) atomicMax(WORDS[POOL_BANDS], count);
    if (index >= count || !has_room(POOL_BANDS, count)) return;
    Band band = BandArray(BUFFERS.bands).at[index];
    enter_instance(band.instance);
    Tile tile = own_tile();
    Triangle triangle;
    int row = int(band.row + thread_index() / ROW_THREADS % BAND_ROWS);
    if (set_up(tile, band.triangle, triangle)) fill_rows(tile, triangle, row, min(row + 1, rows_of(triangle).y), int(thread_index() % ROW_THREADS), int(ROW_THREADS));
}

void queue_bands(uint triangle, ivec2 rows) {
    uint count = uint(max(rows.y - rows.x + BAND_ROWS - 1, 0) / BAND_ROWS), room = capacity(POOL_BANDS);
    // The count stops well short of wrapping.
    if (count == 0u || BAND_LIST.count > 1u << 30) return;
    uint slot = atomicAdd(BAND_LIST.count, count), groups = (min(slot + count, room) * BAND_THREADS + THREADS - 1u) / THREADS;
    COVER_GROUPS(BAND_LIST, groups);
    for (; rows.x < rows.y && slot < room; rows.x += BAND_ROWS) BandArray(BUFFERS.bands).at[slot++] = Band(instance_index, triangle, uint(rows.x));
}

void fill_triangles() {
    BEGIN_JOB(first);
    Tile tile = own_tile();
    FOR_SHARE(index, first, HIDES || tile.batch == STEP.batch ? instance.triangle_count : 0u) {
        Triangle triangle;
        if (!set_up(tile, index, triangle)) continue;
        ivec2 rows = rows_of(triangle);
        if (any(greaterThan(triangle.high - triangle.low, vec2(SETTINGS.small)))) queue_bands(index, rows);
        else fill_rows(tile, triangle, rows.x, rows.y, 0, 1);
    }
}

void main() {
    if (BANDS) fill_band();
    else fill_triangles();
}
