#version 460
// The template that every `line` function runs in. "effect.glsl" stands for the effect's parameters and its file.
// With no effect, it applies `lit` and `paint`.
#define ZERO gl_WorkGroupID.z
#include "stroke/lines/source.glsl"
#include "stroke/lines/color.glsl"
#include "stroke/lines/surface.glsl"
#include "lamps.glsl"
#ifdef SHADOWED
#include "shadow_maps.glsl"
#endif

layout(binding = BIND_CUTTERS, scalar) uniform Hooks { HookArgs args; };

// The address of the parameters that this thread's instance gives the function; zero if it has not got that.
uvec2 own_parameters() {
    if (thread_index() >= count_of(POOL_SAMPLES) || !is_whole_before(POOL_LANDINGS)) return uvec2(0u);
    return Word2s(args.parameters).at[INSTANCES[CURVES[SAMPLES[thread_index()].curve].instance].hooks];
}

START_HOOKS;
// A thread that has no parameters reads the samples in their place, and runs nothing.
#define PARAMETERS(Type) ARRAY(ParameterArray, Type); uvec2 given = own_parameters(); Type parameters = ParameterArray(is_null(given) ? BUFFERS.samples : given).at[0]
#define CALLS_LINE
#include "effect.glsl"

// In pixels of the scene: the shadow on a line is the mean of four places this far round it, so that a shadow's edge
// does not switch a whole line that lies along it at once.
const float PENUMBRA = 4.0;

float sunlight(vec3 world, vec3 normal, float pixel) {
#ifdef SHADOWED
    float reach = PENUMBRA * max(VIEW.pixel_scale, 0.5) * pixel, lit = 0.0;
    vec3 at = (frame.shadows.light_from_world * vec4(world + normal * reach * 1.5, 1.0)).xyz;
    for (int tap = 0; tap < 4; tap++) {
        vec2 aside = turned(vec2(0.5 + 0.5 * float(tap & 1), 0.3), tap < 2 ? vec2(1 - tap, tap) : vec2(tap - 3, 2 - tap)) * reach;
        lit += light_on_receiver(ShadowReceiver(at + vec3(aside, 0.0), vec2(reach, 0.0), vec2(0.0, reach), vec2(0.0), 3.0, reach, vec2(0.0), false, world));
    }
    return lit / 4.0;
#else
    return 1.0;
#endif
}

Line line_at(Sample own) {
    enter_instance(NODES[own.node].instance);
    cutting = CuttingArray(BUFFERS.cuttings).at[instance_index];
    vec2 aside = (own.position - VIEW.size / 2.0) * vec2(1.0, -1.0) * pixel_width(own.depth);
    Spot spot = spot_on(own.node, vec3(aside, -own.depth));
    vec3 world = (cutting.world_from_mesh * vec4(spot.position, 1.0)).xyz, to_eye = toward_eye(world);
    vec4 color = unpack_ink(own.color, which);

    Line l;
    l.width = own.radius * 2.0;
    l.color = color.rgb;
    l.alpha = color.a;
    l.position = world + frame.origin;
    l.local = (cutting.object.box_from_rest * vec4(spot.rest, 1.0)).xyz + cutting.object.middle;
    l.kind = int(drawn_kind(NODES[own.node]));
    l.hidden = own.hidden != 0u;
    l.outer = LINE_STYLE.outer != 0u && which % MOST_ROWS == LINE_STYLE.outer;
    l.normal = spot.normal == vec3(0.0) ? to_eye : transform_normal(mat3(cutting.world_from_mesh), spot.normal);
    // A sheet may be seen from behind.
    if (l.kind == LINE_BORDER && dot(l.normal, to_eye) < 0.0) l.normal = -l.normal;
    l.light = clamp(dot(l.normal, frame.to_light), 0.0, 1.0) * sunlight(world, l.normal, pixel_width(own.depth));
    LAMP_LIGHT = lamplight(world, l.normal);
    l.light = total_light(l.light, LAMP_LIGHT);
    l.uv = spot.uv;
    l.pixel = own.position;
    l.depth = own.depth;
    l.paint = clamp(spot.paint, 0.0, 1.0);
    Chain chain = CURVES[own.curve].chain;
    l.direction = direction(SAMPLES[step_along(chain, thread_index(), 3)].position - SAMPLES[step_along(chain, thread_index(), -3)].position);
    return l;
}

// What is no number is 0.
vec4 finite(vec4 value) { return mix(value, vec4(0.0), greaterThan(floatBitsToUint(value) & 0x7fffffffu, uvec4(0x7f800000u))); }

void main() {
    BEGIN(index, POOL_SAMPLES, POOL_LANDINGS);
    Sample own = SAMPLES[index];
    if (own.figure == NONE) return;
    enter_figure(own.figure);
#ifdef HAS_EFFECTS
    if (is_null(given)) return;
    Line l = line_at(own);
    direct_line(l);
    SAMPLES[index].radius = clamp(finite(vec4(l.width)).x / 2.0, 0.0, max(own.radius, float(WIDEST_DIRECTED) / 2.0 * VIEW.pixel_scale));
    uint color = pack_ink(clamp(finite(vec4(l.color, l.alpha)), 0.0, 1.0));
    if (color != pack_ink(unpack_ink(own.color, which))) SAMPLES[index].color = color;
#else
    LineStyle style = LINE_STYLE;
    if (style.lit <= 0.0 && style.paint == NONE) return;
    Line l = line_at(own);
    SAMPLES[index].radius = own.radius * (1.0 - style.lit * l.light) * (style.paint == NONE ? 1.0 : l.paint[min(style.paint, 3u)]);
#endif
}
