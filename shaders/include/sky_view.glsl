// The sky as this frame's camera sees it.
EFFECT(Sky, given_sky);
// Lavapipe reads a uniform once for all its lanes only before any branch.
Sky sky = given_sky;
#include "sky.glsl"

// Where a point of the frame lies on the sky's map.
vec2 on_map_from(vec2 point) {
    // An orthographic camera sees one point of the sky, so it gets a lens for the sky alone.
    float focal = mix(frame.focal, float(frame.size.y) * 1.4, frame.orthographic != 0u);
    vec2 aside = (point - vec2(frame.size) / 2.0) / focal;
    return on_map(frame.forward + frame.right * aside.x - frame.up * aside.y, focal);
}
