// Generated from tensen's own sources by scripts/ports. Do not edit.
// Hatching over a surface, which includes this and defines HATCH.
group_uniforms hatching;
/** What the shade is drawn with. */
uniform int hatching_style : hint_enum("lines", "cross", "dots") = 0;
const uint HATCH_STYLE_LINES = 0u;
const uint HATCH_STYLE_CROSS = 1u;
const uint HATCH_STYLE_DOTS = 2u;
/** Colour of the ink. */
uniform vec3 hatching_color : source_color = vec3(0.0627451, 0.0627451, 0.09411765);
/** Distance from one stroke to the next, however far off the object is. */
uniform float hatching_period : hint_range(2.0, 128.0) = 8.0;
/** The share of ink where no light falls. */
uniform float hatching_darkness : hint_range(0.0, 1.0) = 0.5;
/** Shade fainter than this is left bare. */
uniform float hatching_highlight : hint_range(0.0, 1.0) = 0.06;
/** How far the model's own dark colours count as shade. */
uniform float hatching_base : hint_range(0.0, 1.0) = 0.0;
/** Turns the strokes anticlockwise on the surface. Each whole degree is baked by itself. */
uniform float hatching_angle : hint_range(-180.0, 180.0) = 0.0;
/** How gradually a stroke narrows away where strokes crowd. */
uniform float hatching_taper : hint_range(0.0, 1.0) = 0.45;
/** How far strokes wander, as if drawn by hand. */
uniform float hatching_wobble : hint_range(0.0, 16.0) = 0.0;
/** Thickness of the plotter's pen, with `--paper`. Left out, a fifth of `period`. */
uniform float hatching_width : hint_range(0.25, 64.0) = 0.0;
uniform bool has_hatching_width = false;
group_uniforms;

// Strokes that follow the form. They lie where a baked phase is a multiple of a power of two, so the strokes of one
// distance are among those of any nearer one. Every other stroke narrows away as its neighbours widen, which keeps the tone.
//
// A vertex has `phase` (two of them, for strokes and for those that cross them) and their gradients `slope_u` and
// `slope_v`, in the space of `rest`, its position before skins and morphs.
#ifndef HATCH_GLSL
#define HATCH_GLSL

// How much the phases grow over a step in the space of `rest`.
vec2 hatch_rise(vec3 slope_u_here, vec3 slope_v_here, vec3 way_here) { return vec2(dot(slope_u_here, way_here), dot(slope_v_here, way_here)); }

// What to interpolate in place of a vertex's phase.
vec2 hatch_at_vertex(vec2 phase_here, vec3 slope_u_here, vec3 slope_v_here, vec3 rest_here) { return phase_here - 0.5 * hatch_rise(slope_u_here, slope_v_here, rest_here); }

// The phase at a point, from interpolated values. It is quadratic, so strokes curve within a triangle.
vec2 hatch_at_point(vec2 interpolated_here, vec3 slope_u_here, vec3 slope_v_here, vec3 rest_here) {
    return interpolated_here + 0.5 * hatch_rise(slope_u_here, slope_v_here, rest_here);
}

vec3 hatch_waves(vec3 at_here) {
    vec3 bent_here = at_here + 0.9 * sin(1.3 * at_here.yzx + 0.7 * at_here.zxy + vec3(1.0, 2.0, 4.0));
    return 0.6 * sin(bent_here.zxy + 0.6 * bent_here.yzx) + 0.4 * sin(1.7 * bent_here - 1.1 * bent_here.yzx);
}

// Where a point's strokes are taken from, for a wobble of one pixel. `pixel` is a pixel's length in the space of `rest`.
// The waves are fixed on the surface, and give way to those of twice the length as it recedes.
vec3 hatch_wobble(vec3 rest_here, float pixel_here, float period_here) {
    float octave_here = log2(max(pixel_here * period_here * 0.8, 1e-30));
    vec3 at_here = rest_here * exp2(-floor(octave_here));
    float share_here = smoothstep(0.0, 1.0, fract(octave_here));
    return (hatch_waves(at_here) * sqrt(1.0 - share_here) + hatch_waves(0.5 * at_here) * sqrt(share_here)) * pixel_here;
}

// From 0 in full light to 1 where none falls. Strokes come to a point at the rim of a highlight.
float hatch_shade(float light_here, float highlight_here) {
    float shade_here = 1.0 - clamp(light_here, 0.0, 1.0);
    return clamp((shade_here - highlight_here) / clamp(1.0 - highlight_here, 1e-4, 0.5), 0.0, shade_here);
}

// For a phase that grows by `rate` a pixel: the phase from one lasting stroke to the next, and the share of the ink
// that the stroke between them has, up to a half.
vec2 hatch_level(float rate_here, float period_here, float taper_here) {
    float octave_here = log2(max(rate_here * period_here, 1e-30)) + 0.27 + 0.5 * taper_here;
    return vec2(2.0 * exp2(floor(octave_here)), 0.5 * smoothstep(0.0, max(taper_here, 1e-3), 1.0 - fract(octave_here)));
}

// How much of a pixel is in a band about zero.
float hatch_band(float away_here, float width_here, float pixel_here) {
    return max(min(away_here + 0.5 * pixel_here, 0.5 * width_here) - max(away_here - 0.5 * pixel_here, -0.5 * width_here), 0.0) / pixel_here;
}

// The ink of one family of strokes, which covers `share` of the paper. `rate` is the phase's true growth over a pixel.
float hatch_lines(float phase_here, float rate_here, vec2 level_here, float share_here) {
    float away_here = abs(fract(phase_here / level_here.x + 0.5) - 0.5);
    float pixel_here = max(1.15 * rate_here / level_here.x, 1e-6);
    float lasting_here = share_here * (1.0 - level_here.y);
    float ink_here = hatch_band(away_here, lasting_here, pixel_here) + hatch_band(1.0 - away_here, lasting_here, pixel_here) + hatch_band(0.5 - away_here, share_here * level_here.y, pixel_here);
    // Strokes too fine for the pixels would make moire.
    return mix(min(ink_here, 1.0), share_here, smoothstep(0.3, 0.6, pixel_here));
}

// The shares of the two families of cross-hatching. The second only darkens the shade.
vec2 hatch_crossed(float shade_here, float darkness_here) {
    float share_here = darkness_here * shade_here;
    float second_here = (1.0 - sqrt(1.0 - min(share_here, 0.9999))) * 0.9 * smoothstep(0.35, 0.85, shade_here);
    return vec2(1.0 - (1.0 - share_here) / (1.0 - second_here), second_here);
}

// The way to the nearest dot of one of the four ranks, and its radius, in pixels. `across` and `down` are the
// phases' growth over a pixel, and `odd` is 1 for each phase in which the dot is one that narrows away.
vec3 hatch_dot(vec2 phase_here, vec2 across_here, vec2 down_here, vec2 level_u_here, vec2 level_v_here, float share_here, vec2 odd_here) {
    vec2 spacing_here = vec2(level_u_here.x, level_v_here.x);
    vec2 weights_here = mix(1.0 - vec2(level_u_here.y, level_v_here.y), vec2(level_u_here.y, level_v_here.y), odd_here);
    float to_row_here = 0.5 - fract(phase_here.x / spacing_here.x + 0.5 + 0.5 * odd_here.x);
    // The rows are staggered, like bricks.
    float along_here = phase_here.y + 0.5 * (phase_here.x + to_row_here * spacing_here.x);
    vec2 to_dot_here = vec2(to_row_here, 0.5 - fract(along_here / spacing_here.y + 0.5 + 0.5 * odd_here.y));
    vec2 x_here = across_here / spacing_here;
    vec2 y_here = down_here / spacing_here;
    float area_here = x_here.x * y_here.y - x_here.y * y_here.x;
    // Where the two families all but run together, their cells are too long for a round dot.
    float cell_here = 1.0 / max(abs(area_here), 0.5 * length(vec2(x_here.x, y_here.x)) * length(vec2(x_here.y, y_here.y)) + 1e-12);
    vec2 way_here = vec2(to_dot_here.x * y_here.y - to_dot_here.y * y_here.x, x_here.x * to_dot_here.y - x_here.y * to_dot_here.x) / (abs(area_here) < 1e-12 ? 1e-12 : area_here);
    // Dots that overlap have to be larger.
    float overlap_here = 1.0 + 6.0 * max(share_here - 0.6, 0.0) * max(share_here - 0.6, 0.0);
    return vec3(way_here, sqrt(share_here * overlap_here * weights_here.x * weights_here.y * cell_here / 3.14159265));
}

float hatch_dot_ink(vec3 found_here) { return clamp(found_here.z + 0.5 - length(found_here.xy), 0.0, 1.0) * min(2.9 * found_here.z * found_here.z, 1.0); }

float hatch_dots(vec2 phase_here, vec2 across_here, vec2 down_here, vec2 level_u_here, vec2 level_v_here, float share_here) {
    float ink_here = hatch_dot_ink(hatch_dot(phase_here, across_here, down_here, level_u_here, level_v_here, share_here, vec2(0.0, 0.0)));
    ink_here += hatch_dot_ink(hatch_dot(phase_here, across_here, down_here, level_u_here, level_v_here, share_here, vec2(1.0, 0.0)));
    ink_here += hatch_dot_ink(hatch_dot(phase_here, across_here, down_here, level_u_here, level_v_here, share_here, vec2(0.0, 1.0)));
    ink_here += hatch_dot_ink(hatch_dot(phase_here, across_here, down_here, level_u_here, level_v_here, share_here, vec2(1.0, 1.0)));
    float finest_here = max(length(vec2(across_here.x, down_here.x)) / level_u_here.x, length(vec2(across_here.y, down_here.y)) / level_v_here.x);
    return mix(min(ink_here, 1.0), share_here, smoothstep(0.2, 0.4, finest_here));
}

// How much of a pixel is ink. `style` is 0 for lines, 1 for cross-hatching and 2 for dots. `across` and `down` are the
// phases' growth over a pixel, and `rates` the same in any direction, free of the facets of the mesh: the lengths of
// `hatch_rise` of the derivatives of `rest` will do.
float hatch_ink(int style_here, vec2 phase_here, vec2 across_here, vec2 down_here, vec2 rates_here, float period_here, float taper_here, float shade_here, float darkness_here) {
    vec2 level_u_here = hatch_level(rates_here.x, period_here, taper_here);
    vec2 level_v_here = hatch_level(rates_here.y, period_here, taper_here);
    if (style_here == 2) return hatch_dots(phase_here, across_here, down_here, level_u_here, level_v_here, shade_here * darkness_here);
    vec2 shares_here = style_here == 1 ? hatch_crossed(shade_here, darkness_here) : vec2(shade_here * darkness_here, 0.0);
    float first_here = hatch_lines(phase_here.x, length(vec2(across_here.x, down_here.x)), level_u_here, shares_here.x);
    return first_here + (1.0 - first_here) * hatch_lines(phase_here.y, length(vec2(across_here.y, down_here.y)), level_v_here, shares_here.y);
}
#endif


// With no baked field, strokes are where the mesh is cut by two families of planes. They lean, or a box's top would have none.
vec3 hatching_planes(float family_here) {
    float turn_here = radians(hatching_angle + 25.0 + 90.0 * family_here);
    return normalize(vec3(-sin(turn_here), cos(turn_here), 0.55 - family_here));
}

// How fast a phase grows over a pixel on the plane of the smooth normal, so that facets do not break strokes off.
float hatching_rate(vec2 growth_here, vec3 across_here, vec3 down_here, vec3 normal_here, vec3 ray_here) {
    vec3 facet_here = cross(across_here, down_here);
    vec3 slope_here = (cross(down_here, facet_here) * growth_here.x + cross(facet_here, across_here) * growth_here.y) / max(dot(facet_here, facet_here), 1e-36);
    slope_here -= normal_here * dot(slope_here, normal_here);
    float head_on_here = length(slope_here) * length(across_here - ray_here * dot(across_here, ray_here));
    slope_here -= normal_here * dot(slope_here, ray_here) / max(dot(normal_here, ray_here), 0.1);
    vec2 even_here = vec2(dot(slope_here, across_here - ray_here * dot(across_here, ray_here)), dot(slope_here, down_here - ray_here * dot(down_here, ray_here)));
    float rate_here = clamp(length(even_here), 0.5 * length(growth_here), 1.25 * length(growth_here));
    // Strokes draw a little closer as the surface turns away, which shows that it does.
    return rate_here * clamp(sqrt(head_on_here / max(rate_here, 1e-30)), 0.85, 1.0);
}

// `own` is the model's own colour, and the rest is as `core/hatch.glsl` says.
void hatching_draw(inout Surface s_here, vec3 own_here, vec3 rest_here, vec2 interpolated_here, vec3 slope_u_here, vec3 slope_v_here, Given given_here) {
    float spacing_here = max(hatching_period * given_here.pixel_scale, 2.0);
    vec2 phase_here = hatch_at_point(interpolated_here, slope_u_here, slope_v_here, rest_here);
    vec2 x_here = hatch_rise(slope_u_here, slope_v_here, dFdx(rest_here)), y_here = hatch_rise(slope_u_here, slope_v_here, dFdy(rest_here));
    vec3 across_here = dFdx(s_here.position - given_here.camera_position), down_here = dFdy(s_here.position - given_here.camera_position);
    vec2 rates_here = vec2(hatching_rate(vec2(x_here.x, y_here.x), across_here, down_here, s_here.normal, s_here.view), hatching_rate(vec2(x_here.y, y_here.y), across_here, down_here, s_here.normal, s_here.view));
    if (hatching_wobble > 0.0) {
        float pixel_here = length(dFdx(rest_here)) * length(across_here - s_here.view * dot(across_here, s_here.view)) / max(length(across_here), 1e-18);
        phase_here += hatching_wobble * given_here.pixel_scale * hatch_rise(slope_u_here, slope_v_here, hatch_wobble(rest_here, pixel_here, spacing_here));
    }
    float light_here = s_here.light * mix(1.0, sqrt(clamp(dot(own_here, vec3(0.2126, 0.7152, 0.0722)), 0.0, 1.0)), hatching_base);
    float shade_here = hatch_shade(light_here, hatching_highlight);
    s_here.color = mix(s_here.color, from_source(hatching_color), hatch_ink(int(uint(hatching_style)), phase_here, dFdx(phase_here), dFdy(phase_here), rates_here, spacing_here, hatching_taper, shade_here, hatching_darkness));
}
