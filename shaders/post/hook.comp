#version 460
// The template that every `post` function runs in. "effect.glsl" stands for the effect's parameters and its file.
#include "post/field.glsl"
#include "post/normals.glsl"

layout(binding = BIND_NORMALS) uniform ATTACHMENT normals;
// The canvas itself, unless the effect reads other pixels of that.
layout(binding = BIND_PICTURE, rgba16f) uniform writeonly image2D target;
#ifdef MULTISAMPLED
layout(binding = BIND_COLOR) uniform ATTACHMENT colors;
#endif

// The distance to an edge that is nowhere in the frame.
const float NO_EDGE = 1e7;

// Whether the effect has read a mask where its samples differ.
bool met_edge = false;

ivec2 pixel_of(vec2 at) { return clamp(ivec2(floor(clamp(at, -1e6, 1e6))), ivec2(0), frame.size - 1); }
// Each sample has a quarter of a pixel's height to itself.
int sample_of(vec2 at) { return clamp(int(fract(at.y) * float(SAMPLES)), 0, SAMPLES - 1); }
vec4 frame_at(vec2 at) { return over(imageLoad(canvas, pixel_of(at)), args.background); }

vec3 color_at(vec2 at) { return straight_color(frame_at(at)); }
float alpha_at(vec2 at) { return frame_at(at).a; }
float depth_at(vec2 at) { return true_depth(texelFetch(depths, pixel_of(at), sample_of(at)).r); }

vec3 normal_at(vec2 at) {
    bool is_solid = texelFetch(depths, pixel_of(at), sample_of(at)).r > 0.0;
    return is_solid ? unfold_normal(texelFetch(normals, pixel_of(at), sample_of(at)).xy) : vec3(0.0);
}

float inside_at(vec2 at) {
    bool is_there = all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, vec2(frame.size)));
    uint bits = is_there ? samples_inside(pixel_of(at)) : 0u;
    if (bits != 0u && bits != EVERY_SAMPLE) met_edge = true;
    return float(bits >> sample_of(at) & 1u);
}

START_HOOKS;
#define PARAMETERS(Type) layout(binding = BIND_EFFECT, scalar) uniform Effect { Type blocks[1]; }
#define parameters blocks[ZERO]
#define CALLS_POST
#include "effect.glsl"

// The colours that a pixel's samples had before they were merged, as columns. With the merged colour for all of them,
// the background would show as a seam between an object and what is painted beside it.
mat4 unmerged(ivec2 pixel, vec4 merged) {
    mat4 samples = mat4(merged, merged, merged, merged);
#ifdef MULTISAMPLED
    mat4 solid;
    [[unroll]] for (int i = 0; i < SAMPLES; i++) solid[i] = texelFetch(colors, pixel, i);
    vec4 mean = solid * vec4(0.25), slack = 0.002 * merged + 1e-5;
    // What is left is what lies behind. If no colour can account for it, something has been laid on top.
    float open = 1.0 - mean.a;
    vec4 rest = merged - mean, behind = clamp(rest / max(open, 0.25), 0.0, 1.0);
    if (all(lessThanEqual(abs(rest - behind * open), slack))) {
        [[unroll]] for (int i = 0; i < SAMPLES; i++) samples[i] = over(solid[i], behind);
    }
#endif
    return samples;
}

vec3 position_at(vec2 point, float depth) {
    vec2 aside = (point - vec2(frame.size) / 2.0) / frame.focal * (frame.orthographic != 0u ? 1.0 : depth);
    return frame.eye + frame.forward * depth + frame.right * aside.x - frame.up * aside.y + frame.origin;
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy), pixel = args.field.area.min + place;
    if (!contains(args.field.area, pixel)) return;
    vec4 held = imageLoad(canvas, pixel), merged = over(held, args.background);
    if (!IN_PLACE) imageStore(target, pixel, held);

    vec2 middle = vec2(pixel) + 0.5, to_edge = vec2(NO_EDGE, 0.0);
    if (HAS_FIELD) {
        int row = NEAREST(place.x, place.y);
        vec2 way = way_to_row(place, max(row, 0));
        if (row != NO_ROW) to_edge = way;
    }
    uint inside = samples_inside(pixel);
    if (!WHOLE_FRAME && inside == 0u && length(to_edge) > args.reach + 1.0) return;

    // The end of its reach is an edge too.
    bool has_edge = inside != EVERY_SAMPLE && (inside != 0u || !WHOLE_FRAME && length(to_edge) > args.reach);
    bool is_split = SAMPLES > 1 && (RATE == RATE_SAMPLE || RATE == RATE_EDGES && has_edge);
    mat4 samples = mat4(merged, merged, merged, merged);
    if (RATE != RATE_PIXEL) samples = unmerged(pixel, merged);

    // Turn -1 takes the whole pixel. If that meets an edge elsewhere, the samples have their turns after all.
    int turn = is_split ? 0 : -1;
    vec4 sum = vec4(0.0);
    bool is_changed = false, is_last;
    do {
        vec4 chosen = vec4(equal(ivec4(max(turn, 0)), ivec4(0, 1, 2, 3))), color = turn < 0 ? merged : samples * chosen;
        vec2 aside = turn < 0 ? vec2(0.0) : vec2(dot(SAMPLES_ACROSS, chosen), dot(SAMPLES_DOWN, chosen)), at = middle + aside;
        bool is_inside = (inside >> max(turn, 0) & 1u) != 0u;
        // With one sample, the edge is known only as the middles of the pixels just inside it.
        float distance = length(to_edge - aside) * (is_inside ? -1.0 : 1.0) - (SAMPLES > 1 ? 0.0 : 0.5);
        if (WHOLE_FRAME || is_inside || distance <= args.reach + (SAMPLES > 1 ? 0.5 : 0.001)) {
            float depth = depth_at(at);
            Pixel p = Pixel(straight_color(color), color.a, at, at / vec2(frame.size), depth, position_at(at, depth),
                            normal_at(at), float(is_inside), distance);
            vec4 given = vec4(p.color, p.alpha);
            run_post(p);
            if (vec4(p.color, p.alpha) != given) {
                color = vec4(clamp(p.color, 0.0, BRIGHTEST), 1.0) * clamp(p.alpha, 0.0, 1.0);
                is_changed = true;
            }
        }
        if (turn >= 0) sum += color / float(SAMPLES);
        is_last = turn < 0 ? SAMPLES == 1 || !met_edge : turn == SAMPLES - 1;
        // Within the loop, since lavapipe 22 gives a lane that has left it the sum of one more turn.
        if (is_last && is_changed) imageStore(target, pixel, turn < 0 ? color : sum);
        turn++;
    } while (!is_last);
}
