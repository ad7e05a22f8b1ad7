// Hatching over a surface, which includes this and defines HATCH.
group_uniforms hatching;
#pragma parameters
group_uniforms;

#pragma effects

// With no baked field, strokes are where the mesh is cut by two families of planes. They lean, or a box's top would have none.
vec3 hatching_planes(float family) {
    float turn = radians(hatch.angle + 25.0 + 90.0 * family);
    return normalize(vec3(-sin(turn), cos(turn), 0.55 - family));
}

// How fast a phase grows over a pixel on the plane of the smooth normal, so that facets do not break strokes off.
float hatching_rate(vec2 growth, vec3 across, vec3 down, vec3 normal, vec3 ray) {
    vec3 facet = cross(across, down);
    vec3 slope = (cross(down, facet) * growth.x + cross(facet, across) * growth.y) / max(dot(facet, facet), 1e-36);
    slope -= normal * dot(slope, normal);
    float head_on = length(slope) * length(across - ray * dot(across, ray));
    slope -= normal * dot(slope, ray) / max(dot(normal, ray), 0.1);
    vec2 even = vec2(dot(slope, across - ray * dot(across, ray)), dot(slope, down - ray * dot(down, ray)));
    float rate = clamp(length(even), 0.5 * length(growth), 1.25 * length(growth));
    // Strokes draw a little closer as the surface turns away, which shows that it does.
    return rate * clamp(sqrt(head_on / max(rate, 1e-30)), 0.85, 1.0);
}

// `own` is the model's own colour, and the rest is as `core/hatch.glsl` says.
void hatching_draw(inout Surface s, vec3 own, vec3 rest, vec2 interpolated, vec3 slope_u, vec3 slope_v, Given given) {
    float spacing = max(hatch.period * given.pixel_scale, 2.0);
    vec2 phase = hatch_at_point(interpolated, slope_u, slope_v, rest);
    vec2 x = hatch_rise(slope_u, slope_v, dFdx(rest)), y = hatch_rise(slope_u, slope_v, dFdy(rest));
    vec3 across = dFdx(s.position - given.camera_position), down = dFdy(s.position - given.camera_position);
    vec2 rates = vec2(hatching_rate(vec2(x.x, y.x), across, down, s.normal, s.view), hatching_rate(vec2(x.y, y.y), across, down, s.normal, s.view));
    if (hatch.wobble > 0.0) {
        float pixel = length(dFdx(rest)) * length(across - s.view * dot(across, s.view)) / max(length(across), 1e-18);
        phase += hatch.wobble * given.pixel_scale * hatch_rise(slope_u, slope_v, hatch_wobble(rest, pixel, spacing));
    }
    float light = s.light * mix(1.0, sqrt(clamp(dot(own, vec3(0.2126, 0.7152, 0.0722)), 0.0, 1.0)), hatch.base);
    float shade = hatch_shade(light, hatch.highlight);
    s.color = mix(s.color, hatch.color, hatch_ink(int(hatch.style), phase, dFdx(phase), dFdy(phase), rates, spacing, hatch.taper, shade, hatch.darkness));
}
