// A bounding volume hierarchy over the triangles of all bodies. Its root is 1, and the branches of N are 4N to 4N + 3.

#define BVH SETTINGS.bvh
#define BODIES BodyArray(BVH.bodies).at
#define BOUNDS BoundArray(BVH.bounds).at
#define CHORD_HEADER ChordHeaderArray(BVH.chord_header).at[0]
#define CHORDS ChordArray(BVH.chords).at
#define CROSSINGS CrossingArray(BUFFERS.crossings).at

const Bound NOTHING = Bound(vec3(3e38), vec3(-3e38), vec3(3e38), vec3(-3e38), 0.0, -1.0, NONE, NONE);

// Where a branch's bound is: the levels follow each other.
uint bound_at(uint branch) {
    uint first = 1u << findMSB(branch);
    return branch - first + (first - 1u & 0x55555555u);
}

// A leaf's triangle, and its rank.
uvec2 leaf_of(Body body, uint leaf) { return Word2s(body.leaves).at[leaf - BVH.first_leaf - body.first_group * THREADS]; }

mat3 corners_of(Body body, uint triangle) {
    uvec3 vertices = Word3s(body.indices).at[triangle];
    mat3 corners;
    [[unroll]] for (int i = 0; i < 3; i++) corners[i] = (body.world_from_mesh * vec4(Vec3s(body.positions).at[vertices[i]], 1.0)).xyz;
    return corners;
}

// The same corners, starting with the one that faces the shortest side.
mat3 tip_first(mat3 corners) {
    vec3 sides = vec3(distance(corners[1], corners[2]), distance(corners[2], corners[0]), distance(corners[0], corners[1]));
    if (sides.x <= min(sides.y, sides.z)) return corners;
    return sides.y <= sides.z ? mat3(corners[1], corners[2], corners[0]) : mat3(corners[2], corners[0], corners[1]);
}

// The word that heads the list of the crossings that start in a pixel.
#define CROSSING_LIST(pixel) Words(BUFFERS.crossing_lists).at[cell_hash(ivec2(floor(pixel))) % CROSSING_LISTS]
