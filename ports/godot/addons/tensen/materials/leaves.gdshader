// Generated from tensen's own sources by scripts/ports. Do not edit.
// Foliage like an illustration: an upright gradient in place of light, and stop-motion leaves.
#define SHADING_SMOOTH 0u
#define SHADING_FLAT 1u
#define SHADING_NONE 2u
#ifndef CULL
#define CULL cull_disabled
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

/** Colour at the top of the object. */
uniform vec3 top : source_color = vec3(0.89411765, 1.0, 0.30980393);
/** Colour at its bottom. */
uniform vec3 bottom : source_color = vec3(0.0, 0.52156866, 0.56078434);
/** Flat steps from bottom to top; 0 is a smooth gradient. */
uniform int bands : hint_range(0, 16) = 0;
/** Steps a second of the motion; 0 is still. */
uniform float fps : hint_range(0.0, 120.0) = 6.0;
/** How far the leaves move. */
uniform float sway : hint_range(0.0, 1.0) = 0.6;
/** Length of a built-in leaf, as a share of the object's longest side. */
uniform float size : hint_range(0.01, 1.0) = 0.14;
/** How much built-in leaves differ in tone. */
uniform float variety : hint_range(0.0, 1.0) = 0.5;
/** How much of the space between built-in leaves is cut away. */
uniform float gaps : hint_range(0.0, 1.0) = 0.85;
/** How much of the model's own light and dark shows. */
uniform float detail : hint_range(0.0, 1.0) = 0.6;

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
    vec3 size_ = 2.0 * half_size / longest;
    vec3 lengthwise = size_.y > 0.999 ? axes[1] : size_.x > 0.999 ? axes[0] : axes[2];
    float girth = size_.x + size_.y + size_.z - 1.0 - min(size_.x, min(size_.y, size_.z));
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
// Illustrated foliage. The built-in leaves are solids that fill space, so any surface cuts through some,
// with no UVs and no seams.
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

const uint LEAVES_LAYERS = 5u;

// The angle of the motion, which holds still within a step and comes round in six.
float leaves_phase(float time, float fps_) {
    // Frame times such as 7/30 fall a rounding error short of the step that they begin.
    float tick = floor(time * fps_ + 2e-5 + abs(time * fps_) * 2e-7);
    return (tick - 6.0 * floor((tick + 0.5) / 6.0)) * 1.04719755;
}

struct Leaf {
    // How far inside the leaf the point is; negative outside.
    float inset;
    // From the leaf's middle to the point, and from its midrib.
    vec3 offset;
    vec3 aside;
    vec3 midrib;
    // From -0.5 to 0.5.
    float tone;
};

// The nearest leaf of one layer: a spindle in each cell of a tilted lattice. `at` is in leaf lengths.
Leaf leaves_leaf(vec3 at, uint layer, float phase, float sway_) {
    float turn = 2.39996 * float(layer) + 0.5;
    vec3 midrib = normalize(vec3(0.6 * cos(turn), 1.0, 0.6 * sin(turn)));
    vec3 first = normalize(cross(midrib, vec3(0.3, 0.0, 1.0)));
    vec3 second = cross(first, midrib);
    vec3 lattice = vec3(dot(at, first) / 0.6, dot(at, midrib), dot(at, second) / 0.6) + 0.37 * float(layer);
    lattice.xz += floor(lattice.y) * vec2(0.5, 0.31);
    vec3 cell = floor(lattice);
    vec3 local = lattice - cell - 0.5;
    uint own = scramble(uint(int(cell.x) * 7919 + int(cell.y) * 104729 + int(cell.z) * 1299709) + layer);

    float angle = phase + float(own & 255u) * 0.0245;
    vec2 bent = local.xz + local.y * 0.6 * sway_ * vec2(sin(angle), cos(angle));
    Leaf leaf;
    leaf.inset = 0.6 * (0.45 - 1.9 * local.y * local.y - length(bent));
    leaf.aside = 0.6 * (first * bent.x + second * bent.y);
    leaf.offset = leaf.aside + midrib * local.y;
    leaf.midrib = midrib;
    leaf.tone = float(own >> 24u) / 255.0 - 0.5;
    return leaf;
}

// How far inside what is left uncut a point is, given the greatest inset of its leaves.
float leaves_uncut(float inset, float gaps_) { return gaps_ > 0.0 ? inset + 0.25 * (1.0 - gaps_) : 1.0; }

// Leaves too small to draw close up into the plain gradient. `pixel` is in leaf lengths.
float leaves_calm(float pixel) { return smoothstep(0.12, 0.4, pixel); }

// Whether a point lies in a gap.
bool leaves_is_cut(vec3 at, float pixel, float phase, float sway_, float gaps_) {
    float inset = -1.0;
    for (uint layer = 0u; layer < LEAVES_LAYERS; layer++) inset = max(inset, leaves_leaf(at, layer, phase, sway_).inset);
    return leaves_uncut(inset, gaps_) < 0.0 && leaves_calm(pixel) < 0.5;
}

// Where a leaf texture is read. `at` is the point's place in the crown, which keeps cards out of step.
vec2 leaves_flutter(vec2 uv, vec3 at, float phase, float sway_) {
    float angle = phase + dot(at, vec3(9.0, 13.0, 7.0));
    return uv + 0.04 * sway_ * vec2(sin(angle), 0.5 * cos(angle));
}

// A height from 0 to 1, in flat steps if there are `bands`. `pixel` is its change from pixel to pixel.
float leaves_band(float height, uint bands_, float pixel) {
    if (bands_ < 2u) return bands_ == 0u ? height : 0.5;
    float steps = height * float(bands_);
    float nearest = clamp(floor(steps + 0.5), 1.0, float(bands_) - 1.0);
    return (nearest - 1.0 + inside(steps - nearest, pixel * float(bands_))) / (float(bands_) - 1.0);
}

// Below 0 and above 1, the gradient goes on into shade and light.
vec3 leaves_color(vec3 bottom_, vec3 top_, float height) {
    vec3 color = blend(bottom_, top_, height) * max(1.0 + 1.5 * min(height, 0.0), 0.2);
    // Halfway between two hues lies a greyer one, so some of the grey is taken out again.
    color -= min(color.r, min(color.g, color.b)) * 2.2 * max(height * (1.0 - height), 0.0);
    return mix(color, sqrt(color), clamp(2.0 * (height - 1.0), 0.0, 1.0));
}

float phase_now(inout Host host) { return leaves_phase(host.time, fps); }

// A material with a cut-out texture has leaves of its own, which flutter.
#define MOVES_UV
vec2 moved_uv(inout Host host, Surface s, vec2 uv) { return has_texture_alpha() ? leaves_flutter(uv, s.box, phase_now(host), sway) : uv; }

bool cutout(inout Host host, Surface s) {
    return !has_texture_alpha() && leaves_is_cut(s.box / size, box_pixel(host) / size, phase_now(host), sway, gaps);
}

#ifdef CALLS_SURFACE
// Colouring the leaves finds their gaps too, and to a share of a pixel.
#define SURFACE_CUTS

// The place in the gradient that the built-in leaves show, and the share of the pixel that they leave uncut.
vec2 pattern(inout Host host, Surface s, Box box, float height, float crown) {
    vec3 at = s.box / size;
    float pixel = box_pixel(host) / size;
    vec3 normal = s.normal * box.axes;
    vec3 rise = vec3(box.axes[0].y, box.axes[1].y, box.axes[2].y) * min(size * box.longest / crown, 0.4);
    float plain = leaves_band(height, uint(bands), fwidth(height));
    float shown = plain - 0.5 * variety, inset = -1.0;
    for (uint layer = 0u; layer < LEAVES_LAYERS; layer++) {
        Leaf leaf = leaves_leaf(at, layer, phase_now(host), sway);
        // A leaf is one flat colour, that of its middle, and a little lighter on one side of its midrib.
        float own = leaves_band(height - dot(leaf.offset, rise), uint(bands), 0.0);
        float half_lit = inside(dot(leaf.aside, cross(leaf.midrib, normal)), pixel) - 0.5;
        own += variety * (0.2 * leaf.tone + 0.14 * half_lit + 0.1 * (float(layer) - 2.8));
        shown = mix(shown, own, inside(leaf.inset, pixel));
        inset = max(inset, leaf.inset);
    }
    float calm = leaves_calm(pixel);
    // Through a gap, the inside of the far wall is in shade.
    float hollow = s.front ? 0.0 : smoothstep(0.0, 0.1, -dot(normal, at) * size);
    return vec2(mix(shown, plain, calm) - 0.35 * hollow, mix(inside(leaves_uncut(inset, gaps), pixel), 1.0, calm));
}

void surface(inout Host host, inout Surface s) {
    Box box = this_box(host);
    float crown = max(box.height, 1e-3 * box.longest);
    float height = (host.v_world.y - box.center.y) / crown + 0.5;
    vec2 leaf = has_texture_alpha() ? vec2(leaves_band(height, uint(bands), fwidth(height)), 1.0) : pattern(host, s, box, height, crown);
    s.color = leaves_color(from_source(bottom), from_source(top), leaf.x - detail * (1.0 - lightness(s.color)));
    host.cover *= leaf.y;
}
#endif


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
    uv = moved_uv(host, s, uv);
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
