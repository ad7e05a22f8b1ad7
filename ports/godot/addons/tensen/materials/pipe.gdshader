// Generated from tensen's own sources by scripts/ports. Do not edit.
// A see-through rainbow tube with a thick wall, which fades with distance.
#define SHADING_SMOOTH 0u
#define SHADING_FLAT 1u
#define SHADING_NONE 2u
#ifndef CULL
#define CULL cull_disabled
#endif
#define TINT vec3(1.0)
#define SEE_THROUGH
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

/** Distance from the camera at which it starts to fade. Left out, the object's front. */
uniform float fade_start : hint_range(0.0, 1000000000000.0) = 0.0;
uniform bool has_fade_start = false;
/** Distance at which nothing is left. Left out, the object's back. */
uniform float fade_end : hint_range(0.0, 1000000000000.0) = 0.0;
uniform bool has_fade_end = false;
/** Opacity through the middle; the wall is denser. */
uniform float opacity : hint_range(0.0, 1.0) = 0.7;
/** Opacity of the far wall, as a share of the near one's. At 0 it is not drawn, which halves the cost. */
uniform float far_wall : hint_range(0.0, 1.0) = 0.4;
/** Thickness of the wall, as a share of the radius. */
uniform float thickness : hint_range(0.02, 0.9) = 0.24;
/** Strength of the light lines on the outside and the inside of the wall. */
uniform float rim : hint_range(0.0, 1.0) = 0.8;
/** Where the rainbow starts, in turns of the colour wheel. */
uniform float hue : hint_range(0.0, 1.0) = 0.0;
/** Rainbows along the object's longest side. */
uniform float cycles : hint_range(0.0, 64.0) = 1.0;
/** How far the hue moves from the middle to the edge, in turns. */
uniform float iridescence : hint_range(-4.0, 4.0) = 0.25;
/** Rainbows that flow past each second. */
uniform float flow : hint_range(-10.0, 10.0) = 0.25;
/** 0 is white and 1 is the full rainbow. */
uniform float saturation : hint_range(0.0, 1.0) = 1.0;
/** How much of the model's own light and dark shows. */
uniform float detail : hint_range(0.0, 1.0) = 0.4;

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
// A rainbow tube of thick glass.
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

// A sweet-shop colour wheel, in linear light, which comes round each time `hue` grows by 1.
vec3 pipe_rainbow(float hue_) {
    vec3 wave = clamp(abs(fract(hue_ + vec3(0.0, 0.6667, 0.3333)) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
    vec3 root = mix(vec3(0.2, 0.24, 0.26), vec3(1.0, 0.97, 1.0), wave * (2.0 - wave));
    return root * root;
}

// How far from the tube's axis the ray passes, in radii. Seen at a slant, no part of a tube faces the eye
// squarely; `slant`, the cosine between the ray and the axis, makes up for that.
float pipe_miss(float facing, float slant) {
    return sqrt(max(1.0 - facing * facing / max(1.0 - slant * slant, 1e-3), 0.0));
}

// Straight colour and opacity. `pixel` is the change of `miss` from pixel to pixel.
vec4 pipe_glass(vec3 tint, float miss, float pixel, float thickness_, float rim_, float opacity_) {
    float bore = 1.0 - thickness_;
    float wall = inside(miss - bore, pixel);
    // The ray's path through the glass is longest where it just touches the bore.
    float path = sqrt(max(1.0 - miss * miss, 0.0)) - sqrt(max(bore * bore - miss * miss, 0.0));
    float density = max(wall, (path - thickness_) / max(sqrt(1.0 - bore * bore) - thickness_, 1e-6));
    float outer = inside(miss - 1.0 + 0.2 * thickness_, pixel);
    float inner = wall - inside(miss - bore - 0.14 * thickness_, pixel);
    float shine = rim_ * max(outer, 0.8 * inner);
    vec3 color = mix(tint, sqrt(tint), 0.45 * wall);
    return vec4(color + (1.0 - color) * shine, max(mix(opacity_, sqrt(sqrt(opacity_)), density), shine));
}

// 1 up to `start` and 0 from `end` on.
float pipe_fade(float range, float start, float end) {
    float share = clamp(1.0 + (range - end) / max(end - start, 1e-6 * end + 1e-20), 0.0, 1.0);
    return 1.0 - smoothstep(0.0, 1.0, share * sqrt(share));
}

float range_to(inout Host host, vec3 world) { return host.frame.orthographic != 0u ? dot(world - host.frame.eye, host.frame.forward) : distance(world, host.frame.eye); }

float fade(inout Host host, Box box) {
    if (has_fade_start && has_fade_end) return pipe_fade(range_to(host, host.v_world), fade_start, fade_end);
    vec3 away = host.frame.orthographic != 0u ? host.frame.forward : unit(box.center - host.frame.eye, host.frame.forward);
    // Even a sheet that faces the camera has some depth to fade over.
    float middle = range_to(host, box.center), reach = max(dot(abs(away * box.axes), box.half_size), 0.4 * box.longest);
    float start = has_fade_start ? fade_start : max(middle - reach, 0.0);
    float end = has_fade_end ? fade_end : max(middle + reach, start);
    return pipe_fade(range_to(host, host.v_world), start, end);
}

void surface(inout Host host, inout Surface s) {
    Box box = this_box(host);
    // The longest side is the tube's axis only as far as the object is long and thin.
    float miss = pipe_miss(dot(s.normal, s.view), dot(s.view, box.lengthwise) * box.slenderness);

    float along = dot(host.v_world - box.center, box.lengthwise) / box.longest;
    float hue_ = hue + cycles * along + iridescence * miss * miss - fract(flow * host.frame.time);
    vec3 tint = blend(vec3(1.0), pipe_rainbow(hue_), saturation) * mix(1.0, lightness(s.color), detail);
    // On a flat face a rim would spread into a sheet.
    float rim_ = rim * (dot(fwidth(host.v_normal), vec3(1.0)) > 1e-5 ? 1.0 : 0.15);
    vec4 glass = pipe_glass(tint, miss, fwidth(miss), thickness, rim_, opacity);
    s.color = glass.rgb;
    // The far wall is faint by default, or its hues would cancel the near wall's to grey.
    s.alpha *= glass.a * fade(host, box) * (s.front ? 1.0 : far_wall);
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
