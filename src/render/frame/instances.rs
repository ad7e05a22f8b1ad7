//! One lasting record for each mesh instance. A frame patches those that changed, and visits only those that it may see.

use glam::{Affine3A, DAffine3, DVec3, Mat4, Vec3A, Vec4};

use super::view::FrameView;
use crate::asset::{Alpha, Bounds, Topology};
use crate::render::blocks::{BoundedInstance, Instance, Object, STENCIL_NONE};
use crate::render::box_tree::{Aabb, BoxTree};
use crate::render::resources::looks::Batch;
use crate::render::resources::models::lod::MOST_LEVELS;
use crate::render::resources::table::Table;
use crate::scene::Thing;

/// An object of more parts is a level, whose parts go their own ways.
pub const MOST_PARTS_IN_ORDER: usize = 256;

/// They are numbered object by object and part by part. Places are in the GPU's world.
pub struct Instances {
    pub entries: Vec<Entry>,
    /// Their boxes; empty for those that are left out.
    pub tree: BoxTree,
    pub table: Table<BoundedInstance>,
    /// What shaders that read a box look up.
    pub objects: Table<Object>,
    /// One for each batch.
    pub batches: Vec<BatchInfo>,
    /// How many batches have more than one instance.
    pub shared_batches: usize,
    /// Those whose place or coverage has changed since the last frame; none if any may have.
    pub changed: Option<Vec<usize>>,
    /// For each object, the number of its first.
    firsts: Vec<usize>,
}

/// What the host wants to know of an instance.
#[derive(Clone, Copy, PartialEq)]
pub struct Entry {
    /// Its object's box.
    pub whole: Aabb,
    pub object: u32,
    pub batch: u32,
    /// How many parts its object has.
    pub parts: u32,
    /// The most that it stretches its mesh.
    pub scale: f32,
    /// How much of its surface a switch or a clip leaves it.
    pub solid: f32,
    pub mirrored: bool,
    /// False if it is left out for good.
    pub shown: bool,
}

/// What the choice and the order of draws needs of a batch, close together.
#[derive(Clone, Copy)]
pub struct BatchInfo {
    /// Its place among the batches. A model's keep its order, which settles ties in depth; a level's go by what they bind.
    pub rank: u32,
    /// For each level of detail; infinite for those that it lacks.
    errors: [f32; MOST_LEVELS],
    pub triangles: [u32; MOST_LEVELS],
    /// Whether any pass of the picture draws it.
    pub is_drawn: bool,
    /// False for what shows through other things, or is wider than its box.
    pub can_be_hidden: bool,
    pub has_glitch: bool,
    /// Whether no other object has its model.
    pub is_alone: bool,
}

impl BatchInfo {
    /// The coarsest level of detail that is off by at most `error`, in the mesh's units.
    pub fn level(&self, error: f32) -> usize {
        self.errors[1..].iter().take_while(|it| **it < error).count()
    }
}

impl BoundedInstance {
    pub fn world_from_mesh(&self) -> Affine3A {
        let Instance { row0, row1, row2, .. } = self.instance;
        Affine3A::from_mat4(Mat4::from_cols(row0, row1, row2, Vec4::W).transpose())
    }

    /// Its box in another space.
    pub fn bounds(&self, any_from_mesh: Affine3A) -> Aabb {
        let bounds = Aabb::around(self.center.into(), self.half_size.into()).transformed(any_from_mesh);
        if bounds.min.is_finite() && bounds.max.is_finite() { bounds } else { Aabb::EMPTY }
    }
}

impl Default for Instances {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            tree: BoxTree::default(),
            table: Table::new("instances"),
            objects: Table::new("objects"),
            batches: Vec::new(),
            shared_batches: 0,
            changed: None,
            firsts: Vec::new(),
        }
    }
}

impl Instances {
    /// Which of its object's parts an instance is.
    pub fn part(&self, instance: usize) -> usize {
        instance - self.firsts[self.entries[instance].object as usize]
    }

    /// Goes on to a frame.
    pub fn advance(&mut self, view: &FrameView) {
        if view.changes.all {
            return self.rebuild(view);
        }
        let mut changed = self.changed.take().unwrap_or_default();
        changed.clear();
        let mut resized = Vec::new();
        for Thing { object, parts, .. } in view.changes.restyled.iter().map(|thing| view.thing(*thing)) {
            for &part in parts {
                let (batch, index) = (view.batch(*object, part), self.firsts[*object] + part);
                self.patch(view, *object, part);
                changed.extend(
                    (view.surface(batch).has_cutout || view.surface(batch).writes_alpha).then_some(index),
                );
                // An effect that moves vertices may now need more room.
                resized.extend(batch.deformer.map(|_| *object));
            }
        }
        resized.sort_unstable();
        // An object moves with any of its parts.
        for &object in view.changes.moved.iter().take_while(|thing| **thing < view.looks.instances.len()) {
            let (actor, animated) = (&view.looks.world.actors[object], view.is_animated(object));
            let is_fixed =
                actor.still && actor.switch.is_none() && !animated && resized.binary_search(&object).is_err();
            for part in 0..view.looks.instances[object].len() {
                let batch = view.batch(object, part);
                let deforms = batch.deformer.is_some_and(|it| animated || !view.looks.chains[it].is_empty());
                // A clip may move a material's holes.
                let is_recut = animated && batch.source().1.alpha != Alpha::Opaque;
                if (!is_fixed && self.patch(view, object, part)) || deforms || is_recut {
                    changed.push(self.firsts[object] + part);
                }
            }
        }
        self.changed = Some(changed);
    }

    fn rebuild(&mut self, view: &FrameView) {
        let (mut records, mut objects) = (Vec::new(), Vec::new());
        self.entries.clear();
        self.firsts.clear();
        for (object, parts) in view.looks.instances.iter().enumerate() {
            self.firsts.push(records.len());
            for part in 0..parts.len() {
                let reads_box = view.surface(view.batch(object, part)).reads_box;
                let number = if reads_box { objects.len() } else { object << 12 ^ part };
                let (entry, record) = place(view, object, part, number as u32);
                objects.extend(reads_box.then(|| view.object(object, part)));
                self.entries.push(entry);
                records.push(record);
            }
        }
        self.tree =
            BoxTree::new(self.entries.iter().zip(&records).map(|(entry, record)| bounds(entry, record)));
        self.table.reset(records);
        self.objects.reset(objects);
        (self.batches, self.changed) = (batches(view), None);
        self.shared_batches = self.batches.iter().filter(|it| !it.is_alone).count();
    }

    /// Says whether anything differs.
    fn patch(&mut self, view: &FrameView, object: usize, part: usize) -> bool {
        let index = self.firsts[object] + part;
        let number = self.table.records()[index].instance.object;
        let (entry, record) = place(view, object, part, number);
        if view.surface(view.batch(object, part)).reads_box {
            self.objects.set(number as usize, view.object(object, part));
        }
        self.tree.set(index, bounds(&entry, &record));
        let was = std::mem::replace(&mut self.entries[index], entry);
        self.table.set(index, record) || was.solid != entry.solid
    }
}

fn bounds(entry: &Entry, record: &BoundedInstance) -> Aabb {
    if entry.shown { record.bounds(record.world_from_mesh()) } else { Aabb::EMPTY }
}

fn place(view: &FrameView, object: usize, part: usize, number: u32) -> (Entry, BoundedInstance) {
    let (source, placed) = (view.looks.instances[object][part], &view.placed[object]);
    let batch = view.batch(object, part);
    let own = match batch.deformer {
        None => view.mesh(batch).bounds,
        Some(_) => {
            let holder = view.looks.world.holders(object, part).next_back().unwrap_or(object);
            let bounds = view.placed[holder].own_bounds;
            // For what a clip does between the moments at which it was measured.
            bounds.grown(0.02 * bounds.radius()).transformed(DAffine3::from_translation(-view.middle(object)))
        }
    };
    let world_from_mesh = placed.world_from_model * view.model_from_vertices(object, part);
    let rows = view.centered(world_from_mesh).transpose();
    let instance = Instance {
        row0: rows.x_axis,
        row1: rows.y_axis,
        row2: rows.z_axis,
        tint: source.tint,
        object: number,
    };
    let axes = placed.world_from_model.matrix3 * view.first_matrix(view.pose(object), object, part).matrix3;
    let local = |point: DVec3| Vec3A::from((point - view.origin()).as_vec3());
    let Bounds { min, max } = placed.bounds;
    let entry = Entry {
        whole: Aabb { min: local(min), max: local(max) },
        object: object as u32,
        batch: source.batch as u32,
        parts: view.looks.instances[object].len() as u32,
        scale: (0..3).map(|axis| axes.col(axis).length_squared()).fold(0.0, f64::max).sqrt() as f32,
        solid: if view.pose(object).visible[part] { placed.solid as f32 } else { 0.0 },
        mirrored: axes.determinant() < 0.0,
        shown: source.shown,
    };
    (
        entry,
        BoundedInstance { instance, center: own.center().as_vec3(), half_size: (own.size() / 2.0).as_vec3() },
    )
}

fn batches(view: &FrameView) -> Vec<BatchInfo> {
    let mut uses = vec![0; view.plan.posed.len()];
    view.plan.roles.iter().for_each(|role| uses[role.pose] += 1);
    let info = |batch: &Batch| {
        let (mut errors, mut triangles) = ([f32::INFINITY; MOST_LEVELS], [0; MOST_LEVELS]);
        for (index, level) in view.levels(batch).iter().enumerate() {
            (errors[index], triangles[index]) = (level.error, (level.indices.size / 12) as u32);
        }
        BatchInfo {
            rank: 0,
            errors,
            triangles,
            is_drawn: view.surface(batch).passes.is_some() || batch.stencil != STENCIL_NONE,
            can_be_hidden: !batch.xray && batch.source().0.topology == Topology::Triangles,
            has_glitch: batch.stencil != STENCIL_NONE,
            is_alone: uses[view.plan.roles[batch.object].pose] == 1,
        }
    };
    let mut infos: Vec<_> = view.looks.batches.iter().map(info).collect();
    let mut order: Vec<_> = view.looks.batches.iter().enumerate().collect();
    order.sort_by_key(|(_, batch)| {
        let is_level = view.looks.instances[batch.object].len() > MOST_PARTS_IN_ORDER;
        (batch.object, is_level.then(|| (batch.surface, batch.source().0.material)))
    });
    order.into_iter().zip(0..).for_each(|((index, _), rank)| infos[index].rank = rank);
    infos
}
