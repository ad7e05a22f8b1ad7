// The bloom's pyramid. Each level is half the size of the one before, and holds light as halves.
#include "post/pass.glsl"

POST_ARGUMENTS(BloomArgs);
ARRAY(Halves, uvec2);

#define TARGET(place) Halves(args.target).at[(place).y * args.size.x + (place).x]

vec3 light_of(uvec2 halves) { return vec3(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y).x); }
uvec2 halves_of(vec3 light) { return pack_halves(vec4(min(light, BRIGHTEST), 0.0)); }
ivec2 in_source(ivec2 place) { return clamp(place, ivec2(0), args.source_size - 1); }
vec3 source_at(ivec2 place) { return light_of(Halves(args.source).at[place.y * args.source_size.x + place.x]); }
float peak(vec3 light) { return max(light.r, max(light.g, light.b)); }
