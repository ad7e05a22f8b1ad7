#include "core/throb.glsl"

// Far from the model's origin, a float could not hold so small a move.
#define ABOUT_MIDDLE

void vertex(inout Vertex v) {
    vec3 size = 2.0 * job.half_size / v.size;
    vec3 lengthwise = size.y > 0.6 ? vec3(0.0, 1.0, 0.0) : size.x > size.z ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 direction = unit(throb.direction, lengthwise);
    vec3 travel = direction / max(dot(abs(direction), size), 0.05);
    float breathing = fract(TIME / throb.breath_period + throb.phase);
    float beat = fract(TIME / throb.pulse_period + throb.phase);

    // The normal follows from how three neighbouring points move.
    const float NEAR = 1.0 / 512.0;
    vec3 moves[4];
    [[unroll]] for (int i = 0; i < 4; i++) {
        vec3 from = v.box + NEAR * vec3(i == 0, i == 1, i == 2);
        moves[i] = throb_move(from, travel, throb.breath, breathing, throb.pulse, beat, throb.width) - from;
    }
    mat3 stretch = mat3(1.0) + mat3(moves[0] - moves[3], moves[1] - moves[3], moves[2] - moves[3]) / NEAR;
    v.position += moves[3] * v.size;
    v.normal = transform_normal(stretch, v.normal);
}
