/// Much of GLSL that Godot's language lacks. Each part shows in the colour, so a wrong translation does too.

uniform int mode : hint_enum("plain", "odd:3", "even, too") = 3;
uniform vec2 scale = vec2(3.0, 2.0);
uniform ivec2 steps = ivec2(2, 5);
uniform uint seed = 7u;
uniform bool visible = true;
uniform vec4 wash : source_color = vec4(0.2, 0.4, 0.9, 0.5);
uniform sampler2D paint : source_color;

struct Cell { vec2 at; float weights[3]; };
const float TONES[4] = { 0.1, 0.9, 0.4, 0.7 };
float total = TIME * 0.1;
int calls;

float turn(float x) { calls++; return fract(x + total); }
vec2 turn(vec2 x) { return mat2(0, 1, -1, 0) * x; }
vec3 read(sampler2D image, vec2 uv) { return texture(image, uv).rgb; }

void split(vec2 uv, out Cell cell) {
    vec2 whole;
    cell.at = modf(abs(uv), whole);
    for (int i = 0; i < 3; i++) cell.weights[i] = TONES[(int(whole.x) + int(whole.y) * 2 + i) % 4];
}

void surface(inout Surface s) {
    calls = 0;
    Cell cell;
    split(turn(s.box.xy) * scale * 2, cell);
    float sum = 0;
    int n = 0;
    do {
        if (n == steps.x) continue;
        if (n > 3 && turn(sum) >= 0) break;
        sum += cell.weights[n % 3] / 4;
    } while (++n < steps.y);
    switch (mode) {
        case 0: sum = 0; break;
        case 3: sum *= 0.5;
        case 4: sum += 0.1; break;
        default: sum = 1;
    }
    bvec2 far = greaterThan(cell.at, vec2(0.5));
    s.color = vec3(sum, mix(vec2(0.1), vec2(0.3 * calls, float(seed << 1 & 12u) / 16), far));
    s.color.gb = visible ? s.color.bg : vec2(0);
    s.color = mix(s.color * read(paint, s.uv), wash.rgb, wash.a * s.light);
}
