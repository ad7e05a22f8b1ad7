// Runs `sky.comp` as a frame of one pixel, which looks along the eye's ray.
shader_type sky;

#pragma parameters

// An exported scene keeps this up to date. Below 0, time is Godot's.
uniform float node_time = -1.0;

struct Frame {
    vec3 right;
    vec3 up;
    vec3 forward;
    ivec2 size;
    uint orthographic;
    float focal;
    float time;
};

struct Host {
    Frame frame;
    uvec3 globalinvocationid;
    float pixel_size;
    float phase;
    vec4 canvas;
};

bool in_frame(ivec2 pixel) { return true; }

vec4 over(vec4 top, vec4 bottom) { return bottom; }

vec4 imageLoad(vec4 image, ivec2 pixel) { return image; }

void imageStore(out vec4 image, ivec2 pixel, vec4 color) { image = color; }

#pragma effects

void sky() {
    Host host;
    float turn = sqrt(length(dFdx(EYEDIR)) * length(dFdy(EYEDIR)));
    host.frame = Frame(vec3(0.0), vec3(0.0), EYEDIR, ivec2(1), 0u, 1.0 / max(turn, 1e-6), node_time < 0.0 ? TIME : node_time);
    host.globalinvocationid = uvec3(0u);
    host.canvas = vec4(0.0);
    paint();
    COLOR = host.canvas.rgb;
}
