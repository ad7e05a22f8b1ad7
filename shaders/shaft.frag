#include "core/shaft.glsl"

// The pixel's ray in the shaft's space, in which the opening's shorter side is 1.
struct Entry {
    vec2 start;
    vec3 ray;
    vec2 opening;
    // How much of the pixel is floor around the opening.
    float rim;
};

Entry enter(bool is_round) {
    Box box = this_box();
    vec3 at = in_box(box, v_world), half_size = box.half_size / box.longest;
    vec3 face = face_normal(), shading = surface_normal();
    // Where the mesh's normal agrees with the triangle's, it is the more exact.
    vec3 normal = (dot(face, shading) > 0.99999 ? shading : face) * box.axes, lean = abs(normal);
    vec3 axis = lean.x > max(lean.y, lean.z) ? vec3(1, 0, 0) : lean.y > lean.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
    bool faceted = args.faceted != 0u;
    bool squared = dot(lean, axis) > (faceted ? 0.97 : 0.9999);
    bool is_flat = faceted || (squared && dot(abs(at) - half_size, axis) > -2e-3);
    if (squared) normal = axis * sign(normal);

    vec3 across = abs(normal.x) < 0.72 ? vec3(1, 0, 0) : vec3(0, 0, 1);
    across = unit(across - normal * dot(across, normal), across);
    mat3 axes = mat3(across, cross(across, normal), -normal);
    vec2 opening = max(vec2(dot(abs(axes[0]), half_size), dot(abs(axes[1]), half_size)), 1e-6);
    opening -= 2.0 * shaft.rim * min(opening.x, opening.y);
    float width = 2.0 * min(opening.x, opening.y);
    Entry entry = Entry((at * axes).xy / width, -to_eye() * box.axes * axes, opening / width, 0.0);
    float inset = shaft_inset(entry.start, entry.opening, is_round);
    // With no rim, a square shaft reaches the face's own edge, which the rasteriser smooths.
    entry.rim = inside(-inset, fwidth(inset)) * float(is_round || shaft.rim > 0.0);
    float edge = inside(shaft.rim * 5.0 - dot(shading, to_eye()), fwidth(dot(shading, to_eye())));

    if (!is_flat) {
        // A curved surface has no opening, so it is a window on one shaft that runs away from the viewer.
        vec3 aside = (v_world - box.center) / box.longest + 0.04 * shading;
        entry = Entry(vec2(0.0), normalize(vec3(dot(aside, frame.right), dot(aside, frame.up), 0.22)), vec2(0.5), edge);
    }
    entry.ray.z = max(entry.ray.z, 1e-4);
    return entry;
}

vec3 walls(Entry entry, bool is_round, float cycle) {
    vec3 hit = shaft_hit(entry.start, entry.ray, entry.opening, is_round, shaft.depth);
    float spacing = 1.0 / float(shaft.dots);
    ShaftWall wall = shaft_wall(hit.xy, entry.opening, is_round, spacing);
    vec2 mark = shaft_dot(wall, hit.z, dFdx(hit), dFdy(hit), spacing, shaft.dot_size, shaft.lit, cycle, shaft.seed);

    vec2 at = hit.xy / entry.opening;
    float corner = abs(at.x) - abs(at.y);
    vec2 outward = is_round ? at : mix(vec2(0.0, sign(at.y)), vec2(sign(at.x), 0.0), inside(corner, fwidth(corner)));
    float tone = 1.0 + shaft.shading * (0.9 - 1.8 * outward.x * outward.x + 0.1 * outward.x);
    vec3 color = mix(shaft.wall, shaft.dot_off, mark.x) * max(tone, 0.0);
    float share = hit.z / shaft.depth;
    // A lit dot shines through more of the fog.
    vec3 shining = blend(shaft.dot_on, shaft.fog, smoothstep(0.1, 0.8, share));
    return mix(shaft_fog(color, share, shaft.glow, shaft.fog), shining, mark.x * mark.y);
}

void surface(inout Surface s) {
    bool is_round = shaft.shape == SHAFT_SHAPE_ROUND;
    float cycle = fract(TIME / shaft.period);
    Entry entry = enter(is_round);
    vec3 color = walls(entry, is_round, cycle);

    vec2 slope = shaft_parallax(entry.ray, shaft.parallax == SHAFT_PARALLAX_BUMP);
    vec2 run = slope * min(shaft.platform_size * 0.22, shaft.platform_gap * 0.3);
    float radius = shaft.platform_size * 0.5;
    // The changes of the ray's start and slope from pixel to pixel, since there are none to be had within a branch.
    vec4 across = dFdx(vec4(entry.start, slope)), down = dFdy(vec4(entry.start, slope));
    vec4 blur = abs(across) + abs(down);
    float deepest = shaft.platform_gap * float(shaft.platforms);
    float reach = (radius + min(length(blur.xy + blur.zw * deepest), radius)) * (is_round ? 1.0 : 1.42) + length(run);
    for (uint layer = shaft.platforms; layer-- > 0u;) {
        vec3 top = shaft_platform(layer, entry.opening, shaft.platform_size, shaft.platform_gap, shaft.bob, cycle, shaft.seed);
        vec2 at = entry.start + slope * top.z - top.xy;
        if (dot(at, at) > reach * reach) continue;
        vec2 insets = shaft_platform_insets(at, run, radius, is_round);
        vec2 beside = shaft_platform_insets(at + across.xy + across.zw * top.z, run, radius, is_round);
        vec2 below = shaft_platform_insets(at + down.xy + down.zw * top.z, run, radius, is_round);
        vec2 pixel = min(abs(beside - insets) + abs(below - insets), shaft.platform_size);
        vec3 platform = mix(shaft.platform_side, shaft.platform_top, inside(insets.x, pixel.x));
        float share = top.z / shaft.depth;
        color = mix(color, shaft_fog(platform, share * sqrt(share), shaft.glow, shaft.fog), inside(insets.y, pixel.y));
    }
    vec3 floor_color = shaft.floor * mix(vec3(0.55, 0.48, 0.78), vec3(1.0), smoothstep(-0.2, 0.7, dot(s.normal, LIGHT_DIRECTION)));
    s.color = mix(color, floor_color, entry.rim);
}
