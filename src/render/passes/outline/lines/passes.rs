//! The passes of line art. No step walks a whole chain in one thread, and nothing is read back but counters.

use glam::DMat4;

use super::blocks::{
    Crossing, KIND_CONTOUR, Kin, LinesArgs, Node, SPOT_LISTS, SPOT_PROBES, Spot, Tree, Wire,
};
use super::sheet::Sheet;
use crate::gpu::{Buffer, Descriptor, Span};
use crate::outline::{Dispatch, Job, List, Share, Stages, Step, THREADS};
use crate::render::blocks::BIND_EFFECT;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::passes::outline::blocks::{Inking, Probe};
use crate::render::passes::outline::buffers::{Lists, reserve};
use crate::render::passes::outline::figures::Kind;
use crate::render::passes::outline::found::Found;
use crate::{Error, Result};

/// The most triangles that may have lines, counting every instance.
const MOST_TRIANGLES: u64 = 50_000_000;

/// What lasts one frame, beside the tracker's lists.
#[derive(Default)]
pub struct Scratch {
    wires: Option<Buffer>,
    lists: Option<Buffer>,
}

/// Cuts a buffer into consecutive ranges of these sizes.
fn carve<const N: usize>(whole: Span, start: &mut u64, sizes: [u64; N]) -> [Span; N] {
    sizes.map(|size| {
        *start += size;
        whole.slice(*start - size, size)
    })
}

fn bytes<T>(entries: Share) -> u64 {
    u64::from(entries.count) * size_of::<T>() as u64
}

impl Scratch {
    pub fn record(
        &mut self,
        recorder: &mut Recorder,
        stage: &FrameView,
        mut sheet: Sheet,
        (lists, job, stages): (Lists, &Job, &Stages),
    ) -> Result<Found> {
        let probed = sheet.probed();
        let (bodies, intersects) = (&sheet.bodies, u64::from(!sheet.bodies.all.is_empty()));
        let sizes = [
            u64::from(SPOT_LISTS) * 4,
            u64::from(SPOT_LISTS) * 4 * intersects,
            probed.pixels(),
            bytes::<[u32; 2]>(stages.sides),
            bytes::<Node>(stages.sides),
            bytes::<Kin>(stages.chains),
            bytes::<Spot>(stages.points),
            bytes::<[Probe; SPOT_PROBES as usize]>(stages.points),
            bytes::<Crossing>(stages.sides) * intersects,
            bodies.size(),
        ];
        let whole = reserve(&mut self.lists, recorder.gpu, "line spots", sizes.iter().sum())?;
        let [spot_lists, crossing_lists, probe_lists, pieces, nodes, kin, spots, probes, crossings, bounds] =
            carve(whole, &mut 0, sizes);
        let tree = Tree {
            bodies: recorder.upload(&bodies.all)?,
            bounds: bounds.address,
            crossings: crossings.address,
            crossing_lists: crossing_lists.address,
            body_count: bodies.all.len() as u32,
            first_leaf: bodies.leaves.first,
            end_leaf: bodies.leaves.first + bodies.leaves.count,
        };
        self.give_scratch(recorder, &mut sheet.wires)?;
        let wires: Vec<_> = sheet.wires.iter().map(|(wire, _)| *wire).collect();
        let arguments = LinesArgs {
            wires: recorder.upload(&wires)?,
            manners: recorder.upload(&sheet.manners)?,
            pieces: pieces.address,
            nodes: nodes.address,
            kin: kin.address,
            spots: spots.address,
            spot_lists: spot_lists.address,
            probes: probes.address,
            probe_lists: probe_lists.address,
            tree: recorder.upload(&[tree])?,
            probed,
            wire_count: wires.len() as u32,
            near: stage.camera.near as f32,
            focal: stage.camera.focal as f32,
        };
        let extra = Inking {
            mask: probe_lists.address,
            probes: probes.address,
            ..lists.inking(sheet.layout.ink_area)
        };
        let found =
            Found::new(recorder, Kind::Lines, std::mem::take(&mut sheet.layout), (lists, extra), job)?;

        let (ranking, step) = (&stages.ranking, stages.ranking.after);
        recorder.pass("lines.find", &[], |recorder| {
            recorder.commands.fill(found.lists.of(List::Words), 0);
            recorder
                .commands
                .fill(whole.slice(0, spot_lists.size + crossing_lists.size + probe_lists.size), 0);
            find_nodes(recorder, &found, &sheet, arguments, step)?;
            found.dispatch(recorder, Dispatch::over("lines/contours.comp", step, stages.sides, 1).as_slice())
        })?;
        let run = |recorder: &mut Recorder, name, dispatches: &[Dispatch], clear| {
            recorder.push_portable(&arguments);
            found.run(recorder, name, dispatches, clear)
        };
        if intersects > 0 {
            run(recorder, "lines.intersect", &sheet.bodies.dispatches(step), None)?;
        }
        let over = |shader, entries| Dispatch::over(shader, step, entries, 1);
        let linking = ["lines/link.comp", "lines/folds.comp", "lines/measure.comp"]
            .map(|it| Dispatch::over(it, ranking.before, stages.sides, 1));
        let ordering = [
            over("lines/chains.comp", stages.sides),
            over("lines/order.comp", stages.sides),
            over("lines/spots.comp", stages.points),
        ];
        let chaining =
            linking.into_iter().flatten().chain(ranking.rounds.clone()).chain(ordering.into_iter().flatten());
        run(recorder, "lines.chain", &chaining.collect::<Vec<_>>(), None)?;

        recorder.pass("lines.hide", &[], |recorder| {
            recorder.bind(BIND_EFFECT, Descriptor::Uniform(found.block));
            let mut rows = (DMat4::from_translation(-probed.min.as_dvec2().extend(0.0))
                * stage.camera.pixel_from_world())
            .transpose();
            rows.z_axis = DMat4::from(stage.camera.view_from_world).row(2);
            found.rasterise(recorder, stage, [(0, rows.transpose())], [false, true])
        })?;

        let wobbles = sheet.manners.iter().any(|manner| manner.wobble > 0.0);
        let brushes = sheet.manners.iter().any(|manner| manner.repeats > 0.0);
        let stroking = [
            over("lines/widths.comp", stages.points),
            over("lines/wobble.comp", stages.marks).filter(|_| wobbles),
            over("lines/grain.comp", stages.marks).filter(|_| brushes),
            over("lines/solid.comp", stages.points),
            over("lines/marks.comp", stages.marks),
        ];
        let placing = over("lines/sight.comp", stages.points)
            .into_iter()
            .chain(stages.place.clone())
            .chain(stroking.into_iter().flatten());
        run(recorder, "lines.place", &placing.collect::<Vec<_>>(), Some(found.lists.ink))?;
        Ok(found)
    }

    fn give_scratch(&mut self, recorder: &Recorder, wires: &mut [(Wire, [u32; 2])]) -> Result<()> {
        if wires.iter().map(|(wire, _)| u64::from(wire.triangles)).sum::<u64>() > MOST_TRIANGLES {
            return Err(Error::input(format_args!(
                "the objects in view that have lines are past the limit of {MOST_TRIANGLES} triangles between them"
            )));
        }
        let sizes = |(wire, [sectors, features]): &(Wire, [u32; 2])| {
            [wire.triangles, *sectors, wire.triangles * 4, *features].map(|words| u64::from(words) * 4)
        };
        let whole =
            reserve(&mut self.wires, recorder.gpu, "line facings", wires.iter().flat_map(sizes).sum())?;
        let mut start = 0;
        for entry in wires {
            let [faces, sectors, triangles, features] =
                carve(whole, &mut start, sizes(entry)).map(|it| it.address);
            entry.0 = Wire {
                face_facings: faces,
                facings: sectors,
                triangle_nodes: triangles,
                feature_nodes: features,
                ..entry.0
            };
        }
        Ok(())
    }
}

/// Runs the shaders that have a thread for each triangle, sector or feature of each wire.
fn find_nodes(
    recorder: &mut Recorder,
    found: &Found,
    sheet: &Sheet,
    arguments: LinesArgs,
    step: Step,
) -> Result<()> {
    let shaders = [
        ("lines/faces.comp", 0),
        ("lines/sectors.comp", 1),
        ("lines/pieces.comp", 0),
        ("lines/features.comp", 2),
    ];
    for (shader, counted) in shaders {
        let mut groups = 0;
        let deal = |&(wire, [sectors, features]): &(Wire, [u32; 2])| {
            let wanted = counted == 2 || sheet.manners[wire.figure as usize].kinds & KIND_CONTOUR != 0;
            let (first_group, count) =
                (groups, [wire.triangles, sectors, features][counted] * u32::from(wanted));
            groups += count.div_ceil(THREADS);
            Wire { first_group, count, ..wire }
        };
        let wires = recorder.upload(&sheet.wires.iter().map(deal).collect::<Vec<_>>())?;
        recorder.push_portable(&LinesArgs { wires, ..arguments });
        let dispatch = Dispatch::over(shader, step, Share { first: 0, count: groups }, THREADS);
        found.dispatch(recorder, dispatch.as_slice())?;
    }
    Ok(())
}
