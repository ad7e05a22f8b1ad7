//! The lamps on the GPU, sorted into a uniform grid in the world. That is built again only when what a lamp reaches changes.

use glam::{DVec3, UVec3, Vec3};

use super::view::FrameView;
use crate::Result;
use crate::asset::Bounds;
use crate::gpu::{Arena, Commands, Gpu};
use crate::render::blocks::{Lamp, LampGrid};
use crate::render::resources::table::Table;
use crate::scene::PlacedLamp;

/// Cells along the range of a typical lamp. Finer ones list fewer lamps that do not reach a point.
const CELLS_IN_RANGE: f64 = 4.0;
/// Cells grow until they and the entries that could be in their lists are no more than this for each lamp.
const WORDS_A_LAMP: f64 = 1024.0;
const MOST_WORDS: f64 = 2e6;

pub struct Lamps {
    /// The objects whose models have lights.
    holders: Vec<usize>,
    /// What the grid was built from: the lamps, and the box that they could light.
    built: Option<(Vec<PlacedLamp>, Bounds)>,
    grid: LampGrid,
    records: Table<Lamp>,
    lists: Table<u32>,
}

impl Default for Lamps {
    fn default() -> Self {
        let (records, lists) = (Table::new("lamps"), Table::new("lamp lists"));
        Self { holders: Vec::new(), built: None, grid: LampGrid::default(), records, lists }
    }
}

impl Lamps {
    /// Goes on to a frame, and gives its block.
    pub fn advance(
        &mut self,
        view: &FrameView,
        gpu: &Gpu,
        commands: &Commands,
        uploads: &mut Arena,
    ) -> Result<LampGrid> {
        let actors = &view.looks.world.actors;
        if view.changes.all {
            self.holders = (0..actors.len()).filter(|it| !actors[*it].model.lamps.is_empty()).collect();
            self.built = None;
        }
        // With room for what a clip does between the moments at which it was measured.
        let wanted = (self.placed(view), view.bounds.grown(0.05 * view.bounds.radius()));
        let (lamps, origin) = (&wanted.0, view.origin());
        let shape = |lamp: &PlacedLamp| (lamp.position, lamp.range, lamp.cone);
        match self
            .built
            .as_ref()
            .filter(|(old, bounds)| *bounds == wanted.1 && old.iter().map(shape).eq(lamps.iter().map(shape)))
        {
            Some(_) => (0..self.records.records().len())
                .for_each(|it| _ = self.records.set(it, record(&lamps[it], origin))),
            None => {
                let grid = Grid::new(lamps, wanted.1);
                self.records.reset(grid.iter().flat_map(|_| lamps).map(|lamp| record(lamp, origin)));
                self.lists.reset(grid.iter().flat_map(|grid| grid.lists(lamps)));
                self.grid = grid.map(|grid| grid.block(origin)).unwrap_or_default();
                self.built = Some(wanted);
            }
        }
        Ok(LampGrid {
            lamps: self.records.flush(gpu, commands, uploads)?.address,
            lists: self.lists.flush(gpu, commands, uploads)?.address,
            ..self.grid
        })
    }

    /// The lamps that give any light.
    fn placed(&self, view: &FrameView) -> Vec<PlacedLamp> {
        let world = &view.looks.world;
        let mut lamps: Vec<_> = world.scene.lamps.iter().map(PlacedLamp::from).collect();
        for &object in self.holders.iter().filter(|it| world.scene.objects[**it].placement.lamps) {
            let placed = &view.placed[object];
            let scale = placed.world_from_model.matrix3.determinant().abs().cbrt();
            for (lamp, node) in world.actors[object].model.lamps.iter().zip(&view.pose(object).lamps) {
                let Some(node) = node else { continue };
                let lamp = PlacedLamp::of_model(lamp, placed.world_from_model * *node, scale, world.bounds);
                lamps.push(PlacedLamp { light: lamp.light * placed.solid as f32, ..lamp });
            }
        }
        lamps.retain(|it| it.light.max_element() > 0.0 && it.range > 1e-12 && it.position.is_finite());
        lamps
    }
}

fn record(lamp: &PlacedLamp, origin: DVec3) -> Lamp {
    let (axis, cone) = lamp.cone.map_or((Vec3::ZERO, 1.0), |(axis, [inner, outer])| {
        let sharpness = (inner.cos() - outer.cos()).max(1e-3 * (1.0 - outer.cos())).max(1e-6).recip();
        ((-axis * sharpness).as_vec3(), (-outer.cos() * sharpness) as f32)
    });
    Lamp {
        position: (lamp.position - origin).as_vec3(),
        falloff: lamp.range.powi(-2) as f32,
        axis,
        cone,
        light: lamp.light,
        steepness: 2.0 + axis.length(),
    }
}

/// Cubic cells over all that lamps reach.
struct Grid {
    reached: Bounds,
    side: f64,
}

impl Grid {
    /// None if no lamp reaches into `scene`.
    fn new(lamps: &[PlacedLamp], scene: Bounds) -> Option<Self> {
        let boxes: Vec<_> = lamps.iter().filter_map(|lamp| reach(lamp, scene)).collect();
        let reached = boxes.iter().copied().reduce(Bounds::union)?;
        let mut sides: Vec<_> = boxes.iter().map(|it| it.size().max_element()).collect();
        let typical = *sides.select_nth_unstable_by(boxes.len() / 2, f64::total_cmp).1;
        let mut side = (typical / 2.0 / CELLS_IN_RANGE).max(reached.size().max_element() / 4096.0).max(1e-15);
        let words = |side: f64| -> f64 {
            boxes.iter().chain([&reached]).map(|it| (it.size() / side + 1.0).element_product()).sum()
        };
        while words(side) > (WORDS_A_LAMP * boxes.len() as f64).min(MOST_WORDS) {
            side *= 1.25;
        }
        Some(Self { reached, side })
    }

    fn cell(&self, point: DVec3) -> UVec3 {
        ((point - self.reached.min) / self.side).as_uvec3()
    }

    fn size(&self) -> UVec3 {
        self.cell(self.reached.max) + 1
    }

    fn block(&self, origin: DVec3) -> LampGrid {
        let (corner, scale) = ((self.reached.min - origin).as_vec3(), self.side.recip() as f32);
        LampGrid { corner, scale, size: self.size(), ..LampGrid::default() }
    }

    /// See [`LampGrid::lists`]. Each list is in the order of the lamps.
    fn lists(&self, lamps: &[PlacedLamp]) -> Vec<u32> {
        let (size, mut entries) = (self.size(), Vec::new());
        for (number, lamp) in (0..).zip(lamps) {
            let Some(bounds) = reach(lamp, self.reached) else { continue };
            let [low, high] = [bounds.min, bounds.max].map(|corner| self.cell(corner));
            for (z, y) in (low.z..=high.z).flat_map(|z| (low.y..=high.y).map(move |y| (z, y))) {
                let lit = (low.x..=high.x).filter(|x| self.is_lit(UVec3::new(*x, y, z), lamp));
                entries.extend(lit.map(|x| (((z * size.y + y) * size.x + x) as usize, number)));
            }
        }
        // A counting sort, which fills each list from its end.
        let cells = size.element_product() as usize;
        let mut words = vec![0; cells + 1 + entries.len()];
        entries.iter().for_each(|(cell, _)| words[*cell] += 1);
        words[0] += cells as u32 + 1;
        (0..cells).for_each(|cell| words[cell + 1] += words[cell]);
        for (cell, number) in entries.into_iter().rev() {
            words[cell] -= 1;
            let at = words[cell] as usize;
            words[at] = number;
        }
        words
    }

    /// False only if none of a lamp's light falls in a cell.
    fn is_lit(&self, cell: UVec3, lamp: &PlacedLamp) -> bool {
        let away = self.reached.min + (cell.as_dvec3() + 0.5) * self.side - lamp.position;
        let in_range = (away.abs() - self.side / 2.0).max(DVec3::ZERO).length() < lamp.range;
        in_range
            && lamp.cone.is_none_or(|(axis, [_, outer])| {
                // The angle that the sphere round the cell fills.
                let sine = self.side * 0.75_f64.sqrt() / away.length();
                sine >= 1.0 || away.angle_between(axis) < outer + sine.asin()
            })
    }
}

/// The part of `within` that a lamp may reach.
fn reach(lamp: &PlacedLamp, within: Bounds) -> Option<Bounds> {
    let (min, max) =
        ((lamp.position - lamp.range).max(within.min), (lamp.position + lamp.range).min(within.max));
    min.cmple(max).all().then_some(Bounds { min, max })
}

#[test]
fn a_cell_lists_every_lamp_that_reaches_it_and_few_others() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut point = || DVec3::from([(); 3].map(|()| random.f64() * 2.0 - 1.0));
    let lamp = |nth: u32| PlacedLamp {
        position: point() * 22.0,
        light: Vec3::ONE,
        range: if nth == 0 { 1e6 } else { 5.0 + 4.0 * point().x },
        cone: (nth % 2 == 1).then(|| (point().normalize(), [0.0, 1.6 + 1.5 * point().x])),
    };
    let lamps: Vec<_> = (0..200).map(lamp).collect();
    let grid = Grid::new(&lamps, Bounds::around([DVec3::splat(-20.0), DVec3::splat(20.0)])).unwrap();
    let (words, size, mut spare) = (grid.lists(&lamps), grid.size(), 0);
    for at in (0..2000).map(|_| point() * 20.0) {
        let cell = grid.cell(at).dot(UVec3::new(1, size.x, size.x * size.y)) as usize;
        let listed = &words[words[cell] as usize..words[cell + 1] as usize];
        for (number, lamp) in (0..).zip(&lamps) {
            let in_cone =
                lamp.cone.is_none_or(|(axis, cone)| axis.angle_between(at - lamp.position) < cone[1]);
            let reaches = in_cone && at.distance(lamp.position) < lamp.range;
            assert!(!reaches || listed.contains(&number), "lamp {number} at {at}");
            spare += usize::from(!reaches && listed.contains(&number));
        }
    }
    assert!(spare < 2 * 2000, "{spare}");
}
