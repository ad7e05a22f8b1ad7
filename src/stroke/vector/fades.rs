//! Tidies what fades in or out. A picture needs that to be steady in motion, but a drawing gets crumbs from it.

use super::Label;
use super::path::{self, CRUMB, Path, Segment};
use crate::style::OutlineStyle;

fn median(path: &[Segment], of: fn(&Segment) -> f32) -> f32 {
    let mut values: Vec<_> = path.iter().map(of).collect();
    *values.select_nth_unstable_by(path.len() / 2, f32::total_cmp).1
}

/// The path as far faded as its median is, without the ends that have less than half of that. A faint crumb of a line goes.
/// Unless its pen is meant to vary, it has one width.
pub fn evened(path: Path, Label { pen, varies, .. }: &Label) -> Option<Path> {
    let radius = median(&path, Segment::unweighted);
    let is_plain = |segment: &Segment| segment.unweighted() >= radius / 2.0;
    let [start, end] = path::ends(&path);
    let kept = match start == end {
        true => &path[..],
        false => &path[path.iter().position(is_plain)?..=path.iter().rposition(is_plain)?],
    };
    let is_crumb = pen.style == OutlineStyle::Solid && path::length(kept) < CRUMB;
    // Near a wider pen, a line swells to meet it.
    let even = median(kept, |it| it.weight).min(1.0);
    let segment = |it: &Segment| {
        let weight = if *varies { it.weight } else { even };
        Segment { radius: radius * weight, weight, ..*it }
    };
    (!is_crumb || radius >= pen.width / 4.0).then(|| kept.iter().map(segment).collect())
}
