/// Shows normals and depth in the top half of the frame, and mirrors a band of it.
uniform vec2 band = vec2(0.55, 0.6);

void post(inout Pixel p) {
    if (p.uv.y < 0.47 && p.inside > 0.5) p.color *= (p.normal * 0.5 + 0.5) * p.depth / 5.0;
    if (p.uv.y > band.x && p.uv.y < band.y) p.color = color_at(vec2(FRAME_SIZE.x - p.pixel.x, p.pixel.y));
}
