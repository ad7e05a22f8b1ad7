//! All that one add-on keeps, and how a frame of it is given its memory.

use std::sync::Arc;

use glam::{Mat4, UVec2};

use super::bodies::{Bodies, Chords};
use super::buffers::{Recycled, Scratch};
use super::jobs::Jobs;
use super::part::AddOn;
use super::run::{Run, Spans};
use super::subjects::Subjects;
use crate::Result;
use crate::gpu::{Buffer, Memory, Span};
use crate::render::Show;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::shaders::variant::Constants;
use crate::stroke::blocks::*;
use crate::stroke::source::blocks::*;
use crate::stroke::{Budget, lists};

/// Marks steer toward the first frame's during this many frames at the end of a loop.
const STEERING_FRAMES: u32 = 10;

/// One thread meets the probes of at most this many cells a side, which keeps it within lavapipe's limit on loops.
const MOST_CELLS: f32 = 11.0;

/// The density of lines is measured in cells that are this many of their widths across, so one alone is never dense.
const DENSITY_CELL: f32 = 6.0;

pub struct Drawing {
    pub add_on: AddOn,
    pub subjects: Subjects,
    pub jobs: Jobs,
    pub budget: Budget,
    /// Whether this frame has any work for it, and whether that may leave out what the depth pyramid hides.
    pub runs: bool,
    pub culls: bool,
    /// What starts as zeros; what does not; and the mask or the grid, which the ink then takes the place of.
    cleared: Scratch,
    scratch: Scratch,
    pixels: Scratch,
    shown_mask: Scratch,
    chords: Chords,
    histories: Recycled,
    headers: Recycled,
}

/// What one frame leaves for later ones.
#[derive(Clone)]
struct History {
    states: Span,
    marks: Span,
    projections: Span,
    time: f64,
    wrap_in: Option<u32>,
    _buffer: Arc<Buffer>,
}

/// All that an add-on's next frame depends on. The default is a cut.
#[derive(Default, Clone)]
pub struct Kept {
    last: Option<History>,
    first_of_loop: Option<History>,
}

impl Drawing {
    pub fn new(add_on: AddOn) -> Self {
        Self {
            add_on,
            subjects: Subjects::new(add_on),
            jobs: Jobs::new(),
            budget: Budget::default(),
            runs: false,
            culls: false,
            cleared: Scratch::default(),
            scratch: Scratch::default(),
            pixels: Scratch::default(),
            shown_mask: Scratch::default(),
            chords: Chords::default(),
            histories: Recycled::default(),
            headers: Recycled::default(),
        }
    }

    /// Brings the lasting records up to this frame. False if there is nothing to draw.
    pub fn update(&mut self, recorder: &Recorder, view: &FrameView) -> Result<bool> {
        if view.changes.all {
            self.chords.forget();
        }
        if self.subjects.update(view)? {
            self.jobs.rebuild(&self.subjects.instances, &recorder.gpu.adapter.tuning);
            if self.subjects.is_empty() {
                (self.cleared, self.scratch, self.pixels, self.shown_mask) = Default::default();
                (self.histories, self.headers, self.budget, self.chords) = Default::default();
            }
        }
        Ok(!self.subjects.is_empty())
    }

    /// Room for a frame's header to come back in.
    pub fn header(&mut self, recorder: &Recorder) -> Result<Arc<Buffer>> {
        let size = u64::from(HEADER_WORDS) * 4;
        Ok(self.headers.take(recorder.gpu, "stroke counts", [size], Memory::Readback)?.1)
    }

    fn view(&self, view: &FrameView, occluders: bool, kept: &Kept) -> StrokeView {
        let (camera, shot, styles) = (&view.camera, view.shot, &self.subjects.styles);
        let (subjects, last) = (self.subjects.table.records().len() as u32, kept.last.as_ref());
        let starts_loop = shot.wrap_in > last.and_then(|last| last.wrap_in);
        let eye = camera.eye.as_vec3();
        StrokeView {
            view_from_world: Mat4::from_mat3(camera.view_from_world.matrix3.as_mat3()),
            pixel_from_view: camera.pixel_from_view.as_mat4(),
            eye: eye.extend(0.0),
            eye_fine: (camera.eye - eye.as_dvec3()).as_vec3().extend(0.0),
            capacities: self.budget.capacities(camera.size, self.subjects.needs(), subjects, styles.rows),
            size: UVec2::from(camera.size).as_vec2(),
            pixel_scale: view.pixel_scale as f32,
            elapsed: last.map_or(-1.0, |last| (shot.time - last.time) as f32),
            focal: camera.focal as f32,
            near: camera.near as f32,
            orthographic: camera.orthographic.into(),
            occluders: if view.has_fog() { 2 } else { occluders.into() },
            steering: shot.wrap_in.filter(|left| *left <= STEERING_FRAMES && !starts_loop).unwrap_or(0),
            starts_loop: starts_loop.into(),
            rows: styles.rows,
            ink_planes: if styles.layers.colors.len() > 1 || view.show != Show::Color { 2 } else { 1 },
        }
    }

    /// Sends what has changed, makes room for a frame, and notes in `kept` what the next one will go on from.
    pub fn prepare(
        &mut self,
        recorder: &mut Recorder,
        view: &FrameView,
        occluders: bool,
        kept: &mut Kept,
    ) -> Result<Run> {
        let (gpu, needs, frame) = (recorder.gpu, self.subjects.needs(), self.view(view, occluders, kept));
        let (capacities, [width, height]) = (frame.capacities, view.camera.size.map(u64::from));
        let size = |list: crate::stroke::List| list.size(&capacities);
        let when = |need: u32, size: u64| if needs & need != 0 { size } else { 0 };
        let bodies = Bodies::new(view, &self.subjects.instances)?;

        let is_hooked = !self.subjects.instances.hooks.is_empty();
        let recolored = is_hooked || needs & NEEDS_TINT != 0;
        let density_cell = (self.subjects.styles.width * DENSITY_CELL * frame.pixel_scale).max(DENSITY_CELL);
        let density_cells = (frame.size / density_cell + 4.0).as_u64vec2().element_product();

        let (
            [words, node_table, joint_words, crossing_lists, densities, corners, job_lists, band_list],
            cleared,
        ) = self.cleared.take(
            gpu,
            "stroke words",
            [
                size(lists::WORDS),
                size(lists::NODE_TABLE),
                when(NEEDS_JOINTS, size(lists::JOINT_WORDS)),
                when(NEEDS_CROSSINGS, u64::from(CROSSING_LISTS) * 4),
                when(NEEDS_LINES, density_cells * 4),
                when(NEEDS_EDGES, size(lists::VERTICES)),
                (self.jobs.firsts.records().len() * size_of::<JobList>()) as u64,
                size_of::<JobList>() as u64,
            ],
        )?;
        let sizes = [
            12,
            12,
            self.jobs.size(),
            size(lists::FIGURES),
            size(lists::BANDS),
            when(NEEDS_SECTORS, size(lists::VERTICES)),
            size(lists::SIDES),
            size(lists::PIECES),
            size(lists::NODES),
            when(NEEDS_CROSSINGS, size(lists::CROSSINGS)),
            bodies.size(),
            size(lists::RANKS),
            size(lists::CURVES),
            size(lists::SAMPLES),
            // The joints take the probes' place.
            size(lists::PROBES).max(when(NEEDS_JOINTS, size(lists::JOINTS))),
            size(lists::CHAINS),
            size(lists::POINTS),
            size(lists::CANDIDATES),
            size(lists::STROKES),
        ];
        #[rustfmt::skip]
        let [
            blend_groups, groups, jobs, figures, bands, planes, sides, pieces, nodes, crossings, bounds,
            ranks, curves, samples, probes, chains, points, candidates, strokes,
        ] = self.scratch.take(gpu, "stroke lists", sizes)?.0;

        let [columns, rows] = [width, height].map(|side| side.div_ceil(2) + u64::from(GRID_MARGIN));
        let cells_size = when(NEEDS_LINES, columns * rows * size_of::<Cell>() as u64);
        let raster_size = size(lists::MASK) + cells_size + when(NEEDS_LINES, columns.div_ceil(32) * rows * 4);
        let ink_size =
            width * height * 4 * u64::from(frame.ink_planes << u32::from(recolored || view.has_fog()));
        let ([pixels], _) = self.pixels.take(gpu, "mask and ink", [raster_size.max(ink_size)])?;
        let ink = match view.show {
            Show::Mask => self.shown_mask.take(gpu, "ink", [ink_size])?.0[0],
            _ => pixels.slice(0, ink_size),
        };

        let instances = self.subjects.instances.table.records().len();
        let sizes = [size(lists::STATES), size(lists::MARKS), (instances * size_of::<Projection>()) as u64];
        let ([states, marks, projections], buffer) =
            self.histories.take(gpu, "marks", sizes, Memory::Device)?;
        let now = History {
            states,
            marks,
            projections,
            time: view.shot.time,
            wrap_in: view.shot.wrap_in,
            _buffer: buffer,
        };
        // Where there is no history, shaders read none, but must still have an address.
        let last = kept.last.replace(now.clone());
        let (old, guides) = (last.as_ref().unwrap_or(&now), kept.first_of_loop.as_ref().unwrap_or(&now));

        let search = self.chords.plan(recorder, bodies, bounds, &capacities)?;
        let (commands, uploads) = (recorder.commands, &mut *recorder.uploads);
        let (tuning, subjects) = (&gpu.adapter.tuning, &mut self.subjects);
        let small = tuning.band_from[usize::from(subjects.instances.triangles >= 0x8000)];
        let block = StrokeBuffers {
            view: frame,
            subjects: subjects.table.flush(gpu, commands, uploads)?.address,
            pens: subjects.styles.pens.flush(gpu, commands, uploads)?.address,
            line_styles: subjects.styles.lines.flush(gpu, commands, uploads)?.address,
            colors: subjects.styles.colors.flush(gpu, commands, uploads)?.address,
            instances: subjects.instances.table.flush(gpu, commands, uploads)?.address,
            cuttings: subjects.instances.cuttings.flush(gpu, commands, uploads)?.address,
            chunks: self.jobs.chunks.flush(gpu, commands, uploads)?.address,
            chunk_count: self.jobs.chunks.records().len() as u32,
            share: self.jobs.share,
            // The grid's cells are two pixels a side.
            small: if self.add_on == AddOn::Lines { (small / 2.0).min(MOST_CELLS) } else { small },
            parity: view.parity as u32,
            focus: view.camera.focus as f32,
            densities: densities.address,
            density_cell,
            old_projection_count: last
                .as_ref()
                .map_or(0, |it| it.projections.size as usize / size_of::<Projection>())
                as u32,
            old_states: old.states.address,
            states: states.address,
            old_projections: old.projections.address,
            projections: projections.address,
            figures: figures.address,
            words: words.address,
            job_lists: job_lists.address,
            first_jobs: self.jobs.firsts.flush(gpu, commands, uploads)?.address,
            jobs: jobs.address,
            band_list: band_list.address,
            blend_groups: blend_groups.address,
            bands: bands.address,
            vertices: if self.add_on == AddOn::Lines { planes } else { corners }.address,
            mask: pixels.address,
            sides: sides.address,
            pieces: pieces.address,
            nodes: nodes.address,
            node_table: node_table.address,
            crossings: crossings.address,
            crossing_lists: crossing_lists.address,
            bvh: search.bvh,
            ranks: ranks.address,
            curves: curves.address,
            samples: samples.address,
            probes: probes.address,
            joints: probes.address,
            joint_words: joint_words.address,
            cells: pixels.address,
            occupancy: pixels.address + cells_size,
            chains: chains.address,
            points: points.address,
            candidates: candidates.address,
            old_marks: old.marks.address,
            guides: guides.marks.address,
            marks: marks.address,
            strokes: strokes.address,
            ink: ink.address,
        };
        if frame.starts_loop != 0 {
            kept.first_of_loop = Some(now);
        }
        let (raster, block) = (pixels.slice(0, raster_size), uploads.push(&[block])?);
        let spans =
            Spans { block, cleared, words, raster, ink, strokes, job_lists, band_list, blend_groups, groups };
        let constants = Constants {
            culls: self.culls,
            tracks: needs & NEEDS_MARKS != 0,
            joins: needs & NEEDS_JOINTS != 0,
            intersects: needs & NEEDS_CROSSINGS != 0,
            kind_pens: needs & NEEDS_PENS != 0,
            finds_sides: needs & NEEDS_SIDES != 0,
            weighs: recolored || needs & NEEDS_WEIGHTS != 0,
            recolored,
            blends_points: subjects.instances.has_points,
            ..Constants::default()
        };
        Ok(Run { needs, capacities, constants, occluders, flows: subjects.flows, spans, search })
    }
}
