/// Moves the object's mask to each side, cuts the unmoved mask out of it, and colours what is left.

/// How far the mask moves, in pixels.
uniform float reach : hint_range(0, 128) = 7.0;

void post(inout Pixel p) {
    vec2 shift = vec2(ceil(reach * PIXEL_SCALE - 0.499), 0.0);
    float cyan = inside_at(p.pixel + shift), magenta = inside_at(p.pixel - shift), sum = cyan + magenta;
    if (p.inside < 0.5 && sum > 0.0) p.color = vec3(magenta, cyan, sum) / sum, p.alpha = 1.0;
}
