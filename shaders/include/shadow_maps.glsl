// Reads the sun's cascaded shadow maps. It takes no derivatives, so any stage may use it.
//
// Each texel is compared with the receiver's own plane, which needs next to no bias. The silhouette map then says which
// of the four texels round a point are on its side of a caster's edge.
#include "shadow_edge.glsl"

layout(binding = BIND_SHADOW) uniform sampler2DArray shadow_depths;
layout(binding = BIND_SHADOW_EDGES) uniform usampler2DArray shadow_edges;
layout(binding = BIND_CASCADES, scalar) uniform CascadeBlock { Cascade cascades[MOST_CASCADES]; };

// A pixel of a surface, as the light sees it: Z is toward the light.
struct ShadowReceiver {
    vec3 at;
    // From one pixel to the next, and a pixel's length toward the eye.
    vec2 across, down;
    vec3 to_eye;
    // How fast its Z grows with X and Y.
    vec2 slope;
    // How far above it a caster must be: in texels, and in the world's units.
    float bias, rounding;
    // Moves `at`, by a texel's length times this.
    vec3 lift;
};

// A cell is plain, or near a line of the silhouette map, or on an edge that has none, as a cut-out's has not.
const uint CELL_IS_PLAIN = 0u, CELL_HAS_LINE = 1u, CELL_IS_ROUGH = 2u;

// The light at `offset` from a receiver that is in a map's cells. `kind` comes in as that of the receiver's own cell.
float shadow_tap(ShadowReceiver it, vec2 offset, float layer, float rise, inout uint kind) {
    vec2 cell = floor(it.at.xy + offset), place = it.at.xy + offset - cell;
    vec3 where = vec3((cell + 0.75) / frame.shadows.texels, layer);
    vec4 x = CELL_CORNERS_X - place.x, y = CELL_CORNERS_Y - place.y;
    vec4 above = (textureGather(shadow_depths, where) - it.at.z) * rise - it.slope.x * (x + offset.x) - it.slope.y * (y + offset.y) - it.bias;
    uint word = textureLod(shadow_edges, where, 0.0).r;
    vec4 lit = step(above, vec4(0.0));
    float highest = greatest_corner(above), any_lit = greatest_corner(lit);
    bool is_sharp = kind == CELL_HAS_LINE;
    kind = CELL_IS_PLAIN;

    if (highest > 0.0 && highest < 12.0 + 4.0 * length(it.to_eye)) {
        // So near a caster may be a wall that rises from the receiver. Its plane tells on which side of the crease the
        // point is. A pixel's middle may be just behind that wall, so the point is taken a little toward the eye.
        vec2 corner = above.x == highest ? vec2(0.0, 1.0) : above.y == highest ? vec2(1.0) : vec2(above.z == highest, 0.0);
        vec4 wall = (textureGather(shadow_depths, where + vec3(2.0 * corner - 1.0, 0.0) / frame.shadows.texels) - it.at.z) * rise;
        vec2 slope = vec2(wall.y - wall.x, wall.x - wall.w), tilt = slope - it.slope;
        float here = highest + dot(tilt, place - corner), doubt = 0.05 * length(tilt) + it.bias;
        bool is_crease = abs(wall.x - wall.y + wall.z - wall.w) < doubt && greatest_corner(lit * (here + tilt.x * x + tilt.y * y)) < doubt;
        bool is_before = here + dot(slope, it.to_eye.xy) - it.to_eye.z < 0.0;
        if (is_crease && (is_before || any_lit > 0.0)) return float(is_before);
        if (any_lit > 0.0) lit = step(above, vec4(2.0));
    }
    if (word == 0u && (any_lit == 0.0 || lit == vec4(1.0))) return any_lit;

    kind = word != 0u ? CELL_HAS_LINE : CELL_IS_ROUGH;
    vec4 weights = (1.0 - abs(x)) * (1.0 - abs(y));
    if (word <= BESIDE_SHADOW_EDGE) return is_sharp ? step(0.5, dot(weights, lit)) : dot(weights, lit);
    vec3 line = unpack_shadow_edge(word);
    vec4 outside = corners_outside(line) * (weights + 0.01), outer = max(outside, 1e-9), inner = max(-outside, 1e-9);
    float ramp = 0.25 * (abs(dot(line.xy, it.across)) + abs(dot(line.xy, it.down))) + 1e-6;
    float out_of_caster = clamp(0.5 + (dot(line.xy, place - 0.5) - line.z) / ramp, 0.0, 1.0);
    return mix(dot(inner, lit) / dot(inner, vec4(1.0)), dot(outer, lit) / dot(outer, vec4(1.0)), out_of_caster);
}

float light_in_cascade(ShadowReceiver it, Cascade cascade) {
    float rise = frame.shadows.depth * cascade.scale;
    it.at += it.lift / cascade.scale;
    it.at = vec3(it.at.xy * cascade.scale - cascade.shift, (it.at.z - frame.shadows.back) / frame.shadows.depth);
    // Nothing casts a shadow outside what was drawn.
    if (any(lessThan(it.at.xy, cascade.min)) || any(greaterThan(it.at.xy, cascade.max))) return 1.0;
    it.bias += it.rounding * cascade.scale;
    float pixel = max(length(it.across), length(it.down)) * cascade.scale, shrunk = cascade.scale * min(8.0 / pixel, 1.0);
    it.across *= shrunk;
    it.down *= shrunk;
    it.to_eye *= shrunk;

    // One tap settles most pixels. One near an edge takes four more: at its samples, or wider to smooth a rough edge.
    uint kind = CELL_IS_PLAIN, turn = 0u;
    vec2 way = vec2(0.0);
    float sum = 0.0;
    do {
        uint found = kind;
        vec2 offset = kind == CELL_IS_ROUGH ? way * max(pixel, 2.0) : it.across * way.x + it.down * way.y;
        float lit = shadow_tap(it, clamp(offset, -3.0, 3.0), cascade.layer, rise, found);
        kind = turn == 0u ? found : kind;
        sum += turn > 0u ? lit / 4.0 : kind == CELL_IS_PLAIN ? lit : 0.0;
        way = turn == 0u ? vec2(SAMPLES_ACROSS[0], SAMPLES_DOWN[0]) : vec2(-way.y, way.x);
    } while (++turn < 5u && kind != CELL_IS_PLAIN);
    return kind == CELL_IS_ROUGH ? clamp(0.5 + (sum - 0.5) / clamp(0.6 * pixel, 0.15, 1.0), 0.0, 1.0) : sum;
}

// How much of the sun reaches a receiver that is `distance` along the view.
float light_on_receiver(ShadowReceiver it, float distance) {
    uint map = uint(dot(step(frame.shadows.near_ends, vec4(distance)) + step(frame.shadows.far_ends, vec4(distance)), vec4(1.0)));
    // Toward its end a map gives way to the next.
    float lit = 0.0, left = 1.0;
    uint turn = 0u;
    // Each turn's values are read before it: SwiftShader gets those wrong that a pixel reads in its last.
    Cascade cascade = cascades[within(map, MOST_CASCADES)];
    do {
        float share = turn == 0u ? clamp((cascade.end - distance) / cascade.fade, 0.0, 1.0) : left;
        lit += share * light_in_cascade(it, cascade);
        left -= share;
        cascade = cascades[within(map + 1u, MOST_CASCADES)];
    } while (++turn < 2u && left > 0.0);
    return lit;
}
