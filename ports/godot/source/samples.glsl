// Stands in for tensen's file of this name. The add-on defines SAMPLES.
#ifdef MULTISAMPLED
#define ATTACHMENT sampler2DMS
#define STENCIL_ATTACHMENT usampler2DMS
#else
#define ATTACHMENT sampler2D
#define STENCIL_ATTACHMENT usampler2D
#endif

layout(binding = BIND_DEPTH) uniform ATTACHMENT depths;
