// Stands in for tensen's file of this name. The generator defines SAMPLES.

layout(binding = BIND_FRAME) uniform DepthBlock {
    // Distance along the view is (X * depth + Y) / (Z * depth + W), or else X * 2^(Y * depth).
    vec4 from_depth;
    float logarithmic;
};
#if SAMPLES > 1
layout(binding = BIND_DEPTH) uniform texture2DMS depths;
#else
layout(binding = BIND_DEPTH) uniform texture2D depths;
#endif

float scene_distance(ivec2 pixel, int index) {
    float depth = texelFetch(depths, pixel, index).r;
    vec2 ratio = from_depth.xz * depth + from_depth.yw;
    return logarithmic != 0.0 ? from_depth.x * exp2(from_depth.y * depth) : ratio.x / ratio.y;
}
