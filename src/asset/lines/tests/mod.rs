//! Meshes with one fault each, held to the clean mesh's lines or to a property.

mod alpha;
mod inking;
mod joining;

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::chains::{Nodes, chains};
use super::surface::following;
use super::{Adjacency, Feature, NONE, SHARP};
use crate::asset::{Mesh, Model};
use crate::stroke::source::blocks::{FEATURE_BEVEL, FEATURE_BORDER, FEATURE_CUT};

type Polygon = Vec<Vec3>;

/// Each polygon as a fan, with vertices of its own.
fn soup(polygons: &[Polygon]) -> Mesh {
    let mut mesh = Mesh::default();
    for polygon in polygons {
        let start = mesh.positions.len() as u32;
        mesh.indices
            .extend((2..polygon.len() as u32).flat_map(|last| [start, start + last - 1, start + last]));
        mesh.positions.extend(polygon);
    }
    mesh
}

fn grid(columns: usize, rows: usize, at: impl Fn(usize, usize) -> Vec3) -> Vec<Polygon> {
    let cells = (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y)));
    cells.map(|(x, y)| vec![at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)]).collect()
}

/// The six faces of a box from -1 to 1, with the nth cut at `cuts(n)` both ways, and then put through `shape`.
fn cube(cuts: impl Fn(usize) -> Vec<f32>, shape: impl Fn(Vec3) -> Vec3) -> Vec<Polygon> {
    let face = |nth: usize| {
        let (cuts, sign) = (cuts(nth), if nth < 3 { 1.0 } else { -1.0 });
        grid(cuts.len() - 1, cuts.len() - 1, |x, y| {
            let mut place = [cuts[x] * sign, cuts[y], sign];
            place.rotate_left(nth % 3);
            shape(place.into())
        })
    };
    (0..6).flat_map(face).collect()
}

fn cuboid(half: Vec3) -> Vec<Polygon> {
    cube(|_| vec![-1.0, 1.0], |it| it * half)
}

/// An open tube along Z, 2 long.
fn tube(sides: usize, rings: usize, radius: impl Fn(usize) -> f32) -> Vec<Polygon> {
    grid(sides, rings, |x, y| {
        let (sine, cosine) = (TAU * (x % sides) as f32 / sides as f32).sin_cos();
        vec3(cosine * radius(y), sine * radius(y), 2.0 * y as f32 / rings as f32)
    })
}

struct Baked {
    mesh: Mesh,
    lines: Adjacency,
}

fn bake(mesh: Mesh) -> Baked {
    bake_in(&Model::from_meshes(vec![mesh], Vec::new()), 0)
}

/// Also checks what the shaders take on trust.
fn bake_in(model: &Model, index: usize) -> Baked {
    let baked = Baked {
        mesh: model.meshes[index].clone(),
        lines: Adjacency::new(model, index, super::Extras::default()),
    };
    let lines = &baked.lines;
    assert_eq!((lines.corners.len(), lines.hard_sides.len()), (baked.faces().len() * 3, baked.faces().len()));
    assert_eq!(lines.sector_starts.len(), lines.planes.len() + 1);
    for (corner, side) in lines.corners.iter().zip(0..).filter(|(corner, _)| corner.twin != NONE) {
        let twin = lines.corners[corner.twin as usize];
        assert_eq!((twin.twin, baked.hardness(corner.twin)), (side, baked.hardness(side)));
        if baked.hardness(side) == 0 {
            assert_eq!(corner.sector, lines.corners[following(corner.twin) as usize].sector);
        }
    }
    let mut fed = vec![false; lines.features.len()];
    for feature in &lines.features {
        let own = baked.mesh.triangles().len() as u32;
        assert!(feature.faces.to_array().iter().all(|face| *face < own || *face == NONE));
        assert!(feature.extent >= baked.length_of(feature) * 0.999);
        if let Some(next) = lines.features.get(feature.next as usize) {
            assert!(!std::mem::replace(&mut fed[feature.next as usize], true), "two lead into one");
            assert!(baked.place(feature.ends.y).distance(baked.place(next.ends.x)) < 0.01 * feature.extent);
        }
    }
    baked
}

impl Baked {
    fn faces(&self) -> &[[u32; 3]] {
        if self.lines.triangles.is_empty() { self.mesh.triangles() } else { &self.lines.triangles }
    }

    fn hardness(&self, side: u32) -> u32 {
        self.lines.hard_sides[side as usize / 3] >> (side % 3 * 8) & 255
    }

    fn place(&self, end: u32) -> Vec3 {
        let first = &vec![0; if self.lines.points.is_empty() { 0 } else { self.mesh.positions.len() }];
        let own = self.mesh.positions.get(end as usize).copied();
        own.unwrap_or_else(|| Nodes { mesh: &self.mesh, first, points: &self.lines.points }.place(end))
    }

    fn length_of(&self, feature: &Feature) -> f32 {
        self.place(feature.ends.x).distance(self.place(feature.ends.y))
    }

    /// The features with one of these bits, or for 0 the creases that are drawn by default.
    fn drawn(&self, bits: u32) -> impl Iterator<Item = &Feature> {
        let is_crease = |it: &Feature| it.kind & 255 >= SHARP.into() && it.kind & FEATURE_BEVEL == 0;
        self.lines
            .features
            .iter()
            .filter(move |it| if bits == 0 { is_crease(it) } else { it.kind & bits != 0 })
    }

    fn length(&self, bits: u32) -> f32 {
        self.drawn(bits).map(|it| self.length_of(it)).sum()
    }

    fn chain_count(&self, bits: u32) -> usize {
        chains(&self.lines.features).filter(|it| self.lines.features[it[0]].kind & bits != 0).count()
    }

    /// That the creases and the borders are so long, and nothing else is drawn.
    #[track_caller]
    fn has(&self, creases: f32, borders: f32) {
        let got = [0, FEATURE_BORDER, FEATURE_BEVEL | FEATURE_CUT].map(|bits| self.length(bits));
        let near =
            got.iter().zip([creases, borders, 0.0]).all(|(got, right)| (got - right).abs() <= 0.005 * right);
        assert!(near, "{got:?}, not {creases} and {borders}");
    }
}
