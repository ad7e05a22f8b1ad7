//! A mesh, in the layout in which Godot has stored surfaces since 4.2.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::text::{Names, Properties, aabb, bytes, dictionary, joined, properties, quoted};
use crate::asset::{Bounds, HatchPoint, Influence, Mesh, Topology};
use crate::style::Color;

/// Godot weighs four joints for each vertex, or this many.
pub const MOST_INFLUENCES: usize = 8;

/// The names of its blend shapes.
pub fn shapes(mesh: &Mesh) -> Vec<String> {
    let mut names = Names::default();
    mesh.targets.iter().map(|target| names.take(&target.name, "shape")).collect()
}

/// Of an `ArrayMesh` with one surface. It has a point of a `field` for each vertex, or none.
pub fn of(mesh: &Mesh, field: &[HatchPoint], material: &str) -> Properties {
    let shifted = |base: &[Vec3], offsets: &[Vec3]| -> Vec<_> {
        base.iter().enumerate().map(|(at, it)| *it + offsets.get(at).copied().unwrap_or_default()).collect()
    };
    let (mut shape_data, mut bounds) = (Vec::new(), around(&mesh.positions));
    for target in &mesh.targets {
        let positions = shifted(&mesh.positions, &target.positions);
        shape_data.extend(vertices(&positions, &shifted(&mesh.normals, &target.normals)));
        bounds = bounds.union(around(&positions));
    }
    let primitive = match mesh.topology {
        Topology::Points => 0,
        Topology::Lines => 1,
        Topology::Triangles => 3,
    };
    let mut surface = properties![
        "format" => format(mesh, field), "primitive" => primitive, "material" => material, "aabb" => aabb(bounds),
        "vertex_count" => mesh.positions.len(), "vertex_data" => bytes(&vertices(&mesh.positions, &mesh.normals)),
        "index_count" => mesh.indices.len(), "index_data" => bytes(&indices(mesh)),
    ];
    let (skin, joints) = skin(mesh);
    for (key, data) in
        [("attribute_data", attributes(mesh, field)), ("skin_data", skin), ("blend_shapes", shape_data)]
    {
        surface.extend((!data.is_empty()).then(|| (key.into(), bytes(&data))));
    }
    surface.extend(properties!["bone_aabbs" => format!("[{}]", joined(joints.into_iter().map(aabb)))]);
    let mut all = properties![
        "resource_name" => quoted(&mesh.name),
        "_blend_shape_names" => format!("PackedStringArray({})", joined(shapes(mesh).iter().map(|it| quoted(it)))),
        "_surfaces" => format!("[{}]", dictionary(&surface)),
        "blend_shape_mode" => 0,
    ];
    all.extend((!field.is_empty()).then(|| ("metadata/tensen_hatch".into(), "true".into())));
    all
}

fn around(positions: &[Vec3]) -> Bounds {
    Bounds::around(positions.iter().map(|it| it.as_dvec3()))
}

fn format(mesh: &Mesh, field: &[HatchPoint]) -> u64 {
    const VERTICES_AND_INDICES: u64 = 1 | 1 << 12 | 1 << 35;
    let parts = [
        (mesh.normals.len(), 0b110),
        (mesh.colors.len(), 1 << 3),
        (mesh.uvs[0].len(), 1 << 4),
        (mesh.uvs[1].len(), 1 << 5),
        // Two custom attributes of four floats.
        (field.len(), 0b11 << 6 | 0b111_111 << 13),
        (mesh.influences.len(), 0b11 << 10),
        (mesh.influences.len().saturating_sub(mesh.positions.len() * 4), 1 << 27),
    ];
    parts.iter().filter(|it| it.0 > 0).fold(VERTICES_AND_INDICES, |all, it| all | it.1)
}

fn unorm(value: f32) -> [u8; 2] {
    ((value * 65535.0).round() as u16).to_le_bytes()
}

/// All positions, then each normal with a tangent, on an octahedron. Nothing reads the tangents.
fn vertices(positions: &[Vec3], normals: &[Vec3]) -> Vec<u8> {
    let folded = |normal: &Vec3| {
        let on = *normal / normal.abs().element_sum();
        let flat = if on.z >= 0.0 { on.xy() } else { (Vec2::ONE - on.yx().abs()).copysign(on.xy()) };
        [flat.x / 2.0 + 0.5, flat.y / 2.0 + 0.5, 1.0, 0.75].map(unorm)
    };
    let positions = positions.iter().flat_map(Vec3::to_array).flat_map(f32::to_le_bytes);
    positions.chain(normals.iter().flat_map(folded).flatten()).collect()
}

fn attributes(mesh: &Mesh, field: &[HatchPoint]) -> Vec<u8> {
    let mut data = Vec::new();
    for at in 0..mesh.positions.len() {
        if let Some(color) = mesh.colors.get(at) {
            data.extend(Color::from_linear(color.truncate().into()).0);
            data.push((color.w * 255.0).round() as u8);
        }
        data.extend(
            mesh.uvs.iter().filter_map(|set| set.get(at)).flat_map(Vec2::to_array).flat_map(f32::to_le_bytes),
        );
        let families =
            field.get(at).into_iter().flat_map(|it| [0, 1].map(|nth| it.slopes[nth].extend(it.phase[nth])));
        data.extend(families.flat_map(|it| it.to_array()).flat_map(f32::to_le_bytes));
    }
    data
}

/// Godot's front faces are clockwise.
fn indices(mesh: &Mesh) -> Vec<u8> {
    let width = if mesh.positions.len() <= 1 << 16 { 2 } else { 4 };
    let turned = mesh.indices.chunks(mesh.topology.corners()).flat_map(|corners| corners.iter().rev());
    turned.flat_map(|index| index.to_le_bytes().into_iter().take(width)).collect()
}

/// Each vertex's joints and then its weights; and the box around what each joint moves.
fn skin(mesh: &Mesh) -> (Vec<u8>, Vec<Bounds>) {
    let (mut data, mut boxes) = (Vec::new(), Vec::new());
    for (at, position) in mesh.positions.iter().enumerate().filter(|_| !mesh.influences.is_empty()) {
        let mut pulls = mesh.influences_of(at).to_vec();
        pulls.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        pulls.resize(if pulls.len() > 4 { MOST_INFLUENCES } else { 4 }, Influence::default());
        let sum: f32 = pulls.iter().map(|it| it.weight).sum();
        data.extend(pulls.iter().flat_map(|it| (it.joint as u16).to_le_bytes()));
        data.extend(pulls.iter().flat_map(|it| unorm(it.weight / sum)));
        for joint in pulls.iter().filter(|it| it.weight > 0.0).map(|it| it.joint as usize) {
            boxes.resize(boxes.len().max(joint + 1), Bounds::EMPTY);
            boxes[joint] = boxes[joint].union(around(&[*position]));
        }
    }
    (data, boxes)
}
