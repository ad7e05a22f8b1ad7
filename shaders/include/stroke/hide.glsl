// The rasteriser's other use: in place of filling samples, a triangle hides the probes of lines that lie behind it.
// That is a ray cast for each probe, so it is exact however thin the cover. Its pixels are the grid's cells.

bool hides(Triangle triangle, Cutter cutter, Probe probe) {
    vec3 weights = triangle.weights * vec3(probe.position - triangle.origin, 1.0);
    // A little too large, so that nothing shows through the cracks between triangles.
    float sum = weights.x + weights.y + weights.z;
    if (sum <= 0.0 || any(lessThan(weights, vec3(-3e-4 * sum)))) return false;
    weights = weights_at(triangle, probe.position);
    float distance = (triangle.corners * weights).z;
    if (distance >= probe.distance || distance < VIEW.near) return false;
    if (!CUTS_OUT) return true;
    vec3 across = weights_at(triangle, probe.position + vec2(0.5, 0.0)), down = weights_at(triangle, probe.position + vec2(0.0, 0.5));
    return !is_cut_at(cutter, weights, across - weights, down - weights);
}

void hide_cell(Triangle triangle, Cutter cutter, ivec2 place) {
    uint cell = cell_index(place), link = GRID[cell].probes, turn = 0u;
    bool crowded = is_crowded(cell);
    Probe for_all = Probe(vec2(place) + 0.5, hiding_distance(nearest_in(cell), 1.5), 0u, 0u);
    do {
        uint index = max(link, 1u) - 1u;
        Probe probe = PROBES[index];
        if (crowded) probe = for_all;
        link = probe.next;
        if (!hides(triangle, cutter, probe)) continue;
        if (crowded) atomicOr(GRID[cell].count, CELL_HIDDEN);
        else PROBES[index].hidden = 1u;
    } while (link != 0u && ++turn < CROWDED);
}

// Of every `turns` cells along a row, which is 1 or 4, it takes one.
void hide_rows(Triangle triangle, int first_row, int end_row, int turn, int turns) {
    Cutter cutter;
    if (CUTS_OUT) cutter = cutter_of(triangle.vertices);
    vec3 slopes = triangle.weights[0];
    vec3 inverse = -1.0 / mix(slopes, vec3(1e-18), lessThan(abs(slopes), vec3(1e-18)));
    uint own = turns == 1 ? NONE : 0x11111111u << turn;
    for (int row = first_row; row < end_row; row++) {
        // The farthest that each edge reaches within the row.
        vec2 y = float(row) - triangle.origin.y + vec2(-0.01, 1.01), span = vec2(triangle.low.x, triangle.high.x);
        [[unroll]] for (int i = 0; i < 3; i++) {
            vec2 x = triangle.origin.x + (triangle.weights[1][i] * y + triangle.weights[2][i]) * inverse[i];
            span = inverse[i] < 0.0 ? vec2(max(span.x, min(x.x, x.y)), span.y) : vec2(span.x, min(span.y, max(x.x, x.y)));
        }
        ivec2 ends = ivec2(clamp(span + vec2(-0.01, 0.01), 0.0, float(grid_size().x - 1)));
        for (int x = ends.x & ~31; x <= ends.y; x += 32) {
            uint cells = OCCUPANCY[occupancy_word(ivec2(min(x, ends.y), min(row, end_row - 1)))] & own;
            for (cells &= NONE << max(ends.x - x, 0) & NONE >> 31 - clamp(ends.y - x, 0, 31); cells != 0u; cells &= cells - 1u) {
                hide_cell(triangle, cutter, ivec2(x + max(findLSB(cells), 0), row));
            }
        }
    }
}
