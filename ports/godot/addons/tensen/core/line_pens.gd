@tool
extends RefCounted
## The passes of `lines.gdshader` that draw an effect: each one's uniforms, and its depth "test".

const KINDS: Array[String] = ["contour", "crease", "border"]
const TESTS: Dictionary[String, String] = {
	"false": "default", "true": "disabled", "only": "inverted"
}


static func of(effect: Node3D) -> Array[Dictionary]:
	return _of_outline(effect) if effect.kind == &"outline" else _of_lines(effect)


## With no mask to trace, an outline is the mesh's contours and borders.
static func _of_outline(outline: Node3D) -> Array[Dictionary]:
	var pen: Dictionary = outline.settings("")
	pen["width"] *= outline.presence
	var passes: Array[Dictionary] = [_pass([pen, {}, pen], TESTS[outline.xray])]
	if outline.halo.a > 0.0:
		var rim: float = minf(maxf(pen["width"] * 0.3, 1.0), pen["width"]) * 2.0
		var halo: Dictionary = pen.merged({"color": outline.halo, "width": pen["width"] + rim}, true)
		halo["dash"] = minf(pen["dash"] + rim / pen["period"], 0.99)
		passes.push_front(_pass([halo, {}, halo], TESTS[outline.xray]))
	return passes


static func _of_lines(lines: Node3D) -> Array[Dictionary]:
	var plain: Dictionary = lines.settings("")
	var seen: Array[Dictionary] = []
	var hidden: Array[Dictionary] = []
	for kind: String in KINDS:
		var pen: Dictionary = lines.settings("pen_%s_" % kind).merged(plain)
		# A mesh cannot tell what lies beside a contour, so each counts as an outer one.
		pen.merge(lines.settings("pen_outer_") if kind == "contour" else {}, true)
		pen["width"] *= lines.presence * float(kind in lines.kinds)
		var behind: Dictionary = lines.settings("hidden_").merged(plain)
		behind["width"] = lines.hidden_width if lines.hidden_width >= 0.0 else plain["width"] / 2.0
		behind["width"] *= lines.presence * float(kind in lines.kinds)
		seen.append(pen)
		hidden.append(behind)
	var shared: Dictionary = {
		"lines_crease": lines.crease,
		"lines_perspective": lines.perspective,
		"lines_reference_depth": lines.reference_depth,
	}
	var passes: Array[Dictionary] = [_pass(seen, "default").merged(shared)]
	if lines.hidden:
		passes.push_front(_pass(hidden, "inverted").merged(shared).merged({"lines_two_sided": true}))
	return passes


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
