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

#pragma take common.glsl unit transform_normal
#pragma take box.glsl longest_side
#pragma effects

Given given_at(mat4 camera, vec2 size) {
    // With no sun, the light comes over the camera's left shoulder.
    vec3 to_light = unit(node_to_light, normalize(mat3(camera) * vec3(-0.6, 0.75, 0.55)));
    return Given(TENSEN_TIME, size.y / TENSEN_HEIGHT, to_light, vec3(1.0), 1.0, vec3(0.0), camera[3].xyz, size);
}

// A point of the mesh from the middle of the box, in lengths of its longest side.
vec3 in_own_box(vec3 position) { return (inverse(node_box) * vec4(position, 1.0)).xyz / longest_side(box_size / 2.0); }

void move(inout vec3 position, inout vec3 normal, vec2 uv, Given given) {
    position += normal * material_grow;
#ifdef TENSEN_NODE
    throb_mesh(position, normal);
#else
    throb_within(position, normal, node_box, box_size);
#endif
#ifdef MOVE_VERTEX
    Vertex v;
    v.size = longest_side(box_size / 2.0);
    v.box = in_own_box(position);
    v.position = v.box * v.size + box_middle;
    v.normal = transform_normal(inverse(mat3(node_box)), normal);
    v.uv = uv;
    MOVE_VERTEX
    position = (node_box * vec4(v.position - box_middle, 1.0)).xyz;
    normal = transform_normal(mat3(node_box), v.normal);
#endif
}

// Whether a hook removes a point of something that is drawn for a surface, and has only its place.
bool is_cut_at(vec3 box, vec2 uv, vec2 pixel, mat4 placed, Given given) {
#ifdef IS_CUT
    vec3 local = box * longest_side(box_size / 2.0), position = (placed * node_box * vec4(local, 1.0)).xyz;
    vec3 view = normalize(given.camera_position - position);
    Surface s = Surface(vec3(1.0), 1.0, position, local + box_middle, box, view, view, uv, pixel, 1.0, true);
    return false IS_CUT;
#else
    return false;
#endif
}
