//! Tidies what fades in or out. A picture needs that to be steady in motion, but a drawing gets crumbs from it.

use super::mark::Pen;
use super::path::{self, CRUMB, Path, Segment};
use crate::style::OutlineStyle;

/// The path in its median width, without the ends that have less than half of that. A faint crumb of a line goes.
pub fn evened(path: Path, pen: &Pen) -> Option<Path> {
    let mut radii: Vec<_> = path.iter().map(|it| it.radius).collect();
    let radius = *radii.select_nth_unstable_by(path.len() / 2, f32::total_cmp).1;
    let is_plain = |segment: &Segment| segment.radius >= radius / 2.0;
    let [start, end] = path::ends(&path);
    let kept = match start == end {
        true => &path[..],
        false => &path[path.iter().position(is_plain)?..=path.iter().rposition(is_plain)?],
    };
    let is_crumb = pen.style == OutlineStyle::Solid && path::length(kept) < CRUMB;
    (!is_crumb || radius >= pen.width / 4.0)
        .then(|| kept.iter().map(|it| Segment { radius, ..*it }).collect())
}
