@tool
extends RefCounted
## How long each figure's share of each list is. It follows the figure's own counters.

const Blocks := preload("../generated/blocks.gd")
const COUNTERS: Dictionary[StringName, int] = {
	&"sides": Blocks.COUNT_SIDES,
	&"chains": Blocks.COUNT_CHAINS,
	&"points": Blocks.COUNT_POINTS,
	&"slots": Blocks.COUNT_SLOTS,
	&"marks": Blocks.COUNT_MARKS,
}
## With no more than this, each list fits the least buffer that a device has.
const MOST: int = 1 << 19

## How many times tensen's first guess a new figure gets. Here no frame can be drawn again.
var generosity: int = 5

var _needs: Dictionary[int, Dictionary] = {}
var _strokes: int = 0


## Enough to go on growing for the frames that it takes to hear of it.
static func _ahead(count: int) -> int:
	return mini(count + (count >> 1), MOST)


## For a figure whose box is `perimeter` points round, with a mark every `period` points, or 0.
func room(id: int, perimeter: int, period: float) -> Dictionary:
	var length: int = perimeter * 2 * generosity
	var loops: int = (length - perimeter * 2) >> 5
	var known: Dictionary = _needs.get(id, {&"sides": length, &"points": length, &"chains": loops})
	var points: int = _ahead(maxi(known[&"points"], perimeter))
	var chains: int = _ahead(known[&"chains"]) + (points >> 8) + 4
	var slots: int = 0
	var marks: int = 0
	if period > 0.0:
		slots = maxi(_ahead(known.get(&"slots", 0)), int(points * 2.0 / period) + chains)
		marks = maxi(_ahead(known.get(&"marks", 0)), slots - (slots >> 2))
	var sides: int = _ahead(maxi(known[&"sides"], perimeter))
	return {&"sides": sides, &"chains": chains, &"points": points, &"slots": slots, &"marks": marks}


## For a frame that should have no more strokes than `expected`.
func strokes(expected: int) -> int:
	return clampi(expected, _ahead(_strokes), MOST * 2)


## Takes a frame's counters, with the rooms that it was given.
func learn(given: Dictionary, words: PackedInt32Array) -> void:
	_strokes = _remember(_strokes, words[Blocks.COUNT_STROKES])
	var needs: Dictionary[int, Dictionary] = {}
	for id: int in given:
		var tally: int = (needs.size() + 1) * Blocks.TALLY_WORDS
		var counts: Dictionary = {}
		for list: StringName in COUNTERS:
			counts[list] = words[tally + COUNTERS[list]]
		counts[&"sides"] = maxi(counts[&"sides"], words[tally + Blocks.COUNT_INNER_SIDES])
		if counts[&"sides"] > given[id][&"sides"]:
			# The later steps never ran.
			counts.merge({&"points": counts[&"sides"], &"chains": counts[&"sides"] >> 6}, true)
		for list: StringName in _needs.get(id, {}):
			counts[list] = _remember(_needs[id][list], counts[list])
		needs[id] = counts
	_needs = needs


## Needs fade slowly, so that what comes and goes does not overflow each time.
static func _remember(known: int, count: int) -> int:
	return maxi(count, known - (known >> 4))
