#version 460
// Marks the pixels that a mask's edge passes through. With MSAA, their coverage says where.
#include "post/field.glsl"

ivec2 framed(ivec2 pixel) { return clamp(pixel, ivec2(0), frame.size - 1); }

float coverage(ivec2 pixel) { return float(bitCount(samples_inside(framed(pixel)))) / float(SAMPLES); }

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy), pixel = args.field.area.min + place;
    if (!contains(args.field.area, pixel)) return;
    float own = coverage(pixel);
    if (own == 0.0) return;
    // Most pixels are far inside, which one sample of each neighbour tells.
    bvec4 around = bvec4(sample_inside(framed(pixel - ivec2(1, 0)), 0), sample_inside(framed(pixel - ivec2(0, 1)), 0),
                         sample_inside(framed(pixel + ivec2(1, 0)), 0), sample_inside(framed(pixel + ivec2(0, 1)), 0));
    if (own == 1.0 && all(around)) return;
    vec4 beside = vec4(coverage(pixel - ivec2(1, 0)), coverage(pixel - ivec2(0, 1)), coverage(pixel + ivec2(1, 0)), coverage(pixel + ivec2(0, 1)));
    if (own == 1.0 && all(greaterThan(beside, vec4(0.0)))) return;
    vec2 outward = beside.xy - beside.zw;
    NEAREST(place.x, place.y) = SAMPLES > 1 ? pack_way(outward / max(length(outward), 1e-3) * (own - 0.5)) : 0;
    atomicOr(EDGE_BITS(place.x / 32, place.y), 1u << place.x % 32);
}
