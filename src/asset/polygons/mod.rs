//! Formats that are lists of polygons: OBJ, STL and PLY. They promise no winding, so they are double-sided.

mod groups;
pub(super) mod maps;
mod mtl;
pub(super) mod normals;
pub(super) mod obj;
pub(super) mod ply;
mod ply_format;
pub(super) mod stl;
mod text;
pub(super) mod triangulate;

use glam::{DAffine3, DVec3, Vec3, Vec4};

use super::files::Context;
use super::image::linear_from_srgb;
use super::mend::mend;
use super::{Material, Mesh, Model, Topology, limits};
use crate::Result;

pub(super) fn plain_material() -> Material {
    Material { double_sided: true, ..Material::default() }
}

/// Makes linear colours of a file's sRGB ones, which run up to 1, 255 or 65,535 whatever their type.
/// `whole` says that they are integers. NaN stands for no colour.
fn linear_colors(colors: &[Vec3], whole: bool) -> Vec<Vec4> {
    let numbers = colors.iter().flat_map(Vec3::to_array).filter(|&number| limits::holds(number));
    let full = match numbers.fold(0.0, f32::max) {
        most if most > 256.0 => 65535.0,
        most if most > 2.0 || whole => 255.0,
        _ => 1.0,
    };
    let linear = |number: f32| linear_from_srgb(if number < full { number.max(0.0) / full } else { 1.0 });
    colors.iter().map(|rgb| rgb.map(linear).extend(1.0)).collect()
}

/// Subtracts a file's first position from all of them, if it is so far out that single precision would
/// lose detail, as in survey data.
#[derive(Default)]
pub(super) struct Origin(pub Option<DVec3>);

impl Origin {
    pub fn local(&mut self, position: DVec3) -> Vec3 {
        if self.0.is_none() && position.to_array().into_iter().all(limits::holds) {
            self.0 = Some(if position.abs().max_element() > 1000.0 { position } else { DVec3::ZERO });
        }
        (position - self.0.unwrap_or_default()).as_vec3()
    }

    /// The model of [finished](finish) meshes whose positions are measured from here.
    fn model(self, mut meshes: Vec<Mesh>, materials: Vec<Material>) -> Model {
        meshes.retain(|mesh| !mesh.indices.is_empty());
        super::seams::stitch(&mut meshes);
        let mut model = Model::from_meshes(meshes, materials);
        let node_from_mesh = DAffine3::from_translation(self.0.unwrap_or_default());
        model.parts.iter_mut().for_each(|part| part.node_from_mesh = node_from_mesh);
        model
    }
}

/// Checks a mesh whose vertices are all used, and gives it normals.
fn finish(mesh: &mut Mesh, material: &Material) -> Result<()> {
    limits::check_numbers::<f32>(bytemuck::cast_slice(&mesh.positions)).at("a position")?;
    // A scan has its colours both on its vertices and in its texture.
    if material.base_texture.is_some() && !mesh.uvs[0].is_empty() {
        mesh.colors = Vec::new();
    }
    if mesh.normals.iter().all(|normal| normal.try_normalize().is_none()) {
        mesh.normals = Vec::new();
    }
    mend(mesh);
    if mesh.normals.is_empty() && mesh.topology == Topology::Triangles {
        normals::add(mesh);
    }
    Ok(())
}

/// A mesh like `mesh`, with its `picked` vertices and `indices` into those.
fn pick(mesh: &Mesh, picked: &[u32], indices: Vec<u32>) -> Mesh {
    fn from<T: Copy>(values: &[T], picked: &[u32]) -> Vec<T> {
        let picked = if values.is_empty() { &[] } else { picked };
        picked.iter().map(|&vertex| values[vertex as usize]).collect()
    }
    Mesh {
        positions: from(&mesh.positions, picked),
        normals: from(&mesh.normals, picked),
        uvs: [from(&mesh.uvs[0], picked), Vec::new()],
        colors: from(&mesh.colors, picked),
        indices,
        topology: mesh.topology,
        material: mesh.material,
        ..Mesh::default()
    }
}

/// A mesh for each `key` that a point, line or triangle of `mesh` has, with just the vertices that it uses.
fn split<K: Ord + Copy>(mesh: &Mesh, key: impl Fn(usize) -> K) -> Vec<(K, Mesh)> {
    const UNUSED: u32 = u32::MAX;
    let corners = mesh.topology.corners();
    let mut order: Vec<u32> = (0..(mesh.indices.len() / corners) as u32).collect();
    order.sort_by_key(|&element| key(element as usize));
    let mut renumbered = vec![UNUSED; mesh.positions.len()];
    let pieces = order.chunk_by(|&a, &b| key(a as usize) == key(b as usize)).map(|elements| {
        let (mut picked, mut indices) = (Vec::new(), Vec::with_capacity(elements.len() * corners));
        for &vertex in elements.iter().flat_map(|&it| &mesh.indices[it as usize * corners..][..corners]) {
            if renumbered[vertex as usize] == UNUSED {
                renumbered[vertex as usize] = picked.len() as u32;
                picked.push(vertex);
            }
            indices.push(renumbered[vertex as usize]);
        }
        picked.iter().for_each(|&vertex| renumbered[vertex as usize] = UNUSED);
        (key(elements[0] as usize), pick(mesh, &picked, indices))
    });
    pieces.collect()
}

/// Makes `mesh` a cloud of its vertices, without those that a scanner marked as missed.
fn as_points(mesh: &Mesh) -> Mesh {
    let seen = |&vertex: &u32| mesh.positions[vertex as usize].is_finite();
    let picked: Vec<u32> = (0..mesh.positions.len() as u32).filter(seen).collect();
    Mesh { topology: Topology::Points, ..pick(mesh, &picked, (0..picked.len() as u32).collect()) }
}
