//! What the search for contours reads: the corners round each vertex, in sectors that no hard edge parts.

use glam::{Vec3, Vec4};

use super::bends::Bends;
use super::surface::{Surface, following, preceding};
use super::{Adjacency, Corner, NONE};

pub fn fill(baked: &mut Adjacency, surface: &Surface, bends: &Bends) {
    // Another mesh's face is here to tell where a hard seam is a contour. Contours across it are that mesh's.
    let twin_of = |side: u32| {
        let is_own = |side| surface.face(side).source != NONE;
        surface.twin(side).filter(|twin| bends.hard[side as usize] || is_own(side) && is_own(*twin))
    };
    let smooth = |side: u32| twin_of(side).filter(|_| !bends.hard[side as usize]);
    baked.corners =
        surface.sides().map(|side| Corner { sector: NONE, twin: twin_of(side).unwrap_or(NONE) }).collect();
    baked.hard_sides = vec![0; surface.faces.len()];
    for side in surface.sides().filter(|side| bends.hard[*side as usize]) {
        baked.hard_sides[side as usize / 3] |=
            (u32::from(bends.degrees[side as usize]) + 1) << (side % 3 * 8);
    }
    baked.sector_starts = vec![0];
    let mut open = Vec::new();
    for start in surface.sides() {
        if baked.corners[start as usize].sector != NONE {
            continue;
        }
        let (from, mut sum) = (baked.sector_corners.len(), Vec3::ZERO);
        open.push(start);
        while let Some(corner) = open.pop() {
            if baked.corners[corner as usize].sector == NONE {
                baked.corners[corner as usize].sector = baked.planes.len() as u32;
                baked.sector_corners.push(corner);
                sum += surface.face(corner).normal;
                open.extend(smooth(corner).map(following));
                open.extend(smooth(preceding(corner)));
            }
        }
        let mean = sum / (baked.sector_corners.len() - from) as f32;
        baked.planes.push(mean.extend(-mean.as_dvec3().dot(surface.place(start).as_dvec3()) as f32));
        baked.sector_starts.push(baked.sector_corners.len() as u32);
    }
    let vertices = || surface.faces.iter().map(|face| face.vertices);
    if !vertices().eq(surface.mesh.triangles().iter().copied()) {
        baked.triangles = vertices().collect();
    }
    // No triangles would mean the mesh's own, so one with no area stands in.
    if surface.faces.is_empty() && !surface.mesh.triangles().is_empty() {
        (baked.triangles, baked.hard_sides, baked.planes) = (vec![[0; 3]], vec![0], vec![Vec4::ZERO]);
        baked.corners = vec![Corner { sector: 0, twin: NONE }; 3];
        (baked.sector_starts, baked.sector_corners) = (vec![0, 3], vec![0, 1, 2]);
    }
}
