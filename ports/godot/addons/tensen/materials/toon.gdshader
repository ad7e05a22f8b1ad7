// Generated from tensen's own sources by scripts/ports. Do not edit.
// Flat bands of light and shade.
#define SHADING_SMOOTH 0u
#define SHADING_FLAT 1u
#define SHADING_NONE 2u
#ifndef CULL
#define CULL cull_back
#endif
#define TINT color
#define LIT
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

group_uniforms throb;
uniform bool has_throb = false;
/** How far a breath swells the object, as a share of its size. */
uniform float throb_breath : hint_range(0.0, 0.5) = 0.05;
/** Height of the heartbeat's wave, as a share of the object's size. */
uniform float throb_pulse : hint_range(0.0, 0.5) = 0.07;
/** Time for one breath. */
uniform float throb_breath_period : hint_range(0.05, 600.0) = 4.0;
/** Time for one heartbeat. */
uniform float throb_pulse_period : hint_range(0.05, 600.0) = 2.0;
/** Length of the wave, as a share of the body's. */
uniform float throb_width : hint_range(0.1, 2.0) = 0.6;
/** The way the wave travels through the model. Left out, upward, or along a long body. */
uniform vec3 throb_direction = vec3(0.0);
/** How far into a breath and a heartbeat it starts, so that neighbours are out of step. */
uniform float throb_phase : hint_range(0.0, 1.0) = 0.0;
/** How far each beat drives a morph target named `blink`. */
uniform float throb_blink : hint_range(0.0, 1.0) = 1.0;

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

// A point of a mesh's faces.
struct Surface {
    // In linear light. They start as the model's own.
    vec3 color_;
    float alpha;
    // In the world.
    vec3 position;
    // In the object's space, where the point rests: it stays with the surface as that moves.
    vec3 local;
    // The same, from the middle of the object, in lengths of its longest side.
    vec3 box;
    // Of unit length, in the world: out of the side that is seen, and toward the eye.
    vec3 normal;
    vec3 view;
    vec2 uv;
    // From the top left corner of the frame.
    vec2 pixel;
    // How squarely the light meets it, from 0 to 1, with shadow.
    float light;
    // False on the back of a face.
    bool front;
};

// A vertex, after morphs and skinning.
struct Vertex {
    // In the object's space.
    vec3 position;
    vec3 normal;
    // The rest are only to be read. `position` from the middle of the object, in lengths of `size`, its longest side.
    vec3 box;
    float size;
    vec2 uv;
};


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

// A unit vector, whatever the scale of `v`; `fallback` if it has no length.
vec3 unit(vec3 v, vec3 fallback) {
    float longest = max(abs(v.x), max(abs(v.y), abs(v.z)));
    return longest > 1e-30 ? normalize(v / longest) : fallback;
}

vec3 toward_eye(inout Host host, vec3 world) { return unit(host.frame.viewpoint.xyz - world * host.frame.viewpoint.w, vec3(0.0, 0.0, 1.0)); }

// Carries normals as `m` carries points, also if it stretches or mirrors.
vec3 transform_normal(mat3 m, vec3 normal) {
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return unit(cofactors * normal, normal) * (dot(cofactors[0], m[0]) < 0.0 ? -1.0 : 1.0);
}

vec3 linear_from_srgb(vec3 color_) {
    return mix(color_ / 12.92, pow((color_ + 0.055) / 1.055, vec3(2.4)), greaterThan(color_, vec3(0.04045)));
}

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

float longest_side(vec3 half_size) { return max(2.0 * max(half_size.x, max(half_size.y, half_size.z)), 1e-18); }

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

vec3 emission(inout Host host) { return material_emissive * texture(material_emissive_texture, map_uv(material_emissive_uv, host.v_uvs)).rgb; }

bool has_texture_alpha() {
#if defined(TEXTURED) && (defined(CUTS) || defined(BLENDS))
    return true;
#else
    return false;
#endif
}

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
    vec3 shade_ = shade * (1.0 + 0.25 * normal.y);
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
    uvec2 entries = lamps_near(host.v_world);
    uint entry = entries.x;
    if (entry < entries.y) do {
        Lamp lamp = first_lamp(uvec2(entry, entries.y));
        float strength = lamp_strength(lamp, host.v_world, normal);
        if (strength <= 0.0) continue;
        float steps = (strength - first) * rate, nearest = clamp(round(steps), 0.0, count - 1.0), width = 0.0;
        // Only the edge of a band has to be smoothed.
        if (2.0 * abs(steps - nearest) < rate * (turn + stride * lamp.steepness / distance(lamp.position, host.v_world))) {
            width = abs(lamp_strength(lamp, host.v_world + across, normal + turn_across) - strength)
                + abs(lamp_strength(lamp, host.v_world + down, normal + turn_down) - strength);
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
    vec3 base_ = with_base(host, s.color_, base), normal = s.normal;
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
        vec3 shade_ = material_shade * texture(shade_texture, map_uv(material_shade_uv, host.v_uvs)).rgb;
        color_ = mix(host.v_tint * mix(shade, shade_, base), base_, lit) * host.light_color;
    } else {
        color_ = painted(host, base_, normal, steps / count * sun);
    }

    // A flat face has no rim: seen at a slant, all of it would light up.
    float curved = float(SHADING == SHADING_SMOOTH && dot(fwidth(normal), vec3(1.0)) > 1e-5);
    float rim_ = above(0.7, 1.0 - dot(normal, s.view)) * rim * curved;
    color_ += (1.0 - lit) * rim_ * 2.0 * host.light_level * shade * sqrt(base_) * vec3(0.6, 1.2, 1.2);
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
    s.color_ = (material_unlit != 0u || SHADING == SHADING_NONE ? base_ : color_) + emission(host) * base;
}

// Breath and heartbeat. A vertex moves by its position alone, so copies of it along a hard edge stay together.

// A smooth hump of height 1 between -1 and 1.
float throb_hump(float x) {
    float rest = max(1.0 - x * x, 0.0);
    return rest * rest * rest;
}

// A strong wave and a weak one, then rest. `along` runs from -0.5 to 0.5 over the body and `beat` from 0 to 1.
// The strong wave crosses the middle at 0.3, and the weak one at 0.6.
float throb_wave(float along, float beat, float width) {
    float front = (beat - 0.3) / 0.3 * (0.5 + width * 0.75);
    float echo = (beat - 0.6) / 0.3 * (0.5 + width * 0.75);
    float at = clamp(along, -0.5, 0.5);
    return throb_hump((at - front) / (width * 0.75)) + 0.4 * throb_hump((at - echo) / (width * 0.75));
}

// Where `position` goes. It is measured from the body's middle, in lengths of the body's longest side.
// `travel` is the wave's direction over the body's length that way; `breathing` and `beat` run from 0 to 1.
vec3 throb_move(vec3 position, vec3 travel, float breath, float breathing, float pulse, float beat, float width) {
    // The chest leads and the height follows, which reads as soft.
    float angle = 6.28318530718 * breathing;
    vec3 swell = position * vec3(sin(angle), sin(angle - 0.7), sin(angle)) * breath;
    vec3 outward = position / sqrt(dot(position, position) + 0.06);
    return position + swell + outward * (0.9 * pulse * throb_wave(dot(position, travel), beat, width));
}

// Far from the model's origin, a float could not hold so small a move.
#define ABOUT_MIDDLE

void move_vertex(inout Host host, inout Vertex v) {
    vec3 size = 2.0 * host.job.half_size / v.size;
    vec3 lengthwise = size.y > 0.6 ? vec3(0.0, 1.0, 0.0) : size.x > size.z ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 direction = unit(throb_direction, lengthwise);
    vec3 travel = direction / max(dot(abs(direction), size), 0.05);
    float breathing = fract(host.time / throb_breath_period + throb_phase);
    float beat = fract(host.time / throb_pulse_period + throb_phase);

    // The normal follows from how three neighbouring points move.
    const float NEAR = 1.0 / 512.0;
    vec3 moves[4];
    for (int i = 0; i < 4; i++) {
        vec3 from = v.box + NEAR * vec3(bvec3(i == 0, i == 1, i == 2));
        moves[i] = throb_move(from, travel, throb_breath, breathing, throb_pulse, beat, throb_width) - from;
    }
    mat3 stretch = mat3(1.0) + mat3(moves[0] - moves[3], moves[1] - moves[3], moves[2] - moves[3]) / NEAR;
    v.position += moves[3] * v.size;
    v.normal = transform_normal(stretch, v.normal);
}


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
        move_vertex(host, v);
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

vec4 shaded(inout Host host) {
    Surface s;
    s.position = host.v_world;
    s.box = host.v_in_box;
    s.normal = surface_normal(host);
    s.view = to_eye(host);
    s.uv = host.v_uvs.xy;
    s.front = host.frontfacing;
    vec2 uv = map_uv(material_base_uv, host.v_uvs);
#ifdef MOVES_UV
    uv = moved_uv(s, uv);
#endif
    vec4 own = material_color * clamp(host.v_color, 0.0, 1.0) * texture(material_texture, uv);
    s.color_ = own.rgb * host.v_tint;
    s.alpha = 1.0;
#ifdef BLENDS
    s.alpha = own.a;
#endif
#ifdef CUTS
    host.cover = coverage_of(own.a - material_cutoff);
#endif
    surface(host, s);
    return vec4(s.color_, s.alpha);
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
    vec4 result = shaded(host);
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
        DIFFUSE_LIGHT = shaded(host).rgb - without_sun.rgb;
    }
}
#endif
