//! The order in which a pen draws its lines.

use glam::Vec2;

use super::nearest::Nearest;
use super::polyline::is_loop;

/// The most lines in a row that are tried the other way round, and how often the whole tour is gone over.
const WINDOW: usize = 64;
const ROUNDS: usize = 3;
/// The pen stays down between lines whose ends are this many millimetres apart.
const TOUCHING: f32 = 0.005;

struct Visit {
    line: usize,
    /// Where the pen comes down, and where it lifts.
    ends: [Vec2; 2],
}

/// The same lines, ordered and turned so that a pen that starts at the origin travels little between them.
pub fn toured(mut lines: Vec<Vec<Vec2>>) -> Vec<Vec<Vec2>> {
    let mut visits = nearest_first(&mut lines);
    (0..ROUNDS).for_each(|_| untangle(&mut visits));
    let mut tour = Vec::<Vec<Vec2>>::new();
    for visit in visits {
        let mut line = std::mem::take(&mut lines[visit.line]);
        if line[0] != visit.ends[0] {
            line.reverse();
        }
        match tour.last_mut() {
            Some(last) if last[last.len() - 1].distance(line[0]) < TOUCHING => last.extend(&line[1..]),
            _ => tour.push(line),
        }
    }
    tour
}

/// Always goes on to the nearest end. A loop can be entered anywhere, and is made to start there.
fn nearest_first(lines: &mut [Vec<Vec2>]) -> Vec<Visit> {
    let mut entries = Nearest::new(lines.iter().enumerate().flat_map(|(line, points)| {
        let step = if is_loop(points) { 1 } else { (points.len() - 1).max(1) };
        points.iter().enumerate().step_by(step).map(move |(index, point)| (*point, (line, index)))
    }));
    let (mut visits, mut drawn, mut pen) = (Vec::new(), vec![false; lines.len()], Vec2::ZERO);
    while let Some((line, index)) = entries.take(pen, |(line, _)| !drawn[line]) {
        let points = &mut lines[line];
        if is_loop(points) {
            points.pop();
            points.rotate_left(index);
            points.push(points[0]);
        } else if index > 0 {
            points.reverse();
        }
        (drawn[line], pen) = (true, points[points.len() - 1]);
        visits.push(Visit { line, ends: [points[0], pen] });
    }
    visits
}

/// Draws a run of lines backwards wherever that shortens the ways to it and from it: 2-opt.
fn untangle(visits: &mut [Visit]) {
    for first in 0..visits.len() {
        let before = first.checked_sub(1).map_or(Vec2::ZERO, |it| visits[it].ends[1]);
        for last in first..visits.len().min(first + WINDOW) {
            let after = visits.get(last + 1).map(|it| it.ends[0]);
            let travel =
                |start: Vec2, end: Vec2| before.distance(start) + after.map_or(0.0, |it| it.distance(end));
            let (start, end) = (visits[first].ends[0], visits[last].ends[1]);
            if travel(end, start) < travel(start, end) {
                visits[first..=last].reverse();
                visits[first..=last].iter_mut().for_each(|visit| visit.ends.reverse());
            }
        }
    }
}
