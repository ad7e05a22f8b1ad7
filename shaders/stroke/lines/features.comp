#version 460
// Finds the creases, borders, seams and wires that are asked for.
#include "stroke/lines/source.glsl"
#include "stroke/lines/node.glsl"

// In pixels: a figure of lines is gone at the first length and whole at the second. A scan has thousands of tiny ones.
const vec2 STUBBLE = vec2(10.0, 20.0);

// NONE if it is of no kind that is drawn.
uint kind_of(uint bits) {
    uint kind = (bits & FEATURE_WIRE) != 0u                    ? KIND_WIRE
                : (bits & (FEATURE_BORDER | FEATURE_CUT)) != 0u ? KIND_BORDER
                : (bits & 255u) >= LINE_STYLE.crease            ? KIND_CREASE
                : (bits & FEATURE_SEAM) != 0u                   ? KIND_MATERIAL
                                                                : 31u;
    return (LINE_STYLE.kinds >> kind & 1u) != 0u ? kind : NONE;
}

// An end past the mesh's vertices lies within a triangle.
Place end_of(uint end) {
    if (!BLENDS_POINTS || end < instance.vertex_count) return place_of(end);
    SurfacePoint point = SurfacePointArray(instance.points).at[end - instance.vertex_count];
    Place a = place_of(point.vertices.x), b = place_of(point.vertices.y), c = place_of(point.vertices.z);
    vec3 weights = vec3(1.0 - point.weights.x - point.weights.y, point.weights);
    return Place(mat3x4(a.now, b.now, c.now) * weights, mat3(a.before, b.before, c.before) * weights, dot(vec3(a.width, b.width, c.width), weights));
}

// Which way one of the mesh's own triangles faces: 1 to the eye, and -1 away. NONE, which has no back, gives 0.
float side_seen(uint triangle) { return triangle == NONE ? 0.0 : faces_eye(vertices_of(triangle)) ? 1.0 : -1.0; }

void add_feature(uint index) {
    Feature feature = FEATURES[index];
    uint kind = kind_of(feature.kind);
    if (kind == NONE) return;
    vec2 sides = vec2(side_seen(feature.faces.x), side_seen(feature.faces.y));
    bool is_culled = all(lessThan(sides * projection.front, vec2(0.0)));
    if (is_culled && !keeps_hidden()) return;
    // A bevel on the silhouette holds the contour, which its line would double.
    if ((feature.kind & FEATURE_BEVEL) != 0u && sides.x * sides.y < 0.0) return;

    Place from = end_of(feature.ends.x), to = end_of(feature.ends.y);
    // A crease on the silhouette stands in for the contour there, however small it is.
    float pixels = feature.extent * projection.scale / pixel_width(max(min(from.now.z, to.now.z), VIEW.near));
    float width = sides.x * sides.y < 0.0 ? 1.0 : smoothstep(STUBBLE.x, STUBBLE.y, pixels);
    from.width *= width;
    to.width *= width;
    uint flags = (is_culled ? NODE_CULLED : 0u) | ((feature.kind & FEATURE_CUT) == 0u ? NODE_ON_SURFACE : 0u);
    add_node(from, to, vec2(0.0), kind, instance.face_count * 4u + index + 1u, flags);
}

void main() {
    BEGIN_JOB(first);
    enter_figure(figure_of(instance.subject, ROW_VISIBLE));
    FOR_SHARE(index, first, instance.feature_count) add_feature(index);
}
