//! Which vertices stay together when a mesh deforms. Shut lips and eyelids only touch.

use crate::asset::Mesh;

/// How much of their weight two vertices may give to different joints. Exporters round weights to a byte.
const WEIGHT_SLACK: f32 = 0.05;
/// How far a morph target may part them, as a share of how far it moves them.
const MORPH_SLACK: f32 = 0.05;
/// The most vertices in one place that are told apart. Any more stay loose, which keeps the time linear.
const MOST_APART: usize = 16;

/// For each vertex, the first that lies in its place and moves as it does.
pub fn weld(mesh: &Mesh) -> Vec<u32> {
    let mut first = crate::asset::weld(&mesh.positions);
    if mesh.deforms() {
        let mut next_apart = vec![None; first.len()];
        for vertex in 0..first.len() as u32 {
            let mut other = std::mem::replace(&mut first[vertex as usize], vertex);
            for _ in 0..MOST_APART {
                if other == vertex || moves_with(mesh, vertex, [other; 2], 0.0) {
                    first[vertex as usize] = other;
                    break;
                }
                other = *next_apart[other as usize].get_or_insert(vertex);
            }
        }
    }
    first
}

/// Whether `vertex` moves as the point does that lies `share` of the way between `ends`.
pub fn moves_with(mesh: &Mesh, vertex: u32, ends: [u32; 2], share: f32) -> bool {
    let [own, a, b] = [vertex, ends[0], ends[1]].map(|it| it as usize);
    let weight = |vertex: usize, joint: u32| -> f32 {
        mesh.influences_of(vertex).iter().filter(|it| it.joint == joint).map(|it| it.weight).sum()
    };
    mesh.influences_of(own).iter().all(|pull| {
        let theirs = weight(a, pull.joint) * (1.0 - share) + weight(b, pull.joint) * share;
        (weight(own, pull.joint) - theirs).abs() <= WEIGHT_SLACK
    }) && mesh.targets.iter().all(|target| {
        let (own, theirs) = (target.positions[own], target.positions[a].lerp(target.positions[b], share));
        let noise = 100.0 * super::surface::rounding(mesh.positions[a]);
        own.distance(theirs) <= MORPH_SLACK * own.length() + noise
    })
}
