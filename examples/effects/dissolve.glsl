/// Burns away from the top, behind a glowing edge.
#include "noise.glsl"

/// How much is gone.
uniform float amount : hint_range(0, 1) = 0.42;
/// How far that swings to and fro, every four seconds.
uniform float swing : hint_range(0, 1) = 0.25;
/// Holes across the object's longest side.
uniform float holes : hint_range(1, 40) = 7.0;
/// Width of the glow.
uniform float edge : hint_range(0.001, 0.3) = 0.04;
/// Colour of the glow, which is white-hot at the very edge.
uniform vec3 glow : source_color = vec3(1.0, 0.42, 0.1);
/// Multiplied in where the light does not reach.
uniform vec3 shade : source_color = vec3(0.6, 0.52, 0.88);

// How far a point is from burning. `s.box` stays with the surface as it moves.
float fuel(Surface s) {
    float toughness = mix(fbm(s.box * holes), 0.5 - s.box.y, 0.4);
    return toughness - mix(-edge, 1.0, amount + swing * sin(TIME * TAU / 4.0));
}

bool cutout(Surface s) { return fuel(s) < 0.0; }

void surface(inout Surface s) {
    float far = max(fuel(s), 0.0) / edge;
    s.color *= mix(shade * LIGHT_LEVEL, LIGHT_COLOR, smoothstep(0.1, 0.16, s.light));
    // The inside is lit by the fire alone.
    if (!s.front) s.color = glow * glow * mix(0.03, 0.5, exp(-0.6 * far));
    else s.color = mix(glow * glow * 0.15, s.color, smoothstep(0.8, 2.2, far));
    vec3 fire = min(glow * mix(9.0, 1.0, smoothstep(0.0, 0.7, far)) + 0.5 * max(1.0 - 4.0 * far, 0.0), 1.0);
    s.color = mix(fire, s.color, smoothstep(0.6, 1.1, far));
}
