//! Work on several threads, with results in a fixed order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Fewer faces than this are not worth starting a thread for.
const FEW_FACES: usize = 2000;

/// `work` for each item, in order. `faces` is the size of the whole job.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], faces: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if faces < FEW_FACES || items.len() < 2 {
        return items.iter().map(work).collect();
    }
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        Some((index, work(items.get(index)?)))
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let count = thread::available_parallelism().map_or(1, usize::from).min(items.len());
        let threads: Vec<_> =
            (0..count).map(|_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(take)))).collect();
        threads.into_iter().flat_map(|it| it.join().expect("baking does not panic")).collect()
    });
    results.sort_unstable_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}
