// What `surface.frag` is to tensen. `#pragma take` brings in items of tensen's own files by name.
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

#pragma parameters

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

#pragma take common.glsl toward_eye
#pragma take box.glsl Box box_of in_box
#pragma take surface.glsl box_pixel to_eye face_normal surface_normal coverage_of with_base

Box this_box() { return box_of(object); }

float sunlight(vec3 normal) { return sun; }

vec2 map_uv(mat3 map, vec4 uvs) { return (map * vec3(map[2].z > 1.5 ? uvs.zw : uvs.xy, 1.0)).xy; }

vec3 emission() { return material_emissive * texture(material_emissive_texture, map_uv(material_emissive_uv, v_uvs)).rgb; }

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
uvec2 lamps_near(vec3 world) { return uvec2(0u, uint(this_lamp.strength > 0.0)); }

Lamp first_lamp(uvec2 entries) { return this_lamp; }

float lamp_strength(Lamp lamp, vec3 world, vec3 normal) { return lamp.strength + (world == v_world ? 0.0 : lamp.change / 2.0); }

#pragma take lamps.glsl total_light
#define CALLS_SURFACE
#pragma effects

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

vec4 shaded() {
    Surface s;
    s.position = v_world;
    s.box = v_in_box;
    s.normal = surface_normal();
    s.view = to_eye();
    s.uv = v_uvs.xy;
    s.front = gl_FrontFacing;
    s.local = at_rest * longest_side(box_size / 2.0) + box_middle;
    s.pixel = frag_coord;
    given.lamp_light = this_lamp.light * this_lamp.strength;
    s.light = total_light(clamp(dot(s.normal, LIGHT_DIRECTION), 0.0, 1.0) * sun, given.lamp_light);
    vec2 uv = map_uv(material_base_uv, v_uvs);
#ifdef MOVES_UV
    uv = moved_uv(s, uv);
#endif
    vec4 own = from_source(material_color) * clamp(v_color, 0.0, 1.0) * texture(material_texture, uv);
    s.color = own.rgb * v_tint;
    s.alpha = 1.0;
#ifdef BLENDS
    s.alpha = own.a;
#endif
#ifdef CUTS
    cover = coverage_of(own.a - material_cutoff);
#endif
    given.light_direction = LIGHT_DIRECTION;
    given.light_color = LIGHT_COLOR;
    given.light_level = LIGHT_LEVEL;
    if (is_cut(s, given)) cover = -1.0;
    surface(s);
#ifdef HATCH
    hatching_draw(s, own.rgb * v_tint, at_in_mesh, vec2(at_strokes.w, at_crossing.w), at_strokes.xyz, at_crossing.xyz, given);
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
    vec4 result = shaded();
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
    vec3 with_light = shaded().rgb;
    DIFFUSE_LIGHT = with_light + (LIGHT_IS_DIRECTIONAL ? -emitted(without_sun.rgb) : DIFFUSE_LIGHT - without_sun.rgb);
}
#endif
