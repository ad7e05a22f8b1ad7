//! A mesh's triangles as the leaves of a tree of boxes, in which line art looks for those that cut through each other.

use glam::Vec3;

use super::adjacency::twins;
use super::{Mesh, weld};

#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Leaf {
    pub triangle: u32,
    /// Its turn in a flood over the surface. Where the mesh cuts through itself, one sheet is the earlier all along.
    pub rank: u32,
}

/// The triangles that have an area and repeat no other, [`clustered`].
pub fn leaves(mesh: &Mesh) -> Vec<Leaf> {
    let (twins, mut met) = twins(mesh, &weld(&mesh.positions));
    let (mut flood, mut rank) = (Vec::new(), 0);
    for start in 0..met.len() {
        flood.extend((!std::mem::replace(&mut met[start], true)).then_some(start));
        while let Some(&triangle) = flood.get(rank) {
            let beyond = twins[triangle * 3..][..3].iter().map(|twin| *twin as usize / 3);
            flood.extend(
                beyond.filter(|it| met.get_mut(*it).is_some_and(|met| !std::mem::replace(met, true))),
            );
            rank += 1;
        }
    }
    clustered(flood.into_iter().zip(0..).map(|(triangle, rank)| {
        let corners = mesh.triangles()[triangle].map(|vertex| mesh.positions[vertex as usize]);
        (corners.into_iter().sum(), Leaf { triangle: triangle as u32, rank })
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
