// How much of the frame lines would cover round each place. Sums are whole numbers, so their order does not matter.
#define DENSITIES Words(BUFFERS.densities).at

// Lines start to thin where they would cover the first share, and never cover more than the second.
const vec2 DENSE = vec2(0.24, 0.36);
const float DENSITY_UNITS = 1024.0;

// Cells from the middle of the first, which lies outside the frame.
vec2 in_density_cells(vec2 pixel) { return clamp(pixel, vec2(0.0), VIEW.size) / SETTINGS.density_cell + 1.0; }

uint density_cell(ivec2 cell) { return uint(cell.y * (int(VIEW.size.x / SETTINGS.density_cell) + 4) + cell.x); }

void add_density(vec2 pixel, float area) {
    vec2 place = in_density_cells(pixel), share = fract(place);
    [[unroll]] for (int corner = 0; corner < 4; corner++) {
        ivec2 step = ivec2(corner & 1, corner >> 1);
        vec2 weight = mix(1.0 - share, share, vec2(step));
        atomicAdd(DENSITIES[density_cell(ivec2(place) + step)], uint(area * weight.x * weight.y * DENSITY_UNITS / SETTINGS.density_cell + 0.5));
    }
}

// The share of their width that lines keep here. A quadratic B-spline reads the cells, so that no grid shows in motion.
float thinned(vec2 pixel) {
    vec2 place = in_density_cells(pixel), middle = floor(place + 0.5), off = place - middle;
    mat3x2 weights = mat3x2((0.5 - off) * (0.5 - off) / 2.0, 0.75 - off * off, (0.5 + off) * (0.5 + off) / 2.0);
    float cover = 0.0, room = DENSE.y - DENSE.x;
    [[unroll]] for (int i = 0; i < 9; i++) {
        cover += weights[i % 3].x * weights[i / 3].y * float(DENSITIES[density_cell(ivec2(middle) + ivec2(i % 3, i / 3) - 1)]);
    }
    cover /= DENSITY_UNITS * SETTINGS.density_cell;
    return cover > DENSE.x ? (DENSE.y - room * exp((DENSE.x - cover) / room)) / cover : 1.0;
}
