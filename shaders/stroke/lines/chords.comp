#version 460
// Makes a node of each segment that two triangles share.
#include "stroke/lines/source.glsl"
#include "stroke/lines/node.glsl"
#include "stroke/lines/bvh.glsl"

void main() {
    uint index = thread_index(), count = CHORD_HEADER.count;
    if (index == 0u) {
        WORDS[POOL_CHORDS] = count;
        has_room(POOL_CHORDS, count);
        atomicOr(WORDS[OVERFLOWS], CHORD_HEADER.overflows);
    }
    if (index >= min(count, capacity(POOL_CHORDS)) || !is_whole_before(POOL_BANDS)) return;
    Chord chord = CHORDS[index];
    // An instance that is out of view has no projection.
    if (PROJECTIONS[chord.instance].id == 0u) return;
    enter_lines(chord.instance);
    uvec3 vertices = vertices_of(chord.crossing.triangle);
    Place a = place_of(vertices.x), b = place_of(vertices.y), c = place_of(vertices.z);
    mat2x3 ends = mat2x3(chord.first_weights, chord.last_weights);
    mat2x4 now = mat3x4(a.now, b.now, c.now) * ends;
    mat2x3 before = mat3(a.before, b.before, c.before) * ends;
    uint node = add_node(Place(now[0], before[0], 1.0), Place(now[1], before[1], 1.0), vec2(0.0), KIND_INTERSECTION, chord.key, 0u);
    if (node == NONE) return;
    chord.crossing.next_in_grid = atomicExchange(CROSSING_LIST(NODES[node].from.xy), node + 1u);
    CROSSINGS[node] = chord.crossing;
}
