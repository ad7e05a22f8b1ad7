//! The rims along which a material's alpha cuts a surface, as features.

use std::collections::HashMap;

use glam::{DMat2, DVec2, IVec2, Vec2, ivec2};

use super::chains::{Nodes, append, chains, point_in, unlinked};
use super::rims::Channel;
use super::surface::Surface;
use super::{Adjacency, Cuts, Feature, SurfacePoint};
use crate::asset::weld::Buckets;
use crate::asset::{Alpha, Mesh, Model, Texture};
use crate::stroke::source::blocks::FEATURE_CUT;

/// The most texels in the box round a mesh's texture coordinates, counting each repeat: an 8K image.
const MOST_TEXELS: f64 = 8200.0 * 8200.0;
/// The most features, and the most times that a triangle is tried against a cell or a piece of rim.
const MOST_FEATURES: usize = 200_000;
const MOST_TRIES: usize = 20_000_000;
/// A rim shorter than this many texels is a speck: that round two texels by two is 7 long.
const SPECK: f64 = 8.0;
/// A blended edge is sharp if alpha changes by half within this many texels to each side, or within this share of
/// what the mesh shows of the image.
const SHARP_TEXELS: f64 = 1.5;
const SHARP_SHARE: f64 = 0.005;
/// Texels across a cell of the grid in which pieces of rim are found.
const CELL: f64 = 32.0;

/// Where each vertex lies on a texture's image.
pub fn texels(mesh: &Mesh, texture: &Texture, size: DVec2) -> Vec<DVec2> {
    let uv = |vertex: usize| mesh.uvs[texture.uv_set].get(vertex).copied().unwrap_or(Vec2::ZERO);
    (0..mesh.positions.len())
        .map(|it| texture.transform.transform_point2(uv(it)).as_dvec2() * size - 0.5)
        .collect()
}

pub fn add(baked: &mut Adjacency, model: &Model, surface: &Surface) -> Cuts {
    let (mesh, material) = (surface.mesh, &model.materials[surface.mesh.material]);
    let (least_tint, most_tint) = match mesh.colors.iter().map(|color| color.w) {
        _ if mesh.colors.is_empty() => (1.0, 1.0),
        tints => tints.fold((1.0, 0.0), |(least, most), it| (it.min(least), it.max(most))),
    };
    let level = match material.alpha {
        Alpha::Opaque | Alpha::Mask(..=0.0) => return Cuts::None,
        Alpha::Mask(cutoff) => f64::from(cutoff / (material.base_color.w * least_tint)),
        Alpha::Blend => 0.5,
    };
    // Where the vertices' alpha has a say, the rim is not the texture's own.
    let found =
        if material.alpha != Alpha::Blend && least_tint < most_tint { Cuts::TooFine } else { Cuts::Baked };
    let Some(texture) = material.base_texture.as_ref().filter(|_| level <= 1.0) else {
        return if level > 1.0 { found } else { Cuts::None };
    };
    let alpha = Channel { image: &model.images[texture.image], wrap: texture.sampler.wrap, channel: 3 };
    let texels = texels(mesh, texture, alpha.size());
    let used = mesh.indices.iter().map(|vertex| texels[*vertex as usize]);
    let (min, max) = used.fold((DVec2::MAX, DVec2::MIN), |(min, max), it| (min.min(it), max.max(it)));
    let (min, max) = (min.floor() - 1.0, max.ceil() + 1.0);
    let fits = (max - min).element_product() <= MOST_TEXELS && min.abs().max(max.abs()).max_element() < 1e8;
    let rims = (fits && found == Cuts::Baked).then(|| alpha.rims(level, min.as_ivec2(), max.as_ivec2()));
    let Some(rims) = rims.flatten() else {
        let is_clear = |texel: &[u8; 4]| f64::from(texel[3]) < level * 255.0;
        return if alpha.image.rgba.as_chunks().0.iter().any(is_clear) { Cuts::TooFine } else { Cuts::None };
    };

    let shown = (max - min).min(alpha.size()).max_element();
    let is_sharp = |from: DVec2, to: DVec2| {
        let (middle, across) = (from.midpoint(to), (to - from).normalize_or_zero().perp());
        let change =
            |reach: f64| alpha.sample(middle + across * reach) - alpha.sample(middle - across * reach);
        material.alpha != Alpha::Blend
            || [SHARP_TEXELS, SHARP_SHARE * shown].iter().any(|it| change(*it).abs() >= 0.5)
    };
    let Some(laid) = Laid::new(surface, &texels, &Pieces::new(&rims, min, max, is_sharp)) else {
        return Cuts::TooFine;
    };
    let is_clear =
        |it: &[u32; 3]| alpha.sample(it.iter().map(|v| texels[*v as usize]).sum::<DVec2>() / 3.0) < level;
    if !laid.crossed && !mesh.triangles().iter().any(is_clear) {
        return Cuts::None;
    }
    laid.chain(baked, surface);
    Cuts::Baked
}

/// A straight piece of a rim.
struct Piece {
    ends: [DVec2; 2],
    /// The piece that goes on from it, or a number that no piece has.
    next: u32,
    sharp: bool,
}

struct Pieces {
    all: Vec<Piece>,
    origin: DVec2,
    columns: i32,
    by_cell: Buckets,
}

impl Pieces {
    fn new(rims: &[Vec<DVec2>], min: DVec2, max: DVec2, is_sharp: impl Fn(DVec2, DVec2) -> bool) -> Self {
        // Rims and triangles both favour round numbers. This keeps a rim's corners off the triangles' sides.
        const NUDGE: DVec2 = DVec2::new(0.001_37, 0.000_59);
        let mut all = Vec::new();
        for rim in rims {
            let start = all.len() as u32;
            for (pair, next) in rim.windows(2).zip(start + 1..) {
                all.push(Piece {
                    ends: [pair[0] + NUDGE, pair[1] + NUDGE],
                    next,
                    sharp: is_sharp(pair[0], pair[1]),
                });
            }
            if let Some(last) = all.last_mut() {
                last.next = if rim.first() == rim.last() { start } else { !start };
            }
        }
        let size = ((max + 1.0 - min) / CELL).as_ivec2() + 1;
        let mut pieces = Self { all, origin: min, columns: size.x, by_cell: Buckets::new(0, [].into_iter()) };
        let cells = pieces
            .all
            .iter()
            .zip(0..)
            .flat_map(|(it, index)| pieces.cells(&it.ends).map(move |cell| (cell, index)));
        pieces.by_cell = Buckets::new(size.element_product() as usize, cells);
        pieces
    }

    /// The cells in the box round `corners`.
    fn cells(&self, corners: &[DVec2]) -> impl Iterator<Item = u32> + Clone + use<> {
        let cells = corners.iter().map(|it| ((*it - self.origin) / CELL).as_ivec2());
        let (min, max) = cells.fold((IVec2::MAX, IVec2::MIN), |(min, max), it| (min.min(it), max.max(it)));
        let stride = ivec2(1, self.columns);
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| ivec2(x, y).dot(stride) as u32))
    }
}

/// Where a feature ends. Those that end in one spot go on into each other.
#[derive(PartialEq, Eq, Hash)]
enum Spot {
    /// At the start of a piece, inside a triangle.
    Start { piece: u32, triangle: u32 },
    /// Where a piece crosses the edge between two welded vertices.
    Edge { piece: u32, ends: [u32; 2] },
}

/// The pieces, laid on the triangles. The features' ends are indices into `points`.
#[derive(Default)]
struct Laid {
    features: Vec<Feature>,
    /// In texels, for each feature.
    lengths: Vec<f64>,
    points: Vec<SurfacePoint>,
    /// Whether any rim crosses a triangle, be it soft or a speck.
    crossed: bool,
}

impl Laid {
    /// `None` if that is too much work.
    fn new(surface: &Surface, texels: &[DVec2], pieces: &Pieces) -> Option<Self> {
        let (mut laid, mut spots, mut tries) = (Self::default(), HashMap::new(), 0);
        let mut tried_with = vec![None; pieces.all.len()];
        for faces in
            surface.faces.chunk_by(|a, b| a.source == b.source).take_while(|_| !pieces.all.is_empty())
        {
            let triangle = faces[0].source;
            let Some(&vertices) = surface.mesh.triangles().get(triangle as usize) else { continue };
            let [a, b, c] = vertices.map(|vertex| texels[vertex as usize]);
            let texels_from_weights = DMat2::from_cols(b - a, c - a);
            if texels_from_weights.determinant().abs() < 1e-9 {
                continue;
            }
            let weights_from_texels = texels_from_weights.inverse();
            for near in pieces.cells(&[a, b, c]).map(|cell| pieces.by_cell.get(cell)) {
                tries += 1 + near.len();
                for &index in
                    near.iter().filter(|it| tried_with[**it as usize].replace(triangle) != Some(triangle))
                {
                    let piece = &pieces.all[index as usize];
                    let [from, to] = piece.ends.map(|end| weights_from_texels * (end - a));
                    let Some(clipped) = clip(from, to) else { continue };
                    laid.crossed = true;
                    if !piece.sharp {
                        continue;
                    }
                    let ends =
                        [(clipped[0], index), (clipped[1], piece.next)].map(|((share, corner), starts)| {
                            let spot = corner.map_or(Spot::Start { piece: starts, triangle }, |corner| {
                                let [p, q] =
                                    [1, 2].map(|step| surface.first[vertices[(corner + step) % 3] as usize]);
                                Spot::Edge { piece: index, ends: [p.min(q), p.max(q)] }
                            });
                            *spots.entry(spot).or_insert_with(|| {
                                laid.points.push(point_in(vertices, from.lerp(to, share).as_vec2()));
                                laid.points.len() as u32 - 1
                            })
                        });
                    let seen_with = if faces[0].two_sided { super::NONE } else { triangle };
                    laid.features.push(unlinked(ends, FEATURE_CUT, [seen_with; 2]));
                    laid.lengths.push(piece.ends[0].distance(piece.ends[1]) * (clipped[1].0 - clipped[0].0));
                }
            }
            if tries > MOST_TRIES || laid.features.len() > MOST_FEATURES {
                return None;
            }
        }
        Some(laid)
    }

    /// Adds the chains that are no specks.
    fn chain(mut self, baked: &mut Adjacency, surface: &Surface) {
        let start = (surface.first.len() + baked.points.len()) as u32;
        self.features.iter_mut().flat_map(|feature| feature.ends.as_mut()).for_each(|end| *end += start);
        baked.points.extend(self.points);
        Nodes { mesh: surface.mesh, first: &surface.first, points: &baked.points }
            .link(&mut self.features, |_, _| true);
        let mut kept = vec![false; self.features.len()];
        for chain in
            chains(&self.features).filter(|it| it.iter().map(|it| self.lengths[*it]).sum::<f64>() >= SPECK)
        {
            chain.into_iter().for_each(|index| kept[index] = true);
        }
        append(&mut baked.features, &self.features, |index| kept[index]);
    }
}

/// The shares between which a segment lies in a triangle, given the weights of its second and third corners at the
/// segment's ends. Where a side cuts it short, the corner that faces that side comes with the share.
fn clip(from: DVec2, to: DVec2) -> Option<[(f64, Option<usize>); 2]> {
    let [from, to] = [from, to].map(|it| [1.0 - it.x - it.y, it.x, it.y]);
    let [mut start, mut end] = [(0.0, None), (1.0, None)];
    for (corner, (from, to)) in from.into_iter().zip(to).enumerate() {
        let share = from / (from - to);
        match (from < 0.0, to < 0.0) {
            (true, true) => return None,
            (true, false) if share > start.0 => start = (share, Some(corner)),
            (false, true) if share < end.0 => end = (share, Some(corner)),
            _ => {}
        }
    }
    (start.0 < end.0).then_some([start, end])
}
