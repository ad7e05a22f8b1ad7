// A node defines TENSEN_NODE, and declares these. Without one, time is Godot's.
#ifdef TENSEN_NODE
global uniform float tensen_time;
global uniform float tensen_reference_height;
#define TENSEN_TIME tensen_time
#define TENSEN_HEIGHT tensen_reference_height
#else
#define TENSEN_TIME TIME
#define TENSEN_HEIGHT 1080.0
#endif
