// How much of the sun reaches this fragment: 0 or 1, but for a smooth edge.
#ifdef SHADOWED
layout(binding = BIND_SHADOW) uniform sampler2DShadow shadow_atlas;
layout(binding = BIND_CASCADES, scalar) uniform CascadeBlock { Cascade cascades[MOST_CASCADES]; };

// Four filtered taps round a point of a map.
float taps(Cascade cascade, vec3 at) {
    at.xy = cascade.place + at.xy * frame.shadows.share;
    vec2 texel = frame.shadows.share / frame.shadows.texels;
    vec3 one = vec3(vec2(0.9, 0.4) * texel, 0.0), other = vec3(vec2(-0.4, 0.9) * texel, 0.0);
    return textureLod(shadow_atlas, at + one, 0.0) + textureLod(shadow_atlas, at + other, 0.0)
         + textureLod(shadow_atlas, at - one, 0.0) + textureLod(shadow_atlas, at - other, 0.0);
}

float sunlight(vec3 normal) {
    // Stepping off the surface keeps it from shadowing itself. A step toward the light leaves shadows where they are,
    // so the step along the normal is kept for where the light grazes.
    float facing = abs(dot(normal, frame.to_light));
    vec3 lift = normal * max(2.5 * sqrt(max(1.0 - facing * facing, 0.0)) - 2.0 * facing, 0.0) + 4.0 * frame.to_light;
    lift = mat3(frame.shadows.light_from_world) * lift / frame.shadows.texels;
    vec3 point = (frame.shadows.light_from_world * vec4(v_world, 1.0)).xyz;

    // The finest map that holds the point counts, and toward its border it gives way to the next.
    float lit = 0.0, left = 1.0;
    for (uint index = 0u; index < min(frame.shadows.count, MOST_CASCADES) && left > 0.0; index++) {
        Cascade cascade = cascades[within(index, MOST_CASCADES)];
        vec3 at = point + lift * cascade.side;
        at = vec3((at.xy - cascade.min) / cascade.side, clamp(at.z + 1e-6, 0.0, 1.0));
        float inset = 0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5)) - 2.0 / frame.shadows.texels;
        float weight = left * clamp(inset * (index + 1u < frame.shadows.count ? 16.0 : 1e6), 0.0, 1.0);
        if (weight > 0.0) lit += weight * taps(cascade, at);
        left -= weight;
    }
    lit = left < 1.0 ? lit / (1.0 - left) : 4.0;
    // Blurred and then cut again, the edge is crisp without the map's stair steps.
    return clamp(0.5 + (lit - 2.0) / clamp(fwidth(lit) * 1.2, 0.6, 4.0), 0.0, 1.0);
}
#else
float sunlight(vec3 normal) { return 1.0; }
#endif
