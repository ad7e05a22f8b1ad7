//! The field that hatching follows: two phases over a mesh, whose level sets are strokes.
//!
//! A surface is cut into patches at its creases. Each gets a field of directions, and then phases that follow it.

mod charts;
mod cholesky;
mod coarse;
mod directions;
mod flats;
mod parallel;
mod patch;
mod phase;
mod solve;
mod stripes;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use glam::Vec3;

use self::parallel::in_parallel;
use self::patch::{NONE, Patch};
use self::solve::Options;
pub use self::stripes::HatchPoint;
use self::stripes::Stripes;
use super::lines::bends::{Bends, pairs};
use super::lines::creases;
use super::lines::mend::mended;
use super::lines::surface::Surface;
use super::weld::Buckets;
use super::{Mesh, Model};

/// A model of more triangles than this has to hurry over its small patches.
const VAST: usize = 200_000;
/// A surface is solved for on about this many faces at most, and a whole model on this many.
const SURFACE_BUDGET: f64 = 16_000.0;
const MODEL_BUDGET: f64 = 100_000.0;
/// Strokes end at an edge that counts as this many degrees. They go on round the facets of a limb.
const CREASE: u8 = 40;
const LIMBS_CREASE: u8 = 75;
/// A scan's true creases grow as the root of the number of its faces. With this many times that, its sharp edges are noise.
const NOISY: f32 = 10.0;

/// A mesh, baked for hatching.
///
/// A vertex on a crease, or on a cut across which the phases jump, has several points. To get plain vertex attributes,
/// make a vertex of each distinct pair of [`Mesh::indices`] and `corners`.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct HatchField {
    /// Never empty.
    pub points: Vec<HatchPoint>,
    /// For each corner of each of the mesh's triangles, an index into `points`.
    pub corners: Vec<u32>,
}

impl HatchField {
    /// The field of one of a model's meshes, with its strokes turned by `angle` degrees. Meshes that are one surface in
    /// several materials are baked together, so it gives the index and the field of each of those.
    ///
    /// ```
    /// let cube = tensen::asset::shape("cube").unwrap();
    /// let (mesh, field) = &tensen::asset::HatchField::bake(&cube, 0, 0.0)[0];
    /// assert_eq!(field.corners.len(), cube.meshes[*mesh].indices.len());
    /// ```
    pub fn bake(model: &Model, mesh: usize, angle: f64) -> Vec<(usize, Self)> {
        Self::bake_all(model, &[mesh], angle)
    }

    /// The same for any number of its meshes, on all cores.
    pub fn bake_all(model: &Model, meshes: &[usize], angle: f64) -> Vec<(usize, Self)> {
        let triangles = model.meshes.iter().map(|mesh| mesh.triangles().len()).sum();
        let options = Options {
            angle: angle.to_radians(),
            detail: (MODEL_BUDGET / triangles as f64).min(1.0),
            is_vast: triangles > VAST,
        };
        let bake = |members: &Vec<usize>| Self::joined(model, members, options);
        in_parallel(&surfaces(model, meshes), triangles, bake).into_iter().flatten().collect()
    }

    fn joined(model: &Model, members: &[usize], options: Options) -> Vec<(usize, Self)> {
        if let [only] = *members {
            return vec![(only, Self::of(&model.meshes[only], model.meshes[only].deforms(), options))];
        }
        let meshes = || members.iter().map(|member| &model.meshes[*member]);
        let mut all = Mesh::default();
        for mesh in meshes() {
            all.indices.extend(mesh.indices.iter().map(|vertex| vertex + all.positions.len() as u32));
            all.positions.extend(&mesh.positions);
            all.normals.extend(&mesh.normals);
        }
        if all.normals.len() < all.positions.len() {
            all.normals.clear();
        }
        let whole = Self::of(&all, meshes().any(Mesh::deforms), options);
        let (mut rest, mut numbers) = (&whole.corners[..], vec![(usize::MAX, 0); whole.points.len()]);
        let own = |&member: &usize| {
            let mut field = Self::default();
            for &point in rest.split_off(..model.meshes[member].indices.len()).unwrap_or_default() {
                if numbers[point as usize].0 != member {
                    numbers[point as usize] = (member, field.points.len() as u32);
                    field.points.push(whole.points[point as usize]);
                }
                field.corners.push(numbers[point as usize].1);
            }
            (member, field)
        };
        members.iter().map(own).collect()
    }

    fn of(mesh: &Mesh, deforms: bool, options: Options) -> Self {
        let surface = mended(mesh);
        let twins = uncreased(&surface, if deforms { LIMBS_CREASE } else { CREASE });
        let detail = options.detail.min(SURFACE_BUDGET / surface.faces.len() as f64);
        let cut = Patch::new(twins, vec![Vec3::ZERO; surface.faces.len()], |corner| surface.place(corner));
        Self::on_triangles(&surface, solve::stripes(cut, Options { detail, ..options }))
    }

    /// Takes the points from the mended faces to the mesh's own triangles.
    fn on_triangles(surface: &Surface, Stripes { mut points, corners: own, .. }: Stripes) -> Self {
        let mesh = surface.mesh;
        let mut corners = vec![[NONE; 3]; mesh.triangles().len()];
        for (face, own) in surface.faces.iter().zip(own.as_chunks::<3>().0) {
            let triangle = mesh.triangles()[face.source as usize];
            if let [Some(a), Some(b), Some(c)] =
                triangle.map(|vertex| face.vertices.iter().position(|it| *it == vertex))
            {
                corners[face.source as usize] = [own[a], own[b], own[c]];
            }
        }
        // A triangle that was split, or dropped as a copy, borrows from the faces that lie most like it.
        let lenders = std::cell::LazyCell::new(|| {
            Buckets::new(surface.first.len(), surface.sides().map(|corner| (surface.welded(corner), corner)))
        });
        points.push(HatchPoint::default());
        let nothing = points.len() as u32 - 1;
        for (corners, triangle) in corners.iter_mut().zip(mesh.triangles()).filter(|it| it.0[0] == NONE) {
            let places = triangle.map(|vertex| mesh.positions[vertex as usize]);
            let normal = (places[1] - places[0]).cross(places[2] - places[0]).normalize_or_zero();
            let likeness = |corner: &&u32| surface.face(**corner).normal.dot(normal).abs();
            let borrowed = triangle.map(|vertex| {
                let near = lenders.get(surface.first[vertex as usize]).iter().take(32);
                near.max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
                    .map_or(nothing, |it| own[*it as usize])
            });
            let first = points[borrowed[0] as usize];
            *corners = [0, 1, 2].map(|nth| {
                let step = places[nth] - places[0];
                let expected = HatchPoint { phase: first.phase + first.rise(step), ..first };
                if points[borrowed[nth] as usize].phase.distance(expected.phase) <= 0.2 * step.length() {
                    return borrowed[nth];
                }
                points.push(expected);
                points.len() as u32 - 1
            });
        }
        Self { points, corners: corners.into_flattened() }
    }
}

/// The twin of each side that strokes run on over. They end where line art has a crease, which is not at a scan's stubble.
fn uncreased(surface: &Surface, crease: u8) -> Vec<u32> {
    let mut bends = Bends::new(surface);
    creases::find(surface, &mut bends, &[]);
    let is_sharp = |side: u32| bends.degrees[side as usize] >= crease;
    let shell = |side: u32| surface.shell_of[side as usize / 3] as usize;
    let (mut sharp, mut twins) = (vec![0.0_f32; surface.shells.len()], vec![NONE; surface.twins.len()]);
    pairs(surface).filter(|pair| is_sharp(pair.0)).for_each(|pair| sharp[shell(pair.0)] += 1.0);
    for (side, twin) in pairs(surface) {
        let is_cut = match bends.is_free_form(surface, side) {
            true => is_sharp(side) && sharp[shell(side)] < NOISY * (surface.shell(side).faces as f32).sqrt(),
            false => is_sharp(side) || surface.is_folded(side),
        };
        if !is_cut {
            (twins[side as usize], twins[twin as usize]) = (twin, side);
        }
    }
    twins
}

/// The sets of meshes that are baked as one and hold any of `wanted`. Those that have seams and lie in one place join.
fn surfaces(model: &Model, wanted: &[usize]) -> Vec<Vec<usize>> {
    let (mut firsts, mut joined_to) = (HashMap::new(), Vec::from_iter(0..model.meshes.len()));
    for part in model.parts.iter().filter(|part| !model.meshes[part.mesh].seams.is_empty()) {
        let place = (part.node, part.skin, part.node_from_mesh.to_cols_array().map(f64::to_bits));
        joined_to[part.mesh] = joined_to[part.mesh].min(*firsts.entry(place).or_insert(part.mesh));
    }
    let mut sets: BTreeMap<_, _> = wanted.iter().map(|mesh| (joined_to[*mesh], Vec::new())).collect();
    for (mesh, first) in joined_to.iter().enumerate() {
        sets.get_mut(first).into_iter().for_each(|set| set.push(mesh));
    }
    sets.into_values().collect()
}
