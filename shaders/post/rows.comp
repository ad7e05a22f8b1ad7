#version 460
// Finds each pixel's nearest point of the edge within its own row, 32 pixels at a time.
#include "post/field.glsl"

// The way to the first point to the right if `side` is 1, and to the left if it is -1.
int first_point(ivec2 place, int side, int limit) {
    int word = place.x / 32, last = clamp(place.x + side * limit, 0, field_size.x - 1) / 32;
    uint wanted = side > 0 ? ~0u << place.x % 32 : ~0u >> 31 - place.x % 32;
    int found = -1;
    do {
        uint bits = EDGE_BITS(side > 0 ? min(word, last) : max(word, last), place.y) & wanted;
        if (bits != 0u) found = word * 32 + (side > 0 ? findLSB(bits) : findMSB(bits));
        wanted = ~0u;
        word += side;
    } while (found < 0 && (last - word) * side >= 0);
    int way = NEAREST(max(found, 0), place.y);
    return found < 0 ? NO_WAY : way + (found - place.x) * ONE_ACROSS;
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(place, field_size))) return;
    int limit = search_limit(place) + 1, left = first_point(place, -1, limit), right = first_point(place, 1, limit);
    IN_ROW(place.x, place.y) = abs(left >> 8) < abs(right >> 8) ? left : right;
}
