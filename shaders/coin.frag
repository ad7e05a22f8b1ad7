#include "core/coin.glsl"

vec3 panorama(vec3 direction) {
    direction.xz = turned(direction.xz, -radians(coin.turn));
    // The level comes from the direction: the coordinates jump at the seam and crowd at the poles.
    float angle = max(length(dFdx(direction)), length(dFdy(direction)));
    float texels = angle * float(textureSize(environment, 0).x) / TAU;
    return textureLod(environment, coin_panorama_uv(direction), log2(max(texels, 1.0))).rgb;
}

void surface(inout Surface s) {
    Box box = this_box();
    vec3 outward = (v_world - box.center) / box.longest;
    vec3 normal = unit(s.normal + 2.0 * coin.dome * (outward - s.normal * dot(outward, s.normal)), s.normal);
    vec2 facing = turned(coin_facing(normal, s.view, frame.right, frame.up, -frame.forward).xy, -radians(coin.turn));

    vec3 base = coin_tint(with_base(s.color, 0.0), with_base(s.color, coin.base));
    float gain = exp2(coin.exposure);
    ivec2 size = textureSize(environment, 0);
    if (!GIVEN(COIN_ENVIRONMENT)) {
        s.color = coin_metal(base, gain * coin_studio(facing, length(fwidth(facing))));
    } else if (coin.mapping == COIN_MAPPING_AUTO ? 2 * size.x >= 3 * size.y : coin.mapping == COIN_MAPPING_EQUIRECTANGULAR) {
        s.color = base * gain * panorama(reflect(-s.view, normal));
    } else {
        s.color = base * gain * texture(environment, coin_matcap_uv(facing)).rgb;
    }
    // Brighter than white, a sample would outweigh its neighbours and leave a jagged edge.
    s.color = min(s.color, 1.0);
}
