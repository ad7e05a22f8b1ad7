// What `surface.frag` is to tensen. `#pragma take` brings in items of tensen's own files by name.
shader_type spatial;

#ifndef SAMPLER
#define SAMPLER filter_linear_mipmap_anisotropic, repeat_enable
#endif
#ifndef SHADING
#define SHADING SHADING_SMOOTH
#endif
render_mode CULL, world_vertex_coords;
#ifdef LIT
render_mode ambient_light_disabled, specular_disabled;
#else
render_mode unshaded;
#endif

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

// A node keeps these up to date. Without one, the box stands at the mesh's origin and time is Godot's.
group_uniforms placing;
uniform vec3 box_size = vec3(1.0);
uniform bool box_faceted = false;
uniform bool has_node = false;
uniform mat4 node_box;
uniform mat4 node_throb_box;
uniform vec3 node_throb_size;
uniform float node_time;
uniform vec3 node_to_light;

varying vec3 at_world;
varying vec3 at_normal;
varying vec4 at_uvs;
varying vec4 at_color;
varying vec3 at_box;
varying flat mat4 at_world_from_box;
// Godot calls the front of a mirrored mesh its back.
varying flat float at_handedness;

#pragma take hooks.glsl Surface Vertex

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
    vec3 half_size;
};

// Godot has no global variables. Each function that reads one of these is given the whole struct.
struct Host {
    Frame frame;
    Draw args;
    Draw job;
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
};

#pragma take common.glsl unit toward_eye transform_normal linear_from_srgb
#pragma take box.glsl Box longest_side box_of in_box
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

#define CALLS_SURFACE
#pragma effects

Object object_at(mat4 placed) {
    vec3 half_size = box_size / 2.0;
    return Object(placed, half_size, mat3(abs(placed[0].xyz), abs(placed[1].xyz), abs(placed[2].xyz)) * half_size);
}

void vertex() {
    Host host;
    host.time = has_node ? node_time : TIME;
    at_world_from_box = has_node ? node_box : MODEL_MATRIX;
    at_box = in_box(box_of(object_at(at_world_from_box)), VERTEX);
    at_normal = NORMAL;
    if (has_throb) {
        mat4 placed = has_node ? node_throb_box : MODEL_MATRIX, back = inverse(placed);
        host.job.half_size = (has_node ? node_throb_size : box_size) / 2.0;
        Vertex v = Vertex((back * vec4(VERTEX, 1.0)).xyz, transform_normal(mat3(back), NORMAL), vec3(0.0), longest_side(host.job.half_size), UV);
        v.box = v.position / v.size;
        move_vertex(v);
        VERTEX = (placed * vec4(v.position, 1.0)).xyz;
        NORMAL = transform_normal(mat3(placed), v.normal);
        at_normal = NORMAL;
    }
    at_world = VERTEX;
    at_handedness = determinant(mat3(MODEL_MATRIX));
    at_uvs = vec4(UV, UV2);
    at_color = material_vertex_colors == 0 ? vec4(1.0) : COLOR;
    if (material_vertex_colors == 2) at_color.rgb = linear_from_srgb(COLOR.rgb);
#ifdef POINTS
    POINT_SIZE = clamp(VIEWPORT_SIZE.y / 270.0, 2.0, 8.0);
#endif
}

Host host_at(mat4 camera, mat4 projection, float seconds, bool front) {
    Host made;
    made.time = has_node ? node_time : seconds;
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
    // With no sun, the light comes over the camera's left shoulder.
    made.light_direction = unit(node_to_light, normalize(mat3(camera) * vec3(-0.6, 0.75, 0.55)));
    made.light_color = vec3(1.0);
    made.light_level = 1.0;
    made.sun = 1.0;
    made.cover = 1.0;
    return made;
}

vec4 shaded() {
    Surface s;
    s.position = v_world;
    s.box = v_in_box;
    s.normal = surface_normal();
    s.view = to_eye();
    s.uv = v_uvs.xy;
    s.front = gl_FrontFacing;
    vec2 uv = map_uv(material_base_uv, v_uvs);
#ifdef MOVES_UV
    uv = moved_uv(s, uv);
#endif
    vec4 own = material_color * clamp(v_color, 0.0, 1.0) * texture(material_texture, uv);
    s.color = own.rgb * v_tint;
    s.alpha = 1.0;
#ifdef BLENDS
    s.alpha = own.a;
#endif
#ifdef CUTS
    cover = coverage_of(own.a - material_cutoff);
#endif
    surface(s);
    return vec4(s.color, s.alpha);
}

#if defined(BLENDS) && !defined(SEE_THROUGH)
render_mode depth_prepass_alpha;
#elif (defined(CUTS) || defined(SURFACE_CUTS)) && !defined(SEE_THROUGH)
render_mode depth_prepass_alpha, depth_draw_always, alpha_to_coverage_and_one;
#endif

#ifdef LIT
varying vec4 without_sun;
#endif

void fragment() {
    Host host = host_at(INV_VIEW_MATRIX, PROJECTION_MATRIX, TIME, FRONT_FACING);
    vec4 result = shaded();
#ifdef LIT
    without_sun = vec4(result.rgb, float(FRONT_FACING));
    EMISSION = result.rgb;
    ALBEDO = vec3(1.0);
#else
    ALBEDO = result.rgb;
#endif
#if defined(BLENDS) || defined(SEE_THROUGH) || defined(CUTS) || defined(SURFACE_CUTS)
    ALPHA = min(result.a, 1.0) * host.cover;
#endif
}

#ifdef LIT
// The last sun takes the place of the light that `fragment` assumed. Lamps play no part.
void light() {
    if (LIGHT_IS_DIRECTIONAL) {
        Host host = host_at(INV_VIEW_MATRIX, PROJECTION_MATRIX, TIME, without_sun.a > 0.5);
        host.light_direction = mat3(INV_VIEW_MATRIX) * LIGHT;
        host.light_color = LIGHT_COLOR / PI;
        // Godot gives only the product of colour and energy, so its brightest channel stands for the energy.
        float energy = max(host.light_color.r, max(host.light_color.g, host.light_color.b));
        host.light_level = min(min(energy, 1.0), dot(host.light_color, vec3(0.2126, 0.7152, 0.0722)) / 0.4);
        host.sun = clamp(0.5 + (ATTENUATION - 0.5) / clamp(fwidth(ATTENUATION) * 1.2, 0.15, 1.0), 0.0, 1.0);
        DIFFUSE_LIGHT = shaded().rgb - without_sun.rgb;
    }
}
#endif
