//! What a user sets by name on top of a model's clips: joints, morph targets and expressions.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use glam::DQuat;

use super::{Model, Rig};
use crate::Result;
use crate::text::unknown;

/// What the name of a morph stands for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Morph {
    /// Morph targets, each by its node and its place among that node's weights.
    Targets(Vec<(usize, usize)>),
    /// Indices into [`Rig::expressions`].
    Expressions(Vec<usize>),
}

/// Changes on top of whatever plays.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Posture {
    /// Nodes, each with a further turn about its own axes.
    pub turns: Vec<(usize, DQuat)>,
    /// Weights that replace those of the clips.
    pub morphs: Vec<(Morph, f32)>,
}

/// A name without its namespace and its letter case: `mixamorig:Hips`, `Rig|Hips` and `mixamorig1_Hips` are `hips`.
pub(super) fn bare(name: &str) -> String {
    let name = name.rsplit([':', '|']).next().unwrap_or(name).to_lowercase();
    // Programs that allow no colon in a name drop or replace Mixamo's.
    match name.strip_prefix("mixamorig") {
        Some(rest) => rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == '_').into(),
        None => name,
    }
}

/// Finds a rig's nodes by name. Of two with one name, a joint wins, and then the first.
pub struct JointNames<'a> {
    rig: &'a Rig,
    exact: HashMap<&'a str, usize>,
    bare: HashMap<String, usize>,
}

impl<'a> JointNames<'a> {
    /// The names of `rig`.
    pub fn new(rig: &'a Rig) -> Self {
        let order = (0..rig.nodes.len()).rev().chain(rig.all_joints().into_iter().rev());
        let named = order.map(|node| (&*rig.nodes[node].name, node)).filter(|it| !it.0.is_empty());
        let bare = named.clone().map(|(name, node)| (bare(name), node)).filter(|it| !it.0.is_empty());
        Self { rig, exact: named.collect(), bare: bare.collect() }
    }

    /// The node that has this name, in any namespace.
    pub(super) fn namesake(&self, name: &str) -> Option<usize> {
        self.exact.get(name).or_else(|| self.bare.get(&bare(name))).copied()
    }

    /// The node that a user means: by its name, by the humanoid's name for it, or by its [number](Rig::label).
    pub fn find(&self, name: &str) -> Result<usize> {
        let Rig { nodes, humanoid, .. } = self.rig;
        let numbered =
            || name.parse().ok().filter(|&node: &usize| nodes.get(node).is_some_and(|it| it.name.is_empty()));
        match self
            .exact
            .get(name)
            .or(humanoid.get(name))
            .copied()
            .or_else(|| self.namesake(name))
            .or_else(numbered)
        {
            Some(node) => Ok(node),
            None => {
                let nodes = self.rig.poseable().into_iter().map(|node| self.rig.label(node));
                let known: Vec<_> = humanoid.keys().cloned().chain(nodes).collect();
                refuse!("{} (`tensen info` lists them)", unknown("joint", name, known.iter().map(|it| &**it)))
            }
        }
    }
}

impl Rig {
    /// The nodes of its skeletons, in order.
    pub fn all_joints(&self) -> Vec<usize> {
        let skinned = self
            .skins
            .iter()
            .filter(|_| self.joints.is_empty())
            .flat_map(|skin| &skin.joints)
            .map(|it| &it.0);
        let all: BTreeSet<_> =
            self.joints.iter().chain(skinned).chain(self.humanoid.values()).copied().collect();
        all.into_iter().collect()
    }

    /// Its joints; or with no skeleton, all its nodes.
    pub fn poseable(&self) -> Vec<usize> {
        Some(self.all_joints()).filter(|it| !it.is_empty()).unwrap_or_else(|| (0..self.nodes.len()).collect())
    }

    /// A node's name, or its index if it has none.
    pub fn label(&self, node: usize) -> String {
        label(&self.nodes[node].name, node)
    }
}

fn label(name: &str, index: usize) -> String {
    if name.is_empty() { index.to_string() } else { name.into() }
}

impl Model {
    /// Every morph by name: its expressions, then the morph targets that have other names. Those of one name are
    /// one morph, in whichever meshes they are. One that has no name goes by its index.
    pub fn morphs(&self) -> Vec<(String, Morph)> {
        let (mut morphs, mut known, mut seen) = (Vec::new(), BTreeMap::new(), HashSet::new());
        let mut entry = |name: String, new: Morph| match known.get(&name) {
            None => {
                known.insert(name.clone(), morphs.len());
                morphs.push((name, new));
            }
            Some(&at) => match (&mut morphs[at], new) {
                ((_, Morph::Targets(all)), Morph::Targets(more)) => all.extend(more),
                ((_, Morph::Expressions(all)), Morph::Expressions(more)) => all.extend(more),
                _ => {}
            },
        };
        for (index, expression) in self.rig.expressions.iter().enumerate() {
            entry(label(&expression.name, index), Morph::Expressions(vec![index]));
        }
        for (node, mesh) in self.parts.iter().filter_map(|part| Some((part.node?, &self.meshes[part.mesh]))) {
            for (index, target) in mesh.targets.iter().enumerate().filter(|it| seen.insert((node, it.0))) {
                entry(label(&target.name, index), Morph::Targets(vec![(node, index)]));
            }
        }
        morphs
    }
}
