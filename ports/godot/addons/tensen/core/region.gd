@tool
extends RefCounted
## The objects that share one style of glitch, or one post effect. No fringe lies between them.

## Its parameters, as `TensenEffect.values` has them.
var style: Dictionary
## Its record, for the shader.
var bytes: PackedByteArray
## Round all that it is on, in the world. It grows as they move, and is measured afresh at times.
var box: AABB
var subjects: Dictionary[int, bool] = {}
