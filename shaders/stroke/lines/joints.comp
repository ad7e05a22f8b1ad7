#version 460
// Joins the ends that chose each other, and cuts their curves there.
#include "stroke/lines/source.glsl"
#include "stroke/lines/joints.glsl"

// Whether a curve is only interrupted between two ends. Its marks then pass on behind what hides it.
bool resumes(uint one, uint other) {
    if (SAMPLES[one].curve != SAMPLES[other].curve || JOINTS[one].outward == JOINTS[other].outward) return false;
    Chain chain = curve_of(one);
    int steps = int(other - one) * JOINTS[one].outward;
    steps += steps < 0 ? int(chain.count * chain.closed) : 0;
    return steps > 0 && float(steps) * spacing_of(chain) < distance(SAMPLES[one].position, SAMPLES[other].position) + 1.5;
}

// The samples that an end gives up so that two lines do not overlap. A line that gave way to the other keeps what it can.
uint trimmed(uint one, uint other) {
    Joint own = JOINTS[one], theirs = JOINTS[other];
    uint overlap = uint(max(0.5 + dot(SAMPLES[one].position - SAMPLES[other].position, direction(own.heading - theirs.heading)), 0.0));
    bool is_first = (own.cause == END_RELIEVED) == (theirs.cause == END_RELIEVED) ? precedes(one, other) : theirs.cause == END_RELIEVED;
    return min(overlap - (is_first ? 0u : min(overlap, theirs.spare)), own.spare);
}

uint joint_of(uint one, uint other) { return step_along(curve_of(one), one, -JOINTS[one].outward * int(trimmed(one, other))); }

void main() {
    BEGIN(index, POOL_SAMPLES, POOL_CHAINS);
    int outward = JOINTS[index].outward;
    if (outward == 0) return;
    uint other = JOINTS[index].wanted;
    if (other == index || JOINTS[other].wanted != index || resumes(index, other)) return;
    Chain chain = curve_of(index);
    uint at = joint_of(index, other);
    JOINTS[at].side = outward;
    JOINTS[at].partner = joint_of(other, index);
    // The sample after a curve's last starts a section anyway.
    if (outward < 0 || at + 1u < chain.first_point + chain.count) start_section(at + uint(outward > 0));
    for (int steps = int(trimmed(index, other)); steps > 0; steps--) SAMPLES[step_along(chain, at, outward * steps)].share = 0.0;
}
