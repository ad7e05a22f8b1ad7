// A triangle, set up for rasterising in homogeneous coordinates, which needs no clipping.
struct HatchTriangle {
    uvec3 vertices;
    // A column for each corner, in the world.
    mat3 corners;
    mat3x4 rows;
    // The pixels that it may cover.
    Rect bounds;
    // Times a place from `bounds.min`, with a Z of 1: the barycentric coordinates over W.
    mat3 edges;
    vec3 depths;
    vec2 depth_range;
    bool front;
};

HatchTriangle hatch_triangle(HatchJob job, uint number) {
    HatchTriangle it;
    Instance instance = BoundedInstanceArray(frame.instances).at[job.instance].instance;
    it.rows = mat3x4(instance.row0, instance.row1, instance.row2);
    it.vertices = Triples(MESH(job).indices).at[number];
    Vec3s positions = Vec3s(MESH(job).positions);
    vec4 clips[3];
    [[unroll]] for (int i = 0; i < 3; i++) {
        it.corners[i] = vec4(positions.at[it.vertices[i]], 1.0) * it.rows;
        clips[i] = frame.clip_from_world * vec4(it.corners[i], 1.0);
        clips[i].xy = (clips[i].xy + clips[i].w) * 0.5 * vec2(frame.size);
    }
    // Its box is that of what lies beyond the near plane.
    vec3 low = vec3(1e30), high = vec3(-1e30);
    [[unroll]] for (int i = 0; i < 3; i++) {
        vec4 from = clips[i], to = clips[(i + 1) % 3];
        float own = from.w - from.z, next = to.w - to.z;
        vec4 crossing = mix(from, to, own / (own == next ? 1.0 : own - next));
        if (own >= 0.0) { low = min(low, from.xyz / from.w); high = max(high, from.xyz / from.w); }
        if ((own < 0.0) != (next < 0.0)) { low = min(low, crossing.xyz / crossing.w); high = max(high, crossing.xyz / crossing.w); }
    }
    float reach = SAMPLES > 1 ? 0.4 : 0.025;
    vec2 first = vec2(args.area.min), last = vec2(args.area.max);
    it.bounds = Rect(ivec2(clamp(ceil(low.xy - 0.5 - reach), first, last)), ivec2(clamp(floor(high.xy + 0.5 + reach), first, last)));
    it.depth_range = vec2(low.z, high.z);
    // From a nearby pixel, since the products of a small triangle's own coordinates would cancel.
    vec3 near[3];
    [[unroll]] for (int i = 0; i < 3; i++) near[i] = vec3(clips[i].xy - (vec2(it.bounds.min) + 0.5) * clips[i].w, clips[i].w);
    it.edges = transpose(mat3(cross(near[1], near[2]), cross(near[2], near[0]), cross(near[0], near[1])));
    float volume = dot(near[0], cross(near[1] - near[0], near[2] - near[0]));
    it.edges *= 1.0 / (volume == 0.0 ? 1.0 : volume);
    it.depths = vec3(clips[0].z, clips[1].z, clips[2].z);
    it.front = (volume < 0.0) != ((job.flags & HATCH_MIRRORED) != 0u);
    if (!(abs(volume) > 0.0) || (!it.front && (MESH(job).flags & HATCH_TWO_SIDED) == 0u)) it.bounds.max = it.bounds.min;
    return it;
}

vec3 edges_at(HatchTriangle it, vec2 pixel) { return it.edges * vec3(pixel - vec2(it.bounds.min), 1.0); }
