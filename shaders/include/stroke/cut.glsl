// How much of a point of a triangle is left, by its material or by the `cutout` of an effect.
// "effect.glsl" stands for the effects' parameters and their files; `surface.frag` gives them the same.
#include "material.glsl"
#include "box.glsl"

bool has_texture_alpha() { return TEXTURE_ALPHA; }

// The size of a pixel, as `Surface::box` measures.
float pixel_in_box;
float box_pixel() { return pixel_in_box; }

START_HOOKS;
#define PARAMETERS(Type) layout(binding = BIND_CUTTERS, scalar) uniform Cutters { Type blocks[1]; }
#define parameters blocks[ZERO]
#define CALLS_CUTOUT
#include "effect.glsl"

// What the corners of a triangle have.
struct Cutter {
    mat3x4 uvs;
    mat3x4 colors;
#ifdef READS_BOX
    mat3 positions;
    mat3 normals;
    mat3 locals;
    mat3 boxes;
    vec3 face;
#endif
};

Cutter cutter_of(uvec3 vertices) {
    Cutter cutter;
    [[unroll]] for (int i = 0; i < 3; i++) {
        cutter.uvs[i] = vec4(0.0);
        if (!is_null(instance.first_uvs)) cutter.uvs[i].xy = Vec2s(instance.first_uvs).at[vertices[i]];
        if (!is_null(instance.second_uvs)) cutter.uvs[i].zw = Vec2s(instance.second_uvs).at[vertices[i]];
        cutter.colors[i] = material.base_color;
        if (!is_null(instance.colors)) cutter.colors[i] *= Vec4s(instance.colors).at[vertices[i]];
    }
#ifdef READS_BOX
    Cutting cutting = CuttingArray(BUFFERS.cuttings).at[instance_index];
    Box box = box_of(cutting.object);
    [[unroll]] for (int i = 0; i < 3; i++) {
        cutter.colors[i].rgb *= cutting.tint;
        cutter.positions[i] = (cutting.world_from_mesh * vec4(position_of(vertices[i]), 1.0)).xyz;
        vec3 resting = (cutting.object.box_from_rest * vec4(Vec3s(cutting.rest_positions).at[vertices[i]], 1.0)).xyz;
        cutter.locals[i] = resting + cutting.object.middle;
        cutter.boxes[i] = in_box(box, cutting.object, resting);
    }
    mat3 p = cutter.positions;
    cutter.face = unit(cross(p[1] - p[0], p[2] - p[0]), -frame.forward) * cutting.winding;
    [[unroll]] for (int i = 0; i < 3; i++) {
        cutter.normals[i] = cutter.face;
        if (is_null(cutting.normals)) continue;
        cutter.normals[i] = transform_normal(mat3(cutting.world_from_mesh), Vec3s(cutting.normals).at[vertices[i]]);
    }
#endif
    return cutter;
}

// `weights` are those of the corners, and `across` and `down` their change from pixel to pixel.
// X is its opacity, and Y the same without the material's own factor. Both are 0 where it is cut away.
vec2 opacity_at(Cutter cutter, vec3 weights, vec3 across, vec3 down) {
    Surface s;
    vec2 uv = map_uv(material.base_uv, cutter.uvs * weights);
    vec2 uv_across = map_uv(material.base_uv, cutter.uvs * (weights + across)) - uv;
    vec2 uv_down = map_uv(material.base_uv, cutter.uvs * (weights + down)) - uv;
#ifdef READS_BOX
    vec3 world = cutter.positions * weights;
    vec4 clip = frame.clip_from_world * vec4(world, 1.0);
    s.position = world + frame.origin;
    s.local = cutter.locals * weights;
    s.box = cutter.boxes * weights;
    s.view = toward_eye(world);
    s.front = dot(cutter.face, s.view) > 0.0;
    s.normal = unit(cutter.normals * weights, cutter.face) * (s.front ? 1.0 : -1.0);
    s.uv = (cutter.uvs * weights).xy;
    s.pixel = (clip.xy / clip.w * 0.5 + 0.5) * vec2(frame.size);
    s.light = clamp(dot(s.normal, frame.to_light), 0.0, 1.0);
    pixel_in_box = max(length(cutter.boxes * across), length(cutter.boxes * down));
#endif
#ifdef MOVES_UV
    uv = moved_uv(s, uv);
#endif
    vec4 color = cutter.colors * weights, texel = straight(textureGrad(base_texture, uv, uv_across, uv_down));
    if (TEXTURE_ALPHA && minified(uv_across, uv_down) > 0.5) {
        // A far fence is seen as one faint sheet, and is outlined as one.
        texel.a = step(0.15, textureGrad(cover_texture, uv, uv_across, uv_down).r);
    }
    s.color = color.rgb * texel.rgb;
    s.alpha = material.cutoff > 0.0 ? color.a * texel.a : 1.0;
    if (s.alpha < material.cutoff || is_cut(s)) return vec2(0.0);
    return ALPHA == ALPHA_BLENDS ? vec2(s.alpha, s.alpha / max(material.base_color.a, 1e-6)) : vec2(1.0);
}
