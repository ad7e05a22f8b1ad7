/// Paper: the frame is printed on a tinted sheet, whose tooth holds more pigment in its hollows.
#include "noise.glsl"

/// Colour of the paper.
uniform vec3 paper : source_color = vec3(0.98, 0.95, 0.87);
/// How strongly the tooth shows.
uniform float strength : hint_range(0, 1) = 0.4;
/// Size of the tooth, in pixels.
uniform float size : hint_range(1, 20) = 6.0;

void post(inout Pixel p) {
    vec2 at = p.pixel / (size * PIXEL_SCALE);
    // The sheet is lit from the top left, and has fibres that run across it.
    float slope = fbm(at + 0.3) - fbm(at - 0.3);
    float hollow = fbm(at) + 0.5 * noise(at * vec2(0.08, 0.9)) + 0.5 * fbm(at / 25.0) - 1.0;
    vec3 pigment = pow(max(p.color, 1e-4), vec3(1.0 + 1.5 * strength * hollow));
    p.color = pigment * paper * (1.0 + 0.4 * strength * slope);
}
