// Finding nodes on one instance of a mesh.

uint wire_index;
Wire wire;

// For a shader with a thread for each triangle, sector or feature of each wire. NONE if this thread has none.
uint begin_wire() {
    FIND_JOB(found, WireArray(lines.wires), lines.wire_count, first_group, thread_index() / THREADS)
    wire_index = found;
    wire = WIRES[wire_index];
    uint index = thread_index() - wire.first_group * THREADS;
    return index < wire.count ? index : NONE;
}

vec3 position_of(uint vertex) { return Vec3s(wire.positions).at[vertex]; }

// A place on an edge, in this frame and in the last.
struct Place {
    vec4 now;
    vec3 before;
};

Place place_of(uint vertex) {
    return Place(wire.pixel_from_mesh * vec4(position_of(vertex), 1.0), (wire.pixel_from_before * vec4(Vec3s(wire.positions_before).at[vertex], 1.0)).xyw);
}

Place between(Place one, Place other, float share) { return Place(mix(one.now, other.now, share), mix(one.before, other.before, share)); }

// Adds the part of a piece that lies in or near the frame. NONE if there is none, or no room.
uint add_node(Place from, Place to, vec2 across, uint key) {
    // Ends lie out of sight, with whatever marks and tapers they have.
    float guard = min(figure.pen.period * 2.0 + figure.pen.radius + MANNER.taper, 1024.0) + 16.0;
    vec2 far = args.frame_size + guard;
    vec4 planes[5] = vec4[](vec4(0, 0, 1, 0), vec4(1, 0, 0, guard), vec4(0, 1, 0, guard), vec4(-1, 0, 0, far.x), vec4(0, -1, 0, far.y));
    bool whole = true;
    [[unroll]] for (int i = 0; i < 5; i++) {
        vec2 inside = vec2(dot(planes[i], from.now), dot(planes[i], to.now)) - (i == 0 ? lines.near : 0.0);
        if (!(inside.x >= 0.0 || inside.y >= 0.0)) return NONE;
        if (inside.x < 0.0) from = between(to, from, inside.y / (inside.y - inside.x));
        if (inside.y < 0.0) to = between(from, to, inside.x / (inside.x - inside.y));
        whole = whole && inside.y >= 0.0;
    }
    vec4 start = vec4(from.now.xy / from.now.w, from.now.z, 1.0 / from.now.w), end = vec4(to.now.xy / to.now.w, to.now.z, 1.0 / to.now.w);
    // Rounding may leave an end far out, and its length must stay in bounds.
    if (!all(lessThan(abs(vec4(start.xy, end.xy)), vec4(20000.0)))) return NONE;
    uint index = take(COUNT_SIDES, figure.sides, 1u);
    uint extent = uint(distance(start.xy, end.xy) * LENGTH_UNITS + 0.5);
    if (index != NONE) NODES[index] = Node(start, end, from.before, to.before, across, wire_index, key, whole ? 0u : NONE, 0u, 0u, 0u, 0u, 0u, extent, 0u);
    return index;
}
