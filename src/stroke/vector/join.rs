//! Makes few long paths of many short ones.

use std::collections::HashMap;

use glam::{IVec2, Vec2};

use super::path::{self, Path, Segment};

/// Where more ends than this crowd together, each is tried against only the latest, to keep the work linear.
const CROWD: usize = 8;

/// Joins paths whose ends are within `reach` pixels, and closes those that then come back to their start.
pub fn joined(paths: Vec<Path>, reach: f32) -> Vec<Path> {
    joined_where(paths, reach, |_, _| true)
}

/// The same, only across the gaps that are `allowed`.
pub fn joined_where(paths: Vec<Path>, reach: f32, allowed: impl Fn(Vec2, Vec2) -> bool) -> Vec<Path> {
    let partners = partners(&paths, reach, allowed);
    let mut left: Vec<_> = paths.into_iter().map(Some).collect();
    let mut all = Vec::new();
    // Open chains start at a free end. All that is left after them is loops.
    let free = (0..partners.len()).filter(|end| partners[*end].is_none());
    for start in free.chain((0..partners.len()).step_by(2)) {
        let (mut chain, mut next) = (Path::new(), Some(start));
        while let Some(end) = next
            && let Some(mut path) = left[end / 2].take()
        {
            if end % 2 == 1 {
                path::reverse(&mut path);
            }
            extend_to(&mut chain, path[0].from);
            chain.append(&mut path);
            next = partners[end ^ 1];
        }
        if let Some(&Segment { from, .. }) = chain.first() {
            if next.is_some() {
                extend_to(&mut chain, from);
            }
            all.push(chain);
        }
    }
    all
}

fn extend_to(chain: &mut Path, to: Vec2) {
    if let Some(&last) = chain.last().filter(|last| last.to != to) {
        chain.push(Segment { from: last.to, to, ..last });
    }
}

/// For each end, the one that it joins. Path N has the ends 2N and 2N + 1. At a junction the straightest way wins.
fn partners(paths: &[Path], reach: f32, allowed: impl Fn(Vec2, Vec2) -> bool) -> Vec<Option<usize>> {
    let point = |end: usize| path::ends(&paths[end / 2])[end % 2];
    let outward = |end: usize| {
        let path = &paths[end / 2];
        let inner = [path[0].to, path[path.len() - 1].from][end % 2];
        (point(end) - inner).normalize_or_zero()
    };
    let (mut grid, mut pairs) = (HashMap::<IVec2, Vec<usize>>::new(), Vec::new());
    for end in (0..paths.len() * 2).filter(|end| point(*end) != point(end ^ 1)) {
        let place = point(end) / (reach * 2.0);
        for cell in path::cells(place, 0.5).filter_map(|cell| grid.get(&cell)) {
            for &other in cell.iter().rev().take(CROWD) {
                let gap = point(end).distance(point(other)) / reach;
                if gap <= 1.0 && (other != end ^ 1 || path::length(&paths[end / 2]) > reach * 4.0) {
                    pairs.push((gap + outward(end).dot(outward(other)), end, other));
                }
            }
        }
        grid.entry(place.floor().as_ivec2()).or_default().push(end);
    }
    pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut partners = vec![None; paths.len() * 2];
    for (_, one, other) in pairs {
        if partners[one].is_none() && partners[other].is_none() && allowed(point(one), point(other)) {
            (partners[one], partners[other]) = (Some(other), Some(one));
        }
    }
    partners
}
