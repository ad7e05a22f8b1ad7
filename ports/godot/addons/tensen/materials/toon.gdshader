// Generated from tensen's own sources by scripts/ports. Do not edit.
// Flat bands of light and shade.
#define SHADING_SMOOTH 0u
#define SHADING_FLAT 1u
#define SHADING_NONE 2u
#ifndef CULL
#define CULL cull_back
#endif
#define TINT from_source(color)
#define LIT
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

/** Multiplied with the model's own base colour. */
uniform vec3 color : source_color = vec3(1.0, 1.0, 1.0);
/** How much of the model's own colour is used. */
uniform float base : hint_range(0.0, 1.0) = 1.0;
/** Multiplied in where the light does not reach. */
uniform vec3 shade : source_color = vec3(0.59607846, 0.5176471, 0.8784314);
/** Steps from shade to full light. */
uniform int bands : hint_range(1, 8) = 2;
/** Where shade begins, as the cosine of the angle to the light. */
uniform float threshold : hint_range(-1.0, 1.0) = 0.08;
/** Width of the blend between two bands, as a share of a band; 0 is a hard edge. */
uniform float softness : hint_range(0.0, 1.0) = 0.0;
/** A colour for each band, dark to light, multiplied in exactly. It replaces `shade` and `bands`. */
uniform vec4 ramp[8];
/** How far shade shifts toward a deeper hue of the base colour; 0 is none. */
uniform float deepen : hint_range(0.0, 1.0) = 0.75;
/** Strength of the light line along the lit edge. */
uniform float rim : hint_range(0.0, 1.0) = 0.2;
/** Strength of the hard highlight. */
uniform float gloss : hint_range(0.0, 1.0) = 0.0;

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
vec3 with_base(inout Host host, vec3 color_, float share) { return mix(host.v_tint, color_, share); }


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
// 0 below `edge` and 1 above it, anti-aliased.
float above(float edge, float value) { return clamp(0.5 + (value - edge) / max(fwidth(value), 1e-6), 0.0, 1.0); }

// How many of `count` steps from shade to full light a point has taken.
float steps_taken(float facing, float count) {
    // The first lies at the threshold, and the last well short of the highlight.
    float steps = (facing - threshold) / max(0.75 / 0.92 * (1.0 - threshold), 1e-4) * count;
    float nearest = clamp(round(steps), 0.0, count - 1.0);
    return nearest + clamp(0.5 + (steps - nearest) / max(fwidth(steps), max(softness, 1e-6)), 0.0, 1.0);
}

vec3 painted(inout Host host, vec3 base_, vec3 normal, float light) {
    // Both light and shade are lighter toward the sky, so that forms still read inside a band.
    vec3 shade_ = from_source(shade) * (1.0 + 0.25 * normal.y);
    light *= (1.5 - 0.5 * light) * min(0.9 + 0.13 * normal.y, 1.0);
    // A painter's shade is deeper in hue, not greyer, and half-light is warm.
    vec3 hue = base_ / max(max(base_.r, max(base_.g, base_.b)), 1e-4);
    float chroma = 1.0 - min(hue.r, min(hue.g, hue.b));
    shade_ = mix(shade_, hue * hue * max(shade_.r, max(shade_.g, shade_.b)), deepen * chroma * max(hue.r, hue.g));
    vec3 warmth = 1.0 + vec3(0.5, 0.0, 0.2) * light * (1.0 - light);
    return base_ * mix(shade_ * host.light_level, host.light_color, light) * warmth;
}

// The ramp's colour after so many steps. The first only dims with the light, and the others take its colour.
vec3 ramped(inout Host host, float steps) {
    int below = clamp(int(steps), 0, 6);
    vec3 lower = ramp[below].rgb * (below > 0 ? host.light_color : vec3(host.light_level));
    return mix(lower, ramp[below + 1].rgb * host.light_color, steps - float(below));
}

#ifdef LAMPS_GLSL
// The lamps' light. Each has `count` bands of its own, so pools of light stay flat where they overlap.
vec3 banded_lamplight(inout Host host, vec3 normal, float count, bool has_ramp) {
    // Neighbouring pixels may have other lamps, so nothing within the loop can take a derivative.
    vec3 across = dFdx(host.v_world), down = dFdy(host.v_world), turn_across = dFdx(normal), turn_down = dFdy(normal);
    float stride = length(across) + length(down), turn = length(turn_across) + length(turn_down);
    float first = clamp(threshold, 0.02, 0.9), rate = count / (0.75 / 0.92 * (1.0 - first));
    vec3 sum = vec3(0.0);
    uvec2 entries = lamps_near(host, host.v_world);
    uint entry = entries.x;
    if (entry < entries.y) do {
        Lamp lamp = first_lamp(host, uvec2(entry, entries.y));
        float strength = lamp_strength(host, lamp, host.v_world, normal);
        if (strength <= 0.0) continue;
        float steps = (strength - first) * rate, nearest = clamp(round(steps), 0.0, count - 1.0), width = 0.0;
        // Only the edge of a band has to be smoothed.
        if (2.0 * abs(steps - nearest) < rate * (turn + stride * lamp.steepness / distance(lamp.position, host.v_world))) {
            width = abs(lamp_strength(host, lamp, host.v_world + across, normal + turn_across) - strength)
                + abs(lamp_strength(host, lamp, host.v_world + down, normal + turn_down) - strength);
        }
        float past = clamp(0.5 + (steps - nearest) / max(width * rate, max(softness, 1e-6)), 0.0, 1.0);
        vec3 tone = vec3((nearest + past) / count);
        if (has_ramp) tone = mix(ramp[int(nearest)].rgb * min(nearest, 1.0), ramp[int(nearest) + 1].rgb, past);
        // A soft first band still ends with the lamp's range.
        sum += lamp.light * tone * min(2.0 * strength / first, 1.0);
    } while (++entry < entries.y);
    return sum;
}
#endif

void surface(inout Host host, inout Surface s) {
    vec3 base_ = with_base(host, s.color, base), normal = s.normal;
    float sun = sunlight(host, normal), facing = dot(normal, host.light_direction);
    float tones = true ? ramp[0].w : 0.0, count = tones > 0.0 ? tones - 1.0 : float(uint(bands));
    float steps = min(steps_taken(facing, max(count, 1.0)), count);
    float lit = min(steps, 1.0) * sun;

    vec3 color_;
    if (tones > 0.0) {
        color_ = base_ * mix(ramp[0].rgb * host.light_level, ramped(host, steps), sun);
    } else if (CEL) {
        // MToon brings its own shade, and says where the light ends.
        float shifted = facing + material_shift_scale * texture(shift_texture, map_uv(material_shift_uv, host.v_uvs)).r;
        float width = max(2.0 - 2.0 * material_sharpness, max(fwidth(shifted), 1e-6));
        lit = clamp(0.5 + (shifted + material_shift) / width, 0.0, 1.0) * mix(1.0, sun, smoothstep(0.0, 0.1, facing));
        vec3 shade_ = material_shade * from_source(texture(shade_texture, map_uv(material_shade_uv, host.v_uvs))).rgb;
        color_ = mix(host.v_tint * mix(from_source(shade), shade_, base), base_, lit) * host.light_color;
    } else {
        color_ = painted(host, base_, normal, steps / count * sun);
    }

    // A flat face has no rim: seen at a slant, all of it would light up.
    float curved = float(SHADING == SHADING_SMOOTH && dot(fwidth(normal), vec3(1.0)) > 1e-5);
    float rim_ = above(0.7, 1.0 - dot(normal, s.view)) * rim * curved;
    color_ += (1.0 - lit) * rim_ * 2.0 * host.light_level * from_source(shade) * sqrt(base_) * vec3(0.6, 1.2, 1.2);
    float gloss_ = 0.0;
    if (gloss > 0.0) {
        gloss_ = above(0.985, dot(normal, normalize(s.view + host.light_direction + 1e-6))) * gloss * curved;
        // Dark paint, such as a pupil, stays dark.
        gloss_ *= smoothstep(0.02, 0.2, max(base_.r, max(base_.g, base_.b)));
    }
    color_ = mix(color_, host.light_color, max(rim_ * lit, gloss_ * sun));
#ifdef LAMPS_GLSL
    if (HAS_LAMPS) color_ += base_ * banded_lamplight(host, normal, max(count, 1.0), tones > 1.0);
#endif
    s.color = (material_unlit != 0u || SHADING == SHADING_NONE ? base_ : color_) + emission(host) * base;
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
