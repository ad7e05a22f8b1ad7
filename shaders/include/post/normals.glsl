// The attachment of normals. XY is an octahedral normal, or an opacity and `VEIL`; ZW is the number of an object.
const float VEIL = 2.0;

vec2 flipped_out(vec2 point) { return (1.0 - abs(point.yx)) * mix(vec2(-1.0), vec2(1.0), greaterThanEqual(point, vec2(0.0))); }

vec2 fold_normal(vec3 normal) {
    normal /= max(dot(abs(normal), vec3(1.0)), 1e-20);
    return normal.z >= 0.0 ? normal.xy : flipped_out(normal.xy);
}

vec3 unfold_normal(vec2 point) {
    float z = 1.0 - abs(point.x) - abs(point.y);
    return normalize(vec3(z >= 0.0 ? point : flipped_out(point), z));
}

uint object_number(vec4 texel) { return uint(texel.z) + uint(texel.w) * 2048u; }
