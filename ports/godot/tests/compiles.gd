extends "proof.gd"
## Loads every script and shader, with untyped declarations as errors.


func prove() -> void:
	expect(_load_all("res://addons/") + _load_all("res://tests/") > 30, "the add-on's files")


func _load_all(folder: String) -> int:
	var count: int = 0
	for entry: String in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			count += _load_all(folder + entry)
		elif entry.get_extension() in ["gd", "gdshader"]:
			var loaded: Resource = load(folder + entry)
			if loaded is Shader:
				expect(not loaded.get_shader_uniform_list().is_empty(), entry + " to compile")
			count += 1
	return count
