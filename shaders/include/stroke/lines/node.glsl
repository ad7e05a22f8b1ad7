// Adding nodes on an instance of a mesh, and finding them again in a hash table.

// Enters an instance, and the first figure of its subject.
void enter_lines(uint index) {
    enter_instance(index);
    enter_figure(figure_of(instance.subject, ROW_VISIBLE));
}

// A place on an edge, in this frame and in the last, and its share of the pen's width.
struct Place {
    vec4 now;
    vec3 before;
    float width;
};

Place place_of(uint vertex) {
    Place place = Place(projection.pixel_from_mesh * vec4(position_of(vertex), 1.0), vec3(0.0), 1.0);
    if (!is_null(instance.widths)) place.width = Floats(instance.widths).at[vertex];
    if (!is_null(projection.positions_before)) {
        place.before = (projection.pixel_from_before * vec4(Vec3s(projection.positions_before).at[vertex], 1.0)).xyw;
    }
    return place;
}

Place between(Place one, Place other, float share) {
    return Place(mix(one.now, other.now, share), mix(one.before, other.before, share), mix(one.width, other.width, share));
}

#define NODE_LIST(key) Words(BUFFERS.node_table).at[scramble(key + 0x9e3779b1u * instance_index) % capacity(POOL_NODES)]

// This instance's node with a key; NONE if it has none.
uint find_node(uint key) {
    uint link = NODE_LIST(key), found = NONE;
    for (uint turn = 0u; turn < capacity(POOL_NODES) && link != 0u && found == NONE; turn++) {
        uint node = max(link, 1u) - 1u;
        if (NODES[node].key == key && NODES[node].instance == instance_index) found = node;
        link = NODES[node].next_in_table;
    }
    return found;
}

// Adds the part of a piece that lies in or near the frame. NONE if there is none, or no room.
uint add_node(Place from, Place to, vec2 across, uint kind, uint key, uint flags) {
    // Ends lie out of sight, with whatever marks and tapers they have.
    float guard = min(figure.pen.period * 2.0 + figure.pen.radius + LINE_STYLE.taper, 1024.0) + 16.0;
    vec2 far = VIEW.size + guard;
    vec4 planes[5] = vec4[](vec4(0, 0, 1, 0), vec4(1, 0, 0, guard), vec4(0, 1, 0, guard), vec4(-1, 0, 0, far.x), vec4(0, -1, 0, far.y));
    bool whole = true;
    [[unroll]] for (int i = 0; i < 5; i++) {
        vec2 inside = vec2(dot(planes[i], from.now), dot(planes[i], to.now)) - (i == 0 ? VIEW.near : 0.0);
        if (!(inside.x >= 0.0 || inside.y >= 0.0)) return NONE;
        if (inside.x < 0.0) from = between(to, from, inside.y / (inside.y - inside.x));
        if (inside.y < 0.0) to = between(from, to, inside.x / (inside.x - inside.y));
        whole = whole && inside.y >= 0.0;
    }
    vec4 start = vec4(from.now.xy / from.now.w, from.now.z, 1.0 / from.now.w), end = vec4(to.now.xy / to.now.w, to.now.z, 1.0 / to.now.w);
    // Rounding may leave an end far out, and its length must stay in bounds.
    if (!all(lessThan(abs(vec4(start.xy, end.xy)), vec4(20000.0)))) return NONE;
    if (max(from.width, to.width) <= 0.0) return NONE;
    // A probe lies at most five pixels aside, and is drawn toward the eye by four times that.
    vec2 low = min(start.xy, end.xy) - 5.0, high = max(start.xy, end.xy) + 5.0;
    if (!keeps_hidden() && is_occluded(low, high, hiding_distance(min(start.z, end.z), 6.0))) return NONE;
    uint index = take(POOL_NODES, 1u);
    if (index == NONE) return NONE;
    uint extent = uint(distance(start.xy, end.xy) * LENGTH_UNITS + 0.5);
    NODES[index] = Node(start, end, from.before, to.before, vec2(from.width, to.width), across, instance_index, kind, sibling(instance.row), flags, key,
                        atomicExchange(NODE_LIST(key), index + 1u), whole ? 0u : NONE, 0u, 0u, 0u, 0u, extent, 0u, uvec2(NONE));
    return index;
}
