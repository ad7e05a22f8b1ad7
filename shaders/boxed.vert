#version 460
// For surfaces that call `this_box()`. A fragment shader must not read the object itself: lavapipe skips buffer
// loads in the helper pixels beside a triangle, which ruins every derivative along its edges.
#include "varyings.glsl"
#include "box.glsl"

layout(location = 6) out vec3 v_local;
layout(location = 7) out vec3 v_in_box;
layout(location = 8) flat out mat4 v_box;
layout(location = 13) flat out vec4 v_lengthwise;
layout(location = 14) flat out float v_longest;

void main() {
    pass_on_vertex();
    Object whole = ObjectArray(frame.objects).at[object];
    Box box = box_of(whole);
    vec3 resting = (whole.box_from_rest * vec4(rest, 1.0)).xyz;
    v_local = resting + whole.middle;
    v_in_box = in_box(box, whole, resting);
    v_box = mat4(box.axes[0], box.half_size.x, box.axes[1], box.half_size.y, box.axes[2], box.half_size.z, box.center, box.height);
    v_lengthwise = vec4(box.lengthwise, box.slenderness);
    v_longest = box.longest;
}
