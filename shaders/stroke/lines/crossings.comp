#version 460
// Finds where two triangles cut through each other. The smaller looks for the larger, so no thread has a floor's work.
#include "stroke/lines/source.glsl"
#include "stroke/lines/bvh.glsl"

// The sine of the least angle at which faces cut through each other. Nearer to one plane, rounding would place the line.
const float GLANCING = 0.03;
// The most boxes that one triangle is held against. Past that the frame fails.
const int MOST_STEPS = 16384;

struct Face {
    uint body;
    uint triangle;
    // Of two faces, the one that comes first by these has the line, and gives it its direction.
    uvec2 order;
    mat3 corners;
    vec3 normal;
    float slack;
};

Face face_at(uint leaf) {
    uint index = BOUNDS[bound_at(leaf)].body;
    Body body = BODIES[index];
    uvec2 entry = leaf_of(body, leaf);
    mat3 corners = corners_of(body, entry.x);
    // In units of the slack, so that no scene is too small or too large for floats.
    vec3 normal = cross((corners[1] - corners[0]) / body.slack, (corners[2] - corners[0]) / body.slack);
    return Face(index, entry.x, uvec2(body.precedence, entry.y), corners, normal * body.winding / max(length(normal), 1e-9), body.slack);
}

// Of a face's corners over the plane of another.
vec3 heights_of(Face face, Face other) { return other.normal * (face.corners - outerProduct(other.corners[0], vec3(1.0))); }

// The corners' weights at the two points where a plane cuts a face's sides. False if it does not.
// A corner in the plane counts as over it, so that what rests on a surface does not cut it.
bool find_chord(vec3 heights, float slack, out mat2x3 chord) {
    bvec3 over = greaterThan(heights, vec3(-slack));
    vec3 lone = over.y == over.z ? vec3(1, 0, 0) : over.x == over.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
    chord = mat2x3(lone.zxy, lone.yzx);
    if (all(over) || !any(over)) return false;
    float height = dot(lone, heights);
    [[unroll]] for (int i = 0; i < 2; i++) chord[i] = mix(lone, chord[i], clamp(height / (height - dot(chord[i], heights)), 0.0, 1.0));
    return true;
}

// The first face's weights at the start and at the end of what two faces share. False if that is no line.
bool find_ends(Face one, Face other, out mat2x3 ends) {
    vec3 way = cross(one.normal, other.normal), heights = heights_of(one, other), other_heights = heights_of(other, one);
    float slack = max(one.slack, other.slack);
    // Neither rises over the other if they only meet at an edge.
    if (length(way) < GLANCING || all(lessThan(max(heights, other_heights), vec3(slack)))) return false;
    mat2x3 chord, other_chord;
    if (!find_chord(heights, slack, chord) || !find_chord(other_heights, slack, other_chord)) return false;
    way = normalize(way);
    vec2 own = way * (one.corners * chord), theirs = way * (other.corners * other_chord);
    vec2 both = vec2(max(min(own.x, own.y), min(theirs.x, theirs.y)), min(max(own.x, own.y), max(theirs.x, theirs.y)));
    if (both.y - both.x <= slack) return false;
    [[unroll]] for (int i = 0; i < 2; i++) ends[i] = mix(chord[0], chord[1], (both[i] - own.x) / (own.y - own.x));
    return true;
}

void add_chord(Face one, Face other, mat2x3 ends) {
    uint instance = BODIES[one.body].instance;
    if (instance == NONE) return;
    uint index = atomicAdd(CHORD_HEADER.count, 1u);
    uint key = scramble(scramble(scramble(one.order.x << 16 ^ other.order.x) + one.triangle) + other.triangle);
    Crossing crossing = Crossing(one.corners * ends[0], one.corners * ends[1], max(one.slack, other.slack), 0u, one.triangle);
    if (index < capacity(POOL_CHORDS)) CHORDS[index] = Chord(ends[0], ends[1], instance, key | KEY_CROSSING, crossing);
}

// How far the walk through the tree has come. It ends at the branch after the root.
uint branch = 1u;
int steps_taken = 0;

// This thread's triangle, from its tip, and the planes round it: its own, and those square to that on its long sides.
mat3 own_corners, own_planes;

// The least and the greatest height over a plane through the tip of all the corners in a bound.
vec2 heights_in(Bound bound, vec3 normal) {
    vec2 middles = vec2(dot(normal, bound.low + bound.high - 2.0 * own_corners[0]), dot(normal, bound.tips_low + bound.tips_high - 2.0 * own_corners[0]));
    vec2 reaches = vec2(dot(abs(normal), bound.high - bound.low), dot(abs(normal), bound.tips_high - bound.tips_low));
    return vec2(min(middles.x - reaches.x, middles.y - reaches.y), max(middles.x + reaches.x, middles.y + reaches.y)) / 2.0;
}

// The boxes of a fan's triangles all overlap, so they are told apart by planes too, as what only touches cuts nothing.
bool may_cut(Bound own, Bound bound) {
    float slack = max(own.slack, bound.slack);
    vec3 low = max(min(own.low, own.tips_low), min(bound.low, bound.tips_low)), high = min(max(own.high, own.tips_high), max(bound.high, bound.tips_high));
    vec2 heights = heights_in(bound, own_planes[0]);
    bool is_beside = max(heights_in(bound, own_planes[1]).x, heights_in(bound, own_planes[2]).x) > -own.slack / 2.0;
    // Triangles with the same tip meet only there, unless the fan that they make folds through itself.
    bool shares_tip = bound.tips_low == own.tips_low && bound.tips_high == own.tips_low;
    return all(lessThanEqual(low, high + 2.0 * slack)) && heights.x < 0.0 && heights.y > -slack && !is_beside && !shares_tip;
}

// The next leaf whose box meets this leaf's, and that is the larger of the two. NONE after the last.
uint next_leaf(uint leaf, Bound own) {
    uint found = NONE, first_leaf = BVH.first_leaf;
    for (; steps_taken < MOST_STEPS && branch != 2u && found == NONE; steps_taken++) {
        Bound bound = BOUNDS[bound_at(branch)];
        bool meets = bound.largest >= own.largest && min(own.instance, bound.instance) != NONE && may_cut(own, bound);
        if (meets && branch >= first_leaf && (bound.largest > own.largest || branch > leaf)) found = branch;
        branch = meets && branch < first_leaf ? branch * 4u : branch + 1u >> (findLSB(branch + 1u) & ~1);
    }
    return found;
}

// The next two faces that cut through each other, in their order. False after the last.
bool next_pair(uint leaf, Bound bound, Face own, out Face one, out Face other, out mat2x3 ends) {
    for (int turn = 0; turn < MOST_STEPS; turn++) {
        uint found = next_leaf(leaf, bound);
        if (found == NONE) break;
        one = face_at(found);
        other = own;
        if (own.order.x != one.order.x ? own.order.x < one.order.x : own.order.y < one.order.y) {
            other = one;
            one = own;
        }
        if (find_ends(one, other, ends)) return true;
    }
    return false;
}

void main() {
    uint leaf = BVH.first_leaf + thread_index();
    if (leaf >= BVH.end_leaf) return;
    Bound bound = BOUNDS[bound_at(leaf)];
    if (bound.body == NONE) return;
    Face own = face_at(leaf), one, other;
    own_corners = tip_first(own.corners);
    vec3 first = own_corners[1] - own_corners[0], second = own_corners[2] - own_corners[0], normal = own.normal * BODIES[own.body].winding;
    own_planes = mat3(own.normal, unit(cross(first, normal), vec3(0.0)), unit(cross(normal, second), vec3(0.0)));
    mat2x3 ends;
    // The loops nest so that a software driver, which runs every branch, runs the costly ones seldom.
    for (int turn = 0; turn < MOST_STEPS && next_pair(leaf, bound, own, one, other, ends); turn++) add_chord(one, other, ends);
    if (branch != 2u) atomicOr(CHORD_HEADER.overflows, TOO_MANY_CROSSINGS);
}
