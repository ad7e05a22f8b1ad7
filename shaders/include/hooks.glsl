// All that an effect's own file sees of tensen. It has one or more of:
//     void surface(inout Surface s)
//     bool cutout(Surface s)
//     void vertex(inout Vertex v)
//     void line(inout Line l)
//     void post(inout Pixel p)
#ifndef HOOKS_GLSL
#define HOOKS_GLSL
// A point of a mesh's faces.
struct Surface {
    // In linear light. They start as the model's own.
    vec3 color;
    float alpha;
    // In the world.
    vec3 position;
    // In the object's space, where the point rests: it stays with the surface as that moves.
    vec3 local;
    // The same, from the middle of the object, in lengths of its longest side.
    vec3 box;
    // Of unit length, in the world: out of the side that is seen, and toward the eye.
    vec3 normal;
    vec3 view;
    vec2 uv;
    // From the top left corner of the frame.
    vec2 pixel;
    // How squarely the light meets it, from 0 to 1, with shadow.
    float light;
    // False on the back of a face.
    bool front;
};

// A vertex, after morphs and skinning.
struct Vertex {
    // In the object's space.
    vec3 position;
    vec3 normal;
    // The rest are only to be read. `position` from the middle of the object, in lengths of `size`, its longest side.
    vec3 box;
    float size;
    vec2 uv;
};

// A point of a line that `lines` draws.
struct Line {
    // In pixels of the frame, and in linear light. They start as its pen has them.
    float width;
    vec3 color;
    float alpha;
    // The rest are only to be read. These are as a `Surface` has them; on a crease, `normal` is midway between its faces'.
    vec3 position;
    vec3 local;
    vec3 normal;
    float light;
    vec2 uv;
    vec2 pixel;
    // Along the camera's axis, in the scene's units.
    float depth;
    // The vertex colour; white if the mesh has none.
    vec4 paint;
    // One of the `LINE_` constants.
    int kind;
    // Of unit length: along the line in the frame, either way.
    vec2 direction;
    // Whether the outer line's pen draws it, and whether that of hidden lines does.
    bool outer;
    bool hidden;
};

const int LINE_CONTOUR = 0, LINE_CREASE = 1, LINE_BORDER = 2, LINE_MATERIAL = 3, LINE_INTERSECTION = 4, LINE_WIRE = 5,
          LINE_DETAIL = 6, LINE_TANGENT = 7;

// A pixel of the finished frame. With MSAA, where its samples differ, it is each of those in turn.
struct Pixel {
    // In linear light, and not premultiplied.
    vec3 color;
    float alpha;
    // The rest are only to be read. From the top left corner: in pixels, and from 0 to 1.
    vec2 pixel;
    vec2 uv;
    // Of the nearest solid surface: along the camera's axis, and in the world.
    float depth;
    vec3 position;
    vec3 normal;
    // How much of it the object covers, and the pixels to the object's visible edge, negative inside.
    float inside;
    float distance;
};

// In `post`: the same for any other pixel.
vec3 color_at(vec2 pixel);
float alpha_at(vec2 pixel);
float depth_at(vec2 pixel);
vec3 normal_at(vec2 pixel);
float inside_at(vec2 pixel);

const float PI = 3.14159265359, TAU = 6.28318530718;

// In seconds.
float TIME;
// Pixels of the frame to one pixel of the scene file.
float PIXEL_SCALE;
// Toward the light, in the world, and its colour.
vec3 LIGHT_DIRECTION, LIGHT_COLOR;
// What to multiply shade by: 1 in full light, and less as the light dims.
float LIGHT_LEVEL;
// In `surface`: the coloured light that lamps shed on the point.
vec3 LAMP_LIGHT = vec3(0.0);
// In the world.
vec3 CAMERA_POSITION;
// In pixels.
vec2 FRAME_SIZE;
#endif
