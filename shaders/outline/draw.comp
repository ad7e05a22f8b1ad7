#version 460
// Inks the strokes. Depth is tested only now, so whatever passes in front hides marks without moving them.
#include "outline/host.glsl"
#include "outline/ink.glsl"
#include "core/edges.glsl"
#include "outline/sight.glsl"

layout(local_size_x = GROUP) in;

// A cut as a half-plane.
vec3 plane_of(Stroke stroke, vec2 cut) {
    vec2 inward = vec2(cos(cut.x), sin(cut.x));
    return vec3(inward, cut.y - dot(inward, stroke.from));
}

// `place` is along and across a stroke, from its middle; `cuts` are the distances inside its two cuts.
float coverage(vec2 place, float length, float radius, vec2 cuts) {
    cuts = clamp(cuts + 0.5, 0.0, 1.0);
    return edges_coverage(place.x, place.y, length / 2.0, radius) * cuts.x * cuts.y;
}

void main() {
    FOR_EACH(thread, min(Words(inking.stroke_counter).at[0], inking.stroke_capacity) * STROKE_THREADS) {
        Stroke stroke = STROKES[within(thread, thread_end) / STROKE_THREADS];
        Nib nib = NIBS[stroke.label];
        uint layer = SHOWS_CHAINS ? scramble(stroke.mark.y + stroke.label) >> 9 : nib.layer;
        vec3 first_cut = plane_of(stroke, stroke.first_cut), last_cut = plane_of(stroke, stroke.last_cut);
        float halo = SHOWS_CHAINS ? 0.0 : halo_of(stroke, nib), reach = stroke.radius + halo;
        ivec2 low = max(ivec2(floor(min(stroke.from, stroke.to) - reach)), inking.ink_area.min);
        ivec2 size = min(ivec2(ceil(max(stroke.from, stroke.to) + reach)), inking.ink_area.max) - low;
        float length = distance(stroke.from, stroke.to);
        vec2 hiding = hiding_distances(stroke, nib, reach);
        vec2 middle = (stroke.from + stroke.to) / 2.0, along = direction(stroke.to - stroke.from);

        for (int i = int(thread % STROKE_THREADS); i < max(size.x, 0) * size.y; i += int(STROKE_THREADS)) {
            ivec2 pixel = low + ivec2(i % size.x, i / size.x);
            vec3 center = vec3(vec2(pixel) + 0.5, 1.0);
            vec2 away = center.xy - middle;
            vec2 place = vec2(dot(away, along), dot(away, perpendicular(along))), cuts = center * mat2x3(first_cut, last_cut);
            float outer = coverage(place, length, reach, cuts + halo);
            if (outer <= 0.0) continue;

            float shown = 1.0;
            if (OCCLUDERS && nib.where_seen != nib.where_hidden) shown = share_seen(stroke, hiding, pixel);
            if (!SHOWS_CHAINS) shown = mix(nib.where_hidden, nib.where_seen, shown);
            if (halo > 0.0) add_ink(pixel, nib.halo_layer, outer * shown);
            add_ink(pixel, layer, (halo > 0.0 ? coverage(place, length, stroke.radius, cuts) : outer) * shown);
        }
    }
}
