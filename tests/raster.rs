//! A small CPU rasteriser. It casts a ray through each pixel, so it shares no projection, clipping or
//! winding logic with the renderer.

use glam::{DVec2, DVec3};
use tensen::asset::{Alpha, Image};
use tensen::render::near_plane;
use tensen::scene::{Lens, View, World};
use tensen::style::{Glitch, Surface};

/// Within this many pixels of an edge, either answer is right: a GPU snaps vertices to a subpixel grid.
const EDGE: f64 = 1.0 / 32.0;

struct Triangle<'a> {
    object: usize,
    corners: [DVec3; 3],
    /// The side that is drawn; zero for both.
    front: DVec3,
    /// Texture coordinates, and an image that is cut out where its alpha is low.
    cutout: Option<([DVec2; 3], &'a Image)>,
}

impl Triangle<'_> {
    /// How many `step`s from `origin` the triangle is hit.
    fn hit(&self, origin: DVec3, step: DVec3) -> Option<f64> {
        let [a, b, c] = self.corners.map(|corner| corner - origin);
        let weights = DVec3::from([b.cross(c), c.cross(a), a.cross(b)].map(|side| side.dot(step)));
        let weights = weights / weights.element_sum();
        if !weights.cmpge(DVec3::ZERO).all() || self.front.dot(step) > 0.0 {
            return None;
        }
        if let Some((uvs, image)) = self.cutout {
            let uv = uvs[0] * weights.x + uvs[1] * weights.y + uvs[2] * weights.z;
            let texel = (uv.fract_gl() * DVec2::new(image.width.into(), image.height.into())).as_uvec2();
            if crate::common::pixel(image, texel.x, texel.y)[3] < 128 {
                return None;
            }
        }
        Some((a * weights.x + b * weights.y + c * weights.z).dot(step) / step.length_squared())
    }
}

fn triangles(world: &World, time: f64) -> Vec<Triangle<'_>> {
    let mut all = Vec::new();
    for (object, actor) in world.actors.iter().enumerate() {
        let model = &actor.model;
        for (part, model_from_mesh) in model.parts.iter().zip(actor.pose(time).parts) {
            let (mesh, place) = (&model.meshes[part.mesh], world.transform(object, time) * model_from_mesh);
            let material = &model.materials[mesh.material];
            let texture = material.base_texture.as_ref().filter(|_| matches!(material.alpha, Alpha::Mask(_)));
            for indices in mesh.indices.as_chunks::<3>().0 {
                let [a, b, c] = indices.map(|index| mesh.positions[index as usize].as_dvec3());
                let front = place.matrix3.inverse().transpose() * (b - a).cross(c - a);
                let uvs = || indices.map(|index| mesh.uvs[0][index as usize].as_dvec2());
                all.push(Triangle {
                    object,
                    corners: [a, b, c].map(|corner| place.transform_point3(corner)),
                    front: if material.double_sided { DVec3::ZERO } else { front },
                    cutout: texture.map(|texture| (uvs(), &model.images[texture.image])),
                });
            }
        }
    }
    all
}

/// For each pixel, the glitch style that marks it, if any; nothing where its centre is on an edge.
pub fn marks<'a>(
    world: &'a World,
    view: &View,
    time: f64,
    size: [u32; 2],
) -> Vec<Option<Option<&'a Glitch>>> {
    let (triangles, near, [right, up, back]) =
        (triangles(world, time), near_plane(view, world.bounds), view.axes());
    let look = |triangle: &Triangle| &world.scene.objects[triangle.object].look;
    let [width, height] = size.map(f64::from);
    let mark_at = |x: f64, y: f64| {
        let across = (right * (x - width / 2.0) + up * (height / 2.0 - y)) / height;
        let (origin, step) = match view.lens {
            Lens::Perspective { fov } => {
                (view.position, across * 2.0 * (fov.to_radians() / 2.0).tan() - back)
            }
            Lens::Orthographic { height } => (view.position + across * height, -back),
        };
        let mut hits: Vec<_> = (triangles.iter())
            .filter_map(|triangle| {
                Some((triangle.hit(origin, step).filter(|depth| *depth >= near)?, look(triangle)))
            })
            .filter(|(_, look)| look.glitch.is_some() || !matches!(look.surface, Surface::Hidden(_)))
            .collect();
        hits.sort_by(|a, b| a.0.total_cmp(&b.0));
        let xray = hits.iter().find_map(|(_, look)| look.glitch.as_ref().filter(|glitch| glitch.xray));
        xray.or(hits.first().and_then(|(_, look)| look.glitch.as_ref()))
    };
    let pixel = |index: u32| {
        let (x, y) = (f64::from(index % size[0]) + 0.5, f64::from(index / size[0]) + 0.5);
        let around = [(-EDGE, -EDGE), (EDGE, -EDGE), (-EDGE, EDGE), (EDGE, EDGE)];
        Some(mark_at(x, y)).filter(|mark| around.iter().all(|(dx, dy)| mark_at(x + dx, y + dy) == *mark))
    };
    (0..size[0] * size[1]).map(pixel).collect()
}
