//! Where one surface is cut into meshes by material. Unstitched, every cut would be outlined as a border.

use std::collections::HashSet;

use super::lines::joined_sides;
use super::weld::weld;
use super::{Mesh, Seam};

/// With more triangles than this along their open borders, meshes are foliage or hair, and only join exactly.
const MOST_ON_BORDERS: usize = 100_000;

/// One side of a triangle, both of whose ends are in more than one mesh.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    welded: [u32; 2],
    mesh: usize,
    ends: [u32; 2],
    facing: u32,
}

/// Finds the [`Mesh::seams`] between meshes that always move together.
pub(super) fn stitch(meshes: &mut [Mesh]) {
    if meshes.len() < 2 {
        return;
    }
    let first = weld(&meshes.iter().flat_map(|mesh| &mesh.positions).copied().collect::<Vec<_>>());
    let mut rest = &first[..];
    let firsts: Vec<_> = meshes.iter().filter_map(|mesh| rest.split_off(..mesh.positions.len())).collect();
    let mut sides = shared_sides(meshes, &firsts);
    sides.sort_unstable();
    for group in sides.chunk_by(|a, b| a.welded == b.welded) {
        let &[own, other] = group else { continue };
        if let Ok([mesh, neighbour]) = meshes.get_disjoint_mut([own.mesh, other.mesh])
            && layout(mesh) == layout(neighbour)
            && mesh.positions[own.facing as usize] != neighbour.positions[other.facing as usize]
        {
            let beyond = Some(copy_vertex(mesh, neighbour, other.facing as usize));
            mesh.seams.push(Seam { ends: own.ends, beyond });
            neighbour.seams.push(Seam { ends: other.ends, beyond: None });
        }
    }
    stitch_cracks(meshes, &firsts);
}

/// Only meshes that have the same can take each other's vertices.
fn layout(mesh: &Mesh) -> (usize, usize) {
    (mesh.influences_of(0).len(), mesh.targets.len())
}

/// Adds the seams whose two sides do not have quite the same ends.
fn stitch_cracks(meshes: &mut [Mesh], firsts: &[&[u32]]) {
    let triangles = || {
        let each = meshes.iter().enumerate();
        each.flat_map(|(index, mesh)| mesh.triangles().iter().map(move |triangle| (index, *triangle)))
    };
    let welded = |(mesh, triangle): (usize, [u32; 3])| triangle.map(|it| firsts[mesh][it as usize] as usize);
    // Where the surface is closed round a vertex, it meets each neighbour twice, and their hashes cancel.
    let mut open = vec![0; firsts.iter().map(|first| first.len()).sum()];
    for corners in triangles().map(welded) {
        let [a, b, c] = corners.map(|it| (it as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        corners.into_iter().zip([b ^ c, c ^ a, a ^ b]).for_each(|(it, others)| open[it] ^= others);
    }
    let on_border = |it: &(usize, [u32; 3])| welded(*it).iter().filter(|it| open[**it] != 0).count() >= 2;
    let rim: Vec<_> = triangles().filter(on_border).take(MOST_ON_BORDERS).collect();
    if rim.len() == MOST_ON_BORDERS || rim.iter().all(|it| it.0 == rim[0].0) {
        return;
    }
    let positions = rim.iter().flat_map(|(mesh, it)| it.map(|it| meshes[*mesh].positions[it as usize]));
    let all = Mesh {
        positions: positions.collect(),
        indices: (0..rim.len() as u32 * 3).collect(),
        ..Mesh::default()
    };
    let known =
        meshes.iter().enumerate().flat_map(|(index, mesh)| mesh.seams.iter().map(move |it| (index, it.ends)));
    let known: HashSet<_> = known.collect();
    for (side, beyond) in joined_sides(&all, |triangle| rim[triangle as usize].0) {
        let (own, triangle) = rim[side as usize / 3];
        let ends = [side, side + 1].map(|corner| triangle[corner as usize % 3]);
        if known.contains(&(own, ends)) {
            continue;
        }
        let Some((other, facing)) =
            beyond.map(|it| (rim[it as usize / 3].0, rim[it as usize / 3].1[it as usize % 3]))
        else {
            meshes[own].seams.push(Seam { ends, beyond: None });
            continue;
        };
        if let Ok([mesh, neighbour]) = meshes.get_disjoint_mut([own, other])
            && layout(mesh) == layout(neighbour)
        {
            let beyond = Some(copy_vertex(mesh, neighbour, facing as usize));
            mesh.seams.push(Seam { ends, beyond });
        }
    }
}

/// `firsts` has, for each vertex of each mesh, the first in its place among those of all the meshes.
fn shared_sides(meshes: &[Mesh], firsts: &[&[u32]]) -> Vec<Side> {
    let mut shared = Vec::new();
    for first in firsts {
        let start = shared.len();
        shared.resize(start + first.len(), false);
        first.iter().for_each(|&twin| shared[twin as usize] |= (twin as usize) < start);
    }
    let mut sides = Vec::new();
    for (index, (mesh, first)) in meshes.iter().zip(firsts).enumerate() {
        for [a, b, facing] in mesh.triangles().iter().flat_map(|&[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]])
        {
            let [p, q] = [a, b].map(|vertex| first[vertex as usize]);
            if shared[p as usize] && shared[q as usize] && p != q {
                sides.push(Side { welded: [p.min(q), p.max(q)], mesh: index, ends: [a, b], facing });
            }
        }
    }
    sides
}

/// Appends a vertex that will move as `vertex` of `from` does, and returns its index.
fn copy_vertex(mesh: &mut Mesh, from: &Mesh, vertex: usize) -> u32 {
    fn push<T: Copy>(values: &mut Vec<T>, from: &[T], vertex: usize) {
        if let Some(&any) = values.first() {
            values.push(from.get(vertex).copied().unwrap_or(any));
        }
    }
    push(&mut mesh.positions, &from.positions, vertex);
    push(&mut mesh.normals, &from.normals, vertex);
    push(&mut mesh.colors, &from.colors, vertex);
    mesh.uvs.iter_mut().zip(&from.uvs).for_each(|(uvs, from)| push(uvs, from, vertex));
    mesh.influences.extend(from.influences_of(vertex));
    for (target, from) in mesh.targets.iter_mut().zip(&from.targets) {
        push(&mut target.positions, &from.positions, vertex);
        push(&mut target.normals, &from.normals, vertex);
    }
    mesh.positions.len() as u32 - 1
}
