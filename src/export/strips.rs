//! A quad for each edge, with what its material needs in UV channels. `core/strip.glsl` reads them back.
//!
//! Importers keep UV channels, though perhaps as half floats, and they recompute or quantise normals,
//! tangents and colours. So every channel is relative to its own vertex and of about unit size.

use std::collections::HashMap;

use glam::{DVec2, DVec3, Vec3Swizzles};
use serde_json::{Value, json};

use super::glb::{Glb, too_large};
use crate::Result;
use crate::asset::{Bounds, Edge, Model, Pose, bake_edges};

/// Half a quad's width as a share of its length. Importers drop triangles with no area.
const HALF_WIDTH: f64 = 1.0 / 64.0;
/// Four vertices and six indices.
const BYTES_PER_EDGE: usize = 4 * (12 + 5 * 8) + 6 * 4;

/// The edges of a posed model.
#[derive(Default)]
pub struct Strips {
    /// The point of the model that positions are measured from.
    pub origin: DVec3,
    positions: Vec<[f32; 3]>,
    /// The corner, the edge's direction, its length, and its two faces' normals.
    channels: [Vec<[f32; 2]>; 5],
}

impl Strips {
    /// `None` if these parts show no edges; an error if they would need more than `room` bytes.
    pub fn new(model: &Model, parts: &[usize], pose: &Pose, room: usize) -> Result<Option<Self>> {
        let shown =
            || parts.iter().filter(|part| pose.visible[**part]).map(|&part| (part, &model.parts[part]));
        let mut edges = HashMap::new();
        for (_, part) in shown() {
            edges.entry(part.mesh).or_insert_with(|| bake_edges(&model.meshes[part.mesh]));
        }
        if shown().map(|(_, part)| edges[&part.mesh].len()).sum::<usize>() > room / BYTES_PER_EDGE {
            return Err(too_large());
        }
        let vertices = |part: usize| 0..model.meshes[model.parts[part].mesh].positions.len();
        let posed = |part| vertices(part).map(move |vertex| model.posed_vertex(pose, part, vertex));
        let bounds = Bounds::around(shown().flat_map(|(index, _)| posed(index)));
        // The model's own pivot is kept, unless floats would lose its detail.
        let far = bounds.center().length() > 256.0 * bounds.radius();
        let mut strips = Self { origin: if far { bounds.center() } else { DVec3::ZERO }, ..Self::default() };
        for (index, part) in shown() {
            let points: Vec<_> = posed(index).map(|point| point - strips.origin).collect();
            let transform = part.skin.map_or(&pose.parts[index], |skin| &pose.joints[skin][0]);
            let mirrored = transform.matrix3.determinant() < 0.0;
            for edge in &edges[&part.mesh] {
                let (a, b) = if mirrored { (edge.b, edge.a) } else { (edge.a, edge.b) };
                let right = if edge.right == Edge::BORDER { edge.left } else { edge.right };
                strips.add([a, b, edge.left, right].map(|vertex| points[vertex as usize]));
            }
        }
        Ok((!strips.positions.is_empty()).then_some(strips))
    }

    /// A border has `right` at `left`, so its normals are opposite and it is always on the silhouette.
    fn add(&mut self, [a, b, left, right]: [DVec3; 4]) {
        let vectors = [b - a, (b - a).cross(left - a), (right - a).cross(b - a)];
        let [Some(direction), Some(first), Some(second)] = vectors.map(DVec3::try_normalize) else { return };
        let length = a.distance(b);
        let shared = [octahedral(direction), DVec2::new(length, 1.0), octahedral(first), octahedral(second)];
        for corner in [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE] {
            let position = a.lerp(b, corner.x) + first * (2.0 * corner.y - 1.0) * length * HALF_WIDTH;
            self.positions.push(position.as_vec3().into());
            for (channel, value) in self.channels.iter_mut().zip([corner].into_iter().chain(shared)) {
                channel.push(value.as_vec2().into());
            }
        }
    }

    /// Stores the vertices, and returns a glTF primitive with no material.
    pub fn add_to(&self, glb: &mut Glb) -> Value {
        let [corner, direction, length, first, second] = self.channels.each_ref().map(|it| glb.attribute(it));
        let quads = (0..self.positions.len() as u32).step_by(4);
        let indices: Vec<_> =
            quads.flat_map(|start| [0, 1, 2, 2, 1, 3].map(|corner| start + corner)).collect();
        json!({
            "attributes": {
                "POSITION": glb.attribute(&self.positions),
                "TEXCOORD_0": corner,
                // Engines write lightmap coordinates over this one.
                "TEXCOORD_1": corner,
                "TEXCOORD_2": direction,
                "TEXCOORD_3": length,
                "TEXCOORD_4": first,
                "TEXCOORD_5": second,
            },
            "indices": glb.indices(&indices),
        })
    }
}

/// A unit vector as a point of the square from -1 to 1.
fn octahedral(vector: DVec3) -> DVec2 {
    let point = vector / vector.abs().element_sum();
    if point.z >= 0.0 { point.xy() } else { (1.0 - point.yx().abs()) * point.xy().signum() }
}
