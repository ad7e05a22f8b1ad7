extends "proof.gd"
## Holds the add-on's planner to tensen's, whose plans for a few frames lie in res://plans.json.

const Blocks := preload("../addons/tensen/generated/blocks.gd")
const Planner := preload("../addons/tensen/core/planner.gd")
const Record := preload("../addons/tensen/core/record.gd")
## Here every tile has cells.
const OF_CELLS: Array[StringName] = [&"cells", &"crossings"]


func prove() -> void:
	var planner: Planner = Planner.new()
	planner.rooms.generosity = 1
	for frame: Dictionary in load("res://plans.json").data:
		# Here a tile this large is traced at a coarser grain.
		if frame["size"][0] > Planner.LONGEST_SIDE:
			continue
		var subjects: Array[Dictionary] = []
		subjects.assign(frame["subjects"].map(_subject))
		var size: Vector2i = Vector2i(frame["size"][0], frame["size"][1])
		var job: Dictionary = planner.plan(size, frame["time"], subjects)
		for index: int in subjects.size():
			_compare(&"Figure", job["figures"][index], frame["job"]["figures"][index])
			_compare(&"Tile", job["tiles"][index], frame["job"]["tiles"][index])
		var ours: Array = job["batches"][0]["dispatches"]
		var theirs: Array = frame["job"]["batches"][0]["dispatches"]
		expect(ours.size() == theirs.size(), "as many dispatches")
		for index: int in ours.size():
			var groups: Vector2i = Vector2i(theirs[index]["groups"][0], theirs[index]["groups"][1])
			expect(ours[index][0] == theirs[index]["shader"], "the same shader")
			expect(ours[index][2] == groups, "the same workgroups")
			_compare(&"Step", ours[index][1], theirs[index]["step"])
		for list: int in job["sizes"]:
			var enough: bool = job["sizes"][list] >= frame["job"]["sizes"][list - 1]
			expect(enough or job["sizes"][list] == 0, "room in list %d" % list)
		planner.rooms.learn(job["rooms"], frame["words"])


static func _subject(given: Dictionary) -> Dictionary:
	var axes: PackedVector3Array = (
		PackedFloat32Array(given["view_from_model"]).to_byte_array().to_vector3_array()
	)
	var middle: Array = given["middle"] if given["middle"] else [0.0, 0.0, 0.0]
	var depths: Array = given["depths"] if given["depths"] else [0.0, 0.0]
	var corner: Vector2 = Vector2(given["cover"][0], given["cover"][1])
	return {
		"id": int(given["id"]),
		"pen": given["pen"].merged({&"style": 0}),
		"turn": Basis(axes[0], axes[1], axes[2]),
		"middle": Vector2(middle[0], middle[1]),
		"scale": middle[2],
		"cover": Rect2(corner, Vector2(given["cover"][2], given["cover"][3]) - corner),
		"near": depths[0],
		"far": depths[1],
		"offset": given["offset"],
		"holes": given["holes"],
	}


func _compare(record: StringName, ours: Dictionary, theirs: Dictionary) -> void:
	_compare_bytes(record, Record.pack(record, ours), theirs)


func _compare_bytes(record: StringName, bytes: PackedByteArray, theirs: Dictionary) -> void:
	var fields: Dictionary = Blocks.RECORDS[record][1]
	for key: StringName in fields:
		var own: PackedByteArray = bytes.slice(fields[key][0])
		var type: String = fields[key][1]
		if type in Blocks.RECORDS:
			_compare_bytes(type, own, theirs.get(key, {}))
		elif key not in OF_CELLS:
			var wanted: Array = [theirs.get(key, 0)]
			if type.ends_with("2"):
				wanted = [theirs.get(key, {}).get("x", 0), theirs.get(key, {}).get("y", 0)]
			for nth: int in wanted.size():
				var is_float: bool = type in ["float", "vec2"]
				var found: float = own.decode_float(nth * 4) if is_float else own.decode_s32(nth * 4)
				var what: String = "%s.%s to be %s, not %s" % [record, key, wanted[nth], found]
				expect(absf(found - wanted[nth]) < 1e-3, what)
