//! Records that last on the GPU, of which a frame sends only those that changed.

use bytemuck::Pod;

use crate::Result;
use crate::gpu::{Arena, Buffer, Commands, Gpu, Memory, Span};

/// Changed records this close together go in one copy, with those between them.
const GAP: usize = 8;

/// An array in device memory, with its mirror on the host.
pub struct Table<T> {
    name: &'static str,
    records: Vec<T>,
    buffer: Option<Buffer>,
    /// The records that differ from the device's; none if any may.
    dirty: Option<Vec<usize>>,
}

impl<T: Pod> Table<T> {
    pub fn new(name: &'static str) -> Self {
        Self { name, records: Vec::new(), buffer: None, dirty: None }
    }

    /// Replaces all the records. The next flush sends them all.
    pub fn reset(&mut self, records: impl IntoIterator<Item = T>) {
        self.records.clear();
        self.records.extend(records);
        self.dirty = None;
    }

    /// Says whether that changed the record.
    pub fn set(&mut self, index: usize, record: T) -> bool {
        let changed = bytemuck::bytes_of(&self.records[index]) != bytemuck::bytes_of(&record);
        if changed {
            self.records[index] = record;
            self.dirty.iter_mut().for_each(|dirty| dirty.push(index));
        }
        changed
    }

    pub fn records(&self) -> &[T] {
        &self.records
    }

    /// Records the copies that bring the device up to date, outside any render pass, and gives the array. If those
    /// commands are never submitted, the table has to be [`reset`](Self::reset).
    pub fn flush(&mut self, gpu: &Gpu, commands: &Commands, uploads: &mut Arena) -> Result<Span> {
        let bytes = size_of_val(&self.records[..]) as u64;
        if bytes == 0 {
            return Ok(Span::default());
        }
        let whole = Buffer::reserve(&mut self.buffer, gpu, "tables", self.name, bytes, Memory::Device)?;
        let runs = match self.dirty.replace(Vec::new()) {
            Some(dirty) => runs(dirty),
            None => std::iter::once(0..self.records.len()).collect(),
        };
        if !runs.is_empty() {
            let packed = runs.iter().map(|run| &self.records[run.clone()]).collect::<Vec<_>>().concat();
            let offset = |index| (index * size_of::<T>()) as u64;
            let ranges = runs.iter().map(|run| offset(run.start)..offset(run.end));
            commands.scatter(uploads.push(&packed)?, whole, ranges);
        }
        Ok(whole)
    }
}

/// Ranges in order, none touching another, that hold all of `indices`.
fn runs(mut indices: Vec<usize>) -> Vec<std::ops::Range<usize>> {
    indices.sort_unstable();
    indices.chunk_by(|one, next| next - one <= GAP).map(|run| run[0]..run[run.len() - 1] + 1).collect()
}

#[test]
fn near_changes_share_a_copy_and_far_ones_do_not() {
    assert_eq!(runs(vec![500, 3, 4, 3, 9, 100]), [3..10, 100..101, 500..501]);
    assert!(runs(Vec::new()).is_empty());
}
