// Rasterises the strokes of one brush, or of none, and gives each pixel to `lay_ink`.
// Depth is tested only now, so whatever passes in front hides marks without moving them.
#include "stroke/depth_test.glsl"
#include "core/edges.glsl"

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
    uint index = thread_index() / STEP.threads;
    if (index >= count_of(POOL_STROKES)) return;
    Stroke stroke = STROKES[index];
    enter_figure(stroke.figure);
    Pen pen = figure.pen;
    if (pen.brush != STEP.round) return;
    uint layer = SHOWS_CHAINS ? scramble(stroke.mark.y + stroke.figure / MOST_ROWS) >> 9 : pen.layer;
    vec3 first_cut = plane_of(stroke, stroke.first_cut), last_cut = plane_of(stroke, stroke.last_cut);
    float opacity = stroke.color != 0u ? float(stroke.color >> 24) / 255.0 : 1.0;
    // Under a pixel wide, a line fades and grows no thinner, so it keeps all its ink and never breaks up.
    if (pen.style == STYLE_SOLID && stroke.radius < 0.5) {
        opacity *= stroke.radius * 2.0;
        stroke.radius = 0.5;
    }
    float halo = SHOWS_CHAINS ? 0.0 : halo_of(stroke), reach = stroke.radius + halo;
    ivec2 low = max(ivec2(floor(min(stroke.from, stroke.to) - reach)), 0);
    ivec2 size = max(min(ivec2(ceil(max(stroke.from, stroke.to) + reach)), ivec2(VIEW.size)) - low, 0);
    float length = distance(stroke.from, stroke.to);
    vec2 hiding = hiding_distances(stroke, reach);
    vec2 middle = (stroke.from + stroke.to) / 2.0, along = direction(stroke.to - stroke.from);

    for (int i = int(thread_index() % STEP.threads); i < size.x * size.y; i += int(STEP.threads)) {
        ivec2 pixel = low + ivec2(i % size.x, i / size.x);
        vec3 center = vec3(vec2(pixel) + 0.5, 1.0);
        vec2 away = center.xy - middle;
        vec2 place = vec2(dot(away, along), dot(away, perpendicular(along))), cuts = vec2(dot(center, first_cut), dot(center, last_cut));
        float outer = coverage(place, length, reach, cuts + halo);
        if (outer <= 0.0) continue;

        float shown = minds_depth() ? share_seen(stroke, hiding, pixel) : 1.0;
        if (!SHOWS_CHAINS) shown = mix(pen.where_hidden, pen.where_seen, shown);
        shown *= opacity;
        if (BRUSHED) {
            vec2 rate = vec2(stroke.outward.y, 0.5 / max(stroke.radius, 0.5));
            shown *= brush_ink(vec2(stroke.outward.x, 0.5) + place * rate, rate);
        }
        if (HALOS && halo > 0.0) lay_ink(pixel, pen.halo_layer, 0u, stroke.depth, outer * shown);
        lay_ink(pixel, layer, stroke.color, stroke.depth, (HALOS && halo > 0.0 ? coverage(place, length, stroke.radius, cuts) : outer) * shown);
    }
}
