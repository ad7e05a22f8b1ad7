#version 460
// Each section walks its strand, and so learns its place in it. The one that precedes all others makes the tracker's chains.
#include "stroke/lines/source.glsl"
#include "stroke/lines/joints.glsl"
#include "stroke/lines/copies.glsl"

// The sections of a longer strand stay apart.
const uint MOST_SECTIONS = 256u;

// Lengths are whole numbers of `LENGTH_UNITS`, so that they come out the same from any section.
uint units_in(uint first, uint last) { return uint(ceil(float(last - first) * spacing_of(curve_of(first)) * LENGTH_UNITS)); }

uint units_between(uint one, uint other) { return uint(distance(SAMPLES[one].position, SAMPLES[other].position) * LENGTH_UNITS) + 1u; }

// What a walk has passed.
struct Walk {
    uint sections, rows;
    // Samples and length.
    uvec2 passed;
    bool came_round;
};

// The section that precedes all that were met, and the way in which the walks, if they went on, would take it.
uint leader;
int leader_way = 1;
// How far on its first sample is from this thread's, in samples and in length.
ivec2 leader_from;

// From one end of this thread's section, which has this size, to the end of the strand.
Walk walk(uint home, uvec2 size, int way) {
    Walk walked = Walk(0u, 0u, uvec2(0u), false);
    uint at = way > 0 ? home + size.x : home;
    for (int onward = way; walked.sections < MOST_SECTIONS; walked.sections++) {
        uint left = at;
        if (!go_on(at, onward)) break;
        walked.passed += uvec2(1u, units_between(left, at));
        uint first = section_start(at), last = section_end(at);
        walked.came_round = first == home;
        if (walked.came_round) break;
        ivec2 origin = way > 0 ? ivec2(size) : ivec2(0), entered = origin + ivec2(walked.passed) * way;
        walked.passed += uvec2(last - first, units_in(first, last));
        walked.rows |= CURVES[SAMPLES[at].curve].tracked;
        at = onward > 0 ? last : first;
        if (!precedes(first, leader)) continue;
        leader = first;
        leader_way = onward * way;
        leader_from = onward > 0 ? entered : origin + ivec2(walked.passed) * way;
    }
    return walked;
}

void main() {
    BEGIN(index, POOL_SAMPLES, POOL_CHAINS);
    Curve curve = CURVES[SAMPLES[index].curve];
    if (!starts_section(index) || (curve.tracked & JOINED_ROWS) == 0u) return;
    uint last = section_end(index);
    uvec2 size = uvec2(last - index, units_in(index, last));
    leader = index;
    Walk ahead = walk(index, size, 1), behind = Walk(0u, 0u, uvec2(0u), false);
    if (!ahead.came_round) behind = walk(index, size, -1);
    if (ahead.sections + behind.sections >= MOST_SECTIONS) {
        ahead = behind = Walk(0u, 0u, uvec2(0u), false);
        leader = index;
        leader_way = 1;
    }

    // The strand runs the leader's way, and a loop starts at the leader's first sample.
    uvec2 whole = behind.passed + size + ahead.passed, start = leader_way > 0 ? behind.passed : ahead.passed;
    if (ahead.came_round) start = leader == index ? uvec2(0u) : leader_way > 0 ? whole - uvec2(leader_from) : uvec2(leader_from) - size;
    uint end = leader_way > 0 ? last : index, next = end;
    int way = leader_way;
    uint gap = go_on(next, way) ? units_between(end, next) : uint(LENGTH_UNITS);
    JOINTS[index].section = Section(leader, leader_way, start.x, start.y, start.y + size.y + gap, 0u, 0u);
    if (leader != index || whole.x == 0u) return;

    uint rows = (curve.tracked | ahead.rows | behind.rows) & JOINED_ROWS, count = whole.x + uint(!ahead.came_round);
    enter_figure(curve.chain.figure);
    JOINTS[index].section.rows = rows;
    JOINTS[index].section.first_copy = put_copies(rows, count, float(whole.y) / LENGTH_UNITS, curve.chain.key + (index - curve.chain.first_point), ahead.came_round);
}
