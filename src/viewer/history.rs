//! Earlier or later states of a scene, for undo and redo.

use std::collections::VecDeque;

use crate::scene::Scene;

const MOST_STEPS: usize = 200;

/// A stack of scenes. Each keeps only the objects in which it differs from the one above, so a level's history stays small.
#[derive(Default)]
pub struct History(VecDeque<Step>);

struct Step {
    scene: Scene,
    /// For each of its objects, the index of the same one in the step above, or none if `scene` has it. Empty on top.
    shared: Vec<Option<u32>>,
}

impl History {
    pub fn push(&mut self, scene: Scene) {
        if let Some(top) = self.0.back_mut() {
            // An object that was added or deleted shifts those after it.
            let shift = scene.objects.len().wrapping_sub(top.scene.objects.len());
            for (index, object) in std::mem::take(&mut top.scene.objects).into_iter().enumerate() {
                let places = [index, index.wrapping_add(shift)];
                let same = places.into_iter().find(|at| scene.objects.get(*at) == Some(&object));
                top.scene.objects.extend(same.is_none().then_some(object));
                top.shared.push(same.map(|at| at as u32));
            }
        }
        self.0.push_back(Step { scene, shared: Vec::new() });
        self.0.drain(..self.0.len().saturating_sub(MOST_STEPS));
    }

    pub fn pop(&mut self) -> Option<Scene> {
        let Step { scene, .. } = self.0.pop_back()?;
        if let Some(top) = self.0.back_mut() {
            let mut own = std::mem::take(&mut top.scene.objects).into_iter();
            let object =
                |at: Option<u32>| at.map(|at| scene.objects[at as usize].clone()).or_else(|| own.next());
            top.scene.objects = std::mem::take(&mut top.shared).into_iter().filter_map(object).collect();
        }
        Some(scene)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For a change that treats each object by itself, and neither adds nor removes one.
    pub fn scenes_mut(&mut self) -> impl Iterator<Item = &mut Scene> {
        self.0.iter_mut().map(|step| &mut step.scene)
    }
}

#[test]
fn every_scene_comes_back_whole_and_only_what_changed_is_kept() {
    use crate::scene::Object;

    let mut dice = fastrand::Rng::with_seed(33);
    let mut scene = Scene::of((0..100).map(|it| Object::shape("cube").scaled(f64::from(it % 60 + 1))));
    let (mut history, mut plain) = (History::default(), Vec::new());
    for _ in 0..150 {
        let at = dice.usize(..scene.objects.len());
        match dice.u8(..5) {
            0 => assert_eq!(history.pop(), plain.pop()),
            1 => drop(scene.objects.remove(at)),
            2 => scene.objects.insert(at, Object::shape("sphere")),
            _ => scene.objects[at].placement.bob = dice.f64(),
        }
        history.push(scene.clone());
        plain.push(scene.clone());
    }
    assert!(history.scenes_mut().map(|it| it.objects.len()).sum::<usize>() < 1000);
    plain.into_iter().rev().for_each(|scene| assert_eq!(history.pop(), Some(scene)));
    assert!(history.is_empty());
}
