@tool
extends RefCounted
## Bakes a quad for each edge of a mesh, in the layout that `core/mesh_lines.glsl` describes.
## The vertices are stored corner by corner, so that Godot does most of the copying.

const MeshCache := preload("mesh_cache.gd")
## A smaller turn is rounding.
const FLAT_DEGREES: float = 0.005
const MOST_SLACK: float = 0.4
## How much of its turn counts where a mesh is shaded smoothly, if it deforms or has so few faces.
const SMOOTHED: float = 0.45
const FEW_FACES: int = 5000
## The Compatibility renderer of Godot 4.6 poses this direction in place of a vertex's tangent.
const POSED_TANGENT: Vector3 = Vector3(0.5547002, 0.0, -0.8320503)

## The surfaces' vertices together. Joints and weights take `_lanes` vectors for each.
var _points: PackedVector3Array = []
var _shading: PackedVector3Array = []
var _joints: PackedVector4Array = []
var _weights: PackedVector4Array = []
var _lanes: int = 0
var _shapes: Array[PackedVector3Array] = []
var _indices: PackedInt32Array = []

## For each edge, the corner that it starts from in its left face, and in its right one or -1.
var _lefts: PackedInt32Array = []
var _rights: PackedInt32Array = []
## For each edge, its ends' vertices, and its attributes.
var _ends: Array[PackedInt32Array] = []
var _normals: PackedVector3Array = []
var _tangents: PackedVector4Array = []
var _measures: PackedVector4Array = []


## Of the surfaces that are `wanted`. It is baked once, and lasts as long as the mesh.
static func of(mesh: Mesh, wanted: Array[bool]) -> ArrayMesh:
	var known: Dictionary = MeshCache.of(mesh)
	if wanted not in known:
		known[wanted] = new().bake(mesh, wanted)
	return known[wanted]


func bake(mesh: Mesh, wanted: Array[bool]) -> ArrayMesh:
	var source: ArrayMesh = mesh as ArrayMesh
	_shapes.resize(source.get_blend_shape_count() if source else 0)
	for surface: int in wanted.size() if source else 0:
		var format: int = source.surface_get_format(surface)
		if format & Mesh.ARRAY_FORMAT_BONES:
			_lanes = maxi(_lanes, 2 if format & Mesh.ARRAY_FLAG_USE_8_BONE_WEIGHTS else 1)
	for surface: int in wanted.size():
		if wanted[surface]:
			_gather(mesh, surface)
	_pair(_weld())

	var baked: ArrayMesh = ArrayMesh.new()
	baked.set_meta(&"edges", _lefts.size())
	if _lefts.is_empty():
		return baked
	baked.blend_shape_mode = Mesh.BLEND_SHAPE_MODE_NORMALIZED
	var posed: Array[Array] = []
	for shape: int in _shapes.size():
		baked.add_blend_shape(str(shape))
		posed.append(_morphed(_shapes[shape]))
	var arrays: Array = _corners(_at_ends(_points), _normals, _tangents)
	var flags: int = Mesh.ARRAY_CUSTOM_RGB_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT
	flags |= Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT
	if _lanes:
		_add_skin(arrays)
		flags |= Mesh.ARRAY_FLAG_USE_8_BONE_WEIGHTS if _lanes > 1 else 0
	if (_lanes or _shapes) and RenderingServer.get_current_rendering_method() == "gl_compatibility":
		baked.set_meta(&"in_posed_axes", true)
		_put_in_posed_axes(arrays, posed)
		flags |= Mesh.ARRAY_CUSTOM_RGB_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM2_SHIFT
		flags |= Mesh.ARRAY_CUSTOM_RGB_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM3_SHIFT
	var measures: PackedFloat32Array = _floats(_measures)
	arrays[Mesh.ARRAY_CUSTOM0] = _floats(arrays[Mesh.ARRAY_VERTEX])
	arrays[Mesh.ARRAY_CUSTOM1] = _by_corner(measures, measures)
	arrays[Mesh.ARRAY_INDEX] = _quads(_lefts.size())
	baked.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, posed, {}, flags)
	return baked


static func _floats(vectors: Variant) -> PackedFloat32Array:
	return vectors.to_byte_array().to_float32_array()


## Two corners lie at each end.
static func _by_corner(first: Variant, last: Variant) -> Variant:
	var all: Variant = first + first
	all.append_array(last)
	all.append_array(last)
	return all


static func _quads(count: int) -> PackedInt32Array:
	var indices: PackedInt32Array = []
	indices.resize(count * 6)
	var at: int = 0
	for edge: int in count:
		var second: int = edge + count
		var third: int = second + count
		indices[at] = edge
		indices[at + 1] = second
		indices[at + 2] = third
		indices[at + 3] = third
		indices[at + 4] = second
		indices[at + 5] = third + count
		at += 6
	return indices


func _gather(mesh: Mesh, surface: int) -> void:
	var primitive: int = Mesh.PRIMITIVE_TRIANGLES
	primitive = mesh.surface_get_primitive_type(surface) if mesh is ArrayMesh else primitive
	var arrays: Array = mesh.surface_get_arrays(surface)
	if primitive < Mesh.PRIMITIVE_TRIANGLES or arrays[Mesh.ARRAY_VERTEX] is not PackedVector3Array:
		return
	var points: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var first: int = _points.size()
	var own: PackedInt32Array = arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] else []
	own = own if own else PackedInt32Array(range(points.size()))
	if primitive == Mesh.PRIMITIVE_TRIANGLE_STRIP:
		var strip: PackedInt32Array = own
		own = []
		for at: int in strip.size() - 2:
			own.append_array([strip[at + (at & 1)], strip[at + 1 - (at & 1)], strip[at + 2]])
	for at: int in own.size() if first else 0:
		own[at] += first
	_indices.append_array(own)
	_points.append_array(points)
	if arrays[Mesh.ARRAY_NORMAL]:
		_shading.append_array(arrays[Mesh.ARRAY_NORMAL])
	_shading.resize(_points.size())
	if _lanes:
		_joints.append_array(_in_lanes(arrays[Mesh.ARRAY_BONES], points.size()))
		_weights.append_array(_in_lanes(arrays[Mesh.ARRAY_WEIGHTS], points.size()))
	var targets: Array[Array] = []
	if _shapes:
		targets = mesh.surface_get_blend_shape_arrays(surface)
	for shape: int in targets.size():
		var moved: PackedVector3Array = targets[shape][Mesh.ARRAY_VERTEX]
		for at: int in points.size() if mesh.blend_shape_mode == Mesh.BLEND_SHAPE_MODE_RELATIVE else 0:
			moved[at] += points[at]
		_shapes[shape].append_array(moved)


func _in_lanes(numbers: Variant, vertices: int) -> PackedVector4Array:
	var floats: PackedFloat32Array = PackedFloat32Array(Array(numbers)) if numbers else []
	var given: PackedVector4Array = floats.to_byte_array().to_vector4_array()
	if given.size() == vertices * _lanes:
		return given
	var padded: PackedVector4Array = []
	padded.resize(vertices * _lanes)
	padded.fill(Vector4.ZERO)
	for at: int in given.size():
		padded[at * _lanes] = given[at]
	return padded


## For each vertex, the first that lies at its place. Seams are often a rounding error wide.
func _weld() -> PackedInt32Array:
	var box: AABB = AABB(_points[0], Vector3.ZERO) if _points else AABB()
	for at: int in range(0, _points.size(), (_points.size() >> 10) + 1):
		box = box.expand(_points[at])
	var scale: float = 1048576.0 / maxf(box.get_longest_axis_size(), 1e-20)
	# The odd part keeps round numbers away from the cells' walls.
	var shift: Vector3 = Vector3.ONE * 4194304.37 - box.position * scale
	var firsts: Dictionary = {}
	var welded: PackedInt32Array = []
	for cell: Vector3 in Transform3D(Basis.from_scale(Vector3.ONE * scale), shift) * _points:
		welded.append(firsts.get_or_add(Vector3i(cell), welded.size()))
	return welded


## Finds the edges. A third face on one starts another, which is a border.
func _pair(welded: PackedInt32Array) -> void:
	var indices: PackedInt32Array = _indices
	var points: PackedVector3Array = _points
	var faces: PackedVector3Array = []
	var waiting: Dictionary = {}
	var lefts: PackedInt32Array = []
	var rights: PackedInt32Array = []
	faces.resize(indices.size())
	for at: int in range(0, indices.size() - 2, 3):
		var origin: Vector3 = points[indices[at]]
		# Godot's front faces are clockwise.
		var face: Vector3 = (points[indices[at + 2]] - origin).cross(points[indices[at + 1]] - origin)
		var first: int = welded[indices[at]]
		var second: int = welded[indices[at + 1]]
		var to: int = welded[indices[at + 2]]
		if face == Vector3.ZERO or first == second or second == to or to == first:
			continue
		face = (face / face.abs().dot(Vector3.ONE)).normalized()
		for corner: int in range(at, at + 3):
			var from: int = welded[indices[corner]]
			var key: int = from << 32 | to if from < to else to << 32 | from
			var other: int = waiting.get_or_add(key, corner)
			if other != corner:
				waiting.erase(key)
				lefts.append(other)
				rights.append(corner)
			faces[corner] = face
			to = from
	for corner: int in waiting.values():
		lefts.append(corner)
		rights.append(-1)
	_measure(lefts, rights, faces, welded)


## An edge runs from a corner to the one before it, which is anticlockwise.
func _measure(
	lefts: PackedInt32Array,
	rights: PackedInt32Array,
	faces: PackedVector3Array,
	welded: PackedInt32Array
) -> void:
	var deforms: bool = _lanes > 0 or not _shapes.is_empty()
	var minds_shading: bool = deforms or _indices.size() <= FEW_FACES * 3
	var indices: PackedInt32Array = _indices
	var points: PackedVector3Array = _points
	var froms: PackedInt32Array = []
	var tos: PackedInt32Array = []
	for edge: int in lefts.size():
		var left: int = lefts[edge]
		var right: int = rights[edge]
		var from: int = indices[left]
		var to: int = indices[left - 1 if left % 3 else left + 2]
		var along: Vector3 = points[to] - points[from]
		var length: float = along.length()
		var normal: Vector3 = faces[left]
		var turn: float = 0.0
		var degrees: float = -1.0
		along /= length
		if right >= 0:
			var agrees: bool = welded[indices[right]] != welded[from]
			turn = normal.signed_angle_to(faces[right] if agrees else -faces[right], along)
			degrees = rad_to_deg(absf(turn))
			if degrees < FLAT_DEGREES and not deforms:
				continue
			if minds_shading:
				var beside: Vector3 = _shading[indices[right]]
				degrees *= SMOOTHED if beside.dot(_shading[to if agrees else from]) > 0.999 else 1.0
			normal = normal.rotated(along, turn / 2.0)
		_lefts.append(left)
		_rights.append(right)
		froms.append(from)
		tos.append(to)
		_normals.append(normal)
		_tangents.append(Vector4(along.x, along.y, along.z, 1.0))
		_measures.append(Vector4(turn, degrees, 0.0, length))
	_ends = [froms, tos]


func _at_ends(points: PackedVector3Array) -> Array[PackedVector3Array]:
	var both: Array[PackedVector3Array] = []
	for vertices: PackedInt32Array in _ends:
		var found: PackedVector3Array = []
		for vertex: int in vertices:
			found.append(points[vertex])
		both.append(found)
	return both


static func _corners(
	ends: Array[PackedVector3Array], normals: PackedVector3Array, tangents: PackedVector4Array
) -> Array:
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = _by_corner(ends[0], ends[1])
	arrays[Mesh.ARRAY_NORMAL] = _by_corner(normals, normals)
	arrays[Mesh.ARRAY_TANGENT] = _by_corner(_floats(tangents), _floats(tangents))
	return arrays


## The arrays of a blend shape. Each edge's turn becomes the widest that it has had.
func _morphed(points: PackedVector3Array) -> Array:
	var normals: PackedVector3Array = _normals.duplicate()
	var tangents: PackedVector4Array = _tangents.duplicate()
	var moved: PackedByteArray = []
	moved.resize(_indices.size())
	for corner: int in _indices.size() if points != _points else 0:
		if points[_indices[corner]] != _points[_indices[corner]]:
			var first: int = corner - corner % 3
			moved[first] = 1
			moved[first + 1] = 1
			moved[first + 2] = 1
	for edge: int in _lefts.size() if moved.has(1) else 0:
		var left: int = _lefts[edge]
		var right: int = _rights[edge]
		if not (moved[left] or right >= 0 and moved[right]):
			continue
		var from: Vector3 = points[_ends[0][edge]]
		var along: Vector3 = (points[_ends[1][edge]] - from).normalized()
		var normal: Vector3 = along.cross(_far_corner(points, left) - from).normalized()
		if not (normal.is_normalized() and along.is_normalized()):
			continue
		var other: Vector3 = (_far_corner(points, right) - from).cross(along) if right >= 0 else normal
		var turn: float = normal.signed_angle_to(other, along)
		normals[edge] = normal.rotated(along, turn / 2.0)
		tangents[edge] = Vector4(along.x, along.y, along.z, 1.0)
		if absf(turn) > absf(_measures[edge].x):
			_measures[edge].x = turn
	return _corners(_at_ends(points), normals, tangents)


func _far_corner(points: PackedVector3Array, corner: int) -> Vector3:
	return points[_indices[corner - 2 if corner % 3 == 2 else corner + 1]]


func _add_skin(arrays: Array) -> void:
	var joints: Array[PackedVector4Array] = []
	var weights: Array[PackedVector4Array] = []
	for vertices: PackedInt32Array in _ends:
		var own_joints: PackedVector4Array = []
		var own_weights: PackedVector4Array = []
		for vertex: int in vertices:
			for lane: int in range(vertex * _lanes, (vertex + 1) * _lanes):
				own_joints.append(_joints[lane])
				own_weights.append(_weights[lane])
		joints.append(own_joints)
		weights.append(own_weights)
	for edge: int in _lefts.size():
		var at: int = edge * _lanes
		# Too much slack only opens more quads, so ends with other joints get the most.
		var slack: float = MOST_SLACK
		if joints[0][at] == joints[1][at]:
			slack = minf((weights[0][at] - weights[1][at]).abs().dot(Vector4.ONE), MOST_SLACK)
		_measures[edge].z = slack
	var whole: Callable = func(it: Variant) -> Variant: return PackedInt32Array(Array(_floats(it)))
	arrays[Mesh.ARRAY_BONES] = _by_corner(whole.call(joints[0]), whole.call(joints[1]))
	arrays[Mesh.ARRAY_WEIGHTS] = _by_corner(_floats(weights[0]), _floats(weights[1]))


## Gives every vertex the one tangent that is posed right, and its edge's directions in the axes
## that this spans with its normal. Only blend shapes need that normal to be the edge's own.
func _put_in_posed_axes(arrays: Array, posed: Array[Array]) -> void:
	var normals: PackedVector3Array = []
	var tangents: PackedVector3Array = []
	for edge: int in _normals.size():
		var up: Vector3 = _normals[edge] if posed else Vector3.UP
		var across: Vector3 = up.cross(POSED_TANGENT).normalized()
		var axes: Basis = Basis(up, across, up.cross(across))
		normals.append(_normals[edge] * axes)
		tangents.append(Vector3(_tangents[edge].x, _tangents[edge].y, _tangents[edge].z) * axes)
	arrays[Mesh.ARRAY_CUSTOM2] = _floats(_by_corner(normals, normals))
	arrays[Mesh.ARRAY_CUSTOM3] = _floats(_by_corner(tangents, tangents))
	if not posed:
		arrays[Mesh.ARRAY_NORMAL].fill(Vector3.UP)
	var same: PackedVector4Array = []
	same.resize(_normals.size() * 4)
	same.fill(Vector4(POSED_TANGENT.x, POSED_TANGENT.y, POSED_TANGENT.z, 1.0))
	for each: Array in posed + [arrays]:
		each[Mesh.ARRAY_TANGENT] = _floats(same)
