//! A mesh's faces, joined as a person would join them and wound alike.

use glam::{DVec3, Vec3};

use super::{NONE, motion};
use crate::asset::weld::Buckets;
use crate::asset::{Bounds, Mesh};

/// In place of a twin: the side is no border, but no one face goes on from it.
pub const JOINED: u32 = NONE - 1;
/// At an edge with more faces than this, none go on into each other: trying every pair would be slow.
const MOST_PAIRED: usize = 8;
/// Faces that bend by more than 150° lie on each other. The two ways to cut a warped quad are not quite in one plane.
const FOLDED: f32 = -0.866;

#[derive(Clone, Copy)]
pub struct Face {
    pub vertices: [u32; 3],
    /// The mesh's triangle that it is, or is a piece of. [`NONE`] for a face of another mesh, beyond a seam.
    pub source: u32,
    /// That of the whole triangle, since a thin piece's own is mostly rounding.
    pub normal: Vec3,
    /// Whether the mesh has a reversed copy of it.
    pub two_sided: bool,
}

/// Faces that hang together.
pub struct Shell {
    pub radius: f32,
    pub faces: u32,
}

/// A side is numbered as the corner that it starts at: three times its face, plus 0 to 2.
pub struct Surface<'a> {
    pub mesh: &'a Mesh,
    /// For each vertex, the one that stands for all that are joined with it.
    pub first: Vec<u32>,
    pub faces: Vec<Face>,
    /// For each side: the same side in the face beyond, [`JOINED`], or on a border [`NONE`].
    pub twins: Vec<u32>,
    /// The sides at each edge where no two faces simply meet.
    pub junctions: Vec<Vec<u32>>,
    pub shells: Vec<Shell>,
    /// For each face.
    pub shell_of: Vec<u32>,
}

pub fn following(side: u32) -> u32 {
    side - side % 3 + (side + 1) % 3
}

pub fn preceding(side: u32) -> u32 {
    side - side % 3 + (side + 2) % 3
}

/// The most that storing a place in single precision may have moved it, with room for a transform or two.
pub fn rounding(place: Vec3) -> f32 {
    place.abs().max_element() * 3.0 * f32::EPSILON
}

impl Face {
    /// `None` for a triangle that is a line but for rounding. Its neighbours are then joined across it.
    pub fn new(mesh: &Mesh, vertices: [u32; 3], source: u32) -> Option<Self> {
        let corners = vertices.map(|vertex| mesh.positions[vertex as usize]);
        let [a, b, c] = corners.map(Vec3::as_dvec3);
        let longest = a.distance_squared(b).max(b.distance_squared(c)).max(c.distance_squared(a)).sqrt();
        let across = (b - a).cross(c - a);
        let (area, noise) = (across.length(), f64::from(rounding(corners[0])));
        (area > longest * noise.clamp(3e-7 * longest, 1e-3 * longest)).then(|| Self {
            vertices,
            source,
            normal: (across / area).as_vec3(),
            two_sided: false,
        })
    }
}

impl<'a> Surface<'a> {
    /// Its faces, none of which are joined yet.
    pub fn loose(mesh: &'a Mesh) -> Self {
        let faces = mesh.triangles().iter().zip(0..).filter_map(|(it, source)| Face::new(mesh, *it, source));
        Self {
            mesh,
            first: motion::weld(mesh),
            faces: faces.collect(),
            twins: Vec::new(),
            junctions: Vec::new(),
            shells: Vec::new(),
            shell_of: Vec::new(),
        }
    }

    pub fn sides(&self) -> std::ops::Range<u32> {
        0..self.faces.len() as u32 * 3
    }

    pub fn face(&self, side: u32) -> &Face {
        &self.faces[side as usize / 3]
    }

    pub fn shell(&self, side: u32) -> &Shell {
        &self.shells[self.shell_of[side as usize / 3] as usize]
    }

    /// The vertex that a side starts at.
    pub fn vertex(&self, side: u32) -> u32 {
        self.face(side).vertices[side as usize % 3]
    }

    pub fn ends(&self, side: u32) -> [u32; 2] {
        [self.vertex(side), self.vertex(following(side))]
    }

    pub fn welded(&self, side: u32) -> u32 {
        self.first[self.vertex(side) as usize]
    }

    pub fn place(&self, side: u32) -> Vec3 {
        self.mesh.positions[self.vertex(side) as usize]
    }

    /// From a side's start to its end.
    pub fn along(&self, side: u32) -> Vec3 {
        self.place(following(side)) - self.place(side)
    }

    /// How far its face reaches from a side.
    pub fn height(&self, side: u32) -> f32 {
        self.inward(side).dot(self.along(following(side)))
    }

    /// The way from a side into its face.
    pub fn inward(&self, side: u32) -> Vec3 {
        self.face(side).normal.cross(self.along(side)).as_dvec3().normalize_or_zero().as_vec3()
    }

    pub fn twin(&self, side: u32) -> Option<u32> {
        Some(self.twins[side as usize]).filter(|twin| *twin < JOINED)
    }

    /// The cosine of the bend between two faces at one edge, however they are wound.
    fn flatness(&self, side: u32, other: u32) -> f32 {
        let cosine = self.face(side).normal.dot(self.face(other).normal);
        if self.welded(side) == self.welded(other) { -cosine } else { cosine }
    }

    pub fn is_folded(&self, side: u32) -> bool {
        self.twin(side).is_some_and(|twin| self.flatness(side, twin) < FOLDED)
    }

    pub fn pair(&mut self) {
        let welded: Vec<_> = self.sides().map(|side| self.welded(side)).collect();
        let ends = |side: u32| [side, following(side)].map(|corner| welded[corner as usize]);
        let lesser = self.sides().map(|side| (ends(side)[0].min(ends(side)[1]), side));
        let by_end = Buckets::new(self.first.len(), lesser);
        (self.twins, self.junctions) = (vec![NONE; welded.len()], Vec::new());
        let mut around = Vec::new();
        for vertex in 0..self.first.len() as u32 {
            around.clear();
            around.extend(by_end.get(vertex).iter().map(|&side| (ends(side)[0].max(ends(side)[1]), side)));
            around.sort_unstable();
            for sides in around.chunk_by(|one, other| one.0 == other.0) {
                match *sides {
                    [_] => {}
                    [(_, one), (_, other)] => {
                        (self.twins[one as usize], self.twins[other as usize]) = (other, one)
                    }
                    _ => {
                        sides.iter().for_each(|(_, side)| self.twins[*side as usize] = JOINED);
                        self.junctions.push(sides.iter().map(|(_, side)| *side).collect());
                    }
                }
            }
        }
    }

    /// Finds the shells, and winds each one way: outward, if the file winds it both ways.
    pub fn orient(&mut self) {
        let (mut flipped, mut flood) = (vec![false; self.faces.len()], Vec::new());
        self.shell_of = vec![NONE; self.faces.len()];
        for start in 0..self.faces.len() {
            if self.shell_of[start] != NONE {
                continue;
            }
            let (shell, mut bounds, mut done) = (self.shells.len() as u32, Bounds::EMPTY, 0);
            self.shell_of[start] = shell;
            flood.clear();
            flood.push(start);
            while let Some(&face) = flood.get(done) {
                done += 1;
                for side in face as u32 * 3..face as u32 * 3 + 3 {
                    let place = self.place(side).as_dvec3();
                    bounds = bounds.union(Bounds { min: place, max: place });
                    let Some(twin) = self.twin(side) else { continue };
                    let beyond = twin as usize / 3;
                    let flip = flipped[face] != (self.welded(side) == self.welded(twin));
                    if self.shell_of[beyond] == NONE {
                        (self.shell_of[beyond], flipped[beyond]) = (shell, flip);
                        flood.push(beyond);
                    } else if flipped[beyond] != flip {
                        // A Möbius band cannot be wound one way.
                        (self.twins[side as usize], self.twins[twin as usize]) = (JOINED, JOINED);
                        self.junctions.push(vec![side, twin]);
                    }
                }
            }
            let volume = |face: &usize| {
                let corner = |nth| self.place(*face as u32 * 3 + nth).as_dvec3() - bounds.center();
                DVec3::dot(corner(0), corner(1).cross(corner(2))) * if flipped[*face] { -1.0 } else { 1.0 }
            };
            if flood.iter().any(|face| flipped[*face]) && flood.iter().map(volume).sum::<f64>() < 0.0 {
                flood.iter().for_each(|face| flipped[*face] ^= true);
            }
            self.shells.push(Shell { radius: bounds.radius() as f32, faces: flood.len() as u32 });
        }
        if flipped.contains(&true) {
            self.flip(&flipped);
        }
    }

    fn flip(&mut self, flipped: &[bool]) {
        for (index, face) in self.faces.iter_mut().enumerate().filter(|(index, _)| flipped[*index]) {
            face.vertices.swap(1, 2);
            face.normal = -face.normal;
            self.twins.swap(index * 3, index * 3 + 2);
        }
        for side in self.twins.iter_mut().chain(self.junctions.iter_mut().flatten()) {
            if *side < JOINED && flipped[*side as usize / 3] {
                *side = *side - *side % 3 + 2 - *side % 3;
            }
        }
    }

    /// Lets the flattest pairs of faces that are wound alike go on into each other, so that a fin breaks no contour.
    pub fn pair_at_junctions(&mut self) {
        let mut pairs = Vec::new();
        for sides in self.junctions.iter().filter(|sides| sides.len() <= MOST_PAIRED) {
            for (nth, &one) in sides.iter().enumerate() {
                let opposed = sides[..nth].iter().filter(|other| self.welded(**other) != self.welded(one));
                pairs.extend(opposed.map(|&other| (self.flatness(one, other), one, other)));
            }
            pairs.sort_by(|one, other| other.0.total_cmp(&one.0));
            for (_, one, other) in pairs.drain(..) {
                if [one, other].iter().all(|side| self.twins[*side as usize] == JOINED) {
                    (self.twins[one as usize], self.twins[other as usize]) = (other, one);
                }
            }
        }
    }

    /// Gives a border side the face of another mesh that has `beyond` as its far corner.
    pub fn add_neighbour(&mut self, side: u32, beyond: u32) {
        let [a, b] = self.ends(side);
        self.twins[side as usize] = JOINED;
        if let Some(face) = Face::new(self.mesh, [b, a, beyond], NONE) {
            self.twins[side as usize] = self.sides().end;
            self.twins.extend([side, JOINED, JOINED]);
            self.shell_of.push(self.shell_of[side as usize / 3]);
            self.faces.push(Face { two_sided: true, ..face });
        }
    }

    /// What a line beside a side names as its face.
    pub fn seen_with(&self, side: u32) -> u32 {
        if self.face(side).two_sided { NONE } else { self.face(side).source }
    }
}
