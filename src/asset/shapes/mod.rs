//! The built-in shapes: centred, and 1 unit across at their widest.

mod basic;
mod builder;
mod creatures;
mod gadgets;
mod scenery;
mod sculpt;

pub use basic::knot;
use glam::{Affine3A, Vec3};

use super::{Bounds, Material, Mesh, Model, Node};

/// The names that [`shape`] knows: plain geometry, then the showcase's props.
pub const SHAPES: &[&str] = &[
    "cube", "sphere", "plane", "cylinder", "cone", "torus", "knot", "barrel", "blob", "block", "button",
    "coin", "crown", "cursor", "drips", "island", "islet", "like", "pad", "pipeline", "popup", "puddle",
    "robot", "trunk", "whale",
];

/// The built-in shape with this name.
pub fn shape(name: &str) -> Option<Model> {
    let white = |mesh| Model::from_meshes(vec![mesh], Vec::new());
    Some(match name {
        "cube" => white(basic::cube()),
        "sphere" => white(basic::sphere()),
        "plane" => Model::from_meshes(
            vec![basic::plane()],
            vec![Material { double_sided: true, ..Material::default() }],
        ),
        "cylinder" => white(basic::cylinder()),
        "cone" => white(basic::cone()),
        "torus" => white(basic::torus()),
        "knot" => fitted(white(knot(32_000))),
        "barrel" => prop(white(gadgets::barrel())),
        "blob" => named(prop(creatures::blob()), &["body", "eyes", "tongue"]),
        "block" => gadgets::block(),
        "button" => prop(white(gadgets::button())),
        "coin" => prop(white(gadgets::coin())),
        "crown" => named(prop(scenery::crown()), &["lobes", "sprigs"]),
        "cursor" => prop(white(gadgets::cursor())),
        "drips" => prop(white(scenery::drips())),
        "island" => prop(white(scenery::island(14))),
        "islet" => prop(white(scenery::island(6))),
        "like" => prop(white(gadgets::like())),
        "pad" => prop(white(gadgets::pad())),
        "pipeline" => fitted(white(scenery::pipeline())),
        "popup" => prop(white(gadgets::popup())),
        "puddle" => prop(white(scenery::puddle())),
        "robot" => named(prop(creatures::robot()), &["head", "body", "arms", "feet"]),
        "trunk" => prop(white(scenery::trunk())),
        "whale" => prop(creatures::whale()),
        _ => return None,
    })
}

/// `model` with a node of its own for each of its parts, so that a scene can name them.
fn named(mut model: Model, names: &[&str]) -> Model {
    for (part, &name) in model.parts.iter_mut().zip(names) {
        part.node = Some(model.rig.nodes.len());
        model.rig.nodes.push(Node { name: name.into(), ..Node::default() });
    }
    model
}

/// A prop is made of solids that run into each other. With the outermost triangles first, fewer hidden ones are shaded.
fn prop(mut model: Model) -> Model {
    for Mesh { indices, positions, .. } in &mut model.meshes {
        meshopt::optimize_vertex_cache_in_place(indices, positions.len());
        let positions: &[[f32; 3]] = bytemuck::cast_slice(positions);
        meshopt::optimize_overdraw_in_place_decoder(indices, positions, 1.5);
    }
    fitted(model)
}

/// `model`, centred and 1 unit across.
fn fitted(mut model: Model) -> Model {
    let bounds = Bounds::around(model.meshes.iter().flat_map(|mesh| &mesh.positions).map(|it| it.as_dvec3()));
    let shrink = bounds.size().max_element().recip() as f32;
    let fit =
        Affine3A::from_scale(Vec3::splat(shrink)) * Affine3A::from_translation(-bounds.center().as_vec3());
    for mesh in &mut model.meshes {
        *mesh = builder::moved(std::mem::take(mesh), fit);
        mesh.targets.iter_mut().flat_map(|target| &mut target.positions).for_each(|offset| *offset *= shrink);
    }
    model
}
