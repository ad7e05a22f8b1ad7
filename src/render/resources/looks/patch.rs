//! Tracks patch the looks in place. A patch is made only where it gives what building them afresh would, numbering and
//! all, so a frame does not depend on where its run began.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::surface_program::{Shading, SurfaceProgram};
use super::{Looks, bakes, cutters, movers};
use crate::Result;
use crate::render::blocks::STENCIL_FIRST_GLITCH;
use crate::render::resources::plan::Plan;

/// With more new values than this, building afresh is quicker than looking for equal ones.
const MOST_VALUES: usize = 64;

impl Looks {
    /// Gives the world the values of `time`, and says which things they restyle; none if the looks were built afresh.
    pub fn advance(&mut self, plan: &Plan, time: f64) -> Result<Option<Vec<usize>>> {
        if self.world.scene.tracks.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let changes = Arc::make_mut(&mut self.world).advance(time);
        let keeps_shape = !self.is_stale && changes.effects.is_empty() && changes.visibility.is_empty();
        if keeps_shape && (changes.looks.is_empty() || self.patch(plan, &changes.looks).is_some()) {
            return Ok(Some(changes.looks));
        }
        self.is_stale = true;
        *self = Self::new(self.world.clone(), plan)?;
        Ok(None)
    }

    /// None if it has to give up, perhaps halfway.
    fn patch(&mut self, plan: &Plan, things: &[usize]) -> Option<()> {
        let world = self.world.clone();
        things.iter().all(|thing| self.worn[*thing].bakes == bakes(world.look(*thing))).then_some(())?;
        let hatch = |thing: usize| world.look(thing).hatch.as_ref().map(crate::style::Hatch::bakes);
        things.iter().all(|thing| self.worn[*thing].hatch == hatch(*thing)).then_some(())?;
        let held = |thing: &usize| {
            world.things()[*thing]
                .parts
                .iter()
                .map(|part| (world.things()[*thing].object, *part))
                .collect::<Vec<_>>()
        };
        let mut surfaces = Vec::new();
        for (object, part) in things.iter().flat_map(held).collect::<BTreeSet<_>>() {
            let effect = world.look(world.wearer(object, part)?).surface.effect();
            let reaching = |thing| {
                let mut own = cutters(world.look(thing));
                own.retain(|effect| world.reaches(thing, part, effect.name()));
                own
            };
            let cutters: Vec<_> = world.holders(object, part).flat_map(reaching).collect();
            let (surface, tint) = SurfaceProgram::new(&world, effect, &cutters).ok()?;
            let instance = &mut self.instances[object][part];
            let batch = &mut self.batches[instance.batch];
            let old = &self.surfaces[batch.surface];
            let shading = Shading { words: old.shading.words.clone(), ..surface.shading.clone() };
            (SurfaceProgram { shading, ..surface.clone() } == *old).then_some(())?;
            (instance.tint, batch.steps_a_second) =
                (tint, surface.steps_a_second(effect, !cutters.is_empty()));
            surfaces.push((batch.surface, surface));
        }
        replace(&mut self.surfaces, &self.surface_uses, surfaces)?;
        self.patch_glitches(things)?;
        self.posts.patch(&world, things)?;
        self.patch_movers(plan, things);
        Some(())
    }

    fn patch_glitches(&mut self, things: &[usize]) -> Option<()> {
        let mut styles = Vec::new();
        for (thing, style) in
            things.iter().filter_map(|thing| Some((thing, self.world.look(*thing).glitch.as_ref()?)))
        {
            let index = (self.worn[*thing].stencil - STENCIL_FIRST_GLITCH) as usize;
            let old = &self.glitches[index];
            (old.xray == style.xray && old.is_hidden_only() == style.is_hidden_only()).then_some(())?;
            styles.push((index, style.clone()));
        }
        let twins: Vec<_> = styles.iter().filter(|it| it.1.is_hidden_only()).map(|it| it.0).collect();
        replace(&mut self.glitches, &self.glitch_uses, styles)?;
        twins.into_iter().for_each(|index| self.glitches[index + 1] = self.glitches[index].clone());
        Some(())
    }

    /// Their numbers change no picture, so a thing that shared its movers just takes new ones.
    fn patch_movers(&mut self, plan: &Plan, things: &[usize]) {
        let (world, mut objects, mut has_new) = (self.world.clone(), BTreeSet::new(), false);
        for &thing in things {
            let (worn, new) = (&mut self.worn[thing], movers(&world, world.look(thing)));
            if new.is_empty() {
                continue;
            }
            if !std::mem::replace(&mut worn.owns_movers, true) {
                (worn.movers, has_new) = (self.movers.len()..self.movers.len() + new.len(), true);
                self.movers.extend(new);
            } else {
                self.movers.splice(worn.movers.clone(), new);
            }
            objects.insert(world.things()[thing].object);
        }
        if has_new {
            self.chain(plan);
        }
        for object in objects {
            let holders = (0..self.instances[object].len()).flat_map(|part| world.holders(object, part));
            holders
                .collect::<BTreeSet<_>>()
                .into_iter()
                .for_each(|thing| self.extents[thing] = self.extent(plan, thing));
        }
    }
}

/// Gives interned values new contents. None if the users of one, which `uses` counts, part ways, or two become one.
fn replace<T: PartialEq>(values: &mut [T], uses: &[usize], wanted: Vec<(usize, T)>) -> Option<()> {
    let mut by_index = BTreeMap::<_, Vec<_>>::new();
    wanted.into_iter().for_each(|(index, value)| by_index.entry(index).or_default().push(value));
    by_index.retain(|index, new| new.iter().any(|it| *it != values[*index]));
    let changed: Vec<_> = by_index.keys().copied().collect();
    for (index, mut new) in by_index {
        (new.len() == uses[index] && new.iter().all(|it| *it == new[0])).then_some(())?;
        values[index] = new.pop()?;
    }
    let is_unique = |index: &usize| values.iter().filter(|it| **it == values[*index]).count() == 1;
    (changed.len() <= MOST_VALUES && changed.iter().all(is_unique)).then_some(())
}
