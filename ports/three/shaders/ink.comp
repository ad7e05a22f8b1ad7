#version 450
#extension GL_EXT_samplerless_texture_functions : require
// Inks the strokes. Each pixel keeps the coverage of its two topmost colours, so that marks of one colour fuse.
#include "generated.glsl"
#include "core/edges.glsl"
#include "outline/plane.glsl"

const uint STROKE_THREADS = 16u;
// A floor that the object stands on comes toward us across the mark; this allows for one seen 14° from edge-on.
const float SLOPE = 4.0;

// How the strokes of one label are inked.
struct Nib {
    float layer;
    float halo_layer;
    // Its width, as a share of a mark's radius.
    float halo;
    float where_seen;
    float where_hidden;
    float offset;
};

layout(local_size_x = 64) in;
layout(binding = 0) uniform Args {
    // Distance along the view is (X * depth + Y) / (Z * depth + W), or else X * 2^(Y * depth).
    vec4 from_depth;
    // The width of a pixel is X * distance + Y.
    vec2 pixel_width;
    float logarithmic;
    float capacity;
};
layout(binding = 1, std430) readonly buffer WordList { uint words[]; };
layout(binding = 2, std430) readonly buffer StrokeList { Stroke strokes[]; };
layout(binding = 3, std430) readonly buffer NibList { Nib nibs[]; };
layout(binding = 4, std430) buffer InkList { uint inks[]; };
#if SAMPLES > 1
layout(binding = 5) uniform texture2DMS depths;
#define FRAME_SIZE textureSize(depths)
#else
layout(binding = 5) uniform texture2D depths;
#define FRAME_SIZE textureSize(depths, 0)
#endif

float scene_distance(ivec2 pixel, int index) {
    float depth = texelFetch(depths, clamp(pixel, ivec2(0), FRAME_SIZE - 1), index).r;
    vec2 ratio = from_depth.xz * depth + from_depth.yw;
    return logarithmic != 0.0 ? from_depth.x * exp2(from_depth.y * depth) : ratio.x / ratio.y;
}

float hiding_distance(float distance, float pixels) { return distance - pixels * SLOPE * dot(pixel_width, vec2(distance, 1.0)); }

float inside(vec2 cut, vec2 from_start) { return dot(vec2(cos(cut.x), sin(cut.x)), from_start) + cut.y; }

// The share of a pixel at which nothing is in front of a stroke.
float shown(Stroke stroke, vec2 center, float margin) {
    float behind = hiding_distance(stroke.depth, margin);
    // Over the object itself, ask what covers the place just outside it.
    vec2 outside = center + stroke.outward * max(1.5 - dot(center - (stroke.from + stroke.to) / 2.0, stroke.outward), 0.0);
    if (scene_distance(ivec2(outside), 0) >= behind) behind = min(behind, hiding_distance(stroke.own_depth, margin));
    float sum = 0.0;
    for (int index = 0; index < SAMPLES; index++) sum += step(behind, scene_distance(ivec2(center), index));
    return sum / float(SAMPLES);
}

// Of a stroke that is `grown` by so many pixels all round.
float coverage(Stroke stroke, vec2 center, float grown) {
    vec2 away = center - (stroke.from + stroke.to) / 2.0, along = direction(stroke.to - stroke.from);
    vec2 cuts = vec2(inside(stroke.first_cut, center - stroke.from), inside(stroke.last_cut, center - stroke.from));
    cuts = clamp(cuts + grown + 0.5, 0.0, 1.0);
    float half_length = distance(stroke.from, stroke.to) / 2.0;
    return edges_coverage(dot(away, along), dot(away, perpendicular(along)), half_length, stroke.radius + grown) * cuts.x * cuts.y;
}

void add_ink(ivec2 pixel, float layer, float amount) {
    uint ink = uint(layer) << 8 | uint(amount * 255.0 + 0.5), at = uint(pixel.y * FRAME_SIZE.x + pixel.x) * 2u;
    if ((ink & 255u) == 0u) return;
    uint old = atomicMax(inks[at], ink);
    if (old >> 8 != ink >> 8) atomicMax(inks[at + 1u], min(old, ink));
}

void draw(Stroke stroke, int turn) {
    Nib nib = nibs[stroke.label];
    float halo = nib.halo * stroke.radius, reach = stroke.radius + halo;
    ivec2 low = max(ivec2(floor(min(stroke.from, stroke.to) - reach)), 0);
    ivec2 size = max(min(ivec2(ceil(max(stroke.from, stroke.to) + reach)), FRAME_SIZE) - low, 0);
    for (int i = turn; i < size.x * size.y; i += int(STROKE_THREADS)) {
        ivec2 pixel = low + ivec2(i % size.x, i / size.x);
        vec2 center = vec2(pixel) + 0.5;
        float outer = coverage(stroke, center, halo);
        if (outer <= 0.0) continue;
        float share = mix(nib.where_hidden, nib.where_seen, shown(stroke, center, reach + nib.offset + 1.0));
        if (halo > 0.0) add_ink(pixel, nib.halo_layer, outer * share);
        add_ink(pixel, nib.layer, coverage(stroke, center, 0.0) * share);
    }
}

void main() {
    uint end = min(words[COUNT_STROKES], uint(capacity)) * STROKE_THREADS;
    for (uint thread = gl_GlobalInvocationID.x; thread < end; thread += gl_NumWorkGroups.x * 64u) {
        draw(strokes[thread / STROKE_THREADS], int(thread % STROKE_THREADS));
    }
}
