#version 460
// Inks a tile of the mask itself, for the debug view.
#include "outline/host.glsl"
#include "outline/tile.glsl"
#include "outline/ink.glsl"
#include "image.glsl"

ARGUMENTS(TileArgs);

void main() {
    Tile tile = TILES[args.tile];
    int zoom = int(tile.zoom);
    ivec2 pixel = max(tile.origin * zoom, inking.ink_area.min) + ivec2(gl_GlobalInvocationID.xy), at = (pixel - tile.origin * zoom) / zoom;
    if (!contains(inking.ink_area, pixel) || !contains(Rect(ivec2(0), tile.size), at)) return;
    add_ink(pixel, args.layer, float(samples_set(MASK[word_at(tile, at)], at.x)) / 16.0 * 0.8);
}
