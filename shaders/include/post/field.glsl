// A post effect's mask, and the Euclidean distance transform of its edge, by rows and then by columns.
#include "post/pass.glsl"

POST_ARGUMENTS(PostArgs);
ARRAY(Ints, int);

const uint EVERY_SAMPLE = (1u << SAMPLES) - 1u;

// For the whole frame, whatever is solid is inside.
bool sample_inside(ivec2 pixel, int nth) {
    if (WHOLE_FRAME) return texelFetch(depths, pixel, nth).r > 0.0;
    uint tag = texelFetch(stencils, pixel, nth).r >> args.mask.shift;
    uvec4 words = tag < 128u ? args.mask.low_tags : args.mask.high_tags;
    uvec2 pair = (tag & 64u) == 0u ? words.xy : words.zw;
    return (((tag & 32u) == 0u ? pair.x : pair.y) >> (tag & 31u) & 1u) != 0u;
}

// A bit for each sample that is inside.
uint samples_inside(ivec2 pixel) {
    uint bits = 0u;
    [[unroll]] for (int i = 0; i < SAMPLES; i++) bits |= uint(sample_inside(pixel, i)) << i;
    return bits;
}

// How far a search from a place of the area has to go, so that the rows between two free ones are right too.
int search_limit(ivec2 place) {
    return (sample_inside(args.field.area.min + place, 0) ? args.field.limits.y : args.field.limits.x) + int(FREE_ROWS);
}

// Places are counted from the corner of the area.
ivec2 field_size = args.field.area.max - args.field.area.min;
// A bit for each pixel that the edge passes through.
#define EDGE_BITS(word, row) Words(args.field.edge_bits).at[(row) * ((field_size.x + 31) / 32) + (word)]
// The way to the nearest point of the edge in the pixel's own row.
#define IN_ROW(column, row) Ints(args.field.in_row).at[(row) * field_size.x + (column)]
// At first the way from such a pixel to its point of the edge; in the end the row that has the nearest point, or `NO_ROW`.
#define NEAREST(column, row) Ints(args.field.nearest).at[(row) * field_size.x + (column)]
const int NO_ROW = -1;

// A way is kept in 32nds of a pixel: X in the high 24 bits, and Y in the low 8.
const int ONE_ACROSS = 32 << 8, NO_WAY = 0x7fffff00;
int pack_way(vec2 way) { return int(round(way.x * 32.0)) * 256 | int(round(way.y * 32.0)) & 255; }

// From the middle of a pixel to the point that a row has for its column.
vec2 way_to_row(ivec2 place, int row) {
    int way = IN_ROW(place.x, row);
    return vec2(way >> 8, way << 24 >> 24) / 32.0 + vec2(0, row - place.y);
}
