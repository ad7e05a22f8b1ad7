#version 460
// Each end chooses the one that best goes on from it.
#include "stroke/lines/source.glsl"
#include "stroke/lines/joints.glsl"

// The least cosine of the turn at a joint, and the most pixels by which its two lines pass each other.
const float IN_LINE = 0.3, BESIDE = 4.0;
// Where both lines go behind something, more pixels than this between them are a thing in front.
const float COVERED_GAP = 3.0;
const float NO_JOINT = 1e30;

// The same from either end.
float cost_of(uint one, uint other) {
    Joint own = JOINTS[one], theirs = JOINTS[other];
    vec2 apart = SAMPLES[other].position - SAMPLES[one].position, axis = direction(own.heading - theirs.heading);
    float gap = dot(apart, axis), aside = abs(dot(apart, perpendicular(axis))), straight = -dot(own.heading, theirs.heading);
    bool fits = straight > IN_LINE && aside < BESIDE && length(apart) < joint_reach() && -gap < float(own.spare + theirs.spare) + 1.0;
    if (own.cause == END_HIDDEN && theirs.cause == END_HIDDEN && gap > COVERED_GAP) fits = false;
    // Marks that march must not meet head on.
    if (figure.pen.speed != 0.0 && own.outward == theirs.outward) fits = false;
    return fits ? abs(gap) + aside * 1.5 + (1.0 - straight) * 6.0 : NO_JOINT;
}

void main() {
    BEGIN(index, POOL_SAMPLES, POOL_CHAINS);
    if (JOINTS[index].outward == 0) return;
    enter_figure(SAMPLES[index].figure);
    ivec2 first = end_cell(SAMPLES[index].position - joint_reach());
    float least = NO_JOINT;
    uint best = index;
    for (int cell = 0; cell < 4; cell++) {
        uint link = JOINT_WORDS[end_list(first + ivec2(cell & 1, cell >> 1))];
        for (uint turn = 0u; turn < capacity(POOL_SAMPLES) && link != 0u; turn++) {
            uint other = max(link, 1u) - 1u;
            link = JOINTS[other].next_in_grid;
            float cost = SAMPLES[other].figure == which ? cost_of(index, other) : NO_JOINT;
            if (cost == NO_JOINT || cost > least || cost == least && !precedes(other, best)) continue;
            least = cost;
            best = other;
        }
    }
    JOINTS[index].wanted = best;
}
