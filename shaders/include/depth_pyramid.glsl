// A hierarchical depth buffer. Each cell holds a distance along the view that every sample in it is nearer than.
// The cells of level 0 are `PYRAMID_CELL` pixels a side, and each level doubles that.
#ifndef DEPTH_PYRAMID_GLSL
#define DEPTH_PYRAMID_GLSL
#include "common.glsl"

ARRAY(PyramidCells, float);

// The levels lie one after another, each a quarter of the last.
uint pyramid_index(uint level, ivec2 cell) {
    uint start = (frame.pyramid.cells - (frame.pyramid.cells >> 2u * level)) / 3u * 4u;
    return start + uint(cell.y) * (frame.pyramid.columns >> level) + uint(cell.x);
}

float pyramid_cell(uint level, ivec2 cell) { return PyramidCells(frame.pyramid.distances).at[pyramid_index(level, cell)]; }

// The cell of level 0 that a pixel is in, or the nearest in the frame.
ivec2 pyramid_cell_at(vec2 pixel) { return ivec2(clamp(pixel, vec2(0.0), vec2(frame.size - 1))) / int(PYRAMID_CELL); }

// Whether all of the frame between two corners, in pixels, is surely covered by something nearer than `distance`.
bool pyramid_hides(vec2 low, vec2 high, float distance) {
    ivec2 first = pyramid_cell_at(low), last = max(pyramid_cell_at(high), first);
    // The finest level at which it takes at most five cells a side, or else the coarsest.
    uint level = uint(clamp(findMSB(max(last.x - first.x, last.y - first.y)) - 1, 0, int(PYRAMID_LEVELS) - 1));
    first >>= level;
    ivec2 count = (last >> level) - first + 1;
    bool hidden = true;
    for (int turn = 0; turn < count.x * count.y && hidden; turn++) {
        hidden = pyramid_cell(level, first + ivec2(turn % count.x, min(turn / count.x, count.y - 1))) < distance;
    }
    return hidden;
}

// The same for a box in the world, whose axes are as long as half its sides, and `margin` pixels round it.
bool pyramid_hides_box(vec3 center, mat3 axes, float margin) {
    vec3 middle = (frame.clip_from_world * vec4(center, 1.0)).xyw;
    mat3x4 in_clip = mat3x4(frame.clip_from_world) * axes;
    mat3 sides = mat3(in_clip[0].xyw, in_clip[1].xyw, in_clip[2].xyw);
    vec2 low = vec2(1e30), high = vec2(-1e30);
    [[unroll]] for (int i = 0; i < 8; i++) {
        vec3 corner = middle + sides * (vec3(i & 1, i >> 1 & 1, i >> 2) * 2.0 - 1.0);
        vec2 pixel = (corner.xy / max(corner.z, 1e-30) * 0.5 + 0.5) * vec2(frame.size);
        low = min(low, pixel);
        high = max(high, pixel);
    }
    float reach = dot(abs(frame.forward * axes), vec3(1.0));
    float front = dot(center - frame.eye, frame.forward) - reach - 2e-6 * (length(center) + length(frame.eye) + reach);
    return pyramid_hides(low - margin, high + margin, front) && front > frame.near;
}

bool pyramid_hides_instance(BoundedInstance it) {
    mat3x4 rows = mat3x4(it.instance.row0, it.instance.row1, it.instance.row2);
    mat3 axes = transpose(mat3(rows));
    axes = mat3(axes[0] * it.half_size.x, axes[1] * it.half_size.y, axes[2] * it.half_size.z);
    return pyramid_hides_box(vec4(it.center, 1.0) * rows, axes, 1.0);
}
#endif
