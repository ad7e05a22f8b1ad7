#version 460
// Decides whether each sample is hidden and whether it doubles another, gives it its pen, and hands it to the tracker.
#include "stroke/lines/source.glsl"
#include "stroke/grid.glsl"
#include "stroke/lines/precedence.glsl"
#include "stroke/lines/density.glsl"
#include "stroke/lines/copies.glsl"

// Lines that may double each other are within this many pixels, and their samples within this many along them.
const float DOUBLING = 3.2, ABREAST = 0.6;
// A detail keeps this many of its widths from other lines, up to this many pixels.
const vec2 DETAIL_ROOM = vec2(3.0, 12.0);

// Runs of up to three pixels take after their neighbours.
bool is_hidden(Chain chain, uint at) {
    int votes = 0;
    [[unroll]] for (int i = -3; i <= 3; i++) votes += int(reaches(chain, at, i)) * (int(SAMPLES[step_along(chain, at, i)].covered) * 2 - 1);
    return votes > 0;
}

// The same for the outer line, with runs of up to five. Where the probes know nothing, the neighbours decide.
bool is_outer(Chain chain, uint at) {
    int votes = 0;
    [[unroll]] for (int i = -5; i <= 5; i++) {
        uint open = SAMPLES[step_along(chain, at, i)].open;
        votes += int(reaches(chain, at, i)) * (int(open > OPEN_KNOWN) - int(open == OPEN_KNOWN));
    }
    return votes > 0;
}

uint rank_of(uint at) { return SAMPLES[at].chosen != SAMPLES[at].inner ? 2u : uint(drawn_kind(NODES[SAMPLES[at].node]) == KIND_CONTOUR); }

// Of two lines in one place, which is drawn: a visible one, then the outer line's pen, then the contour's, then the wider
// pen, then a crease, then an intersection, then the longer. A crumb never breaks a long line, nor does a detail any other.
bool gives_way(uint at, bool hidden, uint other) {
    uint own_index = SAMPLES[at].curve, other_index = SAMPLES[other].curve;
    Curve own = CURVES[own_index], theirs = CURVES[other_index];
    uint apart = uint(abs(int(other - at)));
    if (own_index == other_index && (apart < 6u || own.chain.closed != 0u && own.chain.count - apart < 6u)) return false;
    if (SAMPLES[other].given <= 0.0) return false;
    if (SAMPLES[other].covered != uint(hidden)) return hidden;
    if (own_index == other_index) return other < at;
    if ((own.kind == KIND_DETAIL) != (theirs.kind == KIND_DETAIL)) return own.kind == KIND_DETAIL;
    uvec2 pens = uvec2(SAMPLES[at].chosen, SAMPLES[other].chosen);
    if (KIND_PENS && !hidden && pens.x != pens.y && pens.x / MOST_ROWS == pens.y / MOST_ROWS && rank_of(at) != rank_of(other)) {
        return rank_of(other) > rank_of(at);
    }
    vec2 radii = vec2(FIGURES[figure_index(pens.x)].pen.radius, FIGURES[figure_index(pens.y)].pen.radius);
    if (!hidden && radii.x != radii.y) return radii.y > radii.x;
    vec2 extents = vec2(own.chain.extent, theirs.chain.extent);
    if (own.kind != theirs.kind && min(extents.x, extents.y) > CRUMB.y) return theirs.kind == KIND_CREASE || own.kind == KIND_CONTOUR;
    // A lot has a small say, or each of many close lines would give way to the next, and none be left.
    uvec2 lots = uvec2(scramble(own.chain.key), scramble(theirs.chain.key));
    extents *= 1.0 + vec2(lots >> 16) * (0.04 / 65536.0);
    if (abs(extents.x - extents.y) > 0.5) return extents.y > extents.x;
    return lots.x != lots.y ? lots.y > lots.x : theirs.instance < own.instance;
}

// A line fades in as it parts from the one that it doubled. `pen` is the one that draws it.
float share_left(uint index, bool hidden, Pen pen) {
    Sample own = SAMPLES[index];
    if (own.probe == NONE) return 1.0;
    uint home = cell_index(ivec2(in_grid(own.position)));
    if (is_crowded(home)) return float(GRID[home].samples == claim_of(index));

    float reach = clamp(pen.style == STYLE_SOLID && !hidden ? 0.0 : pen.radius + figure.pen.radius, 1.0, DOUBLING);
    bool is_detail = BLENDS_POINTS && CURVES[own.curve].kind == KIND_DETAIL;
    if (is_detail) reach = clamp(pen.radius * 2.0 * DETAIL_ROOM.x, DOUBLING, DETAIL_ROOM.y);
    float least = reach;
    vec2 around = abs(own.tangent) * (ABREAST + reach * 0.45) + abs(own.tangent.yx) * (reach + ABREAST * 0.45);
    ivec2 low = max(ivec2(in_grid(own.position - around)), 0), size = min(ivec2(in_grid(own.position + around)) + 1, grid_size) - low;
    for (int nth = 0; nth < size.x * size.y; nth++) {
        uint cell = cell_index(low + ivec2(nth % size.x, min(nth / size.x, size.y - 1))), link = is_crowded(cell) ? 0u : GRID[cell].samples;
        for (uint turn = 0u; turn < CROWDED && link != 0u; turn++) {
            uint other = max(link, 1u) - 1u;
            vec2 away = SAMPLES[other].position - own.position, tangent = SAMPLES[other].tangent;
            link = SAMPLES[other].next_in_grid;
            float beside = abs(dot(away, perpendicular(tangent)));
            if (beside >= least || abs(dot(away, tangent)) > ABREAST || abs(dot(tangent, own.tangent)) < 0.9) continue;
            if (gives_way(index, hidden, other)) least = beside;
        }
    }
    // Small marks between those of the other line would only blur its rhythm.
    return smoothstep(pen.style == STYLE_SOLID && !is_detail ? 0.55 : max(reach * 0.7, 0.55), reach, least);
}

// Gives a sample the radius that this figure's pen has at its depth, and notes the ink that it would lay.
void start_weight(uint index, Chain chain, float share) {
    Pen pen = figure.pen;
    float nearness = VIEW.orthographic != 0u ? 1.0 : SETTINGS.focus / max(SAMPLES[index].depth, 1e-30);
    float radius = pen.radius * (LINE_STYLE.perspective > 0.0 ? min(pow(nearness, LINE_STYLE.perspective), float(MOST_MAGNIFIED)) : 1.0);
    SAMPLES[index].radius = radius;
    // A line that is much wider than the others is no crowd by itself.
    float width = min(radius * 2.0, SETTINGS.density_cell / 4.0) * share * SAMPLES[index].given;
    float inked = pen.style == STYLE_SOLID ? 1.0 : pen.style == STYLE_DASHES ? pen.dash : min(radius * 1.6 / pen.period, 1.0);
    vec2 pixel = SAMPLES[index].position;
    if (width > 0.0 && clamp(pixel, vec2(0.0), VIEW.size) == pixel) add_density(pixel, width * inked * spacing_of(chain));
}

void main() {
    BEGIN_SAMPLE(index, chain, POOL_LANDINGS);
    enter_figure(SAMPLES[index].inner);
    if (FINDS_SIDES && LINE_STYLE.outer != 0u && is_outer(chain, index)) enter_figure(sibling(LINE_STYLE.outer));
    bool hidden = is_hidden(chain, index);
    // Soft edges are left out where they are hidden, as on a technical drawing.
    uint drawn_by = !hidden ? which : NODES[SAMPLES[index].node].kind < KIND_DETAIL ? sibling(ROW_HIDDEN) : NONE;
    // Even a line that is not drawn must not take another's marks.
    bool matters = (drawn_by != NONE || figure.pen.style != STYLE_SOLID) && SAMPLES[index].given > 0.0;
    float share = matters ? share_left(index, hidden, FIGURES[figure_index(drawn_by == NONE ? which : drawn_by)].pen) : 0.0;
    SAMPLES[index].hidden = uint(hidden);
    SAMPLES[index].figure = drawn_by;
    SAMPLES[index].share = share;
    SAMPLES[index].sway = LINE_STYLE.wobble;
    if (drawn_by != NONE) {
        enter_figure(drawn_by);
        start_weight(index, chain, share);
    }
    if (!TRACKS) return;
    Curve curve = CURVES[SAMPLES[index].curve];
    uint nth = index - chain.first_point;
    put_points(index, 1, curve.tracked & ~JOINED_ROWS, curve.first_copy, nth, vec2(nth, nth + 1u) * spacing_of(chain), share);
}
