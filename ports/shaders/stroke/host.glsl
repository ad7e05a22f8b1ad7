// Stands in for tensen's file of this name in every engine. They have no buffer addresses, so each list is bound.
#include "common.glsl"

#ifdef PUSH_CONSTANTS
layout(push_constant, std430) uniform StepBlock { Step STEP; };
#else
layout(binding = LIST_STEP, std140) uniform StepBlock { Step STEP; };
#endif
layout(binding = LIST_VIEW, std140) uniform ViewBlock { StrokeView VIEW; };
layout(binding = LIST_SUBJECTS, std430) readonly buffer SubjectList { Subject SUBJECTS[]; };
layout(binding = LIST_PENS, std430) readonly buffer PenList { Pen PENS[]; };
layout(binding = LIST_OLD_STATES, std430) readonly buffer OldStateList { StateHeader OLD_HEADER; SubjectState OLD_STATES[]; };
layout(binding = LIST_STATES, std430) buffer StateList { StateHeader HEADER; SubjectState STATES[]; };
layout(binding = LIST_FIGURES, std430) buffer FigureList { Figure FIGURES[]; };
layout(binding = LIST_WORDS, std430) buffer WordList { uint WORDS[]; };
layout(binding = LIST_MASK, std430) buffer MaskList { uint MASK[]; };
layout(binding = LIST_SIDES, std430) buffer SideList { Side SIDES[]; };
layout(binding = LIST_RANKS, std430) buffer RankList { Rank RANKS[]; };
layout(binding = LIST_CHAINS, std430) buffer ChainList { Chain CHAINS[]; };
layout(binding = LIST_POINTS, std430) buffer PointList { Point POINTS[]; };
layout(binding = LIST_CANDIDATES, std430) buffer CandidateList { Candidate CANDIDATES[]; };
layout(binding = LIST_OLD_MARKS, std430) readonly buffer OldMarkList { Mark OLD_MARKS[]; };
layout(binding = LIST_MARKS, std430) buffer MarkList { Mark MARKS[]; };
layout(binding = LIST_STROKES, std430) buffer StrokeList { Stroke STROKES[]; };
layout(binding = LIST_INK, std430) buffer InkList { uint INK[]; };
layout(binding = LIST_COLORS, std430) readonly buffer ColorList { vec4 COLORS[]; };
// A game has no looping sequences, so these are never read.
#define GUIDES OLD_MARKS

const bool OCCLUDERS = true, HALOS = true, BRUSHED = false, SHOWS_CHAINS = false;

float brush_ink(vec2 place, vec2 rate) { return 1.0; }

bool is_occluded(vec2 low, vec2 high, float distance) { return false; }

#include "stroke/pools.glsl"
