// Generated from ports/three/shaders; checksum f0a8608d. See docs/engines.md.

export const passes = {
"pack": { bindings: [0, 3, 4, 1, 2], code: `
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
struct Args {
pixel_size: vec2<f32>,
which: f32,
grain: f32,
}
struct TileList {
tiles: array<Tile>,
}
struct MaskList {
mask: array<u32>,
}
@group(0) @binding(0)
var<uniform> unnamed: Args;
@group(0) @binding(3)
var picture: texture_2d<f32>;
@group(0) @binding(4)
var bilinear: sampler;
@group(0) @binding(1)
var<storage> unnamed_1: TileList;
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(2)
var<storage, read_write> unnamed_2: MaskList;
fn pack_flow_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b_vf2_u003b(tile: ptr<function, Tile>, nearness: ptr<function, f32>, flow: ptr<function, vec2<f32>>) -> u32 {
var steps: vec2<u32>;
let _e13 = (*flow);
let _e15 = (*tile).flow_step;
steps = (bitcast<vec2<u32>>(vec2<i32>(clamp(round((_e13 / vec2(_e15))), vec2(-1023f), vec2(1023f)))) & vec2(2047u));
let _e26 = (*nearness);
let _e33 = steps[0u];
let _e38 = steps[1u];
return (((u32((1f + (1022f * _e26))) << u32(22i)) | (_e33 << u32(11i))) | _e38);
}
fn cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_1: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
let _e7 = (*tile_1).cells;
let _e9 = (*pixel)[1u];
let _e14 = (*tile_1).size[0u];
let _e19 = (*pixel)[0u];
return (_e7 + (bitcast<u32>((((_e9 >> u32(2i)) * (_e14 >> u32(2i))) + (_e19 >> u32(2i)))) * 2u));
}
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(tile_2: ptr<function, Tile>) -> u32 {
let _e5 = (*tile_2).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b(tile_3: ptr<function, Tile>, pixel_1: ptr<function, vec2<i32>>) -> u32 {
var param: Tile;
let _e10 = (*tile_3).blocks.first;
let _e13 = (*pixel_1)[1u];
let _e15 = (*tile_3);
param = _e15;
let _e16 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param));
let _e21 = (*pixel_1)[0u];
return ((((_e10 * 2u) + (bitcast<u32>(_e13) * _e16)) * 16u) + bitcast<u32>((_e21 >> u32(1i))));
}
fn samples_for_u0028_f1_u003b(coverage: ptr<function, f32>) -> u32 {
var bits: u32;
let _e12 = (*coverage);
bits = ((1u << u32(u32(((_e12 * 16f) + 0.5f)))) - 1u);
let _e19 = bits;
let _e21 = bits;
let _e26 = bits;
let _e31 = bits;
return ((((_e19 & 15u) | ((_e21 & 240u) << u32(4i))) | ((_e26 & 3840u) << u32(8i))) | ((_e31 & 61440u) << u32(12i)));
}
fn mean_at_u0028_vf2_u003b(middle: ptr<function, vec2<f32>>) -> vec4<f32> {
var sum: vec4<f32>;
var i: i32;
var tap: vec2<f32>;
let _e17 = unnamed.grain;
if (_e17 <= 2f) {
let _e19 = (*middle);
let _e21 = unnamed.pixel_size;
let _e23 = textureSampleLevel(picture, bilinear, (_e19 * _e21), 0f);
return _e23;
}
sum = vec4<f32>(0f, 0f, 0f, 0f);
i = 0i;
loop {
let _e24 = i;
if (_e24 < 4i) {
let _e26 = (*middle);
let _e27 = i;
let _e30 = i;
tap = ((_e26 + (vec2<f32>(f32((_e27 & 1i)), f32((_e30 >> u32(1i)))) * 0.5f)) - vec2(0.25f));
let _e39 = tap;
let _e41 = unnamed.pixel_size;
let _e43 = textureSampleLevel(picture, bilinear, (_e39 * _e41), 0f);
let _e44 = sum;
sum = (_e44 + _e43);
continue;
} else {
break;
}
continuing {
let _e46 = i;
i = (_e46 + 1i);
}
}
let _e48 = sum;
return (_e48 / vec4(4f));
}
fn main_1() {
var tile_4: Tile;
var corner: vec2<i32>;
var nearest: vec3<f32>;
var word: u32;
var i_1: i32;
var pixel_2: vec2<i32>;
var found: vec4<f32>;
var param_1: vec2<f32>;
var param_2: f32;
var param_3: Tile;
var param_4: vec2<i32>;
var param_5: f32;
var cell: u32;
var param_6: Tile;
var param_7: vec2<i32>;
var param_8: Tile;
var param_9: f32;
var param_10: vec2<f32>;
var phi_347_: bool;
var phi_364_: bool;
let _e38 = unnamed.which;
let _e42 = unnamed_1.tiles[u32(_e38)];
tile_4.origin = _e42.origin;
tile_4.size = _e42.size;
tile_4.blocks.first = _e42.blocks.first;
tile_4.blocks.count = _e42.blocks.count;
tile_4.cells = _e42.cells;
tile_4.crossings = _e42.crossings;
tile_4.zoom = _e42.zoom;
tile_4.flow_step = _e42.flow_step;
tile_4.near = _e42.near;
tile_4.far = _e42.far;
tile_4.offset = _e42.offset;
tile_4.holes = _e42.holes;
let _e69 = gl_GlobalInvocationID_1;
corner = (bitcast<vec2<i32>>(_e69.xy) * vec2(4i));
let _e74 = corner;
let _e76 = tile_4.size;
if any((_e74 >= _e76)) {
return;
}
nearest = vec3<f32>(0f, 0f, 0f);
word = 0u;
i_1 = 0i;
loop {
let _e79 = i_1;
if (_e79 < 16i) {
let _e81 = corner;
let _e82 = i_1;
let _e84 = i_1;
pixel_2 = (_e81 + vec2<i32>((_e82 & 3i), (_e84 >> u32(2i))));
let _e89 = pixel_2;
param_1 = (vec2<f32>(_e89) + vec2(0.5f));
let _e93 = mean_at_u0028_vf2_u003b((&param_1));
found = _e93;
let _e95 = pixel_2[0u];
let _e97 = pixel_2[1u];
let _e99 = (min(_e95, _e97) == 0i);
phi_347_ = _e99;
if !(_e99) {
let _e101 = pixel_2;
let _e103 = tile_4.size;
phi_347_ = any((_e101 == (_e103 - vec2(1i))));
}
let _e109 = phi_347_;
if _e109 {
found = vec4<f32>(0f, 0f, 0f, 0f);
}
let _e111 = found[3u];
let _e112 = (_e111 > 0f);
phi_364_ = _e112;
if _e112 {
let _e114 = found[2u];
let _e116 = found[3u];
let _e119 = nearest[2u];
phi_364_ = ((_e114 / _e116) > _e119);
}
let _e122 = phi_364_;
if _e122 {
let _e123 = found;
let _e126 = found[3u];
nearest = (_e123.xyz / vec3(_e126));
}
let _e129 = i_1;
if ((_e129 & 1i) == 0i) {
let _e133 = found[3u];
param_2 = _e133;
let _e134 = samples_for_u0028_f1_u003b((&param_2));
word = _e134;
} else {
let _e135 = tile_4;
param_3 = _e135;
let _e136 = pixel_2;
param_4 = _e136;
let _e137 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_3), (&param_4));
let _e138 = word;
let _e140 = found[3u];
param_5 = _e140;
let _e141 = samples_for_u0028_f1_u003b((&param_5));
unnamed_2.mask[_e137] = (_e138 | (_e141 << u32(4i)));
}
continue;
} else {
break;
}
continuing {
let _e147 = i_1;
i_1 = (_e147 + 1i);
}
}
let _e149 = tile_4;
param_6 = _e149;
let _e150 = corner;
param_7 = _e150;
let _e151 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vi2_u003b((&param_6), (&param_7));
cell = _e151;
let _e152 = cell;
let _e154 = nearest[2u];
unnamed_2.mask[_e152] = bitcast<u32>(min(_e154, 1f));
let _e159 = cell;
let _e162 = nearest[2u];
let _e164 = tile_4;
param_8 = _e164;
param_9 = min(_e162, 1f);
let _e165 = nearest;
param_10 = _e165.xy;
let _e167 = pack_flow_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_struct_u002d_Share_u002d_u1_u002d_u11_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_f1_u003b_vf2_u003b((&param_8), (&param_9), (&param_10));
unnamed_2.mask[(_e159 + 1u)] = _e167;
return;
}
@compute @workgroup_size(8, 8, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"ink": { bindings: [5, 0, 4, 3, 1, 2], code: `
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
struct Args {
from_depth: vec4<f32>,
pixel_width: vec2<f32>,
logarithmic: f32,
capacity: f32,
}
struct Nib {
layer: f32,
halo_layer: f32,
halo: f32,
where_seen: f32,
where_hidden: f32,
offset: f32,
}
struct NibList {
nibs: array<Nib>,
}
struct WordList {
words: array<u32>,
}
struct StrokeList {
strokes: array<Stroke>,
}
struct InkList {
inks: array<atomic<u32>>,
}
@group(0) @binding(5)
var depths: texture_2d<f32>;
@group(0) @binding(0)
var<uniform> unnamed: Args;
@group(0) @binding(4)
var<storage, read_write> unnamed_1: InkList;
@group(0) @binding(3)
var<storage> unnamed_2: NibList;
@group(0) @binding(1)
var<storage> unnamed_3: WordList;
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(2)
var<storage> unnamed_4: StrokeList;
var<private> gl_NumWorkGroups_1: vec3<u32>;
fn add_ink_u0028_vi2_u003b_f1_u003b_f1_u003b(pixel: ptr<function, vec2<i32>>, layer: ptr<function, f32>, amount: ptr<function, f32>) {
var ink: u32;
var at: u32;
var old: u32;
let _e16 = (*layer);
let _e20 = (*amount);
ink = ((u32(_e16) << u32(8i)) | u32(((_e20 * 255f) + 0.5f)));
let _e26 = (*pixel)[1u];
let _e27 = textureDimensions(depths, 0i);
let _e32 = (*pixel)[0u];
at = (bitcast<u32>(((_e26 * vec2<i32>(_e27).x) + _e32)) * 2u);
let _e36 = ink;
if ((_e36 & 255u) == 0u) {
return;
}
let _e39 = at;
let _e42 = ink;
let _e43 = atomicMax((&unnamed_1.inks[_e39]), _e42);
old = _e43;
let _e44 = old;
let _e47 = ink;
if ((_e44 >> u32(8i)) != (_e47 >> u32(8i))) {
let _e51 = at;
let _e55 = old;
let _e56 = ink;
let _e58 = atomicMax((&unnamed_1.inks[(_e51 + 1u)]), min(_e55, _e56));
}
return;
}
fn scene_distance_u0028_vi2_u003b_i1_u003b(pixel_1: ptr<function, vec2<i32>>, index: ptr<function, i32>) -> f32 {
var depth: f32;
var ratio: vec2<f32>;
var local: f32;
let _e13 = (*pixel_1);
let _e14 = textureDimensions(depths, 0i);
let _e19 = (*index);
let _e20 = textureLoad(depths, clamp(_e13, vec2<i32>(0i, 0i), (vec2<i32>(_e14) - vec2(1i))), _e19);
depth = _e20.x;
let _e23 = unnamed.from_depth;
let _e25 = depth;
let _e28 = unnamed.from_depth;
ratio = ((_e23.xz * _e25) + _e28.yw);
let _e32 = unnamed.logarithmic;
if (_e32 != 0f) {
let _e36 = unnamed.from_depth[0u];
let _e39 = unnamed.from_depth[1u];
let _e40 = depth;
local = (_e36 * exp2((_e39 * _e40)));
} else {
let _e45 = ratio[0u];
let _e47 = ratio[1u];
local = (_e45 / _e47);
}
let _e49 = local;
return _e49;
}
fn hiding_distance_u0028_f1_u003b_f1_u003b(distance_: ptr<function, f32>, pixels: ptr<function, f32>) -> f32 {
let _e5 = (*distance_);
let _e6 = (*pixels);
let _e9 = unnamed.pixel_width;
let _e10 = (*distance_);
return (_e5 - ((_e6 * 4f) * dot(_e9, vec2<f32>(_e10, 1f))));
}
fn shown_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b(stroke: ptr<function, Stroke>, center: ptr<function, vec2<f32>>, margin: ptr<function, f32>) -> f32 {
var behind: f32;
var param: f32;
var param_1: f32;
var outside: vec2<f32>;
var param_2: vec2<i32>;
var param_3: i32;
var param_4: f32;
var param_5: f32;
var sum: f32;
var index_1: i32;
var param_6: vec2<i32>;
var param_7: i32;
let _e22 = (*stroke).depth;
param = _e22;
let _e23 = (*margin);
param_1 = _e23;
let _e24 = hiding_distance_u0028_f1_u003b_f1_u003b((&param), (&param_1));
behind = _e24;
let _e25 = (*center);
let _e27 = (*stroke).outward;
let _e28 = (*center);
let _e30 = (*stroke).from_;
let _e32 = (*stroke).to;
let _e38 = (*stroke).outward;
outside = (_e25 + (_e27 * max((1.5f - dot((_e28 - ((_e30 + _e32) / vec2(2f))), _e38)), 0f)));
let _e44 = outside;
param_2 = vec2<i32>(_e44);
param_3 = 0i;
let _e46 = scene_distance_u0028_vi2_u003b_i1_u003b((&param_2), (&param_3));
let _e47 = behind;
if (_e46 >= _e47) {
let _e49 = behind;
let _e51 = (*stroke).own_depth;
param_4 = _e51;
let _e52 = (*margin);
param_5 = _e52;
let _e53 = hiding_distance_u0028_f1_u003b_f1_u003b((&param_4), (&param_5));
behind = min(_e49, _e53);
}
sum = 0f;
index_1 = 0i;
loop {
let _e55 = index_1;
if (_e55 < 1i) {
let _e57 = behind;
let _e58 = (*center);
param_6 = vec2<i32>(_e58);
let _e60 = index_1;
param_7 = _e60;
let _e61 = scene_distance_u0028_vi2_u003b_i1_u003b((&param_6), (&param_7));
let _e63 = sum;
sum = (_e63 + step(_e57, _e61));
continue;
} else {
break;
}
continuing {
let _e65 = index_1;
index_1 = (_e65 + 1i);
}
}
let _e67 = sum;
return (_e67 / 1f);
}
fn edges_coverage_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b(along: ptr<function, f32>, across: ptr<function, f32>, half_length: ptr<function, f32>, radius: ptr<function, f32>) -> f32 {
var away: f32;
let _e9 = (*along);
let _e11 = (*half_length);
let _e14 = (*across);
away = length(vec2<f32>(max((abs(_e9) - _e11), 0f), _e14));
let _e17 = (*radius);
let _e19 = away;
let _e22 = (*radius);
return (clamp(((_e17 + 0.5f) - _e19), 0f, 1f) * min((2f * _e22), 1f));
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
}
fn inside_u0028_vf2_u003b_vf2_u003b(cut: ptr<function, vec2<f32>>, from_start: ptr<function, vec2<f32>>) -> f32 {
let _e5 = (*cut)[0u];
let _e8 = (*cut)[0u];
let _e11 = (*from_start);
let _e14 = (*cut)[1u];
return (dot(vec2<f32>(cos(_e5), sin(_e8)), _e11) + _e14);
}
fn direction_u0028_vf2_u003b(v_1: ptr<function, vec2<f32>>) -> vec2<f32> {
var local_1: vec2<f32>;
let _e4 = (*v_1);
let _e5 = (*v_1);
if (dot(_e4, _e5) > 0.000000000001f) {
let _e8 = (*v_1);
local_1 = normalize(_e8);
} else {
local_1 = vec2<f32>(1f, 0f);
}
let _e10 = local_1;
return _e10;
}
fn coverage_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b(stroke_1: ptr<function, Stroke>, center_1: ptr<function, vec2<f32>>, grown: ptr<function, f32>) -> f32 {
var away_1: vec2<f32>;
var along_1: vec2<f32>;
var param_8: vec2<f32>;
var cuts: vec2<f32>;
var param_9: vec2<f32>;
var param_10: vec2<f32>;
var param_11: vec2<f32>;
var param_12: vec2<f32>;
var half_length_1: f32;
var param_13: vec2<f32>;
var param_14: f32;
var param_15: f32;
var param_16: f32;
var param_17: f32;
let _e23 = (*center_1);
let _e25 = (*stroke_1).from_;
let _e27 = (*stroke_1).to;
away_1 = (_e23 - ((_e25 + _e27) / vec2(2f)));
let _e33 = (*stroke_1).to;
let _e35 = (*stroke_1).from_;
param_8 = (_e33 - _e35);
let _e37 = direction_u0028_vf2_u003b((&param_8));
along_1 = _e37;
let _e38 = (*center_1);
let _e40 = (*stroke_1).from_;
let _e43 = (*stroke_1).first_cut;
param_9 = _e43;
param_10 = (_e38 - _e40);
let _e44 = inside_u0028_vf2_u003b_vf2_u003b((&param_9), (&param_10));
let _e45 = (*center_1);
let _e47 = (*stroke_1).from_;
let _e50 = (*stroke_1).last_cut;
param_11 = _e50;
param_12 = (_e45 - _e47);
let _e51 = inside_u0028_vf2_u003b_vf2_u003b((&param_11), (&param_12));
cuts = vec2<f32>(_e44, _e51);
let _e53 = cuts;
let _e54 = (*grown);
cuts = clamp(((_e53 + vec2(_e54)) + vec2(0.5f)), vec2(0f), vec2(1f));
let _e63 = (*stroke_1).from_;
let _e65 = (*stroke_1).to;
half_length_1 = (distance(_e63, _e65) / 2f);
let _e68 = away_1;
let _e69 = along_1;
let _e71 = away_1;
let _e72 = along_1;
param_13 = _e72;
let _e73 = perpendicular_u0028_vf2_u003b((&param_13));
let _e76 = (*stroke_1).radius;
let _e77 = (*grown);
param_14 = dot(_e68, _e69);
param_15 = dot(_e71, _e73);
let _e79 = half_length_1;
param_16 = _e79;
param_17 = (_e76 + _e77);
let _e80 = edges_coverage_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b((&param_14), (&param_15), (&param_16), (&param_17));
let _e82 = cuts[0u];
let _e85 = cuts[1u];
return ((_e80 * _e82) * _e85);
}
fn draw_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_i1_u003b(stroke_2: ptr<function, Stroke>, turn: ptr<function, i32>) {
var nib: Nib;
var halo: f32;
var reach: f32;
var low: vec2<i32>;
var size: vec2<i32>;
var i: i32;
var pixel_2: vec2<i32>;
var center_2: vec2<f32>;
var outer: f32;
var param_18: Stroke;
var param_19: vec2<f32>;
var param_20: f32;
var share: f32;
var param_21: Stroke;
var param_22: vec2<f32>;
var param_23: f32;
var param_24: vec2<i32>;
var param_25: f32;
var param_26: f32;
var param_27: Stroke;
var param_28: vec2<f32>;
var param_29: f32;
var param_30: vec2<i32>;
var param_31: f32;
var param_32: f32;
let _e37 = (*stroke_2).label;
let _e40 = unnamed_2.nibs[_e37];
nib.layer = _e40.layer;
nib.halo_layer = _e40.halo_layer;
nib.halo = _e40.halo;
nib.where_seen = _e40.where_seen;
nib.where_hidden = _e40.where_hidden;
nib.offset = _e40.offset;
let _e54 = nib.halo;
let _e56 = (*stroke_2).radius;
halo = (_e54 * _e56);
let _e59 = (*stroke_2).radius;
let _e60 = halo;
reach = (_e59 + _e60);
let _e63 = (*stroke_2).from_;
let _e65 = (*stroke_2).to;
let _e67 = reach;
low = max(vec2<i32>(floor((min(_e63, _e65) - vec2(_e67)))), vec2(0i));
let _e75 = (*stroke_2).from_;
let _e77 = (*stroke_2).to;
let _e79 = reach;
let _e84 = textureDimensions(depths, 0i);
let _e87 = low;
size = max((min(vec2<i32>(ceil((max(_e75, _e77) + vec2(_e79)))), vec2<i32>(_e84)) - _e87), vec2(0i));
let _e91 = (*turn);
i = _e91;
loop {
let _e92 = i;
let _e94 = size[0u];
let _e96 = size[1u];
if (_e92 < (_e94 * _e96)) {
let _e99 = low;
let _e100 = i;
let _e102 = size[0u];
let _e110 = i;
let _e112 = size[0u];
pixel_2 = (_e99 + vec2<i32>((_e100 - (i32(floor((f32(_e100) / f32(_e102)))) * _e102)), (_e110 / _e112)));
let _e116 = pixel_2;
center_2 = (vec2<f32>(_e116) + vec2(0.5f));
let _e120 = (*stroke_2);
param_18 = _e120;
let _e121 = center_2;
param_19 = _e121;
let _e122 = halo;
param_20 = _e122;
let _e123 = coverage_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b((&param_18), (&param_19), (&param_20));
outer = _e123;
let _e124 = outer;
if (_e124 <= 0f) {
continue;
}
let _e127 = nib.where_hidden;
let _e129 = nib.where_seen;
let _e130 = reach;
let _e132 = nib.offset;
let _e135 = (*stroke_2);
param_21 = _e135;
let _e136 = center_2;
param_22 = _e136;
param_23 = ((_e130 + _e132) + 1f);
let _e137 = shown_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b((&param_21), (&param_22), (&param_23));
share = mix(_e127, _e129, _e137);
let _e139 = halo;
if (_e139 > 0f) {
let _e141 = outer;
let _e142 = share;
let _e144 = pixel_2;
param_24 = _e144;
let _e146 = nib.halo_layer;
param_25 = _e146;
param_26 = (_e141 * _e142);
add_ink_u0028_vi2_u003b_f1_u003b_f1_u003b((&param_24), (&param_25), (&param_26));
}
let _e147 = (*stroke_2);
param_27 = _e147;
let _e148 = center_2;
param_28 = _e148;
param_29 = 0f;
let _e149 = coverage_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b((&param_27), (&param_28), (&param_29));
let _e150 = share;
let _e152 = pixel_2;
param_30 = _e152;
let _e154 = nib.layer;
param_31 = _e154;
param_32 = (_e149 * _e150);
add_ink_u0028_vi2_u003b_f1_u003b_f1_u003b((&param_30), (&param_31), (&param_32));
continue;
} else {
break;
}
continuing {
let _e155 = i;
i = (_e155 + 16i);
}
}
return;
}
fn main_1() {
var end: u32;
var thread: u32;
var param_33: Stroke;
var param_34: i32;
let _e15 = unnamed_3.words[0i];
let _e17 = unnamed.capacity;
end = (min(_e15, u32(_e17)) * 16u);
let _e22 = gl_GlobalInvocationID_1[0u];
thread = _e22;
loop {
let _e23 = thread;
let _e24 = end;
if (_e23 < _e24) {
let _e26 = thread;
let _e28 = thread;
let _e33 = unnamed_4.strokes[(_e26 / 16u)];
param_33.from_ = _e33.from_;
param_33.to = _e33.to;
param_33.first_cut = _e33.first_cut;
param_33.last_cut = _e33.last_cut;
param_33.outward = _e33.outward;
param_33.mark = _e33.mark;
param_33.order = _e33.order;
param_33.label = _e33.label;
param_33.radius = _e33.radius;
param_33.depth = _e33.depth;
param_33.own_depth = _e33.own_depth;
param_33.seen = _e33.seen;
param_34 = bitcast<i32>((_e28 % 16u));
draw_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_i1_u003b((&param_33), (&param_34));
continue;
} else {
break;
}
continuing {
let _e59 = gl_NumWorkGroups_1[0u];
let _e61 = thread;
thread = (_e61 + (_e59 * 64u));
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(num_workgroups) gl_NumWorkGroups: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_NumWorkGroups_1 = gl_NumWorkGroups;
main_1();
}
` },
"inkMultisampled": { bindings: [5, 0, 4, 3, 1, 2], code: `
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
struct Args {
from_depth: vec4<f32>,
pixel_width: vec2<f32>,
logarithmic: f32,
capacity: f32,
}
struct Nib {
layer: f32,
halo_layer: f32,
halo: f32,
where_seen: f32,
where_hidden: f32,
offset: f32,
}
struct NibList {
nibs: array<Nib>,
}
struct WordList {
words: array<u32>,
}
struct StrokeList {
strokes: array<Stroke>,
}
struct InkList {
inks: array<atomic<u32>>,
}
@group(0) @binding(5)
var depths: texture_multisampled_2d<f32>;
@group(0) @binding(0)
var<uniform> unnamed: Args;
@group(0) @binding(4)
var<storage, read_write> unnamed_1: InkList;
@group(0) @binding(3)
var<storage> unnamed_2: NibList;
@group(0) @binding(1)
var<storage> unnamed_3: WordList;
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(2)
var<storage> unnamed_4: StrokeList;
var<private> gl_NumWorkGroups_1: vec3<u32>;
fn add_ink_u0028_vi2_u003b_f1_u003b_f1_u003b(pixel: ptr<function, vec2<i32>>, layer: ptr<function, f32>, amount: ptr<function, f32>) {
var ink: u32;
var at: u32;
var old: u32;
let _e15 = (*layer);
let _e19 = (*amount);
ink = ((u32(_e15) << u32(8i)) | u32(((_e19 * 255f) + 0.5f)));
let _e25 = (*pixel)[1u];
let _e26 = textureDimensions(depths);
let _e31 = (*pixel)[0u];
at = (bitcast<u32>(((_e25 * vec2<i32>(_e26).x) + _e31)) * 2u);
let _e35 = ink;
if ((_e35 & 255u) == 0u) {
return;
}
let _e38 = at;
let _e41 = ink;
let _e42 = atomicMax((&unnamed_1.inks[_e38]), _e41);
old = _e42;
let _e43 = old;
let _e46 = ink;
if ((_e43 >> u32(8i)) != (_e46 >> u32(8i))) {
let _e50 = at;
let _e54 = old;
let _e55 = ink;
let _e57 = atomicMax((&unnamed_1.inks[(_e50 + 1u)]), min(_e54, _e55));
}
return;
}
fn scene_distance_u0028_vi2_u003b_i1_u003b(pixel_1: ptr<function, vec2<i32>>, index: ptr<function, i32>) -> f32 {
var depth: f32;
var ratio: vec2<f32>;
var local: f32;
let _e12 = (*pixel_1);
let _e13 = textureDimensions(depths);
let _e18 = (*index);
let _e19 = textureLoad(depths, clamp(_e12, vec2<i32>(0i, 0i), (vec2<i32>(_e13) - vec2(1i))), _e18);
depth = _e19.x;
let _e22 = unnamed.from_depth;
let _e24 = depth;
let _e27 = unnamed.from_depth;
ratio = ((_e22.xz * _e24) + _e27.yw);
let _e31 = unnamed.logarithmic;
if (_e31 != 0f) {
let _e35 = unnamed.from_depth[0u];
let _e38 = unnamed.from_depth[1u];
let _e39 = depth;
local = (_e35 * exp2((_e38 * _e39)));
} else {
let _e44 = ratio[0u];
let _e46 = ratio[1u];
local = (_e44 / _e46);
}
let _e48 = local;
return _e48;
}
fn hiding_distance_u0028_f1_u003b_f1_u003b(distance_: ptr<function, f32>, pixels: ptr<function, f32>) -> f32 {
let _e5 = (*distance_);
let _e6 = (*pixels);
let _e9 = unnamed.pixel_width;
let _e10 = (*distance_);
return (_e5 - ((_e6 * 4f) * dot(_e9, vec2<f32>(_e10, 1f))));
}
fn shown_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b(stroke: ptr<function, Stroke>, center: ptr<function, vec2<f32>>, margin: ptr<function, f32>) -> f32 {
var behind: f32;
var param: f32;
var param_1: f32;
var outside: vec2<f32>;
var param_2: vec2<i32>;
var param_3: i32;
var param_4: f32;
var param_5: f32;
var sum: f32;
var index_1: i32;
var param_6: vec2<i32>;
var param_7: i32;
let _e23 = (*stroke).depth;
param = _e23;
let _e24 = (*margin);
param_1 = _e24;
let _e25 = hiding_distance_u0028_f1_u003b_f1_u003b((&param), (&param_1));
behind = _e25;
let _e26 = (*center);
let _e28 = (*stroke).outward;
let _e29 = (*center);
let _e31 = (*stroke).from_;
let _e33 = (*stroke).to;
let _e39 = (*stroke).outward;
outside = (_e26 + (_e28 * max((1.5f - dot((_e29 - ((_e31 + _e33) / vec2(2f))), _e39)), 0f)));
let _e45 = outside;
param_2 = vec2<i32>(_e45);
param_3 = 0i;
let _e47 = scene_distance_u0028_vi2_u003b_i1_u003b((&param_2), (&param_3));
let _e48 = behind;
if (_e47 >= _e48) {
let _e50 = behind;
let _e52 = (*stroke).own_depth;
param_4 = _e52;
let _e53 = (*margin);
param_5 = _e53;
let _e54 = hiding_distance_u0028_f1_u003b_f1_u003b((&param_4), (&param_5));
behind = min(_e50, _e54);
}
sum = 0f;
index_1 = 0i;
loop {
let _e56 = index_1;
if (_e56 < 4i) {
let _e58 = behind;
let _e59 = (*center);
param_6 = vec2<i32>(_e59);
let _e61 = index_1;
param_7 = _e61;
let _e62 = scene_distance_u0028_vi2_u003b_i1_u003b((&param_6), (&param_7));
let _e64 = sum;
sum = (_e64 + step(_e58, _e62));
continue;
} else {
break;
}
continuing {
let _e66 = index_1;
index_1 = (_e66 + 1i);
}
}
let _e68 = sum;
return (_e68 / 4f);
}
fn edges_coverage_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b(along: ptr<function, f32>, across: ptr<function, f32>, half_length: ptr<function, f32>, radius: ptr<function, f32>) -> f32 {
var away: f32;
let _e9 = (*along);
let _e11 = (*half_length);
let _e14 = (*across);
away = length(vec2<f32>(max((abs(_e9) - _e11), 0f), _e14));
let _e17 = (*radius);
let _e19 = away;
let _e22 = (*radius);
return (clamp(((_e17 + 0.5f) - _e19), 0f, 1f) * min((2f * _e22), 1f));
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
}
fn inside_u0028_vf2_u003b_vf2_u003b(cut: ptr<function, vec2<f32>>, from_start: ptr<function, vec2<f32>>) -> f32 {
let _e5 = (*cut)[0u];
let _e8 = (*cut)[0u];
let _e11 = (*from_start);
let _e14 = (*cut)[1u];
return (dot(vec2<f32>(cos(_e5), sin(_e8)), _e11) + _e14);
}
fn direction_u0028_vf2_u003b(v_1: ptr<function, vec2<f32>>) -> vec2<f32> {
var local_1: vec2<f32>;
let _e4 = (*v_1);
let _e5 = (*v_1);
if (dot(_e4, _e5) > 0.000000000001f) {
let _e8 = (*v_1);
local_1 = normalize(_e8);
} else {
local_1 = vec2<f32>(1f, 0f);
}
let _e10 = local_1;
return _e10;
}
fn coverage_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b(stroke_1: ptr<function, Stroke>, center_1: ptr<function, vec2<f32>>, grown: ptr<function, f32>) -> f32 {
var away_1: vec2<f32>;
var along_1: vec2<f32>;
var param_8: vec2<f32>;
var cuts: vec2<f32>;
var param_9: vec2<f32>;
var param_10: vec2<f32>;
var param_11: vec2<f32>;
var param_12: vec2<f32>;
var half_length_1: f32;
var param_13: vec2<f32>;
var param_14: f32;
var param_15: f32;
var param_16: f32;
var param_17: f32;
let _e23 = (*center_1);
let _e25 = (*stroke_1).from_;
let _e27 = (*stroke_1).to;
away_1 = (_e23 - ((_e25 + _e27) / vec2(2f)));
let _e33 = (*stroke_1).to;
let _e35 = (*stroke_1).from_;
param_8 = (_e33 - _e35);
let _e37 = direction_u0028_vf2_u003b((&param_8));
along_1 = _e37;
let _e38 = (*center_1);
let _e40 = (*stroke_1).from_;
let _e43 = (*stroke_1).first_cut;
param_9 = _e43;
param_10 = (_e38 - _e40);
let _e44 = inside_u0028_vf2_u003b_vf2_u003b((&param_9), (&param_10));
let _e45 = (*center_1);
let _e47 = (*stroke_1).from_;
let _e50 = (*stroke_1).last_cut;
param_11 = _e50;
param_12 = (_e45 - _e47);
let _e51 = inside_u0028_vf2_u003b_vf2_u003b((&param_11), (&param_12));
cuts = vec2<f32>(_e44, _e51);
let _e53 = cuts;
let _e54 = (*grown);
cuts = clamp(((_e53 + vec2(_e54)) + vec2(0.5f)), vec2(0f), vec2(1f));
let _e63 = (*stroke_1).from_;
let _e65 = (*stroke_1).to;
half_length_1 = (distance(_e63, _e65) / 2f);
let _e68 = away_1;
let _e69 = along_1;
let _e71 = away_1;
let _e72 = along_1;
param_13 = _e72;
let _e73 = perpendicular_u0028_vf2_u003b((&param_13));
let _e76 = (*stroke_1).radius;
let _e77 = (*grown);
param_14 = dot(_e68, _e69);
param_15 = dot(_e71, _e73);
let _e79 = half_length_1;
param_16 = _e79;
param_17 = (_e76 + _e77);
let _e80 = edges_coverage_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b((&param_14), (&param_15), (&param_16), (&param_17));
let _e82 = cuts[0u];
let _e85 = cuts[1u];
return ((_e80 * _e82) * _e85);
}
fn draw_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_i1_u003b(stroke_2: ptr<function, Stroke>, turn: ptr<function, i32>) {
var nib: Nib;
var halo: f32;
var reach: f32;
var low: vec2<i32>;
var size: vec2<i32>;
var i: i32;
var pixel_2: vec2<i32>;
var center_2: vec2<f32>;
var outer: f32;
var param_18: Stroke;
var param_19: vec2<f32>;
var param_20: f32;
var share: f32;
var param_21: Stroke;
var param_22: vec2<f32>;
var param_23: f32;
var param_24: vec2<i32>;
var param_25: f32;
var param_26: f32;
var param_27: Stroke;
var param_28: vec2<f32>;
var param_29: f32;
var param_30: vec2<i32>;
var param_31: f32;
var param_32: f32;
let _e37 = (*stroke_2).label;
let _e40 = unnamed_2.nibs[_e37];
nib.layer = _e40.layer;
nib.halo_layer = _e40.halo_layer;
nib.halo = _e40.halo;
nib.where_seen = _e40.where_seen;
nib.where_hidden = _e40.where_hidden;
nib.offset = _e40.offset;
let _e54 = nib.halo;
let _e56 = (*stroke_2).radius;
halo = (_e54 * _e56);
let _e59 = (*stroke_2).radius;
let _e60 = halo;
reach = (_e59 + _e60);
let _e63 = (*stroke_2).from_;
let _e65 = (*stroke_2).to;
let _e67 = reach;
low = max(vec2<i32>(floor((min(_e63, _e65) - vec2(_e67)))), vec2(0i));
let _e75 = (*stroke_2).from_;
let _e77 = (*stroke_2).to;
let _e79 = reach;
let _e84 = textureDimensions(depths);
let _e87 = low;
size = max((min(vec2<i32>(ceil((max(_e75, _e77) + vec2(_e79)))), vec2<i32>(_e84)) - _e87), vec2(0i));
let _e91 = (*turn);
i = _e91;
loop {
let _e92 = i;
let _e94 = size[0u];
let _e96 = size[1u];
if (_e92 < (_e94 * _e96)) {
let _e99 = low;
let _e100 = i;
let _e102 = size[0u];
let _e110 = i;
let _e112 = size[0u];
pixel_2 = (_e99 + vec2<i32>((_e100 - (i32(floor((f32(_e100) / f32(_e102)))) * _e102)), (_e110 / _e112)));
let _e116 = pixel_2;
center_2 = (vec2<f32>(_e116) + vec2(0.5f));
let _e120 = (*stroke_2);
param_18 = _e120;
let _e121 = center_2;
param_19 = _e121;
let _e122 = halo;
param_20 = _e122;
let _e123 = coverage_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b((&param_18), (&param_19), (&param_20));
outer = _e123;
let _e124 = outer;
if (_e124 <= 0f) {
continue;
}
let _e127 = nib.where_hidden;
let _e129 = nib.where_seen;
let _e130 = reach;
let _e132 = nib.offset;
let _e135 = (*stroke_2);
param_21 = _e135;
let _e136 = center_2;
param_22 = _e136;
param_23 = ((_e130 + _e132) + 1f);
let _e137 = shown_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b((&param_21), (&param_22), (&param_23));
share = mix(_e127, _e129, _e137);
let _e139 = halo;
if (_e139 > 0f) {
let _e141 = outer;
let _e142 = share;
let _e144 = pixel_2;
param_24 = _e144;
let _e146 = nib.halo_layer;
param_25 = _e146;
param_26 = (_e141 * _e142);
add_ink_u0028_vi2_u003b_f1_u003b_f1_u003b((&param_24), (&param_25), (&param_26));
}
let _e147 = (*stroke_2);
param_27 = _e147;
let _e148 = center_2;
param_28 = _e148;
param_29 = 0f;
let _e149 = coverage_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_vf2_u003b_f1_u003b((&param_27), (&param_28), (&param_29));
let _e150 = share;
let _e152 = pixel_2;
param_30 = _e152;
let _e154 = nib.layer;
param_31 = _e154;
param_32 = (_e149 * _e150);
add_ink_u0028_vi2_u003b_f1_u003b_f1_u003b((&param_30), (&param_31), (&param_32));
continue;
} else {
break;
}
continuing {
let _e155 = i;
i = (_e155 + 16i);
}
}
return;
}
fn main_1() {
var end: u32;
var thread: u32;
var param_33: Stroke;
var param_34: i32;
let _e15 = unnamed_3.words[0i];
let _e17 = unnamed.capacity;
end = (min(_e15, u32(_e17)) * 16u);
let _e22 = gl_GlobalInvocationID_1[0u];
thread = _e22;
loop {
let _e23 = thread;
let _e24 = end;
if (_e23 < _e24) {
let _e26 = thread;
let _e28 = thread;
let _e33 = unnamed_4.strokes[(_e26 / 16u)];
param_33.from_ = _e33.from_;
param_33.to = _e33.to;
param_33.first_cut = _e33.first_cut;
param_33.last_cut = _e33.last_cut;
param_33.outward = _e33.outward;
param_33.mark = _e33.mark;
param_33.order = _e33.order;
param_33.label = _e33.label;
param_33.radius = _e33.radius;
param_33.depth = _e33.depth;
param_33.own_depth = _e33.own_depth;
param_33.seen = _e33.seen;
param_34 = bitcast<i32>((_e28 % 16u));
draw_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b_i1_u003b((&param_33), (&param_34));
continue;
} else {
break;
}
continuing {
let _e59 = gl_NumWorkGroups_1[0u];
let _e61 = thread;
thread = (_e61 + (_e59 * 64u));
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>, @builtin(num_workgroups) gl_NumWorkGroups: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
gl_NumWorkGroups_1 = gl_NumWorkGroups;
main_1();
}
` },
"fringe": { bindings: [2, 3, 0, 1], code: `
struct Args {
left: vec3<f32>,
offset: f32,
right: vec3<f32>,
band: f32,
corner: vec2<f32>,
layers: f32,
opacity: f32,
jitter: f32,
tick: f32,
seed: f32,
}
struct FringeList {
fringes: array<vec2<u32>>,
}
@group(0) @binding(2)
var mask: texture_2d<f32>;
@group(0) @binding(3)
var scene: texture_2d<f32>;
@group(0) @binding(0)
var<uniform> unnamed: Args;
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<storage, read_write> unnamed_1: FringeList;
fn is_in_frame_u0028_vi2_u003b(pixel: ptr<function, vec2<i32>>) -> bool {
let _e3 = (*pixel);
let _e5 = textureDimensions(mask, 0i);
return all((bitcast<vec2<u32>>(_e3) < bitcast<vec2<u32>>(vec2<i32>(_e5))));
}
fn covered_u0028_vi2_u003b(pixel_1: ptr<function, vec2<i32>>) -> f32 {
var param: vec2<i32>;
var local: f32;
let _e6 = (*pixel_1);
param = _e6;
let _e7 = is_in_frame_u0028_vi2_u003b((&param));
if _e7 {
let _e8 = (*pixel_1);
let _e9 = textureLoad(mask, _e8, 0i);
local = _e9.x;
} else {
local = 0f;
}
let _e11 = local;
return _e11;
}
fn outermost_u0028_vi2_u003b(pixel_2: ptr<function, vec2<i32>>) -> vec2<i32> {
var best: vec2<i32>;
var i: i32;
var other: vec2<i32>;
var param_1: vec2<i32>;
var param_2: vec2<i32>;
var param_3: vec2<i32>;
var phi_294_: bool;
let _e11 = (*pixel_2);
best = _e11;
i = 0i;
loop {
let _e12 = i;
if (_e12 < 9i) {
let _e14 = (*pixel_2);
let _e15 = i;
let _e23 = i;
other = ((_e14 + vec2<i32>((_e15 - (i32(floor((f32(_e15) / f32(3i)))) * 3i)), (_e23 / 3i))) - vec2(1i));
let _e29 = other;
param_1 = _e29;
let _e30 = is_in_frame_u0028_vi2_u003b((&param_1));
phi_294_ = _e30;
if _e30 {
let _e31 = other;
param_2 = _e31;
let _e32 = covered_u0028_vi2_u003b((&param_2));
let _e33 = best;
param_3 = _e33;
let _e34 = covered_u0028_vi2_u003b((&param_3));
phi_294_ = (_e32 < _e34);
}
let _e37 = phi_294_;
if _e37 {
let _e38 = other;
best = _e38;
}
continue;
} else {
break;
}
continuing {
let _e39 = i;
i = (_e39 + 1i);
}
}
let _e41 = best;
return _e41;
}
fn scene_at_u0028_vi2_u003b(pixel_3: ptr<function, vec2<i32>>) -> vec3<f32> {
let _e5 = (*pixel_3);
let _e6 = textureLoad(scene, _e5, 0i);
return clamp(_e6.xyz, vec3(0f), vec3(1f));
}
fn glitch_color_u0028_vf3_u003b_f1_u003b_vf3_u003b_f1_u003b(left: ptr<function, vec3<f32>>, left_opacity: ptr<function, f32>, right: ptr<function, vec3<f32>>, right_opacity: ptr<function, f32>) -> vec4<f32> {
var opacity: f32;
var color: vec3<f32>;
let _e7 = (*left_opacity);
let _e8 = (*right_opacity);
opacity = max(_e7, _e8);
let _e10 = (*left);
let _e11 = (*left_opacity);
let _e13 = (*right);
let _e14 = (*right_opacity);
let _e17 = (*left_opacity);
let _e18 = (*right_opacity);
color = (((_e10 * _e11) + (_e13 * _e14)) / vec3(max((_e17 + _e18), 0.000000001f)));
let _e23 = color;
let _e24 = opacity;
let _e25 = (_e23 * _e24);
let _e26 = opacity;
return vec4<f32>(_e25.x, _e25.y, _e25.z, _e26);
}
fn glitch_opacity_u0028_f1_u003b_u1_u003b(opacity_1: ptr<function, f32>, layer: ptr<function, u32>) -> f32 {
let _e5 = (*opacity_1);
let _e6 = (*layer);
let _e7 = (*layer);
let _e12 = (*layer);
return (_e5 / ((1f + (1.6f * f32((_e6 * _e7)))) + (0.6f * f32(_e12))));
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
fn random_u0028_u1_u003b_u1_u003b_u1_u003b(a: ptr<function, u32>, b: ptr<function, u32>, c: ptr<function, u32>) -> f32 {
var param_4: u32;
var param_5: u32;
var param_6: u32;
let _e9 = (*a);
param_4 = (_e9 + 2654435769u);
let _e11 = scramble_u0028_u1_u003b((&param_4));
let _e12 = (*b);
param_5 = (_e11 + _e12);
let _e14 = scramble_u0028_u1_u003b((&param_5));
let _e15 = (*c);
param_6 = (_e14 + _e15);
let _e17 = scramble_u0028_u1_u003b((&param_6));
return (f32((_e17 >> u32(8i))) / 16777216f);
}
fn glitch_reach_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b_u1_u003b_u1_u003b(offset: ptr<function, f32>, jitter: ptr<function, f32>, row: ptr<function, f32>, band: ptr<function, f32>, tick: ptr<function, u32>, seed: ptr<function, u32>) -> f32 {
var thin: u32;
var thick: u32;
var tear: f32;
var param_7: u32;
var param_8: u32;
var param_9: u32;
var param_10: u32;
var param_11: u32;
var param_12: u32;
var param_13: u32;
var param_14: u32;
var param_15: u32;
var param_16: u32;
var param_17: u32;
var param_18: u32;
let _e28 = (*row);
let _e29 = (*band);
thin = u32((_e28 / _e29));
let _e32 = (*row);
let _e33 = (*band);
thick = (u32((_e32 / (_e33 * 3.7f))) + 4096u);
tear = 0f;
let _e38 = thick;
param_7 = _e38;
let _e39 = (*tick);
param_8 = _e39;
let _e40 = (*seed);
param_9 = _e40;
let _e41 = random_u0028_u1_u003b_u1_u003b_u1_u003b((&param_7), (&param_8), (&param_9));
if (_e41 < 0.3f) {
let _e43 = (*seed);
let _e45 = thick;
param_10 = _e45;
let _e46 = (*tick);
param_11 = _e46;
param_12 = (_e43 + 65536u);
let _e47 = random_u0028_u1_u003b_u1_u003b_u1_u003b((&param_10), (&param_11), (&param_12));
tear = ((_e47 * 2f) - 1f);
}
let _e50 = thin;
param_13 = _e50;
let _e51 = (*tick);
param_14 = _e51;
let _e52 = (*seed);
param_15 = _e52;
let _e53 = random_u0028_u1_u003b_u1_u003b_u1_u003b((&param_13), (&param_14), (&param_15));
if (_e53 < 0.3f) {
let _e55 = (*seed);
let _e57 = thin;
param_16 = _e57;
let _e58 = (*tick);
param_17 = _e58;
param_18 = (_e55 + 65536u);
let _e59 = random_u0028_u1_u003b_u1_u003b_u1_u003b((&param_16), (&param_17), (&param_18));
tear = ((_e59 * 2f) - 1f);
}
let _e62 = (*offset);
let _e63 = (*jitter);
let _e64 = tear;
return (_e62 * (1f + (_e63 * _e64)));
}
fn main_1() {
var pixel_4: vec2<i32>;
var inside: f32;
var param_19: vec2<i32>;
var param_20: vec2<i32>;
var first: f32;
var param_21: f32;
var param_22: f32;
var param_23: f32;
var param_24: f32;
var param_25: u32;
var param_26: u32;
var sides: vec2<f32>;
var layer_1: u32;
var reach: vec2<i32>;
var beyond: vec2<f32>;
var param_27: vec2<i32>;
var param_28: vec2<i32>;
var param_29: f32;
var param_30: u32;
var fringe: vec4<f32>;
var param_31: vec3<f32>;
var param_32: f32;
var param_33: vec3<f32>;
var param_34: f32;
var param_35: vec2<i32>;
var param_36: vec2<i32>;
var param_37: vec2<i32>;
var at: u32;
let _e43 = unnamed.corner;
let _e45 = gl_GlobalInvocationID_1;
pixel_4 = (vec2<i32>(_e43) + bitcast<vec2<i32>>(_e45.xy));
let _e49 = pixel_4;
param_19 = _e49;
let _e50 = covered_u0028_vi2_u003b((&param_19));
inside = _e50;
let _e51 = pixel_4;
param_20 = _e51;
let _e52 = is_in_frame_u0028_vi2_u003b((&param_20));
let _e54 = inside;
if (!(_e52) || (_e54 == 1f)) {
return;
}
let _e58 = pixel_4[1u];
let _e61 = unnamed.tick;
let _e64 = unnamed.seed;
let _e67 = unnamed.offset;
param_21 = _e67;
let _e69 = unnamed.jitter;
param_22 = _e69;
param_23 = f32(_e58);
let _e71 = unnamed.band;
param_24 = _e71;
param_25 = u32(_e61);
param_26 = u32(_e64);
let _e72 = glitch_reach_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b_u1_u003b_u1_u003b((&param_21), (&param_22), (&param_23), (&param_24), (&param_25), (&param_26));
first = _e72;
sides = vec2<f32>(0f, 0f);
layer_1 = 0u;
loop {
let _e73 = layer_1;
let _e75 = unnamed.layers;
if (_e73 < u32(_e75)) {
let _e78 = first;
let _e79 = layer_1;
reach = vec2<i32>(i32(ceil(((_e78 * f32((_e79 + 1u))) - 0.499f))), 0i);
let _e87 = pixel_4;
let _e88 = reach;
param_27 = (_e87 + _e88);
let _e90 = covered_u0028_vi2_u003b((&param_27));
let _e91 = pixel_4;
let _e92 = reach;
param_28 = (_e91 - _e92);
let _e94 = covered_u0028_vi2_u003b((&param_28));
let _e96 = inside;
let _e101 = inside;
beyond = (max((vec2<f32>(_e90, _e94) - vec2(_e96)), vec2(0f)) / vec2((1f - _e101)));
let _e105 = sides;
let _e107 = unnamed.opacity;
param_29 = _e107;
let _e108 = layer_1;
param_30 = _e108;
let _e109 = glitch_opacity_u0028_f1_u003b_u1_u003b((&param_29), (&param_30));
let _e110 = beyond;
sides = max(_e105, (_e110 * _e109));
continue;
} else {
break;
}
continuing {
let _e113 = layer_1;
layer_1 = (_e113 + u32(1i));
}
}
let _e117 = unnamed.left;
param_31 = _e117;
let _e119 = sides[0u];
param_32 = _e119;
let _e121 = unnamed.right;
param_33 = _e121;
let _e123 = sides[1u];
param_34 = _e123;
let _e124 = glitch_color_u0028_vf3_u003b_f1_u003b_vf3_u003b_f1_u003b((&param_31), (&param_32), (&param_33), (&param_34));
let _e125 = inside;
fringe = (_e124 * (1f - _e125));
let _e129 = fringe[3u];
if (_e129 == 0f) {
return;
}
let _e132 = fringe[3u];
let _e133 = pixel_4;
param_35 = _e133;
let _e134 = scene_at_u0028_vi2_u003b((&param_35));
let _e135 = pixel_4;
param_36 = _e135;
let _e136 = outermost_u0028_vi2_u003b((&param_36));
param_37 = _e136;
let _e137 = scene_at_u0028_vi2_u003b((&param_37));
let _e140 = fringe;
let _e142 = (_e140.xyz + ((_e134 - _e137) * _e132));
fringe[0u] = _e142.x;
fringe[1u] = _e142.y;
fringe[2u] = _e142.z;
let _e150 = pixel_4[1u];
let _e151 = textureDimensions(mask, 0i);
let _e156 = pixel_4[0u];
at = bitcast<u32>(((_e150 * vec2<i32>(_e151).x) + _e156));
let _e159 = at;
let _e163 = unnamed_1.fringes[_e159][0u];
let _e164 = unpack2x16float(_e163);
let _e165 = at;
let _e169 = unnamed_1.fringes[_e165][1u];
let _e170 = unpack2x16float(_e169);
let _e177 = fringe[3u];
let _e180 = fringe;
fringe = (_e180 + (vec4<f32>(_e164.x, _e164.y, _e170.x, _e170.y) * (1f - _e177)));
let _e182 = at;
let _e183 = fringe;
let _e186 = fringe;
unnamed_1.fringes[_e182] = vec2<u32>(pack2x16float(_e183.xy), pack2x16float(_e186.zw));
return;
}
@compute @workgroup_size(8, 8, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"overlay": { bindings: [2, 3, 0, 1], code: `
struct ColorList {
colors: array<vec4<f32>>,
}
struct InkList {
inks: array<vec2<u32>>,
}
struct FringeList {
fringes: array<vec2<u32>>,
}
@group(0) @binding(2)
var<storage> unnamed: ColorList;
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(3)
var overlay: texture_storage_2d<rgba16float,write>;
@group(0) @binding(0)
var<storage, read_write> unnamed_1: InkList;
@group(0) @binding(1)
var<storage, read_write> unnamed_2: FringeList;
fn inked_u0028_u1_u003b_vf4_u003b(ink: ptr<function, u32>, below: ptr<function, vec4<f32>>) -> vec4<f32> {
let _e6 = (*below);
let _e7 = (*ink);
let _e12 = unnamed.colors[(_e7 >> u32(8i))];
let _e13 = (*ink);
return mix(_e6, _e12, vec4((f32((_e13 & 255u)) / 255f)));
}
fn main_1() {
var pixel: vec2<i32>;
var size: vec2<i32>;
var at: u32;
var ink_1: vec2<u32>;
var fringe: vec2<u32>;
var color: vec4<f32>;
var param: u32;
var param_1: vec4<f32>;
var param_2: u32;
var param_3: vec4<f32>;
let _e18 = gl_GlobalInvocationID_1;
pixel = bitcast<vec2<i32>>(_e18.xy);
let _e21 = textureDimensions(overlay);
size = vec2<i32>(_e21);
let _e23 = pixel;
let _e24 = size;
if any((_e23 >= _e24)) {
return;
}
let _e28 = pixel[1u];
let _e30 = size[0u];
let _e33 = pixel[0u];
at = bitcast<u32>(((_e28 * _e30) + _e33));
let _e36 = at;
let _e39 = unnamed_1.inks[_e36];
ink_1 = _e39;
let _e40 = at;
let _e43 = unnamed_2.fringes[_e40];
fringe = _e43;
color = vec4<f32>(0f, 0f, 0f, 0f);
let _e45 = ink_1[0u];
let _e47 = fringe[1u];
if ((_e45 | _e47) != 0u) {
let _e51 = fringe[0u];
let _e52 = unpack2x16float(_e51);
let _e54 = fringe[1u];
let _e55 = unpack2x16float(_e54);
let _e62 = ink_1[1u];
param = _e62;
param_1 = vec4<f32>(_e52.x, _e52.y, _e55.x, _e55.y);
let _e63 = inked_u0028_u1_u003b_vf4_u003b((&param), (&param_1));
let _e65 = ink_1[0u];
param_2 = _e65;
param_3 = _e63;
let _e66 = inked_u0028_u1_u003b_vf4_u003b((&param_2), (&param_3));
color = _e66;
let _e67 = at;
unnamed_1.inks[_e67] = vec2<u32>(0u, 0u);
let _e70 = at;
unnamed_2.fringes[_e70] = vec2<u32>(0u, 0u);
}
let _e73 = pixel;
let _e74 = color;
textureStore(overlay, _e73, _e74);
return;
}
@compute @workgroup_size(8, 8, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
};
