#version 460
// Fills the silhouette map. Each side of each triangle is walked through the cells that it crosses, and is kept where the
// depths fall away beyond it. That needs no adjacency, so it serves any level of detail and any pose.
#define ZERO gl_WorkGroupID.z
#include "common.glsl"
#include "jobs.glsl"
#include "shadow_edge.glsl"

layout(binding = BIND_SHADOW) uniform sampler2DArray depths;
layout(binding = BIND_CANVAS, r32ui) uniform uimage2DArray edges;
ARGUMENTS(JobsArgs);
ARRAY(Triangles, uvec3);

// The least fall that is a silhouette, and the distance from a line within which the rasteriser may disagree. In texels.
const float FALL = 1.5, DOUBT = 0.05;
// A steeper ground is taken to end there.
const float STEEPEST = 16.0;

EdgesJob job;

void put(ivec2 cell, uint word) {
    if (any(lessThan(cell, job.area.min)) || any(greaterThanEqual(cell, job.area.max))) return;
    imageAtomicMax(edges, ivec3(cell - job.shift, job.layer), word);
}

vec4 heights_in(ivec2 cell) {
    return textureGather(depths, vec3((vec2(cell - job.shift) + 0.75) / frame.shadows.texels, job.layer)) * job.rise;
}

// Whether a line stands clear of the ground beyond it, unlike a crease or a side within a face, and whether the cell's
// corners agree. `point` is on the line, from the cell's first corner.
bool is_silhouette(ivec2 cell, vec3 line, vec3 point) {
    vec2 corner = step(0.0, line.xy);
    vec4 ground = heights_in(cell + ivec2(2.0 * corner - 1.0));
    vec2 rows = corner.y > 0.0 ? ground.wz : ground.xy, columns = corner.x > 0.0 ? ground.wx : ground.zy;
    vec2 slope = clamp(vec2(rows.y - rows.x, columns.y - columns.x), -STEEPEST, STEEPEST);
    float base = (corner.x > 0.0 ? rows.x : rows.y) - dot(slope, corner);
    vec4 above = heights_in(cell) - base - slope.x * CELL_CORNERS_X - slope.y * CELL_CORNERS_Y, outside = corners_outside(line);
    vec2 doubt = min(0.5 * vec2(greatest_corner(outside), greatest_corner(-outside)), DOUBT);
    float beyond = greatest_corner(mix(vec4(-1e30), above, greaterThan(outside, vec4(doubt.x))));
    float within = -greatest_corner(mix(vec4(-1e30), -above, lessThan(outside, vec4(-doubt.y))));
    return doubt.x > 0.0 && doubt.y > 0.0 && min(within, point.z - base - dot(slope, point.xy)) > beyond + FALL;
}

// Of every `job.lanes` columns along the side's longer axis, it takes one.
void walk(vec3 from, vec3 to, vec2 inside, int lane) {
    bool is_steep = abs(to.y - from.y) > abs(to.x - from.x);
    vec2 normal = vec2(to.y - from.y, from.x - to.x);
    normal *= sign(dot(normal, from.xy - inside)) * inversesqrt(max(dot(normal, normal), 1e-20));
    vec3 a = is_steep ? from.yxz : from, b = is_steep ? to.yxz : to;
    vec3 start = a.x < b.x ? a : b, end = a.x < b.x ? b : a;
    vec2 rate = (end.yz - start.yz) / max(end.x - start.x, 1e-20);

    // Cells just outside the area mark their neighbours in it.
    vec4 area = vec4(job.area.min - SHADOW_EDGE_REACH, job.area.max + SHADOW_EDGE_REACH);
    area = is_steep ? area.yxwz : area;
    vec2 passing = start.x + (area.yw + vec2(-1.0, 1.0) - start.y) / (abs(rate.x) > 1e-9 ? rate.x : 1e-9);
    float first = max(max(start.x, area.x), min(passing.x, passing.y)), last = min(min(end.x, area.z - 0.5), max(passing.x, passing.y));
    if (!(first <= last) || normal == vec2(0.0)) return;
    int column = int(floor(first)) + lane, last_column = int(floor(last));
    if (column > last_column) return;
    do {
        vec2 along = clamp(vec2(column, column + 1), start.x, end.x) - start.x, rows = start.y + rate.x * along;
        vec3 point = start + vec3(1.0, rate) * 0.5 * (along.x + along.y);
        int row = int(floor(min(rows.x, rows.y))), last_row = min(int(floor(max(rows.x, rows.y))), row + 1);
        do {
            ivec2 cell = is_steep ? ivec2(row, column) : ivec2(column, row), aside = ivec2(is_steep, !is_steep);
            vec3 line = vec3(normal, dot(normal, from.xy - vec2(cell) - 0.5));
            if (is_silhouette(cell, line, (is_steep ? point.yxz : point) - vec3(cell, 0.0))) {
                for (int i = -SHADOW_EDGE_REACH; i <= SHADOW_EDGE_REACH; i++) {
                    vec3 there = vec3(normal, line.z - dot(normal, vec2(aside * i)));
                    put(cell + aside * i, pack_shadow_edge(there, i == 0, along.y - along.x > 0.7));
                }
            }
        } while (++row <= last_row);
    } while ((column += int(job.lanes)) <= last_column);
}

void main() {
    if (group_index() >= args.groups) return;
    FIND_JOB(which, EdgesJobArray(args.jobs), args.count, first_group, group_index())
    job = EdgesJobArray(args.jobs).at[which];
    uint thread = (group_index() - job.first_group) * GROUP + gl_LocalInvocationIndex;
    if (thread / job.lanes >= job.triangles) return;
    uvec3 vertices = Triangles(job.indices).at[thread / job.lanes];
    mat3 corners;
    [[unroll]] for (int i = 0; i < 3; i++) corners[i] = (job.cell_from_mesh * vec4(Vec3s(job.positions).at[vertices[i]], 1.0)).xyz;
    int side = 0;
    do {
        walk(corners[0], corners[1], corners[2].xy, int(thread % job.lanes));
        corners = mat3(corners[1], corners[2], corners[0]);
    } while (++side < 3);
}
