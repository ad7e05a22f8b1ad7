// What the shaders that find lines on meshes start with.
#include "stroke/host.glsl"
#include "stroke/instance.glsl"
#include "stroke/rank.glsl"
#include "stroke/input.glsl"

// That of any figure of this thread's subject, and that of its own.
#define LINE_STYLE_OF(name) LineStyleArray(BUFFERS.line_styles).at[figure.style * VIEW.rows + (name) % MOST_ROWS]
#define LINE_STYLE LINE_STYLE_OF(which)
#define FEATURES FeatureArray(instance.features).at
#define NODES NodeArray(BUFFERS.nodes).at
#define CURVES CurveArray(BUFFERS.curves).at
#define SAMPLES SampleArray(BUFFERS.samples).at

// The keys of the nodes of intersections have this bit.
const uint KEY_CROSSING = 0x80000000u;

// The figure that has another pen of this one's subject; NONE if there is no such pen.
uint sibling(uint row) { return (figure.rows >> 16u + row & 1u) != 0u ? figure_of(which / MOST_ROWS, row) : NONE; }

// The row of the pen that draws a kind of line, if this figure is an instance's plain one.
uint row_of_kind(uint kind) {
    uint row = KIND_PENS ? LINE_STYLE.pens >> kind * 4u & 15u : 0u;
    return row != 0u ? row : which % MOST_ROWS;
}

uint drawn_kind(Node node) { return (node.flags & NODE_ON_CONTOUR) != 0u ? KIND_CONTOUR : node.kind; }

// Whether what is hidden of its subject's lines matters: it is drawn, or marks pass along it, or the pen runs on past a line's end.
bool keeps_hidden() { return figure.rows << 16 != 0u || sibling(ROW_HIDDEN) != NONE || LINE_STYLE.overshoots != 0u; }

// Starts a shader with a thread for each sample, which reads the pools before `fills`.
#define BEGIN_SAMPLE(index, chain, fills)               \
    BEGIN(index, POOL_SAMPLES, fills);                  \
    Chain chain = curve_of(index);                      \
    enter_figure(chain.figure)

// The shares of a node between which no fold takes it.
vec2 unfolded(Node node) {
    float start = uintBitsToFloat(node.folded_start);
    return vec2(start, max(1.0 - uintBitsToFloat(node.folded_end), start));
}

// Pixels from one point of a chain to the next.
float spacing_of(Chain chain) { return chain.extent / float(chain.count + chain.closed - 1u); }

Chain curve_of(uint at) { return CURVES[SAMPLES[at].curve].chain; }

// The sample that one of the tracker's points stands for.
uint sample_at(uint point) { return uint(POINTS[point].depth); }

// An order of samples that is the same on every run.
bool precedes(uint one, uint other) {
    Chain own = curve_of(one), theirs = curve_of(other);
    return own.key != theirs.key ? own.key < theirs.key : one < other;
}

// Whether a chain has a point `steps` on from this one.
bool reaches(Chain chain, uint point, int steps) {
    return chain.closed != 0u ? uint(abs(steps)) <= chain.count : uint(int(point - chain.first_point) + steps) < chain.count;
}

// In pixels: a run of contour or of hidden line is gone at the first length and whole at the second.
const vec2 CRUMB = vec2(6.0, 14.0);

// The share of its width that a line has at a share of the taper's length from its end.
float taper(float share) { return mix(0.15, 1.0, sin(min(share, 1.0) * PI / 2.0)); }
