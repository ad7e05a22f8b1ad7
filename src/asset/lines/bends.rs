//! How sharp each edge of a surface counts as, and which are hard.

use glam::Vec3;

use super::surface::{Surface, following};
use super::{NONE, SHARP};
use crate::asset::Bounds;

/// An edge is hard where a smooth surface would pass this far from it, in radii of the mesh: a contour would miss its faces.
const MOST_SAG: f32 = 0.008;
/// A vertex is a tip if it has this many faces, whose normals lean from their mean by this cosine.
const TIP_FACES: f32 = 10.0;
const TIP_COSINE: f32 = 0.95;
/// A ridge that stands for a round form counts as this share of its angle. At the default `crease`, even a limb with
/// four sides then has no lines, while a fold of 100° has.
const ROUND_RIDGE: f32 = 0.4;
/// A valley counts for more, since it is where one form meets another.
const ROUND_VALLEY: f32 = 0.55;
/// A shell is built, not grown, if this share of its smooth-shaded sharp edges are right angles, by length.
const BUILT: f32 = 0.15;
/// A shell that has more faces than this, and does not deform, can afford to model its round forms. So its sharp edges
/// are real whatever its normals say, as on a scan.
const LOW_POLY: u32 = 5000;
/// A shell with fewer faces than this was modelled edge by edge, and has no noise.
pub const DENSE: u32 = 2000;
/// A dense shell was scanned or sculpted if less than this share of its edges are quite flat, by length. In one
/// that was constructed a third are, as the diagonals of its quads.
const FREE_FORM: f32 = 0.1;

/// The first three have an entry for each side, which is the same for its twin.
pub struct Bends {
    /// Degrees between the faces: above 0 on a ridge, and below in a valley.
    pub angles: Vec<f32>,
    /// What is held against the user's `crease`.
    pub degrees: Vec<u8>,
    pub hard: Vec<bool>,
    /// For each shell.
    free_form: Vec<bool>,
}

/// The bias keeps a designed angle, such as 45°, from falling either way.
pub fn whole(degrees: f32) -> u8 {
    (degrees.abs() + 0.01) as u8
}

impl Bends {
    pub fn new(surface: &Surface) -> Self {
        let count = surface.twins.len();
        let mut bends = Self {
            angles: vec![0.0; count],
            degrees: vec![0; count],
            hard: vec![false; count],
            free_form: Vec::new(),
        };
        let mut flatness = vec![0.0; surface.shells.len()];
        let places = surface.mesh.positions.iter().map(|it| it.as_dvec3());
        let most_sag = MOST_SAG * Bounds::around(places).radius() as f32;
        let (mut gentle, mut coarse) = (0_usize, 0_usize);
        for (side, twin) in pairs(surface) {
            let (own, other) = (surface.face(side).normal, surface.face(twin).normal);
            let axis = own.cross(other);
            let angle = axis.length().atan2(own.dot(other));
            let degrees = whole(angle.to_degrees());
            let sags = surface.height(side).max(surface.height(twin)) * angle / 4.0 > most_sag;
            if (1..SHARP).contains(&degrees) {
                (gentle, coarse) = (gentle + 1, coarse + usize::from(sags));
            }
            flatness[surface.shell_of[side as usize / 3] as usize] +=
                f64::from(surface.along(side).length() * (f32::from(angle < 5e-4) - FREE_FORM));
            let signed = angle.to_degrees().copysign(axis.dot(surface.along(side)));
            for side in [side as usize, twin as usize] {
                (bends.angles[side], bends.degrees[side]) = (signed, degrees);
                bends.hard[side] = sags || degrees >= SHARP;
            }
        }
        // A mesh with this many coarse edges is made of facets, and is smooth nowhere.
        if coarse * 5 > gentle {
            bends.hard.iter_mut().zip(&bends.degrees).for_each(|(hard, degrees)| *hard |= *degrees > 0);
        }
        let shells = surface.shells.iter().zip(flatness);
        bends.free_form = shells.map(|(shell, flatness)| shell.faces >= DENSE && flatness < 0.0).collect();
        bends.harden_tips(surface);
        bends.round_off(surface);
        bends
    }

    /// Whether a side's shell was scanned or sculpted.
    pub fn is_free_form(&self, surface: &Surface, side: u32) -> bool {
        self.free_form[surface.shell_of[side as usize / 3] as usize]
    }

    pub fn set_degrees(&mut self, surface: &Surface, side: u32, degrees: u8) {
        [side].into_iter().chain(surface.twin(side)).for_each(|side| self.degrees[side as usize] = degrees);
    }

    /// No one normal stands for the faces round a cone's tip, so a contour has to follow their edges to reach it.
    fn harden_tips(&mut self, surface: &Surface) {
        let node = |corner: u32| surface.first[surface.vertex(corner) as usize] as usize;
        let mut fans = vec![(Vec3::ZERO, 0.0_f32); surface.first.len()];
        for side in surface.sides() {
            let (sum, count) = &mut fans[node(side)];
            *sum += surface.face(side).normal;
            *count = if self.hard[side as usize] { f32::NEG_INFINITY } else { *count + 1.0 };
        }
        let is_tip = |(sum, count): (Vec3, f32)| count >= TIP_FACES && sum.length() < count * TIP_COSINE;
        for (side, twin) in pairs(surface).filter(|it| is_tip(fans[node(it.0)]) || is_tip(fans[node(it.1)])) {
            (self.hard[side as usize], self.hard[twin as usize]) = (true, true);
        }
    }

    /// Plays down the edges that a modeller shaded smooth because they stand for a round form. Many houses and
    /// machines are shaded smooth all over too, and their right angles give them away.
    fn round_off(&mut self, surface: &Surface) {
        let is_low_poly = |side| surface.mesh.deforms() || surface.shell(side).faces <= LOW_POLY;
        let soft: Vec<_> = (pairs(surface).filter(|(side, _)| self.degrees[*side as usize] >= SHARP))
            .filter(|&(side, twin)| is_low_poly(side) && is_shaded_smooth(surface, side, twin))
            .map(|(side, _)| (side, surface.shell_of[side as usize / 3] as usize))
            .collect();
        let mut builtness = vec![0.0; surface.shells.len()];
        let is_square = |angle: f32| (angle.abs() - 90.0).abs() < 0.5;
        for &(side, shell) in &soft {
            builtness[shell] +=
                surface.along(side).length() * (f32::from(is_square(self.angles[side as usize])) - BUILT);
        }
        for (side, shell) in soft {
            let angle = self.angles[side as usize];
            // What a character wears, such as a bracelet, has square rims but is round all the same.
            if builtness[shell] >= 0.0 && (!surface.mesh.deforms() || angle.abs() > 80.0) {
                continue;
            }
            self.set_degrees(
                surface,
                side,
                whole(angle * if angle > 0.0 { ROUND_RIDGE } else { ROUND_VALLEY }),
            );
        }
    }
}

/// Each side that has a twin, once.
pub fn pairs<'a>(surface: &'a Surface) -> impl Iterator<Item = (u32, u32)> + 'a {
    surface.sides().filter_map(|side| Some((side, surface.twin(side).filter(|twin| side < *twin)?)))
}

/// Whether the file's normals go on unbroken across an edge.
fn is_shaded_smooth(surface: &Surface, side: u32, twin: u32) -> bool {
    let normal = |corner: u32| surface.mesh.normals.get(surface.vertex(corner) as usize).copied();
    let agree = |own: Option<Vec3>, other: Option<Vec3>| Some(own?.dot(other?) > 0.9998);
    if surface.face(twin).source == NONE {
        // The other mesh's normals are not at hand, but smooth ones lean well toward its face.
        let (own, other) = (surface.face(side).normal, surface.face(twin).normal);
        let leans = |it: Vec3| {
            (it * it.dot(own).signum() - own).dot(other - own) > 0.25 * own.distance_squared(other)
        };
        return [side, following(side)].into_iter().all(|corner| normal(corner).is_some_and(leans));
    }
    [(side, following(twin)), (following(side), twin)]
        .into_iter()
        .all(|(own, other)| agree(normal(own), normal(other)) == Some(true))
}

/// The sharpest bend between faces that are neighbours round a junction.
pub fn at_junction(surface: &Surface, sides: &[u32]) -> u8 {
    let (x, y) = (surface.inward(sides[0]), surface.face(sides[0]).normal);
    let turn = |side: &u32| surface.inward(*side).dot(y).atan2(surface.inward(*side).dot(x)).to_degrees();
    let mut turns: Vec<_> = sides.iter().map(turn).collect();
    turns.sort_by(f32::total_cmp);
    turns.push(turns[0] + 360.0);
    turns.windows(2).map(|pair| whole(180.0 - (pair[1] - pair[0]))).max().unwrap_or(0)
}
