// The rasteriser's other use: in place of filling samples, a triangle meets the probes of lines that lie near or behind it.
// That is a ray cast for each probe, so it is exact however thin the cover. Its pixels are the grid's cells.

// What is less opaque than this lets lines show.
const float OPAQUE = 0.85;
// In pixels of depth: how far behind a probe a surface still matters.
const float BACKDROP = 40.0;

// The distance at which a ray meets the triangle, if it does so beyond the near plane.
float distance_at(Triangle triangle, vec2 position) {
    vec3 weights = triangle.weights * vec3(position - triangle.origin, 1.0);
    // A little too large, so that nothing shows through the cracks between triangles.
    float sum = weights.x + weights.y + weights.z, distance = (triangle.corners * weights_at(triangle, position)).z;
    // Rounding grows with the distances of its corners.
    distance += 3e-7 * max(abs(triangle.corners[0].z), max(abs(triangle.corners[1].z), abs(triangle.corners[2].z)));
    return sum > 0.0 && all(greaterThanEqual(weights, vec3(-3e-4 * sum))) && distance >= near_plane ? distance : 3e38;
}

void meet_cell(Triangle triangle, Cutter cutter, ivec2 place) {
    uint cell = cell_index(place);
    bool crowded = is_crowded(cell), hides = (instance.flags & INSTANCE_HIDES) != 0u;
    Probe for_all = Probe(vec2(place) + 0.5, nearest_in(cell), 0u, 0u, NONE, NONE, 0u);
    for (uint turn = 0u, link = GRID[cell].probes; turn < CROWDED && link != 0u; turn++) {
        uint index = max(link, 1u) - 1u;
        Probe probe = PROBES[index];
        if (crowded) probe = for_all;
        link = probe.next;
        float distance = distance_at(triangle, probe.position), behind = (distance - probe.distance) / dot(pixel_size, vec2(probe.distance, 1.0));
        if (!(behind < (crowded ? -CROWD_SLOPE : BACKDROP) || FINDS_SIDES && !crowded && distance < 3e38)) continue;
        vec2 opacity = vec2(1.0);
        if (CUTS_OUT) {
            vec3 weights = weights_at(triangle, probe.position);
            vec3 across = weights_at(triangle, probe.position + vec2(0.5, 0.0)), down = weights_at(triangle, probe.position + vec2(0.0, 0.5));
            opacity = opacity_at(cutter, weights, across - weights, down - weights);
            // The faint end of a soft edge is no surface to draw on.
            if (probe.surface == instance_index && behind > -4.0 && opacity.y > 0.3) PROBES[index].surface = NONE;
        }
        if (FINDS_SIDES && probe.object == instance.object && opacity.y > 0.3) atomicMin(PROBES[index].own, floatBitsToUint(distance));
        if ((CUTS_OUT || FINDS_SIDES) && (opacity.x < OPAQUE || !hides)) continue;
        if (crowded) atomicOr(GRID[cell].count, CELL_HIDDEN);
        else atomicMin(PROBES[index].nearest, floatBitsToUint(distance));
    }
}

// Of every `turns` cells along a row, which is 1 or 4, it takes one.
void hide_rows(Triangle triangle, int first_row, int end_row, int turn, int turns) {
    Cutter cutter;
    if (CUTS_OUT) cutter = cutter_of(triangle.vertices);
    vec3 slopes = triangle.weights[0];
    vec3 inverse = -1.0 / mix(slopes, vec3(1e-18), lessThan(abs(slopes), vec3(1e-18)));
    uint own = turns == 1 ? NONE : 0x11111111u << turn, cells = 0u;
    // The word of the occupancy that `cells` is from, and the cells that the triangle spans in its row.
    ivec2 word = ivec2(0, first_row - 1), ends = ivec2(0);
    // Finding the next cell is cheap. The loops nest so that a software driver, which runs every branch, meets cells seldom.
    int most = (end_row - first_row + 1) * (grid_size.x + 2) * 2;
    for (int met = 0; met < most && word.y < end_row; met++) {
        for (int tried = 0; tried < most && cells == 0u && word.y < end_row; tried++) {
            word.x += 32;
            if (word.x > ends.y) {
                word.y++;
                // The farthest that each edge reaches within the row.
                vec2 y = float(word.y) - triangle.origin.y + vec2(-0.01, 1.01), span = vec2(triangle.low.x, triangle.high.x);
                [[unroll]] for (int i = 0; i < 3; i++) {
                    vec2 x = triangle.origin.x + (triangle.weights[1][i] * y + triangle.weights[2][i]) * inverse[i];
                    span = inverse[i] < 0.0 ? vec2(max(span.x, min(x.x, x.y)), span.y) : vec2(span.x, min(span.y, max(x.x, x.y)));
                }
                ends = clamp(ivec2(clamp(span + vec2(-0.01, 0.01), 0.0, 1e5)), 0, grid_size.x - 1);
                word.x = ends.x & ~31;
            }
            uint spanned = NONE << max(ends.x - word.x, 0) & NONE >> 31 - clamp(ends.y - word.x, 0, 31);
            bool is_within = word.y < end_row && ends.x <= ends.y;
            cells = OCCUPANCY[occupancy_word(clamp(word, ivec2(0), grid_size - 1))] & (is_within ? spanned & own : 0u);
        }
        if (cells != 0u) meet_cell(triangle, cutter, word + ivec2(findLSB(cells), 0));
        cells &= cells - 1u;
    }
}
