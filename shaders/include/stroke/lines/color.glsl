// The colour of a sample: linear, with straight alpha.

// `word` is as `Stroke::color`, and `name` is the figure whose colour 0 stands for.
vec4 unpack_ink(uint word, uint name) {
    vec4 own = unpackUnorm4x8(word);
    return word == 0u ? COLORS[FIGURES[figure_index(name)].pen.layer] : vec4(linear_from_srgb(own.rgb), own.a);
}

// Alpha is never 0, so neither is the word.
uint pack_ink(vec4 color) { return packUnorm4x8(vec4(srgb_from_linear(color.rgb), max(color.a, 1.0 / 255.0))); }
