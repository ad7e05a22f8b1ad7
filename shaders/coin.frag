#version 460
#define READS_OBJECT
#include "surface.glsl"
#include "core/coin.glsl"

EFFECT(Coin, blocks[1]);
#define coin blocks[ZERO]

#ifdef COVERAGE
void main() { emit(vec3(0.0), base_color().a); }
#else
layout(binding = BIND_EFFECT_TEXTURE) uniform sampler2D environment;

vec3 panorama(vec3 direction) {
    direction.xz = turned(direction.xz, -radians(coin.turn));
    // The level comes from the direction: the coordinates jump at the seam and crowd at the poles.
    float angle = max(length(dFdx(direction)), length(dFdy(direction)));
    float texels = angle * float(textureSize(environment, 0).x) / TAU;
    return textureLod(environment, coin_panorama_uv(direction), log2(max(texels, 1.0))).rgb;
}

void main() {
    vec4 base = base_color();
    Box box = this_box();
    vec3 normal = surface_normal(), view = to_eye();
    vec3 outward = (v_world - box.center) / box.longest;
    normal = unit(normal + 2.0 * coin.dome * (outward - normal * dot(outward, normal)), normal);
    vec2 facing = turned(coin_facing(normal, view, frame.right, frame.up, -frame.forward).xy, -radians(coin.turn));

    float gain = exp2(coin.exposure);
    vec3 color;
    if (args.facts == COIN_HAS_PANORAMA) {
        color = base.rgb * gain * panorama(reflect(-view, normal));
    } else if (args.facts == COIN_HAS_MATCAP) {
        color = base.rgb * gain * texture(environment, coin_matcap_uv(facing)).rgb;
    } else {
        color = coin_metal(base.rgb, gain * coin_studio(facing, length(fwidth(facing))));
    }
    // Brighter than white, a sample would outweigh its neighbours and leave a jagged edge.
    emit(min(color, 1.0), base.a);
}
#endif
