#version 460
// Turns the chains of solid lines into strokes.
#include "stroke/host.glsl"
#include "stroke/chain.glsl"
#include "stroke/output.glsl"

void main() {
    BEGIN(index, POOL_POINTS, POOL_LANDINGS);
    Chain chain = CHAINS[POINTS[index].chain];
    enter_figure(chain.figure);
    if (figure.pen.style != STYLE_SOLID) return;
    uint nth = index - chain.first_point, steps = uint(points_in_stroke());
    if (nth % steps != 0u) return;
    Stroke stroke = stroke_of(uvec2(1u, chain.key));
    stroke.from = POINTS[index].position;
    stroke.to = POINTS[step_along(chain, index, int(min(steps, chain.count - nth)))].position;
    stroke.order = nth / steps;
    add_stroke_at(stroke, POINTS[index].depth);
}
