//! Sparse Cholesky factorisation (up-looking LDLᴴ, ordered by nested dissection), for real and complex matrices.

use std::ops::{Add, Mul, Sub};

use glam::DVec2;

use crate::asset::weld::Buckets;

/// So few unknowns are not worth dissecting.
const LEAF: usize = 8;
const NONE: u32 = u32::MAX;

/// A real number, or a complex one as a [`DVec2`].
pub trait Scalar: Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<f64, Output = Self> {
    fn times(self, other: Self) -> Self;
    fn conjugate(self) -> Self;
    fn real(self) -> f64;
}

impl Scalar for f64 {
    fn times(self, other: Self) -> Self {
        self * other
    }

    fn conjugate(self) -> Self {
        self
    }

    fn real(self) -> f64 {
        self
    }
}

impl Scalar for DVec2 {
    fn times(self, other: Self) -> Self {
        self.rotate(other)
    }

    fn conjugate(self) -> Self {
        Self::new(self.x, -self.y)
    }

    fn real(self) -> f64 {
        self.x
    }
}

/// A row, a column and what is added there. It stands for its mirror image too.
pub type Entry<T> = (u32, u32, T);

pub struct Cholesky<T> {
    /// The unknowns, in the order of their elimination.
    order: Vec<u32>,
    /// Column `n` has `below[starts[n]..starts[n + 1]]`.
    starts: Vec<usize>,
    below: Vec<(u32, T)>,
    diagonal: Vec<f64>,
}

impl<T: Scalar> Cholesky<T> {
    /// The matrix must be positive definite.
    pub fn new(order: Vec<u32>, entries: &[Entry<T>]) -> Self {
        let count = order.len();
        let mut rank = vec![0; count];
        order.iter().zip(0..).for_each(|(unknown, nth)| rank[*unknown as usize] = nth);
        let upper = |&(row, column, value): &Entry<T>| match (rank[row as usize], rank[column as usize]) {
            (row, column) if row <= column => (row, column, value),
            (row, column) => (column, row, value.conjugate()),
        };
        let entries: Vec<_> = entries.iter().map(upper).collect();
        let columns = Buckets::new(count, entries.iter().zip(0..).map(|(entry, index)| (entry.1, index)));
        let column = |nth: u32| columns.get(nth).iter().map(|index| entries[*index as usize]);

        // The elimination tree says where each row of the factor has entries.
        let (mut parents, mut seen, mut starts) = (vec![NONE; count], vec![NONE; count], vec![0; count + 1]);
        for nth in 0..count as u32 {
            seen[nth as usize] = nth;
            for mut row in column(nth).map(|entry| entry.0 as usize) {
                while seen[row] != nth {
                    (seen[row], parents[row]) = (nth, parents[row].min(nth));
                    starts[row + 1] += 1;
                    row = parents[row] as usize;
                }
            }
        }
        (0..count).for_each(|nth| starts[nth + 1] += starts[nth]);

        let (mut below, mut ends) = (vec![(0, T::default()); starts[count]], starts.clone());
        let (mut diagonal, mut work, mut pattern) = (vec![0.0; count], vec![T::default(); count], Vec::new());
        seen.fill(NONE);
        for nth in 0..count as u32 {
            seen[nth as usize] = nth;
            for (mut row, _, value) in column(nth) {
                work[row as usize] = work[row as usize] + value;
                let first = pattern.len();
                while std::mem::replace(&mut seen[row as usize], nth) != nth {
                    pattern.push(row as usize);
                    row = parents[row as usize];
                }
                pattern[first..].reverse();
            }
            let own = std::mem::take(&mut work[nth as usize]).real();
            let mut pivot = own;
            while let Some(row) = pattern.pop() {
                let value = std::mem::take(&mut work[row]);
                for &(other, factor) in &below[starts[row]..ends[row]] {
                    work[other as usize] = work[other as usize] - factor.times(value);
                }
                let factor = value.conjugate() * diagonal[row];
                pivot -= factor.times(value).real();
                below[ends[row]] = (nth, factor);
                ends[row] += 1;
            }
            // Rounding may use up the pivot of an unknown that next to nothing holds.
            diagonal[nth as usize] = 1.0 / pivot.max(own * 1e-13).max(1e-100);
        }
        Self { order, starts, below, diagonal }
    }

    pub fn solve(&self, right: &[T]) -> Vec<T> {
        self.solve_with(right, |_, value, _| value)
    }

    /// `settle` gets each unknown from the last to the first, with its best value given those before and the stiffness
    /// with which it is held there. The others adapt to what it returns, as in Babai's rounding.
    pub fn solve_with(&self, right: &[T], mut settle: impl FnMut(usize, T, f64) -> T) -> Vec<T> {
        let mut work: Vec<_> = self.order.iter().map(|unknown| right[*unknown as usize]).collect();
        let column = |nth: usize| &self.below[self.starts[nth]..self.starts[nth + 1]];
        for nth in 0..work.len() {
            let value = work[nth];
            for &(row, factor) in column(nth) {
                work[row as usize] = work[row as usize] - factor.times(value);
            }
        }
        let mut solution = vec![T::default(); work.len()];
        for (nth, &unknown) in self.order.iter().enumerate().rev() {
            let less = |sum: T, &(row, factor): &(u32, T)| sum - factor.conjugate().times(work[row as usize]);
            let best = column(nth).iter().fold(work[nth] * self.diagonal[nth], less);
            work[nth] = settle(unknown as usize, best, 1.0 / self.diagonal[nth]);
            solution[unknown as usize] = work[nth];
        }
        solution
    }
}

/// An order of the first `count` unknowns that keeps the factor sparse: each separator follows the two sides that it parts.
pub fn dissected<T>(count: usize, entries: &[Entry<T>]) -> Vec<u32> {
    let links = entries.iter().filter(|it| it.0 != it.1 && (it.0.max(it.1) as usize) < count);
    let neighbours = Buckets::new(count, links.flat_map(|it| [(it.0, it.1), (it.1, it.0)]));
    let (mut order, mut marks, mut mark) = ((0..count as u32).collect::<Vec<_>>(), vec![0; count], 0);
    let mut parts = Vec::from_iter(std::iter::once(0..count));
    while let Some(range) = parts.pop() {
        if range.len() <= LEAF {
            continue;
        }
        let part = &mut order[range.clone()];
        // Breadth first, which also gives where each level ends.
        let mut flood = |start: u32, part: &[u32]| {
            mark += 2;
            part.iter().for_each(|node| marks[*node as usize] = mark);
            let (mut reached, mut ends) = (Vec::with_capacity(part.len()), Vec::new());
            let mut pieces = Vec::new();
            for &start in [start].iter().chain(part) {
                if std::mem::replace(&mut marks[start as usize], mark + 1) != mark {
                    continue;
                }
                let mut done = reached.len();
                pieces.push(done);
                reached.push(start);
                while done < reached.len() {
                    let level = done..reached.len();
                    done = level.end;
                    ends.push(done);
                    for index in level {
                        for &next in neighbours.get(reached[index]) {
                            if marks[next as usize] == mark {
                                marks[next as usize] += 1;
                                reached.push(next);
                            }
                        }
                    }
                }
            }
            pieces.push(reached.len());
            (reached, ends, pieces)
        };
        let (reached, _, pieces) = flood(part[0], part);
        if pieces.len() > 2 {
            part.copy_from_slice(&reached);
            parts.extend(pieces.windows(2).map(|it| range.start + it[0]..range.start + it[1]));
            continue;
        }
        let (reached, ends, _) = flood(reached[part.len() - 1], part);
        let cost =
            |level: &[usize]| (level[1] - level[0]) as f64 / level[0].min(part.len() - level[1]) as f64;
        let Some(&[from, to]) = ends.windows(2).min_by(|one, other| cost(one).total_cmp(&cost(other))) else {
            continue;
        };
        part.copy_from_slice(&[&reached[..from], &reached[to..], &reached[from..to]].concat());
        parts.extend([range.start..range.start + from, range.start + from..range.end - (to - from)]);
    }
    order
}
