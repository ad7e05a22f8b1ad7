//! Features as a graph: the chains that go on through its nodes, and the figures that hang together.

use glam::{Vec2, Vec3};

use super::sets::Sets;
use super::{Feature, NONE, SHARP, SurfacePoint};
use crate::asset::Mesh;
use crate::asset::weld::Buckets;
use crate::stroke::source::blocks::FEATURE_BORDER;

/// A chain ends at a corner whose cosine is below this.
pub const LEAST_STRAIGHTNESS: f32 = 0.6;
/// Chains just end at the hub of a fan with more spokes than this.
const MOST_SPOKES: usize = 16;

/// A feature that is in no chain or figure yet.
pub fn unlinked(ends: [u32; 2], kind: u32, faces: [u32; 2]) -> Feature {
    Feature { ends: ends.into(), next: NONE, kind, faces: faces.into(), extent: 0.0 }
}

/// A point in the plane of a triangle, for a line of its pen's whole width.
pub fn point_in(vertices: [u32; 3], weights: Vec2) -> SurfacePoint {
    SurfacePoint { vertices: vertices.into(), weights, width: 1.0, ..SurfacePoint::default() }
}

/// What the ends of features refer to.
#[derive(Clone, Copy)]
pub struct Nodes<'a> {
    pub mesh: &'a Mesh,
    /// The vertex that stands for each.
    pub first: &'a [u32],
    pub points: &'a [SurfacePoint],
}

impl Nodes<'_> {
    pub fn count(self) -> usize {
        self.first.len() + self.points.len()
    }

    pub fn of(self, end: u32) -> u32 {
        self.first.get(end as usize).copied().unwrap_or(end)
    }

    pub fn place(self, end: u32) -> Vec3 {
        let Some(point) = (end as usize).checked_sub(self.first.len()) else {
            return self.mesh.positions[end as usize];
        };
        let SurfacePoint { vertices, weights, .. } = self.points[point];
        let [a, b, c] = vertices.to_array().map(|vertex| self.mesh.positions[vertex as usize]);
        a + (b - a) * weights[0] + (c - a) * weights[1]
    }

    pub fn length(self, feature: &Feature) -> f32 {
        self.place(feature.ends[0]).distance(self.place(feature.ends[1]))
    }

    /// Turns features to run along their chains, and gives each its next. At each node the sharpest go on into each
    /// other first, and then the straightest, so the chains are long whatever angle is asked for.
    /// `goes_on` is asked about two features and the cosine of the turn between them.
    pub fn link(self, all: &mut [Feature], goes_on: impl Fn([usize; 2], f32) -> bool) {
        // An end is twice its feature's index, plus 0 or 1.
        let at = |end: u32| all[end as usize / 2].ends[end as usize % 2];
        let away = |end: u32| (self.place(at(end ^ 1)) - self.place(at(end))).as_dvec3().normalize_or_zero();
        let ends = all.len() as u32 * 2;
        let by_node = Buckets::new(self.count(), (0..ends).map(|end| (self.of(at(end)), end)));
        let (mut partners, mut pairs) = (vec![NONE; ends as usize], Vec::new());
        for meeting in (0..self.count() as u32).map(|it| by_node.get(it)).filter(|it| it.len() <= MOST_SPOKES)
        {
            for (nth, &one) in meeting.iter().enumerate() {
                for &other in &meeting[..nth] {
                    let (both, straightness) =
                        ([one, other].map(|end| end as usize / 2), -away(one).dot(away(other)) as f32);
                    let [a, b] = both.map(|index| all[index].kind.min(FEATURE_BORDER) / 10);
                    pairs.extend(goes_on(both, straightness).then_some((a.min(b), straightness, one, other)));
                }
            }
            pairs.sort_by(|one, other| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
            for (.., one, other) in pairs.drain(..) {
                if [one, other].iter().all(|end| partners[*end as usize] == NONE) {
                    (partners[one as usize], partners[other as usize]) = (other, one);
                }
            }
        }

        // Open chains are walked from a loose end; what is left are loops.
        let mut walked = vec![false; all.len()];
        for mut end in (0..ends).filter(|end| partners[*end as usize] == NONE).chain(0..ends) {
            while end != NONE && !std::mem::replace(&mut walked[end as usize / 2], true) {
                let feature = &mut all[end as usize / 2];
                feature.ends.as_mut().rotate_left(end as usize % 2);
                end = partners[end as usize ^ 1];
                feature.next = if end == NONE { NONE } else { end / 2 };
            }
        }
    }

    /// Gives each feature its extent. A figure is what is drawn at the default `crease`; a gentler crease belongs to
    /// the figure that is drawn once it is.
    pub fn measure(self, all: &mut [Feature]) {
        let (mut figures, mut lengths) = (Sets::new(self.count()), vec![0.0; self.count()]);
        let band = |feature: &Feature| feature.kind.min(SHARP.into()) / 5;
        let by_band = Buckets::new(usize::from(SHARP) / 5 + 1, all.iter().map(band).zip(0..));
        for members in (0..=u32::from(SHARP) / 5).rev().map(|band| by_band.get(band)) {
            for feature in members.iter().map(|index| &all[*index as usize]) {
                let [a, b] = feature.ends.to_array().map(|end| figures.find(self.of(end)) as usize);
                figures.unite(a as u32, b as u32);
                lengths[a.min(b)] += self.length(feature) + if a == b { 0.0 } else { lengths[a.max(b)] };
            }
            for &index in members {
                let feature = &mut all[index as usize];
                feature.extent = lengths[figures.find(self.of(feature.ends[0])) as usize];
            }
        }
    }
}

/// The indices of each chain's features, in order.
pub fn chains(all: &[Feature]) -> impl Iterator<Item = Vec<usize>> + use<> {
    let mut next: Vec<_> = all.iter().map(|feature| Some(feature.next)).collect();
    let mut is_head = vec![true; all.len()];
    all.iter().filter(|it| it.next != NONE).for_each(|it| is_head[it.next as usize] = false);
    let heads = (0..all.len()).filter(move |index| is_head[*index]);
    heads.chain(0..all.len()).filter_map(move |mut index| {
        let mut chain = Vec::new();
        while let Some(onward) = next.get_mut(index).and_then(Option::take) {
            chain.push(std::mem::replace(&mut index, onward as usize));
        }
        (!chain.is_empty()).then_some(chain)
    })
}

/// Appends the features that are `kept` to `all`, with their chains.
pub fn append(all: &mut Vec<Feature>, more: &[Feature], kept: impl Fn(usize) -> bool) {
    let mut count = all.len() as u32..;
    let moved: Vec<_> = (0..more.len()).map(|index| kept(index).then(|| count.next()).flatten()).collect();
    all.extend(more.iter().zip(&moved).filter(|(_, to)| to.is_some()).map(|(feature, _)| Feature {
        next: moved.get(feature.next as usize).copied().flatten().unwrap_or(NONE),
        ..*feature
    }));
}
