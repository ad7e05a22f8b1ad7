#version 460
// Morphs, skins, throbs and copies a vertex as Godot does, for this frame and for the last.
#include "piece.glsl"
#include "billboard.glsl"

layout(binding = BIND_INSTANCES, std430) readonly buffer InstanceList { uint instances[]; };
layout(binding = LIST_SUBJECTS, std430) readonly buffer SubjectList { Subject subjects[]; };
#ifndef STENCIL
layout(binding = LIST_VIEW, std140) uniform ViewBlock { StrokeView view; };
#endif
layout(binding = BIND_POSES, std430) readonly buffer PoseList { float poses[]; };
layout(binding = BIND_COPIES, std430) readonly buffer CopyList { vec4 copies[]; };
layout(set = 1, binding = 0, std430) readonly buffer MeshWords { uint mesh[]; };

layout(location = 0) out vec3 v_in_box;
layout(location = 1) out vec2 v_uv;
// Its flow, in pixels of the frame, and its distance along the view.
layout(location = 2) centroid out vec3 v_motion;
layout(location = 3) flat out uint v_piece;

#define job piece
#define throb piece.throb_values
#include "../throb.comp"

float mesh_float(uint at) { return uintBitsToFloat(mesh[at]); }

vec3 mesh_vector(uint at) { return vec3(mesh_float(at), mesh_float(at + 1u), mesh_float(at + 2u)); }

vec3 pose_vector(uint at) { return vec3(poses[at], poses[at + 1u], poses[at + 2u]); }

// A pose is a weight for each shape, the mesh's own first, and then for each joint a spare word, three rows and an origin.
const uint JOINT_FLOATS = 13u;

vec3 posed(uint pose, uint index) {
    vec3 grown = piece.grow != 0.0 && piece.normals != 0u ? mesh_vector(piece.normals + index * 3u) * piece.grow : vec3(0.0);
    if (piece.is_posed == 0u) return mesh_vector(index * 3u) + grown;
    vec3 morphed = grown, skinned = vec3(0.0);
    for (uint shape = 0u; shape < piece.shapes; shape++) {
        if (poses[pose + shape] != 0.0) morphed += poses[pose + shape] * mesh_vector((shape * piece.vertices + index) * 3u);
    }
    if (piece.influences == 0u || piece.joints == 0u) return morphed;
    for (uint entry = index * piece.influences; entry < (index + 1u) * piece.influences; entry++) {
        uint at = pose + piece.shapes + min(mesh[piece.bones + entry], piece.joints - 1u) * JOINT_FLOATS + 1u;
        mat3 rows = mat3(pose_vector(at), pose_vector(at + 3u), pose_vector(at + 6u));
        skinned += mesh_float(piece.weights + entry) * (morphed * rows + pose_vector(at + 9u));
    }
    return skinned;
}

vec4 throbbed(vec3 position, float time) {
    float size = 2.0 * max(piece.half_size.x, max(piece.half_size.y, piece.half_size.z));
    if (size <= 0.0) return vec4(position, 1.0);
    vec3 in_box = (inverse(piece.mesh_from_box) * vec4(position, 1.0)).xyz;
    Vertex v = Vertex(in_box, vec3(0.0, 1.0, 0.0), in_box / size, size, vec2(0.0));
    TIME = time;
    vertex(v);
    return piece.mesh_from_box * vec4(v.position, 1.0);
}

// From the mesh, or from this copy of it, to its subject.
mat4 placed(mat4 model_from_mesh) {
    if (draw.is_copied != 0u) {
        uint at = (piece.copies + uint(gl_InstanceIndex) * piece.copy_floats) / 4u;
        model_from_mesh *= transpose(mat4(copies[at], copies[at + 1u], copies[at + 2u], vec4(0.0, 0.0, 0.0, 1.0)));
    }
    if (piece.billboard == 0u) return model_from_mesh;
    mat4 world_from_model = subjects[piece.subject].world_from_model;
    mat3 camera = transpose(mat3(frame.view_from_world));
    return inverse(world_from_model) * billboard(world_from_model * model_from_mesh, camera, int(piece.billboard));
}

// Whether Godot draws it for this camera.
bool is_drawn() {
    vec4 middle = subjects[piece.subject].world_from_model * (piece.model_from_mesh * vec4(piece.middle, 1.0));
    float away = length((frame.view_from_world * middle).xyz);
    bool in_range = away >= piece.seen_between.x && (piece.seen_between.y <= 0.0 || away <= piece.seen_between.y);
    return in_range && (piece.layers & frame.cull_mask) != 0u;
}

void main() {
    v_piece = instances[draw.first_instance + (draw.is_copied != 0u ? 0u : uint(gl_InstanceIndex))];
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#ifndef STENCIL
    Tile tile = states[piece.subject].tile;
    if (tile.batch != draw.batch) return;
#endif
    if (!is_drawn()) return;
    uint index = uint(gl_VertexIndex);
    vec3 position = posed(piece.pose, index);
    v_in_box = (piece.leaves_from_mesh * vec4(position, 1.0)).xyz;
    v_uv = piece.uvs > 0u ? vec2(mesh_float(piece.uvs + index * 2u), mesh_float(piece.uvs + index * 2u + 1u)) : vec2(0.0);
    v_uv = v_uv * piece.uv_scale + piece.uv_offset;

    vec4 in_model = placed(piece.model_from_mesh) * throbbed(position, frame.time);
    gl_PointSize = 4.0;
#ifdef STENCIL
    gl_Position = frame.clip_from_view * (frame.view_from_world * (subjects[piece.subject].world_from_model * in_model));
#else
    // Its flow is from where it was a frame ago, had its subject stood as it does now.
    mat4 view_from_model = states[piece.subject].pose.view_from_model;
    vec4 before = placed(piece.before_from_mesh) * throbbed(posed(piece.pose + piece.shapes + piece.joints * JOINT_FLOATS, index), frame.time_before);
    vec4 in_view = view_from_model * in_model, here = view.pixel_from_view * in_view;
    vec4 was = view.pixel_from_view * (view_from_model * before);
    v_motion = vec3(was.w > 0.0 && here.w > 0.0 ? here.xy / here.w - was.xy / was.w : vec2(0.0), -in_view.z);
    vec2 in_pane = here.xy * (2.0 / tile.zoom) - (vec2(tile.origin * 2) + draw.pane.xy) * here.w;
    gl_Position = vec4(in_pane * 2.0 / draw.pane.zw - here.w, here.zw);
#endif
}
