//! A surface at one scale, with its curvature. Vertex clustering takes out what is finer, so the work is linear.

use std::ops::{Add, Mul, Sub};

use glam::{Mat3, Vec3};

use super::SHARP;
use super::bends::{Bends, pairs};
use super::sets::Sets;
use super::surface::{Surface, following};
use crate::asset::weld::Buckets;

/// The side of a cluster's cell, in scales.
const CELL: f32 = 0.8;
const BLUR_ROUNDS: usize = 4;

/// Lengths are in scales, from the first vertex. All but `faces` have an entry for each cluster.
pub struct Smoothed {
    pub faces: Vec<[u32; 3]>,
    pub places: Vec<Vec3>,
    /// The vertex of the mesh that is nearest to it.
    pub vertices: Vec<u32>,
    pub normals: Vec<Vec3>,
    /// The greater and the lesser principal curvature, above 0 where it is convex, and their directions.
    pub curvatures: Vec<[f32; 2]>,
    pub directions: Vec<[Vec3; 2]>,
    neighbours: Buckets,
    /// The mean square of the way to its neighbours.
    spreads: Vec<f32>,
}

impl Smoothed {
    pub fn new(surface: &Surface, bends: &Bends, scale: f32) -> Self {
        let place = |corner: u32| (surface.place(corner) - surface.mesh.positions[0]) / scale;
        let clusters = clusters(surface, bends, |corner| (place(corner) / CELL).floor());
        let count = clusters.iter().max().map_or(0, |last| *last as usize + 1);
        let (mut places, mut normals, mut areas) =
            (vec![Vec3::ZERO; count], vec![Vec3::ZERO; count], vec![0.0; count]);
        for (first, own) in surface.sides().step_by(3).zip(clusters.as_chunks::<3>().0) {
            let corners = [0, 1, 2].map(|nth| place(first + nth));
            let area = (corners[1] - corners[0]).cross(corners[2] - corners[0]).length().max(1e-12);
            for (cluster, corner) in own.iter().map(|it| *it as usize).zip(corners) {
                areas[cluster] += area;
                places[cluster] = places[cluster].lerp(corner, area / areas[cluster]);
                normals[cluster] += surface.face(first).normal * area;
            }
        }
        let mut nearest = vec![(f32::INFINITY, 0); count];
        for (corner, cluster) in surface.sides().zip(clusters.iter().map(|it| *it as usize)) {
            let own = (place(corner).distance_squared(places[cluster]), surface.vertex(corner));
            if own < nearest[cluster] {
                nearest[cluster] = own;
            }
        }
        let is_left = |[a, b, c]: &[u32; 3]| a != b && b != c && c != a;
        let faces: Vec<_> = clusters.as_chunks().0.iter().copied().filter(is_left).collect();
        let mut links: Vec<_> =
            faces.iter().flat_map(|&[a, b, c]| [(a, b), (b, a), (b, c), (c, b), (c, a), (a, c)]).collect();
        links.sort_unstable();
        links.dedup();
        let mut it = Self {
            faces,
            vertices: nearest.into_iter().map(|it| it.1).collect(),
            normals: normals.into_iter().map(Vec3::normalize_or_zero).collect(),
            neighbours: Buckets::new(count, links.iter().copied()),
            places,
            curvatures: Vec::new(),
            directions: Vec::new(),
            spreads: Vec::new(),
        };
        it.spreads =
            (0..count).map(|at| it.mean(at, |to| it.places[to].distance_squared(it.places[at]))).collect();
        it.measure();
        it
    }

    fn mean<T: Add<Output = T> + Mul<f32, Output = T>>(&self, at: usize, of: impl Fn(usize) -> T) -> T {
        let around = self.neighbours.get(at as u32);
        let sum = around.iter().map(|to| of(*to as usize)).reduce(T::add);
        sum.map_or_else(|| of(at), |sum| sum * (1.0 / around.len() as f32))
    }

    /// Diffuses values over about this many scales, or as far as a few rounds take them.
    pub fn blurred<T>(&self, mut values: Vec<T>, reach: f32) -> Vec<T>
    where
        T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
    {
        let rounds = BLUR_ROUNDS * (reach * reach).ceil() as usize;
        for _ in 0..rounds {
            let step = |(at, own): (usize, &T)| {
                let share = (2.0 * reach * reach / rounds as f32 / self.spreads[at]).min(0.7);
                *own + (self.mean(at, |to| values[to]) - *own) * share
            };
            values = values.iter().enumerate().map(step).collect();
        }
        values
    }

    /// For each cluster, the vectors that give a gradient when they are weighted by the differences to its neighbours.
    /// They are the least-squares fit, which no sliver upsets.
    fn fit(&self, places: &[Vec3], at: usize) -> impl Iterator<Item = (usize, Vec3)> {
        let (normal, around) = (self.normals[at], self.neighbours.get(at as u32));
        let ways = around.iter().map(move |to| {
            (*to as usize, (places[*to as usize] - places[at]).reject_from_normalized(normal))
        });
        let spread = ways.clone().fold(Mat3::ZERO, |sum, (_, way)| sum + outer(way, way));
        let size = (spread.x_axis.x + spread.y_axis.y + spread.z_axis.z).max(1e-9);
        let inverse = (spread * (1.0 / size) + outer(normal, normal) + Mat3::IDENTITY * 1e-3).inverse();
        ways.map(move |(to, way)| (to, inverse * way / size))
    }

    pub fn gradients(&self, values: &[f32]) -> Vec<Vec3> {
        let gradient =
            |at: usize| self.fit(&self.places, at).map(|(to, way)| way * (values[to] - values[at])).sum();
        self.blurred((0..values.len()).map(gradient).collect(), 0.6)
    }

    /// The shape operator is the gradient of the normals.
    fn measure(&mut self) {
        self.normals =
            self.blurred(self.normals.clone(), 0.7).into_iter().map(|it| it.normalize_or(Vec3::Z)).collect();
        // Blurring shifts values over an uneven graph, so the places are shifted alike.
        let places = self.blurred(self.places.clone(), 0.7);
        let operator = |at: usize| {
            self.fit(&places, at)
                .fold(Mat3::ZERO, |sum, (to, way)| sum + outer(self.normals[to] - self.normals[at], way))
        };
        let operators = self.blurred((0..places.len()).map(operator).collect(), 0.7);
        let principal = |(operator, normal): (&Mat3, &Vec3)| {
            let (u, v) = normal.any_orthonormal_pair();
            let (a, b, c) = (
                u.dot(*operator * u),
                u.dot(*operator * v).midpoint(v.dot(*operator * u)),
                v.dot(*operator * v),
            );
            let (radius, (sine, cosine)) =
                (((a - c) / 2.0).hypot(b), ((2.0 * b).atan2(a - c) / 2.0).sin_cos());
            ([a.midpoint(c) + radius, a.midpoint(c) - radius], [u * cosine + v * sine, v * cosine - u * sine])
        };
        (self.curvatures, self.directions) = operators.iter().zip(&self.normals).map(principal).unzip();
    }
}

fn outer(column: Vec3, row: Vec3) -> Mat3 {
    Mat3::from_cols(column * row.x, column * row.y, column * row.z)
}

/// The number of each corner's cluster: the corners of one cell that hang together without crossing a crease.
fn clusters(surface: &Surface, bends: &Bends, cell: impl Fn(u32) -> Vec3) -> Vec<u32> {
    let mut sets = Sets::new(surface.twins.len());
    for (side, twin) in pairs(surface).filter(|it| bends.degrees[it.0 as usize] < SHARP) {
        sets.unite(side, following(twin));
        sets.unite(following(side), twin);
    }
    for side in surface.sides().filter(|side| cell(*side) == cell(following(*side))) {
        sets.unite(side, following(side));
    }
    let (mut numbers, mut next) = (Vec::with_capacity(surface.twins.len()), 0..);
    for corner in surface.sides() {
        let known = numbers.get(sets.find(corner) as usize).copied();
        numbers.extend(known.or_else(|| next.next()));
    }
    numbers
}
