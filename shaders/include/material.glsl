// The model's own material.
layout(binding = BIND_MATERIAL, scalar) uniform MaterialBlock { Material materials[1]; };
#define material materials[ZERO]
layout(binding = BIND_BASE_TEXTURE) uniform sampler2D base_texture;
layout(binding = BIND_EMISSIVE_TEXTURE) uniform sampler2D emissive_texture;
layout(binding = BIND_SHADE_TEXTURE) uniform sampler2D shade_texture;
layout(binding = BIND_SHIFT_TEXTURE) uniform sampler2D shift_texture;
layout(binding = BIND_COVER_TEXTURE) uniform sampler2D cover_texture;

vec2 map_uv(UvMap map, vec4 uvs) { return mat2(map.from_first) * uvs.xy + mat2(map.from_second) * uvs.zw + map.shift; }

// How far to go by `cover_texture` instead of alpha, given how the coordinates change from pixel to pixel.
// Smaller mipmaps blur thin parts to below the cutoff, but keep the share of the texels that pass it.
float minified(vec2 across, vec2 down) {
    return smoothstep(0.9, 1.5, max(length(across * material.cover_size), length(down * material.cover_size)));
}

// A texel of the base texture with straight alpha.
vec4 straight(vec4 texel) {
    return vec4(min(texel.rgb / mix(1.0, max(texel.a, 1e-4), material.premultiplied != 0u), 1.0), texel.a);
}
