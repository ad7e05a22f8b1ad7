// Generated from shaders/outline; checksum 5f896056. See docs/engines.md.

export const tracker = {
"outline/tracer/chains.comp": { bindings: [2, 11, 13, 0, 3, 1, 12, 10], code: `
struct Share {
first: u32,
count: u32,
}
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
blocks: Share,
cells: u32,
crossings: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
}
struct Rank {
beyond: u32,
extent: u32,
leader: u32,
leader_key: u32,
steps: u32,
way: u32,
}
struct MaskList {
mask: array<u32>,
}
struct RankList {
ranks: array<Rank>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct ChainList {
chains: array<Chain>,
}
struct FigureList {
figures: array<Figure>,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
}
struct SideList {
sides: array<Side>,
}
struct TileList {
tiles: array<Tile>,
}
struct WordList {
words: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
@group(0) @binding(11)
var<storage, read_write> unnamed_1: MaskList;
@group(0) @binding(13)
var<storage, read_write> unnamed_2: RankList;
@group(0) @binding(0)
var<uniform> unnamed_3: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
var<private> figure: Figure;
@group(0) @binding(3)
var<storage, read_write> unnamed_4: ChainList;
@group(0) @binding(1)
var<storage> unnamed_5: FigureList;
@group(0) @binding(12)
var<storage, read_write> unnamed_6: SideList;
@group(0) @binding(10)
var<storage> unnamed_7: TileList;
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, count: ptr<function, u32>) -> u32 {
var first: u32;
var param: u32;
var local: u32;
let _e8 = (*counter_1);
param = _e8;
let _e9 = tally_u0028_u1_u003b((&param));
let _e12 = (*count);
let _e13 = atomicAdd((&unnamed.words[_e9]), _e12);
first = _e13;
let _e14 = first;
let _e15 = (*count);
let _e18 = (*share).count;
if ((_e14 + _e15) > _e18) {
local = 4294967295u;
} else {
let _e21 = (*share).first;
let _e22 = first;
local = (_e21 + _e22);
}
let _e24 = local;
return _e24;
}
fn add_chain_u0028_u1_u003b_f1_u003b_u1_u003b_b1_u003b_b1_u003b(count_1: ptr<function, u32>, length_: ptr<function, f32>, key: ptr<function, u32>, closed: ptr<function, bool>, hole: ptr<function, bool>) -> u32 {
var marked: bool;
var slots: u32;
var local_1: u32;
var index: u32;
var param_1: u32;
var param_2: Share;
var param_3: u32;
var first_point: u32;
var param_4: u32;
var param_5: Share;
var param_6: u32;
var first_slot: u32;
var param_7: u32;
var param_8: Share;
var param_9: u32;
var phi_451_: bool;
var phi_452_: bool;
let _e34 = figure.pen.style;
marked = (_e34 != 2u);
let _e36 = (*length_);
let _e37 = (_e36 <= 0f);
phi_452_ = _e37;
if !(_e37) {
let _e39 = marked;
let _e40 = (*hole);
let _e41 = (_e39 && _e40);
phi_451_ = _e41;
if _e41 {
let _e42 = (*length_);
let _e45 = figure.pen.period;
phi_451_ = (_e42 < ((_e45 * 1.1f) * 0.75f));
}
let _e50 = phi_451_;
phi_452_ = _e50;
}
let _e52 = phi_452_;
if _e52 {
return 4294967295u;
}
let _e53 = marked;
if _e53 {
let _e54 = (*length_);
let _e57 = figure.pen.period;
local_1 = (2u * u32(max(round((_e54 / _e57)), 1f)));
} else {
local_1 = 0u;
}
let _e63 = local_1;
slots = _e63;
param_1 = 2u;
let _e65 = figure.chains;
param_2 = _e65;
param_3 = 1u;
let _e66 = take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_1), (&param_2), (&param_3));
index = _e66;
param_4 = 3u;
let _e68 = figure.points;
param_5 = _e68;
let _e69 = (*count_1);
param_6 = _e69;
let _e70 = take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_4), (&param_5), (&param_6));
first_point = _e70;
param_7 = 4u;
let _e72 = figure.slots;
param_8 = _e72;
let _e73 = slots;
param_9 = _e73;
let _e74 = take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_7), (&param_8), (&param_9));
first_slot = _e74;
let _e75 = index;
if (_e75 != 4294967295u) {
let _e77 = index;
let _e78 = first_point;
let _e79 = (*count_1);
let _e80 = first_slot;
let _e81 = slots;
let _e82 = (*length_);
let _e83 = (*key);
let _e84 = (*closed);
let _e86 = (*hole);
let _e88 = Chain(_e78, _e79, _e80, _e81, _e82, _e83, select(0u, 1u, _e84), select(0u, 1u, _e86));
unnamed_4.chains[_e77].first_point = _e88.first_point;
unnamed_4.chains[_e77].count = _e88.count;
unnamed_4.chains[_e77].first_slot = _e88.first_slot;
unnamed_4.chains[_e77].slots = _e88.slots;
unnamed_4.chains[_e77].extent = _e88.extent;
unnamed_4.chains[_e77].key = _e88.key;
unnamed_4.chains[_e77].closed = _e88.closed;
unnamed_4.chains[_e77].hole = _e88.hole;
}
let _e107 = index;
return _e107;
}
fn is_hole_u0028_u1_u003b(leader_key: ptr<function, u32>) -> bool {
let _e3 = (*leader_key);
return ((_e3 & 1u) != 0u);
}
fn jump_u0028_u1_u003b(index_1: ptr<function, u32>) -> Rank {
var rank: Rank;
var hop: u32;
var ahead: Rank;
var local_2: u32;
var phi_344_: bool;
let _e13 = gl_WorkGroupID_1[2u];
let _e17 = unnamed_3.steps[_e13].source;
let _e18 = (*index_1);
let _e22 = unnamed_2.ranks[(_e17 + _e18)];
rank.beyond = _e22.beyond;
rank.extent = _e22.extent;
rank.leader = _e22.leader;
rank.leader_key = _e22.leader_key;
rank.steps = _e22.steps;
rank.way = _e22.way;
hop = 1u;
loop {
let _e35 = hop;
let _e37 = gl_WorkGroupID_1[2u];
let _e41 = unnamed_3.steps[_e37].radix;
let _e42 = (_e35 < _e41);
phi_344_ = _e42;
if _e42 {
let _e44 = rank.beyond;
phi_344_ = (_e44 != 4294967295u);
}
let _e47 = phi_344_;
if _e47 {
let _e49 = gl_WorkGroupID_1[2u];
let _e53 = unnamed_3.steps[_e49].source;
let _e55 = rank.beyond;
let _e59 = unnamed_2.ranks[(_e53 + _e55)];
ahead.beyond = _e59.beyond;
ahead.extent = _e59.extent;
ahead.leader = _e59.leader;
ahead.leader_key = _e59.leader_key;
ahead.steps = _e59.steps;
ahead.way = _e59.way;
let _e73 = ahead.leader;
let _e75 = rank.leader;
if (_e73 == _e75) {
local_2 = 4294967295u;
} else {
let _e78 = ahead.beyond;
local_2 = _e78;
}
let _e79 = local_2;
rank.beyond = _e79;
let _e82 = ahead.leader_key;
let _e84 = rank.leader_key;
if (_e82 < _e84) {
let _e87 = rank.beyond;
let _e89 = rank.extent;
let _e91 = ahead.leader;
let _e93 = ahead.leader_key;
let _e94 = hop;
let _e96 = gl_WorkGroupID_1[2u];
let _e100 = unnamed_3.steps[_e96].span;
let _e103 = ahead.steps;
let _e106 = rank.extent;
let _e108 = ahead.way;
rank = Rank(_e87, _e89, _e91, _e93, ((_e94 * _e100) + _e103), (_e106 + _e108));
}
let _e112 = ahead.extent;
let _e114 = rank.extent;
rank.extent = (_e114 + _e112);
continue;
} else {
break;
}
continuing {
let _e117 = hop;
hop = (_e117 + u32(1i));
}
}
let _e120 = rank;
return _e120;
}
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(tile: ptr<function, Tile>) -> u32 {
let _e5 = (*tile).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_1: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
var param_10: Tile;
let _e7 = (*pixel)[1u];
let _e9 = (*tile_1);
param_10 = _e9;
let _e10 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_10));
let _e13 = (*pixel)[0u];
return ((bitcast<u32>(_e7) * _e10) + bitcast<u32>((_e13 >> u32(5i))));
}
fn crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_2: ptr<function, Tile>, pixel_1: ptr<function, vec2<i32>>) -> u32 {
var param_11: Tile;
var param_12: vec2<i32>;
let _e6 = (*tile_2).crossings;
let _e7 = (*tile_2);
param_11 = _e7;
let _e8 = (*pixel_1);
param_12 = _e8;
let _e9 = run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_11), (&param_12));
return (_e6 + (_e9 * 3u));
}
fn side_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b_b1_u003b(tile_3: ptr<function, Tile>, pixel_2: ptr<function, vec2<i32>>, upright: ptr<function, bool>) -> u32 {
var at: u32;
var param_13: Tile;
var param_14: vec2<i32>;
var above: u32;
var left: u32;
var bit: u32;
var skipped: u32;
var local_3: u32;
var local_4: u32;
let _e18 = (*tile_3);
param_13 = _e18;
let _e19 = (*pixel_2);
param_14 = _e19;
let _e20 = crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_13), (&param_14));
at = _e20;
let _e21 = at;
let _e24 = unnamed_1.mask[_e21];
above = _e24;
let _e25 = at;
let _e29 = unnamed_1.mask[(_e25 + 1u)];
left = _e29;
let _e31 = (*pixel_2)[0u];
bit = (1u << u32(bitcast<u32>((_e31 & 31i))));
let _e36 = (*upright);
if _e36 {
let _e37 = above;
let _e40 = left;
let _e41 = bit;
local_3 = (bitcast<u32>(countOneBits(_e37)) + bitcast<u32>(countOneBits((_e40 & (_e41 - 1u)))));
} else {
let _e47 = above;
let _e48 = bit;
local_3 = bitcast<u32>(countOneBits((_e47 & (_e48 - 1u))));
}
let _e53 = local_3;
skipped = _e53;
let _e54 = (*upright);
let _e55 = left;
let _e56 = above;
let _e58 = bit;
if ((select(_e56, _e55, _e54) & _e58) == 0u) {
local_4 = 4294967295u;
} else {
let _e61 = at;
let _e65 = unnamed_1.mask[(_e61 + 2u)];
let _e66 = skipped;
local_4 = (_e65 + _e66);
}
let _e68 = local_4;
return _e68;
}
fn side_left_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_4: ptr<function, Tile>, pixel_3: ptr<function, vec2<i32>>) -> u32 {
var before: u32;
var x: i32;
var found: u32;
var param_15: Tile;
var param_16: vec2<i32>;
var param_17: Tile;
var param_18: vec2<i32>;
var param_19: bool;
let _e20 = (*pixel_3)[0u];
before = ((1u << u32(bitcast<u32>((_e20 & 31i)))) - 1u);
let _e27 = (*pixel_3)[0u];
x = (_e27 & -32i);
loop {
let _e29 = x;
if (_e29 >= 0i) {
let _e31 = x;
let _e33 = (*pixel_3)[1u];
let _e35 = (*tile_4);
param_15 = _e35;
param_16 = vec2<i32>(_e31, _e33);
let _e36 = crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_15), (&param_16));
let _e40 = unnamed_1.mask[(_e36 + 1u)];
let _e41 = before;
found = (_e40 & _e41);
let _e43 = found;
if (_e43 != 0u) {
let _e45 = x;
let _e47 = found;
let _e53 = (*pixel_3)[1u];
let _e55 = (*tile_4);
param_17 = _e55;
param_18 = vec2<i32>(bitcast<i32>((bitcast<u32>(_e45) + bitcast<u32>(firstLeadingBit(_e47)))), _e53);
param_19 = true;
let _e56 = side_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b_b1_u003b((&param_17), (&param_18), (&param_19));
return _e56;
}
before = 4294967295u;
continue;
} else {
break;
}
continuing {
let _e57 = x;
x = (_e57 - 32i);
}
}
return 4294967295u;
}
fn pixel_of_u0028_u1_u003b(key_1: ptr<function, u32>) -> vec2<i32> {
let _e4 = (*key_1);
let _e9 = (*key_1);
return vec2<i32>(bitcast<i32>(((_e4 >> u32(2i)) & 32767u)), bitcast<i32>((_e9 >> u32(17i))));
}
fn is_island_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_u1_u003b(tile_5: ptr<function, Tile>, key_2: ptr<function, u32>) -> bool {
var neighbours: i32;
var side: u32;
var param_20: u32;
var param_21: Tile;
var param_22: vec2<i32>;
var param_23: u32;
var param_24: u32;
neighbours = 0i;
loop {
let _e15 = neighbours;
if (_e15 < 64i) {
let _e17 = (*key_2);
param_20 = _e17;
let _e18 = pixel_of_u0028_u1_u003b((&param_20));
let _e19 = (*tile_5);
param_21 = _e19;
param_22 = _e18;
let _e20 = side_left_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_21), (&param_22));
side = _e20;
let _e21 = side;
if (_e21 == 4294967295u) {
return false;
}
let _e23 = side;
param_23 = _e23;
let _e24 = jump_u0028_u1_u003b((&param_23));
(*key_2) = _e24.leader_key;
let _e26 = (*key_2);
param_24 = _e26;
let _e27 = is_hole_u0028_u1_u003b((&param_24));
if _e27 {
return true;
}
continue;
} else {
break;
}
continuing {
let _e28 = neighbours;
neighbours = (_e28 + 1i);
}
}
return false;
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_2: ptr<function, u32>, share_1: ptr<function, Share>, index_2: ptr<function, u32>) -> bool {
var count_2: u32;
var param_25: u32;
var phi_162_: bool;
let _e6 = (*counter_2);
param_25 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_25));
let _e10 = atomicLoad((&unnamed.words[_e7]));
count_2 = _e10;
let _e11 = count_2;
let _e13 = (*share_1).count;
let _e14 = (_e11 <= _e13);
phi_162_ = _e14;
if _e14 {
let _e15 = (*index_2);
let _e17 = (*share_1).first;
let _e19 = count_2;
phi_162_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_162_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_3: u32;
var turn: u32;
var after: u32;
var middle: u32;
var param_26: u32;
var param_27: Share;
var param_28: u32;
var rank_1: Rank;
var param_29: u32;
var previous: u32;
var closed_1: bool;
var tile_6: Tile;
var count_3: u32;
var length_1: u32;
var chain: u32;
var hole_1: bool;
var param_30: u32;
var param_31: Tile;
var param_32: u32;
var param_33: u32;
var param_34: f32;
var param_35: u32;
var param_36: bool;
var param_37: bool;
var phi_681_: bool;
var phi_965_: bool;
var phi_966_: bool;
var phi_967_: bool;
let _e40 = thread_index_u0028_();
let _e42 = gl_WorkGroupID_1[2u];
let _e46 = unnamed_3.steps[_e42].count;
if (_e40 >= _e46) {
return;
}
let _e49 = gl_WorkGroupID_1[2u];
let _e53 = unnamed_3.steps[_e49].first;
let _e54 = thread_index_u0028_();
index_3 = (_e53 + _e54);
let _e57 = gl_WorkGroupID_1[2u];
let _e61 = unnamed_3.steps[_e57].first_figure;
which = _e61;
turn = 0u;
let _e63 = gl_WorkGroupID_1[2u];
let _e67 = unnamed_3.steps[_e63].end_figure;
after = _e67;
loop {
let _e68 = turn;
let _e69 = (_e68 < 32u);
phi_681_ = _e69;
if _e69 {
let _e70 = after;
let _e71 = which;
phi_681_ = ((_e70 - _e71) > 1u);
}
let _e75 = phi_681_;
if _e75 {
let _e76 = which;
let _e77 = after;
middle = ((_e76 + _e77) / 2u);
let _e80 = middle;
let _e85 = unnamed_5.figures[_e80].sides.first;
let _e86 = index_3;
if (_e85 <= _e86) {
let _e88 = middle;
which = _e88;
} else {
let _e89 = middle;
after = _e89;
}
continue;
} else {
break;
}
continuing {
let _e90 = turn;
turn = (_e90 + u32(1i));
}
}
let _e93 = which;
let _e96 = unnamed_5.figures[_e93];
figure.pen.label = _e96.pen.label;
figure.pen.style = _e96.pen.style;
figure.pen.flat_caps = _e96.pen.flat_caps;
figure.pen.radius = _e96.pen.radius;
figure.pen.period = _e96.pen.period;
figure.pen.dash = _e96.pen.dash;
figure.pen.phase = _e96.pen.phase;
figure.pen.speed = _e96.pen.speed;
figure.back.from_ = _e96.back.from_;
figure.back.to = _e96.back.to;
figure.back.factor = _e96.back.factor;
figure.onward.from_ = _e96.onward.from_;
figure.onward.to = _e96.onward.to;
figure.onward.factor = _e96.onward.factor;
figure.roll = _e96.roll;
figure.march = _e96.march;
figure.pace = _e96.pace;
figure.rigid = _e96.rigid;
figure.fresh = _e96.fresh;
figure.slot_words = _e96.slot_words;
figure.point_grid.first = _e96.point_grid.first;
figure.point_grid.count = _e96.point_grid.count;
figure.mark_grid.first = _e96.mark_grid.first;
figure.mark_grid.count = _e96.mark_grid.count;
figure.sides.first = _e96.sides.first;
figure.sides.count = _e96.sides.count;
figure.chains.first = _e96.chains.first;
figure.chains.count = _e96.chains.count;
figure.points.first = _e96.points.first;
figure.points.count = _e96.points.count;
figure.slots.first = _e96.slots.first;
figure.slots.count = _e96.slots.count;
figure.landings.first = _e96.landings.first;
figure.landings.count = _e96.landings.count;
figure.old_marks.first = _e96.old_marks.first;
figure.old_marks.count = _e96.old_marks.count;
figure.guides.first = _e96.guides.first;
figure.guides.count = _e96.guides.count;
figure.marks.first = _e96.marks.first;
figure.marks.count = _e96.marks.count;
let _e204 = gl_WorkGroupID_1[2u];
let _e208 = unnamed_3.steps[_e204].counter;
param_26 = _e208;
let _e210 = figure.sides;
param_27 = _e210;
let _e211 = index_3;
param_28 = _e211;
let _e212 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_26), (&param_27), (&param_28));
if !(_e212) {
return;
}
let _e214 = index_3;
param_29 = _e214;
let _e215 = jump_u0028_u1_u003b((&param_29));
rank_1 = _e215;
let _e217 = gl_WorkGroupID_1[2u];
let _e221 = unnamed_3.steps[_e217].target_;
let _e222 = index_3;
let _e224 = rank_1;
unnamed_2.ranks[(_e221 + _e222)].beyond = _e224.beyond;
unnamed_2.ranks[(_e221 + _e222)].extent = _e224.extent;
unnamed_2.ranks[(_e221 + _e222)].leader = _e224.leader;
unnamed_2.ranks[(_e221 + _e222)].leader_key = _e224.leader_key;
unnamed_2.ranks[(_e221 + _e222)].steps = _e224.steps;
unnamed_2.ranks[(_e221 + _e222)].way = _e224.way;
let _e239 = index_3;
let _e243 = unnamed_6.sides[_e239].previous;
previous = _e243;
let _e244 = previous;
let _e246 = rank_1.leader;
closed_1 = (_e244 == _e246);
let _e248 = closed_1;
let _e250 = previous;
if (!(_e248) && (_e250 != 4294967295u)) {
return;
}
let _e253 = which;
let _e256 = unnamed_7.tiles[_e253];
tile_6.origin = _e256.origin;
tile_6.size = _e256.size;
tile_6.blocks.first = _e256.blocks.first;
tile_6.blocks.count = _e256.blocks.count;
tile_6.cells = _e256.cells;
tile_6.crossings = _e256.crossings;
tile_6.zoom = _e256.zoom;
tile_6.flow_step = _e256.flow_step;
tile_6.near = _e256.near;
tile_6.far = _e256.far;
tile_6.offset = _e256.offset;
tile_6.holes = _e256.holes;
let _e284 = rank_1.steps;
count_3 = (_e284 + 1u);
let _e287 = rank_1.way;
length_1 = _e287;
chain = 4294967295u;
let _e288 = closed_1;
if _e288 {
let _e289 = previous;
let _e293 = unnamed_6.sides[_e289].extent;
let _e294 = length_1;
length_1 = (_e294 + _e293);
}
let _e297 = rank_1.leader_key;
param_30 = _e297;
let _e298 = is_hole_u0028_u1_u003b((&param_30));
hole_1 = _e298;
let _e299 = count_3;
let _e300 = (_e299 >= 6u);
phi_967_ = _e300;
if _e300 {
let _e302 = tile_6.holes;
let _e303 = (_e302 != 0u);
phi_966_ = _e303;
if !(_e303) {
let _e305 = hole_1;
let _e306 = !(_e305);
phi_965_ = _e306;
if _e306 {
let _e307 = tile_6;
param_31 = _e307;
let _e309 = rank_1.leader_key;
param_32 = _e309;
let _e310 = is_island_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_u1_u003b((&param_31), (&param_32));
phi_965_ = !(_e310);
}
let _e313 = phi_965_;
phi_966_ = _e313;
}
let _e315 = phi_966_;
phi_967_ = _e315;
}
let _e317 = phi_967_;
if _e317 {
let _e318 = length_1;
let _e322 = tile_6.zoom;
let _e325 = rank_1.leader;
let _e326 = count_3;
param_33 = _e326;
param_34 = ((f32(_e318) / 256f) * _e322);
let _e330 = unnamed_6.sides[_e325].key;
param_35 = _e330;
let _e331 = closed_1;
param_36 = _e331;
let _e332 = hole_1;
param_37 = _e332;
let _e333 = add_chain_u0028_u1_u003b_f1_u003b_u1_u003b_b1_u003b_b1_u003b((&param_33), (&param_34), (&param_35), (&param_36), (&param_37));
chain = _e333;
}
let _e335 = rank_1.leader;
let _e336 = chain;
let _e337 = length_1;
unnamed_6.sides[_e335].led = vec2<u32>(_e336, _e337);
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracer/count.comp": { bindings: [2, 11, 12, 0, 10, 1], code: `
struct Share {
first: u32,
count: u32,
}
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
blocks: Share,
cells: u32,
crossings: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
}
struct MaskList {
mask: array<u32>,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
}
struct SideList {
sides: array<Side>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct TileList {
tiles: array<Tile>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct FigureList {
figures: array<Figure>,
}
struct WordList {
words: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
@group(0) @binding(11)
var<storage, read_write> unnamed_1: MaskList;
@group(0) @binding(12)
var<storage, read_write> unnamed_2: SideList;
@group(0) @binding(0)
var<uniform> unnamed_3: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(10)
var<storage> unnamed_4: TileList;
var<private> figure: Figure;
@group(0) @binding(1)
var<storage> unnamed_5: FigureList;
fn key_of_u0028_vi2_u003b_b1_u003b_b1_u003b(pixel: ptr<function, vec2<i32>>, upright: ptr<function, bool>, inside_first: ptr<function, bool>) -> u32 {
let _e9 = (*pixel)[1u];
let _e14 = (*pixel)[0u];
let _e19 = (*upright);
let _e22 = (*inside_first);
return ((((bitcast<u32>(_e9) << u32(17i)) | (bitcast<u32>(_e14) << u32(2i))) | select(0u, 2u, _e19)) | select(0u, 1u, _e22));
}
fn add_sides_u0028_u1_u003b_vi2_u003b_u1_u003b_b1_u003b_u1_u003b(side: ptr<function, u32>, pixel_1: ptr<function, vec2<i32>>, crossings: ptr<function, u32>, upright_1: ptr<function, bool>, inside: ptr<function, u32>) -> u32 {
var i: i32;
var bit: u32;
var param: vec2<i32>;
var param_1: bool;
var param_2: bool;
i = 0i;
loop {
let _e17 = i;
let _e19 = (*crossings);
if ((_e17 < 32i) && (_e19 != 0u)) {
let _e22 = (*crossings);
bit = bitcast<u32>(firstTrailingBit(_e22));
let _e25 = (*crossings);
let _e27 = (*crossings);
(*crossings) = (_e27 & (_e25 - 1u));
let _e29 = (*side);
let _e30 = (*pixel_1);
let _e31 = bit;
let _e35 = (*inside);
let _e36 = bit;
param = (_e30 + vec2<i32>(bitcast<i32>(_e31), 0i));
let _e41 = (*upright_1);
param_1 = _e41;
param_2 = (((_e35 >> u32(_e36)) & 1u) == 0u);
let _e42 = key_of_u0028_vi2_u003b_b1_u003b_b1_u003b((&param), (&param_1), (&param_2));
unnamed_2.sides[_e29].key = _e42;
let _e46 = (*side);
unnamed_2.sides[_e46].previous = 4294967295u;
let _e50 = (*side);
(*side) = (_e50 + u32(1i));
continue;
} else {
break;
}
continuing {
let _e53 = i;
i = (_e53 + 1i);
}
}
let _e55 = (*side);
return _e55;
}
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(tile: ptr<function, Tile>) -> u32 {
let _e5 = (*tile).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_1: ptr<function, Tile>, pixel_2: ptr<function, vec2<i32>>) -> u32 {
var param_3: Tile;
let _e7 = (*pixel_2)[1u];
let _e9 = (*tile_1);
param_3 = _e9;
let _e10 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_3));
let _e13 = (*pixel_2)[0u];
return ((bitcast<u32>(_e7) * _e10) + bitcast<u32>((_e13 >> u32(5i))));
}
fn crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_2: ptr<function, Tile>, pixel_3: ptr<function, vec2<i32>>) -> u32 {
var param_4: Tile;
var param_5: vec2<i32>;
let _e6 = (*tile_2).crossings;
let _e7 = (*tile_2);
param_4 = _e7;
let _e8 = (*pixel_3);
param_5 = _e8;
let _e9 = run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_4), (&param_5));
return (_e6 + (_e9 * 3u));
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, count: ptr<function, u32>) -> u32 {
var first: u32;
var param_6: u32;
var local: u32;
let _e8 = (*counter_1);
param_6 = _e8;
let _e9 = tally_u0028_u1_u003b((&param_6));
let _e12 = (*count);
let _e13 = atomicAdd((&unnamed.words[_e9]), _e12);
first = _e13;
let _e14 = first;
let _e15 = (*count);
let _e18 = (*share).count;
if ((_e14 + _e15) > _e18) {
local = 4294967295u;
} else {
let _e21 = (*share).first;
let _e22 = first;
local = (_e21 + _e22);
}
let _e24 = local;
return _e24;
}
fn samples_set_u0028_u1_u003b_i1_u003b(word: ptr<function, u32>, x: ptr<function, i32>) -> u32 {
let _e5 = (*word);
let _e6 = (*x);
return bitcast<u32>(countOneBits((_e5 & (252645135u << u32((bitcast<u32>((_e6 & 1i)) * 4u))))));
}
fn word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_3: ptr<function, Tile>, pixel_4: ptr<function, vec2<i32>>) -> u32 {
var param_7: Tile;
let _e10 = (*tile_3).blocks.first;
let _e13 = (*pixel_4)[1u];
let _e15 = (*tile_3);
param_7 = _e15;
let _e16 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_7));
let _e21 = (*pixel_4)[0u];
return ((((_e10 * 2u) + (bitcast<u32>(_e13) * _e16)) * 16u) + bitcast<u32>((_e21 >> u32(1i))));
}
fn inside_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_4: ptr<function, Tile>, pixel_5: ptr<function, vec2<i32>>) -> u32 {
var first_1: u32;
var param_8: Tile;
var param_9: vec2<i32>;
var inside_1: u32;
var i_1: u32;
var word_1: u32;
var param_10: u32;
var param_11: i32;
var param_12: u32;
var param_13: i32;
let _e20 = (*tile_4);
param_8 = _e20;
let _e21 = (*pixel_5);
param_9 = _e21;
let _e22 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_8), (&param_9));
first_1 = _e22;
inside_1 = 0u;
i_1 = 0u;
loop {
let _e23 = i_1;
if (_e23 < 16u) {
let _e25 = first_1;
let _e26 = i_1;
let _e30 = unnamed_1.mask[(_e25 + _e26)];
word_1 = _e30;
let _e31 = word_1;
param_10 = _e31;
param_11 = 0i;
let _e32 = samples_set_u0028_u1_u003b_i1_u003b((&param_10), (&param_11));
let _e35 = word_1;
param_12 = _e35;
param_13 = 1i;
let _e36 = samples_set_u0028_u1_u003b_i1_u003b((&param_12), (&param_13));
let _e42 = i_1;
let _e46 = inside_1;
inside_1 = (_e46 | ((select(0u, 1u, (_e32 >= 8u)) | (select(0u, 1u, (_e36 >= 8u)) << u32(1i))) << u32((_e42 * 2u))));
continue;
} else {
break;
}
continuing {
let _e48 = i_1;
i_1 = (_e48 + u32(1i));
}
}
let _e51 = inside_1;
return _e51;
}
fn corner_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_u1_u003b(tile_5: ptr<function, Tile>, block: ptr<function, u32>) -> vec2<i32> {
var param_14: Tile;
var param_15: Tile;
let _e6 = (*block);
let _e7 = (*tile_5);
param_14 = _e7;
let _e8 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_14));
let _e12 = (*block);
let _e13 = (*tile_5);
param_15 = _e13;
let _e14 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_15));
return vec2<i32>(bitcast<i32>(((_e6 % _e8) * 32u)), bitcast<i32>(((_e12 / _e14) * 2u)));
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var block_1: u32;
var turn: u32;
var after: u32;
var middle: u32;
var tile_6: Tile;
var corner: vec2<i32>;
var param_16: Tile;
var param_17: u32;
var rim: u32;
var count_1: u32;
var higher: u32;
var param_18: Tile;
var param_19: vec2<i32>;
var row: i32;
var pixel_6: vec2<i32>;
var inside_2: array<u32, 2>;
var param_20: Tile;
var param_21: vec2<i32>;
var neighbour: u32;
var param_22: Tile;
var param_23: vec2<i32>;
var param_24: u32;
var param_25: i32;
var above: array<u32, 2>;
var local_1: u32;
var left: array<u32, 2>;
var side_1: u32;
var local_2: u32;
var param_26: u32;
var param_27: Share;
var param_28: u32;
var row_1: i32;
var pixel_7: vec2<i32>;
var at: u32;
var param_29: Tile;
var param_30: vec2<i32>;
var param_31: u32;
var param_32: vec2<i32>;
var param_33: u32;
var param_34: bool;
var param_35: u32;
var param_36: u32;
var param_37: vec2<i32>;
var param_38: u32;
var param_39: bool;
var param_40: u32;
var phi_387_: bool;
var phi_678_: bool;
let _e66 = thread_index_u0028_();
let _e68 = gl_WorkGroupID_1[2u];
let _e72 = unnamed_3.steps[_e68].count;
if (_e66 >= _e72) {
return;
}
let _e75 = gl_WorkGroupID_1[2u];
let _e79 = unnamed_3.steps[_e75].first;
let _e80 = thread_index_u0028_();
block_1 = (_e79 + _e80);
let _e83 = gl_WorkGroupID_1[2u];
let _e87 = unnamed_3.steps[_e83].first_figure;
which = _e87;
turn = 0u;
let _e89 = gl_WorkGroupID_1[2u];
let _e93 = unnamed_3.steps[_e89].end_figure;
after = _e93;
loop {
let _e94 = turn;
let _e95 = (_e94 < 32u);
phi_387_ = _e95;
if _e95 {
let _e96 = after;
let _e97 = which;
phi_387_ = ((_e96 - _e97) > 1u);
}
let _e101 = phi_387_;
if _e101 {
let _e102 = which;
let _e103 = after;
middle = ((_e102 + _e103) / 2u);
let _e106 = middle;
let _e111 = unnamed_4.tiles[_e106].blocks.first;
let _e112 = block_1;
if (_e111 <= _e112) {
let _e114 = middle;
which = _e114;
} else {
let _e115 = middle;
after = _e115;
}
continue;
} else {
break;
}
continuing {
let _e116 = turn;
turn = (_e116 + u32(1i));
}
}
let _e119 = which;
let _e122 = unnamed_5.figures[_e119];
figure.pen.label = _e122.pen.label;
figure.pen.style = _e122.pen.style;
figure.pen.flat_caps = _e122.pen.flat_caps;
figure.pen.radius = _e122.pen.radius;
figure.pen.period = _e122.pen.period;
figure.pen.dash = _e122.pen.dash;
figure.pen.phase = _e122.pen.phase;
figure.pen.speed = _e122.pen.speed;
figure.back.from_ = _e122.back.from_;
figure.back.to = _e122.back.to;
figure.back.factor = _e122.back.factor;
figure.onward.from_ = _e122.onward.from_;
figure.onward.to = _e122.onward.to;
figure.onward.factor = _e122.onward.factor;
figure.roll = _e122.roll;
figure.march = _e122.march;
figure.pace = _e122.pace;
figure.rigid = _e122.rigid;
figure.fresh = _e122.fresh;
figure.slot_words = _e122.slot_words;
figure.point_grid.first = _e122.point_grid.first;
figure.point_grid.count = _e122.point_grid.count;
figure.mark_grid.first = _e122.mark_grid.first;
figure.mark_grid.count = _e122.mark_grid.count;
figure.sides.first = _e122.sides.first;
figure.sides.count = _e122.sides.count;
figure.chains.first = _e122.chains.first;
figure.chains.count = _e122.chains.count;
figure.points.first = _e122.points.first;
figure.points.count = _e122.points.count;
figure.slots.first = _e122.slots.first;
figure.slots.count = _e122.slots.count;
figure.landings.first = _e122.landings.first;
figure.landings.count = _e122.landings.count;
figure.old_marks.first = _e122.old_marks.first;
figure.old_marks.count = _e122.old_marks.count;
figure.guides.first = _e122.guides.first;
figure.guides.count = _e122.guides.count;
figure.marks.first = _e122.marks.first;
figure.marks.count = _e122.marks.count;
let _e229 = which;
let _e232 = unnamed_4.tiles[_e229];
tile_6.origin = _e232.origin;
tile_6.size = _e232.size;
tile_6.blocks.first = _e232.blocks.first;
tile_6.blocks.count = _e232.blocks.count;
tile_6.cells = _e232.cells;
tile_6.crossings = _e232.crossings;
tile_6.zoom = _e232.zoom;
tile_6.flow_step = _e232.flow_step;
tile_6.near = _e232.near;
tile_6.far = _e232.far;
tile_6.offset = _e232.offset;
tile_6.holes = _e232.holes;
let _e259 = block_1;
let _e262 = tile_6.blocks.first;
let _e264 = tile_6;
param_16 = _e264;
param_17 = (_e259 - _e262);
let _e265 = corner_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_u1_u003b((&param_16), (&param_17));
corner = _e265;
let _e267 = corner[0u];
let _e271 = corner[0u];
let _e275 = tile_6.size[0u];
rim = (select(0u, 2u, (_e267 == 0i)) | select(0u, 2147483648u, ((_e271 + 32i) == _e275)));
count_1 = 0u;
let _e280 = corner[0u];
let _e282 = corner[1u];
let _e286 = tile_6;
param_18 = _e286;
param_19 = vec2<i32>(_e280, max((_e282 - 1i), 0i));
let _e287 = inside_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_18), (&param_19));
higher = _e287;
row = 0i;
loop {
let _e288 = row;
if (_e288 < 2i) {
let _e290 = corner;
let _e291 = row;
pixel_6 = (_e290 + vec2<i32>(0i, _e291));
let _e294 = row;
let _e295 = tile_6;
param_20 = _e295;
let _e296 = pixel_6;
param_21 = _e296;
let _e297 = inside_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_20), (&param_21));
inside_2[_e294] = _e297;
let _e300 = pixel_6[0u];
let _e304 = pixel_6[1u];
let _e306 = tile_6;
param_22 = _e306;
param_23 = vec2<i32>(max((_e300 - 1i), 0i), _e304);
let _e307 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_22), (&param_23));
let _e309 = pixel_6[0u];
let _e314 = unnamed_1.mask[_e307];
param_24 = _e314;
param_25 = select(1i, 0i, (_e309 == 0i));
let _e315 = samples_set_u0028_u1_u003b_i1_u003b((&param_24), (&param_25));
neighbour = select(0u, 1u, (_e315 >= 8u));
let _e318 = row;
let _e320 = pixel_6[1u];
let _e321 = (_e320 == 1i);
phi_678_ = _e321;
if !(_e321) {
let _e324 = pixel_6[1u];
let _e327 = tile_6.size[1u];
phi_678_ = (_e324 == (_e327 - 1i));
}
let _e331 = phi_678_;
if _e331 {
local_1 = 0u;
} else {
let _e332 = row;
let _e334 = inside_2[_e332];
let _e335 = higher;
local_1 = (_e334 ^ _e335);
}
let _e337 = local_1;
above[_e318] = _e337;
let _e339 = row;
let _e340 = row;
let _e342 = inside_2[_e340];
let _e343 = row;
let _e345 = inside_2[_e343];
let _e348 = neighbour;
let _e351 = rim;
left[_e339] = ((_e342 ^ ((_e345 << u32(1i)) | _e348)) & ~(_e351));
let _e355 = row;
let _e357 = above[_e355];
let _e360 = row;
let _e362 = left[_e360];
let _e366 = count_1;
count_1 = (_e366 + (bitcast<u32>(countOneBits(_e357)) + bitcast<u32>(countOneBits(_e362))));
let _e368 = row;
let _e370 = inside_2[_e368];
higher = _e370;
continue;
} else {
break;
}
continuing {
let _e371 = row;
row = (_e371 + 1i);
}
}
let _e373 = count_1;
if (_e373 > 0u) {
let _e376 = gl_WorkGroupID_1[2u];
let _e380 = unnamed_3.steps[_e376].counter;
param_26 = _e380;
let _e382 = figure.sides;
param_27 = _e382;
let _e383 = count_1;
param_28 = _e383;
let _e384 = take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_26), (&param_27), (&param_28));
local_2 = _e384;
} else {
local_2 = 4294967295u;
}
let _e385 = local_2;
side_1 = _e385;
row_1 = 0i;
loop {
let _e386 = row_1;
if (_e386 < 2i) {
let _e388 = corner;
let _e389 = row_1;
pixel_7 = (_e388 + vec2<i32>(0i, _e389));
let _e392 = tile_6;
param_29 = _e392;
let _e393 = pixel_7;
param_30 = _e393;
let _e394 = crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_29), (&param_30));
at = _e394;
let _e395 = at;
let _e396 = row_1;
let _e398 = above[_e396];
unnamed_1.mask[_e395] = _e398;
let _e401 = at;
let _e403 = row_1;
let _e405 = left[_e403];
unnamed_1.mask[(_e401 + 1u)] = _e405;
let _e408 = at;
let _e410 = side_1;
unnamed_1.mask[(_e408 + 2u)] = _e410;
let _e413 = side_1;
if (_e413 != 4294967295u) {
let _e415 = row_1;
let _e416 = row_1;
let _e417 = side_1;
param_31 = _e417;
let _e418 = pixel_7;
param_32 = _e418;
let _e420 = above[_e415];
param_33 = _e420;
param_34 = false;
let _e422 = inside_2[_e416];
param_35 = _e422;
let _e423 = add_sides_u0028_u1_u003b_vi2_u003b_u1_u003b_b1_u003b_u1_u003b((&param_31), (&param_32), (&param_33), (&param_34), (&param_35));
let _e424 = row_1;
let _e425 = row_1;
param_36 = _e423;
let _e426 = pixel_7;
param_37 = _e426;
let _e428 = left[_e424];
param_38 = _e428;
param_39 = true;
let _e430 = inside_2[_e425];
param_40 = _e430;
let _e431 = add_sides_u0028_u1_u003b_vi2_u003b_u1_u003b_b1_u003b_u1_u003b((&param_36), (&param_37), (&param_38), (&param_39), (&param_40));
side_1 = _e431;
}
continue;
} else {
break;
}
continuing {
let _e432 = row_1;
row_1 = (_e432 + 1i);
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracer/grow.comp": { bindings: [2, 0, 1, 10, 12, 11], code: `
struct Share {
first: u32,
count: u32,
}
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
blocks: Share,
cells: u32,
crossings: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
}
struct Spans {
first: vec4<i32>,
last: vec4<i32>,
pixels: vec2<i32>,
}
struct WordList {
words: array<u32>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct FigureList {
figures: array<Figure>,
}
struct TileList {
tiles: array<Tile>,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
}
struct SideList {
sides: array<Side>,
}
struct MaskList {
mask: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
@group(0) @binding(0)
var<uniform> unnamed_1: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(1)
var<storage> unnamed_2: FigureList;
var<private> figure: Figure;
@group(0) @binding(10)
var<storage> unnamed_3: TileList;
@group(0) @binding(12)
var<storage, read_write> unnamed_4: SideList;
@group(0) @binding(11)
var<storage, read_write> unnamed_5: MaskList;
fn cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
let _e7 = (*tile).cells;
let _e9 = (*pixel)[1u];
let _e14 = (*tile).size[0u];
let _e19 = (*pixel)[0u];
return (_e7 + (bitcast<u32>((((_e9 >> u32(2i)) * (_e14 >> u32(2i))) + (_e19 >> u32(2i)))) * 2u));
}
fn samples_in_u0028_struct_u002d_Spans_u002d_vi4_u002d_vi4_u002d_vi21_u003b_i1_u003b(spans: ptr<function, Spans>, x: ptr<function, i32>) -> u32 {
var rows: vec4<u32>;
let _e14 = (*spans).first;
let _e15 = (*x);
let _e26 = (*spans).last;
let _e27 = (*x);
rows = ((vec4<u32>(255u, 255u, 255u, 255u) << vec4<u32>(bitcast<vec4<u32>>(clamp((_e14 - vec4((_e15 * 4i))), vec4(0i), vec4(8i))))) & ~((vec4<u32>(255u, 255u, 255u, 255u) << vec4<u32>(bitcast<vec4<u32>>(clamp((_e26 - vec4((_e27 * 4i))), vec4(0i), vec4(8i)))))));
let _e39 = rows;
rows = ((_e39 & vec4(255u)) << vec4<u32>(vec4<u32>(0u, 8u, 16u, 24u)));
let _e45 = rows[0u];
let _e47 = rows[1u];
let _e50 = rows[2u];
let _e53 = rows[3u];
return (((_e45 | _e47) | _e50) | _e53);
}
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(tile_1: ptr<function, Tile>) -> u32 {
let _e5 = (*tile_1).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_2: ptr<function, Tile>, pixel_1: ptr<function, vec2<i32>>) -> u32 {
var param: Tile;
let _e10 = (*tile_2).blocks.first;
let _e13 = (*pixel_1)[1u];
let _e15 = (*tile_2);
param = _e15;
let _e16 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param));
let _e21 = (*pixel_1)[0u];
return ((((_e10 * 2u) + (bitcast<u32>(_e13) * _e16)) * 16u) + bitcast<u32>((_e21 >> u32(1i))));
}
fn spans_between_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf4_u003b_vf4_u003b(tile_3: ptr<function, Tile>, left: ptr<function, vec4<f32>>, right: ptr<function, vec4<f32>>) -> Spans {
var end: f32;
var spans_1: Spans;
var empty: vec4<bool>;
var first: vec4<i32>;
var last: vec4<i32>;
let _e22 = (*tile_3).size[0u];
end = (f32((_e22 - 1i)) * 4f);
let _e26 = (*left);
let _e30 = end;
spans_1.first = vec4<i32>(clamp(ceil(((_e26 * 4f) - vec4<f32>(0.125f, 0.625f, 0.375f, 0.875f))), vec4(4f), vec4(_e30)));
let _e36 = (*right);
let _e42 = end;
spans_1.last = vec4<i32>(clamp((floor(((_e36 * 4f) - vec4<f32>(0.125f, 0.625f, 0.375f, 0.875f))) + vec4(1f)), vec4(4f), vec4(_e42)));
let _e49 = spans_1.first;
let _e51 = spans_1.last;
empty = (_e49 >= _e51);
let _e54 = spans_1.first;
let _e55 = empty;
first = select(_e54, vec4<i32>(268435456i, 268435456i, 268435456i, 268435456i), _e55);
let _e58 = spans_1.last;
let _e59 = empty;
last = select(_e58, vec4<i32>(0i, 0i, 0i, 0i), _e59);
let _e62 = first[0u];
let _e64 = first[1u];
let _e67 = first[2u];
let _e69 = first[3u];
spans_1.pixels[0u] = (min(min(_e62, _e64), min(_e67, _e69)) >> u32(2i));
let _e77 = last[0u];
let _e79 = last[1u];
let _e82 = last[2u];
let _e84 = last[3u];
spans_1.pixels[1u] = ((max(max(_e77, _e79), max(_e82, _e84)) + 3i) >> u32(2i));
let _e92 = spans_1;
return _e92;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, index: ptr<function, u32>) -> bool {
var count: u32;
var param_1: u32;
var phi_110_: bool;
let _e6 = (*counter_1);
param_1 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_1));
let _e10 = unnamed.words[_e7];
count = _e10;
let _e11 = count;
let _e13 = (*share).count;
let _e14 = (_e11 <= _e13);
phi_110_ = _e14;
if _e14 {
let _e15 = (*index);
let _e17 = (*share).first;
let _e19 = count;
phi_110_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_110_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_1: u32;
var turn: u32;
var after: u32;
var middle: u32;
var param_2: u32;
var param_3: Share;
var param_4: u32;
var tile_4: Tile;
var center: vec2<f32>;
var cell: vec2<u32>;
var radius: f32;
var end_1: i32;
var local: i32;
var row: i32;
var y: vec4<f32>;
var squared: vec4<f32>;
var reach: vec4<f32>;
var spans_2: Spans;
var param_5: Tile;
var param_6: vec4<f32>;
var param_7: vec4<f32>;
var x_1: i32;
var word: u32;
var param_8: Tile;
var param_9: vec2<i32>;
var samples: u32;
var param_10: Spans;
var param_11: i32;
var at: u32;
var param_12: Tile;
var param_13: vec2<i32>;
var phi_351_: bool;
let _e52 = thread_index_u0028_();
let _e55 = gl_WorkGroupID_1[2u];
let _e59 = unnamed_1.steps[_e55].count;
if ((_e52 / 16u) >= _e59) {
return;
}
let _e62 = gl_WorkGroupID_1[2u];
let _e66 = unnamed_1.steps[_e62].first;
let _e67 = thread_index_u0028_();
index_1 = (_e66 + (_e67 / 16u));
let _e71 = gl_WorkGroupID_1[2u];
let _e75 = unnamed_1.steps[_e71].first_figure;
which = _e75;
turn = 0u;
let _e77 = gl_WorkGroupID_1[2u];
let _e81 = unnamed_1.steps[_e77].end_figure;
after = _e81;
loop {
let _e82 = turn;
let _e83 = (_e82 < 32u);
phi_351_ = _e83;
if _e83 {
let _e84 = after;
let _e85 = which;
phi_351_ = ((_e84 - _e85) > 1u);
}
let _e89 = phi_351_;
if _e89 {
let _e90 = which;
let _e91 = after;
middle = ((_e90 + _e91) / 2u);
let _e94 = middle;
let _e99 = unnamed_2.figures[_e94].sides.first;
let _e100 = index_1;
if (_e99 <= _e100) {
let _e102 = middle;
which = _e102;
} else {
let _e103 = middle;
after = _e103;
}
continue;
} else {
break;
}
continuing {
let _e104 = turn;
turn = (_e104 + u32(1i));
}
}
let _e107 = which;
let _e110 = unnamed_2.figures[_e107];
figure.pen.label = _e110.pen.label;
figure.pen.style = _e110.pen.style;
figure.pen.flat_caps = _e110.pen.flat_caps;
figure.pen.radius = _e110.pen.radius;
figure.pen.period = _e110.pen.period;
figure.pen.dash = _e110.pen.dash;
figure.pen.phase = _e110.pen.phase;
figure.pen.speed = _e110.pen.speed;
figure.back.from_ = _e110.back.from_;
figure.back.to = _e110.back.to;
figure.back.factor = _e110.back.factor;
figure.onward.from_ = _e110.onward.from_;
figure.onward.to = _e110.onward.to;
figure.onward.factor = _e110.onward.factor;
figure.roll = _e110.roll;
figure.march = _e110.march;
figure.pace = _e110.pace;
figure.rigid = _e110.rigid;
figure.fresh = _e110.fresh;
figure.slot_words = _e110.slot_words;
figure.point_grid.first = _e110.point_grid.first;
figure.point_grid.count = _e110.point_grid.count;
figure.mark_grid.first = _e110.mark_grid.first;
figure.mark_grid.count = _e110.mark_grid.count;
figure.sides.first = _e110.sides.first;
figure.sides.count = _e110.sides.count;
figure.chains.first = _e110.chains.first;
figure.chains.count = _e110.chains.count;
figure.points.first = _e110.points.first;
figure.points.count = _e110.points.count;
figure.slots.first = _e110.slots.first;
figure.slots.count = _e110.slots.count;
figure.landings.first = _e110.landings.first;
figure.landings.count = _e110.landings.count;
figure.old_marks.first = _e110.old_marks.first;
figure.old_marks.count = _e110.old_marks.count;
figure.guides.first = _e110.guides.first;
figure.guides.count = _e110.guides.count;
figure.marks.first = _e110.marks.first;
figure.marks.count = _e110.marks.count;
let _e218 = gl_WorkGroupID_1[2u];
let _e222 = unnamed_1.steps[_e218].counter;
param_2 = _e222;
let _e224 = figure.sides;
param_3 = _e224;
let _e225 = index_1;
param_4 = _e225;
let _e226 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_2), (&param_3), (&param_4));
if !(_e226) {
return;
}
let _e228 = which;
let _e231 = unnamed_3.tiles[_e228];
tile_4.origin = _e231.origin;
tile_4.size = _e231.size;
tile_4.blocks.first = _e231.blocks.first;
tile_4.blocks.count = _e231.blocks.count;
tile_4.cells = _e231.cells;
tile_4.crossings = _e231.crossings;
tile_4.zoom = _e231.zoom;
tile_4.flow_step = _e231.flow_step;
tile_4.near = _e231.near;
tile_4.far = _e231.far;
tile_4.offset = _e231.offset;
tile_4.holes = _e231.holes;
let _e258 = index_1;
let _e262 = unnamed_4.sides[_e258].position;
let _e264 = tile_4.origin;
center = (_e262 - vec2<f32>(_e264));
let _e267 = index_1;
let _e271 = unnamed_4.sides[_e267].cell;
cell = _e271;
let _e273 = tile_4.offset;
radius = _e273;
let _e274 = radius;
if (_e274 > 0f) {
let _e277 = center[1u];
let _e278 = radius;
let _e284 = tile_4.size[1u];
local = min((i32((_e277 + _e278)) + 1i), (_e284 - 1i));
} else {
local = 0i;
}
let _e287 = local;
end_1 = _e287;
let _e289 = center[1u];
let _e290 = radius;
let _e294 = thread_index_u0028_();
row = (max(i32((_e289 - _e290)), 1i) + bitcast<i32>((_e294 % 16u)));
loop {
let _e298 = row;
let _e299 = end_1;
if (_e298 < _e299) {
let _e301 = row;
let _e306 = center[1u];
y = ((vec4(f32(_e301)) + vec4<f32>(0.125f, 0.375f, 0.625f, 0.875f)) - vec4(_e306));
let _e309 = radius;
let _e310 = radius;
let _e312 = y;
let _e313 = y;
squared = (vec4((_e309 * _e310)) - (_e312 * _e313));
let _e317 = squared;
let _e319 = squared;
reach = (sign(_e317) * sqrt(abs(_e319)));
let _e324 = center[0u];
let _e325 = reach;
let _e329 = center[0u];
let _e330 = reach;
let _e333 = tile_4;
param_5 = _e333;
param_6 = (vec4(_e324) - _e325);
param_7 = (vec4(_e329) + _e330);
let _e334 = spans_between_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf4_u003b_vf4_u003b((&param_5), (&param_6), (&param_7));
spans_2 = _e334;
let _e337 = spans_2.pixels[0u];
x_1 = (_e337 & -2i);
loop {
let _e339 = x_1;
let _e342 = spans_2.pixels[1u];
if (_e339 < _e342) {
let _e344 = x_1;
let _e345 = row;
let _e347 = tile_4;
param_8 = _e347;
param_9 = vec2<i32>(_e344, _e345);
let _e348 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_8), (&param_9));
word = _e348;
let _e349 = spans_2;
param_10 = _e349;
let _e350 = x_1;
param_11 = _e350;
let _e351 = samples_in_u0028_struct_u002d_Spans_u002d_vi4_u002d_vi4_u002d_vi21_u003b_i1_u003b((&param_10), (&param_11));
samples = _e351;
let _e352 = samples;
let _e353 = word;
let _e356 = atomicLoad((&unnamed_5.mask[_e353]));
if ((_e352 & ~(_e356)) != 0u) {
let _e360 = word;
let _e363 = samples;
let _e364 = atomicOr((&unnamed_5.mask[_e360]), _e363);
}
let _e366 = tile_4.cells;
if (_e366 == 4294967295u) {
continue;
}
let _e368 = x_1;
let _e369 = row;
let _e371 = tile_4;
param_12 = _e371;
param_13 = vec2<i32>(_e368, _e369);
let _e372 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_12), (&param_13));
at = _e372;
let _e374 = cell[0u];
let _e375 = at;
let _e378 = atomicLoad((&unnamed_5.mask[_e375]));
if (_e374 > _e378) {
let _e380 = at;
let _e384 = cell[0u];
let _e385 = atomicMax((&unnamed_5.mask[_e380]), _e384);
}
let _e387 = cell[1u];
let _e388 = at;
let _e392 = atomicLoad((&unnamed_5.mask[(_e388 + 1u)]));
if (_e387 > _e392) {
let _e394 = at;
let _e399 = cell[1u];
let _e400 = atomicMax((&unnamed_5.mask[(_e394 + 1u)]), _e399);
}
continue;
} else {
break;
}
continuing {
let _e401 = x_1;
x_1 = (_e401 + 2i);
}
}
continue;
} else {
break;
}
continuing {
let _e403 = row;
row = (_e403 + 16i);
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracer/link.comp": { bindings: [2, 11, 0, 1, 10, 12], code: `
struct Share {
first: u32,
count: u32,
}
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
blocks: Share,
cells: u32,
crossings: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
}
struct WordList {
words: array<u32>,
}
struct MaskList {
mask: array<u32>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct FigureList {
figures: array<Figure>,
}
struct TileList {
tiles: array<Tile>,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
}
struct SideList {
sides: array<Side>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
@group(0) @binding(11)
var<storage, read_write> unnamed_1: MaskList;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(1)
var<storage> unnamed_3: FigureList;
var<private> figure: Figure;
@group(0) @binding(10)
var<storage> unnamed_4: TileList;
@group(0) @binding(12)
var<storage, read_write> unnamed_5: SideList;
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(tile: ptr<function, Tile>) -> u32 {
let _e5 = (*tile).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_1: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
var param: Tile;
let _e7 = (*pixel)[1u];
let _e9 = (*tile_1);
param = _e9;
let _e10 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param));
let _e13 = (*pixel)[0u];
return ((bitcast<u32>(_e7) * _e10) + bitcast<u32>((_e13 >> u32(5i))));
}
fn crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_2: ptr<function, Tile>, pixel_1: ptr<function, vec2<i32>>) -> u32 {
var param_1: Tile;
var param_2: vec2<i32>;
let _e6 = (*tile_2).crossings;
let _e7 = (*tile_2);
param_1 = _e7;
let _e8 = (*pixel_1);
param_2 = _e8;
let _e9 = run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_1), (&param_2));
return (_e6 + (_e9 * 3u));
}
fn side_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b_b1_u003b(tile_3: ptr<function, Tile>, pixel_2: ptr<function, vec2<i32>>, upright: ptr<function, bool>) -> u32 {
var at: u32;
var param_3: Tile;
var param_4: vec2<i32>;
var above: u32;
var left: u32;
var bit: u32;
var skipped: u32;
var local: u32;
var local_1: u32;
let _e18 = (*tile_3);
param_3 = _e18;
let _e19 = (*pixel_2);
param_4 = _e19;
let _e20 = crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_3), (&param_4));
at = _e20;
let _e21 = at;
let _e24 = unnamed_1.mask[_e21];
above = _e24;
let _e25 = at;
let _e29 = unnamed_1.mask[(_e25 + 1u)];
left = _e29;
let _e31 = (*pixel_2)[0u];
bit = (1u << u32(bitcast<u32>((_e31 & 31i))));
let _e36 = (*upright);
if _e36 {
let _e37 = above;
let _e40 = left;
let _e41 = bit;
local = (bitcast<u32>(countOneBits(_e37)) + bitcast<u32>(countOneBits((_e40 & (_e41 - 1u)))));
} else {
let _e47 = above;
let _e48 = bit;
local = bitcast<u32>(countOneBits((_e47 & (_e48 - 1u))));
}
let _e53 = local;
skipped = _e53;
let _e54 = (*upright);
let _e55 = left;
let _e56 = above;
let _e58 = bit;
if ((select(_e56, _e55, _e54) & _e58) == 0u) {
local_1 = 4294967295u;
} else {
let _e61 = at;
let _e65 = unnamed_1.mask[(_e61 + 2u)];
let _e66 = skipped;
local_1 = (_e65 + _e66);
}
let _e68 = local_1;
return _e68;
}
fn cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_4: ptr<function, Tile>, pixel_3: ptr<function, vec2<i32>>) -> u32 {
let _e7 = (*tile_4).cells;
let _e9 = (*pixel_3)[1u];
let _e14 = (*tile_4).size[0u];
let _e19 = (*pixel_3)[0u];
return (_e7 + (bitcast<u32>((((_e9 >> u32(2i)) * (_e14 >> u32(2i))) + (_e19 >> u32(2i)))) * 2u));
}
fn samples_set_u0028_u1_u003b_i1_u003b(word: ptr<function, u32>, x: ptr<function, i32>) -> u32 {
let _e5 = (*word);
let _e6 = (*x);
return bitcast<u32>(countOneBits((_e5 & (252645135u << u32((bitcast<u32>((_e6 & 1i)) * 4u))))));
}
fn word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_5: ptr<function, Tile>, pixel_4: ptr<function, vec2<i32>>) -> u32 {
var param_5: Tile;
let _e10 = (*tile_5).blocks.first;
let _e13 = (*pixel_4)[1u];
let _e15 = (*tile_5);
param_5 = _e15;
let _e16 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_5));
let _e21 = (*pixel_4)[0u];
return ((((_e10 * 2u) + (bitcast<u32>(_e13) * _e16)) * 16u) + bitcast<u32>((_e21 >> u32(1i))));
}
fn coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_6: ptr<function, Tile>, pixel_5: ptr<function, vec2<i32>>) -> f32 {
var param_6: Tile;
var param_7: vec2<i32>;
var param_8: u32;
var param_9: i32;
let _e9 = (*tile_6);
param_6 = _e9;
let _e10 = (*pixel_5);
param_7 = _e10;
let _e11 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_6), (&param_7));
let _e14 = unnamed_1.mask[_e11];
param_8 = _e14;
let _e16 = (*pixel_5)[0u];
param_9 = _e16;
let _e17 = samples_set_u0028_u1_u003b_i1_u003b((&param_8), (&param_9));
return (f32(_e17) / 16f);
}
fn pixel_of_u0028_u1_u003b(key: ptr<function, u32>) -> vec2<i32> {
let _e4 = (*key);
let _e9 = (*key);
return vec2<i32>(bitcast<i32>(((_e4 >> u32(2i)) & 32767u)), bitcast<i32>((_e9 >> u32(17i))));
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, index: ptr<function, u32>) -> bool {
var count: u32;
var param_10: u32;
var phi_123_: bool;
let _e6 = (*counter_1);
param_10 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_10));
let _e10 = unnamed.words[_e7];
count = _e10;
let _e11 = count;
let _e13 = (*share).count;
let _e14 = (_e11 <= _e13);
phi_123_ = _e14;
if _e14 {
let _e15 = (*index);
let _e17 = (*share).first;
let _e19 = count;
phi_123_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_123_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_1: u32;
var turn: u32;
var after: u32;
var middle: u32;
var param_11: u32;
var param_12: Share;
var param_13: u32;
var tile_7: Tile;
var key_1: u32;
var outward: vec2<i32>;
var inner: vec2<i32>;
var param_14: u32;
var past: f32;
var param_15: Tile;
var param_16: vec2<i32>;
var param_17: Tile;
var param_18: vec2<i32>;
var cell: vec2<u32>;
var param_19: Tile;
var param_20: vec2<i32>;
var param_21: Tile;
var param_22: vec2<i32>;
var ahead: vec2<i32>;
var param_23: Tile;
var param_24: vec2<i32>;
var param_25: Tile;
var param_26: vec2<i32>;
var next: u32;
var param_27: Tile;
var param_28: vec2<i32>;
var param_29: bool;
var phi_360_: bool;
let _e52 = thread_index_u0028_();
let _e54 = gl_WorkGroupID_1[2u];
let _e58 = unnamed_2.steps[_e54].count;
if (_e52 >= _e58) {
return;
}
let _e61 = gl_WorkGroupID_1[2u];
let _e65 = unnamed_2.steps[_e61].first;
let _e66 = thread_index_u0028_();
index_1 = (_e65 + _e66);
let _e69 = gl_WorkGroupID_1[2u];
let _e73 = unnamed_2.steps[_e69].first_figure;
which = _e73;
turn = 0u;
let _e75 = gl_WorkGroupID_1[2u];
let _e79 = unnamed_2.steps[_e75].end_figure;
after = _e79;
loop {
let _e80 = turn;
let _e81 = (_e80 < 32u);
phi_360_ = _e81;
if _e81 {
let _e82 = after;
let _e83 = which;
phi_360_ = ((_e82 - _e83) > 1u);
}
let _e87 = phi_360_;
if _e87 {
let _e88 = which;
let _e89 = after;
middle = ((_e88 + _e89) / 2u);
let _e92 = middle;
let _e97 = unnamed_3.figures[_e92].sides.first;
let _e98 = index_1;
if (_e97 <= _e98) {
let _e100 = middle;
which = _e100;
} else {
let _e101 = middle;
after = _e101;
}
continue;
} else {
break;
}
continuing {
let _e102 = turn;
turn = (_e102 + u32(1i));
}
}
let _e105 = which;
let _e108 = unnamed_3.figures[_e105];
figure.pen.label = _e108.pen.label;
figure.pen.style = _e108.pen.style;
figure.pen.flat_caps = _e108.pen.flat_caps;
figure.pen.radius = _e108.pen.radius;
figure.pen.period = _e108.pen.period;
figure.pen.dash = _e108.pen.dash;
figure.pen.phase = _e108.pen.phase;
figure.pen.speed = _e108.pen.speed;
figure.back.from_ = _e108.back.from_;
figure.back.to = _e108.back.to;
figure.back.factor = _e108.back.factor;
figure.onward.from_ = _e108.onward.from_;
figure.onward.to = _e108.onward.to;
figure.onward.factor = _e108.onward.factor;
figure.roll = _e108.roll;
figure.march = _e108.march;
figure.pace = _e108.pace;
figure.rigid = _e108.rigid;
figure.fresh = _e108.fresh;
figure.slot_words = _e108.slot_words;
figure.point_grid.first = _e108.point_grid.first;
figure.point_grid.count = _e108.point_grid.count;
figure.mark_grid.first = _e108.mark_grid.first;
figure.mark_grid.count = _e108.mark_grid.count;
figure.sides.first = _e108.sides.first;
figure.sides.count = _e108.sides.count;
figure.chains.first = _e108.chains.first;
figure.chains.count = _e108.chains.count;
figure.points.first = _e108.points.first;
figure.points.count = _e108.points.count;
figure.slots.first = _e108.slots.first;
figure.slots.count = _e108.slots.count;
figure.landings.first = _e108.landings.first;
figure.landings.count = _e108.landings.count;
figure.old_marks.first = _e108.old_marks.first;
figure.old_marks.count = _e108.old_marks.count;
figure.guides.first = _e108.guides.first;
figure.guides.count = _e108.guides.count;
figure.marks.first = _e108.marks.first;
figure.marks.count = _e108.marks.count;
let _e216 = gl_WorkGroupID_1[2u];
let _e220 = unnamed_2.steps[_e216].counter;
param_11 = _e220;
let _e222 = figure.sides;
param_12 = _e222;
let _e223 = index_1;
param_13 = _e223;
let _e224 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_11), (&param_12), (&param_13));
if !(_e224) {
return;
}
let _e226 = which;
let _e229 = unnamed_4.tiles[_e226];
tile_7.origin = _e229.origin;
tile_7.size = _e229.size;
tile_7.blocks.first = _e229.blocks.first;
tile_7.blocks.count = _e229.blocks.count;
tile_7.cells = _e229.cells;
tile_7.crossings = _e229.crossings;
tile_7.zoom = _e229.zoom;
tile_7.flow_step = _e229.flow_step;
tile_7.near = _e229.near;
tile_7.far = _e229.far;
tile_7.offset = _e229.offset;
tile_7.holes = _e229.holes;
let _e256 = index_1;
let _e260 = unnamed_5.sides[_e256].key;
key_1 = _e260;
let _e261 = key_1;
outward = select(vec2<i32>(0i, 1i), vec2<i32>(1i, 0i), vec2(((_e261 & 2u) != 0u)));
let _e266 = key_1;
param_14 = _e266;
let _e267 = pixel_of_u0028_u1_u003b((&param_14));
inner = _e267;
let _e268 = key_1;
if ((_e268 & 1u) != 0u) {
let _e271 = outward;
let _e272 = inner;
inner = (_e272 - _e271);
} else {
let _e274 = outward;
outward = -(_e274);
}
let _e276 = tile_7;
param_15 = _e276;
let _e277 = inner;
param_16 = _e277;
let _e278 = coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_15), (&param_16));
let _e279 = inner;
let _e280 = outward;
let _e282 = tile_7;
param_17 = _e282;
param_18 = (_e279 + _e280);
let _e283 = coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_17), (&param_18));
past = clamp(((_e278 + _e283) - 0.5f), 0f, 1f);
let _e287 = index_1;
let _e289 = tile_7.origin;
let _e290 = inner;
let _e295 = outward;
let _e297 = past;
unnamed_5.sides[_e287].position = ((vec2<f32>((_e289 + _e290)) + vec2(0.5f)) + (vec2<f32>(_e295) * _e297));
cell = vec2<u32>(0u, 0u);
let _e304 = tile_7.cells;
if (_e304 != 4294967295u) {
let _e306 = tile_7;
param_19 = _e306;
let _e307 = inner;
param_20 = _e307;
let _e308 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_19), (&param_20));
let _e311 = unnamed_1.mask[_e308];
let _e312 = tile_7;
param_21 = _e312;
let _e313 = inner;
param_22 = _e313;
let _e314 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_21), (&param_22));
let _e318 = unnamed_1.mask[(_e314 + 1u)];
cell = vec2<u32>(_e311, _e318);
}
let _e320 = index_1;
let _e321 = cell;
unnamed_5.sides[_e320].cell = _e321;
let _e326 = outward[1u];
let _e329 = outward[0u];
ahead = vec2<i32>(-(_e326), _e329);
let _e331 = inner;
let _e332 = ahead;
let _e334 = outward;
let _e336 = tile_7;
param_23 = _e336;
param_24 = ((_e331 + _e332) + _e334);
let _e337 = coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_23), (&param_24));
if (_e337 >= 0.5f) {
let _e339 = ahead;
let _e340 = outward;
let _e342 = inner;
inner = (_e342 + (_e339 + _e340));
let _e344 = ahead;
outward = -(_e344);
} else {
let _e346 = inner;
let _e347 = ahead;
let _e349 = tile_7;
param_25 = _e349;
param_26 = (_e346 + _e347);
let _e350 = coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_25), (&param_26));
if (_e350 >= 0.5f) {
let _e352 = ahead;
let _e353 = inner;
inner = (_e353 + _e352);
} else {
let _e355 = ahead;
outward = _e355;
}
}
let _e356 = inner;
let _e357 = inner;
let _e358 = outward;
let _e362 = outward[1u];
let _e364 = tile_7;
param_27 = _e364;
param_28 = max(_e356, (_e357 + _e358));
param_29 = (_e362 == 0i);
let _e365 = side_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b_b1_u003b((&param_27), (&param_28), (&param_29));
next = _e365;
let _e366 = index_1;
let _e367 = next;
unnamed_5.sides[_e366].next = _e367;
let _e371 = next;
if (_e371 != 4294967295u) {
let _e373 = next;
let _e374 = index_1;
unnamed_5.sides[_e373].previous = _e374;
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracer/measure.comp": { bindings: [2, 12, 0, 1, 13], code: `
struct Share {
first: u32,
count: u32,
}
struct WordList {
words: array<u32>,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
}
struct SideList {
sides: array<Side>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct FigureList {
figures: array<Figure>,
}
struct Rank {
beyond: u32,
extent: u32,
leader: u32,
leader_key: u32,
steps: u32,
way: u32,
}
struct RankList {
ranks: array<Rank>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
var<private> nearby: array<u32, 9>;
@group(0) @binding(12)
var<storage, read_write> unnamed_1: SideList;
var<private> traced: array<vec2<f32>, 9>;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(1)
var<storage> unnamed_3: FigureList;
var<private> figure: Figure;
@group(0) @binding(13)
var<storage, read_write> unnamed_4: RankList;
fn heading_u0028_vf2_u003b_vf2_u003b(from_: ptr<function, vec2<f32>>, to: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e3 = (*to);
let _e4 = (*from_);
let _e6 = (*from_);
let _e7 = (*to);
return ((_e3 - _e4) / vec2(max(distance(_e6, _e7), 0.000001f)));
}
fn smoothed_u0028_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b(a: ptr<function, vec2<f32>>, b: ptr<function, vec2<f32>>, c: ptr<function, vec2<f32>>, middle: ptr<function, vec2<f32>>, e: ptr<function, vec2<f32>>, f: ptr<function, vec2<f32>>, g: ptr<function, vec2<f32>>) -> vec2<f32> {
var straightness: f32;
var param: vec2<f32>;
var param_1: vec2<f32>;
var param_2: vec2<f32>;
var param_3: vec2<f32>;
let _e17 = (*a);
param = _e17;
let _e18 = (*middle);
param_1 = _e18;
let _e19 = heading_u0028_vf2_u003b_vf2_u003b((&param), (&param_1));
let _e20 = (*middle);
param_2 = _e20;
let _e21 = (*g);
param_3 = _e21;
let _e22 = heading_u0028_vf2_u003b_vf2_u003b((&param_2), (&param_3));
straightness = dot(_e19, _e22);
let _e24 = (*middle);
let _e25 = (*b);
let _e26 = (*f);
let _e28 = (*c);
let _e29 = (*e);
let _e33 = (*middle);
let _e38 = straightness;
return mix(_e24, ((((_e25 + _e26) + ((_e28 + _e29) * 4f)) + (_e33 * 6f)) / vec2(16f)), vec2(smoothstep(0.7f, 0.92f, _e38)));
}
fn find_nearby_u0028_u1_u003b(side: ptr<function, u32>) {
var i: i32;
var next: u32;
var previous: u32;
var local: u32;
var local_1: u32;
var i_1: i32;
let _e17 = (*side);
nearby[4i] = _e17;
i = 0i;
loop {
let _e19 = i;
if (_e19 < 4i) {
let _e21 = i;
let _e24 = nearby[(4i + _e21)];
let _e28 = unnamed_1.sides[_e24].next;
next = _e28;
let _e29 = i;
let _e32 = nearby[(4i - _e29)];
let _e36 = unnamed_1.sides[_e32].previous;
previous = _e36;
let _e37 = i;
let _e39 = next;
if (_e39 == 4294967295u) {
let _e41 = i;
let _e44 = nearby[(4i + _e41)];
local = _e44;
} else {
let _e45 = next;
local = _e45;
}
let _e46 = local;
nearby[(5i + _e37)] = _e46;
let _e48 = i;
let _e50 = previous;
if (_e50 == 4294967295u) {
let _e52 = i;
let _e55 = nearby[(4i - _e52)];
local_1 = _e55;
} else {
let _e56 = previous;
local_1 = _e56;
}
let _e57 = local_1;
nearby[(3i - _e48)] = _e57;
continue;
} else {
break;
}
continuing {
let _e59 = i;
i = (_e59 + 1i);
}
}
i_1 = 0i;
loop {
let _e61 = i_1;
if (_e61 < 9i) {
let _e63 = i_1;
let _e64 = i_1;
let _e66 = nearby[_e64];
let _e70 = unnamed_1.sides[_e66].position;
traced[_e63] = _e70;
continue;
} else {
break;
}
continuing {
let _e72 = i_1;
i_1 = (_e72 + 1i);
}
}
return;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, index: ptr<function, u32>) -> bool {
var count: u32;
var param_4: u32;
var phi_97_: bool;
let _e6 = (*counter_1);
param_4 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_4));
let _e10 = unnamed.words[_e7];
count = _e10;
let _e11 = count;
let _e13 = (*share).count;
let _e14 = (_e11 <= _e13);
phi_97_ = _e14;
if _e14 {
let _e15 = (*index);
let _e17 = (*share).first;
let _e19 = count;
phi_97_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_97_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_1: u32;
var turn: u32;
var after: u32;
var middle_1: u32;
var param_5: u32;
var param_6: Share;
var param_7: u32;
var param_8: u32;
var last: bool;
var length_: u32;
var local_2: u32;
var param_9: vec2<f32>;
var param_10: vec2<f32>;
var param_11: vec2<f32>;
var param_12: vec2<f32>;
var param_13: vec2<f32>;
var param_14: vec2<f32>;
var param_15: vec2<f32>;
var param_16: vec2<f32>;
var param_17: vec2<f32>;
var param_18: vec2<f32>;
var param_19: vec2<f32>;
var param_20: vec2<f32>;
var param_21: vec2<f32>;
var param_22: vec2<f32>;
var local_3: u32;
var local_4: u32;
var phi_292_: bool;
let _e51 = thread_index_u0028_();
let _e53 = gl_WorkGroupID_1[2u];
let _e57 = unnamed_2.steps[_e53].count;
if (_e51 >= _e57) {
return;
}
let _e60 = gl_WorkGroupID_1[2u];
let _e64 = unnamed_2.steps[_e60].first;
let _e65 = thread_index_u0028_();
index_1 = (_e64 + _e65);
let _e68 = gl_WorkGroupID_1[2u];
let _e72 = unnamed_2.steps[_e68].first_figure;
which = _e72;
turn = 0u;
let _e74 = gl_WorkGroupID_1[2u];
let _e78 = unnamed_2.steps[_e74].end_figure;
after = _e78;
loop {
let _e79 = turn;
let _e80 = (_e79 < 32u);
phi_292_ = _e80;
if _e80 {
let _e81 = after;
let _e82 = which;
phi_292_ = ((_e81 - _e82) > 1u);
}
let _e86 = phi_292_;
if _e86 {
let _e87 = which;
let _e88 = after;
middle_1 = ((_e87 + _e88) / 2u);
let _e91 = middle_1;
let _e96 = unnamed_3.figures[_e91].sides.first;
let _e97 = index_1;
if (_e96 <= _e97) {
let _e99 = middle_1;
which = _e99;
} else {
let _e100 = middle_1;
after = _e100;
}
continue;
} else {
break;
}
continuing {
let _e101 = turn;
turn = (_e101 + u32(1i));
}
}
let _e104 = which;
let _e107 = unnamed_3.figures[_e104];
figure.pen.label = _e107.pen.label;
figure.pen.style = _e107.pen.style;
figure.pen.flat_caps = _e107.pen.flat_caps;
figure.pen.radius = _e107.pen.radius;
figure.pen.period = _e107.pen.period;
figure.pen.dash = _e107.pen.dash;
figure.pen.phase = _e107.pen.phase;
figure.pen.speed = _e107.pen.speed;
figure.back.from_ = _e107.back.from_;
figure.back.to = _e107.back.to;
figure.back.factor = _e107.back.factor;
figure.onward.from_ = _e107.onward.from_;
figure.onward.to = _e107.onward.to;
figure.onward.factor = _e107.onward.factor;
figure.roll = _e107.roll;
figure.march = _e107.march;
figure.pace = _e107.pace;
figure.rigid = _e107.rigid;
figure.fresh = _e107.fresh;
figure.slot_words = _e107.slot_words;
figure.point_grid.first = _e107.point_grid.first;
figure.point_grid.count = _e107.point_grid.count;
figure.mark_grid.first = _e107.mark_grid.first;
figure.mark_grid.count = _e107.mark_grid.count;
figure.sides.first = _e107.sides.first;
figure.sides.count = _e107.sides.count;
figure.chains.first = _e107.chains.first;
figure.chains.count = _e107.chains.count;
figure.points.first = _e107.points.first;
figure.points.count = _e107.points.count;
figure.slots.first = _e107.slots.first;
figure.slots.count = _e107.slots.count;
figure.landings.first = _e107.landings.first;
figure.landings.count = _e107.landings.count;
figure.old_marks.first = _e107.old_marks.first;
figure.old_marks.count = _e107.old_marks.count;
figure.guides.first = _e107.guides.first;
figure.guides.count = _e107.guides.count;
figure.marks.first = _e107.marks.first;
figure.marks.count = _e107.marks.count;
let _e215 = gl_WorkGroupID_1[2u];
let _e219 = unnamed_2.steps[_e215].counter;
param_5 = _e219;
let _e221 = figure.sides;
param_6 = _e221;
let _e222 = index_1;
param_7 = _e222;
let _e223 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_5), (&param_6), (&param_7));
if !(_e223) {
return;
}
let _e225 = index_1;
param_8 = _e225;
find_nearby_u0028_u1_u003b((&param_8));
let _e227 = nearby[5i];
let _e228 = index_1;
last = (_e227 == _e228);
let _e230 = last;
if _e230 {
local_2 = 0u;
} else {
let _e232 = traced[1i];
param_9 = _e232;
let _e234 = traced[2i];
param_10 = _e234;
let _e236 = traced[3i];
param_11 = _e236;
let _e238 = traced[4i];
param_12 = _e238;
let _e240 = traced[5i];
param_13 = _e240;
let _e242 = traced[6i];
param_14 = _e242;
let _e244 = traced[7i];
param_15 = _e244;
let _e245 = smoothed_u0028_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b((&param_9), (&param_10), (&param_11), (&param_12), (&param_13), (&param_14), (&param_15));
let _e247 = traced[2i];
param_16 = _e247;
let _e249 = traced[3i];
param_17 = _e249;
let _e251 = traced[4i];
param_18 = _e251;
let _e253 = traced[5i];
param_19 = _e253;
let _e255 = traced[6i];
param_20 = _e255;
let _e257 = traced[7i];
param_21 = _e257;
let _e259 = traced[8i];
param_22 = _e259;
let _e260 = smoothed_u0028_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b((&param_16), (&param_17), (&param_18), (&param_19), (&param_20), (&param_21), (&param_22));
local_2 = u32(((distance(_e245, _e260) * 256f) + 0.5f));
}
let _e265 = local_2;
length_ = _e265;
let _e266 = index_1;
let _e267 = length_;
unnamed_1.sides[_e266].extent = _e267;
let _e272 = gl_WorkGroupID_1[2u];
let _e276 = unnamed_2.steps[_e272].target_;
let _e277 = index_1;
let _e279 = last;
if _e279 {
local_3 = 4294967295u;
} else {
let _e281 = nearby[5i];
local_3 = _e281;
}
let _e282 = local_3;
let _e283 = length_;
let _e284 = index_1;
let _e285 = last;
if _e285 {
local_4 = 0u;
} else {
let _e286 = index_1;
let _e290 = unnamed_1.sides[_e286].key;
local_4 = _e290;
}
let _e291 = local_4;
let _e292 = Rank(_e282, _e283, _e284, _e291, 0u, 0u);
unnamed_4.ranks[(_e276 + _e277)].beyond = _e292.beyond;
unnamed_4.ranks[(_e276 + _e277)].extent = _e292.extent;
unnamed_4.ranks[(_e276 + _e277)].leader = _e292.leader;
unnamed_4.ranks[(_e276 + _e277)].leader_key = _e292.leader_key;
unnamed_4.ranks[(_e276 + _e277)].steps = _e292.steps;
unnamed_4.ranks[(_e276 + _e277)].way = _e292.way;
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracer/order.comp": { bindings: [2, 12, 0, 3, 4, 11, 1, 13, 10], code: `
struct Share {
first: u32,
count: u32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
blocks: Share,
cells: u32,
crossings: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
}
struct SideList {
sides: array<Side>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct ChainList {
chains: array<Chain>,
}
struct Point {
position: vec2<f32>,
normal: vec2<f32>,
flow: vec2<f32>,
before: vec2<f32>,
arc: f32,
depth: f32,
chain: u32,
next_in_grid: u32,
}
struct PointList {
points: array<Point>,
}
struct MaskList {
mask: array<u32>,
}
struct FigureList {
figures: array<Figure>,
}
struct Rank {
beyond: u32,
extent: u32,
leader: u32,
leader_key: u32,
steps: u32,
way: u32,
}
struct RankList {
ranks: array<Rank>,
}
struct TileList {
tiles: array<Tile>,
}
struct WordList {
words: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
var<private> figure: Figure;
var<private> nearby: array<u32, 9>;
@group(0) @binding(12)
var<storage, read_write> unnamed_1: SideList;
var<private> traced: array<vec2<f32>, 9>;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(3)
var<storage, read_write> unnamed_3: ChainList;
@group(0) @binding(4)
var<storage, read_write> unnamed_4: PointList;
@group(0) @binding(11)
var<storage, read_write> unnamed_5: MaskList;
@group(0) @binding(1)
var<storage> unnamed_6: FigureList;
@group(0) @binding(13)
var<storage, read_write> unnamed_7: RankList;
@group(0) @binding(10)
var<storage> unnamed_8: TileList;
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e4 = figure.slot_words;
let _e5 = (*slot);
let _e8 = figure.slots.first;
return (_e4 + ((_e5 - _e8) * 3u));
}
fn scramble_u0028_u1_u003b(x: ptr<function, u32>) -> u32 {
let _e6 = (*x);
let _e7 = (*x);
(*x) = ((_e6 ^ (_e7 >> u32(15i))) * 747796405u);
let _e12 = (*x);
let _e13 = (*x);
(*x) = ((_e12 ^ (_e13 >> u32(13i))) * 2891336453u);
let _e18 = (*x);
let _e19 = (*x);
return (_e18 ^ (_e19 >> u32(16i)));
}
fn grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b(grid: ptr<function, Share>, cell: ptr<function, vec2<i32>>) -> u32 {
var param: u32;
let _e7 = (*grid).first;
let _e9 = (*cell)[0u];
let _e12 = (*cell)[1u];
param = (bitcast<u32>(_e9) + (8191u * bitcast<u32>(_e12)));
let _e16 = scramble_u0028_u1_u003b((&param));
let _e18 = (*grid).count;
return (_e7 + (_e16 % _e18));
}
fn search_radius_u0028_() -> f32 {
let _e8 = figure.pen.period;
let _e10 = gl_WorkGroupID_1[2u];
let _e15 = unnamed_2.steps[_e10].frame_size[1u];
return max(_e8, (_e15 / 90f));
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
}
fn turned_u0028_vf2_u003b_vf2_u003b(v_1: ptr<function, vec2<f32>>, factor: ptr<function, vec2<f32>>) -> vec2<f32> {
var param_1: vec2<f32>;
let _e5 = (*v_1);
let _e7 = (*factor)[0u];
let _e9 = (*v_1);
param_1 = _e9;
let _e10 = perpendicular_u0028_vf2_u003b((&param_1));
let _e12 = (*factor)[1u];
return ((_e5 * _e7) + (_e10 * _e12));
}
fn moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b(motion: ptr<function, Motion>, point: ptr<function, vec2<f32>>) -> vec2<f32> {
var param_2: vec2<f32>;
var param_3: vec2<f32>;
let _e5 = (*motion).to;
let _e6 = (*point);
let _e8 = (*motion).from_;
param_2 = (_e6 - _e8);
let _e11 = (*motion).factor;
param_3 = _e11;
let _e12 = turned_u0028_vf2_u003b_vf2_u003b((&param_2), (&param_3));
return (_e5 + _e12);
}
fn add_point_u0028_u1_u003b_u1_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_f1_u003b_b1_u003b(chain_index: ptr<function, u32>, nth: ptr<function, u32>, arcs: ptr<function, vec2<f32>>, position: ptr<function, vec2<f32>>, normal: ptr<function, vec2<f32>>, flow: ptr<function, vec2<f32>>, depth: ptr<function, f32>, takes_marks: ptr<function, bool>) {
var chain: Chain;
var index: u32;
var next_in_grid: u32;
var before: vec2<f32>;
var param_4: Motion;
var param_5: vec2<f32>;
var param_6: Share;
var param_7: vec2<i32>;
var slots: vec2<u32>;
var slot_1: u32;
var param_8: u32;
var phi_575_: bool;
var phi_581_: bool;
var phi_588_: bool;
let _e27 = (*chain_index);
let _e30 = unnamed_3.chains[_e27];
chain.first_point = _e30.first_point;
chain.count = _e30.count;
chain.first_slot = _e30.first_slot;
chain.slots = _e30.slots;
chain.extent = _e30.extent;
chain.key = _e30.key;
chain.closed = _e30.closed;
chain.hole = _e30.hole;
let _e48 = chain.first_point;
let _e49 = (*nth);
index = (_e48 + _e49);
next_in_grid = 0u;
let _e51 = (*position);
let _e52 = (*flow);
let _e55 = figure.back;
param_4 = _e55;
param_5 = (_e51 - _e52);
let _e56 = moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b((&param_4), (&param_5));
before = _e56;
let _e57 = (*takes_marks);
phi_575_ = _e57;
if _e57 {
let _e59 = figure.fresh;
phi_575_ = (_e59 == 0u);
}
let _e62 = phi_575_;
phi_581_ = _e62;
if _e62 {
let _e64 = chain.slots;
phi_581_ = (_e64 > 0u);
}
let _e67 = phi_581_;
phi_588_ = _e67;
if _e67 {
let _e68 = (*nth);
phi_588_ = ((_e68 % 6u) == 0u);
}
let _e72 = phi_588_;
if _e72 {
let _e73 = before;
let _e74 = search_radius_u0028_();
let _e80 = figure.point_grid;
param_6 = _e80;
param_7 = vec2<i32>(floor((_e73 / vec2(_e74))));
let _e81 = grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_6), (&param_7));
let _e84 = index;
let _e86 = atomicExchange((&unnamed.words[_e81]), (_e84 + 1u));
next_in_grid = _e86;
}
let _e87 = index;
let _e88 = (*position);
let _e89 = (*normal);
let _e90 = (*flow);
let _e91 = before;
let _e93 = (*arcs)[0u];
let _e94 = (*depth);
let _e95 = (*chain_index);
let _e96 = next_in_grid;
let _e97 = Point(_e88, _e89, _e90, _e91, _e93, _e94, _e95, _e96);
unnamed_4.points[_e87].position = _e97.position;
unnamed_4.points[_e87].normal = _e97.normal;
unnamed_4.points[_e87].flow = _e97.flow;
unnamed_4.points[_e87].before = _e97.before;
unnamed_4.points[_e87].arc = _e97.arc;
unnamed_4.points[_e87].depth = _e97.depth;
unnamed_4.points[_e87].chain = _e97.chain;
unnamed_4.points[_e87].next_in_grid = _e97.next_in_grid;
let _e116 = (*arcs);
let _e118 = chain.extent;
let _e122 = chain.slots;
let _e128 = chain.slots;
slots = min(vec2<u32>(ceil(((_e116 / vec2(_e118)) * f32(_e122)))), vec2(_e128));
let _e132 = slots[0u];
slot_1 = _e132;
loop {
let _e133 = slot_1;
let _e135 = slots[1u];
if (_e133 < _e135) {
let _e138 = chain.first_slot;
let _e139 = slot_1;
param_8 = (_e138 + _e139);
let _e141 = slot_word_u0028_u1_u003b((&param_8));
let _e142 = (*chain_index);
atomicStore((&unnamed.words[_e141]), _e142);
continue;
} else {
break;
}
continuing {
let _e145 = slot_1;
slot_1 = (_e145 + u32(1i));
}
}
return;
}
fn cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
let _e7 = (*tile).cells;
let _e9 = (*pixel)[1u];
let _e14 = (*tile).size[0u];
let _e19 = (*pixel)[0u];
return (_e7 + (bitcast<u32>((((_e9 >> u32(2i)) * (_e14 >> u32(2i))) + (_e19 >> u32(2i)))) * 2u));
}
fn depth_around_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_u1_u003b(tile_1: ptr<function, Tile>, position_1: ptr<function, vec2<f32>>, nearness: ptr<function, u32>) -> f32 {
var reach: f32;
var low: vec2<i32>;
var high: vec2<i32>;
var stride: i32;
var y: i32;
var x_1: i32;
var param_9: Tile;
var param_10: vec2<i32>;
let _e23 = figure.pen.radius;
let _e25 = (*tile_1).zoom;
reach = ((_e23 / _e25) + 0.5f);
let _e28 = (*position_1);
let _e30 = (*tile_1).origin;
let _e33 = reach;
low = (max(vec2<i32>(((_e28 - vec2<f32>(_e30)) - vec2(_e33))), vec2(0i)) & vec2(-4i));
let _e41 = (*position_1);
let _e43 = (*tile_1).origin;
let _e46 = reach;
let _e51 = (*tile_1).size;
high = min(vec2<i32>(((_e41 - vec2<f32>(_e43)) + vec2(_e46))), (_e51 - vec2(1i)));
let _e55 = reach;
stride = (4i * (1i + (i32(_e55) / 12i)));
let _e61 = low[1u];
y = _e61;
loop {
let _e62 = y;
let _e64 = high[1u];
if (_e62 <= _e64) {
let _e67 = low[0u];
x_1 = _e67;
loop {
let _e68 = x_1;
let _e70 = high[0u];
if (_e68 <= _e70) {
let _e72 = (*nearness);
let _e73 = x_1;
let _e74 = y;
let _e76 = (*tile_1);
param_9 = _e76;
param_10 = vec2<i32>(_e73, _e74);
let _e77 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_9), (&param_10));
let _e80 = unnamed_5.mask[_e77];
(*nearness) = max(_e72, _e80);
continue;
} else {
break;
}
continuing {
let _e82 = stride;
let _e83 = x_1;
x_1 = (_e83 + _e82);
}
}
continue;
} else {
break;
}
continuing {
let _e85 = stride;
let _e86 = y;
y = (_e86 + _e85);
}
}
let _e89 = (*tile_1).far;
let _e91 = (*tile_1).near;
let _e92 = (*nearness);
return mix(_e89, _e91, bitcast<f32>(_e92));
}
fn unpack_flow_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_u1_u003b(tile_2: ptr<function, Tile>, word: ptr<function, u32>) -> vec2<f32> {
let _e4 = (*word);
let _e11 = (*word);
let _e20 = (*tile_2).flow_step;
return (vec2<f32>(f32((bitcast<i32>((_e4 << u32(10i))) >> u32(21i))), f32((bitcast<i32>((_e11 << u32(21i))) >> u32(21i)))) * _e20);
}
fn direction_u0028_vf2_u003b(v_2: ptr<function, vec2<f32>>) -> vec2<f32> {
var local: vec2<f32>;
let _e4 = (*v_2);
let _e5 = (*v_2);
if (dot(_e4, _e5) > 0.000000000001f) {
let _e8 = (*v_2);
local = normalize(_e8);
} else {
local = vec2<f32>(1f, 0f);
}
let _e10 = local;
return _e10;
}
fn heading_u0028_vf2_u003b_vf2_u003b(from_: ptr<function, vec2<f32>>, to: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e3 = (*to);
let _e4 = (*from_);
let _e6 = (*from_);
let _e7 = (*to);
return ((_e3 - _e4) / vec2(max(distance(_e6, _e7), 0.000001f)));
}
fn smoothed_u0028_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b(a: ptr<function, vec2<f32>>, b: ptr<function, vec2<f32>>, c: ptr<function, vec2<f32>>, middle: ptr<function, vec2<f32>>, e: ptr<function, vec2<f32>>, f: ptr<function, vec2<f32>>, g: ptr<function, vec2<f32>>) -> vec2<f32> {
var straightness: f32;
var param_11: vec2<f32>;
var param_12: vec2<f32>;
var param_13: vec2<f32>;
var param_14: vec2<f32>;
let _e17 = (*a);
param_11 = _e17;
let _e18 = (*middle);
param_12 = _e18;
let _e19 = heading_u0028_vf2_u003b_vf2_u003b((&param_11), (&param_12));
let _e20 = (*middle);
param_13 = _e20;
let _e21 = (*g);
param_14 = _e21;
let _e22 = heading_u0028_vf2_u003b_vf2_u003b((&param_13), (&param_14));
straightness = dot(_e19, _e22);
let _e24 = (*middle);
let _e25 = (*b);
let _e26 = (*f);
let _e28 = (*c);
let _e29 = (*e);
let _e33 = (*middle);
let _e38 = straightness;
return mix(_e24, ((((_e25 + _e26) + ((_e28 + _e29) * 4f)) + (_e33 * 6f)) / vec2(16f)), vec2(smoothstep(0.7f, 0.92f, _e38)));
}
fn find_nearby_u0028_u1_u003b(side: ptr<function, u32>) {
var i: i32;
var next: u32;
var previous: u32;
var local_1: u32;
var local_2: u32;
var i_1: i32;
let _e17 = (*side);
nearby[4i] = _e17;
i = 0i;
loop {
let _e19 = i;
if (_e19 < 4i) {
let _e21 = i;
let _e24 = nearby[(4i + _e21)];
let _e28 = unnamed_1.sides[_e24].next;
next = _e28;
let _e29 = i;
let _e32 = nearby[(4i - _e29)];
let _e36 = unnamed_1.sides[_e32].previous;
previous = _e36;
let _e37 = i;
let _e39 = next;
if (_e39 == 4294967295u) {
let _e41 = i;
let _e44 = nearby[(4i + _e41)];
local_1 = _e44;
} else {
let _e45 = next;
local_1 = _e45;
}
let _e46 = local_1;
nearby[(5i + _e37)] = _e46;
let _e48 = i;
let _e50 = previous;
if (_e50 == 4294967295u) {
let _e52 = i;
let _e55 = nearby[(4i - _e52)];
local_2 = _e55;
} else {
let _e56 = previous;
local_2 = _e56;
}
let _e57 = local_2;
nearby[(3i - _e48)] = _e57;
continue;
} else {
break;
}
continuing {
let _e59 = i;
i = (_e59 + 1i);
}
}
i_1 = 0i;
loop {
let _e61 = i_1;
if (_e61 < 9i) {
let _e63 = i_1;
let _e64 = i_1;
let _e66 = nearby[_e64];
let _e70 = unnamed_1.sides[_e66].position;
traced[_e63] = _e70;
continue;
} else {
break;
}
continuing {
let _e72 = i_1;
i_1 = (_e72 + 1i);
}
}
return;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn is_whole_u0028_() -> bool {
var counts: vec4<u32>;
var param_15: u32;
var param_16: u32;
var param_17: u32;
var param_18: u32;
var param_19: u32;
param_15 = 0u;
let _e13 = tally_u0028_u1_u003b((&param_15));
let _e16 = atomicLoad((&unnamed.words[_e13]));
param_16 = 2u;
let _e17 = tally_u0028_u1_u003b((&param_16));
let _e20 = atomicLoad((&unnamed.words[_e17]));
param_17 = 3u;
let _e21 = tally_u0028_u1_u003b((&param_17));
let _e24 = atomicLoad((&unnamed.words[_e21]));
param_18 = 4u;
let _e25 = tally_u0028_u1_u003b((&param_18));
let _e28 = atomicLoad((&unnamed.words[_e25]));
counts = vec4<u32>(_e16, _e20, _e24, _e28);
let _e31 = counts[0u];
param_19 = 1u;
let _e32 = tally_u0028_u1_u003b((&param_19));
let _e35 = atomicLoad((&unnamed.words[_e32]));
counts[0u] = max(_e31, _e35);
let _e38 = counts;
let _e41 = figure.sides.count;
let _e44 = figure.chains.count;
let _e47 = figure.points.count;
let _e50 = figure.slots.count;
return all((_e38 <= vec4<u32>(_e41, _e44, _e47, _e50)));
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, index_1: ptr<function, u32>) -> bool {
var count: u32;
var param_20: u32;
var phi_224_: bool;
let _e6 = (*counter_1);
param_20 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_20));
let _e10 = atomicLoad((&unnamed.words[_e7]));
count = _e10;
let _e11 = count;
let _e13 = (*share).count;
let _e14 = (_e11 <= _e13);
phi_224_ = _e14;
if _e14 {
let _e15 = (*index_1);
let _e17 = (*share).first;
let _e19 = count;
phi_224_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_224_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_2: u32;
var turn: u32;
var after: u32;
var middle_1: u32;
var param_21: u32;
var param_22: Share;
var param_23: u32;
var rank: Rank;
var chain_1: u32;
var length_: u32;
var closed: bool;
var first: bool;
var nth_1: u32;
var local_3: u32;
var arc: u32;
var local_4: u32;
var tile_3: Tile;
var param_24: u32;
var position_2: vec2<f32>;
var param_25: vec2<f32>;
var param_26: vec2<f32>;
var param_27: vec2<f32>;
var param_28: vec2<f32>;
var param_29: vec2<f32>;
var param_30: vec2<f32>;
var param_31: vec2<f32>;
var flow_1: vec2<f32>;
var normal_1: vec2<f32>;
var param_32: vec2<f32>;
var param_33: vec2<f32>;
var param_34: vec2<f32>;
var param_35: vec2<f32>;
var param_36: vec2<f32>;
var param_37: vec2<f32>;
var depth_1: f32;
var i_2: i32;
var param_38: Tile;
var param_39: u32;
var param_40: Tile;
var param_41: vec2<f32>;
var param_42: u32;
var arcs_1: vec2<f32>;
var param_43: u32;
var param_44: u32;
var param_45: vec2<f32>;
var param_46: vec2<f32>;
var param_47: vec2<f32>;
var param_48: vec2<f32>;
var param_49: f32;
var param_50: bool;
var phi_819_: bool;
var phi_1019_: bool;
var phi_1034_: bool;
let _e80 = thread_index_u0028_();
let _e82 = gl_WorkGroupID_1[2u];
let _e86 = unnamed_2.steps[_e82].count;
if (_e80 >= _e86) {
return;
}
let _e89 = gl_WorkGroupID_1[2u];
let _e93 = unnamed_2.steps[_e89].first;
let _e94 = thread_index_u0028_();
index_2 = (_e93 + _e94);
let _e97 = gl_WorkGroupID_1[2u];
let _e101 = unnamed_2.steps[_e97].first_figure;
which = _e101;
turn = 0u;
let _e103 = gl_WorkGroupID_1[2u];
let _e107 = unnamed_2.steps[_e103].end_figure;
after = _e107;
loop {
let _e108 = turn;
let _e109 = (_e108 < 32u);
phi_819_ = _e109;
if _e109 {
let _e110 = after;
let _e111 = which;
phi_819_ = ((_e110 - _e111) > 1u);
}
let _e115 = phi_819_;
if _e115 {
let _e116 = which;
let _e117 = after;
middle_1 = ((_e116 + _e117) / 2u);
let _e120 = middle_1;
let _e125 = unnamed_6.figures[_e120].sides.first;
let _e126 = index_2;
if (_e125 <= _e126) {
let _e128 = middle_1;
which = _e128;
} else {
let _e129 = middle_1;
after = _e129;
}
continue;
} else {
break;
}
continuing {
let _e130 = turn;
turn = (_e130 + u32(1i));
}
}
let _e133 = which;
let _e136 = unnamed_6.figures[_e133];
figure.pen.label = _e136.pen.label;
figure.pen.style = _e136.pen.style;
figure.pen.flat_caps = _e136.pen.flat_caps;
figure.pen.radius = _e136.pen.radius;
figure.pen.period = _e136.pen.period;
figure.pen.dash = _e136.pen.dash;
figure.pen.phase = _e136.pen.phase;
figure.pen.speed = _e136.pen.speed;
figure.back.from_ = _e136.back.from_;
figure.back.to = _e136.back.to;
figure.back.factor = _e136.back.factor;
figure.onward.from_ = _e136.onward.from_;
figure.onward.to = _e136.onward.to;
figure.onward.factor = _e136.onward.factor;
figure.roll = _e136.roll;
figure.march = _e136.march;
figure.pace = _e136.pace;
figure.rigid = _e136.rigid;
figure.fresh = _e136.fresh;
figure.slot_words = _e136.slot_words;
figure.point_grid.first = _e136.point_grid.first;
figure.point_grid.count = _e136.point_grid.count;
figure.mark_grid.first = _e136.mark_grid.first;
figure.mark_grid.count = _e136.mark_grid.count;
figure.sides.first = _e136.sides.first;
figure.sides.count = _e136.sides.count;
figure.chains.first = _e136.chains.first;
figure.chains.count = _e136.chains.count;
figure.points.first = _e136.points.first;
figure.points.count = _e136.points.count;
figure.slots.first = _e136.slots.first;
figure.slots.count = _e136.slots.count;
figure.landings.first = _e136.landings.first;
figure.landings.count = _e136.landings.count;
figure.old_marks.first = _e136.old_marks.first;
figure.old_marks.count = _e136.old_marks.count;
figure.guides.first = _e136.guides.first;
figure.guides.count = _e136.guides.count;
figure.marks.first = _e136.marks.first;
figure.marks.count = _e136.marks.count;
let _e244 = gl_WorkGroupID_1[2u];
let _e248 = unnamed_2.steps[_e244].counter;
param_21 = _e248;
let _e250 = figure.sides;
param_22 = _e250;
let _e251 = index_2;
param_23 = _e251;
let _e252 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_21), (&param_22), (&param_23));
if !(_e252) {
return;
}
let _e255 = gl_WorkGroupID_1[2u];
let _e259 = unnamed_2.steps[_e255].source;
let _e260 = index_2;
let _e264 = unnamed_7.ranks[(_e259 + _e260)];
rank.beyond = _e264.beyond;
rank.extent = _e264.extent;
rank.leader = _e264.leader;
rank.leader_key = _e264.leader_key;
rank.steps = _e264.steps;
rank.way = _e264.way;
let _e278 = rank.leader;
let _e283 = unnamed_1.sides[_e278].led[0u];
chain_1 = _e283;
let _e285 = rank.leader;
let _e290 = unnamed_1.sides[_e285].led[1u];
length_ = _e290;
let _e291 = chain_1;
let _e292 = (_e291 == 4294967295u);
phi_1019_ = _e292;
if !(_e292) {
let _e294 = is_whole_u0028_();
phi_1019_ = !(_e294);
}
let _e297 = phi_1019_;
if _e297 {
return;
}
let _e299 = rank.leader_key;
closed = (_e299 != 0u);
let _e301 = closed;
phi_1034_ = _e301;
if _e301 {
let _e303 = rank.steps;
phi_1034_ = (_e303 == 0u);
}
let _e306 = phi_1034_;
first = _e306;
let _e307 = first;
if _e307 {
local_3 = 0u;
} else {
let _e308 = chain_1;
let _e312 = unnamed_3.chains[_e308].count;
let _e314 = rank.steps;
let _e316 = closed;
local_3 = ((_e312 - _e314) - select(0u, 1u, !(_e316)));
}
let _e320 = local_3;
nth_1 = _e320;
let _e321 = first;
if _e321 {
local_4 = 0u;
} else {
let _e322 = length_;
let _e324 = rank.way;
local_4 = (_e322 - _e324);
}
let _e326 = local_4;
arc = _e326;
let _e327 = which;
let _e330 = unnamed_8.tiles[_e327];
tile_3.origin = _e330.origin;
tile_3.size = _e330.size;
tile_3.blocks.first = _e330.blocks.first;
tile_3.blocks.count = _e330.blocks.count;
tile_3.cells = _e330.cells;
tile_3.crossings = _e330.crossings;
tile_3.zoom = _e330.zoom;
tile_3.flow_step = _e330.flow_step;
tile_3.near = _e330.near;
tile_3.far = _e330.far;
tile_3.offset = _e330.offset;
tile_3.holes = _e330.holes;
let _e357 = index_2;
param_24 = _e357;
find_nearby_u0028_u1_u003b((&param_24));
let _e359 = traced[1i];
param_25 = _e359;
let _e361 = traced[2i];
param_26 = _e361;
let _e363 = traced[3i];
param_27 = _e363;
let _e365 = traced[4i];
param_28 = _e365;
let _e367 = traced[5i];
param_29 = _e367;
let _e369 = traced[6i];
param_30 = _e369;
let _e371 = traced[7i];
param_31 = _e371;
let _e372 = smoothed_u0028_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b((&param_25), (&param_26), (&param_27), (&param_28), (&param_29), (&param_30), (&param_31));
position_2 = _e372;
flow_1 = vec2<f32>(0f, 0f);
let _e374 = traced[1i];
param_32 = _e374;
let _e376 = traced[4i];
param_33 = _e376;
let _e377 = heading_u0028_vf2_u003b_vf2_u003b((&param_32), (&param_33));
let _e379 = traced[4i];
param_34 = _e379;
let _e381 = traced[7i];
param_35 = _e381;
let _e382 = heading_u0028_vf2_u003b_vf2_u003b((&param_34), (&param_35));
param_36 = (_e377 + _e382);
let _e384 = direction_u0028_vf2_u003b((&param_36));
param_37 = _e384;
let _e385 = perpendicular_u0028_vf2_u003b((&param_37));
normal_1 = -(_e385);
depth_1 = 0f;
let _e388 = tile_3.cells;
if (_e388 != 4294967295u) {
i_2 = 0i;
loop {
let _e390 = i_2;
if (_e390 < 9i) {
let _e392 = i_2;
let _e394 = nearby[_e392];
let _e395 = tile_3;
param_38 = _e395;
let _e400 = unnamed_1.sides[_e394].cell[1u];
param_39 = _e400;
let _e401 = unpack_flow_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_u1_u003b((&param_38), (&param_39));
let _e404 = flow_1;
flow_1 = (_e404 + (_e401 / vec2(3f)));
continue;
} else {
break;
}
continuing {
let _e406 = i_2;
i_2 = (_e406 + 4i);
}
}
let _e408 = index_2;
let _e409 = tile_3;
param_40 = _e409;
let _e410 = position_2;
param_41 = _e410;
let _e415 = unnamed_1.sides[_e408].cell[0u];
param_42 = _e415;
let _e416 = depth_around_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_u1_u003b((&param_40), (&param_41), (&param_42));
depth_1 = _e416;
}
let _e417 = arc;
let _e419 = arc;
let _e420 = index_2;
let _e424 = unnamed_1.sides[_e420].extent;
let _e431 = tile_3.zoom;
arcs_1 = ((vec2<f32>(f32(_e417), f32((_e419 + _e424))) / vec2(256f)) * _e431);
let _e433 = position_2;
let _e435 = tile_3.zoom;
let _e437 = chain_1;
param_43 = _e437;
let _e438 = nth_1;
param_44 = _e438;
let _e439 = arcs_1;
param_45 = _e439;
param_46 = (_e433 * _e435);
let _e440 = normal_1;
param_47 = _e440;
let _e441 = flow_1;
param_48 = _e441;
let _e442 = depth_1;
param_49 = _e442;
param_50 = true;
add_point_u0028_u1_u003b_u1_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_f1_u003b_b1_u003b((&param_43), (&param_44), (&param_45), (&param_46), (&param_47), (&param_48), (&param_49), (&param_50));
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracer/rank.comp": { bindings: [2, 13, 0, 1], code: `
struct Share {
first: u32,
count: u32,
}
struct Rank {
beyond: u32,
extent: u32,
leader: u32,
leader_key: u32,
steps: u32,
way: u32,
}
struct WordList {
words: array<u32>,
}
struct RankList {
ranks: array<Rank>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct FigureList {
figures: array<Figure>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
@group(0) @binding(13)
var<storage, read_write> unnamed_1: RankList;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(1)
var<storage> unnamed_3: FigureList;
var<private> figure: Figure;
fn jump_u0028_u1_u003b(index: ptr<function, u32>) -> Rank {
var rank: Rank;
var hop: u32;
var ahead: Rank;
var local: u32;
var phi_145_: bool;
let _e13 = gl_WorkGroupID_1[2u];
let _e17 = unnamed_2.steps[_e13].source;
let _e18 = (*index);
let _e22 = unnamed_1.ranks[(_e17 + _e18)];
rank.beyond = _e22.beyond;
rank.extent = _e22.extent;
rank.leader = _e22.leader;
rank.leader_key = _e22.leader_key;
rank.steps = _e22.steps;
rank.way = _e22.way;
hop = 1u;
loop {
let _e35 = hop;
let _e37 = gl_WorkGroupID_1[2u];
let _e41 = unnamed_2.steps[_e37].radix;
let _e42 = (_e35 < _e41);
phi_145_ = _e42;
if _e42 {
let _e44 = rank.beyond;
phi_145_ = (_e44 != 4294967295u);
}
let _e47 = phi_145_;
if _e47 {
let _e49 = gl_WorkGroupID_1[2u];
let _e53 = unnamed_2.steps[_e49].source;
let _e55 = rank.beyond;
let _e59 = unnamed_1.ranks[(_e53 + _e55)];
ahead.beyond = _e59.beyond;
ahead.extent = _e59.extent;
ahead.leader = _e59.leader;
ahead.leader_key = _e59.leader_key;
ahead.steps = _e59.steps;
ahead.way = _e59.way;
let _e73 = ahead.leader;
let _e75 = rank.leader;
if (_e73 == _e75) {
local = 4294967295u;
} else {
let _e78 = ahead.beyond;
local = _e78;
}
let _e79 = local;
rank.beyond = _e79;
let _e82 = ahead.leader_key;
let _e84 = rank.leader_key;
if (_e82 < _e84) {
let _e87 = rank.beyond;
let _e89 = rank.extent;
let _e91 = ahead.leader;
let _e93 = ahead.leader_key;
let _e94 = hop;
let _e96 = gl_WorkGroupID_1[2u];
let _e100 = unnamed_2.steps[_e96].span;
let _e103 = ahead.steps;
let _e106 = rank.extent;
let _e108 = ahead.way;
rank = Rank(_e87, _e89, _e91, _e93, ((_e94 * _e100) + _e103), (_e106 + _e108));
}
let _e112 = ahead.extent;
let _e114 = rank.extent;
rank.extent = (_e114 + _e112);
continue;
} else {
break;
}
continuing {
let _e117 = hop;
hop = (_e117 + u32(1i));
}
}
let _e120 = rank;
return _e120;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, index_1: ptr<function, u32>) -> bool {
var count: u32;
var param: u32;
var phi_80_: bool;
let _e6 = (*counter_1);
param = _e6;
let _e7 = tally_u0028_u1_u003b((&param));
let _e10 = unnamed.words[_e7];
count = _e10;
let _e11 = count;
let _e13 = (*share).count;
let _e14 = (_e11 <= _e13);
phi_80_ = _e14;
if _e14 {
let _e15 = (*index_1);
let _e17 = (*share).first;
let _e19 = count;
phi_80_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_80_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_2: u32;
var turn: u32;
var after: u32;
var middle: u32;
var param_1: u32;
var param_2: Share;
var param_3: u32;
var param_4: u32;
var phi_263_: bool;
let _e19 = thread_index_u0028_();
let _e21 = gl_WorkGroupID_1[2u];
let _e25 = unnamed_2.steps[_e21].count;
if (_e19 >= _e25) {
return;
}
let _e28 = gl_WorkGroupID_1[2u];
let _e32 = unnamed_2.steps[_e28].first;
let _e33 = thread_index_u0028_();
index_2 = (_e32 + _e33);
let _e36 = gl_WorkGroupID_1[2u];
let _e40 = unnamed_2.steps[_e36].first_figure;
which = _e40;
turn = 0u;
let _e42 = gl_WorkGroupID_1[2u];
let _e46 = unnamed_2.steps[_e42].end_figure;
after = _e46;
loop {
let _e47 = turn;
let _e48 = (_e47 < 32u);
phi_263_ = _e48;
if _e48 {
let _e49 = after;
let _e50 = which;
phi_263_ = ((_e49 - _e50) > 1u);
}
let _e54 = phi_263_;
if _e54 {
let _e55 = which;
let _e56 = after;
middle = ((_e55 + _e56) / 2u);
let _e59 = middle;
let _e64 = unnamed_3.figures[_e59].sides.first;
let _e65 = index_2;
if (_e64 <= _e65) {
let _e67 = middle;
which = _e67;
} else {
let _e68 = middle;
after = _e68;
}
continue;
} else {
break;
}
continuing {
let _e69 = turn;
turn = (_e69 + u32(1i));
}
}
let _e72 = which;
let _e75 = unnamed_3.figures[_e72];
figure.pen.label = _e75.pen.label;
figure.pen.style = _e75.pen.style;
figure.pen.flat_caps = _e75.pen.flat_caps;
figure.pen.radius = _e75.pen.radius;
figure.pen.period = _e75.pen.period;
figure.pen.dash = _e75.pen.dash;
figure.pen.phase = _e75.pen.phase;
figure.pen.speed = _e75.pen.speed;
figure.back.from_ = _e75.back.from_;
figure.back.to = _e75.back.to;
figure.back.factor = _e75.back.factor;
figure.onward.from_ = _e75.onward.from_;
figure.onward.to = _e75.onward.to;
figure.onward.factor = _e75.onward.factor;
figure.roll = _e75.roll;
figure.march = _e75.march;
figure.pace = _e75.pace;
figure.rigid = _e75.rigid;
figure.fresh = _e75.fresh;
figure.slot_words = _e75.slot_words;
figure.point_grid.first = _e75.point_grid.first;
figure.point_grid.count = _e75.point_grid.count;
figure.mark_grid.first = _e75.mark_grid.first;
figure.mark_grid.count = _e75.mark_grid.count;
figure.sides.first = _e75.sides.first;
figure.sides.count = _e75.sides.count;
figure.chains.first = _e75.chains.first;
figure.chains.count = _e75.chains.count;
figure.points.first = _e75.points.first;
figure.points.count = _e75.points.count;
figure.slots.first = _e75.slots.first;
figure.slots.count = _e75.slots.count;
figure.landings.first = _e75.landings.first;
figure.landings.count = _e75.landings.count;
figure.old_marks.first = _e75.old_marks.first;
figure.old_marks.count = _e75.old_marks.count;
figure.guides.first = _e75.guides.first;
figure.guides.count = _e75.guides.count;
figure.marks.first = _e75.marks.first;
figure.marks.count = _e75.marks.count;
let _e183 = gl_WorkGroupID_1[2u];
let _e187 = unnamed_2.steps[_e183].counter;
param_1 = _e187;
let _e189 = figure.sides;
param_2 = _e189;
let _e190 = index_2;
param_3 = _e190;
let _e191 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_1), (&param_2), (&param_3));
if !(_e191) {
return;
}
let _e194 = gl_WorkGroupID_1[2u];
let _e198 = unnamed_2.steps[_e194].target_;
let _e199 = index_2;
let _e201 = index_2;
param_4 = _e201;
let _e202 = jump_u0028_u1_u003b((&param_4));
unnamed_1.ranks[(_e198 + _e199)].beyond = _e202.beyond;
unnamed_1.ranks[(_e198 + _e199)].extent = _e202.extent;
unnamed_1.ranks[(_e198 + _e199)].leader = _e202.leader;
unnamed_1.ranks[(_e198 + _e199)].leader_key = _e202.leader_key;
unnamed_1.ranks[(_e198 + _e199)].steps = _e202.steps;
unnamed_1.ranks[(_e198 + _e199)].way = _e202.way;
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracker/land.comp": { bindings: [2, 0, 3, 4, 8, 1, 5, 6, 7], code: `
struct Share {
first: u32,
count: u32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct Seat {
carried: vec2<f32>,
slot: u32,
offset: f32,
size: f32,
slide: f32,
rank: u32,
shown: f32,
unrest: f32,
fate: u32,
role: u32,
last_arc: f32,
neighbours: vec2<i32>,
}
struct Point {
position: vec2<f32>,
normal: vec2<f32>,
flow: vec2<f32>,
before: vec2<f32>,
arc: f32,
depth: f32,
chain: u32,
next_in_grid: u32,
}
struct Bead {
position: vec2<f32>,
normal: vec2<f32>,
size: f32,
slide: f32,
rank: u32,
was_shown: f32,
shown: f32,
hasty: u32,
depth: f32,
chain: u32,
arc: f32,
next_in_grid: u32,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct ChainList {
chains: array<Chain>,
}
struct PointList {
points: array<Point>,
}
struct MarkList {
marks: array<Bead>,
}
struct FigureList {
figures: array<Figure>,
}
struct SeatList {
seats: array<Seat>,
}
struct OldMarkList {
old_marks: array<Bead>,
}
struct GuideList {
guides: array<Bead>,
}
struct WordList {
words: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
var<private> figure: Figure;
@group(0) @binding(0)
var<uniform> unnamed_1: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(3)
var<storage, read_write> unnamed_2: ChainList;
@group(0) @binding(4)
var<storage, read_write> unnamed_3: PointList;
var<private> chain_3: Chain;
@group(0) @binding(8)
var<storage, read_write> unnamed_4: MarkList;
@group(0) @binding(1)
var<storage> unnamed_5: FigureList;
@group(0) @binding(5)
var<storage, read_write> unnamed_6: SeatList;
@group(0) @binding(6)
var<storage> unnamed_7: OldMarkList;
@group(0) @binding(7)
var<storage> unnamed_8: GuideList;
fn scramble_u0028_u1_u003b(x: ptr<function, u32>) -> u32 {
let _e6 = (*x);
let _e7 = (*x);
(*x) = ((_e6 ^ (_e7 >> u32(15i))) * 747796405u);
let _e12 = (*x);
let _e13 = (*x);
(*x) = ((_e12 ^ (_e13 >> u32(13i))) * 2891336453u);
let _e18 = (*x);
let _e19 = (*x);
return (_e18 ^ (_e19 >> u32(16i)));
}
fn claim_of_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat: ptr<function, Seat>) -> u32 {
var lot: u32;
var param: u32;
let _e14 = (*seat).rank;
let _e16 = (*seat).offset;
param = (_e14 + bitcast<u32>(_e16));
let _e19 = scramble_u0028_u1_u003b((&param));
let _e21 = (*seat).last_arc;
lot = (_e19 + (bitcast<u32>(_e21) * 16u));
let _e26 = (*seat).size;
let _e30 = (*seat).unrest;
let _e35 = (*seat).size;
let _e42 = lot;
return (((((select(0u, 8u, (_e26 > 0f)) + select(0u, 4u, (_e30 < 1f))) + select(0u, 2u, (_e35 == 1f))) + 1u) << u32(28i)) | (_e42 >> u32(4i)));
}
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e4 = figure.slot_words;
let _e5 = (*slot);
let _e8 = figure.slots.first;
return (_e4 + ((_e5 - _e8) * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_1: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
var param_1: u32;
let _e4 = (*slot_1);
param_1 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_1));
let _e7 = (*kind);
return ((_e5 + 1u) + _e7);
}
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
var count: i32;
var n: i32;
let _e8 = (*chain).count;
count = bitcast<i32>(_e8);
let _e10 = (*point);
let _e12 = (*chain).first_point;
let _e15 = (*steps);
n = (bitcast<i32>((_e10 - _e12)) + _e15);
let _e18 = (*chain).closed;
let _e20 = n;
let _e23 = n;
let _e24 = count;
let _e29 = count;
let _e31 = n;
n = (_e31 + ((bitcast<i32>(_e18) * (select(0i, 1i, (_e20 < 0i)) - select(0i, 1i, (_e23 >= _e24)))) * _e29));
let _e34 = (*chain).first_point;
let _e35 = n;
let _e36 = count;
return (_e34 + bitcast<u32>(clamp(_e35, 0i, (_e36 - 1i))));
}
fn flow_across_u0028_u1_u003b(point_1: ptr<function, u32>) -> f32 {
var steps_1: i32;
var most: f32;
var i: i32;
var other: u32;
var param_2: Chain;
var param_3: u32;
var param_4: i32;
let _e18 = figure.pen.period;
let _e21 = chain_3.extent;
let _e25 = chain_3.count;
steps_1 = i32((min(((2.2f * _e18) / _e21), 0.5f) * f32(_e25)));
most = 0f;
i = -1i;
loop {
let _e29 = i;
if (_e29 <= 1i) {
let _e31 = i;
let _e32 = steps_1;
let _e34 = chain_3;
param_2 = _e34;
let _e35 = (*point_1);
param_3 = _e35;
param_4 = (_e31 * _e32);
let _e36 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_2), (&param_3), (&param_4));
other = _e36;
let _e37 = most;
let _e38 = other;
let _e42 = unnamed_3.points[_e38].flow;
let _e43 = other;
let _e47 = unnamed_3.points[_e43].normal;
most = max(_e37, abs(dot(_e42, _e47)));
continue;
} else {
break;
}
continuing {
let _e51 = i;
i = (_e51 + 1i);
}
}
let _e53 = most;
return _e53;
}
fn stride_u0028_() -> f32 {
let _e4 = figure.pen.period;
let _e6 = figure.pace;
return (_e4 * max(_e6, 1f));
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn add_evidence_u0028_u1_u003b_vf2_u003b(sum: ptr<function, u32>, value: ptr<function, vec2<f32>>) {
var steps_2: vec2<u32>;
var param_5: u32;
var param_6: u32;
let _e13 = (*value);
steps_2 = bitcast<vec2<u32>>(vec2<i32>(round((clamp(_e13, vec2(-64f), vec2(64f)) * 1024f))));
let _e21 = (*sum);
param_5 = (6u + (_e21 * 2u));
let _e24 = tally_u0028_u1_u003b((&param_5));
let _e28 = steps_2[0u];
let _e29 = atomicAdd((&unnamed.words[_e24]), _e28);
let _e30 = (*sum);
param_6 = ((6u + (_e30 * 2u)) + 1u);
let _e34 = tally_u0028_u1_u003b((&param_6));
let _e38 = steps_2[1u];
let _e39 = atomicAdd((&unnamed.words[_e34]), _e38);
return;
}
fn weigh_evidence_u0028_vf2_u003b_vf2_u003b_f1_u003b(along: ptr<function, vec2<f32>>, across: ptr<function, vec2<f32>>, miss: ptr<function, f32>) {
var whole: vec2<f32>;
var weight: vec2<f32>;
var param_7: u32;
var param_8: vec2<f32>;
var param_9: u32;
var param_10: vec2<f32>;
var param_11: u32;
var param_12: vec2<f32>;
let _e16 = (*along);
let _e17 = (*along);
let _e19 = (*across);
let _e20 = (*across);
whole = ((_e16 * _e17) + (_e19 * _e20));
let _e23 = whole;
if all((_e23 == vec2<f32>(0f, 0f))) {
return;
}
let _e26 = whole;
weight = (vec2(1f) / (vec2(1f) + _e26));
let _e31 = whole;
let _e32 = weight;
param_7 = 0u;
param_8 = (_e31 * _e32);
add_evidence_u0028_u1_u003b_vf2_u003b((&param_7), (&param_8));
let _e34 = (*across);
let _e35 = (*across);
let _e37 = weight;
param_9 = 1u;
param_10 = ((_e34 * _e35) * _e37);
add_evidence_u0028_u1_u003b_vf2_u003b((&param_9), (&param_10));
let _e39 = (*across);
let _e40 = (*miss);
let _e42 = weight;
param_11 = 2u;
param_12 = ((_e39 * _e40) * _e42);
add_evidence_u0028_u1_u003b_vf2_u003b((&param_11), (&param_12));
return;
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
}
fn turned_u0028_vf2_u003b_vf2_u003b(v_1: ptr<function, vec2<f32>>, factor: ptr<function, vec2<f32>>) -> vec2<f32> {
var param_13: vec2<f32>;
let _e5 = (*v_1);
let _e7 = (*factor)[0u];
let _e9 = (*v_1);
param_13 = _e9;
let _e10 = perpendicular_u0028_vf2_u003b((&param_13));
let _e12 = (*factor)[1u];
return ((_e5 * _e7) + (_e10 * _e12));
}
fn moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b(motion: ptr<function, Motion>, point_2: ptr<function, vec2<f32>>) -> vec2<f32> {
var param_14: vec2<f32>;
var param_15: vec2<f32>;
let _e5 = (*motion).to;
let _e6 = (*point_2);
let _e8 = (*motion).from_;
param_14 = (_e6 - _e8);
let _e11 = (*motion).factor;
param_15 = _e11;
let _e12 = turned_u0028_vf2_u003b_vf2_u003b((&param_14), (&param_15));
return (_e5 + _e12);
}
fn unrest_at_u0028_struct_u002d_Point_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vf2_u003b_vf2_u003b(point_3: ptr<function, Point>, landed: ptr<function, vec2<f32>>, was: ptr<function, vec2<f32>>) -> f32 {
var on_screen: f32;
var on_body: f32;
var param_16: Motion;
var param_17: vec2<f32>;
var limb: f32;
let _e12 = (*landed);
let _e13 = (*was);
let _e16 = (*point_3).normal;
on_screen = abs(dot((_e12 - _e13), _e16));
let _e20 = figure.back;
param_16 = _e20;
let _e21 = (*landed);
param_17 = _e21;
let _e22 = moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b((&param_16), (&param_17));
let _e23 = (*was);
let _e26 = (*point_3).normal;
on_body = abs(dot((_e22 - _e23), _e26));
let _e30 = (*point_3).flow;
let _e32 = (*point_3).normal;
let _e36 = figure.rigid;
limb = (abs(dot(_e30, _e32)) * (1f - _e36));
let _e39 = limb;
let _e40 = on_screen;
let _e41 = on_body;
let _e45 = stride_u0028_();
return (max(_e39, (min(_e40, _e41) * 0.3f)) / (0.09f * _e45));
}
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(chain_1: ptr<function, Chain>) -> f32 {
let _e2 = (*chain_1).extent;
let _e4 = (*chain_1).slots;
return (_e2 / f32(_e4));
}
fn on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_2: ptr<function, Chain>, arc: ptr<function, f32>) -> f32 {
var local: f32;
let _e6 = (*chain_2).closed;
if (_e6 != 0u) {
let _e8 = (*arc);
let _e10 = (*chain_2).extent;
local = (_e8 - (floor((_e8 / _e10)) * _e10));
} else {
let _e15 = (*arc);
let _e17 = (*chain_2).extent;
local = clamp(_e15, 0f, _e17);
}
let _e19 = local;
return _e19;
}
fn nearest_share_u0028_vf2_u003b_vf2_u003b_vf2_u003b(from_: ptr<function, vec2<f32>>, to: ptr<function, vec2<f32>>, point_4: ptr<function, vec2<f32>>) -> f32 {
let _e6 = (*point_4);
let _e7 = (*from_);
let _e9 = (*to);
let _e10 = (*from_);
let _e13 = (*to);
let _e14 = (*from_);
let _e16 = (*to);
let _e17 = (*from_);
return clamp((dot((_e6 - _e7), (_e9 - _e10)) / max(dot((_e13 - _e14), (_e16 - _e17)), 0.000000001f)), 0f, 1f);
}
fn refine_u0028_u1_u003b_vf2_u003b(point_5: ptr<function, u32>, position: ptr<function, vec2<f32>>) -> f32 {
var middle: u32;
var least: f32;
var share: f32;
var i_1: i32;
var start: u32;
var param_18: Chain;
var param_19: u32;
var param_20: i32;
var from_1: vec2<f32>;
var to_1: vec2<f32>;
var param_21: Chain;
var param_22: u32;
var param_23: i32;
var t: f32;
var param_24: vec2<f32>;
var param_25: vec2<f32>;
var param_26: vec2<f32>;
var away: f32;
let _e27 = (*point_5);
middle = _e27;
least = 1000000000000000000000000000000f;
share = 0f;
i_1 = -6i;
loop {
let _e28 = i_1;
if (_e28 < 6i) {
let _e30 = chain_3;
param_18 = _e30;
let _e31 = middle;
param_19 = _e31;
let _e32 = i_1;
param_20 = _e32;
let _e33 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_18), (&param_19), (&param_20));
start = _e33;
let _e34 = start;
let _e38 = unnamed_3.points[_e34].before;
from_1 = _e38;
let _e39 = i_1;
let _e41 = chain_3;
param_21 = _e41;
let _e42 = middle;
param_22 = _e42;
param_23 = (_e39 + 1i);
let _e43 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_21), (&param_22), (&param_23));
let _e47 = unnamed_3.points[_e43].before;
to_1 = _e47;
let _e48 = from_1;
param_24 = _e48;
let _e49 = to_1;
param_25 = _e49;
let _e50 = (*position);
param_26 = _e50;
let _e51 = nearest_share_u0028_vf2_u003b_vf2_u003b_vf2_u003b((&param_24), (&param_25), (&param_26));
t = _e51;
let _e52 = from_1;
let _e53 = to_1;
let _e54 = t;
let _e57 = (*position);
away = distance(mix(_e52, _e53, vec2(_e54)), _e57);
let _e59 = away;
let _e60 = least;
if (_e59 < _e60) {
let _e62 = away;
least = _e62;
let _e63 = t;
share = _e63;
let _e64 = start;
(*point_5) = _e64;
}
continue;
} else {
break;
}
continuing {
let _e65 = i_1;
i_1 = (_e65 + 1i);
}
}
let _e67 = share;
return _e67;
}
fn is_earlier_u0028_u1_u003b_u1_u003b(point_6: ptr<function, u32>, other_1: ptr<function, u32>) -> bool {
var key: u32;
var other_key: u32;
var local_1: bool;
let _e9 = (*other_1);
if (_e9 == 4294967295u) {
return true;
}
let _e11 = (*point_6);
let _e15 = unnamed_3.points[_e11].chain;
let _e19 = unnamed_2.chains[_e15].key;
key = _e19;
let _e20 = (*other_1);
let _e24 = unnamed_3.points[_e20].chain;
let _e28 = unnamed_2.chains[_e24].key;
other_key = _e28;
let _e29 = key;
let _e30 = other_key;
if (_e29 != _e30) {
let _e32 = key;
let _e33 = other_key;
local_1 = (_e32 < _e33);
} else {
let _e35 = (*point_6);
let _e39 = unnamed_3.points[_e35].arc;
let _e40 = (*other_1);
let _e44 = unnamed_3.points[_e40].arc;
local_1 = (_e39 < _e44);
}
let _e46 = local_1;
return _e46;
}
fn grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b(grid: ptr<function, Share>, cell: ptr<function, vec2<i32>>) -> u32 {
var param_27: u32;
let _e7 = (*grid).first;
let _e9 = (*cell)[0u];
let _e12 = (*cell)[1u];
param_27 = (bitcast<u32>(_e9) + (8191u * bitcast<u32>(_e12)));
let _e16 = scramble_u0028_u1_u003b((&param_27));
let _e18 = (*grid).count;
return (_e7 + (_e16 % _e18));
}
fn search_radius_u0028_() -> f32 {
let _e8 = figure.pen.period;
let _e10 = gl_WorkGroupID_1[2u];
let _e15 = unnamed_1.steps[_e10].frame_size[1u];
return max(_e8, (_e15 / 90f));
}
fn nearest_point_u0028_vf2_u003b_vf2_u003b(position_1: ptr<function, vec2<f32>>, normal: ptr<function, vec2<f32>>) -> u32 {
var least_1: f32;
var best: u32;
var place: vec2<f32>;
var within: vec2<f32>;
var link: u32;
var cell_1: u32;
var turn: u32;
var way: vec2<f32>;
var away_1: vec2<f32>;
var param_28: Share;
var param_29: vec2<i32>;
var point_7: Point;
var apart: vec2<f32>;
var param_30: vec2<f32>;
var agreement: f32;
var cost: f32;
var param_31: u32;
var param_32: u32;
var phi_641_: bool;
var phi_791_: bool;
var phi_792_: bool;
var phi_793_: bool;
let _e36 = search_radius_u0028_();
least_1 = _e36;
best = 4294967295u;
let _e37 = (*position_1);
let _e38 = search_radius_u0028_();
place = (_e37 / vec2(_e38));
let _e41 = place;
within = fract(_e41);
link = 0u;
cell_1 = 0u;
turn = 0u;
loop {
let _e43 = turn;
let _e46 = figure.points.count;
let _e48 = (_e43 < (_e46 * 9u));
phi_641_ = _e48;
if _e48 {
let _e49 = link;
let _e51 = cell_1;
phi_641_ = ((_e49 != 0u) || (_e51 < 9u));
}
let _e55 = phi_641_;
if _e55 {
let _e56 = link;
if (_e56 == 0u) {
let _e58 = cell_1;
let _e59 = cell_1;
let _e69 = within;
way = ((vec2<f32>(((vec2<u32>(_e58, (_e59 / 3u)) + vec2(1u)) % vec2(3u))) - vec2(1f)) * ((step(vec2(0.5f), _e69) * 2f) - vec2(1f)));
let _e76 = way;
let _e78 = way;
let _e81 = within;
let _e85 = search_radius_u0028_();
away_1 = ((abs(_e76) * abs((max(_e78, vec2(0f)) - _e81))) * _e85);
let _e87 = away_1;
let _e89 = least_1;
if (length(_e87) <= (_e89 + 3f)) {
let _e92 = place;
let _e94 = way;
let _e98 = figure.point_grid;
param_28 = _e98;
param_29 = vec2<i32>((floor(_e92) + _e94));
let _e99 = grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_28), (&param_29));
let _e102 = atomicLoad((&unnamed.words[_e99]));
link = _e102;
}
let _e103 = cell_1;
cell_1 = (_e103 + u32(1i));
continue;
}
let _e106 = link;
let _e110 = unnamed_3.points[(_e106 - 1u)];
point_7.position = _e110.position;
point_7.normal = _e110.normal;
point_7.flow = _e110.flow;
point_7.before = _e110.before;
point_7.arc = _e110.arc;
point_7.depth = _e110.depth;
point_7.chain = _e110.chain;
point_7.next_in_grid = _e110.next_in_grid;
let _e127 = (*position_1);
let _e129 = point_7.before;
let _e132 = point_7.normal;
let _e134 = point_7.normal;
param_30 = _e134;
let _e135 = perpendicular_u0028_vf2_u003b((&param_30));
apart = abs(((_e127 - _e129) * mat2x2<f32>(vec2<f32>(_e132.x, _e132.y), vec2<f32>(_e135.x, _e135.y))));
let _e146 = point_7.normal;
let _e147 = (*normal);
agreement = dot(_e146, _e147);
let _e150 = apart[0u];
let _e152 = apart[1u];
let _e155 = apart[1u];
let _e160 = agreement;
cost = (length(vec2<f32>(_e150, max((_e152 - 3f), (_e155 * 0.1f)))) + ((1f - _e160) * 2f));
let _e164 = agreement;
let _e165 = (_e164 >= -0.5f);
phi_793_ = _e165;
if _e165 {
let _e166 = cost;
let _e167 = least_1;
let _e168 = (_e166 < _e167);
phi_792_ = _e168;
if !(_e168) {
let _e170 = cost;
let _e171 = least_1;
let _e172 = (_e170 == _e171);
phi_791_ = _e172;
if _e172 {
let _e173 = link;
param_31 = (_e173 - 1u);
let _e175 = best;
param_32 = _e175;
let _e176 = is_earlier_u0028_u1_u003b_u1_u003b((&param_31), (&param_32));
phi_791_ = _e176;
}
let _e178 = phi_791_;
phi_792_ = _e178;
}
let _e180 = phi_792_;
phi_793_ = _e180;
}
let _e182 = phi_793_;
if _e182 {
let _e183 = cost;
least_1 = _e183;
let _e184 = link;
best = (_e184 - 1u);
}
let _e187 = point_7.next_in_grid;
link = _e187;
continue;
} else {
break;
}
continuing {
let _e188 = turn;
turn = (_e188 + u32(1i));
}
}
let _e191 = best;
return _e191;
}
fn direction_u0028_vf2_u003b(v_2: ptr<function, vec2<f32>>) -> vec2<f32> {
var local_2: vec2<f32>;
let _e4 = (*v_2);
let _e5 = (*v_2);
if (dot(_e4, _e5) > 0.000000000001f) {
let _e8 = (*v_2);
local_2 = normalize(_e8);
} else {
local_2 = vec2<f32>(1f, 0f);
}
let _e10 = local_2;
return _e10;
}
fn take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share_1: ptr<function, Share>, count_1: ptr<function, u32>) -> u32 {
var first: u32;
var param_33: u32;
var local_3: u32;
let _e8 = (*counter_1);
param_33 = _e8;
let _e9 = tally_u0028_u1_u003b((&param_33));
let _e12 = (*count_1);
let _e13 = atomicAdd((&unnamed.words[_e9]), _e12);
first = _e13;
let _e14 = first;
let _e15 = (*count_1);
let _e18 = (*share_1).count;
if ((_e14 + _e15) > _e18) {
local_3 = 4294967295u;
} else {
let _e21 = (*share_1).first;
let _e22 = first;
local_3 = (_e21 + _e22);
}
let _e24 = local_3;
return _e24;
}
fn undone_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b(motion_1: ptr<function, Motion>) -> Motion {
let _e3 = (*motion_1).to;
let _e5 = (*motion_1).from_;
let _e7 = (*motion_1).factor;
let _e10 = (*motion_1).factor;
let _e12 = (*motion_1).factor;
return Motion(_e3, _e5, ((_e7 * vec2<f32>(1f, -1f)) / vec2(dot(_e10, _e12))));
}
fn coast_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(bead: ptr<function, Bead>) {
var param_34: Motion;
var param_35: Motion;
var param_36: vec2<f32>;
var param_37: Motion;
var param_38: vec2<f32>;
var param_39: vec2<f32>;
var param_40: vec2<f32>;
var index: u32;
var param_41: u32;
var param_42: Share;
var param_43: u32;
let _e18 = figure.back;
param_34 = _e18;
let _e19 = undone_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b((&param_34));
param_35 = _e19;
let _e21 = (*bead).position;
param_36 = _e21;
let _e22 = moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b((&param_35), (&param_36));
(*bead).position = _e22;
let _e25 = figure.back;
param_37 = _e25;
let _e26 = undone_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b((&param_37));
param_38 = _e26.factor;
let _e28 = direction_u0028_vf2_u003b((&param_38));
let _e30 = (*bead).normal;
param_39 = _e30;
param_40 = _e28;
let _e31 = turned_u0028_vf2_u003b_vf2_u003b((&param_39), (&param_40));
(*bead).normal = _e31;
(*bead).chain = 4294967295u;
param_41 = 5u;
let _e35 = figure.marks;
param_42 = _e35;
param_43 = 1u;
let _e36 = take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_41), (&param_42), (&param_43));
index = _e36;
let _e37 = index;
if (_e37 != 4294967295u) {
let _e39 = index;
let _e40 = (*bead);
unnamed_4.marks[_e39].position = _e40.position;
unnamed_4.marks[_e39].normal = _e40.normal;
unnamed_4.marks[_e39].size = _e40.size;
unnamed_4.marks[_e39].slide = _e40.slide;
unnamed_4.marks[_e39].rank = _e40.rank;
unnamed_4.marks[_e39].was_shown = _e40.was_shown;
unnamed_4.marks[_e39].shown = _e40.shown;
unnamed_4.marks[_e39].hasty = _e40.hasty;
unnamed_4.marks[_e39].depth = _e40.depth;
unnamed_4.marks[_e39].chain = _e40.chain;
unnamed_4.marks[_e39].arc = _e40.arc;
unnamed_4.marks[_e39].next_in_grid = _e40.next_in_grid;
}
return;
}
fn is_whole_u0028_() -> bool {
var counts: vec4<u32>;
var param_44: u32;
var param_45: u32;
var param_46: u32;
var param_47: u32;
var param_48: u32;
param_44 = 0u;
let _e13 = tally_u0028_u1_u003b((&param_44));
let _e16 = atomicLoad((&unnamed.words[_e13]));
param_45 = 2u;
let _e17 = tally_u0028_u1_u003b((&param_45));
let _e20 = atomicLoad((&unnamed.words[_e17]));
param_46 = 3u;
let _e21 = tally_u0028_u1_u003b((&param_46));
let _e24 = atomicLoad((&unnamed.words[_e21]));
param_47 = 4u;
let _e25 = tally_u0028_u1_u003b((&param_47));
let _e28 = atomicLoad((&unnamed.words[_e25]));
counts = vec4<u32>(_e16, _e20, _e24, _e28);
let _e31 = counts[0u];
param_48 = 1u;
let _e32 = tally_u0028_u1_u003b((&param_48));
let _e35 = atomicLoad((&unnamed.words[_e32]));
counts[0u] = max(_e31, _e35);
let _e38 = counts;
let _e41 = figure.sides.count;
let _e44 = figure.chains.count;
let _e47 = figure.points.count;
let _e50 = figure.slots.count;
return all((_e38 <= vec4<u32>(_e41, _e44, _e47, _e50)));
}
fn landing_index_u0028_u1_u003b(landing: ptr<function, u32>) -> u32 {
let _e5 = gl_WorkGroupID_1[2u];
let _e9 = unnamed_1.steps[_e5].slots;
let _e11 = (*landing);
return ((2u * _e9) + _e11);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var landing_1: u32;
var turn_1: u32;
var after: u32;
var middle_1: u32;
var param_49: u32;
var nth: u32;
var kind_1: u32;
var bead_1: Bead;
var param_50: Bead;
var position_2: vec2<f32>;
var local_4: vec2<f32>;
var param_51: Motion;
var param_52: vec2<f32>;
var index_1: u32;
var param_53: vec2<f32>;
var param_54: vec2<f32>;
var param_55: vec2<f32>;
var param_56: vec2<f32>;
var param_57: vec2<f32>;
var share_2: f32;
var param_58: u32;
var param_59: vec2<f32>;
var point_8: Point;
var next: Point;
var param_60: Chain;
var param_61: u32;
var param_62: i32;
var miss_1: vec2<f32>;
var drift: f32;
var param_63: vec2<f32>;
var param_64: vec2<f32>;
var param_65: vec2<f32>;
var param_66: vec2<f32>;
var arc_1: f32;
var local_5: f32;
var param_67: Chain;
var param_68: f32;
var param_69: Chain;
var param_70: f32;
var carried: mat2x2<f32>;
var param_71: vec2<f32>;
var slot_2: u32;
var param_72: Chain;
var seat_1: Seat;
var param_73: Chain;
var param_74: vec2<f32>;
var param_75: Point;
var param_76: vec2<f32>;
var param_77: vec2<f32>;
var param_78: u32;
var param_79: vec2<f32>;
var param_80: vec2<f32>;
var param_81: f32;
var most_1: f32;
var param_82: u32;
var param_83: u32;
var param_84: u32;
var param_85: u32;
var param_86: Seat;
var phi_1157_: bool;
var phi_1533_: bool;
var phi_1560_: bool;
var phi_1607_: bool;
var phi_1608_: bool;
var phi_1645_: bool;
let _e89 = thread_index_u0028_();
let _e91 = gl_WorkGroupID_1[2u];
let _e95 = unnamed_1.steps[_e91].count;
if (_e89 >= _e95) {
return;
}
let _e98 = gl_WorkGroupID_1[2u];
let _e102 = unnamed_1.steps[_e98].first;
let _e103 = thread_index_u0028_();
landing_1 = (_e102 + _e103);
let _e106 = gl_WorkGroupID_1[2u];
let _e110 = unnamed_1.steps[_e106].first_figure;
which = _e110;
turn_1 = 0u;
let _e112 = gl_WorkGroupID_1[2u];
let _e116 = unnamed_1.steps[_e112].end_figure;
after = _e116;
loop {
let _e117 = turn_1;
let _e118 = (_e117 < 32u);
phi_1157_ = _e118;
if _e118 {
let _e119 = after;
let _e120 = which;
phi_1157_ = ((_e119 - _e120) > 1u);
}
let _e124 = phi_1157_;
if _e124 {
let _e125 = which;
let _e126 = after;
middle_1 = ((_e125 + _e126) / 2u);
let _e129 = middle_1;
let _e134 = unnamed_5.figures[_e129].landings.first;
let _e135 = landing_1;
if (_e134 <= _e135) {
let _e137 = middle_1;
which = _e137;
} else {
let _e138 = middle_1;
after = _e138;
}
continue;
} else {
break;
}
continuing {
let _e139 = turn_1;
turn_1 = (_e139 + u32(1i));
}
}
let _e142 = which;
let _e145 = unnamed_5.figures[_e142];
figure.pen.label = _e145.pen.label;
figure.pen.style = _e145.pen.style;
figure.pen.flat_caps = _e145.pen.flat_caps;
figure.pen.radius = _e145.pen.radius;
figure.pen.period = _e145.pen.period;
figure.pen.dash = _e145.pen.dash;
figure.pen.phase = _e145.pen.phase;
figure.pen.speed = _e145.pen.speed;
figure.back.from_ = _e145.back.from_;
figure.back.to = _e145.back.to;
figure.back.factor = _e145.back.factor;
figure.onward.from_ = _e145.onward.from_;
figure.onward.to = _e145.onward.to;
figure.onward.factor = _e145.onward.factor;
figure.roll = _e145.roll;
figure.march = _e145.march;
figure.pace = _e145.pace;
figure.rigid = _e145.rigid;
figure.fresh = _e145.fresh;
figure.slot_words = _e145.slot_words;
figure.point_grid.first = _e145.point_grid.first;
figure.point_grid.count = _e145.point_grid.count;
figure.mark_grid.first = _e145.mark_grid.first;
figure.mark_grid.count = _e145.mark_grid.count;
figure.sides.first = _e145.sides.first;
figure.sides.count = _e145.sides.count;
figure.chains.first = _e145.chains.first;
figure.chains.count = _e145.chains.count;
figure.points.first = _e145.points.first;
figure.points.count = _e145.points.count;
figure.slots.first = _e145.slots.first;
figure.slots.count = _e145.slots.count;
figure.landings.first = _e145.landings.first;
figure.landings.count = _e145.landings.count;
figure.old_marks.first = _e145.old_marks.first;
figure.old_marks.count = _e145.old_marks.count;
figure.guides.first = _e145.guides.first;
figure.guides.count = _e145.guides.count;
figure.marks.first = _e145.marks.first;
figure.marks.count = _e145.marks.count;
let _e252 = landing_1;
param_49 = _e252;
let _e253 = landing_index_u0028_u1_u003b((&param_49));
unnamed_6.seats[_e253].slot = 4294967295u;
let _e257 = landing_1;
let _e260 = figure.landings.first;
nth = (_e257 - _e260);
let _e262 = nth;
let _e265 = figure.old_marks.count;
kind_1 = select(1u, 0u, (_e262 < _e265));
let _e268 = kind_1;
if (_e268 == 0u) {
let _e272 = figure.old_marks.first;
let _e273 = nth;
let _e277 = unnamed_7.old_marks[(_e272 + _e273)];
bead_1.position = _e277.position;
bead_1.normal = _e277.normal;
bead_1.size = _e277.size;
bead_1.slide = _e277.slide;
bead_1.rank = _e277.rank;
bead_1.was_shown = _e277.was_shown;
bead_1.shown = _e277.shown;
bead_1.hasty = _e277.hasty;
bead_1.depth = _e277.depth;
bead_1.chain = _e277.chain;
bead_1.arc = _e277.arc;
bead_1.next_in_grid = _e277.next_in_grid;
} else {
let _e304 = figure.guides.first;
let _e305 = nth;
let _e309 = figure.old_marks.count;
let _e313 = unnamed_8.guides[((_e304 + _e305) - _e309)];
bead_1.position = _e313.position;
bead_1.normal = _e313.normal;
bead_1.size = _e313.size;
bead_1.slide = _e313.slide;
bead_1.rank = _e313.rank;
bead_1.was_shown = _e313.was_shown;
bead_1.shown = _e313.shown;
bead_1.hasty = _e313.hasty;
bead_1.depth = _e313.depth;
bead_1.chain = _e313.chain;
bead_1.arc = _e313.arc;
bead_1.next_in_grid = _e313.next_in_grid;
}
let _e339 = bead_1.size;
if (_e339 == 0f) {
return;
}
let _e341 = is_whole_u0028_();
if !(_e341) {
let _e343 = kind_1;
if (_e343 == 0u) {
let _e345 = bead_1;
param_50 = _e345;
coast_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_50));
}
return;
}
let _e346 = kind_1;
if (_e346 == 0u) {
let _e349 = bead_1.position;
local_4 = _e349;
} else {
let _e351 = figure.onward;
param_51 = _e351;
let _e353 = bead_1.position;
param_52 = _e353;
let _e354 = moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b((&param_51), (&param_52));
local_4 = _e354;
}
let _e355 = local_4;
position_2 = _e355;
let _e358 = figure.back.factor;
param_53 = _e358;
let _e359 = direction_u0028_vf2_u003b((&param_53));
let _e362 = bead_1.normal;
param_54 = _e362;
param_55 = (_e359 * vec2<f32>(1f, -1f));
let _e363 = turned_u0028_vf2_u003b_vf2_u003b((&param_54), (&param_55));
let _e364 = position_2;
param_56 = _e364;
param_57 = _e363;
let _e365 = nearest_point_u0028_vf2_u003b_vf2_u003b((&param_56), (&param_57));
index_1 = _e365;
let _e366 = index_1;
if (_e366 == 4294967295u) {
return;
}
let _e368 = index_1;
let _e372 = unnamed_3.points[_e368].chain;
let _e375 = unnamed_2.chains[_e372];
chain_3.first_point = _e375.first_point;
chain_3.count = _e375.count;
chain_3.first_slot = _e375.first_slot;
chain_3.slots = _e375.slots;
chain_3.extent = _e375.extent;
chain_3.key = _e375.key;
chain_3.closed = _e375.closed;
chain_3.hole = _e375.hole;
let _e392 = index_1;
param_58 = _e392;
let _e393 = position_2;
param_59 = _e393;
let _e394 = refine_u0028_u1_u003b_vf2_u003b((&param_58), (&param_59));
let _e395 = param_58;
index_1 = _e395;
share_2 = _e394;
let _e396 = index_1;
let _e399 = unnamed_3.points[_e396];
point_8.position = _e399.position;
point_8.normal = _e399.normal;
point_8.flow = _e399.flow;
point_8.before = _e399.before;
point_8.arc = _e399.arc;
point_8.depth = _e399.depth;
point_8.chain = _e399.chain;
point_8.next_in_grid = _e399.next_in_grid;
let _e416 = chain_3;
param_60 = _e416;
let _e417 = index_1;
param_61 = _e417;
param_62 = 1i;
let _e418 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_60), (&param_61), (&param_62));
let _e421 = unnamed_3.points[_e418];
next.position = _e421.position;
next.normal = _e421.normal;
next.flow = _e421.flow;
next.before = _e421.before;
next.arc = _e421.arc;
next.depth = _e421.depth;
next.chain = _e421.chain;
next.next_in_grid = _e421.next_in_grid;
let _e438 = kind_1;
let _e439 = (_e438 == 1u);
phi_1533_ = _e439;
if _e439 {
let _e441 = point_8.normal;
let _e443 = bead_1.normal;
phi_1533_ = (dot(_e441, _e443) < 0.6f);
}
let _e447 = phi_1533_;
if _e447 {
return;
}
let _e449 = point_8.before;
let _e451 = next.before;
let _e452 = share_2;
let _e455 = position_2;
miss_1 = (mix(_e449, _e451, vec2(_e452)) - _e455);
let _e458 = bead_1.shown;
let _e459 = (_e458 < 0f);
phi_1560_ = _e459;
if _e459 {
let _e460 = miss_1;
let _e464 = bead_1.shown;
phi_1560_ = (max(length(_e460), 0.000001f) > -(_e464));
}
let _e468 = phi_1560_;
if _e468 {
return;
}
let _e469 = miss_1;
let _e471 = point_8.normal;
param_63 = _e471;
let _e474 = figure.back.factor;
param_64 = _e474;
let _e475 = turned_u0028_vf2_u003b_vf2_u003b((&param_63), (&param_64));
param_65 = _e475;
let _e476 = direction_u0028_vf2_u003b((&param_65));
param_66 = _e476;
let _e477 = perpendicular_u0028_vf2_u003b((&param_66));
drift = dot(_e469, _e477);
let _e480 = point_8.arc;
let _e481 = share_2;
let _e483 = point_8.position;
let _e485 = next.position;
arc_1 = (_e480 + (_e481 * distance(_e483, _e485)));
let _e490 = chain_3.closed;
let _e491 = (_e490 == 0u);
phi_1608_ = _e491;
if _e491 {
let _e492 = arc_1;
let _e493 = drift;
let _e495 = ((_e492 - _e493) < 0f);
phi_1607_ = _e495;
if !(_e495) {
let _e497 = arc_1;
let _e498 = drift;
let _e501 = chain_3.extent;
phi_1607_ = ((_e497 - _e498) > _e501);
}
let _e504 = phi_1607_;
phi_1608_ = _e504;
}
let _e506 = phi_1608_;
if _e506 {
return;
}
let _e508 = figure.march;
let _e509 = kind_1;
if (_e509 == 0u) {
local_5 = 1f;
} else {
let _e512 = gl_WorkGroupID_1[2u];
let _e516 = unnamed_1.steps[_e512].steering;
local_5 = -(f32(_e516));
}
let _e519 = local_5;
let _e521 = drift;
let _e524 = arc_1;
arc_1 = (_e524 + ((_e508 * _e519) - clamp(_e521, -0.5f, 0.5f)));
let _e527 = chain_3.closed;
let _e528 = (_e527 == 0u);
phi_1645_ = _e528;
if _e528 {
let _e529 = arc_1;
let _e530 = chain_3;
param_67 = _e530;
let _e531 = arc_1;
param_68 = _e531;
let _e532 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_67), (&param_68));
phi_1645_ = (_e529 != _e532);
}
let _e535 = phi_1645_;
if _e535 {
return;
}
let _e536 = chain_3;
param_69 = _e536;
let _e537 = arc_1;
param_70 = _e537;
let _e538 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_69), (&param_70));
arc_1 = _e538;
let _e540 = point_8.position;
let _e543 = figure.back.from_;
param_71 = (_e540 - _e543);
let _e545 = perpendicular_u0028_vf2_u003b((&param_71));
let _e547 = figure.roll;
let _e548 = (_e545 * _e547);
let _e550 = point_8.flow;
carried = mat2x2<f32>(vec2<f32>(_e548.x, _e548.y), vec2<f32>(_e550.x, _e550.y));
let _e558 = arc_1;
let _e559 = chain_3;
param_72 = _e559;
let _e560 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_72));
let _e564 = chain_3.slots;
slot_2 = min(u32((_e558 / _e560)), (_e564 - 1u));
let _e568 = chain_3.first_slot;
let _e569 = slot_2;
let _e571 = arc_1;
let _e572 = slot_2;
let _e574 = chain_3;
param_73 = _e574;
let _e575 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_73));
let _e579 = bead_1.size;
let _e581 = bead_1.slide;
let _e583 = bead_1.rank;
let _e585 = bead_1.shown;
let _e587 = bead_1.arc;
seat_1 = Seat(vec2<f32>(0f, 0f), (_e568 + _e569), (_e571 - (f32(_e572) * _e575)), _e579, _e581, _e583, _e585, 0f, 0u, 0u, _e587, vec2<i32>(0i, 0i));
let _e589 = kind_1;
if (_e589 == 0u) {
let _e592 = point_8.normal;
param_74 = _e592;
let _e593 = perpendicular_u0028_vf2_u003b((&param_74));
let _e594 = carried;
seat_1.carried = (_e593 * _e594);
let _e598 = point_8.position;
let _e600 = next.position;
let _e601 = share_2;
let _e604 = point_8;
param_75 = _e604;
param_76 = mix(_e598, _e600, vec2(_e601));
let _e605 = position_2;
param_77 = _e605;
let _e606 = unrest_at_u0028_struct_u002d_Point_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vf2_u003b_vf2_u003b((&param_75), (&param_76), (&param_77));
seat_1.unrest = _e606;
param_78 = 12u;
let _e608 = tally_u0028_u1_u003b((&param_78));
let _e612 = seat_1.unrest;
let _e615 = atomicMax((&unnamed.words[_e608]), bitcast<u32>(min(_e612, 1f)));
let _e617 = point_8.normal;
let _e618 = carried;
let _e620 = miss_1;
let _e622 = bead_1.normal;
let _e625 = seat_1.carried;
param_79 = _e625;
param_80 = (_e617 * _e618);
param_81 = dot(_e620, _e622);
weigh_evidence_u0028_vf2_u003b_vf2_u003b_f1_u003b((&param_79), (&param_80), (&param_81));
let _e626 = stride_u0028_();
let _e628 = index_1;
param_82 = _e628;
let _e629 = flow_across_u0028_u1_u003b((&param_82));
let _e632 = figure.rigid;
most_1 = (((0.03f * _e626) + _e629) + (_e632 * 1000000f));
let _e637 = seat_1.carried[1u];
let _e640 = seat_1.carried[1u];
let _e641 = most_1;
let _e643 = most_1;
let _e647 = seat_1.offset;
seat_1.offset = (_e647 - (_e637 - clamp(_e640, -(_e641), _e643)));
let _e652 = seat_1.carried[1u];
let _e653 = most_1;
let _e655 = most_1;
seat_1.carried[1u] = clamp(_e652, -(_e653), _e655);
}
let _e659 = landing_1;
param_83 = _e659;
let _e660 = landing_index_u0028_u1_u003b((&param_83));
let _e661 = seat_1;
unnamed_6.seats[_e660].carried = _e661.carried;
unnamed_6.seats[_e660].slot = _e661.slot;
unnamed_6.seats[_e660].offset = _e661.offset;
unnamed_6.seats[_e660].size = _e661.size;
unnamed_6.seats[_e660].slide = _e661.slide;
unnamed_6.seats[_e660].rank = _e661.rank;
unnamed_6.seats[_e660].shown = _e661.shown;
unnamed_6.seats[_e660].unrest = _e661.unrest;
unnamed_6.seats[_e660].fate = _e661.fate;
unnamed_6.seats[_e660].role = _e661.role;
unnamed_6.seats[_e660].last_arc = _e661.last_arc;
unnamed_6.seats[_e660].neighbours = _e661.neighbours;
let _e689 = seat_1.slot;
param_84 = _e689;
let _e690 = kind_1;
param_85 = _e690;
let _e691 = claim_word_u0028_u1_u003b_u1_u003b((&param_84), (&param_85));
let _e694 = seat_1;
param_86 = _e694;
let _e695 = claim_of_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_86));
let _e696 = atomicMax((&unnamed.words[_e691]), _e695);
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracker/lines.comp": { bindings: [2, 0, 9, 1, 3, 4], code: `
struct Share {
first: u32,
count: u32,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Stroke {
from_: vec2<f32>,
to: vec2<f32>,
first_cut: vec2<f32>,
last_cut: vec2<f32>,
outward: vec2<f32>,
mark: vec2<u32>,
order: u32,
label: u32,
radius: f32,
depth: f32,
own_depth: f32,
seen: u32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct StrokeList {
strokes: array<Stroke>,
}
struct FigureList {
figures: array<Figure>,
}
struct ChainList {
chains: array<Chain>,
}
struct Point {
position: vec2<f32>,
normal: vec2<f32>,
flow: vec2<f32>,
before: vec2<f32>,
arc: f32,
depth: f32,
chain: u32,
next_in_grid: u32,
}
struct PointList {
points: array<Point>,
}
struct WordList {
words: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
var<private> figure: Figure;
@group(0) @binding(0)
var<uniform> unnamed_1: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(9)
var<storage, read_write> unnamed_2: StrokeList;
@group(0) @binding(1)
var<storage> unnamed_3: FigureList;
@group(0) @binding(3)
var<storage, read_write> unnamed_4: ChainList;
@group(0) @binding(4)
var<storage, read_write> unnamed_5: PointList;
fn is_in_frame_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b(stroke: ptr<function, Stroke>, frame_size: ptr<function, vec2<f32>>) -> bool {
var low: vec2<f32>;
var high: vec2<f32>;
var phi_260_: bool;
let _e7 = (*stroke).from_;
let _e9 = (*stroke).to;
let _e12 = (*stroke).radius;
low = ((min(_e7, _e9) - vec2(_e12)) - vec2(1f));
let _e18 = (*stroke).from_;
let _e20 = (*stroke).to;
let _e23 = (*stroke).radius;
high = ((max(_e18, _e20) + vec2(_e23)) + vec2(1f));
let _e28 = high;
let _e30 = all((_e28 >= vec2<f32>(0f, 0f)));
phi_260_ = _e30;
if _e30 {
let _e31 = low;
let _e32 = (*frame_size);
phi_260_ = all((_e31 <= _e32));
}
let _e36 = phi_260_;
return _e36;
}
fn add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b(stroke_1: ptr<function, Stroke>, depth: ptr<function, f32>) {
var param: Stroke;
var param_1: vec2<f32>;
var index: u32;
let _e13 = gl_WorkGroupID_1[2u];
let _e14 = (*stroke_1);
param = _e14;
let _e18 = unnamed_1.steps[_e13].frame_size;
param_1 = _e18;
let _e19 = is_in_frame_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b((&param), (&param_1));
if !(_e19) {
return;
}
let _e21 = (*depth);
(*stroke_1).depth = _e21;
let _e23 = (*depth);
(*stroke_1).own_depth = _e23;
let _e27 = atomicAdd((&unnamed.words[0i]), 1u);
index = _e27;
let _e28 = index;
let _e30 = gl_WorkGroupID_1[2u];
let _e34 = unnamed_1.steps[_e30].stroke_capacity;
if (_e28 < _e34) {
let _e36 = index;
let _e37 = (*stroke_1);
unnamed_2.strokes[_e36].from_ = _e37.from_;
unnamed_2.strokes[_e36].to = _e37.to;
unnamed_2.strokes[_e36].first_cut = _e37.first_cut;
unnamed_2.strokes[_e36].last_cut = _e37.last_cut;
unnamed_2.strokes[_e36].outward = _e37.outward;
unnamed_2.strokes[_e36].mark = _e37.mark;
unnamed_2.strokes[_e36].order = _e37.order;
unnamed_2.strokes[_e36].label = _e37.label;
unnamed_2.strokes[_e36].radius = _e37.radius;
unnamed_2.strokes[_e36].depth = _e37.depth;
unnamed_2.strokes[_e36].own_depth = _e37.own_depth;
unnamed_2.strokes[_e36].seen = _e37.seen;
}
return;
}
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
var count: i32;
var n: i32;
let _e8 = (*chain).count;
count = bitcast<i32>(_e8);
let _e10 = (*point);
let _e12 = (*chain).first_point;
let _e15 = (*steps);
n = (bitcast<i32>((_e10 - _e12)) + _e15);
let _e18 = (*chain).closed;
let _e20 = n;
let _e23 = n;
let _e24 = count;
let _e29 = count;
let _e31 = n;
n = (_e31 + ((bitcast<i32>(_e18) * (select(0i, 1i, (_e20 < 0i)) - select(0i, 1i, (_e23 >= _e24)))) * _e29));
let _e34 = (*chain).first_point;
let _e35 = n;
let _e36 = count;
return (_e34 + bitcast<u32>(clamp(_e35, 0i, (_e36 - 1i))));
}
fn stroke_of_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b_vu2_u003b(pen: ptr<function, Pen>, mark: ptr<function, vec2<u32>>) -> Stroke {
let _e6 = (*mark);
let _e8 = (*pen).label;
let _e10 = (*pen).radius;
return Stroke(vec2<f32>(0f, 0f), vec2<f32>(0f, 0f), vec2<f32>(0f, 1000000f), vec2<f32>(0f, 1000000f), vec2<f32>(0f, 0f), _e6, 0u, _e8, _e10, 0f, 0f, 0u);
}
fn points_in_stroke_u0028_() -> i32 {
let _e5 = figure.pen.radius;
return (1i + i32((_e5 / 16f)));
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn is_whole_u0028_() -> bool {
var counts: vec4<u32>;
var param_2: u32;
var param_3: u32;
var param_4: u32;
var param_5: u32;
var param_6: u32;
param_2 = 0u;
let _e13 = tally_u0028_u1_u003b((&param_2));
let _e16 = atomicLoad((&unnamed.words[_e13]));
param_3 = 2u;
let _e17 = tally_u0028_u1_u003b((&param_3));
let _e20 = atomicLoad((&unnamed.words[_e17]));
param_4 = 3u;
let _e21 = tally_u0028_u1_u003b((&param_4));
let _e24 = atomicLoad((&unnamed.words[_e21]));
param_5 = 4u;
let _e25 = tally_u0028_u1_u003b((&param_5));
let _e28 = atomicLoad((&unnamed.words[_e25]));
counts = vec4<u32>(_e16, _e20, _e24, _e28);
let _e31 = counts[0u];
param_6 = 1u;
let _e32 = tally_u0028_u1_u003b((&param_6));
let _e35 = atomicLoad((&unnamed.words[_e32]));
counts[0u] = max(_e31, _e35);
let _e38 = counts;
let _e41 = figure.sides.count;
let _e44 = figure.chains.count;
let _e47 = figure.points.count;
let _e50 = figure.slots.count;
return all((_e38 <= vec4<u32>(_e41, _e44, _e47, _e50)));
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, index_1: ptr<function, u32>) -> bool {
var count_1: u32;
var param_7: u32;
var phi_115_: bool;
let _e6 = (*counter_1);
param_7 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_7));
let _e10 = atomicLoad((&unnamed.words[_e7]));
count_1 = _e10;
let _e11 = count_1;
let _e13 = (*share).count;
let _e14 = (_e11 <= _e13);
phi_115_ = _e14;
if _e14 {
let _e15 = (*index_1);
let _e17 = (*share).first;
let _e19 = count_1;
phi_115_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_115_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_2: u32;
var turn: u32;
var after: u32;
var middle: u32;
var param_8: u32;
var param_9: Share;
var param_10: u32;
var chain_1: Chain;
var nth: u32;
var steps_1: u32;
var stroke_2: Stroke;
var param_11: Pen;
var param_12: vec2<u32>;
var param_13: Chain;
var param_14: u32;
var param_15: i32;
var param_16: Stroke;
var param_17: f32;
var phi_387_: bool;
var phi_545_: bool;
var phi_551_: bool;
let _e31 = thread_index_u0028_();
let _e33 = gl_WorkGroupID_1[2u];
let _e37 = unnamed_1.steps[_e33].count;
if (_e31 >= _e37) {
return;
}
let _e40 = gl_WorkGroupID_1[2u];
let _e44 = unnamed_1.steps[_e40].first;
let _e45 = thread_index_u0028_();
index_2 = (_e44 + _e45);
let _e48 = gl_WorkGroupID_1[2u];
let _e52 = unnamed_1.steps[_e48].first_figure;
which = _e52;
turn = 0u;
let _e54 = gl_WorkGroupID_1[2u];
let _e58 = unnamed_1.steps[_e54].end_figure;
after = _e58;
loop {
let _e59 = turn;
let _e60 = (_e59 < 32u);
phi_387_ = _e60;
if _e60 {
let _e61 = after;
let _e62 = which;
phi_387_ = ((_e61 - _e62) > 1u);
}
let _e66 = phi_387_;
if _e66 {
let _e67 = which;
let _e68 = after;
middle = ((_e67 + _e68) / 2u);
let _e71 = middle;
let _e76 = unnamed_3.figures[_e71].points.first;
let _e77 = index_2;
if (_e76 <= _e77) {
let _e79 = middle;
which = _e79;
} else {
let _e80 = middle;
after = _e80;
}
continue;
} else {
break;
}
continuing {
let _e81 = turn;
turn = (_e81 + u32(1i));
}
}
let _e84 = which;
let _e87 = unnamed_3.figures[_e84];
figure.pen.label = _e87.pen.label;
figure.pen.style = _e87.pen.style;
figure.pen.flat_caps = _e87.pen.flat_caps;
figure.pen.radius = _e87.pen.radius;
figure.pen.period = _e87.pen.period;
figure.pen.dash = _e87.pen.dash;
figure.pen.phase = _e87.pen.phase;
figure.pen.speed = _e87.pen.speed;
figure.back.from_ = _e87.back.from_;
figure.back.to = _e87.back.to;
figure.back.factor = _e87.back.factor;
figure.onward.from_ = _e87.onward.from_;
figure.onward.to = _e87.onward.to;
figure.onward.factor = _e87.onward.factor;
figure.roll = _e87.roll;
figure.march = _e87.march;
figure.pace = _e87.pace;
figure.rigid = _e87.rigid;
figure.fresh = _e87.fresh;
figure.slot_words = _e87.slot_words;
figure.point_grid.first = _e87.point_grid.first;
figure.point_grid.count = _e87.point_grid.count;
figure.mark_grid.first = _e87.mark_grid.first;
figure.mark_grid.count = _e87.mark_grid.count;
figure.sides.first = _e87.sides.first;
figure.sides.count = _e87.sides.count;
figure.chains.first = _e87.chains.first;
figure.chains.count = _e87.chains.count;
figure.points.first = _e87.points.first;
figure.points.count = _e87.points.count;
figure.slots.first = _e87.slots.first;
figure.slots.count = _e87.slots.count;
figure.landings.first = _e87.landings.first;
figure.landings.count = _e87.landings.count;
figure.old_marks.first = _e87.old_marks.first;
figure.old_marks.count = _e87.old_marks.count;
figure.guides.first = _e87.guides.first;
figure.guides.count = _e87.guides.count;
figure.marks.first = _e87.marks.first;
figure.marks.count = _e87.marks.count;
let _e196 = figure.pen.style;
let _e197 = (_e196 != 2u);
phi_545_ = _e197;
if !(_e197) {
param_8 = 3u;
let _e200 = figure.points;
param_9 = _e200;
let _e201 = index_2;
param_10 = _e201;
let _e202 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_8), (&param_9), (&param_10));
phi_545_ = !(_e202);
}
let _e205 = phi_545_;
phi_551_ = _e205;
if !(_e205) {
let _e207 = is_whole_u0028_();
phi_551_ = !(_e207);
}
let _e210 = phi_551_;
if _e210 {
return;
}
let _e211 = index_2;
let _e215 = unnamed_5.points[_e211].chain;
let _e218 = unnamed_4.chains[_e215];
chain_1.first_point = _e218.first_point;
chain_1.count = _e218.count;
chain_1.first_slot = _e218.first_slot;
chain_1.slots = _e218.slots;
chain_1.extent = _e218.extent;
chain_1.key = _e218.key;
chain_1.closed = _e218.closed;
chain_1.hole = _e218.hole;
let _e235 = index_2;
let _e237 = chain_1.first_point;
nth = (_e235 - _e237);
let _e239 = points_in_stroke_u0028_();
steps_1 = bitcast<u32>(_e239);
let _e241 = nth;
let _e242 = steps_1;
if ((_e241 % _e242) != 0u) {
return;
}
let _e246 = chain_1.key;
let _e249 = figure.pen;
param_11 = _e249;
param_12 = vec2<u32>(1u, _e246);
let _e250 = stroke_of_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b_vu2_u003b((&param_11), (&param_12));
stroke_2 = _e250;
let _e251 = index_2;
let _e255 = unnamed_5.points[_e251].position;
stroke_2.from_ = _e255;
let _e257 = steps_1;
let _e259 = chain_1.count;
let _e260 = nth;
let _e264 = chain_1;
param_13 = _e264;
let _e265 = index_2;
param_14 = _e265;
param_15 = bitcast<i32>(min(_e257, (_e259 - _e260)));
let _e266 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_13), (&param_14), (&param_15));
let _e270 = unnamed_5.points[_e266].position;
stroke_2.to = _e270;
let _e272 = nth;
let _e273 = steps_1;
stroke_2.order = (_e272 / _e273);
let _e276 = index_2;
let _e277 = stroke_2;
param_16 = _e277;
let _e281 = unnamed_5.points[_e276].depth;
param_17 = _e281;
add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b((&param_16), (&param_17));
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracker/place.comp": { bindings: [2, 4, 3, 0, 5, 8, 1], code: `
struct Share {
first: u32,
count: u32,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct Seat {
carried: vec2<f32>,
slot: u32,
offset: f32,
size: f32,
slide: f32,
rank: u32,
shown: f32,
unrest: f32,
fate: u32,
role: u32,
last_arc: f32,
neighbours: vec2<i32>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct End {
steps: i32,
role: u32,
seat: Seat,
loose: bool,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct Point {
position: vec2<f32>,
normal: vec2<f32>,
flow: vec2<f32>,
before: vec2<f32>,
arc: f32,
depth: f32,
chain: u32,
next_in_grid: u32,
}
struct PointList {
points: array<Point>,
}
struct ChainList {
chains: array<Chain>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct SeatList {
seats: array<Seat>,
}
struct Bead {
position: vec2<f32>,
normal: vec2<f32>,
size: f32,
slide: f32,
rank: u32,
was_shown: f32,
shown: f32,
hasty: u32,
depth: f32,
chain: u32,
arc: f32,
next_in_grid: u32,
}
struct MarkList {
marks: array<Bead>,
}
struct FigureList {
figures: array<Figure>,
}
struct WordList {
words: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
var<private> figure: Figure;
@group(0) @binding(4)
var<storage, read_write> unnamed_1: PointList;
var<private> chain_index: u32;
var<private> chain_5: Chain;
@group(0) @binding(3)
var<storage, read_write> unnamed_2: ChainList;
var<private> home: i32;
@group(0) @binding(0)
var<uniform> unnamed_3: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(5)
var<storage, read_write> unnamed_4: SeatList;
@group(0) @binding(8)
var<storage, read_write> unnamed_5: MarkList;
@group(0) @binding(1)
var<storage> unnamed_6: FigureList;
fn scramble_u0028_u1_u003b(x: ptr<function, u32>) -> u32 {
let _e6 = (*x);
let _e7 = (*x);
(*x) = ((_e6 ^ (_e7 >> u32(15i))) * 747796405u);
let _e12 = (*x);
let _e13 = (*x);
(*x) = ((_e12 ^ (_e13 >> u32(13i))) * 2891336453u);
let _e18 = (*x);
let _e19 = (*x);
return (_e18 ^ (_e19 >> u32(16i)));
}
fn grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b(grid: ptr<function, Share>, cell: ptr<function, vec2<i32>>) -> u32 {
var param: u32;
let _e7 = (*grid).first;
let _e9 = (*cell)[0u];
let _e12 = (*cell)[1u];
param = (bitcast<u32>(_e9) + (8191u * bitcast<u32>(_e12)));
let _e16 = scramble_u0028_u1_u003b((&param));
let _e18 = (*grid).count;
return (_e7 + (_e16 % _e18));
}
fn half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b(pen: ptr<function, Pen>) -> f32 {
var local: f32;
var local_1: f32;
let _e9 = (*pen).style;
if (_e9 != 1u) {
let _e12 = (*pen).style;
if (_e12 == 2u) {
let _e15 = (*pen).period;
local = (_e15 / 2f);
} else {
local = 0f;
}
let _e17 = local;
return _e17;
}
let _e19 = (*pen).dash;
let _e21 = (*pen).period;
let _e25 = (*pen).flat_caps;
if (_e25 != 0u) {
local_1 = 0f;
} else {
let _e28 = (*pen).radius;
local_1 = _e28;
}
let _e29 = local_1;
return max((((_e19 * _e21) / 2f) - _e29), 0f);
}
fn mark_reach_u0028_() -> f32 {
var param_1: Pen;
let _e5 = figure.pen;
param_1 = _e5;
let _e6 = half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b((&param_1));
let _e9 = figure.pen.radius;
return (((_e6 + _e9) * 2f) + 2.35f);
}
fn mark_cell_u0028_vf2_u003b(position: ptr<function, vec2<f32>>) -> vec2<i32> {
let _e2 = (*position);
let _e3 = mark_reach_u0028_();
return vec2<i32>(floor((_e2 / vec2((_e3 * 2f)))));
}
fn direction_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
var local_2: vec2<f32>;
let _e4 = (*v);
let _e5 = (*v);
if (dot(_e4, _e5) > 0.000000000001f) {
let _e8 = (*v);
local_2 = normalize(_e8);
} else {
local_2 = vec2<f32>(1f, 0f);
}
let _e10 = local_2;
return _e10;
}
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
var count: i32;
var n: i32;
let _e8 = (*chain).count;
count = bitcast<i32>(_e8);
let _e10 = (*point);
let _e12 = (*chain).first_point;
let _e15 = (*steps);
n = (bitcast<i32>((_e10 - _e12)) + _e15);
let _e18 = (*chain).closed;
let _e20 = n;
let _e23 = n;
let _e24 = count;
let _e29 = count;
let _e31 = n;
n = (_e31 + ((bitcast<i32>(_e18) * (select(0i, 1i, (_e20 < 0i)) - select(0i, 1i, (_e23 >= _e24)))) * _e29));
let _e34 = (*chain).first_point;
let _e35 = n;
let _e36 = count;
return (_e34 + bitcast<u32>(clamp(_e35, 0i, (_e36 - 1i))));
}
fn position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b(chain_1: ptr<function, Chain>, point_1: ptr<function, u32>, arc: ptr<function, f32>) -> vec2<f32> {
var from_: vec2<f32>;
var param_2: Chain;
var param_3: u32;
var param_4: i32;
var param_5: vec2<f32>;
let _e10 = (*point_1);
let _e14 = unnamed_1.points[_e10].position;
from_ = _e14;
let _e15 = from_;
let _e16 = (*chain_1);
param_2 = _e16;
let _e17 = (*point_1);
param_3 = _e17;
param_4 = 1i;
let _e18 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_2), (&param_3), (&param_4));
let _e22 = unnamed_1.points[_e18].position;
let _e23 = from_;
param_5 = (_e22 - _e23);
let _e25 = direction_u0028_vf2_u003b((&param_5));
let _e26 = (*arc);
let _e27 = (*point_1);
let _e31 = unnamed_1.points[_e27].arc;
return (_e15 + (_e25 * (_e26 - _e31)));
}
fn point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_2: ptr<function, Chain>, arc_1: ptr<function, f32>) -> u32 {
var low: u32;
var turn: u32;
var count_1: u32;
var quarter: u32;
var last: u32;
var passed: u32;
var i: u32;
let _e17 = (*chain_2).first_point;
low = _e17;
turn = 0u;
let _e19 = (*chain_2).count;
count_1 = _e19;
loop {
let _e20 = turn;
let _e22 = count_1;
if ((_e20 < 16u) && (_e22 > 1u)) {
let _e25 = count_1;
quarter = ((_e25 + 3u) / 4u);
let _e28 = low;
let _e29 = count_1;
last = ((_e28 + _e29) - 1u);
passed = 0u;
i = 1u;
loop {
let _e32 = i;
if (_e32 < 4u) {
let _e34 = low;
let _e35 = i;
let _e36 = quarter;
let _e39 = last;
let _e44 = unnamed_1.points[min((_e34 + (_e35 * _e36)), _e39)].arc;
let _e45 = (*arc_1);
let _e48 = i;
let _e49 = quarter;
let _e51 = count_1;
let _e55 = passed;
passed = (_e55 + (select(0u, 1u, (_e44 <= _e45)) * select(0u, 1u, ((_e48 * _e49) < _e51))));
continue;
} else {
break;
}
continuing {
let _e57 = i;
i = (_e57 + u32(1i));
}
}
let _e60 = passed;
let _e61 = quarter;
let _e63 = low;
low = (_e63 + (_e60 * _e61));
let _e65 = quarter;
let _e66 = count_1;
let _e67 = passed;
let _e68 = quarter;
count_1 = min(_e65, (_e66 - (_e67 * _e68)));
continue;
} else {
break;
}
continuing {
let _e72 = turn;
turn = (_e72 + u32(1i));
}
}
let _e75 = low;
return _e75;
}
fn on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_3: ptr<function, Chain>, arc_2: ptr<function, f32>) -> f32 {
var local_3: f32;
let _e6 = (*chain_3).closed;
if (_e6 != 0u) {
let _e8 = (*arc_2);
let _e10 = (*chain_3).extent;
local_3 = (_e8 - (floor((_e8 / _e10)) * _e10));
} else {
let _e15 = (*arc_2);
let _e17 = (*chain_3).extent;
local_3 = clamp(_e15, 0f, _e17);
}
let _e19 = local_3;
return _e19;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, count_2: ptr<function, u32>) -> u32 {
var first: u32;
var param_6: u32;
var local_4: u32;
let _e8 = (*counter_1);
param_6 = _e8;
let _e9 = tally_u0028_u1_u003b((&param_6));
let _e12 = (*count_2);
let _e13 = atomicAdd((&unnamed.words[_e9]), _e12);
first = _e13;
let _e14 = first;
let _e15 = (*count_2);
let _e18 = (*share).count;
if ((_e14 + _e15) > _e18) {
local_4 = 4294967295u;
} else {
let _e21 = (*share).first;
let _e22 = first;
local_4 = (_e21 + _e22);
}
let _e24 = local_4;
return _e24;
}
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(chain_4: ptr<function, Chain>) -> f32 {
let _e2 = (*chain_4).extent;
let _e4 = (*chain_4).slots;
return (_e2 / f32(_e4));
}
fn put_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat: ptr<function, Seat>) {
var arc_3: f32;
var param_7: Chain;
var index: u32;
var param_8: u32;
var param_9: Share;
var param_10: u32;
var param_11: Chain;
var param_12: f32;
var point_2: u32;
var param_13: Chain;
var param_14: f32;
var position_1: vec2<f32>;
var param_15: Chain;
var param_16: u32;
var param_17: f32;
var next: u32;
var param_18: vec2<f32>;
var param_19: Share;
var param_20: vec2<i32>;
var phi_911_: bool;
var phi_912_: bool;
let _e34 = home;
let _e36 = chain_5;
param_7 = _e36;
let _e37 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_7));
let _e40 = (*seat).offset;
arc_3 = ((f32(_e34) * _e37) + _e40);
let _e43 = chain_5.closed;
let _e44 = (_e43 == 0u);
phi_912_ = _e44;
if _e44 {
let _e45 = arc_3;
let _e46 = (_e45 < 0f);
phi_911_ = _e46;
if !(_e46) {
let _e48 = arc_3;
let _e50 = chain_5.extent;
phi_911_ = (_e48 > _e50);
}
let _e53 = phi_911_;
phi_912_ = _e53;
}
let _e55 = phi_912_;
if _e55 {
return;
}
param_8 = 5u;
let _e57 = figure.marks;
param_9 = _e57;
param_10 = 1u;
let _e58 = take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_8), (&param_9), (&param_10));
index = _e58;
let _e59 = index;
if (_e59 == 4294967295u) {
return;
}
let _e61 = chain_5;
param_11 = _e61;
let _e62 = arc_3;
param_12 = _e62;
let _e63 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_11), (&param_12));
arc_3 = _e63;
let _e64 = arc_3;
let _e66 = (*seat).last_arc;
if (abs((_e64 - _e66)) < 0.004f) {
let _e71 = (*seat).last_arc;
let _e73 = chain_5.extent;
arc_3 = min(_e71, _e73);
}
let _e75 = chain_5;
param_13 = _e75;
let _e76 = arc_3;
param_14 = _e76;
let _e77 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_13), (&param_14));
point_2 = _e77;
let _e78 = chain_5;
param_15 = _e78;
let _e79 = point_2;
param_16 = _e79;
let _e80 = arc_3;
param_17 = _e80;
let _e81 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_15), (&param_16), (&param_17));
position_1 = _e81;
let _e82 = position_1;
param_18 = _e82;
let _e83 = mark_cell_u0028_vf2_u003b((&param_18));
let _e85 = figure.mark_grid;
param_19 = _e85;
param_20 = _e83;
let _e86 = grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_19), (&param_20));
let _e89 = index;
let _e91 = atomicExchange((&unnamed.words[_e86]), (_e89 + 1u));
next = _e91;
let _e92 = index;
let _e93 = position_1;
let _e94 = point_2;
let _e98 = unnamed_1.points[_e94].normal;
let _e100 = (*seat).size;
let _e102 = (*seat).slide;
let _e104 = (*seat).rank;
let _e106 = (*seat).shown;
let _e108 = (*seat).unrest;
let _e111 = point_2;
let _e115 = unnamed_1.points[_e111].depth;
let _e116 = chain_index;
let _e117 = arc_3;
let _e118 = next;
let _e119 = Bead(_e93, _e98, _e100, _e102, _e104, _e106, 0f, select(0u, 1u, (_e108 >= 1f)), _e115, _e116, _e117, _e118);
unnamed_5.marks[_e92].position = _e119.position;
unnamed_5.marks[_e92].normal = _e119.normal;
unnamed_5.marks[_e92].size = _e119.size;
unnamed_5.marks[_e92].slide = _e119.slide;
unnamed_5.marks[_e92].rank = _e119.rank;
unnamed_5.marks[_e92].was_shown = _e119.was_shown;
unnamed_5.marks[_e92].shown = _e119.shown;
unnamed_5.marks[_e92].hasty = _e119.hasty;
unnamed_5.marks[_e92].depth = _e119.depth;
unnamed_5.marks[_e92].chain = _e119.chain;
unnamed_5.marks[_e92].arc = _e119.arc;
unnamed_5.marks[_e92].next_in_grid = _e119.next_in_grid;
return;
}
fn new_seat_u0028_f1_u003b_f1_u003b_u1_u003b_f1_u003b(offset: ptr<function, f32>, size: ptr<function, f32>, rank: ptr<function, u32>, unrest: ptr<function, f32>) -> Seat {
let _e9 = (*offset);
let _e10 = (*size);
let _e11 = (*rank);
let _e12 = (*unrest);
return Seat(vec2<f32>(0f, 0f), 0u, _e9, _e10, 0f, _e11, 0f, _e12, 0u, 0u, -1f, vec2<i32>(0i, 0i));
}
fn pace_u0028_() -> f32 {
var param_21: u32;
let _e5 = figure.pace;
param_21 = 12u;
let _e6 = tally_u0028_u1_u003b((&param_21));
let _e9 = atomicLoad((&unnamed.words[_e6]));
return max(_e5, bitcast<f32>(_e9));
}
fn put_new_u0028_f1_u003b_b1_u003b(offset_1: ptr<function, f32>, at_once: ptr<function, bool>) {
var rank_1: u32;
var param_22: Chain;
var param_23: u32;
var local_5: f32;
var param_24: f32;
var param_25: f32;
var param_26: u32;
var param_27: f32;
var param_28: Seat;
let _e16 = home;
let _e18 = chain_5;
param_22 = _e18;
let _e19 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_22));
let _e21 = (*offset_1);
let _e25 = chain_5.key;
param_23 = (bitcast<u32>(((f32(_e16) * _e19) + _e21)) + _e25);
let _e27 = scramble_u0028_u1_u003b((&param_23));
rank_1 = _e27;
let _e28 = (*at_once);
if _e28 {
local_5 = 1f;
} else {
let _e29 = pace_u0028_();
local_5 = min((0.42f * _e29), 1f);
}
let _e32 = (*at_once);
let _e34 = (*offset_1);
param_24 = _e34;
let _e35 = local_5;
param_25 = _e35;
let _e36 = rank_1;
param_26 = _e36;
param_27 = select(0f, 1f, _e32);
let _e37 = new_seat_u0028_f1_u003b_f1_u003b_u1_u003b_f1_u003b((&param_24), (&param_25), (&param_26), (&param_27));
param_28 = _e37;
put_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_28));
return;
}
fn stride_u0028_() -> f32 {
let _e4 = figure.pen.period;
let _e6 = figure.pace;
return (_e4 * max(_e6, 1f));
}
fn is_swift_u0028_() -> bool {
var flow: vec2<f32>;
var param_29: Chain;
var param_30: Chain;
var param_31: f32;
var phi_1481_: bool;
let _e10 = home;
let _e12 = chain_5;
param_29 = _e12;
let _e13 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_29));
let _e15 = chain_5;
param_30 = _e15;
param_31 = (f32(_e10) * _e13);
let _e16 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_30), (&param_31));
let _e20 = unnamed_1.points[_e16].flow;
flow = _e20;
let _e22 = figure.fresh;
let _e23 = (_e22 != 0u);
phi_1481_ = _e23;
if !(_e23) {
let _e25 = flow;
let _e27 = stride_u0028_();
phi_1481_ = (length(_e25) > (0.1f * _e27));
}
let _e31 = phi_1481_;
return _e31;
}
fn gap_between_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one: ptr<function, Seat>, next_1: ptr<function, Seat>) -> f32 {
let _e4 = (*next_1).offset;
let _e6 = (*one).offset;
let _e10 = figure.pen.period;
return ((_e4 - _e6) / _e10);
}
fn takes_room_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat_1: ptr<function, Seat>) -> bool {
var phi_800_: bool;
let _e4 = (*seat_1).size;
let _e5 = (_e4 > 0f);
phi_800_ = _e5;
if _e5 {
let _e7 = (*seat_1).fate;
phi_800_ = (_e7 != 2u);
}
let _e10 = phi_800_;
return _e10;
}
fn newcomers_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one_1: ptr<function, Seat>, next_2: ptr<function, Seat>) -> f32 {
var param_32: Seat;
var local_6: f32;
var param_33: Seat;
var param_34: Seat;
var phi_811_: bool;
let _e10 = (*one_1).fate;
let _e11 = (_e10 == 1u);
phi_811_ = _e11;
if _e11 {
let _e12 = (*next_2);
param_32 = _e12;
let _e13 = takes_room_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_32));
phi_811_ = _e13;
}
let _e15 = phi_811_;
if _e15 {
let _e16 = (*one_1);
param_33 = _e16;
let _e17 = (*next_2);
param_34 = _e17;
let _e18 = gap_between_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_33), (&param_34));
local_6 = max((round(_e18) - 1f), 1f);
} else {
local_6 = 0f;
}
let _e22 = local_6;
return _e22;
}
fn seat_index_u0028_u1_u003b_u1_u003b(slot: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
let _e5 = (*kind);
let _e7 = gl_WorkGroupID_1[2u];
let _e11 = unnamed_3.steps[_e7].slots;
let _e13 = (*slot);
return ((_e5 * _e11) + _e13);
}
fn slot_at_u0028_i1_u003b(steps_1: ptr<function, i32>) -> u32 {
var rounds: i32;
var n_1: u32;
var local_7: u32;
let _e9 = chain_5.closed;
let _e11 = home;
let _e12 = (*steps_1);
let _e17 = chain_5.slots;
rounds = (bitcast<i32>(_e9) * i32(floor(((f32((_e11 + _e12)) + 0.5f) / f32(_e17)))));
let _e23 = home;
let _e24 = (*steps_1);
let _e26 = rounds;
let _e28 = chain_5.slots;
n_1 = bitcast<u32>(((_e23 + _e24) - (_e26 * bitcast<i32>(_e28))));
let _e33 = n_1;
let _e35 = chain_5.slots;
if (_e33 < _e35) {
let _e38 = chain_5.first_slot;
let _e39 = n_1;
local_7 = (_e38 + _e39);
} else {
local_7 = 4294967295u;
}
let _e41 = local_7;
return _e41;
}
fn seat_at_u0028_i1_u003b_u1_u003b(steps_2: ptr<function, i32>, kind_1: ptr<function, u32>) -> Seat {
var seat_2: Seat;
var param_35: i32;
var param_36: u32;
var param_37: u32;
var param_38: Chain;
let _e9 = (*steps_2);
param_35 = _e9;
let _e10 = slot_at_u0028_i1_u003b((&param_35));
param_36 = _e10;
let _e11 = (*kind_1);
param_37 = _e11;
let _e12 = seat_index_u0028_u1_u003b_u1_u003b((&param_36), (&param_37));
let _e15 = unnamed_4.seats[_e12];
seat_2.carried = _e15.carried;
seat_2.slot = _e15.slot;
seat_2.offset = _e15.offset;
seat_2.size = _e15.size;
seat_2.slide = _e15.slide;
seat_2.rank = _e15.rank;
seat_2.shown = _e15.shown;
seat_2.unrest = _e15.unrest;
seat_2.fate = _e15.fate;
seat_2.role = _e15.role;
seat_2.last_arc = _e15.last_arc;
seat_2.neighbours = _e15.neighbours;
let _e40 = (*steps_2);
let _e42 = chain_5;
param_38 = _e42;
let _e43 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_38));
let _e46 = seat_2.offset;
seat_2.offset = (_e46 + (f32(_e40) * _e43));
let _e49 = seat_2;
return _e49;
}
fn slot_word_u0028_u1_u003b(slot_1: ptr<function, u32>) -> u32 {
let _e4 = figure.slot_words;
let _e5 = (*slot_1);
let _e8 = figure.slots.first;
return (_e4 + ((_e5 - _e8) * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_2: ptr<function, u32>, kind_2: ptr<function, u32>) -> u32 {
var param_39: u32;
let _e4 = (*slot_2);
param_39 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_39));
let _e7 = (*kind_2);
return ((_e5 + 1u) + _e7);
}
fn is_seated_u0028_u1_u003b_u1_u003b(slot_3: ptr<function, u32>, kind_3: ptr<function, u32>) -> bool {
var claim: u32;
var local_8: u32;
var param_40: u32;
var param_41: u32;
let _e10 = (*slot_3);
if (_e10 == 4294967295u) {
let _e13 = chain_5.first_slot;
local_8 = _e13;
} else {
let _e14 = (*slot_3);
local_8 = _e14;
}
let _e15 = local_8;
param_40 = _e15;
let _e16 = (*kind_3);
param_41 = _e16;
let _e17 = claim_word_u0028_u1_u003b_u1_u003b((&param_40), (&param_41));
let _e20 = atomicLoad((&unnamed.words[_e17]));
claim = _e20;
let _e21 = claim;
let _e23 = (*slot_3);
return ((_e21 != 0u) && (_e23 != 4294967295u));
}
fn nearest_seat_u0028_u1_u003b_i1_u003b_f1_u003b(kind_4: ptr<function, u32>, around: ptr<function, i32>, offset_2: ptr<function, f32>) -> i32 {
var best: i32;
var least: f32;
var steps_3: i32;
var param_42: i32;
var param_43: u32;
var param_44: u32;
var seat_3: Seat;
var param_45: i32;
var param_46: u32;
var phi_1101_: bool;
best = 1000i;
least = 1000000000000000000000000000000f;
let _e17 = (*around);
steps_3 = (_e17 - 2i);
loop {
let _e19 = steps_3;
let _e20 = (*around);
if (_e19 <= (_e20 + 2i)) {
let _e23 = steps_3;
param_42 = _e23;
let _e24 = slot_at_u0028_i1_u003b((&param_42));
param_43 = _e24;
let _e25 = (*kind_4);
param_44 = _e25;
let _e26 = is_seated_u0028_u1_u003b_u1_u003b((&param_43), (&param_44));
if !(_e26) {
continue;
}
let _e28 = steps_3;
param_45 = _e28;
let _e29 = (*kind_4);
param_46 = _e29;
let _e30 = seat_at_u0028_i1_u003b_u1_u003b((&param_45), (&param_46));
seat_3 = _e30;
let _e32 = seat_3.size;
let _e33 = (_e32 > 0f);
phi_1101_ = _e33;
if _e33 {
let _e35 = seat_3.offset;
let _e36 = (*offset_2);
let _e39 = least;
phi_1101_ = (abs((_e35 - _e36)) < _e39);
}
let _e42 = phi_1101_;
if _e42 {
let _e44 = seat_3.offset;
let _e45 = (*offset_2);
least = abs((_e44 - _e45));
let _e48 = steps_3;
best = _e48;
}
continue;
} else {
break;
}
continuing {
let _e49 = steps_3;
steps_3 = (_e49 + 1i);
}
}
let _e51 = best;
return _e51;
}
fn is_paired_u0028_u1_u003b_i1_u003b(kind_5: ptr<function, u32>, other: ptr<function, i32>) -> bool {
var param_47: i32;
var param_48: u32;
var param_49: u32;
var param_50: i32;
var param_51: f32;
var phi_1133_: bool;
let _e10 = (*other);
let _e11 = (_e10 != 1000i);
phi_1133_ = _e11;
if _e11 {
let _e12 = (*kind_5);
let _e14 = (*other);
param_47 = _e14;
param_48 = (1u - _e12);
let _e15 = seat_at_u0028_i1_u003b_u1_u003b((&param_47), (&param_48));
let _e16 = (*kind_5);
param_49 = _e16;
let _e17 = (*other);
param_50 = _e17;
param_51 = _e15.offset;
let _e19 = nearest_seat_u0028_u1_u003b_i1_u003b_f1_u003b((&param_49), (&param_50), (&param_51));
phi_1133_ = (_e19 == 0i);
}
let _e22 = phi_1133_;
return _e22;
}
fn is_due_u0028_u1_u003b(rank_2: ptr<function, u32>) -> bool {
let _e6 = gl_WorkGroupID_1[2u];
let _e10 = unnamed_3.steps[_e6].steering;
let _e11 = (*rank_2);
return (_e10 <= (2u + (_e11 % 5u)));
}
fn fill_from_guides_u0028_() -> bool {
var param_52: i32;
var param_53: u32;
var param_54: u32;
var param_55: u32;
var param_56: i32;
var param_57: f32;
var guide: Seat;
var param_58: i32;
var param_59: u32;
var param_60: u32;
var param_61: u32;
var param_62: i32;
var param_63: f32;
var param_64: u32;
var param_65: i32;
var param_66: Seat;
var phi_1230_: bool;
param_52 = 0i;
let _e27 = slot_at_u0028_i1_u003b((&param_52));
param_53 = _e27;
param_54 = 1u;
let _e28 = is_seated_u0028_u1_u003b_u1_u003b((&param_53), (&param_54));
if !(_e28) {
param_55 = 1u;
param_56 = 0i;
param_57 = 0f;
let _e30 = nearest_seat_u0028_u1_u003b_i1_u003b_f1_u003b((&param_55), (&param_56), (&param_57));
return (_e30 != 1000i);
}
param_58 = 0i;
param_59 = 1u;
let _e32 = seat_at_u0028_i1_u003b_u1_u003b((&param_58), (&param_59));
guide = _e32;
let _e34 = guide.rank;
param_60 = _e34;
let _e35 = is_due_u0028_u1_u003b((&param_60));
phi_1230_ = _e35;
if _e35 {
param_61 = 0u;
param_62 = 0i;
let _e37 = guide.offset;
param_63 = _e37;
let _e38 = nearest_seat_u0028_u1_u003b_i1_u003b_f1_u003b((&param_61), (&param_62), (&param_63));
param_64 = 1u;
param_65 = _e38;
let _e39 = is_paired_u0028_u1_u003b_i1_u003b((&param_64), (&param_65));
phi_1230_ = !(_e39);
}
let _e42 = phi_1230_;
if _e42 {
let _e44 = gl_WorkGroupID_1[2u];
let _e48 = unnamed_3.steps[_e44].steering;
guide.size = max(0.33f, (1f / f32((_e48 + 1u))));
let _e54 = guide;
param_66 = _e54;
put_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_66));
}
return true;
}
fn slid_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat_4: ptr<function, Seat>) -> f32 {
let _e3 = (*seat_4).offset;
let _e5 = (*seat_4).slide;
let _e6 = pace_u0028_();
return (_e3 + (_e5 * min(_e6, 1f)));
}
fn put_leaving_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat_5: ptr<function, Seat>) {
var param_67: Seat;
var phi_1050_: bool;
let _e5 = pace_u0028_();
let _e8 = (*seat_5).size;
(*seat_5).size = ((0.33f * _e5) - abs(_e8));
let _e13 = (*seat_5).size;
let _e14 = (_e13 < -0.05f);
phi_1050_ = _e14;
if _e14 {
let _e16 = (*seat_5).unrest;
phi_1050_ = (_e16 < 1f);
}
let _e19 = phi_1050_;
if _e19 {
let _e20 = (*seat_5);
param_67 = _e20;
put_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_67));
}
return;
}
fn steer_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat_6: ptr<function, Seat>) {
var landed: f32;
var param_68: i32;
var param_69: u32;
var nearest: i32;
var param_70: u32;
var param_71: i32;
var param_72: f32;
var param_73: u32;
var param_74: i32;
var guide_1: Seat;
var param_75: i32;
var param_76: u32;
var param_77: u32;
param_68 = 0i;
param_69 = 0u;
let _e23 = seat_at_u0028_i1_u003b_u1_u003b((&param_68), (&param_69));
landed = _e23.offset;
param_70 = 1u;
param_71 = 0i;
let _e25 = landed;
param_72 = _e25;
let _e26 = nearest_seat_u0028_u1_u003b_i1_u003b_f1_u003b((&param_70), (&param_71), (&param_72));
nearest = _e26;
let _e27 = nearest;
if (_e27 == 1000i) {
return;
}
param_73 = 0u;
let _e29 = nearest;
param_74 = _e29;
let _e30 = is_paired_u0028_u1_u003b_i1_u003b((&param_73), (&param_74));
if _e30 {
let _e31 = nearest;
param_75 = _e31;
param_76 = 1u;
let _e32 = seat_at_u0028_i1_u003b_u1_u003b((&param_75), (&param_76));
guide_1 = _e32;
let _e33 = landed;
let _e35 = guide_1.offset;
let _e37 = gl_WorkGroupID_1[2u];
let _e41 = unnamed_3.steps[_e37].steering;
(*seat_6).offset = mix(_e33, _e35, (1f / f32(_e41)));
(*seat_6).slide = 0f;
let _e48 = guide_1.rank;
(*seat_6).rank = _e48;
} else {
let _e51 = (*seat_6).rank;
param_77 = _e51;
let _e52 = is_due_u0028_u1_u003b((&param_77));
if _e52 {
(*seat_6).fate = 2u;
}
}
return;
}
fn carry_on_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat_7: ptr<function, Seat>) {
var param_78: Seat;
var param_79: Seat;
var param_80: Seat;
var param_81: Seat;
var param_82: Seat;
var local_9: f32;
var param_83: Seat;
var phi_1421_: bool;
let _e14 = (*seat_7);
param_78 = _e14;
let _e15 = slid_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_78));
(*seat_7).offset = _e15;
let _e18 = gl_WorkGroupID_1[2u];
let _e22 = unnamed_3.steps[_e18].steering;
let _e23 = (_e22 > 0u);
phi_1421_ = _e23;
if _e23 {
let _e24 = (*seat_7);
param_79 = _e24;
let _e25 = takes_room_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_79));
phi_1421_ = _e25;
}
let _e27 = phi_1421_;
if _e27 {
let _e28 = (*seat_7);
param_80 = _e28;
steer_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_80));
let _e29 = param_80;
(*seat_7) = _e29;
}
let _e30 = (*seat_7);
param_81 = _e30;
let _e31 = takes_room_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_81));
if !(_e31) {
let _e33 = (*seat_7);
param_82 = _e33;
put_leaving_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_82));
return;
}
let _e35 = (*seat_7).unrest;
if (_e35 >= 1f) {
local_9 = 1f;
} else {
let _e38 = (*seat_7).size;
let _e39 = pace_u0028_();
local_9 = min((_e38 + (0.33f * _e39)), 1f);
}
let _e43 = local_9;
(*seat_7).size = _e43;
let _e45 = (*seat_7);
param_83 = _e45;
put_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_83));
return;
}
fn find_end_u0028_i1_u003b_i1_u003b(first_1: ptr<function, i32>, way: ptr<function, i32>) -> End {
var end: End;
var turn_1: i32;
var param_84: i32;
var role: u32;
var param_85: i32;
var param_86: u32;
var param_87: u32;
var local_10: i32;
var param_88: i32;
var param_89: u32;
var offset_3: f32;
var param_90: Chain;
var param_91: f32;
var param_92: f32;
var param_93: u32;
var param_94: f32;
var phi_1281_: bool;
var phi_1291_: bool;
end.role = 0u;
end.loose = false;
let _e34 = (*first_1);
let _e35 = (*way);
end.steps = (_e34 - _e35);
turn_1 = 0i;
loop {
let _e38 = turn_1;
let _e39 = (_e38 < 64i);
phi_1281_ = _e39;
if _e39 {
let _e41 = end.role;
phi_1281_ = (_e41 == 0u);
}
let _e44 = phi_1281_;
phi_1291_ = _e44;
if _e44 {
let _e46 = end.steps;
let _e47 = (*way);
param_84 = (_e46 + _e47);
let _e49 = slot_at_u0028_i1_u003b((&param_84));
phi_1291_ = (_e49 != 4294967295u);
}
let _e52 = phi_1291_;
if _e52 {
let _e53 = (*way);
let _e55 = end.steps;
end.steps = (_e55 + _e53);
let _e59 = end.steps;
param_85 = _e59;
let _e60 = slot_at_u0028_i1_u003b((&param_85));
param_86 = _e60;
param_87 = 0u;
let _e61 = seat_index_u0028_u1_u003b_u1_u003b((&param_86), (&param_87));
let _e65 = unnamed_4.seats[_e61].role;
role = _e65;
let _e67 = end.loose;
let _e68 = role;
end.loose = (_e67 || (_e68 == 1u));
let _e72 = role;
let _e74 = role;
end.role = select(_e74, 0u, (_e72 == 1u));
continue;
} else {
break;
}
continuing {
let _e77 = turn_1;
turn_1 = (_e77 + 1i);
}
}
let _e80 = end.role;
if (_e80 == 0u) {
local_10 = 0i;
} else {
let _e83 = end.steps;
local_10 = _e83;
}
let _e84 = local_10;
param_88 = _e84;
param_89 = 0u;
let _e85 = seat_at_u0028_i1_u003b_u1_u003b((&param_88), (&param_89));
end.seat = _e85;
let _e88 = end.role;
if (_e88 != 2u) {
let _e91 = end.steps;
let _e95 = figure.pen.phase;
let _e98 = chain_5;
param_90 = _e98;
let _e99 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_90));
offset_3 = ((f32(_e91) + (2f * _e95)) * _e99);
let _e101 = offset_3;
param_91 = _e101;
param_92 = 1f;
param_93 = 0u;
param_94 = 0f;
let _e102 = new_seat_u0028_f1_u003b_f1_u003b_u1_u003b_f1_u003b((&param_91), (&param_92), (&param_93), (&param_94));
end.seat = _e102;
}
let _e104 = end;
return _e104;
}
fn enter_u0028_u1_u003b(slot_4: ptr<function, u32>) {
var param_95: u32;
let _e7 = (*slot_4);
param_95 = _e7;
let _e8 = slot_word_u0028_u1_u003b((&param_95));
let _e11 = atomicLoad((&unnamed.words[_e8]));
chain_index = _e11;
let _e12 = chain_index;
let _e15 = unnamed_2.chains[_e12];
chain_5.first_point = _e15.first_point;
chain_5.count = _e15.count;
chain_5.first_slot = _e15.first_slot;
chain_5.slots = _e15.slots;
chain_5.extent = _e15.extent;
chain_5.key = _e15.key;
chain_5.closed = _e15.closed;
chain_5.hole = _e15.hole;
let _e32 = (*slot_4);
let _e34 = chain_5.first_slot;
home = bitcast<i32>((_e32 - _e34));
return;
}
fn is_whole_u0028_() -> bool {
var counts: vec4<u32>;
var param_96: u32;
var param_97: u32;
var param_98: u32;
var param_99: u32;
var param_100: u32;
param_96 = 0u;
let _e13 = tally_u0028_u1_u003b((&param_96));
let _e16 = atomicLoad((&unnamed.words[_e13]));
param_97 = 2u;
let _e17 = tally_u0028_u1_u003b((&param_97));
let _e20 = atomicLoad((&unnamed.words[_e17]));
param_98 = 3u;
let _e21 = tally_u0028_u1_u003b((&param_98));
let _e24 = atomicLoad((&unnamed.words[_e21]));
param_99 = 4u;
let _e25 = tally_u0028_u1_u003b((&param_99));
let _e28 = atomicLoad((&unnamed.words[_e25]));
counts = vec4<u32>(_e16, _e20, _e24, _e28);
let _e31 = counts[0u];
param_100 = 1u;
let _e32 = tally_u0028_u1_u003b((&param_100));
let _e35 = atomicLoad((&unnamed.words[_e32]));
counts[0u] = max(_e31, _e35);
let _e38 = counts;
let _e41 = figure.sides.count;
let _e44 = figure.chains.count;
let _e47 = figure.points.count;
let _e50 = figure.slots.count;
return all((_e38 <= vec4<u32>(_e41, _e44, _e47, _e50)));
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_2: ptr<function, u32>, share_1: ptr<function, Share>, index_1: ptr<function, u32>) -> bool {
var count_3: u32;
var param_101: u32;
var phi_311_: bool;
let _e6 = (*counter_2);
param_101 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_101));
let _e10 = atomicLoad((&unnamed.words[_e7]));
count_3 = _e10;
let _e11 = count_3;
let _e13 = (*share_1).count;
let _e14 = (_e11 <= _e13);
phi_311_ = _e14;
if _e14 {
let _e15 = (*index_1);
let _e17 = (*share_1).first;
let _e19 = count_3;
phi_311_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_311_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var slot_5: u32;
var turn_2: u32;
var after: u32;
var middle: u32;
var param_102: u32;
var param_103: Share;
var param_104: u32;
var param_105: u32;
var from_1: End;
var param_106: i32;
var param_107: i32;
var to: End;
var param_108: i32;
var param_109: i32;
var param_110: Seat;
var posted: bool;
var unit: f32;
var local_11: f32;
var param_111: Chain;
var start: f32;
var param_112: Seat;
var span: f32;
var param_113: Seat;
var afresh: bool;
var restless: bool;
var nth: f32;
var offset_4: f32;
var param_114: Seat;
var gaps: f32;
var local_12: f32;
var param_115: Seat;
var param_116: Seat;
var param_117: f32;
var param_118: bool;
var phi_1524_: bool;
var phi_1676_: bool;
var phi_1700_: bool;
var phi_1715_: bool;
var phi_1729_: bool;
var phi_1771_: bool;
var phi_1787_: bool;
var phi_1799_: bool;
var phi_1882_: bool;
var phi_1888_: bool;
let _e53 = thread_index_u0028_();
let _e55 = gl_WorkGroupID_1[2u];
let _e59 = unnamed_3.steps[_e55].count;
if (_e53 >= _e59) {
return;
}
let _e62 = gl_WorkGroupID_1[2u];
let _e66 = unnamed_3.steps[_e62].first;
let _e67 = thread_index_u0028_();
slot_5 = (_e66 + _e67);
let _e70 = gl_WorkGroupID_1[2u];
let _e74 = unnamed_3.steps[_e70].first_figure;
which = _e74;
turn_2 = 0u;
let _e76 = gl_WorkGroupID_1[2u];
let _e80 = unnamed_3.steps[_e76].end_figure;
after = _e80;
loop {
let _e81 = turn_2;
let _e82 = (_e81 < 32u);
phi_1524_ = _e82;
if _e82 {
let _e83 = after;
let _e84 = which;
phi_1524_ = ((_e83 - _e84) > 1u);
}
let _e88 = phi_1524_;
if _e88 {
let _e89 = which;
let _e90 = after;
middle = ((_e89 + _e90) / 2u);
let _e93 = middle;
let _e98 = unnamed_6.figures[_e93].slots.first;
let _e99 = slot_5;
if (_e98 <= _e99) {
let _e101 = middle;
which = _e101;
} else {
let _e102 = middle;
after = _e102;
}
continue;
} else {
break;
}
continuing {
let _e103 = turn_2;
turn_2 = (_e103 + u32(1i));
}
}
let _e106 = which;
let _e109 = unnamed_6.figures[_e106];
figure.pen.label = _e109.pen.label;
figure.pen.style = _e109.pen.style;
figure.pen.flat_caps = _e109.pen.flat_caps;
figure.pen.radius = _e109.pen.radius;
figure.pen.period = _e109.pen.period;
figure.pen.dash = _e109.pen.dash;
figure.pen.phase = _e109.pen.phase;
figure.pen.speed = _e109.pen.speed;
figure.back.from_ = _e109.back.from_;
figure.back.to = _e109.back.to;
figure.back.factor = _e109.back.factor;
figure.onward.from_ = _e109.onward.from_;
figure.onward.to = _e109.onward.to;
figure.onward.factor = _e109.onward.factor;
figure.roll = _e109.roll;
figure.march = _e109.march;
figure.pace = _e109.pace;
figure.rigid = _e109.rigid;
figure.fresh = _e109.fresh;
figure.slot_words = _e109.slot_words;
figure.point_grid.first = _e109.point_grid.first;
figure.point_grid.count = _e109.point_grid.count;
figure.mark_grid.first = _e109.mark_grid.first;
figure.mark_grid.count = _e109.mark_grid.count;
figure.sides.first = _e109.sides.first;
figure.sides.count = _e109.sides.count;
figure.chains.first = _e109.chains.first;
figure.chains.count = _e109.chains.count;
figure.points.first = _e109.points.first;
figure.points.count = _e109.points.count;
figure.slots.first = _e109.slots.first;
figure.slots.count = _e109.slots.count;
figure.landings.first = _e109.landings.first;
figure.landings.count = _e109.landings.count;
figure.old_marks.first = _e109.old_marks.first;
figure.old_marks.count = _e109.old_marks.count;
figure.guides.first = _e109.guides.first;
figure.guides.count = _e109.guides.count;
figure.marks.first = _e109.marks.first;
figure.marks.count = _e109.marks.count;
param_102 = 4u;
let _e217 = figure.slots;
param_103 = _e217;
let _e218 = slot_5;
param_104 = _e218;
let _e219 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_102), (&param_103), (&param_104));
let _e220 = !(_e219);
phi_1676_ = _e220;
if !(_e220) {
let _e222 = is_whole_u0028_();
phi_1676_ = !(_e222);
}
let _e225 = phi_1676_;
if _e225 {
return;
}
let _e226 = slot_5;
param_105 = _e226;
enter_u0028_u1_u003b((&param_105));
param_106 = 0i;
param_107 = -1i;
let _e227 = find_end_u0028_i1_u003b_i1_u003b((&param_106), (&param_107));
from_1 = _e227;
param_108 = 1i;
param_109 = 1i;
let _e228 = find_end_u0028_i1_u003b_i1_u003b((&param_108), (&param_109));
to = _e228;
let _e230 = from_1.steps;
let _e231 = (_e230 == 0i);
phi_1700_ = _e231;
if _e231 {
let _e233 = from_1.role;
phi_1700_ = (_e233 == 2u);
}
let _e236 = phi_1700_;
if _e236 {
let _e238 = from_1.seat;
param_110 = _e238;
carry_on_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_110));
}
let _e240 = from_1.role;
let _e241 = (_e240 == 0u);
phi_1715_ = _e241;
if _e241 {
let _e243 = to.role;
phi_1715_ = (_e243 == 0u);
}
let _e246 = phi_1715_;
if _e246 {
return;
}
let _e248 = from_1.role;
let _e249 = (_e248 == 3u);
phi_1729_ = _e249;
if !(_e249) {
let _e252 = to.role;
phi_1729_ = (_e252 == 3u);
}
let _e255 = phi_1729_;
posted = _e255;
let _e256 = posted;
if _e256 {
let _e257 = chain_5;
param_111 = _e257;
let _e258 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_111));
local_11 = (2f * _e258);
} else {
let _e262 = figure.pen.period;
local_11 = _e262;
}
let _e263 = local_11;
unit = _e263;
let _e265 = from_1.seat;
param_112 = _e265;
let _e266 = slid_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_112));
start = _e266;
let _e268 = to.seat;
param_113 = _e268;
let _e269 = slid_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_113));
let _e270 = start;
span = (_e269 - _e270);
let _e272 = posted;
let _e274 = from_1.loose;
let _e277 = to.loose;
let _e278 = ((_e272 || _e274) || _e277);
phi_1771_ = _e278;
if !(_e278) {
let _e280 = span;
let _e281 = unit;
phi_1771_ = (_e280 > (2.6f * _e281));
}
let _e285 = phi_1771_;
afresh = _e285;
let _e287 = from_1.loose;
let _e289 = to.loose;
let _e290 = (_e287 || _e289);
phi_1787_ = _e290;
if !(_e290) {
let _e294 = from_1.seat.unrest;
let _e297 = to.seat.unrest;
phi_1787_ = (max(_e294, _e297) >= 1f);
}
let _e301 = phi_1787_;
restless = _e301;
let _e303 = gl_WorkGroupID_1[2u];
let _e307 = unnamed_3.steps[_e303].steering;
let _e309 = afresh;
let _e311 = ((_e307 > 0u) && !(_e309));
phi_1799_ = _e311;
if _e311 {
let _e312 = fill_from_guides_u0028_();
phi_1799_ = _e312;
}
let _e314 = phi_1799_;
if _e314 {
return;
}
let _e316 = from_1.steps;
let _e320 = from_1.role;
nth = (f32(-(_e316)) + select(0f, 1f, (_e320 != 3u)));
let _e325 = from_1.role;
if (_e325 == 0u) {
let _e328 = to.seat;
param_114 = _e328;
let _e329 = slid_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_114));
let _e331 = to.steps;
let _e333 = unit;
offset_4 = (_e329 - (f32(_e331) * _e333));
} else {
let _e337 = to.role;
if (_e337 == 0u) {
let _e339 = start;
let _e340 = nth;
let _e341 = unit;
offset_4 = (_e339 + (_e340 * _e341));
} else {
let _e344 = afresh;
if _e344 {
let _e345 = span;
let _e346 = unit;
local_12 = max(round((_e345 / _e346)), 1f);
} else {
let _e351 = from_1.seat;
param_115 = _e351;
let _e353 = to.seat;
param_116 = _e353;
let _e354 = newcomers_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_115), (&param_116));
local_12 = (_e354 + 1f);
}
let _e356 = local_12;
gaps = _e356;
let _e357 = nth;
let _e358 = gaps;
if (_e357 >= _e358) {
return;
}
let _e360 = start;
let _e361 = span;
let _e362 = nth;
let _e364 = gaps;
offset_4 = (_e360 + ((_e361 * _e362) / _e364));
let _e367 = restless;
phi_1882_ = _e367;
if !(_e367) {
let _e369 = span;
let _e370 = unit;
phi_1882_ = (_e369 > (2.6f * _e370));
}
let _e374 = phi_1882_;
restless = _e374;
}
}
let _e375 = restless;
phi_1888_ = _e375;
if !(_e375) {
let _e377 = is_swift_u0028_();
phi_1888_ = _e377;
}
let _e379 = phi_1888_;
let _e380 = offset_4;
param_117 = _e380;
param_118 = _e379;
put_new_u0028_f1_u003b_b1_u003b((&param_117), (&param_118));
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracker/pull.comp": { bindings: [2, 3, 0, 5, 1], code: `
struct Share {
first: u32,
count: u32,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct Seat {
carried: vec2<f32>,
slot: u32,
offset: f32,
size: f32,
slide: f32,
rank: u32,
shown: f32,
unrest: f32,
fate: u32,
role: u32,
last_arc: f32,
neighbours: vec2<i32>,
}
struct WordList {
words: array<u32>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct ChainList {
chains: array<Chain>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct SeatList {
seats: array<Seat>,
}
struct FigureList {
figures: array<Figure>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
var<private> figure: Figure;
var<private> chain_index: u32;
var<private> chain_1: Chain;
@group(0) @binding(3)
var<storage, read_write> unnamed_1: ChainList;
var<private> home: i32;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(5)
var<storage, read_write> unnamed_3: SeatList;
@group(0) @binding(1)
var<storage> unnamed_4: FigureList;
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e4 = figure.slot_words;
let _e5 = (*slot);
let _e8 = figure.slots.first;
return (_e4 + ((_e5 - _e8) * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_1: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
var param: u32;
let _e4 = (*slot_1);
param = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param));
let _e7 = (*kind);
return ((_e5 + 1u) + _e7);
}
fn is_seated_u0028_u1_u003b_u1_u003b(slot_2: ptr<function, u32>, kind_1: ptr<function, u32>) -> bool {
var claim: u32;
var local: u32;
var param_1: u32;
var param_2: u32;
let _e10 = (*slot_2);
if (_e10 == 4294967295u) {
let _e13 = chain_1.first_slot;
local = _e13;
} else {
let _e14 = (*slot_2);
local = _e14;
}
let _e15 = local;
param_1 = _e15;
let _e16 = (*kind_1);
param_2 = _e16;
let _e17 = claim_word_u0028_u1_u003b_u1_u003b((&param_1), (&param_2));
let _e20 = unnamed.words[_e17];
claim = _e20;
let _e21 = claim;
let _e23 = (*slot_2);
return ((_e21 != 0u) && (_e23 != 4294967295u));
}
fn seat_index_u0028_u1_u003b_u1_u003b(slot_3: ptr<function, u32>, kind_2: ptr<function, u32>) -> u32 {
let _e5 = (*kind_2);
let _e7 = gl_WorkGroupID_1[2u];
let _e11 = unnamed_2.steps[_e7].slots;
let _e13 = (*slot_3);
return ((_e5 * _e11) + _e13);
}
fn is_held_u0028_u1_u003b(slot_4: ptr<function, u32>) -> bool {
var param_3: u32;
var param_4: u32;
var param_5: u32;
var param_6: u32;
var phi_624_: bool;
let _e8 = (*slot_4);
param_3 = _e8;
param_4 = 0u;
let _e9 = is_seated_u0028_u1_u003b_u1_u003b((&param_3), (&param_4));
phi_624_ = _e9;
if _e9 {
let _e10 = (*slot_4);
param_5 = _e10;
param_6 = 0u;
let _e11 = seat_index_u0028_u1_u003b_u1_u003b((&param_5), (&param_6));
let _e15 = unnamed_3.seats[_e11].fate;
phi_624_ = (_e15 != 3u);
}
let _e18 = phi_624_;
return _e18;
}
fn slot_at_u0028_i1_u003b(steps: ptr<function, i32>) -> u32 {
var rounds: i32;
var n: u32;
var local_1: u32;
let _e9 = chain_1.closed;
let _e11 = home;
let _e12 = (*steps);
let _e17 = chain_1.slots;
rounds = (bitcast<i32>(_e9) * i32(floor(((f32((_e11 + _e12)) + 0.5f) / f32(_e17)))));
let _e23 = home;
let _e24 = (*steps);
let _e26 = rounds;
let _e28 = chain_1.slots;
n = bitcast<u32>(((_e23 + _e24) - (_e26 * bitcast<i32>(_e28))));
let _e33 = n;
let _e35 = chain_1.slots;
if (_e33 < _e35) {
let _e38 = chain_1.first_slot;
let _e39 = n;
local_1 = (_e38 + _e39);
} else {
local_1 = 4294967295u;
}
let _e41 = local_1;
return _e41;
}
fn needs_post_u0028_() -> bool {
var needed: bool;
var steps_1: i32;
var param_7: i32;
var param_8: u32;
var phi_646_: bool;
var phi_647_: bool;
let _e16 = home;
let _e24 = ((_e16 - (i32(floor((f32(_e16) / f32(32i)))) * 32i)) != 0i);
phi_647_ = _e24;
if !(_e24) {
let _e27 = chain_1.hole;
let _e28 = (_e27 != 0u);
phi_646_ = _e28;
if _e28 {
let _e30 = chain_1.extent;
let _e33 = figure.pen.period;
phi_646_ = (_e30 < (_e33 * 1.5f));
}
let _e37 = phi_646_;
phi_647_ = _e37;
}
let _e39 = phi_647_;
if _e39 {
return false;
}
needed = true;
steps_1 = -14i;
loop {
let _e40 = steps_1;
let _e42 = needed;
if ((_e40 <= 14i) && _e42) {
let _e44 = steps_1;
param_7 = _e44;
let _e45 = slot_at_u0028_i1_u003b((&param_7));
param_8 = _e45;
let _e46 = is_held_u0028_u1_u003b((&param_8));
needed = !(_e46);
continue;
} else {
break;
}
continuing {
let _e48 = steps_1;
steps_1 = (_e48 + 1i);
}
}
let _e50 = needed;
return _e50;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn pace_u0028_() -> f32 {
var param_9: u32;
let _e5 = figure.pace;
param_9 = 12u;
let _e6 = tally_u0028_u1_u003b((&param_9));
let _e9 = unnamed.words[_e6];
return max(_e5, bitcast<f32>(_e9));
}
fn gap_between_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one: ptr<function, Seat>, next: ptr<function, Seat>) -> f32 {
let _e4 = (*next).offset;
let _e6 = (*one).offset;
let _e10 = figure.pen.period;
return ((_e4 - _e6) / _e10);
}
fn takes_room_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat: ptr<function, Seat>) -> bool {
var phi_453_: bool;
let _e4 = (*seat).size;
let _e5 = (_e4 > 0f);
phi_453_ = _e5;
if _e5 {
let _e7 = (*seat).fate;
phi_453_ = (_e7 != 2u);
}
let _e10 = phi_453_;
return _e10;
}
fn newcomers_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one_1: ptr<function, Seat>, next_1: ptr<function, Seat>) -> f32 {
var param_10: Seat;
var local_2: f32;
var param_11: Seat;
var param_12: Seat;
var phi_464_: bool;
let _e10 = (*one_1).fate;
let _e11 = (_e10 == 1u);
phi_464_ = _e11;
if _e11 {
let _e12 = (*next_1);
param_10 = _e12;
let _e13 = takes_room_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_10));
phi_464_ = _e13;
}
let _e15 = phi_464_;
if _e15 {
let _e16 = (*one_1);
param_11 = _e16;
let _e17 = (*next_1);
param_12 = _e17;
let _e18 = gap_between_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_11), (&param_12));
local_2 = max((round(_e18) - 1f), 1f);
} else {
local_2 = 0f;
}
let _e22 = local_2;
return _e22;
}
fn excess_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one_2: ptr<function, Seat>, next_2: ptr<function, Seat>) -> f32 {
var param_13: Seat;
var param_14: Seat;
var param_15: Seat;
var param_16: Seat;
var param_17: Seat;
var param_18: Seat;
let _e11 = (*one_2);
param_13 = _e11;
let _e12 = (*next_2);
param_14 = _e12;
let _e13 = gap_between_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_13), (&param_14));
let _e14 = (*one_2);
param_15 = _e14;
let _e15 = takes_room_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_15));
let _e17 = (*next_2);
param_16 = _e17;
let _e18 = takes_room_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_16));
let _e23 = (*one_2);
param_17 = _e23;
let _e24 = (*next_2);
param_18 = _e24;
let _e25 = newcomers_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_17), (&param_18));
return ((_e13 - ((select(0f, 1f, _e15) + select(0f, 1f, _e18)) / 2f)) - _e25);
}
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(chain: ptr<function, Chain>) -> f32 {
let _e2 = (*chain).extent;
let _e4 = (*chain).slots;
return (_e2 / f32(_e4));
}
fn seat_at_u0028_i1_u003b_u1_u003b(steps_2: ptr<function, i32>, kind_3: ptr<function, u32>) -> Seat {
var seat_1: Seat;
var param_19: i32;
var param_20: u32;
var param_21: u32;
var param_22: Chain;
let _e9 = (*steps_2);
param_19 = _e9;
let _e10 = slot_at_u0028_i1_u003b((&param_19));
param_20 = _e10;
let _e11 = (*kind_3);
param_21 = _e11;
let _e12 = seat_index_u0028_u1_u003b_u1_u003b((&param_20), (&param_21));
let _e15 = unnamed_3.seats[_e12];
seat_1.carried = _e15.carried;
seat_1.slot = _e15.slot;
seat_1.offset = _e15.offset;
seat_1.size = _e15.size;
seat_1.slide = _e15.slide;
seat_1.rank = _e15.rank;
seat_1.shown = _e15.shown;
seat_1.unrest = _e15.unrest;
seat_1.fate = _e15.fate;
seat_1.role = _e15.role;
seat_1.last_arc = _e15.last_arc;
seat_1.neighbours = _e15.neighbours;
let _e40 = (*steps_2);
let _e42 = chain_1;
param_22 = _e42;
let _e43 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_22));
let _e46 = seat_1.offset;
seat_1.offset = (_e46 + (f32(_e40) * _e43));
let _e49 = seat_1;
return _e49;
}
fn slide_u0028_() -> f32 {
var middle: Seat;
var param_23: i32;
var param_24: u32;
var behind: Seat;
var ahead: Seat;
var steps_3: vec2<i32>;
var holding: vec2<f32>;
var pull: f32;
var i: i32;
var onward: vec2<i32>;
var before: Seat;
var param_25: i32;
var param_26: u32;
var after: Seat;
var param_27: i32;
var param_28: u32;
var param_29: Seat;
var param_30: Seat;
var param_31: Seat;
var param_32: Seat;
var wanted: f32;
param_23 = 0i;
param_24 = 0u;
let _e39 = seat_at_u0028_i1_u003b_u1_u003b((&param_23), (&param_24));
middle = _e39;
let _e40 = middle;
behind = _e40;
let _e41 = middle;
ahead = _e41;
steps_3 = vec2<i32>(0i, 0i);
holding = vec2<f32>(1f, 1f);
pull = 0f;
i = 0i;
loop {
let _e42 = i;
if (_e42 < 4i) {
let _e46 = behind.neighbours[0u];
let _e49 = ahead.neighbours[1u];
onward = vec2<i32>(_e46, _e49);
let _e51 = onward;
let _e52 = steps_3;
steps_3 = (_e52 + _e51);
let _e55 = steps_3[0u];
param_25 = _e55;
param_26 = 0u;
let _e56 = seat_at_u0028_i1_u003b_u1_u003b((&param_25), (&param_26));
before = _e56;
let _e58 = steps_3[1u];
param_27 = _e58;
param_28 = 0u;
let _e59 = seat_at_u0028_i1_u003b_u1_u003b((&param_27), (&param_28));
after = _e59;
let _e60 = onward;
let _e64 = before.fate;
let _e68 = after.fate;
let _e73 = holding;
holding = (_e73 * (select(vec2<f32>(0f, 0f), vec2<f32>(1f, 1f), (_e60 != vec2<i32>(0i, 0i))) * vec2<f32>(select(0f, 1f, (_e64 != 3u)), select(0f, 1f, (_e68 != 3u)))));
let _e75 = holding;
let _e76 = before;
param_29 = _e76;
let _e77 = behind;
param_30 = _e77;
let _e78 = excess_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_29), (&param_30));
let _e80 = ahead;
param_31 = _e80;
let _e81 = after;
param_32 = _e81;
let _e82 = excess_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_31), (&param_32));
let _e85 = i;
let _e91 = pull;
pull = (_e91 + (dot(_e75, vec2<f32>(-(_e78), _e82)) * (0.5f - ((f32(_e85) + 0.5f) / 9f))));
let _e93 = before;
behind = _e93;
let _e94 = after;
ahead = _e94;
continue;
} else {
break;
}
continuing {
let _e95 = i;
i = (_e95 + 1i);
}
}
let _e97 = pull;
let _e102 = figure.pen.period;
wanted = (clamp((_e97 * 0.64f), -0.18f, 0.18f) * _e102);
let _e104 = wanted;
let _e106 = middle.slide;
let _e107 = pace_u0028_();
return mix(_e104, _e106, pow(0.56f, _e107));
}
fn enter_u0028_u1_u003b(slot_5: ptr<function, u32>) {
var param_33: u32;
let _e7 = (*slot_5);
param_33 = _e7;
let _e8 = slot_word_u0028_u1_u003b((&param_33));
let _e11 = unnamed.words[_e8];
chain_index = _e11;
let _e12 = chain_index;
let _e15 = unnamed_1.chains[_e12];
chain_1.first_point = _e15.first_point;
chain_1.count = _e15.count;
chain_1.first_slot = _e15.first_slot;
chain_1.slots = _e15.slots;
chain_1.extent = _e15.extent;
chain_1.key = _e15.key;
chain_1.closed = _e15.closed;
chain_1.hole = _e15.hole;
let _e32 = (*slot_5);
let _e34 = chain_1.first_slot;
home = bitcast<i32>((_e32 - _e34));
return;
}
fn is_whole_u0028_() -> bool {
var counts: vec4<u32>;
var param_34: u32;
var param_35: u32;
var param_36: u32;
var param_37: u32;
var param_38: u32;
param_34 = 0u;
let _e13 = tally_u0028_u1_u003b((&param_34));
let _e16 = unnamed.words[_e13];
param_35 = 2u;
let _e17 = tally_u0028_u1_u003b((&param_35));
let _e20 = unnamed.words[_e17];
param_36 = 3u;
let _e21 = tally_u0028_u1_u003b((&param_36));
let _e24 = unnamed.words[_e21];
param_37 = 4u;
let _e25 = tally_u0028_u1_u003b((&param_37));
let _e28 = unnamed.words[_e25];
counts = vec4<u32>(_e16, _e20, _e24, _e28);
let _e31 = counts[0u];
param_38 = 1u;
let _e32 = tally_u0028_u1_u003b((&param_38));
let _e35 = unnamed.words[_e32];
counts[0u] = max(_e31, _e35);
let _e38 = counts;
let _e41 = figure.sides.count;
let _e44 = figure.chains.count;
let _e47 = figure.points.count;
let _e50 = figure.slots.count;
return all((_e38 <= vec4<u32>(_e41, _e44, _e47, _e50)));
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, index: ptr<function, u32>) -> bool {
var count: u32;
var param_39: u32;
var phi_148_: bool;
let _e6 = (*counter_1);
param_39 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_39));
let _e10 = unnamed.words[_e7];
count = _e10;
let _e11 = count;
let _e13 = (*share).count;
let _e14 = (_e11 <= _e13);
phi_148_ = _e14;
if _e14 {
let _e15 = (*index);
let _e17 = (*share).first;
let _e19 = count;
phi_148_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_148_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var slot_6: u32;
var turn: u32;
var after_1: u32;
var middle_1: u32;
var param_40: u32;
var param_41: Share;
var param_42: u32;
var param_43: u32;
var seat_2: u32;
var param_44: u32;
var param_45: u32;
var param_46: u32;
var local_3: u32;
var param_47: u32;
var param_48: u32;
var phi_717_: bool;
var phi_874_: bool;
let _e28 = thread_index_u0028_();
let _e30 = gl_WorkGroupID_1[2u];
let _e34 = unnamed_2.steps[_e30].count;
if (_e28 >= _e34) {
return;
}
let _e37 = gl_WorkGroupID_1[2u];
let _e41 = unnamed_2.steps[_e37].first;
let _e42 = thread_index_u0028_();
slot_6 = (_e41 + _e42);
let _e45 = gl_WorkGroupID_1[2u];
let _e49 = unnamed_2.steps[_e45].first_figure;
which = _e49;
turn = 0u;
let _e51 = gl_WorkGroupID_1[2u];
let _e55 = unnamed_2.steps[_e51].end_figure;
after_1 = _e55;
loop {
let _e56 = turn;
let _e57 = (_e56 < 32u);
phi_717_ = _e57;
if _e57 {
let _e58 = after_1;
let _e59 = which;
phi_717_ = ((_e58 - _e59) > 1u);
}
let _e63 = phi_717_;
if _e63 {
let _e64 = which;
let _e65 = after_1;
middle_1 = ((_e64 + _e65) / 2u);
let _e68 = middle_1;
let _e73 = unnamed_4.figures[_e68].slots.first;
let _e74 = slot_6;
if (_e73 <= _e74) {
let _e76 = middle_1;
which = _e76;
} else {
let _e77 = middle_1;
after_1 = _e77;
}
continue;
} else {
break;
}
continuing {
let _e78 = turn;
turn = (_e78 + u32(1i));
}
}
let _e81 = which;
let _e84 = unnamed_4.figures[_e81];
figure.pen.label = _e84.pen.label;
figure.pen.style = _e84.pen.style;
figure.pen.flat_caps = _e84.pen.flat_caps;
figure.pen.radius = _e84.pen.radius;
figure.pen.period = _e84.pen.period;
figure.pen.dash = _e84.pen.dash;
figure.pen.phase = _e84.pen.phase;
figure.pen.speed = _e84.pen.speed;
figure.back.from_ = _e84.back.from_;
figure.back.to = _e84.back.to;
figure.back.factor = _e84.back.factor;
figure.onward.from_ = _e84.onward.from_;
figure.onward.to = _e84.onward.to;
figure.onward.factor = _e84.onward.factor;
figure.roll = _e84.roll;
figure.march = _e84.march;
figure.pace = _e84.pace;
figure.rigid = _e84.rigid;
figure.fresh = _e84.fresh;
figure.slot_words = _e84.slot_words;
figure.point_grid.first = _e84.point_grid.first;
figure.point_grid.count = _e84.point_grid.count;
figure.mark_grid.first = _e84.mark_grid.first;
figure.mark_grid.count = _e84.mark_grid.count;
figure.sides.first = _e84.sides.first;
figure.sides.count = _e84.sides.count;
figure.chains.first = _e84.chains.first;
figure.chains.count = _e84.chains.count;
figure.points.first = _e84.points.first;
figure.points.count = _e84.points.count;
figure.slots.first = _e84.slots.first;
figure.slots.count = _e84.slots.count;
figure.landings.first = _e84.landings.first;
figure.landings.count = _e84.landings.count;
figure.old_marks.first = _e84.old_marks.first;
figure.old_marks.count = _e84.old_marks.count;
figure.guides.first = _e84.guides.first;
figure.guides.count = _e84.guides.count;
figure.marks.first = _e84.marks.first;
figure.marks.count = _e84.marks.count;
param_40 = 4u;
let _e192 = figure.slots;
param_41 = _e192;
let _e193 = slot_6;
param_42 = _e193;
let _e194 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_40), (&param_41), (&param_42));
let _e195 = !(_e194);
phi_874_ = _e195;
if !(_e195) {
let _e197 = is_whole_u0028_();
phi_874_ = !(_e197);
}
let _e200 = phi_874_;
if _e200 {
return;
}
let _e201 = slot_6;
param_43 = _e201;
enter_u0028_u1_u003b((&param_43));
let _e202 = slot_6;
param_44 = _e202;
param_45 = 0u;
let _e203 = seat_index_u0028_u1_u003b_u1_u003b((&param_44), (&param_45));
seat_2 = _e203;
let _e204 = slot_6;
param_46 = _e204;
let _e205 = is_held_u0028_u1_u003b((&param_46));
if _e205 {
let _e206 = seat_2;
let _e207 = slide_u0028_();
unnamed_3.seats[_e206].slide = _e207;
let _e211 = seat_2;
unnamed_3.seats[_e211].role = 2u;
} else {
let _e215 = seat_2;
let _e216 = needs_post_u0028_();
if _e216 {
local_3 = 3u;
} else {
let _e217 = slot_6;
param_47 = _e217;
param_48 = 0u;
let _e218 = is_seated_u0028_u1_u003b_u1_u003b((&param_47), (&param_48));
local_3 = select(0u, 1u, _e218);
}
let _e220 = local_3;
unnamed_3.seats[_e215].role = _e220;
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracker/seat.comp": { bindings: [2, 4, 3, 0, 8, 1, 5], code: `
struct Share {
first: u32,
count: u32,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct Seat {
carried: vec2<f32>,
slot: u32,
offset: f32,
size: f32,
slide: f32,
rank: u32,
shown: f32,
unrest: f32,
fate: u32,
role: u32,
last_arc: f32,
neighbours: vec2<i32>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Point {
position: vec2<f32>,
normal: vec2<f32>,
flow: vec2<f32>,
before: vec2<f32>,
arc: f32,
depth: f32,
chain: u32,
next_in_grid: u32,
}
struct PointList {
points: array<Point>,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct ChainList {
chains: array<Chain>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct Bead {
position: vec2<f32>,
normal: vec2<f32>,
size: f32,
slide: f32,
rank: u32,
was_shown: f32,
shown: f32,
hasty: u32,
depth: f32,
chain: u32,
arc: f32,
next_in_grid: u32,
}
struct MarkList {
marks: array<Bead>,
}
struct FigureList {
figures: array<Figure>,
}
struct SeatList {
seats: array<Seat>,
}
struct WordList {
words: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
@group(0) @binding(4)
var<storage, read_write> unnamed_1: PointList;
var<private> figure: Figure;
var<private> chain_index: u32;
var<private> chain_5: Chain;
@group(0) @binding(3)
var<storage, read_write> unnamed_2: ChainList;
var<private> home: i32;
@group(0) @binding(0)
var<uniform> unnamed_3: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(8)
var<storage, read_write> unnamed_4: MarkList;
@group(0) @binding(1)
var<storage> unnamed_5: FigureList;
@group(0) @binding(5)
var<storage, read_write> unnamed_6: SeatList;
fn scramble_u0028_u1_u003b(x: ptr<function, u32>) -> u32 {
let _e6 = (*x);
let _e7 = (*x);
(*x) = ((_e6 ^ (_e7 >> u32(15i))) * 747796405u);
let _e12 = (*x);
let _e13 = (*x);
(*x) = ((_e12 ^ (_e13 >> u32(13i))) * 2891336453u);
let _e18 = (*x);
let _e19 = (*x);
return (_e18 ^ (_e19 >> u32(16i)));
}
fn grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b(grid: ptr<function, Share>, cell: ptr<function, vec2<i32>>) -> u32 {
var param: u32;
let _e7 = (*grid).first;
let _e9 = (*cell)[0u];
let _e12 = (*cell)[1u];
param = (bitcast<u32>(_e9) + (8191u * bitcast<u32>(_e12)));
let _e16 = scramble_u0028_u1_u003b((&param));
let _e18 = (*grid).count;
return (_e7 + (_e16 % _e18));
}
fn half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b(pen: ptr<function, Pen>) -> f32 {
var local: f32;
var local_1: f32;
let _e9 = (*pen).style;
if (_e9 != 1u) {
let _e12 = (*pen).style;
if (_e12 == 2u) {
let _e15 = (*pen).period;
local = (_e15 / 2f);
} else {
local = 0f;
}
let _e17 = local;
return _e17;
}
let _e19 = (*pen).dash;
let _e21 = (*pen).period;
let _e25 = (*pen).flat_caps;
if (_e25 != 0u) {
local_1 = 0f;
} else {
let _e28 = (*pen).radius;
local_1 = _e28;
}
let _e29 = local_1;
return max((((_e19 * _e21) / 2f) - _e29), 0f);
}
fn mark_reach_u0028_() -> f32 {
var param_1: Pen;
let _e5 = figure.pen;
param_1 = _e5;
let _e6 = half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b((&param_1));
let _e9 = figure.pen.radius;
return (((_e6 + _e9) * 2f) + 2.35f);
}
fn mark_cell_u0028_vf2_u003b(position: ptr<function, vec2<f32>>) -> vec2<i32> {
let _e2 = (*position);
let _e3 = mark_reach_u0028_();
return vec2<i32>(floor((_e2 / vec2((_e3 * 2f)))));
}
fn direction_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
var local_2: vec2<f32>;
let _e4 = (*v);
let _e5 = (*v);
if (dot(_e4, _e5) > 0.000000000001f) {
let _e8 = (*v);
local_2 = normalize(_e8);
} else {
local_2 = vec2<f32>(1f, 0f);
}
let _e10 = local_2;
return _e10;
}
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
var count: i32;
var n: i32;
let _e8 = (*chain).count;
count = bitcast<i32>(_e8);
let _e10 = (*point);
let _e12 = (*chain).first_point;
let _e15 = (*steps);
n = (bitcast<i32>((_e10 - _e12)) + _e15);
let _e18 = (*chain).closed;
let _e20 = n;
let _e23 = n;
let _e24 = count;
let _e29 = count;
let _e31 = n;
n = (_e31 + ((bitcast<i32>(_e18) * (select(0i, 1i, (_e20 < 0i)) - select(0i, 1i, (_e23 >= _e24)))) * _e29));
let _e34 = (*chain).first_point;
let _e35 = n;
let _e36 = count;
return (_e34 + bitcast<u32>(clamp(_e35, 0i, (_e36 - 1i))));
}
fn position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b(chain_1: ptr<function, Chain>, point_1: ptr<function, u32>, arc: ptr<function, f32>) -> vec2<f32> {
var from_: vec2<f32>;
var param_2: Chain;
var param_3: u32;
var param_4: i32;
var param_5: vec2<f32>;
let _e10 = (*point_1);
let _e14 = unnamed_1.points[_e10].position;
from_ = _e14;
let _e15 = from_;
let _e16 = (*chain_1);
param_2 = _e16;
let _e17 = (*point_1);
param_3 = _e17;
param_4 = 1i;
let _e18 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_2), (&param_3), (&param_4));
let _e22 = unnamed_1.points[_e18].position;
let _e23 = from_;
param_5 = (_e22 - _e23);
let _e25 = direction_u0028_vf2_u003b((&param_5));
let _e26 = (*arc);
let _e27 = (*point_1);
let _e31 = unnamed_1.points[_e27].arc;
return (_e15 + (_e25 * (_e26 - _e31)));
}
fn point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_2: ptr<function, Chain>, arc_1: ptr<function, f32>) -> u32 {
var low: u32;
var turn: u32;
var count_1: u32;
var quarter: u32;
var last: u32;
var passed: u32;
var i: u32;
let _e17 = (*chain_2).first_point;
low = _e17;
turn = 0u;
let _e19 = (*chain_2).count;
count_1 = _e19;
loop {
let _e20 = turn;
let _e22 = count_1;
if ((_e20 < 16u) && (_e22 > 1u)) {
let _e25 = count_1;
quarter = ((_e25 + 3u) / 4u);
let _e28 = low;
let _e29 = count_1;
last = ((_e28 + _e29) - 1u);
passed = 0u;
i = 1u;
loop {
let _e32 = i;
if (_e32 < 4u) {
let _e34 = low;
let _e35 = i;
let _e36 = quarter;
let _e39 = last;
let _e44 = unnamed_1.points[min((_e34 + (_e35 * _e36)), _e39)].arc;
let _e45 = (*arc_1);
let _e48 = i;
let _e49 = quarter;
let _e51 = count_1;
let _e55 = passed;
passed = (_e55 + (select(0u, 1u, (_e44 <= _e45)) * select(0u, 1u, ((_e48 * _e49) < _e51))));
continue;
} else {
break;
}
continuing {
let _e57 = i;
i = (_e57 + u32(1i));
}
}
let _e60 = passed;
let _e61 = quarter;
let _e63 = low;
low = (_e63 + (_e60 * _e61));
let _e65 = quarter;
let _e66 = count_1;
let _e67 = passed;
let _e68 = quarter;
count_1 = min(_e65, (_e66 - (_e67 * _e68)));
continue;
} else {
break;
}
continuing {
let _e72 = turn;
turn = (_e72 + u32(1i));
}
}
let _e75 = low;
return _e75;
}
fn on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_3: ptr<function, Chain>, arc_2: ptr<function, f32>) -> f32 {
var local_3: f32;
let _e6 = (*chain_3).closed;
if (_e6 != 0u) {
let _e8 = (*arc_2);
let _e10 = (*chain_3).extent;
local_3 = (_e8 - (floor((_e8 / _e10)) * _e10));
} else {
let _e15 = (*arc_2);
let _e17 = (*chain_3).extent;
local_3 = clamp(_e15, 0f, _e17);
}
let _e19 = local_3;
return _e19;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, count_2: ptr<function, u32>) -> u32 {
var first: u32;
var param_6: u32;
var local_4: u32;
let _e8 = (*counter_1);
param_6 = _e8;
let _e9 = tally_u0028_u1_u003b((&param_6));
let _e12 = (*count_2);
let _e13 = atomicAdd((&unnamed.words[_e9]), _e12);
first = _e13;
let _e14 = first;
let _e15 = (*count_2);
let _e18 = (*share).count;
if ((_e14 + _e15) > _e18) {
local_4 = 4294967295u;
} else {
let _e21 = (*share).first;
let _e22 = first;
local_4 = (_e21 + _e22);
}
let _e24 = local_4;
return _e24;
}
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(chain_4: ptr<function, Chain>) -> f32 {
let _e2 = (*chain_4).extent;
let _e4 = (*chain_4).slots;
return (_e2 / f32(_e4));
}
fn put_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat: ptr<function, Seat>) {
var arc_3: f32;
var param_7: Chain;
var index: u32;
var param_8: u32;
var param_9: Share;
var param_10: u32;
var param_11: Chain;
var param_12: f32;
var point_2: u32;
var param_13: Chain;
var param_14: f32;
var position_1: vec2<f32>;
var param_15: Chain;
var param_16: u32;
var param_17: f32;
var next: u32;
var param_18: vec2<f32>;
var param_19: Share;
var param_20: vec2<i32>;
var phi_645_: bool;
var phi_646_: bool;
let _e34 = home;
let _e36 = chain_5;
param_7 = _e36;
let _e37 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_7));
let _e40 = (*seat).offset;
arc_3 = ((f32(_e34) * _e37) + _e40);
let _e43 = chain_5.closed;
let _e44 = (_e43 == 0u);
phi_646_ = _e44;
if _e44 {
let _e45 = arc_3;
let _e46 = (_e45 < 0f);
phi_645_ = _e46;
if !(_e46) {
let _e48 = arc_3;
let _e50 = chain_5.extent;
phi_645_ = (_e48 > _e50);
}
let _e53 = phi_645_;
phi_646_ = _e53;
}
let _e55 = phi_646_;
if _e55 {
return;
}
param_8 = 5u;
let _e57 = figure.marks;
param_9 = _e57;
param_10 = 1u;
let _e58 = take_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_8), (&param_9), (&param_10));
index = _e58;
let _e59 = index;
if (_e59 == 4294967295u) {
return;
}
let _e61 = chain_5;
param_11 = _e61;
let _e62 = arc_3;
param_12 = _e62;
let _e63 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_11), (&param_12));
arc_3 = _e63;
let _e64 = arc_3;
let _e66 = (*seat).last_arc;
if (abs((_e64 - _e66)) < 0.004f) {
let _e71 = (*seat).last_arc;
let _e73 = chain_5.extent;
arc_3 = min(_e71, _e73);
}
let _e75 = chain_5;
param_13 = _e75;
let _e76 = arc_3;
param_14 = _e76;
let _e77 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_13), (&param_14));
point_2 = _e77;
let _e78 = chain_5;
param_15 = _e78;
let _e79 = point_2;
param_16 = _e79;
let _e80 = arc_3;
param_17 = _e80;
let _e81 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_15), (&param_16), (&param_17));
position_1 = _e81;
let _e82 = position_1;
param_18 = _e82;
let _e83 = mark_cell_u0028_vf2_u003b((&param_18));
let _e85 = figure.mark_grid;
param_19 = _e85;
param_20 = _e83;
let _e86 = grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_19), (&param_20));
let _e89 = index;
let _e91 = atomicExchange((&unnamed.words[_e86]), (_e89 + 1u));
next = _e91;
let _e92 = index;
let _e93 = position_1;
let _e94 = point_2;
let _e98 = unnamed_1.points[_e94].normal;
let _e100 = (*seat).size;
let _e102 = (*seat).slide;
let _e104 = (*seat).rank;
let _e106 = (*seat).shown;
let _e108 = (*seat).unrest;
let _e111 = point_2;
let _e115 = unnamed_1.points[_e111].depth;
let _e116 = chain_index;
let _e117 = arc_3;
let _e118 = next;
let _e119 = Bead(_e93, _e98, _e100, _e102, _e104, _e106, 0f, select(0u, 1u, (_e108 >= 1f)), _e115, _e116, _e117, _e118);
unnamed_4.marks[_e92].position = _e119.position;
unnamed_4.marks[_e92].normal = _e119.normal;
unnamed_4.marks[_e92].size = _e119.size;
unnamed_4.marks[_e92].slide = _e119.slide;
unnamed_4.marks[_e92].rank = _e119.rank;
unnamed_4.marks[_e92].was_shown = _e119.was_shown;
unnamed_4.marks[_e92].shown = _e119.shown;
unnamed_4.marks[_e92].hasty = _e119.hasty;
unnamed_4.marks[_e92].depth = _e119.depth;
unnamed_4.marks[_e92].chain = _e119.chain;
unnamed_4.marks[_e92].arc = _e119.arc;
unnamed_4.marks[_e92].next_in_grid = _e119.next_in_grid;
return;
}
fn pace_u0028_() -> f32 {
var param_21: u32;
let _e5 = figure.pace;
param_21 = 12u;
let _e6 = tally_u0028_u1_u003b((&param_21));
let _e9 = atomicLoad((&unnamed.words[_e6]));
return max(_e5, bitcast<f32>(_e9));
}
fn put_leaving_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat_1: ptr<function, Seat>) {
var param_22: Seat;
var phi_786_: bool;
let _e5 = pace_u0028_();
let _e8 = (*seat_1).size;
(*seat_1).size = ((0.33f * _e5) - abs(_e8));
let _e13 = (*seat_1).size;
let _e14 = (_e13 < -0.05f);
phi_786_ = _e14;
if _e14 {
let _e16 = (*seat_1).unrest;
phi_786_ = (_e16 < 1f);
}
let _e19 = phi_786_;
if _e19 {
let _e20 = (*seat_1);
param_22 = _e20;
put_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_22));
}
return;
}
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e4 = figure.slot_words;
let _e5 = (*slot);
let _e8 = figure.slots.first;
return (_e4 + ((_e5 - _e8) * 3u));
}
fn enter_u0028_u1_u003b(slot_1: ptr<function, u32>) {
var param_23: u32;
let _e7 = (*slot_1);
param_23 = _e7;
let _e8 = slot_word_u0028_u1_u003b((&param_23));
let _e11 = atomicLoad((&unnamed.words[_e8]));
chain_index = _e11;
let _e12 = chain_index;
let _e15 = unnamed_2.chains[_e12];
chain_5.first_point = _e15.first_point;
chain_5.count = _e15.count;
chain_5.first_slot = _e15.first_slot;
chain_5.slots = _e15.slots;
chain_5.extent = _e15.extent;
chain_5.key = _e15.key;
chain_5.closed = _e15.closed;
chain_5.hole = _e15.hole;
let _e32 = (*slot_1);
let _e34 = chain_5.first_slot;
home = bitcast<i32>((_e32 - _e34));
return;
}
fn seat_index_u0028_u1_u003b_u1_u003b(slot_2: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
let _e5 = (*kind);
let _e7 = gl_WorkGroupID_1[2u];
let _e11 = unnamed_3.steps[_e7].slots;
let _e13 = (*slot_2);
return ((_e5 * _e11) + _e13);
}
fn evidence_u0028_u1_u003b(sum: ptr<function, u32>) -> vec2<f32> {
var param_24: u32;
var param_25: u32;
let _e7 = (*sum);
param_24 = (6u + (_e7 * 2u));
let _e10 = tally_u0028_u1_u003b((&param_24));
let _e13 = atomicLoad((&unnamed.words[_e10]));
let _e16 = (*sum);
param_25 = ((6u + (_e16 * 2u)) + 1u);
let _e20 = tally_u0028_u1_u003b((&param_25));
let _e23 = atomicLoad((&unnamed.words[_e20]));
return vec2<f32>(f32(bitcast<i32>(_e13)), f32(bitcast<i32>(_e23)));
}
fn unseen_motion_u0028_() -> vec2<f32> {
var across: vec2<f32>;
var param_26: u32;
var param_27: u32;
var param_28: u32;
param_26 = 1u;
let _e12 = evidence_u0028_u1_u003b((&param_26));
across = _e12;
let _e13 = across;
param_27 = 0u;
let _e14 = evidence_u0028_u1_u003b((&param_27));
param_28 = 2u;
let _e21 = evidence_u0028_u1_u003b((&param_28));
let _e22 = across;
return (vec2(1f) - (smoothstep(vec2(0.004f), vec2(0.02f), (_e13 / max(_e14, vec2(1f)))) * smoothstep(vec2(0.15f), vec2(0.6f), (vec2(1f) + (_e21 / max(_e22, vec2(1f)))))));
}
fn claim_of_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(seat_2: ptr<function, Seat>) -> u32 {
var lot: u32;
var param_29: u32;
let _e14 = (*seat_2).rank;
let _e16 = (*seat_2).offset;
param_29 = (_e14 + bitcast<u32>(_e16));
let _e19 = scramble_u0028_u1_u003b((&param_29));
let _e21 = (*seat_2).last_arc;
lot = (_e19 + (bitcast<u32>(_e21) * 16u));
let _e26 = (*seat_2).size;
let _e30 = (*seat_2).unrest;
let _e35 = (*seat_2).size;
let _e42 = lot;
return (((((select(0u, 8u, (_e26 > 0f)) + select(0u, 4u, (_e30 < 1f))) + select(0u, 2u, (_e35 == 1f))) + 1u) << u32(28i)) | (_e42 >> u32(4i)));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_3: ptr<function, u32>, kind_1: ptr<function, u32>) -> u32 {
var param_30: u32;
let _e4 = (*slot_3);
param_30 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_30));
let _e7 = (*kind_1);
return ((_e5 + 1u) + _e7);
}
fn landing_index_u0028_u1_u003b(landing: ptr<function, u32>) -> u32 {
let _e5 = gl_WorkGroupID_1[2u];
let _e9 = unnamed_3.steps[_e5].slots;
let _e11 = (*landing);
return ((2u * _e9) + _e11);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var landing_1: u32;
var turn_1: u32;
var after: u32;
var middle: u32;
var seat_3: Seat;
var param_31: u32;
var kind_2: u32;
var wins: bool;
var param_32: u32;
var param_33: u32;
var param_34: Seat;
var param_35: u32;
var param_36: u32;
var param_37: u32;
var param_38: Seat;
var phi_886_: bool;
let _e28 = thread_index_u0028_();
let _e30 = gl_WorkGroupID_1[2u];
let _e34 = unnamed_3.steps[_e30].count;
if (_e28 >= _e34) {
return;
}
let _e37 = gl_WorkGroupID_1[2u];
let _e41 = unnamed_3.steps[_e37].first;
let _e42 = thread_index_u0028_();
landing_1 = (_e41 + _e42);
let _e45 = gl_WorkGroupID_1[2u];
let _e49 = unnamed_3.steps[_e45].first_figure;
which = _e49;
turn_1 = 0u;
let _e51 = gl_WorkGroupID_1[2u];
let _e55 = unnamed_3.steps[_e51].end_figure;
after = _e55;
loop {
let _e56 = turn_1;
let _e57 = (_e56 < 32u);
phi_886_ = _e57;
if _e57 {
let _e58 = after;
let _e59 = which;
phi_886_ = ((_e58 - _e59) > 1u);
}
let _e63 = phi_886_;
if _e63 {
let _e64 = which;
let _e65 = after;
middle = ((_e64 + _e65) / 2u);
let _e68 = middle;
let _e73 = unnamed_5.figures[_e68].landings.first;
let _e74 = landing_1;
if (_e73 <= _e74) {
let _e76 = middle;
which = _e76;
} else {
let _e77 = middle;
after = _e77;
}
continue;
} else {
break;
}
continuing {
let _e78 = turn_1;
turn_1 = (_e78 + u32(1i));
}
}
let _e81 = which;
let _e84 = unnamed_5.figures[_e81];
figure.pen.label = _e84.pen.label;
figure.pen.style = _e84.pen.style;
figure.pen.flat_caps = _e84.pen.flat_caps;
figure.pen.radius = _e84.pen.radius;
figure.pen.period = _e84.pen.period;
figure.pen.dash = _e84.pen.dash;
figure.pen.phase = _e84.pen.phase;
figure.pen.speed = _e84.pen.speed;
figure.back.from_ = _e84.back.from_;
figure.back.to = _e84.back.to;
figure.back.factor = _e84.back.factor;
figure.onward.from_ = _e84.onward.from_;
figure.onward.to = _e84.onward.to;
figure.onward.factor = _e84.onward.factor;
figure.roll = _e84.roll;
figure.march = _e84.march;
figure.pace = _e84.pace;
figure.rigid = _e84.rigid;
figure.fresh = _e84.fresh;
figure.slot_words = _e84.slot_words;
figure.point_grid.first = _e84.point_grid.first;
figure.point_grid.count = _e84.point_grid.count;
figure.mark_grid.first = _e84.mark_grid.first;
figure.mark_grid.count = _e84.mark_grid.count;
figure.sides.first = _e84.sides.first;
figure.sides.count = _e84.sides.count;
figure.chains.first = _e84.chains.first;
figure.chains.count = _e84.chains.count;
figure.points.first = _e84.points.first;
figure.points.count = _e84.points.count;
figure.slots.first = _e84.slots.first;
figure.slots.count = _e84.slots.count;
figure.landings.first = _e84.landings.first;
figure.landings.count = _e84.landings.count;
figure.old_marks.first = _e84.old_marks.first;
figure.old_marks.count = _e84.old_marks.count;
figure.guides.first = _e84.guides.first;
figure.guides.count = _e84.guides.count;
figure.marks.first = _e84.marks.first;
figure.marks.count = _e84.marks.count;
let _e191 = landing_1;
param_31 = _e191;
let _e192 = landing_index_u0028_u1_u003b((&param_31));
let _e195 = unnamed_6.seats[_e192];
seat_3.carried = _e195.carried;
seat_3.slot = _e195.slot;
seat_3.offset = _e195.offset;
seat_3.size = _e195.size;
seat_3.slide = _e195.slide;
seat_3.rank = _e195.rank;
seat_3.shown = _e195.shown;
seat_3.unrest = _e195.unrest;
seat_3.fate = _e195.fate;
seat_3.role = _e195.role;
seat_3.last_arc = _e195.last_arc;
seat_3.neighbours = _e195.neighbours;
let _e221 = seat_3.slot;
if (_e221 == 4294967295u) {
return;
}
let _e223 = landing_1;
let _e226 = figure.landings.first;
let _e230 = figure.old_marks.count;
kind_2 = select(1u, 0u, ((_e223 - _e226) < _e230));
let _e234 = seat_3.slot;
param_32 = _e234;
let _e235 = kind_2;
param_33 = _e235;
let _e236 = claim_word_u0028_u1_u003b_u1_u003b((&param_32), (&param_33));
let _e239 = atomicLoad((&unnamed.words[_e236]));
let _e240 = seat_3;
param_34 = _e240;
let _e241 = claim_of_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_34));
wins = (_e239 == _e241);
let _e244 = seat_3.carried;
let _e245 = unseen_motion_u0028_();
let _e248 = seat_3.offset;
seat_3.offset = (_e248 - dot(_e244, _e245));
let _e251 = wins;
if _e251 {
let _e253 = seat_3.slot;
param_35 = _e253;
let _e254 = kind_2;
param_36 = _e254;
let _e255 = seat_index_u0028_u1_u003b_u1_u003b((&param_35), (&param_36));
let _e256 = seat_3;
unnamed_6.seats[_e255].carried = _e256.carried;
unnamed_6.seats[_e255].slot = _e256.slot;
unnamed_6.seats[_e255].offset = _e256.offset;
unnamed_6.seats[_e255].size = _e256.size;
unnamed_6.seats[_e255].slide = _e256.slide;
unnamed_6.seats[_e255].rank = _e256.rank;
unnamed_6.seats[_e255].shown = _e256.shown;
unnamed_6.seats[_e255].unrest = _e256.unrest;
unnamed_6.seats[_e255].fate = _e256.fate;
unnamed_6.seats[_e255].role = _e256.role;
unnamed_6.seats[_e255].last_arc = _e256.last_arc;
unnamed_6.seats[_e255].neighbours = _e256.neighbours;
} else {
let _e283 = kind_2;
if (_e283 == 0u) {
let _e286 = seat_3.slot;
param_37 = _e286;
enter_u0028_u1_u003b((&param_37));
let _e287 = seat_3;
param_38 = _e287;
put_leaving_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_38));
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracker/strokes.comp": { bindings: [4, 2, 8, 3, 0, 9, 1], code: `
struct Share {
first: u32,
count: u32,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct Stroke {
from_: vec2<f32>,
to: vec2<f32>,
first_cut: vec2<f32>,
last_cut: vec2<f32>,
outward: vec2<f32>,
mark: vec2<u32>,
order: u32,
label: u32,
radius: f32,
depth: f32,
own_depth: f32,
seen: u32,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Bead {
position: vec2<f32>,
normal: vec2<f32>,
size: f32,
slide: f32,
rank: u32,
was_shown: f32,
shown: f32,
hasty: u32,
depth: f32,
chain: u32,
arc: f32,
next_in_grid: u32,
}
struct Point {
position: vec2<f32>,
normal: vec2<f32>,
flow: vec2<f32>,
before: vec2<f32>,
arc: f32,
depth: f32,
chain: u32,
next_in_grid: u32,
}
struct PointList {
points: array<Point>,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct MarkList {
marks: array<Bead>,
}
struct ChainList {
chains: array<Chain>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct StrokeList {
strokes: array<Stroke>,
}
struct FigureList {
figures: array<Figure>,
}
struct WordList {
words: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(4)
var<storage, read_write> unnamed: PointList;
var<private> figure: Figure;
@group(0) @binding(2)
var<storage, read_write> unnamed_1: WordList;
@group(0) @binding(8)
var<storage, read_write> unnamed_2: MarkList;
@group(0) @binding(3)
var<storage, read_write> unnamed_3: ChainList;
@group(0) @binding(0)
var<uniform> unnamed_4: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(9)
var<storage, read_write> unnamed_5: StrokeList;
var<private> chain_7: Chain;
@group(0) @binding(1)
var<storage> unnamed_6: FigureList;
fn is_in_frame_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b(stroke: ptr<function, Stroke>, frame_size: ptr<function, vec2<f32>>) -> bool {
var low: vec2<f32>;
var high: vec2<f32>;
var phi_526_: bool;
let _e7 = (*stroke).from_;
let _e9 = (*stroke).to;
let _e12 = (*stroke).radius;
low = ((min(_e7, _e9) - vec2(_e12)) - vec2(1f));
let _e18 = (*stroke).from_;
let _e20 = (*stroke).to;
let _e23 = (*stroke).radius;
high = ((max(_e18, _e20) + vec2(_e23)) + vec2(1f));
let _e28 = high;
let _e30 = all((_e28 >= vec2<f32>(0f, 0f)));
phi_526_ = _e30;
if _e30 {
let _e31 = low;
let _e32 = (*frame_size);
phi_526_ = all((_e31 <= _e32));
}
let _e36 = phi_526_;
return _e36;
}
fn add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b(stroke_1: ptr<function, Stroke>, depth: ptr<function, f32>) {
var param: Stroke;
var param_1: vec2<f32>;
var index: u32;
let _e13 = gl_WorkGroupID_1[2u];
let _e14 = (*stroke_1);
param = _e14;
let _e18 = unnamed_4.steps[_e13].frame_size;
param_1 = _e18;
let _e19 = is_in_frame_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b((&param), (&param_1));
if !(_e19) {
return;
}
let _e21 = (*depth);
(*stroke_1).depth = _e21;
let _e23 = (*depth);
(*stroke_1).own_depth = _e23;
let _e27 = atomicAdd((&unnamed_1.words[0i]), 1u);
index = _e27;
let _e28 = index;
let _e30 = gl_WorkGroupID_1[2u];
let _e34 = unnamed_4.steps[_e30].stroke_capacity;
if (_e28 < _e34) {
let _e36 = index;
let _e37 = (*stroke_1);
unnamed_5.strokes[_e36].from_ = _e37.from_;
unnamed_5.strokes[_e36].to = _e37.to;
unnamed_5.strokes[_e36].first_cut = _e37.first_cut;
unnamed_5.strokes[_e36].last_cut = _e37.last_cut;
unnamed_5.strokes[_e36].outward = _e37.outward;
unnamed_5.strokes[_e36].mark = _e37.mark;
unnamed_5.strokes[_e36].order = _e37.order;
unnamed_5.strokes[_e36].label = _e37.label;
unnamed_5.strokes[_e36].radius = _e37.radius;
unnamed_5.strokes[_e36].depth = _e37.depth;
unnamed_5.strokes[_e36].own_depth = _e37.own_depth;
unnamed_5.strokes[_e36].seen = _e37.seen;
}
return;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn pace_u0028_() -> f32 {
var param_2: u32;
let _e5 = figure.pace;
param_2 = 12u;
let _e6 = tally_u0028_u1_u003b((&param_2));
let _e9 = atomicLoad((&unnamed_1.words[_e6]));
return max(_e5, bitcast<f32>(_e9));
}
fn shown_with_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b_f1_u003b_f1_u003b(bead: ptr<function, Bead>, room: ptr<function, f32>, to_stay: ptr<function, f32>, to_appear: ptr<function, f32>) -> f32 {
var wanted: f32;
var step_: f32;
var local: f32;
let _e12 = (*room);
let _e14 = (*bead).was_shown;
let _e16 = (*to_stay);
let _e17 = (*to_appear);
wanted = select(0f, 1f, (_e12 >= select(_e17, _e16, (_e14 > 0.5f))));
let _e21 = pace_u0028_();
step_ = (0.42f * _e21);
let _e24 = (*bead).hasty;
if (_e24 != 0u) {
let _e26 = wanted;
local = _e26;
} else {
let _e27 = wanted;
let _e29 = (*bead).was_shown;
let _e30 = step_;
let _e33 = (*bead).was_shown;
let _e34 = step_;
local = clamp(_e27, (_e29 - _e30), (_e33 + _e34));
}
let _e37 = local;
return _e37;
}
fn is_greater_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(one: ptr<function, Bead>, other: ptr<function, Bead>) -> bool {
var side: f32;
var local_1: bool;
let _e8 = (*one).size;
let _e11 = (*other).size;
if ((_e8 > 0f) != (_e11 > 0f)) {
let _e15 = (*one).size;
return (_e15 > 0f);
}
let _e18 = (*one).was_shown;
let _e21 = (*other).was_shown;
if ((_e18 > 0.5f) != (_e21 > 0.5f)) {
let _e25 = (*one).was_shown;
return (_e25 > 0.5f);
}
let _e28 = (*one).normal;
let _e30 = (*other).normal;
side = dot((_e28 - _e30), vec2<f32>(-0.38f, -0.92f));
let _e33 = side;
if (_e33 != 0f) {
let _e35 = side;
local_1 = (_e35 > 0f);
} else {
let _e38 = (*one).rank;
let _e40 = (*other).rank;
local_1 = (_e38 > _e40);
}
let _e42 = local_1;
return _e42;
}
fn scramble_u0028_u1_u003b(x: ptr<function, u32>) -> u32 {
let _e6 = (*x);
let _e7 = (*x);
(*x) = ((_e6 ^ (_e7 >> u32(15i))) * 747796405u);
let _e12 = (*x);
let _e13 = (*x);
(*x) = ((_e12 ^ (_e13 >> u32(13i))) * 2891336453u);
let _e18 = (*x);
let _e19 = (*x);
return (_e18 ^ (_e19 >> u32(16i)));
}
fn grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b(grid: ptr<function, Share>, cell: ptr<function, vec2<i32>>) -> u32 {
var param_3: u32;
let _e7 = (*grid).first;
let _e9 = (*cell)[0u];
let _e12 = (*cell)[1u];
param_3 = (bitcast<u32>(_e9) + (8191u * bitcast<u32>(_e12)));
let _e16 = scramble_u0028_u1_u003b((&param_3));
let _e18 = (*grid).count;
return (_e7 + (_e16 % _e18));
}
fn half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b(pen: ptr<function, Pen>) -> f32 {
var local_2: f32;
var local_3: f32;
let _e9 = (*pen).style;
if (_e9 != 1u) {
let _e12 = (*pen).style;
if (_e12 == 2u) {
let _e15 = (*pen).period;
local_2 = (_e15 / 2f);
} else {
local_2 = 0f;
}
let _e17 = local_2;
return _e17;
}
let _e19 = (*pen).dash;
let _e21 = (*pen).period;
let _e25 = (*pen).flat_caps;
if (_e25 != 0u) {
local_3 = 0f;
} else {
let _e28 = (*pen).radius;
local_3 = _e28;
}
let _e29 = local_3;
return max((((_e19 * _e21) / 2f) - _e29), 0f);
}
fn mark_reach_u0028_() -> f32 {
var param_4: Pen;
let _e5 = figure.pen;
param_4 = _e5;
let _e6 = half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b((&param_4));
let _e9 = figure.pen.radius;
return (((_e6 + _e9) * 2f) + 2.35f);
}
fn mark_cell_u0028_vf2_u003b(position: ptr<function, vec2<f32>>) -> vec2<i32> {
let _e2 = (*position);
let _e3 = mark_reach_u0028_();
return vec2<i32>(floor((_e2 / vec2((_e3 * 2f)))));
}
fn room_for_dot_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(bead_1: ptr<function, Bead>) -> f32 {
var radius: f32;
var room_1: f32;
var cell_1: i32;
var near: vec2<i32>;
var param_5: vec2<f32>;
var link: u32;
var param_6: Share;
var param_7: vec2<i32>;
var turn: u32;
var other_1: Bead;
var param_8: Bead;
var param_9: Bead;
var phi_805_: bool;
let _e26 = figure.pen.radius;
radius = _e26;
let _e27 = radius;
room_1 = _e27;
let _e30 = figure.pen.period;
let _e31 = mark_reach_u0028_();
if (_e30 < (_e31 * 1.2f)) {
return 1f;
}
cell_1 = 0i;
loop {
let _e34 = cell_1;
if (_e34 < 4i) {
let _e37 = (*bead_1).position;
let _e38 = mark_reach_u0028_();
param_5 = (_e37 - vec2(_e38));
let _e41 = mark_cell_u0028_vf2_u003b((&param_5));
let _e42 = cell_1;
let _e44 = cell_1;
near = (_e41 + vec2<i32>((_e42 & 1i), (_e44 >> u32(1i))));
let _e50 = figure.mark_grid;
param_6 = _e50;
let _e51 = near;
param_7 = _e51;
let _e52 = grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_6), (&param_7));
let _e55 = atomicLoad((&unnamed_1.words[_e52]));
link = _e55;
turn = 0u;
loop {
let _e56 = turn;
let _e59 = figure.marks.count;
let _e61 = link;
if ((_e56 < _e59) && (_e61 != 0u)) {
let _e64 = link;
let _e68 = unnamed_2.marks[(_e64 - 1u)];
other_1.position = _e68.position;
other_1.normal = _e68.normal;
other_1.size = _e68.size;
other_1.slide = _e68.slide;
other_1.rank = _e68.rank;
other_1.was_shown = _e68.was_shown;
other_1.shown = _e68.shown;
other_1.hasty = _e68.hasty;
other_1.depth = _e68.depth;
other_1.chain = _e68.chain;
other_1.arc = _e68.arc;
other_1.next_in_grid = _e68.next_in_grid;
let _e94 = other_1.next_in_grid;
link = _e94;
let _e96 = other_1.position;
let _e98 = (*bead_1).position;
let _e100 = mark_reach_u0028_();
let _e101 = (distance(_e96, _e98) < _e100);
phi_805_ = _e101;
if _e101 {
let _e102 = other_1;
param_8 = _e102;
let _e103 = (*bead_1);
param_9 = _e103;
let _e104 = is_greater_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_8), (&param_9));
phi_805_ = _e104;
}
let _e106 = phi_805_;
if _e106 {
let _e107 = room_1;
let _e109 = other_1.position;
let _e111 = (*bead_1).position;
let _e113 = radius;
let _e115 = other_1.size;
room_1 = min(_e107, ((distance(_e109, _e111) - (_e113 * abs(_e115))) - 2.35f));
}
continue;
} else {
break;
}
continuing {
let _e121 = turn;
turn = (_e121 + u32(1i));
}
}
continue;
} else {
break;
}
continuing {
let _e124 = cell_1;
cell_1 = (_e124 + 1i);
}
}
let _e126 = room_1;
let _e127 = radius;
return (_e126 / _e127);
}
fn add_dot_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(stroke_2: ptr<function, Stroke>, bead_2: ptr<function, Bead>) -> f32 {
var coasting: bool;
var room_2: f32;
var local_4: f32;
var param_10: Bead;
var shown: f32;
var local_5: f32;
var param_11: Bead;
var param_12: f32;
var param_13: f32;
var param_14: f32;
var param_15: Stroke;
var param_16: f32;
let _e21 = (*bead_2).chain;
coasting = (_e21 == 4294967295u);
let _e23 = coasting;
if _e23 {
local_4 = 1f;
} else {
let _e24 = (*bead_2);
param_10 = _e24;
let _e25 = room_for_dot_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_10));
local_4 = _e25;
}
let _e26 = local_4;
room_2 = _e26;
let _e27 = coasting;
if _e27 {
let _e29 = (*bead_2).shown;
local_5 = _e29;
} else {
let _e30 = (*bead_2);
param_11 = _e30;
let _e31 = room_2;
param_12 = _e31;
param_13 = 0.7f;
param_14 = 0.87f;
let _e32 = shown_with_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b_f1_u003b_f1_u003b((&param_11), (&param_12), (&param_13), (&param_14));
local_5 = _e32;
}
let _e33 = local_5;
shown = _e33;
let _e35 = (*bead_2).size;
let _e37 = shown;
let _e39 = room_2;
let _e42 = (*stroke_2).radius;
(*stroke_2).radius = (_e42 * min(min(abs(_e35), _e37), _e39));
let _e46 = (*bead_2).position;
(*stroke_2).from_ = _e46;
let _e49 = (*bead_2).position;
(*stroke_2).to = _e49;
let _e52 = (*stroke_2).radius;
let _e55 = figure.pen.radius;
if (_e52 > (_e55 * 0.2f)) {
let _e58 = (*stroke_2);
param_15 = _e58;
let _e60 = (*bead_2).depth;
param_16 = _e60;
add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b((&param_15), (&param_16));
}
let _e61 = shown;
return _e61;
}
fn cut_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_vf2_u003b(stroke_3: ptr<function, Stroke>, point: ptr<function, vec2<f32>>, inward: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e6 = (*inward)[1u];
let _e8 = (*inward)[0u];
let _e10 = (*inward);
let _e12 = (*stroke_3).from_;
let _e13 = (*point);
return vec2<f32>(atan2(_e6, _e8), dot(_e10, (_e12 - _e13)));
}
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point_1: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
var count: i32;
var n: i32;
let _e8 = (*chain).count;
count = bitcast<i32>(_e8);
let _e10 = (*point_1);
let _e12 = (*chain).first_point;
let _e15 = (*steps);
n = (bitcast<i32>((_e10 - _e12)) + _e15);
let _e18 = (*chain).closed;
let _e20 = n;
let _e23 = n;
let _e24 = count;
let _e29 = count;
let _e31 = n;
n = (_e31 + ((bitcast<i32>(_e18) * (select(0i, 1i, (_e20 < 0i)) - select(0i, 1i, (_e23 >= _e24)))) * _e29));
let _e34 = (*chain).first_point;
let _e35 = n;
let _e36 = count;
return (_e34 + bitcast<u32>(clamp(_e35, 0i, (_e36 - 1i))));
}
fn points_in_stroke_u0028_() -> i32 {
let _e5 = figure.pen.radius;
return (1i + i32((_e5 / 16f)));
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
}
fn direction_u0028_vf2_u003b(v_1: ptr<function, vec2<f32>>) -> vec2<f32> {
var local_6: vec2<f32>;
let _e4 = (*v_1);
let _e5 = (*v_1);
if (dot(_e4, _e5) > 0.000000000001f) {
let _e8 = (*v_1);
local_6 = normalize(_e8);
} else {
local_6 = vec2<f32>(1f, 0f);
}
let _e10 = local_6;
return _e10;
}
fn position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b(chain_1: ptr<function, Chain>, point_2: ptr<function, u32>, arc: ptr<function, f32>) -> vec2<f32> {
var from_: vec2<f32>;
var param_17: Chain;
var param_18: u32;
var param_19: i32;
var param_20: vec2<f32>;
let _e10 = (*point_2);
let _e14 = unnamed.points[_e10].position;
from_ = _e14;
let _e15 = from_;
let _e16 = (*chain_1);
param_17 = _e16;
let _e17 = (*point_2);
param_18 = _e17;
param_19 = 1i;
let _e18 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_17), (&param_18), (&param_19));
let _e22 = unnamed.points[_e18].position;
let _e23 = from_;
param_20 = (_e22 - _e23);
let _e25 = direction_u0028_vf2_u003b((&param_20));
let _e26 = (*arc);
let _e27 = (*point_2);
let _e31 = unnamed.points[_e27].arc;
return (_e15 + (_e25 * (_e26 - _e31)));
}
fn point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_2: ptr<function, Chain>, arc_1: ptr<function, f32>) -> u32 {
var low_1: u32;
var turn_1: u32;
var count_1: u32;
var quarter: u32;
var last: u32;
var passed: u32;
var i: u32;
let _e17 = (*chain_2).first_point;
low_1 = _e17;
turn_1 = 0u;
let _e19 = (*chain_2).count;
count_1 = _e19;
loop {
let _e20 = turn_1;
let _e22 = count_1;
if ((_e20 < 16u) && (_e22 > 1u)) {
let _e25 = count_1;
quarter = ((_e25 + 3u) / 4u);
let _e28 = low_1;
let _e29 = count_1;
last = ((_e28 + _e29) - 1u);
passed = 0u;
i = 1u;
loop {
let _e32 = i;
if (_e32 < 4u) {
let _e34 = low_1;
let _e35 = i;
let _e36 = quarter;
let _e39 = last;
let _e44 = unnamed.points[min((_e34 + (_e35 * _e36)), _e39)].arc;
let _e45 = (*arc_1);
let _e48 = i;
let _e49 = quarter;
let _e51 = count_1;
let _e55 = passed;
passed = (_e55 + (select(0u, 1u, (_e44 <= _e45)) * select(0u, 1u, ((_e48 * _e49) < _e51))));
continue;
} else {
break;
}
continuing {
let _e57 = i;
i = (_e57 + u32(1i));
}
}
let _e60 = passed;
let _e61 = quarter;
let _e63 = low_1;
low_1 = (_e63 + (_e60 * _e61));
let _e65 = quarter;
let _e66 = count_1;
let _e67 = passed;
let _e68 = quarter;
count_1 = min(_e65, (_e66 - (_e67 * _e68)));
continue;
} else {
break;
}
continuing {
let _e72 = turn_1;
turn_1 = (_e72 + u32(1i));
}
}
let _e75 = low_1;
return _e75;
}
fn on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_3: ptr<function, Chain>, arc_2: ptr<function, f32>) -> f32 {
var local_7: f32;
let _e6 = (*chain_3).closed;
if (_e6 != 0u) {
let _e8 = (*arc_2);
let _e10 = (*chain_3).extent;
local_7 = (_e8 - (floor((_e8 / _e10)) * _e10));
} else {
let _e15 = (*arc_2);
let _e17 = (*chain_3).extent;
local_7 = clamp(_e15, 0f, _e17);
}
let _e19 = local_7;
return _e19;
}
fn add_stretch_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b_f1_u003b(stroke_4: ptr<function, Stroke>, arc_3: ptr<function, f32>, span: ptr<function, f32>) {
var start: f32;
var param_21: Chain;
var param_22: f32;
var end: f32;
var param_23: Chain;
var param_24: f32;
var done: f32;
var point_3: u32;
var param_25: Chain;
var param_26: f32;
var last_1: u32;
var param_27: Chain;
var param_28: f32;
var tail: vec2<f32>;
var param_29: Chain;
var param_30: u32;
var param_31: f32;
var tip: vec2<f32>;
var param_32: Chain;
var param_33: u32;
var param_34: f32;
var first_way: vec2<f32>;
var param_35: vec2<f32>;
var last_way: vec2<f32>;
var param_36: vec2<f32>;
var steps_1: i32;
var left: i32;
var next: u32;
var param_37: Chain;
var param_38: u32;
var param_39: i32;
var local_8: vec2<f32>;
var step_1: f32;
var local_9: vec2<f32>;
var param_40: Stroke;
var param_41: vec2<f32>;
var param_42: vec2<f32>;
var local_10: vec2<f32>;
var param_43: Stroke;
var param_44: vec2<f32>;
var param_45: vec2<f32>;
var param_46: Stroke;
var param_47: f32;
let _e55 = chain_7;
param_21 = _e55;
let _e56 = (*arc_3);
param_22 = _e56;
let _e57 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_21), (&param_22));
start = _e57;
let _e58 = (*arc_3);
let _e59 = (*span);
let _e61 = chain_7;
param_23 = _e61;
param_24 = (_e58 + _e59);
let _e62 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_23), (&param_24));
end = _e62;
done = 0f;
let _e63 = chain_7;
param_25 = _e63;
let _e64 = start;
param_26 = _e64;
let _e65 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_25), (&param_26));
point_3 = _e65;
let _e66 = chain_7;
param_27 = _e66;
let _e67 = end;
param_28 = _e67;
let _e68 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_27), (&param_28));
last_1 = _e68;
let _e69 = chain_7;
param_29 = _e69;
let _e70 = point_3;
param_30 = _e70;
let _e71 = start;
param_31 = _e71;
let _e72 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_29), (&param_30), (&param_31));
tail = _e72;
let _e73 = chain_7;
param_32 = _e73;
let _e74 = last_1;
param_33 = _e74;
let _e75 = end;
param_34 = _e75;
let _e76 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_32), (&param_33), (&param_34));
tip = _e76;
let _e77 = point_3;
let _e81 = unnamed.points[_e77].normal;
param_35 = _e81;
let _e82 = perpendicular_u0028_vf2_u003b((&param_35));
first_way = _e82;
let _e83 = last_1;
let _e87 = unnamed.points[_e83].normal;
param_36 = _e87;
let _e88 = perpendicular_u0028_vf2_u003b((&param_36));
last_way = -(_e88);
let _e90 = last_1;
let _e92 = chain_7.count;
let _e94 = point_3;
let _e97 = chain_7.count;
steps_1 = bitcast<i32>((((_e90 + _e92) - _e94) % _e97));
let _e100 = tail;
(*stroke_4).from_ = _e100;
let _e102 = steps_1;
left = _e102;
loop {
let _e103 = left;
if (_e103 >= 0i) {
let _e105 = points_in_stroke_u0028_();
let _e106 = chain_7;
param_37 = _e106;
let _e107 = point_3;
param_38 = _e107;
param_39 = _e105;
let _e108 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_37), (&param_38), (&param_39));
next = _e108;
let _e109 = left;
let _e110 = points_in_stroke_u0028_();
if (_e109 < _e110) {
let _e112 = tip;
local_8 = _e112;
} else {
let _e113 = next;
let _e117 = unnamed.points[_e113].position;
local_8 = _e117;
}
let _e118 = local_8;
(*stroke_4).to = _e118;
let _e121 = (*stroke_4).from_;
let _e123 = (*stroke_4).to;
step_1 = distance(_e121, _e123);
let _e127 = figure.pen.flat_caps;
if (_e127 != 0u) {
let _e129 = done;
let _e131 = (*stroke_4).radius;
if (_e129 < (_e131 + 1f)) {
let _e134 = (*stroke_4);
param_40 = _e134;
let _e135 = tail;
param_41 = _e135;
let _e136 = first_way;
param_42 = _e136;
let _e137 = cut_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_vf2_u003b((&param_40), (&param_41), (&param_42));
local_9 = _e137;
} else {
local_9 = vec2<f32>(0f, 1000000f);
}
let _e138 = local_9;
(*stroke_4).first_cut = _e138;
let _e140 = (*span);
let _e141 = done;
let _e143 = step_1;
let _e146 = (*stroke_4).radius;
if (((_e140 - _e141) - _e143) < (_e146 + 1f)) {
let _e149 = (*stroke_4);
param_43 = _e149;
let _e150 = tip;
param_44 = _e150;
let _e151 = last_way;
param_45 = _e151;
let _e152 = cut_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_vf2_u003b((&param_43), (&param_44), (&param_45));
local_10 = _e152;
} else {
local_10 = vec2<f32>(0f, 1000000f);
}
let _e153 = local_10;
(*stroke_4).last_cut = _e153;
}
let _e155 = point_3;
let _e156 = (*stroke_4);
param_46 = _e156;
let _e160 = unnamed.points[_e155].depth;
param_47 = _e160;
add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b((&param_46), (&param_47));
let _e161 = step_1;
let _e162 = done;
done = (_e162 + _e161);
let _e165 = (*stroke_4).to;
(*stroke_4).from_ = _e165;
let _e168 = (*stroke_4).order;
(*stroke_4).order = (_e168 + u32(1i));
let _e171 = next;
point_3 = _e171;
continue;
} else {
break;
}
continuing {
let _e172 = points_in_stroke_u0028_();
let _e173 = left;
left = (_e173 - _e172);
}
}
return;
}
fn dash_length_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(bead_3: ptr<function, Bead>, chain_4: ptr<function, Chain>) -> f32 {
var param_48: Pen;
let _e7 = figure.pen;
param_48 = _e7;
let _e8 = half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b((&param_48));
let _e10 = (*bead_3).size;
let _e14 = (*chain_4).extent;
return (min((_e8 * abs(_e10)), (_e14 * 0.4f)) * 2f);
}
fn nearest_share_u0028_vf2_u003b_vf2_u003b_vf2_u003b(from_1: ptr<function, vec2<f32>>, to: ptr<function, vec2<f32>>, point_4: ptr<function, vec2<f32>>) -> f32 {
let _e6 = (*point_4);
let _e7 = (*from_1);
let _e9 = (*to);
let _e10 = (*from_1);
let _e13 = (*to);
let _e14 = (*from_1);
let _e16 = (*to);
let _e17 = (*from_1);
return clamp((dot((_e6 - _e7), (_e9 - _e10)) / max(dot((_e13 - _e14), (_e16 - _e17)), 0.000000001f)), 0f, 1f);
}
fn along_dash_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(bead_4: ptr<function, Bead>, chain_5: ptr<function, Chain>, share: ptr<function, f32>) -> vec2<f32> {
var arc_4: f32;
var param_49: Bead;
var param_50: Chain;
var param_51: Chain;
var param_52: f32;
var param_53: Chain;
var param_54: f32;
var param_55: Chain;
var param_56: u32;
var param_57: f32;
let _e15 = (*bead_4).arc;
let _e16 = (*share);
let _e18 = (*bead_4);
param_49 = _e18;
let _e19 = (*chain_5);
param_50 = _e19;
let _e20 = dash_length_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_49), (&param_50));
let _e23 = (*chain_5);
param_51 = _e23;
param_52 = (_e15 + ((_e16 - 0.5f) * _e20));
let _e24 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_51), (&param_52));
arc_4 = _e24;
let _e25 = (*chain_5);
param_53 = _e25;
let _e26 = arc_4;
param_54 = _e26;
let _e27 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_53), (&param_54));
let _e28 = (*chain_5);
param_55 = _e28;
param_56 = _e27;
let _e29 = arc_4;
param_57 = _e29;
let _e30 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_55), (&param_56), (&param_57));
return _e30;
}
fn room_for_dash_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(bead_5: ptr<function, Bead>, chain_6: ptr<function, Chain>) -> vec2<f32> {
var needed: f32;
var crowded: bool;
var cell_2: i32;
var near_1: vec2<i32>;
var param_58: vec2<f32>;
var link_1: u32;
var param_59: Share;
var param_60: vec2<i32>;
var turn_2: u32;
var other_2: Bead;
var param_61: Bead;
var param_62: Bead;
var i_1: i32;
var places: array<vec2<f32>, 9>;
var param_63: Bead;
var param_64: Chain;
var param_65: f32;
var clear: array<f32, 9>;
var from_2: vec2<f32>;
var param_66: Bead;
var param_67: Chain;
var param_68: f32;
var n_1: i32;
var to_1: vec2<f32>;
var param_69: Bead;
var param_70: Chain;
var param_71: f32;
var i_2: i32;
var param_72: vec2<f32>;
var param_73: vec2<f32>;
var param_74: vec2<f32>;
var best: vec2<f32>;
var run: vec2<f32>;
var i_3: i32;
var crossing: f32;
var local_11: f32;
var local_12: f32;
var local_13: f32;
var phi_927_: bool;
var phi_943_: bool;
var phi_955_: bool;
var phi_1133_: bool;
let _e63 = figure.pen.radius;
needed = ((_e63 * 2f) + 2.35f);
crowded = false;
cell_2 = 0i;
loop {
let _e66 = cell_2;
if (_e66 < 4i) {
let _e69 = (*bead_5).position;
let _e70 = mark_reach_u0028_();
param_58 = (_e69 - vec2(_e70));
let _e73 = mark_cell_u0028_vf2_u003b((&param_58));
let _e74 = cell_2;
let _e76 = cell_2;
near_1 = (_e73 + vec2<i32>((_e74 & 1i), (_e76 >> u32(1i))));
let _e82 = figure.mark_grid;
param_59 = _e82;
let _e83 = near_1;
param_60 = _e83;
let _e84 = grid_list_u0028_struct_u002d_Share_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_59), (&param_60));
let _e87 = atomicLoad((&unnamed_1.words[_e84]));
link_1 = _e87;
turn_2 = 0u;
loop {
let _e88 = turn_2;
let _e91 = figure.marks.count;
let _e93 = link_1;
if ((_e88 < _e91) && (_e93 != 0u)) {
let _e96 = link_1;
let _e100 = unnamed_2.marks[(_e96 - 1u)];
other_2.position = _e100.position;
other_2.normal = _e100.normal;
other_2.size = _e100.size;
other_2.slide = _e100.slide;
other_2.rank = _e100.rank;
other_2.was_shown = _e100.was_shown;
other_2.shown = _e100.shown;
other_2.hasty = _e100.hasty;
other_2.depth = _e100.depth;
other_2.chain = _e100.chain;
other_2.arc = _e100.arc;
other_2.next_in_grid = _e100.next_in_grid;
let _e126 = other_2.next_in_grid;
link_1 = _e126;
let _e128 = other_2.position;
let _e130 = (*bead_5).position;
let _e132 = mark_reach_u0028_();
let _e133 = (distance(_e128, _e130) < _e132);
phi_927_ = _e133;
if _e133 {
let _e134 = other_2;
param_61 = _e134;
let _e135 = (*bead_5);
param_62 = _e135;
let _e136 = is_greater_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_61), (&param_62));
phi_927_ = _e136;
}
let _e138 = phi_927_;
if _e138 {
let _e140 = other_2.chain;
let _e142 = (*bead_5).chain;
let _e143 = (_e140 == _e142);
phi_943_ = _e143;
if _e143 {
let _e145 = other_2.normal;
let _e147 = (*bead_5).normal;
phi_943_ = (dot(_e145, _e147) > 0.5f);
}
let _e151 = phi_943_;
phi_955_ = _e151;
if _e151 {
let _e153 = other_2.arc;
let _e155 = (*bead_5).arc;
let _e158 = mark_reach_u0028_();
phi_955_ = (abs((_e153 - _e155)) < (_e158 * 2f));
}
let _e162 = phi_955_;
if _e162 {
continue;
}
i_1 = 0i;
loop {
let _e163 = i_1;
let _e165 = crowded;
if ((_e163 < 9i) && !(_e165)) {
let _e168 = i_1;
let _e169 = i_1;
let _e172 = (*bead_5);
param_63 = _e172;
let _e173 = (*chain_6);
param_64 = _e173;
param_65 = (f32(_e169) / 8f);
let _e174 = along_dash_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_63), (&param_64), (&param_65));
places[_e168] = _e174;
let _e176 = i_1;
let _e177 = needed;
clear[_e176] = _e177;
continue;
} else {
break;
}
continuing {
let _e179 = i_1;
i_1 = (_e179 + 1i);
}
}
crowded = true;
let _e182 = other_2.chain;
let _e183 = other_2;
param_66 = _e183;
let _e186 = unnamed_3.chains[_e182];
param_67.first_point = _e186.first_point;
param_67.count = _e186.count;
param_67.first_slot = _e186.first_slot;
param_67.slots = _e186.slots;
param_67.extent = _e186.extent;
param_67.key = _e186.key;
param_67.closed = _e186.closed;
param_67.hole = _e186.hole;
param_68 = 0f;
let _e203 = along_dash_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_66), (&param_67), (&param_68));
from_2 = _e203;
n_1 = 2i;
loop {
let _e204 = n_1;
if (_e204 < 9i) {
let _e207 = other_2.chain;
let _e208 = n_1;
let _e211 = other_2;
param_69 = _e211;
let _e214 = unnamed_3.chains[_e207];
param_70.first_point = _e214.first_point;
param_70.count = _e214.count;
param_70.first_slot = _e214.first_slot;
param_70.slots = _e214.slots;
param_70.extent = _e214.extent;
param_70.key = _e214.key;
param_70.closed = _e214.closed;
param_70.hole = _e214.hole;
param_71 = (f32(_e208) / 8f);
let _e231 = along_dash_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_69), (&param_70), (&param_71));
to_1 = _e231;
i_2 = 0i;
loop {
let _e232 = i_2;
if (_e232 < 9i) {
let _e234 = i_2;
let _e235 = i_2;
let _e237 = clear[_e235];
let _e238 = from_2;
let _e239 = to_1;
let _e240 = i_2;
let _e241 = from_2;
param_72 = _e241;
let _e242 = to_1;
param_73 = _e242;
let _e244 = places[_e240];
param_74 = _e244;
let _e245 = nearest_share_u0028_vf2_u003b_vf2_u003b_vf2_u003b((&param_72), (&param_73), (&param_74));
let _e248 = i_2;
let _e250 = places[_e248];
let _e252 = needed;
clear[_e234] = min(_e237, (distance(mix(_e238, _e239, vec2(_e245)), _e250) - _e252));
continue;
} else {
break;
}
continuing {
let _e256 = i_2;
i_2 = (_e256 + 1i);
}
}
let _e258 = to_1;
from_2 = _e258;
continue;
} else {
break;
}
continuing {
let _e259 = n_1;
n_1 = (_e259 + 2i);
}
}
}
continue;
} else {
break;
}
continuing {
let _e261 = turn_2;
turn_2 = (_e261 + u32(1i));
}
}
continue;
} else {
break;
}
continuing {
let _e264 = cell_2;
cell_2 = (_e264 + 1i);
}
}
let _e266 = crowded;
if !(_e266) {
return vec2<f32>(0f, 1f);
}
best = vec2<f32>(0f, 0f);
run = vec2<f32>(0f, 0f);
i_3 = 1i;
loop {
let _e268 = i_3;
if (_e268 < 9i) {
let _e270 = i_3;
let _e273 = clear[(_e270 - 1i)];
let _e274 = (_e273 < 0f);
phi_1133_ = _e274;
if _e274 {
let _e275 = i_3;
let _e277 = clear[_e275];
phi_1133_ = (_e277 < 0f);
}
let _e280 = phi_1133_;
if _e280 {
continue;
}
let _e281 = i_3;
let _e284 = i_3;
let _e287 = clear[(_e284 - 1i)];
let _e288 = i_3;
let _e291 = clear[(_e288 - 1i)];
let _e292 = i_3;
let _e294 = clear[_e292];
if (_e291 == _e294) {
local_11 = 1f;
} else {
let _e296 = i_3;
let _e299 = clear[(_e296 - 1i)];
let _e300 = i_3;
let _e302 = clear[_e300];
local_11 = (_e299 - _e302);
}
let _e304 = local_11;
crossing = (f32((_e281 - 1i)) + (_e287 / _e304));
let _e307 = i_3;
let _e310 = clear[(_e307 - 1i)];
if (_e310 < 0f) {
let _e312 = crossing;
local_12 = _e312;
} else {
let _e314 = run[0u];
local_12 = _e314;
}
let _e315 = local_12;
let _e316 = i_3;
let _e318 = clear[_e316];
if (_e318 < 0f) {
let _e320 = crossing;
local_13 = _e320;
} else {
let _e321 = i_3;
local_13 = f32(_e321);
}
let _e323 = local_13;
run = vec2<f32>(_e315, _e323);
let _e326 = run[1u];
let _e328 = run[0u];
let _e331 = best[1u];
let _e333 = best[0u];
if ((_e326 - _e328) > (_e331 - _e333)) {
let _e336 = run;
best = _e336;
}
continue;
} else {
break;
}
continuing {
let _e337 = i_3;
i_3 = (_e337 + 1i);
}
}
let _e339 = best;
return (_e339 / vec2(8f));
}
fn add_dash_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(stroke_5: ptr<function, Stroke>, bead_6: ptr<function, Bead>) -> f32 {
var part: vec2<f32>;
var param_75: Bead;
var param_76: Chain;
var shown_1: f32;
var param_77: Bead;
var param_78: f32;
var param_79: f32;
var param_80: f32;
var length_: f32;
var param_81: Bead;
var param_82: Chain;
var param_83: Stroke;
var param_84: f32;
var param_85: f32;
var phi_1638_: bool;
let _e25 = (*bead_6).chain;
if (_e25 == 4294967295u) {
let _e28 = (*bead_6).shown;
return _e28;
}
let _e30 = (*bead_6).chain;
let _e33 = unnamed_3.chains[_e30];
chain_7.first_point = _e33.first_point;
chain_7.count = _e33.count;
chain_7.first_slot = _e33.first_slot;
chain_7.slots = _e33.slots;
chain_7.extent = _e33.extent;
chain_7.key = _e33.key;
chain_7.closed = _e33.closed;
chain_7.hole = _e33.hole;
let _e50 = (*bead_6);
param_75 = _e50;
let _e51 = chain_7;
param_76 = _e51;
let _e52 = room_for_dash_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_75), (&param_76));
part = _e52;
let _e54 = part[1u];
let _e56 = part[0u];
let _e58 = (*bead_6);
param_77 = _e58;
param_78 = (_e54 - _e56);
param_79 = 0.3f;
param_80 = 0.5f;
let _e59 = shown_with_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b_f1_u003b_f1_u003b((&param_77), (&param_78), (&param_79), (&param_80));
shown_1 = _e59;
let _e60 = (*bead_6);
param_81 = _e60;
let _e61 = chain_7;
param_82 = _e61;
let _e62 = dash_length_u0028_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_81), (&param_82));
length_ = _e62;
let _e64 = (*bead_6).size;
let _e66 = shown_1;
let _e70 = (*stroke_5).radius;
(*stroke_5).radius = (_e70 * sqrt(min(abs(_e64), _e66)));
let _e73 = shown_1;
let _e74 = (_e73 > 0.05f);
phi_1638_ = _e74;
if _e74 {
let _e76 = part[1u];
let _e78 = part[0u];
phi_1638_ = (_e76 > _e78);
}
let _e81 = phi_1638_;
if _e81 {
let _e83 = (*bead_6).arc;
let _e85 = part[0u];
let _e87 = length_;
let _e91 = part[1u];
let _e93 = part[0u];
let _e95 = length_;
let _e97 = (*stroke_5);
param_83 = _e97;
param_84 = (_e83 + ((_e85 - 0.5f) * _e87));
param_85 = ((_e91 - _e93) * _e95);
add_stretch_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b_f1_u003b((&param_83), (&param_84), (&param_85));
}
let _e98 = shown_1;
return _e98;
}
fn stroke_of_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b_vu2_u003b(pen_1: ptr<function, Pen>, mark: ptr<function, vec2<u32>>) -> Stroke {
let _e6 = (*mark);
let _e8 = (*pen_1).label;
let _e10 = (*pen_1).radius;
return Stroke(vec2<f32>(0f, 0f), vec2<f32>(0f, 0f), vec2<f32>(0f, 1000000f), vec2<f32>(0f, 1000000f), vec2<f32>(0f, 0f), _e6, 0u, _e8, _e10, 0f, 0f, 0u);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_1: u32;
var turn_3: u32;
var after: u32;
var middle: u32;
var param_86: u32;
var bead_7: Bead;
var stroke_6: Stroke;
var param_87: Pen;
var param_88: vec2<u32>;
var local_14: f32;
var param_89: Stroke;
var param_90: Bead;
var param_91: Stroke;
var param_92: Bead;
var phi_1704_: bool;
let _e28 = thread_index_u0028_();
let _e30 = gl_WorkGroupID_1[2u];
let _e34 = unnamed_4.steps[_e30].count;
if (_e28 >= _e34) {
return;
}
let _e37 = gl_WorkGroupID_1[2u];
let _e41 = unnamed_4.steps[_e37].first;
let _e42 = thread_index_u0028_();
index_1 = (_e41 + _e42);
let _e45 = gl_WorkGroupID_1[2u];
let _e49 = unnamed_4.steps[_e45].first_figure;
which = _e49;
turn_3 = 0u;
let _e51 = gl_WorkGroupID_1[2u];
let _e55 = unnamed_4.steps[_e51].end_figure;
after = _e55;
loop {
let _e56 = turn_3;
let _e57 = (_e56 < 32u);
phi_1704_ = _e57;
if _e57 {
let _e58 = after;
let _e59 = which;
phi_1704_ = ((_e58 - _e59) > 1u);
}
let _e63 = phi_1704_;
if _e63 {
let _e64 = which;
let _e65 = after;
middle = ((_e64 + _e65) / 2u);
let _e68 = middle;
let _e73 = unnamed_6.figures[_e68].marks.first;
let _e74 = index_1;
if (_e73 <= _e74) {
let _e76 = middle;
which = _e76;
} else {
let _e77 = middle;
after = _e77;
}
continue;
} else {
break;
}
continuing {
let _e78 = turn_3;
turn_3 = (_e78 + u32(1i));
}
}
let _e81 = which;
let _e84 = unnamed_6.figures[_e81];
figure.pen.label = _e84.pen.label;
figure.pen.style = _e84.pen.style;
figure.pen.flat_caps = _e84.pen.flat_caps;
figure.pen.radius = _e84.pen.radius;
figure.pen.period = _e84.pen.period;
figure.pen.dash = _e84.pen.dash;
figure.pen.phase = _e84.pen.phase;
figure.pen.speed = _e84.pen.speed;
figure.back.from_ = _e84.back.from_;
figure.back.to = _e84.back.to;
figure.back.factor = _e84.back.factor;
figure.onward.from_ = _e84.onward.from_;
figure.onward.to = _e84.onward.to;
figure.onward.factor = _e84.onward.factor;
figure.roll = _e84.roll;
figure.march = _e84.march;
figure.pace = _e84.pace;
figure.rigid = _e84.rigid;
figure.fresh = _e84.fresh;
figure.slot_words = _e84.slot_words;
figure.point_grid.first = _e84.point_grid.first;
figure.point_grid.count = _e84.point_grid.count;
figure.mark_grid.first = _e84.mark_grid.first;
figure.mark_grid.count = _e84.mark_grid.count;
figure.sides.first = _e84.sides.first;
figure.sides.count = _e84.sides.count;
figure.chains.first = _e84.chains.first;
figure.chains.count = _e84.chains.count;
figure.points.first = _e84.points.first;
figure.points.count = _e84.points.count;
figure.slots.first = _e84.slots.first;
figure.slots.count = _e84.slots.count;
figure.landings.first = _e84.landings.first;
figure.landings.count = _e84.landings.count;
figure.old_marks.first = _e84.old_marks.first;
figure.old_marks.count = _e84.old_marks.count;
figure.guides.first = _e84.guides.first;
figure.guides.count = _e84.guides.count;
figure.marks.first = _e84.marks.first;
figure.marks.count = _e84.marks.count;
let _e191 = index_1;
let _e194 = figure.marks.first;
param_86 = 5u;
let _e196 = tally_u0028_u1_u003b((&param_86));
let _e199 = atomicLoad((&unnamed_1.words[_e196]));
if ((_e191 - _e194) >= _e199) {
let _e201 = index_1;
unnamed_2.marks[_e201].size = 0f;
return;
}
let _e205 = index_1;
let _e208 = unnamed_2.marks[_e205];
bead_7.position = _e208.position;
bead_7.normal = _e208.normal;
bead_7.size = _e208.size;
bead_7.slide = _e208.slide;
bead_7.rank = _e208.rank;
bead_7.was_shown = _e208.was_shown;
bead_7.shown = _e208.shown;
bead_7.hasty = _e208.hasty;
bead_7.depth = _e208.depth;
bead_7.chain = _e208.chain;
bead_7.arc = _e208.arc;
bead_7.next_in_grid = _e208.next_in_grid;
let _e233 = index_1;
let _e236 = figure.pen;
param_87 = _e236;
param_88 = vec2<u32>(0u, _e233);
let _e237 = stroke_of_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f11_u003b_vu2_u003b((&param_87), (&param_88));
stroke_6 = _e237;
let _e238 = index_1;
let _e241 = figure.pen.style;
if (_e241 == 1u) {
let _e243 = stroke_6;
param_89 = _e243;
let _e244 = bead_7;
param_90 = _e244;
let _e245 = add_dash_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_89), (&param_90));
local_14 = _e245;
} else {
let _e246 = stroke_6;
param_91 = _e246;
let _e247 = bead_7;
param_92 = _e247;
let _e248 = add_dot_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_struct_u002d_Bead_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_91), (&param_92));
local_14 = _e248;
}
let _e249 = local_14;
unnamed_2.marks[_e238].shown = _e249;
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
"outline/tracker/weigh.comp": { bindings: [2, 3, 0, 5, 1], code: `
struct Share {
first: u32,
count: u32,
}
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
}
struct Seat {
carried: vec2<f32>,
slot: u32,
offset: f32,
size: f32,
slide: f32,
rank: u32,
shown: f32,
unrest: f32,
fate: u32,
role: u32,
last_arc: f32,
neighbours: vec2<i32>,
}
struct WordList {
words: array<u32>,
}
struct Pen {
label: u32,
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Figure {
pen: Pen,
back: Motion,
onward: Motion,
roll: f32,
march: f32,
pace: f32,
rigid: f32,
fresh: u32,
slot_words: u32,
point_grid: Share,
mark_grid: Share,
sides: Share,
chains: Share,
points: Share,
slots: Share,
landings: Share,
old_marks: Share,
guides: Share,
marks: Share,
}
struct ChainList {
chains: array<Chain>,
}
struct Step {
frame_size: vec2<f32>,
first_figure: u32,
end_figure: u32,
first: u32,
count: u32,
steering: u32,
slots: u32,
stroke_capacity: u32,
counter: u32,
source: u32,
target_: u32,
span: u32,
radix: u32,
unused: vec2<u32>,
}
struct StepBlock {
steps: array<Step, 1>,
}
struct SeatList {
seats: array<Seat>,
}
struct FigureList {
figures: array<Figure>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
var<private> which: u32;
@group(0) @binding(2)
var<storage, read_write> unnamed: WordList;
var<private> figure: Figure;
var<private> chain_index: u32;
var<private> chain_1: Chain;
@group(0) @binding(3)
var<storage, read_write> unnamed_1: ChainList;
var<private> home: i32;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
var<private> gl_WorkGroupID_1: vec3<u32>;
@group(0) @binding(5)
var<storage, read_write> unnamed_3: SeatList;
var<private> row: array<Seat, 11>;
@group(0) @binding(1)
var<storage> unnamed_4: FigureList;
fn gap_between_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one: ptr<function, Seat>, next: ptr<function, Seat>) -> f32 {
let _e4 = (*next).offset;
let _e6 = (*one).offset;
let _e10 = figure.pen.period;
return ((_e4 - _e6) / _e10);
}
fn has_gap_u0028_i1_u003b(i: ptr<function, i32>) -> bool {
var phi_559_: bool;
let _e4 = (*i);
let _e7 = row[_e4].size;
let _e8 = (_e7 != 0f);
phi_559_ = _e8;
if _e8 {
let _e9 = (*i);
let _e13 = row[(_e9 + 1i)].size;
phi_559_ = (_e13 != 0f);
}
let _e16 = phi_559_;
return _e16;
}
fn excess_u0028_i1_u003b(i_1: ptr<function, i32>) -> f32 {
var param: i32;
var local: f32;
var param_1: Seat;
var param_2: Seat;
let _e10 = (*i_1);
param = _e10;
let _e11 = has_gap_u0028_i1_u003b((&param));
if _e11 {
let _e12 = (*i_1);
let _e13 = (*i_1);
let _e16 = row[_e12];
param_1 = _e16;
let _e18 = row[(_e13 + 1i)];
param_2 = _e18;
let _e19 = gap_between_u0028_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Seat_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_1), (&param_2));
let _e20 = (*i_1);
let _e23 = row[_e20].size;
let _e26 = (*i_1);
let _e30 = row[(_e26 + 1i)].size;
local = (_e19 - ((select(0f, 1f, (_e23 > 0f)) + select(0f, 1f, (_e30 > 0f))) / 2f));
} else {
local = 0f;
}
let _e36 = local;
return _e36;
}
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(chain: ptr<function, Chain>) -> f32 {
let _e2 = (*chain).extent;
let _e4 = (*chain).slots;
return (_e2 / f32(_e4));
}
fn is_uneven_u0028_() -> bool {
var best: f32;
var local_1: f32;
var param_3: Chain;
var uneven: bool;
var i_2: i32;
var param_4: i32;
var local_2: bool;
var param_5: i32;
var phi_874_: bool;
let _e21 = chain_1.closed;
if (_e21 != 0u) {
let _e23 = chain_1;
param_3 = _e23;
let _e24 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_3));
let _e28 = figure.pen.period;
local_1 = (((2f * _e24) / _e28) - 1f);
} else {
local_1 = 0f;
}
let _e31 = local_1;
best = _e31;
let _e34 = row[5i].size;
uneven = (_e34 < 0f);
i_2 = 3i;
loop {
let _e36 = i_2;
if (_e36 < 7i) {
let _e38 = uneven;
phi_874_ = _e38;
if !(_e38) {
let _e40 = i_2;
param_4 = _e40;
let _e41 = has_gap_u0028_i1_u003b((&param_4));
if _e41 {
let _e42 = i_2;
param_5 = _e42;
let _e43 = excess_u0028_i1_u003b((&param_5));
let _e44 = best;
local_2 = (abs((_e43 - _e44)) > 0.12f);
} else {
let _e49 = chain_1.closed;
local_2 = (_e49 != 0u);
}
let _e51 = local_2;
phi_874_ = _e51;
}
let _e53 = phi_874_;
uneven = _e53;
continue;
} else {
break;
}
continuing {
let _e54 = i_2;
i_2 = (_e54 + 1i);
}
}
let _e56 = uneven;
return _e56;
}
fn whim_u0028_i1_u003b(i_3: ptr<function, i32>) -> f32 {
let _e4 = (*i_3);
let _e7 = row[_e4].rank;
return (f32((_e7 & 65535u)) * 0.0000001f);
}
fn is_settled_u0028_i1_u003b(i_4: ptr<function, i32>) -> bool {
var phi_633_: bool;
let _e4 = (*i_4);
let _e7 = row[_e4].size;
let _e8 = (_e7 == 0f);
phi_633_ = _e8;
if !(_e8) {
let _e10 = (*i_4);
let _e13 = row[_e10].size;
phi_633_ = (_e13 == 1f);
}
let _e16 = phi_633_;
return _e16;
}
fn pair_u0028_i1_u003b(i_5: ptr<function, i32>) -> f32 {
var param_6: i32;
var param_7: i32;
var param_8: i32;
let _e6 = (*i_5);
param_6 = (_e6 - 1i);
let _e8 = excess_u0028_i1_u003b((&param_6));
let _e10 = (*i_5);
param_7 = _e10;
let _e11 = excess_u0028_i1_u003b((&param_7));
let _e13 = (*i_5);
param_8 = _e13;
let _e14 = whim_u0028_i1_u003b((&param_8));
return (((2f + _e8) + _e11) + _e14);
}
fn calm_fate_u0028_() -> u32 {
var marks: f32;
var gap: f32;
var param_9: i32;
var around: f32;
var param_10: i32;
var alone: bool;
var param_11: i32;
var param_12: i32;
var param_13: i32;
var sum: f32;
var widest: bool;
var param_14: i32;
var narrowest: bool;
var settled: bool;
var i_6: i32;
var param_15: i32;
var param_16: i32;
var param_17: i32;
var param_18: i32;
var param_19: i32;
var param_20: i32;
var param_21: i32;
var mean: f32;
var slack: f32;
var local_3: u32;
var local_4: u32;
var phi_660_: bool;
var phi_682_: bool;
var phi_687_: bool;
var phi_702_: bool;
var phi_752_: bool;
var phi_770_: bool;
var phi_771_: bool;
var phi_778_: bool;
var phi_816_: bool;
let _e47 = chain_1.slots;
marks = f32((_e47 / 2u));
param_9 = 5i;
let _e50 = excess_u0028_i1_u003b((&param_9));
gap = (1f + _e50);
param_10 = 5i;
let _e52 = pair_u0028_i1_u003b((&param_10));
around = _e52;
let _e54 = chain_1.closed;
let _e55 = (_e54 != 0u);
phi_660_ = _e55;
if _e55 {
let _e58 = row[6i].rank;
let _e61 = row[5i].rank;
phi_660_ = (_e58 == _e61);
}
let _e64 = phi_660_;
alone = _e64;
let _e67 = row[5i].size;
if (_e67 < 0f) {
return 0u;
}
let _e69 = alone;
let _e71 = around;
let _e73 = (!(_e69) && (_e71 < 1.25f));
phi_682_ = _e73;
if _e73 {
let _e74 = around;
param_11 = 4i;
let _e75 = pair_u0028_i1_u003b((&param_11));
param_12 = 6i;
let _e76 = pair_u0028_i1_u003b((&param_12));
phi_682_ = (_e74 <= min(_e75, _e76));
}
let _e80 = phi_682_;
phi_687_ = _e80;
if _e80 {
param_13 = 5i;
let _e81 = is_settled_u0028_i1_u003b((&param_13));
phi_687_ = _e81;
}
let _e83 = phi_687_;
if _e83 {
return 2u;
}
let _e84 = gap;
let _e85 = alone;
let _e87 = (_e84 > select(1.55f, 1.6f, _e85));
phi_702_ = _e87;
if _e87 {
let _e90 = row[6i].size;
phi_702_ = (_e90 > 0f);
}
let _e93 = phi_702_;
if _e93 {
return 1u;
}
sum = 0f;
param_14 = 5i;
let _e94 = has_gap_u0028_i1_u003b((&param_14));
widest = _e94;
narrowest = true;
settled = true;
i_6 = 1i;
loop {
let _e95 = i_6;
if (_e95 <= 9i) {
let _e97 = i_6;
param_15 = _e97;
let _e98 = excess_u0028_i1_u003b((&param_15));
let _e99 = sum;
sum = (_e99 + _e98);
let _e101 = widest;
phi_752_ = _e101;
if _e101 {
let _e102 = i_6;
param_16 = _e102;
let _e103 = excess_u0028_i1_u003b((&param_16));
let _e104 = i_6;
param_17 = _e104;
let _e105 = whim_u0028_i1_u003b((&param_17));
param_18 = 5i;
let _e107 = excess_u0028_i1_u003b((&param_18));
param_19 = 5i;
let _e108 = whim_u0028_i1_u003b((&param_19));
let _e110 = i_6;
let _e113 = row[_e110].rank;
let _e116 = row[5i].rank;
phi_752_ = ((_e103 + _e105) <= ((_e107 + _e108) + (0.00001f * select(0f, 1f, (_e113 == _e116)))));
}
let _e123 = phi_752_;
widest = _e123;
let _e124 = narrowest;
phi_771_ = _e124;
if _e124 {
let _e125 = i_6;
param_20 = _e125;
let _e126 = pair_u0028_i1_u003b((&param_20));
let _e127 = around;
let _e128 = (_e126 >= _e127);
phi_770_ = _e128;
if !(_e128) {
let _e130 = i_6;
let _e133 = row[_e130].rank;
let _e136 = row[5i].rank;
phi_770_ = (_e133 == _e136);
}
let _e139 = phi_770_;
phi_771_ = _e139;
}
let _e141 = phi_771_;
narrowest = _e141;
let _e142 = settled;
phi_778_ = _e142;
if _e142 {
let _e143 = i_6;
param_21 = _e143;
let _e144 = is_settled_u0028_i1_u003b((&param_21));
phi_778_ = _e144;
}
let _e146 = phi_778_;
settled = _e146;
continue;
} else {
break;
}
continuing {
let _e147 = i_6;
i_6 = (_e147 + 1i);
}
}
let _e149 = sum;
mean = (_e149 / 9f);
let _e151 = marks;
slack = max(0.1f, (0.65f / _e151));
let _e154 = settled;
if !(_e154) {
local_3 = 0u;
} else {
let _e156 = widest;
let _e157 = mean;
let _e158 = slack;
if (_e156 && (_e157 > _e158)) {
local_4 = 1u;
} else {
let _e161 = narrowest;
let _e162 = alone;
let _e164 = (_e161 && !(_e162));
phi_816_ = _e164;
if _e164 {
let _e165 = mean;
let _e166 = slack;
phi_816_ = (_e165 < -(_e166));
}
let _e170 = phi_816_;
local_4 = select(0u, 2u, _e170);
}
let _e172 = local_4;
local_3 = _e172;
}
let _e173 = local_3;
return _e173;
}
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e4 = figure.slot_words;
let _e5 = (*slot);
let _e8 = figure.slots.first;
return (_e4 + ((_e5 - _e8) * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_1: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
var param_22: u32;
let _e4 = (*slot_1);
param_22 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_22));
let _e7 = (*kind);
return ((_e5 + 1u) + _e7);
}
fn is_seated_u0028_u1_u003b_u1_u003b(slot_2: ptr<function, u32>, kind_1: ptr<function, u32>) -> bool {
var claim: u32;
var local_5: u32;
var param_23: u32;
var param_24: u32;
let _e10 = (*slot_2);
if (_e10 == 4294967295u) {
let _e13 = chain_1.first_slot;
local_5 = _e13;
} else {
let _e14 = (*slot_2);
local_5 = _e14;
}
let _e15 = local_5;
param_23 = _e15;
let _e16 = (*kind_1);
param_24 = _e16;
let _e17 = claim_word_u0028_u1_u003b_u1_u003b((&param_23), (&param_24));
let _e20 = unnamed.words[_e17];
claim = _e20;
let _e21 = claim;
let _e23 = (*slot_2);
return ((_e21 != 0u) && (_e23 != 4294967295u));
}
fn slot_at_u0028_i1_u003b(steps: ptr<function, i32>) -> u32 {
var rounds: i32;
var n: u32;
var local_6: u32;
let _e9 = chain_1.closed;
let _e11 = home;
let _e12 = (*steps);
let _e17 = chain_1.slots;
rounds = (bitcast<i32>(_e9) * i32(floor(((f32((_e11 + _e12)) + 0.5f) / f32(_e17)))));
let _e23 = home;
let _e24 = (*steps);
let _e26 = rounds;
let _e28 = chain_1.slots;
n = bitcast<u32>(((_e23 + _e24) - (_e26 * bitcast<i32>(_e28))));
let _e33 = n;
let _e35 = chain_1.slots;
if (_e33 < _e35) {
let _e38 = chain_1.first_slot;
let _e39 = n;
local_6 = (_e38 + _e39);
} else {
local_6 = 4294967295u;
}
let _e41 = local_6;
return _e41;
}
fn seat_index_u0028_u1_u003b_u1_u003b(slot_3: ptr<function, u32>, kind_2: ptr<function, u32>) -> u32 {
let _e5 = (*kind_2);
let _e7 = gl_WorkGroupID_1[2u];
let _e11 = unnamed_2.steps[_e7].slots;
let _e13 = (*slot_3);
return ((_e5 * _e11) + _e13);
}
fn seat_at_u0028_i1_u003b_u1_u003b(steps_1: ptr<function, i32>, kind_3: ptr<function, u32>) -> Seat {
var seat: Seat;
var param_25: i32;
var param_26: u32;
var param_27: u32;
var param_28: Chain;
let _e9 = (*steps_1);
param_25 = _e9;
let _e10 = slot_at_u0028_i1_u003b((&param_25));
param_26 = _e10;
let _e11 = (*kind_3);
param_27 = _e11;
let _e12 = seat_index_u0028_u1_u003b_u1_u003b((&param_26), (&param_27));
let _e15 = unnamed_3.seats[_e12];
seat.carried = _e15.carried;
seat.slot = _e15.slot;
seat.offset = _e15.offset;
seat.size = _e15.size;
seat.slide = _e15.slide;
seat.rank = _e15.rank;
seat.shown = _e15.shown;
seat.unrest = _e15.unrest;
seat.fate = _e15.fate;
seat.role = _e15.role;
seat.last_arc = _e15.last_arc;
seat.neighbours = _e15.neighbours;
let _e40 = (*steps_1);
let _e42 = chain_1;
param_28 = _e42;
let _e43 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_28));
let _e46 = seat.offset;
seat.offset = (_e46 + (f32(_e40) * _e43));
let _e49 = seat;
return _e49;
}
fn find_row_u0028_() -> vec2<i32> {
var param_29: i32;
var param_30: u32;
var way: i32;
var seated: u32;
var i_7: i32;
var param_31: i32;
var param_32: u32;
var param_33: u32;
var nearest: vec2<i32>;
var local_7: i32;
var i_8: i32;
var local_8: i32;
var param_34: i32;
var param_35: u32;
param_29 = 0i;
param_30 = 0u;
let _e25 = seat_at_u0028_i1_u003b_u1_u003b((&param_29), (&param_30));
row[5i] = _e25;
way = -1i;
loop {
let _e27 = way;
if (_e27 <= 1i) {
seated = 0u;
i_7 = 1i;
loop {
let _e29 = i_7;
if (_e29 <= 14i) {
let _e31 = i_7;
let _e32 = way;
param_31 = (_e31 * _e32);
let _e34 = slot_at_u0028_i1_u003b((&param_31));
param_32 = _e34;
param_33 = 0u;
let _e35 = is_seated_u0028_u1_u003b_u1_u003b((&param_32), (&param_33));
let _e37 = i_7;
let _e41 = seated;
seated = (_e41 | (select(0u, 1u, _e35) << u32(bitcast<u32>(_e37))));
continue;
} else {
break;
}
continuing {
let _e43 = i_7;
i_7 = (_e43 + 1i);
}
}
let _e45 = way;
let _e48 = seated;
if (_e48 != 0u) {
let _e50 = seated;
let _e54 = way;
local_7 = (bitcast<i32>(bitcast<u32>(firstTrailingBit(_e50))) * _e54);
} else {
local_7 = 0i;
}
let _e56 = local_7;
nearest[((_e45 + 1i) / 2i)] = _e56;
i_8 = 1i;
loop {
let _e58 = i_8;
if (_e58 <= 5i) {
let _e60 = i_8;
let _e61 = way;
let _e64 = seated;
if (_e64 != 0u) {
let _e66 = seated;
let _e70 = way;
local_8 = (bitcast<i32>(bitcast<u32>(firstTrailingBit(_e66))) * _e70);
} else {
local_8 = 0i;
}
let _e72 = local_8;
param_34 = _e72;
param_35 = 0u;
let _e73 = seat_at_u0028_i1_u003b_u1_u003b((&param_34), (&param_35));
row[(5i + (_e60 * _e61))] = _e73;
let _e75 = i_8;
let _e76 = way;
let _e78 = (5i + (_e75 * _e76));
let _e79 = seated;
let _e84 = row[_e78].size;
row[_e78].size = (_e84 * select(0f, 1f, (_e79 != 0u)));
let _e88 = seated;
let _e90 = seated;
seated = (_e90 & (_e88 - 1u));
continue;
} else {
break;
}
continuing {
let _e92 = i_8;
i_8 = (_e92 + 1i);
}
}
continue;
} else {
break;
}
continuing {
let _e94 = way;
way = (_e94 + 2i);
}
}
let _e96 = nearest;
return _e96;
}
fn enter_u0028_u1_u003b(slot_4: ptr<function, u32>) {
var param_36: u32;
let _e7 = (*slot_4);
param_36 = _e7;
let _e8 = slot_word_u0028_u1_u003b((&param_36));
let _e11 = unnamed.words[_e8];
chain_index = _e11;
let _e12 = chain_index;
let _e15 = unnamed_1.chains[_e12];
chain_1.first_point = _e15.first_point;
chain_1.count = _e15.count;
chain_1.first_slot = _e15.first_slot;
chain_1.slots = _e15.slots;
chain_1.extent = _e15.extent;
chain_1.key = _e15.key;
chain_1.closed = _e15.closed;
chain_1.hole = _e15.hole;
let _e32 = (*slot_4);
let _e34 = chain_1.first_slot;
home = bitcast<i32>((_e32 - _e34));
return;
}
fn tally_u0028_u1_u003b(counter: ptr<function, u32>) -> u32 {
let _e4 = which;
let _e7 = (*counter);
return (((_e4 + 1u) * 16u) + _e7);
}
fn is_whole_u0028_() -> bool {
var counts: vec4<u32>;
var param_37: u32;
var param_38: u32;
var param_39: u32;
var param_40: u32;
var param_41: u32;
param_37 = 0u;
let _e13 = tally_u0028_u1_u003b((&param_37));
let _e16 = unnamed.words[_e13];
param_38 = 2u;
let _e17 = tally_u0028_u1_u003b((&param_38));
let _e20 = unnamed.words[_e17];
param_39 = 3u;
let _e21 = tally_u0028_u1_u003b((&param_39));
let _e24 = unnamed.words[_e21];
param_40 = 4u;
let _e25 = tally_u0028_u1_u003b((&param_40));
let _e28 = unnamed.words[_e25];
counts = vec4<u32>(_e16, _e20, _e24, _e28);
let _e31 = counts[0u];
param_41 = 1u;
let _e32 = tally_u0028_u1_u003b((&param_41));
let _e35 = unnamed.words[_e32];
counts[0u] = max(_e31, _e35);
let _e38 = counts;
let _e41 = figure.sides.count;
let _e44 = figure.chains.count;
let _e47 = figure.points.count;
let _e50 = figure.slots.count;
return all((_e38 <= vec4<u32>(_e41, _e44, _e47, _e50)));
}
fn is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b(counter_1: ptr<function, u32>, share: ptr<function, Share>, index: ptr<function, u32>) -> bool {
var count: u32;
var param_42: u32;
var phi_149_: bool;
let _e6 = (*counter_1);
param_42 = _e6;
let _e7 = tally_u0028_u1_u003b((&param_42));
let _e10 = unnamed.words[_e7];
count = _e10;
let _e11 = count;
let _e13 = (*share).count;
let _e14 = (_e11 <= _e13);
phi_149_ = _e14;
if _e14 {
let _e15 = (*index);
let _e17 = (*share).first;
let _e19 = count;
phi_149_ = ((_e15 - _e17) < _e19);
}
let _e22 = phi_149_;
return _e22;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var slot_5: u32;
var turn: u32;
var after: u32;
var middle: u32;
var param_43: u32;
var param_44: Share;
var param_45: u32;
var param_46: u32;
var param_47: u32;
var param_48: u32;
var param_49: u32;
var param_50: u32;
var fate: u32;
var param_51: u32;
var param_52: u32;
var phi_920_: bool;
var phi_1077_: bool;
var phi_1112_: bool;
var phi_1113_: bool;
var phi_1128_: bool;
let _e33 = thread_index_u0028_();
let _e35 = gl_WorkGroupID_1[2u];
let _e39 = unnamed_2.steps[_e35].count;
if (_e33 >= _e39) {
return;
}
let _e42 = gl_WorkGroupID_1[2u];
let _e46 = unnamed_2.steps[_e42].first;
let _e47 = thread_index_u0028_();
slot_5 = (_e46 + _e47);
let _e50 = gl_WorkGroupID_1[2u];
let _e54 = unnamed_2.steps[_e50].first_figure;
which = _e54;
turn = 0u;
let _e56 = gl_WorkGroupID_1[2u];
let _e60 = unnamed_2.steps[_e56].end_figure;
after = _e60;
loop {
let _e61 = turn;
let _e62 = (_e61 < 32u);
phi_920_ = _e62;
if _e62 {
let _e63 = after;
let _e64 = which;
phi_920_ = ((_e63 - _e64) > 1u);
}
let _e68 = phi_920_;
if _e68 {
let _e69 = which;
let _e70 = after;
middle = ((_e69 + _e70) / 2u);
let _e73 = middle;
let _e78 = unnamed_4.figures[_e73].slots.first;
let _e79 = slot_5;
if (_e78 <= _e79) {
let _e81 = middle;
which = _e81;
} else {
let _e82 = middle;
after = _e82;
}
continue;
} else {
break;
}
continuing {
let _e83 = turn;
turn = (_e83 + u32(1i));
}
}
let _e86 = which;
let _e89 = unnamed_4.figures[_e86];
figure.pen.label = _e89.pen.label;
figure.pen.style = _e89.pen.style;
figure.pen.flat_caps = _e89.pen.flat_caps;
figure.pen.radius = _e89.pen.radius;
figure.pen.period = _e89.pen.period;
figure.pen.dash = _e89.pen.dash;
figure.pen.phase = _e89.pen.phase;
figure.pen.speed = _e89.pen.speed;
figure.back.from_ = _e89.back.from_;
figure.back.to = _e89.back.to;
figure.back.factor = _e89.back.factor;
figure.onward.from_ = _e89.onward.from_;
figure.onward.to = _e89.onward.to;
figure.onward.factor = _e89.onward.factor;
figure.roll = _e89.roll;
figure.march = _e89.march;
figure.pace = _e89.pace;
figure.rigid = _e89.rigid;
figure.fresh = _e89.fresh;
figure.slot_words = _e89.slot_words;
figure.point_grid.first = _e89.point_grid.first;
figure.point_grid.count = _e89.point_grid.count;
figure.mark_grid.first = _e89.mark_grid.first;
figure.mark_grid.count = _e89.mark_grid.count;
figure.sides.first = _e89.sides.first;
figure.sides.count = _e89.sides.count;
figure.chains.first = _e89.chains.first;
figure.chains.count = _e89.chains.count;
figure.points.first = _e89.points.first;
figure.points.count = _e89.points.count;
figure.slots.first = _e89.slots.first;
figure.slots.count = _e89.slots.count;
figure.landings.first = _e89.landings.first;
figure.landings.count = _e89.landings.count;
figure.old_marks.first = _e89.old_marks.first;
figure.old_marks.count = _e89.old_marks.count;
figure.guides.first = _e89.guides.first;
figure.guides.count = _e89.guides.count;
figure.marks.first = _e89.marks.first;
figure.marks.count = _e89.marks.count;
param_43 = 4u;
let _e197 = figure.slots;
param_44 = _e197;
let _e198 = slot_5;
param_45 = _e198;
let _e199 = is_taken_u0028_u1_u003b_struct_u002d_Share_u002d_u1_u002d_u11_u003b_u1_u003b((&param_43), (&param_44), (&param_45));
let _e200 = !(_e199);
phi_1077_ = _e200;
if !(_e200) {
let _e202 = is_whole_u0028_();
phi_1077_ = !(_e202);
}
let _e205 = phi_1077_;
if _e205 {
return;
}
let _e206 = slot_5;
param_46 = _e206;
enter_u0028_u1_u003b((&param_46));
let _e207 = slot_5;
param_47 = _e207;
param_48 = 0u;
let _e208 = is_seated_u0028_u1_u003b_u1_u003b((&param_47), (&param_48));
if !(_e208) {
return;
}
let _e210 = slot_5;
param_49 = _e210;
param_50 = 0u;
let _e211 = seat_index_u0028_u1_u003b_u1_u003b((&param_49), (&param_50));
let _e212 = find_row_u0028_();
unnamed_3.seats[_e211].neighbours = _e212;
let _e216 = calm_fate_u0028_();
fate = _e216;
let _e219 = row[5i].unrest;
let _e220 = (_e219 >= 1f);
phi_1113_ = _e220;
if _e220 {
let _e221 = fate;
let _e222 = (_e221 != 0u);
phi_1112_ = _e222;
if !(_e222) {
let _e224 = is_uneven_u0028_();
phi_1112_ = _e224;
}
let _e226 = phi_1112_;
phi_1113_ = _e226;
}
let _e228 = phi_1113_;
if _e228 {
fate = 3u;
}
let _e230 = chain_1.hole;
let _e231 = (_e230 != 0u);
phi_1128_ = _e231;
if _e231 {
let _e233 = chain_1.extent;
let _e236 = figure.pen.period;
phi_1128_ = (_e233 < (_e236 * 1.1f));
}
let _e240 = phi_1128_;
if _e240 {
fate = 2u;
}
let _e241 = slot_5;
param_51 = _e241;
param_52 = 0u;
let _e242 = seat_index_u0028_u1_u003b_u1_u003b((&param_51), (&param_52));
let _e243 = fate;
unnamed_3.seats[_e242].fate = _e243;
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(workgroup_id) gl_WorkGroupID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_WorkGroupID_1 = gl_WorkGroupID;
main_1();
}
` },
};
