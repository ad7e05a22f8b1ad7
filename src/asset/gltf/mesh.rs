//! glTF primitives as meshes.

use std::collections::BTreeMap;

use bytemuck::Pod;
use glam::{Vec3, Vec4};

use super::accessor::{Array, Component};
use super::draco::Draco;
use super::json::{self, entry};
use super::source::Source;
use crate::Result;
use crate::asset::files::Context;
use crate::asset::mend::mend;
use crate::asset::{Influence, Mesh, MorphTarget, Topology, limits};

/// How many triangles, lines or points a primitive says that it has.
pub fn declared_size(document: &json::Document, primitive: &json::Primitive) -> Result<u64> {
    let Some(&positions) = primitive.attributes.get("POSITION") else { return Ok(0) };
    let count = entry(&document.accessors, primitive.indices.unwrap_or(positions), "accessor")?.count;
    Ok(match primitive.mode {
        Some(1) => count / 2,
        Some(4) | None => count / 3,
        _ => count,
    })
}

/// Reads a primitive, with `uv_sets` as its two sets of texture coordinates. `None` if it draws nothing.
pub fn read(source: &Source, primitive: &json::Primitive, uv_sets: [usize; 2]) -> Result<Option<Mesh>> {
    let draco =
        primitive.extensions.draco.as_ref().map(|packed| Draco::decode(source, packed)).transpose()?;
    let mut arrays = BTreeMap::new();
    let uv_names = uv_sets.map(|set| format!("TEXCOORD_{set}"));
    for (name, &accessor) in &primitive.attributes {
        let wanted = ["POSITION", "NORMAL", "COLOR_0"].contains(&name.as_str())
            || uv_names.contains(name)
            || name.starts_with("JOINTS_")
            || name.starts_with("WEIGHTS_");
        if wanted {
            let normalized = entry(&source.document.accessors, accessor, "accessor")?.normalized;
            let packed = draco.as_ref().map_or(Ok(None), |draco| draco.array(source, name, normalized));
            let array = packed.transpose().unwrap_or_else(|| Array::open(source, accessor));
            arrays.insert(name.as_str(), array.at(name)?);
        }
    }
    let mut mode = primitive.mode.unwrap_or(4);
    let indices = match (draco.and_then(|draco| draco.indices()), primitive.indices) {
        (Some(triangles), _) => {
            mode = 4;
            Some(triangles)
        }
        (None, Some(index)) => Some(Array::open(source, index)?.integers(source, 1, None).at("indices")?),
        (None, None) => None,
    };

    let Some(count) = arrays.get("POSITION").map(|positions| positions.count) else { return Ok(None) };
    let indices = indices.unwrap_or_else(|| (0..count as u32).collect());
    if let Some(index) = indices.iter().find(|&&index| index as usize >= count) {
        refuse!("index {index} is out of range: there are {count} vertices");
    }
    let (topology, mut indices) = listed(mode, indices)?;
    if indices.is_empty() {
        return Ok(None);
    }
    let vertices = Vertices { source, count, picked: compact(&mut indices, count), arrays };
    let mut mesh = Mesh {
        positions: vertices.named("POSITION")?,
        normals: vertices.named("NORMAL")?,
        uvs: [vertices.named(&uv_names[0])?, vertices.named(&uv_names[1])?],
        colors: vertices.colors()?,
        influences: vertices.influences()?,
        indices,
        topology,
        ..Mesh::default()
    };
    limits::check_numbers::<f32>(bytemuck::cast_slice(&mesh.positions)).at("POSITION")?;
    for (index, target) in primitive.targets.iter().enumerate() {
        mesh.targets.push(vertices.target(target, &mesh).at(format_args!("morph target {index}"))?);
    }
    mend(&mut mesh);
    Ok(Some(mesh))
}

/// Strips, loops and fans as plain lists.
fn listed(mode: u32, mut indices: Vec<u32>) -> Result<(Topology, Vec<u32>)> {
    let count = indices.len();
    Ok(match mode {
        0 => (Topology::Points, indices),
        1 | 4 => {
            let (topology, corners) = if mode == 1 { (Topology::Lines, 2) } else { (Topology::Triangles, 3) };
            indices.truncate(count - count % corners);
            (topology, indices)
        }
        2 | 3 => {
            if mode == 2 && count > 2 {
                indices.push(indices[0]);
            }
            (Topology::Lines, indices.windows(2).flatten().copied().collect())
        }
        5 => {
            let triangles =
                indices.windows(3).enumerate().flat_map(|(i, v)| [v[0], v[1 + i % 2], v[2 - i % 2]]);
            (Topology::Triangles, triangles.collect())
        }
        6 => {
            (Topology::Triangles, indices.windows(2).skip(1).flat_map(|v| [v[0], v[1], indices[0]]).collect())
        }
        _ => refuse!("{mode} is not a primitive mode"),
    })
}

/// If `indices` use only some of `count` vertices, as when primitives share one array, renumbers them
/// and returns the vertices to keep.
fn compact(indices: &mut [u32], count: usize) -> Option<Vec<u32>> {
    let (low, high) = indices.iter().fold((u32::MAX, 0), |(low, high), &i| (low.min(i), high.max(i)));
    let mut used = vec![false; (high - low) as usize + 1];
    indices.iter().for_each(|&index| used[(index - low) as usize] = true);
    if used.len() == count && !used.contains(&false) {
        return None;
    }
    let picked: Vec<u32> = (low..=high).filter(|&vertex| used[(vertex - low) as usize]).collect();
    let mut renumbered = vec![0; used.len()];
    picked.iter().zip(0..).for_each(|(&old, new)| renumbered[(old - low) as usize] = new);
    indices.iter_mut().for_each(|index| *index = renumbered[(*index - low) as usize]);
    Some(picked)
}

/// A primitive's attributes, and which of their elements it uses.
struct Vertices<'a> {
    source: &'a Source<'a>,
    count: usize,
    picked: Option<Vec<u32>>,
    arrays: BTreeMap<&'a str, Array<'a>>,
}

impl Vertices<'_> {
    fn check_count(&self, array: &Array) -> Result<()> {
        if array.count < self.count {
            refuse!("it has {} elements for {} vertices", array.count, self.count);
        }
        Ok(())
    }

    fn vectors<T: Pod>(&self, array: &Array) -> Result<Vec<T>> {
        self.check_count(array)?;
        let mut vectors = array.any_floats(self.source, size_of::<T>() / 4, self.picked.as_deref())?;
        vectors.truncate(self.count);
        Ok(vectors)
    }

    /// An attribute, or nothing if the primitive lacks it.
    fn named<T: Pod>(&self, name: &str) -> Result<Vec<T>> {
        self.arrays.get(name).map_or(Ok(Vec::new()), |array| self.vectors(array).at(name))
    }

    fn colors(&self) -> Result<Vec<Vec4>> {
        let Some(array) = self.arrays.get("COLOR_0") else { return Ok(Vec::new()) };
        match array.width {
            3 => Ok(self.named::<Vec3>("COLOR_0")?.into_iter().map(|rgb| rgb.extend(1.0)).collect()),
            _ => self.named("COLOR_0"),
        }
    }

    fn influences(&self) -> Result<Vec<Influence>> {
        let mut sets = Vec::new();
        while let Some((name, array)) = self.arrays.get_key_value(format!("JOINTS_{}", sets.len()).as_str()) {
            self.check_count(array).at(name)?;
            let joints = match array.component {
                // Early exporters wrote joints as floats.
                Component::F32 => {
                    self.named::<[f32; 4]>(name)?.as_flattened().iter().map(|&j| j as u32).collect()
                }
                _ => array.integers(self.source, 4, self.picked.as_deref()).at(name)?,
            };
            let weights: Vec<[f32; 4]> = self.named(&format!("WEIGHTS_{}", sets.len()))?;
            if weights.is_empty() {
                refuse!("{name} has no WEIGHTS_{}", sets.len());
            }
            sets.push((joints, weights));
        }
        let count = sets.first().map_or(0, |(_, weights)| weights.len());
        let mut all = Vec::with_capacity(count * 4 * sets.len());
        for vertex in 0..count {
            let start = all.len();
            for (joints, weights) in &sets {
                let pairs = joints[vertex * 4..].iter().zip(weights[vertex]);
                let known = |weight: f32| if limits::holds(weight) { weight.max(0.0) } else { 0.0 };
                all.extend(pairs.map(|(&joint, weight)| Influence { joint, weight: known(weight) }));
            }
            let pulls = &mut all[start..];
            if pulls.iter().all(|pull| pull.weight == 0.0) {
                pulls[0].weight = 1.0;
            }
            let total: f32 = pulls.iter().map(|pull| pull.weight).sum();
            for pull in pulls {
                // A joint with no weight may be any number.
                *pull = Influence {
                    joint: if pull.weight > 0.0 { pull.joint } else { 0 },
                    weight: pull.weight / total,
                };
            }
        }
        Ok(all)
    }

    fn target(&self, target: &BTreeMap<String, usize>, mesh: &Mesh) -> Result<MorphTarget> {
        let offsets = |name: &str| {
            let array = target.get(name).map(|&index| self.vectors(&Array::open(self.source, index)?));
            array.transpose().at(name)
        };
        let positions = match offsets("POSITION")? {
            Some(positions) => positions,
            None => {
                self.source.reserve(size_of_val(&mesh.positions[..]) as u64)?;
                vec![Vec3::ZERO; mesh.positions.len()]
            }
        };
        limits::check_numbers::<f32>(bytemuck::cast_slice(&positions)).at("POSITION")?;
        let normals = if mesh.normals.is_empty() { None } else { offsets("NORMAL")? };
        Ok(MorphTarget { name: String::new(), positions, normals: normals.unwrap_or_default() })
    }
}
