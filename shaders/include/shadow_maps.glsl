// Reads the sun's cascaded shadow maps. It takes no derivatives, so any stage may use it.
//
// Each texel is compared with the receiver's own plane, which needs next to no bias. The silhouette map then says which
// of the four texels round a point are on its side of a caster's edge.
#include "shadow_edge.glsl"

layout(binding = BIND_SHADOW) uniform sampler2DArray shadow_depths;
layout(binding = BIND_SHADOW_EDGES) uniform usampler2DArray shadow_edges;
layout(binding = BIND_CASCADES, scalar) uniform CascadeBlock { Cascade cascades[MOST_CASCADES]; };

// A pixel of a surface, as the light sees it: Z is toward the light.
struct ShadowReceiver {
    vec3 at;
    // From one pixel to the next.
    vec2 across, down;
    // How fast its Z grows with X and Y.
    vec2 slope;
    // How far above it a caster must be: in texels, and in the world's units.
    float bias, rounding;
    // Moves `at`, by a texel's length times this.
    vec2 lift;
    // Whether it is flat, and so has creases with other faces.
    bool is_flat;
    // Where it is in the world.
    vec3 position;
};

// A receiver in one map, measured in texels.
struct ShadowProbe {
    vec2 at, slope;
    // The depth above which a caster counts, and the height of a depth of 1.
    float depth, rise;
    float layer;
};

vec3 shadow_cell_uv(ShadowProbe probe, vec2 cell) { return vec3((cell + 0.75) / frame.shadows.texels, probe.layer); }

// How far a cell's corners are above the receiver's plane.
vec4 corners_above(ShadowProbe probe, vec2 cell) {
    vec4 heights = (textureGather(shadow_depths, shadow_cell_uv(probe, cell)) - probe.depth) * probe.rise;
    return heights - dot(probe.slope, cell - probe.at) - probe.slope.x * CELL_CORNERS_X - probe.slope.y * CELL_CORNERS_Y;
}

float between_corners(vec4 values, vec2 place) { return mix(mix(values.w, values.z, place.x), mix(values.x, values.y, place.x), place.y); }

// The light near a line of the silhouette map, which the receiver is `distance` outside. `width` is a pixel's, across it.
float light_by_line(ShadowProbe probe, vec4 above, vec3 line, float distance, float width, bool is_flat) {
    vec4 outside = corners_outside(line), lit = step(above, vec4(0.0)), inner = max(-outside, 1e-9), outer = max(outside, 1e-9);
    vec2 sides = vec2(dot(inner, lit), dot(outer, lit)) / vec2(dot(inner, vec4(1.0)), dot(outer, vec4(1.0)));
    float height = greatest_corner(above);
    // If a side has no corner that is surely on it, the nearest texel there stands in.
    float lacking = greatest_corner(outer) < 0.08 ? 1.0 : greatest_corner(inner) < 0.08 ? -1.0 : 0.0;
    if (lacking != 0.0) {
        float other = corners_above(probe, round(probe.at + line.xy * (0.75 * lacking - distance))).w;
        sides = lacking < 0.0 ? vec2(other <= 0.0, sides.y) : vec2(sides.x, other <= 0.0);
        height = max(height, other);
    }
    // Where the caster meets the receiver in a seam, the receiver ends at the line. The ramp then lies wholly outside it.
    float middle = is_flat ? clamp(height / (1.0 + abs(distance)) / 8.0 - 0.5, 0.0, 0.5) : 0.5;
    return mix(sides.x, sides.y, clamp(middle + distance / width, 0.0, 1.0));
}

// A caster just above the receiver may be a wall that rises from it. Its plane tells on which side of the crease the point
// is: 1 if it is before the wall, 0 if behind it, and -1 if there is no such wall.
float light_by_wall(ShadowProbe probe, vec4 above, vec3 to_eye) {
    float highest = greatest_corner(above);
    vec2 corner = above.x == highest ? vec2(0.0, 1.0) : above.y == highest ? vec2(1.0) : vec2(above.z == highest, 0.0);
    vec4 wall = corners_above(probe, floor(probe.at) + 2.0 * corner - 1.0);
    vec2 tilt = vec2(wall.y - wall.x, wall.x - wall.w);
    vec4 at_corners = highest + tilt.x * (CELL_CORNERS_X - corner.x) + tilt.y * (CELL_CORNERS_Y - corner.y);
    float flaw = max(abs(wall.x - wall.y + wall.z - wall.w), greatest_corner(step(above, vec4(0.0)) * at_corners));
    // A pixel's middle may be just behind the wall, so the point is taken a pixel toward the eye.
    float height = highest + dot(tilt, fract(probe.at) - corner) + dot(tilt + probe.slope, to_eye.xy) - to_eye.z;
    return flaw < 0.05 * length(tilt) + 0.05 ? float(height < 0.0) : -1.0;
}

// An edge that has no line, as a cut-out's has not, is blurred and then cut again, which hides the map's stair steps.
float light_by_filter(ShadowProbe probe, float lit, float pixel) {
    [[unroll]] for (int side = -1; side <= 1; side += 2) {
        vec2 at = probe.at + vec2(0.7, 0.45) * float(side);
        lit += between_corners(step(corners_above(probe, floor(at)), vec4(0.0)), fract(at));
    }
    return clamp(0.5 + (lit / 3.0 - 0.5) / clamp(0.6 * pixel, 0.15, 1.0), 0.0, 1.0);
}

float light_in_cascade(ShadowReceiver it, Cascade cascade) {
    float depth = (it.at.z - frame.shadows.back + it.rounding + it.bias / cascade.scale) / frame.shadows.depth;
    ShadowProbe probe = ShadowProbe(it.at.xy * cascade.scale + it.lift - cascade.shift, it.slope, depth, frame.shadows.depth * cascade.scale, cascade.layer);
    vec2 cell = floor(probe.at), place = probe.at - cell;
    vec4 above = corners_above(probe, cell);
    uint word = textureLod(shadow_edges, shadow_cell_uv(probe, cell), 0.0).r;
    float highest = greatest_corner(above), lowest = -greatest_corner(-above), lit = float(highest <= 0.0);
    // Nothing casts a shadow outside what was drawn.
    if (clamp(probe.at, cascade.min, cascade.max) != probe.at) return 1.0;
    // Most pixels are far from any edge, and from any caster.
    if (word == 0u && (highest <= 0.0 || lowest > (it.is_flat ? 8.0 : 0.0))) return lit;

    vec3 line = unpack_shadow_edge(word);
    // The rasteriser may give a corner to the caster that the line just misses.
    bool crosses = word != 0u && abs(line.z) < 0.5 * (abs(line.x) + abs(line.y)) + 0.05, is_mixed = highest > 0.0 && lowest <= 0.0;
    float distance = dot(line.xy, place - 0.5) - line.z;
    float width = clamp(length(vec2(dot(line.xy, it.across), dot(line.xy, it.down))) * cascade.scale, 1e-6, 4.2);
    if (crosses || (word != 0u && !is_mixed && abs(distance) < 0.5 * width)) return light_by_line(probe, above, line, distance, width, it.is_flat);
    if (word != 0u && !is_mixed) return lit;

    float pixel = sqrt(max(dot(it.across, it.across), dot(it.down, it.down))) * cascade.scale;
    if (word == 0u && highest < 16.0 && it.is_flat) {
        float before = light_by_wall(probe, above, mat3(frame.shadows.light_from_world) * toward_eye(it.position) * min(pixel, 8.0));
        if (before > 0.0 || (before == 0.0 && is_mixed)) return before;
    }
    // Bumps beside a lit corner are no casters.
    if (word == 0u && is_mixed && highest < 2.0) return 1.0;
    return is_mixed ? light_by_filter(probe, between_corners(step(above, vec4(0.0)), place), pixel) : lit;
}

// How much of the sun reaches a receiver.
float light_on_receiver(ShadowReceiver it) {
    // One map's values are constants, which a GPU reads for free. Lavapipe would run both ways.
    if (!SOFTWARE && frame.shadows.near_ends.x > 1e38) return light_in_cascade(it, cascades[0]);
    float distance = dot(it.position - frame.eye, frame.forward);
    uint map = uint(dot(step(frame.shadows.near_ends, vec4(distance)) + step(frame.shadows.far_ends, vec4(distance)), vec4(1.0)));
    // Toward its end a map gives way to the next.
    float lit = 0.0, left = 1.0;
    uint turn = 0u;
    // Each turn's values are read before it: SwiftShader gets those wrong that a pixel reads in its last.
    Cascade cascade = cascades[within(map, MOST_CASCADES)];
    do {
        float share = turn == 0u ? min((cascade.end - distance) / cascade.fade, 1.0) : left;
        lit += share * light_in_cascade(it, cascade);
        left -= share;
        cascade = cascades[within(map + 1u, MOST_CASCADES)];
    } while (++turn < 2u && left > 0.0);
    return lit;
}
