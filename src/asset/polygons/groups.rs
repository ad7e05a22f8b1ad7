//! An OBJ's objects and groups, as nodes.

use std::collections::HashMap;

use crate::asset::{Node, matches, names};

/// The nodes so far, and the names on the last `o` and `g` lines.
#[derive(Default)]
pub struct Groups {
    pub nodes: Vec<Node>,
    known: HashMap<(Option<usize>, Vec<u8>), usize>,
    names: [Vec<u8>; 2],
    /// The node of those names, once something has been put in it.
    current: Option<usize>,
}

impl Groups {
    pub fn begin_object(&mut self, name: &[u8]) {
        (self.names, self.current) = ([name.into(), Vec::new()], None);
    }

    pub fn begin_group(&mut self, name: &[u8]) {
        self.names[1] = if name == self.names[0] { Vec::new() } else { name.into() };
        self.current = None;
    }

    /// The node that the next face belongs to. Groups with no faces never become nodes.
    pub fn current(&mut self) -> Option<usize> {
        if self.current.is_none() {
            for name in self.names.iter().filter(|name| !name.is_empty()) {
                let parent = self.current;
                self.current = Some(*self.known.entry((parent, name.clone())).or_insert_with(|| {
                    self.nodes.push(Node { name: names::text(name).into(), parent, ..Node::default() });
                    self.nodes.len() - 1
                }));
            }
        }
        self.current
    }

    /// For each node, the one whose part gets its faces: itself or its parent, if one of `apart` matches that.
    pub fn owners(&self, apart: &[String]) -> Vec<Option<usize>> {
        let mut owners: Vec<Option<usize>> = Vec::with_capacity(self.nodes.len());
        for (index, node) in self.nodes.iter().enumerate() {
            let named = apart.iter().any(|pattern| matches(pattern, &node.name));
            owners.push(if named { Some(index) } else { node.parent.and_then(|parent| owners[parent]) });
        }
        owners
    }
}
