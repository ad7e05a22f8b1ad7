// A shadow silhouette map. A cell is the square between the middles of four texels, and its word holds the line on
// which a caster ends in it or near it. That keeps a straight edge straight, however large the texels are.

// A cell's corners, in the order of `textureGather`.
const vec4 CELL_CORNERS_X = vec4(0.0, 1.0, 1.0, 0.0), CELL_CORNERS_Y = vec4(1.0, 1.0, 0.0, 0.0);

// The cells this far to each side of a line have it too, for pixels that are larger than a cell.
const int SHADOW_EDGE_REACH = 3;

// A line is its normal, out of the caster, and its distance from the cell's middle. The greatest word wins a cell: first a
// line that spans it, then one that crosses it, then one that it is outside, and of each kind the outermost.
uint pack_shadow_edge(vec3 line, bool crosses, bool spans) {
    uint rank = crosses ? 2u + uint(spans) : uint(line.z < 0.0);
    uvec3 bits = uvec3(clamp(vec3(line.xy, line.z / 4.0), -1.0, 1.0) * 511.0 + 512.5);
    return rank << 30 | bits.z << 20 | bits.y << 10 | bits.x;
}

vec3 unpack_shadow_edge(uint word) {
    return (vec3(uvec3(word, word >> 10, word >> 20) & 1023u) - 512.0) * vec3(1.0, 1.0, 4.0) / 511.0;
}

// How far each corner is outside a line.
vec4 corners_outside(vec3 line) { return line.x * (CELL_CORNERS_X - 0.5) + line.y * (CELL_CORNERS_Y - 0.5) - line.z; }

float greatest_corner(vec4 values) { return max(max(values.x, values.y), max(values.z, values.w)); }
