/// A comic's print: shade is a screen of ink dots, and light a screen of paper ones.

/// Colour of the ink, multiplied with the model's own.
uniform vec3 ink : source_color = vec3(0.42, 0.2, 0.55);
/// Colour of the paper.
uniform vec3 paper : source_color = vec3(1.0, 0.96, 0.86);
/// Distance between dots, in pixels.
uniform float spacing : hint_range(4, 80) = 18.0;
/// Angle of the screen, in degrees.
uniform float angle : hint_range(0, 90) = 30.0;
/// How far the highlight's dots spread.
uniform float highlight : hint_range(0, 1) = 0.5;

// How much of the pixel is covered by dots whose size goes with `tone`, from none at 0 to all at 1.
float dots(vec2 pixel, float turn, float tone) {
    float size = spacing * PIXEL_SCALE;
    vec2 cell = fract(mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * pixel / size) - 0.5;
    float radius = sqrt(clamp(tone, 0.0, 1.0)) * (0.71 * size + 1.0);
    return clamp(radius - length(cell) * size, 0.0, 1.0);
}

void surface(inout Surface s) {
    float gleam = dot(s.normal, normalize(s.view + LIGHT_DIRECTION)) * step(0.01, s.light);
    vec3 lit = mix(s.color * paper, paper, 0.8 * dots(s.pixel, radians(angle + 45.0), (gleam - 1.0) * 12.0 + highlight));
    // Dark paint, such as a pupil, takes no highlight.
    lit = mix(s.color, lit, smoothstep(0.02, 0.2, max(s.color.r, max(s.color.g, s.color.b))));
    s.color = mix(lit, s.color * ink, dots(s.pixel, radians(angle), 0.66 * (1.0 - s.light / 0.62)));
}
