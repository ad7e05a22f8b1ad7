// Strokes that follow the form. They lie where a baked phase is a multiple of a power of two, so the strokes of one
// distance are among those of any nearer one. Every other stroke narrows away as its neighbours widen, which keeps the tone.
//
// A vertex has `phase` (two of them, for strokes and for those that cross them) and their gradients `slope_u` and
// `slope_v`, in the space of `rest`, its position before skins and morphs.
#ifndef HATCH_GLSL
#define HATCH_GLSL

// How much the phases grow over a step in the space of `rest`.
vec2 hatch_rise(vec3 slope_u, vec3 slope_v, vec3 way) { return vec2(dot(slope_u, way), dot(slope_v, way)); }

// What to interpolate in place of a vertex's phase.
vec2 hatch_at_vertex(vec2 phase, vec3 slope_u, vec3 slope_v, vec3 rest) { return phase - 0.5 * hatch_rise(slope_u, slope_v, rest); }

// The phase at a point, from interpolated values. It is quadratic, so strokes curve within a triangle.
vec2 hatch_at_point(vec2 interpolated, vec3 slope_u, vec3 slope_v, vec3 rest) {
    return interpolated + 0.5 * hatch_rise(slope_u, slope_v, rest);
}

vec3 hatch_waves(vec3 at) {
    vec3 bent = at + 0.9 * sin(1.3 * at.yzx + 0.7 * at.zxy + vec3(1.0, 2.0, 4.0));
    return 0.6 * sin(bent.zxy + 0.6 * bent.yzx) + 0.4 * sin(1.7 * bent - 1.1 * bent.yzx);
}

// Where a point's strokes are taken from, for a wobble of one pixel. `pixel` is a pixel's length in the space of `rest`.
// The waves are fixed on the surface, and give way to those of twice the length as it recedes.
vec3 hatch_wobble(vec3 rest, float pixel, float period) {
    float octave = log2(max(pixel * period * 0.8, 1e-30));
    vec3 at = rest * exp2(-floor(octave));
    float share = smoothstep(0.0, 1.0, fract(octave));
    return (hatch_waves(at) * sqrt(1.0 - share) + hatch_waves(0.5 * at) * sqrt(share)) * pixel;
}

// From 0 in full light to 1 where none falls. Strokes come to a point at the rim of a highlight.
float hatch_shade(float light, float highlight) {
    float shade = 1.0 - clamp(light, 0.0, 1.0);
    return clamp((shade - highlight) / clamp(1.0 - highlight, 1e-4, 0.5), 0.0, shade);
}

// For a phase that grows by `rate` a pixel: the phase from one lasting stroke to the next, and the share of the ink
// that the stroke between them has, up to a half.
vec2 hatch_level(float rate, float period, float taper) {
    float octave = log2(max(rate * period, 1e-30)) + 0.27 + 0.5 * taper;
    return vec2(2.0 * exp2(floor(octave)), 0.5 * smoothstep(0.0, max(taper, 1e-3), 1.0 - fract(octave)));
}

// How much of a pixel is in a band about zero.
float hatch_band(float away, float width, float pixel) {
    return max(min(away + 0.5 * pixel, 0.5 * width) - max(away - 0.5 * pixel, -0.5 * width), 0.0) / pixel;
}

// The ink of one family of strokes, which covers `share` of the paper. `rate` is the phase's true growth over a pixel.
float hatch_lines(float phase, float rate, vec2 level, float share) {
    float away = abs(fract(phase / level.x + 0.5) - 0.5);
    float pixel = max(1.15 * rate / level.x, 1e-6);
    float lasting = share * (1.0 - level.y);
    float ink = hatch_band(away, lasting, pixel) + hatch_band(1.0 - away, lasting, pixel) + hatch_band(0.5 - away, share * level.y, pixel);
    // Strokes too fine for the pixels would make moire.
    return mix(min(ink, 1.0), share, smoothstep(0.3, 0.6, pixel));
}

// The shares of the two families of cross-hatching. The second only darkens the shade.
vec2 hatch_crossed(float shade, float darkness) {
    float share = darkness * shade;
    float second = (1.0 - sqrt(1.0 - min(share, 0.9999))) * 0.9 * smoothstep(0.35, 0.85, shade);
    return vec2(1.0 - (1.0 - share) / (1.0 - second), second);
}

// The way to the nearest dot of one of the four ranks, and its radius, in pixels. `across` and `down` are the
// phases' growth over a pixel, and `odd` is 1 for each phase in which the dot is one that narrows away.
vec3 hatch_dot(vec2 phase, vec2 across, vec2 down, vec2 level_u, vec2 level_v, float share, vec2 odd) {
    vec2 spacing = vec2(level_u.x, level_v.x);
    vec2 weights = mix(1.0 - vec2(level_u.y, level_v.y), vec2(level_u.y, level_v.y), odd);
    float to_row = 0.5 - fract(phase.x / spacing.x + 0.5 + 0.5 * odd.x);
    // The rows are staggered, like bricks.
    float along = phase.y + 0.5 * (phase.x + to_row * spacing.x);
    vec2 to_dot = vec2(to_row, 0.5 - fract(along / spacing.y + 0.5 + 0.5 * odd.y));
    vec2 x = across / spacing;
    vec2 y = down / spacing;
    float area = x.x * y.y - x.y * y.x;
    // Where the two families all but run together, their cells are too long for a round dot.
    float cell = 1.0 / max(abs(area), 0.5 * length(vec2(x.x, y.x)) * length(vec2(x.y, y.y)) + 1e-12);
    vec2 way = vec2(to_dot.x * y.y - to_dot.y * y.x, x.x * to_dot.y - x.y * to_dot.x) / (abs(area) < 1e-12 ? 1e-12 : area);
    // Dots that overlap have to be larger.
    float overlap = 1.0 + 6.0 * max(share - 0.6, 0.0) * max(share - 0.6, 0.0);
    return vec3(way, sqrt(share * overlap * weights.x * weights.y * cell / 3.14159265));
}

float hatch_dot_ink(vec3 found) { return clamp(found.z + 0.5 - length(found.xy), 0.0, 1.0) * min(2.9 * found.z * found.z, 1.0); }

float hatch_dots(vec2 phase, vec2 across, vec2 down, vec2 level_u, vec2 level_v, float share) {
    float ink = hatch_dot_ink(hatch_dot(phase, across, down, level_u, level_v, share, vec2(0.0, 0.0)));
    ink += hatch_dot_ink(hatch_dot(phase, across, down, level_u, level_v, share, vec2(1.0, 0.0)));
    ink += hatch_dot_ink(hatch_dot(phase, across, down, level_u, level_v, share, vec2(0.0, 1.0)));
    ink += hatch_dot_ink(hatch_dot(phase, across, down, level_u, level_v, share, vec2(1.0, 1.0)));
    float finest = max(length(vec2(across.x, down.x)) / level_u.x, length(vec2(across.y, down.y)) / level_v.x);
    return mix(min(ink, 1.0), share, smoothstep(0.2, 0.4, finest));
}

// How much of a pixel is ink. `style` is 0 for lines, 1 for cross-hatching and 2 for dots. `across` and `down` are the
// phases' growth over a pixel, and `rates` the same in any direction, free of the facets of the mesh: the lengths of
// `hatch_rise` of the derivatives of `rest` will do.
float hatch_ink(int style, vec2 phase, vec2 across, vec2 down, vec2 rates, float period, float taper, float shade, float darkness) {
    vec2 level_u = hatch_level(rates.x, period, taper);
    vec2 level_v = hatch_level(rates.y, period, taper);
    if (style == 2) return hatch_dots(phase, across, down, level_u, level_v, shade * darkness);
    vec2 shares = style == 1 ? hatch_crossed(shade, darkness) : vec2(shade * darkness, 0.0);
    float first = hatch_lines(phase.x, length(vec2(across.x, down.x)), level_u, shares.x);
    return first + (1.0 - first) * hatch_lines(phase.y, length(vec2(across.y, down.y)), level_v, shares.y);
}
#endif
