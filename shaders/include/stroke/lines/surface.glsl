// The surface of this thread's instance at a point of one of its lines.

// In the mesh's space.
struct Spot {
    vec3 position;
    vec3 rest;
    vec3 normal;
    vec2 uv;
    vec4 paint;
};

Cutting cutting;

Spot spot_in(uvec3 vertices, vec2 weights) {
    Spot spot = Spot(vec3(0.0), vec3(0.0), vec3(0.0), vec2(0.0), vec4(is_null(instance.colors)));
    [[unroll]] for (int i = 0; i < 3; i++) {
        float weight = vec3(1.0 - weights.x - weights.y, weights)[i];
        spot.position += position_of(vertices[i]) * weight;
        spot.rest += Vec3s(cutting.rest_positions).at[vertices[i]] * weight;
        if (!is_null(cutting.normals)) spot.normal += Vec3s(cutting.normals).at[vertices[i]] * weight;
        if (!is_null(instance.first_uvs)) spot.uv += Vec2s(instance.first_uvs).at[vertices[i]] * weight;
        if (!is_null(instance.colors)) spot.paint += Vec4s(instance.colors).at[vertices[i]] * weight;
    }
    return spot;
}

vec3 in_view(vec3 position) { return (projection.view_from_mesh * vec4(position, 1.0)).xyz; }

// The weights of a triangle's second and third corners at the place in it that is nearest to a point of the view.
vec2 weights_in(uvec3 vertices, vec3 point) {
    vec3 a = in_view(position_of(vertices.x));
    mat2x3 sides = mat2x3(in_view(position_of(vertices.y)) - a, in_view(position_of(vertices.z)) - a);
    float size = max(length(sides[0]) + length(sides[1]), 1e-30);
    sides /= size;
    vec2 weights = max(inverse(transpose(sides) * sides + mat2(1e-7)) * ((point - a) / size * sides), 0.0);
    return weights / max(weights.x + weights.y, 1.0);
}

Spot spot_on_face(uint face, vec3 point) {
    vec2 weights = weights_in(face_of(face), point);
    Spot spot = spot_in(face_of(face), weights);
    // The normals that the contour was found by, since it is smooth in those.
    mat3 normals;
    [[unroll]] for (uint i = 0u; i < 3u; i++) {
        normals[i] = Vec4s(projection.planes).at[projection.first_vertex + Word2s(instance.corners).at[face * 3u + i].x].xyz;
    }
    spot.normal = normals * vec3(1.0 - weights.x - weights.y, weights);
    return spot;
}

Spot spot_of_end(uint end) {
    SurfacePoint point = SurfacePoint(uvec3(end), vec2(0.0), 0.0, 1.0, vec3(0.0));
    if (BLENDS_POINTS && end >= instance.vertex_count) point = SurfacePointArray(instance.points).at[end - instance.vertex_count];
    Spot spot = spot_in(point.vertices, point.weights);
    if (is_null(cutting.normals)) spot.normal = face_normal(point.vertices);
    return spot;
}

Spot spot_on_feature(Feature feature, vec3 point) {
    Spot a = spot_of_end(feature.ends.x), b = spot_of_end(feature.ends.y);
    vec3 way = in_view(b.position) - in_view(a.position), normal = vec3(0.0);
    float share = clamp(dot(point - in_view(a.position), unit(way, vec3(0.0))) / max(length(way), 1e-30), 0.0, 1.0);
    [[unroll]] for (int i = 0; i < 2; i++) {
        if (feature.faces[i] != NONE) normal += face_normal(vertices_of(feature.faces[i]));
    }
    normal = dot(normal, normal) > 1e-4 ? normal : mix(a.normal, b.normal, share);
    return Spot(mix(a.position, b.position, share), mix(a.rest, b.rest, share), normal, mix(a.uv, b.uv, share), mix(a.paint, b.paint, share));
}

// `point` is in the view's space.
Spot spot_on(uint node, vec3 point) {
    uint element = NODES[node].key - 1u, first_feature = instance.face_count * 4u;
    if (INTERSECTS && NODES[node].key >= KEY_CROSSING) {
        uvec3 vertices = vertices_of(CrossingArray(BUFFERS.crossings).at[node].triangle);
        Spot spot = spot_in(vertices, weights_in(vertices, point));
        if (is_null(cutting.normals)) spot.normal = face_normal(vertices);
        return spot;
    }
    if (element < first_feature) return spot_on_face(element / 4u, point);
    return spot_on_feature(FEATURES[element - first_feature], point);
}
