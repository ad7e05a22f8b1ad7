//! A stretch of surface that strokes run over unbroken, as a corner table.

use glam::{DVec3, Vec3};

use crate::asset::lines::surface::{following, preceding};

pub const NONE: u32 = u32::MAX;

/// A side is numbered as the corner that it starts at. All faces are wound alike.
#[derive(Default, Clone)]
pub struct Patch {
    pub positions: Vec<Vec3>,
    /// For each corner. The corners of a vertex form one fan.
    pub vertices: Vec<u32>,
    /// For each side: the same side in the face beyond, or [`NONE`].
    pub twins: Vec<u32>,
    /// For each face of a flat stretch, the way that its strokes have to run; otherwise zero.
    pub rulings: Vec<Vec3>,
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

    /// Some of its faces, joined where they were.
    pub fn part(&self, faces: &[u32], numbers: &mut [u32]) -> Self {
        faces.iter().zip(0..).for_each(|(face, number)| numbers[*face as usize] = number);
        let own = |side: u32| {
            let number = numbers[side as usize / 3];
            (faces.get(number as usize) == Some(&(side / 3))).then(|| number * 3 + side % 3)
        };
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

    /// Its faces in groups of at most `most`, each of which hangs together over sides that `joins` allows.
    pub fn groups(&self, most: usize, joins: impl Fn(u32, u32) -> bool) -> Vec<Vec<u32>> {
        let (mut groups, mut taken) = (Vec::new(), vec![false; self.faces()]);
        for start in 0..self.faces() {
            if std::mem::replace(&mut taken[start], true) {
                continue;
            }
            let (mut group, mut done) = (vec![start as u32], 0);
            while let Some(&face) = group.get(done).filter(|_| group.len() < most) {
                done += 1;
                for side in face * 3..face * 3 + 3 {
                    let beyond = self.twin(side).map(|twin| twin / 3);
                    if let Some(beyond) = beyond.filter(|it| !taken[*it as usize] && joins(start as u32, *it))
                    {
                        taken[beyond as usize] = true;
                        group.push(beyond);
                    }
                }
            }
            // The file's own order is the kinder to caches.
            group.sort_unstable();
            groups.push(group);
        }
        groups
    }
}
