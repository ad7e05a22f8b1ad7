/// A broad nib: lines swell where they run across it, and thin where they run along it.

/// The way that the nib's edge points, from the horizontal.
uniform float angle : hint_range(-90, 90) = 40.0;
/// The share of the pen's width that a line has along the nib.
uniform float thin : hint_range(0, 1) = 0.3;
/// The same, across it.
uniform float thick : hint_range(1, 4) = 1.9;

void line(inout Line l) {
    // Y runs down the frame.
    vec2 across = vec2(sin(radians(angle)), cos(radians(angle)));
    l.width *= mix(thin, thick, abs(dot(l.direction, across)));
}
