#version 460
// The `edges` method: keeps each edge between a front and a back face, and turns its marks into strokes.
#include "stroke/host.glsl"
#include "stroke/instance.glsl"
#include "stroke/output.glsl"
#include "core/edges.glsl"

#define SUMS Ints(BUFFERS.vertices).at

// Longer strokes would have large boxes, mostly empty.
const float LONGEST = 12.0;
// Edges are cut this many pixels beyond the frame, so that floats can still count their marks.
const float GUARD = 16384.0;
// No visible part of an edge has more marks, or more pieces, than this.
const int MOST = 1 << 14;

// The first of a corner's three sums: X and Y of the outward directions, and their number.
uint corner_at(uint vertex) { return (projection.first_vertex + vertex) * 4u; }

void add_to_corner(uint corner, vec2 outward) {
    [[unroll]] for (uint i = 0u; i < 3u; i++) atomicAdd(SUMS[corner + i], ivec3(outward * 1024.0, 1)[i]);
}

vec2 mitre(uint vertex, vec2 outward) {
    uint corner = corner_at(vertex);
    vec3 sum = vec3(SUMS[corner], SUMS[corner + 1u], SUMS[corner + 2u]);
    vec2 mean = sum.xy / (1024.0 * max(sum.z, 1.0));
    return sum.z < 2.0 ? outward : mean / max(dot(mean, mean), 0.25);
}

// The part of 0..1 for which a line lies within `margin` of the frame.
vec2 part_in_frame(vec2 from, vec2 to, float margin) {
    vec2 along = to - from;
    vec2 inverse = 1.0 / mix(along, vec2(1e-9), lessThan(abs(along), vec2(1e-9)));
    vec2 one = (-margin - from) * inverse, other = (vec2(frame.size) + margin - from) * inverse;
    vec2 enters = min(one, other), leaves = max(one, other);
    return vec2(max(max(enters.x, enters.y), 0.0), min(min(leaves.x, leaves.y), 1.0));
}

// Cuts an edge at the near plane and the guard band. False if nothing is left.
bool clip(inout vec4 from, inout vec4 to) {
    vec2 far = vec2(frame.size) + GUARD;
    vec4 planes[5] = vec4[](vec4(0, 0, -1, 1), vec4(1, 0, 0, GUARD), vec4(0, 1, 0, GUARD), vec4(-1, 0, 0, far.x), vec4(0, -1, 0, far.y));
    [[unroll]] for (int i = 0; i < 5; i++) {
        vec2 inside = vec2(dot(planes[i], from), dot(planes[i], to));
        if (!(inside.x >= 0.0 || inside.y >= 0.0)) return false;
        if (inside.x < 0.0) from = mix(to, from, inside.y / (inside.y - inside.x));
        if (inside.y < 0.0) to = mix(from, to, inside.x / (inside.x - inside.y));
    }
    return true;
}

// The ends are pixels and depth.
void add_marks(Stroke stroke, Pen pen, vec3 from, vec3 to, vec2 ends) {
    float pixels = distance(from.xy, to.xy), span = ends.y - ends.x;
    if (abs(span) < 1e-6) return;
    // Half a mark, in the mark coordinate.
    float reach = pen.style == STYLE_SOLID ? 0.5 : half_length(pen) / pen.period;
    vec2 part = part_in_frame(from.xy, to.xy, pen.radius + 1.0), seen = ends.x + span * part;
    if (part.x > part.y) return;
    vec2 forward = direction(to.xy - from.xy) * sign(span);
    float first = ceil(min(seen.x, seen.y) - reach);
    int marks = min(int(floor(max(seen.x, seen.y) + reach) - first) + 1, MOST);
    for (int mark = 0; mark < marks; mark++) {
        vec2 whole = (first + float(mark) + vec2(-reach, reach) - ends.x) / span, range = clamp(whole, part.x, part.y);
        int pieces = clamp(int(ceil(abs(range.y - range.x) * pixels / LONGEST)), 1, MOST);
        for (int piece = 0; piece < pieces; piece++) {
            vec3 one = mix(from, to, mix(range.x, range.y, float(piece) / float(pieces)));
            vec3 other = mix(from, to, mix(range.x, range.y, float(piece + 1) / float(pieces)));
            stroke.from = one.xy;
            stroke.to = other.xy;
            stroke.depth = view_distance(max(one.z, other.z));
            if (pen.style == STYLE_DASHES && pen.flat_caps != 0u) {
                stroke.first_cut = cut_at(stroke, mix(from.xy, to.xy, whole.x), forward);
                stroke.last_cut = cut_at(stroke, mix(from.xy, to.xy, whole.y), -forward);
            }
            add_stroke(stroke);
            stroke.order++;
        }
        // A gap in the order parts two marks.
        stroke.order += uint(pen.style != STYLE_SOLID);
    }
}

void draw_edge(uint index) {
    uvec4 edge = Word4s(instance.features).at[index];
    vec3 a = position_of(edge.x), b = position_of(edge.y), left = position_of(edge.z);
    vec3 to_eye = unit(projection.eye.xyz - a * projection.eye.w, vec3(0.0)), along = unit(b - a, vec3(0.0));
    vec3 left_normal = unit(cross(along, left - a), vec3(0.0)), right_normal = -left_normal;
    if (edge.w != NONE) right_normal = unit(cross(position_of(edge.w) - a, along), vec3(0.0));
    if (!edges_is_silhouette(left_normal, right_normal, to_eye)) return;

    vec4 from = projection.pixel_from_mesh * vec4(a, 1.0), to = projection.pixel_from_mesh * vec4(b, 1.0);
    // Both faces lie on one side of the edge; the one that is less edge-on tells which.
    bool by_left = edge.w == NONE || abs(dot(left_normal, to_eye)) >= abs(dot(right_normal, to_eye));
    vec3 inward = by_left ? cross(left_normal, along) : cross(along, right_normal);
    vec4 step = projection.pixel_from_mesh * vec4(inward, 0.0);
    if (!clip(from, to)) return;

    vec3 start = from.xyz / from.w, end = to.xyz / to.w;
    vec2 outward = -perpendicular(direction(end.xy - start.xy));
    // Run with the inside on the right hand, as traced loops do.
    if (dot(outward, step.xy - start.xy * step.w) > 0.0) {
        vec3 swapped = start;
        start = end;
        end = swapped;
        edge.xy = edge.yx;
        outward = -outward;
    }
    Pen pen = figure.pen;
    // A first dispatch sums the outward directions at each corner, so that offset edges still meet.
    if (STEP.round == OFFSET_ROUND) {
        if (pen.offset <= 0.0) return;
        add_to_corner(corner_at(edge.x), outward);
        add_to_corner(corner_at(edge.y), outward);
        return;
    }
    if (pen.offset > 0.0) {
        start.xy += mitre(edge.x, outward) * pen.offset;
        end.xy += mitre(edge.y, outward) * pen.offset;
    }

    // A short edge zigzags, but its faces' mean normal turns smoothly with the silhouette.
    vec4 normal = projection.pixel_from_mesh * vec4(left_normal + right_normal, 0.0);
    vec2 smooth_outward = normal.xy - start.xy * normal.w;
    smooth_outward = dot(left_normal, right_normal) > 0.5 ? smooth_outward * (dot(smooth_outward, outward) < 0.0 ? -1.0 : 1.0) : outward;
    Stroke stroke = stroke_of(uvec2(2u + instance_index, index));
    stroke.outward = direction(smooth_outward / max(length(smooth_outward), 1e-30));
    stroke.own_depth = STATES[instance.subject].tile.near;
    add_marks(stroke, pen, start, end, edges_coordinates(start.xy, end.xy, stroke.outward, pen.period) - pen.phase);
}

void main() {
    BEGIN_JOB(first);
    enter_figure(figure_of(instance.subject, 0u));
    FOR_SHARE(index, first, instance.feature_count) draw_edge(index);
}
