@tool
extends RefCounted
## The passes of `lines.gdshader` for an effect: their uniforms, depth "test" and "is_outside".

const KINDS: Array[String] = ["contour", "crease", "border"]
const FEW_VERTICES: int = 100
const FIRST_STENCIL: int = 117
const STENCILS: int = 4
const TESTS: Dictionary[String, String] = {
	"false": "default", "true": "disabled", "only": "inverted"
}


static func of(effect: Node3D) -> Array[Dictionary]:
	return _of_outline(effect) if effect.kind == &"outline" else _of_lines(effect)


## The number with which an effect's object is put in the stencil, or 0 if it has no need to tell
## its silhouette from other contours. Each number is a shader, so objects share a few.
static func stencil_of(effect: Node3D) -> int:
	var group: String = effect.group if effect.kind == &"outline" else ""
	if effect.kind == &"lines" and effect.settings("pen_outer_").is_empty():
		return 0
	if effect.kind == &"outline" and _is_simple(effect) and not group:
		return 0
	return FIRST_STENCIL + (hash(group) if group else effect.serial) % STENCILS


static func _is_simple(effect: Node3D) -> bool:
	var mesh: Mesh = effect.outfits[0].drawable.mesh if effect.outfits.size() == 1 else null
	if mesh is ArrayMesh and mesh.get_surface_count() == 1:
		return mesh.surface_get_array_len(0) <= FEW_VERTICES
	return mesh is PrimitiveMesh and mesh is not TorusMesh and mesh is not TextMesh


## The uniforms of a pen that the stencil keeps off its object. A solid line is widened by the half
## that it loses, and marks move out by `clearance`.
static func _outside(pen: Dictionary, clearance: float) -> Dictionary:
	if pen["style"] == "solid" and not pen.get("offset"):
		pen["width"] *= 2.0
		return {"is_outside": true, "lines_offset": 0.0}
	return {"is_outside": true, "lines_offset": maxf(pen.get("offset", 0.0), clearance)}


## With no mask to trace, an outline is the mesh's contours and borders.
static func _of_outline(outline: Node3D) -> Array[Dictionary]:
	var pen: Dictionary = outline.settings("")
	pen["width"] *= outline.presence
	var rim: float = minf(maxf(pen["width"] * 0.3, 1.0), pen["width"]) * float(outline.halo.a > 0.0)
	var shared: Dictionary = {"lines_offset": outline.offset}
	if stencil_of(outline):
		shared = _outside(pen, pen["width"] / 2.0 + rim)
	var passes: Array[Dictionary] = [_pass([pen, {}, pen], TESTS[outline.xray]).merged(shared)]
	if rim > 0.0:
		var halo: Dictionary = {"color": outline.halo, "width": pen["width"] + rim * 2.0}.merged(pen)
		halo["dash"] = minf(pen["dash"] + rim * 2.0 / pen["period"], 0.99)
		passes.push_front(_pass([halo, {}, halo], TESTS[outline.xray]).merged(shared))
	return passes


static func _of_lines(lines: Node3D) -> Array[Dictionary]:
	var plain: Dictionary = lines.settings("")
	var outer: Dictionary = lines.settings("pen_outer_").merged(plain)
	var behind: Dictionary = lines.settings("hidden_").merged({"width": plain["width"] / 2.0})
	var outside: Dictionary = _outside(outer, outer["width"] / 2.0)
	if outer["style"] == "solid":
		# The inner half of the usual contour counts toward its width.
		var usual: float = lines.settings("pen_contour_").merged(plain)["width"]
		outer["width"] = maxf(outer["width"] - usual, outer["width"] / 2.0)
	var seen: Array[Dictionary] = []
	var hidden: Array[Dictionary] = []
	var outermost: Array[Dictionary] = []
	for kind: String in KINDS:
		var share: float = lines.presence * float(kind in lines.kinds)
		seen.append(_thinned(lines.settings("pen_%s_" % kind).merged(plain), share))
		hidden.append(_thinned(behind.merged(plain), share))
		outermost.append(_thinned(outer, share * float(kind != "crease")))
	var shared: Dictionary = {
		"lines_crease": lines.crease,
		"lines_perspective": lines.perspective,
		"lines_reference_depth": lines.reference_depth,
	}
	var passes: Array[Dictionary] = [_pass(seen, "default").merged(shared)]
	if lines.hidden:
		passes.push_front(_pass(hidden, "inverted").merged(shared).merged({"lines_two_sided": true}))
	if stencil_of(lines):
		passes.append(_pass(outermost, "default").merged(shared).merged(outside))
	return passes


static func _thinned(pen: Dictionary, share: float) -> Dictionary:
	return {"width": pen["width"] * share}.merged(pen)


## A pen for each kind, which is empty if that is not drawn.
static func _pass(pens: Array, test: String) -> Dictionary:
	var inks: PackedVector4Array = []
	var marks: PackedVector4Array = []
	var hands: PackedVector2Array = []
	for pen: Dictionary in pens:
		var color: Color = pen.get("color", Color()).srgb_to_linear()
		var dash: float = {"dots": 0.0, "solid": 1.0}.get(pen.get("style"), pen.get("dash", 1.0))
		var is_round: float = float(pen.get("cap") != "flat")
		inks.append(Vector4(color.r, color.g, color.b, pen.get("width", 0.0)))
		marks.append(Vector4(pen.get("period", 1.0), dash, is_round, pen.get("speed", 0.0)))
		hands.append(Vector2(pen.get("wobble", 0.0), pen.get("wavelength", 1.0)))
	return {"test": test, "pen_inks": inks, "pen_marks": marks, "pen_hands": hands}
