#version 460
// Grades the canvas's colours.
#include "post/pass.glsl"

POST_ARGUMENTS(EncodeArgs);
EFFECT(Grade, grades[1]);

const float MIDDLE_GREY = 0.18;
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    Grade grade = grades[ZERO];
    if (!in_frame(pixel)) return;
    vec4 given = over(imageLoad(canvas, pixel), args.background);
    vec3 color = straight_color(given) * exp2(grade.exposure) * grade.tint;
    color = MIDDLE_GREY * pow(max(color / MIDDLE_GREY, 1e-9), vec3(grade.contrast)) * vec3(greaterThan(color, vec3(0.0)));
    color = max(mix(vec3(dot(color, LUMINANCE)), color, grade.saturation), 0.0);
    color = grade.lift + color * (1.0 - grade.lift);
    if (grade.rolloff > 0.0) {
        vec3 past = max(color - (1.0 - grade.rolloff), 0.0);
        color = min(color, 1.0 - grade.rolloff) + grade.rolloff * (1.0 - exp(-past / grade.rolloff));
    }
    imageStore(canvas, pixel, vec4(min(color, BRIGHTEST), 1.0) * given.a);
}
