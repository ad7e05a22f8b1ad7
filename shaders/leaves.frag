#version 460
#define READS_OBJECT
#include "surface.glsl"
#include "core/leaves.glsl"

EFFECT(Leaves, blocks[1]);
#define leaves blocks[ZERO]

// The place in the gradient that the built-in leaves show, and the share of the pixel that they leave uncut.
vec2 pattern(Box box, float height, float crown, float phase) {
    vec3 at = v_rest / leaves.size;
    float pixel = max(length(dFdx(at)), length(dFdy(at)));
    vec3 normal = surface_normal() * box.axes;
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
    float hollow = gl_FrontFacing ? 0.0 : smoothstep(0.0, 0.1, -dot(normal, at) * leaves.size);
    return vec2(mix(shown, plain, calm) - 0.35 * hollow, mix(inside(leaves_uncut(inset, leaves.gaps), pixel), 1.0, calm));
}

void main() {
    Box box = this_box();
    float crown = max(box.height, 1e-3 * box.longest);
    float height = (v_world.y - box.center.y) / crown + 0.5;
    float phase = leaves_phase(frame.time, leaves.fps);

    vec4 base;
    vec2 leaf;
    if (TEXTURED && KEEP != KEEP_ALL) {
        vec2 uv = leaves_flutter(map_uv(material.base_uv, v_uvs), v_rest, phase, leaves.sway);
        base = base_color_at(uv);
        leaf = vec2(leaves_band(height, leaves.bands, fwidth(height)), 1.0);
    } else {
        base = base_color();
        leaf = pattern(box, height, crown, phase);
    }
    leaf.x -= leaves.detail * (1.0 - lightness(base.rgb));
    emit(leaves_color(leaves.bottom, leaves.top, leaf.x), base.a, leaf.y, 1.0);
}
