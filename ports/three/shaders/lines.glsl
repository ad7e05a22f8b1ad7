// Lines as a mesh, as functions for three.js's materials. The generator defines TEXTURE.
// Each vertex poses all four corners of its edge's two faces, so that the contours are exact in any pose.
#include "core/mesh_lines.glsl"

// What `tensen_lines_vertex` found. A node can take only one value from a function.
MeshLinesVertex tensen_lines_found;

// A texture read as a list, row by row.
vec4 tensen_texel(TEXTURE list, const int index) {
    int width = textureSize(list, 0).x;
    return texelFetch(list, ivec2(index % width, index / width), 0);
}

// src/lines/uniforms.ts has the layouts of `pen`, `frame` and `settings`.
MeshLinesPen tensen_lines_pen(const mat4 pen, const mat4 frame) {
    float scale = frame[1].x;
    return MeshLinesPen(pen[0].rgb, pen[0].w * scale, max(pen[1].x * scale, 3.0), pen[1].y, pen[1].z > 0.0,
                        fract(pen[1].w * frame[1].y), pen[2].x * scale, pen[2].y * scale);
}

vec3 tensen_lines_skinned(const vec3 point, const vec4 joints, const vec4 weights, TEXTURE bones) {
    vec4 sum = vec4(0.0);
    for (int nth = 0; nth < 4; nth++) {
        if (weights[nth] == 0.0) continue;
        int first = int(joints[nth]) * 4;
        mat4 bone = mat4(tensen_texel(bones, first), tensen_texel(bones, first + 1), tensen_texel(bones, first + 2), tensen_texel(bones, first + 3));
        sum += bone * vec4(point, 1.0) * weights[nth];
    }
    return sum.xyz;
}

// The position in view space. `corners` are four vertices of `records`, and `own` is this one's corner and crease.
vec3 tensen_lines_vertex(const vec3 rest, const vec4 corners, const vec2 own, const int instance, const mat4 view_from_model,
                         const mat4 bind, const mat4 unbind, TEXTURE records, TEXTURE bones, TEXTURE morphs,
                         const mat4 frame, const mat4 settings, const mat4 contour, const mat4 crease, const mat4 border) {
    int skin = int(settings[1].x), targets = int(settings[1].y);
    ivec4 first = ivec4(corners) * (1 + skin + targets);
    vec3 points[4];
    for (int nth = 0; nth < 4; nth++) points[nth] = tensen_texel(records, first[nth]).xyz;
    int row = min(instance, textureSize(morphs, 0).y - 1);
    for (int target = 1; target <= targets; target++) {
        float weight = texelFetch(morphs, ivec2(target, row), 0).r;
        if (weight == 0.0) continue;
        for (int nth = 0; nth < 4; nth++) points[nth] += tensen_texel(records, first[nth] + skin + target).xyz * weight;
    }
    for (int nth = 0; nth < skin * 2; nth++) {
        vec3 bound = (bind * vec4(points[nth], 1.0)).xyz;
        vec3 posed = tensen_lines_skinned(bound, tensen_texel(records, first[nth] + 1), tensen_texel(records, first[nth] + 2), bones);
        points[nth] = (unbind * vec4(posed, 1.0)).xyz;
    }

    MeshLinesEdge edge = mesh_lines_edge(points[0], points[1], points[2], points[3]);
    MeshLinesView view = MeshLinesView(view_from_model, frame[0].x, frame[0].y, frame[0].z > 0.0, frame[0].w,
                                       settings[0].x, settings[0].y, settings[0].z > 0.0);
    MeshLinesPen rim = tensen_lines_pen(border, frame);
    rim.width *= settings[0].w;
    tensen_lines_found = mesh_lines_vertex(own.x > 1.5 ? points[1] : points[0], edge.normal, edge.tangent, vec4(rest, own.x),
                                           vec4(edge.turn, own.y, 0.0, distance(points[0], points[1])), view,
                                           tensen_lines_pen(contour, frame), tensen_lines_pen(crease, frame), rim);
    return tensen_lines_found.position;
}

vec4 tensen_lines_varying(const int nth) {
    MeshLinesVertex it = tensen_lines_found;
    return nth < 4 ? mat4(it.from, it.to, it.rest_from, it.rest_to)[nth & 3] : (nth == 4 ? it.here : it.sides);
}

vec4 tensen_lines_pixel(const vec4 v0, const vec4 v1, const vec4 v2, const vec4 v3, const vec4 v4, const vec4 v5,
                        const mat4 frame, const mat4 settings, const mat4 contour, const mat4 crease, const mat4 border) {
    return mesh_lines_pixel(MeshLinesVertex(vec3(0.0), v0, v1, v2, v3, v4, v5), settings[0].z > 0.0,
                            tensen_lines_pen(contour, frame), tensen_lines_pen(crease, frame), tensen_lines_pen(border, frame));
}
