// What hides a stroke.
#include "samples.glsl"

// A floor that the object stands on comes toward us across the mark; this allows for one seen 14° from edge-on.
const float SLOPE = 4.0;

// What is nearer than this hides something `pixels` wide at `distance`.
float hiding_distance(float distance, float pixels) {
    return distance - pixels * SLOPE * (frame.orthographic != 0u ? 1.0 : distance) / frame.focal;
}

float scene_distance(ivec2 pixel, int index) {
    float depth = texelFetch(depths, clamp(pixel, ivec2(0), frame.size - 1), index).r;
    return depth > 0.0 ? view_distance(depth) : 1e38;
}

// A halo grows and shrinks with its mark.
float halo_of(Stroke stroke, Nib nib) { return nib.halo * stroke.radius / max(nib.pen.radius, 1e-6); }

// What is nearer than X may hide a stroke that inks `reach` pixels round it; what is nearer than Y too is not its own object.
vec2 hiding_distances(Stroke stroke, Nib nib, float reach) {
    float margin = reach + nib.offset + 1.0;
    return vec2(hiding_distance(stroke.depth, margin), hiding_distance(stroke.own_depth, margin));
}

// The share of a pixel in which nothing hides the stroke.
float share_seen(Stroke stroke, vec2 hiding, ivec2 pixel) {
    vec2 center = vec2(pixel) + 0.5, away = center - (stroke.from + stroke.to) / 2.0;
    // Over the object itself, ask what covers the place just outside it.
    vec2 outside = center + stroke.outward * max(1.5 - dot(away, stroke.outward), 0.0);
    bool outside_hidden = scene_distance(ivec2(outside), 0) < hiding.x;
    float seen = 1.0;
    [[unroll]] for (int index = 0; index < SAMPLES; index++) {
        float scene = scene_distance(pixel, index);
        if (scene < hiding.x && (scene < hiding.y || outside_hidden)) seen -= 1.0 / float(SAMPLES);
    }
    return seen;
}
