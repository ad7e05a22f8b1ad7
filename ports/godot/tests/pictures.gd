extends "proof.gd"
## Holds each case's first frame against tensen's, and sets the two side by side in res://both.png.
## Then films the cases whose dots are to be measured.

## Two pixels agree if no channel differs by more than this many 255ths.
const NEAR: int = 16
## The least share of the pixels that must agree, of those that are not background in either.
const LEAST: Dictionary[String, float] = {
	"surfaces": 0.98,
	"coin": 0.98,
	"leaves": 0.9,
	"pipe": 0.85,
	"shaft": 0.98,
	"glitch": 0.98,
	"throb": 0.98,
	"outline": 0.8,
	"stage": 0.97,
	"character": 0.97,
	"own": 0.97,
	"post": 0.98,
	"hatched": 0.88,
	"night": 0.97,
	"drawing": 0.85,
}
## The cases that are held to that on Mobile and Compatibility too.
const EVERYWHERE: Array[String] = ["own"]
## Compatibility averages a pixel's samples in sRGB, so there this many more differ, at edges.
const EDGES: float = 0.06
const TIME: float = 2.6
const FILM_FRAMES: int = 40


func prove() -> void:
	var renderer: String = RenderingServer.get_current_rendering_method()
	var cases: Array = LEAST.keys() if renderer == "forward_plus" else EVERYWHERE
	var chosen: Array = Array(OS.get_cmdline_user_args())
	cases = chosen if chosen else cases
	var sheet: Image
	for index: int in cases.size():
		var case: String = cases[index]
		await RenderingServer.frame_post_draw
		var view: SubViewport = open(case)
		var ours: Image = await shoot(view, TIME)
		var theirs: Image = Image.new()
		theirs.load_png_from_buffer(FileAccess.get_file_as_bytes("res://cases/%s/still.png" % case))
		theirs.convert(ours.get_format())
		var share: float = _agreement(ours, theirs)
		print("%-8s %5.1f%%" % [case, share * 100.0])
		var slack: float = EDGES if renderer == "gl_compatibility" else 0.0
		expect(share >= LEAST.get(case, 0.0) - slack, case + " to agree with tensen")
		var size: Vector2i = view.size
		if not sheet:
			sheet = Image.create_empty(size.x * 2, size.y * cases.size(), false, ours.get_format())
		sheet.blit_rect(theirs, Rect2i(Vector2i.ZERO, size), Vector2i(0, index) * size)
		sheet.blit_rect(ours, Rect2i(Vector2i.ZERO, size), Vector2i(1, index) * size)
		view.free()
	sheet.save_png("res://%s.png" % renderer)

	for case: String in ["knot", "skinned"] if renderer == "forward_plus" and not chosen else []:
		var view: SubViewport = open(case)
		for frame: int in FILM_FRAMES:
			var picture: Image = await shoot(view, frame / 30.0)
			picture.save_png("res://cases/%s/marks/%03d.png" % [case, frame])
		view.free()


static func _agreement(one: Image, other: Image) -> float:
	var background: Color = other.get_pixel(0, 0)
	var counts: Array[float] = [0.0, 0.0]
	for y: int in one.get_height():
		for x: int in one.get_width():
			var pair: Array[Color] = [one.get_pixel(x, y), other.get_pixel(x, y)]
			if maxi(difference(pair[0], background), difference(pair[1], background)) > 2:
				counts[int(difference(pair[0], pair[1]) <= NEAR)] += 1.0
	return counts[1] / (counts[0] + counts[1])
