#version 460
// For vector output: notes in each stroke which places along its middle line are drawn.
#include "outline/host.glsl"
#include "outline/sight.glsl"

layout(local_size_x = GROUP) in;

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
    FOR_EACH(thread, min(Words(inking.stroke_counter).at[0], inking.stroke_capacity) * STROKE_PLACES) {
        Stroke stroke = STROKES[within(thread, thread_end) / STROKE_PLACES];
        Nib nib = NIBS[stroke.label];
        uint place = thread % STROKE_PLACES;
        float seen = 1.0;
        if (OCCLUDERS && nib.where_seen != nib.where_hidden) {
            vec2 point = mix(stroke.from, stroke.to, (float(place) + 0.5) / float(STROKE_PLACES));
            seen = share_seen_at(stroke, hiding_distances(stroke, nib, stroke.radius + halo_of(stroke, nib)), point);
        }
        if ((seen >= 0.5 ? nib.where_seen : nib.where_hidden) > 0.0) atomicOr(STROKES[thread / STROKE_PLACES].seen, 1u << place);
    }
}
