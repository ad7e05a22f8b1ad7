// What hides a stroke of this thread's figure.
#include "stroke/scene.glsl"

// A halo grows and shrinks with its mark.
float halo_of(Stroke stroke) { return figure.pen.halo * stroke.radius / max(figure.pen.radius, 1e-6); }

// What is nearer than X may hide a stroke that inks `reach` pixels round it; what is nearer than Y too is not its own object.
vec2 hiding_distances(Stroke stroke, float reach) {
    float margin = reach + figure.pen.offset + 1.0;
    return vec2(hiding_distance(stroke.depth, margin), hiding_distance(stroke.own_depth, margin));
}

bool minds_depth() { return OCCLUDERS && figure.pen.where_seen != figure.pen.where_hidden; }

ivec2 within_frame(ivec2 pixel) { return clamp(pixel, ivec2(0), ivec2(VIEW.size) - 1); }

// The share of a pixel in which nothing hides the stroke.
float share_seen(Stroke stroke, vec2 hiding, ivec2 pixel) {
    vec2 center = vec2(pixel) + 0.5, away = center - (stroke.from + stroke.to) / 2.0;
    // Over the object itself, ask what covers the place just outside it.
    vec2 outside = center + stroke.outward * max(1.5 - dot(away, stroke.outward), 0.0);
    bool outside_hidden = scene_distance(within_frame(ivec2(outside)), 0) < hiding.x;
    float seen = 1.0;
    [[unroll]] for (int index = 0; index < SAMPLES; index++) {
        float scene = scene_distance(within_frame(pixel), index);
        if (scene < hiding.x && (scene < hiding.y || outside_hidden)) seen -= 1.0 / float(SAMPLES);
    }
    return seen;
}
