// A shadow silhouette map. A cell is the square between the middles of four texels, and its word holds the line on
// which a caster ends in it. That keeps a straight edge straight, however large the texels are.

// A cell's corners, in the order of `textureGather`.
const vec4 CELL_CORNERS_X = vec4(0.0, 1.0, 1.0, 0.0), CELL_CORNERS_Y = vec4(1.0, 1.0, 0.0, 0.0);

// The word of a cell that has no line, but lies beside one.
const uint BESIDE_SHADOW_EDGE = 1u;

// A line is its normal, out of the caster, and its distance from the cell's middle. The outermost has the greatest word.
uint pack_shadow_edge(vec3 line) {
    uvec3 bits = uvec3(clamp(line, -1.0, 1.0) * vec3(511.0, 511.0, 2047.0) + vec3(512.5, 512.5, 2048.5));
    return bits.z << 20 | bits.y << 10 | bits.x;
}

vec3 unpack_shadow_edge(uint word) {
    return (vec3(word & 1023u, word >> 10 & 1023u, word >> 20) - vec3(512.0, 512.0, 2048.0)) / vec3(511.0, 511.0, 2047.0);
}

// How far each corner is outside a line.
vec4 corners_outside(vec3 line) { return line.x * (CELL_CORNERS_X - 0.5) + line.y * (CELL_CORNERS_Y - 0.5) - line.z; }

float greatest_corner(vec4 values) { return max(max(values.x, values.y), max(values.z, values.w)); }
