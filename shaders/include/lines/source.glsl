// What the shaders of line art start with: the tracker's lists, and the rest by address.
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_scalar_block_layout : require
#define ARRAY(Name, Type) layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Name { Type at[]; }
#include "outline/sides.glsl"
#include "outline/input.glsl"
#include "find_job.glsl"

ARRAY(Words, uint);
ARRAY(Floats, float);
ARRAY(Vec3s, vec3);
ARRAY(Word2s, uvec2);
ARRAY(Word3s, uvec3);
ARRAY(Word4s, uvec4);

layout(push_constant, scalar) uniform Arguments { LinesArgs lines; };

#define WIRES WireArray(lines.wires).at
#define MANNER MannerArray(lines.manners).at[which]
#define NODES NodeArray(lines.nodes).at
#define KIN KinArray(lines.kin).at
#define SPOTS SpotArray(lines.spots).at
#define PROBES ProbeArray(lines.probes).at

// The figures of a thing.
const uint VISIBLE = 0u, HIDDEN = 1u, HAND = 2u, BRUSH = 3u;

// The keys of the nodes of intersections have this bit.
const uint KEY_CROSSING = 0x80000000u;

const float TURN = 6.2831853;

void switch_to(uint other) {
    which = other;
    figure = figures[other];
}

// Whether this figure finds its thing's chains, and they and their points have found room.
bool has_spots() {
    return MANNER.figures[VISIBLE] == which && words[tally(COUNT_CHAINS)] <= figure.chains.count && words[tally(COUNT_POINTS)] <= figure.points.count;
}

// Starts a shader with a thread for each spot.
#define BEGIN_SPOT(index)                                                     \
    BEGIN(index, thread_index(), figures, points);                            \
    if (!has_spots() || !is_taken(COUNT_POINTS, figure.points, index)) return

// The shares of a node between which no fold takes it.
vec2 unfolded(Node node) {
    float start = uintBitsToFloat(node.folded_start);
    return vec2(start, max(1.0 - uintBitsToFloat(node.folded_end), start));
}

// Pixels from one point of a chain to the next.
float spacing_of(Chain chain) { return chain.extent / float(chain.count + chain.closed - 1u); }

// A chain as its spots have it.
Chain spots_of(uint chain_index) { return chains[KIN[chain_index].chains[VISIBLE]]; }

// The spot at or before a mark.
uint spot_of(Chain chain, Bead bead) { return chain.first_point + min(uint(bead.arc / spacing_of(chain)), chain.count - 1u); }

// Whether a chain has a point `steps` on from this one.
bool reaches(Chain chain, uint point, int steps) {
    return chain.closed != 0u ? uint(abs(steps)) <= chain.count : uint(int(point - chain.first_point) + steps) < chain.count;
}

// In pixels: a run of contour or of hidden line is gone at the first length and whole at the second.
const vec2 CRUMB = vec2(6.0, 14.0);

// Spots that may double each other are within this many pixels.
const float DOUBLING = 4.0;

ivec2 spot_cell(vec2 position) { return ivec2(floor(position / (DOUBLING * 2.0))); }

uint spot_list(ivec2 cell) { return uint(cell.x & 255) | uint(cell.y & 255) << 8; }

// The share of its width that a line has at a share of the taper's length from its end.
float taper(float share) { return mix(0.15, 1.0, sin(min(share, 1.0) * 1.5707963)); }
