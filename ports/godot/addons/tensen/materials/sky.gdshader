// Generated from tensen's own sources by scripts/ports. Do not edit.
// Paints tensen's sky along the eye's ray.
shader_type sky;

#include "res://addons/tensen/materials/color.gdshaderinc"

/** Colour straight up. */
uniform vec3 zenith : source_color = vec3(0.22745098, 0.13333334, 0.76862746);
/** Colour between the zenith and the horizon. */
uniform vec3 middle : source_color = vec3(0.9411765, 0.26666668, 0.61960787);
/** Colour at the horizon. */
uniform vec3 horizon : source_color = vec3(1.0, 0.72156864, 0.46666667);
/** Colour straight down, which the nearer clouds take on. */
uniform vec3 nadir : source_color = vec3(0.27058825, 0.09803922, 0.72156864);
/** Height above the horizon at which the zenith's colour is reached. */
uniform float spread : hint_range(2.0, 80.0) = 24.0;
/** How far the horizon lies below eye level, so that a camera that looks down sees sky. */
uniform float dip : hint_range(-45.0, 60.0) = 12.0;
/** Colour of the sun. */
uniform vec3 sun : source_color = vec3(1.0, 0.9490196, 0.6509804);
/** Its radius; 0 is no sun. */
uniform float sun_size : hint_range(0.0, 30.0) = 8.0;
/** Where it sets: 0 is toward -Z and 90 toward +X. */
uniform float sun_bearing : hint_range(-360.0, 360.0) = 0.0;
/** Colour of the farthest clouds. */
uniform vec3 cloud : source_color = vec3(1.0, 0.8509804, 0.9019608);
/** Whether there are clouds in the sky, and a sea of them below the horizon. */
uniform bool clouds = true;
/** Height of the towers on the horizon; 0 is none. */
uniform float skyline : hint_range(0.0, 30.0) = 6.0;
/** How many stars there are. */
uniform float stars : hint_range(0.0, 1.0) = 0.5;
/** Time after which its motion repeats. */
uniform float period : hint_range(0.1, 3600.0) = 8.0;

// An exported scene keeps this up to date. Below 0, time is Godot's.
uniform float node_time = -1.0;

struct Host {
    float pixel_size;
    float phase;
};

// A painted sky, with the parameters `sky`. It is drawn on a Mercator map, where circles stay round: X is the bearing
// and Y the height above the horizon, both about in radians.
// Mixing colours and drawing edges as an illustrator would.
#ifndef PAINT_GLSL
#define PAINT_GLSL
// Steps that look even. Mixed in linear light, the brighter colour would take over at once.
vec3 blend(vec3 first, vec3 second, float share) {
    vec3 root = mix(sqrt(first), sqrt(second), clamp(share, 0.0, 1.0));
    return root * root;
}

// The share of a pixel that is inside a shape. `inset` is how far inside its middle is, and `pixel` its width.
float inside(float inset, float pixel) { return clamp(0.5 + inset / max(pixel, 1e-9), 0.0, 1.0); }

// How light a colour looks, from 0 to 1, whatever its hue.
float lightness(vec3 color) { return sqrt(max(color.r, max(color.g, color.b))); }

// A vector turned anticlockwise.
vec2 turned(vec2 v, float angle) { return v * cos(angle) + vec2(-v.y, v.x) * sin(angle); }
#endif
// Seeded random numbers that are the same on every GPU.
#ifndef RANDOM_GLSL
#define RANDOM_GLSL
uint scramble(uint x) {
    x = (x ^ (x >> 15u)) * 0x2c9277b5u;
    x = (x ^ (x >> 13u)) * 0xac564b05u;
    return x ^ (x >> 16u);
}

// From 0 up to 1.
float random(uint a, uint b, uint c) {
    return float(scramble(scramble(scramble(a + 0x9e3779b9u) + b) + c) >> 8u) / 16777216.0;
}
#endif

// The size of a pixel on the map, and the angle of the sky's motion.

// The map is cut into `count` columns. Gives the number of column `index`, counted round the horizon.
uint column_of(float index, float count) { return uint(index - count * floor((index + 0.5) / count)); }

// The angle round the horizon from the sun to a bearing.
float from_sun(float bearing) { return (fract((bearing - radians(sun_bearing)) / TAU + 0.5) - 0.5) * TAU; }

vec3 air(float height) {
    float share = height / radians(spread);
    return blend(blend(from_source(horizon), from_source(middle), share / 0.42), from_source(zenith), (share - 0.42) / 0.58);
}

// Flat bands that melt into each other through halftone dots.
vec3 bands(inout Host host, vec2 at) {
    const float CELL = TAU / 520.0;
    float band = radians(spread) / 8.0, index = floor(at.y / band);
    vec2 screen = fract(vec2(at.x + at.y, at.x - at.y) / CELL) - 0.5;
    float radius = 0.72 * (fract(at.y / band) - 0.4) / 0.6;
    float dots = inside(radius - length(screen), 1.4 * host.pixel_size / CELL) * float(radius > 0.0);
    dots = mix(dots, clamp(radius * 1.4, 0.0, 1.0), smoothstep(0.12, 0.3, host.pixel_size / CELL));
    return mix(air(index * band), air((index + 1.0) * band), dots);
}

vec3 stars_(inout Host host, vec3 color, vec2 at) {
    const float COUNT = 84.0, CELL = TAU / COUNT;
    vec2 cell = floor(at / CELL);
    uvec2 id = uvec2(column_of(cell.x, COUNT), uint(int(cell.y)));
    // Cells shrink toward the pole, where stars would crowd.
    float height = (cell.y + 0.5) * CELL, chance = stars * (1.0 - smoothstep(0.8, 2.2, height));
    if (height < 0.4 * radians(spread) || random(id.x, id.y, 1u) >= chance) return color;
    vec2 offset = abs(at - (cell + 0.2 + 0.6 * vec2(random(id.x, id.y, 2u), random(id.x, id.y, 3u))) * CELL);
    float own = random(id.x, id.y, 4u);
    float size = CELL * (0.05 + 0.13 * own * own) * (0.75 + 0.25 * sin(4.0 * host.phase + 40.0 * own));
    // Four points: a square with a circle bitten out of each corner.
    float inset = min(length(offset - size) - size, size - max(offset.x, offset.y));
    return mix(color, own > 0.5 ? from_source(sun) : from_source(cloud), inside(inset, host.pixel_size));
}

vec3 sun_(inout Host host, vec3 color, vec2 at) {
    float radius = radians(sun_size);
    if (radius == 0.0) return color;
    vec2 offset = vec2(from_sun(at.x), at.y - 0.6 * radius);
    float away = length(offset);
    for (int ring = 3; ring > 0; ring--) {
        float reach = radius * (1.0 + 0.2 * float(ring) + 0.015 * sin(2.0 * host.phase - float(ring)));
        color = blend(color, from_source(horizon), 0.22 * inside(reach - away, host.pixel_size));
    }
    // Scan lines sink through its lower half.
    float spacing = radius * 0.17, low = clamp(0.45 - offset.y / radius, 0.0, 1.0);
    float slit = (abs(fract(offset.y / spacing + 4.0 * host.phase / TAU) - 0.5) - 0.3 * sqrt(low)) * spacing;
    float cover = inside(radius - away, host.pixel_size) * inside(slit + host.pixel_size * max(0.5 - 4.0 * low, 0.0), host.pixel_size);
    return mix(color, from_source(sun), cover);
}

// Long clouds of stacked, round-ended bars.
vec3 streaks(inout Host host, vec3 color, vec2 at) {
    const float COUNT = 13.0, CELL = TAU / COUNT;
    float index = floor(at.x / CELL);
    if (abs(from_sun((index + 0.5) * CELL)) < CELL / 2.0) return color;
    uint id = column_of(index, COUNT);
    float height = radians(spread) * (0.3 + 0.45 * random(id, 0u, 5u)), inset = -1.0;
    for (uint bar = 0u; bar < 3u; bar++) {
        float own = random(id, bar, 6u);
        vec2 middle_ = vec2((index + 0.32 + 0.36 * own) * CELL + 0.012 * sin(host.phase + 9.0 * own), height + 0.015 * float(bar));
        vec2 offset = abs(at - middle_) - vec2(bar == 1u ? 0.04 : 0.06 + 0.05 * random(id, bar, 7u), 0.0);
        inset = max(inset, 0.0085 - length(max(offset, 0.0)));
    }
    return mix(color, blend(air(height - 0.06), from_source(cloud), 0.25), inside(inset, host.pixel_size));
}

// One row of server towers, with lights that blink.
vec3 towers(inout Host host, vec3 color, vec2 at, uint row) {
    float count = row == 0u ? 170.0 : 110.0, cell = TAU / count, index = floor(at.x / cell);
    uint id = column_of(index, count);
    float own = random(id, row, 8u), x = at.x - (index + 0.5) * cell;
    // They are low in front of the sun.
    float clearing = smoothstep(0.0, 0.5, abs(from_sun((index + 0.5) * cell)));
    float top = radians(skyline) * (0.2 + 0.8 * own * own) * (row == 0u ? 1.0 : 0.8) * (0.35 + 0.65 * clearing);
    float half_width = cell * (0.32 + 0.14 * random(id, row, 9u));
    float inset = min(half_width - abs(x), top - at.y);
    if (own > 0.75) inset = max(inset, min(cell * 0.03 - abs(x), top + cell * 0.45 - at.y));
    vec3 wall = blend(blend(from_source(middle), from_source(nadir), row == 0u ? 0.12 : 0.45), from_source(horizon), row == 0u ? 0.22 : 0.0);
    vec2 pane = vec2(x, top - at.y) / (cell * 0.2) + vec2(1.5, -0.6);
    if (row == 1u && pane.x > 0.0 && pane.x < 3.0 && pane.y > 0.0) {
        float lamp = random(id, uint(pane.x) + 3u * uint(pane.y), 10u);
        vec2 edge = 0.27 - abs(fract(pane) - 0.5);
        float on = float(lamp < 0.5 && fract(host.phase / TAU + 20.0 * lamp) < 0.75);
        wall = mix(wall, from_source(sun), 0.7 * on * inside(min(edge.x, edge.y) * cell * 0.2, host.pixel_size));
    }
    return mix(color, wall, inside(inset, host.pixel_size));
}

const uint SEA_ROWS = 7u;

// The height of a row of the sea, and the clouds in it.
float row_level(float row) { return -0.012 - 0.03 * row - 0.011 * row * row; }
float row_count(float row) { return floor(130.01 / (1.0 + 0.55 * row)); }

vec3 row_color(float row) {
    float share = max(row, 0.0) / float(SEA_ROWS - 1u);
    return blend(blend(from_source(cloud), from_source(middle), 0.25 + share * 3.0), from_source(nadir), sqrt(share) * 1.7 - 0.5);
}

// One row of round clouds, each with a lighter rim.
vec3 cloud_row(inout Host host, vec3 color, vec2 at, float row) {
    float count = row_count(row), cell = TAU / count, level = row_level(row);
    float inset = level - at.y, core = inset - 0.2 * cell;
    float x = at.x + 0.12 * cell * sin(host.phase + 2.0 * row);
    // No cloud reaches past the middle of its neighbour, so only the two nearest count.
    for (int side = 0; side < 2; side++) {
        float index = floor(x / cell - 0.5) + float(side);
        float own = random(column_of(index, count), uint(row), 11u);
        float radius = cell * (0.52 + 0.42 * own + 0.025 * sin(2.0 * host.phase + 30.0 * own));
        vec2 offset = vec2(x - (index + 0.5) * cell, at.y - level + 0.15 * cell);
        inset = max(inset, radius - length(offset));
        core = max(core, radius - length(offset + cell * vec2(0.05, 0.13)));
    }
    float share = row / float(SEA_ROWS - 1u);
    vec3 body = row_color(row), rim = blend(body, blend(from_source(cloud), from_source(middle), 1.5 * share), 0.45 - 0.3 * share);
    return row < float(SEA_ROWS) ? mix(color, mix(rim, body, inside(core, host.pixel_size)), inside(inset, host.pixel_size)) : color;
}

// Rows of clouds, each nearer, larger and deeper in colour than the one above.
vec3 sea(inout Host host, vec3 color, vec2 at) {
    // Below its clouds a row is flat and hides those before it. Only the next two can have clouds at that height.
    float passed = 0.0;
    for (uint row = 0u; row < SEA_ROWS; row++) {
        passed += step(at.y + host.pixel_size / 2.0, row_level(float(row)) - 0.2 * TAU / row_count(float(row)));
    }
    return cloud_row(host, cloud_row(host, passed > 0.0 ? row_color(passed - 1.0) : color, at, passed), at, passed + 1.0);
}

// Where a ray lands on the map, for a lens of `focal` pixels. It sets `pixel_size`.
vec2 on_map(inout Host host, vec3 ray, float focal) {
    float level = max(length(ray.xz), 1e-4);
    host.pixel_size = 1.0 / (focal * level);
    return vec2(atan(ray.x, 1e-12 - ray.z), asinh(ray.y / level) + asinh(tan(radians(dip))));
}

// The sea hides the air below this height, and above the next there are neither towers nor sea.
const float AIR_BOTTOM = -0.03;
float ground_top() { return radians(skyline) + 0.03; }

// A caller that knows that there is no air, or no ground, saves their cost.
vec3 sky_color(inout Host host, vec2 at, float time, bool has_air, bool has_ground) {
    host.phase = TAU * fract(time / period);
    vec3 color = from_source(horizon);
    if (has_air && at.y > AIR_BOTTOM) {
        color = sun_(host, stars_(host, bands(host, at), at), at);
        if (uint(clouds) != 0u) color = streaks(host, color, at);
        if (has_ground && skyline > 0.0 && at.y < ground_top()) color = towers(host, towers(host, color, at, 0u), at, 1u);
    }
    if (!has_ground) return color;
    return uint(clouds) != 0u ? sea(host, color, at) : mix(color, blend(from_source(horizon), from_source(nadir), -2.0 * at.y), inside(-at.y, host.pixel_size));
}


void sky() {
    Host host;
    float turn = sqrt(length(dFdx(EYEDIR)) * length(dFdy(EYEDIR)));
    vec2 at = on_map(host, EYEDIR, 1.0 / max(turn, 1e-6));
    COLOR = to_output(sky_color(host, at, node_time < 0.0 ? TIME : node_time, true, true));
}
