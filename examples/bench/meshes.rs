//! The test meshes.

use glam::{DVec3, Vec3};
use tensen::asset::{Material, Mesh, Model, Node, Part};

/// A closed knotted tube within 1 of the origin.
pub fn knot(triangles: usize) -> Model {
    Model::from_meshes(vec![tensen::asset::knot(triangles)], vec![Material::default()])
}

/// A square grid of flat bars, two units across.
pub fn fence(bars: u16) -> Model {
    let step = 2.0 / f32::from(bars);
    let rows = (0..bars).flat_map(|bar| {
        let (low, high) = (f32::from(bar) * step - 1.0, (f32::from(bar) + 0.4) * step - 1.0);
        [(-1.0, low), (1.0, low), (1.0, high), (-1.0, low), (1.0, high), (-1.0, high)]
    });
    let positions: Vec<_> =
        rows.clone().chain(rows.map(|(x, y)| (y, x))).map(|(x, y)| Vec3::new(x, y, 0.0)).collect();
    Model::from_meshes(
        vec![Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() }],
        vec![],
    )
}

/// Named props on a grid, which share 20 meshes.
pub fn level(props: usize) -> Model {
    let mut model =
        Model::from_meshes((0..20).map(|nth| tensen::asset::knot(200 + nth * 20)).collect(), vec![]);
    let place = |index: usize| DVec3::new((index % 50) as f64, 0.0, (index / 50) as f64) * 2.5;
    let node = |index| Node { name: format!("prop{index}"), translation: place(index), ..Node::default() };
    model.rig.nodes = (0..props).map(node).collect();
    model.parts =
        (0..props).map(|index| Part { mesh: index % 20, node: Some(index), ..Part::default() }).collect();
    model
}
