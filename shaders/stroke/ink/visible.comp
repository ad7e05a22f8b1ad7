#version 460
// For vector output: notes in each stroke which places along its middle line are drawn.
#include "stroke/host.glsl"
#include "stroke/depth_test.glsl"

// Blends the four pixels round a point, so that a cut falls on the occluder's edge and not on a pixel's.
float share_seen_at(Stroke stroke, vec2 hiding, vec2 point) {
    float seen = 0.0;
    for (int corner = 0; corner < 4; corner++) {
        ivec2 pixel = ivec2(floor(point - 0.5)) + ivec2(corner & 1, corner >> 1);
        vec2 weight = 1.0 - abs(vec2(pixel) + 0.5 - point);
        seen += weight.x * weight.y * share_seen(stroke, hiding, pixel);
    }
    return seen;
}

void main() {
    uint index = thread_index() / STROKE_PLACES, place = thread_index() % STROKE_PLACES;
    if (index >= count_of(POOL_STROKES)) return;
    Stroke stroke = STROKES[index];
    enter_figure(stroke.figure);
    float seen = 1.0;
    if (minds_depth()) {
        vec2 point = mix(stroke.from, stroke.to, (float(place) + 0.5) / float(STROKE_PLACES));
        seen = share_seen_at(stroke, hiding_distances(stroke, stroke.radius + halo_of(stroke)), point);
    }
    if ((seen >= 0.5 ? figure.pen.where_seen : figure.pen.where_hidden) > 0.0) atomicOr(STROKES[index].seen, 1u << place);
}
