//! Something for each figure of a frame, by its id.

use std::collections::HashMap;
use std::sync::OnceLock;

/// Figures mostly come in the same order frame after frame, and thousands of lookups in a map would each miss the cache.
#[derive(Debug)]
pub(super) struct Roster<T> {
    entries: Vec<(u64, T)>,
    /// Made when a figure is first not in its old place.
    places: OnceLock<HashMap<u64, usize>>,
}

impl<T> Roster<T> {
    /// `place` is where the figure comes in this frame.
    pub fn get(&self, place: usize, id: u64) -> Option<&T> {
        let places = || self.places.get_or_init(|| self.entries.iter().map(|(id, _)| *id).zip(0..).collect());
        let entry = self.entries.get(place).filter(|(known, _)| *known == id);
        entry.or_else(|| places().get(&id).map(|place| &self.entries[*place])).map(|(_, value)| value)
    }
}

impl<T> FromIterator<(u64, T)> for Roster<T> {
    fn from_iter<I: IntoIterator<Item = (u64, T)>>(entries: I) -> Self {
        Self { entries: entries.into_iter().collect(), places: OnceLock::new() }
    }
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self::from_iter([])
    }
}
