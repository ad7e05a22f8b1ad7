// The tracker has a copy of a curve or a strand for each pen that has marks on it.

// Makes one for each of these rows of this thread's subject, and gives the first.
uint put_copies(uint rows, uint count, float pixels, uint key, bool closed) {
    uint first = take(POOL_CHAINS, uint(bitCount(rows)));
    for (uint copy = first; rows != 0u; rows &= rows - 1u) {
        enter_figure(sibling(uint(max(findLSB(rows), 0))));
        put_chain(copy, count, pixels, key, closed, false);
        copy += uint(copy != NONE);
    }
    return first;
}

// Makes a sample the `nth` point of each. `way` is -1 if they run against its curve.
void put_points(uint index, int way, uint rows, uint copy, uint nth, vec2 arcs, float share) {
    Sample own = SAMPLES[index];
    Curve curve = CURVES[own.curve];
    vec2 along = SAMPLES[step_along(curve.chain, index, 2 * way)].position - SAMPLES[step_along(curve.chain, index, -2 * way)].position;
    vec2 normal = -perpendicular(direction(along));
    for (; rows != 0u; rows &= rows - 1u) {
        enter_figure(sibling(uint(max(findLSB(rows), 0))));
        vec2 flow = figure.fresh != 0u ? vec2(0.0) : own.position - moved(undone(figure.back), own.before);
        // A contour slides over its surface, and moves with that only across itself.
        if (curve.kind == KIND_CONTOUR) flow = normal * dot(flow, normal);
        bool is_anchor = figure.pen.where_seen == 0.0;
        add_point(copy, nth, arcs, own.position, normal, flow, float(index), share > 0.0 || is_anchor);
        copy += uint((rows & rows - 1u) != 0u);
    }
}
