// The rasteriser's other use: in place of filling samples, a triangle hides the probes of lines that lie behind it.
// That is a ray cast for each probe, so it is exact however thin the cover.

void hide_cell(Tile tile, Triangle triangle, Cutter cutter, ivec2 pixel) {
    uint link = MASK[pixel.y * (tile.size.x >> 2) + (pixel.x >> 2)];
    for (int turn = 0; turn < 16384 && link != 0u; turn++) {
        uint index = max(link, 1u) - 1u;
        Probe probe = ProbeArray(inking.probes).at[index];
        link = probe.next;
        vec3 weights = triangle.weights * vec3(probe.position - triangle.origin, 1.0);
        // A little too large, so that nothing shows through the cracks between triangles.
        float sum = weights.x + weights.y + weights.z;
        if (sum <= 0.0 || any(lessThan(weights, vec3(-3e-4 * sum)))) continue;
        weights = weights_at(triangle, probe.position);
        float distance = -(triangle.corners * weights).z;
        if (distance >= probe.distance || distance < tile.near) continue;
        if (CUTS_OUT) {
            vec3 across = weights_at(triangle, probe.position + vec2(1.0, 0.0)), down = weights_at(triangle, probe.position + vec2(0.0, 1.0));
            if (is_cut_at(cutter, weights, across - weights, down - weights)) continue;
        }
        ProbeArray(inking.probes).at[index].hidden = 1u;
    }
}

// Of every `turns` cells along a row, it takes one.
void hide_rows(Item item, Tile tile, Triangle triangle, int first_row, int end_row, int turn, int turns) {
    Cutter cutter;
    if (CUTS_OUT) cutter = cutter_of(item, triangle.vertices);
    vec3 slopes = triangle.weights[0];
    vec3 inverse = -1.0 / mix(slopes, vec3(1e-18), lessThan(abs(slopes), vec3(1e-18)));
    for (int row = first_row; row < end_row; row++) {
        // The farthest that each edge reaches within the row.
        vec2 y = float(row) - triangle.origin.y + vec2(-0.01, 1.01), span = vec2(triangle.low.x, triangle.high.x);
        [[unroll]] for (int i = 0; i < 3; i++) {
            vec2 x = triangle.origin.x + (triangle.weights[1][i] * y + triangle.weights[2][i]) * inverse[i];
            span = inverse[i] < 0.0 ? vec2(max(span.x, min(x.x, x.y)), span.y) : vec2(span.x, min(span.y, max(x.x, x.y)));
        }
        ivec2 ends = ivec2(clamp(span + vec2(-0.01, 0.01), 0.0, float(tile.size.x - 1)));
        for (int x = (ends.x & ~3) + turn * 4; x <= ends.y; x += turns * 4) hide_cell(tile, triangle, cutter, ivec2(x, row));
    }
}
