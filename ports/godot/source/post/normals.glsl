// Stands in for tensen's file of this name. Godot has one normal for a pixel, in the camera's space.
layout(binding = BIND_VIEW_NORMALS) uniform sampler2D view_normals;

#define unfold_normal(unused) (normalize(texelFetch(view_normals, pixel_of(at), 0).xyz * 2.0 - 1.0) * mat3(frame.view_from_world))
