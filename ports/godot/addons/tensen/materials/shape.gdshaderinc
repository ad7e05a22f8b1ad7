// Generated from tensen's own sources by scripts/ports. Do not edit.
// All that moves a vertex, which a surface, its lines and its fringe must agree on. It comes after the hooks' code.
// A node keeps these up to date. Without one, the box stands at the mesh's origin.
group_uniforms placing;
uniform vec3 box_size = vec3(1.0);
uniform vec3 box_middle = vec3(0.0);
// From the middle of the box to the mesh.
uniform mat4 node_box = mat4(1.0);
uniform vec3 node_to_light = vec3(0.0);
uniform float material_grow = 0.0;
uniform int material_billboard = 0;
group_uniforms;

// A unit vector, whatever the scale of `v`; `fallback` if it has no length.
vec3 unit(vec3 v_here, vec3 fallback_here) {
    float longest_here = max(abs(v_here.x), max(abs(v_here.y), abs(v_here.z)));
    return longest_here > 1e-30 ? normalize(v_here / longest_here) : fallback_here;
}

// Carries normals as `m` carries points, also if it stretches or mirrors.
vec3 transform_normal(mat3 m_here, vec3 normal_here) {
    mat3 cofactors_here = mat3(cross(m_here[1], m_here[2]), cross(m_here[2], m_here[0]), cross(m_here[0], m_here[1]));
    return unit(cofactors_here * normal_here, normal_here) * (dot(cofactors_here[0], m_here[0]) < 0.0 ? -1.0 : 1.0);
}

float longest_side(vec3 half_size_here) { return max(2.0 * max(half_size_here.x, max(half_size_here.y, half_size_here.z)), 1e-18); }

// Turns a mesh to a camera, as `BaseMaterial3D` does. `bits` is 1 to face it or 2 to stay upright, plus 4 to keep the scale.
mat4 billboard(mat4 placed_here, mat3 camera_here, int bits_here) {
    if (bits_here == 0) return placed_here;
    vec3 up_here = vec3(0.0, 1.0, 0.0);
    mat3 axes_here = camera_here;
    if ((bits_here & 2) != 0) axes_here = mat3(normalize(cross(up_here, camera_here[2])), up_here, normalize(cross(camera_here[0], up_here)));
    vec3 scale_here = (bits_here & 4) != 0 ? vec3(length(placed_here[0].xyz), length(placed_here[1].xyz), length(placed_here[2].xyz)) : vec3(1.0);
    return mat4(vec4(axes_here[0] * scale_here.x, 0.0), vec4(axes_here[1] * scale_here.y, 0.0), vec4(axes_here[2] * scale_here.z, 0.0), placed_here[3]);
}


Given given_at(mat4 camera_here, vec2 size_here) {
    // With no sun, the light comes over the camera's left shoulder.
    vec3 to_light_here = unit(node_to_light, normalize(mat3(camera_here) * vec3(-0.6, 0.75, 0.55)));
    return Given(TENSEN_TIME, size_here.y / TENSEN_HEIGHT, to_light_here, vec3(1.0), 1.0, vec3(0.0), camera_here[3].xyz, size_here);
}

// A point of the mesh from the middle of the box, in lengths of its longest side.
vec3 in_own_box(vec3 position_here) { return (inverse(node_box) * vec4(position_here, 1.0)).xyz / longest_side(box_size / 2.0); }

void move(inout vec3 position_here, inout vec3 normal_here, vec2 uv_here, Given given) {
    position_here += normal_here * material_grow;
#ifdef TENSEN_NODE
    throb_mesh(position_here, normal_here);
#else
    throb_within(position_here, normal_here, node_box, box_size);
#endif
#ifdef MOVE_VERTEX
    Vertex v;
    v.size = longest_side(box_size / 2.0);
    v.box = in_own_box(position_here);
    v.position = v.box * v.size + box_middle;
    v.normal = transform_normal(inverse(mat3(node_box)), normal_here);
    v.uv = uv_here;
    MOVE_VERTEX
    position_here = (node_box * vec4(v.position - box_middle, 1.0)).xyz;
    normal_here = transform_normal(mat3(node_box), v.normal);
#endif
}

// Whether a hook removes a point of something that is drawn for a surface, and has only its place.
bool is_cut_at(vec3 box_here, vec2 uv_here, vec2 pixel_here, mat4 placed_here, Given given) {
#ifdef IS_CUT
    vec3 local_here = box_here * longest_side(box_size / 2.0), position_here = (placed_here * node_box * vec4(local_here, 1.0)).xyz;
    vec3 view_here = normalize(given.camera_position - position_here);
    Surface s = Surface(vec3(1.0), 1.0, position_here, local_here + box_middle, box_here, view_here, view_here, uv_here, pixel_here, 1.0, true);
    return false IS_CUT;
#else
    return false;
#endif
}
