/// A projection of light: scan lines, a bright rim, and a beam that sweeps upward.
#include "noise.glsl"

/// Colour of the light.
uniform vec3 tint : source_color = vec3(0.15, 0.85, 1.0);
/// Colour that it takes toward its foot.
uniform vec3 foot : source_color = vec3(0.55, 0.3, 1.0);
/// Scan lines over the object's longest side.
uniform float lines : hint_range(4, 300) = 48.0;
/// Opacity between the lines.
uniform float opacity : hint_range(0, 1) = 0.12;
/// How much it flickers.
uniform float flicker : hint_range(0, 1) = 0.2;

void surface(inout Surface s) {
    float own = sqrt(max(s.color.r, max(s.color.g, s.color.b)));
    float rim = pow(1.0 - min(abs(dot(s.normal, s.view)), 1.0), 2.5);
    float phase = s.box.y * lines - 2.0 * TIME;
    // Lines that are too fine to draw fade to their average.
    float line = mix(smoothstep(0.2, 0.9, sin(TAU * phase)), 0.3, smoothstep(0.25, 0.6, fwidth(phase)));
    float beam = pow(fract(0.8 * s.box.y - 0.5 * TIME + 0.15), 36.0);

    vec3 hue = mix(foot, tint, smoothstep(-0.55, 0.1, s.box.y));
    s.color = hue * own * own * (0.6 + 0.9 * line * (0.5 + s.light)) + hue * 2.5 * (rim + beam) + rim * rim + 0.5 * beam;
    s.alpha *= min(opacity + 0.55 * line + 0.9 * rim + 0.5 * beam + 0.8 * (1.0 - own), 0.97);
    s.alpha *= 1.0 - flicker * hash(TIME * 15.0);
}
