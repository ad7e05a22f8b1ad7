/// Pixel art: large pixels, few tones, and a dark line one pixel wide round the object.

/// Side of a large pixel.
uniform float size : hint_range(1, 24) = 10.0;
/// Tones of each channel.
uniform int tones : hint_range(2, 32) = 8;
/// Colour of the line.
uniform vec3 line : source_color = vec3(0.1, 0.05, 0.2);
/// Room for the line: at least two and a half times `size`.
uniform float reach : hint_range(0, 64) = 60.0;

void post(inout Pixel p) {
    float side = max(round(size * PIXEL_SCALE), 1.0);
    vec2 middle = (floor(p.pixel / side) + 0.5) * side, aside = vec2(side, 0.0);
    float beside = inside_at(middle + aside) + inside_at(middle - aside)
        + inside_at(middle + aside.yx) + inside_at(middle - aside.yx);

    if (inside_at(middle) > 0.5) {
        // Steps in the root of light look even.
        vec3 root = round(sqrt(color_at(middle)) * float(tones - 1)) / float(tones - 1);
        p.color = root * root;
        p.alpha = alpha_at(middle);
    } else if (beside > 0.5) {
        p.color = line;
        p.alpha = 1.0;
    } else if (p.inside > 0.5) {
        // A sliver too thin for a large pixel gives way to what is behind it.
        p.color = color_at(middle);
        p.alpha = alpha_at(middle);
    }
}
