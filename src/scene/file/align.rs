//! Which entry of a file each entry of an edited list came from, so that it keeps its own comments.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

/// For each of `new`, its index in `old`, rising. `tags` tells entries apart, strictly and then loosely;
/// those that neither tag matches are paired in order, as after a change of name.
pub(crate) fn origins<T>(old: &[T], new: &[T], tags: impl Fn(&T) -> [String; 2]) -> Vec<Option<usize>> {
    let [old, new] = [old, new].map(|list| list.iter().map(&tags).collect::<Vec<_>>());
    let mut found = vec![None; new.len()];
    pair(&old, 0..old.len(), &new, &mut found, 0);
    found
}

fn pair(
    old: &[[String; 2]],
    free: Range<usize>,
    new: &[[String; 2]],
    found: &mut [Option<usize>],
    level: usize,
) {
    if level == 2 || free.is_empty() || new.is_empty() {
        return found.iter_mut().zip(free).for_each(|(found, index)| *found = Some(index));
    }
    let mut waiting = HashMap::<_, VecDeque<_>>::new();
    free.clone().for_each(|index| waiting.entry(&old[index][level]).or_default().push_back(index));
    let (mut next, mut gap) = (free.start, 0);
    for (index, tags) in new.iter().enumerate() {
        let queue = waiting.get_mut(&tags[level]);
        let origin = queue.and_then(|queue| std::iter::from_fn(|| queue.pop_front()).find(|it| *it >= next));
        if let Some(origin) = origin {
            pair(old, next..origin, &new[gap..index], &mut found[gap..index], level + 1);
            (found[index], next, gap) = (Some(origin), origin + 1, index + 1);
        }
    }
    pair(old, next..free.end, &new[gap..], &mut found[gap..], level + 1);
}
