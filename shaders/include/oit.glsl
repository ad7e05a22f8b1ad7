// See-through fragments wait in a list for each pixel until `oit_resolve.glsl` lays them over each other.
#define LAST_FRAGMENT(pixel) Words(frame.oit.heads).at[uint((pixel).y) * uint(frame.size.x) + uint((pixel).x)]
#define FRAGMENT(number) FragmentArray(frame.oit.fragments).at[number]

// A slope is kept as a share of its depth, in this unit, which suits the range of a half.
const float SLOPE_UNIT = 1.0 / 1024.0;

// `samples` has a bit for each that the fragment covers, and `color` has straight alpha.
void add_fragment(ivec2 pixel, uint samples, float depth, vec2 slope, vec4 color) {
    uint number = atomicAdd(Words(frame.oit.count).at[0], 1u) + 1u;
    if (number - 1u >= frame.oit.capacity) {
        StatusArray(frame.status).at[0].crowded = 1u;
        return;
    }
    depth = max(depth, 1e-20);
    uint slopes = packHalf2x16(clamp(slope / (depth * SLOPE_UNIT), -6e4, 6e4));
    color.rgb /= frame.oit.brightest;
    uint link = atomicExchange(LAST_FRAGMENT(pixel), number) << 4 | samples;
    FRAGMENT(number) = Fragment(link, depth, slopes, uvec2(packUnorm2x16(color.rg), packUnorm2x16(color.ba)));
}
