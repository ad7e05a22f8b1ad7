// Generated from shaders/stroke and ports/three/shaders; checksum de6dad89. See docs/engines.md.

export const passes: Record<string, { bindings: number[]; code: string }> = {
"stroke/ink/draw.comp 4": { bindings: [1, 7, 6, 18, 21, 20, 0, 17], code: `
struct Stroke {
from_: vec2<f32>,
to: vec2<f32>,
first_cut: vec2<f32>,
last_cut: vec2<f32>,
outward: vec2<f32>,
mark: vec2<u32>,
order: u32,
figure: u32,
radius: f32,
depth: f32,
own_depth: f32,
seen: u32,
weight: f32,
color: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct DepthBlock {
from_depth: vec4<f32>,
logarithmic: f32,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct StrokeList {
STROKES: array<Stroke>,
}
struct InkList {
INK: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(18)
var<storage, read_write> unnamed_3: InkList;
@group(0) @binding(21)
var depths: texture_multisampled_2d<f32>;
@group(0) @binding(20)
var<uniform> unnamed_4: DepthBlock;
@group(0) @binding(0)
var<uniform> unnamed_5: StepBlock;
@group(0) @binding(17)
var<storage, read_write> unnamed_6: StrokeList;
fn ink_at_u0028_vi2_u003b_u1_u003b(pixel: ptr<function, vec2<i32>>, plane: ptr<function, u32>) -> u32 {
let _e5 = (*plane);
let _e9 = unnamed.VIEW.size[1u];
let _e13 = (*pixel)[1u];
let _e19 = unnamed.VIEW.size[0u];
let _e23 = (*pixel)[0u];
return ((((_e5 * u32(_e9)) + bitcast<u32>(_e13)) * u32(_e19)) + bitcast<u32>(_e23));
}
fn add_ink_u0028_vi2_u003b_u1_u003b_f1_u003b(pixel_1: ptr<function, vec2<i32>>, layer: ptr<function, u32>, coverage: ptr<function, f32>) {
var ink: u32;
var old: u32;
var param: vec2<i32>;
var param_1: u32;
var param_2: vec2<i32>;
var param_3: u32;
var phi_415_: bool;
let _e16 = (*layer);
let _e19 = (*coverage);
ink = ((_e16 << u32(8i)) | u32(((_e19 * 255f) + 0.5f)));
let _e24 = ink;
if ((_e24 & 255u) == 0u) {
return;
}
let _e27 = (*pixel_1);
param = _e27;
param_1 = 0u;
let _e28 = ink_at_u0028_vi2_u003b_u1_u003b((&param), (&param_1));
let _e31 = ink;
let _e32 = atomicMax((&unnamed_3.INK[_e28]), _e31);
old = _e32;
let _e33 = old;
let _e34 = (_e33 != 0u);
phi_415_ = _e34;
if _e34 {
let _e35 = old;
let _e38 = (*layer);
phi_415_ = ((_e35 >> u32(8i)) != _e38);
}
let _e41 = phi_415_;
if _e41 {
let _e42 = (*pixel_1);
param_2 = _e42;
param_3 = 1u;
let _e43 = ink_at_u0028_vi2_u003b_u1_u003b((&param_2), (&param_3));
let _e46 = old;
let _e47 = ink;
let _e49 = atomicMax((&unnamed_3.INK[_e43]), min(_e46, _e47));
}
return;
}
fn lay_ink_u0028_vi2_u003b_u1_u003b_u1_u003b_f1_u003b(pixel_2: ptr<function, vec2<i32>>, layer_1: ptr<function, u32>, color: ptr<function, u32>, coverage_1: ptr<function, f32>) {
var param_4: vec2<i32>;
var param_5: u32;
var param_6: f32;
let _e6 = (*pixel_2);
param_4 = _e6;
let _e7 = (*layer_1);
param_5 = _e7;
let _e8 = (*coverage_1);
param_6 = _e8;
add_ink_u0028_vi2_u003b_u1_u003b_f1_u003b((&param_4), (&param_5), (&param_6));
return;
}
fn brush_ink_u0028_vf2_u003b_vf2_u003b(place: ptr<function, vec2<f32>>, rate: ptr<function, vec2<f32>>) -> f32 {
return 1f;
}
fn scene_distance_u0028_vi2_u003b_i1_u003b(pixel_3: ptr<function, vec2<i32>>, index: ptr<function, i32>) -> f32 {
var depth: f32;
var ratio: vec2<f32>;
var local: f32;
let _e10 = (*pixel_3);
let _e11 = (*index);
let _e12 = textureLoad(depths, _e10, _e11);
depth = _e12.x;
let _e15 = unnamed_4.from_depth;
let _e17 = depth;
let _e20 = unnamed_4.from_depth;
ratio = ((_e15.xz * _e17) + _e20.yw);
let _e24 = unnamed_4.logarithmic;
if (_e24 != 0f) {
let _e28 = unnamed_4.from_depth[0u];
let _e31 = unnamed_4.from_depth[1u];
let _e32 = depth;
local = (_e28 * exp2((_e31 * _e32)));
} else {
let _e37 = ratio[0u];
let _e39 = ratio[1u];
local = (_e37 / _e39);
}
let _e41 = local;
return _e41;
}
fn within_frame_u0028_vi2_u003b(pixel_4: ptr<function, vec2<i32>>) -> vec2<i32> {
let _e4 = (*pixel_4);
let _e7 = unnamed.VIEW.size;
return clamp(_e4, vec2<i32>(0i, 0i), (vec2<i32>(_e7) - vec2(1i)));
}
fn share_seen_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b_vi2_u003b(stroke: ptr<function, Stroke>, hiding: ptr<function, vec2<f32>>, pixel_5: ptr<function, vec2<i32>>) -> f32 {
var center: vec2<f32>;
var away: vec2<f32>;
var outside: vec2<f32>;
var outside_hidden: bool;
var param_7: vec2<i32>;
var param_8: vec2<i32>;
var param_9: i32;
var seen: f32;
var index_1: i32;
var scene: f32;
var param_10: vec2<i32>;
var param_11: vec2<i32>;
var param_12: i32;
var phi_605_: bool;
let _e27 = (*pixel_5);
center = (vec2<f32>(_e27) + vec2(0.5f));
let _e31 = center;
let _e33 = (*stroke).from_;
let _e35 = (*stroke).to;
away = (_e31 - ((_e33 + _e35) / vec2(2f)));
let _e40 = center;
let _e42 = (*stroke).outward;
let _e43 = away;
let _e45 = (*stroke).outward;
outside = (_e40 + (_e42 * max((1.5f - dot(_e43, _e45)), 0f)));
let _e51 = outside;
param_7 = vec2<i32>(_e51);
let _e53 = within_frame_u0028_vi2_u003b((&param_7));
param_8 = _e53;
param_9 = 0i;
let _e54 = scene_distance_u0028_vi2_u003b_i1_u003b((&param_8), (&param_9));
let _e56 = (*hiding)[0u];
outside_hidden = (_e54 < _e56);
seen = 1f;
index_1 = 0i;
loop {
let _e58 = index_1;
if (_e58 < 4i) {
let _e60 = (*pixel_5);
param_10 = _e60;
let _e61 = within_frame_u0028_vi2_u003b((&param_10));
param_11 = _e61;
let _e62 = index_1;
param_12 = _e62;
let _e63 = scene_distance_u0028_vi2_u003b_i1_u003b((&param_11), (&param_12));
scene = _e63;
let _e64 = scene;
let _e66 = (*hiding)[0u];
let _e67 = (_e64 < _e66);
phi_605_ = _e67;
if _e67 {
let _e68 = scene;
let _e70 = (*hiding)[1u];
let _e72 = outside_hidden;
phi_605_ = ((_e68 < _e70) || _e72);
}
let _e75 = phi_605_;
if _e75 {
let _e76 = seen;
seen = (_e76 - 0.25f);
}
continue;
} else {
break;
}
continuing {
let _e78 = index_1;
index_1 = (_e78 + 1i);
}
}
let _e80 = seen;
return _e80;
}
fn minds_depth_u0028_() -> bool {
var phi_521_: bool;
phi_521_ = true;
if true {
let _e4 = figure.pen.where_seen;
let _e7 = figure.pen.where_hidden;
phi_521_ = (_e4 != _e7);
}
let _e10 = phi_521_;
return _e10;
}
fn edges_coverage_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b(along: ptr<function, f32>, across: ptr<function, f32>, half_length: ptr<function, f32>, radius: ptr<function, f32>) -> f32 {
var away_1: f32;
let _e9 = (*along);
let _e11 = (*half_length);
let _e14 = (*across);
away_1 = length(vec2<f32>(max((abs(_e9) - _e11), 0f), _e14));
let _e17 = (*radius);
let _e19 = away_1;
let _e22 = (*radius);
return (clamp(((_e17 + 0.5f) - _e19), 0f, 1f) * min((2f * _e22), 1f));
}
fn coverage_u0028_vf2_u003b_f1_u003b_f1_u003b_vf2_u003b(place_1: ptr<function, vec2<f32>>, length_: ptr<function, f32>, radius_1: ptr<function, f32>, cuts: ptr<function, vec2<f32>>) -> f32 {
var param_13: f32;
var param_14: f32;
var param_15: f32;
var param_16: f32;
let _e14 = (*cuts);
(*cuts) = clamp((_e14 + vec2(0.5f)), vec2(0f), vec2(1f));
let _e20 = (*length_);
let _e23 = (*place_1)[0u];
param_13 = _e23;
let _e25 = (*place_1)[1u];
param_14 = _e25;
param_15 = (_e20 / 2f);
let _e26 = (*radius_1);
param_16 = _e26;
let _e27 = edges_coverage_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b((&param_13), (&param_14), (&param_15), (&param_16));
let _e29 = (*cuts)[0u];
let _e32 = (*cuts)[1u];
return ((_e27 * _e29) * _e32);
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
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
fn pixel_width_u0028_f1_u003b(distance_: ptr<function, f32>) -> f32 {
let _e6 = unnamed.VIEW.orthographic;
let _e8 = (*distance_);
let _e12 = unnamed.VIEW.focal;
return (select(_e8, 1f, (_e6 != 0u)) / _e12);
}
fn hiding_distance_u0028_f1_u003b_f1_u003b(distance_1: ptr<function, f32>, pixels: ptr<function, f32>) -> f32 {
var param_17: f32;
let _e4 = (*distance_1);
let _e5 = (*pixels);
let _e7 = (*distance_1);
param_17 = _e7;
let _e8 = pixel_width_u0028_f1_u003b((&param_17));
return (_e4 - ((_e5 * 4f) * _e8));
}
fn hiding_distances_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b(stroke_1: ptr<function, Stroke>, reach: ptr<function, f32>) -> vec2<f32> {
var margin: f32;
var param_18: f32;
var param_19: f32;
var param_20: f32;
var param_21: f32;
let _e9 = (*reach);
let _e12 = figure.pen.offset;
margin = ((_e9 + _e12) + 1f);
let _e16 = (*stroke_1).depth;
param_18 = _e16;
let _e17 = margin;
param_19 = _e17;
let _e18 = hiding_distance_u0028_f1_u003b_f1_u003b((&param_18), (&param_19));
let _e20 = (*stroke_1).own_depth;
param_20 = _e20;
let _e21 = margin;
param_21 = _e21;
let _e22 = hiding_distance_u0028_f1_u003b_f1_u003b((&param_20), (&param_21));
return vec2<f32>(_e18, _e22);
}
fn halo_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(stroke_2: ptr<function, Stroke>) -> f32 {
let _e5 = figure.pen.halo;
let _e7 = (*stroke_2).radius;
let _e11 = figure.pen.radius;
return ((_e5 * _e7) / max(_e11, 0.000001f));
}
fn plane_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b(stroke_3: ptr<function, Stroke>, cut: ptr<function, vec2<f32>>) -> vec3<f32> {
var inward: vec2<f32>;
let _e6 = (*cut)[0u];
let _e9 = (*cut)[0u];
inward = vec2<f32>(cos(_e6), sin(_e9));
let _e12 = inward;
let _e14 = (*cut)[1u];
let _e15 = inward;
let _e17 = (*stroke_3).from_;
return vec3<f32>(_e12.x, _e12.y, (_e14 - dot(_e15, _e17)));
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
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_22: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_22 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_22));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn count_of_u0028_u1_u003b(pool_1: ptr<function, u32>) -> u32 {
var param_23: u32;
let _e3 = (*pool_1);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_1);
param_23 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_23));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_2: u32;
var param_24: u32;
var stroke_4: Stroke;
var param_25: u32;
var pen: Pen;
var layer_2: u32;
var local_2: u32;
var param_26: u32;
var first_cut: vec3<f32>;
var param_27: Stroke;
var param_28: vec2<f32>;
var last_cut: vec3<f32>;
var param_29: Stroke;
var param_30: vec2<f32>;
var opacity: f32;
var local_3: f32;
var halo: f32;
var local_4: f32;
var param_31: Stroke;
var reach_1: f32;
var low: vec2<i32>;
var size: vec2<i32>;
var length_1: f32;
var hiding_1: vec2<f32>;
var param_32: Stroke;
var param_33: f32;
var middle: vec2<f32>;
var along_1: vec2<f32>;
var param_34: vec2<f32>;
var i: i32;
var pixel_6: vec2<i32>;
var center_1: vec3<f32>;
var away_2: vec2<f32>;
var place_2: vec2<f32>;
var param_35: vec2<f32>;
var cuts_1: vec2<f32>;
var outer: f32;
var param_36: vec2<f32>;
var param_37: f32;
var param_38: f32;
var param_39: vec2<f32>;
var shown: f32;
var local_5: f32;
var param_40: Stroke;
var param_41: vec2<f32>;
var param_42: vec2<i32>;
var rate_1: vec2<f32>;
var param_43: vec2<f32>;
var param_44: vec2<f32>;
var param_45: vec2<i32>;
var param_46: u32;
var param_47: f32;
var local_6: f32;
var param_48: vec2<f32>;
var param_49: f32;
var param_50: f32;
var param_51: vec2<f32>;
var param_52: vec2<i32>;
var param_53: u32;
var param_54: u32;
var param_55: f32;
var phi_812_: bool;
let _e80 = thread_index_u0028_();
let _e83 = unnamed_5.STEP.threads;
index_2 = (_e80 / _e83);
let _e85 = index_2;
param_24 = 17u;
let _e86 = count_of_u0028_u1_u003b((&param_24));
if (_e85 >= _e86) {
return;
}
let _e88 = index_2;
let _e91 = unnamed_6.STROKES[_e88];
stroke_4.from_ = _e91.from_;
stroke_4.to = _e91.to;
stroke_4.first_cut = _e91.first_cut;
stroke_4.last_cut = _e91.last_cut;
stroke_4.outward = _e91.outward;
stroke_4.mark = _e91.mark;
stroke_4.order = _e91.order;
stroke_4.figure = _e91.figure;
stroke_4.radius = _e91.radius;
stroke_4.depth = _e91.depth;
stroke_4.own_depth = _e91.own_depth;
stroke_4.seen = _e91.seen;
stroke_4.weight = _e91.weight;
stroke_4.color = _e91.color;
let _e121 = stroke_4.figure;
param_25 = _e121;
enter_figure_u0028_u1_u003b((&param_25));
let _e123 = figure.pen;
pen = _e123;
let _e125 = pen.brush;
let _e128 = unnamed_5.STEP.round;
if (_e125 != _e128) {
return;
}
if false {
let _e132 = stroke_4.mark[1u];
let _e134 = stroke_4.figure;
param_26 = (_e132 + (_e134 / 16u));
let _e137 = scramble_u0028_u1_u003b((&param_26));
local_2 = (_e137 >> u32(9i));
} else {
let _e141 = pen.layer;
local_2 = _e141;
}
let _e142 = local_2;
layer_2 = _e142;
let _e143 = stroke_4;
param_27 = _e143;
let _e145 = stroke_4.first_cut;
param_28 = _e145;
let _e146 = plane_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b((&param_27), (&param_28));
first_cut = _e146;
let _e147 = stroke_4;
param_29 = _e147;
let _e149 = stroke_4.last_cut;
param_30 = _e149;
let _e150 = plane_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b((&param_29), (&param_30));
last_cut = _e150;
let _e152 = stroke_4.color;
if (_e152 != 0u) {
let _e155 = stroke_4.color;
local_3 = (f32((_e155 >> u32(24i))) / 255f);
} else {
local_3 = 1f;
}
let _e160 = local_3;
opacity = _e160;
let _e162 = pen.style;
let _e163 = (_e162 == 2u);
phi_812_ = _e163;
if _e163 {
let _e165 = stroke_4.radius;
phi_812_ = (_e165 < 0.5f);
}
let _e168 = phi_812_;
if _e168 {
let _e170 = stroke_4.radius;
let _e172 = opacity;
opacity = (_e172 * (_e170 * 2f));
stroke_4.radius = 0.5f;
}
if false {
local_4 = 0f;
} else {
let _e175 = stroke_4;
param_31 = _e175;
let _e176 = halo_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_31));
local_4 = _e176;
}
let _e177 = local_4;
halo = _e177;
let _e179 = stroke_4.radius;
let _e180 = halo;
reach_1 = (_e179 + _e180);
let _e183 = stroke_4.from_;
let _e185 = stroke_4.to;
let _e187 = reach_1;
low = max(vec2<i32>(floor((min(_e183, _e185) - vec2(_e187)))), vec2(0i));
let _e195 = stroke_4.from_;
let _e197 = stroke_4.to;
let _e199 = reach_1;
let _e206 = unnamed.VIEW.size;
let _e209 = low;
size = max((min(vec2<i32>(ceil((max(_e195, _e197) + vec2(_e199)))), vec2<i32>(_e206)) - _e209), vec2(0i));
let _e214 = stroke_4.from_;
let _e216 = stroke_4.to;
length_1 = distance(_e214, _e216);
let _e218 = stroke_4;
param_32 = _e218;
let _e219 = reach_1;
param_33 = _e219;
let _e220 = hiding_distances_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b((&param_32), (&param_33));
hiding_1 = _e220;
let _e222 = stroke_4.from_;
let _e224 = stroke_4.to;
middle = ((_e222 + _e224) / vec2(2f));
let _e229 = stroke_4.to;
let _e231 = stroke_4.from_;
param_34 = (_e229 - _e231);
let _e233 = direction_u0028_vf2_u003b((&param_34));
along_1 = _e233;
let _e234 = thread_index_u0028_();
let _e237 = unnamed_5.STEP.threads;
i = bitcast<i32>((_e234 % _e237));
loop {
let _e240 = i;
let _e242 = size[0u];
let _e244 = size[1u];
if (_e240 < (_e242 * _e244)) {
let _e247 = low;
let _e248 = i;
let _e250 = size[0u];
let _e258 = i;
let _e260 = size[0u];
pixel_6 = (_e247 + vec2<i32>((_e248 - (i32(floor((f32(_e248) / f32(_e250)))) * _e250)), (_e258 / _e260)));
let _e264 = pixel_6;
let _e267 = (vec2<f32>(_e264) + vec2(0.5f));
center_1 = vec3<f32>(_e267.x, _e267.y, 1f);
let _e271 = center_1;
let _e273 = middle;
away_2 = (_e271.xy - _e273);
let _e275 = away_2;
let _e276 = along_1;
let _e278 = away_2;
let _e279 = along_1;
param_35 = _e279;
let _e280 = perpendicular_u0028_vf2_u003b((&param_35));
place_2 = vec2<f32>(dot(_e275, _e276), dot(_e278, _e280));
let _e283 = center_1;
let _e284 = first_cut;
let _e286 = center_1;
let _e287 = last_cut;
cuts_1 = vec2<f32>(dot(_e283, _e284), dot(_e286, _e287));
let _e290 = cuts_1;
let _e291 = halo;
let _e294 = place_2;
param_36 = _e294;
let _e295 = length_1;
param_37 = _e295;
let _e296 = reach_1;
param_38 = _e296;
param_39 = (_e290 + vec2(_e291));
let _e297 = coverage_u0028_vf2_u003b_f1_u003b_f1_u003b_vf2_u003b((&param_36), (&param_37), (&param_38), (&param_39));
outer = _e297;
let _e298 = outer;
if (_e298 <= 0f) {
continue;
}
let _e300 = minds_depth_u0028_();
if _e300 {
let _e301 = stroke_4;
param_40 = _e301;
let _e302 = hiding_1;
param_41 = _e302;
let _e303 = pixel_6;
param_42 = _e303;
let _e304 = share_seen_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b_vi2_u003b((&param_40), (&param_41), (&param_42));
local_5 = _e304;
} else {
local_5 = 1f;
}
let _e305 = local_5;
shown = _e305;
if true {
let _e307 = pen.where_hidden;
let _e309 = pen.where_seen;
let _e310 = shown;
shown = mix(_e307, _e309, _e310);
}
let _e312 = opacity;
let _e313 = shown;
shown = (_e313 * _e312);
if false {
let _e317 = stroke_4.outward[1u];
let _e319 = stroke_4.radius;
rate_1 = vec2<f32>(_e317, (0.5f / max(_e319, 0.5f)));
let _e325 = stroke_4.outward[0u];
let _e327 = place_2;
let _e328 = rate_1;
param_43 = (vec2<f32>(_e325, 0.5f) + (_e327 * _e328));
let _e331 = rate_1;
param_44 = _e331;
let _e332 = brush_ink_u0028_vf2_u003b_vf2_u003b((&param_43), (&param_44));
let _e333 = shown;
shown = (_e333 * _e332);
}
let _e335 = halo;
if (true && (_e335 > 0f)) {
let _e338 = outer;
let _e339 = shown;
let _e341 = pixel_6;
param_45 = _e341;
let _e343 = pen.halo_layer;
param_46 = _e343;
param_47 = (_e338 * _e339);
add_ink_u0028_vi2_u003b_u1_u003b_f1_u003b((&param_45), (&param_46), (&param_47));
}
let _e344 = halo;
if (true && (_e344 > 0f)) {
let _e347 = place_2;
param_48 = _e347;
let _e348 = length_1;
param_49 = _e348;
let _e350 = stroke_4.radius;
param_50 = _e350;
let _e351 = cuts_1;
param_51 = _e351;
let _e352 = coverage_u0028_vf2_u003b_f1_u003b_f1_u003b_vf2_u003b((&param_48), (&param_49), (&param_50), (&param_51));
local_6 = _e352;
} else {
let _e353 = outer;
local_6 = _e353;
}
let _e354 = local_6;
let _e355 = shown;
let _e357 = pixel_6;
param_52 = _e357;
let _e358 = layer_2;
param_53 = _e358;
let _e360 = stroke_4.color;
param_54 = _e360;
param_55 = (_e354 * _e355);
lay_ink_u0028_vi2_u003b_u1_u003b_u1_u003b_f1_u003b((&param_52), (&param_53), (&param_54), (&param_55));
continue;
} else {
break;
}
continuing {
let _e363 = unnamed_5.STEP.threads;
let _e365 = i;
i = (_e365 + bitcast<i32>(_e363));
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/budget.comp": { bindings: [1, 7, 5], code: `
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct StateHeader {
subjects: u32,
marks: u32,
guides: u32,
size: u32,
}
struct ScreenPose {
view_from_model: mat4x4<f32>,
middle: vec2<f32>,
scale: f32,
tracked: u32,
}
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
samples: u32,
cells: u32,
crossings: u32,
first_page: u32,
batch: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
in_view: u32,
}
struct SubjectState {
pose: ScreenPose,
first_pose: ScreenPose,
tile: Tile,
id: u32,
first_instance: u32,
unused: vec2<u32>,
}
struct StateList {
HEADER: StateHeader,
STATES: array<SubjectState>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
@group(0) @binding(5)
var<storage, read_write> unnamed_2: StateList;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn count_of_u0028_u1_u003b(pool_1: ptr<function, u32>) -> u32 {
var param: u32;
let _e3 = (*pool_1);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_1);
param = _e7;
let _e8 = capacity_u0028_u1_u003b((&param));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var pool_2: u32;
var overflows: u32;
var room: f32;
var param_1: u32;
var need: f32;
var param_2: u32;
var param_3: u32;
var first: u32;
var local: u32;
var of_lines: bool;
var param_4: u32;
var wanted: f32;
var local_1: f32;
var local_2: f32;
let _e31 = thread_index_u0028_();
pool_2 = _e31;
let _e34 = unnamed_1.WORDS[36i];
overflows = _e34;
let _e35 = pool_2;
if (_e35 >= 18u) {
return;
}
let _e37 = pool_2;
param_1 = _e37;
let _e38 = capacity_u0028_u1_u003b((&param_1));
room = f32(_e38);
let _e40 = pool_2;
let _e43 = unnamed_1.WORDS[_e40];
need = f32(_e43);
let _e45 = pool_2;
if (_e45 == 16u) {
param_2 = 16u;
let _e47 = count_of_u0028_u1_u003b((&param_2));
unnamed_2.HEADER.marks = _e47;
let _e52 = unnamed.VIEW.starts_loop;
if (_e52 != 0u) {
param_3 = 16u;
let _e54 = count_of_u0028_u1_u003b((&param_3));
unnamed_2.HEADER.guides = _e54;
}
}
let _e57 = pool_2;
if (_e57 == 15u) {
let _e59 = need;
let _e62 = unnamed_1.WORDS[16i];
need = max(_e59, f32(_e62));
}
let _e65 = overflows;
let _e66 = pool_2;
if (((_e65 >> u32(_e66)) & 1u) != 0u) {
let _e71 = need;
let _e72 = room;
need = max(_e71, _e72);
}
let _e74 = overflows;
if (_e74 != 0u) {
let _e76 = overflows;
local = bitcast<u32>(firstTrailingBit(_e76));
} else {
local = 0u;
}
let _e79 = local;
first = _e79;
let _e80 = first;
let _e82 = first;
of_lines = ((_e80 >= 6u) && (_e82 != 15u));
let _e85 = of_lines;
let _e86 = pool_2;
let _e87 = first;
if (_e85 && (_e86 > _e87)) {
let _e90 = need;
let _e91 = room;
let _e92 = first;
let _e95 = unnamed_1.WORDS[_e92];
let _e97 = first;
param_4 = _e97;
let _e98 = capacity_u0028_u1_u003b((&param_4));
need = max(_e90, ((_e91 * min((f32(_e95) / f32(max(_e98, 1u))), 8f)) / 1.5f));
}
let _e106 = need;
let _e107 = room;
if (_e106 > (_e107 * 0.8f)) {
let _e110 = need;
local_1 = (_e110 * 1.5f);
} else {
let _e112 = need;
let _e113 = room;
let _e116 = overflows;
if ((_e112 < (_e113 / 4f)) && (_e116 == 0u)) {
let _e119 = room;
local_2 = (_e119 / 2f);
} else {
let _e121 = room;
local_2 = _e121;
}
let _e122 = local_2;
local_1 = _e122;
}
let _e123 = local_1;
wanted = _e123;
let _e124 = pool_2;
let _e126 = wanted;
unnamed_1.WORDS[(18u + _e124)] = u32(min(_e126, 4000000000f));
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/ink/draw.comp": { bindings: [1, 7, 6, 18, 21, 20, 0, 17], code: `
struct Stroke {
from_: vec2<f32>,
to: vec2<f32>,
first_cut: vec2<f32>,
last_cut: vec2<f32>,
outward: vec2<f32>,
mark: vec2<u32>,
order: u32,
figure: u32,
radius: f32,
depth: f32,
own_depth: f32,
seen: u32,
weight: f32,
color: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct DepthBlock {
from_depth: vec4<f32>,
logarithmic: f32,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct StrokeList {
STROKES: array<Stroke>,
}
struct InkList {
INK: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(18)
var<storage, read_write> unnamed_3: InkList;
@group(0) @binding(21)
var depths: texture_2d<f32>;
@group(0) @binding(20)
var<uniform> unnamed_4: DepthBlock;
@group(0) @binding(0)
var<uniform> unnamed_5: StepBlock;
@group(0) @binding(17)
var<storage, read_write> unnamed_6: StrokeList;
fn ink_at_u0028_vi2_u003b_u1_u003b(pixel: ptr<function, vec2<i32>>, plane: ptr<function, u32>) -> u32 {
let _e5 = (*plane);
let _e9 = unnamed.VIEW.size[1u];
let _e13 = (*pixel)[1u];
let _e19 = unnamed.VIEW.size[0u];
let _e23 = (*pixel)[0u];
return ((((_e5 * u32(_e9)) + bitcast<u32>(_e13)) * u32(_e19)) + bitcast<u32>(_e23));
}
fn add_ink_u0028_vi2_u003b_u1_u003b_f1_u003b(pixel_1: ptr<function, vec2<i32>>, layer: ptr<function, u32>, coverage: ptr<function, f32>) {
var ink: u32;
var old: u32;
var param: vec2<i32>;
var param_1: u32;
var param_2: vec2<i32>;
var param_3: u32;
var phi_415_: bool;
let _e16 = (*layer);
let _e19 = (*coverage);
ink = ((_e16 << u32(8i)) | u32(((_e19 * 255f) + 0.5f)));
let _e24 = ink;
if ((_e24 & 255u) == 0u) {
return;
}
let _e27 = (*pixel_1);
param = _e27;
param_1 = 0u;
let _e28 = ink_at_u0028_vi2_u003b_u1_u003b((&param), (&param_1));
let _e31 = ink;
let _e32 = atomicMax((&unnamed_3.INK[_e28]), _e31);
old = _e32;
let _e33 = old;
let _e34 = (_e33 != 0u);
phi_415_ = _e34;
if _e34 {
let _e35 = old;
let _e38 = (*layer);
phi_415_ = ((_e35 >> u32(8i)) != _e38);
}
let _e41 = phi_415_;
if _e41 {
let _e42 = (*pixel_1);
param_2 = _e42;
param_3 = 1u;
let _e43 = ink_at_u0028_vi2_u003b_u1_u003b((&param_2), (&param_3));
let _e46 = old;
let _e47 = ink;
let _e49 = atomicMax((&unnamed_3.INK[_e43]), min(_e46, _e47));
}
return;
}
fn lay_ink_u0028_vi2_u003b_u1_u003b_u1_u003b_f1_u003b(pixel_2: ptr<function, vec2<i32>>, layer_1: ptr<function, u32>, color: ptr<function, u32>, coverage_1: ptr<function, f32>) {
var param_4: vec2<i32>;
var param_5: u32;
var param_6: f32;
let _e6 = (*pixel_2);
param_4 = _e6;
let _e7 = (*layer_1);
param_5 = _e7;
let _e8 = (*coverage_1);
param_6 = _e8;
add_ink_u0028_vi2_u003b_u1_u003b_f1_u003b((&param_4), (&param_5), (&param_6));
return;
}
fn brush_ink_u0028_vf2_u003b_vf2_u003b(place: ptr<function, vec2<f32>>, rate: ptr<function, vec2<f32>>) -> f32 {
return 1f;
}
fn scene_distance_u0028_vi2_u003b_i1_u003b(pixel_3: ptr<function, vec2<i32>>, index: ptr<function, i32>) -> f32 {
var depth: f32;
var ratio: vec2<f32>;
var local: f32;
let _e10 = (*pixel_3);
let _e11 = (*index);
let _e12 = textureLoad(depths, _e10, _e11);
depth = _e12.x;
let _e15 = unnamed_4.from_depth;
let _e17 = depth;
let _e20 = unnamed_4.from_depth;
ratio = ((_e15.xz * _e17) + _e20.yw);
let _e24 = unnamed_4.logarithmic;
if (_e24 != 0f) {
let _e28 = unnamed_4.from_depth[0u];
let _e31 = unnamed_4.from_depth[1u];
let _e32 = depth;
local = (_e28 * exp2((_e31 * _e32)));
} else {
let _e37 = ratio[0u];
let _e39 = ratio[1u];
local = (_e37 / _e39);
}
let _e41 = local;
return _e41;
}
fn within_frame_u0028_vi2_u003b(pixel_4: ptr<function, vec2<i32>>) -> vec2<i32> {
let _e4 = (*pixel_4);
let _e7 = unnamed.VIEW.size;
return clamp(_e4, vec2<i32>(0i, 0i), (vec2<i32>(_e7) - vec2(1i)));
}
fn share_seen_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b_vi2_u003b(stroke: ptr<function, Stroke>, hiding: ptr<function, vec2<f32>>, pixel_5: ptr<function, vec2<i32>>) -> f32 {
var center: vec2<f32>;
var away: vec2<f32>;
var outside: vec2<f32>;
var outside_hidden: bool;
var param_7: vec2<i32>;
var param_8: vec2<i32>;
var param_9: i32;
var seen: f32;
var index_1: i32;
var scene: f32;
var param_10: vec2<i32>;
var param_11: vec2<i32>;
var param_12: i32;
var phi_605_: bool;
let _e25 = (*pixel_5);
center = (vec2<f32>(_e25) + vec2(0.5f));
let _e29 = center;
let _e31 = (*stroke).from_;
let _e33 = (*stroke).to;
away = (_e29 - ((_e31 + _e33) / vec2(2f)));
let _e38 = center;
let _e40 = (*stroke).outward;
let _e41 = away;
let _e43 = (*stroke).outward;
outside = (_e38 + (_e40 * max((1.5f - dot(_e41, _e43)), 0f)));
let _e49 = outside;
param_7 = vec2<i32>(_e49);
let _e51 = within_frame_u0028_vi2_u003b((&param_7));
param_8 = _e51;
param_9 = 0i;
let _e52 = scene_distance_u0028_vi2_u003b_i1_u003b((&param_8), (&param_9));
let _e54 = (*hiding)[0u];
outside_hidden = (_e52 < _e54);
seen = 1f;
index_1 = 0i;
loop {
let _e56 = index_1;
if (_e56 < 1i) {
let _e58 = (*pixel_5);
param_10 = _e58;
let _e59 = within_frame_u0028_vi2_u003b((&param_10));
param_11 = _e59;
let _e60 = index_1;
param_12 = _e60;
let _e61 = scene_distance_u0028_vi2_u003b_i1_u003b((&param_11), (&param_12));
scene = _e61;
let _e62 = scene;
let _e64 = (*hiding)[0u];
let _e65 = (_e62 < _e64);
phi_605_ = _e65;
if _e65 {
let _e66 = scene;
let _e68 = (*hiding)[1u];
let _e70 = outside_hidden;
phi_605_ = ((_e66 < _e68) || _e70);
}
let _e73 = phi_605_;
if _e73 {
let _e74 = seen;
seen = (_e74 - 1f);
}
continue;
} else {
break;
}
continuing {
let _e76 = index_1;
index_1 = (_e76 + 1i);
}
}
let _e78 = seen;
return _e78;
}
fn minds_depth_u0028_() -> bool {
var phi_521_: bool;
phi_521_ = true;
if true {
let _e4 = figure.pen.where_seen;
let _e7 = figure.pen.where_hidden;
phi_521_ = (_e4 != _e7);
}
let _e10 = phi_521_;
return _e10;
}
fn edges_coverage_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b(along: ptr<function, f32>, across: ptr<function, f32>, half_length: ptr<function, f32>, radius: ptr<function, f32>) -> f32 {
var away_1: f32;
let _e9 = (*along);
let _e11 = (*half_length);
let _e14 = (*across);
away_1 = length(vec2<f32>(max((abs(_e9) - _e11), 0f), _e14));
let _e17 = (*radius);
let _e19 = away_1;
let _e22 = (*radius);
return (clamp(((_e17 + 0.5f) - _e19), 0f, 1f) * min((2f * _e22), 1f));
}
fn coverage_u0028_vf2_u003b_f1_u003b_f1_u003b_vf2_u003b(place_1: ptr<function, vec2<f32>>, length_: ptr<function, f32>, radius_1: ptr<function, f32>, cuts: ptr<function, vec2<f32>>) -> f32 {
var param_13: f32;
var param_14: f32;
var param_15: f32;
var param_16: f32;
let _e14 = (*cuts);
(*cuts) = clamp((_e14 + vec2(0.5f)), vec2(0f), vec2(1f));
let _e20 = (*length_);
let _e23 = (*place_1)[0u];
param_13 = _e23;
let _e25 = (*place_1)[1u];
param_14 = _e25;
param_15 = (_e20 / 2f);
let _e26 = (*radius_1);
param_16 = _e26;
let _e27 = edges_coverage_u0028_f1_u003b_f1_u003b_f1_u003b_f1_u003b((&param_13), (&param_14), (&param_15), (&param_16));
let _e29 = (*cuts)[0u];
let _e32 = (*cuts)[1u];
return ((_e27 * _e29) * _e32);
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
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
fn pixel_width_u0028_f1_u003b(distance_: ptr<function, f32>) -> f32 {
let _e6 = unnamed.VIEW.orthographic;
let _e8 = (*distance_);
let _e12 = unnamed.VIEW.focal;
return (select(_e8, 1f, (_e6 != 0u)) / _e12);
}
fn hiding_distance_u0028_f1_u003b_f1_u003b(distance_1: ptr<function, f32>, pixels: ptr<function, f32>) -> f32 {
var param_17: f32;
let _e4 = (*distance_1);
let _e5 = (*pixels);
let _e7 = (*distance_1);
param_17 = _e7;
let _e8 = pixel_width_u0028_f1_u003b((&param_17));
return (_e4 - ((_e5 * 4f) * _e8));
}
fn hiding_distances_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b(stroke_1: ptr<function, Stroke>, reach: ptr<function, f32>) -> vec2<f32> {
var margin: f32;
var param_18: f32;
var param_19: f32;
var param_20: f32;
var param_21: f32;
let _e9 = (*reach);
let _e12 = figure.pen.offset;
margin = ((_e9 + _e12) + 1f);
let _e16 = (*stroke_1).depth;
param_18 = _e16;
let _e17 = margin;
param_19 = _e17;
let _e18 = hiding_distance_u0028_f1_u003b_f1_u003b((&param_18), (&param_19));
let _e20 = (*stroke_1).own_depth;
param_20 = _e20;
let _e21 = margin;
param_21 = _e21;
let _e22 = hiding_distance_u0028_f1_u003b_f1_u003b((&param_20), (&param_21));
return vec2<f32>(_e18, _e22);
}
fn halo_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(stroke_2: ptr<function, Stroke>) -> f32 {
let _e5 = figure.pen.halo;
let _e7 = (*stroke_2).radius;
let _e11 = figure.pen.radius;
return ((_e5 * _e7) / max(_e11, 0.000001f));
}
fn plane_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b(stroke_3: ptr<function, Stroke>, cut: ptr<function, vec2<f32>>) -> vec3<f32> {
var inward: vec2<f32>;
let _e6 = (*cut)[0u];
let _e9 = (*cut)[0u];
inward = vec2<f32>(cos(_e6), sin(_e9));
let _e12 = inward;
let _e14 = (*cut)[1u];
let _e15 = inward;
let _e17 = (*stroke_3).from_;
return vec3<f32>(_e12.x, _e12.y, (_e14 - dot(_e15, _e17)));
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
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_22: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_22 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_22));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn count_of_u0028_u1_u003b(pool_1: ptr<function, u32>) -> u32 {
var param_23: u32;
let _e3 = (*pool_1);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_1);
param_23 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_23));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_2: u32;
var param_24: u32;
var stroke_4: Stroke;
var param_25: u32;
var pen: Pen;
var layer_2: u32;
var local_2: u32;
var param_26: u32;
var first_cut: vec3<f32>;
var param_27: Stroke;
var param_28: vec2<f32>;
var last_cut: vec3<f32>;
var param_29: Stroke;
var param_30: vec2<f32>;
var opacity: f32;
var local_3: f32;
var halo: f32;
var local_4: f32;
var param_31: Stroke;
var reach_1: f32;
var low: vec2<i32>;
var size: vec2<i32>;
var length_1: f32;
var hiding_1: vec2<f32>;
var param_32: Stroke;
var param_33: f32;
var middle: vec2<f32>;
var along_1: vec2<f32>;
var param_34: vec2<f32>;
var i: i32;
var pixel_6: vec2<i32>;
var center_1: vec3<f32>;
var away_2: vec2<f32>;
var place_2: vec2<f32>;
var param_35: vec2<f32>;
var cuts_1: vec2<f32>;
var outer: f32;
var param_36: vec2<f32>;
var param_37: f32;
var param_38: f32;
var param_39: vec2<f32>;
var shown: f32;
var local_5: f32;
var param_40: Stroke;
var param_41: vec2<f32>;
var param_42: vec2<i32>;
var rate_1: vec2<f32>;
var param_43: vec2<f32>;
var param_44: vec2<f32>;
var param_45: vec2<i32>;
var param_46: u32;
var param_47: f32;
var local_6: f32;
var param_48: vec2<f32>;
var param_49: f32;
var param_50: f32;
var param_51: vec2<f32>;
var param_52: vec2<i32>;
var param_53: u32;
var param_54: u32;
var param_55: f32;
var phi_811_: bool;
let _e80 = thread_index_u0028_();
let _e83 = unnamed_5.STEP.threads;
index_2 = (_e80 / _e83);
let _e85 = index_2;
param_24 = 17u;
let _e86 = count_of_u0028_u1_u003b((&param_24));
if (_e85 >= _e86) {
return;
}
let _e88 = index_2;
let _e91 = unnamed_6.STROKES[_e88];
stroke_4.from_ = _e91.from_;
stroke_4.to = _e91.to;
stroke_4.first_cut = _e91.first_cut;
stroke_4.last_cut = _e91.last_cut;
stroke_4.outward = _e91.outward;
stroke_4.mark = _e91.mark;
stroke_4.order = _e91.order;
stroke_4.figure = _e91.figure;
stroke_4.radius = _e91.radius;
stroke_4.depth = _e91.depth;
stroke_4.own_depth = _e91.own_depth;
stroke_4.seen = _e91.seen;
stroke_4.weight = _e91.weight;
stroke_4.color = _e91.color;
let _e121 = stroke_4.figure;
param_25 = _e121;
enter_figure_u0028_u1_u003b((&param_25));
let _e123 = figure.pen;
pen = _e123;
let _e125 = pen.brush;
let _e128 = unnamed_5.STEP.round;
if (_e125 != _e128) {
return;
}
if false {
let _e132 = stroke_4.mark[1u];
let _e134 = stroke_4.figure;
param_26 = (_e132 + (_e134 / 16u));
let _e137 = scramble_u0028_u1_u003b((&param_26));
local_2 = (_e137 >> u32(9i));
} else {
let _e141 = pen.layer;
local_2 = _e141;
}
let _e142 = local_2;
layer_2 = _e142;
let _e143 = stroke_4;
param_27 = _e143;
let _e145 = stroke_4.first_cut;
param_28 = _e145;
let _e146 = plane_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b((&param_27), (&param_28));
first_cut = _e146;
let _e147 = stroke_4;
param_29 = _e147;
let _e149 = stroke_4.last_cut;
param_30 = _e149;
let _e150 = plane_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b((&param_29), (&param_30));
last_cut = _e150;
let _e152 = stroke_4.color;
if (_e152 != 0u) {
let _e155 = stroke_4.color;
local_3 = (f32((_e155 >> u32(24i))) / 255f);
} else {
local_3 = 1f;
}
let _e160 = local_3;
opacity = _e160;
let _e162 = pen.style;
let _e163 = (_e162 == 2u);
phi_811_ = _e163;
if _e163 {
let _e165 = stroke_4.radius;
phi_811_ = (_e165 < 0.5f);
}
let _e168 = phi_811_;
if _e168 {
let _e170 = stroke_4.radius;
let _e172 = opacity;
opacity = (_e172 * (_e170 * 2f));
stroke_4.radius = 0.5f;
}
if false {
local_4 = 0f;
} else {
let _e175 = stroke_4;
param_31 = _e175;
let _e176 = halo_of_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_31));
local_4 = _e176;
}
let _e177 = local_4;
halo = _e177;
let _e179 = stroke_4.radius;
let _e180 = halo;
reach_1 = (_e179 + _e180);
let _e183 = stroke_4.from_;
let _e185 = stroke_4.to;
let _e187 = reach_1;
low = max(vec2<i32>(floor((min(_e183, _e185) - vec2(_e187)))), vec2(0i));
let _e195 = stroke_4.from_;
let _e197 = stroke_4.to;
let _e199 = reach_1;
let _e206 = unnamed.VIEW.size;
let _e209 = low;
size = max((min(vec2<i32>(ceil((max(_e195, _e197) + vec2(_e199)))), vec2<i32>(_e206)) - _e209), vec2(0i));
let _e214 = stroke_4.from_;
let _e216 = stroke_4.to;
length_1 = distance(_e214, _e216);
let _e218 = stroke_4;
param_32 = _e218;
let _e219 = reach_1;
param_33 = _e219;
let _e220 = hiding_distances_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b((&param_32), (&param_33));
hiding_1 = _e220;
let _e222 = stroke_4.from_;
let _e224 = stroke_4.to;
middle = ((_e222 + _e224) / vec2(2f));
let _e229 = stroke_4.to;
let _e231 = stroke_4.from_;
param_34 = (_e229 - _e231);
let _e233 = direction_u0028_vf2_u003b((&param_34));
along_1 = _e233;
let _e234 = thread_index_u0028_();
let _e237 = unnamed_5.STEP.threads;
i = bitcast<i32>((_e234 % _e237));
loop {
let _e240 = i;
let _e242 = size[0u];
let _e244 = size[1u];
if (_e240 < (_e242 * _e244)) {
let _e247 = low;
let _e248 = i;
let _e250 = size[0u];
let _e258 = i;
let _e260 = size[0u];
pixel_6 = (_e247 + vec2<i32>((_e248 - (i32(floor((f32(_e248) / f32(_e250)))) * _e250)), (_e258 / _e260)));
let _e264 = pixel_6;
let _e267 = (vec2<f32>(_e264) + vec2(0.5f));
center_1 = vec3<f32>(_e267.x, _e267.y, 1f);
let _e271 = center_1;
let _e273 = middle;
away_2 = (_e271.xy - _e273);
let _e275 = away_2;
let _e276 = along_1;
let _e278 = away_2;
let _e279 = along_1;
param_35 = _e279;
let _e280 = perpendicular_u0028_vf2_u003b((&param_35));
place_2 = vec2<f32>(dot(_e275, _e276), dot(_e278, _e280));
let _e283 = center_1;
let _e284 = first_cut;
let _e286 = center_1;
let _e287 = last_cut;
cuts_1 = vec2<f32>(dot(_e283, _e284), dot(_e286, _e287));
let _e290 = cuts_1;
let _e291 = halo;
let _e294 = place_2;
param_36 = _e294;
let _e295 = length_1;
param_37 = _e295;
let _e296 = reach_1;
param_38 = _e296;
param_39 = (_e290 + vec2(_e291));
let _e297 = coverage_u0028_vf2_u003b_f1_u003b_f1_u003b_vf2_u003b((&param_36), (&param_37), (&param_38), (&param_39));
outer = _e297;
let _e298 = outer;
if (_e298 <= 0f) {
continue;
}
let _e300 = minds_depth_u0028_();
if _e300 {
let _e301 = stroke_4;
param_40 = _e301;
let _e302 = hiding_1;
param_41 = _e302;
let _e303 = pixel_6;
param_42 = _e303;
let _e304 = share_seen_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b_vi2_u003b((&param_40), (&param_41), (&param_42));
local_5 = _e304;
} else {
local_5 = 1f;
}
let _e305 = local_5;
shown = _e305;
if true {
let _e307 = pen.where_hidden;
let _e309 = pen.where_seen;
let _e310 = shown;
shown = mix(_e307, _e309, _e310);
}
let _e312 = opacity;
let _e313 = shown;
shown = (_e313 * _e312);
if false {
let _e317 = stroke_4.outward[1u];
let _e319 = stroke_4.radius;
rate_1 = vec2<f32>(_e317, (0.5f / max(_e319, 0.5f)));
let _e325 = stroke_4.outward[0u];
let _e327 = place_2;
let _e328 = rate_1;
param_43 = (vec2<f32>(_e325, 0.5f) + (_e327 * _e328));
let _e331 = rate_1;
param_44 = _e331;
let _e332 = brush_ink_u0028_vf2_u003b_vf2_u003b((&param_43), (&param_44));
let _e333 = shown;
shown = (_e333 * _e332);
}
let _e335 = halo;
if (true && (_e335 > 0f)) {
let _e338 = outer;
let _e339 = shown;
let _e341 = pixel_6;
param_45 = _e341;
let _e343 = pen.halo_layer;
param_46 = _e343;
param_47 = (_e338 * _e339);
add_ink_u0028_vi2_u003b_u1_u003b_f1_u003b((&param_45), (&param_46), (&param_47));
}
let _e344 = halo;
if (true && (_e344 > 0f)) {
let _e347 = place_2;
param_48 = _e347;
let _e348 = length_1;
param_49 = _e348;
let _e350 = stroke_4.radius;
param_50 = _e350;
let _e351 = cuts_1;
param_51 = _e351;
let _e352 = coverage_u0028_vf2_u003b_f1_u003b_f1_u003b_vf2_u003b((&param_48), (&param_49), (&param_50), (&param_51));
local_6 = _e352;
} else {
let _e353 = outer;
local_6 = _e353;
}
let _e354 = local_6;
let _e355 = shown;
let _e357 = pixel_6;
param_52 = _e357;
let _e358 = layer_2;
param_53 = _e358;
let _e360 = stroke_4.color;
param_54 = _e360;
param_55 = (_e354 * _e355);
lay_ink_u0028_vi2_u003b_u1_u003b_u1_u003b_f1_u003b((&param_52), (&param_53), (&param_54), (&param_55));
continue;
} else {
break;
}
continuing {
let _e363 = unnamed_5.STEP.threads;
let _e365 = i;
i = (_e365 + bitcast<i32>(_e363));
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/plan.comp": { bindings: [1, 7, 4, 5, 3, 2, 6], code: `
struct Cover {
low: vec2<f32>,
high: vec2<f32>,
near: f32,
far: f32,
radius: f32,
}
struct Subject {
world_from_model: mat4x4<f32>,
bounds: mat4x4<f32>,
fine: vec3<f32>,
presence: f32,
id: u32,
style: u32,
source: u32,
flags: u32,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
}
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
samples: u32,
cells: u32,
crossings: u32,
first_page: u32,
batch: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
in_view: u32,
}
struct ScreenPose {
view_from_model: mat4x4<f32>,
middle: vec2<f32>,
scale: f32,
tracked: u32,
}
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct StateHeader {
subjects: u32,
marks: u32,
guides: u32,
size: u32,
}
struct SubjectState {
pose: ScreenPose,
first_pose: ScreenPose,
tile: Tile,
id: u32,
first_instance: u32,
unused: vec2<u32>,
}
struct OldStateList {
OLD_HEADER: StateHeader,
OLD_STATES: array<SubjectState>,
}
struct StateList {
HEADER: StateHeader,
STATES: array<SubjectState>,
}
struct PenList {
PENS: array<Pen>,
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
guided: u32,
style: u32,
rows: u32,
}
struct SubjectList {
SUBJECTS: array<Subject>,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
@group(0) @binding(4)
var<storage> unnamed_2: OldStateList;
@group(0) @binding(5)
var<storage, read_write> unnamed_3: StateList;
@group(0) @binding(3)
var<storage> unnamed_4: PenList;
var<private> figure: Figure;
@group(0) @binding(2)
var<storage> unnamed_5: SubjectList;
@group(0) @binding(6)
var<storage, read_write> unnamed_6: FigureList;
fn motion_between_u0028_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b_vf2_u003b(from_: ptr<function, ScreenPose>, to: ptr<function, ScreenPose>, way: ptr<function, vec2<f32>>) -> Motion {
var local: vec2<f32>;
var phi_1170_: bool;
let _e7 = (*from_).scale;
let _e8 = (_e7 == 0f);
phi_1170_ = _e8;
if !(_e8) {
let _e11 = (*to).scale;
phi_1170_ = (_e11 == 0f);
}
let _e14 = phi_1170_;
if _e14 {
return Motion(vec2<f32>(0f, 0f), vec2<f32>(0f, 0f), vec2<f32>(1f, 0f));
}
let _e16 = (*from_).middle;
let _e18 = (*to).middle;
let _e20 = (*from_).scale;
let _e22 = (*to).scale;
if (_e20 == _e22) {
let _e24 = (*way);
local = _e24;
} else {
let _e25 = (*way);
let _e27 = (*to).scale;
let _e29 = (*from_).scale;
local = (_e25 * (_e27 / _e29));
}
let _e32 = local;
return Motion(_e16, _e18, _e32);
}
fn cofactors_u0028_mf33_u003b(m: ptr<function, mat3x3<f32>>) -> mat3x3<f32> {
let _e2 = (*m)[1];
let _e4 = (*m)[2];
let _e5 = cross(_e2, _e4);
let _e7 = (*m)[2];
let _e9 = (*m)[0];
let _e10 = cross(_e7, _e9);
let _e12 = (*m)[0];
let _e14 = (*m)[1];
let _e15 = cross(_e12, _e14);
return mat3x3<f32>(vec3<f32>(_e5.x, _e5.y, _e5.z), vec3<f32>(_e10.x, _e10.y, _e10.z), vec3<f32>(_e15.x, _e15.y, _e15.z));
}
fn largest_u0028_mf33_u003b(m_1: ptr<function, mat3x3<f32>>) -> f32 {
var most: vec3<f32>;
let _e6 = (*m_1)[0];
let _e9 = (*m_1)[1];
let _e12 = (*m_1)[2];
most = max(abs(_e6), max(abs(_e9), abs(_e12)));
let _e17 = most[0u];
let _e19 = most[1u];
let _e21 = most[2u];
return max(_e17, max(_e19, _e21));
}
fn turn_between_u0028_mf33_u003b_mf33_u003b(before: ptr<function, mat3x3<f32>>, now: ptr<function, mat3x3<f32>>) -> vec3<f32> {
var param: mat3x3<f32>;
var param_1: mat3x3<f32>;
var inverse: mat3x3<f32>;
var param_2: mat3x3<f32>;
var determinant_: f32;
var turn: mat3x3<f32>;
var axis: vec3<f32>;
var real: f32;
var tangent: f32;
var local_1: vec3<f32>;
var phi_1217_: bool;
var phi_1226_: bool;
let _e23 = (*before)[0];
let _e25 = (*now)[0];
let _e27 = all((_e23 == _e25));
phi_1217_ = _e27;
if _e27 {
let _e29 = (*before)[1];
let _e31 = (*now)[1];
phi_1217_ = all((_e29 == _e31));
}
let _e35 = phi_1217_;
phi_1226_ = _e35;
if _e35 {
let _e37 = (*before)[2];
let _e39 = (*now)[2];
phi_1226_ = all((_e37 == _e39));
}
let _e43 = phi_1226_;
if _e43 {
return vec3<f32>(0f, 0f, 0f);
}
let _e44 = (*before);
param = _e44;
let _e45 = largest_u0028_mf33_u003b((&param));
let _e48 = (*before);
(*before) = (_e48 * (1f / max(_e45, 0.000000000000000000000000000001f)));
let _e50 = (*now);
param_1 = _e50;
let _e51 = largest_u0028_mf33_u003b((&param_1));
let _e54 = (*now);
(*now) = (_e54 * (1f / max(_e51, 0.000000000000000000000000000001f)));
let _e56 = (*before);
param_2 = _e56;
let _e57 = cofactors_u0028_mf33_u003b((&param_2));
inverse = transpose(_e57);
let _e59 = inverse;
let _e60 = (*before);
determinant_ = (_e59 * _e60)[0].x;
let _e64 = determinant_;
if (abs(_e64) < 0.000000000000000000000000000001f) {
return vec3<f32>(0f, 0f, 0f);
}
let _e67 = (*now);
let _e68 = inverse;
let _e70 = determinant_;
turn = ((_e67 * _e68) * (1f / _e70));
let _e74 = turn[0];
let _e77 = turn[1];
let _e80 = turn[2];
let _e86 = turn;
turn = (_e86 * (1.7320508f / max(length(vec3<f32>(length(_e74), length(_e77), length(_e80))), 0.000000000000000000000000000001f)));
let _e90 = turn[1][2u];
let _e93 = turn[2][1u];
let _e97 = turn[2][0u];
let _e100 = turn[0][2u];
let _e104 = turn[0][1u];
let _e107 = turn[1][0u];
axis = vec3<f32>((_e90 - _e93), (_e97 - _e100), (_e104 - _e107));
let _e112 = turn[0][0u];
let _e116 = turn[1][1u];
let _e120 = turn[2][2u];
real = (((1f + _e112) + _e116) + _e120);
let _e122 = axis;
let _e124 = real;
tangent = (length(_e122) / max(_e124, 2f));
let _e127 = real;
if (_e127 > 2f) {
let _e129 = axis;
let _e130 = real;
let _e133 = tangent;
let _e134 = tangent;
local_1 = ((_e129 * (2f / _e130)) * (1f - ((_e133 * _e134) / 3f)));
} else {
local_1 = vec3<f32>(2f, 0f, 0f);
}
let _e139 = local_1;
return _e139;
}
fn carry_u0028_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b(before_1: ptr<function, ScreenPose>, now_1: ptr<function, ScreenPose>) -> bool {
var turn_1: vec3<f32>;
var param_3: mat3x3<f32>;
var param_4: mat3x3<f32>;
var angle: f32;
var roll: f32;
var square: f32;
var way_1: vec2<f32>;
var param_5: ScreenPose;
var param_6: ScreenPose;
var param_7: vec2<f32>;
var zoom: f32;
var phi_1434_: bool;
let _e28 = (*before_1).view_from_model;
let _e37 = (*now_1).view_from_model;
param_3 = mat3x3<f32>(_e28[0].xyz, _e28[1].xyz, _e28[2].xyz);
param_4 = mat3x3<f32>(_e37[0].xyz, _e37[1].xyz, _e37[2].xyz);
let _e45 = turn_between_u0028_mf33_u003b_mf33_u003b((&param_3), (&param_4));
turn_1 = _e45;
let _e46 = turn_1;
angle = degrees(length(_e46));
let _e50 = turn_1[2u];
let _e53 = turn_1[2u];
let _e55 = turn_1;
roll = (-(_e50) * clamp((((abs(_e53) / max(length(_e55), 0.000000000001f)) - 0.55f) / 0.35f), 0f, 1f));
let _e63 = roll;
let _e64 = roll;
square = (_e63 * _e64);
let _e66 = square;
let _e68 = square;
let _e73 = roll;
let _e75 = square;
let _e77 = square;
way_1 = vec2<f32>((1f - ((_e66 / 2f) * (1f - (_e68 / 12f)))), (-(_e73) * (1f - ((_e75 / 6f) * (1f - (_e77 / 20f))))));
let _e84 = (*now_1);
param_5 = _e84;
let _e85 = (*before_1);
param_6 = _e85;
let _e86 = way_1;
param_7 = _e86;
let _e87 = motion_between_u0028_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b_vf2_u003b((&param_5), (&param_6), (&param_7));
figure.back = _e87;
let _e91 = figure.back.factor;
zoom = abs(log(length(_e91)));
let _e96 = (*now_1).scale;
let _e97 = (_e96 != 0f);
phi_1434_ = _e97;
if _e97 {
let _e99 = (*before_1).scale;
phi_1434_ = (_e99 != 0f);
}
let _e102 = phi_1434_;
let _e103 = roll;
figure.roll = select(0f, _e103, _e102);
let _e107 = figure.pace;
let _e108 = angle;
let _e110 = zoom;
figure.pace = max(_e107, min(max((_e108 / 0.5f), (_e110 / 0.006f)), 1f));
let _e116 = angle;
let _e118 = zoom;
return ((_e116 <= 20f) && (_e118 <= 0.33647224f));
}
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn first_page_word_u0028_() -> u32 {
var param_8: u32;
param_8 = 1u;
let _e4 = capacity_u0028_u1_u003b((&param_8));
return (48u + (_e4 * 8u));
}
fn has_room_u0028_u1_u003b_u1_u003b(pool_1: ptr<function, u32>, count: ptr<function, u32>) -> bool {
var param_9: u32;
var param_10: u32;
let _e7 = (*count);
let _e8 = (*pool_1);
param_9 = _e8;
let _e9 = capacity_u0028_u1_u003b((&param_9));
if (_e7 > _e9) {
let _e13 = (*pool_1);
let _e16 = atomicOr((&unnamed_1.WORDS[36i]), (1u << u32(_e13)));
}
let _e17 = (*count);
let _e18 = (*pool_1);
param_10 = _e18;
let _e19 = capacity_u0028_u1_u003b((&param_10));
return (_e17 <= _e19);
}
fn allocate_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_u1_u003b(tile: ptr<function, Tile>, subject: ptr<function, u32>) {
var runs: u32;
var pages: u32;
var first: u32;
var reached: u32;
var has_pages: bool;
var param_11: u32;
var param_12: u32;
var has_mask: bool;
var param_13: u32;
var param_14: u32;
var page: u32;
let _e29 = (*tile).size[0u];
let _e33 = (*tile).size[1u];
runs = bitcast<u32>(((_e29 / 32i) * _e33));
let _e36 = runs;
pages = (((_e36 - 1u) / 128u) + 1u);
let _e42 = pages;
let _e43 = atomicAdd((&unnamed_1.WORDS[2i]), _e42);
first = _e43;
let _e44 = first;
let _e46 = pages;
reached = (min(_e44, 2048u) + _e46);
let _e50 = reached;
let _e51 = atomicMax((&unnamed_1.WORDS[3i]), _e50);
let _e52 = first;
let _e53 = first;
let _e54 = pages;
param_11 = 2u;
param_12 = max(_e52, (_e53 + _e54));
let _e57 = has_room_u0028_u1_u003b_u1_u003b((&param_11), (&param_12));
has_pages = _e57;
param_13 = 3u;
let _e58 = reached;
param_14 = _e58;
let _e59 = has_room_u0028_u1_u003b_u1_u003b((&param_13), (&param_14));
has_mask = _e59;
let _e60 = has_pages;
let _e62 = has_mask;
if (!(_e60) || !(_e62)) {
return;
}
let _e65 = first;
(*tile).first_page = _e65;
let _e67 = first;
(*tile).batch = (_e67 / 2048u);
let _e70 = first;
(*tile).samples = ((_e70 % 2048u) * 2944u);
let _e75 = (*tile).samples;
let _e76 = runs;
(*tile).crossings = (_e75 + (_e76 * 16u));
let _e81 = (*tile).cells;
if (_e81 != 4294967295u) {
let _e84 = (*tile).crossings;
let _e85 = runs;
(*tile).cells = (_e84 + (_e85 * 3u));
}
let _e89 = first;
page = _e89;
loop {
let _e90 = page;
let _e91 = first;
let _e92 = pages;
if (_e90 < (_e91 + _e92)) {
let _e95 = first_page_word_u0028_();
let _e96 = page;
let _e98 = (*subject);
atomicStore((&unnamed_1.WORDS[(_e95 + _e96)]), _e98);
continue;
} else {
break;
}
continuing {
let _e101 = page;
page = (_e101 + u32(1i));
}
}
return;
}
fn tile_of_u0028_struct_u002d_Subject_u002d_mf44_u002d_mf44_u002d_vf3_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Cover_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_f11_u003b_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(subject_1: ptr<function, Subject>, cover: ptr<function, Cover>, pen: ptr<function, Pen>) -> Tile {
var reach: f32;
var low: vec2<f32>;
var size: vec2<f32>;
var coarse: f32;
var zoom_1: f32;
var local_2: f32;
var origin: vec2<i32>;
var end: vec2<i32>;
var slack: f32;
var has_cells: bool;
var phi_1024_: bool;
var phi_1025_: bool;
let _e35 = (*pen).period;
let _e38 = (*pen).radius;
let _e43 = (*pen).offset;
reach = ((min(((_e35 * 2f) + _e38), 2048f) + 4f) + _e43);
let _e46 = (*cover).low;
let _e48 = (*pen).offset;
let _e51 = reach;
let _e56 = unnamed.VIEW.size;
let _e57 = reach;
low = clamp((_e46 - vec2(_e48)), vec2(-(_e51)), (_e56 + vec2(_e57)));
let _e62 = (*cover).high;
let _e64 = (*pen).offset;
let _e67 = reach;
let _e72 = unnamed.VIEW.size;
let _e73 = reach;
let _e77 = low;
size = max((clamp((_e62 + vec2(_e64)), vec2(-(_e67)), (_e72 + vec2(_e73))) - _e77), vec2(0f));
let _e82 = size[0u];
let _e84 = size[1u];
let _e89 = (*pen).offset;
coarse = max(sqrt(((_e82 * _e84) / 38000000f)), (_e89 / 256f));
let _e92 = coarse;
if (_e92 > 1f) {
let _e94 = coarse;
local_2 = f32((2u << u32(bitcast<u32>(firstLeadingBit((u32(ceil(_e94)) - 1u))))));
} else {
local_2 = 1f;
}
let _e103 = local_2;
zoom_1 = _e103;
let _e104 = low;
let _e105 = zoom_1;
origin = ((vec2<i32>(floor((_e104 / vec2(_e105)))) - vec2(2i)) & vec2(-4i));
let _e114 = low;
let _e115 = size;
let _e117 = zoom_1;
end = (vec2<i32>(ceil(((_e114 + _e115) / vec2(_e117)))) + vec2(2i));
let _e125 = (*cover).radius;
let _e128 = (*cover).far;
slack = max(max((_e125 * 0.001f), (abs(_e128) * 0.00001f)), 0.000000000000000000000000000001f);
let _e134 = (*subject_1).flags;
let _e136 = ((_e134 & 1u) != 0u);
phi_1025_ = _e136;
if !(_e136) {
let _e140 = unnamed.VIEW.occluders;
let _e141 = (_e140 != 0u);
phi_1024_ = _e141;
if _e141 {
let _e143 = (*pen).where_seen;
let _e145 = (*pen).where_hidden;
phi_1024_ = (_e143 != _e145);
}
let _e148 = phi_1024_;
phi_1025_ = _e148;
}
let _e150 = phi_1025_;
has_cells = _e150;
let _e151 = origin;
let _e152 = end;
let _e153 = origin;
let _e157 = has_cells;
let _e159 = zoom_1;
let _e163 = unnamed.VIEW.size[1u];
let _e168 = (*cover).near;
let _e169 = slack;
let _e172 = (*cover).far;
let _e173 = slack;
let _e176 = (*pen).offset;
let _e177 = zoom_1;
let _e180 = (*pen).holes;
return Tile(_e151, (((_e152 - _e153) + vec2<i32>(31i, 3i)) & vec2<i32>(-32i, -4i)), 0u, select(4294967295u, 0u, _e157), 0u, 0u, 4294967295u, _e159, (max((_e163 / 1080f), 1f) / 16f), (_e168 - _e169), (_e172 + _e173), (_e176 / _e177), _e180, 1u);
}
fn is_occluded_u0028_vf2_u003b_vf2_u003b_f1_u003b(low_1: ptr<function, vec2<f32>>, high: ptr<function, vec2<f32>>, distance_: ptr<function, f32>) -> bool {
return false;
}
fn pixel_width_u0028_f1_u003b(distance_1: ptr<function, f32>) -> f32 {
let _e6 = unnamed.VIEW.orthographic;
let _e8 = (*distance_1);
let _e12 = unnamed.VIEW.focal;
return (select(_e8, 1f, (_e6 != 0u)) / _e12);
}
fn hiding_distance_u0028_f1_u003b_f1_u003b(distance_2: ptr<function, f32>, pixels: ptr<function, f32>) -> f32 {
var param_15: f32;
let _e4 = (*distance_2);
let _e5 = (*pixels);
let _e7 = (*distance_2);
param_15 = _e7;
let _e8 = pixel_width_u0028_f1_u003b((&param_15));
return (_e4 - ((_e5 * 4f) * _e8));
}
fn is_hidden_within_u0028_struct_u002d_Cover_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_f11_u003b_f1_u003b(cover_1: ptr<function, Cover>, reach_1: ptr<function, f32>) -> bool {
var margin: f32;
var param_16: f32;
var param_17: f32;
var param_18: vec2<f32>;
var param_19: vec2<f32>;
var param_20: f32;
let _e9 = (*reach_1);
margin = max(_e9, 8f);
let _e12 = (*cover_1).low;
let _e13 = margin;
let _e17 = (*cover_1).high;
let _e18 = margin;
let _e22 = (*cover_1).near;
param_16 = _e22;
let _e23 = margin;
param_17 = _e23;
let _e24 = hiding_distance_u0028_f1_u003b_f1_u003b((&param_16), (&param_17));
param_18 = (_e12 - vec2(_e13));
param_19 = (_e17 + vec2(_e18));
param_20 = _e24;
let _e25 = is_occluded_u0028_vf2_u003b_vf2_u003b_f1_u003b((&param_18), (&param_19), (&param_20));
return _e25;
}
fn overlaps_u0028_struct_u002d_Cover_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_f11_u003b_vf2_u003b_vf2_u003b(cover_2: ptr<function, Cover>, low_2: ptr<function, vec2<f32>>, high_1: ptr<function, vec2<f32>>) -> bool {
let _e4 = (*cover_2).low;
let _e5 = (*low_2);
let _e8 = (*cover_2).high;
let _e9 = (*high_1);
return all((max(_e4, _e5) < min(_e8, _e9)));
}
fn corner_signs_u0028_u1_u003b(corner: ptr<function, u32>) -> vec3<f32> {
let _e6 = (*corner);
let _e7 = (*corner);
let _e10 = (*corner);
return ((vec3<f32>((vec3<u32>(_e6, (_e7 >> u32(1i)), (_e10 >> u32(2i))) & vec3(1u))) * 2f) - vec3(1f));
}
fn cover_of_u0028_vf3_u003b_mf44_u003b(origin_1: ptr<function, vec3<f32>>, box: ptr<function, mat4x4<f32>>) -> Cover {
var in_view: mat4x4<f32>;
var reach_2: vec3<f32>;
var cover_3: Cover;
var whole: mat4x4<f32>;
var pixels_1: mat4x3<f32>;
var corner_1: u32;
var point: vec3<f32>;
var param_21: u32;
var pixel: vec2<f32>;
var local_3: vec2<f32>;
var local_4: vec2<f32>;
var ends: u32;
var end_1: u32;
var from_1: vec3<f32>;
var param_22: u32;
var to_1: vec3<f32>;
var param_23: u32;
var way_2: vec2<f32>;
var doubt: vec2<f32>;
var phi_522_: bool;
var phi_528_: bool;
var phi_576_: bool;
let _e41 = unnamed.VIEW.view_from_world;
let _e42 = (*box);
in_view = (_e41 * _e42);
let _e44 = (*origin_1);
let _e46 = in_view[3];
let _e48 = (_e46.xyz + _e44);
in_view[3][0u] = _e48.x;
in_view[3][1u] = _e48.y;
in_view[3][2u] = _e48.z;
let _e59 = in_view[0];
let _e63 = in_view[1];
let _e68 = in_view[2];
reach_2 = ((abs(_e59.xyz) + abs(_e63.xyz)) + abs(_e68.xyz));
let _e74 = in_view[3][2u];
let _e77 = reach_2[2u];
let _e81 = in_view[3][2u];
let _e84 = reach_2[2u];
let _e86 = reach_2;
cover_3 = Cover(vec2<f32>(10000000f, 10000000f), vec2<f32>(-10000000f, -10000000f), (-(_e74) - _e77), (-(_e81) + _e84), length(_e86));
let _e91 = unnamed.VIEW.pixel_from_view;
let _e92 = in_view;
whole = (_e91 * _e92);
let _e95 = whole[0];
let _e96 = _e95.xyw;
let _e98 = whole[1];
let _e99 = _e98.xyw;
let _e101 = whole[2];
let _e102 = _e101.xyw;
let _e104 = whole[3];
let _e105 = _e104.xyw;
pixels_1 = mat4x3<f32>(vec3<f32>(_e96.x, _e96.y, _e96.z), vec3<f32>(_e99.x, _e99.y, _e99.z), vec3<f32>(_e102.x, _e102.y, _e102.z), vec3<f32>(_e105.x, _e105.y, _e105.z));
corner_1 = 0u;
loop {
let _e123 = corner_1;
if (_e123 < 8u) {
let _e125 = pixels_1;
let _e126 = corner_1;
param_21 = _e126;
let _e127 = corner_signs_u0028_u1_u003b((&param_21));
point = (_e125 * vec4<f32>(_e127.x, _e127.y, _e127.z, 1f));
let _e133 = point;
let _e136 = point[2u];
pixel = floor(clamp((_e133.xy / vec2(max(_e136, 0.000000000000000000000000000001f))), vec2(-10000000f), vec2(10000000f)));
let _e145 = point[2u];
if (_e145 > 0f) {
let _e148 = cover_3.low;
let _e149 = pixel;
local_3 = min(_e148, _e149);
} else {
let _e152 = cover_3.low;
local_3 = _e152;
}
let _e153 = local_3;
cover_3.low = _e153;
let _e156 = point[2u];
if (_e156 > 0f) {
let _e159 = cover_3.high;
let _e160 = pixel;
local_4 = max(_e159, (_e160 + vec2(1f)));
} else {
let _e165 = cover_3.high;
local_4 = _e165;
}
let _e166 = local_4;
cover_3.high = _e166;
continue;
} else {
break;
}
continuing {
let _e168 = corner_1;
corner_1 = (_e168 + u32(1i));
}
}
let _e173 = unnamed.VIEW.orthographic;
let _e174 = (_e173 == 0u);
phi_522_ = _e174;
if _e174 {
let _e176 = cover_3.near;
phi_522_ = (_e176 <= 0f);
}
let _e179 = phi_522_;
phi_528_ = _e179;
if _e179 {
let _e181 = cover_3.far;
phi_528_ = (_e181 > 0f);
}
let _e184 = phi_528_;
ends = select(0u, 24u, _e184);
end_1 = 0u;
loop {
let _e186 = end_1;
let _e187 = ends;
if (_e186 < _e187) {
let _e189 = pixels_1;
let _e190 = end_1;
param_22 = (_e190 & 7u);
let _e192 = corner_signs_u0028_u1_u003b((&param_22));
from_1 = (_e189 * vec4<f32>(_e192.x, _e192.y, _e192.z, 1f));
let _e198 = pixels_1;
let _e199 = end_1;
let _e201 = end_1;
param_23 = ((_e199 & 7u) ^ (1u << u32((_e201 >> u32(3i)))));
let _e207 = corner_signs_u0028_u1_u003b((&param_23));
to_1 = (_e198 * vec4<f32>(_e207.x, _e207.y, _e207.z, 1f));
let _e214 = from_1[2u];
let _e215 = (_e214 <= 0f);
phi_576_ = _e215;
if !(_e215) {
let _e218 = to_1[2u];
phi_576_ = (_e218 > 0f);
}
let _e221 = phi_576_;
if _e221 {
continue;
}
let _e222 = from_1;
let _e224 = to_1;
let _e227 = from_1[2u];
let _e229 = from_1[2u];
let _e231 = to_1[2u];
way_2 = mix(_e222.xy, _e224.xy, vec2((_e227 / (_e229 - _e231))));
let _e236 = from_1;
let _e239 = to_1;
doubt = ((abs(_e236.xy) + abs(_e239.xy)) * 0.000001f);
let _e245 = cover_3.low;
let _e246 = doubt;
let _e247 = way_2;
cover_3.low = min(_e245, (((step(_e246, _e247) * 2f) - vec2(1f)) * 10000000f));
let _e256 = cover_3.high;
let _e257 = doubt;
let _e259 = way_2;
cover_3.high = max(_e256, (((step(-(_e257), _e259) * 2f) - vec2(1f)) * 10000000f));
continue;
} else {
break;
}
continuing {
let _e267 = end_1;
end_1 = (_e267 + u32(1i));
}
}
let _e270 = cover_3;
return _e270;
}
fn view_from_u0028_mf44_u003b_vf3_u003b(world_from_any: ptr<function, mat4x4<f32>>, fine: ptr<function, vec3<f32>>) -> mat4x4<f32> {
var coarse_1: vec3<f32>;
let _e10 = (*world_from_any)[3];
let _e14 = unnamed.VIEW.eye;
coarse_1 = (_e10.xyz - _e14.xyz);
let _e17 = coarse_1;
let _e21 = (*fine);
let _e24 = unnamed.VIEW.eye_fine;
let _e27 = (clamp(_e17, vec3(-300000000000000000000000000000000000000f), vec3(300000000000000000000000000000000000000f)) + (_e21 - _e24.xyz));
(*world_from_any)[3][0u] = _e27.x;
(*world_from_any)[3][1u] = _e27.y;
(*world_from_any)[3][2u] = _e27.z;
let _e39 = unnamed.VIEW.view_from_world;
let _e40 = (*world_from_any);
return (_e39 * _e40);
}
fn pen_of_u0028_struct_u002d_Subject_u002d_mf44_u002d_mf44_u002d_vf3_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b(subject_2: ptr<function, Subject>, row: ptr<function, u32>) -> Pen {
var pen_1: Pen;
let _e10 = (*subject_2).style;
let _e13 = unnamed.VIEW.rows;
let _e15 = (*row);
let _e19 = unnamed_4.PENS[((_e10 * _e13) + _e15)];
pen_1.style = _e19.style;
pen_1.flat_caps = _e19.flat_caps;
pen_1.radius = _e19.radius;
pen_1.period = _e19.period;
pen_1.dash = _e19.dash;
pen_1.phase = _e19.phase;
pen_1.speed = _e19.speed;
pen_1.offset = _e19.offset;
pen_1.holes = _e19.holes;
pen_1.stray = _e19.stray;
pen_1.layer = _e19.layer;
pen_1.halo_layer = _e19.halo_layer;
pen_1.halo = _e19.halo;
pen_1.where_seen = _e19.where_seen;
pen_1.where_hidden = _e19.where_hidden;
pen_1.brush = _e19.brush;
let _e54 = unnamed.VIEW.pixel_scale;
let _e56 = (*subject_2).presence;
let _e59 = pen_1.radius;
pen_1.radius = (_e59 * (_e54 * _e56));
let _e63 = pen_1.period;
let _e66 = unnamed.VIEW.pixel_scale;
pen_1.period = max((_e63 * _e66), 3f);
let _e72 = unnamed.VIEW.pixel_scale;
let _e74 = pen_1.speed;
pen_1.speed = (_e74 * _e72);
let _e79 = unnamed.VIEW.pixel_scale;
let _e81 = pen_1.offset;
pen_1.offset = (_e81 * _e79);
let _e86 = unnamed.VIEW.pixel_scale;
let _e88 = pen_1.stray;
pen_1.stray = (_e88 * _e86);
let _e92 = pen_1.radius;
let _e96 = pen_1.radius;
let _e100 = pen_1.halo;
pen_1.halo = (_e100 * min(max((_e92 * 0.6f), 1f), (_e96 * 2f)));
let _e103 = pen_1;
return _e103;
}
fn size_word_u0028_() -> u32 {
let _e7 = unnamed.VIEW.size[0u];
let _e14 = unnamed.VIEW.size[1u];
return ((u32(_e7) << u32(16i)) | u32(_e14));
}
fn has_last_frame_u0028_() -> bool {
var phi_703_: bool;
let _e5 = unnamed.VIEW.elapsed;
let _e6 = (_e5 >= 0f);
phi_703_ = _e6;
if _e6 {
let _e9 = unnamed_2.OLD_HEADER.size;
let _e10 = size_word_u0028_();
phi_703_ = (_e9 == _e10);
}
let _e13 = phi_703_;
return _e13;
}
fn is_continued_u0028_() -> bool {
var phi_713_: bool;
var phi_720_: bool;
let _e3 = has_last_frame_u0028_();
phi_713_ = _e3;
if _e3 {
let _e6 = unnamed.VIEW.elapsed;
phi_713_ = (_e6 < 0.51f);
}
let _e9 = phi_713_;
phi_720_ = _e9;
if _e9 {
let _e12 = unnamed.VIEW.starts_loop;
phi_720_ = (_e12 == 0u);
}
let _e15 = phi_720_;
return _e15;
}
fn take_u0028_u1_u003b_u1_u003b(pool_2: ptr<function, u32>, count_1: ptr<function, u32>) -> u32 {
var first_1: u32;
var param_24: u32;
var param_25: u32;
let _e7 = (*pool_2);
let _e10 = (*count_1);
let _e11 = atomicAdd((&unnamed_1.WORDS[_e7]), _e10);
first_1 = _e11;
let _e12 = first_1;
let _e13 = first_1;
let _e14 = (*count_1);
let _e17 = (*pool_2);
param_24 = _e17;
param_25 = max(_e12, (_e13 + _e14));
let _e18 = has_room_u0028_u1_u003b_u1_u003b((&param_24), (&param_25));
let _e19 = first_1;
return select(4294967295u, _e19, _e18);
}
fn begin_frame_u0028_() {
var guides: u32;
var local_5: u32;
var marks: u32;
var lands: bool;
var param_26: u32;
var param_27: u32;
var local_6: u32;
var param_28: u32;
var param_29: u32;
var phi_744_: bool;
let _e17 = has_last_frame_u0028_();
if _e17 {
let _e20 = unnamed_2.OLD_HEADER.guides;
local_5 = _e20;
} else {
local_5 = 0u;
}
let _e21 = local_5;
guides = _e21;
let _e24 = unnamed_2.OLD_HEADER.marks;
marks = _e24;
let _e25 = is_continued_u0028_();
phi_744_ = _e25;
if _e25 {
param_26 = 16u;
let _e26 = capacity_u0028_u1_u003b((&param_26));
phi_744_ = (_e26 > 0u);
}
let _e29 = phi_744_;
lands = _e29;
param_27 = 0u;
let _e30 = capacity_u0028_u1_u003b((&param_27));
let _e31 = guides;
let _e32 = size_word_u0028_();
let _e33 = StateHeader(_e30, 0u, _e31, _e32);
unnamed_3.HEADER.subjects = _e33.subjects;
unnamed_3.HEADER.marks = _e33.marks;
unnamed_3.HEADER.guides = _e33.guides;
unnamed_3.HEADER.size = _e33.size;
let _e43 = marks;
atomicStore((&unnamed_1.WORDS[37i]), _e43);
let _e46 = lands;
if _e46 {
let _e47 = marks;
let _e50 = unnamed.VIEW.steering;
let _e52 = guides;
local_6 = (_e47 + select(0u, _e52, (_e50 > 0u)));
} else {
local_6 = 0u;
}
param_28 = 15u;
let _e55 = local_6;
param_29 = _e55;
let _e56 = take_u0028_u1_u003b_u1_u003b((&param_28), (&param_29));
return;
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index: u32;
var param_30: u32;
var subject_3: Subject;
var before_2: ScreenPose;
var first_2: ScreenPose;
var used: u32;
var tracked: u32;
var reach_3: f32;
var row_1: u32;
var pen_2: Pen;
var param_31: Subject;
var param_32: u32;
var pose: ScreenPose;
var param_33: mat4x4<f32>;
var param_34: vec3<f32>;
var cover_4: Cover;
var param_35: vec3<f32>;
var param_36: mat4x4<f32>;
var middle: vec4<f32>;
var in_view_1: bool;
var param_37: Cover;
var param_38: vec2<f32>;
var param_39: vec2<f32>;
var param_40: Cover;
var param_41: f32;
var tile_1: Tile;
var param_42: Subject;
var param_43: u32;
var param_44: Subject;
var param_45: Cover;
var param_46: Pen;
var area: vec4<u32>;
var i: u32;
var param_47: Tile;
var param_48: u32;
var elapsed: f32;
var local_7: f32;
var pace: f32;
var local_8: f32;
var carried: u32;
var param_49: ScreenPose;
var param_50: ScreenPose;
var local_9: u32;
var param_51: ScreenPose;
var param_52: ScreenPose;
var param_53: vec2<f32>;
var row_2: u32;
var own: Figure;
var param_54: Subject;
var param_55: u32;
var phi_1511_: bool;
var phi_1520_: bool;
var phi_1590_: bool;
var phi_1651_: bool;
var phi_1686_: bool;
var phi_1703_: bool;
var phi_1704_: bool;
var phi_1907_: bool;
let _e78 = thread_index_u0028_();
index = _e78;
let _e79 = index;
if (_e79 == 0u) {
begin_frame_u0028_();
}
let _e81 = index;
param_30 = 0u;
let _e82 = capacity_u0028_u1_u003b((&param_30));
if (_e81 >= _e82) {
return;
}
let _e84 = index;
let _e87 = unnamed_5.SUBJECTS[_e84];
subject_3.world_from_model = _e87.world_from_model;
subject_3.bounds = _e87.bounds;
subject_3.fine = _e87.fine;
subject_3.presence = _e87.presence;
subject_3.id = _e87.id;
subject_3.style = _e87.style;
subject_3.source = _e87.source;
subject_3.flags = _e87.flags;
before_2 = ScreenPose(mat4x4<f32>(vec4<f32>(0f, 0f, 0f, 0f), vec4<f32>(0f, 0f, 0f, 0f), vec4<f32>(0f, 0f, 0f, 0f), vec4<f32>(0f, 0f, 0f, 0f)), vec2<f32>(0f, 0f), 0f, 0u);
first_2 = ScreenPose(mat4x4<f32>(vec4<f32>(0f, 0f, 0f, 0f), vec4<f32>(0f, 0f, 0f, 0f), vec4<f32>(0f, 0f, 0f, 0f), vec4<f32>(0f, 0f, 0f, 0f)), vec2<f32>(0f, 0f), 0f, 0u);
let _e104 = has_last_frame_u0028_();
phi_1511_ = _e104;
if _e104 {
let _e105 = index;
let _e108 = unnamed_2.OLD_HEADER.subjects;
phi_1511_ = (_e105 < _e108);
}
let _e111 = phi_1511_;
phi_1520_ = _e111;
if _e111 {
let _e112 = index;
let _e116 = unnamed_2.OLD_STATES[_e112].id;
let _e118 = subject_3.id;
phi_1520_ = (_e116 == _e118);
}
let _e121 = phi_1520_;
if _e121 {
let _e122 = is_continued_u0028_();
if _e122 {
let _e123 = index;
let _e127 = unnamed_2.OLD_STATES[_e123].pose;
before_2.view_from_model = _e127.view_from_model;
before_2.middle = _e127.middle;
before_2.scale = _e127.scale;
before_2.tracked = _e127.tracked;
}
let _e136 = index;
let _e140 = unnamed_2.OLD_STATES[_e136].first_pose;
first_2.view_from_model = _e140.view_from_model;
first_2.middle = _e140.middle;
first_2.scale = _e140.scale;
first_2.tracked = _e140.tracked;
}
used = 0u;
tracked = 0u;
reach_3 = 0f;
row_1 = 0u;
loop {
let _e149 = row_1;
let _e152 = unnamed.VIEW.rows;
if (_e149 < _e152) {
let _e154 = row_1;
let _e157 = unnamed.VIEW.rows;
let _e160 = subject_3;
param_31 = _e160;
param_32 = min(_e154, (_e157 - 1u));
let _e161 = pen_of_u0028_struct_u002d_Subject_u002d_mf44_u002d_mf44_u002d_vf3_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b((&param_31), (&param_32));
pen_2 = _e161;
let _e163 = pen_2.style;
if (_e163 == 3u) {
continue;
}
let _e165 = row_1;
let _e168 = used;
used = (_e168 | (1u << u32(_e165)));
let _e171 = pen_2.style;
let _e172 = (_e171 != 2u);
phi_1590_ = _e172;
if _e172 {
let _e174 = subject_3.source;
phi_1590_ = (_e174 != 1u);
}
let _e177 = phi_1590_;
let _e179 = row_1;
let _e182 = tracked;
tracked = (_e182 | (select(0u, 1u, _e177) << u32(_e179)));
let _e184 = reach_3;
let _e186 = pen_2.radius;
let _e188 = pen_2.halo;
let _e191 = pen_2.offset;
let _e195 = pen_2.stray;
reach_3 = max(_e184, ceil(((((_e186 + _e188) + (_e191 * 2f)) + _e195) + 2f)));
continue;
} else {
break;
}
continuing {
let _e200 = row_1;
row_1 = (_e200 + u32(1i));
}
}
let _e204 = subject_3.world_from_model;
param_33 = _e204;
let _e206 = subject_3.fine;
param_34 = _e206;
let _e207 = view_from_u0028_mf44_u003b_vf3_u003b((&param_33), (&param_34));
pose = ScreenPose(_e207, vec2<f32>(0f, 0f), 0f, 0u);
let _e211 = pose.view_from_model[3];
param_35 = _e211.xyz;
let _e214 = subject_3.bounds;
param_36 = _e214;
let _e215 = cover_of_u0028_vf3_u003b_mf44_u003b((&param_35), (&param_36));
cover_4 = _e215;
let _e218 = unnamed.VIEW.pixel_from_view;
let _e221 = pose.view_from_model[3];
middle = (_e218 * _e221);
let _e225 = unnamed.VIEW.orthographic;
let _e226 = (_e225 != 0u);
phi_1651_ = _e226;
if !(_e226) {
let _e229 = middle[3u];
let _e231 = cover_4.radius;
phi_1651_ = (_e229 > (_e231 / 100f));
}
let _e235 = phi_1651_;
if _e235 {
let _e236 = middle;
let _e239 = middle[3u];
pose.middle = (_e236.xy / vec2(_e239));
let _e245 = unnamed.VIEW.focal;
let _e247 = middle[3u];
pose.scale = (_e245 / _e247);
}
let _e251 = subject_3.presence;
let _e252 = (_e251 > 0f);
phi_1686_ = _e252;
if _e252 {
let _e253 = reach_3;
let _e258 = unnamed.VIEW.size;
let _e259 = reach_3;
let _e262 = cover_4;
param_37 = _e262;
param_38 = vec2(-(_e253));
param_39 = (_e258 + vec2(_e259));
let _e263 = overlaps_u0028_struct_u002d_Cover_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_f11_u003b_vf2_u003b_vf2_u003b((&param_37), (&param_38), (&param_39));
phi_1686_ = _e263;
}
let _e265 = phi_1686_;
in_view_1 = _e265;
let _e266 = in_view_1;
phi_1704_ = _e266;
if _e266 {
let _e268 = subject_3.flags;
let _e270 = ((_e268 & 2u) != 0u);
phi_1703_ = _e270;
if !(_e270) {
let _e272 = cover_4;
param_40 = _e272;
let _e273 = reach_3;
param_41 = _e273;
let _e274 = is_hidden_within_u0028_struct_u002d_Cover_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_f11_u003b_f1_u003b((&param_40), (&param_41));
phi_1703_ = !(_e274);
}
let _e277 = phi_1703_;
phi_1704_ = _e277;
}
let _e279 = phi_1704_;
in_view_1 = _e279;
let _e280 = subject_3;
param_42 = _e280;
param_43 = 0u;
let _e281 = pen_of_u0028_struct_u002d_Subject_u002d_mf44_u002d_mf44_u002d_vf3_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b((&param_42), (&param_43));
let _e282 = subject_3;
param_44 = _e282;
let _e283 = cover_4;
param_45 = _e283;
param_46 = _e281;
let _e284 = tile_of_u0028_struct_u002d_Subject_u002d_mf44_u002d_mf44_u002d_vf3_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Cover_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_f11_u003b_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_44), (&param_45), (&param_46));
tile_1 = _e284;
let _e285 = in_view_1;
tile_1.in_view = select(0u, 1u, _e285);
let _e288 = in_view_1;
if _e288 {
let _e289 = tracked;
pose.tracked = _e289;
let _e293 = unnamed.VIEW.size;
let _e295 = cover_4.low;
let _e296 = (_e293 - _e295);
let _e298 = cover_4.high;
let _e304 = reach_3;
let _e309 = unnamed.VIEW.size;
area = vec4<u32>(clamp((vec4<f32>(_e296.x, _e296.y, _e298.x, _e298.y) + vec4(_e304)), vec4<f32>(0f, 0f, 0f, 0f), _e309.xyxy));
i = 0u;
loop {
let _e313 = i;
if (_e313 < 4u) {
let _e315 = i;
let _e319 = i;
let _e321 = area[_e319];
let _e322 = atomicMax((&unnamed_1.WORDS[(38u + _e315)]), _e321);
continue;
} else {
break;
}
continuing {
let _e323 = i;
i = (_e323 + u32(1i));
}
}
let _e327 = subject_3.source;
if (_e327 == 0u) {
let _e329 = tile_1;
param_47 = _e329;
let _e330 = index;
param_48 = _e330;
allocate_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_u1_u003b((&param_47), (&param_48));
let _e331 = param_47;
tile_1 = _e331;
}
}
let _e334 = unnamed.VIEW.starts_loop;
if (_e334 != 0u) {
let _e336 = pose;
first_2 = _e336;
}
let _e337 = index;
let _e338 = pose;
let _e339 = first_2;
let _e340 = tile_1;
let _e342 = subject_3.id;
let _e343 = SubjectState(_e338, _e339, _e340, _e342, 0u, vec2<u32>(0u, 0u));
unnamed_3.STATES[_e337].pose.view_from_model = _e343.pose.view_from_model;
unnamed_3.STATES[_e337].pose.middle = _e343.pose.middle;
unnamed_3.STATES[_e337].pose.scale = _e343.pose.scale;
unnamed_3.STATES[_e337].pose.tracked = _e343.pose.tracked;
unnamed_3.STATES[_e337].first_pose.view_from_model = _e343.first_pose.view_from_model;
unnamed_3.STATES[_e337].first_pose.middle = _e343.first_pose.middle;
unnamed_3.STATES[_e337].first_pose.scale = _e343.first_pose.scale;
unnamed_3.STATES[_e337].first_pose.tracked = _e343.first_pose.tracked;
unnamed_3.STATES[_e337].tile.origin = _e343.tile.origin;
unnamed_3.STATES[_e337].tile.size = _e343.tile.size;
unnamed_3.STATES[_e337].tile.samples = _e343.tile.samples;
unnamed_3.STATES[_e337].tile.cells = _e343.tile.cells;
unnamed_3.STATES[_e337].tile.crossings = _e343.tile.crossings;
unnamed_3.STATES[_e337].tile.first_page = _e343.tile.first_page;
unnamed_3.STATES[_e337].tile.batch = _e343.tile.batch;
unnamed_3.STATES[_e337].tile.zoom = _e343.tile.zoom;
unnamed_3.STATES[_e337].tile.flow_step = _e343.tile.flow_step;
unnamed_3.STATES[_e337].tile.near = _e343.tile.near;
unnamed_3.STATES[_e337].tile.far = _e343.tile.far;
unnamed_3.STATES[_e337].tile.offset = _e343.tile.offset;
unnamed_3.STATES[_e337].tile.holes = _e343.tile.holes;
unnamed_3.STATES[_e337].tile.in_view = _e343.tile.in_view;
unnamed_3.STATES[_e337].id = _e343.id;
unnamed_3.STATES[_e337].first_instance = _e343.first_instance;
unnamed_3.STATES[_e337].unused = _e343.unused;
let _e402 = is_continued_u0028_();
if _e402 {
let _e405 = unnamed.VIEW.elapsed;
local_7 = _e405;
} else {
local_7 = 0f;
}
let _e406 = local_7;
elapsed = _e406;
let _e407 = elapsed;
if (_e407 > 0f) {
let _e409 = elapsed;
local_8 = max((_e409 * 30f), 0.015625f);
} else {
local_8 = 1f;
}
let _e412 = local_8;
pace = _e412;
let _e413 = pace;
figure.pace = _e413;
let _e415 = before_2;
param_49 = _e415;
let _e416 = pose;
param_50 = _e416;
let _e417 = carry_u0028_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b((&param_49), (&param_50));
if _e417 {
let _e419 = before_2.tracked;
let _e421 = pose.tracked;
local_9 = (_e419 & _e421);
} else {
local_9 = 0u;
}
let _e423 = local_9;
carried = _e423;
let _e424 = first_2;
param_51 = _e424;
let _e425 = before_2;
param_52 = _e425;
param_53 = vec2<f32>(1f, 0f);
let _e426 = motion_between_u0028_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b_struct_u002d_ScreenPose_u002d_mf44_u002d_vf2_u002d_f1_u002d_u11_u003b_vf2_u003b((&param_51), (&param_52), (&param_53));
figure.onward = _e426;
let _e429 = subject_3.source;
let _e430 = (_e429 == 2u);
phi_1907_ = _e430;
if _e430 {
let _e432 = subject_3.flags;
phi_1907_ = ((_e432 & 1u) == 0u);
}
let _e436 = phi_1907_;
figure.rigid = select(0f, 1f, _e436);
let _e440 = subject_3.style;
figure.style = _e440;
let _e442 = used;
let _e445 = tracked;
figure.rows = ((_e442 << u32(16i)) | _e445);
row_2 = 0u;
loop {
let _e448 = row_2;
let _e451 = unnamed.VIEW.rows;
if (_e448 < _e451) {
let _e453 = figure;
own = _e453;
let _e454 = row_2;
let _e457 = unnamed.VIEW.rows;
let _e460 = subject_3;
param_54 = _e460;
param_55 = min(_e454, (_e457 - 1u));
let _e461 = pen_of_u0028_struct_u002d_Subject_u002d_mf44_u002d_mf44_u002d_vf3_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b((&param_54), (&param_55));
own.pen = _e461;
let _e463 = carried;
let _e465 = row_2;
own.fresh = ((~(_e463) >> u32(_e465)) & 1u);
let _e470 = carried;
let _e472 = first_2.tracked;
let _e474 = row_2;
own.guided = (((_e470 & _e472) >> u32(_e474)) & 1u);
let _e481 = own.pen.speed;
let _e482 = elapsed;
own.march = (_e481 * _e482);
let _e486 = own.fresh;
if (_e486 != 0u) {
own.back = Motion(vec2<f32>(0f, 0f), vec2<f32>(0f, 0f), vec2<f32>(1f, 0f));
own.roll = 0f;
let _e490 = pace;
own.pace = _e490;
}
let _e494 = own.pen.where_seen;
let _e497 = own.pen.where_hidden;
if ((_e494 + _e497) == 0f) {
let _e502 = own.pen.period;
let _e506 = own.pace;
own.pace = (_e506 * min((8f / _e502), 1f));
}
let _e509 = index;
let _e512 = unnamed.VIEW.rows;
let _e514 = row_2;
let _e516 = own;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.style = _e516.pen.style;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.flat_caps = _e516.pen.flat_caps;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.radius = _e516.pen.radius;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.period = _e516.pen.period;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.dash = _e516.pen.dash;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.phase = _e516.pen.phase;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.speed = _e516.pen.speed;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.offset = _e516.pen.offset;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.holes = _e516.pen.holes;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.stray = _e516.pen.stray;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.layer = _e516.pen.layer;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.halo_layer = _e516.pen.halo_layer;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.halo = _e516.pen.halo;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.where_seen = _e516.pen.where_seen;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.where_hidden = _e516.pen.where_hidden;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pen.brush = _e516.pen.brush;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].back.from_ = _e516.back.from_;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].back.to = _e516.back.to;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].back.factor = _e516.back.factor;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].onward.from_ = _e516.onward.from_;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].onward.to = _e516.onward.to;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].onward.factor = _e516.onward.factor;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].roll = _e516.roll;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].march = _e516.march;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].pace = _e516.pace;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].rigid = _e516.rigid;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].fresh = _e516.fresh;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].guided = _e516.guided;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].style = _e516.style;
unnamed_6.FIGURES[((_e509 * _e512) + _e514)].rows = _e516.rows;
continue;
} else {
break;
}
continuing {
let _e585 = row_2;
row_2 = (_e585 + u32(1i));
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/rank.comp": { bindings: [1, 7, 0, 10], code: `
struct Rank {
beyond: u32,
extent: u32,
leader: u32,
leader_key: u32,
steps: u32,
way: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct RankList {
RANKS: array<Rank>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
@group(0) @binding(10)
var<storage, read_write> unnamed_3: RankList;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn rank_index_u0028_u1_u003b_u1_u003b(round_: ptr<function, u32>, index: ptr<function, u32>) -> u32 {
var param: u32;
let _e5 = (*round_);
let _e9 = unnamed_2.STEP.pool;
param = _e9;
let _e10 = capacity_u0028_u1_u003b((&param));
let _e12 = (*index);
return (((_e5 % 2u) * _e10) + _e12);
}
fn count_of_u0028_u1_u003b(pool_1: ptr<function, u32>) -> u32 {
var param_1: u32;
let _e3 = (*pool_1);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_1);
param_1 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_1));
return min(_e6, _e8);
}
fn jump_u0028_u1_u003b(index_1: ptr<function, u32>) -> Rank {
var radix: u32;
var param_2: u32;
var span: u32;
var round_1: u32;
var rank: Rank;
var param_3: u32;
var param_4: u32;
var hop: u32;
var ahead: Rank;
var local: u32;
var param_5: u32;
var param_6: u32;
var local_1: u32;
var phi_187_: bool;
let _e23 = unnamed_2.STEP.pool;
param_2 = _e23;
let _e24 = count_of_u0028_u1_u003b((&param_2));
radix = (u32(sqrt(sqrt(f32(_e24)))) + 2u);
span = 1u;
round_1 = 1u;
loop {
let _e30 = round_1;
if (_e30 < 4u) {
let _e32 = round_1;
let _e35 = unnamed_2.STEP.round;
let _e37 = radix;
let _e39 = span;
span = (_e39 * select(1u, _e37, (_e32 <= _e35)));
continue;
} else {
break;
}
continuing {
let _e41 = round_1;
round_1 = (_e41 + u32(1i));
}
}
let _e46 = unnamed_2.STEP.round;
param_3 = _e46;
let _e47 = (*index_1);
param_4 = _e47;
let _e48 = rank_index_u0028_u1_u003b_u1_u003b((&param_3), (&param_4));
let _e51 = unnamed_3.RANKS[_e48];
rank.beyond = _e51.beyond;
rank.extent = _e51.extent;
rank.leader = _e51.leader;
rank.leader_key = _e51.leader_key;
rank.steps = _e51.steps;
rank.way = _e51.way;
hop = 1u;
loop {
let _e64 = hop;
let _e65 = radix;
let _e66 = (_e64 < _e65);
phi_187_ = _e66;
if _e66 {
let _e68 = rank.beyond;
phi_187_ = (_e68 != 4294967295u);
}
let _e71 = phi_187_;
if _e71 {
let _e73 = rank.beyond;
if (_e73 == 4294967295u) {
let _e75 = (*index_1);
local = _e75;
} else {
let _e77 = rank.beyond;
local = _e77;
}
let _e80 = unnamed_2.STEP.round;
param_5 = _e80;
let _e81 = local;
param_6 = _e81;
let _e82 = rank_index_u0028_u1_u003b_u1_u003b((&param_5), (&param_6));
let _e85 = unnamed_3.RANKS[_e82];
ahead.beyond = _e85.beyond;
ahead.extent = _e85.extent;
ahead.leader = _e85.leader;
ahead.leader_key = _e85.leader_key;
ahead.steps = _e85.steps;
ahead.way = _e85.way;
let _e99 = ahead.leader;
let _e101 = rank.leader;
if (_e99 == _e101) {
local_1 = 4294967295u;
} else {
let _e104 = ahead.beyond;
local_1 = _e104;
}
let _e105 = local_1;
rank.beyond = _e105;
let _e108 = ahead.leader_key;
let _e110 = rank.leader_key;
if (_e108 < _e110) {
let _e113 = rank.beyond;
let _e115 = rank.extent;
let _e117 = ahead.leader;
let _e119 = ahead.leader_key;
let _e120 = hop;
let _e121 = span;
let _e124 = ahead.steps;
let _e127 = rank.extent;
let _e129 = ahead.way;
rank = Rank(_e113, _e115, _e117, _e119, ((_e120 * _e121) + _e124), (_e127 + _e129));
}
let _e133 = ahead.extent;
let _e135 = rank.extent;
rank.extent = (_e135 + _e133);
continue;
} else {
break;
}
continuing {
let _e138 = hop;
hop = (_e138 + u32(1i));
}
}
let _e141 = rank;
return _e141;
}
fn is_whole_before_u0028_u1_u003b(pool_2: ptr<function, u32>) -> bool {
let _e7 = unnamed_1.WORDS[36i];
let _e8 = (*pool_2);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_2: u32;
var param_7: u32;
var param_8: u32;
var param_9: u32;
var param_10: u32;
var param_11: u32;
var phi_285_: bool;
let _e10 = thread_index_u0028_();
index_2 = _e10;
let _e11 = index_2;
let _e14 = unnamed_2.STEP.pool;
param_7 = _e14;
let _e15 = count_of_u0028_u1_u003b((&param_7));
let _e16 = (_e11 >= _e15);
phi_285_ = _e16;
if !(_e16) {
param_8 = 9u;
let _e18 = is_whole_before_u0028_u1_u003b((&param_8));
phi_285_ = !(_e18);
}
let _e21 = phi_285_;
if _e21 {
return;
}
let _e24 = unnamed_2.STEP.round;
param_9 = (_e24 + 1u);
let _e26 = index_2;
param_10 = _e26;
let _e27 = rank_index_u0028_u1_u003b_u1_u003b((&param_9), (&param_10));
let _e28 = index_2;
param_11 = _e28;
let _e29 = jump_u0028_u1_u003b((&param_11));
unnamed_3.RANKS[_e27].beyond = _e29.beyond;
unnamed_3.RANKS[_e27].extent = _e29.extent;
unnamed_3.RANKS[_e27].leader = _e29.leader;
unnamed_3.RANKS[_e27].leader_key = _e29.leader_key;
unnamed_3.RANKS[_e27].steps = _e29.steps;
unnamed_3.RANKS[_e27].way = _e29.way;
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/silhouette/chains.comp": { bindings: [1, 7, 6, 0, 10, 8, 11, 9, 5], code: `
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
samples: u32,
cells: u32,
crossings: u32,
first_page: u32,
batch: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
in_view: u32,
}
struct Rank {
beyond: u32,
extent: u32,
leader: u32,
leader_key: u32,
steps: u32,
way: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct RankList {
RANKS: array<Rank>,
}
struct MaskList {
MASK: array<u32>,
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
figure: u32,
origin: u32,
}
struct ChainList {
CHAINS: array<Chain>,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
subject: u32,
turn: u32,
}
struct SideList {
SIDES: array<Side>,
}
struct StateHeader {
subjects: u32,
marks: u32,
guides: u32,
size: u32,
}
struct ScreenPose {
view_from_model: mat4x4<f32>,
middle: vec2<f32>,
scale: f32,
tracked: u32,
}
struct SubjectState {
pose: ScreenPose,
first_pose: ScreenPose,
tile: Tile,
id: u32,
first_instance: u32,
unused: vec2<u32>,
}
struct StateList {
HEADER: StateHeader,
STATES: array<SubjectState>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(0)
var<uniform> unnamed_3: StepBlock;
@group(0) @binding(10)
var<storage, read_write> unnamed_4: RankList;
@group(0) @binding(8)
var<storage, read_write> unnamed_5: MaskList;
@group(0) @binding(11)
var<storage, read_write> unnamed_6: ChainList;
@group(0) @binding(9)
var<storage, read_write> unnamed_7: SideList;
@group(0) @binding(5)
var<storage, read_write> unnamed_8: StateList;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn has_room_u0028_u1_u003b_u1_u003b(pool_1: ptr<function, u32>, count: ptr<function, u32>) -> bool {
var param: u32;
var param_1: u32;
let _e7 = (*count);
let _e8 = (*pool_1);
param = _e8;
let _e9 = capacity_u0028_u1_u003b((&param));
if (_e7 > _e9) {
let _e13 = (*pool_1);
let _e16 = atomicOr((&unnamed_1.WORDS[36i]), (1u << u32(_e13)));
}
let _e17 = (*count);
let _e18 = (*pool_1);
param_1 = _e18;
let _e19 = capacity_u0028_u1_u003b((&param_1));
return (_e17 <= _e19);
}
fn take_u0028_u1_u003b_u1_u003b(pool_2: ptr<function, u32>, count_1: ptr<function, u32>) -> u32 {
var first: u32;
var param_2: u32;
var param_3: u32;
let _e7 = (*pool_2);
let _e10 = (*count_1);
let _e11 = atomicAdd((&unnamed_1.WORDS[_e7]), _e10);
first = _e11;
let _e12 = first;
let _e13 = first;
let _e14 = (*count_1);
let _e17 = (*pool_2);
param_2 = _e17;
param_3 = max(_e12, (_e13 + _e14));
let _e18 = has_room_u0028_u1_u003b_u1_u003b((&param_2), (&param_3));
let _e19 = first;
return select(4294967295u, _e19, _e18);
}
fn put_chain_u0028_u1_u003b_u1_u003b_f1_u003b_u1_u003b_b1_u003b_b1_u003b_u1_u003b(index: ptr<function, u32>, count_2: ptr<function, u32>, length_: ptr<function, f32>, key: ptr<function, u32>, closed: ptr<function, bool>, hole: ptr<function, bool>, origin: ptr<function, u32>) {
var slots: u32;
var local: u32;
var first_point: u32;
var param_4: u32;
var param_5: u32;
var first_slot: u32;
var param_6: u32;
var param_7: u32;
let _e27 = figure.pen.style;
if (_e27 != 2u) {
let _e29 = (*length_);
let _e32 = figure.pen.period;
local = (2u * u32(max(round((_e29 / _e32)), 1f)));
} else {
local = 0u;
}
let _e38 = local;
slots = _e38;
param_4 = 13u;
let _e39 = (*count_2);
param_5 = _e39;
let _e40 = take_u0028_u1_u003b_u1_u003b((&param_4), (&param_5));
first_point = _e40;
param_6 = 14u;
let _e41 = slots;
param_7 = _e41;
let _e42 = take_u0028_u1_u003b_u1_u003b((&param_6), (&param_7));
first_slot = _e42;
let _e43 = (*index);
if (_e43 != 4294967295u) {
let _e45 = (*index);
let _e46 = first_point;
let _e47 = (*count_2);
let _e48 = first_slot;
let _e49 = slots;
let _e50 = (*length_);
let _e51 = (*key);
let _e52 = (*closed);
let _e54 = (*hole);
let _e56 = which;
let _e57 = (*origin);
let _e58 = Chain(_e46, _e47, _e48, _e49, _e50, _e51, select(0u, 1u, _e52), select(0u, 1u, _e54), _e56, _e57);
unnamed_6.CHAINS[_e45].first_point = _e58.first_point;
unnamed_6.CHAINS[_e45].count = _e58.count;
unnamed_6.CHAINS[_e45].first_slot = _e58.first_slot;
unnamed_6.CHAINS[_e45].slots = _e58.slots;
unnamed_6.CHAINS[_e45].extent = _e58.extent;
unnamed_6.CHAINS[_e45].key = _e58.key;
unnamed_6.CHAINS[_e45].closed = _e58.closed;
unnamed_6.CHAINS[_e45].hole = _e58.hole;
unnamed_6.CHAINS[_e45].figure = _e58.figure;
unnamed_6.CHAINS[_e45].origin = _e58.origin;
}
return;
}
fn is_hole_u0028_u1_u003b(leader_key: ptr<function, u32>) -> bool {
let _e3 = (*leader_key);
return ((_e3 & 1u) != 0u);
}
fn rank_index_u0028_u1_u003b_u1_u003b(round_: ptr<function, u32>, index_1: ptr<function, u32>) -> u32 {
var param_8: u32;
let _e5 = (*round_);
let _e9 = unnamed_3.STEP.pool;
param_8 = _e9;
let _e10 = capacity_u0028_u1_u003b((&param_8));
let _e12 = (*index_1);
return (((_e5 % 2u) * _e10) + _e12);
}
fn count_of_u0028_u1_u003b(pool_3: ptr<function, u32>) -> u32 {
var param_9: u32;
let _e3 = (*pool_3);
let _e6 = atomicLoad((&unnamed_1.WORDS[_e3]));
let _e7 = (*pool_3);
param_9 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_9));
return min(_e6, _e8);
}
fn jump_u0028_u1_u003b(index_2: ptr<function, u32>) -> Rank {
var radix: u32;
var param_10: u32;
var span: u32;
var round_1: u32;
var rank: Rank;
var param_11: u32;
var param_12: u32;
var hop: u32;
var ahead: Rank;
var local_1: u32;
var param_13: u32;
var param_14: u32;
var local_2: u32;
var phi_435_: bool;
let _e23 = unnamed_3.STEP.pool;
param_10 = _e23;
let _e24 = count_of_u0028_u1_u003b((&param_10));
radix = (u32(sqrt(sqrt(f32(_e24)))) + 2u);
span = 1u;
round_1 = 1u;
loop {
let _e30 = round_1;
if (_e30 < 4u) {
let _e32 = round_1;
let _e35 = unnamed_3.STEP.round;
let _e37 = radix;
let _e39 = span;
span = (_e39 * select(1u, _e37, (_e32 <= _e35)));
continue;
} else {
break;
}
continuing {
let _e41 = round_1;
round_1 = (_e41 + u32(1i));
}
}
let _e46 = unnamed_3.STEP.round;
param_11 = _e46;
let _e47 = (*index_2);
param_12 = _e47;
let _e48 = rank_index_u0028_u1_u003b_u1_u003b((&param_11), (&param_12));
let _e51 = unnamed_4.RANKS[_e48];
rank.beyond = _e51.beyond;
rank.extent = _e51.extent;
rank.leader = _e51.leader;
rank.leader_key = _e51.leader_key;
rank.steps = _e51.steps;
rank.way = _e51.way;
hop = 1u;
loop {
let _e64 = hop;
let _e65 = radix;
let _e66 = (_e64 < _e65);
phi_435_ = _e66;
if _e66 {
let _e68 = rank.beyond;
phi_435_ = (_e68 != 4294967295u);
}
let _e71 = phi_435_;
if _e71 {
let _e73 = rank.beyond;
if (_e73 == 4294967295u) {
let _e75 = (*index_2);
local_1 = _e75;
} else {
let _e77 = rank.beyond;
local_1 = _e77;
}
let _e80 = unnamed_3.STEP.round;
param_13 = _e80;
let _e81 = local_1;
param_14 = _e81;
let _e82 = rank_index_u0028_u1_u003b_u1_u003b((&param_13), (&param_14));
let _e85 = unnamed_4.RANKS[_e82];
ahead.beyond = _e85.beyond;
ahead.extent = _e85.extent;
ahead.leader = _e85.leader;
ahead.leader_key = _e85.leader_key;
ahead.steps = _e85.steps;
ahead.way = _e85.way;
let _e99 = ahead.leader;
let _e101 = rank.leader;
if (_e99 == _e101) {
local_2 = 4294967295u;
} else {
let _e104 = ahead.beyond;
local_2 = _e104;
}
let _e105 = local_2;
rank.beyond = _e105;
let _e108 = ahead.leader_key;
let _e110 = rank.leader_key;
if (_e108 < _e110) {
let _e113 = rank.beyond;
let _e115 = rank.extent;
let _e117 = ahead.leader;
let _e119 = ahead.leader_key;
let _e120 = hop;
let _e121 = span;
let _e124 = ahead.steps;
let _e127 = rank.extent;
let _e129 = ahead.way;
rank = Rank(_e113, _e115, _e117, _e119, ((_e120 * _e121) + _e124), (_e127 + _e129));
}
let _e133 = ahead.extent;
let _e135 = rank.extent;
rank.extent = (_e135 + _e133);
continue;
} else {
break;
}
continuing {
let _e138 = hop;
hop = (_e138 + u32(1i));
}
}
let _e141 = rank;
return _e141;
}
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b(tile: ptr<function, Tile>) -> u32 {
let _e5 = (*tile).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_1: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
var param_15: Tile;
let _e7 = (*pixel)[1u];
let _e9 = (*tile_1);
param_15 = _e9;
let _e10 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param_15));
let _e13 = (*pixel)[0u];
return ((bitcast<u32>(_e7) * _e10) + bitcast<u32>((_e13 >> u32(5i))));
}
fn crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_2: ptr<function, Tile>, pixel_1: ptr<function, vec2<i32>>) -> u32 {
var param_16: Tile;
var param_17: vec2<i32>;
let _e6 = (*tile_2).crossings;
let _e7 = (*tile_2);
param_16 = _e7;
let _e8 = (*pixel_1);
param_17 = _e8;
let _e9 = run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_16), (&param_17));
return (_e6 + (_e9 * 3u));
}
fn side_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b_b1_u003b(tile_3: ptr<function, Tile>, pixel_2: ptr<function, vec2<i32>>, upright: ptr<function, bool>) -> u32 {
var at: u32;
var param_18: Tile;
var param_19: vec2<i32>;
var above: u32;
var left: u32;
var bit: u32;
var skipped: u32;
var local_3: u32;
var local_4: u32;
let _e18 = (*tile_3);
param_18 = _e18;
let _e19 = (*pixel_2);
param_19 = _e19;
let _e20 = crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_18), (&param_19));
at = _e20;
let _e21 = at;
let _e24 = unnamed_5.MASK[_e21];
above = _e24;
let _e25 = at;
let _e29 = unnamed_5.MASK[(_e25 + 1u)];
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
let _e65 = unnamed_5.MASK[(_e61 + 2u)];
let _e66 = skipped;
local_4 = (_e65 + _e66);
}
let _e68 = local_4;
return _e68;
}
fn side_left_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_4: ptr<function, Tile>, pixel_3: ptr<function, vec2<i32>>) -> u32 {
var before: u32;
var x: i32;
var found: u32;
var param_20: Tile;
var param_21: vec2<i32>;
var param_22: Tile;
var param_23: vec2<i32>;
var param_24: bool;
let _e20 = (*pixel_3)[0u];
before = ((1u << u32(bitcast<u32>((_e20 & 31i)))) - 1u);
let _e27 = (*pixel_3)[0u];
x = (_e27 & -32i);
loop {
let _e29 = x;
if (_e29 >= 0i) {
let _e31 = x;
let _e34 = (*pixel_3)[1u];
let _e36 = (*tile_4);
param_20 = _e36;
param_21 = vec2<i32>(max(_e31, 0i), _e34);
let _e37 = crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_20), (&param_21));
let _e41 = unnamed_5.MASK[(_e37 + 1u)];
let _e42 = before;
found = (_e41 & _e42);
let _e44 = found;
if (_e44 != 0u) {
let _e46 = x;
let _e48 = found;
let _e54 = (*pixel_3)[1u];
let _e56 = (*tile_4);
param_22 = _e56;
param_23 = vec2<i32>(bitcast<i32>((bitcast<u32>(_e46) + bitcast<u32>(firstLeadingBit(_e48)))), _e54);
param_24 = true;
let _e57 = side_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b_b1_u003b((&param_22), (&param_23), (&param_24));
return _e57;
}
before = 4294967295u;
continue;
} else {
break;
}
continuing {
let _e58 = x;
x = (_e58 - 32i);
}
}
return 4294967295u;
}
fn pixel_of_u0028_u1_u003b(key_1: ptr<function, u32>) -> vec2<i32> {
let _e4 = (*key_1);
let _e9 = (*key_1);
return vec2<i32>(bitcast<i32>(((_e4 >> u32(2i)) & 32767u)), bitcast<i32>((_e9 >> u32(17i))));
}
fn is_island_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_u1_u003b(tile_5: ptr<function, Tile>, key_2: ptr<function, u32>) -> bool {
var neighbours: i32;
var side: u32;
var param_25: u32;
var param_26: Tile;
var param_27: vec2<i32>;
var param_28: u32;
var param_29: u32;
neighbours = 0i;
loop {
let _e15 = neighbours;
if (_e15 < 64i) {
let _e17 = (*key_2);
param_25 = _e17;
let _e18 = pixel_of_u0028_u1_u003b((&param_25));
let _e19 = (*tile_5);
param_26 = _e19;
param_27 = _e18;
let _e20 = side_left_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_26), (&param_27));
side = _e20;
let _e21 = side;
if (_e21 == 4294967295u) {
return false;
}
let _e23 = side;
param_28 = _e23;
let _e24 = jump_u0028_u1_u003b((&param_28));
(*key_2) = _e24.leader_key;
let _e26 = (*key_2);
param_29 = _e26;
let _e27 = is_hole_u0028_u1_u003b((&param_29));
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
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_30: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_30 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_30));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn figure_of_u0028_u1_u003b_u1_u003b(subject: ptr<function, u32>, row: ptr<function, u32>) -> u32 {
let _e3 = (*subject);
let _e5 = (*row);
return ((_e3 * 16u) + _e5);
}
fn this_turn_u0028_() -> u32 {
let _e7 = unnamed_3.STEP.batch;
let _e11 = unnamed_3.STEP.round;
return ((_e7 * 2u) + select(0u, 1u, (_e11 == 5u)));
}
fn is_whole_before_u0028_u1_u003b(pool_4: ptr<function, u32>) -> bool {
let _e7 = atomicLoad((&unnamed_1.WORDS[36i]));
let _e8 = (*pool_4);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_3: u32;
var param_31: u32;
var param_32: u32;
var tile_6: Tile;
var rank_1: Rank;
var param_33: u32;
var param_34: u32;
var param_35: u32;
var previous: u32;
var closed_1: bool;
var param_36: u32;
var param_37: u32;
var param_38: u32;
var count_3: u32;
var length_1: u32;
var chain: u32;
var hole_1: bool;
var param_39: u32;
var pixels: f32;
var is_pinhole: bool;
var param_40: Tile;
var param_41: u32;
var param_42: u32;
var param_43: u32;
var param_44: u32;
var param_45: u32;
var param_46: f32;
var param_47: u32;
var param_48: bool;
var param_49: bool;
var param_50: u32;
var phi_814_: bool;
var phi_829_: bool;
var phi_959_: bool;
var phi_970_: bool;
var phi_999_: bool;
var phi_1000_: bool;
var phi_1001_: bool;
let _e46 = thread_index_u0028_();
index_3 = _e46;
let _e47 = index_3;
param_31 = 7u;
let _e48 = count_of_u0028_u1_u003b((&param_31));
let _e49 = (_e47 >= _e48);
phi_814_ = _e49;
if !(_e49) {
param_32 = 12u;
let _e51 = is_whole_before_u0028_u1_u003b((&param_32));
phi_814_ = !(_e51);
}
let _e54 = phi_814_;
phi_829_ = _e54;
if !(_e54) {
let _e56 = index_3;
let _e60 = unnamed_7.SIDES[_e56].turn;
let _e61 = this_turn_u0028_();
phi_829_ = (_e60 != _e61);
}
let _e64 = phi_829_;
if _e64 {
return;
}
let _e65 = index_3;
let _e69 = unnamed_7.SIDES[_e65].subject;
let _e73 = unnamed_8.STATES[_e69].tile;
tile_6.origin = _e73.origin;
tile_6.size = _e73.size;
tile_6.samples = _e73.samples;
tile_6.cells = _e73.cells;
tile_6.crossings = _e73.crossings;
tile_6.first_page = _e73.first_page;
tile_6.batch = _e73.batch;
tile_6.zoom = _e73.zoom;
tile_6.flow_step = _e73.flow_step;
tile_6.near = _e73.near;
tile_6.far = _e73.far;
tile_6.offset = _e73.offset;
tile_6.holes = _e73.holes;
tile_6.in_view = _e73.in_view;
let _e102 = index_3;
param_33 = _e102;
let _e103 = jump_u0028_u1_u003b((&param_33));
rank_1 = _e103;
param_34 = 4u;
let _e104 = index_3;
param_35 = _e104;
let _e105 = rank_index_u0028_u1_u003b_u1_u003b((&param_34), (&param_35));
let _e106 = rank_1;
unnamed_4.RANKS[_e105].beyond = _e106.beyond;
unnamed_4.RANKS[_e105].extent = _e106.extent;
unnamed_4.RANKS[_e105].leader = _e106.leader;
unnamed_4.RANKS[_e105].leader_key = _e106.leader_key;
unnamed_4.RANKS[_e105].steps = _e106.steps;
unnamed_4.RANKS[_e105].way = _e106.way;
let _e121 = index_3;
let _e125 = unnamed_7.SIDES[_e121].previous;
previous = _e125;
let _e126 = previous;
let _e128 = rank_1.leader;
closed_1 = (_e126 == _e128);
let _e130 = closed_1;
let _e132 = previous;
if (!(_e130) && (_e132 != 4294967295u)) {
return;
}
let _e135 = index_3;
let _e139 = unnamed_7.SIDES[_e135].subject;
param_36 = _e139;
param_37 = 0u;
let _e140 = figure_of_u0028_u1_u003b_u1_u003b((&param_36), (&param_37));
param_38 = _e140;
enter_figure_u0028_u1_u003b((&param_38));
let _e142 = rank_1.steps;
count_3 = (_e142 + 1u);
let _e145 = rank_1.way;
length_1 = _e145;
chain = 4294967295u;
let _e146 = closed_1;
if _e146 {
let _e147 = previous;
let _e151 = unnamed_7.SIDES[_e147].extent;
let _e152 = length_1;
length_1 = (_e152 + _e151);
}
let _e155 = rank_1.leader_key;
param_39 = _e155;
let _e156 = is_hole_u0028_u1_u003b((&param_39));
hole_1 = _e156;
let _e157 = length_1;
let _e161 = tile_6.zoom;
pixels = ((f32(_e157) / 256f) * _e161);
let _e163 = hole_1;
phi_959_ = _e163;
if _e163 {
let _e166 = figure.pen.style;
phi_959_ = (_e166 != 2u);
}
let _e169 = phi_959_;
phi_970_ = _e169;
if _e169 {
let _e170 = pixels;
let _e173 = figure.pen.period;
phi_970_ = (_e170 < ((_e173 * 1.1f) * 0.75f));
}
let _e178 = phi_970_;
is_pinhole = _e178;
let _e179 = count_3;
let _e181 = length_1;
let _e184 = is_pinhole;
let _e186 = (((_e179 >= 6u) && (_e181 > 0u)) && !(_e184));
phi_1001_ = _e186;
if _e186 {
let _e188 = tile_6.holes;
let _e189 = (_e188 != 0u);
phi_1000_ = _e189;
if !(_e189) {
let _e191 = hole_1;
let _e192 = !(_e191);
phi_999_ = _e192;
if _e192 {
let _e193 = tile_6;
param_40 = _e193;
let _e195 = rank_1.leader_key;
param_41 = _e195;
let _e196 = is_island_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_u1_u003b((&param_40), (&param_41));
phi_999_ = !(_e196);
}
let _e199 = phi_999_;
phi_1000_ = _e199;
}
let _e201 = phi_1000_;
phi_1001_ = _e201;
}
let _e203 = phi_1001_;
if _e203 {
param_42 = 12u;
param_43 = 1u;
let _e204 = take_u0028_u1_u003b_u1_u003b((&param_42), (&param_43));
chain = _e204;
let _e206 = rank_1.leader;
let _e207 = chain;
param_44 = _e207;
let _e208 = count_3;
param_45 = _e208;
let _e209 = pixels;
param_46 = _e209;
let _e213 = unnamed_7.SIDES[_e206].key;
param_47 = _e213;
let _e214 = closed_1;
param_48 = _e214;
let _e215 = hole_1;
param_49 = _e215;
param_50 = 0u;
put_chain_u0028_u1_u003b_u1_u003b_f1_u003b_u1_u003b_b1_u003b_b1_u003b_u1_u003b((&param_44), (&param_45), (&param_46), (&param_47), (&param_48), (&param_49), (&param_50));
}
let _e217 = rank_1.leader;
let _e218 = chain;
let _e219 = length_1;
unnamed_7.SIDES[_e217].led = vec2<u32>(_e218, _e219);
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/silhouette/count.comp": { bindings: [1, 7, 0, 8, 9, 5], code: `
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
samples: u32,
cells: u32,
crossings: u32,
first_page: u32,
batch: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
in_view: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct MaskList {
MASK: array<u32>,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
subject: u32,
turn: u32,
}
struct SideList {
SIDES: array<Side>,
}
struct StateHeader {
subjects: u32,
marks: u32,
guides: u32,
size: u32,
}
struct ScreenPose {
view_from_model: mat4x4<f32>,
middle: vec2<f32>,
scale: f32,
tracked: u32,
}
struct SubjectState {
pose: ScreenPose,
first_pose: ScreenPose,
tile: Tile,
id: u32,
first_instance: u32,
unused: vec2<u32>,
}
struct StateList {
HEADER: StateHeader,
STATES: array<SubjectState>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
@group(0) @binding(8)
var<storage, read_write> unnamed_3: MaskList;
@group(0) @binding(9)
var<storage, read_write> unnamed_4: SideList;
var<private> subject: u32;
@group(0) @binding(5)
var<storage, read_write> unnamed_5: StateList;
fn this_turn_u0028_() -> u32 {
let _e7 = unnamed_2.STEP.batch;
let _e11 = unnamed_2.STEP.round;
return ((_e7 * 2u) + select(0u, 1u, (_e11 == 5u)));
}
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
let _e18 = i;
let _e20 = (*crossings);
if ((_e18 < 32i) && (_e20 != 0u)) {
let _e23 = (*crossings);
bit = bitcast<u32>(firstTrailingBit(_e23));
let _e26 = (*crossings);
let _e28 = (*crossings);
(*crossings) = (_e28 & (_e26 - 1u));
let _e30 = (*side);
let _e31 = (*pixel_1);
let _e32 = bit;
let _e36 = (*inside);
let _e37 = bit;
param = (_e31 + vec2<i32>(bitcast<i32>(_e32), 0i));
let _e42 = (*upright_1);
param_1 = _e42;
param_2 = (((_e36 >> u32(_e37)) & 1u) == 0u);
let _e43 = key_of_u0028_vi2_u003b_b1_u003b_b1_u003b((&param), (&param_1), (&param_2));
unnamed_4.SIDES[_e30].key = _e43;
let _e47 = (*side);
unnamed_4.SIDES[_e47].previous = 4294967295u;
let _e51 = (*side);
let _e52 = subject;
unnamed_4.SIDES[_e51].subject = _e52;
let _e56 = (*side);
let _e57 = this_turn_u0028_();
unnamed_4.SIDES[_e56].turn = _e57;
let _e61 = (*side);
(*side) = (_e61 + u32(1i));
continue;
} else {
break;
}
continuing {
let _e64 = i;
i = (_e64 + 1i);
}
}
let _e66 = (*side);
return _e66;
}
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b(tile: ptr<function, Tile>) -> u32 {
let _e5 = (*tile).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_1: ptr<function, Tile>, pixel_2: ptr<function, vec2<i32>>) -> u32 {
var param_3: Tile;
let _e7 = (*pixel_2)[1u];
let _e9 = (*tile_1);
param_3 = _e9;
let _e10 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param_3));
let _e13 = (*pixel_2)[0u];
return ((bitcast<u32>(_e7) * _e10) + bitcast<u32>((_e13 >> u32(5i))));
}
fn crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_2: ptr<function, Tile>, pixel_3: ptr<function, vec2<i32>>) -> u32 {
var param_4: Tile;
var param_5: vec2<i32>;
let _e6 = (*tile_2).crossings;
let _e7 = (*tile_2);
param_4 = _e7;
let _e8 = (*pixel_3);
param_5 = _e8;
let _e9 = run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_4), (&param_5));
return (_e6 + (_e9 * 3u));
}
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn has_room_u0028_u1_u003b_u1_u003b(pool_1: ptr<function, u32>, count: ptr<function, u32>) -> bool {
var param_6: u32;
var param_7: u32;
let _e7 = (*count);
let _e8 = (*pool_1);
param_6 = _e8;
let _e9 = capacity_u0028_u1_u003b((&param_6));
if (_e7 > _e9) {
let _e13 = (*pool_1);
let _e16 = atomicOr((&unnamed_1.WORDS[36i]), (1u << u32(_e13)));
}
let _e17 = (*count);
let _e18 = (*pool_1);
param_7 = _e18;
let _e19 = capacity_u0028_u1_u003b((&param_7));
return (_e17 <= _e19);
}
fn take_u0028_u1_u003b_u1_u003b(pool_2: ptr<function, u32>, count_1: ptr<function, u32>) -> u32 {
var first: u32;
var param_8: u32;
var param_9: u32;
let _e7 = (*pool_2);
let _e10 = (*count_1);
let _e11 = atomicAdd((&unnamed_1.WORDS[_e7]), _e10);
first = _e11;
let _e12 = first;
let _e13 = first;
let _e14 = (*count_1);
let _e17 = (*pool_2);
param_8 = _e17;
param_9 = max(_e12, (_e13 + _e14));
let _e18 = has_room_u0028_u1_u003b_u1_u003b((&param_8), (&param_9));
let _e19 = first;
return select(4294967295u, _e19, _e18);
}
fn samples_set_u0028_u1_u003b_i1_u003b(word: ptr<function, u32>, x: ptr<function, i32>) -> u32 {
let _e5 = (*word);
let _e6 = (*x);
return bitcast<u32>(countOneBits((_e5 & (252645135u << u32((bitcast<u32>((_e6 & 1i)) * 4u))))));
}
fn word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_3: ptr<function, Tile>, pixel_4: ptr<function, vec2<i32>>) -> u32 {
var param_10: Tile;
let _e8 = (*tile_3).samples;
let _e10 = (*pixel_4)[1u];
let _e12 = (*tile_3);
param_10 = _e12;
let _e13 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param_10));
let _e18 = (*pixel_4)[0u];
return ((_e8 + ((bitcast<u32>(_e10) * _e13) * 16u)) + bitcast<u32>((_e18 >> u32(1i))));
}
fn inside_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_4: ptr<function, Tile>, pixel_5: ptr<function, vec2<i32>>) -> u32 {
var first_1: u32;
var param_11: Tile;
var param_12: vec2<i32>;
var inside_1: u32;
var i_1: u32;
var word_1: u32;
var param_13: u32;
var param_14: i32;
var param_15: u32;
var param_16: i32;
let _e20 = (*tile_4);
param_11 = _e20;
let _e21 = (*pixel_5);
param_12 = _e21;
let _e22 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_11), (&param_12));
first_1 = _e22;
inside_1 = 0u;
i_1 = 0u;
loop {
let _e23 = i_1;
if (_e23 < 16u) {
let _e25 = first_1;
let _e26 = i_1;
let _e30 = unnamed_3.MASK[(_e25 + _e26)];
word_1 = _e30;
let _e31 = word_1;
param_13 = _e31;
param_14 = 0i;
let _e32 = samples_set_u0028_u1_u003b_i1_u003b((&param_13), (&param_14));
let _e35 = word_1;
param_15 = _e35;
param_16 = 1i;
let _e36 = samples_set_u0028_u1_u003b_i1_u003b((&param_15), (&param_16));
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
fn corner_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_u1_u003b(tile_5: ptr<function, Tile>, block: ptr<function, u32>) -> vec2<i32> {
var param_17: Tile;
var param_18: Tile;
let _e6 = (*block);
let _e7 = (*tile_5);
param_17 = _e7;
let _e8 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param_17));
let _e12 = (*block);
let _e13 = (*tile_5);
param_18 = _e13;
let _e14 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param_18));
return vec2<i32>(bitcast<i32>(((_e6 % _e8) * 32u)), bitcast<i32>(((_e12 / _e14) * 2u)));
}
fn first_page_word_u0028_() -> u32 {
var param_19: u32;
param_19 = 1u;
let _e4 = capacity_u0028_u1_u003b((&param_19));
return (48u + (_e4 * 8u));
}
fn is_whole_before_u0028_u1_u003b(pool_3: ptr<function, u32>) -> bool {
let _e7 = atomicLoad((&unnamed_1.WORDS[36i]));
let _e8 = (*pool_3);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_4: ptr<function, u32>) -> u32 {
var param_20: u32;
let _e3 = (*pool_4);
let _e6 = atomicLoad((&unnamed_1.WORDS[_e3]));
let _e7 = (*pool_4);
param_20 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_20));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var page: u32;
var param_21: u32;
var param_22: u32;
var tile_6: Tile;
var corner: vec2<i32>;
var param_23: Tile;
var param_24: u32;
var rim: u32;
var count_2: u32;
var higher: u32;
var param_25: Tile;
var param_26: vec2<i32>;
var row: i32;
var pixel_6: vec2<i32>;
var inside_2: array<u32, 2>;
var param_27: Tile;
var param_28: vec2<i32>;
var neighbour: u32;
var param_29: Tile;
var param_30: vec2<i32>;
var param_31: u32;
var param_32: i32;
var above: array<u32, 2>;
var local: u32;
var left: array<u32, 2>;
var side_1: u32;
var local_1: u32;
var param_33: u32;
var param_34: u32;
var row_1: i32;
var pixel_7: vec2<i32>;
var at: u32;
var param_35: Tile;
var param_36: vec2<i32>;
var param_37: u32;
var param_38: vec2<i32>;
var param_39: u32;
var param_40: bool;
var param_41: u32;
var param_42: u32;
var param_43: vec2<i32>;
var param_44: u32;
var param_45: bool;
var param_46: u32;
var phi_439_: bool;
var phi_519_: bool;
var phi_532_: bool;
var phi_533_: bool;
var phi_624_: bool;
let _e65 = thread_index_u0028_();
page = (_e65 / 64u);
let _e67 = page;
param_21 = 2u;
let _e68 = count_of_u0028_u1_u003b((&param_21));
let _e69 = (_e67 >= _e68);
phi_439_ = _e69;
if !(_e69) {
param_22 = 7u;
let _e71 = is_whole_before_u0028_u1_u003b((&param_22));
phi_439_ = !(_e71);
}
let _e74 = phi_439_;
if _e74 {
return;
}
let _e75 = first_page_word_u0028_();
let _e76 = page;
let _e80 = atomicLoad((&unnamed_1.WORDS[(_e75 + _e76)]));
subject = _e80;
let _e81 = subject;
let _e85 = unnamed_5.STATES[_e81].tile;
tile_6.origin = _e85.origin;
tile_6.size = _e85.size;
tile_6.samples = _e85.samples;
tile_6.cells = _e85.cells;
tile_6.crossings = _e85.crossings;
tile_6.first_page = _e85.first_page;
tile_6.batch = _e85.batch;
tile_6.zoom = _e85.zoom;
tile_6.flow_step = _e85.flow_step;
tile_6.near = _e85.near;
tile_6.far = _e85.far;
tile_6.offset = _e85.offset;
tile_6.holes = _e85.holes;
tile_6.in_view = _e85.in_view;
let _e114 = thread_index_u0028_();
let _e116 = tile_6.first_page;
let _e119 = tile_6;
param_23 = _e119;
param_24 = (_e114 - (_e116 * 64u));
let _e120 = corner_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_u1_u003b((&param_23), (&param_24));
corner = _e120;
let _e122 = tile_6.batch;
let _e125 = unnamed_2.STEP.batch;
let _e126 = (_e122 != _e125);
phi_519_ = _e126;
if !(_e126) {
let _e129 = corner[1u];
let _e132 = tile_6.size[1u];
phi_519_ = (_e129 >= _e132);
}
let _e135 = phi_519_;
phi_533_ = _e135;
if !(_e135) {
let _e139 = unnamed_2.STEP.round;
let _e140 = (_e139 == 5u);
phi_532_ = _e140;
if _e140 {
let _e142 = tile_6.offset;
phi_532_ = (_e142 == 0f);
}
let _e145 = phi_532_;
phi_533_ = _e145;
}
let _e147 = phi_533_;
if _e147 {
return;
}
let _e149 = corner[0u];
let _e153 = corner[0u];
let _e157 = tile_6.size[0u];
rim = (select(0u, 2u, (_e149 == 0i)) | select(0u, 2147483648u, ((_e153 + 32i) == _e157)));
count_2 = 0u;
let _e162 = corner[0u];
let _e164 = corner[1u];
let _e168 = tile_6;
param_25 = _e168;
param_26 = vec2<i32>(_e162, max((_e164 - 1i), 0i));
let _e169 = inside_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_25), (&param_26));
higher = _e169;
row = 0i;
loop {
let _e170 = row;
if (_e170 < 2i) {
let _e172 = corner;
let _e173 = row;
pixel_6 = (_e172 + vec2<i32>(0i, _e173));
let _e176 = row;
let _e177 = tile_6;
param_27 = _e177;
let _e178 = pixel_6;
param_28 = _e178;
let _e179 = inside_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_27), (&param_28));
inside_2[_e176] = _e179;
let _e182 = pixel_6[0u];
let _e186 = pixel_6[1u];
let _e188 = tile_6;
param_29 = _e188;
param_30 = vec2<i32>(max((_e182 - 1i), 0i), _e186);
let _e189 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_29), (&param_30));
let _e191 = pixel_6[0u];
let _e196 = unnamed_3.MASK[_e189];
param_31 = _e196;
param_32 = select(1i, 0i, (_e191 == 0i));
let _e197 = samples_set_u0028_u1_u003b_i1_u003b((&param_31), (&param_32));
neighbour = select(0u, 1u, (_e197 >= 8u));
let _e200 = row;
let _e202 = pixel_6[1u];
let _e203 = (_e202 == 1i);
phi_624_ = _e203;
if !(_e203) {
let _e206 = pixel_6[1u];
let _e209 = tile_6.size[1u];
phi_624_ = (_e206 == (_e209 - 1i));
}
let _e213 = phi_624_;
if _e213 {
local = 0u;
} else {
let _e214 = row;
let _e216 = inside_2[_e214];
let _e217 = higher;
local = (_e216 ^ _e217);
}
let _e219 = local;
above[_e200] = _e219;
let _e221 = row;
let _e222 = row;
let _e224 = inside_2[_e222];
let _e225 = row;
let _e227 = inside_2[_e225];
let _e230 = neighbour;
let _e233 = rim;
left[_e221] = ((_e224 ^ ((_e227 << u32(1i)) | _e230)) & ~(_e233));
let _e237 = row;
let _e239 = above[_e237];
let _e242 = row;
let _e244 = left[_e242];
let _e248 = count_2;
count_2 = (_e248 + (bitcast<u32>(countOneBits(_e239)) + bitcast<u32>(countOneBits(_e244))));
let _e250 = row;
let _e252 = inside_2[_e250];
higher = _e252;
continue;
} else {
break;
}
continuing {
let _e253 = row;
row = (_e253 + 1i);
}
}
let _e255 = count_2;
if (_e255 > 0u) {
param_33 = 7u;
let _e257 = count_2;
param_34 = _e257;
let _e258 = take_u0028_u1_u003b_u1_u003b((&param_33), (&param_34));
local_1 = _e258;
} else {
local_1 = 4294967295u;
}
let _e259 = local_1;
side_1 = _e259;
row_1 = 0i;
loop {
let _e260 = row_1;
if (_e260 < 2i) {
let _e262 = corner;
let _e263 = row_1;
pixel_7 = (_e262 + vec2<i32>(0i, _e263));
let _e266 = tile_6;
param_35 = _e266;
let _e267 = pixel_7;
param_36 = _e267;
let _e268 = crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_35), (&param_36));
at = _e268;
let _e269 = at;
let _e270 = row_1;
let _e272 = above[_e270];
unnamed_3.MASK[_e269] = _e272;
let _e275 = at;
let _e277 = row_1;
let _e279 = left[_e277];
unnamed_3.MASK[(_e275 + 1u)] = _e279;
let _e282 = at;
let _e284 = side_1;
unnamed_3.MASK[(_e282 + 2u)] = _e284;
let _e287 = side_1;
if (_e287 != 4294967295u) {
let _e289 = row_1;
let _e290 = row_1;
let _e291 = side_1;
param_37 = _e291;
let _e292 = pixel_7;
param_38 = _e292;
let _e294 = above[_e289];
param_39 = _e294;
param_40 = false;
let _e296 = inside_2[_e290];
param_41 = _e296;
let _e297 = add_sides_u0028_u1_u003b_vi2_u003b_u1_u003b_b1_u003b_u1_u003b((&param_37), (&param_38), (&param_39), (&param_40), (&param_41));
let _e298 = row_1;
let _e299 = row_1;
param_42 = _e297;
let _e300 = pixel_7;
param_43 = _e300;
let _e302 = left[_e298];
param_44 = _e302;
param_45 = true;
let _e304 = inside_2[_e299];
param_46 = _e304;
let _e305 = add_sides_u0028_u1_u003b_vi2_u003b_u1_u003b_b1_u003b_u1_u003b((&param_42), (&param_43), (&param_44), (&param_45), (&param_46));
side_1 = _e305;
}
continue;
} else {
break;
}
continuing {
let _e306 = row_1;
row_1 = (_e306 + 1i);
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/silhouette/grow.comp": { bindings: [1, 7, 0, 9, 5, 8], code: `
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
samples: u32,
cells: u32,
crossings: u32,
first_page: u32,
batch: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
in_view: u32,
}
struct Spans {
first: vec4<i32>,
last: vec4<i32>,
pixels: vec2<i32>,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
subject: u32,
turn: u32,
}
struct SideList {
SIDES: array<Side>,
}
struct StateHeader {
subjects: u32,
marks: u32,
guides: u32,
size: u32,
}
struct ScreenPose {
view_from_model: mat4x4<f32>,
middle: vec2<f32>,
scale: f32,
tracked: u32,
}
struct SubjectState {
pose: ScreenPose,
first_pose: ScreenPose,
tile: Tile,
id: u32,
first_instance: u32,
unused: vec2<u32>,
}
struct StateList {
HEADER: StateHeader,
STATES: array<SubjectState>,
}
struct MaskList {
MASK: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
@group(0) @binding(9)
var<storage, read_write> unnamed_3: SideList;
@group(0) @binding(5)
var<storage, read_write> unnamed_4: StateList;
@group(0) @binding(8)
var<storage, read_write> unnamed_5: MaskList;
fn cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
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
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b(tile_1: ptr<function, Tile>) -> u32 {
let _e5 = (*tile_1).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_2: ptr<function, Tile>, pixel_1: ptr<function, vec2<i32>>) -> u32 {
var param: Tile;
let _e8 = (*tile_2).samples;
let _e10 = (*pixel_1)[1u];
let _e12 = (*tile_2);
param = _e12;
let _e13 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param));
let _e18 = (*pixel_1)[0u];
return ((_e8 + ((bitcast<u32>(_e10) * _e13) * 16u)) + bitcast<u32>((_e18 >> u32(1i))));
}
fn spans_between_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vf4_u003b_vf4_u003b(tile_3: ptr<function, Tile>, left: ptr<function, vec4<f32>>, right: ptr<function, vec4<f32>>) -> Spans {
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
fn this_turn_u0028_() -> u32 {
let _e7 = unnamed_2.STEP.batch;
let _e11 = unnamed_2.STEP.round;
return ((_e7 * 2u) + select(0u, 1u, (_e11 == 5u)));
}
fn is_whole_before_u0028_u1_u003b(pool: ptr<function, u32>) -> bool {
let _e7 = unnamed_1.WORDS[36i];
let _e8 = (*pool);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn capacity_u0028_u1_u003b(pool_1: ptr<function, u32>) -> u32 {
let _e3 = (*pool_1);
let _e5 = (*pool_1);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn count_of_u0028_u1_u003b(pool_2: ptr<function, u32>) -> u32 {
var param_1: u32;
let _e3 = (*pool_2);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_2);
param_1 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_1));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index: u32;
var param_2: u32;
var param_3: u32;
var tile_4: Tile;
var center: vec2<f32>;
var cell: vec2<u32>;
var radius: f32;
var end_1: i32;
var row: i32;
var y: vec4<f32>;
var squared: vec4<f32>;
var reach: vec4<f32>;
var spans_2: Spans;
var param_4: Tile;
var param_5: vec4<f32>;
var param_6: vec4<f32>;
var x_1: i32;
var word: u32;
var param_7: Tile;
var param_8: vec2<i32>;
var samples: u32;
var param_9: Spans;
var param_10: i32;
var at: u32;
var param_11: Tile;
var param_12: vec2<i32>;
var phi_336_: bool;
var phi_351_: bool;
let _e40 = thread_index_u0028_();
index = (_e40 / 16u);
let _e42 = index;
param_2 = 7u;
let _e43 = count_of_u0028_u1_u003b((&param_2));
let _e44 = (_e42 >= _e43);
phi_336_ = _e44;
if !(_e44) {
param_3 = 12u;
let _e46 = is_whole_before_u0028_u1_u003b((&param_3));
phi_336_ = !(_e46);
}
let _e49 = phi_336_;
phi_351_ = _e49;
if !(_e49) {
let _e51 = index;
let _e55 = unnamed_3.SIDES[_e51].turn;
let _e56 = this_turn_u0028_();
phi_351_ = (_e55 != _e56);
}
let _e59 = phi_351_;
if _e59 {
return;
}
let _e60 = index;
let _e64 = unnamed_3.SIDES[_e60].subject;
let _e68 = unnamed_4.STATES[_e64].tile;
tile_4.origin = _e68.origin;
tile_4.size = _e68.size;
tile_4.samples = _e68.samples;
tile_4.cells = _e68.cells;
tile_4.crossings = _e68.crossings;
tile_4.first_page = _e68.first_page;
tile_4.batch = _e68.batch;
tile_4.zoom = _e68.zoom;
tile_4.flow_step = _e68.flow_step;
tile_4.near = _e68.near;
tile_4.far = _e68.far;
tile_4.offset = _e68.offset;
tile_4.holes = _e68.holes;
tile_4.in_view = _e68.in_view;
let _e97 = index;
let _e101 = unnamed_3.SIDES[_e97].position;
let _e103 = tile_4.origin;
center = (_e101 - vec2<f32>(_e103));
let _e106 = index;
let _e110 = unnamed_3.SIDES[_e106].cell;
cell = _e110;
let _e112 = tile_4.offset;
radius = _e112;
let _e114 = center[1u];
let _e115 = radius;
let _e121 = tile_4.size[1u];
end_1 = min((i32((_e114 + _e115)) + 1i), (_e121 - 1i));
let _e125 = center[1u];
let _e126 = radius;
let _e130 = thread_index_u0028_();
row = (max(i32((_e125 - _e126)), 1i) + bitcast<i32>((_e130 % 16u)));
loop {
let _e134 = row;
let _e135 = end_1;
if (_e134 < _e135) {
let _e137 = row;
let _e142 = center[1u];
y = ((vec4(f32(_e137)) + vec4<f32>(0.125f, 0.375f, 0.625f, 0.875f)) - vec4(_e142));
let _e145 = radius;
let _e146 = radius;
let _e148 = y;
let _e149 = y;
squared = (vec4((_e145 * _e146)) - (_e148 * _e149));
let _e153 = squared;
let _e155 = squared;
reach = (sign(_e153) * sqrt(abs(_e155)));
let _e160 = center[0u];
let _e161 = reach;
let _e165 = center[0u];
let _e166 = reach;
let _e169 = tile_4;
param_4 = _e169;
param_5 = (vec4(_e160) - _e161);
param_6 = (vec4(_e165) + _e166);
let _e170 = spans_between_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vf4_u003b_vf4_u003b((&param_4), (&param_5), (&param_6));
spans_2 = _e170;
let _e173 = spans_2.pixels[0u];
x_1 = (_e173 & -2i);
loop {
let _e175 = x_1;
let _e178 = spans_2.pixels[1u];
if (_e175 < _e178) {
let _e180 = x_1;
let _e181 = row;
let _e183 = tile_4;
param_7 = _e183;
param_8 = vec2<i32>(_e180, _e181);
let _e184 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_7), (&param_8));
word = _e184;
let _e185 = spans_2;
param_9 = _e185;
let _e186 = x_1;
param_10 = _e186;
let _e187 = samples_in_u0028_struct_u002d_Spans_u002d_vi4_u002d_vi4_u002d_vi21_u003b_i1_u003b((&param_9), (&param_10));
samples = _e187;
let _e188 = samples;
let _e189 = word;
let _e192 = atomicLoad((&unnamed_5.MASK[_e189]));
if ((_e188 & ~(_e192)) != 0u) {
let _e196 = word;
let _e199 = samples;
let _e200 = atomicOr((&unnamed_5.MASK[_e196]), _e199);
}
let _e202 = tile_4.cells;
if (_e202 == 4294967295u) {
continue;
}
let _e204 = x_1;
let _e205 = row;
let _e207 = tile_4;
param_11 = _e207;
param_12 = vec2<i32>(_e204, _e205);
let _e208 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_11), (&param_12));
at = _e208;
let _e210 = cell[0u];
let _e211 = at;
let _e214 = atomicLoad((&unnamed_5.MASK[_e211]));
if (_e210 > _e214) {
let _e216 = at;
let _e220 = cell[0u];
let _e221 = atomicMax((&unnamed_5.MASK[_e216]), _e220);
}
let _e223 = cell[1u];
let _e224 = at;
let _e228 = atomicLoad((&unnamed_5.MASK[(_e224 + 1u)]));
if (_e223 > _e228) {
let _e230 = at;
let _e235 = cell[1u];
let _e236 = atomicMax((&unnamed_5.MASK[(_e230 + 1u)]), _e235);
}
continue;
} else {
break;
}
continuing {
let _e237 = x_1;
x_1 = (_e237 + 2i);
}
}
continue;
} else {
break;
}
continuing {
let _e239 = row;
row = (_e239 + 16i);
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/silhouette/link.comp": { bindings: [1, 7, 0, 8, 9, 5], code: `
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
samples: u32,
cells: u32,
crossings: u32,
first_page: u32,
batch: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
in_view: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct MaskList {
MASK: array<u32>,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
subject: u32,
turn: u32,
}
struct SideList {
SIDES: array<Side>,
}
struct StateHeader {
subjects: u32,
marks: u32,
guides: u32,
size: u32,
}
struct ScreenPose {
view_from_model: mat4x4<f32>,
middle: vec2<f32>,
scale: f32,
tracked: u32,
}
struct SubjectState {
pose: ScreenPose,
first_pose: ScreenPose,
tile: Tile,
id: u32,
first_instance: u32,
unused: vec2<u32>,
}
struct StateList {
HEADER: StateHeader,
STATES: array<SubjectState>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
@group(0) @binding(8)
var<storage, read_write> unnamed_3: MaskList;
@group(0) @binding(9)
var<storage, read_write> unnamed_4: SideList;
@group(0) @binding(5)
var<storage, read_write> unnamed_5: StateList;
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b(tile: ptr<function, Tile>) -> u32 {
let _e5 = (*tile).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_1: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
var param: Tile;
let _e7 = (*pixel)[1u];
let _e9 = (*tile_1);
param = _e9;
let _e10 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param));
let _e13 = (*pixel)[0u];
return ((bitcast<u32>(_e7) * _e10) + bitcast<u32>((_e13 >> u32(5i))));
}
fn crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_2: ptr<function, Tile>, pixel_1: ptr<function, vec2<i32>>) -> u32 {
var param_1: Tile;
var param_2: vec2<i32>;
let _e6 = (*tile_2).crossings;
let _e7 = (*tile_2);
param_1 = _e7;
let _e8 = (*pixel_1);
param_2 = _e8;
let _e9 = run_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_1), (&param_2));
return (_e6 + (_e9 * 3u));
}
fn side_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b_b1_u003b(tile_3: ptr<function, Tile>, pixel_2: ptr<function, vec2<i32>>, upright: ptr<function, bool>) -> u32 {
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
let _e20 = crossings_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_3), (&param_4));
at = _e20;
let _e21 = at;
let _e24 = unnamed_3.MASK[_e21];
above = _e24;
let _e25 = at;
let _e29 = unnamed_3.MASK[(_e25 + 1u)];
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
let _e65 = unnamed_3.MASK[(_e61 + 2u)];
let _e66 = skipped;
local_1 = (_e65 + _e66);
}
let _e68 = local_1;
return _e68;
}
fn cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_4: ptr<function, Tile>, pixel_3: ptr<function, vec2<i32>>) -> u32 {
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
fn word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_5: ptr<function, Tile>, pixel_4: ptr<function, vec2<i32>>) -> u32 {
var param_5: Tile;
let _e8 = (*tile_5).samples;
let _e10 = (*pixel_4)[1u];
let _e12 = (*tile_5);
param_5 = _e12;
let _e13 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param_5));
let _e18 = (*pixel_4)[0u];
return ((_e8 + ((bitcast<u32>(_e10) * _e13) * 16u)) + bitcast<u32>((_e18 >> u32(1i))));
}
fn coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_6: ptr<function, Tile>, pixel_5: ptr<function, vec2<i32>>) -> f32 {
var param_6: Tile;
var param_7: vec2<i32>;
var param_8: u32;
var param_9: i32;
let _e9 = (*tile_6);
param_6 = _e9;
let _e10 = (*pixel_5);
param_7 = _e10;
let _e11 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_6), (&param_7));
let _e14 = unnamed_3.MASK[_e11];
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
fn this_turn_u0028_() -> u32 {
let _e7 = unnamed_2.STEP.batch;
let _e11 = unnamed_2.STEP.round;
return ((_e7 * 2u) + select(0u, 1u, (_e11 == 5u)));
}
fn is_whole_before_u0028_u1_u003b(pool: ptr<function, u32>) -> bool {
let _e7 = unnamed_1.WORDS[36i];
let _e8 = (*pool);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn capacity_u0028_u1_u003b(pool_1: ptr<function, u32>) -> u32 {
let _e3 = (*pool_1);
let _e5 = (*pool_1);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn count_of_u0028_u1_u003b(pool_2: ptr<function, u32>) -> u32 {
var param_10: u32;
let _e3 = (*pool_2);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_2);
param_10 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_10));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index: u32;
var param_11: u32;
var param_12: u32;
var tile_7: Tile;
var key_1: u32;
var outward: vec2<i32>;
var inner: vec2<i32>;
var param_13: u32;
var past: f32;
var param_14: Tile;
var param_15: vec2<i32>;
var param_16: Tile;
var param_17: vec2<i32>;
var cell: vec2<u32>;
var param_18: Tile;
var param_19: vec2<i32>;
var param_20: Tile;
var param_21: vec2<i32>;
var ahead: vec2<i32>;
var param_22: Tile;
var param_23: vec2<i32>;
var param_24: Tile;
var param_25: vec2<i32>;
var next: u32;
var param_26: Tile;
var param_27: vec2<i32>;
var param_28: bool;
var phi_347_: bool;
var phi_363_: bool;
let _e43 = thread_index_u0028_();
index = _e43;
let _e44 = index;
param_11 = 7u;
let _e45 = count_of_u0028_u1_u003b((&param_11));
let _e46 = (_e44 >= _e45);
phi_347_ = _e46;
if !(_e46) {
param_12 = 12u;
let _e48 = is_whole_before_u0028_u1_u003b((&param_12));
phi_347_ = !(_e48);
}
let _e51 = phi_347_;
phi_363_ = _e51;
if !(_e51) {
let _e53 = index;
let _e57 = unnamed_4.SIDES[_e53].turn;
let _e58 = this_turn_u0028_();
phi_363_ = (_e57 != _e58);
}
let _e61 = phi_363_;
if _e61 {
return;
}
let _e62 = index;
let _e66 = unnamed_4.SIDES[_e62].subject;
let _e70 = unnamed_5.STATES[_e66].tile;
tile_7.origin = _e70.origin;
tile_7.size = _e70.size;
tile_7.samples = _e70.samples;
tile_7.cells = _e70.cells;
tile_7.crossings = _e70.crossings;
tile_7.first_page = _e70.first_page;
tile_7.batch = _e70.batch;
tile_7.zoom = _e70.zoom;
tile_7.flow_step = _e70.flow_step;
tile_7.near = _e70.near;
tile_7.far = _e70.far;
tile_7.offset = _e70.offset;
tile_7.holes = _e70.holes;
tile_7.in_view = _e70.in_view;
let _e99 = index;
let _e103 = unnamed_4.SIDES[_e99].key;
key_1 = _e103;
let _e104 = key_1;
outward = select(vec2<i32>(0i, 1i), vec2<i32>(1i, 0i), vec2(((_e104 & 2u) != 0u)));
let _e109 = key_1;
param_13 = _e109;
let _e110 = pixel_of_u0028_u1_u003b((&param_13));
inner = _e110;
let _e111 = key_1;
if ((_e111 & 1u) != 0u) {
let _e114 = outward;
let _e115 = inner;
inner = (_e115 - _e114);
} else {
let _e117 = outward;
outward = -(_e117);
}
let _e119 = tile_7;
param_14 = _e119;
let _e120 = inner;
param_15 = _e120;
let _e121 = coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_14), (&param_15));
let _e122 = inner;
let _e123 = outward;
let _e125 = tile_7;
param_16 = _e125;
param_17 = (_e122 + _e123);
let _e126 = coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_16), (&param_17));
past = clamp(((_e121 + _e126) - 0.5f), 0f, 1f);
let _e130 = index;
let _e132 = tile_7.origin;
let _e133 = inner;
let _e138 = outward;
let _e140 = past;
unnamed_4.SIDES[_e130].position = ((vec2<f32>((_e132 + _e133)) + vec2(0.5f)) + (vec2<f32>(_e138) * _e140));
cell = vec2<u32>(0u, 0u);
let _e147 = tile_7.cells;
if (_e147 != 4294967295u) {
let _e149 = tile_7;
param_18 = _e149;
let _e150 = inner;
param_19 = _e150;
let _e151 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_18), (&param_19));
let _e154 = unnamed_3.MASK[_e151];
let _e155 = tile_7;
param_20 = _e155;
let _e156 = inner;
param_21 = _e156;
let _e157 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_20), (&param_21));
let _e161 = unnamed_3.MASK[(_e157 + 1u)];
cell = vec2<u32>(_e154, _e161);
}
let _e163 = index;
let _e164 = cell;
unnamed_4.SIDES[_e163].cell = _e164;
let _e169 = outward[1u];
let _e172 = outward[0u];
ahead = vec2<i32>(-(_e169), _e172);
let _e174 = inner;
let _e175 = ahead;
let _e177 = outward;
let _e179 = tile_7;
param_22 = _e179;
param_23 = ((_e174 + _e175) + _e177);
let _e180 = coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_22), (&param_23));
if (_e180 >= 0.5f) {
let _e182 = ahead;
let _e183 = outward;
let _e185 = inner;
inner = (_e185 + (_e182 + _e183));
let _e187 = ahead;
outward = -(_e187);
} else {
let _e189 = inner;
let _e190 = ahead;
let _e192 = tile_7;
param_24 = _e192;
param_25 = (_e189 + _e190);
let _e193 = coverage_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_24), (&param_25));
if (_e193 >= 0.5f) {
let _e195 = ahead;
let _e196 = inner;
inner = (_e196 + _e195);
} else {
let _e198 = ahead;
outward = _e198;
}
}
let _e199 = inner;
let _e200 = inner;
let _e201 = outward;
let _e205 = outward[1u];
let _e207 = tile_7;
param_26 = _e207;
param_27 = max(_e199, (_e200 + _e201));
param_28 = (_e205 == 0i);
let _e208 = side_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b_b1_u003b((&param_26), (&param_27), (&param_28));
next = _e208;
let _e209 = index;
let _e210 = next;
unnamed_4.SIDES[_e209].next = _e210;
let _e214 = next;
if (_e214 != 4294967295u) {
let _e216 = next;
let _e217 = index;
unnamed_4.SIDES[_e216].previous = _e217;
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/silhouette/marks.comp": { bindings: [1, 7, 6, 12, 16, 11, 17], code: `
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
figure: u32,
origin: u32,
}
struct Stroke {
from_: vec2<f32>,
to: vec2<f32>,
first_cut: vec2<f32>,
last_cut: vec2<f32>,
outward: vec2<f32>,
mark: vec2<u32>,
order: u32,
figure: u32,
radius: f32,
depth: f32,
own_depth: f32,
seen: u32,
weight: f32,
color: u32,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
}
struct Mark {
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
figure: u32,
unused: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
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
POINTS: array<Point>,
}
struct MarkList {
MARKS: array<Mark>,
}
struct ChainList {
CHAINS: array<Chain>,
}
struct StrokeList {
STROKES: array<Stroke>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(12)
var<storage, read_write> unnamed_3: PointList;
@group(0) @binding(16)
var<storage, read_write> unnamed_4: MarkList;
@group(0) @binding(11)
var<storage, read_write> unnamed_5: ChainList;
@group(0) @binding(17)
var<storage, read_write> unnamed_6: StrokeList;
var<private> chain_7: Chain;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn has_room_u0028_u1_u003b_u1_u003b(pool_1: ptr<function, u32>, count: ptr<function, u32>) -> bool {
var param: u32;
var param_1: u32;
let _e7 = (*count);
let _e8 = (*pool_1);
param = _e8;
let _e9 = capacity_u0028_u1_u003b((&param));
if (_e7 > _e9) {
let _e13 = (*pool_1);
let _e16 = atomicOr((&unnamed_1.WORDS[36i]), (1u << u32(_e13)));
}
let _e17 = (*count);
let _e18 = (*pool_1);
param_1 = _e18;
let _e19 = capacity_u0028_u1_u003b((&param_1));
return (_e17 <= _e19);
}
fn take_u0028_u1_u003b_u1_u003b(pool_2: ptr<function, u32>, count_1: ptr<function, u32>) -> u32 {
var first: u32;
var param_2: u32;
var param_3: u32;
let _e7 = (*pool_2);
let _e10 = (*count_1);
let _e11 = atomicAdd((&unnamed_1.WORDS[_e7]), _e10);
first = _e11;
let _e12 = first;
let _e13 = first;
let _e14 = (*count_1);
let _e17 = (*pool_2);
param_2 = _e17;
param_3 = max(_e12, (_e13 + _e14));
let _e18 = has_room_u0028_u1_u003b_u1_u003b((&param_2), (&param_3));
let _e19 = first;
return select(4294967295u, _e19, _e18);
}
fn is_in_frame_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(stroke: ptr<function, Stroke>) -> bool {
var low: vec2<f32>;
var high: vec2<f32>;
var phi_757_: bool;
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
phi_757_ = _e30;
if _e30 {
let _e31 = low;
let _e34 = unnamed.VIEW.size;
phi_757_ = all((_e31 <= _e34));
}
let _e38 = phi_757_;
return _e38;
}
fn add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(stroke_1: ptr<function, Stroke>) {
var param_4: Stroke;
var index: u32;
var param_5: u32;
var param_6: u32;
let _e9 = (*stroke_1);
param_4 = _e9;
let _e10 = is_in_frame_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_4));
if !(_e10) {
return;
}
param_5 = 17u;
param_6 = 1u;
let _e12 = take_u0028_u1_u003b_u1_u003b((&param_5), (&param_6));
index = _e12;
let _e13 = index;
if (_e13 != 4294967295u) {
let _e15 = index;
let _e16 = (*stroke_1);
unnamed_6.STROKES[_e15].from_ = _e16.from_;
unnamed_6.STROKES[_e15].to = _e16.to;
unnamed_6.STROKES[_e15].first_cut = _e16.first_cut;
unnamed_6.STROKES[_e15].last_cut = _e16.last_cut;
unnamed_6.STROKES[_e15].outward = _e16.outward;
unnamed_6.STROKES[_e15].mark = _e16.mark;
unnamed_6.STROKES[_e15].order = _e16.order;
unnamed_6.STROKES[_e15].figure = _e16.figure;
unnamed_6.STROKES[_e15].radius = _e16.radius;
unnamed_6.STROKES[_e15].depth = _e16.depth;
unnamed_6.STROKES[_e15].own_depth = _e16.own_depth;
unnamed_6.STROKES[_e15].seen = _e16.seen;
unnamed_6.STROKES[_e15].weight = _e16.weight;
unnamed_6.STROKES[_e15].color = _e16.color;
}
return;
}
fn add_stroke_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b(stroke_2: ptr<function, Stroke>, depth: ptr<function, f32>) {
var param_7: Stroke;
let _e3 = (*depth);
(*stroke_2).depth = _e3;
let _e5 = (*depth);
(*stroke_2).own_depth = _e5;
let _e7 = (*stroke_2);
param_7 = _e7;
add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_7));
return;
}
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn tally_u0028_u1_u003b(word: ptr<function, u32>) -> u32 {
var param_8: u32;
let _e5 = which;
param_8 = _e5;
let _e6 = figure_index_u0028_u1_u003b((&param_8));
let _e9 = (*word);
return ((48u + (_e6 * 8u)) + _e9);
}
fn pace_u0028_() -> f32 {
var param_9: u32;
let _e5 = figure.pace;
param_9 = 6u;
let _e6 = tally_u0028_u1_u003b((&param_9));
let _e9 = atomicLoad((&unnamed_1.WORDS[_e6]));
return max(_e5, bitcast<f32>(_e9));
}
fn shown_with_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b_f1_u003b_f1_u003b(mark: ptr<function, Mark>, room: ptr<function, f32>, to_stay: ptr<function, f32>, to_appear: ptr<function, f32>) -> f32 {
var wanted: f32;
var step_: f32;
var local: f32;
let _e12 = (*room);
let _e14 = (*mark).was_shown;
let _e16 = (*to_stay);
let _e17 = (*to_appear);
wanted = select(0f, 1f, (_e12 >= select(_e17, _e16, (_e14 > 0.5f))));
let _e21 = pace_u0028_();
step_ = (0.42f * _e21);
let _e24 = (*mark).hasty;
if (_e24 != 0u) {
let _e26 = wanted;
local = _e26;
} else {
let _e27 = wanted;
let _e29 = (*mark).was_shown;
let _e30 = step_;
let _e33 = (*mark).was_shown;
let _e34 = step_;
local = clamp(_e27, (_e29 - _e30), (_e33 + _e34));
}
let _e37 = local;
return _e37;
}
fn is_greater_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(one: ptr<function, Mark>, other: ptr<function, Mark>) -> bool {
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
fn cell_hash_u0028_vi2_u003b(cell: ptr<function, vec2<i32>>) -> u32 {
var param_10: u32;
let _e8 = (*cell)[0u];
let _e11 = (*cell)[1u];
let _e15 = which;
param_10 = ((bitcast<u32>(_e8) + (8191u * bitcast<u32>(_e11))) + (2654435761u * _e15));
let _e18 = scramble_u0028_u1_u003b((&param_10));
return _e18;
}
fn first_page_word_u0028_() -> u32 {
var param_11: u32;
param_11 = 1u;
let _e4 = capacity_u0028_u1_u003b((&param_11));
return (48u + (_e4 * 8u));
}
fn first_slot_word_u0028_() -> u32 {
var param_12: u32;
let _e2 = first_page_word_u0028_();
param_12 = 2u;
let _e3 = capacity_u0028_u1_u003b((&param_12));
return (_e2 + _e3);
}
fn first_mark_word_u0028_() -> u32 {
var param_13: u32;
let _e3 = first_slot_word_u0028_();
param_13 = 14u;
let _e4 = capacity_u0028_u1_u003b((&param_13));
return (_e3 + (_e4 * 3u));
}
fn mark_list_u0028_vi2_u003b(cell_1: ptr<function, vec2<i32>>) -> u32 {
var param_14: vec2<i32>;
var param_15: u32;
let _e4 = first_mark_word_u0028_();
let _e5 = (*cell_1);
param_14 = _e5;
let _e6 = cell_hash_u0028_vi2_u003b((&param_14));
param_15 = 16u;
let _e7 = capacity_u0028_u1_u003b((&param_15));
return (_e4 + (_e6 % _e7));
}
fn half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(pen: ptr<function, Pen>) -> f32 {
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
var param_16: Pen;
let _e5 = figure.pen;
param_16 = _e5;
let _e6 = half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_16));
let _e9 = figure.pen.radius;
return (((_e6 + _e9) * 2f) + 2.35f);
}
fn mark_cell_u0028_vf2_u003b(position: ptr<function, vec2<f32>>) -> vec2<i32> {
let _e2 = (*position);
let _e3 = mark_reach_u0028_();
return vec2<i32>(floor((_e2 / vec2((_e3 * 2f)))));
}
fn room_for_dot_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(mark_1: ptr<function, Mark>) -> f32 {
var radius: f32;
var room_1: f32;
var cell_2: i32;
var link: u32;
var param_17: vec2<f32>;
var param_18: vec2<i32>;
var turn: u32;
var param_19: u32;
var other_1: Mark;
var param_20: Mark;
var param_21: Mark;
var phi_1036_: bool;
var phi_1044_: bool;
let _e27 = figure.pen.radius;
radius = _e27;
let _e28 = radius;
room_1 = _e28;
let _e31 = figure.pen.period;
let _e32 = mark_reach_u0028_();
if (_e31 < (_e32 * 1.2f)) {
return 1f;
}
cell_2 = 0i;
loop {
let _e35 = cell_2;
if (_e35 < 4i) {
let _e38 = (*mark_1).position;
let _e39 = mark_reach_u0028_();
param_17 = (_e38 - vec2(_e39));
let _e42 = mark_cell_u0028_vf2_u003b((&param_17));
let _e43 = cell_2;
let _e45 = cell_2;
param_18 = (_e42 + vec2<i32>((_e43 & 1i), (_e45 >> u32(1i))));
let _e50 = mark_list_u0028_vi2_u003b((&param_18));
let _e53 = atomicLoad((&unnamed_1.WORDS[_e50]));
link = _e53;
turn = 0u;
loop {
let _e54 = turn;
param_19 = 16u;
let _e55 = capacity_u0028_u1_u003b((&param_19));
let _e57 = link;
if ((_e54 < _e55) && (_e57 != 0u)) {
let _e60 = link;
let _e65 = unnamed_4.MARKS[(max(_e60, 1u) - 1u)];
other_1.position = _e65.position;
other_1.normal = _e65.normal;
other_1.size = _e65.size;
other_1.slide = _e65.slide;
other_1.rank = _e65.rank;
other_1.was_shown = _e65.was_shown;
other_1.shown = _e65.shown;
other_1.hasty = _e65.hasty;
other_1.depth = _e65.depth;
other_1.chain = _e65.chain;
other_1.arc = _e65.arc;
other_1.next_in_grid = _e65.next_in_grid;
other_1.figure = _e65.figure;
other_1.unused = _e65.unused;
let _e95 = other_1.next_in_grid;
link = _e95;
let _e97 = other_1.figure;
let _e98 = which;
let _e99 = (_e97 == _e98);
phi_1036_ = _e99;
if _e99 {
let _e101 = other_1.position;
let _e103 = (*mark_1).position;
let _e105 = mark_reach_u0028_();
phi_1036_ = (distance(_e101, _e103) < _e105);
}
let _e108 = phi_1036_;
phi_1044_ = _e108;
if _e108 {
let _e109 = other_1;
param_20 = _e109;
let _e110 = (*mark_1);
param_21 = _e110;
let _e111 = is_greater_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_20), (&param_21));
phi_1044_ = _e111;
}
let _e113 = phi_1044_;
if _e113 {
let _e114 = room_1;
let _e116 = other_1.position;
let _e118 = (*mark_1).position;
let _e120 = radius;
let _e122 = other_1.size;
room_1 = min(_e114, ((distance(_e116, _e118) - (_e120 * abs(_e122))) - 2.35f));
}
continue;
} else {
break;
}
continuing {
let _e128 = turn;
turn = (_e128 + u32(1i));
}
}
continue;
} else {
break;
}
continuing {
let _e131 = cell_2;
cell_2 = (_e131 + 1i);
}
}
let _e133 = room_1;
let _e134 = radius;
return (_e133 / _e134);
}
fn add_dot_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(stroke_3: ptr<function, Stroke>, mark_2: ptr<function, Mark>) -> f32 {
var coasting: bool;
var room_2: f32;
var local_4: f32;
var param_22: Mark;
var shown: f32;
var local_5: f32;
var param_23: Mark;
var param_24: f32;
var param_25: f32;
var param_26: f32;
var param_27: Stroke;
var param_28: f32;
let _e21 = (*mark_2).chain;
coasting = (_e21 == 4294967295u);
let _e23 = coasting;
if _e23 {
local_4 = 1f;
} else {
let _e24 = (*mark_2);
param_22 = _e24;
let _e25 = room_for_dot_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_22));
local_4 = _e25;
}
let _e26 = local_4;
room_2 = _e26;
let _e27 = coasting;
if _e27 {
let _e29 = (*mark_2).shown;
local_5 = _e29;
} else {
let _e30 = (*mark_2);
param_23 = _e30;
let _e31 = room_2;
param_24 = _e31;
param_25 = 0.7f;
param_26 = 0.87f;
let _e32 = shown_with_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b_f1_u003b_f1_u003b((&param_23), (&param_24), (&param_25), (&param_26));
local_5 = _e32;
}
let _e33 = local_5;
shown = _e33;
let _e35 = (*mark_2).size;
let _e37 = shown;
let _e39 = room_2;
let _e42 = (*stroke_3).radius;
(*stroke_3).radius = (_e42 * min(min(abs(_e35), _e37), _e39));
let _e46 = (*mark_2).position;
(*stroke_3).from_ = _e46;
let _e49 = (*mark_2).position;
(*stroke_3).to = _e49;
let _e52 = (*stroke_3).radius;
let _e55 = figure.pen.radius;
if (_e52 > (_e55 * 0.2f)) {
let _e58 = (*stroke_3);
param_27 = _e58;
let _e60 = (*mark_2).depth;
param_28 = _e60;
add_stroke_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b((&param_27), (&param_28));
}
let _e61 = shown;
return _e61;
}
fn cut_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b_vf2_u003b(stroke_4: ptr<function, Stroke>, point: ptr<function, vec2<f32>>, inward: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e6 = (*inward)[1u];
let _e8 = (*inward)[0u];
let _e10 = (*inward);
let _e12 = (*stroke_4).from_;
let _e13 = (*point);
return vec2<f32>(atan2(_e6, _e8), dot(_e10, (_e12 - _e13)));
}
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point_1: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
var count_2: i32;
var n: i32;
let _e8 = (*chain).count;
count_2 = bitcast<i32>(_e8);
let _e10 = (*point_1);
let _e12 = (*chain).first_point;
let _e15 = (*steps);
n = (bitcast<i32>((_e10 - _e12)) + _e15);
let _e18 = (*chain).closed;
let _e20 = n;
let _e23 = n;
let _e24 = count_2;
let _e29 = count_2;
let _e31 = n;
n = (_e31 + ((bitcast<i32>(_e18) * (select(0i, 1i, (_e20 < 0i)) - select(0i, 1i, (_e23 >= _e24)))) * _e29));
let _e34 = (*chain).first_point;
let _e35 = n;
let _e36 = count_2;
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
fn position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b(chain_1: ptr<function, Chain>, point_2: ptr<function, u32>, arc: ptr<function, f32>) -> vec2<f32> {
var from_: vec2<f32>;
var param_29: Chain;
var param_30: u32;
var param_31: i32;
var param_32: vec2<f32>;
let _e10 = (*point_2);
let _e14 = unnamed_3.POINTS[_e10].position;
from_ = _e14;
let _e15 = from_;
let _e16 = (*chain_1);
param_29 = _e16;
let _e17 = (*point_2);
param_30 = _e17;
param_31 = 1i;
let _e18 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_29), (&param_30), (&param_31));
let _e22 = unnamed_3.POINTS[_e18].position;
let _e23 = from_;
param_32 = (_e22 - _e23);
let _e25 = direction_u0028_vf2_u003b((&param_32));
let _e26 = (*arc);
let _e27 = (*point_2);
let _e31 = unnamed_3.POINTS[_e27].arc;
return (_e15 + (_e25 * (_e26 - _e31)));
}
fn point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_2: ptr<function, Chain>, arc_1: ptr<function, f32>) -> u32 {
var low_1: u32;
var turn_1: u32;
var count_3: u32;
var quarter: u32;
var last: u32;
var passed: u32;
var i: u32;
let _e17 = (*chain_2).first_point;
low_1 = _e17;
turn_1 = 0u;
let _e19 = (*chain_2).count;
count_3 = _e19;
loop {
let _e20 = turn_1;
let _e22 = count_3;
if ((_e20 < 16u) && (_e22 > 1u)) {
let _e25 = count_3;
quarter = ((_e25 + 3u) / 4u);
let _e28 = low_1;
let _e29 = count_3;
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
let _e44 = unnamed_3.POINTS[min((_e34 + (_e35 * _e36)), _e39)].arc;
let _e45 = (*arc_1);
let _e48 = i;
let _e49 = quarter;
let _e51 = count_3;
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
let _e66 = count_3;
let _e67 = passed;
let _e68 = quarter;
count_3 = min(_e65, (_e66 - (_e67 * _e68)));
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
fn on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_3: ptr<function, Chain>, arc_2: ptr<function, f32>) -> f32 {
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
fn add_stretch_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b_f1_u003b(stroke_5: ptr<function, Stroke>, arc_3: ptr<function, f32>, span: ptr<function, f32>) {
var start: f32;
var param_33: Chain;
var param_34: f32;
var end: f32;
var param_35: Chain;
var param_36: f32;
var done: f32;
var point_3: u32;
var param_37: Chain;
var param_38: f32;
var last_1: u32;
var param_39: Chain;
var param_40: f32;
var tail: vec2<f32>;
var param_41: Chain;
var param_42: u32;
var param_43: f32;
var tip: vec2<f32>;
var param_44: Chain;
var param_45: u32;
var param_46: f32;
var first_way: vec2<f32>;
var param_47: vec2<f32>;
var last_way: vec2<f32>;
var param_48: vec2<f32>;
var steps_1: i32;
var left: i32;
var next: u32;
var param_49: Chain;
var param_50: u32;
var param_51: i32;
var local_8: vec2<f32>;
var step_1: f32;
var local_9: vec2<f32>;
var param_52: Stroke;
var param_53: vec2<f32>;
var param_54: vec2<f32>;
var local_10: vec2<f32>;
var param_55: Stroke;
var param_56: vec2<f32>;
var param_57: vec2<f32>;
var param_58: Stroke;
var param_59: f32;
let _e55 = chain_7;
param_33 = _e55;
let _e56 = (*arc_3);
param_34 = _e56;
let _e57 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_33), (&param_34));
start = _e57;
let _e58 = (*arc_3);
let _e59 = (*span);
let _e61 = chain_7;
param_35 = _e61;
param_36 = (_e58 + _e59);
let _e62 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_35), (&param_36));
end = _e62;
done = 0f;
let _e63 = chain_7;
param_37 = _e63;
let _e64 = start;
param_38 = _e64;
let _e65 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_37), (&param_38));
point_3 = _e65;
let _e66 = chain_7;
param_39 = _e66;
let _e67 = end;
param_40 = _e67;
let _e68 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_39), (&param_40));
last_1 = _e68;
let _e69 = chain_7;
param_41 = _e69;
let _e70 = point_3;
param_42 = _e70;
let _e71 = start;
param_43 = _e71;
let _e72 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_41), (&param_42), (&param_43));
tail = _e72;
let _e73 = chain_7;
param_44 = _e73;
let _e74 = last_1;
param_45 = _e74;
let _e75 = end;
param_46 = _e75;
let _e76 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_44), (&param_45), (&param_46));
tip = _e76;
let _e77 = point_3;
let _e81 = unnamed_3.POINTS[_e77].normal;
param_47 = _e81;
let _e82 = perpendicular_u0028_vf2_u003b((&param_47));
first_way = _e82;
let _e83 = last_1;
let _e87 = unnamed_3.POINTS[_e83].normal;
param_48 = _e87;
let _e88 = perpendicular_u0028_vf2_u003b((&param_48));
last_way = -(_e88);
let _e90 = last_1;
let _e92 = chain_7.count;
let _e94 = point_3;
let _e97 = chain_7.count;
steps_1 = bitcast<i32>((((_e90 + _e92) - _e94) % _e97));
let _e100 = tail;
(*stroke_5).from_ = _e100;
let _e102 = steps_1;
left = _e102;
loop {
let _e103 = left;
if (_e103 >= 0i) {
let _e105 = points_in_stroke_u0028_();
let _e106 = chain_7;
param_49 = _e106;
let _e107 = point_3;
param_50 = _e107;
param_51 = _e105;
let _e108 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_49), (&param_50), (&param_51));
next = _e108;
let _e109 = left;
let _e110 = points_in_stroke_u0028_();
if (_e109 < _e110) {
let _e112 = tip;
local_8 = _e112;
} else {
let _e113 = next;
let _e117 = unnamed_3.POINTS[_e113].position;
local_8 = _e117;
}
let _e118 = local_8;
(*stroke_5).to = _e118;
let _e121 = (*stroke_5).from_;
let _e123 = (*stroke_5).to;
step_1 = distance(_e121, _e123);
let _e127 = figure.pen.flat_caps;
if (_e127 != 0u) {
let _e129 = done;
let _e131 = (*stroke_5).radius;
if (_e129 < (_e131 + 1f)) {
let _e134 = (*stroke_5);
param_52 = _e134;
let _e135 = tail;
param_53 = _e135;
let _e136 = first_way;
param_54 = _e136;
let _e137 = cut_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b_vf2_u003b((&param_52), (&param_53), (&param_54));
local_9 = _e137;
} else {
local_9 = vec2<f32>(0f, 1000000f);
}
let _e138 = local_9;
(*stroke_5).first_cut = _e138;
let _e140 = (*span);
let _e141 = done;
let _e143 = step_1;
let _e146 = (*stroke_5).radius;
if (((_e140 - _e141) - _e143) < (_e146 + 1f)) {
let _e149 = (*stroke_5);
param_55 = _e149;
let _e150 = tip;
param_56 = _e150;
let _e151 = last_way;
param_57 = _e151;
let _e152 = cut_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_vf2_u003b_vf2_u003b((&param_55), (&param_56), (&param_57));
local_10 = _e152;
} else {
local_10 = vec2<f32>(0f, 1000000f);
}
let _e153 = local_10;
(*stroke_5).last_cut = _e153;
}
let _e155 = point_3;
let _e156 = (*stroke_5);
param_58 = _e156;
let _e160 = unnamed_3.POINTS[_e155].depth;
param_59 = _e160;
add_stroke_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b((&param_58), (&param_59));
let _e161 = step_1;
let _e162 = done;
done = (_e162 + _e161);
let _e165 = (*stroke_5).to;
(*stroke_5).from_ = _e165;
let _e168 = (*stroke_5).order;
(*stroke_5).order = (_e168 + u32(1i));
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
fn dash_length_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b(mark_3: ptr<function, Mark>, chain_4: ptr<function, Chain>) -> f32 {
var param_60: Pen;
let _e7 = figure.pen;
param_60 = _e7;
let _e8 = half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_60));
let _e10 = (*mark_3).size;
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
fn along_dash_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(mark_4: ptr<function, Mark>, chain_5: ptr<function, Chain>, share: ptr<function, f32>) -> vec2<f32> {
var arc_4: f32;
var param_61: Mark;
var param_62: Chain;
var param_63: Chain;
var param_64: f32;
var param_65: Chain;
var param_66: f32;
var param_67: Chain;
var param_68: u32;
var param_69: f32;
let _e15 = (*mark_4).arc;
let _e16 = (*share);
let _e18 = (*mark_4);
param_61 = _e18;
let _e19 = (*chain_5);
param_62 = _e19;
let _e20 = dash_length_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_61), (&param_62));
let _e23 = (*chain_5);
param_63 = _e23;
param_64 = (_e15 + ((_e16 - 0.5f) * _e20));
let _e24 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_63), (&param_64));
arc_4 = _e24;
let _e25 = (*chain_5);
param_65 = _e25;
let _e26 = arc_4;
param_66 = _e26;
let _e27 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_65), (&param_66));
let _e28 = (*chain_5);
param_67 = _e28;
param_68 = _e27;
let _e29 = arc_4;
param_69 = _e29;
let _e30 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_67), (&param_68), (&param_69));
return _e30;
}
fn room_for_dash_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b(mark_5: ptr<function, Mark>, chain_6: ptr<function, Chain>) -> vec2<f32> {
var needed: f32;
var crowded: bool;
var cell_3: i32;
var link_1: u32;
var param_70: vec2<f32>;
var param_71: vec2<i32>;
var turn_2: u32;
var param_72: u32;
var other_2: Mark;
var param_73: Mark;
var param_74: Mark;
var i_1: i32;
var places: array<vec2<f32>, 9>;
var param_75: Mark;
var param_76: Chain;
var param_77: f32;
var clear: array<f32, 9>;
var from_2: vec2<f32>;
var param_78: Mark;
var param_79: Chain;
var param_80: f32;
var n_1: i32;
var to_1: vec2<f32>;
var param_81: Mark;
var param_82: Chain;
var param_83: f32;
var i_2: i32;
var param_84: vec2<f32>;
var param_85: vec2<f32>;
var param_86: vec2<f32>;
var best: vec2<f32>;
var run: vec2<f32>;
var i_3: i32;
var crossing: f32;
var local_11: f32;
var local_12: f32;
var local_13: f32;
var phi_1165_: bool;
var phi_1173_: bool;
var phi_1189_: bool;
var phi_1201_: bool;
var phi_1387_: bool;
let _e64 = figure.pen.radius;
needed = ((_e64 * 2f) + 2.35f);
crowded = false;
cell_3 = 0i;
loop {
let _e67 = cell_3;
if (_e67 < 4i) {
let _e70 = (*mark_5).position;
let _e71 = mark_reach_u0028_();
param_70 = (_e70 - vec2(_e71));
let _e74 = mark_cell_u0028_vf2_u003b((&param_70));
let _e75 = cell_3;
let _e77 = cell_3;
param_71 = (_e74 + vec2<i32>((_e75 & 1i), (_e77 >> u32(1i))));
let _e82 = mark_list_u0028_vi2_u003b((&param_71));
let _e85 = atomicLoad((&unnamed_1.WORDS[_e82]));
link_1 = _e85;
turn_2 = 0u;
loop {
let _e86 = turn_2;
param_72 = 16u;
let _e87 = capacity_u0028_u1_u003b((&param_72));
let _e89 = link_1;
if ((_e86 < _e87) && (_e89 != 0u)) {
let _e92 = link_1;
let _e97 = unnamed_4.MARKS[(max(_e92, 1u) - 1u)];
other_2.position = _e97.position;
other_2.normal = _e97.normal;
other_2.size = _e97.size;
other_2.slide = _e97.slide;
other_2.rank = _e97.rank;
other_2.was_shown = _e97.was_shown;
other_2.shown = _e97.shown;
other_2.hasty = _e97.hasty;
other_2.depth = _e97.depth;
other_2.chain = _e97.chain;
other_2.arc = _e97.arc;
other_2.next_in_grid = _e97.next_in_grid;
other_2.figure = _e97.figure;
other_2.unused = _e97.unused;
let _e127 = other_2.next_in_grid;
link_1 = _e127;
let _e129 = other_2.figure;
let _e130 = which;
let _e131 = (_e129 == _e130);
phi_1165_ = _e131;
if _e131 {
let _e133 = other_2.position;
let _e135 = (*mark_5).position;
let _e137 = mark_reach_u0028_();
phi_1165_ = (distance(_e133, _e135) < _e137);
}
let _e140 = phi_1165_;
phi_1173_ = _e140;
if _e140 {
let _e141 = other_2;
param_73 = _e141;
let _e142 = (*mark_5);
param_74 = _e142;
let _e143 = is_greater_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_73), (&param_74));
phi_1173_ = _e143;
}
let _e145 = phi_1173_;
if _e145 {
let _e147 = other_2.chain;
let _e149 = (*mark_5).chain;
let _e150 = (_e147 == _e149);
phi_1189_ = _e150;
if _e150 {
let _e152 = other_2.normal;
let _e154 = (*mark_5).normal;
phi_1189_ = (dot(_e152, _e154) > 0.5f);
}
let _e158 = phi_1189_;
phi_1201_ = _e158;
if _e158 {
let _e160 = other_2.arc;
let _e162 = (*mark_5).arc;
let _e165 = mark_reach_u0028_();
phi_1201_ = (abs((_e160 - _e162)) < (_e165 * 2f));
}
let _e169 = phi_1201_;
if _e169 {
continue;
}
i_1 = 0i;
loop {
let _e170 = i_1;
let _e172 = crowded;
if ((_e170 < 9i) && !(_e172)) {
let _e175 = i_1;
let _e176 = i_1;
let _e179 = (*mark_5);
param_75 = _e179;
let _e180 = (*chain_6);
param_76 = _e180;
param_77 = (f32(_e176) / 8f);
let _e181 = along_dash_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_75), (&param_76), (&param_77));
places[_e175] = _e181;
let _e183 = i_1;
let _e184 = needed;
clear[_e183] = _e184;
continue;
} else {
break;
}
continuing {
let _e186 = i_1;
i_1 = (_e186 + 1i);
}
}
crowded = true;
let _e189 = other_2.chain;
let _e190 = other_2;
param_78 = _e190;
let _e193 = unnamed_5.CHAINS[_e189];
param_79.first_point = _e193.first_point;
param_79.count = _e193.count;
param_79.first_slot = _e193.first_slot;
param_79.slots = _e193.slots;
param_79.extent = _e193.extent;
param_79.key = _e193.key;
param_79.closed = _e193.closed;
param_79.hole = _e193.hole;
param_79.figure = _e193.figure;
param_79.origin = _e193.origin;
param_80 = 0f;
let _e214 = along_dash_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_78), (&param_79), (&param_80));
from_2 = _e214;
n_1 = 2i;
loop {
let _e215 = n_1;
if (_e215 < 9i) {
let _e218 = other_2.chain;
let _e219 = n_1;
let _e222 = other_2;
param_81 = _e222;
let _e225 = unnamed_5.CHAINS[_e218];
param_82.first_point = _e225.first_point;
param_82.count = _e225.count;
param_82.first_slot = _e225.first_slot;
param_82.slots = _e225.slots;
param_82.extent = _e225.extent;
param_82.key = _e225.key;
param_82.closed = _e225.closed;
param_82.hole = _e225.hole;
param_82.figure = _e225.figure;
param_82.origin = _e225.origin;
param_83 = (f32(_e219) / 8f);
let _e246 = along_dash_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_81), (&param_82), (&param_83));
to_1 = _e246;
i_2 = 0i;
loop {
let _e247 = i_2;
if (_e247 < 9i) {
let _e249 = i_2;
let _e250 = i_2;
let _e252 = clear[_e250];
let _e253 = from_2;
let _e254 = to_1;
let _e255 = i_2;
let _e256 = from_2;
param_84 = _e256;
let _e257 = to_1;
param_85 = _e257;
let _e259 = places[_e255];
param_86 = _e259;
let _e260 = nearest_share_u0028_vf2_u003b_vf2_u003b_vf2_u003b((&param_84), (&param_85), (&param_86));
let _e263 = i_2;
let _e265 = places[_e263];
let _e267 = needed;
clear[_e249] = min(_e252, (distance(mix(_e253, _e254, vec2(_e260)), _e265) - _e267));
continue;
} else {
break;
}
continuing {
let _e271 = i_2;
i_2 = (_e271 + 1i);
}
}
let _e273 = to_1;
from_2 = _e273;
continue;
} else {
break;
}
continuing {
let _e274 = n_1;
n_1 = (_e274 + 2i);
}
}
}
continue;
} else {
break;
}
continuing {
let _e276 = turn_2;
turn_2 = (_e276 + u32(1i));
}
}
continue;
} else {
break;
}
continuing {
let _e279 = cell_3;
cell_3 = (_e279 + 1i);
}
}
let _e281 = crowded;
if !(_e281) {
return vec2<f32>(0f, 1f);
}
best = vec2<f32>(0f, 0f);
run = vec2<f32>(0f, 0f);
i_3 = 1i;
loop {
let _e283 = i_3;
if (_e283 < 9i) {
let _e285 = i_3;
let _e288 = clear[(_e285 - 1i)];
let _e289 = (_e288 < 0f);
phi_1387_ = _e289;
if _e289 {
let _e290 = i_3;
let _e292 = clear[_e290];
phi_1387_ = (_e292 < 0f);
}
let _e295 = phi_1387_;
if _e295 {
continue;
}
let _e296 = i_3;
let _e299 = i_3;
let _e302 = clear[(_e299 - 1i)];
let _e303 = i_3;
let _e306 = clear[(_e303 - 1i)];
let _e307 = i_3;
let _e309 = clear[_e307];
if (_e306 == _e309) {
local_11 = 1f;
} else {
let _e311 = i_3;
let _e314 = clear[(_e311 - 1i)];
let _e315 = i_3;
let _e317 = clear[_e315];
local_11 = (_e314 - _e317);
}
let _e319 = local_11;
crossing = (f32((_e296 - 1i)) + (_e302 / _e319));
let _e322 = i_3;
let _e325 = clear[(_e322 - 1i)];
if (_e325 < 0f) {
let _e327 = crossing;
local_12 = _e327;
} else {
let _e329 = run[0u];
local_12 = _e329;
}
let _e330 = local_12;
let _e331 = i_3;
let _e333 = clear[_e331];
if (_e333 < 0f) {
let _e335 = crossing;
local_13 = _e335;
} else {
let _e336 = i_3;
local_13 = f32(_e336);
}
let _e338 = local_13;
run = vec2<f32>(_e330, _e338);
let _e341 = run[1u];
let _e343 = run[0u];
let _e346 = best[1u];
let _e348 = best[0u];
if ((_e341 - _e343) > (_e346 - _e348)) {
let _e351 = run;
best = _e351;
}
continue;
} else {
break;
}
continuing {
let _e352 = i_3;
i_3 = (_e352 + 1i);
}
}
let _e354 = best;
return (_e354 / vec2(8f));
}
fn add_dash_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(stroke_6: ptr<function, Stroke>, mark_6: ptr<function, Mark>) -> f32 {
var part: vec2<f32>;
var param_87: Mark;
var param_88: Chain;
var shown_1: f32;
var param_89: Mark;
var param_90: f32;
var param_91: f32;
var param_92: f32;
var length_: f32;
var param_93: Mark;
var param_94: Chain;
var param_95: Stroke;
var param_96: f32;
var param_97: f32;
var phi_1889_: bool;
let _e25 = (*mark_6).chain;
if (_e25 == 4294967295u) {
let _e28 = (*mark_6).shown;
return _e28;
}
let _e30 = (*mark_6).chain;
let _e33 = unnamed_5.CHAINS[_e30];
chain_7.first_point = _e33.first_point;
chain_7.count = _e33.count;
chain_7.first_slot = _e33.first_slot;
chain_7.slots = _e33.slots;
chain_7.extent = _e33.extent;
chain_7.key = _e33.key;
chain_7.closed = _e33.closed;
chain_7.hole = _e33.hole;
chain_7.figure = _e33.figure;
chain_7.origin = _e33.origin;
let _e54 = (*mark_6);
param_87 = _e54;
let _e55 = chain_7;
param_88 = _e55;
let _e56 = room_for_dash_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_87), (&param_88));
part = _e56;
let _e58 = part[1u];
let _e60 = part[0u];
let _e62 = (*mark_6);
param_89 = _e62;
param_90 = (_e58 - _e60);
param_91 = 0.3f;
param_92 = 0.5f;
let _e63 = shown_with_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b_f1_u003b_f1_u003b((&param_89), (&param_90), (&param_91), (&param_92));
shown_1 = _e63;
let _e64 = (*mark_6);
param_93 = _e64;
let _e65 = chain_7;
param_94 = _e65;
let _e66 = dash_length_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_93), (&param_94));
length_ = _e66;
let _e68 = (*mark_6).size;
let _e70 = shown_1;
let _e74 = (*stroke_6).radius;
(*stroke_6).radius = (_e74 * sqrt(min(abs(_e68), _e70)));
let _e77 = shown_1;
let _e78 = (_e77 > 0.05f);
phi_1889_ = _e78;
if _e78 {
let _e80 = part[1u];
let _e82 = part[0u];
phi_1889_ = (_e80 > _e82);
}
let _e85 = phi_1889_;
if _e85 {
let _e87 = (*mark_6).arc;
let _e89 = part[0u];
let _e91 = length_;
let _e95 = part[1u];
let _e97 = part[0u];
let _e99 = length_;
let _e101 = (*stroke_6);
param_95 = _e101;
param_96 = (_e87 + ((_e89 - 0.5f) * _e91));
param_97 = ((_e95 - _e97) * _e99);
add_stretch_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b_f1_u003b((&param_95), (&param_96), (&param_97));
}
let _e102 = shown_1;
return _e102;
}
fn stroke_of_u0028_vu2_u003b(mark_7: ptr<function, vec2<u32>>) -> Stroke {
let _e8 = (*mark_7);
let _e9 = which;
let _e12 = figure.pen.radius;
return Stroke(vec2<f32>(0f, 0f), vec2<f32>(0f, 0f), vec2<f32>(0f, 1000000f), vec2<f32>(0f, 1000000f), vec2<f32>(0f, 0f), _e8, 0u, _e9, _e12, 0f, 0f, 0u, 1f, 0u);
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_98: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_98 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_98));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn is_whole_before_u0028_u1_u003b(pool_3: ptr<function, u32>) -> bool {
let _e7 = atomicLoad((&unnamed_1.WORDS[36i]));
let _e8 = (*pool_3);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_4: ptr<function, u32>) -> u32 {
var param_99: u32;
let _e3 = (*pool_4);
let _e6 = atomicLoad((&unnamed_1.WORDS[_e3]));
let _e7 = (*pool_4);
param_99 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_99));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_1: u32;
var param_100: u32;
var param_101: u32;
var mark_8: Mark;
var param_102: u32;
var stroke_7: Stroke;
var param_103: vec2<u32>;
var local_14: f32;
var param_104: Stroke;
var param_105: Mark;
var param_106: Stroke;
var param_107: Mark;
var phi_1927_: bool;
let _e17 = thread_index_u0028_();
index_1 = _e17;
let _e18 = index_1;
param_100 = 16u;
let _e19 = count_of_u0028_u1_u003b((&param_100));
let _e20 = (_e18 >= _e19);
phi_1927_ = _e20;
if !(_e20) {
param_101 = 0u;
let _e22 = is_whole_before_u0028_u1_u003b((&param_101));
phi_1927_ = !(_e22);
}
let _e25 = phi_1927_;
if _e25 {
return;
}
let _e26 = index_1;
let _e29 = unnamed_4.MARKS[_e26];
mark_8.position = _e29.position;
mark_8.normal = _e29.normal;
mark_8.size = _e29.size;
mark_8.slide = _e29.slide;
mark_8.rank = _e29.rank;
mark_8.was_shown = _e29.was_shown;
mark_8.shown = _e29.shown;
mark_8.hasty = _e29.hasty;
mark_8.depth = _e29.depth;
mark_8.chain = _e29.chain;
mark_8.arc = _e29.arc;
mark_8.next_in_grid = _e29.next_in_grid;
mark_8.figure = _e29.figure;
mark_8.unused = _e29.unused;
let _e59 = mark_8.figure;
param_102 = _e59;
enter_figure_u0028_u1_u003b((&param_102));
let _e60 = index_1;
param_103 = vec2<u32>(0u, _e60);
let _e62 = stroke_of_u0028_vu2_u003b((&param_103));
stroke_7 = _e62;
let _e63 = index_1;
let _e66 = figure.pen.style;
if (_e66 == 1u) {
let _e68 = stroke_7;
param_104 = _e68;
let _e69 = mark_8;
param_105 = _e69;
let _e70 = add_dash_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_104), (&param_105));
local_14 = _e70;
} else {
let _e71 = stroke_7;
param_106 = _e71;
let _e72 = mark_8;
param_107 = _e72;
let _e73 = add_dot_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_106), (&param_107));
local_14 = _e73;
}
let _e74 = local_14;
unnamed_4.MARKS[_e63].shown = _e74;
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/silhouette/measure.comp": { bindings: [1, 7, 0, 9, 10], code: `
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
subject: u32,
turn: u32,
}
struct SideList {
SIDES: array<Side>,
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
RANKS: array<Rank>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
@group(0) @binding(0)
var<uniform> unnamed_2: StepBlock;
var<private> nearby: array<u32, 9>;
@group(0) @binding(9)
var<storage, read_write> unnamed_3: SideList;
var<private> traced: array<vec2<f32>, 9>;
@group(0) @binding(10)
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
let _e28 = unnamed_3.SIDES[_e24].next;
next = _e28;
let _e29 = i;
let _e32 = nearby[(4i - _e29)];
let _e36 = unnamed_3.SIDES[_e32].previous;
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
let _e70 = unnamed_3.SIDES[_e66].position;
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
fn this_turn_u0028_() -> u32 {
let _e7 = unnamed_2.STEP.batch;
let _e11 = unnamed_2.STEP.round;
return ((_e7 * 2u) + select(0u, 1u, (_e11 == 5u)));
}
fn is_whole_before_u0028_u1_u003b(pool: ptr<function, u32>) -> bool {
let _e7 = unnamed_1.WORDS[36i];
let _e8 = (*pool);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn capacity_u0028_u1_u003b(pool_1: ptr<function, u32>) -> u32 {
let _e3 = (*pool_1);
let _e5 = (*pool_1);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn count_of_u0028_u1_u003b(pool_2: ptr<function, u32>) -> u32 {
var param_4: u32;
let _e3 = (*pool_2);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_2);
param_4 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_4));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index: u32;
var param_5: u32;
var param_6: u32;
var param_7: u32;
var last: bool;
var length_: u32;
var local_2: u32;
var param_8: vec2<f32>;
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
var local_3: u32;
var local_4: u32;
var phi_282_: bool;
let _e41 = thread_index_u0028_();
index = _e41;
let _e42 = index;
param_5 = 7u;
let _e43 = count_of_u0028_u1_u003b((&param_5));
let _e44 = (_e42 >= _e43);
phi_282_ = _e44;
if !(_e44) {
param_6 = 12u;
let _e46 = is_whole_before_u0028_u1_u003b((&param_6));
phi_282_ = !(_e46);
}
let _e49 = phi_282_;
if _e49 {
return;
}
let _e50 = index;
unnamed_4.RANKS[_e50].beyond = 4294967295u;
let _e54 = index;
let _e58 = unnamed_3.SIDES[_e54].turn;
let _e59 = this_turn_u0028_();
if (_e58 != _e59) {
return;
}
let _e61 = index;
param_7 = _e61;
find_nearby_u0028_u1_u003b((&param_7));
let _e63 = nearby[5i];
let _e64 = index;
last = (_e63 == _e64);
let _e66 = last;
if _e66 {
local_2 = 0u;
} else {
let _e68 = traced[1i];
param_8 = _e68;
let _e70 = traced[2i];
param_9 = _e70;
let _e72 = traced[3i];
param_10 = _e72;
let _e74 = traced[4i];
param_11 = _e74;
let _e76 = traced[5i];
param_12 = _e76;
let _e78 = traced[6i];
param_13 = _e78;
let _e80 = traced[7i];
param_14 = _e80;
let _e81 = smoothed_u0028_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b((&param_8), (&param_9), (&param_10), (&param_11), (&param_12), (&param_13), (&param_14));
let _e83 = traced[2i];
param_15 = _e83;
let _e85 = traced[3i];
param_16 = _e85;
let _e87 = traced[4i];
param_17 = _e87;
let _e89 = traced[5i];
param_18 = _e89;
let _e91 = traced[6i];
param_19 = _e91;
let _e93 = traced[7i];
param_20 = _e93;
let _e95 = traced[8i];
param_21 = _e95;
let _e96 = smoothed_u0028_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b((&param_15), (&param_16), (&param_17), (&param_18), (&param_19), (&param_20), (&param_21));
local_2 = u32(((distance(_e81, _e96) * 256f) + 0.5f));
}
let _e101 = local_2;
length_ = _e101;
let _e102 = index;
let _e103 = length_;
unnamed_3.SIDES[_e102].extent = _e103;
let _e107 = index;
let _e108 = last;
if _e108 {
local_3 = 4294967295u;
} else {
let _e110 = nearby[5i];
local_3 = _e110;
}
let _e111 = local_3;
let _e112 = length_;
let _e113 = index;
let _e114 = last;
if _e114 {
local_4 = 0u;
} else {
let _e115 = index;
let _e119 = unnamed_3.SIDES[_e115].key;
local_4 = _e119;
}
let _e120 = local_4;
let _e121 = Rank(_e111, _e112, _e113, _e120, 0u, 0u);
unnamed_4.RANKS[_e107].beyond = _e121.beyond;
unnamed_4.RANKS[_e107].extent = _e121.extent;
unnamed_4.RANKS[_e107].leader = _e121.leader;
unnamed_4.RANKS[_e107].leader_key = _e121.leader_key;
unnamed_4.RANKS[_e107].steps = _e121.steps;
unnamed_4.RANKS[_e107].way = _e121.way;
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/silhouette/order.comp": { bindings: [1, 7, 6, 0, 9, 11, 12, 8, 5, 10], code: `
struct Motion {
from_: vec2<f32>,
to: vec2<f32>,
factor: vec2<f32>,
}
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
samples: u32,
cells: u32,
crossings: u32,
first_page: u32,
batch: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
in_view: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct Step {
pool: u32,
threads: u32,
round: u32,
batch: u32,
}
struct StepBlock {
STEP: Step,
}
struct Side {
position: vec2<f32>,
cell: vec2<u32>,
led: vec2<u32>,
next: u32,
previous: u32,
key: u32,
extent: u32,
subject: u32,
turn: u32,
}
struct SideList {
SIDES: array<Side>,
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
figure: u32,
origin: u32,
}
struct ChainList {
CHAINS: array<Chain>,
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
POINTS: array<Point>,
}
struct MaskList {
MASK: array<u32>,
}
struct StateHeader {
subjects: u32,
marks: u32,
guides: u32,
size: u32,
}
struct ScreenPose {
view_from_model: mat4x4<f32>,
middle: vec2<f32>,
scale: f32,
tracked: u32,
}
struct SubjectState {
pose: ScreenPose,
first_pose: ScreenPose,
tile: Tile,
id: u32,
first_instance: u32,
unused: vec2<u32>,
}
struct StateList {
HEADER: StateHeader,
STATES: array<SubjectState>,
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
RANKS: array<Rank>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(0)
var<uniform> unnamed_3: StepBlock;
var<private> nearby: array<u32, 9>;
@group(0) @binding(9)
var<storage, read_write> unnamed_4: SideList;
var<private> traced: array<vec2<f32>, 9>;
@group(0) @binding(11)
var<storage, read_write> unnamed_5: ChainList;
@group(0) @binding(12)
var<storage, read_write> unnamed_6: PointList;
@group(0) @binding(8)
var<storage, read_write> unnamed_7: MaskList;
@group(0) @binding(5)
var<storage, read_write> unnamed_8: StateList;
@group(0) @binding(10)
var<storage, read_write> unnamed_9: RankList;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn first_page_word_u0028_() -> u32 {
var param: u32;
param = 1u;
let _e4 = capacity_u0028_u1_u003b((&param));
return (48u + (_e4 * 8u));
}
fn first_slot_word_u0028_() -> u32 {
var param_1: u32;
let _e2 = first_page_word_u0028_();
param_1 = 2u;
let _e3 = capacity_u0028_u1_u003b((&param_1));
return (_e2 + _e3);
}
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e2 = first_slot_word_u0028_();
let _e3 = (*slot);
return (_e2 + (_e3 * 3u));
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
fn cell_hash_u0028_vi2_u003b(cell: ptr<function, vec2<i32>>) -> u32 {
var param_2: u32;
let _e8 = (*cell)[0u];
let _e11 = (*cell)[1u];
let _e15 = which;
param_2 = ((bitcast<u32>(_e8) + (8191u * bitcast<u32>(_e11))) + (2654435761u * _e15));
let _e18 = scramble_u0028_u1_u003b((&param_2));
return _e18;
}
fn first_mark_word_u0028_() -> u32 {
var param_3: u32;
let _e3 = first_slot_word_u0028_();
param_3 = 14u;
let _e4 = capacity_u0028_u1_u003b((&param_3));
return (_e3 + (_e4 * 3u));
}
fn first_point_word_u0028_() -> u32 {
var param_4: u32;
let _e2 = first_mark_word_u0028_();
param_4 = 16u;
let _e3 = capacity_u0028_u1_u003b((&param_4));
return (_e2 + _e3);
}
fn point_list_u0028_vi2_u003b(cell_1: ptr<function, vec2<i32>>) -> u32 {
var param_5: vec2<i32>;
var param_6: u32;
let _e5 = first_point_word_u0028_();
let _e6 = (*cell_1);
param_5 = _e6;
let _e7 = cell_hash_u0028_vi2_u003b((&param_5));
param_6 = 13u;
let _e8 = capacity_u0028_u1_u003b((&param_6));
return (_e5 + (_e7 % (_e8 / 4u)));
}
fn search_radius_u0028_() -> f32 {
let _e6 = figure.pen.period;
let _e10 = unnamed.VIEW.size[1u];
return max(_e6, (_e10 / 90f));
}
fn point_cell_u0028_vf2_u003b(position: ptr<function, vec2<f32>>) -> vec2<i32> {
let _e1 = (*position);
let _e2 = search_radius_u0028_();
return vec2<i32>(floor((_e1 / vec2(_e2))));
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
}
fn turned_u0028_vf2_u003b_vf2_u003b(v_1: ptr<function, vec2<f32>>, factor: ptr<function, vec2<f32>>) -> vec2<f32> {
var param_7: vec2<f32>;
let _e5 = (*v_1);
let _e7 = (*factor)[0u];
let _e9 = (*v_1);
param_7 = _e9;
let _e10 = perpendicular_u0028_vf2_u003b((&param_7));
let _e12 = (*factor)[1u];
return ((_e5 * _e7) + (_e10 * _e12));
}
fn moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b(motion: ptr<function, Motion>, point: ptr<function, vec2<f32>>) -> vec2<f32> {
var param_8: vec2<f32>;
var param_9: vec2<f32>;
let _e5 = (*motion).to;
let _e6 = (*point);
let _e8 = (*motion).from_;
param_8 = (_e6 - _e8);
let _e11 = (*motion).factor;
param_9 = _e11;
let _e12 = turned_u0028_vf2_u003b_vf2_u003b((&param_8), (&param_9));
return (_e5 + _e12);
}
fn add_point_u0028_u1_u003b_u1_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_f1_u003b_b1_u003b(chain_index: ptr<function, u32>, nth: ptr<function, u32>, arcs: ptr<function, vec2<f32>>, position_1: ptr<function, vec2<f32>>, normal: ptr<function, vec2<f32>>, flow: ptr<function, vec2<f32>>, depth: ptr<function, f32>, takes_marks: ptr<function, bool>) {
var chain: Chain;
var index: u32;
var next_in_grid: u32;
var before: vec2<f32>;
var param_10: Motion;
var param_11: vec2<f32>;
var param_12: vec2<f32>;
var param_13: vec2<i32>;
var slots: vec2<u32>;
var slot_1: u32;
var param_14: u32;
var phi_727_: bool;
var phi_733_: bool;
var phi_740_: bool;
let _e27 = (*chain_index);
let _e30 = unnamed_5.CHAINS[_e27];
chain.first_point = _e30.first_point;
chain.count = _e30.count;
chain.first_slot = _e30.first_slot;
chain.slots = _e30.slots;
chain.extent = _e30.extent;
chain.key = _e30.key;
chain.closed = _e30.closed;
chain.hole = _e30.hole;
chain.figure = _e30.figure;
chain.origin = _e30.origin;
let _e52 = chain.first_point;
let _e53 = (*nth);
index = (_e52 + _e53);
next_in_grid = 0u;
let _e55 = (*position_1);
let _e56 = (*flow);
let _e59 = figure.back;
param_10 = _e59;
param_11 = (_e55 - _e56);
let _e60 = moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b((&param_10), (&param_11));
before = _e60;
let _e61 = (*takes_marks);
phi_727_ = _e61;
if _e61 {
let _e63 = figure.fresh;
phi_727_ = (_e63 == 0u);
}
let _e66 = phi_727_;
phi_733_ = _e66;
if _e66 {
let _e68 = chain.slots;
phi_733_ = (_e68 > 0u);
}
let _e71 = phi_733_;
phi_740_ = _e71;
if _e71 {
let _e72 = (*nth);
phi_740_ = ((_e72 % 6u) == 0u);
}
let _e76 = phi_740_;
if _e76 {
let _e77 = before;
param_12 = _e77;
let _e78 = point_cell_u0028_vf2_u003b((&param_12));
param_13 = _e78;
let _e79 = point_list_u0028_vi2_u003b((&param_13));
let _e82 = index;
let _e84 = atomicExchange((&unnamed_1.WORDS[_e79]), (_e82 + 1u));
next_in_grid = _e84;
}
let _e85 = index;
let _e86 = (*position_1);
let _e87 = (*normal);
let _e88 = (*flow);
let _e89 = before;
let _e91 = (*arcs)[0u];
let _e92 = (*depth);
let _e93 = (*chain_index);
let _e94 = next_in_grid;
let _e95 = Point(_e86, _e87, _e88, _e89, _e91, _e92, _e93, _e94);
unnamed_6.POINTS[_e85].position = _e95.position;
unnamed_6.POINTS[_e85].normal = _e95.normal;
unnamed_6.POINTS[_e85].flow = _e95.flow;
unnamed_6.POINTS[_e85].before = _e95.before;
unnamed_6.POINTS[_e85].arc = _e95.arc;
unnamed_6.POINTS[_e85].depth = _e95.depth;
unnamed_6.POINTS[_e85].chain = _e95.chain;
unnamed_6.POINTS[_e85].next_in_grid = _e95.next_in_grid;
let _e114 = (*arcs);
let _e116 = chain.extent;
let _e120 = chain.slots;
let _e126 = chain.slots;
slots = min(vec2<u32>(ceil(((_e114 / vec2(_e116)) * f32(_e120)))), vec2(_e126));
let _e130 = slots[0u];
slot_1 = _e130;
loop {
let _e131 = slot_1;
let _e133 = slots[1u];
if (_e131 < _e133) {
let _e136 = chain.first_slot;
let _e137 = slot_1;
param_14 = (_e136 + _e137);
let _e139 = slot_word_u0028_u1_u003b((&param_14));
let _e140 = (*chain_index);
atomicStore((&unnamed_1.WORDS[_e139]), _e140);
continue;
} else {
break;
}
continuing {
let _e143 = slot_1;
slot_1 = (_e143 + u32(1i));
}
}
return;
}
fn cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
let _e7 = (*tile).cells;
let _e9 = (*pixel)[1u];
let _e14 = (*tile).size[0u];
let _e19 = (*pixel)[0u];
return (_e7 + (bitcast<u32>((((_e9 >> u32(2i)) * (_e14 >> u32(2i))) + (_e19 >> u32(2i)))) * 2u));
}
fn depth_around_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vf2_u003b_u1_u003b(tile_1: ptr<function, Tile>, position_2: ptr<function, vec2<f32>>, nearness: ptr<function, u32>) -> f32 {
var reach: f32;
var low: vec2<i32>;
var high: vec2<i32>;
var stride: i32;
var y: i32;
var x_1: i32;
var param_15: Tile;
var param_16: vec2<i32>;
let _e23 = figure.pen.radius;
let _e25 = (*tile_1).zoom;
reach = ((_e23 / _e25) + 0.5f);
let _e28 = (*position_2);
let _e30 = (*tile_1).origin;
let _e33 = reach;
low = (max(vec2<i32>(((_e28 - vec2<f32>(_e30)) - vec2(_e33))), vec2(0i)) & vec2(-4i));
let _e41 = (*position_2);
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
let _e76 = high;
let _e78 = (*tile_1);
param_15 = _e78;
param_16 = min(vec2<i32>(_e73, _e74), _e76);
let _e79 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_15), (&param_16));
let _e82 = unnamed_7.MASK[_e79];
(*nearness) = max(_e72, _e82);
continue;
} else {
break;
}
continuing {
let _e84 = stride;
let _e85 = x_1;
x_1 = (_e85 + _e84);
}
}
continue;
} else {
break;
}
continuing {
let _e87 = stride;
let _e88 = y;
y = (_e88 + _e87);
}
}
let _e91 = (*tile_1).far;
let _e93 = (*tile_1).near;
let _e94 = (*nearness);
return mix(_e91, _e93, bitcast<f32>(_e94));
}
fn unpack_flow_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_u1_u003b(tile_2: ptr<function, Tile>, word: ptr<function, u32>) -> vec2<f32> {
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
var param_17: vec2<f32>;
var param_18: vec2<f32>;
var param_19: vec2<f32>;
var param_20: vec2<f32>;
let _e17 = (*a);
param_17 = _e17;
let _e18 = (*middle);
param_18 = _e18;
let _e19 = heading_u0028_vf2_u003b_vf2_u003b((&param_17), (&param_18));
let _e20 = (*middle);
param_19 = _e20;
let _e21 = (*g);
param_20 = _e21;
let _e22 = heading_u0028_vf2_u003b_vf2_u003b((&param_19), (&param_20));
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
let _e28 = unnamed_4.SIDES[_e24].next;
next = _e28;
let _e29 = i;
let _e32 = nearby[(4i - _e29)];
let _e36 = unnamed_4.SIDES[_e32].previous;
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
let _e70 = unnamed_4.SIDES[_e66].position;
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
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_21: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_21 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_21));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn figure_of_u0028_u1_u003b_u1_u003b(subject: ptr<function, u32>, row: ptr<function, u32>) -> u32 {
let _e3 = (*subject);
let _e5 = (*row);
return ((_e3 * 16u) + _e5);
}
fn rank_index_u0028_u1_u003b_u1_u003b(round_: ptr<function, u32>, index_1: ptr<function, u32>) -> u32 {
var param_22: u32;
let _e5 = (*round_);
let _e9 = unnamed_3.STEP.pool;
param_22 = _e9;
let _e10 = capacity_u0028_u1_u003b((&param_22));
let _e12 = (*index_1);
return (((_e5 % 2u) * _e10) + _e12);
}
fn this_turn_u0028_() -> u32 {
let _e7 = unnamed_3.STEP.batch;
let _e11 = unnamed_3.STEP.round;
return ((_e7 * 2u) + select(0u, 1u, (_e11 == 5u)));
}
fn is_whole_before_u0028_u1_u003b(pool_1: ptr<function, u32>) -> bool {
let _e7 = atomicLoad((&unnamed_1.WORDS[36i]));
let _e8 = (*pool_1);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_2: ptr<function, u32>) -> u32 {
var param_23: u32;
let _e3 = (*pool_2);
let _e6 = atomicLoad((&unnamed_1.WORDS[_e3]));
let _e7 = (*pool_2);
param_23 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_23));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_2: u32;
var param_24: u32;
var param_25: u32;
var tile_3: Tile;
var rank: Rank;
var param_26: u32;
var param_27: u32;
var chain_1: u32;
var length_: u32;
var closed: bool;
var first: bool;
var nth_1: u32;
var local_3: u32;
var arc: u32;
var local_4: u32;
var param_28: u32;
var param_29: u32;
var param_30: u32;
var param_31: u32;
var position_3: vec2<f32>;
var param_32: vec2<f32>;
var param_33: vec2<f32>;
var param_34: vec2<f32>;
var param_35: vec2<f32>;
var param_36: vec2<f32>;
var param_37: vec2<f32>;
var param_38: vec2<f32>;
var flow_1: vec2<f32>;
var normal_1: vec2<f32>;
var param_39: vec2<f32>;
var param_40: vec2<f32>;
var param_41: vec2<f32>;
var param_42: vec2<f32>;
var param_43: vec2<f32>;
var param_44: vec2<f32>;
var depth_1: f32;
var i_2: i32;
var param_45: Tile;
var param_46: u32;
var param_47: Tile;
var param_48: vec2<f32>;
var param_49: u32;
var arcs_1: vec2<f32>;
var param_50: u32;
var param_51: u32;
var param_52: vec2<f32>;
var param_53: vec2<f32>;
var param_54: vec2<f32>;
var param_55: vec2<f32>;
var param_56: f32;
var param_57: bool;
var phi_940_: bool;
var phi_949_: bool;
var phi_1049_: bool;
let _e77 = thread_index_u0028_();
index_2 = _e77;
let _e78 = index_2;
param_24 = 7u;
let _e79 = count_of_u0028_u1_u003b((&param_24));
let _e80 = (_e78 >= _e79);
phi_940_ = _e80;
if !(_e80) {
param_25 = 15u;
let _e82 = is_whole_before_u0028_u1_u003b((&param_25));
phi_940_ = !(_e82);
}
let _e85 = phi_940_;
phi_949_ = _e85;
if !(_e85) {
let _e87 = index_2;
let _e91 = unnamed_4.SIDES[_e87].turn;
let _e92 = this_turn_u0028_();
phi_949_ = (_e91 != _e92);
}
let _e95 = phi_949_;
if _e95 {
return;
}
let _e96 = index_2;
let _e100 = unnamed_4.SIDES[_e96].subject;
let _e104 = unnamed_8.STATES[_e100].tile;
tile_3.origin = _e104.origin;
tile_3.size = _e104.size;
tile_3.samples = _e104.samples;
tile_3.cells = _e104.cells;
tile_3.crossings = _e104.crossings;
tile_3.first_page = _e104.first_page;
tile_3.batch = _e104.batch;
tile_3.zoom = _e104.zoom;
tile_3.flow_step = _e104.flow_step;
tile_3.near = _e104.near;
tile_3.far = _e104.far;
tile_3.offset = _e104.offset;
tile_3.holes = _e104.holes;
tile_3.in_view = _e104.in_view;
param_26 = 4u;
let _e133 = index_2;
param_27 = _e133;
let _e134 = rank_index_u0028_u1_u003b_u1_u003b((&param_26), (&param_27));
let _e137 = unnamed_9.RANKS[_e134];
rank.beyond = _e137.beyond;
rank.extent = _e137.extent;
rank.leader = _e137.leader;
rank.leader_key = _e137.leader_key;
rank.steps = _e137.steps;
rank.way = _e137.way;
let _e151 = rank.leader;
let _e156 = unnamed_4.SIDES[_e151].led[0u];
chain_1 = _e156;
let _e158 = rank.leader;
let _e163 = unnamed_4.SIDES[_e158].led[1u];
length_ = _e163;
let _e164 = chain_1;
if (_e164 == 4294967295u) {
return;
}
let _e167 = rank.leader_key;
closed = (_e167 != 0u);
let _e169 = closed;
phi_1049_ = _e169;
if _e169 {
let _e171 = rank.steps;
phi_1049_ = (_e171 == 0u);
}
let _e174 = phi_1049_;
first = _e174;
let _e175 = first;
if _e175 {
local_3 = 0u;
} else {
let _e176 = chain_1;
let _e180 = unnamed_5.CHAINS[_e176].count;
let _e182 = rank.steps;
let _e184 = closed;
local_3 = ((_e180 - _e182) - select(0u, 1u, !(_e184)));
}
let _e188 = local_3;
nth_1 = _e188;
let _e189 = first;
if _e189 {
local_4 = 0u;
} else {
let _e190 = length_;
let _e192 = rank.way;
local_4 = (_e190 - _e192);
}
let _e194 = local_4;
arc = _e194;
let _e195 = index_2;
let _e199 = unnamed_4.SIDES[_e195].subject;
param_28 = _e199;
param_29 = 0u;
let _e200 = figure_of_u0028_u1_u003b_u1_u003b((&param_28), (&param_29));
param_30 = _e200;
enter_figure_u0028_u1_u003b((&param_30));
let _e201 = index_2;
param_31 = _e201;
find_nearby_u0028_u1_u003b((&param_31));
let _e203 = traced[1i];
param_32 = _e203;
let _e205 = traced[2i];
param_33 = _e205;
let _e207 = traced[3i];
param_34 = _e207;
let _e209 = traced[4i];
param_35 = _e209;
let _e211 = traced[5i];
param_36 = _e211;
let _e213 = traced[6i];
param_37 = _e213;
let _e215 = traced[7i];
param_38 = _e215;
let _e216 = smoothed_u0028_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b((&param_32), (&param_33), (&param_34), (&param_35), (&param_36), (&param_37), (&param_38));
position_3 = _e216;
flow_1 = vec2<f32>(0f, 0f);
let _e218 = traced[1i];
param_39 = _e218;
let _e220 = traced[4i];
param_40 = _e220;
let _e221 = heading_u0028_vf2_u003b_vf2_u003b((&param_39), (&param_40));
let _e223 = traced[4i];
param_41 = _e223;
let _e225 = traced[7i];
param_42 = _e225;
let _e226 = heading_u0028_vf2_u003b_vf2_u003b((&param_41), (&param_42));
param_43 = (_e221 + _e226);
let _e228 = direction_u0028_vf2_u003b((&param_43));
param_44 = _e228;
let _e229 = perpendicular_u0028_vf2_u003b((&param_44));
normal_1 = -(_e229);
depth_1 = 0f;
let _e232 = tile_3.cells;
if (_e232 != 4294967295u) {
i_2 = 0i;
loop {
let _e234 = i_2;
if (_e234 < 9i) {
let _e236 = i_2;
let _e238 = nearby[_e236];
let _e239 = tile_3;
param_45 = _e239;
let _e244 = unnamed_4.SIDES[_e238].cell[1u];
param_46 = _e244;
let _e245 = unpack_flow_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_u1_u003b((&param_45), (&param_46));
let _e248 = flow_1;
flow_1 = (_e248 + (_e245 / vec2(3f)));
continue;
} else {
break;
}
continuing {
let _e250 = i_2;
i_2 = (_e250 + 4i);
}
}
let _e252 = index_2;
let _e253 = tile_3;
param_47 = _e253;
let _e254 = position_3;
param_48 = _e254;
let _e259 = unnamed_4.SIDES[_e252].cell[0u];
param_49 = _e259;
let _e260 = depth_around_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vf2_u003b_u1_u003b((&param_47), (&param_48), (&param_49));
depth_1 = _e260;
}
let _e261 = arc;
let _e263 = arc;
let _e264 = index_2;
let _e268 = unnamed_4.SIDES[_e264].extent;
let _e275 = tile_3.zoom;
arcs_1 = ((vec2<f32>(f32(_e261), f32((_e263 + _e268))) / vec2(256f)) * _e275);
let _e277 = position_3;
let _e279 = tile_3.zoom;
let _e281 = chain_1;
param_50 = _e281;
let _e282 = nth_1;
param_51 = _e282;
let _e283 = arcs_1;
param_52 = _e283;
param_53 = (_e277 * _e279);
let _e284 = normal_1;
param_54 = _e284;
let _e285 = flow_1;
param_55 = _e285;
let _e286 = depth_1;
param_56 = _e286;
param_57 = true;
add_point_u0028_u1_u003b_u1_u003b_vf2_u003b_vf2_u003b_vf2_u003b_vf2_u003b_f1_u003b_b1_u003b((&param_50), (&param_51), (&param_52), (&param_53), (&param_54), (&param_55), (&param_56), (&param_57));
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/silhouette/solid.comp": { bindings: [1, 7, 6, 17, 11, 12], code: `
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
figure: u32,
origin: u32,
}
struct Stroke {
from_: vec2<f32>,
to: vec2<f32>,
first_cut: vec2<f32>,
last_cut: vec2<f32>,
outward: vec2<f32>,
mark: vec2<u32>,
order: u32,
figure: u32,
radius: f32,
depth: f32,
own_depth: f32,
seen: u32,
weight: f32,
color: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct StrokeList {
STROKES: array<Stroke>,
}
struct ChainList {
CHAINS: array<Chain>,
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
POINTS: array<Point>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(17)
var<storage, read_write> unnamed_3: StrokeList;
@group(0) @binding(11)
var<storage, read_write> unnamed_4: ChainList;
@group(0) @binding(12)
var<storage, read_write> unnamed_5: PointList;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn has_room_u0028_u1_u003b_u1_u003b(pool_1: ptr<function, u32>, count: ptr<function, u32>) -> bool {
var param: u32;
var param_1: u32;
let _e7 = (*count);
let _e8 = (*pool_1);
param = _e8;
let _e9 = capacity_u0028_u1_u003b((&param));
if (_e7 > _e9) {
let _e13 = (*pool_1);
let _e16 = atomicOr((&unnamed_1.WORDS[36i]), (1u << u32(_e13)));
}
let _e17 = (*count);
let _e18 = (*pool_1);
param_1 = _e18;
let _e19 = capacity_u0028_u1_u003b((&param_1));
return (_e17 <= _e19);
}
fn take_u0028_u1_u003b_u1_u003b(pool_2: ptr<function, u32>, count_1: ptr<function, u32>) -> u32 {
var first: u32;
var param_2: u32;
var param_3: u32;
let _e7 = (*pool_2);
let _e10 = (*count_1);
let _e11 = atomicAdd((&unnamed_1.WORDS[_e7]), _e10);
first = _e11;
let _e12 = first;
let _e13 = first;
let _e14 = (*count_1);
let _e17 = (*pool_2);
param_2 = _e17;
param_3 = max(_e12, (_e13 + _e14));
let _e18 = has_room_u0028_u1_u003b_u1_u003b((&param_2), (&param_3));
let _e19 = first;
return select(4294967295u, _e19, _e18);
}
fn is_in_frame_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(stroke: ptr<function, Stroke>) -> bool {
var low: vec2<f32>;
var high: vec2<f32>;
var phi_376_: bool;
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
phi_376_ = _e30;
if _e30 {
let _e31 = low;
let _e34 = unnamed.VIEW.size;
phi_376_ = all((_e31 <= _e34));
}
let _e38 = phi_376_;
return _e38;
}
fn add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b(stroke_1: ptr<function, Stroke>) {
var param_4: Stroke;
var index: u32;
var param_5: u32;
var param_6: u32;
let _e9 = (*stroke_1);
param_4 = _e9;
let _e10 = is_in_frame_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_4));
if !(_e10) {
return;
}
param_5 = 17u;
param_6 = 1u;
let _e12 = take_u0028_u1_u003b_u1_u003b((&param_5), (&param_6));
index = _e12;
let _e13 = index;
if (_e13 != 4294967295u) {
let _e15 = index;
let _e16 = (*stroke_1);
unnamed_3.STROKES[_e15].from_ = _e16.from_;
unnamed_3.STROKES[_e15].to = _e16.to;
unnamed_3.STROKES[_e15].first_cut = _e16.first_cut;
unnamed_3.STROKES[_e15].last_cut = _e16.last_cut;
unnamed_3.STROKES[_e15].outward = _e16.outward;
unnamed_3.STROKES[_e15].mark = _e16.mark;
unnamed_3.STROKES[_e15].order = _e16.order;
unnamed_3.STROKES[_e15].figure = _e16.figure;
unnamed_3.STROKES[_e15].radius = _e16.radius;
unnamed_3.STROKES[_e15].depth = _e16.depth;
unnamed_3.STROKES[_e15].own_depth = _e16.own_depth;
unnamed_3.STROKES[_e15].seen = _e16.seen;
unnamed_3.STROKES[_e15].weight = _e16.weight;
unnamed_3.STROKES[_e15].color = _e16.color;
}
return;
}
fn add_stroke_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b(stroke_2: ptr<function, Stroke>, depth: ptr<function, f32>) {
var param_7: Stroke;
let _e3 = (*depth);
(*stroke_2).depth = _e3;
let _e5 = (*depth);
(*stroke_2).own_depth = _e5;
let _e7 = (*stroke_2);
param_7 = _e7;
add_stroke_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b((&param_7));
return;
}
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
var count_2: i32;
var n: i32;
let _e8 = (*chain).count;
count_2 = bitcast<i32>(_e8);
let _e10 = (*point);
let _e12 = (*chain).first_point;
let _e15 = (*steps);
n = (bitcast<i32>((_e10 - _e12)) + _e15);
let _e18 = (*chain).closed;
let _e20 = n;
let _e23 = n;
let _e24 = count_2;
let _e29 = count_2;
let _e31 = n;
n = (_e31 + ((bitcast<i32>(_e18) * (select(0i, 1i, (_e20 < 0i)) - select(0i, 1i, (_e23 >= _e24)))) * _e29));
let _e34 = (*chain).first_point;
let _e35 = n;
let _e36 = count_2;
return (_e34 + bitcast<u32>(clamp(_e35, 0i, (_e36 - 1i))));
}
fn stroke_of_u0028_vu2_u003b(mark: ptr<function, vec2<u32>>) -> Stroke {
let _e8 = (*mark);
let _e9 = which;
let _e12 = figure.pen.radius;
return Stroke(vec2<f32>(0f, 0f), vec2<f32>(0f, 0f), vec2<f32>(0f, 1000000f), vec2<f32>(0f, 1000000f), vec2<f32>(0f, 0f), _e8, 0u, _e9, _e12, 0f, 0f, 0u, 1f, 0u);
}
fn points_in_stroke_u0028_() -> i32 {
let _e5 = figure.pen.radius;
return (1i + i32((_e5 / 16f)));
}
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_8: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_8 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_8));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn is_whole_before_u0028_u1_u003b(pool_3: ptr<function, u32>) -> bool {
let _e7 = atomicLoad((&unnamed_1.WORDS[36i]));
let _e8 = (*pool_3);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_4: ptr<function, u32>) -> u32 {
var param_9: u32;
let _e3 = (*pool_4);
let _e6 = atomicLoad((&unnamed_1.WORDS[_e3]));
let _e7 = (*pool_4);
param_9 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_9));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var index_1: u32;
var param_10: u32;
var param_11: u32;
var chain_1: Chain;
var param_12: u32;
var nth: u32;
var steps_1: u32;
var stroke_3: Stroke;
var param_13: vec2<u32>;
var param_14: Chain;
var param_15: u32;
var param_16: i32;
var param_17: Stroke;
var param_18: f32;
var phi_463_: bool;
let _e22 = thread_index_u0028_();
index_1 = _e22;
let _e23 = index_1;
param_10 = 13u;
let _e24 = count_of_u0028_u1_u003b((&param_10));
let _e25 = (_e23 >= _e24);
phi_463_ = _e25;
if !(_e25) {
param_11 = 15u;
let _e27 = is_whole_before_u0028_u1_u003b((&param_11));
phi_463_ = !(_e27);
}
let _e30 = phi_463_;
if _e30 {
return;
}
let _e31 = index_1;
let _e35 = unnamed_5.POINTS[_e31].chain;
let _e38 = unnamed_4.CHAINS[_e35];
chain_1.first_point = _e38.first_point;
chain_1.count = _e38.count;
chain_1.first_slot = _e38.first_slot;
chain_1.slots = _e38.slots;
chain_1.extent = _e38.extent;
chain_1.key = _e38.key;
chain_1.closed = _e38.closed;
chain_1.hole = _e38.hole;
chain_1.figure = _e38.figure;
chain_1.origin = _e38.origin;
let _e60 = chain_1.figure;
param_12 = _e60;
enter_figure_u0028_u1_u003b((&param_12));
let _e63 = figure.pen.style;
if (_e63 != 2u) {
return;
}
let _e65 = index_1;
let _e67 = chain_1.first_point;
nth = (_e65 - _e67);
let _e69 = points_in_stroke_u0028_();
steps_1 = bitcast<u32>(_e69);
let _e71 = nth;
let _e72 = steps_1;
if ((_e71 % _e72) != 0u) {
return;
}
let _e76 = chain_1.key;
param_13 = vec2<u32>(1u, _e76);
let _e78 = stroke_of_u0028_vu2_u003b((&param_13));
stroke_3 = _e78;
let _e79 = index_1;
let _e83 = unnamed_5.POINTS[_e79].position;
stroke_3.from_ = _e83;
let _e85 = steps_1;
let _e87 = chain_1.count;
let _e88 = nth;
let _e92 = chain_1;
param_14 = _e92;
let _e93 = index_1;
param_15 = _e93;
param_16 = bitcast<i32>(min(_e85, (_e87 - _e88)));
let _e94 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_14), (&param_15), (&param_16));
let _e98 = unnamed_5.POINTS[_e94].position;
stroke_3.to = _e98;
let _e100 = nth;
let _e101 = steps_1;
stroke_3.order = (_e100 / _e101);
let _e104 = index_1;
let _e105 = stroke_3;
param_17 = _e105;
let _e109 = unnamed_5.POINTS[_e104].depth;
param_18 = _e109;
add_stroke_at_u0028_struct_u002d_Stroke_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vu2_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u11_u003b_f1_u003b((&param_17), (&param_18));
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/tracker/claim.comp": { bindings: [1, 7, 6, 12, 11, 16, 13], code: `
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
figure: u32,
origin: u32,
}
struct Candidate {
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
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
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
POINTS: array<Point>,
}
struct ChainList {
CHAINS: array<Chain>,
}
struct Mark {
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
figure: u32,
unused: u32,
}
struct MarkList {
MARKS: array<Mark>,
}
struct CandidateList {
CANDIDATES: array<Candidate>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(12)
var<storage, read_write> unnamed_3: PointList;
var<private> chain_index: u32;
var<private> chain_5: Chain;
@group(0) @binding(11)
var<storage, read_write> unnamed_4: ChainList;
var<private> home: i32;
@group(0) @binding(16)
var<storage, read_write> unnamed_5: MarkList;
@group(0) @binding(13)
var<storage, read_write> unnamed_6: CandidateList;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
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
fn cell_hash_u0028_vi2_u003b(cell: ptr<function, vec2<i32>>) -> u32 {
var param: u32;
let _e8 = (*cell)[0u];
let _e11 = (*cell)[1u];
let _e15 = which;
param = ((bitcast<u32>(_e8) + (8191u * bitcast<u32>(_e11))) + (2654435761u * _e15));
let _e18 = scramble_u0028_u1_u003b((&param));
return _e18;
}
fn first_page_word_u0028_() -> u32 {
var param_1: u32;
param_1 = 1u;
let _e4 = capacity_u0028_u1_u003b((&param_1));
return (48u + (_e4 * 8u));
}
fn first_slot_word_u0028_() -> u32 {
var param_2: u32;
let _e2 = first_page_word_u0028_();
param_2 = 2u;
let _e3 = capacity_u0028_u1_u003b((&param_2));
return (_e2 + _e3);
}
fn first_mark_word_u0028_() -> u32 {
var param_3: u32;
let _e3 = first_slot_word_u0028_();
param_3 = 14u;
let _e4 = capacity_u0028_u1_u003b((&param_3));
return (_e3 + (_e4 * 3u));
}
fn mark_list_u0028_vi2_u003b(cell_1: ptr<function, vec2<i32>>) -> u32 {
var param_4: vec2<i32>;
var param_5: u32;
let _e4 = first_mark_word_u0028_();
let _e5 = (*cell_1);
param_4 = _e5;
let _e6 = cell_hash_u0028_vi2_u003b((&param_4));
param_5 = 16u;
let _e7 = capacity_u0028_u1_u003b((&param_5));
return (_e4 + (_e6 % _e7));
}
fn half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(pen: ptr<function, Pen>) -> f32 {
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
var param_6: Pen;
let _e5 = figure.pen;
param_6 = _e5;
let _e6 = half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_6));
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
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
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
fn position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b(chain_1: ptr<function, Chain>, point_1: ptr<function, u32>, arc: ptr<function, f32>) -> vec2<f32> {
var from_: vec2<f32>;
var param_7: Chain;
var param_8: u32;
var param_9: i32;
var param_10: vec2<f32>;
let _e10 = (*point_1);
let _e14 = unnamed_3.POINTS[_e10].position;
from_ = _e14;
let _e15 = from_;
let _e16 = (*chain_1);
param_7 = _e16;
let _e17 = (*point_1);
param_8 = _e17;
param_9 = 1i;
let _e18 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_7), (&param_8), (&param_9));
let _e22 = unnamed_3.POINTS[_e18].position;
let _e23 = from_;
param_10 = (_e22 - _e23);
let _e25 = direction_u0028_vf2_u003b((&param_10));
let _e26 = (*arc);
let _e27 = (*point_1);
let _e31 = unnamed_3.POINTS[_e27].arc;
return (_e15 + (_e25 * (_e26 - _e31)));
}
fn point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_2: ptr<function, Chain>, arc_1: ptr<function, f32>) -> u32 {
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
let _e44 = unnamed_3.POINTS[min((_e34 + (_e35 * _e36)), _e39)].arc;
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
fn on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_3: ptr<function, Chain>, arc_2: ptr<function, f32>) -> f32 {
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
fn has_room_u0028_u1_u003b_u1_u003b(pool_1: ptr<function, u32>, count_2: ptr<function, u32>) -> bool {
var param_11: u32;
var param_12: u32;
let _e7 = (*count_2);
let _e8 = (*pool_1);
param_11 = _e8;
let _e9 = capacity_u0028_u1_u003b((&param_11));
if (_e7 > _e9) {
let _e13 = (*pool_1);
let _e16 = atomicOr((&unnamed_1.WORDS[36i]), (1u << u32(_e13)));
}
let _e17 = (*count_2);
let _e18 = (*pool_1);
param_12 = _e18;
let _e19 = capacity_u0028_u1_u003b((&param_12));
return (_e17 <= _e19);
}
fn take_u0028_u1_u003b_u1_u003b(pool_2: ptr<function, u32>, count_3: ptr<function, u32>) -> u32 {
var first: u32;
var param_13: u32;
var param_14: u32;
let _e7 = (*pool_2);
let _e10 = (*count_3);
let _e11 = atomicAdd((&unnamed_1.WORDS[_e7]), _e10);
first = _e11;
let _e12 = first;
let _e13 = first;
let _e14 = (*count_3);
let _e17 = (*pool_2);
param_13 = _e17;
param_14 = max(_e12, (_e13 + _e14));
let _e18 = has_room_u0028_u1_u003b_u1_u003b((&param_13), (&param_14));
let _e19 = first;
return select(4294967295u, _e19, _e18);
}
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b(chain_4: ptr<function, Chain>) -> f32 {
let _e2 = (*chain_4).extent;
let _e4 = (*chain_4).slots;
return (_e2 / f32(_e4));
}
fn put_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate: ptr<function, Candidate>) {
var arc_3: f32;
var param_15: Chain;
var index: u32;
var param_16: u32;
var param_17: u32;
var param_18: Chain;
var param_19: f32;
var point_2: u32;
var param_20: Chain;
var param_21: f32;
var position_1: vec2<f32>;
var param_22: Chain;
var param_23: u32;
var param_24: f32;
var next: u32;
var param_25: vec2<f32>;
var param_26: vec2<i32>;
var phi_848_: bool;
var phi_849_: bool;
let _e32 = home;
let _e34 = chain_5;
param_15 = _e34;
let _e35 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_15));
let _e38 = (*candidate).offset;
arc_3 = ((f32(_e32) * _e35) + _e38);
let _e41 = chain_5.closed;
let _e42 = (_e41 == 0u);
phi_849_ = _e42;
if _e42 {
let _e43 = arc_3;
let _e44 = (_e43 < 0f);
phi_848_ = _e44;
if !(_e44) {
let _e46 = arc_3;
let _e48 = chain_5.extent;
phi_848_ = (_e46 > _e48);
}
let _e51 = phi_848_;
phi_849_ = _e51;
}
let _e53 = phi_849_;
if _e53 {
return;
}
param_16 = 16u;
param_17 = 1u;
let _e54 = take_u0028_u1_u003b_u1_u003b((&param_16), (&param_17));
index = _e54;
let _e55 = index;
if (_e55 == 4294967295u) {
return;
}
let _e57 = chain_5;
param_18 = _e57;
let _e58 = arc_3;
param_19 = _e58;
let _e59 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_18), (&param_19));
arc_3 = _e59;
let _e60 = arc_3;
let _e62 = (*candidate).last_arc;
if (abs((_e60 - _e62)) < 0.004f) {
let _e67 = (*candidate).last_arc;
let _e69 = chain_5.extent;
arc_3 = min(_e67, _e69);
}
let _e71 = chain_5;
param_20 = _e71;
let _e72 = arc_3;
param_21 = _e72;
let _e73 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_20), (&param_21));
point_2 = _e73;
let _e74 = chain_5;
param_22 = _e74;
let _e75 = point_2;
param_23 = _e75;
let _e76 = arc_3;
param_24 = _e76;
let _e77 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_22), (&param_23), (&param_24));
position_1 = _e77;
let _e78 = position_1;
param_25 = _e78;
let _e79 = mark_cell_u0028_vf2_u003b((&param_25));
param_26 = _e79;
let _e80 = mark_list_u0028_vi2_u003b((&param_26));
let _e83 = index;
let _e85 = atomicExchange((&unnamed_1.WORDS[_e80]), (_e83 + 1u));
next = _e85;
let _e86 = index;
let _e87 = position_1;
let _e88 = point_2;
let _e92 = unnamed_3.POINTS[_e88].normal;
let _e94 = (*candidate).size;
let _e96 = (*candidate).slide;
let _e98 = (*candidate).rank;
let _e100 = (*candidate).shown;
let _e102 = (*candidate).unrest;
let _e105 = point_2;
let _e109 = unnamed_3.POINTS[_e105].depth;
let _e110 = chain_index;
let _e111 = arc_3;
let _e112 = next;
let _e113 = which;
let _e114 = Mark(_e87, _e92, _e94, _e96, _e98, _e100, 0f, select(0u, 1u, (_e102 >= 1f)), _e109, _e110, _e111, _e112, _e113, 0u);
unnamed_5.MARKS[_e86].position = _e114.position;
unnamed_5.MARKS[_e86].normal = _e114.normal;
unnamed_5.MARKS[_e86].size = _e114.size;
unnamed_5.MARKS[_e86].slide = _e114.slide;
unnamed_5.MARKS[_e86].rank = _e114.rank;
unnamed_5.MARKS[_e86].was_shown = _e114.was_shown;
unnamed_5.MARKS[_e86].shown = _e114.shown;
unnamed_5.MARKS[_e86].hasty = _e114.hasty;
unnamed_5.MARKS[_e86].depth = _e114.depth;
unnamed_5.MARKS[_e86].chain = _e114.chain;
unnamed_5.MARKS[_e86].arc = _e114.arc;
unnamed_5.MARKS[_e86].next_in_grid = _e114.next_in_grid;
unnamed_5.MARKS[_e86].figure = _e114.figure;
unnamed_5.MARKS[_e86].unused = _e114.unused;
return;
}
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn tally_u0028_u1_u003b(word: ptr<function, u32>) -> u32 {
var param_27: u32;
let _e5 = which;
param_27 = _e5;
let _e6 = figure_index_u0028_u1_u003b((&param_27));
let _e9 = (*word);
return ((48u + (_e6 * 8u)) + _e9);
}
fn pace_u0028_() -> f32 {
var param_28: u32;
let _e5 = figure.pace;
param_28 = 6u;
let _e6 = tally_u0028_u1_u003b((&param_28));
let _e9 = atomicLoad((&unnamed_1.WORDS[_e6]));
return max(_e5, bitcast<f32>(_e9));
}
fn put_leaving_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate_1: ptr<function, Candidate>) {
var param_29: Candidate;
var phi_983_: bool;
let _e5 = pace_u0028_();
let _e8 = (*candidate_1).size;
(*candidate_1).size = ((0.33f * _e5) - abs(_e8));
let _e13 = (*candidate_1).size;
let _e14 = (_e13 < -0.05f);
phi_983_ = _e14;
if _e14 {
let _e16 = (*candidate_1).unrest;
phi_983_ = (_e16 < 1f);
}
let _e19 = phi_983_;
if _e19 {
let _e20 = (*candidate_1);
param_29 = _e20;
put_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_29));
}
return;
}
fn candidate_index_u0028_u1_u003b_u1_u003b(slot: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
var param_30: u32;
let _e4 = (*kind);
param_30 = 14u;
let _e5 = capacity_u0028_u1_u003b((&param_30));
let _e7 = (*slot);
return ((_e4 * _e5) + _e7);
}
fn evidence_u0028_u1_u003b(sum: ptr<function, u32>) -> vec2<f32> {
var param_31: u32;
var param_32: u32;
let _e7 = (*sum);
param_31 = (0u + (_e7 * 2u));
let _e10 = tally_u0028_u1_u003b((&param_31));
let _e13 = atomicLoad((&unnamed_1.WORDS[_e10]));
let _e16 = (*sum);
param_32 = ((0u + (_e16 * 2u)) + 1u);
let _e20 = tally_u0028_u1_u003b((&param_32));
let _e23 = atomicLoad((&unnamed_1.WORDS[_e20]));
return vec2<f32>(f32(bitcast<i32>(_e13)), f32(bitcast<i32>(_e23)));
}
fn unseen_motion_u0028_() -> vec2<f32> {
var across: vec2<f32>;
var param_33: u32;
var param_34: u32;
var param_35: u32;
param_33 = 1u;
let _e12 = evidence_u0028_u1_u003b((&param_33));
across = _e12;
let _e13 = across;
param_34 = 0u;
let _e14 = evidence_u0028_u1_u003b((&param_34));
param_35 = 2u;
let _e21 = evidence_u0028_u1_u003b((&param_35));
let _e22 = across;
return (vec2(1f) - (smoothstep(vec2(0.004f), vec2(0.02f), (_e13 / max(_e14, vec2(1f)))) * smoothstep(vec2(0.15f), vec2(0.6f), (vec2(1f) + (_e21 / max(_e22, vec2(1f)))))));
}
fn claim_of_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate_2: ptr<function, Candidate>) -> u32 {
var lot: u32;
var param_36: u32;
let _e14 = (*candidate_2).rank;
let _e16 = (*candidate_2).offset;
param_36 = (_e14 + bitcast<u32>(_e16));
let _e19 = scramble_u0028_u1_u003b((&param_36));
let _e21 = (*candidate_2).last_arc;
lot = (_e19 + (bitcast<u32>(_e21) * 16u));
let _e26 = (*candidate_2).size;
let _e30 = (*candidate_2).unrest;
let _e35 = (*candidate_2).size;
let _e42 = lot;
return (((((select(0u, 8u, (_e26 > 0f)) + select(0u, 4u, (_e30 < 1f))) + select(0u, 2u, (_e35 == 1f))) + 1u) << u32(28i)) | (_e42 >> u32(4i)));
}
fn slot_word_u0028_u1_u003b(slot_1: ptr<function, u32>) -> u32 {
let _e2 = first_slot_word_u0028_();
let _e3 = (*slot_1);
return (_e2 + (_e3 * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_2: ptr<function, u32>, kind_1: ptr<function, u32>) -> u32 {
var param_37: u32;
let _e4 = (*slot_2);
param_37 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_37));
let _e7 = (*kind_1);
return ((_e5 + 1u) + _e7);
}
fn kind_of_u0028_u1_u003b(landing: ptr<function, u32>) -> u32 {
let _e5 = (*landing);
let _e8 = atomicLoad((&unnamed_1.WORDS[37i]));
return select(1u, 0u, (_e5 < _e8));
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_38: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_38 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_38));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn enter_u0028_u1_u003b(slot_3: ptr<function, u32>) {
var param_39: u32;
var param_40: u32;
let _e8 = (*slot_3);
param_39 = _e8;
let _e9 = slot_word_u0028_u1_u003b((&param_39));
let _e12 = atomicLoad((&unnamed_1.WORDS[_e9]));
chain_index = _e12;
let _e13 = chain_index;
let _e16 = unnamed_4.CHAINS[_e13];
chain_5.first_point = _e16.first_point;
chain_5.count = _e16.count;
chain_5.first_slot = _e16.first_slot;
chain_5.slots = _e16.slots;
chain_5.extent = _e16.extent;
chain_5.key = _e16.key;
chain_5.closed = _e16.closed;
chain_5.hole = _e16.hole;
chain_5.figure = _e16.figure;
chain_5.origin = _e16.origin;
let _e37 = (*slot_3);
let _e39 = chain_5.first_slot;
home = bitcast<i32>((_e37 - _e39));
let _e43 = chain_5.figure;
param_40 = _e43;
enter_figure_u0028_u1_u003b((&param_40));
return;
}
fn landing_index_u0028_u1_u003b(landing_1: ptr<function, u32>) -> u32 {
var param_41: u32;
param_41 = 14u;
let _e4 = capacity_u0028_u1_u003b((&param_41));
let _e6 = (*landing_1);
return ((2u * _e4) + _e6);
}
fn is_whole_before_u0028_u1_u003b(pool_3: ptr<function, u32>) -> bool {
let _e7 = atomicLoad((&unnamed_1.WORDS[36i]));
let _e8 = (*pool_3);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_4: ptr<function, u32>) -> u32 {
var param_42: u32;
let _e3 = (*pool_4);
let _e6 = atomicLoad((&unnamed_1.WORDS[_e3]));
let _e7 = (*pool_4);
param_42 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_42));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var landing_2: u32;
var param_43: u32;
var param_44: u32;
var candidate_3: Candidate;
var param_45: u32;
var param_46: u32;
var kind_2: u32;
var param_47: u32;
var wins: bool;
var param_48: u32;
var param_49: u32;
var param_50: Candidate;
var param_51: u32;
var param_52: u32;
var param_53: Candidate;
var phi_1055_: bool;
let _e21 = thread_index_u0028_();
landing_2 = _e21;
let _e22 = landing_2;
param_43 = 15u;
let _e23 = count_of_u0028_u1_u003b((&param_43));
let _e24 = (_e22 >= _e23);
phi_1055_ = _e24;
if !(_e24) {
param_44 = 16u;
let _e26 = is_whole_before_u0028_u1_u003b((&param_44));
phi_1055_ = !(_e26);
}
let _e29 = phi_1055_;
if _e29 {
return;
}
let _e30 = landing_2;
param_45 = _e30;
let _e31 = landing_index_u0028_u1_u003b((&param_45));
let _e34 = unnamed_6.CANDIDATES[_e31];
candidate_3.carried = _e34.carried;
candidate_3.slot = _e34.slot;
candidate_3.offset = _e34.offset;
candidate_3.size = _e34.size;
candidate_3.slide = _e34.slide;
candidate_3.rank = _e34.rank;
candidate_3.shown = _e34.shown;
candidate_3.unrest = _e34.unrest;
candidate_3.fate = _e34.fate;
candidate_3.role = _e34.role;
candidate_3.last_arc = _e34.last_arc;
candidate_3.neighbours = _e34.neighbours;
let _e60 = candidate_3.slot;
if (_e60 == 4294967295u) {
return;
}
let _e63 = candidate_3.slot;
param_46 = _e63;
enter_u0028_u1_u003b((&param_46));
let _e64 = landing_2;
param_47 = _e64;
let _e65 = kind_of_u0028_u1_u003b((&param_47));
kind_2 = _e65;
let _e67 = candidate_3.slot;
param_48 = _e67;
let _e68 = kind_2;
param_49 = _e68;
let _e69 = claim_word_u0028_u1_u003b_u1_u003b((&param_48), (&param_49));
let _e72 = atomicLoad((&unnamed_1.WORDS[_e69]));
let _e73 = candidate_3;
param_50 = _e73;
let _e74 = claim_of_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_50));
wins = (_e72 == _e74);
let _e77 = candidate_3.carried;
let _e78 = unseen_motion_u0028_();
let _e81 = candidate_3.offset;
candidate_3.offset = (_e81 - dot(_e77, _e78));
let _e84 = wins;
if _e84 {
let _e86 = candidate_3.slot;
param_51 = _e86;
let _e87 = kind_2;
param_52 = _e87;
let _e88 = candidate_index_u0028_u1_u003b_u1_u003b((&param_51), (&param_52));
let _e89 = candidate_3;
unnamed_6.CANDIDATES[_e88].carried = _e89.carried;
unnamed_6.CANDIDATES[_e88].slot = _e89.slot;
unnamed_6.CANDIDATES[_e88].offset = _e89.offset;
unnamed_6.CANDIDATES[_e88].size = _e89.size;
unnamed_6.CANDIDATES[_e88].slide = _e89.slide;
unnamed_6.CANDIDATES[_e88].rank = _e89.rank;
unnamed_6.CANDIDATES[_e88].shown = _e89.shown;
unnamed_6.CANDIDATES[_e88].unrest = _e89.unrest;
unnamed_6.CANDIDATES[_e88].fate = _e89.fate;
unnamed_6.CANDIDATES[_e88].role = _e89.role;
unnamed_6.CANDIDATES[_e88].last_arc = _e89.last_arc;
unnamed_6.CANDIDATES[_e88].neighbours = _e89.neighbours;
} else {
let _e116 = kind_2;
if (_e116 == 0u) {
let _e118 = candidate_3;
param_53 = _e118;
put_leaving_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_53));
}
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/tracker/land.comp": { bindings: [1, 7, 6, 11, 12, 16, 13, 14], code: `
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
figure: u32,
origin: u32,
}
struct Candidate {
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
struct Mark {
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
figure: u32,
unused: u32,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct ChainList {
CHAINS: array<Chain>,
}
struct PointList {
POINTS: array<Point>,
}
struct MarkList {
MARKS: array<Mark>,
}
struct CandidateList {
CANDIDATES: array<Candidate>,
}
struct OldMarkList {
OLD_MARKS: array<Mark>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(11)
var<storage, read_write> unnamed_3: ChainList;
@group(0) @binding(12)
var<storage, read_write> unnamed_4: PointList;
var<private> chain_3: Chain;
@group(0) @binding(16)
var<storage, read_write> unnamed_5: MarkList;
@group(0) @binding(13)
var<storage, read_write> unnamed_6: CandidateList;
@group(0) @binding(14)
var<storage> unnamed_7: OldMarkList;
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
fn claim_of_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate: ptr<function, Candidate>) -> u32 {
var lot: u32;
var param: u32;
let _e14 = (*candidate).rank;
let _e16 = (*candidate).offset;
param = (_e14 + bitcast<u32>(_e16));
let _e19 = scramble_u0028_u1_u003b((&param));
let _e21 = (*candidate).last_arc;
lot = (_e19 + (bitcast<u32>(_e21) * 16u));
let _e26 = (*candidate).size;
let _e30 = (*candidate).unrest;
let _e35 = (*candidate).size;
let _e42 = lot;
return (((((select(0u, 8u, (_e26 > 0f)) + select(0u, 4u, (_e30 < 1f))) + select(0u, 2u, (_e35 == 1f))) + 1u) << u32(28i)) | (_e42 >> u32(4i)));
}
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn first_page_word_u0028_() -> u32 {
var param_1: u32;
param_1 = 1u;
let _e4 = capacity_u0028_u1_u003b((&param_1));
return (48u + (_e4 * 8u));
}
fn first_slot_word_u0028_() -> u32 {
var param_2: u32;
let _e2 = first_page_word_u0028_();
param_2 = 2u;
let _e3 = capacity_u0028_u1_u003b((&param_2));
return (_e2 + _e3);
}
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e2 = first_slot_word_u0028_();
let _e3 = (*slot);
return (_e2 + (_e3 * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_1: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
var param_3: u32;
let _e4 = (*slot_1);
param_3 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_3));
let _e7 = (*kind);
return ((_e5 + 1u) + _e7);
}
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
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
var param_4: Chain;
var param_5: u32;
var param_6: i32;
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
param_4 = _e34;
let _e35 = (*point_1);
param_5 = _e35;
param_6 = (_e31 * _e32);
let _e36 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_4), (&param_5), (&param_6));
other = _e36;
let _e37 = most;
let _e38 = other;
let _e42 = unnamed_4.POINTS[_e38].flow;
let _e43 = other;
let _e47 = unnamed_4.POINTS[_e43].normal;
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
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn tally_u0028_u1_u003b(word: ptr<function, u32>) -> u32 {
var param_7: u32;
let _e5 = which;
param_7 = _e5;
let _e6 = figure_index_u0028_u1_u003b((&param_7));
let _e9 = (*word);
return ((48u + (_e6 * 8u)) + _e9);
}
fn add_evidence_u0028_u1_u003b_vf2_u003b(sum: ptr<function, u32>, value: ptr<function, vec2<f32>>) {
var steps_2: vec2<u32>;
var param_8: u32;
var param_9: u32;
let _e12 = (*value);
steps_2 = bitcast<vec2<u32>>(vec2<i32>(round((clamp(_e12, vec2(-64f), vec2(64f)) * 1024f))));
let _e20 = (*sum);
param_8 = (0u + (_e20 * 2u));
let _e23 = tally_u0028_u1_u003b((&param_8));
let _e27 = steps_2[0u];
let _e28 = atomicAdd((&unnamed_1.WORDS[_e23]), _e27);
let _e29 = (*sum);
param_9 = ((0u + (_e29 * 2u)) + 1u);
let _e33 = tally_u0028_u1_u003b((&param_9));
let _e37 = steps_2[1u];
let _e38 = atomicAdd((&unnamed_1.WORDS[_e33]), _e37);
return;
}
fn weigh_evidence_u0028_vf2_u003b_vf2_u003b_f1_u003b(along: ptr<function, vec2<f32>>, across: ptr<function, vec2<f32>>, miss: ptr<function, f32>) {
var whole: vec2<f32>;
var weight: vec2<f32>;
var param_10: u32;
var param_11: vec2<f32>;
var param_12: u32;
var param_13: vec2<f32>;
var param_14: u32;
var param_15: vec2<f32>;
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
param_10 = 0u;
param_11 = (_e31 * _e32);
add_evidence_u0028_u1_u003b_vf2_u003b((&param_10), (&param_11));
let _e34 = (*across);
let _e35 = (*across);
let _e37 = weight;
param_12 = 1u;
param_13 = ((_e34 * _e35) * _e37);
add_evidence_u0028_u1_u003b_vf2_u003b((&param_12), (&param_13));
let _e39 = (*across);
let _e40 = (*miss);
let _e42 = weight;
param_14 = 2u;
param_15 = ((_e39 * _e40) * _e42);
add_evidence_u0028_u1_u003b_vf2_u003b((&param_14), (&param_15));
return;
}
fn perpendicular_u0028_vf2_u003b(v: ptr<function, vec2<f32>>) -> vec2<f32> {
let _e4 = (*v)[1u];
let _e7 = (*v)[0u];
return vec2<f32>(-(_e4), _e7);
}
fn turned_u0028_vf2_u003b_vf2_u003b(v_1: ptr<function, vec2<f32>>, factor: ptr<function, vec2<f32>>) -> vec2<f32> {
var param_16: vec2<f32>;
let _e5 = (*v_1);
let _e7 = (*factor)[0u];
let _e9 = (*v_1);
param_16 = _e9;
let _e10 = perpendicular_u0028_vf2_u003b((&param_16));
let _e12 = (*factor)[1u];
return ((_e5 * _e7) + (_e10 * _e12));
}
fn moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b(motion: ptr<function, Motion>, point_2: ptr<function, vec2<f32>>) -> vec2<f32> {
var param_17: vec2<f32>;
var param_18: vec2<f32>;
let _e5 = (*motion).to;
let _e6 = (*point_2);
let _e8 = (*motion).from_;
param_17 = (_e6 - _e8);
let _e11 = (*motion).factor;
param_18 = _e11;
let _e12 = turned_u0028_vf2_u003b_vf2_u003b((&param_17), (&param_18));
return (_e5 + _e12);
}
fn unrest_at_u0028_struct_u002d_Point_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vf2_u003b_vf2_u003b(point_3: ptr<function, Point>, landed: ptr<function, vec2<f32>>, was: ptr<function, vec2<f32>>) -> f32 {
var on_screen: f32;
var on_body: f32;
var param_19: Motion;
var param_20: vec2<f32>;
var limb: f32;
let _e12 = (*landed);
let _e13 = (*was);
let _e16 = (*point_3).normal;
on_screen = abs(dot((_e12 - _e13), _e16));
let _e20 = figure.back;
param_19 = _e20;
let _e21 = (*landed);
param_20 = _e21;
let _e22 = moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b((&param_19), (&param_20));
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
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b(chain_1: ptr<function, Chain>) -> f32 {
let _e2 = (*chain_1).extent;
let _e4 = (*chain_1).slots;
return (_e2 / f32(_e4));
}
fn on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_2: ptr<function, Chain>, arc: ptr<function, f32>) -> f32 {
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
var param_21: Chain;
var param_22: u32;
var param_23: i32;
var from_1: vec2<f32>;
var to_1: vec2<f32>;
var param_24: Chain;
var param_25: u32;
var param_26: i32;
var t: f32;
var param_27: vec2<f32>;
var param_28: vec2<f32>;
var param_29: vec2<f32>;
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
param_21 = _e30;
let _e31 = middle;
param_22 = _e31;
let _e32 = i_1;
param_23 = _e32;
let _e33 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_21), (&param_22), (&param_23));
start = _e33;
let _e34 = start;
let _e38 = unnamed_4.POINTS[_e34].before;
from_1 = _e38;
let _e39 = i_1;
let _e41 = chain_3;
param_24 = _e41;
let _e42 = middle;
param_25 = _e42;
param_26 = (_e39 + 1i);
let _e43 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_24), (&param_25), (&param_26));
let _e47 = unnamed_4.POINTS[_e43].before;
to_1 = _e47;
let _e48 = from_1;
param_27 = _e48;
let _e49 = to_1;
param_28 = _e49;
let _e50 = (*position);
param_29 = _e50;
let _e51 = nearest_share_u0028_vf2_u003b_vf2_u003b_vf2_u003b((&param_27), (&param_28), (&param_29));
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
let _e15 = unnamed_4.POINTS[_e11].chain;
let _e19 = unnamed_3.CHAINS[_e15].key;
key = _e19;
let _e20 = (*other_1);
let _e24 = unnamed_4.POINTS[_e20].chain;
let _e28 = unnamed_3.CHAINS[_e24].key;
other_key = _e28;
let _e29 = key;
let _e30 = other_key;
if (_e29 != _e30) {
let _e32 = key;
let _e33 = other_key;
local_1 = (_e32 < _e33);
} else {
let _e35 = (*point_6);
let _e39 = unnamed_4.POINTS[_e35].arc;
let _e40 = (*other_1);
let _e44 = unnamed_4.POINTS[_e40].arc;
local_1 = (_e39 < _e44);
}
let _e46 = local_1;
return _e46;
}
fn search_radius_u0028_() -> f32 {
let _e6 = figure.pen.period;
let _e10 = unnamed.VIEW.size[1u];
return max(_e6, (_e10 / 90f));
}
fn point_cell_u0028_vf2_u003b(position_1: ptr<function, vec2<f32>>) -> vec2<i32> {
let _e1 = (*position_1);
let _e2 = search_radius_u0028_();
return vec2<i32>(floor((_e1 / vec2(_e2))));
}
fn cell_hash_u0028_vi2_u003b(cell: ptr<function, vec2<i32>>) -> u32 {
var param_30: u32;
let _e8 = (*cell)[0u];
let _e11 = (*cell)[1u];
let _e15 = which;
param_30 = ((bitcast<u32>(_e8) + (8191u * bitcast<u32>(_e11))) + (2654435761u * _e15));
let _e18 = scramble_u0028_u1_u003b((&param_30));
return _e18;
}
fn first_mark_word_u0028_() -> u32 {
var param_31: u32;
let _e3 = first_slot_word_u0028_();
param_31 = 14u;
let _e4 = capacity_u0028_u1_u003b((&param_31));
return (_e3 + (_e4 * 3u));
}
fn first_point_word_u0028_() -> u32 {
var param_32: u32;
let _e2 = first_mark_word_u0028_();
param_32 = 16u;
let _e3 = capacity_u0028_u1_u003b((&param_32));
return (_e2 + _e3);
}
fn point_list_u0028_vi2_u003b(cell_1: ptr<function, vec2<i32>>) -> u32 {
var param_33: vec2<i32>;
var param_34: u32;
let _e5 = first_point_word_u0028_();
let _e6 = (*cell_1);
param_33 = _e6;
let _e7 = cell_hash_u0028_vi2_u003b((&param_33));
param_34 = 13u;
let _e8 = capacity_u0028_u1_u003b((&param_34));
return (_e5 + (_e7 % (_e8 / 4u)));
}
fn nearest_point_u0028_vf2_u003b_vf2_u003b(position_2: ptr<function, vec2<f32>>, normal: ptr<function, vec2<f32>>) -> u32 {
var least_1: f32;
var best: u32;
var place: vec2<f32>;
var within: vec2<f32>;
var link: u32;
var cell_2: u32;
var visited: vec2<i32>;
var turn: u32;
var param_35: u32;
var way: vec2<f32>;
var away_1: vec2<f32>;
var param_36: vec2<i32>;
var point_7: Point;
var apart: vec2<f32>;
var param_37: vec2<f32>;
var agreement: f32;
var cost: f32;
var is_own: bool;
var param_38: vec2<f32>;
var param_39: u32;
var param_40: u32;
var phi_813_: bool;
var phi_957_: bool;
var phi_966_: bool;
var phi_982_: bool;
var phi_983_: bool;
let _e42 = search_radius_u0028_();
least_1 = _e42;
best = 4294967295u;
let _e43 = (*position_2);
let _e44 = search_radius_u0028_();
place = (_e43 / vec2(_e44));
let _e47 = place;
within = fract(_e47);
link = 0u;
cell_2 = 0u;
visited = vec2<i32>(0i, 0i);
turn = 0u;
loop {
let _e49 = turn;
param_35 = 13u;
let _e51 = capacity_u0028_u1_u003b((&param_35));
let _e52 = ((_e49 / 9u) < _e51);
phi_813_ = _e52;
if _e52 {
let _e53 = link;
let _e55 = cell_2;
phi_813_ = ((_e53 != 0u) || (_e55 < 9u));
}
let _e59 = phi_813_;
if _e59 {
let _e60 = link;
if (_e60 == 0u) {
let _e62 = cell_2;
let _e63 = cell_2;
let _e73 = within;
way = ((vec2<f32>(((vec2<u32>(_e62, (_e63 / 3u)) + vec2(1u)) % vec2(3u))) - vec2(1f)) * ((step(vec2(0.5f), _e73) * 2f) - vec2(1f)));
let _e80 = way;
let _e82 = way;
let _e85 = within;
let _e89 = search_radius_u0028_();
away_1 = ((abs(_e80) * abs((max(_e82, vec2(0f)) - _e85))) * _e89);
let _e91 = place;
let _e93 = way;
visited = vec2<i32>((floor(_e91) + _e93));
let _e96 = away_1;
let _e98 = least_1;
if (length(_e96) <= (_e98 + 3f)) {
let _e101 = visited;
param_36 = _e101;
let _e102 = point_list_u0028_vi2_u003b((&param_36));
let _e105 = atomicLoad((&unnamed_1.WORDS[_e102]));
link = _e105;
}
let _e106 = cell_2;
cell_2 = (_e106 + u32(1i));
continue;
}
let _e109 = link;
let _e114 = unnamed_4.POINTS[(max(_e109, 1u) - 1u)];
point_7.position = _e114.position;
point_7.normal = _e114.normal;
point_7.flow = _e114.flow;
point_7.before = _e114.before;
point_7.arc = _e114.arc;
point_7.depth = _e114.depth;
point_7.chain = _e114.chain;
point_7.next_in_grid = _e114.next_in_grid;
let _e131 = (*position_2);
let _e133 = point_7.before;
let _e136 = point_7.normal;
let _e138 = point_7.normal;
param_37 = _e138;
let _e139 = perpendicular_u0028_vf2_u003b((&param_37));
apart = abs(((_e131 - _e133) * mat2x2<f32>(vec2<f32>(_e136.x, _e136.y), vec2<f32>(_e139.x, _e139.y))));
let _e150 = point_7.normal;
let _e151 = (*normal);
agreement = dot(_e150, _e151);
let _e154 = apart[0u];
let _e156 = apart[1u];
let _e159 = apart[1u];
let _e164 = agreement;
cost = (length(vec2<f32>(_e154, max((_e156 - 3f), (_e159 * 0.1f)))) + ((1f - _e164) * 2f));
let _e168 = agreement;
let _e170 = cost;
let _e171 = least_1;
let _e173 = ((_e168 >= -0.5f) && (_e170 <= _e171));
phi_957_ = _e173;
if _e173 {
let _e175 = point_7.before;
param_38 = _e175;
let _e176 = point_cell_u0028_vf2_u003b((&param_38));
let _e177 = visited;
phi_957_ = all((_e176 == _e177));
}
let _e181 = phi_957_;
phi_966_ = _e181;
if _e181 {
let _e183 = point_7.chain;
let _e187 = unnamed_3.CHAINS[_e183].figure;
let _e188 = which;
phi_966_ = (_e187 == _e188);
}
let _e191 = phi_966_;
is_own = _e191;
let _e192 = is_own;
phi_983_ = _e192;
if _e192 {
let _e193 = cost;
let _e194 = least_1;
let _e195 = (_e193 < _e194);
phi_982_ = _e195;
if !(_e195) {
let _e197 = link;
param_39 = (_e197 - 1u);
let _e199 = best;
param_40 = _e199;
let _e200 = is_earlier_u0028_u1_u003b_u1_u003b((&param_39), (&param_40));
phi_982_ = _e200;
}
let _e202 = phi_982_;
phi_983_ = _e202;
}
let _e204 = phi_983_;
if _e204 {
let _e205 = cost;
least_1 = _e205;
let _e206 = link;
best = (_e206 - 1u);
}
let _e209 = point_7.next_in_grid;
link = _e209;
continue;
} else {
break;
}
continuing {
let _e210 = turn;
turn = (_e210 + u32(1i));
}
}
let _e213 = best;
return _e213;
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
fn has_room_u0028_u1_u003b_u1_u003b(pool_1: ptr<function, u32>, count_1: ptr<function, u32>) -> bool {
var param_41: u32;
var param_42: u32;
let _e7 = (*count_1);
let _e8 = (*pool_1);
param_41 = _e8;
let _e9 = capacity_u0028_u1_u003b((&param_41));
if (_e7 > _e9) {
let _e13 = (*pool_1);
let _e16 = atomicOr((&unnamed_1.WORDS[36i]), (1u << u32(_e13)));
}
let _e17 = (*count_1);
let _e18 = (*pool_1);
param_42 = _e18;
let _e19 = capacity_u0028_u1_u003b((&param_42));
return (_e17 <= _e19);
}
fn take_u0028_u1_u003b_u1_u003b(pool_2: ptr<function, u32>, count_2: ptr<function, u32>) -> u32 {
var first: u32;
var param_43: u32;
var param_44: u32;
let _e7 = (*pool_2);
let _e10 = (*count_2);
let _e11 = atomicAdd((&unnamed_1.WORDS[_e7]), _e10);
first = _e11;
let _e12 = first;
let _e13 = first;
let _e14 = (*count_2);
let _e17 = (*pool_2);
param_43 = _e17;
param_44 = max(_e12, (_e13 + _e14));
let _e18 = has_room_u0028_u1_u003b_u1_u003b((&param_43), (&param_44));
let _e19 = first;
return select(4294967295u, _e19, _e18);
}
fn undone_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b(motion_1: ptr<function, Motion>) -> Motion {
let _e3 = (*motion_1).to;
let _e5 = (*motion_1).from_;
let _e7 = (*motion_1).factor;
let _e10 = (*motion_1).factor;
let _e12 = (*motion_1).factor;
return Motion(_e3, _e5, ((_e7 * vec2<f32>(1f, -1f)) / vec2(dot(_e10, _e12))));
}
fn coast_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b(mark: ptr<function, Mark>) {
var param_45: Motion;
var param_46: Motion;
var param_47: vec2<f32>;
var param_48: Motion;
var param_49: vec2<f32>;
var param_50: vec2<f32>;
var param_51: vec2<f32>;
var index: u32;
var param_52: u32;
var param_53: u32;
let _e17 = figure.back;
param_45 = _e17;
let _e18 = undone_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b((&param_45));
param_46 = _e18;
let _e20 = (*mark).position;
param_47 = _e20;
let _e21 = moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b((&param_46), (&param_47));
(*mark).position = _e21;
let _e24 = figure.back;
param_48 = _e24;
let _e25 = undone_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b((&param_48));
param_49 = _e25.factor;
let _e27 = direction_u0028_vf2_u003b((&param_49));
let _e29 = (*mark).normal;
param_50 = _e29;
param_51 = _e27;
let _e30 = turned_u0028_vf2_u003b_vf2_u003b((&param_50), (&param_51));
(*mark).normal = _e30;
(*mark).chain = 4294967295u;
param_52 = 16u;
param_53 = 1u;
let _e33 = take_u0028_u1_u003b_u1_u003b((&param_52), (&param_53));
index = _e33;
let _e34 = index;
if (_e34 != 4294967295u) {
let _e36 = index;
let _e37 = (*mark);
unnamed_5.MARKS[_e36].position = _e37.position;
unnamed_5.MARKS[_e36].normal = _e37.normal;
unnamed_5.MARKS[_e36].size = _e37.size;
unnamed_5.MARKS[_e36].slide = _e37.slide;
unnamed_5.MARKS[_e36].rank = _e37.rank;
unnamed_5.MARKS[_e36].was_shown = _e37.was_shown;
unnamed_5.MARKS[_e36].shown = _e37.shown;
unnamed_5.MARKS[_e36].hasty = _e37.hasty;
unnamed_5.MARKS[_e36].depth = _e37.depth;
unnamed_5.MARKS[_e36].chain = _e37.chain;
unnamed_5.MARKS[_e36].arc = _e37.arc;
unnamed_5.MARKS[_e36].next_in_grid = _e37.next_in_grid;
unnamed_5.MARKS[_e36].figure = _e37.figure;
unnamed_5.MARKS[_e36].unused = _e37.unused;
}
return;
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_54: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_54 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_54));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn kind_of_u0028_u1_u003b(landing: ptr<function, u32>) -> u32 {
let _e5 = (*landing);
let _e8 = atomicLoad((&unnamed_1.WORDS[37i]));
return select(1u, 0u, (_e5 < _e8));
}
fn landing_index_u0028_u1_u003b(landing_1: ptr<function, u32>) -> u32 {
var param_55: u32;
param_55 = 14u;
let _e4 = capacity_u0028_u1_u003b((&param_55));
let _e6 = (*landing_1);
return ((2u * _e4) + _e6);
}
fn is_whole_before_u0028_u1_u003b(pool_3: ptr<function, u32>) -> bool {
let _e7 = atomicLoad((&unnamed_1.WORDS[36i]));
let _e8 = (*pool_3);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_4: ptr<function, u32>) -> u32 {
var param_56: u32;
let _e3 = (*pool_4);
let _e6 = atomicLoad((&unnamed_1.WORDS[_e3]));
let _e7 = (*pool_4);
param_56 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_56));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var landing_2: u32;
var param_57: u32;
var param_58: u32;
var param_59: u32;
var kind_1: u32;
var param_60: u32;
var mark_1: Mark;
var param_61: u32;
var param_62: u32;
var local_3: bool;
var param_63: u32;
var param_64: Mark;
var position_3: vec2<f32>;
var local_4: vec2<f32>;
var param_65: Motion;
var param_66: vec2<f32>;
var index_1: u32;
var param_67: vec2<f32>;
var param_68: vec2<f32>;
var param_69: vec2<f32>;
var param_70: vec2<f32>;
var param_71: vec2<f32>;
var share_1: f32;
var param_72: u32;
var param_73: vec2<f32>;
var point_8: Point;
var next: Point;
var param_74: Chain;
var param_75: u32;
var param_76: i32;
var miss_1: vec2<f32>;
var drift: f32;
var param_77: vec2<f32>;
var param_78: vec2<f32>;
var param_79: vec2<f32>;
var param_80: vec2<f32>;
var arc_1: f32;
var local_5: f32;
var param_81: Chain;
var param_82: f32;
var param_83: Chain;
var param_84: f32;
var carried: mat2x2<f32>;
var param_85: vec2<f32>;
var slot_2: u32;
var param_86: Chain;
var candidate_1: Candidate;
var param_87: Chain;
var param_88: vec2<f32>;
var param_89: Point;
var param_90: vec2<f32>;
var param_91: vec2<f32>;
var param_92: u32;
var param_93: vec2<f32>;
var param_94: vec2<f32>;
var param_95: f32;
var most_1: f32;
var param_96: u32;
var param_97: u32;
var param_98: u32;
var param_99: u32;
var param_100: Candidate;
var phi_1316_: bool;
var phi_1423_: bool;
var phi_1586_: bool;
var phi_1613_: bool;
var phi_1660_: bool;
var phi_1661_: bool;
var phi_1696_: bool;
let _e89 = thread_index_u0028_();
landing_2 = _e89;
let _e90 = landing_2;
param_57 = 15u;
let _e91 = count_of_u0028_u1_u003b((&param_57));
let _e92 = (_e90 >= _e91);
phi_1316_ = _e92;
if !(_e92) {
param_58 = 0u;
let _e94 = is_whole_before_u0028_u1_u003b((&param_58));
phi_1316_ = !(_e94);
}
let _e97 = phi_1316_;
if _e97 {
return;
}
let _e98 = landing_2;
param_59 = _e98;
let _e99 = landing_index_u0028_u1_u003b((&param_59));
unnamed_6.CANDIDATES[_e99].slot = 4294967295u;
let _e103 = landing_2;
param_60 = _e103;
let _e104 = kind_of_u0028_u1_u003b((&param_60));
kind_1 = _e104;
let _e105 = kind_1;
if (_e105 == 0u) {
let _e107 = landing_2;
let _e110 = unnamed_7.OLD_MARKS[_e107];
mark_1.position = _e110.position;
mark_1.normal = _e110.normal;
mark_1.size = _e110.size;
mark_1.slide = _e110.slide;
mark_1.rank = _e110.rank;
mark_1.was_shown = _e110.was_shown;
mark_1.shown = _e110.shown;
mark_1.hasty = _e110.hasty;
mark_1.depth = _e110.depth;
mark_1.chain = _e110.chain;
mark_1.arc = _e110.arc;
mark_1.next_in_grid = _e110.next_in_grid;
mark_1.figure = _e110.figure;
mark_1.unused = _e110.unused;
} else {
let _e139 = landing_2;
let _e142 = atomicLoad((&unnamed_1.WORDS[37i]));
let _e146 = unnamed_7.OLD_MARKS[(_e139 - _e142)];
mark_1.position = _e146.position;
mark_1.normal = _e146.normal;
mark_1.size = _e146.size;
mark_1.slide = _e146.slide;
mark_1.rank = _e146.rank;
mark_1.was_shown = _e146.was_shown;
mark_1.shown = _e146.shown;
mark_1.hasty = _e146.hasty;
mark_1.depth = _e146.depth;
mark_1.chain = _e146.chain;
mark_1.arc = _e146.arc;
mark_1.next_in_grid = _e146.next_in_grid;
mark_1.figure = _e146.figure;
mark_1.unused = _e146.unused;
}
let _e176 = mark_1.figure;
param_61 = 0u;
let _e178 = capacity_u0028_u1_u003b((&param_61));
let _e179 = ((_e176 / 16u) >= _e178);
phi_1423_ = _e179;
if !(_e179) {
let _e182 = mark_1.figure;
let _e186 = unnamed.VIEW.rows;
phi_1423_ = ((_e182 % 16u) >= _e186);
}
let _e189 = phi_1423_;
if _e189 {
return;
}
let _e191 = mark_1.figure;
param_62 = _e191;
enter_figure_u0028_u1_u003b((&param_62));
let _e192 = kind_1;
if (_e192 == 0u) {
let _e195 = figure.fresh;
local_3 = (_e195 != 0u);
} else {
let _e198 = figure.guided;
local_3 = (_e198 == 0u);
}
let _e200 = local_3;
if _e200 {
return;
}
param_63 = 16u;
let _e201 = is_whole_before_u0028_u1_u003b((&param_63));
if !(_e201) {
let _e203 = kind_1;
if (_e203 == 0u) {
let _e205 = mark_1;
param_64 = _e205;
coast_u0028_struct_u002d_Mark_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_64));
}
return;
}
let _e206 = kind_1;
if (_e206 == 0u) {
let _e209 = mark_1.position;
local_4 = _e209;
} else {
let _e211 = figure.onward;
param_65 = _e211;
let _e213 = mark_1.position;
param_66 = _e213;
let _e214 = moved_u0028_struct_u002d_Motion_u002d_vf2_u002d_vf2_u002d_vf21_u003b_vf2_u003b((&param_65), (&param_66));
local_4 = _e214;
}
let _e215 = local_4;
position_3 = _e215;
let _e218 = figure.back.factor;
param_67 = _e218;
let _e219 = direction_u0028_vf2_u003b((&param_67));
let _e222 = mark_1.normal;
param_68 = _e222;
param_69 = (_e219 * vec2<f32>(1f, -1f));
let _e223 = turned_u0028_vf2_u003b_vf2_u003b((&param_68), (&param_69));
let _e224 = position_3;
param_70 = _e224;
param_71 = _e223;
let _e225 = nearest_point_u0028_vf2_u003b_vf2_u003b((&param_70), (&param_71));
index_1 = _e225;
let _e226 = index_1;
if (_e226 == 4294967295u) {
return;
}
let _e228 = index_1;
let _e232 = unnamed_4.POINTS[_e228].chain;
let _e235 = unnamed_3.CHAINS[_e232];
chain_3.first_point = _e235.first_point;
chain_3.count = _e235.count;
chain_3.first_slot = _e235.first_slot;
chain_3.slots = _e235.slots;
chain_3.extent = _e235.extent;
chain_3.key = _e235.key;
chain_3.closed = _e235.closed;
chain_3.hole = _e235.hole;
chain_3.figure = _e235.figure;
chain_3.origin = _e235.origin;
let _e256 = index_1;
param_72 = _e256;
let _e257 = position_3;
param_73 = _e257;
let _e258 = refine_u0028_u1_u003b_vf2_u003b((&param_72), (&param_73));
let _e259 = param_72;
index_1 = _e259;
share_1 = _e258;
let _e260 = index_1;
let _e263 = unnamed_4.POINTS[_e260];
point_8.position = _e263.position;
point_8.normal = _e263.normal;
point_8.flow = _e263.flow;
point_8.before = _e263.before;
point_8.arc = _e263.arc;
point_8.depth = _e263.depth;
point_8.chain = _e263.chain;
point_8.next_in_grid = _e263.next_in_grid;
let _e280 = chain_3;
param_74 = _e280;
let _e281 = index_1;
param_75 = _e281;
param_76 = 1i;
let _e282 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_74), (&param_75), (&param_76));
let _e285 = unnamed_4.POINTS[_e282];
next.position = _e285.position;
next.normal = _e285.normal;
next.flow = _e285.flow;
next.before = _e285.before;
next.arc = _e285.arc;
next.depth = _e285.depth;
next.chain = _e285.chain;
next.next_in_grid = _e285.next_in_grid;
let _e302 = kind_1;
let _e303 = (_e302 == 1u);
phi_1586_ = _e303;
if _e303 {
let _e305 = point_8.normal;
let _e307 = mark_1.normal;
phi_1586_ = (dot(_e305, _e307) < 0.6f);
}
let _e311 = phi_1586_;
if _e311 {
return;
}
let _e313 = point_8.before;
let _e315 = next.before;
let _e316 = share_1;
let _e319 = position_3;
miss_1 = (mix(_e313, _e315, vec2(_e316)) - _e319);
let _e322 = mark_1.shown;
let _e323 = (_e322 < 0f);
phi_1613_ = _e323;
if _e323 {
let _e324 = miss_1;
let _e328 = mark_1.shown;
phi_1613_ = (max(length(_e324), 0.000001f) > -(_e328));
}
let _e332 = phi_1613_;
if _e332 {
return;
}
let _e333 = miss_1;
let _e335 = point_8.normal;
param_77 = _e335;
let _e338 = figure.back.factor;
param_78 = _e338;
let _e339 = turned_u0028_vf2_u003b_vf2_u003b((&param_77), (&param_78));
param_79 = _e339;
let _e340 = direction_u0028_vf2_u003b((&param_79));
param_80 = _e340;
let _e341 = perpendicular_u0028_vf2_u003b((&param_80));
drift = dot(_e333, _e341);
let _e344 = point_8.arc;
let _e345 = share_1;
let _e347 = point_8.position;
let _e349 = next.position;
arc_1 = (_e344 + (_e345 * distance(_e347, _e349)));
let _e354 = chain_3.closed;
let _e355 = (_e354 == 0u);
phi_1661_ = _e355;
if _e355 {
let _e356 = arc_1;
let _e357 = drift;
let _e359 = ((_e356 - _e357) < 0f);
phi_1660_ = _e359;
if !(_e359) {
let _e361 = arc_1;
let _e362 = drift;
let _e365 = chain_3.extent;
phi_1660_ = ((_e361 - _e362) > _e365);
}
let _e368 = phi_1660_;
phi_1661_ = _e368;
}
let _e370 = phi_1661_;
if _e370 {
return;
}
let _e372 = figure.march;
let _e373 = kind_1;
if (_e373 == 0u) {
local_5 = 1f;
} else {
let _e377 = unnamed.VIEW.steering;
local_5 = -(f32(_e377));
}
let _e380 = local_5;
let _e382 = drift;
let _e385 = arc_1;
arc_1 = (_e385 + ((_e372 * _e380) - clamp(_e382, -0.5f, 0.5f)));
let _e388 = chain_3.closed;
let _e389 = (_e388 == 0u);
phi_1696_ = _e389;
if _e389 {
let _e390 = arc_1;
let _e391 = chain_3;
param_81 = _e391;
let _e392 = arc_1;
param_82 = _e392;
let _e393 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_81), (&param_82));
phi_1696_ = (_e390 != _e393);
}
let _e396 = phi_1696_;
if _e396 {
return;
}
let _e397 = chain_3;
param_83 = _e397;
let _e398 = arc_1;
param_84 = _e398;
let _e399 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_83), (&param_84));
arc_1 = _e399;
let _e401 = point_8.position;
let _e404 = figure.back.from_;
param_85 = (_e401 - _e404);
let _e406 = perpendicular_u0028_vf2_u003b((&param_85));
let _e408 = figure.roll;
let _e409 = (_e406 * _e408);
let _e411 = point_8.flow;
carried = mat2x2<f32>(vec2<f32>(_e409.x, _e409.y), vec2<f32>(_e411.x, _e411.y));
let _e419 = arc_1;
let _e420 = chain_3;
param_86 = _e420;
let _e421 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_86));
let _e425 = chain_3.slots;
slot_2 = min(u32((_e419 / _e421)), (_e425 - 1u));
let _e429 = chain_3.first_slot;
let _e430 = slot_2;
let _e432 = arc_1;
let _e433 = slot_2;
let _e435 = chain_3;
param_87 = _e435;
let _e436 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_87));
let _e440 = mark_1.size;
let _e442 = mark_1.slide;
let _e444 = mark_1.rank;
let _e446 = mark_1.shown;
let _e448 = mark_1.arc;
candidate_1 = Candidate(vec2<f32>(0f, 0f), (_e429 + _e430), (_e432 - (f32(_e433) * _e436)), _e440, _e442, _e444, _e446, 0f, 0u, 0u, _e448, vec2<i32>(0i, 0i));
let _e450 = kind_1;
if (_e450 == 0u) {
let _e453 = point_8.normal;
param_88 = _e453;
let _e454 = perpendicular_u0028_vf2_u003b((&param_88));
let _e455 = carried;
candidate_1.carried = (_e454 * _e455);
let _e459 = point_8.position;
let _e461 = next.position;
let _e462 = share_1;
let _e465 = point_8;
param_89 = _e465;
param_90 = mix(_e459, _e461, vec2(_e462));
let _e466 = position_3;
param_91 = _e466;
let _e467 = unrest_at_u0028_struct_u002d_Point_u002d_vf2_u002d_vf2_u002d_vf2_u002d_vf2_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vf2_u003b_vf2_u003b((&param_89), (&param_90), (&param_91));
candidate_1.unrest = _e467;
param_92 = 6u;
let _e469 = tally_u0028_u1_u003b((&param_92));
let _e473 = candidate_1.unrest;
let _e476 = atomicMax((&unnamed_1.WORDS[_e469]), bitcast<u32>(min(_e473, 1f)));
let _e478 = point_8.normal;
let _e479 = carried;
let _e481 = miss_1;
let _e483 = mark_1.normal;
let _e486 = candidate_1.carried;
param_93 = _e486;
param_94 = (_e478 * _e479);
param_95 = dot(_e481, _e483);
weigh_evidence_u0028_vf2_u003b_vf2_u003b_f1_u003b((&param_93), (&param_94), (&param_95));
let _e487 = stride_u0028_();
let _e489 = index_1;
param_96 = _e489;
let _e490 = flow_across_u0028_u1_u003b((&param_96));
let _e493 = figure.rigid;
most_1 = (((0.03f * _e487) + _e490) + (_e493 * 1000000f));
let _e498 = candidate_1.carried[1u];
let _e501 = candidate_1.carried[1u];
let _e502 = most_1;
let _e504 = most_1;
let _e508 = candidate_1.offset;
candidate_1.offset = (_e508 - (_e498 - clamp(_e501, -(_e502), _e504)));
let _e513 = candidate_1.carried[1u];
let _e514 = most_1;
let _e516 = most_1;
candidate_1.carried[1u] = clamp(_e513, -(_e514), _e516);
}
let _e520 = landing_2;
param_97 = _e520;
let _e521 = landing_index_u0028_u1_u003b((&param_97));
let _e522 = candidate_1;
unnamed_6.CANDIDATES[_e521].carried = _e522.carried;
unnamed_6.CANDIDATES[_e521].slot = _e522.slot;
unnamed_6.CANDIDATES[_e521].offset = _e522.offset;
unnamed_6.CANDIDATES[_e521].size = _e522.size;
unnamed_6.CANDIDATES[_e521].slide = _e522.slide;
unnamed_6.CANDIDATES[_e521].rank = _e522.rank;
unnamed_6.CANDIDATES[_e521].shown = _e522.shown;
unnamed_6.CANDIDATES[_e521].unrest = _e522.unrest;
unnamed_6.CANDIDATES[_e521].fate = _e522.fate;
unnamed_6.CANDIDATES[_e521].role = _e522.role;
unnamed_6.CANDIDATES[_e521].last_arc = _e522.last_arc;
unnamed_6.CANDIDATES[_e521].neighbours = _e522.neighbours;
let _e550 = candidate_1.slot;
param_98 = _e550;
let _e551 = kind_1;
param_99 = _e551;
let _e552 = claim_word_u0028_u1_u003b_u1_u003b((&param_98), (&param_99));
let _e555 = candidate_1;
param_100 = _e555;
let _e556 = claim_of_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_100));
let _e557 = atomicMax((&unnamed_1.WORDS[_e552]), _e556);
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/tracker/place.comp": { bindings: [1, 7, 6, 12, 11, 13, 16], code: `
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
figure: u32,
origin: u32,
}
struct Candidate {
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
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
}
struct End {
steps: i32,
role: u32,
candidate: Candidate,
loose: bool,
}
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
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
POINTS: array<Point>,
}
struct ChainList {
CHAINS: array<Chain>,
}
struct CandidateList {
CANDIDATES: array<Candidate>,
}
struct Mark {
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
figure: u32,
unused: u32,
}
struct MarkList {
MARKS: array<Mark>,
}
struct WordList {
WORDS: array<atomic<u32>>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
@group(0) @binding(12)
var<storage, read_write> unnamed_3: PointList;
var<private> chain_index: u32;
var<private> chain_5: Chain;
@group(0) @binding(11)
var<storage, read_write> unnamed_4: ChainList;
var<private> home: i32;
@group(0) @binding(13)
var<storage, read_write> unnamed_5: CandidateList;
@group(0) @binding(16)
var<storage, read_write> unnamed_6: MarkList;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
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
fn cell_hash_u0028_vi2_u003b(cell: ptr<function, vec2<i32>>) -> u32 {
var param: u32;
let _e8 = (*cell)[0u];
let _e11 = (*cell)[1u];
let _e15 = which;
param = ((bitcast<u32>(_e8) + (8191u * bitcast<u32>(_e11))) + (2654435761u * _e15));
let _e18 = scramble_u0028_u1_u003b((&param));
return _e18;
}
fn first_page_word_u0028_() -> u32 {
var param_1: u32;
param_1 = 1u;
let _e4 = capacity_u0028_u1_u003b((&param_1));
return (48u + (_e4 * 8u));
}
fn first_slot_word_u0028_() -> u32 {
var param_2: u32;
let _e2 = first_page_word_u0028_();
param_2 = 2u;
let _e3 = capacity_u0028_u1_u003b((&param_2));
return (_e2 + _e3);
}
fn first_mark_word_u0028_() -> u32 {
var param_3: u32;
let _e3 = first_slot_word_u0028_();
param_3 = 14u;
let _e4 = capacity_u0028_u1_u003b((&param_3));
return (_e3 + (_e4 * 3u));
}
fn mark_list_u0028_vi2_u003b(cell_1: ptr<function, vec2<i32>>) -> u32 {
var param_4: vec2<i32>;
var param_5: u32;
let _e4 = first_mark_word_u0028_();
let _e5 = (*cell_1);
param_4 = _e5;
let _e6 = cell_hash_u0028_vi2_u003b((&param_4));
param_5 = 16u;
let _e7 = capacity_u0028_u1_u003b((&param_5));
return (_e4 + (_e6 % _e7));
}
fn half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b(pen: ptr<function, Pen>) -> f32 {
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
var param_6: Pen;
let _e5 = figure.pen;
param_6 = _e5;
let _e6 = half_length_u0028_struct_u002d_Pen_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u11_u003b((&param_6));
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
fn step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b(chain: ptr<function, Chain>, point: ptr<function, u32>, steps: ptr<function, i32>) -> u32 {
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
fn position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b(chain_1: ptr<function, Chain>, point_1: ptr<function, u32>, arc: ptr<function, f32>) -> vec2<f32> {
var from_: vec2<f32>;
var param_7: Chain;
var param_8: u32;
var param_9: i32;
var param_10: vec2<f32>;
let _e10 = (*point_1);
let _e14 = unnamed_3.POINTS[_e10].position;
from_ = _e14;
let _e15 = from_;
let _e16 = (*chain_1);
param_7 = _e16;
let _e17 = (*point_1);
param_8 = _e17;
param_9 = 1i;
let _e18 = step_along_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_i1_u003b((&param_7), (&param_8), (&param_9));
let _e22 = unnamed_3.POINTS[_e18].position;
let _e23 = from_;
param_10 = (_e22 - _e23);
let _e25 = direction_u0028_vf2_u003b((&param_10));
let _e26 = (*arc);
let _e27 = (*point_1);
let _e31 = unnamed_3.POINTS[_e27].arc;
return (_e15 + (_e25 * (_e26 - _e31)));
}
fn point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_2: ptr<function, Chain>, arc_1: ptr<function, f32>) -> u32 {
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
let _e44 = unnamed_3.POINTS[min((_e34 + (_e35 * _e36)), _e39)].arc;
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
fn on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b(chain_3: ptr<function, Chain>, arc_2: ptr<function, f32>) -> f32 {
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
fn has_room_u0028_u1_u003b_u1_u003b(pool_1: ptr<function, u32>, count_2: ptr<function, u32>) -> bool {
var param_11: u32;
var param_12: u32;
let _e7 = (*count_2);
let _e8 = (*pool_1);
param_11 = _e8;
let _e9 = capacity_u0028_u1_u003b((&param_11));
if (_e7 > _e9) {
let _e13 = (*pool_1);
let _e16 = atomicOr((&unnamed_1.WORDS[36i]), (1u << u32(_e13)));
}
let _e17 = (*count_2);
let _e18 = (*pool_1);
param_12 = _e18;
let _e19 = capacity_u0028_u1_u003b((&param_12));
return (_e17 <= _e19);
}
fn take_u0028_u1_u003b_u1_u003b(pool_2: ptr<function, u32>, count_3: ptr<function, u32>) -> u32 {
var first: u32;
var param_13: u32;
var param_14: u32;
let _e7 = (*pool_2);
let _e10 = (*count_3);
let _e11 = atomicAdd((&unnamed_1.WORDS[_e7]), _e10);
first = _e11;
let _e12 = first;
let _e13 = first;
let _e14 = (*count_3);
let _e17 = (*pool_2);
param_13 = _e17;
param_14 = max(_e12, (_e13 + _e14));
let _e18 = has_room_u0028_u1_u003b_u1_u003b((&param_13), (&param_14));
let _e19 = first;
return select(4294967295u, _e19, _e18);
}
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b(chain_4: ptr<function, Chain>) -> f32 {
let _e2 = (*chain_4).extent;
let _e4 = (*chain_4).slots;
return (_e2 / f32(_e4));
}
fn put_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate: ptr<function, Candidate>) {
var arc_3: f32;
var param_15: Chain;
var index: u32;
var param_16: u32;
var param_17: u32;
var param_18: Chain;
var param_19: f32;
var point_2: u32;
var param_20: Chain;
var param_21: f32;
var position_1: vec2<f32>;
var param_22: Chain;
var param_23: u32;
var param_24: f32;
var next: u32;
var param_25: vec2<f32>;
var param_26: vec2<i32>;
var phi_1036_: bool;
var phi_1037_: bool;
let _e32 = home;
let _e34 = chain_5;
param_15 = _e34;
let _e35 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_15));
let _e38 = (*candidate).offset;
arc_3 = ((f32(_e32) * _e35) + _e38);
let _e41 = chain_5.closed;
let _e42 = (_e41 == 0u);
phi_1037_ = _e42;
if _e42 {
let _e43 = arc_3;
let _e44 = (_e43 < 0f);
phi_1036_ = _e44;
if !(_e44) {
let _e46 = arc_3;
let _e48 = chain_5.extent;
phi_1036_ = (_e46 > _e48);
}
let _e51 = phi_1036_;
phi_1037_ = _e51;
}
let _e53 = phi_1037_;
if _e53 {
return;
}
param_16 = 16u;
param_17 = 1u;
let _e54 = take_u0028_u1_u003b_u1_u003b((&param_16), (&param_17));
index = _e54;
let _e55 = index;
if (_e55 == 4294967295u) {
return;
}
let _e57 = chain_5;
param_18 = _e57;
let _e58 = arc_3;
param_19 = _e58;
let _e59 = on_chain_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_18), (&param_19));
arc_3 = _e59;
let _e60 = arc_3;
let _e62 = (*candidate).last_arc;
if (abs((_e60 - _e62)) < 0.004f) {
let _e67 = (*candidate).last_arc;
let _e69 = chain_5.extent;
arc_3 = min(_e67, _e69);
}
let _e71 = chain_5;
param_20 = _e71;
let _e72 = arc_3;
param_21 = _e72;
let _e73 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_20), (&param_21));
point_2 = _e73;
let _e74 = chain_5;
param_22 = _e74;
let _e75 = point_2;
param_23 = _e75;
let _e76 = arc_3;
param_24 = _e76;
let _e77 = position_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_u1_u003b_f1_u003b((&param_22), (&param_23), (&param_24));
position_1 = _e77;
let _e78 = position_1;
param_25 = _e78;
let _e79 = mark_cell_u0028_vf2_u003b((&param_25));
param_26 = _e79;
let _e80 = mark_list_u0028_vi2_u003b((&param_26));
let _e83 = index;
let _e85 = atomicExchange((&unnamed_1.WORDS[_e80]), (_e83 + 1u));
next = _e85;
let _e86 = index;
let _e87 = position_1;
let _e88 = point_2;
let _e92 = unnamed_3.POINTS[_e88].normal;
let _e94 = (*candidate).size;
let _e96 = (*candidate).slide;
let _e98 = (*candidate).rank;
let _e100 = (*candidate).shown;
let _e102 = (*candidate).unrest;
let _e105 = point_2;
let _e109 = unnamed_3.POINTS[_e105].depth;
let _e110 = chain_index;
let _e111 = arc_3;
let _e112 = next;
let _e113 = which;
let _e114 = Mark(_e87, _e92, _e94, _e96, _e98, _e100, 0f, select(0u, 1u, (_e102 >= 1f)), _e109, _e110, _e111, _e112, _e113, 0u);
unnamed_6.MARKS[_e86].position = _e114.position;
unnamed_6.MARKS[_e86].normal = _e114.normal;
unnamed_6.MARKS[_e86].size = _e114.size;
unnamed_6.MARKS[_e86].slide = _e114.slide;
unnamed_6.MARKS[_e86].rank = _e114.rank;
unnamed_6.MARKS[_e86].was_shown = _e114.was_shown;
unnamed_6.MARKS[_e86].shown = _e114.shown;
unnamed_6.MARKS[_e86].hasty = _e114.hasty;
unnamed_6.MARKS[_e86].depth = _e114.depth;
unnamed_6.MARKS[_e86].chain = _e114.chain;
unnamed_6.MARKS[_e86].arc = _e114.arc;
unnamed_6.MARKS[_e86].next_in_grid = _e114.next_in_grid;
unnamed_6.MARKS[_e86].figure = _e114.figure;
unnamed_6.MARKS[_e86].unused = _e114.unused;
return;
}
fn new_candidate_u0028_f1_u003b_f1_u003b_u1_u003b_f1_u003b(offset: ptr<function, f32>, size: ptr<function, f32>, rank: ptr<function, u32>, unrest: ptr<function, f32>) -> Candidate {
let _e9 = (*offset);
let _e10 = (*size);
let _e11 = (*rank);
let _e12 = (*unrest);
return Candidate(vec2<f32>(0f, 0f), 0u, _e9, _e10, 0f, _e11, 0f, _e12, 0u, 0u, -1f, vec2<i32>(0i, 0i));
}
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn tally_u0028_u1_u003b(word: ptr<function, u32>) -> u32 {
var param_27: u32;
let _e5 = which;
param_27 = _e5;
let _e6 = figure_index_u0028_u1_u003b((&param_27));
let _e9 = (*word);
return ((48u + (_e6 * 8u)) + _e9);
}
fn pace_u0028_() -> f32 {
var param_28: u32;
let _e5 = figure.pace;
param_28 = 6u;
let _e6 = tally_u0028_u1_u003b((&param_28));
let _e9 = atomicLoad((&unnamed_1.WORDS[_e6]));
return max(_e5, bitcast<f32>(_e9));
}
fn put_new_u0028_f1_u003b_b1_u003b(offset_1: ptr<function, f32>, at_once: ptr<function, bool>) {
var rank_1: u32;
var param_29: Chain;
var param_30: u32;
var local_4: f32;
var param_31: f32;
var param_32: f32;
var param_33: u32;
var param_34: f32;
var param_35: Candidate;
let _e16 = home;
let _e18 = chain_5;
param_29 = _e18;
let _e19 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_29));
let _e21 = (*offset_1);
let _e25 = chain_5.key;
param_30 = (bitcast<u32>(((f32(_e16) * _e19) + _e21)) + _e25);
let _e27 = scramble_u0028_u1_u003b((&param_30));
rank_1 = _e27;
let _e28 = (*at_once);
if _e28 {
local_4 = 1f;
} else {
let _e29 = pace_u0028_();
local_4 = min((0.42f * _e29), 1f);
}
let _e32 = (*at_once);
let _e34 = (*offset_1);
param_31 = _e34;
let _e35 = local_4;
param_32 = _e35;
let _e36 = rank_1;
param_33 = _e36;
param_34 = select(0f, 1f, _e32);
let _e37 = new_candidate_u0028_f1_u003b_f1_u003b_u1_u003b_f1_u003b((&param_31), (&param_32), (&param_33), (&param_34));
param_35 = _e37;
put_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_35));
return;
}
fn stride_u0028_() -> f32 {
let _e4 = figure.pen.period;
let _e6 = figure.pace;
return (_e4 * max(_e6, 1f));
}
fn is_swift_u0028_() -> bool {
var flow: vec2<f32>;
var param_36: Chain;
var param_37: Chain;
var param_38: f32;
var phi_1594_: bool;
let _e10 = home;
let _e12 = chain_5;
param_36 = _e12;
let _e13 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_36));
let _e15 = chain_5;
param_37 = _e15;
param_38 = (f32(_e10) * _e13);
let _e16 = point_at_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b_f1_u003b((&param_37), (&param_38));
let _e20 = unnamed_3.POINTS[_e16].flow;
flow = _e20;
let _e22 = figure.fresh;
let _e23 = (_e22 != 0u);
phi_1594_ = _e23;
if !(_e23) {
let _e25 = flow;
let _e27 = stride_u0028_();
phi_1594_ = (length(_e25) > (0.1f * _e27));
}
let _e31 = phi_1594_;
return _e31;
}
fn gap_between_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one: ptr<function, Candidate>, next_1: ptr<function, Candidate>) -> f32 {
let _e4 = (*next_1).offset;
let _e6 = (*one).offset;
let _e10 = figure.pen.period;
return ((_e4 - _e6) / _e10);
}
fn takes_room_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate_1: ptr<function, Candidate>) -> bool {
var phi_916_: bool;
let _e4 = (*candidate_1).size;
let _e5 = (_e4 > 0f);
phi_916_ = _e5;
if _e5 {
let _e7 = (*candidate_1).fate;
phi_916_ = (_e7 != 2u);
}
let _e10 = phi_916_;
return _e10;
}
fn newcomers_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one_1: ptr<function, Candidate>, next_2: ptr<function, Candidate>) -> f32 {
var param_39: Candidate;
var local_5: f32;
var param_40: Candidate;
var param_41: Candidate;
var phi_927_: bool;
let _e10 = (*one_1).fate;
let _e11 = (_e10 == 1u);
phi_927_ = _e11;
if _e11 {
let _e12 = (*next_2);
param_39 = _e12;
let _e13 = takes_room_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_39));
phi_927_ = _e13;
}
let _e15 = phi_927_;
if _e15 {
let _e16 = (*one_1);
param_40 = _e16;
let _e17 = (*next_2);
param_41 = _e17;
let _e18 = gap_between_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_40), (&param_41));
local_5 = max((round(_e18) - 1f), 1f);
} else {
local_5 = 0f;
}
let _e22 = local_5;
return _e22;
}
fn candidate_index_u0028_u1_u003b_u1_u003b(slot: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
var param_42: u32;
let _e4 = (*kind);
param_42 = 14u;
let _e5 = capacity_u0028_u1_u003b((&param_42));
let _e7 = (*slot);
return ((_e4 * _e5) + _e7);
}
fn slot_at_u0028_i1_u003b(steps_1: ptr<function, i32>) -> u32 {
var rounds: i32;
var n_1: u32;
var local_6: u32;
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
local_6 = (_e38 + _e39);
} else {
local_6 = 4294967295u;
}
let _e41 = local_6;
return _e41;
}
fn candidate_at_u0028_i1_u003b_u1_u003b(steps_2: ptr<function, i32>, kind_1: ptr<function, u32>) -> Candidate {
var candidate_2: Candidate;
var param_43: i32;
var param_44: u32;
var param_45: u32;
var param_46: Chain;
let _e10 = (*steps_2);
param_43 = _e10;
let _e11 = slot_at_u0028_i1_u003b((&param_43));
let _e13 = chain_5.first_slot;
let _e15 = chain_5.slots;
param_44 = min(_e11, ((_e13 + _e15) - 1u));
let _e19 = (*kind_1);
param_45 = _e19;
let _e20 = candidate_index_u0028_u1_u003b_u1_u003b((&param_44), (&param_45));
let _e23 = unnamed_5.CANDIDATES[_e20];
candidate_2.carried = _e23.carried;
candidate_2.slot = _e23.slot;
candidate_2.offset = _e23.offset;
candidate_2.size = _e23.size;
candidate_2.slide = _e23.slide;
candidate_2.rank = _e23.rank;
candidate_2.shown = _e23.shown;
candidate_2.unrest = _e23.unrest;
candidate_2.fate = _e23.fate;
candidate_2.role = _e23.role;
candidate_2.last_arc = _e23.last_arc;
candidate_2.neighbours = _e23.neighbours;
let _e48 = (*steps_2);
let _e50 = chain_5;
param_46 = _e50;
let _e51 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_46));
let _e54 = candidate_2.offset;
candidate_2.offset = (_e54 + (f32(_e48) * _e51));
let _e57 = candidate_2;
return _e57;
}
fn slot_word_u0028_u1_u003b(slot_1: ptr<function, u32>) -> u32 {
let _e2 = first_slot_word_u0028_();
let _e3 = (*slot_1);
return (_e2 + (_e3 * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_2: ptr<function, u32>, kind_2: ptr<function, u32>) -> u32 {
var param_47: u32;
let _e4 = (*slot_2);
param_47 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_47));
let _e7 = (*kind_2);
return ((_e5 + 1u) + _e7);
}
fn is_claimed_u0028_u1_u003b_u1_u003b(slot_3: ptr<function, u32>, kind_3: ptr<function, u32>) -> bool {
var claim: u32;
var local_7: u32;
var param_48: u32;
var param_49: u32;
let _e10 = (*slot_3);
if (_e10 == 4294967295u) {
let _e13 = chain_5.first_slot;
local_7 = _e13;
} else {
let _e14 = (*slot_3);
local_7 = _e14;
}
let _e15 = local_7;
param_48 = _e15;
let _e16 = (*kind_3);
param_49 = _e16;
let _e17 = claim_word_u0028_u1_u003b_u1_u003b((&param_48), (&param_49));
let _e20 = atomicLoad((&unnamed_1.WORDS[_e17]));
claim = _e20;
let _e21 = claim;
let _e23 = (*slot_3);
return ((_e21 != 0u) && (_e23 != 4294967295u));
}
fn nearest_candidate_u0028_u1_u003b_i1_u003b_f1_u003b(kind_4: ptr<function, u32>, around: ptr<function, i32>, offset_2: ptr<function, f32>) -> i32 {
var best: i32;
var least: f32;
var steps_3: i32;
var param_50: i32;
var param_51: u32;
var param_52: u32;
var candidate_3: Candidate;
var param_53: i32;
var param_54: u32;
var phi_1222_: bool;
best = 1000i;
least = 1000000000000000000000000000000f;
let _e17 = (*around);
steps_3 = (_e17 - 2i);
loop {
let _e19 = steps_3;
let _e20 = (*around);
if (_e19 <= (_e20 + 2i)) {
let _e23 = steps_3;
param_50 = _e23;
let _e24 = slot_at_u0028_i1_u003b((&param_50));
param_51 = _e24;
let _e25 = (*kind_4);
param_52 = _e25;
let _e26 = is_claimed_u0028_u1_u003b_u1_u003b((&param_51), (&param_52));
if !(_e26) {
continue;
}
let _e28 = steps_3;
param_53 = _e28;
let _e29 = (*kind_4);
param_54 = _e29;
let _e30 = candidate_at_u0028_i1_u003b_u1_u003b((&param_53), (&param_54));
candidate_3 = _e30;
let _e32 = candidate_3.size;
let _e33 = (_e32 > 0f);
phi_1222_ = _e33;
if _e33 {
let _e35 = candidate_3.offset;
let _e36 = (*offset_2);
let _e39 = least;
phi_1222_ = (abs((_e35 - _e36)) < _e39);
}
let _e42 = phi_1222_;
if _e42 {
let _e44 = candidate_3.offset;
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
var param_55: i32;
var param_56: u32;
var param_57: u32;
var param_58: i32;
var param_59: f32;
var phi_1254_: bool;
let _e10 = (*other);
let _e11 = (_e10 != 1000i);
phi_1254_ = _e11;
if _e11 {
let _e12 = (*kind_5);
let _e14 = (*other);
param_55 = _e14;
param_56 = (1u - _e12);
let _e15 = candidate_at_u0028_i1_u003b_u1_u003b((&param_55), (&param_56));
let _e16 = (*kind_5);
param_57 = _e16;
let _e17 = (*other);
param_58 = _e17;
param_59 = _e15.offset;
let _e19 = nearest_candidate_u0028_u1_u003b_i1_u003b_f1_u003b((&param_57), (&param_58), (&param_59));
phi_1254_ = (_e19 == 0i);
}
let _e22 = phi_1254_;
return _e22;
}
fn is_due_u0028_u1_u003b(rank_2: ptr<function, u32>) -> bool {
let _e6 = unnamed.VIEW.steering;
let _e7 = (*rank_2);
return (_e6 <= (2u + (_e7 % 5u)));
}
fn fill_from_guides_u0028_() -> bool {
var param_60: i32;
var param_61: u32;
var param_62: u32;
var param_63: u32;
var param_64: i32;
var param_65: f32;
var guide: Candidate;
var param_66: i32;
var param_67: u32;
var param_68: u32;
var param_69: u32;
var param_70: i32;
var param_71: f32;
var param_72: u32;
var param_73: i32;
var param_74: Candidate;
var phi_1347_: bool;
param_60 = 0i;
let _e25 = slot_at_u0028_i1_u003b((&param_60));
param_61 = _e25;
param_62 = 1u;
let _e26 = is_claimed_u0028_u1_u003b_u1_u003b((&param_61), (&param_62));
if !(_e26) {
param_63 = 1u;
param_64 = 0i;
param_65 = 0f;
let _e28 = nearest_candidate_u0028_u1_u003b_i1_u003b_f1_u003b((&param_63), (&param_64), (&param_65));
return (_e28 != 1000i);
}
param_66 = 0i;
param_67 = 1u;
let _e30 = candidate_at_u0028_i1_u003b_u1_u003b((&param_66), (&param_67));
guide = _e30;
let _e32 = guide.rank;
param_68 = _e32;
let _e33 = is_due_u0028_u1_u003b((&param_68));
phi_1347_ = _e33;
if _e33 {
param_69 = 0u;
param_70 = 0i;
let _e35 = guide.offset;
param_71 = _e35;
let _e36 = nearest_candidate_u0028_u1_u003b_i1_u003b_f1_u003b((&param_69), (&param_70), (&param_71));
param_72 = 1u;
param_73 = _e36;
let _e37 = is_paired_u0028_u1_u003b_i1_u003b((&param_72), (&param_73));
phi_1347_ = !(_e37);
}
let _e40 = phi_1347_;
if _e40 {
let _e43 = unnamed.VIEW.steering;
guide.size = max(0.33f, (1f / f32((_e43 + 1u))));
let _e49 = guide;
param_74 = _e49;
put_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_74));
}
return true;
}
fn slid_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate_4: ptr<function, Candidate>) -> f32 {
let _e3 = (*candidate_4).offset;
let _e5 = (*candidate_4).slide;
let _e6 = pace_u0028_();
return (_e3 + (_e5 * min(_e6, 1f)));
}
fn put_leaving_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate_5: ptr<function, Candidate>) {
var param_75: Candidate;
var phi_1171_: bool;
let _e5 = pace_u0028_();
let _e8 = (*candidate_5).size;
(*candidate_5).size = ((0.33f * _e5) - abs(_e8));
let _e13 = (*candidate_5).size;
let _e14 = (_e13 < -0.05f);
phi_1171_ = _e14;
if _e14 {
let _e16 = (*candidate_5).unrest;
phi_1171_ = (_e16 < 1f);
}
let _e19 = phi_1171_;
if _e19 {
let _e20 = (*candidate_5);
param_75 = _e20;
put_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_75));
}
return;
}
fn steer_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate_6: ptr<function, Candidate>) {
var landed: f32;
var param_76: i32;
var param_77: u32;
var nearest: i32;
var param_78: u32;
var param_79: i32;
var param_80: f32;
var param_81: u32;
var param_82: i32;
var guide_1: Candidate;
var param_83: i32;
var param_84: u32;
var param_85: u32;
param_76 = 0i;
param_77 = 0u;
let _e22 = candidate_at_u0028_i1_u003b_u1_u003b((&param_76), (&param_77));
landed = _e22.offset;
param_78 = 1u;
param_79 = 0i;
let _e24 = landed;
param_80 = _e24;
let _e25 = nearest_candidate_u0028_u1_u003b_i1_u003b_f1_u003b((&param_78), (&param_79), (&param_80));
nearest = _e25;
let _e26 = nearest;
if (_e26 == 1000i) {
return;
}
param_81 = 0u;
let _e28 = nearest;
param_82 = _e28;
let _e29 = is_paired_u0028_u1_u003b_i1_u003b((&param_81), (&param_82));
if _e29 {
let _e30 = nearest;
param_83 = _e30;
param_84 = 1u;
let _e31 = candidate_at_u0028_i1_u003b_u1_u003b((&param_83), (&param_84));
guide_1 = _e31;
let _e32 = landed;
let _e34 = guide_1.offset;
let _e37 = unnamed.VIEW.steering;
(*candidate_6).offset = mix(_e32, _e34, (1f / f32(_e37)));
(*candidate_6).slide = 0f;
let _e44 = guide_1.rank;
(*candidate_6).rank = _e44;
} else {
let _e47 = (*candidate_6).rank;
param_85 = _e47;
let _e48 = is_due_u0028_u1_u003b((&param_85));
if _e48 {
(*candidate_6).fate = 2u;
}
}
return;
}
fn carry_on_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate_7: ptr<function, Candidate>) {
var param_86: Candidate;
var param_87: Candidate;
var param_88: Candidate;
var param_89: Candidate;
var param_90: Candidate;
var local_8: f32;
var param_91: Candidate;
var phi_1534_: bool;
let _e12 = (*candidate_7);
param_86 = _e12;
let _e13 = slid_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_86));
(*candidate_7).offset = _e13;
let _e17 = unnamed.VIEW.steering;
let _e18 = (_e17 > 0u);
phi_1534_ = _e18;
if _e18 {
let _e19 = (*candidate_7);
param_87 = _e19;
let _e20 = takes_room_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_87));
phi_1534_ = _e20;
}
let _e22 = phi_1534_;
if _e22 {
let _e23 = (*candidate_7);
param_88 = _e23;
steer_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_88));
let _e24 = param_88;
(*candidate_7) = _e24;
}
let _e25 = (*candidate_7);
param_89 = _e25;
let _e26 = takes_room_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_89));
if !(_e26) {
let _e28 = (*candidate_7);
param_90 = _e28;
put_leaving_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_90));
return;
}
let _e30 = (*candidate_7).unrest;
if (_e30 >= 1f) {
local_8 = 1f;
} else {
let _e33 = (*candidate_7).size;
let _e34 = pace_u0028_();
local_8 = min((_e33 + (0.33f * _e34)), 1f);
}
let _e38 = local_8;
(*candidate_7).size = _e38;
let _e40 = (*candidate_7);
param_91 = _e40;
put_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_91));
return;
}
fn find_end_u0028_i1_u003b_i1_u003b(first_1: ptr<function, i32>, way: ptr<function, i32>) -> End {
var end: End;
var turn_1: i32;
var param_92: i32;
var role: u32;
var param_93: i32;
var param_94: u32;
var param_95: u32;
var local_9: i32;
var param_96: i32;
var param_97: u32;
var offset_3: f32;
var param_98: Chain;
var param_99: f32;
var param_100: f32;
var param_101: u32;
var param_102: f32;
var phi_1396_: bool;
var phi_1406_: bool;
end.role = 0u;
end.loose = false;
let _e34 = (*first_1);
let _e35 = (*way);
end.steps = (_e34 - _e35);
turn_1 = 0i;
loop {
let _e38 = turn_1;
let _e39 = (_e38 < 64i);
phi_1396_ = _e39;
if _e39 {
let _e41 = end.role;
phi_1396_ = (_e41 == 0u);
}
let _e44 = phi_1396_;
phi_1406_ = _e44;
if _e44 {
let _e46 = end.steps;
let _e47 = (*way);
param_92 = (_e46 + _e47);
let _e49 = slot_at_u0028_i1_u003b((&param_92));
phi_1406_ = (_e49 != 4294967295u);
}
let _e52 = phi_1406_;
if _e52 {
let _e53 = (*way);
let _e55 = end.steps;
end.steps = (_e55 + _e53);
let _e59 = end.steps;
param_93 = _e59;
let _e60 = slot_at_u0028_i1_u003b((&param_93));
param_94 = _e60;
param_95 = 0u;
let _e61 = candidate_index_u0028_u1_u003b_u1_u003b((&param_94), (&param_95));
let _e65 = unnamed_5.CANDIDATES[_e61].role;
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
local_9 = 0i;
} else {
let _e83 = end.steps;
local_9 = _e83;
}
let _e84 = local_9;
param_96 = _e84;
param_97 = 0u;
let _e85 = candidate_at_u0028_i1_u003b_u1_u003b((&param_96), (&param_97));
end.candidate = _e85;
let _e88 = end.role;
if (_e88 != 2u) {
let _e91 = end.steps;
let _e95 = figure.pen.phase;
let _e98 = chain_5;
param_98 = _e98;
let _e99 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_98));
offset_3 = ((f32(_e91) + (2f * _e95)) * _e99);
let _e101 = offset_3;
param_99 = _e101;
param_100 = 1f;
param_101 = 0u;
param_102 = 0f;
let _e102 = new_candidate_u0028_f1_u003b_f1_u003b_u1_u003b_f1_u003b((&param_99), (&param_100), (&param_101), (&param_102));
end.candidate = _e102;
}
let _e104 = end;
return _e104;
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_103: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_103 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_103));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn enter_u0028_u1_u003b(slot_4: ptr<function, u32>) {
var param_104: u32;
var param_105: u32;
let _e8 = (*slot_4);
param_104 = _e8;
let _e9 = slot_word_u0028_u1_u003b((&param_104));
let _e12 = atomicLoad((&unnamed_1.WORDS[_e9]));
chain_index = _e12;
let _e13 = chain_index;
let _e16 = unnamed_4.CHAINS[_e13];
chain_5.first_point = _e16.first_point;
chain_5.count = _e16.count;
chain_5.first_slot = _e16.first_slot;
chain_5.slots = _e16.slots;
chain_5.extent = _e16.extent;
chain_5.key = _e16.key;
chain_5.closed = _e16.closed;
chain_5.hole = _e16.hole;
chain_5.figure = _e16.figure;
chain_5.origin = _e16.origin;
let _e37 = (*slot_4);
let _e39 = chain_5.first_slot;
home = bitcast<i32>((_e37 - _e39));
let _e43 = chain_5.figure;
param_105 = _e43;
enter_figure_u0028_u1_u003b((&param_105));
return;
}
fn is_whole_before_u0028_u1_u003b(pool_3: ptr<function, u32>) -> bool {
let _e7 = atomicLoad((&unnamed_1.WORDS[36i]));
let _e8 = (*pool_3);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_4: ptr<function, u32>) -> u32 {
var param_106: u32;
let _e3 = (*pool_4);
let _e6 = atomicLoad((&unnamed_1.WORDS[_e3]));
let _e7 = (*pool_4);
param_106 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_106));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var slot_5: u32;
var param_107: u32;
var param_108: u32;
var param_109: u32;
var from_1: End;
var param_110: i32;
var param_111: i32;
var to: End;
var param_112: i32;
var param_113: i32;
var param_114: Candidate;
var posted: bool;
var unit: f32;
var local_10: f32;
var param_115: Chain;
var start: f32;
var param_116: Candidate;
var span: f32;
var param_117: Candidate;
var afresh: bool;
var restless: bool;
var nth: f32;
var offset_4: f32;
var param_118: Candidate;
var gaps: f32;
var local_11: f32;
var param_119: Candidate;
var param_120: Candidate;
var param_121: f32;
var param_122: bool;
var phi_1609_: bool;
var phi_1633_: bool;
var phi_1648_: bool;
var phi_1662_: bool;
var phi_1704_: bool;
var phi_1720_: bool;
var phi_1730_: bool;
var phi_1813_: bool;
var phi_1819_: bool;
let _e45 = thread_index_u0028_();
slot_5 = _e45;
let _e46 = slot_5;
param_107 = 14u;
let _e47 = count_of_u0028_u1_u003b((&param_107));
let _e48 = (_e46 >= _e47);
phi_1609_ = _e48;
if !(_e48) {
param_108 = 16u;
let _e50 = is_whole_before_u0028_u1_u003b((&param_108));
phi_1609_ = !(_e50);
}
let _e53 = phi_1609_;
if _e53 {
return;
}
let _e54 = slot_5;
param_109 = _e54;
enter_u0028_u1_u003b((&param_109));
param_110 = 0i;
param_111 = -1i;
let _e55 = find_end_u0028_i1_u003b_i1_u003b((&param_110), (&param_111));
from_1 = _e55;
param_112 = 1i;
param_113 = 1i;
let _e56 = find_end_u0028_i1_u003b_i1_u003b((&param_112), (&param_113));
to = _e56;
let _e58 = from_1.steps;
let _e59 = (_e58 == 0i);
phi_1633_ = _e59;
if _e59 {
let _e61 = from_1.role;
phi_1633_ = (_e61 == 2u);
}
let _e64 = phi_1633_;
if _e64 {
let _e66 = from_1.candidate;
param_114 = _e66;
carry_on_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_114));
}
let _e68 = from_1.role;
let _e69 = (_e68 == 0u);
phi_1648_ = _e69;
if _e69 {
let _e71 = to.role;
phi_1648_ = (_e71 == 0u);
}
let _e74 = phi_1648_;
if _e74 {
return;
}
let _e76 = from_1.role;
let _e77 = (_e76 == 3u);
phi_1662_ = _e77;
if !(_e77) {
let _e80 = to.role;
phi_1662_ = (_e80 == 3u);
}
let _e83 = phi_1662_;
posted = _e83;
let _e84 = posted;
if _e84 {
let _e85 = chain_5;
param_115 = _e85;
let _e86 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_115));
local_10 = (2f * _e86);
} else {
let _e90 = figure.pen.period;
local_10 = _e90;
}
let _e91 = local_10;
unit = _e91;
let _e93 = from_1.candidate;
param_116 = _e93;
let _e94 = slid_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_116));
start = _e94;
let _e96 = to.candidate;
param_117 = _e96;
let _e97 = slid_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_117));
let _e98 = start;
span = (_e97 - _e98);
let _e100 = posted;
let _e102 = from_1.loose;
let _e105 = to.loose;
let _e106 = ((_e100 || _e102) || _e105);
phi_1704_ = _e106;
if !(_e106) {
let _e108 = span;
let _e109 = unit;
phi_1704_ = (_e108 > (2.6f * _e109));
}
let _e113 = phi_1704_;
afresh = _e113;
let _e115 = from_1.loose;
let _e117 = to.loose;
let _e118 = (_e115 || _e117);
phi_1720_ = _e118;
if !(_e118) {
let _e122 = from_1.candidate.unrest;
let _e125 = to.candidate.unrest;
phi_1720_ = (max(_e122, _e125) >= 1f);
}
let _e129 = phi_1720_;
restless = _e129;
let _e132 = unnamed.VIEW.steering;
let _e134 = afresh;
let _e136 = ((_e132 > 0u) && !(_e134));
phi_1730_ = _e136;
if _e136 {
let _e137 = fill_from_guides_u0028_();
phi_1730_ = _e137;
}
let _e139 = phi_1730_;
if _e139 {
return;
}
let _e141 = from_1.steps;
let _e145 = from_1.role;
nth = (f32(-(_e141)) + select(0f, 1f, (_e145 != 3u)));
let _e150 = from_1.role;
if (_e150 == 0u) {
let _e153 = to.candidate;
param_118 = _e153;
let _e154 = slid_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_118));
let _e156 = to.steps;
let _e158 = unit;
offset_4 = (_e154 - (f32(_e156) * _e158));
} else {
let _e162 = to.role;
if (_e162 == 0u) {
let _e164 = start;
let _e165 = nth;
let _e166 = unit;
offset_4 = (_e164 + (_e165 * _e166));
} else {
let _e169 = afresh;
if _e169 {
let _e170 = span;
let _e171 = unit;
local_11 = max(round((_e170 / _e171)), 1f);
} else {
let _e176 = from_1.candidate;
param_119 = _e176;
let _e178 = to.candidate;
param_120 = _e178;
let _e179 = newcomers_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_119), (&param_120));
local_11 = (_e179 + 1f);
}
let _e181 = local_11;
gaps = _e181;
let _e182 = nth;
let _e183 = gaps;
if (_e182 >= _e183) {
return;
}
let _e185 = start;
let _e186 = span;
let _e187 = nth;
let _e189 = gaps;
offset_4 = (_e185 + ((_e186 * _e187) / _e189));
let _e192 = restless;
phi_1813_ = _e192;
if !(_e192) {
let _e194 = span;
let _e195 = unit;
phi_1813_ = (_e194 > (2.6f * _e195));
}
let _e199 = phi_1813_;
restless = _e199;
}
}
let _e200 = restless;
phi_1819_ = _e200;
if !(_e200) {
let _e202 = is_swift_u0028_();
phi_1819_ = _e202;
}
let _e204 = phi_1819_;
let _e205 = offset_4;
param_121 = _e205;
param_122 = _e204;
put_new_u0028_f1_u003b_b1_u003b((&param_121), (&param_122));
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/tracker/pull.comp": { bindings: [1, 7, 6, 11, 13], code: `
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
figure: u32,
origin: u32,
}
struct Candidate {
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
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct ChainList {
CHAINS: array<Chain>,
}
struct CandidateList {
CANDIDATES: array<Candidate>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
var<private> chain_index: u32;
var<private> chain_1: Chain;
@group(0) @binding(11)
var<storage, read_write> unnamed_3: ChainList;
var<private> home: i32;
@group(0) @binding(13)
var<storage, read_write> unnamed_4: CandidateList;
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn first_page_word_u0028_() -> u32 {
var param: u32;
param = 1u;
let _e4 = capacity_u0028_u1_u003b((&param));
return (48u + (_e4 * 8u));
}
fn first_slot_word_u0028_() -> u32 {
var param_1: u32;
let _e2 = first_page_word_u0028_();
param_1 = 2u;
let _e3 = capacity_u0028_u1_u003b((&param_1));
return (_e2 + _e3);
}
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e2 = first_slot_word_u0028_();
let _e3 = (*slot);
return (_e2 + (_e3 * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_1: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
var param_2: u32;
let _e4 = (*slot_1);
param_2 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_2));
let _e7 = (*kind);
return ((_e5 + 1u) + _e7);
}
fn is_claimed_u0028_u1_u003b_u1_u003b(slot_2: ptr<function, u32>, kind_1: ptr<function, u32>) -> bool {
var claim: u32;
var local: u32;
var param_3: u32;
var param_4: u32;
let _e10 = (*slot_2);
if (_e10 == 4294967295u) {
let _e13 = chain_1.first_slot;
local = _e13;
} else {
let _e14 = (*slot_2);
local = _e14;
}
let _e15 = local;
param_3 = _e15;
let _e16 = (*kind_1);
param_4 = _e16;
let _e17 = claim_word_u0028_u1_u003b_u1_u003b((&param_3), (&param_4));
let _e20 = unnamed_1.WORDS[_e17];
claim = _e20;
let _e21 = claim;
let _e23 = (*slot_2);
return ((_e21 != 0u) && (_e23 != 4294967295u));
}
fn candidate_index_u0028_u1_u003b_u1_u003b(slot_3: ptr<function, u32>, kind_2: ptr<function, u32>) -> u32 {
var param_5: u32;
let _e4 = (*kind_2);
param_5 = 14u;
let _e5 = capacity_u0028_u1_u003b((&param_5));
let _e7 = (*slot_3);
return ((_e4 * _e5) + _e7);
}
fn is_held_u0028_u1_u003b(slot_4: ptr<function, u32>) -> bool {
var param_6: u32;
var param_7: u32;
var param_8: u32;
var param_9: u32;
var phi_718_: bool;
let _e8 = (*slot_4);
param_6 = _e8;
param_7 = 0u;
let _e9 = is_claimed_u0028_u1_u003b_u1_u003b((&param_6), (&param_7));
phi_718_ = _e9;
if _e9 {
let _e10 = (*slot_4);
param_8 = _e10;
param_9 = 0u;
let _e11 = candidate_index_u0028_u1_u003b_u1_u003b((&param_8), (&param_9));
let _e15 = unnamed_4.CANDIDATES[_e11].fate;
phi_718_ = (_e15 != 3u);
}
let _e18 = phi_718_;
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
var param_10: i32;
var param_11: u32;
var phi_740_: bool;
var phi_741_: bool;
let _e16 = home;
let _e24 = ((_e16 - (i32(floor((f32(_e16) / f32(32i)))) * 32i)) != 0i);
phi_741_ = _e24;
if !(_e24) {
let _e27 = chain_1.hole;
let _e28 = (_e27 != 0u);
phi_740_ = _e28;
if _e28 {
let _e30 = chain_1.extent;
let _e33 = figure.pen.period;
phi_740_ = (_e30 < (_e33 * 1.5f));
}
let _e37 = phi_740_;
phi_741_ = _e37;
}
let _e39 = phi_741_;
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
param_10 = _e44;
let _e45 = slot_at_u0028_i1_u003b((&param_10));
param_11 = _e45;
let _e46 = is_held_u0028_u1_u003b((&param_11));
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
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn tally_u0028_u1_u003b(word: ptr<function, u32>) -> u32 {
var param_12: u32;
let _e5 = which;
param_12 = _e5;
let _e6 = figure_index_u0028_u1_u003b((&param_12));
let _e9 = (*word);
return ((48u + (_e6 * 8u)) + _e9);
}
fn pace_u0028_() -> f32 {
var param_13: u32;
let _e5 = figure.pace;
param_13 = 6u;
let _e6 = tally_u0028_u1_u003b((&param_13));
let _e9 = unnamed_1.WORDS[_e6];
return max(_e5, bitcast<f32>(_e9));
}
fn gap_between_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one: ptr<function, Candidate>, next: ptr<function, Candidate>) -> f32 {
let _e4 = (*next).offset;
let _e6 = (*one).offset;
let _e10 = figure.pen.period;
return ((_e4 - _e6) / _e10);
}
fn takes_room_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(candidate: ptr<function, Candidate>) -> bool {
var phi_547_: bool;
let _e4 = (*candidate).size;
let _e5 = (_e4 > 0f);
phi_547_ = _e5;
if _e5 {
let _e7 = (*candidate).fate;
phi_547_ = (_e7 != 2u);
}
let _e10 = phi_547_;
return _e10;
}
fn newcomers_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one_1: ptr<function, Candidate>, next_1: ptr<function, Candidate>) -> f32 {
var param_14: Candidate;
var local_2: f32;
var param_15: Candidate;
var param_16: Candidate;
var phi_558_: bool;
let _e10 = (*one_1).fate;
let _e11 = (_e10 == 1u);
phi_558_ = _e11;
if _e11 {
let _e12 = (*next_1);
param_14 = _e12;
let _e13 = takes_room_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_14));
phi_558_ = _e13;
}
let _e15 = phi_558_;
if _e15 {
let _e16 = (*one_1);
param_15 = _e16;
let _e17 = (*next_1);
param_16 = _e17;
let _e18 = gap_between_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_15), (&param_16));
local_2 = max((round(_e18) - 1f), 1f);
} else {
local_2 = 0f;
}
let _e22 = local_2;
return _e22;
}
fn excess_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one_2: ptr<function, Candidate>, next_2: ptr<function, Candidate>) -> f32 {
var param_17: Candidate;
var param_18: Candidate;
var param_19: Candidate;
var param_20: Candidate;
var param_21: Candidate;
var param_22: Candidate;
let _e11 = (*one_2);
param_17 = _e11;
let _e12 = (*next_2);
param_18 = _e12;
let _e13 = gap_between_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_17), (&param_18));
let _e14 = (*one_2);
param_19 = _e14;
let _e15 = takes_room_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_19));
let _e17 = (*next_2);
param_20 = _e17;
let _e18 = takes_room_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_20));
let _e23 = (*one_2);
param_21 = _e23;
let _e24 = (*next_2);
param_22 = _e24;
let _e25 = newcomers_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_21), (&param_22));
return ((_e13 - ((select(0f, 1f, _e15) + select(0f, 1f, _e18)) / 2f)) - _e25);
}
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b(chain: ptr<function, Chain>) -> f32 {
let _e2 = (*chain).extent;
let _e4 = (*chain).slots;
return (_e2 / f32(_e4));
}
fn candidate_at_u0028_i1_u003b_u1_u003b(steps_2: ptr<function, i32>, kind_3: ptr<function, u32>) -> Candidate {
var candidate_1: Candidate;
var param_23: i32;
var param_24: u32;
var param_25: u32;
var param_26: Chain;
let _e10 = (*steps_2);
param_23 = _e10;
let _e11 = slot_at_u0028_i1_u003b((&param_23));
let _e13 = chain_1.first_slot;
let _e15 = chain_1.slots;
param_24 = min(_e11, ((_e13 + _e15) - 1u));
let _e19 = (*kind_3);
param_25 = _e19;
let _e20 = candidate_index_u0028_u1_u003b_u1_u003b((&param_24), (&param_25));
let _e23 = unnamed_4.CANDIDATES[_e20];
candidate_1.carried = _e23.carried;
candidate_1.slot = _e23.slot;
candidate_1.offset = _e23.offset;
candidate_1.size = _e23.size;
candidate_1.slide = _e23.slide;
candidate_1.rank = _e23.rank;
candidate_1.shown = _e23.shown;
candidate_1.unrest = _e23.unrest;
candidate_1.fate = _e23.fate;
candidate_1.role = _e23.role;
candidate_1.last_arc = _e23.last_arc;
candidate_1.neighbours = _e23.neighbours;
let _e48 = (*steps_2);
let _e50 = chain_1;
param_26 = _e50;
let _e51 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_26));
let _e54 = candidate_1.offset;
candidate_1.offset = (_e54 + (f32(_e48) * _e51));
let _e57 = candidate_1;
return _e57;
}
fn slide_u0028_() -> f32 {
var middle: Candidate;
var param_27: i32;
var param_28: u32;
var behind: Candidate;
var ahead: Candidate;
var steps_3: vec2<i32>;
var holding: vec2<f32>;
var pull: f32;
var i: i32;
var onward: vec2<i32>;
var before: Candidate;
var param_29: i32;
var param_30: u32;
var after: Candidate;
var param_31: i32;
var param_32: u32;
var param_33: Candidate;
var param_34: Candidate;
var param_35: Candidate;
var param_36: Candidate;
var wanted: f32;
param_27 = 0i;
param_28 = 0u;
let _e39 = candidate_at_u0028_i1_u003b_u1_u003b((&param_27), (&param_28));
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
param_29 = _e55;
param_30 = 0u;
let _e56 = candidate_at_u0028_i1_u003b_u1_u003b((&param_29), (&param_30));
before = _e56;
let _e58 = steps_3[1u];
param_31 = _e58;
param_32 = 0u;
let _e59 = candidate_at_u0028_i1_u003b_u1_u003b((&param_31), (&param_32));
after = _e59;
let _e60 = onward;
let _e64 = before.fate;
let _e68 = after.fate;
let _e73 = holding;
holding = (_e73 * (select(vec2<f32>(0f, 0f), vec2<f32>(1f, 1f), (_e60 != vec2<i32>(0i, 0i))) * vec2<f32>(select(0f, 1f, (_e64 != 3u)), select(0f, 1f, (_e68 != 3u)))));
let _e75 = holding;
let _e76 = before;
param_33 = _e76;
let _e77 = behind;
param_34 = _e77;
let _e78 = excess_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_33), (&param_34));
let _e80 = ahead;
param_35 = _e80;
let _e81 = after;
param_36 = _e81;
let _e82 = excess_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_35), (&param_36));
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
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_37: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_37 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_37));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn enter_u0028_u1_u003b(slot_5: ptr<function, u32>) {
var param_38: u32;
var param_39: u32;
let _e8 = (*slot_5);
param_38 = _e8;
let _e9 = slot_word_u0028_u1_u003b((&param_38));
let _e12 = unnamed_1.WORDS[_e9];
chain_index = _e12;
let _e13 = chain_index;
let _e16 = unnamed_3.CHAINS[_e13];
chain_1.first_point = _e16.first_point;
chain_1.count = _e16.count;
chain_1.first_slot = _e16.first_slot;
chain_1.slots = _e16.slots;
chain_1.extent = _e16.extent;
chain_1.key = _e16.key;
chain_1.closed = _e16.closed;
chain_1.hole = _e16.hole;
chain_1.figure = _e16.figure;
chain_1.origin = _e16.origin;
let _e37 = (*slot_5);
let _e39 = chain_1.first_slot;
home = bitcast<i32>((_e37 - _e39));
let _e43 = chain_1.figure;
param_39 = _e43;
enter_figure_u0028_u1_u003b((&param_39));
return;
}
fn is_whole_before_u0028_u1_u003b(pool_1: ptr<function, u32>) -> bool {
let _e7 = unnamed_1.WORDS[36i];
let _e8 = (*pool_1);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_2: ptr<function, u32>) -> u32 {
var param_40: u32;
let _e3 = (*pool_2);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_2);
param_40 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_40));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var slot_6: u32;
var param_41: u32;
var param_42: u32;
var param_43: u32;
var candidate_2: u32;
var param_44: u32;
var param_45: u32;
var param_46: u32;
var local_3: u32;
var param_47: u32;
var param_48: u32;
var phi_783_: bool;
let _e18 = thread_index_u0028_();
slot_6 = _e18;
let _e19 = slot_6;
param_41 = 14u;
let _e20 = count_of_u0028_u1_u003b((&param_41));
let _e21 = (_e19 >= _e20);
phi_783_ = _e21;
if !(_e21) {
param_42 = 16u;
let _e23 = is_whole_before_u0028_u1_u003b((&param_42));
phi_783_ = !(_e23);
}
let _e26 = phi_783_;
if _e26 {
return;
}
let _e27 = slot_6;
param_43 = _e27;
enter_u0028_u1_u003b((&param_43));
let _e28 = slot_6;
param_44 = _e28;
param_45 = 0u;
let _e29 = candidate_index_u0028_u1_u003b_u1_u003b((&param_44), (&param_45));
candidate_2 = _e29;
let _e30 = slot_6;
param_46 = _e30;
let _e31 = is_held_u0028_u1_u003b((&param_46));
if _e31 {
let _e32 = candidate_2;
let _e33 = slide_u0028_();
unnamed_4.CANDIDATES[_e32].slide = _e33;
let _e37 = candidate_2;
unnamed_4.CANDIDATES[_e37].role = 2u;
} else {
let _e41 = candidate_2;
let _e42 = needs_post_u0028_();
if _e42 {
local_3 = 3u;
} else {
let _e43 = slot_6;
param_47 = _e43;
param_48 = 0u;
let _e44 = is_claimed_u0028_u1_u003b_u1_u003b((&param_47), (&param_48));
local_3 = select(0u, 1u, _e44);
}
let _e46 = local_3;
unnamed_4.CANDIDATES[_e41].role = _e46;
}
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"stroke/tracker/weigh.comp": { bindings: [1, 7, 6, 11, 13], code: `
struct Chain {
first_point: u32,
count: u32,
first_slot: u32,
slots: u32,
extent: f32,
key: u32,
closed: u32,
hole: u32,
figure: u32,
origin: u32,
}
struct Candidate {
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
struct StrokeView {
view_from_world: mat4x4<f32>,
pixel_from_view: mat4x4<f32>,
eye: vec4<f32>,
eye_fine: vec4<f32>,
capacities: array<vec4<u32>, 5>,
size: vec2<f32>,
pixel_scale: f32,
elapsed: f32,
focal: f32,
near: f32,
orthographic: u32,
occluders: u32,
steering: u32,
starts_loop: u32,
rows: u32,
ink_planes: u32,
}
struct ViewBlock {
VIEW: StrokeView,
}
struct WordList {
WORDS: array<u32>,
}
struct Pen {
style: u32,
flat_caps: u32,
radius: f32,
period: f32,
dash: f32,
phase: f32,
speed: f32,
offset: f32,
holes: u32,
stray: f32,
layer: u32,
halo_layer: u32,
halo: f32,
where_seen: f32,
where_hidden: f32,
brush: u32,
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
guided: u32,
style: u32,
rows: u32,
}
struct FigureList {
FIGURES: array<Figure>,
}
struct ChainList {
CHAINS: array<Chain>,
}
struct CandidateList {
CANDIDATES: array<Candidate>,
}
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(1)
var<uniform> unnamed: ViewBlock;
@group(0) @binding(7)
var<storage, read_write> unnamed_1: WordList;
var<private> which: u32;
var<private> figure: Figure;
@group(0) @binding(6)
var<storage, read_write> unnamed_2: FigureList;
var<private> chain_index: u32;
var<private> chain_1: Chain;
@group(0) @binding(11)
var<storage, read_write> unnamed_3: ChainList;
var<private> home: i32;
@group(0) @binding(13)
var<storage, read_write> unnamed_4: CandidateList;
var<private> row: array<Candidate, 11>;
fn gap_between_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b(one: ptr<function, Candidate>, next: ptr<function, Candidate>) -> f32 {
let _e4 = (*next).offset;
let _e6 = (*one).offset;
let _e10 = figure.pen.period;
return ((_e4 - _e6) / _e10);
}
fn has_gap_u0028_i1_u003b(i: ptr<function, i32>) -> bool {
var phi_642_: bool;
let _e4 = (*i);
let _e7 = row[_e4].size;
let _e8 = (_e7 != 0f);
phi_642_ = _e8;
if _e8 {
let _e9 = (*i);
let _e13 = row[(_e9 + 1i)].size;
phi_642_ = (_e13 != 0f);
}
let _e16 = phi_642_;
return _e16;
}
fn excess_u0028_i1_u003b(i_1: ptr<function, i32>) -> f32 {
var param: i32;
var local: f32;
var param_1: Candidate;
var param_2: Candidate;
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
let _e19 = gap_between_u0028_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b_struct_u002d_Candidate_u002d_vf2_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_f1_u002d_f1_u002d_u1_u002d_u1_u002d_f1_u002d_vi21_u003b((&param_1), (&param_2));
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
fn slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b(chain: ptr<function, Chain>) -> f32 {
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
var phi_957_: bool;
let _e21 = chain_1.closed;
if (_e21 != 0u) {
let _e23 = chain_1;
param_3 = _e23;
let _e24 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_3));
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
phi_957_ = _e38;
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
phi_957_ = _e51;
}
let _e53 = phi_957_;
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
var phi_716_: bool;
let _e4 = (*i_4);
let _e7 = row[_e4].size;
let _e8 = (_e7 == 0f);
phi_716_ = _e8;
if !(_e8) {
let _e10 = (*i_4);
let _e13 = row[_e10].size;
phi_716_ = (_e13 == 1f);
}
let _e16 = phi_716_;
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
var phi_743_: bool;
var phi_765_: bool;
var phi_770_: bool;
var phi_785_: bool;
var phi_835_: bool;
var phi_853_: bool;
var phi_854_: bool;
var phi_861_: bool;
var phi_899_: bool;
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
phi_743_ = _e55;
if _e55 {
let _e58 = row[6i].rank;
let _e61 = row[5i].rank;
phi_743_ = (_e58 == _e61);
}
let _e64 = phi_743_;
alone = _e64;
let _e67 = row[5i].size;
if (_e67 < 0f) {
return 0u;
}
let _e69 = alone;
let _e71 = around;
let _e73 = (!(_e69) && (_e71 < 1.25f));
phi_765_ = _e73;
if _e73 {
let _e74 = around;
param_11 = 4i;
let _e75 = pair_u0028_i1_u003b((&param_11));
param_12 = 6i;
let _e76 = pair_u0028_i1_u003b((&param_12));
phi_765_ = (_e74 <= min(_e75, _e76));
}
let _e80 = phi_765_;
phi_770_ = _e80;
if _e80 {
param_13 = 5i;
let _e81 = is_settled_u0028_i1_u003b((&param_13));
phi_770_ = _e81;
}
let _e83 = phi_770_;
if _e83 {
return 2u;
}
let _e84 = gap;
let _e85 = alone;
let _e87 = (_e84 > select(1.55f, 1.6f, _e85));
phi_785_ = _e87;
if _e87 {
let _e90 = row[6i].size;
phi_785_ = (_e90 > 0f);
}
let _e93 = phi_785_;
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
phi_835_ = _e101;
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
phi_835_ = ((_e103 + _e105) <= ((_e107 + _e108) + (0.00001f * select(0f, 1f, (_e113 == _e116)))));
}
let _e123 = phi_835_;
widest = _e123;
let _e124 = narrowest;
phi_854_ = _e124;
if _e124 {
let _e125 = i_6;
param_20 = _e125;
let _e126 = pair_u0028_i1_u003b((&param_20));
let _e127 = around;
let _e128 = (_e126 >= _e127);
phi_853_ = _e128;
if !(_e128) {
let _e130 = i_6;
let _e133 = row[_e130].rank;
let _e136 = row[5i].rank;
phi_853_ = (_e133 == _e136);
}
let _e139 = phi_853_;
phi_854_ = _e139;
}
let _e141 = phi_854_;
narrowest = _e141;
let _e142 = settled;
phi_861_ = _e142;
if _e142 {
let _e143 = i_6;
param_21 = _e143;
let _e144 = is_settled_u0028_i1_u003b((&param_21));
phi_861_ = _e144;
}
let _e146 = phi_861_;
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
phi_899_ = _e164;
if _e164 {
let _e165 = mean;
let _e166 = slack;
phi_899_ = (_e165 < -(_e166));
}
let _e170 = phi_899_;
local_4 = select(0u, 2u, _e170);
}
let _e172 = local_4;
local_3 = _e172;
}
let _e173 = local_3;
return _e173;
}
fn capacity_u0028_u1_u003b(pool: ptr<function, u32>) -> u32 {
let _e3 = (*pool);
let _e5 = (*pool);
let _e11 = unnamed.VIEW.capacities[(_e3 / 4u)][(_e5 % 4u)];
return _e11;
}
fn first_page_word_u0028_() -> u32 {
var param_22: u32;
param_22 = 1u;
let _e4 = capacity_u0028_u1_u003b((&param_22));
return (48u + (_e4 * 8u));
}
fn first_slot_word_u0028_() -> u32 {
var param_23: u32;
let _e2 = first_page_word_u0028_();
param_23 = 2u;
let _e3 = capacity_u0028_u1_u003b((&param_23));
return (_e2 + _e3);
}
fn slot_word_u0028_u1_u003b(slot: ptr<function, u32>) -> u32 {
let _e2 = first_slot_word_u0028_();
let _e3 = (*slot);
return (_e2 + (_e3 * 3u));
}
fn claim_word_u0028_u1_u003b_u1_u003b(slot_1: ptr<function, u32>, kind: ptr<function, u32>) -> u32 {
var param_24: u32;
let _e4 = (*slot_1);
param_24 = _e4;
let _e5 = slot_word_u0028_u1_u003b((&param_24));
let _e7 = (*kind);
return ((_e5 + 1u) + _e7);
}
fn is_claimed_u0028_u1_u003b_u1_u003b(slot_2: ptr<function, u32>, kind_1: ptr<function, u32>) -> bool {
var claim: u32;
var local_5: u32;
var param_25: u32;
var param_26: u32;
let _e10 = (*slot_2);
if (_e10 == 4294967295u) {
let _e13 = chain_1.first_slot;
local_5 = _e13;
} else {
let _e14 = (*slot_2);
local_5 = _e14;
}
let _e15 = local_5;
param_25 = _e15;
let _e16 = (*kind_1);
param_26 = _e16;
let _e17 = claim_word_u0028_u1_u003b_u1_u003b((&param_25), (&param_26));
let _e20 = unnamed_1.WORDS[_e17];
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
fn candidate_index_u0028_u1_u003b_u1_u003b(slot_3: ptr<function, u32>, kind_2: ptr<function, u32>) -> u32 {
var param_27: u32;
let _e4 = (*kind_2);
param_27 = 14u;
let _e5 = capacity_u0028_u1_u003b((&param_27));
let _e7 = (*slot_3);
return ((_e4 * _e5) + _e7);
}
fn candidate_at_u0028_i1_u003b_u1_u003b(steps_1: ptr<function, i32>, kind_3: ptr<function, u32>) -> Candidate {
var candidate: Candidate;
var param_28: i32;
var param_29: u32;
var param_30: u32;
var param_31: Chain;
let _e10 = (*steps_1);
param_28 = _e10;
let _e11 = slot_at_u0028_i1_u003b((&param_28));
let _e13 = chain_1.first_slot;
let _e15 = chain_1.slots;
param_29 = min(_e11, ((_e13 + _e15) - 1u));
let _e19 = (*kind_3);
param_30 = _e19;
let _e20 = candidate_index_u0028_u1_u003b_u1_u003b((&param_29), (&param_30));
let _e23 = unnamed_4.CANDIDATES[_e20];
candidate.carried = _e23.carried;
candidate.slot = _e23.slot;
candidate.offset = _e23.offset;
candidate.size = _e23.size;
candidate.slide = _e23.slide;
candidate.rank = _e23.rank;
candidate.shown = _e23.shown;
candidate.unrest = _e23.unrest;
candidate.fate = _e23.fate;
candidate.role = _e23.role;
candidate.last_arc = _e23.last_arc;
candidate.neighbours = _e23.neighbours;
let _e48 = (*steps_1);
let _e50 = chain_1;
param_31 = _e50;
let _e51 = slot_length_u0028_struct_u002d_Chain_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u11_u003b((&param_31));
let _e54 = candidate.offset;
candidate.offset = (_e54 + (f32(_e48) * _e51));
let _e57 = candidate;
return _e57;
}
fn find_row_u0028_() -> vec2<i32> {
var param_32: i32;
var param_33: u32;
var way: i32;
var claimed: u32;
var i_7: i32;
var param_34: i32;
var param_35: u32;
var param_36: u32;
var nearest: vec2<i32>;
var local_7: i32;
var i_8: i32;
var local_8: i32;
var param_37: i32;
var param_38: u32;
param_32 = 0i;
param_33 = 0u;
let _e25 = candidate_at_u0028_i1_u003b_u1_u003b((&param_32), (&param_33));
row[5i] = _e25;
way = -1i;
loop {
let _e27 = way;
if (_e27 <= 1i) {
claimed = 0u;
i_7 = 1i;
loop {
let _e29 = i_7;
if (_e29 <= 14i) {
let _e31 = i_7;
let _e32 = way;
param_34 = (_e31 * _e32);
let _e34 = slot_at_u0028_i1_u003b((&param_34));
param_35 = _e34;
param_36 = 0u;
let _e35 = is_claimed_u0028_u1_u003b_u1_u003b((&param_35), (&param_36));
let _e37 = i_7;
let _e41 = claimed;
claimed = (_e41 | (select(0u, 1u, _e35) << u32(bitcast<u32>(_e37))));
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
let _e48 = claimed;
if (_e48 != 0u) {
let _e50 = claimed;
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
let _e64 = claimed;
if (_e64 != 0u) {
let _e66 = claimed;
let _e70 = way;
local_8 = (bitcast<i32>(bitcast<u32>(firstTrailingBit(_e66))) * _e70);
} else {
local_8 = 0i;
}
let _e72 = local_8;
param_37 = _e72;
param_38 = 0u;
let _e73 = candidate_at_u0028_i1_u003b_u1_u003b((&param_37), (&param_38));
row[(5i + (_e60 * _e61))] = _e73;
let _e75 = i_8;
let _e76 = way;
let _e78 = (5i + (_e75 * _e76));
let _e79 = claimed;
let _e84 = row[_e78].size;
row[_e78].size = (_e84 * select(0f, 1f, (_e79 != 0u)));
let _e88 = claimed;
let _e90 = claimed;
claimed = (_e90 & (_e88 - 1u));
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
fn figure_index_u0028_u1_u003b(name: ptr<function, u32>) -> u32 {
let _e3 = (*name);
let _e7 = unnamed.VIEW.rows;
let _e9 = (*name);
return (((_e3 / 16u) * _e7) + (_e9 % 16u));
}
fn enter_figure_u0028_u1_u003b(name_1: ptr<function, u32>) {
var param_39: u32;
let _e5 = (*name_1);
which = _e5;
let _e6 = (*name_1);
param_39 = _e6;
let _e7 = figure_index_u0028_u1_u003b((&param_39));
let _e10 = unnamed_2.FIGURES[_e7];
figure.pen.style = _e10.pen.style;
figure.pen.flat_caps = _e10.pen.flat_caps;
figure.pen.radius = _e10.pen.radius;
figure.pen.period = _e10.pen.period;
figure.pen.dash = _e10.pen.dash;
figure.pen.phase = _e10.pen.phase;
figure.pen.speed = _e10.pen.speed;
figure.pen.offset = _e10.pen.offset;
figure.pen.holes = _e10.pen.holes;
figure.pen.stray = _e10.pen.stray;
figure.pen.layer = _e10.pen.layer;
figure.pen.halo_layer = _e10.pen.halo_layer;
figure.pen.halo = _e10.pen.halo;
figure.pen.where_seen = _e10.pen.where_seen;
figure.pen.where_hidden = _e10.pen.where_hidden;
figure.pen.brush = _e10.pen.brush;
figure.back.from_ = _e10.back.from_;
figure.back.to = _e10.back.to;
figure.back.factor = _e10.back.factor;
figure.onward.from_ = _e10.onward.from_;
figure.onward.to = _e10.onward.to;
figure.onward.factor = _e10.onward.factor;
figure.roll = _e10.roll;
figure.march = _e10.march;
figure.pace = _e10.pace;
figure.rigid = _e10.rigid;
figure.fresh = _e10.fresh;
figure.guided = _e10.guided;
figure.style = _e10.style;
figure.rows = _e10.rows;
return;
}
fn enter_u0028_u1_u003b(slot_4: ptr<function, u32>) {
var param_40: u32;
var param_41: u32;
let _e8 = (*slot_4);
param_40 = _e8;
let _e9 = slot_word_u0028_u1_u003b((&param_40));
let _e12 = unnamed_1.WORDS[_e9];
chain_index = _e12;
let _e13 = chain_index;
let _e16 = unnamed_3.CHAINS[_e13];
chain_1.first_point = _e16.first_point;
chain_1.count = _e16.count;
chain_1.first_slot = _e16.first_slot;
chain_1.slots = _e16.slots;
chain_1.extent = _e16.extent;
chain_1.key = _e16.key;
chain_1.closed = _e16.closed;
chain_1.hole = _e16.hole;
chain_1.figure = _e16.figure;
chain_1.origin = _e16.origin;
let _e37 = (*slot_4);
let _e39 = chain_1.first_slot;
home = bitcast<i32>((_e37 - _e39));
let _e43 = chain_1.figure;
param_41 = _e43;
enter_figure_u0028_u1_u003b((&param_41));
return;
}
fn is_whole_before_u0028_u1_u003b(pool_1: ptr<function, u32>) -> bool {
let _e7 = unnamed_1.WORDS[36i];
let _e8 = (*pool_1);
return ((_e7 & ((1u << u32(_e8)) - 1u)) == 0u);
}
fn count_of_u0028_u1_u003b(pool_2: ptr<function, u32>) -> u32 {
var param_42: u32;
let _e3 = (*pool_2);
let _e6 = unnamed_1.WORDS[_e3];
let _e7 = (*pool_2);
param_42 = _e7;
let _e8 = capacity_u0028_u1_u003b((&param_42));
return min(_e6, _e8);
}
fn thread_index_u0028_() -> u32 {
let _e5 = gl_GlobalInvocationID_1[1u];
let _e8 = gl_GlobalInvocationID_1[0u];
return ((_e5 * 2097152u) + _e8);
}
fn main_1() {
var slot_5: u32;
var param_43: u32;
var param_44: u32;
var param_45: u32;
var param_46: u32;
var param_47: u32;
var param_48: u32;
var param_49: u32;
var fate: u32;
var param_50: u32;
var param_51: u32;
var phi_975_: bool;
var phi_1010_: bool;
var phi_1011_: bool;
var phi_1026_: bool;
let _e23 = thread_index_u0028_();
slot_5 = _e23;
let _e24 = slot_5;
param_43 = 14u;
let _e25 = count_of_u0028_u1_u003b((&param_43));
let _e26 = (_e24 >= _e25);
phi_975_ = _e26;
if !(_e26) {
param_44 = 16u;
let _e28 = is_whole_before_u0028_u1_u003b((&param_44));
phi_975_ = !(_e28);
}
let _e31 = phi_975_;
if _e31 {
return;
}
let _e32 = slot_5;
param_45 = _e32;
enter_u0028_u1_u003b((&param_45));
let _e33 = slot_5;
param_46 = _e33;
param_47 = 0u;
let _e34 = is_claimed_u0028_u1_u003b_u1_u003b((&param_46), (&param_47));
if !(_e34) {
return;
}
let _e36 = slot_5;
param_48 = _e36;
param_49 = 0u;
let _e37 = candidate_index_u0028_u1_u003b_u1_u003b((&param_48), (&param_49));
let _e38 = find_row_u0028_();
unnamed_4.CANDIDATES[_e37].neighbours = _e38;
let _e42 = calm_fate_u0028_();
fate = _e42;
let _e45 = row[5i].unrest;
let _e46 = (_e45 >= 1f);
phi_1011_ = _e46;
if _e46 {
let _e47 = fate;
let _e48 = (_e47 != 0u);
phi_1010_ = _e48;
if !(_e48) {
let _e50 = is_uneven_u0028_();
phi_1010_ = _e50;
}
let _e52 = phi_1010_;
phi_1011_ = _e52;
}
let _e54 = phi_1011_;
if _e54 {
fate = 3u;
}
let _e56 = chain_1.hole;
let _e57 = (_e56 != 0u);
phi_1026_ = _e57;
if _e57 {
let _e59 = chain_1.extent;
let _e62 = figure.pen.period;
phi_1026_ = (_e59 < (_e62 * 1.1f));
}
let _e66 = phi_1026_;
if _e66 {
fate = 2u;
}
let _e67 = slot_5;
param_50 = _e67;
param_51 = 0u;
let _e68 = candidate_index_u0028_u1_u003b_u1_u003b((&param_50), (&param_51));
let _e69 = fate;
unnamed_4.CANDIDATES[_e68].fate = _e69;
return;
}
@compute @workgroup_size(64, 1, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
"pack": { bindings: [0, 3, 4, 1, 2], code: `
struct Tile {
origin: vec2<i32>,
size: vec2<i32>,
samples: u32,
cells: u32,
crossings: u32,
first_page: u32,
batch: u32,
zoom: f32,
flow_step: f32,
near: f32,
far: f32,
offset: f32,
holes: u32,
in_view: u32,
}
struct Args {
picture_corner: vec2<f32>,
pixel_size: vec2<f32>,
depths: vec2<f32>,
subject: f32,
batch: f32,
grain: f32,
}
struct StateHeader {
subjects: u32,
marks: u32,
guides: u32,
size: u32,
}
struct ScreenPose {
view_from_model: mat4x4<f32>,
middle: vec2<f32>,
scale: f32,
tracked: u32,
}
struct SubjectState {
pose: ScreenPose,
first_pose: ScreenPose,
tile: Tile,
id: u32,
first_instance: u32,
unused: vec2<u32>,
}
struct StateList {
header: StateHeader,
states: array<SubjectState>,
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
var<storage> unnamed_1: StateList;
var<private> gl_GlobalInvocationID_1: vec3<u32>;
@group(0) @binding(2)
var<storage, read_write> unnamed_2: MaskList;
fn pack_flow_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_f1_u003b_vf2_u003b(tile: ptr<function, Tile>, nearness: ptr<function, f32>, flow: ptr<function, vec2<f32>>) -> u32 {
var steps: vec2<u32>;
let _e13 = (*flow);
let _e15 = (*tile).flow_step;
steps = (bitcast<vec2<u32>>(vec2<i32>(clamp(round((_e13 / vec2(_e15))), vec2(-1023f), vec2(1023f)))) & vec2(2047u));
let _e26 = (*nearness);
let _e33 = steps[0u];
let _e38 = steps[1u];
return (((u32((1f + (1022f * _e26))) << u32(22i)) | (_e33 << u32(11i))) | _e38);
}
fn cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_1: ptr<function, Tile>, pixel: ptr<function, vec2<i32>>) -> u32 {
let _e7 = (*tile_1).cells;
let _e9 = (*pixel)[1u];
let _e14 = (*tile_1).size[0u];
let _e19 = (*pixel)[0u];
return (_e7 + (bitcast<u32>((((_e9 >> u32(2i)) * (_e14 >> u32(2i))) + (_e19 >> u32(2i)))) * 2u));
}
fn stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b(tile_2: ptr<function, Tile>) -> u32 {
let _e5 = (*tile_2).size[0u];
return bitcast<u32>((_e5 >> u32(5i)));
}
fn word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b(tile_3: ptr<function, Tile>, pixel_1: ptr<function, vec2<i32>>) -> u32 {
var param: Tile;
let _e8 = (*tile_3).samples;
let _e10 = (*pixel_1)[1u];
let _e12 = (*tile_3);
param = _e12;
let _e13 = stride_of_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b((&param));
let _e18 = (*pixel_1)[0u];
return ((_e8 + ((bitcast<u32>(_e10) * _e13) * 16u)) + bitcast<u32>((_e18 >> u32(1i))));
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
var distance_: f32;
var nearness_1: f32;
var local: f32;
var cell: u32;
var param_6: Tile;
var param_7: vec2<i32>;
var param_8: Tile;
var param_9: f32;
var param_10: vec2<f32>;
var phi_311_: bool;
var phi_369_: bool;
var phi_386_: bool;
let _e42 = unnamed.subject;
let _e47 = unnamed_1.states[u32(_e42)].tile;
tile_4.origin = _e47.origin;
tile_4.size = _e47.size;
tile_4.samples = _e47.samples;
tile_4.cells = _e47.cells;
tile_4.crossings = _e47.crossings;
tile_4.first_page = _e47.first_page;
tile_4.batch = _e47.batch;
tile_4.zoom = _e47.zoom;
tile_4.flow_step = _e47.flow_step;
tile_4.near = _e47.near;
tile_4.far = _e47.far;
tile_4.offset = _e47.offset;
tile_4.holes = _e47.holes;
tile_4.in_view = _e47.in_view;
let _e76 = gl_GlobalInvocationID_1;
corner = (bitcast<vec2<i32>>(_e76.xy) * vec2(4i));
let _e82 = tile_4.batch;
let _e84 = unnamed.batch;
let _e86 = (_e82 != u32(_e84));
phi_311_ = _e86;
if !(_e86) {
let _e88 = corner;
let _e90 = tile_4.size;
phi_311_ = any((_e88 >= _e90));
}
let _e94 = phi_311_;
if _e94 {
return;
}
nearest = vec3<f32>(0f, 0f, 0f);
word = 0u;
i_1 = 0i;
loop {
let _e95 = i_1;
if (_e95 < 16i) {
let _e97 = corner;
let _e98 = i_1;
let _e100 = i_1;
pixel_2 = (_e97 + vec2<i32>((_e98 & 3i), (_e100 >> u32(2i))));
let _e106 = tile_4.origin;
let _e107 = pixel_2;
let _e113 = tile_4.zoom;
let _e116 = unnamed.picture_corner;
param_1 = (((vec2<f32>((_e106 + _e107)) + vec2(0.5f)) * _e113) - _e116);
let _e118 = mean_at_u0028_vf2_u003b((&param_1));
found = _e118;
let _e120 = pixel_2[0u];
let _e122 = pixel_2[1u];
let _e124 = (min(_e120, _e122) == 0i);
phi_369_ = _e124;
if !(_e124) {
let _e126 = pixel_2;
let _e128 = tile_4.size;
phi_369_ = any((_e126 == (_e128 - vec2(1i))));
}
let _e134 = phi_369_;
if _e134 {
found = vec4<f32>(0f, 0f, 0f, 0f);
}
let _e136 = found[3u];
let _e137 = (_e136 > 0f);
phi_386_ = _e137;
if _e137 {
let _e139 = found[2u];
let _e141 = found[3u];
let _e144 = nearest[2u];
phi_386_ = ((_e139 / _e141) > _e144);
}
let _e147 = phi_386_;
if _e147 {
let _e148 = found;
let _e151 = found[3u];
nearest = (_e148.xyz / vec3(_e151));
}
let _e154 = i_1;
if ((_e154 & 1i) == 0i) {
let _e158 = found[3u];
param_2 = _e158;
let _e159 = samples_for_u0028_f1_u003b((&param_2));
word = _e159;
} else {
let _e160 = tile_4;
param_3 = _e160;
let _e161 = pixel_2;
param_4 = _e161;
let _e162 = word_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_3), (&param_4));
let _e163 = word;
let _e165 = found[3u];
param_5 = _e165;
let _e166 = samples_for_u0028_f1_u003b((&param_5));
unnamed_2.mask[_e162] = (_e163 | (_e166 << u32(4i)));
}
continue;
} else {
break;
}
continuing {
let _e172 = i_1;
i_1 = (_e172 + 1i);
}
}
let _e176 = unnamed.depths[1u];
let _e179 = unnamed.depths[0u];
let _e181 = nearest[2u];
distance_ = mix(_e176, _e179, _e181);
let _e184 = nearest[2u];
if (_e184 > 0f) {
let _e187 = tile_4.far;
let _e188 = distance_;
let _e191 = tile_4.far;
let _e193 = tile_4.near;
local = clamp(((_e187 - _e188) / (_e191 - _e193)), 0.000000000000000000000000000001f, 1f);
} else {
local = 0f;
}
let _e197 = local;
nearness_1 = _e197;
let _e198 = tile_4;
param_6 = _e198;
let _e199 = corner;
param_7 = _e199;
let _e200 = cell_at_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_vi2_u003b((&param_6), (&param_7));
cell = _e200;
let _e201 = cell;
let _e202 = nearness_1;
unnamed_2.mask[_e201] = bitcast<u32>(_e202);
let _e206 = cell;
let _e208 = tile_4;
param_8 = _e208;
let _e209 = nearness_1;
param_9 = _e209;
let _e210 = nearest;
param_10 = _e210.xy;
let _e212 = pack_flow_u0028_struct_u002d_Tile_u002d_vi2_u002d_vi2_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_u1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_f1_u002d_u1_u002d_u11_u003b_f1_u003b_vf2_u003b((&param_8), (&param_9), (&param_10));
unnamed_2.mask[(_e206 + 1u)] = _e212;
return;
}
@compute @workgroup_size(8, 8, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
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
inks: array<u32>,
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
var below_1: u32;
var ink_1: vec2<u32>;
var fringe: vec2<u32>;
var color: vec4<f32>;
var param: u32;
var param_1: vec4<f32>;
var param_2: u32;
var param_3: vec4<f32>;
let _e19 = gl_GlobalInvocationID_1;
pixel = bitcast<vec2<i32>>(_e19.xy);
let _e22 = textureDimensions(overlay);
size = vec2<i32>(_e22);
let _e24 = pixel;
let _e25 = size;
if any((_e24 >= _e25)) {
return;
}
let _e29 = pixel[1u];
let _e31 = size[0u];
let _e34 = pixel[0u];
at = bitcast<u32>(((_e29 * _e31) + _e34));
let _e37 = at;
let _e39 = size[0u];
let _e41 = size[1u];
below_1 = (_e37 + bitcast<u32>((_e39 * _e41)));
let _e45 = at;
let _e48 = unnamed_1.inks[_e45];
let _e49 = below_1;
let _e52 = unnamed_1.inks[_e49];
ink_1 = vec2<u32>(_e48, _e52);
let _e54 = at;
let _e57 = unnamed_2.fringes[_e54];
fringe = _e57;
color = vec4<f32>(0f, 0f, 0f, 0f);
let _e59 = ink_1[0u];
let _e61 = fringe[1u];
if ((_e59 | _e61) != 0u) {
let _e65 = fringe[0u];
let _e66 = unpack2x16float(_e65);
let _e68 = fringe[1u];
let _e69 = unpack2x16float(_e68);
let _e76 = ink_1[1u];
param = _e76;
param_1 = vec4<f32>(_e66.x, _e66.y, _e69.x, _e69.y);
let _e77 = inked_u0028_u1_u003b_vf4_u003b((&param), (&param_1));
let _e79 = ink_1[0u];
param_2 = _e79;
param_3 = _e77;
let _e80 = inked_u0028_u1_u003b_vf4_u003b((&param_2), (&param_3));
color = _e80;
let _e81 = at;
unnamed_1.inks[_e81] = 0u;
let _e84 = below_1;
unnamed_1.inks[_e84] = 0u;
let _e87 = at;
unnamed_2.fringes[_e87] = vec2<u32>(0u, 0u);
}
let _e90 = pixel;
let _e91 = color;
textureStore(overlay, _e90, _e91);
return;
}
@compute @workgroup_size(8, 8, 1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3<u32>) {
gl_GlobalInvocationID_1 = gl_GlobalInvocationID;
main_1();
}
` },
};
