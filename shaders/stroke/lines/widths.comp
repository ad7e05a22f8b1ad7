#version 460
// Measures the run that each sample lies in. Short runs fade, so that no line pops; ends taper; and widths and
// colours are smoothed along the line.
#include "stroke/lines/source.glsl"
#include "stroke/lines/density.glsl"
#include "stroke/lines/color.glsl"
#include "stroke/lines/joints.glsl"

// In pixels of the scene: how far widths and colours are smoothed each way, and over how far one pen eases into the next.
const float SMOOTHING = 7.0, EASING = 24.0;

int steps_in(float scene_pixels) { return int(clamp(scene_pixels * VIEW.pixel_scale, scene_pixels / 2.0, 128.0)); }

// The means of the radii and the colours that this pen has round a sample. Light and shade flicker from face to face.
void smooth_along(Chain chain, uint at, inout float radius, out uint ink) {
    int most = steps_in(SMOOTHING);
    vec4 color = vec4(0.0);
    float sum = 0.0, total = 0.0;
    for (int steps = -most; steps <= most; steps++) {
        uint other = step_along(chain, at, steps);
        float weight = reaches(chain, at, steps) && SAMPLES[other].figure == which ? float(most + 1 - abs(steps)) : 0.0;
        sum += SAMPLES[other].radius * weight;
        total += weight;
        if (RECOLORED) color += unpack_ink(SAMPLES[other].color, which) * weight;
    }
    // What is to have no line has none.
    radius = radius > 0.0 ? sum / total : 0.0;
    ink = RECOLORED && SAMPLES[at].color != 0u ? pack_ink(color / total) : 0u;
}

// A stroke that changes pens eases from one's radius and wobble to the other's. The outer line keeps its own.
vec2 eased(Chain chain, uint at, vec2 own) {
    int most = which % MOST_ROWS == LINE_STYLE.outer && LINE_STYLE.outer != 0u || SAMPLES[at].hidden != 0u ? 0 : steps_in(EASING);
    vec2 value = own;
    [[unroll]] for (int way = -1; way <= 1; way += 2) {
        int steps = 1;
        while (steps <= most && reaches(chain, at, steps * way) && SAMPLES[step_along(chain, at, steps * way)].figure == which) steps++;
        uint other = step_along(chain, at, steps * way), pen = SAMPLES[other].figure;
        if (steps > most || pen == which || pen == NONE || SAMPLES[other].hidden != 0u) continue;
        bool is_outer = pen % MOST_ROWS == LINE_STYLE.outer && LINE_STYLE.outer != 0u;
        bool are_solid = figure.pen.style == STYLE_SOLID && FIGURES[figure_index(pen)].pen.style == STYLE_SOLID;
        vec2 theirs = vec2(are_solid ? SAMPLES[other].radius : own.x, LINE_STYLE_OF(pen).wobble);
        value = mix(value, is_outer ? theirs : (own + theirs) / 2.0, 1.0 - smoothstep(0.0, float(most), float(steps) - 0.5));
    }
    return value;
}

// Whether this sample's run goes on across a joint.
bool is_joined = false;

// Steps to the end of a sample's run, up to `most`; whether that is its chain's end too; and whether a double takes over.
int run_from(Chain chain, uint at, int way, int most, out bool loose, out bool relieved) {
    uint hidden = SAMPLES[at].hidden, other = at;
    loose = relieved = false;
    for (int steps = 1; steps <= most; steps++) {
        if (JOINS && hidden == 0u && figure.pen.style != STYLE_SOLID) {
            is_joined = is_joined || JOINTS[other].side == way;
            loose = !go_on(other, way);
        } else {
            loose = !reaches(chain, at, steps * way);
            other = step_along(chain, at, steps * way);
        }
        relieved = !loose && hidden == 0u && SAMPLES[other].hidden == 0u && SAMPLES[other].share <= 0.0;
        if (loose || SAMPLES[other].hidden != hidden || SAMPLES[other].share <= 0.0) return steps - 1;
    }
    return most;
}

// The most that a sample or its neighbours are a plain silhouette. Where a line goes behind something, its end is not.
float plainness(Chain chain, uint at) {
    float most = 0.0;
    [[unroll]] for (int i = -2; i <= 2; i += 2) most = max(most, SAMPLES[step_along(chain, at, i)].plain);
    return most;
}

void main() {
    BEGIN_SAMPLE(index, chain, POOL_LANDINGS);
    Sample own = SAMPLES[index];
    if (own.figure == NONE) return;
    enter_figure(own.figure);
    LineStyle style = LINE_STYLE;
    // A solid line goes a step under the double that takes over, so that no gap shows between them.
    [[unroll]] for (int way = -1; way <= 1; way += 2) {
        uint other = step_along(chain, index, way);
        if (figure.pen.style == STYLE_SOLID && own.hidden + SAMPLES[other].hidden == 0u) own.share = max(own.share, SAMPLES[other].share);
    }
    if (own.share <= 0.0) return;
    // Intersections and details come and go as contours do.
    bool contour = CURVES[own.curve].kind != KIND_CREASE;
    int most = min(int(max(max(style.taper, CRUMB.y), figure.pen.style == STYLE_DOTS ? figure.pen.radius * 2.0 : 0.0)) + 1, 1024);
    bvec2 loose, relieved;
    vec2 run = vec2(run_from(chain, index, -1, most, loose.x, relieved.x), run_from(chain, index, 1, most, loose.y, relieved.y)) * spacing_of(chain);
    float width = own.share * own.given;
    // A contour that runs from one crease or double to another is part of a longer line. A small loop only doubles itself.
    bool bridges = chain.closed == 0u ? all(bvec2(uvec2(relieved) | uvec2(loose))) : all(relieved) && chain.extent > CRUMB.y * 4.0;
    // However little is seen of a true silhouette, it counts as long as its whole line.
    float whole = max(chain.extent, is_joined ? run.x + run.y : 0.0);
    float length = mix(min(run.x + run.y, whole), whole, own.hidden == 0u ? plainness(chain, index) : 0.0);
    if (contour && !bridges || own.hidden != 0u) width *= smoothstep(CRUMB.x, CRUMB.y, length);

    vec2 to_ends = chain.closed != 0u ? mix(run, vec2(1e6), loose) : run + vec2(loose) * (contour ? 0.0 : style.overshoot);
    SAMPLES[index].width = width;

    if (WEIGHS) smooth_along(chain, index, own.radius, SAMPLES[index].ink);
    vec2 size = vec2(own.radius, own.sway);
    if (KIND_PENS) size = eased(chain, index, size);
    if (style.taper > 0.0) size.x *= taper(min(to_ends.x, to_ends.y) / style.taper);
    SAMPLES[index].weight = size.x / max(figure.pen.radius, 1e-9) * mix(1.0, thinned(own.position), style.thinning);
    SAMPLES[index].sway = size.y;
    run = mix(run, vec2(1e6), loose);
    SAMPLES[index].room = min(run.x, run.y);
}
