#version 460
// Turns the chains of solid lines into strokes.
#include "outline/lists.glsl"
#include "outline/chain.glsl"
#include "outline/stroke.glsl"
#include "outline/output.glsl"

void main() {
    BEGIN(index, thread_index(), figures, points);
    if (figure.pen.style != STYLE_SOLID || !is_taken(COUNT_POINTS, figure.points, index) || !is_whole()) return;
    Chain chain = chains[points[index].chain];
    uint nth = index - chain.first_point, steps = uint(points_in_stroke());
    if (nth % steps != 0u) return;
    Stroke stroke = stroke_of(figure.pen, uvec2(1u, chain.key));
    stroke.from = points[index].position;
    stroke.to = points[step_along(chain, index, int(min(steps, chain.count - nth)))].position;
    stroke.order = nth / steps;
    add_stroke(stroke, points[index].depth);
}
