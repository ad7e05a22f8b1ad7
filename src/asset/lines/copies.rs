//! Faces that a file repeats, mostly in reverse so that they show from both sides.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glam::Vec3;

use super::surface::{JOINED, Surface};

/// Finds the twins and junctions afresh, once faces or welds have changed.
pub fn join(surface: &mut Surface) {
    let first = &surface.first;
    surface.faces.retain(|face| {
        let [a, b, c] = face.vertices.map(|vertex| first[vertex as usize]);
        a != b && b != c && c != a
    });
    surface.pair();
    if remove(surface) {
        surface.pair();
    }
}

/// Removes the copies, and returns whether there were any.
///
/// A polygon and its copy may be cut into different triangles. But each is a patch whose rim is all junctions and
/// folds, and the two have the same corners.
fn remove(surface: &mut Surface) -> bool {
    let ends_patch = |side: u32| surface.twins[side as usize] == JOINED || surface.is_folded(side);
    let (mut met, mut copied) = (vec![false; surface.faces.len()], Vec::new());
    let (mut patches, mut flood, mut two_sided) = (HashMap::new(), Vec::new(), Vec::new());
    for start in surface.sides().filter(|side| ends_patch(*side)).map(|side| side / 3) {
        if std::mem::replace(&mut met[start as usize], true) {
            continue;
        }
        let (from, mut corners, mut normal) = (flood.len(), Vec::new(), Vec3::ZERO);
        flood.push(start);
        while let Some(&face) = flood.get(from + corners.len() / 3) {
            normal += surface.faces[face as usize].normal;
            for side in face * 3..face * 3 + 3 {
                corners.push(surface.welded(side));
                let beyond = surface.twin(side).filter(|_| !ends_patch(side)).map(|twin| twin / 3);
                flood.extend(beyond.filter(|it| !std::mem::replace(&mut met[*it as usize], true)));
            }
        }
        corners.sort_unstable();
        corners.dedup();
        match patches.entry(corners) {
            Entry::Vacant(entry) => drop(entry.insert((from..flood.len(), normal))),
            Entry::Occupied(entry) => {
                let (original, its_normal) = entry.get();
                let reversed = normal.dot(*its_normal) < 0.0 || surface.faces[start as usize].two_sided;
                two_sided.extend(reversed.then(|| original.clone()));
                copied.push(from..flood.len());
            }
        }
    }
    for face in two_sided.into_iter().flat_map(|patch| &flood[patch]) {
        surface.faces[*face as usize].two_sided = true;
    }
    let mut kept = vec![true; surface.faces.len()];
    copied.iter().flat_map(|patch| &flood[patch.clone()]).for_each(|face| kept[*face as usize] = false);
    let mut kept = kept.into_iter();
    surface.faces.retain(|_| kept.next() == Some(true));
    !copied.is_empty()
}
