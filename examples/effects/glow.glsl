/// A halo that breathes round the object, and a thin line of it inside the edge.

/// Colour of the halo.
uniform vec3 tint : source_color = vec3(0.3, 1.0, 0.8);
/// How far it reaches, in pixels.
uniform float reach : hint_range(1, 200) = 60.0;
/// Its light at the edge.
uniform float strength : hint_range(0, 4) = 1.0;
/// Breaths a second.
uniform float rate : hint_range(0, 4) = 0.5;

void post(inout Pixel p) {
    float width = reach * PIXEL_SCALE * (0.9 + 0.1 * cos(TAU * rate * TIME));
    float away = p.distance > 0.0 ? p.distance / width : -p.distance / (0.25 * width);
    float glow = strength * pow(max(1.0 - away, 0.0), 4.0);
    if (glow == 0.0) return;

    // Light is added, and on a transparent background it brings some alpha of its own.
    float alpha = mix(p.alpha, 1.0, min(glow, 1.0));
    p.color = (p.color * p.alpha + tint * glow) / alpha;
    p.alpha = alpha;
}
