// How much of the sun reaches this fragment: 0 or 1, but for a smooth edge.
#ifdef SHADOWED
// The point as the light sees it.
layout(location = 12) in vec3 v_light;
layout(binding = BIND_SHADOW) uniform sampler2DShadow shadow_atlas;
layout(binding = BIND_CASCADES, scalar) uniform CascadeBlock { Cascade cascades[MOST_CASCADES]; };

// The mean of three filtered taps round a point of a map.
float taps(Shadows shadows, Cascade cascade, vec3 at) {
    at.xy = cascade.place + at.xy * shadows.share;
    vec2 texel = shadows.share / shadows.texels;
    vec3 one = vec3(vec2(0.95, 0.26) * texel, 0.0), other = vec3(vec2(-0.7, 0.69) * texel, 0.0);
    return (textureLod(shadow_atlas, at + one, 0.0) + textureLod(shadow_atlas, at + other, 0.0)
          + textureLod(shadow_atlas, at - one - other, 0.0)) / 3.0;
}

float sunlight(vec3 normal) {
    Shadows shadows = frame.shadows;
    // Stepping off the surface keeps it from shadowing itself. A step toward the light leaves shadows where they are,
    // so the step along the normal is kept for where the light grazes.
    float facing = dot(normal, frame.to_light);
    float outward = max(2.5 * sqrt(max(1.0 - facing * facing, 0.0)) - 2.0 * abs(facing), 0.0);
    vec2 aside = mat3x2(shadows.light_from_world) * normal * outward;
    vec3 lift = vec3(aside, (facing * outward + 4.0) * shadows.rise) / shadows.texels;

    // The finest map that holds the point counts, and toward its border it gives way to the next.
    float lit = 0.0, left = 1.0;
    uint index = 0u;
    // Each turn's values are read before it: SwiftShader gets those wrong that a pixel reads in its last.
    Cascade cascade = cascades[0];
    do {
        vec3 at = v_light + lift * cascade.side;
        at = vec3((at.xy - cascade.min) / cascade.side, clamp(at.z + 1e-6, 0.0, 1.0));
        float inset = 0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5)) - 2.0 / shadows.texels;
        float weight = left * clamp(inset * (index + 1u < shadows.count ? 16.0 : 1e6), 0.0, 1.0);
        if (weight > 0.0) lit += weight * taps(shadows, cascade, at);
        left -= weight;
        cascade = cascades[within(index + 1u, MOST_CASCADES)];
    } while (++index < min(shadows.count, MOST_CASCADES) && left > 0.0);
    lit = left < 1.0 ? lit / (1.0 - left) : 1.0;
    // Blurred and then cut again, the edge is crisp without the map's stair steps.
    return clamp(0.5 + (lit - 0.5) / clamp(fwidth(lit) * 1.2, 0.15, 1.0), 0.0, 1.0);
}
#else
float sunlight(vec3 normal) { return 1.0; }
#endif
