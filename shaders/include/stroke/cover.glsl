// From the world to the view, and the pixels that a box may cover.

// The eye is taken away in two floats, so that what is near it stays exact however far both are from the origin.
mat4 view_from(mat4 world_from_any, vec3 fine) {
    vec3 coarse = world_from_any[3].xyz - VIEW.eye.xyz;
    // The clamp keeps a compiler from adding these up in another order.
    world_from_any[3].xyz = clamp(coarse, -3e38, 3e38) + (fine - VIEW.eye_fine.xyz);
    return VIEW.view_from_world * world_from_any;
}

float largest(mat3 m) {
    vec3 most = max(abs(m[0]), max(abs(m[1]), abs(m[2])));
    return max(most.x, max(most.y, most.z));
}

// The transpose of the inverse, times the determinant.
mat3 cofactors(mat3 m) { return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])); }

struct Cover {
    // In pixels, on or off the frame. There are none if `low` is not below `high`.
    vec2 low;
    vec2 high;
    // Distances along the view, and half the diagonal of the box.
    float near;
    float far;
    float radius;
};

const float ENDLESS = 1e7;

vec3 corner_signs(uint corner) { return vec3(uvec3(corner, corner >> 1, corner >> 2) & 1u) * 2.0 - 1.0; }

// `box` takes the cube from -1 to 1 to the world's axes, from the point `origin` of the view.
Cover cover_of(vec3 origin, mat4 box) {
    mat4 in_view = VIEW.view_from_world * box;
    in_view[3].xyz += origin;
    vec3 reach = abs(in_view[0].xyz) + abs(in_view[1].xyz) + abs(in_view[2].xyz);
    Cover cover = Cover(vec2(ENDLESS), vec2(-ENDLESS), -in_view[3].z - reach.z, -in_view[3].z + reach.z, length(reach));
    mat4 whole = VIEW.pixel_from_view * in_view;
    mat4x3 pixels = mat4x3(whole[0].xyw, whole[1].xyw, whole[2].xyw, whole[3].xyw);
    [[unroll]] for (uint corner = 0u; corner < 8u; corner++) {
        vec3 point = pixels * vec4(corner_signs(corner), 1.0);
        vec2 pixel = floor(clamp(point.xy / max(point.z, 1e-30), -ENDLESS, ENDLESS));
        cover.low = point.z > 0.0 ? min(cover.low, pixel) : cover.low;
        cover.high = point.z > 0.0 ? max(cover.high, pixel + 1.0) : cover.high;
    }
    // An edge that passes the eye runs out of the frame, in the direction of the point where it does.
    uint ends = VIEW.orthographic == 0u && cover.near <= 0.0 && cover.far > 0.0 ? 24u : 0u;
    for (uint end = 0u; end < ends; end++) {
        vec3 from = pixels * vec4(corner_signs(end & 7u), 1.0), to = pixels * vec4(corner_signs(end & 7u ^ 1u << (end >> 3)), 1.0);
        if (from.z <= 0.0 || to.z > 0.0) continue;
        vec2 way = mix(from.xy, to.xy, from.z / (from.z - to.z)), doubt = (abs(from.xy) + abs(to.xy)) * 1e-6;
        cover.low = min(cover.low, (step(doubt, way) * 2.0 - 1.0) * ENDLESS);
        cover.high = max(cover.high, (step(-doubt, way) * 2.0 - 1.0) * ENDLESS);
    }
    return cover;
}

bool overlaps(Cover cover, vec2 low, vec2 high) { return all(lessThan(max(cover.low, low), min(cover.high, high))); }

// Whether nothing can show of lines that stay within `reach` pixels of a box.
bool is_hidden_within(Cover cover, float reach) {
    float margin = max(reach, 8.0);
    return is_occluded(cover.low - margin, cover.high + margin, hiding_distance(cover.near, margin));
}
