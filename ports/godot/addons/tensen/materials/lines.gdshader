// Generated from tensen's own sources by scripts/ports. Do not edit.
// Line art, on the quads that `core/edge_mesh.gd` bakes.
shader_type spatial;

#ifndef TEST
#define TEST depth_test_default
#endif
render_mode unshaded, cull_disabled, skip_vertex_transform, shadows_disabled, TEST;
#ifdef OUTSIDE
stencil_mode read, compare_not_equal, OUTSIDE;
#endif

#include "res://addons/tensen/materials/hooks.gdshaderinc"
// Add-ons are included here.
#include "res://addons/tensen/materials/shape.gdshaderinc"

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
// The material for the mesh that `tensen export` writes, in which each edge is a thin quad.
// View space here has X right, Y up and Z forward. Pixels count from the top left corner.
// The outline's `edges` method. Each edge knows its two faces, so a material alone can draw it.

// Whether a face looks toward the eye. One seen exactly edge-on does not, despite rounding.
bool edges_faces_eye(vec3 normal, vec3 to_eye) {
    return dot(normal, to_eye) > 1e-5 * length(normal) * length(to_eye);
}

// `to_eye` runs from the edge to the eye; under an orthographic camera it is constant.
// For the border of an open mesh, pass the opposite of the one normal as the other.
bool edges_is_silhouette(vec3 left_normal, vec3 right_normal, vec3 to_eye) {
    return edges_faces_eye(left_normal, to_eye) != edges_faces_eye(right_normal, to_eye);
}

// The mark coordinate at the two ends of an edge, given in pixels. Marks are centred on its whole numbers.
vec2 edges_coordinates(vec2 from, vec2 to, vec2 outward, float period) {
    float periods = distance(from, to) / period;
    if (periods >= 0.7) return vec2(0.0, floor(periods + 0.5));
    // A short edge knows too little of the line, so its marks fall on the nearest of eight rulings of the screen.
    float angle = floor(atan(outward.x, -outward.y) / 0.785398163 + 0.5) * 0.785398163;
    vec2 along = vec2(cos(angle), sin(angle));
    return vec2(dot(from, along), dot(to, along)) / period;
}

// How much of a pixel a round-capped mark covers. `along` and `across` are pixels from the mark's middle.
float edges_coverage(float along, float across, float half_length, float radius) {
    float away = length(vec2(max(abs(along) - half_length, 0.0), across));
    return clamp(radius + 0.5 - away, 0.0, 1.0) * min(2.0 * radius, 1.0);
}

struct Strip {
    // Where the vertex goes, in view space.
    vec3 position;
    // The edge's two ends in pixels, and the mark coordinate at each. The same for all four vertices.
    vec4 pixels;
    vec2 marks;
};

// A UV channel as it was exported. `marker` is channel 3, whose V is 1 unless the importer has flipped it.
vec2 strip_channel(vec2 uv, vec2 marker) { return vec2(uv.x, marker.y < 0.5 ? 1.0 - uv.y : uv.y); }

// The unit vector for a point of the octahedral square.
vec3 strip_unit(vec2 point) {
    float z = 1.0 - abs(point.x) - abs(point.y);
    return normalize(vec3(point - sign(point) * max(-z, 0.0), z));
}

// How a step in view space from `at` moves on screen.
vec2 strip_on_screen(vec3 move, vec3 at, bool orthographic) {
    return (orthographic ? move.xy : move.xy - at.xy * move.z / at.z) * vec2(1.0, -1.0);
}

// The vertex stage. `x`, `y` and `z` are the file's axes in view space, each one unit of the file long.
// `size` is the frame's and `focal` the pixels to a unit at distance 1, or at any distance if orthographic.
Strip strip_vertex(vec3 position, vec3 x, vec3 y, vec3 z, vec2 uv0, vec2 uv2, vec2 uv3, vec2 uv4, vec2 uv5,
                   vec2 size, float focal, float near, bool orthographic, float width, float period) {
    mat3 view_from_file = mat3(x, y, z);
    vec2 corner = strip_channel(uv0, uv3);
    vec3 along = strip_unit(strip_channel(uv2, uv3));
    vec3 left = strip_unit(strip_channel(uv4, uv3)), right = strip_unit(strip_channel(uv5, uv3));
    float side = corner.y * 2.0 - 1.0;
    vec3 on_edge = position - view_from_file * left * (side * uv3.x / 64.0);
    vec3 a = on_edge - view_from_file * along * (uv3.x * corner.x), b = a + view_from_file * along * uv3.x;

    // Directions within the faces survive any scale, which normals do not.
    vec3 into_left = view_from_file * cross(left, along), into_right = view_from_file * cross(along, right);
    vec3 edge = (b - a) * sign(dot(cross(x, y), z));
    left = normalize(cross(edge, into_left));
    right = normalize(cross(into_right, edge));
    vec3 to_eye = orthographic ? vec3(0.0, 0.0, -1.0) : -(a + b);
    // A quad that is not wanted closes up to a line.
    if (!edges_is_silhouette(left, right, to_eye) || max(a.z, b.z) <= near) return Strip(on_edge, vec4(0.0), vec2(0.0));
    if (a.z < near) a = mix(a, b, (near - a.z) / (b.z - a.z));
    if (b.z < near) b = mix(b, a, (near - b.z) / (a.z - b.z));

    vec2 from = size / 2.0 + vec2(a.x, -a.y) * focal / (orthographic ? 1.0 : a.z);
    vec2 to = size / 2.0 + vec2(b.x, -b.y) * focal / (orthographic ? 1.0 : b.z);
    vec2 forward = from == to ? vec2(1.0, 0.0) : normalize(to - from), outward = vec2(forward.y, -forward.x);
    vec2 pixel = (corner.x < 0.5 ? from - forward * (width / 2.0 + 1.0) : to + forward * (width / 2.0 + 1.0))
        + outward * side * (width / 2.0 + 1.0);
    // Brought a little nearer, so that the model's own surface does not cut the marks in half.
    float depth = corner.x < 0.5 ? a.z : b.z;
    depth = max(depth - 2.0 * width * (orthographic ? 1.0 : depth) / focal, near * 1.001);
    vec3 moved = vec3((pixel - size / 2.0) * vec2(1.0, -1.0) * (orthographic ? 1.0 : depth) / focal, depth);

    // Marks run with the inside on their right hand.
    vec3 inward = abs(dot(left, to_eye)) >= abs(dot(right, to_eye)) ? into_left : into_right;
    vec4 pixels = vec4(from, to);
    if (dot(outward, strip_on_screen(inward, a, orthographic)) > 0.0) {
        pixels = pixels.zwxy;
        outward = -outward;
    }
    // A short edge zigzags, but its faces' mean normal turns smoothly with the silhouette.
    vec2 mean = strip_on_screen(left + right, a, orthographic);
    if (dot(left, right) > 0.5) outward = dot(mean, outward) < 0.0 ? -mean : mean;
    return Strip(moved, pixels, edges_coordinates(pixels.xy, pixels.zw, outward, period));
}

// The pixel stage: opacity. `dash` is a mark's length as a share of `period`: 0 for dots and 1 for a solid line.
// Marks march by `phase` periods.
float strip_opacity(vec2 pixel, vec4 pixels, vec2 marks, float width, float period, float dash, bool round_caps, float phase) {
    float span = marks.y - marks.x, long_side = distance(pixels.xy, pixels.zw);
    float reach = dash >= 1.0 ? 0.5 : max(dash / 2.0 - (round_caps ? width / 2.0 / period : 0.0), 0.0);
    vec2 ends = marks - fract(phase);
    // The slack keeps a mark on a corner, whatever interpolation does to a whole number.
    float first = ceil(min(ends.x, ends.y) - reach - 1e-3), last = floor(max(ends.x, ends.y) + reach + 1e-3);
    if (abs(span) < 1e-6 || first > last) return 0.0;

    vec2 forward = (pixels.zw - pixels.xy) / long_side, away = pixel - pixels.xy;
    float along = dot(away, forward), across = dot(away, vec2(-forward.y, forward.x));
    float mark = clamp(floor(ends.x + span * along / long_side + 0.5), first, last);
    vec2 whole = (mark + vec2(-reach, reach) * sign(span) - ends.x) / span * long_side;
    vec2 part = clamp(whole, 0.0, long_side);
    float opacity = edges_coverage(along - (part.x + part.y) / 2.0, across, (part.y - part.x) / 2.0, width / 2.0);
    if (round_caps || dash <= 0.0 || dash >= 1.0) return opacity;
    return opacity * clamp(along - whole.x + 0.5, 0.0, 1.0) * clamp(whole.y - along + 0.5, 0.0, 1.0);
}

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


// For contours, creases and borders: linear colour and width; period, dash, round caps and speed; wobble and wavelength.
uniform vec4 pen_inks[3];
uniform vec4 pen_marks[3];
uniform vec2 pen_hands[3];
uniform float lines_crease = 180.0;
uniform float lines_perspective = 0.0;
uniform float lines_reference_depth = 1.0;
uniform bool lines_two_sided = false;
uniform int edge_count = 1;
// How far out of the surface an outline's marks lie.
uniform float lines_offset = 0.0;

varying vec4 at_from;
varying vec4 at_to;
varying vec4 at_rest_from;
varying vec4 at_rest_to;
varying vec4 at_here;
varying vec4 at_sides;
#ifdef IS_CUT
// From where a skinned mesh rests to the space that it is posed in.
uniform mat4 rest_bound = mat4(1.0);
varying vec3 at_box;
#endif

MeshLinesPen pen_of(int kind, float height) {
    float scale = height / TENSEN_HEIGHT;
    vec4 marks = pen_marks[kind];
    vec2 hand = pen_hands[kind] * scale;
    float phase = fract(marks.w / marks.x * TENSEN_TIME);
    return MeshLinesPen(pen_inks[kind].rgb, pen_inks[kind].a * scale, max(marks.x * scale, 3.0), marks.y, marks.z > 0.0, phase, hand.x, hand.y);
}

void vertex() {
    int corner = VERTEX_ID / edge_count;
    vec3 position = VERTEX, normal = NORMAL, tangent = TANGENT;
    vec4 shape = CUSTOM1;
#ifdef IN_POSED_AXES
    // The normal and the tangent only span axes, in which the edge's own are given.
    vec3 across = unit(cross(NORMAL, TANGENT), vec3(1.0, 0.0, 0.0));
    mat3 axes = mat3(NORMAL, across, cross(NORMAL, across));
    normal = axes * CUSTOM2.xyz;
    tangent = axes * CUSTOM3.xyz;
#endif
#ifdef IS_CUT
    at_box = in_own_box((rest_bound * vec4(CUSTOM0.xyz, 1.0)).xyz);
#endif
#ifndef MOVE_VERTEX
    if (has_throb || material_grow != 0.0)
#endif
    {
        // The other end and a point of each face move too, since a hook need not turn the normal.
        vec3 middle = normal * cos(shape.x / 2.0), aside = cross(tangent, normal) * sin(shape.x / 2.0);
        vec3 points[4] = {position, position + tangent * shape.w * (corner > 1 ? -1.0 : 1.0),
                          position + cross(middle - aside, tangent) * shape.w, position + cross(tangent, middle + aside) * shape.w};
        Given given = given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE);
        for (int nth = 0; nth < 4; nth++) {
            vec3 point = points[nth], turned = normal;
            move(point, turned, vec2(0.0), given);
            points[nth] = point;
        }
        position = points[0];
        MeshLinesEdge edge = mesh_lines_edge(position, corner > 1 ? 2.0 * position - points[1] : points[1], points[2], points[3]);
        normal = edge.normal;
        tangent = edge.tangent;
        // Those points are not the faces' corners, so where the move bends them the turn is widened to leave no gap.
        shape.x = edge.turn + clamp(edge.turn * 0.25, -0.1, 0.1) * step(abs(edge.turn), 3.0);
        shape.z = max(shape.z, 0.1);
    }

    vec4 nearest = INV_PROJECTION_MATRIX * vec4(0.0, 0.0, 1.0, 1.0);
    float height = VIEWPORT_SIZE.y, focal = abs(PROJECTION_MATRIX[1].y) * height / 2.0;
    mat4 placed = VIEW_MATRIX * billboard(MODEL_MATRIX, mat3(INV_VIEW_MATRIX), material_billboard);
    MeshLinesView view = MeshLinesView(placed, focal, -nearest.z / nearest.w, PROJECTION_MATRIX[2].w == 0.0, lines_reference_depth, lines_perspective, lines_crease, lines_two_sided);
    MeshLinesVertex made = mesh_lines_vertex(position, normal, tangent, vec4(CUSTOM0.xyz, float(corner)), shape, view,
                                             pen_of(0, height), pen_of(1, height), pen_of(2, height));
    VERTEX = made.position;
    if (lines_offset > 0.0 && made.here.z > 0.0) {
        vec3 flip = vec3(1.0, 1.0, -1.0), ahead = VERTEX * flip;
        vec2 along = strip_on_screen(mat3(placed) * tangent * flip, ahead, view.orthographic), outward = made.sides.zw;
        // The way out of a border lies in its face, and that of any sharp edge is square to it.
        if (shape.y < 0.0) outward = strip_on_screen(mat3(placed) * cross(tangent, normal) * flip, ahead, view.orthographic);
        if (shape.y < 0.0 || abs(shape.x) > 1.0) outward -= along * dot(outward, along) / max(dot(along, along), 1e-30);
        VERTEX.xy += unit(vec3(outward.x, -outward.y, 0.0), vec3(0.0)).xy * lines_offset * height / TENSEN_HEIGHT * made.here.z / focal;
    }
    at_from = made.from;
    at_to = made.to;
    at_rest_from = made.rest_from;
    at_rest_to = made.rest_to;
    at_here = made.here;
    at_sides = made.sides;
}

void fragment() {
    float height = VIEWPORT_SIZE.y;
    MeshLinesVertex it = MeshLinesVertex(vec3(0.0), at_from, at_to, at_rest_from, at_rest_to, at_here, at_sides);
    vec4 ink = mesh_lines_pixel(it, lines_two_sided, pen_of(0, height), pen_of(1, height), pen_of(2, height));
#ifdef IS_CUT
    if (is_cut_at(at_box, vec2(0.0), SCREEN_UV * VIEWPORT_SIZE, MODEL_MATRIX, given_at(INV_VIEW_MATRIX, VIEWPORT_SIZE))) discard;
#endif
    ALBEDO = to_output(ink.rgb);
#ifdef EVEN_FOG
    FOG = fog_at(-VERTEX.z);
#endif
#ifdef OPAQUE
    if (ink.a < 0.5) discard;
#else
    if (ink.a <= 0.0) discard;
    ALPHA = ink.a;
#endif
}
