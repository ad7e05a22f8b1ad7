//! Which of a model's clips play.

use std::collections::HashSet;
use std::iter::Copied;
use std::ops::Deref;
use std::slice::Iter;

use super::names::listed;
use super::{Animation, Channel, Model, Property};
use crate::Result;
use crate::style::Which;

/// Indices of clips that play together, on one timeline: a shorter one holds its last key until the longest ends.
#[derive(Debug, Default, Clone, PartialEq, Eq, Hash)]
pub struct Clips(Vec<usize>);

impl Deref for Clips {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.0
    }
}

impl FromIterator<usize> for Clips {
    fn from_iter<I: IntoIterator<Item = usize>>(clips: I) -> Self {
        Self(clips.into_iter().collect())
    }
}

impl<'a> IntoIterator for &'a Clips {
    type Item = usize;
    type IntoIter = Copied<Iter<'a, usize>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().copied()
    }
}

impl Model {
    /// The animation clips, with their names and durations.
    pub fn clips(&self) -> &[Animation] {
        &self.rig.animations
    }

    /// The clips that `choice` plays. [`Which::First`] also plays every clip that shares no target with
    /// those before it, as when Blender writes one for each object; if any is borrowed, it plays the first of those
    /// alone. An error lists the clips that there are.
    pub fn playing(&self, choice: &Which) -> Result<Clips> {
        let (clips, own) = (self.clips(), self.clips().len() - self.rig.borrowed);
        // A borrowed clip wins over one of the model's own. Blender puts a rig's name before that of a take.
        let find =
            |fits: &dyn Fn(&str) -> bool| (own..clips.len()).chain(0..own).find(|&it| fits(&clips[it].name));
        let named =
            |name: &str| find(&|it| it == name).or_else(|| find(&|it| it.rsplit('|').next() == Some(name)));
        let (found, wanted) = match choice {
            Which::Off => return Ok(Clips::default()),
            Which::First if own < clips.len() => return Ok(Clips(vec![own])),
            Which::First => return Ok(self.independent_clips()),
            Which::Index(index) => (Some(*index as usize).filter(|&i| i < clips.len()), index.to_string()),
            Which::Named(name) => (named(name), format!("{name:?}")),
        };
        if found.is_none() {
            refuse!(
                "there is no animation {wanted}; the model has {}",
                listed(clips.iter().map(|c| &c.name))
            );
        }
        Ok(found.into_iter().collect())
    }

    fn independent_clips(&self) -> Clips {
        let target = |channel: &Channel| match channel.property {
            Property::Weight(_) => (channel.node, Property::Weights),
            property => (channel.node, property),
        };
        let mut taken = HashSet::new();
        let free = self.clips().iter().enumerate().filter(|(_, clip)| {
            let shares = clip.channels.iter().any(|channel| taken.contains(&target(channel)));
            taken.extend(clip.channels.iter().map(target));
            // Exporters leave empty clips behind.
            !shares && !clip.channels.is_empty()
        });
        free.map(|(index, _)| index).collect()
    }

    /// Seconds until `clips` loop: the length of the longest.
    pub fn duration(&self, clips: impl IntoIterator<Item = usize>) -> f64 {
        clips.into_iter().map(|clip| self.clips()[clip].duration).fold(0.0, f64::max)
    }

    pub(super) fn channels(&self, clips: &Clips) -> impl Iterator<Item = &Channel> {
        clips.into_iter().flat_map(|clip| &self.clips()[clip].channels)
    }
}
