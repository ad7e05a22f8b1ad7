#version 460
// Morphs, skins and throbs a vertex as Godot does, for this frame and for the last.
#include "piece.glsl"

layout(binding = BIND_INSTANCES, std430) readonly buffer InstanceList { uint instances[]; };
#ifdef STENCIL
layout(binding = LIST_SUBJECTS, std430) readonly buffer SubjectList { Subject subjects[]; };
#else
layout(binding = LIST_VIEW, std140) uniform ViewBlock { StrokeView view; };
#endif
layout(binding = BIND_POSES, std430) readonly buffer PoseList { float poses[]; };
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

// A pose is a weight for each shape, the mesh's own first, and then each joint's matrix into the piece's box.
vec3 posed(uint pose, uint index) {
    if (piece.joints == 0u) return mesh_vector(index * 3u);
    vec3 morphed = vec3(0.0), skinned = vec3(0.0);
    for (uint shape = 0u; shape < piece.shapes; shape++) {
        if (poses[pose + shape] != 0.0) morphed += poses[pose + shape] * mesh_vector((shape * piece.vertices + index) * 3u);
    }
    for (uint nth = 0u; nth < max(piece.influences, 1u); nth++) {
        uint entry = index * piece.influences + nth, joint = piece.influences > 0u ? min(mesh[piece.bones + entry], piece.joints - 1u) : 0u;
        uint at = pose + piece.shapes + joint * 12u;
        mat4x3 matrix = mat4x3(pose_vector(at), pose_vector(at + 3u), pose_vector(at + 6u), pose_vector(at + 9u));
        skinned += (piece.influences > 0u ? mesh_float(piece.weights + entry) : 1.0) * (matrix * vec4(morphed, 1.0));
    }
    return skinned;
}

vec4 throbbed(vec3 position, float time) {
    float size = 2.0 * max(piece.half_size.x, max(piece.half_size.y, piece.half_size.z));
    Vertex v = Vertex(position, vec3(0.0, 1.0, 0.0), position / size, size, vec2(0.0));
    TIME = time;
    if (size > 0.0) vertex(v);
    return vec4(v.position, 1.0);
}

void main() {
    v_piece = instances[draw.first_instance + uint(gl_InstanceIndex)];
#ifndef STENCIL
    Tile tile = states[piece.subject].tile;
    if (tile.batch != draw.batch) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
#endif
    uint index = uint(gl_VertexIndex);
    vec3 position = posed(piece.pose, index);
    v_in_box = (piece.leaves_from_box * vec4(position, 1.0)).xyz;
    v_uv = piece.uvs > 0u ? vec2(mesh_float(piece.uvs + index * 2u), mesh_float(piece.uvs + index * 2u + 1u)) : vec2(0.0);
    v_uv = v_uv * piece.uv_scale + piece.uv_offset;

    vec4 in_model = piece.model_from_box * throbbed(position, frame.time);
    gl_PointSize = 4.0;
#ifdef STENCIL
    gl_Position = frame.clip_from_world * (subjects[piece.subject].world_from_model * in_model);
#else
    // Its flow is from where it was a frame ago, had its subject stood as it does now.
    mat4 view_from_model = states[piece.subject].pose.view_from_model;
    vec4 before = piece.before_from_box * throbbed(posed(piece.pose_before, index), frame.time_before);
    vec4 in_view = view_from_model * in_model, here = view.pixel_from_view * in_view;
    vec4 was = view.pixel_from_view * (view_from_model * before);
    v_motion = vec3(was.w > 0.0 && here.w > 0.0 ? here.xy / here.w - was.xy / was.w : vec2(0.0), -in_view.z);
    vec2 in_pane = here.xy * (2.0 / tile.zoom) - (vec2(tile.origin * 2) + draw.pane.xy) * here.w;
    gl_Position = vec4(in_pane * 2.0 / draw.pane.zw - here.w, here.zw);
#endif
}
