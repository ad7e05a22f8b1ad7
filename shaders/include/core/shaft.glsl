// An endless shaft. X and Y lie in its opening, from the middle, and Z is the depth below it.
// `opening` is half its size.
#include "core/paint.glsl"
#include "core/random.glsl"

// How far inside the opening a point is; negative outside.
float shaft_inset(vec2 at, vec2 opening, bool is_round) {
    vec2 inset = opening - abs(at);
    return is_round ? (1.0 - length(at / opening)) * min(opening.x, opening.y) : min(inset.x, inset.y);
}

// Where a ray from `start` meets a wall, or the floor at `depth`.
vec3 shaft_hit(vec2 start, vec3 ray, vec2 opening, bool is_round, float depth) {
    vec2 sides = (opening - sign(ray.xy) * start) / max(abs(ray.xy), 1e-9);
    float reach = min(sides.x, sides.y);
    if (is_round) {
        vec2 from = start / opening;
        vec2 way = ray.xy / opening;
        float a = dot(way, way);
        float b = dot(from, way);
        reach = a < 1e-12 ? 1e9 : (sqrt(max(b * b - a * (dot(from, from) - 1.0), 0.0)) - b) / a;
    }
    return vec3(start, 0.0) + ray * clamp(reach, 0.0, depth / ray.z);
}

// A place on the wall, in columns of dots. A whole number of them goes round, so there is no seam.
struct ShaftWall {
    float column;
    float columns;
    // The length of a column here, and the way in which columns count up.
    float width;
    vec2 tangent;
};

ShaftWall shaft_wall(vec2 hit, vec2 opening, bool is_round, float spacing) {
    ShaftWall wall;
    vec2 at = hit / opening;
    if (is_round) {
        // Close to the arc length of an ellipse; `width` makes up for the rest.
        float angle = atan(at.y, at.x + 1e-12);
        float mean = (opening.x + opening.y) * 0.5;
        float skew = (opening.y - opening.x) * 0.5 / mean;
        vec2 around = normalize(at + vec2(1e-12, 0.0));
        vec2 velocity = vec2(-around.y, around.x) * opening;
        wall.columns = max(floor(6.28318530718 * mean / spacing + 0.5), 1.0);
        wall.column = ((angle + skew * at.x * at.y) / 6.28318530718 + 0.5) * wall.columns;
        wall.width = length(velocity) / max(1.0 + skew * (around.x * around.x - around.y * around.y), 1e-6) * 6.28318530718 / wall.columns;
        wall.tangent = normalize(velocity);
        return wall;
    }
    vec2 counts = max(floor(2.0 * opening / spacing + 0.5), 1.0);
    wall.columns = 2.0 * (counts.x + counts.y);
    bool along_x = abs(at.y) > abs(at.x);
    float side = (along_x ? -at.y : at.x) < 0.0 ? -1.0 : 1.0;
    wall.column = along_x ? (0.5 + 0.5 * side * at.x) * counts.x : counts.x + (0.5 + 0.5 * side * at.y) * counts.y;
    wall.column += side < 0.0 ? counts.x + counts.y : 0.0;
    wall.width = along_x ? 2.0 * opening.x / counts.x : 2.0 * opening.y / counts.y;
    wall.tangent = along_x ? vec2(side, 0.0) : vec2(0.0, side);
    return wall;
}

// How much of the pixel a dot covers, and how brightly that dot is lit. `dx` and `dy` are the steps of the hit
// from pixel to pixel, `size` is a share of `spacing`, and `cycle` runs from 0 to 1.
vec2 shaft_dot(ShaftWall wall, float depth, vec3 dx, vec3 dy, float spacing, float size, float lit, float cycle, uint seed) {
    float row = floor(depth / spacing);
    float column = wall.column + fract(row * 0.5);
    vec2 offset = vec2((fract(column) - 0.5) * wall.width, depth - (row + 0.5) * spacing);
    float radius = 0.5 * size * min(spacing, wall.width * 1.1);
    vec3 outward = vec3(wall.tangent * offset.x, offset.y) / max(length(offset), 1e-9);
    float cover = inside(radius - length(offset), abs(dot(outward, dx)) + abs(dot(outward, dy)));

    // Each dot has its own rate and its own start.
    uint own = scramble(scramble(uint(column) % uint(wall.columns) + seed * 4099u) + uint(row));
    float moment = fract(cycle * float(1u + own % 3u) + float(own >> 16) / 65536.0);
    float on = clamp((lit * 0.56 - abs(moment - 0.5)) / 0.06, 0.0, 1.0);

    // Dots too small to draw give way to their average.
    float calm = smoothstep(0.25, 0.7, max(length(dx), length(dy)) / spacing);
    return mix(vec2(size > 0.0 ? cover : 0.0, on), vec2(0.785 * size * size, lit), calm);
}

// The middle of a platform's top. Each is a golden angle further round than the one above.
vec3 shaft_platform(uint layer, vec2 opening, float size, float gap, float bob, float cycle, uint seed) {
    float angle = 2.39996 * float(layer + seed % 1024u) + 4.0;
    float drift = bob * sin(6.28318530718 * cycle + 1.7 * float(layer));
    return vec3(vec2(cos(angle), sin(angle)) * (opening - size * 0.6) * 0.85, gap * (float(layer) + 0.6 + drift));
}

// How far a layer seems to move for each unit of depth. Bump offset leaves out the division, and so falls
// short at a slant.
vec2 shaft_parallax(vec3 ray, bool bump) { return bump ? ray.xy : ray.xy / ray.z; }

// How far inside a platform's top, and inside all of it, a ray passes. It crosses the plane of the top at
// `at`, from the platform's middle, and moves on by `run` until the plane of the underside.
vec2 shaft_platform_insets(vec2 at, vec2 run, float radius, bool is_round) {
    if (is_round) {
        float nearest = clamp(-dot(at, run) / max(dot(run, run), 1e-18), 0.0, 1.0);
        return radius - vec2(length(at), length(at + run * nearest));
    }
    vec2 middle = at + run * 0.5;
    vec2 beyond = abs(middle) - abs(run) * 0.5;
    float aside = abs(middle.x * run.y - middle.y * run.x) / max(abs(run.x) + abs(run.y), 1e-9);
    return radius - vec2(max(abs(at.x), abs(at.y)), max(max(beyond.x, beyond.y), aside));
}

// A colour seen through the fog, `share` of the way down to where nothing else is left.
vec3 shaft_fog(vec3 color, float share, vec3 glow, vec3 fog) {
    float clear = 1.0 - clamp(share, 0.0, 1.0);
    float thick = 1.0 - clear * clear;
    // Two steps of `blend`, with no squaring between them.
    vec3 root = mix(mix(sqrt(color), sqrt(glow), min(thick / 0.6, 1.0)), sqrt(fog), smoothstep(0.45, 1.0, thick));
    return root * root;
}
