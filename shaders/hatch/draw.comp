#version 460
// Inks what the visibility buffer holds.
#include "hatch/pass.glsl"
#include "hatch/triangle.glsl"
#include "hatch/paint.glsl"
#include "hatch/point.glsl"
#include "find_job.glsl"
#include "fog.glsl"
#include "image.glsl"
#include "oit.glsl"

const uint LONGEST_LIST = 4096u;

// How much of what lies at a distance the see-through layers before it let through.
float let_through(ivec2 pixel, float distance) {
    float share = 1.0;
    uint number = HAS_LAYERS ? LAST_FRAGMENT(pixel) : 0u, turn = 0u;
    if (number != 0u) do {
        Fragment layer = FRAGMENT(number);
        float opacity = unpackUnorm2x16(layer.color.y).y * float(bitCount(layer.link & 15u)) / float(SAMPLES);
        // Steps of 1/256 add up exactly, so the order of the list, which is left to chance, changes nothing.
        if (view_distance(layer.depth) < distance) share -= floor(opacity * 256.0) / 256.0;
        number = layer.link >> 4;
    } while (number != 0u && ++turn < LONGEST_LIST);
    return max(share, 0.0);
}

// What vector output makes the same strokes of.
HatchPixel for_vectors(HatchJob job, Hatch style, HatchPhases it, float period, float shade) {
    vec2 level_u = hatch_level(it.rates.x, period, style.taper), level_v = hatch_level(it.rates.y, period, style.taper);
    vec2 strokes = 2.0 / vec2(level_u.x, level_v.x), shares = vec2(shade * style.darkness, 0.0);
    if (style.style == HATCH_STYLE_CROSS) shares = hatch_crossed(shade, style.darkness);
    HatchPixel found = HatchPixel(job.thing + 1u, mod(it.phase * strokes, 1024.0), packHalf2x16(it.across * strokes),
        packHalf2x16(it.down * strokes), packHalf2x16(it.rates * strokes), packHalf2x16(shares), packHalf2x16(vec2(level_u.y, level_v.y)));
    if (style.style == HATCH_STYLE_DOTS) {
        vec3 nearest = vec3(1e9, 1e9, 0.0);
        [[unroll]] for (int i = 0; i < 4; i++) {
            vec3 own = hatch_dot(it.phase, it.across, it.down, level_u, level_v, shares.x, vec2(i & 1, i >> 1));
            if (length(own.xy) < length(nearest.xy)) nearest = own;
        }
        found.phase = nearest.xy;
        found.shares = packHalf2x16(vec2(nearest.z, 0.0));
    }
    return found;
}

void main() {
    ivec2 pixel = args.band.min + ivec2(gl_GlobalInvocationID.xy);
    if (!contains(args.band, pixel)) return;
    uvec4 numbers = uvec4(0u);
    vec4 distances = vec4(0.0), solids = vec4(0.0);
    [[unroll]] for (int i = 0; i < SAMPLES; i++) numbers[i] = Words(args.visibility).at[visibility_at(pixel, SAMPLES + i)];
    if (numbers == uvec4(0u)) return;
    [[unroll]] for (int i = 0; i < SAMPLES; i++) {
        distances[i] = view_distance(uintBitsToFloat(Words(args.visibility).at[visibility_at(pixel, i)]));
        solids[i] = solid_distance(pixel, i);
        if (solids[i] < distances[i] - 64.0 * pixel_length(distances[i]) - 1e-3 * abs(distances[i])) numbers[i] = 0u;
    }

    // A pixel is inked once for each of up to two surfaces, at a sample that lies on it.
    vec4 ink = vec4(0.0);
    uint turn = 0u;
    if (numbers != uvec4(0u)) do {
        int index = numbers.x != 0u ? 0 : numbers.y != 0u ? 1 : numbers.z != 0u ? 2 : 3;
        uint number = max(numbers[index], 1u) - 1u;
        FIND_JOB(nth, JOBS, args.count, first, number)
        HatchJob job = JOBS.at[nth];
        HatchTriangle triangle = hatch_triangle(job, number - job.first);
        HatchedPoint point = hatched_point(triangle, vec2(pixel) + sample_offset(index));

        float size = pixel_length(point.distance), slope = 1.0 / max(dot(point.face, toward_eye(point.position)), 0.03);
        // The picture may have a level of detail, and its depths are rounded.
        float slack = size * (0.25 + slope * (MESH(job).lod_error > 0.0 ? 1.0 : 0.05)) + abs(point.distance) * 1e-5;
        float covered = 0.0;
        [[unroll]] for (int i = 0; i < SAMPLES; i++) {
            bool is_own = numbers[i] - job.first - 1u < MESH(job).triangles && abs(distances[i] - point.distance) < 2.0 * size * slope;
            if (numbers[i] == 0u || !(is_own || i == index || turn > 0u)) continue;
            covered += float(solids[i] >= distances[i] - slack) / float(SAMPLES);
            numbers[i] = 0u;
        }
        if (job.style != HATCH_BLANK && covered > 0.0) {
            Hatch style = HatchArray(args.styles).at[job.style];
            float period = style.period * frame.pixel_scale, light = light_at(job, triangle, point);
            if (PAINTED && style.base > 0.0) {
                vec3 tint = BoundedInstanceArray(frame.instances).at[job.instance].instance.tint;
                float own = paint_at(MESH(job).paint, triangle.vertices, point.weights, 1.5 * point.across, 1.5 * point.down).x;
                light *= mix(1.0, sqrt(clamp(own * luminance(tint), 0.0, 1.0)), style.base);
            }
            HatchPhases it = phases_at(job, triangle, number - job.first, point, -sample_offset(index), period, style.wobble * frame.pixel_scale);
            float shade = hatch_shade(light, style.highlight) * job.solid, fog = HAS_FOG ? fog_share(point.distance) : 0.0;
            float through = let_through(pixel, point.distance - 2.0 * size * slope);
            float share = hatch_ink(int(style.style), it.phase, it.across, it.down, it.rates, period, style.taper, shade, style.darkness);
            // A collapsed triangle has no phase.
            if (share > 0.0) ink += vec4(fogged(style.color.rgb, fog), 1.0) * (min(share, 1.0) * covered * through);
            if (KEEPS_PHASES && covered * through > 0.4) {
                HatchPixelArray(args.pixels).at[visibility_at(pixel, 0)] = for_vectors(job, style, it, period, shade * (1.0 - fog));
            }
        }
    } while (++turn < 2u && numbers != uvec4(0u));
    if (ink.a > 0.0) imageStore(canvas, pixel, over(ink, imageLoad(canvas, pixel)));
}
