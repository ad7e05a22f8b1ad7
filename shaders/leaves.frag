#include "core/leaves.glsl"

float phase = leaves_phase(TIME, leaves.fps);

// A material with a cut-out texture has leaves of its own, which flutter.
#define MOVES_UV
vec2 moved_uv(Surface s, vec2 uv) { return has_texture_alpha() ? leaves_flutter(uv, s.box, phase, leaves.sway) : uv; }

bool cutout(Surface s) {
    return !has_texture_alpha() && leaves_is_cut(s.box / leaves.size, box_pixel() / leaves.size, phase, leaves.sway, leaves.gaps);
}

#ifdef CALLS_SURFACE
// Colouring the leaves finds their gaps too, and to a share of a pixel.
#define SURFACE_CUTS

// The place in the gradient that the built-in leaves show, and the share of the pixel that they leave uncut.
vec2 pattern(Surface s, Box box, float height, float crown) {
    vec3 at = s.box / leaves.size;
    float pixel = box_pixel() / leaves.size;
    vec3 normal = s.normal * box.axes;
    vec3 rise = vec3(box.axes[0].y, box.axes[1].y, box.axes[2].y) * min(leaves.size * box.longest / crown, 0.4);
    float plain = leaves_band(height, leaves.bands, fwidth(height));
    float shown = plain - 0.5 * leaves.variety, inset = -1.0;
    [[unroll]] for (uint layer = 0u; layer < LEAVES_LAYERS; layer++) {
        Leaf leaf = leaves_leaf(at, layer, phase, leaves.sway);
        // A leaf is one flat colour, that of its middle, and a little lighter on one side of its midrib.
        float own = leaves_band(height - dot(leaf.offset, rise), leaves.bands, 0.0);
        float half_lit = inside(dot(leaf.aside, cross(leaf.midrib, normal)), pixel) - 0.5;
        own += leaves.variety * (0.2 * leaf.tone + 0.14 * half_lit + 0.1 * (float(layer) - 2.8));
        shown = mix(shown, own, inside(leaf.inset, pixel));
        inset = max(inset, leaf.inset);
    }
    float calm = leaves_calm(pixel);
    // Through a gap, the inside of the far wall is in shade.
    float hollow = s.front ? 0.0 : smoothstep(0.0, 0.1, -dot(normal, at) * leaves.size);
    return vec2(mix(shown, plain, calm) - 0.35 * hollow, mix(inside(leaves_uncut(inset, leaves.gaps), pixel), 1.0, calm));
}

void surface(inout Surface s) {
    Box box = this_box();
    float crown = max(box.height, 1e-3 * box.longest);
    float height = (v_world.y - box.center.y) / crown + 0.5;
    vec2 leaf = has_texture_alpha() ? vec2(leaves_band(height, leaves.bands, fwidth(height)), 1.0) : pattern(s, box, height, crown);
    s.color = leaves_color(leaves.bottom, leaves.top, leaf.x - leaves.detail * (1.0 - lightness(s.color)));
    cover *= leaf.y;
}
#endif
