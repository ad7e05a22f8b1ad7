#version 460
#define ALL_TRANSLUCENT
#define READS_OBJECT
#include "surface.glsl"
#include "core/pipe.glsl"

EFFECT(Pipe, blocks[1]);
#define pipe blocks[ZERO]

#ifdef COVERAGE
void main() { emit(vec3(0.0), base_color().a); }
#else

float range_to(vec3 world) { return frame.orthographic != 0u ? dot(world - frame.eye, frame.forward) : distance(world, frame.eye); }

float fade(Box box) {
    vec3 away = frame.orthographic != 0u ? frame.forward : unit(box.center - frame.eye, frame.forward);
    // Even a sheet that faces the camera has some depth to fade over.
    float middle = range_to(box.center), reach = max(dot(abs(away * box.axes), box.half_size), 0.4 * box.longest);
    float start = (args.facts & PIPE_HAS_START) != 0u ? pipe.fade_start : max(middle - reach, 0.0);
    float end = (args.facts & PIPE_HAS_END) != 0u ? pipe.fade_end : max(middle + reach, start);
    return pipe_fade(range_to(v_world), start, end);
}

void main() {
    vec4 base = base_color();
    Box box = this_box();
    vec3 size = 2.0 * box.half_size / box.longest, view = to_eye();
    vec3 axis = size.y > 0.999 ? box.axes[1] : size.x > 0.999 ? box.axes[0] : box.axes[2];
    // The longest side is the tube's axis only as far as the object is long and thin.
    float girth = size.x + size.y + size.z - 1.0 - min(size.x, min(size.y, size.z));
    float miss = pipe_miss(dot(surface_normal(), view), dot(view, axis) * (1.0 - smoothstep(0.2, 0.9, girth)));

    float along = dot(v_world - box.center, axis) / box.longest;
    float hue = pipe.hue + pipe.cycles * along + pipe.iridescence * miss * miss - fract(pipe.flow * frame.time);
    vec3 tint = blend(vec3(1.0), pipe_rainbow(hue), pipe.saturation) * mix(1.0, lightness(base.rgb), pipe.detail);
    // On a flat face a rim would spread into a sheet.
    float rim = pipe.rim * (dot(fwidth(v_normal), vec3(1.0)) > 1e-5 ? 1.0 : 0.15);
    vec4 glass = pipe_glass(tint, miss, fwidth(miss), pipe.thickness, rim, pipe.opacity);
    // The far wall is faint by default, or its hues would cancel the near wall's to grey.
    emit(glass.rgb, base.a, 1.0, glass.a * fade(box) * (gl_FrontFacing ? 1.0 : pipe.far_wall));
}
#endif
