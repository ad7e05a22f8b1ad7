//! A mesh's triangles as the leaves of a tree of boxes, in which line art looks for those that cut through each other.

use glam::Vec3;

use super::mend::mended;
use crate::asset::Mesh;

#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Leaf {
    pub triangle: u32,
    /// Its turn in a flood over the surface. Where the mesh cuts through itself, one sheet is the earlier all along.
    pub rank: u32,
}

/// The triangles that have an area and repeat no other, [`clustered`].
pub fn leaves(mesh: &Mesh) -> Vec<Leaf> {
    let surface = mended(mesh);
    let (mut flood, mut met, mut done) = (Vec::new(), vec![false; surface.faces.len()], 0);
    for start in 0..met.len() as u32 {
        flood.extend((!std::mem::replace(&mut met[start as usize], true)).then_some(start));
        while let Some(&face) = flood.get(done) {
            let beyond = (face * 3..face * 3 + 3).filter_map(|side| Some(surface.twin(side)? / 3));
            flood.extend(beyond.filter(|it| !std::mem::replace(&mut met[*it as usize], true)));
            done += 1;
        }
    }
    // A triangle that was cut into several faces is one leaf.
    let mut listed = vec![false; mesh.triangles().len()];
    let triangles = flood.into_iter().map(|face| surface.faces[face as usize].source);
    let triangles = triangles.filter(|it| !std::mem::replace(&mut listed[*it as usize], true));
    clustered(triangles.zip(0..).map(|(triangle, rank)| {
        let corners = mesh.triangles()[triangle as usize].map(|vertex| mesh.positions[vertex as usize]);
        (corners.into_iter().sum(), Leaf { triangle, rank })
    }))
}

/// Orders things by their places, so that each half, each quarter and so on of a power of two lies close together.
pub fn clustered<T>(placed: impl IntoIterator<Item = (Vec3, T)>) -> Vec<T> {
    fn halve<T>(all: &mut [(Vec3, T)]) {
        if all.len() > 2 {
            let places = all.iter().map(|it| it.0);
            let size = places.clone().fold(Vec3::MIN, Vec3::max) - places.fold(Vec3::MAX, Vec3::min);
            let (axis, half) = (size.max_position(), all.len().next_power_of_two() / 2);
            all.select_nth_unstable_by(half, |one, other| one.0[axis].total_cmp(&other.0[axis]));
            all.chunks_mut(half).for_each(halve);
        }
    }
    let mut all: Vec<_> = placed.into_iter().collect();
    halve(&mut all);
    all.into_iter().map(|it| it.1).collect()
}
