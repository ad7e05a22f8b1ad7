#version 460
// Fills the visibility buffer. It runs twice: for the nearest depth, and then for the triangle that has it.
// A thread draws a small triangle. A large one is listed for each tile of its box, which with `BANDS` a workgroup draws.
#include "hatch/pass.glsl"
#include "hatch/triangle.glsl"
#include "hatch/paint.glsl"
#include "jobs.glsl"

// Neighbours round their shared side differently, so each reaches this many pixels past it.
const float OVERLAP = 0.01;

// Whether the surface has a hole there.
bool is_cut(HatchJob job, HatchTriangle it, ivec2 pixel, int index, vec3 edges, float depth) {
    uint flags = MESH(job).flags;
    if (TEXTURE_ALPHA && (flags & HATCH_HAS_ALPHA) != 0u) {
        HatchPaint paint = MESH(job).paint;
        if (paint_at(paint, it.vertices, edges / dot(edges, vec3(1.0)), vec3(0.0), vec3(0.0)).y < paint.cutoff) return true;
    }
    // Only an effect's own shader knows where it cuts, and the picture's depth tells.
    float distance = view_distance(depth);
    return CUTS_OUT && (flags & HATCH_IS_CUT) != 0u && solid_distance(pixel, index) > distance + 3.0 * pixel_length(distance);
}

void fill(HatchJob job, HatchTriangle it, uint number, Rect area, ivec2 start, int stride) {
    vec3 least = -OVERLAP * (abs(it.edges[0]) + abs(it.edges[1]));
    ivec2 pixel = area.min + start;
    if (any(greaterThanEqual(pixel, area.max))) return;
    uint turn = 0u;
    do {
        vec3 middle = edges_at(it, vec2(pixel));
        [[unroll]] for (int i = 0; i < SAMPLES; i++) {
            vec3 edges = middle + it.edges * vec3(sample_offset(i), 0.0);
            float depth = dot(edges, it.depths);
            bool is_in = all(greaterThanEqual(edges, least)) && (depth <= 1.0 || it.depth_range.y < 0.999);
            depth = max(clamp(depth, it.depth_range.x, it.depth_range.y), 1e-30);
            if (!is_in) continue;
            uint held = Words(args.visibility).at[visibility_at(pixel, i)], own = floatBitsToUint(depth);
            if (own < held || is_cut(job, it, pixel, i, edges, depth)) continue;
            atomicMax(Words(args.visibility).at[visibility_at(pixel, i + int(args.round) * SAMPLES)], args.round == 0u ? own : number + 1u);
        }
        pixel.x += stride;
        if (pixel.x >= area.max.x) pixel = ivec2(area.min.x + start.x, pixel.y + stride);
    } while (++turn < max(args.small, HATCH_TILE * HATCH_TILE) && pixel.y < area.max.y);
}

// Whether a side of the triangle leaves all of these pixels out.
bool misses(HatchTriangle it, Rect area) {
    vec2 half_size = 0.5 * vec2(area.max - area.min);
    vec3 most = edges_at(it, vec2(area.min) + half_size - 0.5) + abs(it.edges[0]) * half_size.x + abs(it.edges[1]) * half_size.y;
    return any(lessThan(most, vec3(0.0)));
}

void main() {
    if (group_index() >= LIST(BANDS ? HATCH_TILES : HATCH_CHUNKS).count) return;
    uvec3 item = BANDS ? Triples(args.tiles).at[group_index()] : uvec3(Pairs(args.chunks).at[group_index()], 0u);
    HatchJob job = JOBS.at[item.x];
    uint triangle = item.y + (BANDS ? 0u : gl_LocalInvocationIndex);
    if (triangle >= MESH(job).triangles) return;
    HatchTriangle it = hatch_triangle(job, triangle);
    ivec2 size = it.bounds.max - it.bounds.min, tiles = (size + int(HATCH_TILE) - 1) / int(HATCH_TILE);
    if (size.x <= 0 || size.y <= 0) return;
    if (BANDS) {
        ivec2 corner = it.bounds.min + ivec2(item.z % uint(tiles.x), item.z / uint(tiles.x)) * int(HATCH_TILE);
        Rect area = Rect(corner, min(corner + int(HATCH_TILE), it.bounds.max));
        if (!misses(it, area)) fill(job, it, job.first + triangle, area, ivec2(gl_LocalInvocationIndex % 8u, gl_LocalInvocationIndex / 8u), 8);
    } else if (uint(size.x * size.y) <= args.small) {
        fill(job, it, job.first + triangle, it.bounds, ivec2(0), 1);
    } else if (args.round == 0u) {
        uint count = uint(tiles.x * tiles.y), first = atomicAdd(LIST(HATCH_TILES).count, count);
        for (uint tile = 0u; tile < count && first + tile < args.tile_capacity; tile++) {
            Triples(args.tiles).at[first + tile] = uvec3(item.x, triangle, tile);
        }
    }
}
