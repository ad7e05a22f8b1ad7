#version 460
// Finds the row that has each pixel's nearest point of the edge. That row never falls as one goes down a column, so
// a few rows search freely, and the others only between what those above and below them found.
#include "post/field.glsl"

const int STRIDE = int(FREE_ROWS);
// Rows a turn. A GPU waits for its longest search, and so for each turn's loads, while a CPU only counts the work.
const int BATCH = SOFTWARE ? 4 : 16;

int best_row = NO_ROW;
float least;

void try_row(ivec2 place, int row) {
    vec2 way = way_to_row(place, row);
    float squared = dot(way, way);
    best_row = squared < least ? row : best_row;
    least = min(least, squared);
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, IS_FIRST ? STRIDE : 1);
    int last = field_size.y - 1;
    if (place.x >= field_size.x || place.y >= field_size.y + (IS_FIRST ? STRIDE - 1 : 0)) return;
    place.y = min(place.y, last);
    least = IS_FIRST ? float(search_limit(place)) : 1e5;
    least *= least;
    if (IS_FIRST) {
        int away = 0;
        do {
            [[unroll]] for (int i = 0; i < BATCH; i++) {
                try_row(place, max(place.y - away - i, 0));
                try_row(place, min(place.y + away + i, last));
            }
            away += BATCH;
        } while (away <= max(place.y, last - place.y) && float(away * (away - 1)) < least);
    } else {
        if (place.y % STRIDE == 0 || place.y == last) return;
        int top = place.y / STRIDE * STRIDE, above = NEAREST(place.x, top), below = NEAREST(place.x, min(top + STRIDE, last));
        int row = min(above, below), end = max(above, below);
        if (row != NO_ROW) do {
            [[unroll]] for (int i = 0; i < BATCH; i++) try_row(place, clamp(row + i, 0, max(end, 0)));
            row += BATCH;
        } while (row <= end);
    }
    NEAREST(place.x, place.y) = best_row;
}
