// A point of a hatched triangle: its light, and the phases of its strokes.
#include "core/hatch.glsl"
#include "lamps.glsl"
#ifdef SHADOWED
#include "sunlight.glsl"
#endif

struct HatchedPoint {
    // Barycentric coordinates, and their steps from one pixel to the next.
    vec3 weights, across, down;
    vec3 position;
    // The triangle's normal, on the side that is seen.
    vec3 face;
    float distance;
};

struct HatchPhases {
    // As `hatch_ink` takes them.
    vec2 phase, across, down, rates;
};

HatchedPoint hatched_point(HatchTriangle triangle, vec2 pixel) {
    HatchedPoint it;
    vec3 edges = edges_at(triangle, pixel);
    float w = 1.0 / max(dot(edges, vec3(1.0)), 1e-30);
    it.weights = max(edges * w, 1e-9);
    it.weights /= dot(it.weights, vec3(1.0));
    it.across = (triangle.edges[0] - it.weights * dot(triangle.edges[0], vec3(1.0))) * w;
    it.down = (triangle.edges[1] - it.weights * dot(triangle.edges[1], vec3(1.0))) * w;
    it.position = triangle.corners * it.weights;
    it.distance = dot(it.position - frame.eye, frame.forward);
    vec3 first = unit(triangle.corners[1] - triangle.corners[0], vec3(0.0)), second = unit(triangle.corners[2] - triangle.corners[0], vec3(0.0));
    it.face = unit(cross(first, second), -frame.forward);
    it.face *= dot(it.face, toward_eye(it.position)) < 0.0 ? -1.0 : 1.0;
    return it;
}

// The change of a value over a step of barycentric coordinates, which sum to zero.
vec3 change(mat3 values, vec3 way) { return (values[1] - values[0]) * way.y + (values[2] - values[0]) * way.z; }

mat3 corner_values(uvec2 address, uvec3 vertices) {
    return mat3(Vec3s(address).at[vertices.x], Vec3s(address).at[vertices.y], Vec3s(address).at[vertices.z]);
}

// As `Surface::light`.
float light_at(HatchJob job, HatchTriangle triangle, HatchedPoint it) {
    mat3 normals = mat3(it.face, it.face, it.face);
    if (!is_null(MESH(job).normals)) {
        normals = corner_values(MESH(job).normals, triangle.vertices);
        [[unroll]] for (int i = 0; i < 3; i++) {
            normals[i] = transform_normal(transpose(mat3(triangle.rows)), normals[i]) * (triangle.front ? 1.0 : -1.0);
        }
    }
    vec3 normal = unit(normals * it.weights, it.face);
    float light = clamp(dot(normal, frame.to_light), 0.0, 1.0);
#ifdef SHADOWED
    if (light > 0.0 && (MESH(job).flags & HATCH_SHADOWED) != 0u) {
        mat3 turn = mat3(frame.shadows.light_from_world);
        float turning = dot(abs(change(normals, it.across)) + abs(change(normals, it.down)), vec3(1.0)), bulge = 0.0;
        [[unroll]] for (int i = 0; i < 3; i++) bulge += 0.5 * it.weights[i] * dot(triangle.corners[i] - it.position, normals[i]);
        light *= sunlight_on(SunlitPixel(turn * it.position, turn * change(triangle.corners, it.across), turn * change(triangle.corners, it.down),
            vec3(0.0), it.position, normal, turning, bulge, MESH(job).lod_error, MESH(job).own_radius, true, MESH(job).own_radius > 0.0));
    }
#endif
    return HAS_LAMPS ? total_light(light, lamplight(it.position, normal)) : light;
}

// A triangle's two sides and its normal, at like lengths.
mat3 spanning(mat3 corners) {
    vec3 first = corners[1] - corners[0], second = corners[2] - corners[0];
    float size = max(length(first), 1e-30);
    vec3 normal = cross(first / size, second / size);
    return mat3(first, second, normal * size * inversesqrt(max(length(normal), 1e-12)));
}

// Carries the world's directions to where a triangle rests.
mat3 rest_from_world(HatchJob job, HatchTriangle triangle, mat3 resting) {
    bool deforms = MESH(job).positions != MESH(job).rest;
    mat3 posed = deforms ? spanning(triangle.corners) : transpose(mat3(triangle.rows));
    float size = max(length(posed[0]) + length(posed[1]), 1e-30);
    posed /= size;
    mat3 cofactors = mat3(cross(posed[1], posed[2]), cross(posed[2], posed[0]), cross(posed[0], posed[1]));
    float volume = dot(cofactors[0], posed[0]);
    return (deforms ? spanning(resting) : mat3(1.0)) * transpose(cofactors) / (size * (abs(volume) < 1e-12 ? 1e-12 : volume));
}

// Those of the pixel's middle, which lies `aside` from the point.
HatchPhases phases_at(HatchJob job, HatchTriangle triangle, uint number, HatchedPoint it, vec2 aside, float period, float wobble) {
    uvec3 corners = Triples(MESH(job).corners).at[number];
    mat3 resting = corner_values(MESH(job).rest, triangle.vertices), us, vs;
    vec3 rest = resting * it.weights;
    mat3x2 phases;
    [[unroll]] for (int i = 0; i < 3; i++) {
        HatchCorner corner = HatchCornerArray(MESH(job).points).at[corners[i]];
        us[i] = corner.slope_u;
        vs[i] = corner.slope_v;
        // About the point itself, where the second half of the interpolation is zero.
        phases[i] = hatch_at_vertex(corner.phase, us[i], vs[i], resting[i] - rest);
    }
    vec3 u = us * it.weights, v = vs * it.weights, across = change(resting, it.across), down = change(resting, it.down);
    HatchPhases found;
    mat2 sides = mat2(phases[1] - phases[0], phases[2] - phases[0]);
    found.across = sides * it.across.yz + 0.5 * hatch_rise(u, v, across);
    found.down = sides * it.down.yz + 0.5 * hatch_rise(u, v, down);
    found.phase = phases[0] + sides * it.weights.yz;

    // The strokes are counted on the plane of the smooth slopes, so that neither facets nor noise break them off.
    mat3 to_rest = rest_from_world(job, triangle, resting);
    vec3 ray = unit(to_rest * toward_eye(it.position), vec3(0.0, 0.0, 1.0));
    vec3 facet = unit(cross(unit(resting[1] - resting[0], ray), unit(resting[2] - resting[0], ray)), ray), normal = cross(u, v);
    normal = unit(normal + facet * (dot(normal, facet) < 0.0 ? -0.02 : 0.02) * (dot(u, u) + dot(v, v)), facet);
    float facing = dot(normal, ray);
    facing = facing < 0.0 ? min(facing, -0.1) : max(facing, 0.1);
    vec3 right = to_rest * frame.right * pixel_length(it.distance), up = to_rest * frame.up * pixel_length(it.distance);
    vec2 x = hatch_rise(u, v, right - ray * (dot(normal, right) / facing)), y = hatch_rise(u, v, up - ray * (dot(normal, up) / facing));
    vec2 smooth_rates = sqrt(x * x + y * y), own_rates = sqrt(found.across * found.across + found.down * found.down);
    // But where a coarse mesh strays far from that plane, strokes would swell into blots.
    found.rates = clamp(smooth_rates, 0.5 * own_rates, 1.25 * own_rates);
    // Strokes draw a little closer as the surface turns away, which shows that it does.
    float pixel = sqrt(0.5 * (dot(right, right) + dot(up, up)));
    found.rates *= clamp(sqrt(vec2(length(u), length(v)) * pixel / max(found.rates, 1e-30)), 0.85, 1.0);

    if (WOBBLES && wobble > 0.0) {
        vec3 here = hatch_wobble(rest, pixel, period);
        found.phase += wobble * hatch_rise(u, v, here);
        found.across += wobble * hatch_rise(u, v, hatch_wobble(rest + across, pixel, period) - here);
        found.down += wobble * hatch_rise(u, v, hatch_wobble(rest + down, pixel, period) - here);
    }
    found.phase += found.across * aside.x + found.down * aside.y;
    return found;
}
