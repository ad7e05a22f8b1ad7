#version 460
// Decides whether each spot is hidden and whether it doubles another, and hands it to the tracker.
#include "lines/source.glsl"

bool is_covered(uint spot) {
    uint first = spot * SPOT_PROBES;
    return (PROBES[first].hidden & PROBES[first + 1u].hidden & PROBES[first + 2u].hidden) != 0u;
}

// Runs of up to three pixels take after their neighbours.
bool is_hidden(Chain chain, uint spot) {
    int votes = 0;
    [[unroll]] for (int i = -3; i <= 3; i++) votes += !reaches(chain, spot, i) ? 0 : is_covered(step_along(chain, spot, i)) ? 1 : -1;
    return votes > 0;
}

// Of two lines in one place, which is drawn: a visible one, then a crease, then an intersection, then the longer.
// A crumb never breaks a long line.
bool gives_way(uint spot, bool hidden, uint other) {
    uint own_index = SPOTS[spot].chain, other_index = SPOTS[other].chain;
    Chain own = chains[own_index], theirs = chains[other_index];
    uint apart = uint(abs(int(other - spot)));
    if (own_index == other_index && (apart < 6u || own.closed != 0u && own.count - apart < 6u)) return false;
    if (is_covered(other) != hidden) return hidden;
    if (own_index == other_index) return other < spot;
    uint kind = KIN[own_index].kind, other_kind = KIN[other_index].kind;
    if (kind != other_kind && min(own.extent, theirs.extent) > CRUMB.y) return other_kind == 0u || kind == KIND_CONTOUR;
    if (abs(own.extent - theirs.extent) > 0.5) return theirs.extent > own.extent;
    return own.key != theirs.key ? theirs.key > own.key : NODES[SPOTS[other].node].wire < NODES[SPOTS[spot].node].wire;
}

// A line fades in as it parts from the one that it doubled.
float share_left(uint index, bool hidden) {
    uint pen = MANNER.figures[uint(hidden)];
    // Even a line that is not drawn must not take another's marks.
    if (pen == NONE && figure.pen.style == STYLE_SOLID) return 0.0;
    if (pen == NONE) pen = which;
    Spot spot = SPOTS[index];
    float wanted = figures[pen].pen.style == STYLE_SOLID && !hidden ? 0.0 : figures[pen].pen.radius + figure.pen.radius;
    float reach = clamp(wanted, 1.0, DOUBLING - 0.8), least = reach;
    for (int cell = 0; cell < 4; cell++) {
        uint link = Words(lines.spot_lists).at[spot_list(spot_cell(spot.position - DOUBLING) + ivec2(cell & 1, cell >> 1))];
        for (int turn = 0; turn < 4096 && link != 0u; turn++) {
            uint other = max(link, 1u) - 1u;
            vec2 away = SPOTS[other].position - spot.position, tangent = SPOTS[other].tangent;
            link = SPOTS[other].next_in_grid;
            float beside = abs(dot(away, perpendicular(tangent)));
            if (beside >= least || abs(dot(away, tangent)) > 0.6 || abs(dot(tangent, spot.tangent)) < 0.9) continue;
            if (gives_way(index, hidden, other)) least = beside;
        }
    }
    // Small marks between those of the other line would only blur its rhythm.
    return smoothstep(figures[pen].pen.style == STYLE_SOLID ? 0.55 : max(reach * 0.7, 0.55), reach, least);
}

void main() {
    BEGIN_SPOT(index);
    Spot spot = SPOTS[index];
    Chain chain = chains[spot.chain];
    bool hidden = is_hidden(chain, index);
    SPOTS[index].hidden = uint(hidden);
    float share = share_left(index, hidden);
    SPOTS[index].share = share;

    Kin kin = KIN[spot.chain];
    vec2 normal = -perpendicular(direction(SPOTS[step_along(chain, index, 2)].position - SPOTS[step_along(chain, index, -2)].position));
    uint nth = index - chain.first_point;
    uvec4 all = MANNER.figures;
    for (int i = 0; i < 4; i++) {
        if (all[i] == NONE) continue;
        switch_to(all[i]);
        if (figure.pen.style == STYLE_SOLID || !is_whole()) continue;
        vec2 flow = figure.fresh != 0u ? vec2(0.0) : spot.position - moved(undone(figure.back), spot.before);
        // A contour slides over its surface, and moves with that only across itself.
        if (kin.kind == KIND_CONTOUR) flow = normal * dot(flow, normal);
        add_point(kin.chains[i], nth, vec2(nth, nth + 1u) * spacing_of(chain), spot.position, normal, flow, 0.0, share > 0.0 || i >= HAND);
    }
}
