//! A stretch of surface that strokes run over unbroken, as a corner table.

use glam::{DVec3, Vec3};

use crate::asset::lines::surface::{following, preceding};
use crate::asset::weld::Buckets;

pub const NONE: u32 = u32::MAX;

/// A side is numbered as the corner that it starts at. All faces are wound alike.
#[derive(Default)]
pub struct Patch {
    pub positions: Vec<Vec3>,
    /// For each corner. The corners of a vertex form one fan.
    pub vertices: Vec<u32>,
    /// For each side: the same side in the face beyond, or [`NONE`].
    pub twins: Vec<u32>,
    /// For each face of a flat stretch, the way that its strokes have to run; otherwise zero.
    pub rulings: Vec<Vec3>,
}

pub(super) struct Groups {
    pub count: u32,
    /// For each face, that of its group.
    pub numbers: Vec<u32>,
    pub faces: Buckets,
}

impl Patch {
    /// Numbers the vertices, given where each corner is.
    pub fn new(twins: Vec<u32>, rulings: Vec<Vec3>, place: impl Fn(u32) -> Vec3) -> Self {
        let mut patch = Self { twins, rulings, ..Self::default() };
        let mut vertices = vec![NONE; patch.twins.len()];
        for corner in patch.sides() {
            if vertices[corner as usize] == NONE {
                let vertex = patch.positions.len() as u32;
                patch.fan(patch.first_of_fan(corner)).for_each(|it| vertices[it as usize] = vertex);
                patch.positions.push(place(corner));
            }
        }
        Self { vertices, ..patch }
    }

    /// Some of its faces, in order, joined where they were. `number` gives the place of a face among them, if it has one.
    pub fn part(&self, faces: &[u32], number: impl Fn(u32) -> Option<u32>) -> Self {
        let own = |side: u32| Some(number(side / 3)? * 3 + side % 3);
        let sides = faces.iter().flat_map(|face| face * 3..face * 3 + 3);
        let twins = sides.map(|side| self.twin(side).and_then(own).unwrap_or(NONE)).collect();
        let rulings = faces.iter().map(|face| self.rulings[*face as usize]).collect();
        Self::new(twins, rulings, |corner| self.place(faces[corner as usize / 3] * 3 + corner % 3))
    }

    pub fn faces(&self) -> usize {
        self.twins.len() / 3
    }

    pub fn sides(&self) -> std::ops::Range<u32> {
        0..self.twins.len() as u32
    }

    pub fn twin(&self, side: u32) -> Option<u32> {
        Some(self.twins[side as usize]).filter(|twin| *twin != NONE)
    }

    /// Each side that has a twin, once.
    pub fn pairs(&self) -> impl Iterator<Item = (u32, u32)> + Clone {
        self.sides().filter_map(|side| Some((side, self.twin(side).filter(|twin| side < *twin)?)))
    }

    pub fn cut(&mut self, side: u32) {
        self.twin(side).into_iter().chain([side]).for_each(|side| self.twins[side as usize] = NONE);
    }

    pub fn vertex(&self, corner: u32) -> usize {
        self.vertices[corner as usize] as usize
    }

    pub fn place(&self, corner: u32) -> Vec3 {
        self.positions[self.vertex(corner)]
    }

    /// From a side's start to its end.
    pub fn along(&self, side: u32) -> DVec3 {
        self.place(following(side)).as_dvec3() - self.place(side).as_dvec3()
    }

    /// A face's normal, as long as its area.
    pub fn area(&self, face: usize) -> DVec3 {
        self.along(face as u32 * 3).cross(self.along(face as u32 * 3 + 1)) / 2.0
    }

    /// About the radius of a ball that has its area.
    pub fn size(&self) -> f64 {
        (0..self.faces()).map(|face| self.area(face).length()).sum::<f64>().sqrt() / 3.0
    }

    /// The corners round a vertex, anticlockwise from `first`. Each is entered over its own side.
    pub fn fan(&self, first: u32) -> impl Iterator<Item = u32> + Clone {
        std::iter::successors(Some(first), move |it| self.twin(preceding(*it)).filter(|next| *next != first))
    }

    /// The corner of the same vertex whose side is a border, if there is one.
    pub fn first_of_fan(&self, corner: u32) -> u32 {
        let mut first = corner;
        while let Some(twin) = self.twin(first) {
            first = following(twin);
            if first == corner {
                break;
            }
        }
        first
    }

    /// For each vertex, the first corner of its fan.
    pub fn fans(&self) -> Vec<u32> {
        let mut firsts = vec![NONE; self.positions.len()];
        for corner in self.sides() {
            if firsts[self.vertex(corner)] == NONE || self.twin(corner).is_none() {
                firsts[self.vertex(corner)] = corner;
            }
        }
        firsts
    }

    /// Its faces in groups of about `most` at most, each of which hangs together. `joins` is asked whether a face may join
    /// the group that another started.
    pub(super) fn groups(&self, most: usize, joins: impl Fn(u32, u32) -> bool) -> Groups {
        let (mut numbers, mut count, mut flood) = (vec![NONE; self.faces()], 0, Vec::new());
        for start in 0..self.faces() as u32 {
            if numbers[start as usize] != NONE {
                continue;
            }
            let mut done = 0;
            numbers[start as usize] = count;
            flood.clear();
            flood.push(start);
            while let Some(&face) = flood.get(done).filter(|_| flood.len() < most) {
                done += 1;
                for beyond in (face * 3..face * 3 + 3).filter_map(|side| Some(self.twin(side)? / 3)) {
                    if numbers[beyond as usize] == NONE && joins(start, beyond) {
                        numbers[beyond as usize] = count;
                        flood.push(beyond);
                    }
                }
            }
            count += 1;
        }
        Groups { faces: Buckets::new(count as usize, numbers.iter().copied().zip(0..)), numbers, count }
    }
}

impl Groups {
    /// The faces of each, in order.
    pub fn all(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.count).map(|group| self.faces.get(group))
    }
}
