// Of the lines in a crowded cell, the one with the greatest claim is drawn. It goes by the same order as `gives_way`.
uint claim_of(uint at) {
    Curve curve = CURVES[SAMPLES[at].curve];
    uint order = (SAMPLES[at].covered == 0u ? 6u : 4u) + uint(curve.kind == KIND_CREASE && curve.chain.extent > CRUMB.y);
    return order << 29 | uint(min(curve.chain.extent, 8191.0)) << 16 | scramble(curve.chain.key + curve.instance) >> 16;
}
