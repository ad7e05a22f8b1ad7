//! Which parts of a model each `[[object.part]]` holds.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::proxy::Proxy;
use crate::asset::{Bounds, Model, Routine, matches};
use crate::scene::data::part::Selection;
use crate::scene::data::scene::MAX_PARTS;
use crate::scene::file::fault::{Checked, Fault};
use crate::text::{excerpt, unknown};

/// A [`Selection`] as it is over all time.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Selector {
    name: String,
    node: Option<Vec<String>>,
    material: Option<Vec<String>>,
    each: bool,
    ever_visible: bool,
}

impl Selector {
    pub fn new(selection: &Selection, ever_visible: bool) -> Self {
        let [node, material] = [&selection.node, &selection.material].map(|it| Some(it.as_ref()?.0.clone()));
        Self { name: selection.name.clone(), node, material, each: selection.each, ever_visible }
    }

    /// Patterns for the groups of an OBJ file that it must be able to tell apart.
    pub fn apart(&self) -> Vec<String> {
        match (&self.node, &self.material) {
            (Some(nodes), _) => nodes.clone(),
            (None, _) if self.each => vec!["*".into()],
            (None, None) => vec![self.name.clone()],
            (None, Some(_)) => Vec::new(),
        }
    }

    /// For each of the model's parts that it holds, the node that makes it so.
    fn find(&self, model: &Model) -> Checked<Vec<(usize, Option<usize>)>> {
        let by_node = |patterns: &[String]| {
            let mut nearest: Vec<Option<usize>> = Vec::new();
            for (index, node) in model.rig.nodes.iter().enumerate() {
                let own = fits(patterns, &node.name).then_some(index);
                nearest.push(own.or_else(|| nearest[node.parent?]));
            }
            let held = model.parts.iter().enumerate();
            held.filter_map(|(index, part)| Some((index, Some(nearest[part.node?]?)))).collect::<Vec<_>>()
        };
        let mesh = |part: usize| &model.meshes[model.parts[part].mesh];
        let material = |part: usize| model.materials[mesh(part).material].name.as_str();
        let all = || model.parts.iter().enumerate().map(|(index, part)| (index, part.node));
        let nodes = || model.rig.nodes.iter().map(|node| node.name.as_str());
        let materials = || (0..model.parts.len()).map(material);

        if self.node.is_none() && self.material.is_none() {
            let patterns = std::slice::from_ref(&self.name);
            let mut found = by_node(patterns);
            if found.is_empty() {
                found.extend(all().filter(|it| fits(patterns, &mesh(it.0).name)));
            }
            if found.is_empty() {
                found.extend(all().filter(|it| fits(patterns, material(it.0))));
            }
            if found.is_empty() {
                let names =
                    nodes().chain(model.meshes.iter().map(|mesh| mesh.name.as_str())).chain(materials());
                known("node, mesh or material", patterns, names).map_err(|cause| Fault::at("name", cause))?;
                return Err(Fault::at("name", no_faces(&self.name)));
            }
            return Ok(found);
        }
        let mut found = all().collect();
        if let Some(patterns) = &self.node {
            known("node", patterns, nodes()).map_err(|cause| Fault::at("node", cause))?;
            found = by_node(patterns);
            if found.is_empty() {
                return Err(Fault::at("node", no_faces(&patterns.join(", "))));
            }
        }
        if let Some(patterns) = &self.material {
            known("material", patterns, materials()).map_err(|cause| Fault::at("material", cause))?;
            found.retain(|it| fits(patterns, material(it.0)));
            if found.is_empty() {
                return Err(Fault::at("material", "none of these nodes has that material"));
            }
        }
        Ok(found)
    }
}

fn fits(patterns: &[String], name: &str) -> bool {
    patterns.iter().any(|pattern| matches(pattern, name))
}

/// Every pattern must fit something, so that a slip in a list is no silent gap.
fn known<'a>(what: &str, patterns: &[String], names: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names.dedup();
    match patterns.iter().find(|pattern| !names.iter().any(|name| matches(pattern, name))) {
        Some(pattern) => Err(unknown(what, pattern, names) + " (`tensen info` lists them)"),
        None => Ok(()),
    }
}

fn no_faces(node: &str) -> String {
    format!(
        "no mesh hangs from \"{}\"; a skinned mesh's joints hold none, so name its own node or a material",
        excerpt(node)
    )
}

/// The parts of a model that one [`Selector`] treats as one thing.
#[derive(Debug)]
pub(crate) struct Group {
    pub selector: usize,
    pub parts: Vec<usize>,
    pub bounds: Bounds,
}

/// A model, through its clips, divided by an object's parts.
#[derive(Debug)]
pub(crate) struct Partition {
    /// In the order of their selectors.
    pub groups: Vec<Group>,
    /// For each of the model's parts, the groups that hold it; empty if there are none at all.
    holders: Vec<Vec<usize>>,
    /// The model's parts that are ever visible.
    shown: Vec<usize>,
    pub bounds: Bounds,
    /// Only automatic framing asks for it.
    proxy: OnceLock<Proxy>,
}

impl Partition {
    pub fn new(model: &Model, routine: &Routine, selectors: &[Selector]) -> Checked<Self> {
        let (mut groups, mut shown) = (Vec::<Group>::new(), Vec::from_iter(0..model.parts.len()));
        if selectors.is_empty() {
            return Ok(Self {
                groups,
                holders: Vec::new(),
                shown,
                bounds: model.bounds_in(routine),
                proxy: OnceLock::new(),
            });
        }
        let (mut holders, mut held) = (vec![Vec::new(); model.parts.len()], 0);
        for (index, selector) in selectors.iter().enumerate() {
            let found =
                selector.find(model).map_err(|fault| fault.in_entry("part", index, &selector.name))?;
            held += found.len() as u64;
            if held > MAX_PARTS {
                return Err(Fault::new(format!(
                    "its parts hold more than {MAX_PARTS} mesh instances between them"
                )));
            }
            let (mut known, mut copies) = (HashMap::new(), HashMap::new());
            for (part, node) in found {
                // A node that draws its mesh many times is that many things.
                let copy = copies.entry((model.parts[part].node, model.parts[part].mesh)).or_insert(0);
                *copy += 1;
                let group = *known.entry(selector.each.then_some((node, *copy))).or_insert(groups.len());
                groups.extend((group == groups.len()).then(|| Group {
                    selector: index,
                    parts: Vec::new(),
                    bounds: Bounds::EMPTY,
                }));
                groups[group].parts.push(part);
                holders[part].push(group);
            }
        }
        let is_shown =
            |part: &usize| holders[*part].iter().all(|group| selectors[groups[*group].selector].ever_visible);
        shown.retain(is_shown);
        let boxes = model.part_bounds_in(routine);
        let around = |parts: &[usize]| {
            let parts = parts.iter().filter(|part| shown.binary_search(part).is_ok());
            parts.map(|part| boxes[*part]).fold(Bounds::EMPTY, Bounds::union)
        };
        groups.iter_mut().for_each(|group| group.bounds = around(&group.parts));
        Ok(Self { bounds: around(&shown), groups, holders, shown, proxy: OnceLock::new() })
    }

    /// The groups that hold one of the model's parts, in order.
    pub fn holders(&self, part: usize) -> &[usize] {
        self.holders.get(part).map_or(&[], Vec::as_slice)
    }

    pub fn proxy(&self, model: &Model, routine: &Routine) -> &Proxy {
        self.proxy.get_or_init(|| Proxy::of(model, routine, &self.shown, self.bounds))
    }
}
