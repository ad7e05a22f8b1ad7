//! An FBX mesh as ours: one for each of its materials, with a vertex for each distinct corner of a control point.

use glam::{DAffine3, DVec3, Vec2, Vec3, Vec4, vec2};

use super::material::Materials;
use super::nodes::{Tree, affine, vector};
use super::shapes;
use crate::Result;
use crate::asset::files::Context;
use crate::asset::finder::Finder;
use crate::asset::image::linear_from_srgb;
use crate::asset::mend::mend;
use crate::asset::polygons::triangulate::triangulate;
use crate::asset::polygons::{Origin, normals};
use crate::asset::{Influence, Mesh, Skin, Topology, limits, seams};

const NONE: u32 = u32::MAX;
/// A corner is compared with this many of its control point's vertices, so that a fan's middle is not slow.
const MOST_ALIKE: usize = 32;

/// The meshes of one instance, and the point in the file's mesh from which they are measured.
pub fn read(
    node: &ufbx::Node,
    source: &ufbx::Mesh,
    name: &str,
    materials: &mut Materials,
) -> Result<(Vec<Mesh>, DAffine3)> {
    let count = source.vertices.len();
    let mut origin = Origin::default();
    let positions: Vec<_> = source.vertices.iter().map(|&it| origin.local(vector(it))).collect();
    let (mut meshes, mut latest, finder) = (Vec::new(), vec![NONE; count], materials.finder);
    for part in source.material_parts.iter().filter(|part| part.num_faces > 0) {
        let (material, sets) = materials.get(node.materials.get(part.index as usize).map(|it| &**it))?;
        let kinds = [
            (Topology::Triangles, part.num_triangles),
            (Topology::Lines, part.num_line_faces),
            (Topology::Points, part.num_point_faces),
        ];
        for (topology, size) in kinds.into_iter().filter(|kind| kind.1 > 0) {
            let indices = Vec::with_capacity(size * topology.corners());
            let mesh = Mesh { name: name.into(), material, topology, indices, ..Mesh::default() };
            let mut builder = Builder::new(source, &sets, mesh, &mut latest);
            part.face_indices.iter().for_each(|&face| builder.add(source.faces[face as usize], &positions));
            meshes.push(builder.finish(&positions, finder)?);
        }
    }
    seams::stitch(&mut meshes);
    Ok((meshes, DAffine3::from_translation(origin.0.unwrap_or(DVec3::ZERO))))
}

fn deformer(source: &ufbx::Mesh) -> Option<&ufbx::SkinDeformer> {
    source.skin_deformers.iter().map(|it| &**it).find(|skin| !skin.weights.is_empty())
}

/// The skin of a mesh that hangs from `node`. Its last joint is that node, for vertices that have no weights.
pub fn skin(source: &ufbx::Mesh, tree: &Tree, node: usize, origin: DAffine3) -> Option<Skin> {
    let own = (node, affine(&tree.nodes[node].geometry_to_node) * origin);
    let joints = deformer(source)?.clusters.iter().map(|cluster| {
        let bone = cluster.bone_node.as_ref().and_then(|bone| tree.index(bone.element.typed_id));
        bone.map_or(own, |bone| (bone, affine(&cluster.geometry_to_bone) * origin))
    });
    Some(Skin { joints: joints.chain([own]).collect() })
}

/// What may differ between the corners at one control point.
#[derive(Clone, Copy, PartialEq)]
struct Corner {
    normal: Vec3,
    uvs: [Vec2; 2],
    color: [f32; 4],
}

struct Builder<'a> {
    source: &'a ufbx::Mesh,
    uvs: [Option<&'a ufbx::VertexVec2>; 2],
    mesh: Mesh,
    /// For each vertex: its corner, its control point, and the vertex that was made of that point before it.
    vertices: Vec<(Corner, u32, u32)>,
    /// For each control point, the last vertex that was made of it.
    latest: &'a mut [u32],
}

impl<'a> Builder<'a> {
    fn new(source: &'a ufbx::Mesh, sets: &[String; 2], mesh: Mesh, latest: &'a mut [u32]) -> Self {
        let named =
            |name: &str| source.uv_sets.iter().find(|set| &*set.name == name).or(source.uv_sets.first());
        let second = if sets[0] == sets[1] { None } else { named(&sets[1]) };
        let uvs = [named(&sets[0]), second].map(|set| set.map(|it| &it.vertex_uv).filter(|it| it.exists));
        Self { source, uvs, mesh, vertices: Vec::new(), latest }
    }

    fn add(&mut self, face: ufbx::Face, positions: &[Vec3]) {
        let (start, count) = (face.index_begin as usize, face.num_indices as usize);
        match self.mesh.topology {
            Topology::Triangles if count >= 3 => {
                let polygon = &self.source.vertex_indices.as_ref()[start..start + count];
                triangulate(polygon, positions, |corners| {
                    corners.iter().for_each(|it| self.push(start + it))
                });
            }
            other if other.corners() == count => (start..start + count).for_each(|corner| self.push(corner)),
            _ => {}
        }
    }

    fn corner(&self, index: usize) -> Corner {
        fn of<T: Copy>(values: &[T], indices: &[u32], index: usize) -> Option<T> {
            values.get(*indices.get(index)? as usize).copied()
        }
        let (normals, colors) = (&self.source.vertex_normal, &self.source.vertex_color);
        let uv = |set: Option<&ufbx::VertexVec2>| set.and_then(|it| of(&it.values, &it.indices, index));
        Corner {
            normal: of(&normals.values, &normals.indices, index)
                .map_or(Vec3::ZERO, |it| vector(it).as_vec3()),
            uvs: self.uvs.map(|set| uv(set).map_or(Vec2::ZERO, |it| vec2(it.x as f32, (1.0 - it.y) as f32))),
            color: of(&colors.values, &colors.indices, index)
                .map_or([1.0; 4], |it| [it.x as f32, it.y as f32, it.z as f32, it.w as f32]),
        }
    }

    fn push(&mut self, index: usize) {
        let (point, corner) = (self.source.vertex_indices[index], self.corner(index));
        let latest = &mut self.latest[point as usize];
        let made = |vertex: u32| (vertex != NONE).then_some(vertex);
        let earlier = std::iter::successors(made(*latest), |&vertex| made(self.vertices[vertex as usize].2));
        let same = earlier.take(MOST_ALIKE).find(|&vertex| self.vertices[vertex as usize].0 == corner);
        self.mesh.indices.push(same.unwrap_or_else(|| {
            self.vertices.push((corner, point, *latest));
            *latest = self.vertices.len() as u32 - 1;
            *latest
        }));
    }

    fn finish(self, positions: &[Vec3], finder: &Finder) -> Result<Mesh> {
        let Self { source, uvs, mut mesh, vertices, latest } = self;
        finder.reserve((size_of_val(&vertices[..]) + size_of_val(&mesh.indices[..])) as u64)?;
        let mut points: Vec<_> = vertices.iter().map(|it| it.1).collect();
        points.iter().for_each(|&point| latest[point as usize] = NONE);
        let corners =
            |exists: bool| vertices[..if exists { vertices.len() } else { 0 }].iter().map(|it| &it.0);
        mesh.positions = points.iter().map(|&point| positions[point as usize]).collect();
        limits::check_numbers::<f32>(bytemuck::cast_slice(&mesh.positions)).at("a position")?;
        let has_normals = vertices.iter().any(|it| it.0.normal != Vec3::ZERO);
        mesh.normals = corners(has_normals).map(|it| it.normal).collect();
        mesh.uvs = [0, 1].map(|set| corners(uvs[set].is_some()).map(|it| it.uvs[set]).collect());
        let linear = |it: &Corner| Vec4::from(it.color).truncate().map(linear_from_srgb).extend(it.color[3]);
        mesh.colors = corners(source.vertex_color.exists).map(linear).collect();
        if !has_normals && mesh.topology == Topology::Triangles {
            let deforms = !source.all_deformers.is_empty();
            points = normals::split(&mut mesh, deforms).iter().map(|&it| points[it as usize]).collect();
        }
        if let Some(skin) = deformer(source) {
            let each = skin.max_weights_per_vertex.max(1);
            finder.reserve((points.len() * each * size_of::<Influence>()) as u64)?;
            mesh.influences = vec![Influence::default(); points.len() * each];
            mesh.influences
                .chunks_mut(each)
                .zip(&points)
                .for_each(|(pulls, &point)| weigh(skin, point, pulls));
        }
        for (shape, name) in shapes::shapes(source).zip(shapes::names(source)) {
            finder.reserve((2 * points.len() + positions.len()) as u64 * size_of::<Vec3>() as u64)?;
            let mut target = shapes::target(shape, &name, &points, positions.len());
            target.normals.truncate(mesh.normals.len());
            mesh.targets.push(target);
        }
        mend(&mut mesh);
        Ok(mesh)
    }
}

fn weigh(skin: &ufbx::SkinDeformer, point: u32, pulls: &mut [Influence]) {
    let given = skin.vertices.get(point as usize).map_or(&[][..], |vertex| {
        &skin.weights.as_ref()[vertex.weight_begin as usize..][..vertex.num_weights as usize]
    });
    let given = given.iter().filter(|it| it.weight > 0.0 && limits::holds(it.weight));
    let total: f64 = given.clone().map(|it| it.weight).sum();
    pulls[0] = Influence { joint: skin.clusters.len() as u32, weight: 1.0 };
    for (pull, given) in pulls.iter_mut().zip(given) {
        *pull = Influence { joint: given.cluster_index, weight: (given.weight / total) as f32 };
    }
}
