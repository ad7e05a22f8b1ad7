// Noise that is the same on every GPU.
#ifndef NOISE_GLSL
#define NOISE_GLSL
#include "core/random.glsl"

// From 0 up to 1, and constant within each cell of side 1.
float hash(vec3 at) {
    uvec3 cell = uvec3(ivec3(floor(at)));
    return float(scramble(cell.x * 0x9e3779b1u + cell.y * 0x85ebca6bu + cell.z * 0xc2b2ae35u + 1u) >> 8) / 16777216.0;
}
float hash(vec2 at) { return hash(vec3(at, 0.0)); }
float hash(float at) { return hash(vec3(at, 0.0, 0.0)); }

// From 0 to 1, with smooth hills about 1 apart.
float noise(vec3 at) {
    vec3 cell = floor(at), along = smoothstep(0.0, 1.0, at - cell);
    vec4 near = vec4(hash(cell), hash(cell + vec3(1, 0, 0)), hash(cell + vec3(0, 1, 0)), hash(cell + vec3(1, 1, 0)));
    cell.z += 1.0;
    vec4 far = vec4(hash(cell), hash(cell + vec3(1, 0, 0)), hash(cell + vec3(0, 1, 0)), hash(cell + vec3(1, 1, 0)));
    vec4 square = mix(near, far, along.z);
    vec2 line = mix(square.xy, square.zw, along.y);
    return mix(line.x, line.y, along.x);
}
float noise(vec2 at) { return noise(vec3(at, 0.0)); }

// The same with finer detail on top: three octaves, each turned so that their cells do not line up.
float fbm(vec3 at) {
    const mat3 FINER = mat3(4, 4, 2, -4, 2, 4, 2, -4, 4) / 3.0;
    at = FINER * at / 2.0;
    return (4.0 * noise(at) + 2.0 * noise(FINER * at + 7.3) + noise(FINER * FINER * at + 3.1)) / 7.0;
}
float fbm(vec2 at) { return fbm(vec3(at, 0.0)); }
#endif
