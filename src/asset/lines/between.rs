//! Where meshes meet at corners that are not quite the same, or at T-junctions.

use std::collections::BTreeMap;

use super::NONE;
use super::mend::mended;
use crate::asset::Mesh;

/// The sides of `all`, which holds triangles of several meshes, that go on in other meshes along their whole length.
/// A side comes with the far corner of a face beyond it, if that face's `owner` is the later.
/// Both are numbered as `all`'s indices are.
pub fn joined_sides(all: &Mesh, owner: impl Fn(u32) -> usize) -> Vec<(u32, Option<u32>)> {
    let surface = mended(all);
    // The side of its whole triangle that a face's side lies on.
    let whole = |side: u32| {
        let (start, middle) =
            (surface.face(side).source * 3, surface.place(side) + surface.along(side) / 2.0);
        let place = |nth: u32| all.positions[all.indices[(start + nth % 3) as usize] as usize];
        let away = |nth: &u32| (middle - place(*nth)).reject_from(place(nth + 1) - place(*nth)).length();
        start + (0..3).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0)
    };
    let mut sides = BTreeMap::new();
    for side in surface.sides() {
        let (own, twin) = (surface.face(side).source, surface.twin(side));
        let other = twin.map_or(NONE, |twin| surface.face(twin).source);
        if other != own {
            let (joined, beyond) = sides.entry(whole(side)).or_insert((true, None));
            *joined &= twin.is_some() && owner(other) != owner(own) && !surface.is_folded(side);
            let later = twin.filter(|_| owner(other) > owner(own));
            *beyond = later.map(|twin| super::surface::preceding(whole(twin))).or(*beyond);
        }
    }
    sides.into_iter().filter(|(_, (joined, _))| *joined).map(|(side, (_, beyond))| (side, beyond)).collect()
}
