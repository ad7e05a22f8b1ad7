#version 460
// For surfaces that call `this_box()`. A fragment shader must not read the object itself: lavapipe skips buffer
// loads in the helper pixels beside a triangle, which ruins every derivative along its edges.
#include "varyings.glsl"
#include "box.glsl"

layout(location = 4) flat out mat4 v_box;
layout(location = 8) out vec3 v_rest;

void main() {
    pass_on_vertex();
    Object whole = ObjectArray(frame.objects).at[object];
    Box box = box_of(whole);
    v_rest = in_box(box, whole, (whole.box_from_rest * vec4(rest, 1.0)).xyz);
    v_box = mat4(box.axes[0], box.half_size.x, box.axes[1], box.half_size.y, box.axes[2], box.half_size.z, box.center, box.height);
}
