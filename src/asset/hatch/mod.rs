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
mod whole;

use glam::Vec3;

use self::patch::{NONE, Patch};
pub use self::stripes::HatchPoint;
use self::stripes::Stripes;
use super::lines::bends::{Bends, pairs};
use super::lines::mend::mended;
use super::lines::surface::Surface;
use super::weld::Buckets;
use super::{Mesh, Model};

/// Strokes end at an edge that counts as this many degrees: on what was built, and on what was grown or can bend.
const BUILT_CREASE: u8 = 40;
const GROWN_CREASE: u8 = 75;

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
        let members = joined_with(model, mesh);
        if let [only] = members[..] {
            return vec![(only, Self::of(&model.meshes[only], model.meshes[only].deforms(), angle))];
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
        let whole = Self::of(&all, meshes().any(Mesh::deforms), angle);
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

    fn of(mesh: &Mesh, deforms: bool, angle: f64) -> Self {
        let surface = mended(mesh);
        let (bends, mut twins) = (Bends::new(&surface), vec![NONE; surface.twins.len()]);
        for (side, twin) in pairs(&surface) {
            let crease =
                if deforms || bends.is_free_form(&surface, side) { GROWN_CREASE } else { BUILT_CREASE };
            if bends.degrees[side as usize] < crease && !surface.is_folded(side) {
                (twins[side as usize], twins[twin as usize]) = (twin, side);
            }
        }
        let cut = Patch::new(twins, vec![Vec3::ZERO; surface.faces.len()], |corner| surface.place(corner));
        Self::on_triangles(&surface, whole::stripes(&cut, angle.to_radians()))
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

/// The meshes that have seams and lie where `mesh` does, itself among them.
fn joined_with(model: &Model, mesh: usize) -> Vec<usize> {
    if model.meshes[mesh].seams.is_empty() {
        return vec![mesh];
    }
    let mut places = vec![None; model.meshes.len()];
    model
        .parts
        .iter()
        .rev()
        .for_each(|part| places[part.mesh] = Some((part.node, part.skin, part.node_from_mesh)));
    (0..places.len())
        .filter(|other| places[*other] == places[mesh] && !model.meshes[*other].seams.is_empty())
        .collect()
}
