// Turns a mesh to a camera, as `BaseMaterial3D` does. `bits` is 1 to face it or 2 to stay upright, plus 4 to keep the scale.
mat4 billboard(mat4 placed, mat3 camera, int bits) {
    if (bits == 0) return placed;
    vec3 up = vec3(0.0, 1.0, 0.0);
    mat3 axes = camera;
    if ((bits & 2) != 0) axes = mat3(normalize(cross(up, camera[2])), up, normalize(cross(camera[0], up)));
    vec3 scale = (bits & 4) != 0 ? vec3(length(placed[0].xyz), length(placed[1].xyz), length(placed[2].xyz)) : vec3(1.0);
    return mat4(vec4(axes[0] * scale.x, 0.0), vec4(axes[1] * scale.y, 0.0), vec4(axes[2] * scale.z, 0.0), placed[3]);
}
