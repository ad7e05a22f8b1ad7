// Stands in for tensen's file of this name. Here a dispatch covers all of its area.
#define listed_pixel(list, area, pixel) contains(area, pixel = area.min + ivec2(gl_GlobalInvocationID.xy))
