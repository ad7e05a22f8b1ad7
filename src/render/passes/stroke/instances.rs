//! The instances of meshes that an add-on draws lines on, or that hide those, as lasting records.

use std::collections::HashMap;

use glam::{DAffine3, DVec3};

use super::place;
use crate::asset::{Alpha, Material, Topology};
use crate::render::blocks::Cutting;
use crate::render::frame::view::FrameView;
use crate::render::resources::looks::Batch;
use crate::render::resources::models::identity;
use crate::render::resources::plan::intern;
use crate::render::resources::table::Table;
use crate::stroke::blocks::*;
use crate::stroke::source::blocks::*;
use crate::{Error, Result};

/// The most triangles that may have or hide lines, counting every instance.
const MOST_TRIANGLES: u64 = 1 << 31;

/// The two add-ons that the stroke pipeline serves. Each has passes of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum AddOn {
    Lines,
    Outline,
}

/// One part of one object's model.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Part {
    pub object: usize,
    pub part: usize,
}

/// What an instance has to know of its subject.
#[derive(Clone, Copy)]
pub struct Role {
    pub slot: u32,
    pub name: u64,
    pub styled_by: AddOn,
    pub source: u32,
}

/// What one record is made from.
pub struct Origin {
    thing: usize,
    pub part: Part,
    role: Option<Role>,
    /// The index of its subject's first record.
    first_of_subject: u32,
    /// Its list of jobs, if it is drawn into a tile or may hide lines.
    raster: Option<u32>,
}

/// The instances that one dispatch of the rasteriser takes. If they have cut-outs, they all have this part's material,
/// and its surface if that has a say.
pub struct Raster {
    pub part: Part,
    pub cuts_out: bool,
    pub hooked: bool,
}

pub struct Instances {
    /// In the order of their things.
    pub origins: Vec<Origin>,
    /// For each list of jobs from `JOBS_RASTER` on.
    pub rasters: Vec<Raster>,
    /// The `NEEDS_` bits that their meshes add.
    pub needs: u32,
    pub triangles: u64,
    /// The origin that the cuttings were made for.
    origin: DVec3,
    pub table: Table<StrokeInstance>,
    /// One for each instance, if an effect cuts any.
    pub cuttings: Table<Cutting>,
}

impl Part {
    pub fn batch<'a>(self, view: &FrameView<'a>) -> &'a Batch {
        view.batch(self.object, self.part)
    }

    pub fn world_from_mesh(self, view: &FrameView) -> DAffine3 {
        view.placed[self.object].world_from_model * view.model_from_vertices(self.object, self.part)
    }

    pub fn winding(self, view: &FrameView) -> f32 {
        if view.is_mirrored(self.object, self.part) { -1.0 } else { 1.0 }
    }

    /// Whether a texture or an effect cuts holes in it.
    pub fn is_cut_out(self, view: &FrameView) -> bool {
        let (batch, material) = (self.batch(view), self.batch(view).source().1);
        view.surface(batch).cuts_out
            || material.base_texture.is_some()
                && matches!(material.alpha, Alpha::Mask(cutoff) if cutoff > 0.0)
    }

    fn has_lines(self, view: &FrameView) -> bool {
        view.looks.world.holders(self.object, self.part).any(|thing| view.look(thing).lines.is_some())
    }

    /// All that is solid hides lines, and so does all that has lines, whatever its surface.
    fn may_hide(self, view: &FrameView) -> bool {
        view.surface(self.batch(view)).is_solid() || self.has_lines(view)
    }

    fn hides(self, view: &FrameView) -> bool {
        view.placed[self.object].solid == 1.0 || self.has_lines(view)
    }
}

pub fn has_alpha(material: &Material) -> bool {
    !matches!(material.alpha, Alpha::Opaque | Alpha::Mask(..=0.0))
}

/// The parts of a thing that have faces.
pub fn parts(view: &FrameView, thing: usize) -> impl Iterator<Item = Part> {
    let own = view.thing(thing);
    let all = own.parts.iter().map(|&part| Part { object: own.object, part });
    all.filter(|part| part.batch(view).source().0.topology == Topology::Triangles)
}

/// Whether an add-on's passes draw a part of a thing that has the parameters of `styled_by`.
pub fn is_drawn(view: &FrameView, part: Part, add_on: AddOn, styled_by: AddOn) -> bool {
    styled_by == AddOn::Outline || part.is_cut_out(view) == (add_on == AddOn::Outline)
}

/// How much of a thing's outline or lines is there, from 0 to 1.
pub fn presence(view: &FrameView, thing: usize, styled_by: AddOn) -> f64 {
    if styled_by == AddOn::Lines { 1.0 } else { view.placed[thing].outlined }
}

/// Parts with the same key are rasterised together.
type RasterKey = Option<(usize, usize, usize, Option<usize>)>;

fn raster_key(view: &FrameView, part: Part) -> RasterKey {
    let batch = part.batch(view);
    let (surface, pose) = (view.surface(batch), view.plan.roles[part.object].pose);
    let key = (
        identity(&batch.model),
        batch.source().0.material,
        pose,
        surface.has_cutout.then_some(batch.surface),
    );
    (has_alpha(batch.source().1) || surface.cuts_out).then_some(key)
}

/// All of a part's look that decides which records it has.
pub fn kind(view: &FrameView, part: Part) -> impl std::hash::Hash + use<> {
    (raster_key(view, part), part.is_cut_out(view), view.surface(part.batch(view)).is_solid())
}

impl Instances {
    pub fn new() -> Self {
        Self {
            origins: Vec::new(),
            rasters: Vec::new(),
            needs: 0,
            triangles: 0,
            origin: DVec3::ZERO,
            table: Table::new("stroke instances"),
            cuttings: Table::new("cuttings"),
        }
    }

    /// `roles` has the subjects of each thing.
    pub fn rebuild(
        &mut self,
        view: &FrameView,
        add_on: AddOn,
        roles: impl Iterator<Item = [Option<Role>; 2]>,
    ) -> Result<()> {
        let (mut known, mut rasters, mut firsts) = (HashMap::new(), Vec::new(), HashMap::new());
        let mut list_of = |part| {
            let key = raster_key(view, part);
            let (index, new) = intern(&mut known, key);
            rasters.extend(new.then(|| Raster {
                part,
                cuts_out: key.is_some(),
                hooked: key.is_some_and(|it| it.3.is_some()),
            }));
            JOBS_RASTER + index as u32
        };
        self.origins.clear();
        for (thing, roles) in roles.enumerate() {
            for part in parts(view, thing) {
                // An object comes before its parts, and hides lines for them.
                let mut hides = add_on == AddOn::Lines && thing == part.object && part.may_hide(view);
                for role in
                    roles.into_iter().flatten().filter(|it| is_drawn(view, part, add_on, it.styled_by))
                {
                    let is_rasterised = std::mem::take(&mut hides) || role.source == SOURCE_SILHOUETTE;
                    let first_of_subject = *firsts.entry(role.slot).or_insert(self.origins.len() as u32);
                    self.origins.push(Origin {
                        first_of_subject,
                        thing,
                        part,
                        role: Some(role),
                        raster: is_rasterised.then(|| list_of(part)),
                    });
                }
                self.origins.extend(hides.then(|| Origin {
                    thing,
                    part,
                    role: None,
                    first_of_subject: 0,
                    raster: Some(list_of(part)),
                }));
            }
        }
        self.rasters = rasters;
        self.table.reset(self.origins.iter().map(|origin| record(view, origin)));
        self.make_cuttings(view);

        let needs = |origin: &Origin| {
            let deformed = origin.has_lines() && origin.part.batch(view).deformer.is_some();
            u32::from(deformed) * NEEDS_SECTORS + u32::from(origin.intersects(view)) * NEEDS_CROSSINGS
        };
        self.needs = self.origins.iter().map(needs).fold(0, |all, own| all | own);
        self.triangles = self.table.records().iter().map(|it| u64::from(it.triangle_count)).sum();
        if self.triangles > MOST_TRIANGLES {
            return Err(Error::input(format_args!(
                "the objects that have or hide lines are past the limit of {MOST_TRIANGLES} triangles between them"
            )));
        }
        Ok(())
    }

    fn make_cuttings(&mut self, view: &FrameView) {
        let count = if self.rasters.iter().any(|it| it.hooked) { self.origins.len() } else { 0 };
        self.cuttings.reset(self.origins[..count].iter().map(|origin| cutting(view, origin.part)));
        self.origin = view.origin();
    }

    /// Writes the records of these things again.
    pub fn patch(&mut self, view: &FrameView, things: impl Iterator<Item = usize>) {
        if self.origin != view.origin() {
            self.make_cuttings(view);
        }
        for thing in things {
            let first = self.origins.partition_point(|origin| origin.thing < thing);
            for (index, origin) in (first..).zip(&self.origins[first..]).take_while(|it| it.1.thing == thing)
            {
                self.table.set(index, record(view, origin));
                if index < self.cuttings.records().len() {
                    self.cuttings.set(index, cutting(view, origin.part));
                }
            }
        }
    }
}

impl Origin {
    fn has_lines(&self) -> bool {
        self.role.is_some_and(|it| it.source == SOURCE_LINES)
    }

    /// Whether it asks for intersections.
    pub fn intersects(&self, view: &FrameView) -> bool {
        self.has_lines() && view.look(self.thing).lines.as_ref().is_some_and(|it| it.kinds.intersection)
    }

    /// The lists of jobs that its record may add to, each with the entries that it has for that.
    pub fn work(&self, record: &StrokeInstance) -> impl Iterator<Item = (u32, u32)> + use<> {
        let (contours, deformed) = (self.has_lines(), record.planes == 0);
        let work = [
            (Some(JOBS_SECTORS).filter(|_| deformed), record.sector_count),
            (Some(JOBS_CONTOURS).filter(|_| contours), record.triangle_count),
            (Some(JOBS_FEATURES), record.feature_count),
            (self.raster, record.triangle_count),
        ];
        work.into_iter().filter_map(|(list, count)| Some((list?, count)))
    }
}

fn record(
    view: &FrameView,
    &Origin { thing, part, role, first_of_subject, raster }: &Origin,
) -> StrokeInstance {
    let (batch, placed, world_from_mesh) = (part.batch(view), view.placed[thing], part.world_from_mesh(view));
    let (mesh, deformer) = (view.mesh(batch), batch.deformer.map(|index| &view.plan.deformers[index]));
    let [even_positions, odd_positions] =
        deformer.map_or([mesh.positions; 2], |it| it.positions).map(|it| it.address);
    let (world_from_own, bounds, own_middle) = match deformer {
        Some(_) => (placed.world_from_model, placed.own_bounds, DVec3::ZERO),
        None => (world_from_mesh, mesh.bounds, mesh.bounds.center()),
    };
    let is_there = view.pose(part.object).visible[part.part]
        && role.is_none_or(|it| presence(view, thing, it.styled_by) > 0.0);
    let is_traced = role.is_some_and(|it| it.source == SOURCE_SILHOUETTE);
    let (coarse, fine) = place::split(world_from_mesh);
    let record = StrokeInstance {
        world_from_mesh: coarse,
        bounds: place::box_from(world_from_mesh.translation, world_from_own, bounds),
        fine,
        sphere: own_middle.extend(bounds.radius()).as_vec4(),
        id: if is_there { (role.map_or(0, |it| it.name as u32) ^ (part.part as u32) << 1) | 1 } else { 0 },
        subject: role.map_or(NONE, |it| it.slot),
        raster: raster.filter(|_| is_traced || part.hides(view)).unwrap_or(NONE),
        first_of_subject,
        seed: part.part as u32,
        vertex_count: (mesh.positions.size / 12) as u32,
        triangle_count: (mesh.indices.size / 12) as u32,
        even_positions,
        odd_positions,
        indices: mesh.indices.address,
        first_uvs: mesh.uvs[0].address,
        second_uvs: mesh.uvs[1].address,
        colors: mesh.colors.address,
        ..StrokeInstance::default()
    };
    match role.map(|it| it.source) {
        Some(SOURCE_EDGES) => {
            let edges = mesh.edges.expect("they were loaded with the world");
            StrokeInstance { features: edges.address, feature_count: (edges.size / 16) as u32, ..record }
        }
        Some(SOURCE_LINES) => {
            let adjacency = mesh.adjacency.expect("it was loaded with the world");
            StrokeInstance {
                sector_count: (adjacency.planes.size / 16) as u32,
                feature_count: (adjacency.features.size / 16) as u32,
                corners: adjacency.corners.address,
                hard_sides: adjacency.hard_sides.address,
                sector_starts: adjacency.sector_starts.address,
                sector_corners: adjacency.sector_corners.address,
                planes: if deformer.is_some() { 0 } else { adjacency.planes.address },
                features: adjacency.features.address,
                ..record
            }
        }
        _ => record,
    }
}

/// What a `cutout` needs beside a part's triangles.
fn cutting(view: &FrameView, part: Part) -> Cutting {
    let batch = part.batch(view);
    Cutting {
        object: view.object(part.object, part.part),
        world_from_mesh: view.centered(part.world_from_mesh(view)),
        rest_positions: view.mesh(batch).positions.address,
        normals: if batch.source().0.normals.is_empty() { 0 } else { view.vertices(batch)[1].address },
        tint: view.looks.instances[part.object][part.part].tint,
        winding: part.winding(view),
    }
}
