// An object's own axes, with its stretch taken out: patterns laid in this space keep their shape.
#ifndef BOX_GLSL
#define BOX_GLSL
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

// The same for a point of the object's box space.
vec3 in_box(Box box, Object object, vec3 point) { return mat3(object.world_from_box) * point / box.longest * box.axes; }
#endif
