// Smoothing a side by its neighbours.

// The sides from four before this thread's to four after it. An open chain repeats its ends.
uint nearby[9];
vec2 traced[9];

void find_nearby(uint side) {
    nearby[4] = side;
    [[unroll]] for (int i = 0; i < 4; i++) {
        uint next = SIDES[nearby[4 + i]].next, previous = SIDES[nearby[4 - i]].previous;
        nearby[5 + i] = next == NONE ? nearby[4 + i] : next;
        nearby[3 - i] = previous == NONE ? nearby[4 - i] : previous;
    }
    [[unroll]] for (int i = 0; i < 9; i++) traced[i] = SIDES[nearby[i]].position;
}

vec2 heading(vec2 from, vec2 to) { return (to - from) / max(distance(from, to), 1e-6); }

// A corner stays as sharp as it was traced.
vec2 smoothed(vec2 a, vec2 b, vec2 c, vec2 middle, vec2 e, vec2 f, vec2 g) {
    float straightness = dot(heading(a, middle), heading(middle, g));
    return mix(middle, (b + f + 4.0 * (c + e) + 6.0 * middle) / 16.0, smoothstep(0.7, 0.92, straightness));
}
#define SMOOTHED(i) smoothed(traced[i - 3], traced[i - 2], traced[i - 1], traced[i], traced[i + 1], traced[i + 2], traced[i + 3])
