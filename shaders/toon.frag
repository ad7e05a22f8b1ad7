// 0 below `edge` and 1 above it, anti-aliased.
float above(float edge, float value) { return clamp(0.5 + (value - edge) / max(fwidth(value), 1e-6), 0.0, 1.0); }

// How many of `count` steps from shade to full light a point has taken.
float steps_taken(float facing, float count) {
    // The first lies at the threshold, and the last well short of the highlight.
    float steps = (facing - toon.threshold) / max(0.75 / 0.92 * (1.0 - toon.threshold), 1e-4) * count;
    float nearest = clamp(round(steps), 0.0, count - 1.0);
    return nearest + clamp(0.5 + (steps - nearest) / max(fwidth(steps), max(toon.softness, 1e-6)), 0.0, 1.0);
}

vec3 painted(vec3 base, vec3 normal, float light) {
    // Both light and shade are lighter toward the sky, so that forms still read inside a band.
    vec3 shade = toon.shade * (1.0 + 0.25 * normal.y);
    light *= (1.5 - 0.5 * light) * min(0.9 + 0.13 * normal.y, 1.0);
    // A painter's shade is deeper in hue, not greyer, and half-light is warm.
    vec3 hue = base / max(max(base.r, max(base.g, base.b)), 1e-4);
    float chroma = 1.0 - min(hue.r, min(hue.g, hue.b));
    shade = mix(shade, hue * hue * max(shade.r, max(shade.g, shade.b)), toon.deepen * chroma * max(hue.r, hue.g));
    vec3 warmth = 1.0 + vec3(0.5, 0.0, 0.2) * light * (1.0 - light);
    return base * mix(shade * LIGHT_LEVEL, LIGHT_COLOR, light) * warmth;
}

// The ramp's colour after so many steps. The first only dims with the light, and the others take its colour.
vec3 ramped(float steps) {
    int below = clamp(int(steps), 0, 6);
    vec3 lower = toon.ramp[below].rgb * (below > 0 ? LIGHT_COLOR : vec3(LIGHT_LEVEL));
    return mix(lower, toon.ramp[below + 1].rgb * LIGHT_COLOR, steps - float(below));
}

#ifdef LAMPS_GLSL
// The lamps' light. Each has `count` bands of its own, so pools of light stay flat where they overlap.
vec3 banded_lamplight(vec3 normal, float count, bool has_ramp) {
    // Neighbouring pixels may have other lamps, so nothing within the loop can take a derivative.
    vec3 across = dFdx(v_world), down = dFdy(v_world), turn_across = dFdx(normal), turn_down = dFdy(normal);
    float stride = length(across) + length(down), turn = length(turn_across) + length(turn_down);
    float first = clamp(toon.threshold, 0.02, 0.9), rate = count / (0.75 / 0.92 * (1.0 - first));
    vec3 sum = vec3(0.0);
    uvec2 entries = lamps_near(v_world);
    uint entry = entries.x;
    if (entry < entries.y) do {
        Lamp lamp = first_lamp(uvec2(entry, entries.y));
        float strength = lamp_strength(lamp, v_world, normal);
        if (strength <= 0.0) continue;
        float steps = (strength - first) * rate, nearest = clamp(round(steps), 0.0, count - 1.0), width = 0.0;
        // Only the edge of a band has to be smoothed.
        if (2.0 * abs(steps - nearest) < rate * (turn + stride * lamp.steepness / distance(lamp.position, v_world))) {
            width = abs(lamp_strength(lamp, v_world + across, normal + turn_across) - strength)
                + abs(lamp_strength(lamp, v_world + down, normal + turn_down) - strength);
        }
        float past = clamp(0.5 + (steps - nearest) / max(width * rate, max(toon.softness, 1e-6)), 0.0, 1.0);
        vec3 tone = vec3((nearest + past) / count);
        if (has_ramp) tone = mix(toon.ramp[int(nearest)].rgb * min(nearest, 1.0), toon.ramp[int(nearest) + 1].rgb, past);
        // A soft first band still ends with the lamp's range.
        sum += lamp.light * tone * min(2.0 * strength / first, 1.0);
    } while (++entry < entries.y);
    return sum;
}
#endif

void surface(inout Surface s) {
    vec3 base = with_base(s.color, toon.base), normal = s.normal;
    float sun = sunlight(normal), facing = dot(normal, LIGHT_DIRECTION);
    float tones = GIVEN(TOON_RAMP) ? toon.ramp[0].w : 0.0, count = tones > 0.0 ? tones - 1.0 : float(toon.bands);
    float steps = min(steps_taken(facing, max(count, 1.0)), count);
    float lit = min(steps, 1.0) * sun;

    vec3 color;
    if (tones > 0.0) {
        color = base * mix(toon.ramp[0].rgb * LIGHT_LEVEL, ramped(steps), sun);
    } else if (CEL) {
        // MToon brings its own shade, and says where the light ends.
        float shifted = facing + material.shift_scale * texture(shift_texture, map_uv(material.shift_uv, v_uvs)).r;
        float width = max(2.0 - 2.0 * material.sharpness, max(fwidth(shifted), 1e-6));
        lit = clamp(0.5 + (shifted + material.shift) / width, 0.0, 1.0) * mix(1.0, sun, smoothstep(0.0, 0.1, facing));
        vec3 shade = material.shade * texture(shade_texture, map_uv(material.shade_uv, v_uvs)).rgb;
        color = mix(v_tint * mix(toon.shade, shade, toon.base), base, lit) * LIGHT_COLOR;
    } else {
        color = painted(base, normal, steps / count * sun);
    }

    // A flat face has no rim: seen at a slant, all of it would light up.
    float curved = float(SHADING == SHADING_SMOOTH && dot(fwidth(normal), vec3(1.0)) > 1e-5);
    float rim = above(0.7, 1.0 - dot(normal, s.view)) * toon.rim * curved;
    color += (1.0 - lit) * rim * 2.0 * LIGHT_LEVEL * toon.shade * sqrt(base) * vec3(0.6, 1.2, 1.2);
    float gloss = 0.0;
    if (toon.gloss > 0.0) {
        gloss = above(0.985, dot(normal, normalize(s.view + LIGHT_DIRECTION + 1e-6))) * toon.gloss * curved;
        // Dark paint, such as a pupil, stays dark.
        gloss *= smoothstep(0.02, 0.2, max(base.r, max(base.g, base.b)));
    }
    color = mix(color, LIGHT_COLOR, max(rim * lit, gloss * sun));
#ifdef LAMPS_GLSL
    if (HAS_LAMPS) color += base * banded_lamplight(normal, max(count, 1.0), tones > 1.0);
#endif
    s.color = (material.unlit != 0u || SHADING == SHADING_NONE ? base : color) + emission() * toon.base;
}
