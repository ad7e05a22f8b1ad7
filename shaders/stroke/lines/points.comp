#version 460
// Hands the samples of strands to the tracker.
#include "stroke/lines/source.glsl"
#include "stroke/lines/joints.glsl"
#include "stroke/lines/copies.glsl"

void main() {
    BEGIN_SAMPLE(index, chain, POOL_LANDINGS);
    if ((CURVES[SAMPLES[index].curve].tracked & JOINED_ROWS) == 0u) return;
    uint first = section_start(index), last = section_end(index);
    Section section = JOINTS[first].section, leader = JOINTS[section.leader].section;
    uint nth = section.way > 0 ? index - first : last - index;
    uvec2 arcs = section.start + uvec2(vec2(nth, nth + 1u) * (spacing_of(chain) * LENGTH_UNITS));
    if (nth == last - first) arcs.y = section.end;
    put_points(index, section.way, leader.rows, leader.first_copy, section.first_point + nth, vec2(arcs) / LENGTH_UNITS, SAMPLES[index].share);
}
