// Generated from tensen's own sources by scripts/ports. Do not edit.
// An endless pit behind each flat face. Lengths are in widths of the opening's shorter side.
#define SHADING_SMOOTH 0u
#define SHADING_FLAT 1u
#define SHADING_NONE 2u
#ifndef CULL
#define CULL cull_back
#endif
#define TINT vec3(1.0)
shader_type spatial;

#ifndef SAMPLER
#define SAMPLER filter_linear_mipmap_anisotropic, repeat_enable
#endif
#ifndef SHADING
#define SHADING SHADING_SMOOTH
#endif
render_mode CULL, skip_vertex_transform;
#if defined(HATCH) && !defined(LIT)
#define LIT
#endif
#ifdef LIT
render_mode ambient_light_disabled, specular_disabled;
#else
render_mode unshaded;
#endif

#include "res://addons/tensen/materials/hooks.gdshaderinc"
// Add-ons are included here.
#include "res://addons/tensen/materials/shape.gdshaderinc"

/** The outline of the opening, and of the platforms. */
uniform int shape : hint_enum("square", "round") = 0;
const uint SHAFT_SHAPE_SQUARE = 0u;
const uint SHAFT_SHAPE_ROUND = 1u;
/** Width of the floor left around the opening, as a share of the face's shorter side. */
uniform float rim : hint_range(0.0, 0.4) = 0.04;
/** Colour of that floor. */
uniform vec3 floor_ : source_color = vec3(1.0, 0.9529412, 0.8627451);
/** Colour of the walls at the top. */
uniform vec3 wall : source_color = vec3(0.16470589, 0.078431375, 0.5019608);
/** Colour that the fog passes through on the way down. */
uniform vec3 glow : source_color = vec3(0.9411765, 0.18431373, 0.7058824);
/** Colour of the fog where it hides everything. */
uniform vec3 fog : source_color = vec3(1.0, 0.9137255, 0.65882355);
/** How far down the fog hides everything. */
uniform float depth : hint_range(0.1, 50.0) = 3.0;
/** How much lighter and darker the walls are on different sides. */
uniform float shading : hint_range(0.0, 1.0) = 0.4;
/** Dots along one width of wall. */
uniform int dots : hint_range(1, 64) = 8;
/** Diameter of a dot, as a share of the distance between dots. */
uniform float dot_size : hint_range(0.0, 0.9) = 0.5;
/** Colour of a dot that is lit. */
uniform vec3 dot_on : source_color = vec3(0.36078432, 1.0, 0.89411765);
/** Colour of a dot that is not. */
uniform vec3 dot_off : source_color = vec3(0.3529412, 0.20784314, 0.8392157);
/** The share of its time for which a dot is lit. */
uniform float lit : hint_range(0.0, 1.0) = 0.35;
/** Time after which the blinking and floating repeat. */
uniform float period : hint_range(0.1, 600.0) = 4.0;
/** Layers with a floating platform, which wind down like a stair. */
uniform int platforms : hint_range(0, 16) = 6;
/** Depth from one layer to the next. */
uniform float platform_gap : hint_range(0.02, 4.0) = 0.16;
/** Width of a platform. */
uniform float platform_size : hint_range(0.02, 0.7) = 0.2;
/** Colour of a platform's top. */
uniform vec3 platform_top : source_color = vec3(1.0, 0.8862745, 0.23921569);
/** Colour of its sides. */
uniform vec3 platform_side : source_color = vec3(1.0, 0.47843137, 0.23921569);
/** How far platforms float up and down, as a share of `platform_gap`. */
uniform float bob : hint_range(0.0, 0.35) = 0.12;
/** How a platform's layer is placed. */
uniform int parallax : hint_enum("exact", "bump") = 0;
const uint SHAFT_PARALLAX_EXACT = 0u;
const uint SHAFT_PARALLAX_BUMP = 1u;
/** Chooses another pattern of blinks and platforms. */
uniform int seed : hint_range(0, 65535) = 0;

group_uniforms material;
uniform vec4 material_color : source_color = vec4(1.0);
uniform sampler2D material_texture : source_color, hint_default_white, SAMPLER;
// It takes texture coordinates to the texture's own. If its last entry is 2, those are the second set.
uniform mat3 material_base_uv = mat3(1.0);
// Alpha below this is cut out, where CUTS is defined.
uniform float material_cutoff = 0.0;
uniform int material_vertex_colors : hint_enum("ignored", "linear", "sRGB") = 0;
uniform vec3 material_emissive = vec3(0.0);
uniform sampler2D material_emissive_texture : source_color, hint_default_white, SAMPLER;
uniform mat3 material_emissive_uv = mat3(1.0);
#ifdef LIT
uniform uint material_unlit = 0u;
uniform bool material_cel = false;
uniform vec3 material_shade = vec3(0.0);
uniform sampler2D shade_texture : source_color, hint_default_white, SAMPLER;
uniform mat3 material_shade_uv = mat3(1.0);
uniform float material_shift = 0.0;
uniform sampler2D shift_texture : hint_default_black, SAMPLER;
uniform mat3 material_shift_uv = mat3(1.0);
uniform float material_shift_scale = 0.0;
uniform float material_sharpness = 0.0;
#define CEL material_cel
#endif

group_uniforms placing;
uniform bool box_faceted = false;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
uniform bool has_sun = true;
#else
uniform bool has_sun = false;
#endif
// It counts where FADES is defined.
uniform float presence = 1.0;
#ifdef RESTS
// Where each vertex of a mesh that bends rests, and from there to the space that it is posed in.
uniform sampler2D rest_points : filter_nearest;
uniform mat4 rest_bound;
#endif

varying vec3 at_world;
varying vec3 at_normal;
varying vec4 at_uvs;
varying vec4 at_color;
varying vec3 at_box;
varying vec3 at_rest;
#ifdef HATCH
varying vec3 at_in_mesh;
// For each family of strokes: the gradient of its phase, and what is interpolated of that.
varying vec4 at_strokes;
varying vec4 at_crossing;
#endif
varying flat mat4 at_world_from_box;
// Godot calls the front of a mirrored mesh its back.
varying flat float at_handedness;

struct Object {
    mat4 world_from_box;
    vec3 half_size;
    vec3 reach;
};

struct Frame {
    vec3 eye;
    vec3 right;
    vec3 up;
    vec3 forward;
    uint orthographic;
    vec4 viewpoint;
    float time;
};

struct Draw {
    uint faceted;
};

// The lamp that `light` is running for.
struct Lamp {
    vec3 light;
    float strength;
    // How much that changes over a pixel.
    float change;
    vec3 position;
    float steepness;
};

// Godot has no global variables. Each function that reads one of these is given the whole struct.
struct Host {
    Frame frame;
    Draw args;
    Object object;
    vec3 v_world;
    vec3 v_normal;
    vec4 v_uvs;
    vec4 v_color;
    vec3 v_tint;
    vec3 v_in_box;
    bool frontfacing;
    float time;
    vec3 light_direction;
    vec3 light_color;
    float light_level;
    float sun;
    float cover;
    Given given;
    Lamp this_lamp;
    vec2 frag_coord;
};

vec3 toward_eye(inout Host host, vec3 world) { return unit(host.frame.viewpoint.xyz - world * host.frame.viewpoint.w, vec3(0.0, 0.0, 1.0)); }

struct Box {
    // Of unit length, in the world.
    mat3 axes;
    vec3 center;
    // In the world's units.
    vec3 half_size;
    float longest;
    // From its lowest corner to its highest, in the world.
    float height;
    // The axis of its longest side, and how far it is long and thin along that, from 0 to 1.
    vec3 lengthwise;
    float slenderness;
};

Box box_of(Object object) {
    mat3 m = mat3(object.world_from_box);
    vec3 scale = sqrt(max(vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2])), 1e-36));
    vec3 half_size = object.half_size * scale;
    mat3 axes = mat3(m[0] / scale.x, m[1] / scale.y, m[2] / scale.z);
    float longest = longest_side(half_size);
    vec3 size = 2.0 * half_size / longest;
    vec3 lengthwise = size.y > 0.999 ? axes[1] : size.x > 0.999 ? axes[0] : axes[2];
    float girth = size.x + size.y + size.z - 1.0 - min(size.x, min(size.y, size.z));
    float slenderness = 1.0 - smoothstep(0.2, 0.9, girth);
    return Box(axes, object.world_from_box[3].xyz, half_size, longest, 2.0 * object.reach.y, lengthwise, slenderness);
}

// A point of the world, in lengths of the box's longest side from its middle.
vec3 in_box(Box box, vec3 world) { return (world - box.center) / box.longest * box.axes; }

// The size of a pixel, as `Surface::box` measures.
float box_pixel(inout Host host) { return max(length(dFdx(host.v_in_box)), length(dFdy(host.v_in_box))); }

vec3 to_eye(inout Host host) { return toward_eye(host, host.v_world); }

// The triangle's own normal, on the side that we see.
vec3 face_normal(inout Host host) {
    return unit(cross(unit(dFdy(host.v_world), vec3(0.0)), unit(dFdx(host.v_world), vec3(0.0))), -host.frame.forward);
}

// The shading normal, on the side that we see.
vec3 surface_normal(inout Host host) {
    if (SHADING == SHADING_NONE) return -host.frame.forward;
    if (SHADING == SHADING_FLAT) return face_normal(host);
    return host.v_normal * inversesqrt(max(dot(host.v_normal, host.v_normal), 1e-12)) * (host.frontfacing ? 1.0 : -1.0);
}

// How much of the pixel lies where `value` is positive, from how fast it changes.
float coverage_of(float value) {
    float change = fwidth(value);
    return change == 0.0 ? step(0.0, value) : clamp(0.5 + value / max(change, 1e-9), 0.0, 1.0);
}

// `color` with only a share of the model's own in it, and all of the object's.
vec3 with_base(inout Host host, vec3 color, float share) { return mix(host.v_tint, color, share); }


Box this_box(inout Host host) { return box_of(host.object); }

float sunlight(inout Host host, vec3 normal) { return host.sun; }

vec2 map_uv(mat3 map, vec4 uvs) { return (map * vec3(map[2].z > 1.5 ? uvs.zw : uvs.xy, 1.0)).xy; }

vec3 emission(inout Host host) { return material_emissive * from_source(texture(material_emissive_texture, map_uv(material_emissive_uv, host.v_uvs))).rgb; }

bool has_texture_alpha() {
#if defined(TEXTURED) && (defined(CUTS) || defined(BLENDS))
    return true;
#else
    return false;
#endif
}

// These stand in for tensen's list of lamps.
#define LAMPS_GLSL
#define HAS_LAMPS true
uvec2 lamps_near(inout Host host, vec3 world) { return uvec2(0u, uint(host.this_lamp.strength > 0.0)); }

Lamp first_lamp(inout Host host, uvec2 entries) { return host.this_lamp; }

float lamp_strength(inout Host host, Lamp lamp, vec3 world, vec3 normal) { return lamp.strength + (world == host.v_world ? 0.0 : lamp.change / 2.0); }

// `Surface::light`, from the sun's share and the lamps' light.
float total_light(float sun, vec3 lamps) { return min(sun + max(lamps.r, max(lamps.g, lamps.b)), 1.0); }

#define CALLS_SURFACE
// An endless shaft. X and Y lie in its opening, from the middle, and Z is the depth below it.
// `opening` is half its size.
// Mixing colours and drawing edges as an illustrator would.
#ifndef PAINT_GLSL
#define PAINT_GLSL
// Steps that look even. Mixed in linear light, the brighter colour would take over at once.
vec3 blend(vec3 first, vec3 second, float share) {
    vec3 root = mix(sqrt(first), sqrt(second), clamp(share, 0.0, 1.0));
    return root * root;
}

// The share of a pixel that is inside a shape. `inset` is how far inside its middle is, and `pixel` its width.
float inside(float inset, float pixel) { return clamp(0.5 + inset / max(pixel, 1e-9), 0.0, 1.0); }

// How light a colour looks, from 0 to 1, whatever its hue.
float lightness(vec3 color) { return sqrt(max(color.r, max(color.g, color.b))); }

// A vector turned anticlockwise.
vec2 turned(vec2 v, float angle) { return v * cos(angle) + vec2(-v.y, v.x) * sin(angle); }
#endif
// Seeded random numbers that are the same on every GPU.
#ifndef RANDOM_GLSL
#define RANDOM_GLSL
uint scramble(uint x) {
    x = (x ^ (x >> 15u)) * 0x2c9277b5u;
    x = (x ^ (x >> 13u)) * 0xac564b05u;
    return x ^ (x >> 16u);
}

// From 0 up to 1.
float random(uint a, uint b, uint c) {
    return float(scramble(scramble(scramble(a + 0x9e3779b9u) + b) + c) >> 8u) / 16777216.0;
}
#endif

// How far inside the opening a point is; negative outside.
float shaft_inset(vec2 at, vec2 opening, bool is_round) {
    vec2 inset = opening - abs(at);
    return is_round ? (1.0 - length(at / opening)) * min(opening.x, opening.y) : min(inset.x, inset.y);
}

// Where a ray from `start` meets a wall, or the floor at `depth`.
vec3 shaft_hit(vec2 start, vec3 ray, vec2 opening, bool is_round, float depth_) {
    vec2 sides = (opening - sign(ray.xy) * start) / max(abs(ray.xy), 1e-9);
    float reach = min(sides.x, sides.y);
    if (is_round) {
        vec2 from = start / opening;
        vec2 way = ray.xy / opening;
        float a = dot(way, way);
        float b = dot(from, way);
        reach = a < 1e-12 ? 1e9 : (sqrt(max(b * b - a * (dot(from, from) - 1.0), 0.0)) - b) / a;
    }
    return vec3(start, 0.0) + ray * clamp(reach, 0.0, depth_ / ray.z);
}

// A place on the wall, in columns of dots. A whole number of them goes round, so there is no seam.
struct ShaftWall {
    float column;
    float columns;
    // The length of a column here, and the way in which columns count up.
    float width;
    vec2 tangent;
};

ShaftWall shaft_wall(vec2 hit, vec2 opening, bool is_round, float spacing) {
    ShaftWall wall_;
    vec2 at = hit / opening;
    if (is_round) {
        // Close to the arc length of an ellipse; `width` makes up for the rest.
        float angle = atan(at.y, at.x + 1e-12);
        float mean = (opening.x + opening.y) * 0.5;
        float skew = (opening.y - opening.x) * 0.5 / mean;
        vec2 around = normalize(at + vec2(1e-12, 0.0));
        vec2 velocity = vec2(-around.y, around.x) * opening;
        wall_.columns = max(floor(6.28318530718 * mean / spacing + 0.5), 1.0);
        wall_.column = ((angle + skew * at.x * at.y) / 6.28318530718 + 0.5) * wall_.columns;
        wall_.width = length(velocity) / max(1.0 + skew * (around.x * around.x - around.y * around.y), 1e-6) * 6.28318530718 / wall_.columns;
        wall_.tangent = normalize(velocity);
        return wall_;
    }
    vec2 counts = max(floor(2.0 * opening / spacing + 0.5), 1.0);
    wall_.columns = 2.0 * (counts.x + counts.y);
    bool along_x = abs(at.y) > abs(at.x);
    float side = (along_x ? -at.y : at.x) < 0.0 ? -1.0 : 1.0;
    wall_.column = along_x ? (0.5 + 0.5 * side * at.x) * counts.x : counts.x + (0.5 + 0.5 * side * at.y) * counts.y;
    wall_.column += side < 0.0 ? counts.x + counts.y : 0.0;
    wall_.width = along_x ? 2.0 * opening.x / counts.x : 2.0 * opening.y / counts.y;
    wall_.tangent = along_x ? vec2(side, 0.0) : vec2(0.0, side);
    return wall_;
}

// How much of the pixel a dot covers, and how brightly that dot is lit. `dx` and `dy` are the steps of the hit
// from pixel to pixel, `size` is a share of `spacing`, and `cycle` runs from 0 to 1.
vec2 shaft_dot(ShaftWall wall_, float depth_, vec3 dx, vec3 dy, float spacing, float size, float lit_, float cycle, uint seed_) {
    float row = floor(depth_ / spacing);
    float column = wall_.column + fract(row * 0.5);
    vec2 offset = vec2((fract(column) - 0.5) * wall_.width, depth_ - (row + 0.5) * spacing);
    float radius = 0.5 * size * min(spacing, wall_.width * 1.1);
    vec3 outward = vec3(wall_.tangent * offset.x, offset.y) / max(length(offset), 1e-9);
    float cover = inside(radius - length(offset), abs(dot(outward, dx)) + abs(dot(outward, dy)));

    // Each dot has its own rate and its own start.
    uint own = scramble(scramble(uint(column) % uint(wall_.columns) + seed_ * 4099u) + uint(row));
    float moment = fract(cycle * float(1u + own % 3u) + float(own >> 16u) / 65536.0);
    float on = clamp((lit_ * 0.56 - abs(moment - 0.5)) / 0.06, 0.0, 1.0);

    // Dots too small to draw give way to their average.
    float calm = smoothstep(0.25, 0.7, max(length(dx), length(dy)) / spacing);
    return mix(vec2(size > 0.0 ? cover : 0.0, on), vec2(0.785 * size * size, lit_), calm);
}

// The middle of a platform's top. Each is a golden angle further round than the one above.
vec3 shaft_platform(uint layer, vec2 opening, float size, float gap, float bob_, float cycle, uint seed_) {
    float angle = 2.39996 * float(layer + seed_ % 1024u) + 4.0;
    float drift = bob_ * sin(6.28318530718 * cycle + 1.7 * float(layer));
    return vec3(vec2(cos(angle), sin(angle)) * (opening - size * 0.6) * 0.85, gap * (float(layer) + 0.6 + drift));
}

// How far a layer seems to move for each unit of depth. Bump offset leaves out the division, and so falls
// short at a slant.
vec2 shaft_parallax(vec3 ray, bool bump) { return bump ? ray.xy : ray.xy / ray.z; }

// How far inside a platform's top, and inside all of it, a ray passes. It crosses the plane of the top at
// `at`, from the platform's middle, and moves on by `run` until the plane of the underside.
vec2 shaft_platform_insets(vec2 at, vec2 run, float radius, bool is_round) {
    if (is_round) {
        float nearest = clamp(-dot(at, run) / max(dot(run, run), 1e-18), 0.0, 1.0);
        return radius - vec2(length(at), length(at + run * nearest));
    }
    vec2 middle = at + run * 0.5;
    vec2 beyond = abs(middle) - abs(run) * 0.5;
    float aside = abs(middle.x * run.y - middle.y * run.x) / max(abs(run.x) + abs(run.y), 1e-9);
    return radius - vec2(max(abs(at.x), abs(at.y)), max(max(beyond.x, beyond.y), aside));
}

// A colour seen through the fog, `share` of the way down to where nothing else is left.
vec3 shaft_fog(vec3 color, float share, vec3 glow_, vec3 fog_) {
    float clear = 1.0 - clamp(share, 0.0, 1.0);
    float thick = 1.0 - clear * clear;
    // Two steps of `blend`, with no squaring between them.
    vec3 root = mix(mix(sqrt(color), sqrt(glow_), min(thick / 0.6, 1.0)), sqrt(fog_), smoothstep(0.45, 1.0, thick));
    return root * root;
}

// The pixel's ray in the shaft's space, in which the opening's shorter side is 1.
struct Entry {
    vec2 start;
    vec3 ray;
    vec2 opening;
    // How much of the pixel is floor around the opening.
    float rim;
};

Entry enter(inout Host host, bool is_round) {
    Box box = this_box(host);
    vec3 at = in_box(box, host.v_world), half_size = box.half_size / box.longest;
    vec3 face = face_normal(host), shading_ = surface_normal(host);
    // Where the mesh's normal agrees with the triangle's, it is the more exact.
    vec3 normal = (dot(face, shading_) > 0.99999 ? shading_ : face) * box.axes, lean = abs(normal);
    vec3 axis = lean.x > max(lean.y, lean.z) ? vec3(1, 0, 0) : lean.y > lean.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
    bool faceted = host.args.faceted != 0u;
    bool squared = dot(lean, axis) > (faceted ? 0.97 : 0.9999);
    bool is_flat = faceted || (squared && dot(abs(at) - half_size, axis) > -2e-3);
    if (squared) normal = axis * sign(normal);

    vec3 across = abs(normal.x) < 0.72 ? vec3(1, 0, 0) : vec3(0, 0, 1);
    across = unit(across - normal * dot(across, normal), across);
    mat3 axes = mat3(across, cross(across, normal), -normal);
    vec2 opening = max(vec2(dot(abs(axes[0]), half_size), dot(abs(axes[1]), half_size)), 1e-6);
    opening -= 2.0 * rim * min(opening.x, opening.y);
    float width = 2.0 * min(opening.x, opening.y);
    Entry entry = Entry((at * axes).xy / width, -to_eye(host) * box.axes * axes, opening / width, 0.0);
    float inset = shaft_inset(entry.start, entry.opening, is_round);
    // With no rim, a square shaft reaches the face's own edge, which the rasteriser smooths.
    entry.rim = inside(-inset, fwidth(inset)) * float(is_round || rim > 0.0);
    float edge = inside(rim * 5.0 - dot(shading_, to_eye(host)), fwidth(dot(shading_, to_eye(host))));

    if (!is_flat) {
        // A curved surface has no opening, so it is a window on one shaft that runs away from the viewer.
        vec3 aside = (host.v_world - box.center) / box.longest + 0.04 * shading_;
        entry = Entry(vec2(0.0), normalize(vec3(dot(aside, host.frame.right), dot(aside, host.frame.up), 0.22)), vec2(0.5), edge);
    }
    entry.ray.z = max(entry.ray.z, 1e-4);
    return entry;
}

vec3 walls(Entry entry, bool is_round, float cycle) {
    vec3 hit = shaft_hit(entry.start, entry.ray, entry.opening, is_round, depth);
    float spacing = 1.0 / float(uint(dots));
    ShaftWall wall_ = shaft_wall(hit.xy, entry.opening, is_round, spacing);
    vec2 mark = shaft_dot(wall_, hit.z, dFdx(hit), dFdy(hit), spacing, dot_size, lit, cycle, uint(seed));

    vec2 at = hit.xy / entry.opening;
    float corner = abs(at.x) - abs(at.y);
    vec2 outward = is_round ? at : mix(vec2(0.0, sign(at.y)), vec2(sign(at.x), 0.0), inside(corner, fwidth(corner)));
    float tone = 1.0 + shading * (0.9 - 1.8 * outward.x * outward.x + 0.1 * outward.x);
    vec3 color = mix(from_source(wall), from_source(dot_off), mark.x) * max(tone, 0.0);
    float share = hit.z / depth;
    // A lit dot shines through more of the fog.
    vec3 shining = blend(from_source(dot_on), from_source(fog), smoothstep(0.1, 0.8, share));
    return mix(shaft_fog(color, share, from_source(glow), from_source(fog)), shining, mark.x * mark.y);
}

void surface(inout Host host, inout Surface s) {
    bool is_round = uint(shape) == SHAFT_SHAPE_ROUND;
    float cycle = fract(host.time / period);
    Entry entry = enter(host, is_round);
    vec3 color = walls(entry, is_round, cycle);

    vec2 slope = shaft_parallax(entry.ray, uint(parallax) == SHAFT_PARALLAX_BUMP);
    vec2 run = slope * min(platform_size * 0.22, platform_gap * 0.3);
    float radius = platform_size * 0.5;
    // The changes of the ray's start and slope from pixel to pixel, since there are none to be had within a branch.
    vec4 across = dFdx(vec4(entry.start, slope)), down = dFdy(vec4(entry.start, slope));
    vec4 blur = abs(across) + abs(down);
    float deepest = platform_gap * float(uint(platforms));
    float reach = (radius + min(length(blur.xy + blur.zw * deepest), radius)) * (is_round ? 1.0 : 1.42) + length(run);
    for (uint layer = uint(platforms); layer-- > 0u;) {
        vec3 top = shaft_platform(layer, entry.opening, platform_size, platform_gap, bob, cycle, uint(seed));
        vec2 at = entry.start + slope * top.z - top.xy;
        if (dot(at, at) > reach * reach) continue;
        vec2 insets = shaft_platform_insets(at, run, radius, is_round);
        vec2 beside = shaft_platform_insets(at + across.xy + across.zw * top.z, run, radius, is_round);
        vec2 below = shaft_platform_insets(at + down.xy + down.zw * top.z, run, radius, is_round);
        vec2 pixel = min(abs(beside - insets) + abs(below - insets), platform_size);
        vec3 platform = mix(from_source(platform_side), from_source(platform_top), inside(insets.x, pixel.x));
        float share = top.z / depth;
        color = mix(color, shaft_fog(platform, share * sqrt(share), from_source(glow), from_source(fog)), inside(insets.y, pixel.y));
    }
    vec3 floor_color = from_source(floor_) * mix(vec3(0.55, 0.48, 0.78), vec3(1.0), smoothstep(-0.2, 0.7, dot(s.normal, host.light_direction)));
    s.color = mix(color, floor_color, entry.rim);
}


Object object_at(mat4 placed) {
    vec3 half_size = box_size / 2.0;
    return Object(placed, half_size, mat3(abs(placed[0].xyz), abs(placed[1].xyz), abs(placed[2].xyz)) * half_size);
}

void vertex() {
    mat4 placed = billboard(MODEL_MATRIX, mat3(MAIN_CAM_INV_VIEW_MATRIX), material_billboard);
    at_world_from_box = placed * node_box;
    vec3 in_mesh = VERTEX, resting = VERTEX;
#ifdef RESTS
    int row_length = textureSize(rest_points, 0).x;
    in_mesh = texelFetch(rest_points, ivec2(VERTEX_ID % row_length, VERTEX_ID / row_length), 0).xyz;
    resting = (rest_bound * vec4(in_mesh, 1.0)).xyz;
#endif
    at_box = in_box(box_of(object_at(at_world_from_box)), (placed * vec4(resting, 1.0)).xyz);
    at_rest = in_own_box(resting);
#ifdef HATCH
#ifdef BAKED
    vec4 strokes = CUSTOM0, crossing = CUSTOM1;
#else
    vec4 strokes = vec4(hatching_planes(0.0), dot(hatching_planes(0.0), in_mesh));
    vec4 crossing = vec4(hatching_planes(1.0), dot(hatching_planes(1.0), in_mesh));
#endif
    vec2 phases = hatch_at_vertex(vec2(strokes.w, crossing.w), strokes.xyz, crossing.xyz, in_mesh);
    at_in_mesh = in_mesh;
    at_strokes = vec4(strokes.xyz, phases.x);
    at_crossing = vec4(crossing.xyz, phases.y);
#endif
    vec3 moved = VERTEX, turned_normal = NORMAL;
    move(moved, turned_normal, UV, given_at(MAIN_CAM_INV_VIEW_MATRIX, VIEWPORT_SIZE));
    at_world = (placed * vec4(moved, 1.0)).xyz;
    at_normal = transform_normal(mat3(placed), turned_normal);
    VERTEX = (VIEW_MATRIX * vec4(at_world, 1.0)).xyz;
    NORMAL = mat3(VIEW_MATRIX) * at_normal;
    at_handedness = determinant(mat3(MODEL_MATRIX));
    at_uvs = vec4(UV, UV2);
    at_color = material_vertex_colors == 0 ? vec4(1.0) : COLOR;
    if (material_vertex_colors == 2) at_color.rgb = linear_from_srgb(COLOR.rgb);
#ifdef POINTS
    POINT_SIZE = clamp(VIEWPORT_SIZE.y / 270.0, 2.0, 8.0);
#endif
}

Host host_at(mat4 camera, mat4 projection, vec2 screen_uv, vec2 frame_size, bool front) {
    Host made;
    made.given = given_at(camera, frame_size);
    made.frag_coord = screen_uv * frame_size;
    made.time = made.given.time;
    vec4 viewpoint = camera[projection[2].w == 0.0 ? 2 : 3];
    made.frame = Frame(camera[3].xyz, camera[0].xyz, camera[1].xyz, -camera[2].xyz, uint(projection[2].w == 0.0), viewpoint, made.time);
    made.args.faceted = uint(box_faceted);
    made.object = object_at(at_world_from_box);
    made.v_world = at_world;
    made.v_normal = at_normal;
    made.v_uvs = at_uvs;
    made.v_color = at_color;
    made.v_tint = TINT;
    made.v_in_box = at_box;
    made.frontfacing = front != (at_handedness < 0.0);
    made.light_direction = made.given.light_direction;
    made.light_color = vec3(1.0);
    made.light_level = 1.0;
    made.sun = 1.0;
#ifdef LIT
    if (has_sun) made.sun = 0.0;
#endif
    made.this_lamp = Lamp(vec3(0.0), 0.0, 0.0, at_world, 1.0);
    made.cover = 1.0;
    return made;
}

bool is_cut(Surface s, Given given) {
#ifdef IS_CUT
    return false IS_CUT;
#else
    return false;
#endif
}

vec4 shaded(inout Host host) {
    Surface s;
    s.position = host.v_world;
    s.box = host.v_in_box;
    s.normal = surface_normal(host);
    s.view = to_eye(host);
    s.uv = host.v_uvs.xy;
    s.front = host.frontfacing;
    s.local = at_rest * longest_side(box_size / 2.0) + box_middle;
    s.pixel = host.frag_coord;
    host.given.lamp_light = host.this_lamp.light * host.this_lamp.strength;
    s.light = total_light(clamp(dot(s.normal, host.light_direction), 0.0, 1.0) * host.sun, host.given.lamp_light);
    vec2 uv = map_uv(material_base_uv, host.v_uvs);
#ifdef MOVES_UV
    uv = moved_uv(s, uv);
#endif
    vec4 own = from_source(material_color) * clamp(host.v_color, 0.0, 1.0) * from_source(texture(material_texture, uv));
    s.color = own.rgb * host.v_tint;
    s.alpha = 1.0;
#ifdef BLENDS
    s.alpha = own.a;
#endif
#ifdef CUTS
    host.cover = coverage_of(own.a - material_cutoff);
#endif
    host.given.light_direction = host.light_direction;
    host.given.light_color = host.light_color;
    host.given.light_level = host.light_level;
    if (is_cut(s, host.given)) host.cover = -1.0;
    surface(host, s);
#ifdef HATCH
    hatching_draw(s, own.rgb * host.v_tint, at_in_mesh, vec2(at_strokes.w, at_crossing.w), at_strokes.xyz, at_crossing.xyz, host.given);
#endif
    return vec4(s.color, s.alpha);
}

#if defined(BLENDS) || defined(FADES) || defined(WRITES_ALPHA)
#define TRANSLUCENT
#endif
#ifdef OCCLUDES
render_mode depth_draw_always;
#elif defined(TRANSLUCENT) && !defined(SEE_THROUGH)
render_mode depth_prepass_alpha;
#elif (defined(CUTS) || defined(SURFACE_CUTS)) && !defined(SEE_THROUGH)
render_mode depth_prepass_alpha, depth_draw_always, alpha_to_coverage_and_one;
#endif

#ifdef LIT
varying vec4 without_sun;

// In the Compatibility renderer a light with shadows is a pass of its own, which can only add. So a sun brings it all.
vec3 emitted(vec3 unlit) { return has_sun ? vec3(0.0) : unlit; }
#endif

void fragment() {
    Host host = host_at(INV_VIEW_MATRIX, PROJECTION_MATRIX, SCREEN_UV, VIEWPORT_SIZE, FRONT_FACING);
    vec4 result = shaded(host);
#ifdef IS_CUT
    if (host.cover < 0.0) discard;
#endif
#ifdef LIT
    without_sun = vec4(result.rgb, float(FRONT_FACING));
    EMISSION = to_output(emitted(result.rgb));
    ALBEDO = vec3(1.0);
#else
    ALBEDO = to_output(result.rgb);
#endif
#ifdef EVEN_FOG
    FOG = fog_at(-VERTEX.z);
#endif
#ifdef FADES
    result.a = min(result.a, 1.0) * presence;
#endif
#ifdef OCCLUDES
    ALPHA = 0.0;
#elif defined(TRANSLUCENT) || defined(SEE_THROUGH) || defined(CUTS) || defined(SURFACE_CUTS)
    ALPHA = min(result.a, 1.0) * host.cover;
#endif
}

#ifdef LIT
// The last sun takes the place of the light that `fragment` assumed. Each lamp adds what it changes of that.
void light() {
    Host host = host_at(INV_VIEW_MATRIX, PROJECTION_MATRIX, SCREEN_UV, VIEWPORT_SIZE, without_sun.a > 0.5);
    if (LIGHT_IS_DIRECTIONAL) {
        host.light_direction = mat3(INV_VIEW_MATRIX) * LIGHT;
        host.light_color = LIGHT_COLOR / PI;
        // Godot gives only the product of colour and energy, so its brightest channel stands for the energy.
        float energy = max(host.light_color.r, max(host.light_color.g, host.light_color.b));
        host.light_level = min(min(energy, 1.0), dot(host.light_color, vec3(0.2126, 0.7152, 0.0722)) / 0.4);
        host.sun = clamp(0.5 + (ATTENUATION - 0.5) / clamp(fwidth(ATTENUATION) * 1.2, 0.15, 1.0), 0.0, 1.0);
    } else {
        // An export's lamps have no highlight and no decay. This turns Godot's (1 - x^4)^2 into tensen's (1 - x^2)^2.
        float reach = min(ATTENUATION, 1.0), window = 1.0 - sqrt(1.0 - sqrt(reach));
        float strength = max(dot(NORMAL, LIGHT), 0.0) * (SPECULAR_AMOUNT > 0.0 ? reach : window * window);
        host.this_lamp = Lamp(LIGHT_COLOR / PI, strength, fwidth(strength), at_world + 1e-6, 1.0);
    }
    vec3 with_light = shaded(host).rgb;
    DIFFUSE_LIGHT = with_light + (LIGHT_IS_DIRECTIONAL ? -emitted(without_sun.rgb) : DIFFUSE_LIGHT - without_sun.rgb);
}
#endif
