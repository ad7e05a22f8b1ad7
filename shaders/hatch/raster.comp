#version 460
// Fills the visibility buffer. It runs twice: for the nearest depth, and then for the triangle that has it.
// A thread draws a small triangle. A large one is listed for each tile that it touches, which with `BANDS` a workgroup draws.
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
        // All of a pixel's loads go out together, since a GPU would wait for each in turn.
        uvec4 held = uvec4(~0u);
        [[unroll]] for (int i = 0; i < SAMPLES; i++) {
            bool is_in = all(greaterThanEqual(middle + it.edges * vec3(sample_offset(i), 0.0), least));
            if (is_in) held[i] = Words(args.visibility).at[visibility_at(pixel, i)];
        }
        [[unroll]] for (int i = 0; i < SAMPLES; i++) {
            vec3 edges = middle + it.edges * vec3(sample_offset(i), 0.0);
            float exact = dot(edges, it.depths), depth = max(clamp(exact, it.depth_range.x, it.depth_range.y), 1e-30);
            uint own = floatBitsToUint(depth);
            bool is_clipped = exact > 1.0 && it.depth_range.y > 0.999;
            if (own < held[i] || is_clipped || is_cut(job, it, pixel, i, edges, depth)) continue;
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

Rect tile_of(HatchTriangle it, uint tile) {
    uint columns = (uint(it.bounds.max.x - it.bounds.min.x) + HATCH_TILE - 1u) / HATCH_TILE;
    ivec2 corner = it.bounds.min + ivec2(tile % columns, tile / columns) * int(HATCH_TILE);
    return Rect(corner, min(corner + int(HATCH_TILE), it.bounds.max));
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
        fill(job, it, job.first + triangle, tile_of(it, item.z), ivec2(gl_LocalInvocationIndex % 8u, gl_LocalInvocationIndex / 8u), 8);
    } else if (uint(size.x * size.y) <= args.small) {
        fill(job, it, job.first + triangle, it.bounds, ivec2(0), 1);
    } else if (args.round == 0u) {
        // A sliver misses most of its box. Places for a few tiles at a time are taken at once.
        uint count = uint(tiles.x * tiles.y);
        for (uint batch = 0u; batch < (count + 31u) / 32u; batch++) {
            uint hits = 0u, first = batch * 32u;
            for (uint nth = 0u; nth < min(count - first, 32u); nth++) hits |= uint(!misses(it, tile_of(it, first + nth))) << nth;
            uint place = atomicAdd(LIST(HATCH_TILES).count, uint(bitCount(hits)));
            for (uint nth = 0u; nth < 32u && hits != 0u && place + nth < args.tile_capacity; nth++) {
                Triples(args.tiles).at[place + nth] = uvec3(item.x, triangle, first + uint(findLSB(hits)));
                hits &= hits - 1u;
            }
        }
    }
}
