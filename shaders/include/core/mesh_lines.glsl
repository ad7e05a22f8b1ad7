// Line art as an ordinary mesh. Each edge is a quad, which the vertex stage opens if it may be a line and the pixel
// stage inks. An engine skins, morphs and instances it like any other mesh, and blends it with no culling or depth write.
//
// An edge runs from end 0 to end 1 as its left face winds. Its four vertices are the corners 0 to 3, at end `corner / 2`,
// and its triangles are 0 1 2 and 2 1 3. Each vertex has the joints, weights and morph offsets of its own end, and:
//
//   position   Its end.
//   normal     Halfway between the two faces' normals. On a border, the one face's.
//   tangent    The unit vector from end 0 to end 1.
//   rest       xyz: its end at rest, which keeps the wobble on the object. w: the corner.
//   shape.x    The turn from the left face to the right, in radians: above 0 on a ridge, and 0 on a border.
//              If it is baked, it is the widest turn at rest or in any morph target.
//   shape.y    The degrees that are held against `crease`: the turn at rest, without its sign. It counts 0.45 times if the
//              mesh's own normals are smooth across the edge, and the mesh deforms or has up to 5,000 faces. -1 on a border.
//   shape.z    Slack: how far the two ends may turn apart, as a sine. It is the sum of the differences between their
//              weights for each joint, up to 0.4; and 0 on a rigid mesh.
//   shape.w    The edge's length.
//
// `mesh_lines_edge` defines the normal, the tangent and the turn; a morph target has that pose's normal and tangent.
// Vertices are welded by position first, and triangles with no area are dropped. An edge with over two faces is a crease
// of 180°. A flat edge of a rigid mesh needs no quad.
//
// View space here has X right, Y up and Z toward the eye. Pixels count from the middle of the frame, with Y down.
#include "core/strip.glsl"

// The pen of one kind of line. Lengths are in pixels of the frame.
struct MeshLinesPen {
    vec3 color;
    // 0 if this kind is not drawn.
    float width;
    float period;
    // A mark's length as a share of `period`: 0 for dots and 1 for a solid line.
    float dash;
    bool round_caps;
    // How far marks have marched, in periods.
    float phase;
    float wobble;
    float wavelength;
};

struct MeshLinesView {
    mat4 view_from_model;
    // Pixels to a unit at depth 1, or at any depth if orthographic.
    float focal;
    float near;
    bool orthographic;
    // The depth at which `perspective` leaves a width as it is, and a wobble has its wavelength.
    float reference_depth;
    float perspective;
    // In degrees.
    float crease;
    // Whether the surface is seen from behind too.
    bool two_sided;
};

struct MeshLinesEdge {
    vec3 normal;
    vec3 tangent;
    float turn;
};

// The position, in view space, and six varyings with ordinary interpolation.
// A vertex knows only its own end, and writes 0 for the other. Dividing by `w` then gives the pixel stage both.
struct MeshLinesVertex {
    vec3 position;
    // Each end's pixel, the factor on its widths, and 1.
    vec4 from;
    vec4 to;
    // Each end at rest, in pixels at the reference depth, and its depth.
    vec4 rest_from;
    vec4 rest_to;
    // This pixel and 1, times depth; and the edge's kind: 0 for a smooth one, 1 for a crease and 2 for a border.
    vec4 here;
    // Whether a face looks toward the eye, whether one looks away, and the way out of the surface on screen.
    vec4 sides;
};

// An edge from its ends and the far corner of each face. On a border, `right` is `from`.
MeshLinesEdge mesh_lines_edge(vec3 from, vec3 to, vec3 left, vec3 right) {
    vec3 tangent = normalize(to - from), normal = normalize(cross(tangent, left - from));
    vec3 other = cross(right - from, tangent), beyond = cross(tangent, normal);
    float turn = dot(other, other) > 0.0 ? atan(dot(other, beyond), dot(other, normal)) : 0.0;
    return MeshLinesEdge(normal * cos(turn / 2.0) + beyond * sin(turn / 2.0), tangent, turn);
}

// How far toward the eye a plane lies at a step across the view.
float mesh_lines_rise(vec3 normal, vec3 to_eye, vec2 move) {
    float facing = dot(normal, to_eye);
    return -dot(normal.xy, move) / (facing < 0.0 ? min(facing, -1e-3) : max(facing, 1e-3));
}

// The vertex stage. `position`, `normal` and `tangent` are in the model's space, as the engine has posed them.
MeshLinesVertex mesh_lines_vertex(vec3 position, vec3 normal, vec3 tangent, vec4 rest, vec4 shape, MeshLinesView view,
                                  MeshLinesPen contour, MeshLinesPen crease, MeshLinesPen border) {
    vec3 x = view.view_from_model[0].xyz, y = view.view_from_model[1].xyz, z = view.view_from_model[2].xyz;
    vec3 at = (view.view_from_model * vec4(position, 1.0)).xyz, along = mat3(x, y, z) * tangent;
    bool is_last = rest.w > 1.5;
    // A quad that is not wanted closes up to a line.
    MeshLinesVertex result = MeshLinesVertex(at, vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));

    // The turn is widened a little, so that rounding never loses a piece of a contour.
    float half_turn = shape.x / 2.0 + (shape.x < 0.0 ? -5e-4 : 5e-4);
    vec3 middle = normalize(normal) * cos(half_turn), aside = normalize(cross(tangent, normal)) * sin(half_turn);
    mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y)) * sign(dot(cross(x, y), z));
    vec3 left = normalize(cofactors * (middle - aside)), right = normalize(cofactors * (middle + aside));
    vec3 to_eye = view.orthographic ? vec3(0.0, 0.0, 1.0) : -normalize(at);
    bool left_faces = edges_faces_eye(left, to_eye), right_faces = edges_faces_eye(right, to_eye);

    // An end that is nearly edge-on opens too, since the other end may be posed into a contour.
    bool grazes = min(abs(dot(left, to_eye)), abs(dot(right, to_eye))) < shape.z + 1e-4;
    float kind = shape.y < 0.0 ? 2.0 : (shape.y >= view.crease ? 1.0 : 0.0);
    vec2 pen = vec2(0.0);
    if (kind < 1.5 && contour.width > 0.0 && (left_faces != right_faces || grazes)) pen = vec2(contour.width, contour.wobble);
    if (kind > 0.5 && (left_faces || right_faces || grazes || view.two_sided)) {
        pen = max(pen, kind > 1.5 ? vec2(border.width, border.wobble) : vec2(crease.width, crease.wobble));
    }
    if (!(pen.x > 0.0)) return result;

    // An end that is too near slides along the edge into view.
    float near = view.near + abs(view.near) * 1e-3;
    if (-at.z < near) {
        vec3 other = at + along * (is_last ? -shape.w : shape.w);
        if (-other.z <= near) return result;
        at = mix(at, other, (near + at.z) / (at.z - other.z));
    }
    float depth = view.orthographic ? 1.0 : -at.z, unit = depth / view.focal;
    float nearness = view.orthographic ? 1.0 : view.reference_depth / depth;
    float scale = min(pow(nearness, view.perspective), 16.0), radius = pen.x * scale / 2.0;
    vec3 ahead = vec3(at.xy, -at.z), flip = vec3(1.0, 1.0, -1.0);
    vec2 forward = strip_on_screen(along * flip, ahead, view.orthographic);
    forward = dot(forward, forward) > 0.0 ? normalize(forward) : vec2(1.0, 0.0);
    vec2 outward = strip_on_screen((left + right) * flip, ahead, view.orthographic);
    outward = dot(outward, outward) > 0.0 ? normalize(outward) : vec2(0.0);
    // A round form rises too steeply inside its contour for any pull, so that line lies a little outside.
    vec2 pixel = vec2(at.x, -at.y) / unit + outward * (kind < 0.5 ? min(radius, 1.0) + pen.y * min(nearness, 1.0) / 3.0 : 0.0);
    float reach = radius + pen.y + 1.0, side = mod(rest.w, 2.0) < 0.5 ? -1.0 : 1.0;
    vec2 move = (forward * (is_last ? 1.0 : -1.0) + vec2(forward.y, -forward.x) * side) * reach;

    // Each corner is pulled toward the eye until it clears the faces beside the edge, and a floor that they stand on.
    float left_rise = mesh_lines_rise(left, to_eye, vec2(move.x, -move.y));
    float right_rise = mesh_lines_rise(right, to_eye, vec2(move.x, -move.y));
    float rise = (shape.x > 0.0) == left_faces ? min(left_rise, right_rise) : max(left_rise, right_rise);
    if (left_faces != right_faces) rise = left_faces ? left_rise : right_rise;
    float pulled = max(-at.z - (clamp(rise, 0.0, 4.0 * reach) + 1.5 * reach) * unit, near);
    float w = view.orthographic ? 1.0 : pulled;
    result.position = vec3((pixel + move) * vec2(1.0, -1.0) * w / view.focal, -pulled);

    // Pixels are given from the model's origin, so that marks ride along with it.
    vec3 origin = view.view_from_model[3].xyz;
    vec2 anchor = vec2(origin.x, -origin.y) * view.focal / (view.orthographic ? 1.0 : max(abs(origin.z), length(origin.xy)) + 1e-20);
    float density = length(x) * view.focal / (view.orthographic ? 1.0 : view.reference_depth);
    vec4 own = vec4(pixel - anchor, scale, 1.0), own_rest = vec4(rest.xyz * density, 1.0 / nearness);
    if (is_last) {
        result.to = own;
        result.rest_to = own_rest;
    } else {
        result.from = own;
        result.rest_from = own_rest;
    }
    result.here = vec4(vec3(own.xy + move, 1.0) * w, kind);
    result.sides = vec4(left_faces || right_faces ? 1.0 : 0.0, left_faces && right_faces ? 0.0 : 1.0, outward);
    return result;
}

// A smooth push of up to 1, with waves about 1 long. Sines are cheap on a phone, and bent ones do not look regular.
vec2 mesh_lines_wobble(vec3 place) {
    vec3 turned = mat3(vec3(2.0, 2.0, 1.0), vec3(-2.0, 1.0, 2.0), vec3(1.0, -2.0, 2.0)) * place * 2.1;
    vec3 waves = sin(turned + 1.3 * sin(turned.yzx * 0.61 + vec3(1.0, 2.0, 4.0)));
    return vec2(waves.x + waves.z, waves.y - waves.z) * 0.4;
}

// The pixel stage: colour and opacity, not premultiplied. `it.position` is not read.
vec4 mesh_lines_pixel(MeshLinesVertex it, bool two_sided, MeshLinesPen contour, MeshLinesPen crease, MeshLinesPen border) {
    if (!(min(it.from.w, it.to.w) > 0.0)) return vec4(0.0);
    // A contour passes wherever the facing differs, between the faces or between the ends. So it has no gaps in any pose.
    bool is_contour = it.here.w < 1.5 && contour.width > 0.0 && min(it.sides.x, it.sides.y) > 0.0;
    if (!is_contour && (it.here.w < 0.5 || !(two_sided || it.sides.x > 0.0))) return vec4(0.0);
    MeshLinesPen pen = contour;
    if (!is_contour) pen = crease;
    if (it.here.w > 1.5) pen = border;

    vec3 from = it.from.xyz / it.from.w, to = it.to.xyz / it.to.w;
    vec2 pixel = it.here.xy / it.here.z, span = to.xy - from.xy;
    float square = max(dot(span, span), 1e-12), share = clamp(dot(pixel - from.xy, span) / square, 0.0, 1.0);
    float width = pen.width * mix(from.z, to.z, share);
    if (pen.wobble > 0.0) {
        vec4 first = it.rest_from / it.from.w, last = it.rest_to / it.to.w;
        vec4 rest = mix(first, last, share * first.w / mix(last.w, first.w, share));
        // Far away the waves are shorter, and so they are lower too.
        pixel -= mesh_lines_wobble(rest.xyz / pen.wavelength) * pen.wobble / max(rest.w, 1.0);
        share = clamp(dot(pixel - from.xy, span) / square, 0.0, 1.0);
    }
    if (pen.dash >= 1.0) {
        float cover = edges_coverage(0.0, distance(pixel, from.xy + span * share), 0.0, width / 2.0);
        // A cap lies over the next edge. Its rim is kept faint, or the two rims would add up to a bead at each joint.
        float rim = share > 0.0 && share < 1.0 ? 1.0 : cover / clamp(width, 1e-6, 1.0);
        return vec4(pen.color, cover * rim * rim * rim * rim);
    }

    // Marks run with the inside on their right hand. A short piece of a contour zigzags, but its normal turns smoothly.
    vec2 outward = vec2(span.y, -span.x);
    vec4 ends = vec4(from.xy, to.xy);
    if (is_contour && dot(outward, it.sides.zw) < 0.0) {
        ends = ends.zwxy;
        outward = -outward;
    }
    if (it.here.w < 0.5) outward = it.sides.zw;
    vec2 marks = edges_coordinates(ends.xy, ends.zw, outward, pen.period);
    return vec4(pen.color, strip_opacity(pixel, ends, marks, width, pen.period, pen.dash, pen.round_caps, pen.phase));
}
