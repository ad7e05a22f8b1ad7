//! The instances of meshes that an add-on draws lines on, or that hide those, as lasting records.

use std::collections::{BTreeSet, HashMap};

use glam::DVec3;

use super::hooks::{HookSets, is_hooked};
use super::part::{AddOn, Part, parts, presence};
use super::place;
use crate::render::blocks::Cutting;
use crate::render::frame::view::FrameView;
use crate::render::resources::plan::intern;
use crate::render::resources::table::Table;
use crate::stroke::blocks::*;
use crate::stroke::pen::row_of_color;
use crate::stroke::source::blocks::*;
use crate::style::{Color, Lines};
use crate::{Error, Result};

/// The most triangles that may have or hide lines, counting every instance.
const MOST_TRIANGLES: u64 = 1 << 31;
/// The luminance of pure red.
const LIGHTEST_INK: f32 = 0.213;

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
    /// As those of a `StrokeInstance`.
    surface: u32,
    row: u32,
    hooks: u32,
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
    pub features: u64,
    /// Whether any has lines that end within a triangle, and whether an effect decides how opaque any is.
    pub has_points: bool,
    pub has_shaded_alpha: bool,
    /// The origin that the cuttings were made for.
    origin: DVec3,
    pub table: Table<StrokeInstance>,
    /// One for each instance, if an effect cuts any, or any lines go by their surface.
    pub cuttings: Table<Cutting>,
    pub hooks: HookSets,
    /// The sets of hooks that there may be before those that tracks have left behind are forgotten.
    most_hooks: usize,
}

/// The colours of the outlines that a thing's materials have of their own, each once. They give way to a chosen one.
pub fn own_colors(view: &FrameView, thing: usize) -> Vec<Color> {
    let is_default = view.look(thing).lines.as_ref().is_some_and(|it| it.color == Lines::default().color);
    let mut colors = Vec::new();
    for color in parts(view, thing).filter_map(|part| own_color(view, part)).filter(|_| is_default) {
        colors.extend((!colors.contains(&color)).then_some(color));
    }
    colors
}

fn own_color(view: &FrameView, part: Part) -> Option<Color> {
    let color = glam::Vec3::from(part.batch(view).source().1.outline_color?);
    // MToon multiplies a pale outline by the surface under it. A pen has one colour, which must show on paper.
    let luminance = color.dot(glam::vec3(0.2126, 0.7152, 0.0722));
    Some(Color::from_linear((color / (luminance / LIGHTEST_INK).max(1.0)).into()))
}

impl Instances {
    pub fn new() -> Self {
        Self {
            origins: Vec::new(),
            rasters: Vec::new(),
            needs: 0,
            triangles: 0,
            features: 0,
            has_points: false,
            has_shaded_alpha: false,
            origin: DVec3::ZERO,
            table: Table::new("stroke instances"),
            cuttings: Table::new("cuttings"),
            hooks: HookSets::new(),
            most_hooks: 0,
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
        let mut list_of = |part: Part| {
            let key = part.raster_key(view);
            let (index, new) = intern(&mut known, key);
            rasters.extend(new.then(|| Raster {
                part,
                cuts_out: key.is_some(),
                hooked: key.is_some_and(|it| it.3.is_some()),
            }));
            JOBS_RASTER + index as u32
        };
        let (origins, mut surfaces) = (&mut self.origins, HashMap::new());
        origins.clear();
        self.has_shaded_alpha = false;
        for (thing, roles) in roles.enumerate() {
            let colors = if add_on == AddOn::Lines { own_colors(view, thing) } else { Vec::new() };
            for part in parts(view, thing) {
                self.has_shaded_alpha |= view.surface(part.batch(view)).writes_alpha;
                // An object comes before its parts, and is rasterised for them: to hide lines, and to tell where it is clear.
                let is_clear = add_on == AddOn::Lines && part.has_faces(view) && part.may_be_clear(view);
                let is_met =
                    part.may_hide(view) || is_clear && part.has_lines(view) || part.tells_sides(view);
                let mut raster =
                    (add_on == AddOn::Lines && thing == part.object && is_met).then(|| list_of(part));
                let surface =
                    if is_clear { *surfaces.entry(part).or_insert(origins.len() as u32) } else { NONE };
                let lines = view.look(thing).lines.as_ref();
                let row =
                    lines.map_or(ROW_VISIBLE, |lines| row_of_color(lines, &colors, own_color(view, part)));
                let origin = |role, first_of_subject, raster| Origin {
                    thing,
                    part,
                    role,
                    first_of_subject,
                    raster,
                    surface,
                    row,
                    hooks: 0,
                };
                for role in
                    roles.into_iter().flatten().filter(|it| part.is_drawn(view, thing, add_on, it.styled_by))
                {
                    let first = *firsts.entry(role.slot).or_insert(origins.len() as u32);
                    let raster =
                        if role.source == SOURCE_SILHOUETTE { Some(list_of(part)) } else { raster.take() };
                    origins.push(origin(Some(role), first, raster));
                }
                origins.extend(raster.map(|_| origin(None, 0, raster)));
            }
        }
        self.rasters = rasters;
        self.list_hooks(view);

        let needs = |origin: &Origin| {
            let deformed = origin.has_lines() && origin.part.batch(view).deformer.is_some();
            u32::from(deformed) * NEEDS_SECTORS + u32::from(origin.intersects(view)) * NEEDS_CROSSINGS
        };
        self.needs = self.origins.iter().map(needs).fold(0, |all, own| all | own);
        self.triangles = self.table.records().iter().map(|it| u64::from(it.triangle_count)).sum();
        self.features = self.table.records().iter().map(|it| u64::from(it.feature_count)).sum();
        self.has_points = self.table.records().iter().any(|it| it.points != 0);
        if self.triangles > MOST_TRIANGLES {
            return Err(Error::input(format_args!(
                "the objects that have or hide lines are past the limit of {MOST_TRIANGLES} triangles between them"
            )));
        }
        Ok(())
    }

    /// Numbers the hooks afresh, and writes all records.
    fn list_hooks(&mut self, view: &FrameView) {
        self.hooks = HookSets::new();
        for origin in self.origins.iter_mut().filter(|it| it.has_lines()) {
            origin.hooks = self.hooks.number(view, origin.part);
        }
        self.most_hooks = self.hooks.all.len() + 16 + self.origins.len() / 8;
        self.table.reset(self.origins.iter().map(|origin| record(view, origin)));
    }

    /// Gives the hooks of these things their new values.
    pub fn rehook(&mut self, view: &FrameView, restyled: &[usize]) {
        let objects: BTreeSet<_> = restyled.iter().map(|thing| view.thing(*thing).object).collect();
        let hooked = objects.into_iter().filter(|object| is_hooked(view, *object));
        for thing in hooked.flat_map(|object| view.looks.world.actors[object].groups().chain([object])) {
            for index in self.of(thing) {
                let origin = &mut self.origins[index];
                if origin.has_lines() {
                    origin.hooks = self.hooks.number(view, origin.part);
                    self.table.set(index, record(view, origin));
                }
            }
        }
        if self.hooks.all.len() > self.most_hooks {
            self.list_hooks(view);
        }
    }

    /// The indices of a thing's records.
    fn of(&self, thing: usize) -> std::ops::Range<usize> {
        let before = |thing| self.origins.partition_point(|origin| origin.thing < thing);
        before(thing)..before(thing + 1)
    }

    /// `are_wanted`: even if no effect reads them.
    pub fn make_cuttings(&mut self, view: &FrameView, are_wanted: bool) {
        let are_read = are_wanted || !self.hooks.is_empty() || self.rasters.iter().any(|it| it.hooked);
        let count = if are_read { self.origins.len() } else { 0 };
        self.cuttings.reset(self.origins[..count].iter().map(|origin| cutting(view, origin.part)));
        self.origin = view.origin();
    }

    /// Writes the records of these things again.
    pub fn patch(&mut self, view: &FrameView, things: impl Iterator<Item = usize>) {
        if self.origin != view.origin() {
            self.make_cuttings(view, !self.cuttings.records().is_empty());
        }
        for thing in things {
            for index in self.of(thing) {
                let origin = &self.origins[index];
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
        let deformed = record.planes == 0;
        let work = [
            (Some(JOBS_SECTORS).filter(|_| deformed), record.sector_count),
            (Some(JOBS_CONTOURS), record.face_count),
            (Some(JOBS_FEATURES), record.feature_count),
            (self.raster, record.triangle_count),
        ];
        work.into_iter().filter_map(|(list, count)| Some((list?, count)))
    }
}

fn record(
    view: &FrameView,
    &Origin { thing, part, role, first_of_subject, raster, surface, row, hooks }: &Origin,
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
    let hides = !is_traced && placed.solid == 1.0 && part.may_hide(view);
    let (coarse, fine) = place::split(world_from_mesh);
    let record = StrokeInstance {
        world_from_mesh: coarse,
        bounds: place::box_from(world_from_mesh.translation, world_from_own, bounds),
        fine,
        sphere: own_middle.extend(bounds.radius()).as_vec4(),
        id: if is_there { (role.map_or(0, |it| it.name as u32) ^ (part.part as u32) << 1) | 1 } else { 0 },
        object: part.object as u32,
        hooks,
        subject: role.map_or(NONE, |it| it.slot),
        raster: raster
            .filter(|_| is_traced || hides || surface != NONE || placed.solid > 0.0 && part.tells_sides(view))
            .unwrap_or(NONE),
        flags: u32::from(hides) * INSTANCE_HIDES,
        surface,
        winding: if part.is_two_sided(view) { 0.0 } else { part.winding(view) },
        row,
        first_of_subject,
        seed: part.part as u32,
        vertex_count: (mesh.positions.size / 12) as u32,
        triangle_count: batch.source().0.triangles().len() as u32,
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
            let (faces, face_count) = match adjacency.triangles.size {
                0 => (record.indices, record.triangle_count),
                size => (adjacency.triangles.address, (size / 12) as u32),
            };
            StrokeInstance {
                faces,
                face_count,
                points: adjacency.points.address,
                widths: adjacency.widths.address,
                sector_count: (adjacency.planes.size / 16) as u32,
                feature_count: (adjacency.features.size / size_of::<Feature>() as u64) as u32,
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
