#include "core/pipe.glsl"

float range_to(vec3 world) { return frame.orthographic != 0u ? dot(world - frame.eye, frame.forward) : distance(world, frame.eye); }

float fade(Box box) {
    if (GIVEN(PIPE_FADE_START) && GIVEN(PIPE_FADE_END)) return pipe_fade(range_to(v_world), pipe.fade_start, pipe.fade_end);
    vec3 away = frame.orthographic != 0u ? frame.forward : unit(box.center - frame.eye, frame.forward);
    // Even a sheet that faces the camera has some depth to fade over.
    float middle = range_to(box.center), reach = max(dot(abs(away * box.axes), box.half_size), 0.4 * box.longest);
    float start = GIVEN(PIPE_FADE_START) ? pipe.fade_start : max(middle - reach, 0.0);
    float end = GIVEN(PIPE_FADE_END) ? pipe.fade_end : max(middle + reach, start);
    return pipe_fade(range_to(v_world), start, end);
}

void surface(inout Surface s) {
    Box box = this_box();
    // The longest side is the tube's axis only as far as the object is long and thin.
    float miss = pipe_miss(dot(s.normal, s.view), dot(s.view, box.lengthwise) * box.slenderness);

    float along = dot(v_world - box.center, box.lengthwise) / box.longest;
    float hue = pipe.hue + pipe.cycles * along + pipe.iridescence * miss * miss - fract(pipe.flow * frame.time);
    vec3 tint = blend(vec3(1.0), pipe_rainbow(hue), pipe.saturation) * mix(1.0, lightness(s.color), pipe.detail);
    // On a flat face a rim would spread into a sheet.
    float rim = pipe.rim * (dot(fwidth(v_normal), vec3(1.0)) > 1e-5 ? 1.0 : 0.15);
    vec4 glass = pipe_glass(tint, miss, fwidth(miss), pipe.thickness, rim, pipe.opacity);
    s.color = glass.rgb;
    // The far wall is faint by default, or its hues would cancel the near wall's to grey.
    s.alpha *= glass.a * fade(box) * (s.front ? 1.0 : pipe.far_wall);
}
