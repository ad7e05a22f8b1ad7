/// Stripes that climb the model, under a glowing rim.

/// Colour of the stripes and the rim.
uniform vec3 tint : source_color = vec3(1.0, 0.36, 0.54);
/// Stripes in 1080 pixels.
uniform float stripes : hint_range(1, 100) = 24.0;
/// Stripes that pass each second.
uniform float speed : hint_range(-4, 4) = 1.0;
/// Strength of the rim.
uniform float rim : hint_range(0, 1) = 0.7;

// s.color (linear) and s.alpha start as the model's own.
// To read: s.position, s.local, s.normal, s.view, s.uv, s.pixel, s.light and TIME.
void surface(inout Surface s) {
    float wave = sin(6.2832 * (s.pixel.y * stripes / 1080.0 + speed * TIME));
    s.color = mix(s.color, tint, smoothstep(-0.2, 0.2, wave)) * mix(0.25, 1.0, s.light);
    s.color += tint * rim * pow(1.0 - abs(dot(s.normal, s.view)), 3.0);
}

// True removes the point, from shadows and outlines too.
// bool cutout(Surface s) { return fract(s.uv.x * 8.0) < 0.2; }

// Moves the mesh, in the object's space.
// void vertex(inout Vertex v) { v.position.x += 0.1 * v.position.y * sin(TIME); }
