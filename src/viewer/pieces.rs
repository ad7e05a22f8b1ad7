//! The named pieces of a model, each of which can become an `[[object.part]]`.

use std::collections::HashSet;

use crate::asset::{Bounds, Model};
use crate::scene::{Actor, Object, Part, Selection};
use crate::style::Patterns;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sort {
    Node,
    Mesh,
    Material,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Piece {
    pub sort: Sort,
    pub name: String,
}

impl Sort {
    pub fn word(self) -> &'static str {
        match self {
            Self::Node => "node",
            Self::Mesh => "mesh",
            Self::Material => "material",
        }
    }
}

/// The node of one of a model's parts, then that node's ancestors.
fn ancestry(model: &Model, part: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(model.parts[part].node, |node| model.rig.nodes[*node].parent)
}

/// Nodes that hold faces, with their depths, then meshes that are in no named node, then materials.
/// An OBJ's faces lie together until a part names their group, so with `groups`, every node counts.
pub fn list(model: &Model, groups: bool) -> Vec<(Piece, usize)> {
    let nodes = &model.rig.nodes;
    let (mut children, mut seen) = (vec![Vec::new(); nodes.len() + 1], HashSet::new());
    for part in 0..model.parts.len() {
        ancestry(model, part).take_while(|node| seen.insert(*node)).for_each(drop);
    }
    for node in (0..nodes.len()).filter(|node| groups || seen.contains(node)) {
        children[nodes[node].parent.unwrap_or(nodes.len())].push(node);
    }
    let piece = |sort, name: &str| Piece { sort, name: name.into() };
    let (mut pieces, mut stack) = (Vec::new(), vec![(nodes.len(), 0)]);
    while let Some((node, depth)) = stack.pop() {
        let name = nodes.get(node).map_or("", |it| &it.name);
        pieces.push((piece(Sort::Node, name), depth));
        stack
            .extend(children[node].iter().rev().map(|child| (*child, depth + usize::from(!name.is_empty()))));
    }
    let mesh = |part: &crate::asset::Part| &model.meshes[part.mesh];
    let loose = model.parts.iter().filter(|part| part.node.is_none_or(|node| nodes[node].name.is_empty()));
    pieces.extend(loose.map(|part| (piece(Sort::Mesh, &mesh(part).name), 0)));
    let materials = model.parts.iter().map(|part| &model.materials[mesh(part).material].name);
    pieces.extend(materials.map(|name| (piece(Sort::Material, name), 0)));
    let mut listed = HashSet::new();
    pieces.retain(|(piece, _)| !piece.name.is_empty() && listed.insert(piece.clone()));
    pieces
}

/// Every piece that holds one of a model's parts, the smallest first.
pub fn holding(model: &Model, part: usize) -> impl Iterator<Item = Piece> {
    let mesh = &model.meshes[model.parts[part].mesh];
    let nodes = ancestry(model, part).map(|node| (Sort::Node, &model.rig.nodes[node].name));
    let mut nodes = nodes.peekable();
    let own = nodes.next_if(|it| !it.1.is_empty()).unwrap_or((Sort::Mesh, &mesh.name));
    let all = [own, (Sort::Material, &model.materials[mesh.material].name)].into_iter().chain(nodes);
    all.filter(|it| !it.1.is_empty()).map(|(sort, name)| Piece { sort, name: name.clone() })
}

impl Piece {
    /// In model space, over the whole clip.
    pub fn bounds(&self, actor: &Actor) -> Bounds {
        let boxes = actor.model.part_bounds_in(actor.routine()).into_iter().enumerate();
        let held = boxes.filter(|(part, _)| holding(&actor.model, *part).any(|it| it == *self));
        held.map(|it| it.1).fold(Bounds::EMPTY, Bounds::union)
    }

    /// The object's part that is this piece and no more.
    pub fn find(&self, object: &Object) -> Option<usize> {
        object.parts.iter().position(|part| match (&part.selection, self.sort) {
            (Selection { name, node: None, material: None, .. }, _) => *name == self.name,
            (Selection { node: Some(only), material: None, .. }, Sort::Node)
            | (Selection { node: None, material: Some(only), .. }, Sort::Material) => only.0 == [&*self.name],
            _ => false,
        })
    }

    pub fn find_or_add(&self, object: &mut Object) -> usize {
        self.find(object).unwrap_or_else(|| {
            object.parts.push(self.part(object));
            object.parts.len() - 1
        })
    }

    /// A new part for it, which changes nothing yet.
    pub fn part(&self, object: &Object) -> Part {
        let (mut part, only) = (Part::default(), Some(Patterns(vec![self.name.clone()])));
        match self.sort {
            Sort::Node => part.selection.node = only,
            Sort::Material => part.selection.material = only,
            Sort::Mesh => return Part::named(&self.name),
        }
        // A node and a material may share a name, and a track must tell them apart.
        if object.parts.iter().any(|it| it.name() == self.name) {
            part.selection.name = format!("{} {}", self.name, self.sort.word());
        }
        part
    }
}
