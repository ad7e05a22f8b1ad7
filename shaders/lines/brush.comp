#version 460
// Inks the strokes of one brush.
#include "outline/host.glsl"
#include "outline/ink.glsl"
#include "core/edges.glsl"

layout(local_size_x = GROUP) in;
ARGUMENTS(BrushArgs);
layout(binding = BIND_EFFECT_TEXTURE) uniform sampler2D brush;

// How far a point is inside one of a stroke's cuts.
float inside(Stroke stroke, vec2 cut, vec2 point) { return dot(point - stroke.from, vec2(cos(cut.x), sin(cut.x))) + cut.y; }

void main() {
    // The last level is the mean of the image.
    bool by_alpha = textureLod(brush, vec2(0.5), 32.0).a < 0.995;
    FOR_EACH(thread, min(Words(inking.stroke_counter).at[0], inking.stroke_capacity) * STROKE_THREADS) {
        Stroke stroke = STROKES[within(thread, thread_end) / STROKE_THREADS];
        if (Words(args.brushes).at[stroke.label] != args.brush) continue;
        ivec2 low = max(ivec2(floor(min(stroke.from, stroke.to) - stroke.radius)), inking.ink_area.min);
        ivec2 size = min(ivec2(ceil(max(stroke.from, stroke.to) + stroke.radius)), inking.ink_area.max) - low;
        vec2 middle = (stroke.from + stroke.to) / 2.0, along = direction(stroke.to - stroke.from);
        vec2 start = vec2(stroke.outward.x, 0.5), rate = vec2(stroke.outward.y, 0.5 / max(stroke.radius, 0.5));

        for (int i = int(thread % STROKE_THREADS); i < max(size.x, 0) * size.y; i += int(STROKE_THREADS)) {
            ivec2 pixel = low + ivec2(i % size.x, i / size.x);
            vec2 center = vec2(pixel) + 0.5, place = (center - middle) * mat2(along, perpendicular(along));
            vec2 cuts = clamp(vec2(inside(stroke, stroke.first_cut, center), inside(stroke, stroke.last_cut, center)) + 0.5, 0.0, 1.0);
            float coverage = edges_coverage(place.x, place.y, distance(stroke.from, stroke.to) / 2.0, stroke.radius) * cuts.x * cuts.y;
            if (coverage <= 0.0) continue;
            vec4 texel = textureGrad(brush, start + place * rate, vec2(rate.x, 0.0), vec2(0.0, rate.y));
            float ink = by_alpha ? texel.a : 1.0 - dot(texel.rgb, vec3(1.0 / 3.0));
            add_ink(pixel, NIBS[stroke.label].layer, coverage * clamp(ink, 0.0, 1.0));
        }
    }
}
