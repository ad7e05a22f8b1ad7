/// Black and white, as a comic is printed: dots where no light falls, and where the model is dark.

/// Colour of the ink.
uniform vec3 black : source_color = vec3(0.063, 0.063, 0.094);
/// The share of ink in the shade.
uniform float shade : hint_range(0, 1) = 0.2;
/// The same in the light.
uniform float tone : hint_range(0, 1) = 0.0;
/// Pixels from one dot to the next.
uniform float pitch : hint_range(2, 32) = 6.0;

void surface(inout Surface s) {
    float lit = smoothstep(0.1, 0.1 + fwidth(s.light) + 1e-3, s.light);
    // What is nearly black, such as an eye, is filled in.
    float filled = 1.0 - smoothstep(0.04, 0.1, dot(s.color, vec3(0.21, 0.72, 0.07)));
    float ink = max(tone + shade * (1.0 - lit), filled * 2.0), size = pitch * PIXEL_SCALE;
    vec2 cell = fract(mat2(1.0, 1.0, -1.0, 1.0) * s.pixel / (size * sqrt(2.0))) - 0.5;
    float radius = sqrt(ink / PI) * size;
    s.color = mix(vec3(1.0), black, clamp(radius + 0.5 - length(cell) * size, 0.0, 1.0) * min(radius * 2.0, 1.0));
}
