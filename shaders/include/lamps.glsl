// The lamps that reach a point of the world.
#ifndef LAMPS_GLSL
#define LAMPS_GLSL
#include "common.glsl"

// Aligned, so that a GPU reads a `Lamp` in three loads and not twelve.
layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer LampRecords { mat3x4 at[]; };
layout(buffer_reference, std430, buffer_reference_align = 4) readonly buffer LampLists { uint at[]; };

// The entries of the list of the point's cell: from X up to Y.
uvec2 lamps_near(vec3 world) {
    vec3 at = (world - frame.lamps.corner) * frame.lamps.scale;
    uvec3 size = frame.lamps.size;
    bool in_grid = all(greaterThanEqual(at, vec3(0.0))) && all(lessThan(at, vec3(size)));
    uvec3 cell = in_grid ? uvec3(at) : uvec3(0u);
    uint index = (cell.z * size.y + cell.y) * size.x + cell.x;
    LampLists lists = LampLists(frame.lamps.lists);
    return in_grid ? uvec2(lists.at[index], lists.at[index + 1u]) : uvec2(0u);
}

// The lamp at the front of `entries`, which must not be empty.
Lamp first_lamp(uvec2 entries) {
    mat3x4 record = LampRecords(frame.lamps.lamps).at[LampLists(frame.lamps.lists).at[within(entries.x, entries.y)]];
    return Lamp(record[0].xyz, record[0].w, record[1].xyz, record[1].w, record[2].xyz, record[2].w);
}

// How squarely a lamp meets a point, from 0 to 1, faded by distance and toward the edge of its cone.
float lamp_strength(Lamp lamp, vec3 world, vec3 normal) {
    vec3 way = lamp.position - world;
    float squared = dot(way, way), window = clamp(1.0 - squared * lamp.falloff, 0.0, 1.0);
    // Most lamps in a list are behind the point or out of range, which their first load tells.
    if (window == 0.0 || dot(normal, way) <= 0.0) return 0.0;
    way *= inversesqrt(max(squared, 1e-30));
    return clamp(dot(normal, way), 0.0, 1.0) * clamp(dot(lamp.axis, way) + lamp.cone, 0.0, 1.0) * window * window;
}

// The light of all the lamps on a point.
vec3 lamplight(vec3 world, vec3 normal) {
    vec3 sum = vec3(0.0);
    uvec2 entries = HAS_LAMPS ? lamps_near(world) : uvec2(0u);
    uint entry = entries.x;
    if (entry < entries.y) do {
        Lamp lamp = first_lamp(uvec2(entry, entries.y));
        sum += lamp.light * lamp_strength(lamp, world, normal);
    } while (++entry < entries.y);
    return sum;
}

// `Surface::light`, from the sun's share and the lamps' light.
float total_light(float sun, vec3 lamps) { return min(sun + max(lamps.r, max(lamps.g, lamps.b)), 1.0); }
#endif
