//! A mesh's edges with the faces on either side, from which a shader finds the silhouette.

use std::collections::HashMap;

use glam::Vec3;

use super::Mesh;
use super::weld::{Buckets, weld, weld_near};

/// An edge and its two faces, as indices of the mesh's own vertices.
#[derive(Debug, Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Edge {
    /// One end.
    pub a: u32,
    /// The other end.
    pub b: u32,
    /// `(a, b, left)` is a counter-clockwise triangle.
    pub left: u32,
    /// `(b, a, right)` is the other face, whichever way the mesh winds it; [`Edge::BORDER`] if there is none.
    pub right: u32,
}

impl Edge {
    /// [`Edge::right`] on the border of an open mesh.
    pub const BORDER: u32 = u32::MAX;
}

/// The edges that can be on a mesh's silhouette, with vertices welded by position.
/// Those between coplanar faces are left out, unless the mesh has a skin or morph targets.
/// A [`Seam`](super::Seam) is no border, and is an edge of just one of its two meshes.
pub fn bake_edges(mesh: &Mesh) -> Vec<Edge> {
    bake(mesh, mesh.deforms())
}

/// As [`bake_edges`], with the edges between coplanar faces too: for a mesh that an effect will bend.
pub fn bake_all_edges(mesh: &Mesh) -> Vec<Edge> {
    bake(mesh, true)
}

fn bake(mesh: &Mesh, keep_flat: bool) -> Vec<Edge> {
    let mut first = weld(&mesh.positions);
    let edges = Sides::new(mesh, &first).edges(keep_flat);
    let borders = edges.iter().filter(|edge| edge.right == Edge::BORDER).flat_map(|edge| [edge.a, edge.b]);
    if weld_near(&mesh.positions, borders, &mut first) {
        return Sides::new(mesh, &first).edges(keep_flat);
    }
    edges
}

/// Every side of every triangle, by its lesser welded end. A side is numbered as the index that it starts at.
struct Sides<'a> {
    mesh: &'a Mesh,
    first: &'a [u32],
    by_end: Buckets,
}

impl<'a> Sides<'a> {
    fn new(mesh: &'a Mesh, first: &'a [u32]) -> Self {
        let welded = mesh.triangles().iter().map(|triangle| triangle.map(|v| first[v as usize])).zip(0..);
        let sides = welded
            .filter(|([a, b, c], _)| a != b && b != c && c != a)
            .flat_map(|([a, b, c], i)| [(a.min(b), 3 * i), (b.min(c), 3 * i + 1), (c.min(a), 3 * i + 2)]);
        Self { mesh, first, by_end: Buckets::new(first.len(), sides) }
    }

    /// A side's start, its end and the corner that faces it.
    fn corners(&self, side: u32) -> [u32; 3] {
        let [a, b, c] = self.mesh.triangles()[side as usize / 3];
        [[a, b, c], [b, c, a], [c, a, b]][side as usize % 3]
    }

    fn welded(&self, vertex: u32) -> u32 {
        self.first[vertex as usize]
    }

    fn position(&self, vertex: u32) -> Vec3 {
        self.mesh.positions[vertex as usize]
    }

    fn edges(&self, keep_flat: bool) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(self.mesh.triangles().len() * 3 / 2);
        let key = |ends: [u32; 2]| {
            let [a, b] = ends.map(|vertex| self.welded(vertex));
            (a.min(b), a.max(b))
        };
        let seams: HashMap<_, _> = self.mesh.seams.iter().map(|seam| (key(seam.ends), seam.beyond)).collect();
        let (mut around, mut faces) = (Vec::new(), Vec::new());
        for vertex in 0..self.first.len() as u32 {
            around.clear();
            around.extend(self.by_end.get(vertex).iter().map(|&side| {
                let [a, b, c] = self.corners(side).map(|v| self.welded(v));
                (a.max(b), c, side)
            }));
            around.sort_unstable();
            // A face that is stored twice, as for a two-sided sheet, counts once.
            around.dedup_by_key(|&mut (end, facing, _)| (end, facing));
            for sides in around.chunk_by(|x, y| x.0 == y.0) {
                faces.clear();
                let mut covered = false;
                for &(.., side) in sides {
                    match self.face(side) {
                        Face::Solid(corners) => faces.push(corners),
                        Face::Covered => covered = true,
                        Face::Missing => {}
                    }
                }
                if !(covered && faces.len() == 1) {
                    self.pair(&mut faces, |mut edge| {
                        if edge.right == Edge::BORDER {
                            match seams.get(&key([edge.a, edge.b])) {
                                Some(&Some(beyond)) => edge.right = beyond,
                                Some(None) => return,
                                None => {}
                            }
                        }
                        // Edges then meet at one vertex. Bones might pull vertices apart that only touch at rest.
                        if !self.mesh.deforms() {
                            [edge.a, edge.b] = [edge.a, edge.b].map(|vertex| self.welded(vertex));
                        }
                        if keep_flat || !self.is_flat(edge) {
                            edges.push(edge);
                        }
                    });
                }
            }
        }
        edges
    }

    /// What lies beside a side. A triangle with no area has no direction, so the face beyond it stands in.
    fn face(&self, side: u32) -> Face {
        let [a, b, _] = self.corners(side);
        let mut through = side;
        for _ in 0..8 {
            let [p, q, facing] = self.corners(through);
            let [from, to, tip] = [p, q, facing].map(|v| self.position(v).as_dvec3());
            let (along, out) = (to - from, tip - from);
            let longest = along.length_squared().max(out.length_squared());
            if along.cross(out).length_squared() > 1e-13 * longest * longest {
                return Face::Solid([a, b, facing]);
            }
            let reach = out.dot(along) / along.length_squared();
            if (0.0..=1.0).contains(&reach) {
                return if through == side { Face::Covered } else { Face::Missing };
            }
            let ends = [if reach > 1.0 { p } else { q }, facing].map(|v| self.welded(v));
            let beyond = self.by_end.get(ends[0].min(ends[1])).iter().take(256).find(|&&other| {
                let [x, y, _] = self.corners(other).map(|v| self.welded(v));
                other / 3 != through / 3 && x.max(y) == ends[0].max(ends[1])
            });
            let Some(&beyond) = beyond else { break };
            through = beyond;
        }
        Face::Missing
    }

    /// Makes edges from the faces that meet at one: in pairs that are wound alike, where there are such.
    fn pair(&self, faces: &mut [[u32; 3]], mut emit: impl FnMut(Edge)) {
        let edge = |[a, b, left]: [u32; 3], right| Edge { a, b, left, right };
        if let [only] = *faces {
            return emit(edge(only, Edge::BORDER));
        }
        faces.sort_by_key(|face| self.welded(face[0]));
        for i in 0..faces.len().div_ceil(2) {
            // The odd one out of a fin is no border: it is on the silhouette only with another face.
            let mirror = faces.len() - 1 - i;
            emit(edge(faces[i], faces[if mirror == i { 0 } else { mirror }][2]));
        }
    }

    fn is_flat(&self, edge: Edge) -> bool {
        if edge.right == Edge::BORDER {
            return false;
        }
        let [a, b, left, right] =
            [edge.a, edge.b, edge.left, edge.right].map(|v| self.position(v).as_dvec3());
        let (one, other) = ((b - a).cross(left - a), (right - a).cross(b - a));
        let agreement = one.dot(other);
        agreement > 0.0 && one.cross(other).length_squared() < 1e-10 * agreement * agreement
    }
}

enum Face {
    /// The side's start and end, and a corner that gives the face its direction.
    Solid([u32; 3]),
    /// The long side of a triangle with no area, whose two short sides draw the same line.
    Covered,
    Missing,
}
