//! The instances as the light sees them, and where their shadows have changed.

use glam::dcamera::rh::view::look_to_affine3;
use glam::{Affine3A, DAffine3, DVec3};

use crate::render::box_tree::{Aabb, BoxTree};
use crate::render::frame::instances::Instances;
use crate::render::frame::view::FrameView;
use crate::render::resources::looks::Batch;
use crate::render::resources::models::envelope::Envelope;

/// With more changes than this, drawing all the shadows again is quicker.
const MOST_CHANGES: usize = 512;

/// In a scene of up to this many instances, each is a large share of a map, and so is measured closely.
const FEW: usize = 256;

#[derive(Default)]
pub struct Casters {
    /// From the GPU's world. Z is toward the light.
    pub light_from_world: DAffine3,
    /// The box of each instance that has a surface. What is switched off counts, so that the maps keep their size.
    pub footprints: BoxTree,
    /// Holds every shadow, along X and Y; none if there is none.
    pub shaded: Option<Aabb>,
    /// For each instance, whether it casts a shadow, and whether that can fall on itself.
    roles: Vec<(bool, bool)>,
    /// The casters whose holes change with time.
    flickering: Vec<usize>,
    time: f64,
}

impl Casters {
    /// Goes on to a frame, from the one before if it `follows` that. Gives the footprints in which shadows may have
    /// changed; none if any may have.
    pub fn advance(&mut self, view: &FrameView, instances: &Instances, follows: bool) -> Option<Vec<Aabb>> {
        // Y runs down, as in the camera's frame, so that the same faces are front faces.
        let light_from_world = DAffine3::from_scale(DVec3::new(1.0, -1.0, 1.0))
            * look_to_affine3(DVec3::ZERO, -view.to_light, view.to_light.any_orthonormal_vector());
        let has_turned = std::mem::replace(&mut self.light_from_world, light_from_world) != light_from_world;
        let times = [std::mem::replace(&mut self.time, view.shot.time), view.shot.time];
        let batch = |index: usize| &view.looks.batches[instances.entries[index].batch as usize];
        let light_from_world = light_from_world.as_affine3a();
        let footprint = |index: usize| match instances.entries[index].shown
            && (view.surface(batch(index)).passes.is_some() || batch(index).hatched)
        {
            true => footprint(view, instances, index, light_from_world),
            false => Aabb::EMPTY,
        };

        let changed = instances.changed.as_ref().filter(|_| follows);
        if changed.is_none_or(|it| !it.is_empty() && !view.changes.restyled.is_empty()) {
            let roles: Vec<_> =
                view.looks.batches.iter().map(|it| (it.casts_shadow, shades_itself(view, it))).collect();
            self.roles = instances.entries.iter().map(|entry| roles[entry.batch as usize]).collect();
            self.flickering = (0..self.roles.len())
                .filter(|it| self.roles[*it].0 && batch(*it).steps_a_second > 0.0)
                .collect();
        }
        let Some(changed) = changed.filter(|it| !has_turned && it.len() <= MOST_CHANGES) else {
            self.footprints = instances.tree.with_boxes(footprint);
            self.shaded = self.find_shaded();
            return None;
        };
        let (mut stale, mut has_moved) = (Vec::new(), false);
        for &index in changed {
            let (was, is) = (self.footprints.get(index), footprint(index));
            self.footprints.set(index, is);
            has_moved |= was != is;
            stale.extend(self.roles[index].0.then_some(was.union(is)));
        }
        if has_moved {
            self.shaded = self.find_shaded();
        }
        let flickered = self.flickering.iter().filter(|it| !is_one_step(batch(**it).steps_a_second, times));
        stale.extend(flickered.map(|it| self.footprints.get(*it)));
        // The parts of a posed model come in a row, and all have its box.
        stale.dedup();
        stale.retain(|it| !it.is_empty());
        (stale.len() <= MOST_CHANGES).then_some(stale)
    }

    pub fn casts(&self, index: usize) -> bool {
        self.roles[index].0
    }

    /// A floor that cannot shadow itself needs no map where there is nothing else.
    fn find_shaded(&self) -> Option<Aabb> {
        let (mut casters, mut rest, mut floor) = (Aabb::EMPTY, Aabb::EMPTY, (0.0, Aabb::EMPTY));
        for (index, &(casts, shades_itself)) in self.roles.iter().enumerate() {
            let mut footprint = self.footprints.get(index);
            casters = if casts { casters.union(footprint) } else { casters };
            let size = footprint.half_size().length_squared();
            if !shades_itself && !footprint.is_empty() && size > floor.0 {
                footprint = std::mem::replace(&mut floor, (size, footprint)).1;
            }
            rest = rest.union(footprint);
        }
        let shaded =
            Aabb { min: casters.min.max(rest.min).with_z(0.0), max: casters.max.min(rest.max).with_z(0.0) };
        Some(shaded).filter(|it| !it.is_empty())
    }
}

fn footprint(view: &FrameView, instances: &Instances, index: usize, light_from_world: Affine3A) -> Aabb {
    let (record, entry) = (&instances.table.records()[index], &instances.entries[index]);
    let mut bounds = record.bounds(light_from_world * record.world_from_mesh());
    let (object, part) = (entry.object as usize, instances.part(index));
    let (batch, pose) = (view.batch(object, part), view.pose(object));
    let is_posed = batch.model.parts[part].skin.is_some() || pose.weights[part].iter().any(|it| *it != 0.0);
    if instances.entries.len() > FEW
        || bounds.is_empty()
        || batch.deformer.is_some() && (is_posed || view.is_animated(object))
    {
        return bounds;
    }
    let (envelope, placed) =
        (view.mesh(batch).envelope.get_or_init(|| Envelope::new(batch.source().0)), &view.placed[object]);
    // An effect whose reach is not known may take all that it is allowed along each axis.
    let slant = if view.looks.extents[object].sway > 0.0 { 3f64.sqrt() } else { 1.0 };
    let moved =
        batch.deformer.map_or(0.0, |_| (placed.own_bounds.max.x - view.thing(object).bounds.max.x) * slant);
    let light_from_model =
        light_from_world.as_daffine3() * DAffine3::from_translation(-view.origin()) * placed.world_from_model;
    let light_from_mesh = light_from_model * pose.parts[part];
    for axis in 0..2 {
        let (way, margin) =
            (light_from_mesh.matrix3.row(axis), moved * light_from_model.matrix3.row(axis).length());
        let middle = light_from_mesh.translation[axis];
        bounds.min[axis] = (middle - envelope.reach(-way) - margin) as f32;
        bounds.max[axis] = (middle + envelope.reach(way) + margin) as f32;
    }
    bounds
}

/// False for what is flat, or convex and seen only from outside.
fn shades_itself(view: &FrameView, batch: &Batch) -> bool {
    let (mesh, two_sided) =
        (view.mesh(batch), batch.source().1.double_sided || view.surface(batch).two_sided);
    let flat = mesh.bounds.size().min_element() <= 1e-6 * mesh.bounds.size().max_element();
    batch.casts_shadow && (batch.deformer.is_some() || !flat && (two_sided || !mesh.convex))
}

/// Whether two times surely lie in one step of a motion. A shader works in floats, and so starts each step a little early.
fn is_one_step(steps_a_second: f64, [one, other]: [f64; 2]) -> bool {
    let [first, last] = [one.min(other), one.max(other)].map(|time| time * steps_a_second);
    let [earliest, latest] = [first + 1e-5 - first.abs() * 1e-7, last + 1e-3 + last.abs() * 1e-6];
    steps_a_second.is_finite() && earliest.floor() == latest.floor()
}
