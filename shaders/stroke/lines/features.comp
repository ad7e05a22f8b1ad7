#version 460
// Finds the creases, borders, seams, wires, details and tangent edges that are asked for.
#include "stroke/lines/source.glsl"
#include "stroke/lines/node.glsl"

// In pixels: a figure of lines is gone at the first length and whole at the second. A scan has thousands of tiny ones.
const vec2 STUBBLE = vec2(10.0, 20.0);
// A ridge is gone where its surface faces the eye by the first cosine, as it would double the contour there, and whole at the second.
const vec2 RIDGE_FACING = vec2(0.3, 0.6);
// A suggestive contour shows as the eye comes round to its convex side, between these cosines.
const vec2 SUGGESTED = vec2(0.35, 0.55);

// NONE if it is of no kind that is drawn.
uint kind_of(uint bits) {
    uint kind = (bits & FEATURE_WIRE) != 0u                    ? KIND_WIRE
                : (bits & FEATURE_DETAIL) != 0u                 ? KIND_DETAIL
                : (bits & FEATURE_TANGENT) != 0u                ? KIND_TANGENT
                : (bits & (FEATURE_BORDER | FEATURE_CUT)) != 0u ? KIND_BORDER
                : (bits & 255u) >= LINE_STYLE.crease            ? KIND_CREASE
                : (bits & FEATURE_SEAM) != 0u                   ? KIND_MATERIAL
                                                                : 31u;
    // The two edges of a bevel take the place of the line along its middle.
    bool is_replaced = (bits & FEATURE_BEVEL) != 0u && (LINE_STYLE.kinds >> KIND_TANGENT & 1u) != 0u;
    return (LINE_STYLE.kinds >> kind & 1u) != 0u && !is_replaced ? kind : NONE;
}

// How much of a detail shows from where the eye is.
float share_shown(SurfacePoint point, mat3 axes, uint bits) {
    vec3 to_eye = unit(projection.eye.xyz - position_of(point.vertices.x) * projection.eye.w, vec3(0.0));
    float facing = dot(unit(axes[2], vec3(0.0)), to_eye), lean = dot(unit(axes * point.lean, vec3(0.0)), to_eye);
    float share = smoothstep(-0.5, -0.3, facing * projection.front);
    if ((bits & FEATURE_RIDGE) != 0u) return share * smoothstep(RIDGE_FACING.x, RIDGE_FACING.y, abs(lean));
    return point.lean == vec3(0.0) ? share : share * smoothstep(SUGGESTED.x, SUGGESTED.y, lean);
}

// An end past the mesh's vertices lies within a triangle.
Place end_of(uint end, uint bits) {
    if (!BLENDS_POINTS || end < instance.vertex_count) return place_of(end);
    SurfacePoint point = SurfacePointArray(instance.points).at[end - instance.vertex_count];
    Place a = place_of(point.vertices.x), b = place_of(point.vertices.y), c = place_of(point.vertices.z);
    vec3 weights = vec3(1.0 - point.weights.x - point.weights.y, point.weights);
    vec3 corner = position_of(point.vertices.x), side = position_of(point.vertices.y) - corner;
    mat3 axes = mat3(side, position_of(point.vertices.z) - corner, face_normal(point.vertices) * length(side));
    float width = dot(vec3(a.width, b.width, c.width), weights) * point.width * ((bits & FEATURE_DETAIL) != 0u ? share_shown(point, axes, bits) : 1.0);
    vec4 lift = vec4(axes[2] * point.lift, 0.0);
    vec3 before = mat3(a.before, b.before, c.before) * weights;
    if (before.z != 0.0) before += (projection.pixel_from_before * lift).xyw;
    return Place(mat3x4(a.now, b.now, c.now) * weights + projection.pixel_from_mesh * lift, before, width);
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

    Place from = end_of(feature.ends.x, feature.kind), to = end_of(feature.ends.y, feature.kind);
    // A crease on the silhouette stands in for the contour there, however small it is.
    float pixels = feature.extent * projection.scale / pixel_width(max(min(from.now.z, to.now.z), VIEW.near));
    bool on_contour = sides.x * sides.y < 0.0;
    float width = on_contour ? 1.0 : smoothstep(STUBBLE.x, STUBBLE.y, pixels);
    from.width *= width;
    to.width *= width;
    uint flags = (is_culled ? NODE_CULLED : 0u) | ((feature.kind & FEATURE_CUT) == 0u ? NODE_ON_SURFACE : 0u);
    if (on_contour && (LINE_STYLE.kinds >> KIND_CONTOUR & 1u) != 0u) flags |= NODE_ON_CONTOUR;
    add_node(from, to, vec2(0.0), kind, instance.face_count * 4u + index + 1u, flags);
}

void main() {
    BEGIN_JOB(first);
    enter_figure(figure_of(instance.subject, ROW_VISIBLE));
    FOR_SHARE(index, first, instance.feature_count) add_feature(index);
}
