//! Which of a file's nodes is which of the model's, and how their spaces differ.
//!
//! Two files of one skeleton may still differ in units, in what lies above the first joint, and in the joints that
//! each has. So a joint's keys are taken from the nearest matched node above it, its anchor.

use std::collections::{HashMap, HashSet};

use glam::{DAffine3, DQuat, DVec3, Vec3};

use super::link::{Link, Transform};
use crate::Result;
use crate::asset::finder::Finder;
use crate::asset::{Animation, Channel, JointNames, Node, Property, Rig};

/// A rig with its nodes at rest, in model space.
struct Side<'a> {
    rig: &'a Rig,
    rest: Vec<Transform>,
}

impl<'a> Side<'a> {
    fn new(rig: &'a Rig) -> Self {
        Self { rig, rest: rig.at_rest().into_iter().map(Transform::of).collect() }
    }

    /// A node at rest; without one, model space itself.
    fn space(&self, node: Option<usize>) -> Transform {
        node.map_or(Transform::of(DAffine3::IDENTITY), |node| self.rest[node])
    }

    /// The space that a node's own values are in.
    fn parent(&self, node: usize) -> Transform {
        self.rig.nodes[node]
            .parent
            .map_or(Transform::of(self.rig.model_from_file), |parent| self.rest[parent])
    }

    fn above(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.rig.nodes[node].parent, |&node| self.rig.nodes[node].parent)
    }
}

pub struct Matching<'a> {
    /// The model's node for each of the file's.
    pub ours: Vec<Option<usize>>,
    file: &'a Rig,
    by_humanoid: bool,
    links: Vec<Link>,
}

impl<'a> Matching<'a> {
    pub fn new(model: &Rig, file: &'a Rig) -> Self {
        let (to, from) = (Side::new(model), Side::new(file));
        let by_humanoid = !model.humanoid.is_empty() && !file.humanoid.is_empty();
        let mut ours = if by_humanoid { humanoid(model, file) } else { namesakes(&to, &from) };
        let mut taken = HashSet::new();
        ours.iter_mut().for_each(|node| _ = node.take_if(|node| !taken.insert(*node)));

        // The nearest matched node above each of the file's.
        let mut nearest: Vec<Option<usize>> = Vec::new();
        for node in &file.nodes {
            nearest
                .push(node.parent.and_then(|parent| ours[parent].map_or(nearest[parent], |_| Some(parent))));
        }
        let pair = |theirs: usize| Some([theirs, ours[theirs]?]);
        let pairs = (0..ours.len())
            .filter_map(pair)
            .map(|nodes| Pair { nodes, anchors: nearest[nodes[0]].and_then(pair) });
        let pairs: Vec<_> = pairs.collect();
        let links = match by_humanoid {
            true => pairs.iter().map(|pair| pair.by_humanoid(&to, &from)).collect(),
            false => {
                let build = Build::of(&pairs, &to, &from);
                pairs.iter().map(|pair| pair.by_name(&to, &from, build)).collect()
            }
        };
        Self { ours, file, by_humanoid, links }
    }

    /// Whether the model should have had one of the file's joints. Much of a humanoid is optional.
    pub fn misses(&self, node: usize) -> bool {
        self.ours[node].is_none() && !self.by_humanoid
    }

    /// What a clip of the file does to the model's nodes, apart from their morph targets.
    pub fn channels(&self, clip: &Animation, finder: &Finder) -> Result<Vec<Channel>> {
        let (mut by_node, mut channels) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        for channel in &clip.channels {
            match channel.property {
                Property::Translation | Property::Rotation | Property::Scale => {
                    by_node.entry(channel.node).or_default().push(channel)
                }
                Property::Visible => {
                    channels.extend(self.ours[channel.node].map(|node| Channel { node, ..channel.clone() }))
                }
                _ => {}
            }
        }
        for link in &self.links {
            channels.extend(link.channels(self.file, &by_node, finder)?);
        }
        Ok(channels)
    }
}

fn humanoid(model: &Rig, file: &Rig) -> Vec<Option<usize>> {
    let mut ours = vec![None; file.nodes.len()];
    file.humanoid.iter().for_each(|(bone, &node)| ours[node] = model.humanoid.get(bone).copied());
    ours
}

fn namesakes(to: &Side, from: &Side) -> Vec<Option<usize>> {
    let (names, theirs) = (JointNames::new(to.rig), JointNames::new(from.rig));
    let joints: HashSet<_> = to.rig.all_joints().into_iter().collect();
    let mut holders = HashSet::new();
    for &joint in &joints {
        to.above(joint).take_while(|node| holders.insert(*node)).for_each(drop);
    }
    let namesake = |(index, node): (usize, &Node)| {
        let ours = names.namesake(&node.name).filter(|_| theirs.namesake(&node.name) == Some(index))?;
        // The node that holds a skeleton is where exporters put their change of units and axes.
        let (one, other) = (to.rest[ours], from.rest[index]);
        let differs = one.rotation.angle_between(other.rotation) > 1e-3
            || !(one.scale / other.scale).abs_diff_eq(DVec3::ONE, 1e-3);
        (!(differs && holders.contains(&ours) && !joints.contains(&ours))).then_some(ours)
    };
    from.rig.nodes.iter().enumerate().map(namesake).collect()
}

/// How the lengths of the model's bones compare with the file's.
#[derive(Clone, Copy)]
struct Build {
    /// Their median ratio.
    size: f64,
    /// Whether most have that ratio.
    alike: bool,
}

impl Build {
    fn of(pairs: &[Pair], to: &Side, from: &Side) -> Self {
        let length = |side: &Side, one: usize, other: usize| {
            side.rest[one].translation.distance(side.rest[other].translation)
        };
        // A file's pose at rest is often a frame of its clip, so a joint that slides says nothing of its bone.
        let channels = from.rig.animations.iter().flat_map(|clip| &clip.channels);
        let sliding: HashSet<_> = channels.filter(|it| slides(it)).map(|it| it.node).collect();
        let ratios = pairs.iter().filter(|pair| !sliding.contains(&pair.nodes[0])).filter_map(
            |Pair { nodes, anchors }| {
                let anchors = (*anchors)?;
                Some(length(to, nodes[1], anchors[1]) / length(from, nodes[0], anchors[0]))
            },
        );
        let mut ratios: Vec<_> = ratios.filter(|ratio| (1e-4..1e4).contains(ratio)).collect();
        ratios.sort_by(f64::total_cmp);
        let size = ratios.get(ratios.len() / 2).copied().unwrap_or(1.0);
        let near = ratios.iter().filter(|ratio| (*ratio / size - 1.0).abs() < 1e-3).count();
        Self { size, alike: 2 * near > ratios.len() || ratios.is_empty() }
    }
}

fn slides(channel: &Channel) -> bool {
    let keys = || {
        channel
            .values
            .as_chunks()
            .0
            .iter()
            .skip(channel.rows() / 2)
            .step_by(channel.rows())
            .map(|it| Vec3::from(*it))
    };
    channel.property == Property::Translation
        && keys().next().is_some_and(|first| keys().any(|it| it.distance(first) > 1e-3 * first.length()))
}

/// The file's node and the model's, and likewise their anchors.
struct Pair {
    nodes: [usize; 2],
    anchors: Option<[usize; 2]>,
}

impl Pair {
    /// A link that changes nothing yet, and the two anchors at rest.
    fn link(&self, to: &Side, from: &Side) -> (Link, [Transform; 2]) {
        let ([theirs, ours], anchor) = (self.nodes, |side: usize| self.anchors.map(|it| it[side]));
        let mut chain: Vec<_> = from.above(theirs).take_while(|node| Some(*node) != anchor(0)).collect();
        chain.reverse();
        let base =
            Transform::of(if self.anchors.is_some() { DAffine3::IDENTITY } else { from.rig.model_from_file });
        let link = Link { theirs, ours, base, chain, turns: [DQuat::IDENTITY; 2], moves: None, scales: None };
        (link, [from.space(anchor(0)), to.space(anchor(1))])
    }

    /// Both rest in the T-pose, so each joint turns from there as the file's does. Only the hips move.
    fn by_humanoid(&self, to: &Side, from: &Side) -> Link {
        let ((link, [anchor, _]), [theirs, ours]) = (self.link(to, from), self.nodes);
        let (parent, source, target) = (to.parent(ours), from.rest[theirs], to.rest[ours]);
        let size = Some(target.translation.y / source.translation.y).filter(|it| it.is_normal() && *it > 0.0);
        let moves = parent.affine().inverse()
            * DAffine3::from_scale(DVec3::splat(size.unwrap_or(1.0)))
            * anchor.affine();
        Link {
            turns: [parent.rotation.inverse() * anchor.rotation, source.rotation.inverse() * target.rotation],
            moves: (to.rig.humanoid.get("hips") == Some(&ours)).then_some(moves),
            ..link
        }
    }

    fn by_name(&self, to: &Side, from: &Side, build: Build) -> Link {
        let ((link, anchors), [theirs, ours]) = (self.link(to, from), self.nodes);
        let (source, target) = (&from.rig.nodes[theirs], &to.rig.nodes[ours]);
        // Each parent, as its anchor sees it. The file's is in its own units, and ours in model space's.
        let own = link.upper(|node| Transform::local(&from.rig.nodes[node]));
        let (parent, unturn) = (to.parent(ours), anchors[1].rotation.inverse());
        let (rotation, place) =
            (unturn * parent.rotation, unturn * (parent.translation - anchors[1].translation));
        let unit = build.size * anchors[0].size();

        // Either the two parents are one space, or the two anchors are. The poses at rest say which.
        let apart = |turn: DQuat| (turn * source.rotation).angle_between(target.rotation);
        let (turn, origin) = match apart(rotation.inverse() * own.rotation) + 1e-3 < apart(DQuat::IDENTITY) {
            true => (rotation.inverse(), place / unit),
            false => (own.rotation.inverse(), own.translation),
        };
        let linear =
            DAffine3::from_scale_rotation_translation(DVec3::splat(unit / parent.size()), turn, DVec3::ZERO);
        let moves = match self.anchors {
            // A model of another build keeps its bones' lengths.
            Some(_) if !build.alike => {
                let rest = own.then(Transform::local(source)).translation;
                DAffine3::from_translation(target.translation) * linear * DAffine3::from_translation(-rest)
            }
            _ => linear * DAffine3::from_translation(-origin),
        };
        let resized = Some(target.scale / source.scale).filter(|it| self.anchors.is_none() && it.is_finite());
        Link {
            turns: [turn, DQuat::IDENTITY],
            moves: Some(moves),
            scales: Some(resized.unwrap_or(DVec3::ONE) / own.scale),
            ..link
        }
    }
}
