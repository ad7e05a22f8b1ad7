#version 460
// Mixes each sample's ink toward a dark tone of the surface that the frame shows beside it.
#include "stroke/host.glsl"
#include "stroke/scene.glsl"
#include "stroke/lines/source.glsl"
#include "stroke/lines/color.glsl"

#ifdef MULTISAMPLED
layout(binding = BIND_COLOR) uniform ATTACHMENT colors;
#define color_at(pixel) texelFetch(colors, pixel, 0)
#else
layout(binding = BIND_CANVAS, rgba16f) uniform image2D canvas;
#define color_at(pixel) imageLoad(canvas, pixel)
#endif

// The share of a surface's brightness that its ink has.
const float DARKNESS = 0.1;
// In pixels of depth: what lies this far behind a line is another surface than its own.
const vec2 BEHIND = vec2(8.0, 32.0);

void main() {
    BEGIN_SAMPLE(index, chain, POOL_LANDINGS);
    Sample own = SAMPLES[index];
    if (own.figure == NONE) return;
    enter_figure(own.figure);
    if (LINE_STYLE.tint <= 0.0) return;
    // The way of the probes, from left to right.
    vec2 across = NODES[own.node].across;
    across = direction(across != vec2(0.0) ? across : perpendicular(own.tangent));
    vec4 sum = vec4(0.0);
    float found = 0.0;
    [[unroll]] for (int i = 0; i < 6; i++) {
        float aside = (i < 3 ? -1.0 : 1.0) * (0.8 + float(i % 3 * (i % 3)) * 2.5 * max(VIEW.pixel_scale, 0.5));
        ivec2 pixel = clamp(ivec2(own.position + across * aside), ivec2(0), ivec2(VIEW.size) - 1);
        float behind = min(scene_distance(pixel, 0) - own.depth, 1e30) / pixel_width(own.depth);
        float weight = (own.open & (i < 3 ? OPEN_LEFT : OPEN_RIGHT)) != 0u ? 0.0 : 1.0 - smoothstep(BEHIND.x, BEHIND.y, behind);
        vec3 color = weight > 0.0 ? clamp(color_at(pixel).rgb, 0.0, 1.0) : vec3(0.0);
        found += weight;
        // A rim light or a highlight is paler than the surface's own colour.
        sum += vec4(color, 1.0) * weight / pow(min(color.r, min(color.g, color.b)) + 0.03, 2.0);
    }
    // A painter's dark is deeper in hue, not greyer.
    vec3 surface = sum.rgb / max(sum.a, 1e-6), hue = surface / max(max(surface.r, max(surface.g, surface.b)), 1e-4);
    vec3 ink = mix(COLORS[figure.pen.layer].rgb, surface * sqrt(hue) * DARKNESS, LINE_STYLE.tint * min(found * 4.0, 1.0));
    SAMPLES[index].color = pack_ink(vec4(ink, 1.0));
}
