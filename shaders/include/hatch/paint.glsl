// The luminance and the alpha of a model's own colour. One dispatch serves all materials, so their textures are in buffers.

int wrapped(int texel, int side, uint wrap) {
    int mirrored = (texel & side) != 0 ? ~texel : texel;
    return wrap == HATCH_CLAMP ? clamp(texel, 0, side - 1) : (wrap == HATCH_MIRROR ? mirrored : texel) & (side - 1);
}

vec2 texture_level(HatchPaint paint, vec2 uv, int level) {
    int side = int(paint.side) >> level, first = (int(paint.side * paint.side) - side * side) / 3 * 4;
    vec2 at = clamp(uv * float(side) - 0.5, -1e9, 1e9), share = fract(at), sum = vec2(0.0);
    [[unroll]] for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1), texel = ivec2(floor(at)) + corner;
        uint word = Words(paint.texels).at[first + wrapped(texel.y, side, paint.wrap.y) * side + wrapped(texel.x, side, paint.wrap.x)];
        vec2 weights = mix(1.0 - share, share, vec2(corner));
        sum += unpackUnorm2x16(word) * weights.x * weights.y;
    }
    return sum;
}

float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// `across` and `down` are how far the barycentric `weights` reach to each side; zero for the finest texels.
vec2 paint_at(HatchPaint paint, uvec3 vertices, vec3 weights, vec3 across, vec3 down) {
    vec4 color = paint.color;
    if (!is_null(paint.colors)) {
        Vec4s colors = Vec4s(paint.colors);
        color *= clamp(mat3x4(colors.at[vertices.x], colors.at[vertices.y], colors.at[vertices.z]) * weights, 0.0, 1.0);
    }
    vec2 own = vec2(luminance(color.rgb), color.a);
    if (is_null(paint.texels)) return own;
    mat3x2 uvs = mat3x2(0.0);
    if (!is_null(paint.uvs)) uvs = mat2(paint.uv_axes) * mat3x2(Vec2s(paint.uvs).at[vertices.x], Vec2s(paint.uvs).at[vertices.y], Vec2s(paint.uvs).at[vertices.z]);
    vec2 uv = uvs * weights + paint.uv_shift;
    float level = log2(clamp(max(length(uvs * across), length(uvs * down)) * float(paint.side), 1.0, float(paint.side)));
    return own * mix(texture_level(paint, uv, int(level)), texture_level(paint, uv, min(int(level) + 1, findMSB(paint.side))), fract(level));
}
